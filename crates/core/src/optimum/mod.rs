//! The partition with the highest Q: found by search, and on a small graph proved.

#[cfg(feature = "proof")]
mod proof;

use crate::methods::Sweeps;
use crate::replay::Answer;
use crate::{Error, Graph, Membership, Method, Request};
#[cfg(feature = "proof")]
pub use proof::prove;

/// A proof is tried up to this many nodes.
pub const MAX_PROVED_NODES: usize = 160;
/// The search makes as many starts as visit about this many nodes and edges.
const SEARCH_SIZE: usize = 400_000;
const MAX_STARTS: usize = 200;
const MAX_REFINEMENTS: usize = 4;
/// A difference in Q that is only rounding.
const NOISE: f64 = 1e-10;

#[derive(Debug, Clone, PartialEq)]
pub struct Optimum {
    pub membership: Membership,
    pub modularity: f64,
    /// No partition scores more than this.
    pub bound: Option<f64>,
    pub is_proved: bool,
}

/// Louvain from many seeds, each started again from its own answer while that helps.
pub fn search(graph: &Graph, resolution: f64) -> Result<Optimum, Error> {
    let starts = SEARCH_SIZE / (graph.node_count() + graph.edges().len()).max(1);
    let mut best: Option<Optimum> = None;
    for seed in 0..starts.clamp(1, MAX_STARTS) as u32 {
        let method = Method::Louvain { seed: Some(seed), sweeps: Sweeps::Changed };
        let mut request = Request { resolution, ..Request::new(method) };
        let mut reached = f64::NEG_INFINITY;
        for _ in 0..MAX_REFINEMENTS {
            let Answer { membership, modularity, .. } =
                Answer::new(graph, &request, &request.run(graph)?);
            let modularity = modularity.ok_or(Error::NoEdges)?;
            if modularity < std::mem::replace(&mut reached, modularity) + NOISE {
                break;
            }
            request.start = Some(membership.of().to_vec());
            if best.as_ref().is_none_or(|best| modularity > best.modularity + NOISE) {
                best = Some(Optimum { membership, modularity, bound: None, is_proved: false });
            }
        }
    }
    best.ok_or(Error::NoEdges)
}
