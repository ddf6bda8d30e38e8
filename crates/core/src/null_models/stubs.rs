//! The configuration model: cut every edge into two stubs, and join the stubs at random. Loops and
//! repeated edges stay. Weights play no part.
//!
//! A stub of u meets any of the 2m − 1 others alike, so u and v expect d_u·d_v/(2m − 1) edges.
//! Modularity rounds that to d_u·d_v/2m. It is a count and no probability, and may exceed 1.

use crate::exact::whole;
use crate::order::Order;
use crate::random::stream;
use crate::{Error, Graph, Quantity};
use rand::seq::SliceRandom;
use serde::Serialize;

/// An experiment may shuffle this many stubs in all.
pub const MAX_STUBS: usize = 200_000_000;

/// Draw number `draw`: the stubs, joined two by two. Stub s is end s mod 2 of edge s ÷ 2.
pub fn matching(graph: &Graph, seed: u32, draw: u32) -> Vec<u32> {
    let mut stubs: Vec<u32> = (0..2 * graph.edges().len() as u32).collect();
    stubs.shuffle(&mut stream(seed, draw));
    stubs
}

fn joined(graph: &Graph, stubs: &[u32]) -> impl Iterator<Item = [u32; 2]> {
    let nodes = graph.edges().as_flattened();
    stubs.as_chunks().0.iter().map(|pair: &[u32; 2]| {
        let [u, v] = pair.map(|stub| nodes[stub as usize]);
        [u.min(v), u.max(v)]
    })
}

/// The edges between one pair of nodes, over many draws.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct PairCount {
    /// The stubs of each of the two, and all stubs.
    pub degrees: [u32; 2],
    pub stub_count: u32,
    /// In the graph itself.
    pub observed: u32,
    pub expected: Quantity,
    /// With 2m in place of 2m − 1.
    pub approximate: Quantity,
    /// The count in each draw, and the mean up to it.
    pub counts: Vec<u32>,
    pub means: Vec<f64>,
    /// In the whole of the last draw.
    pub loops: usize,
    pub repeats: usize,
}

pub fn count_pair(
    graph: &Graph,
    [u, v]: [u32; 2],
    draws: u32,
    seed: u32,
) -> Result<PairCount, Error> {
    let (nodes, pair) = (graph.edges().as_flattened(), [u.min(v), u.max(v)]);
    let refuse = |cause: String| Err(Error::Impossible(cause));
    if u == v || pair[1] as usize >= graph.node_count() {
        return refuse("The pair must be two different nodes of the graph.".into());
    }
    if nodes.is_empty() {
        return refuse("The graph has no edges to cut into stubs.".into());
    }
    if draws as usize > MAX_STUBS / nodes.len() {
        return refuse(format!("This graph allows up to {} draws.", MAX_STUBS / nodes.len()));
    }
    let count = |draw| joined(graph, &matching(graph, seed, draw)).filter(|&it| it == pair).count();
    let counts: Vec<u32> = (0..draws).map(|draw| count(draw) as u32).collect();
    let mean = |sum: &mut f64, (&count, draws): (&u32, u32)| {
        *sum += f64::from(count);
        Some(*sum / f64::from(draws))
    };
    let last = draws.checked_sub(1).map_or_else(Vec::new, |draw| matching(graph, seed, draw));
    let (loops, mut links): (Vec<_>, Vec<_>) = joined(graph, &last).partition(|[u, v]| u == v);
    links.order_by(Ord::cmp);
    let degrees = [u, v].map(|node| nodes.iter().filter(|&&it| it == node).count() as u32);
    let among = |stubs: usize| {
        Quantity::new(
            0.0,
            Some(whole(degrees[0].into()) * whole(degrees[1].into()) / whole(stubs as f64)),
        )
    };
    Ok(PairCount {
        degrees,
        stub_count: nodes.len() as u32,
        observed: graph.find_edge(pair).is_some().into(),
        expected: among(nodes.len() - 1),
        approximate: among(nodes.len()),
        means: counts.iter().zip(1..).scan(0.0, mean).collect(),
        counts,
        loops: loops.len(),
        repeats: links.array_windows().filter(|[a, b]| a == b).count(),
    })
}
