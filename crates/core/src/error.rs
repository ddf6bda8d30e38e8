use crate::{MAX_EDGES, MAX_NODES};

/// Everything the core refuses, in words for the user.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum Error {
    #[error("The graph has more than the limit of {} million nodes.", MAX_NODES / 1_000_000)]
    TooManyNodes,
    #[error("The graph has more than the limit of {} million edges.", MAX_EDGES / 1_000_000)]
    TooManyEdges,
    #[error("Edge {edge} ends at node {node}, but there are {count} nodes, numbered from 0.")]
    UnknownNode { edge: usize, node: u32, count: usize },
    #[error("There are {weights} weights for {edges} edges.")]
    WeightCount { weights: usize, edges: usize },
    #[error("Edge {edge} has the weight {weight}. Weights must be finite and not negative.")]
    BadWeight { edge: usize, weight: f64 },
    #[error("The weights add up to {0:e}. Rescale them to a sum between 1e-150 and 1e150.")]
    WeightScale(f64),
    #[error("The membership has {given} entries, but the graph has {nodes} nodes.")]
    MembershipLength { given: usize, nodes: usize },
    #[error(
        "{method} takes graphs of up to {limit} {unit}, and this one has {count}. \
         Louvain handles graphs of this size."
    )]
    TooSlow { method: &'static str, unit: &'static str, count: usize, limit: usize },
    #[error("One clustering has {} items and the other {}. They must be of the same items.", .0[0], .0[1])]
    UnequalLengths([usize; 2]),
    #[error("A full matrix has up to 2,000 rows, and this one would have {0}.")]
    MatrixTooLarge(usize),
    #[error("Modularity is undefined on a graph with no edges.")]
    NoEdges,
    #[error("This method needs edges. Connect the points into a graph first.")]
    NeedsEdges,
    /// Options that cannot be met, with the reason.
    #[error("{0}")]
    Impossible(String),
    #[error("An edge's betweenness ÷ weight is too large to compute on this graph.")]
    BetweennessOverflow,
    #[error("This run has no cut with k = {k}. It has cuts with k = {reachable}.")]
    UnreachableCut { k: u32, reachable: String },
    #[error("Step {step} is past the end of the run, which has {count} steps.")]
    UnknownStep { step: u32, count: u32 },
}

/// Such as "1 row" or "3 rows", for messages.
pub fn counted(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// The cells of a full square matrix, which is for looking at and so has a limit.
pub(crate) fn square_size(side: usize) -> Result<usize, Error> {
    if side <= 2_000 { Ok(side * side) } else { Err(Error::MatrixTooLarge(side)) }
}
