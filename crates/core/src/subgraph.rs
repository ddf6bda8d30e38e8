use crate::{Graph, Membership};

/// One direction of an edge.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Arc {
    pub to: u32,
    pub edge: u32,
}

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
            let arc = |&to: &u32| Some(Arc { to, edge: graph.find_edge([node, to])? as u32 });
            arcs.extend(graph.adjacency().neighbours(node).iter().filter_map(arc));
            rows.push([start, arcs.len() as u32]);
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
                *end -= 1;
            }
        }
    }

    pub fn components(&self) -> Membership {
        Membership::connected_by(self.node_count(), |node| self.arcs(node).iter().map(|arc| arc.to))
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
                    nodes.push(arc.to);
                }
            }
        }
        nodes.sort_unstable();
        nodes
    }
}
