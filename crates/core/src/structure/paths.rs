use crate::Adjacency;
use crate::random::stream;
use crate::waves::{SOURCES, Waves};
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
        let (mut pairs, mut waves, mut source_count) = (vec![0.0], Waves::new(count), 0);
        for batch in sources.chunks(SOURCES) {
            if waves.work >= MAX_WORK {
                break;
            }
            source_count += batch.len();
            let tally = |hops: usize, front: &[(u32, u64)]| {
                pairs.resize(pairs.len().max(hops + 1), 0.0);
                pairs[hops] += f64::from(front.iter().map(|it| it.1.count_ones()).sum::<u32>());
            };
            waves.spread(|node| graph.neighbours(node), batch, tally);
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
