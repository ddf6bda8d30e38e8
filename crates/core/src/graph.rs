use crate::adjacency::Degrees;
use crate::listings::Listings;
use crate::points::Points;
use crate::{Adjacency, Error, counted};
use std::cell::OnceCell;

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
/// It keeps any direction that it was given, for the centralities.
#[derive(Debug, Clone)]
pub struct Graph {
    points: Option<Points>,
    edges: Vec<[u32; 2]>,
    weights: Option<Vec<f64>>,
    /// For each edge of a directed graph, the weights of its arcs from the lower end and to it.
    arcs: Option<Vec<[f64; 2]>>,
    degrees: Degrees,
    /// Built when it is first needed, since a graph that is only read or written has no use for it.
    adjacency: OnceCell<Adjacency>,
}

impl Graph {
    /// Builds a graph. A repeated pair counts once without weights and adds up with them, unless
    /// the list is [mirrored](Tidying::mirrored).
    pub fn new(listed: EdgeRecords) -> Result<(Self, Tidying), Error> {
        let listings = Listings::sorted(listed)?;
        let (count, mirrored) = (listings.len(), !listed.directed && listings.is_mirrored());
        let arcs = listed.directed.then(|| listings.arcs());
        let (edges, weights) = listings.merged(mirrored);
        if edges.len() > MAX_EDGES {
            return Err(Error::TooManyEdges);
        }
        let weights = weights.filter(|weights| weights.iter().any(|&weight| weight != 1.0));
        let degrees = Degrees::new(listed.node_count, &edges, weights.as_deref());
        if !edges.is_empty() && !(1e-150..=1e150).contains(&degrees.total_weight) {
            return Err(Error::WeightScale(degrees.total_weight));
        }
        let tidying =
            Tidying { repeats: count - edges.len(), mirrored, zeros: listed.ends.len() - count };
        Ok((
            Self { edges, weights, arcs, degrees, points: None, adjacency: OnceCell::new() },
            tidying,
        ))
    }

    /// An unweighted graph, in which a repeated pair counts once.
    pub fn from_pairs(node_count: usize, ends: &[[u32; 2]]) -> Result<Self, Error> {
        Ok(Self::new(EdgeRecords { node_count, ends, weights: None, directed: false })?.0)
    }

    /// Nodes with no edges, which stand for `points`.
    pub fn of_points(points: Points) -> Result<Self, Error> {
        Ok(Self { points: Some(points.clone()), ..Self::from_pairs(points.count(), &[])? })
    }

    pub fn arcs(&self) -> Option<&[[f64; 2]]> {
        self.arcs.as_deref()
    }

    /// Sets the weights of the arcs from the first end of each of these edges, and to it.
    pub fn with_arcs(
        mut self,
        given: impl Iterator<Item = ([u32; 2], [f64; 2])>,
    ) -> Result<Self, Error> {
        let mut arcs = self.arcs.take().unwrap_or_else(|| vec![[0.0; 2]; self.edges.len()]);
        for (at, (ends, [forth, back])) in given.enumerate() {
            let edge =
                if self.edges.get(at) == Some(&ends) { Some(at) } else { self.find_edge(ends) };
            let edge = edge.filter(|_| [forth, back].iter().all(|it| (0.0..=1e150).contains(it)));
            let edge =
                edge.ok_or_else(|| Error::Impossible("The arcs do not fit the edges.".into()))?;
            arcs[edge] = if ends[0] > ends[1] { [back, forth] } else { [forth, back] };
        }
        Ok(Self { arcs: Some(arcs), ..self })
    }

    pub fn points(&self) -> Option<&Points> {
        self.points.as_ref()
    }

    pub fn node_count(&self) -> usize {
        self.degrees.of.len()
    }

    /// m, the weight of all edges.
    pub fn total_weight(&self) -> f64 {
        self.degrees.total_weight
    }

    pub fn degrees(&self) -> &[f64] {
        &self.degrees.of
    }

    pub fn loop_count(&self) -> usize {
        self.degrees.loops.iter().filter(|&&weight| weight > 0.0).count()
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
        self.adjacency.get_or_init(|| {
            Adjacency::with_degrees(self.degrees.clone(), &self.edges, self.weights())
        })
    }

    /// Whether sums of weights are whole numbers, small enough to be exact.
    pub fn has_whole_weights(&self) -> bool {
        self.total_weight() < 1e9
            && self.weights.iter().flatten().all(|weight| weight.fract() == 0.0)
    }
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
        let loops = graph.loop_count();
        if loops > 0 {
            notes.push(format!(
                "Kept {}. A loop adds twice its weight to its node's degree.",
                counted(loops, "self-loop")
            ));
        }
        notes
    }
}
