use crate::Adjacency;

/// The k-core is what is left after nodes with fewer than k neighbours are peeled off, again and
/// again (Seidman 1983).
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Cores {
    /// For each node, the largest k whose core it is in.
    pub numbers: Vec<u32>,
    /// The nodes in the order of peeling. None has more later neighbours than its number.
    pub(super) order: Vec<u32>,
}

impl Cores {
    pub fn new(graph: &Adjacency) -> Self {
        let count = graph.node_count();
        let mut left: Vec<u32> =
            (0..count as u32).map(|node| graph.neighbours(node).len() as u32).collect();
        let (mut numbers, mut order) = (vec![0; count], vec![0; count + 1]);
        let (mut rest, mut peeled, mut end): (Vec<u32>, _, _) = ((0..count as u32).collect(), 0, 0);
        // A node is in `rest` for no more rounds than it has neighbours. An entry is always written
        // and kept only if wanted: branches would be unpredictable.
        let mut k = 0;
        while end < count {
            let mut kept = 0;
            for at in 0..rest.len() {
                let node = rest[at];
                (order[end], rest[kept]) = (node, node);
                end += usize::from(left[node as usize] == k);
                kept += usize::from(left[node as usize] > k);
            }
            rest.truncate(kept);
            while peeled < end {
                numbers[order[peeled] as usize] = k;
                for &neighbour in graph.neighbours(order[peeled]) {
                    left[neighbour as usize] -= 1;
                    order[end] = neighbour;
                    end += usize::from(left[neighbour as usize] == k);
                }
                peeled += 1;
            }
            k += 1;
        }
        order.truncate(count);
        Self { numbers, order }
    }
}
