use crate::{Graph, Membership};

/// A subgraph's nodes and edges are numbered in 16 bits, so it has fewer than this many of each.
pub(crate) const CAPACITY: usize = 1 << 16;

/// One direction of an edge, in one machine word.
#[derive(Debug, Clone, Copy, Default)]
#[repr(align(8))]
pub(crate) struct Arc {
    pub from: u16,
    pub to: u16,
    pub edge: u16,
}

impl Arc {
    fn padding(node: u32) -> Self {
        Self { from: node as u16, to: node as u16, edge: 0 }
    }
}

/// Rows are padded to a multiple of this, so that a loop over one runs the same way more often.
const BUNDLE: usize = 4;

/// What is left of a graph as its edges are removed.
#[derive(Debug, Clone)]
pub(crate) struct Subgraph {
    /// For each node, the start and end of its row in `arcs`.
    rows: Vec<[u32; 2]>,
    arcs: Vec<Arc>,
    removed: Vec<bool>,
}

impl Subgraph {
    pub fn whole(graph: &Graph) -> Self {
        let mut rows = Vec::with_capacity(graph.node_count());
        let mut arcs = Vec::new();
        for node in 0..graph.node_count() as u32 {
            let start = arcs.len() as u32;
            let arc = |&to: &u32| {
                let edge = graph.find_edge([node, to])? as u16;
                Some(Arc { from: node as u16, to: to as u16, edge })
            };
            arcs.extend(graph.adjacency().neighbours(node).iter().filter_map(arc));
            rows.push([start, arcs.len() as u32]);
            arcs.resize(arcs.len().next_multiple_of(BUNDLE), Arc::padding(node));
        }
        Self { rows, arcs, removed: vec![false; graph.edges().len()] }
    }

    pub fn node_count(&self) -> usize {
        self.rows.len()
    }

    #[inline]
    pub fn arcs(&self, node: u32) -> &[Arc] {
        let [start, end] = self.rows[node as usize];
        &self.arcs[start as usize..end as usize]
    }

    /// A node's arcs, followed by up to three that lead back to the node itself.
    #[inline]
    pub fn bundles(&self, node: u16) -> &[[Arc; BUNDLE]] {
        let [start, end] = self.rows[node as usize].map(|it| it as usize);
        &self.arcs.as_chunks().0[start / BUNDLE..end.div_ceil(BUNDLE)]
    }

    pub fn removed(&self) -> &[bool] {
        &self.removed
    }

    pub fn remove(&mut self, graph: &Graph, edge: usize) {
        self.removed[edge] = true;
        for node in graph.edges()[edge] {
            let [start, end] = &mut self.rows[node as usize];
            let row = &mut self.arcs[*start as usize..*end as usize];
            if let Some(place) = row.iter().position(|arc| arc.edge as usize == edge) {
                row.copy_within(place + 1.., place);
                row[row.len() - 1] = Arc::padding(node);
                *end -= 1;
            }
        }
    }

    pub fn components(&self) -> Membership {
        Membership::connected_by(self.node_count(), |node| {
            self.arcs(node).iter().map(|arc| arc.to.into())
        })
    }

    /// The nodes that `start` can reach, itself included, in node order.
    pub fn component(&self, start: u32) -> Vec<u32> {
        let mut seen = vec![false; self.node_count()];
        seen[start as usize] = true;
        let mut nodes = vec![start];
        let mut next = 0;
        while let Some(&node) = nodes.get(next) {
            next += 1;
            for arc in self.arcs(node) {
                if !std::mem::replace(&mut seen[arc.to as usize], true) {
                    nodes.push(arc.to.into());
                }
            }
        }
        nodes.sort_unstable();
        nodes
    }
}
