use super::search::{Search, Table, table};
use crate::Graph;
use crate::subgraph::Subgraph;

/// The betweenness of every remaining edge.
pub(super) struct Betweenness<'a> {
    graph: &'a Graph,
    /// Summed over all sources, so each pair is counted from both ends.
    credits: Table<f64>,
    search: Search,
}

impl<'a> Betweenness<'a> {
    pub fn new(graph: &'a Graph, remaining: &Subgraph) -> Self {
        let mut betweenness = Self { graph, credits: table(0.0), search: Search::new() };
        for component in remaining.components().members().iter() {
            betweenness.recompute(remaining, component);
        }
        betweenness
    }

    /// Starts from zero in one component, so that no rounding is carried from step to step.
    pub fn recompute(&mut self, remaining: &Subgraph, component: &[u32]) {
        for arc in component.iter().flat_map(|&node| remaining.arcs(node)) {
            self.credits[arc.edge as usize] = 0.0;
        }
        for &source in component {
            self.search.count_paths(remaining, source, component.len());
            self.search.add_credits(&mut self.credits);
        }
    }

    pub fn score(&self, edge: usize) -> f64 {
        score(self.credits[edge], self.graph.weight(edge))
    }
}

/// An edge's score, from the credits of all sources.
pub(super) fn score(credit_sum: f64, weight: f64) -> f64 {
    credit_sum / 2.0 / weight
}
