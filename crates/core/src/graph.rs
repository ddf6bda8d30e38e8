use crate::{Adjacency, Error};

pub const MAX_NODES: usize = 2_000_000;
pub const MAX_EDGES: usize = 10_000_000;

/// Edges as someone listed them: in any order, either way round, perhaps repeated.
#[derive(Debug, Clone, Copy)]
pub struct EdgeRecords<'a> {
    pub node_count: usize,
    pub ends: &'a [[u32; 2]],
    pub weights: Option<&'a [f64]>,
    /// In a list declared directed, u→v and v→u are two arcs even when they weigh the same.
    pub directed: bool,
}

/// What it took to turn records into a graph.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub struct Tidying {
    /// Records that named a pair again.
    pub repeats: usize,
    /// Every pair was listed once each way with equal weight, so it counts once.
    pub mirrored: bool,
    /// Records of weight zero, which are no edges.
    pub zeros: usize,
}

/// An undirected graph with positive weights, where an edge is its index in (lower, higher) order.
#[derive(Debug, Clone)]
pub struct Graph {
    edges: Vec<[u32; 2]>,
    weights: Option<Vec<f64>>,
    adjacency: Adjacency,
}

struct Record {
    pair: [u32; 2],
    reversed: bool,
    weight: f64,
}

impl Graph {
    /// Builds a graph. A repeated pair counts once without weights and adds up with them, unless
    /// the list is [mirrored](Tidying::mirrored).
    pub fn new(listed: EdgeRecords) -> Result<(Self, Tidying), Error> {
        let records = sorted_records(listed)?;
        let pairs = || records.chunk_by(|a, b| a.pair == b.pair);
        let is_link = |same: &&[Record]| same[0].pair[0] != same[0].pair[1];
        let mirrored = !listed.directed
            && pairs().any(|same| is_link(&same))
            && pairs().filter(is_link).all(
                |same| matches!(same, [a, b] if a.reversed != b.reversed && a.weight == b.weight),
            );

        let edges: Vec<[u32; 2]> = pairs().map(|same| same[0].pair).collect();
        if edges.len() > MAX_EDGES {
            return Err(Error::TooManyEdges);
        }
        let weight_of = |same: &[Record]| {
            if mirrored && is_link(&same) {
                same[0].weight
            } else {
                same.iter().map(|record| record.weight).sum()
            }
        };
        let weights: Option<Vec<f64>> = listed.weights.map(|_| pairs().map(weight_of).collect());
        let weights = weights.filter(|weights| weights.iter().any(|&weight| weight != 1.0));

        let adjacency = Adjacency::from_edges(listed.node_count, &edges, weights.as_deref());
        let total = adjacency.total_weight();
        if !edges.is_empty() && !(1e-150..=1e150).contains(&total) {
            return Err(Error::WeightScale(total));
        }
        let tidying = Tidying {
            repeats: records.len() - edges.len(),
            mirrored,
            zeros: listed.ends.len() - records.len(),
        };
        Ok((Self { edges, weights, adjacency }, tidying))
    }

    pub fn node_count(&self) -> usize {
        self.adjacency.node_count()
    }

    pub fn edges(&self) -> &[[u32; 2]] {
        &self.edges
    }

    /// `None` when every edge weighs 1.
    pub fn weights(&self) -> Option<&[f64]> {
        self.weights.as_deref()
    }

    pub fn weight(&self, edge: usize) -> f64 {
        self.weights.as_ref().map_or(1.0, |weights| weights[edge])
    }

    pub fn find_edge(&self, [u, v]: [u32; 2]) -> Option<usize> {
        self.edges.binary_search(&[u.min(v), u.max(v)]).ok()
    }

    pub fn adjacency(&self) -> &Adjacency {
        &self.adjacency
    }

    /// Whether sums of weights are whole numbers, small enough to be exact.
    pub fn has_whole_weights(&self) -> bool {
        self.adjacency.total_weight() < 1e9
            && self.weights.iter().flatten().all(|weight| weight.fract() == 0.0)
    }
}

fn sorted_records(listed: EdgeRecords) -> Result<Vec<Record>, Error> {
    let EdgeRecords { node_count: count, ends, weights, .. } = listed;
    if count > MAX_NODES {
        return Err(Error::TooManyNodes);
    }
    // A list may name every edge in both directions.
    if ends.len() > 2 * MAX_EDGES {
        return Err(Error::TooManyEdges);
    }
    if let Some(weights) = weights.filter(|weights| weights.len() != ends.len()) {
        return Err(Error::WeightCount { weights: weights.len(), edges: ends.len() });
    }
    let mut records = Vec::with_capacity(ends.len());
    for (edge, &[u, v]) in ends.iter().enumerate() {
        let weight = weights.map_or(1.0, |weights| weights[edge]);
        if u.max(v) as usize >= count {
            return Err(Error::UnknownNode { edge, node: u.max(v), count });
        }
        if !(weight >= 0.0 && weight.is_finite()) {
            return Err(Error::BadWeight { edge, weight });
        }
        if weight > 0.0 {
            records.push(Record { pair: [u.min(v), u.max(v)], reversed: u > v, weight });
        }
    }
    // Ordering by weight too makes the rounding of sums independent of the order of the rows.
    records.sort_unstable_by_key(|Record { pair: [u, v], weight, .. }| {
        (u64::from(*u) << 32 | u64::from(*v), weight.to_bits())
    });
    Ok(records)
}
