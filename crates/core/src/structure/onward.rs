use crate::Adjacency;

/// Each edge once, from its end of lower rank.
pub(super) struct Onward {
    starts: Vec<u32>,
    heads: Vec<u32>,
}

impl Onward {
    /// `ranks` must all differ.
    pub fn new(graph: &Adjacency, ranks: &[u64]) -> Self {
        let (mut starts, mut heads) = (vec![0; ranks.len() + 1], vec![0; graph.link_count() + 1]);
        let mut end = 0;
        for (node, &own) in ranks.iter().enumerate() {
            for &other in graph.neighbours(node as u32) {
                // Written always and kept only if wanted: a branch would be unpredictable.
                heads[end] = other;
                end += usize::from(ranks[other as usize] > own);
            }
            starts[node + 1] = end as u32;
        }
        Self { starts, heads }
    }

    #[inline(always)]
    pub fn of(&self, node: u32) -> &[u32] {
        &self.heads[self.starts[node as usize] as usize..self.starts[node as usize + 1] as usize]
    }
}
