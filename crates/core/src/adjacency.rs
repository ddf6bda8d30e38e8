use crate::tally::Tally;
use crate::{Membership, in_batches};
use std::ops::Range;

/// A weighted graph as compressed rows of neighbours. Self-loops are kept apart from the rows:
/// one of weight w adds w to the total weight and 2w to its node's degree.
#[derive(Debug, Clone)]
pub struct Adjacency {
    starts: Vec<u32>,
    neighbours: Vec<u32>,
    /// Parallel to `neighbours`; `None` when every edge weighs 1.
    weights: Option<Vec<f64>>,
    loops: Vec<f64>,
    degrees: Vec<f64>,
    total_weight: f64,
}

/// The sums over a graph's edges.
#[derive(Debug, Clone)]
pub(crate) struct Degrees {
    pub of: Vec<f64>,
    pub loops: Vec<f64>,
    pub total_weight: f64,
}

impl Degrees {
    pub fn new(count: usize, edges: &[[u32; 2]], weights: Option<&[f64]>) -> Self {
        let (mut of, mut loops, mut total_weight) = (vec![0.0; count], vec![0.0; count], 0.0);
        in_batches(edges.len(), |batch| {
            for edge in batch {
                let ([u, v], weight) = (edges[edge], weights.map_or(1.0, |weights| weights[edge]));
                total_weight += weight;
                of[u as usize] += weight;
                of[v as usize] += weight;
                if u == v {
                    loops[u as usize] = weight;
                }
            }
        });
        Self { of, loops, total_weight }
    }
}

impl Adjacency {
    /// `edges` must name each pair once.
    pub(crate) fn from_edges(count: usize, edges: &[[u32; 2]], weights: Option<&[f64]>) -> Self {
        Self::with_degrees(Degrees::new(count, edges, weights), edges, weights)
    }

    pub(crate) fn with_degrees(sums: Degrees, edges: &[[u32; 2]], weights: Option<&[f64]>) -> Self {
        let Degrees { of: degrees, loops, total_weight } = sums;
        let count = degrees.len();
        let mut starts = vec![0u32; count + 1];
        for &[u, v] in edges.iter().filter(|[u, v]| u != v) {
            starts[u as usize + 1] += 1;
            starts[v as usize + 1] += 1;
        }
        for node in 0..count {
            starts[node + 1] += starts[node];
        }
        let mut free = starts.clone();
        let mut neighbours = vec![0; starts[count] as usize];
        let mut row_weights = weights.map(|_| vec![0.0; neighbours.len()]);
        for (edge, &[u, v]) in edges.iter().enumerate().filter(|(_, [u, v])| u != v) {
            for (from, to) in [(u as usize, v), (v as usize, u)] {
                let place = free[from] as usize;
                free[from] += 1;
                neighbours[place] = to;
                if let (Some(row_weights), Some(weights)) = (&mut row_weights, weights) {
                    row_weights[place] = weights[edge];
                }
            }
        }
        Self { starts, neighbours, weights: row_weights, loops, degrees, total_weight }
    }

    pub fn node_count(&self) -> usize {
        self.degrees.len()
    }

    /// The edges that are no loops.
    pub(crate) fn link_count(&self) -> usize {
        self.neighbours.len() / 2
    }

    /// m, the weight of all edges.
    pub fn total_weight(&self) -> f64 {
        self.total_weight
    }

    pub fn degrees(&self) -> &[f64] {
        &self.degrees
    }

    pub fn loops(&self) -> &[f64] {
        &self.loops
    }

    #[inline(always)]
    fn row(&self, node: u32) -> Range<usize> {
        self.starts[node as usize] as usize..self.starts[node as usize + 1] as usize
    }

    #[inline(always)]
    pub fn neighbours(&self, node: u32) -> &[u32] {
        &self.neighbours[self.row(node)]
    }

    /// Each neighbour of `node`, with the weight of the edge to it.
    pub fn links(&self, node: u32) -> impl Iterator<Item = (u32, f64)> {
        let weight = |place: usize| self.weights.as_ref().map_or(1.0, |weights| weights[place]);
        self.row(node).map(move |place| (self.neighbours[place], weight(place)))
    }

