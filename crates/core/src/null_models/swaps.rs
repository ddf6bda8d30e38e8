use crate::random::{Wiring, stream};
use crate::{EdgeRecords, Error, Graph};

/// Attempts, of which the refused ones count too: that makes all simple graphs equally likely.
const SWAPS_PER_EDGE: usize = 10;

impl Graph {
    /// Draw number `draw` of a graph in which every node has as many neighbours as here. Two edges
    /// swap ends unless that would make a loop or a repeat. Weights stay on their edges, and loops
    /// where they are. Maslov and Sneppen (2002).
    pub fn rewired(&self, seed: u32, draw: u32) -> Result<Self, Error> {
        let mut rng = stream(seed, draw);
        let mut wiring = Wiring::with_capacity(self.edges().len());
        let (links, loops): (Vec<usize>, Vec<usize>) =
            (0..self.edges().len()).partition(|&edge| wiring.add(self.edges()[edge]));
        for _ in 0..SWAPS_PER_EDGE * links.len() {
            let ((first, [a, b]), (second, [c, d])) =
                (wiring.pick(&mut rng), wiring.pick(&mut rng));
            if wiring.admits_both([a, d], [c, b]) {
                wiring.replace([(first, [a, d]), (second, [c, b])]);
            }
        }
        let mut ends = wiring.edges;
        ends.extend(loops.iter().map(|&edge| self.edges()[edge]));
        let weights: Option<Vec<f64>> = self
            .weights()
            .map(|weights| links.iter().chain(&loops).map(|&it| weights[it]).collect());
        let (node_count, weights) = (self.node_count(), weights.as_deref());
        Ok(Self::new(EdgeRecords { node_count, ends: &ends, weights, directed: false })?.0)
    }
}
