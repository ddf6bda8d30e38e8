use crate::Graph;

/// The arcs that leave each node. An undirected edge is two arcs, and a self-loop one.
pub(super) struct Arcs {
    starts: Vec<u32>,
    heads: Vec<u32>,
    weights: Vec<f64>,
}

impl Arcs {
    pub fn new(graph: &Graph, reversed: bool) -> Self {
        let arcs_of = |edge: usize, [u, v]: [u32; 2]| {
            let weight = graph.weight(edge);
            let [forth, back] =
                graph.arcs().map_or([weight, if u == v { 0.0 } else { weight }], |it| it[edge]);
            if reversed { [(v, u, forth), (u, v, back)] } else { [(u, v, forth), (v, u, back)] }
        };
        let mut starts = vec![0u32; graph.node_count() + 2];
        for (edge, &ends) in graph.edges().iter().enumerate() {
            for &(tail, _, weight) in &arcs_of(edge, ends) {
                starts[tail as usize + 2] += u32::from(weight > 0.0);
            }
        }
        (2..starts.len()).for_each(|at| starts[at] += starts[at - 1]);
        let count = starts.pop().unwrap_or(0) as usize;
        let (mut heads, mut weights) = (vec![0; count], vec![0.0; count]);
        for (edge, &ends) in graph.edges().iter().enumerate() {
            for &(tail, head, weight) in arcs_of(edge, ends).iter().filter(|it| it.2 > 0.0) {
                let free = &mut starts[tail as usize + 1];
                (heads[*free as usize], weights[*free as usize]) = (head, weight);
                *free += 1;
            }
        }
        Self { starts, heads, weights }
    }

    pub fn node_count(&self) -> usize {
        self.starts.len() - 1
    }

    pub fn weights(&self) -> &[f64] {
        &self.weights
    }

    /// [`Self::heads`] for a loop, which need not look up the two lists again and again.
    #[inline(always)]
    pub fn rows<'a>(&'a self) -> impl Fn(u32) -> &'a [u32] {
        let (starts, heads) = (&self.starts[..], &self.heads[..]);
        #[inline(always)]
        move |node| &heads[starts[node as usize] as usize..starts[node as usize + 1] as usize]
    }

    #[inline]
    pub fn heads(&self, node: u32) -> &[u32] {
        self.rows()(node)
    }

    #[inline]
    pub fn from(&self, node: u32) -> impl Iterator<Item = (u32, f64)> {
        let weights = &self.weights[self.starts[node as usize] as usize..];
        self.heads(node).iter().copied().zip(weights.iter().copied())
    }

    pub fn has_cycle(&self) -> bool {
        let mut waiting = vec![0; self.node_count()];
        self.heads.iter().for_each(|&head| waiting[head as usize] += 1);
        let mut free: Vec<u32> =
            (0..waiting.len() as u32).filter(|&it| waiting[it as usize] == 0).collect();
        while let Some(node) = free.pop() {
            for &head in self.heads(node) {
                waiting[head as usize] -= 1;
                free.extend((waiting[head as usize] == 0).then_some(head));
            }
        }
        waiting.iter().any(|&it| it > 0)
    }
}