    /// Every edge once, self-loops included.
    pub fn edges(&self) -> impl Iterator<Item = ([u32; 2], f64)> {
        (0..self.node_count() as u32).flat_map(move |u| {
            let own = Some((u, self.loops[u as usize])).filter(|&(_, weight)| weight > 0.0);
            let onward = self.links(u).filter(move |&(v, _)| v > u);
            own.into_iter().chain(onward).map(move |(v, weight)| ([u, v], weight))
        })
    }

    /// For [`Self::tally_links`], with `count` groups.
    pub(crate) fn tally(&self, count: usize) -> Tally {
        if self.weights.is_some() { Tally::new(count) } else { Tally::of_counts(count) }
    }

    /// Adds the weight of `node`'s edges to `tally`, under the group of each neighbour.
    #[inline(always)]
    pub(crate) fn tally_links(&self, node: u32, group_of: &[u32], tally: &mut Tally) {
        self.tally_links_by(node, |other| group_of[other as usize], tally);
    }

    #[inline(always)]
    pub(crate) fn tally_links_by(
        &self,
        node: u32,
        group_of: impl Fn(u32) -> u32,
        tally: &mut Tally,
    ) {
        let row = self.row(node);
        let groups = self.neighbours[row.clone()].iter().map(move |&other| group_of(other));
        match &self.weights {
            Some(weights) => tally.extend(groups.zip(weights[row].iter().copied())),
            None => tally.count(groups),
        }
    }

    /// As `links`, but the loop is free of the test for weights.
    #[inline(always)]
    pub(crate) fn for_each_link(&self, node: u32, mut visit: impl FnMut(u32, f64)) {
        let row = self.row(node);
        let neighbours = &self.neighbours[row.clone()];
        // With `for_each`, the linker would keep the loops out of line.
        if let Some(weights) = &self.weights {
            for (&v, &weight) in neighbours.iter().zip(&weights[row]) {
                visit(v, weight);
            }
        } else {
            for &v in neighbours {
                visit(v, 1.0);
            }
        }
    }

    /// The weight of `node`'s edges to the nodes in `group`.
    #[inline(never)]
    pub(crate) fn weight_into(&self, node: u32, group_of: &[u32], group: u32) -> f64 {
        let mut sum = 0.0;
        self.for_each_link(
            node,
            #[inline(always)]
            |v, weight| {
                sum += f64::from_bits(weight.to_bits() * u64::from(group_of[v as usize] == group))
            },
        );
        sum
    }

    /// The graph with one node for each group. Edges inside a group become its self-loop, so a
    /// partition of the groups has the same modularity here as on the original.
    pub fn fold(&self, groups: &Membership) -> Self {
        let count = groups.count();
        let (mut loops, mut degrees) = (vec![0.0; count], vec![0.0; count]);
        for ((&group, own), degree) in groups.of().iter().zip(&self.loops).zip(&self.degrees) {
            loops[group as usize] += own;
            degrees[group as usize] += degree;
        }
        let room = self.neighbours.len().min(count.saturating_mul(count));
        let (mut starts, mut tally) = (vec![0; count + 1], self.tally(count));
        let (mut neighbours, mut weights) = (Vec::with_capacity(room), Vec::with_capacity(room));
        for (group, members) in groups.members().iter().enumerate() {
            let inside = tally.apart(
                group as u32,
                #[inline(always)]
                |tally| {
                    for &node in members {
                        self.tally_links(node, groups.of(), tally);
                    }
                },
            );
            loops[group] += inside / 2.0;
            tally.drain_onto(&mut neighbours, &mut weights);
            starts[group + 1] = neighbours.len() as u32;
        }
        neighbours.shrink_to_fit();
        weights.shrink_to_fit();
        let total_weight = self.total_weight;
        Self { starts, neighbours, weights: Some(weights), loops, degrees, total_weight }
    }
}
