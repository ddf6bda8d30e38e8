use super::Arcs;
use crate::MAX_NODES;
use wide::f64x4;

const NODE_BITS: u32 = 21;

/// Multiplies by the matrix of some arcs. Rows of about equal length go side by side in fours, which
/// spares most of the unpredictable ends of rows. Each is still summed in its own order.
pub(super) struct Product<'a> {
    pub arcs: &'a Arcs,
    /// The nodes of four rows, and the length of the longest. The last node may be repeated.
    bands: Vec<([u32; 4], usize)>,
    /// A shorter row is filled up with arcs of no weight.
    heads: Vec<[u32; 4]>,
    weights: Vec<f64x4>,
}

impl<'a> Product<'a> {
    pub fn new(arcs: &'a Arcs) -> Self {
        const _: () = assert!(MAX_NODES <= 1 << NODE_BITS);
        let length = |node: u32| arcs.heads(node).len();
        let key = |node: u32| (length(node) as u32).min(u32::MAX >> NODE_BITS) << NODE_BITS | node;
        let mut keys: Vec<u32> = (0..arcs.node_count() as u32).map(key).collect();
        keys.sort_unstable();
        let band = |keys: &[u32]| {
            let nodes = [0, 1, 2, 3].map(|lane| keys[lane.min(keys.len() - 1)] % (1 << NODE_BITS));
            (nodes, nodes.iter().fold(0, |most, &it| length(it).max(most)))
        };
        let bands: Vec<([u32; 4], usize)> = keys.chunks(4).map(band).collect();
        let size = bands.iter().map(|it| it.1).sum();
        let (mut heads, mut weights, mut start) = (vec![[0; 4]; size], vec![f64x4::ZERO; size], 0);
        for (nodes, length) in &bands {
            for (lane, &node) in nodes.iter().enumerate() {
                for (at, (head, weight)) in (start..).zip(arcs.from(node)) {
                    (heads[at][lane], weights[at].as_mut_array()[lane]) = (head, weight);
                }
            }
            start += length;
        }
        Self { arcs, bands, heads, weights }
    }

    /// For each node, the sum over its arcs of the weight times the value at the head.
    #[inline(never)]
    pub fn times(&self, values: &[f64]) -> Vec<f64> {
        let (mut sums, mut start) = (vec![0.0; values.len()], 0);
        for &(nodes, length) in &self.bands {
            let (mut sum, band) = (f64x4::ZERO, start..start + length);
            for (&[a, b, c, d], &weights) in
                self.heads[band.clone()].iter().zip(&self.weights[band])
            {
                let value = |head: u32| values[head as usize];
                sum += weights * f64x4::from_array([value(a), value(b), value(c), value(d)]);
            }
            for lane in 0..4 {
                sums[nodes[lane] as usize] = sum.as_array()[lane];
            }
            start += length;
        }
        sums
    }
}
