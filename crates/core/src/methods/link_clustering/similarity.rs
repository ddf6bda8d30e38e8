use crate::order::Order;
use crate::tally::Tally;
use crate::{Choice, Graph, edge_groups};
use serde::Serialize;

const LISTED_NODES: usize = 60;

/// The similarity of two edges, opened.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct SimilarityWorking {
    pub anchors: [u32; 2],
    /// The node that they share, and their far ends.
    pub keystone: u32,
    pub ends: [u32; 2],
    /// The first few of each far end's closed neighbourhood, and of the nodes in both.
    pub neighbours: [Vec<u32>; 3],
    /// ‖a_i‖², ‖a_j‖² and a_i·a_j. Without weights they count those nodes.
    pub products: [f64; 3],
    pub value: f64,
}

/// A node's weights, with their mean in its own place.
fn row(graph: &Graph, node: u32) -> impl Iterator<Item = (u32, f64)> {
    let links = move || graph.adjacency().links(node);
    let mean =
        links().map(|it| it.1).sum::<f64>() / graph.adjacency().neighbours(node).len() as f64;
    links().chain([(node, mean)])
}

fn norm(graph: &Graph, node: u32) -> f64 {
    row(graph, node).map(|it| it.1 * it.1).sum()
}

fn tanimoto([first, second, both]: [f64; 3]) -> f64 {
    both / (first + second - both).max(f64::MIN_POSITIVE)
}

pub(super) fn pair_count(graph: &Graph) -> usize {
    let degrees =
        (0..graph.node_count() as u32).map(|it| graph.adjacency().neighbours(it).len() as u64);
    degrees.map(|it| it * it.saturating_sub(1) / 2).sum::<u64>().min(u32::MAX.into()) as usize
}

/// Each two edges that share a node, with their similarity negated.
pub(super) fn pairs(graph: &Graph) -> Vec<(f64, Choice)> {
    let (nodes, incident) = (0..graph.node_count() as u32, edge_groups::incident(graph));
    let rows: Vec<Vec<_>> = nodes.clone().map(|it| row(graph, it).collect()).collect();
    let norms: Vec<f64> = nodes.clone().map(|it| norm(graph, it)).collect();
    let (mut pairs, mut products) = (Vec::with_capacity(pair_count(graph)), Tally::new(rows.len()));
    let spokes =
        |node: u32| graph.adjacency().neighbours(node).iter().zip(&incident[node as usize]);
    for i in nodes {
        for &(k, weight) in &rows[i as usize] {
            let terms = rows[k as usize].iter().map(|&(j, other)| (j, weight * other));
            products.extend(terms.filter(|it| it.0 > i && it.1 > 0.0));
        }
        for (&k, &first) in spokes(i) {
            for (&j, &second) in spokes(k).rev().take_while(|it| *it.0 > i) {
                let value = tanimoto([norms[i as usize], norms[j as usize], products.get(j)]);
                pairs.push((-value, [first.min(second), first.max(second)]));
            }
        }
        products.drain(|_, _| ());
    }
    pairs
}

impl SimilarityWorking {
    /// `None` unless the two edges share one node.
    pub fn new(graph: &Graph, anchors: Choice) -> Option<Self> {
        let [a, b] = anchors.map(|it| graph.edges().get(it as usize).filter(|[u, v]| u != v));
        let (a, b) = a.zip(b).filter(|(a, b)| a != b)?;
        let keystone = *a.iter().find(|it| b.contains(it))?;
        let ends = [a, b].map(|[u, v]| u + v - keystone);
        let [first, second] = ends.map(|it| {
            let mut row: Vec<_> = row(graph, it).collect();
            row.order_by_key(|it| it.0);
            row
        });
        let product = |&(node, weight): &(u32, f64)| {
            Some((node, weight * second[second.binary_search_by_key(&node, |it| it.0).ok()?].1))
        };
        let both: Vec<_> = first.iter().filter_map(product).collect();
        let products =
            [norm(graph, ends[0]), norm(graph, ends[1]), both.iter().map(|it| it.1).sum()];
        let neighbours =
            [first, second, both].map(|it| it.iter().take(LISTED_NODES).map(|it| it.0).collect());
        Some(Self { anchors, keystone, ends, neighbours, products, value: tanimoto(products) })
    }
}
