use crate::Adjacency;

/// The k-core is what is left after nodes with fewer than k neighbours are peeled off, again and
/// again (Seidman 1983).
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Cores {
    /// For each node, the largest k whose core it is in.
    pub numbers: Vec<u32>,
    /// For each node, its turn in the peeling. No node has more later neighbours than its number.
    pub(super) turns: Vec<u32>,
}

impl Cores {
    pub fn new(graph: &Adjacency) -> Self {
        let count = graph.node_count();
        let mut numbers: Vec<u32> =
            (0..count as u32).map(|node| graph.neighbours(node).len() as u32).collect();
        let mut waiting = vec![Vec::new(); numbers.iter().max().map_or(0, |&it| it as usize + 1)];
        numbers.iter().zip(0u32..).for_each(|(&degree, node)| waiting[degree as usize].push(node));
        let (mut turns, mut turn) = (vec![0; count], 0);
        for k in 0..waiting.len() {
            while let Some(node) = waiting[k].pop() {
                if numbers[node as usize] as usize != k {
                    continue;
                }
                (turns[node as usize], turn) = (turn, turn + 1);
                for &neighbour in graph.neighbours(node) {
                    let left = &mut numbers[neighbour as usize];
                    if *left as usize > k {
                        *left -= 1;
                        waiting[*left as usize].push(neighbour);
                    }
                }
            }
        }
        Self { numbers, turns }
    }

    /// The neighbours of `node` that are peeled after it, and those that are peeled before.
    pub(super) fn split(&self, graph: &Adjacency, node: u32) -> (Vec<u32>, Vec<u32>) {
        let turn = |node: u32| self.turns[node as usize];
        graph.neighbours(node).iter().partition(|&&other| turn(other) > turn(node))
    }
}
