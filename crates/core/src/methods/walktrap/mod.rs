//! Walktrap: short random walks get trapped in communities, so two nodes of one community see the
//! graph alike. Merge the adjacent pair whose walks differ least, and answer with the best Q.
//!
//! Each node gets a self-loop of its mean edge weight, which counts in its strength s but not in Q.
//! With P_C the mean of its members' rows of Pᵗ, a merge costs
//! Δ = |C₁||C₂|/(|C₁| + |C₂|) · Σ_k (P_C₁,k − P_C₂,k)²/s_k. After a merge the costs around it are
//! estimated from the old ones, and an estimate is worked out only when it comes first. That is the
//! authors' rule and igraph's, and it can change the answer.
//!
//! Pons and Latapy (2005).

pub(super) mod explain;
mod neighbours;
mod profiles;
mod walker;

use super::scoring::Scorer;
use super::{Halt, check_size, proceed};
use crate::{Choice, Error, Graph, Observer};
pub use explain::WalkWorking;
use neighbours::Neighbours;
use profiles::Profiles;

const MAX_EDGES: usize = 500_000;

struct Merging {
    profiles: Profiles,
    neighbours: Neighbours,
}

impl Merging {
    fn new(graph: &Graph, steps: u32) -> Result<Self, Error> {
        check_size("Walktrap", "edges", graph.edges().len(), MAX_EDGES)?;
        let (profiles, gaps) = Profiles::new(graph, steps)?;
        Ok(Self { profiles, neighbours: Neighbours::new(graph, &gaps) })
    }

    /// The pair's true cost, which takes the place of an estimate.
    fn settle(&mut self, pair: Choice) -> Option<f64> {
        let link = self.neighbours.find(pair)?;
        if link.is_exact {
            return Some(link.cost);
        }
        let cost = self.profiles.cost(pair);
        self.neighbours.correct(pair, cost);
        Some(cost)
    }

    fn favourite(&mut self) -> Option<Choice> {
        loop {
            let (pair, link) = self.neighbours.cheapest()?;
            if link.is_exact {
                return Some(pair);
            }
            self.settle(pair);
        }
    }

    fn run(&mut self, mut scorer: Scorer, observer: &mut impl Observer) -> Result<(), Halt> {
        while let Some(favourite) = self.favourite() {
            proceed(observer.pause())?;
            let ordered = |[a, b]: Choice| [a.min(b), a.max(b)];
            let pair = observer
                .overrule(|ids| self.neighbours.find(ordered(ids)).map(|_| ordered(ids)))
                .unwrap_or(favourite);
            let cost = self.settle(pair).unwrap_or_default();
            scorer.merge(pair, observer);
            observer.measure(cost);
            self.neighbours.merge(pair, cost, self.profiles.sizes());
            self.profiles.merge(pair);
        }
        Ok(())
    }
}

pub(super) fn run(
    graph: &Graph,
    steps: u32,
    scorer: Scorer,
    observer: &mut impl Observer,
) -> Result<(), Halt> {
    Merging::new(graph, steps)?.run(scorer, observer)
}
