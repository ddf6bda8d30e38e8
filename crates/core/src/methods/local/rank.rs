use crate::Adjacency;
use crate::tally::Tally;

/// The chance a that the walker returns to the seed.
const RETURN: f64 = 0.15;
/// What is too little to pass on, for each edge of a node, falls tenfold from the first to the last.
const THRESHOLDS: [f64; 2] = [1e-4, 1e-13];
/// No finer threshold is begun once this many edges have been passed.
const ENOUGH_WORK: usize = 200_000;

/// Personalised PageRank by pushing: it touches only the nodes that hold enough to matter.
pub(super) struct Spread<'a> {
    graph: &'a Adjacency,
    /// What has come to rest on each node, and what is still on its way.
    ranks: Tally,
    moving: Tally,
    work: usize,
}

impl<'a> Spread<'a> {
    pub fn new(graph: &'a Adjacency, seed: u32) -> Self {
        let (ranks, mut moving) = (Tally::new(graph.node_count()), Tally::new(graph.node_count()));
        moving.extend([(seed, 1.0)].into_iter());
        Self { graph, ranks, moving, work: 0 }
    }

    /// All nodes push at once, so that nodes that are alike stay tied. Says whether any did.
    fn push(&mut self, threshold: f64) -> bool {
        let (graph, mut held, work) = (self.graph, Vec::new(), self.work);
        self.moving.drain(|node, mass| held.push((node, mass)));
        for (node, mass) in held {
            let ways = graph.neighbours(node).len().max(1);
            if mass < threshold * ways as f64 && work > 0 {
                self.moving.extend([(node, mass)].into_iter());
                continue;
            }
            self.work += ways;
            self.ranks.extend([(node, RETURN * mass)].into_iter());
            let share = (1.0 - RETURN) * mass / graph.degrees()[node as usize];
            let own = [(node, 2.0 * graph.loops()[node as usize])];
            let parts = graph.links(node).chain(own).map(|(to, weight)| (to, share * weight));
            self.moving.extend(parts.filter(|it| it.1 > 0.0));
        }
        self.work > work
    }

    pub fn round(&mut self) -> bool {
        self.push(THRESHOLDS[0])
    }

    pub fn settle(&mut self) {
        let mut threshold = THRESHOLDS[0];
        while threshold >= THRESHOLDS[1] / 2.0
            && (self.work < ENOUGH_WORK || threshold == THRESHOLDS[0])
        {
            while self.push(threshold) {}
            threshold /= 10.0;
        }
    }

    /// Each node that was reached, with its rank and `share` of what it has yet to pass on.
    fn with_moving(&self, share: f64) -> Vec<(u32, f64)> {
        let fresh = self.moving.ids().iter().filter(|&&it| self.ranks.get(it) == 0.0);
        let value = |&node: &u32| (node, self.ranks.get(node) + share * self.moving.get(node));
        self.ranks.ids().iter().chain(fresh).map(value).collect()
    }

    /// Where the walker may be now.
    pub fn positions(&self) -> Vec<(u32, f64)> {
        self.with_moving(1.0)
    }

    /// As much of each rank as is certain.
    pub fn known(&self) -> Vec<(u32, f64)> {
        self.with_moving(RETURN)
    }
}
