//! Seeded random graphs, with the groups that were planted in them. A link names such a graph by
//! its options, so no change may alter what a seed gives.

mod blocks;
mod farz;
mod lfr;
mod rings;

use crate::agreement::Cover;
use crate::layout::Point;
use crate::random::stream;
use crate::{Error, Graph, MAX_EDGES, MAX_NODES};
pub use blocks::{Blocks, ErdosRenyi};
pub use farz::Farz;
pub use lfr::Lfr;
pub use rings::{RingOfCliques, WattsStrogatz};
use serde::Deserialize;

#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Generator {
    ErdosRenyi(ErdosRenyi),
    WattsStrogatz(WattsStrogatz),
    RingOfCliques(RingOfCliques),
    Sbm(Blocks),
    Lfr(Lfr),
    Farz(Farz),
}

/// What a generator knows about its graph, beyond the edges.
#[derive(Debug, Clone, Default)]
pub struct Plan {
    /// Each node's group, or its first if they overlap.
    pub truth: Option<Vec<u32>>,
    /// A second level: the subgroups of nested blocks, or a ring's cliques in pairs.
    pub second: Option<Vec<u32>>,
    /// Set where groups overlap.
    pub cover: Option<Cover>,
    pub positions: Option<Vec<Point>>,
}

#[derive(Debug, Clone)]
pub struct Generated {
    pub graph: Graph,
    pub plan: Plan,
}

impl Generator {
    pub fn generate(self, seed: u32) -> Result<Generated, Error> {
        let rng = &mut stream(seed, 0);
        match self {
            Self::ErdosRenyi(it) => it.generate(rng),
            Self::WattsStrogatz(it) => it.generate(rng),
            Self::RingOfCliques(it) => it.generate(),
            Self::Sbm(it) => it.generate(rng),
            Self::Lfr(it) => it.generate(rng),
            Self::Farz(it) => it.generate(rng),
        }
    }
}

impl Generated {
    fn new(nodes: u32, edges: &[[u32; 2]], plan: Plan) -> Result<Self, Error> {
        Ok(Self { graph: Graph::from_pairs(nodes as usize, edges)?, plan })
    }

    pub fn mean_degree(&self) -> f64 {
        2.0 * self.graph.total_weight() / self.graph.node_count() as f64
    }

    /// The share of the edges whose ends share no group. `None` without groups or edges.
    pub fn mixing(&self) -> Option<f64> {
        let (truth, edges) = (self.plan.truth.as_ref()?, self.graph.edges());
        let crosses = |&&[u, v]: &&[u32; 2]| match &self.plan.cover {
            Some(cover) => !cover.share_a_group([u, v]),
            None => truth[u as usize] != truth[v as usize],
        };
        (!edges.is_empty())
            .then(|| edges.iter().filter(crosses).count() as f64 / edges.len() as f64)
    }
}

/// Refuses with the formatted reason unless the condition holds.
macro_rules! require {
    ($condition:expr, $($reason:tt)+) => {
        let holds: bool = $condition;
        if !holds {
            return Err($crate::Error::Impossible(format!($($reason)+)));
        }
    };
}
use require;

/// Before any memory is taken.
fn check_size(nodes: f64, edges: f64) -> Result<(), Error> {
    if nodes > MAX_NODES as f64 {
        return Err(Error::TooManyNodes);
    }
    if edges > MAX_EDGES as f64 { Err(Error::TooManyEdges) } else { Ok(()) }
}

fn check_degree(nodes: u32, degree: f64) -> Result<(), Error> {
    let others = f64::from(nodes) - 1.0;
    require!(
        degree <= others,
        "A degree of {degree} needs more nodes: among {nodes}, a node has at most {others} neighbours."
    );
    check_size(nodes.into(), f64::from(nodes) * degree / 2.0)
}
