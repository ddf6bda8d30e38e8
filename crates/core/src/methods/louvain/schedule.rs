use super::level::Level;
use crate::random::stream;
use rand::seq::SliceRandom;
use serde::Deserialize;

/// Which nodes Louvain visits after a level's first sweep.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Sweeps {
    /// All of them, as in the textbook.
    Full,
    /// Only those with a neighbour that moved to a community other than theirs.
    Changed,
}

/// The order of the visits at one level.
pub(crate) struct Schedule {
    order: Vec<u32>,
    position: usize,
    sweeps: Sweeps,
    due: Vec<bool>,
}

impl Schedule {
    pub fn new(count: usize, level: u32, seed: Option<u32>, sweeps: Sweeps) -> Self {
        let mut order: Vec<u32> = (0..count as u32).collect();
        if let Some(seed) = seed {
            // Each level has its own stream, so that it can be explained without the ones before.
            order.shuffle(&mut stream(seed, level));
        }
        Self { order, position: 0, sweeps, due: vec![true; count] }
    }

    /// The next node of this sweep. After `None`, the next sweep begins.
    #[inline]
    pub fn next(&mut self) -> Option<u32> {
        while let Some(&node) = self.order.get(self.position) {
            self.position += 1;
            if self.sweeps == Sweeps::Full || std::mem::take(&mut self.due[node as usize]) {
                return Some(node);
            }
        }
        self.position = 0;
        None
    }

    /// To be called when `node` has moved.
    #[inline]
    pub fn wake_around(&mut self, node: u32, level: &Level) {
        if self.sweeps == Sweeps::Changed {
            for (neighbour, is_disturbed) in level.disturbed_by(node) {
                self.due[neighbour as usize] |= is_disturbed;
            }
        }
    }
}
