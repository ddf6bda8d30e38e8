use super::onward::Onward;
use crate::Adjacency;

/// A node's clustering coefficient is the share of the pairs of its neighbours that are linked,
/// and 0 with fewer than two neighbours (Watts and Strogatz 1998).
#[derive(Debug, Clone, PartialEq)]
pub struct Clustering {
    /// For each node: its triangles, the pairs of its neighbours, and their ratio.
    pub triangles: Vec<f64>,
    pub pairs: Vec<f64>,
    pub coefficients: Vec<f64>,
    pub mean: f64,
    /// The same share, over the pairs of all nodes together.
    pub transitivity: f64,
    /// The share of all pairs of nodes that are linked, which is what chance would give.
    pub density: f64,
}

fn share(part: f64, whole: f64) -> f64 {
    if whole > 0.0 { part / whole } else { 0.0 }
}

/// Each is found once, from its corner with the fewest neighbours.
#[inline(never)]
fn triangles(graph: &Adjacency) -> Vec<f64> {
    let nodes = 0..graph.node_count() as u32;
    let rank = |node: u32| (graph.neighbours(node).len() as u64) << 32 | u64::from(node);
    let onward = Onward::new(graph, &nodes.clone().map(rank).collect::<Vec<_>>());
    let (mut counts, mut is_near) = (vec![0u32; nodes.len()], vec![false; nodes.len()]);
    for u in nodes.filter(|&it| onward.of(it).len() > 1) {
        onward.of(u).iter().for_each(|&v| is_near[v as usize] = true);
        for &v in onward.of(u) {
            let mut found = 0;
            for &w in onward.of(v) {
                counts[w as usize] += u32::from(is_near[w as usize]);
                found += u32::from(is_near[w as usize]);
            }
            counts[u as usize] += found;
            counts[v as usize] += found;
        }
        onward.of(u).iter().for_each(|&v| is_near[v as usize] = false);
    }
    counts.into_iter().map(f64::from).collect()
}

impl Clustering {
    pub fn new(graph: &Adjacency) -> Self {
        let (count, triangles) = (graph.node_count(), triangles(graph));
        let among = |count: usize| count as f64 * count.saturating_sub(1) as f64 / 2.0;
        let pairs: Vec<f64> =
            (0..count as u32).map(|it| among(graph.neighbours(it).len())).collect();
        let coefficients: Vec<f64> =
            triangles.iter().zip(&pairs).map(|(&t, &p)| share(t, p)).collect();
        Self {
            mean: share(coefficients.iter().sum(), count as f64),
            transitivity: share(triangles.iter().sum(), pairs.iter().sum()),
            density: share(graph.link_count() as f64, among(count)),
            triangles,
            pairs,
            coefficients,
        }
    }
}
