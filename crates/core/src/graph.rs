use crate::ties::Score;
use crate::{Adjacency, Error, counted};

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
    /// Every pair was listed once each way with equal weight, rounding aside, so it counts once.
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

#[derive(Clone, Copy, Default)]
struct Record {
    pair: [u32; 2],
    /// Negative for a record that named the higher end first.
    signed_weight: f64,
}

impl Record {
    fn weight(&self) -> f64 {
        self.signed_weight.abs()
    }

    /// `other` must be at least as heavy.
    fn mirrors(&self, other: &Self) -> bool {
        (self.signed_weight < 0.0) != (other.signed_weight < 0.0)
            && self.weight() >= Score::plain(other.weight()).tie_floor()
    }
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
            && pairs().filter(is_link).all(|same| matches!(same, [a, b] if a.mirrors(b)));

        let edges: Vec<[u32; 2]> = pairs().map(|same| same[0].pair).collect();
        if edges.len() > MAX_EDGES {
            return Err(Error::TooManyEdges);
        }
        let weight_of = |same: &[Record]| {
            if mirrored && is_link(&same) {
                same[0].weight()
            } else {
                same.iter().map(Record::weight).sum()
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
    let weight = |edge: usize| weights.map_or(1.0, |weights| weights[edge]);
    let mut starts = vec![0; count + 1];
    for (edge, &[u, v]) in ends.iter().enumerate() {
        if u.max(v) as usize >= count {
            return Err(Error::UnknownNode { edge, node: u.max(v), count });
        }
        if !(weight(edge) >= 0.0 && weight(edge).is_finite()) {
            return Err(Error::BadWeight { edge, weight: weight(edge) });
        }
        starts[u.min(v) as usize + 1] += usize::from(weight(edge) > 0.0);
    }
    for node in 0..count {
        starts[node + 1] += starts[node];
    }
    let mut records = vec![Record::default(); starts[count]];
    let mut free = starts.clone();
    for (edge, &[u, v]) in ends.iter().enumerate().filter(|&(edge, _)| weight(edge) > 0.0) {
        let place = &mut free[u.min(v) as usize];
        let signed_weight = f64::from_bits(weight(edge).to_bits() | u64::from(u > v) << 63);
        records[*place] = Record { pair: [u.min(v), u.max(v)], signed_weight };
        *place += 1;
    }
    for row in starts.windows(2) {
        records[row[0]..row[1]].sort_unstable_by_key(|record| record.pair[1]);
    }
    // Ordering by weight too makes the rounding of sums independent of the order of the rows.
    for same in records.chunk_by_mut(|a, b| a.pair == b.pair).filter(|same| same.len() > 1) {
        same.sort_unstable_by_key(|record| record.weight().to_bits());
    }
    Ok(records)
}

impl Tidying {
    /// What was done to repeated pairs and zero weights, and which self-loops were kept, in words.
    pub fn describe(self, graph: &Graph, weighted: bool) -> Vec<String> {
        let Self { repeats, mirrored, zeros } = self;
        let mut notes = Vec::new();
        if mirrored {
            notes.push("Every pair is listed once each way, and counts once.".to_owned());
        } else if repeats > 0 {
            let rule = if weighted { "their weights add up" } else { "a pair counts once" };
            notes.push(format!(
                "Merged {} of a pair, either way round: {rule}.",
                counted(repeats, "repeated listing")
            ));
        }
        if zeros > 0 {
            notes.push(format!(
                "Left out {} of weight 0. Their nodes stay.",
                counted(zeros, "edge")
            ));
        }
        let loops = graph.adjacency.loops().iter().filter(|&&weight| weight > 0.0).count();
        if loops > 0 {
            notes.push(format!(
                "Kept {}. A loop adds twice its weight to its node's degree.",
                counted(loops, "self-loop")
            ));
        }
        notes
    }
}
