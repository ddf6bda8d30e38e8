use crate::random::stream;
use crate::{Adjacency, NONE};
use rand::seq::SliceRandom;
use serde::Serialize;

/// The searches may pass this many nodes and arcs in all.
const MAX_WORK: usize = 300_000_000;

/// Shortest paths, in hops, between the nodes that have one.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Paths {
    /// Undefined where no two nodes are connected.
    pub mean: Option<f64>,
    /// The share of the connected pairs at each distance, from 0 to the longest.
    pub shares: Vec<f64>,
    /// How many nodes were searched from. On a large graph they are a random sample.
    pub source_count: usize,
    pub is_exact: bool,
}

impl Paths {
    pub fn new(graph: &Adjacency) -> Self {
        let count = graph.node_count();
        let mut sources: Vec<u32> = (0..count as u32).collect();
        sources.shuffle(&mut stream(1, 0));
        let (mut pairs, mut reached_from) = (vec![0.0], vec![NONE; count]);
        let (mut queue, mut work, mut source_count) = (Vec::new(), 0, 0);
        while let Some(&source) = sources.get(source_count).filter(|_| work < MAX_WORK) {
            source_count += 1;
            reached_from[source as usize] = source;
            queue.clear();
            queue.push(source);
            let (mut ring, mut distance) = (0..1, 0);
            while !ring.is_empty() {
                for at in ring.clone() {
                    let row = graph.neighbours(queue[at]);
                    work += 1 + row.len();
                    for &next in row {
                        if std::mem::replace(&mut reached_from[next as usize], source) != source {
                            queue.push(next);
                        }
                    }
                }
                (ring, distance) = (ring.end..queue.len(), distance + 1);
                if !ring.is_empty() {
                    pairs.resize(pairs.len().max(distance + 1), 0.0);
                    pairs[distance] += ring.len() as f64;
                }
            }
        }
        let all: f64 = pairs.iter().sum();
        let hops: f64 =
            pairs.iter().zip(0..).map(|(pairs, distance)| pairs * f64::from(distance)).sum();
        Self {
            mean: (all > 0.0).then(|| hops / all),
            shares: pairs.iter().map(|pairs| pairs / all.max(1.0)).collect(),
            source_count,
            is_exact: source_count == count,
        }
    }
}
