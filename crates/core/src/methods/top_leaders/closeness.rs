use crate::Adjacency;
use crate::order::Order;
use crate::tally::Tally;
use serde::{Deserialize, Serialize};

const LISTED_TERMS: usize = 40;

/// How near a node is to a leader.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Closeness {
    /// The nodes within r hops of both.
    Overlap,
    /// With s_u = d_u·(row u of P + P²) and s_u(u) = 0, it is s_u·s_v + s_u(v)·s_v(u).
    ICloseness,
}

/// A node's closeness to a leader, opened.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ClosenessWorking {
    pub anchors: [u32; 2],
    pub depth: u32,
    /// The sizes of the two neighbourhoods, and of what they share.
    pub sizes: [usize; 3],
    /// The largest terms: a node, and its weight in each neighbourhood.
    pub shared: Vec<(u32, [f64; 2])>,
    /// What each is worth to the other.
    pub mutual: Option<[f64; 2]>,
    pub value: f64,
}

/// Weighs nodes against a set of leaders, by their neighbourhoods of one depth.
pub(super) struct Gauge<'a> {
    graph: &'a Adjacency,
    closeness: Closeness,
    pub depth: u32,
    /// For each node, the leaders that have it in their neighbourhoods, and its weight there.
    claims: Vec<Vec<(u32, f64)>>,
    nodes: Tally,
    sums: Tally,
}

impl<'a> Gauge<'a> {
    pub fn new(graph: &'a Adjacency, closeness: Closeness, depth: u32) -> Self {
        let count = graph.node_count();
        let (nodes, sums) = (Tally::new(count), Tally::new(count));
        Self { graph, closeness, depth, claims: vec![Vec::new(); count], nodes, sums }
    }

    fn neighbourhood(&mut self, node: u32) -> Vec<(u32, f64)> {
        let (graph, counts) = (self.graph, self.closeness == Closeness::Overlap);
        let ways = |from: u32| {
            let own = Some((from, 2.0 * graph.loops()[from as usize])).filter(|it| it.1 > 0.0);
            graph.links(from).chain(own)
        };
        self.nodes.extend(ways(node).chain([(node, 1.0)]));
        for (middle, weight) in ways(node).filter(|_| self.depth > 1) {
            let share = if counts { 1.0 } else { weight / graph.degrees()[middle as usize] };
            self.nodes.extend(
                ways(middle).map(|(end, weight)| (end, share * weight)).filter(|it| it.1 > 0.0),
            );
        }
        let mut found = Vec::with_capacity(self.nodes.ids().len());
        self.nodes.drain(|id, sum| {
            found.extend(if counts { Some((id, 1.0)) } else { (id != node).then_some((id, sum)) })
        });
        found
    }

    pub fn add(&mut self, leader: u32) {
        for (node, weight) in self.neighbourhood(leader) {
            self.claims[node as usize].push((leader, weight));
        }
    }

    pub fn reset(&mut self, leaders: &[u32]) {
        self.claims.iter_mut().for_each(Vec::clear);
        leaders.iter().for_each(|&leader| self.add(leader));
    }

    /// The leaders with a closeness above 0, by number.
    pub fn scores(&mut self, node: u32) -> Vec<(u32, f64)> {
        let own = self.neighbourhood(node);
        for &(other, weight) in &own {
            let terms =
                self.claims[other as usize].iter().map(|&(leader, it)| (leader, it * weight));
            self.sums.extend(terms.filter(|it| it.1 > 0.0));
        }
        for &(leader, weight) in
            self.claims[node as usize].iter().filter(|_| self.closeness != Closeness::Overlap)
        {
            let back = own.iter().find(|it| it.0 == leader).map(|it| (leader, it.1 * weight));
            self.sums.extend(back.into_iter().filter(|it| it.1 > 0.0));
        }
        let mut scores = Vec::new();
        self.sums.drain(|leader, sum| scores.push((leader, sum)));
        scores.order_by_key(|it| it.0);
        scores
    }

    pub fn working(&mut self, anchors: [u32; 2], value: f64) -> ClosenessWorking {
        let [own, other] = anchors.map(|it| self.neighbourhood(it));
        let weight =
            |of: &[(u32, f64)], node: u32| of.iter().find(|it| it.0 == node).map(|it| it.1);
        let both = |&(node, mine): &(u32, f64)| Some((node, [mine, weight(&other, node)?]));
        let mut shared: Vec<_> = own.iter().filter_map(both).collect();
        shared.order_by(|(u, a), (v, b)| (b[0] * b[1]).total_cmp(&(a[0] * a[1])).then(u.cmp(v)));
        let sizes = [own.len(), other.len(), shared.len()];
        shared.truncate(LISTED_TERMS);
        let mutual = weight(&own, anchors[1]).zip(weight(&other, anchors[0])).map(Into::into);
        let mutual = mutual.filter(|_| self.closeness != Closeness::Overlap);
        ClosenessWorking { anchors, depth: self.depth, sizes, shared, mutual, value }
    }
}
