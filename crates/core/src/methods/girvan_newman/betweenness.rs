use super::repair::{MAX_NODES, Pairs};
use super::search::{Search, Table, table};
use crate::subgraph::{Arc, Subgraph};
use crate::ties::Score;
use crate::{Error, Graph};

/// The betweenness of every remaining edge.
pub(super) struct Betweenness<'a> {
    graph: &'a Graph,
    /// Summed over all sources, so each pair is counted from both ends.
    credits: Table<f64>,
    search: Search,
    /// Where they fit, these let a removal be repaired rather than searched afresh.
    pairs: Option<Pairs>,
    changes: Table<f64>,
    /// The most that rounding in the repairs can have added to each credit, or taken from it.
    drifts: Vec<f64>,
}

impl<'a> Betweenness<'a> {
    /// With `repairs`, it is ready to follow many removals.
    pub fn new(graph: &'a Graph, remaining: &Subgraph, repairs: bool) -> Self {
        let count = graph.node_count();
        let mut betweenness = Self {
            graph,
            credits: table(0.0),
            search: Search::new(),
            pairs: (repairs && count <= MAX_NODES).then(|| Pairs::new(count)),
            changes: table(0.0),
            drifts: vec![0.0; graph.edges().len()],
        };
        for component in remaining.components().members().iter() {
            betweenness.recompute(remaining, component);
        }
        betweenness
    }

    /// Starts from zero in one component.
    fn recompute(&mut self, remaining: &Subgraph, component: &[u32]) {
        for arc in component.iter().flat_map(|&node| remaining.arcs(node)) {
            (self.credits[arc.edge as usize], self.drifts[arc.edge as usize]) = (0.0, 0.0);
        }
        for &source in component {
            self.search.count_paths(remaining, source, component.len());
            self.search.add_credits(&mut self.credits);
            self.pairs.iter_mut().for_each(|pairs| pairs.record(&self.search));
        }
    }

    /// `edge` has been removed, and `parts` are the components that hold its ends.
    #[inline(never)]
    pub fn follow(&mut self, remaining: &Subgraph, edge: usize, parts: &[Vec<u32>]) {
        let Some(pairs) = &mut self.pairs else {
            return parts.iter().for_each(|part| self.recompute(remaining, part));
        };
        let [from, to] = self.graph.edges()[edge].map(|it| it as u16);
        let sources =
            pairs.repair(remaining, Arc { from, to, edge: edge as u16 }, &mut self.changes);
        // Each source adds to a change up to three times, and each term has some rounding of its own.
        let rounding = f64::EPSILON * (2 * sources + 64) as f64;
        for ((credit, change), drift) in
            self.credits.iter_mut().zip(self.changes.iter_mut()).zip(&mut self.drifts)
        {
            let before = std::mem::replace(credit, *credit + 2.0 * std::mem::take(change));
            *drift += rounding * (before + *credit).abs();
        }
    }

    pub fn score(&self, edge: usize) -> f64 {
        score(self.credits[edge], self.graph.weight(edge))
    }

    /// The place in `edges` of the first edge with the highest score. Wherever drift could change
    /// that, the scores are worked out afresh first.
    #[inline(never)]
    pub fn highest(
        &mut self,
        remaining: &Subgraph,
        edges: &[usize],
    ) -> Result<Option<usize>, Error> {
        loop {
            let scores: Vec<f64> = edges.iter().map(|&edge| self.score(edge)).collect();
            if !scores.iter().all(|it| it.is_finite()) {
                return Err(Error::BetweennessOverflow);
            }
            let top =
                scores.iter().copied().fold(0.0, |most, it| if it > most { it } else { most });
            let floor = Score::plain(top).tie_floor();
            let drift = |at: usize| score(self.drifts[edges[at]], self.graph.weight(edges[at]));
            let contenders =
                || (0..edges.len()).filter(|&at| scores[at] + drift(at) >= floor - (top - floor));
            let most = contenders().map(drift).fold(0.0, f64::max);
            let is_unsure =
                most > 0.0 && contenders().any(|at| (scores[at] - floor).abs() <= 2.0 * most);
            let Some(unsure) = contenders().find(|&at| is_unsure && drift(at) == most) else {
                return Ok(scores.iter().position(|&it| it >= floor));
            };
            self.recompute(remaining, &remaining.component(self.graph.edges()[edges[unsure]][0]));
        }
    }
}

/// An edge's score, from the credits of all sources.
pub(super) fn score(credit_sum: f64, weight: f64) -> f64 {
    credit_sum / 2.0 / weight
}
