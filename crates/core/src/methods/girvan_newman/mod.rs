//! Girvan–Newman: keep removing the edge that the most shortest paths cross. The components that
//! remain are the communities, and the answer is the level with the highest Q.
//!
//! An edge's betweenness sums, over all unordered pairs of nodes, the share of their shortest
//! paths that use it. Paths count hops. Weights are strengths, so an edge's score is its
//! betweenness ÷ its weight. Q is always measured on the original graph. Without recomputation the
//! method misses that traffic reroutes over the next bridge.
//!
//! Girvan and Newman (2002); weights from Newman (2004); the search is that of Brandes (2001).

mod betweenness;
pub(super) mod explain;
pub(super) mod paths;
mod repair;
mod search;

use super::{Halt, check_size, proceed};
use crate::modularity::NullModel;
use crate::subgraph::{CAPACITY, Subgraph};
use crate::{Event, Graph, Observer};
use betweenness::Betweenness;

/// Every removal may cost one search from every node.
const MAX_EDGES: usize = 20_000;
const MAX_NODES: usize = 60_000;
const _: () = assert!(MAX_EDGES < CAPACITY && MAX_NODES < CAPACITY);

pub(super) fn run(
    graph: &Graph,
    model: NullModel,
    recompute: bool,
    observer: &mut impl Observer,
) -> Result<(), Halt> {
    check_size("Girvan–Newman", "edges", graph.edges().len(), MAX_EDGES)?;
    check_size("Girvan–Newman", "nodes", graph.node_count(), MAX_NODES)?;
    let mut remaining = Subgraph::whole(graph);
    let mut betweenness = Betweenness::new(graph, &remaining, recompute);
    let mut edges: Vec<usize> = (0..graph.edges().len()).collect();
    while let Some(favourite) = betweenness.highest(&remaining, &edges)? {
        let place = observer
            .overrule(|ends| edges.binary_search(&graph.find_edge(ends)?).ok())
            .unwrap_or(favourite);
        let edge = edges.remove(place);
        remaining.remove(graph, edge);

        let parts = parts_around(graph, &remaining, edge);
        let edge = edge as u32;
        match &parts[..] {
            [a, b] => observer.change(Event::Split { edge }, -merge_gain(graph, model, a, b)),
            _ => observer.change(Event::Remove { edge }, 0.0),
        }
        proceed(observer.pause())?;
        if recompute {
            betweenness.follow(&remaining, edge as usize, &parts);
        }
    }
    Ok(())
}

/// The one or two components that hold the ends of a removed edge.
fn parts_around(graph: &Graph, remaining: &Subgraph, edge: usize) -> Vec<Vec<u32>> {
    let [u, v] = graph.edges()[edge];
    let mut parts = vec![remaining.component(u)];
    if parts[0].binary_search(&v).is_err() {
        parts.push(remaining.component(v));
    }
    parts
}

/// What Q would gain if two sorted sets of nodes were one community.
fn merge_gain(graph: &Graph, model: NullModel, a: &[u32], b: &[u32]) -> f64 {
    let graph = graph.adjacency();
    let volume = |part: &[u32]| part.iter().map(|&node| graph.degrees()[node as usize]).sum();
    let (smaller, larger) = if a.len() < b.len() { (a, b) } else { (b, a) };
    let links = smaller.iter().flat_map(|&node| graph.links(node));
    let link = links.filter(|(to, _)| larger.binary_search(to).is_ok()).map(|(_, w)| w).sum();
    model.share(model.surplus(link, volume(a), volume(b)).value)
}
