use super::Cores;
use crate::{Adjacency, NONE};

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

impl Clustering {
    pub fn new(graph: &Adjacency) -> Self {
        let (count, cores) = (graph.node_count(), Cores::new(graph));
        let later: Vec<Vec<u32>> =
            (0..count as u32).map(|node| cores.split(graph, node).0).collect();
        let (mut triangles, mut marks) = (vec![0.0; count], vec![NONE; count]);
        for (row, u) in later.iter().zip(0..) {
            row.iter().for_each(|&v| marks[v as usize] = u);
            for &v in row {
                for &w in later[v as usize].iter().filter(|&&w| marks[w as usize] == u) {
                    [u, v, w].into_iter().for_each(|corner| triangles[corner as usize] += 1.0);
                }
            }
        }
        let among = |count: usize| count as f64 * count.saturating_sub(1) as f64 / 2.0;
        let pairs: Vec<f64> =
            (0..count as u32).map(|it| among(graph.neighbours(it).len())).collect();
        let coefficients: Vec<f64> =
            triangles.iter().zip(&pairs).map(|(&t, &p)| share(t, p)).collect();
        Self {
            mean: share(coefficients.iter().sum(), count as f64),
            transitivity: share(triangles.iter().sum(), pairs.iter().sum()),
            density: share(later.iter().map(|row| row.len() as f64).sum(), among(count)),
            triangles,
            pairs,
            coefficients,
        }
    }
}
