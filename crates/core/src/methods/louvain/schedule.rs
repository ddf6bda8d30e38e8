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

/// The flags of this many places are looked at together.
const WORD: usize = 8;

/// The order of the visits at one level.
pub(crate) struct Schedule {
    order: Vec<u32>,
    /// Each node's place in `order`.
    places: Vec<u32>,
    position: usize,
    sweeps: Sweeps,
    /// For each place, 1 if its node is due; and then a word of zeros.
    due: Vec<u8>,
}

impl Schedule {
    pub fn new(count: usize, level: u32, seed: Option<u32>, sweeps: Sweeps) -> Self {
        let mut order: Vec<u32> = (0..count as u32).collect();
        let mut places = order.clone();
        if let Some(seed) = seed {
            // Each level has its own stream, so that it can be explained without the ones before.
            order.shuffle(&mut stream(seed, level));
            for (place, &node) in order.iter().enumerate() {
                places[node as usize] = place as u32;
            }
        }
        let mut due = vec![1; count + WORD];
        due[count..].fill(0);
        Self { order, places, position: 0, sweeps, due }
    }

    pub fn order(&self) -> &[u32] {
        &self.order
    }

    /// The next node of this sweep. After `None`, the next sweep begins.
    #[inline(always)]
    pub fn next(&mut self) -> Option<u32> {
        if self.sweeps == Sweeps::Full {
            let node = self.order.get(self.position).copied();
            self.position = node.map_or(0, |_| self.position + 1);
            return node;
        }
        while let Some(&flags) = self.due[self.position..].first_chunk::<WORD>() {
            let idle = u64::from_le_bytes(flags).trailing_zeros() as usize / WORD;
            self.position += idle;
            if idle < WORD {
                self.due[self.position] = 0;
                self.position += 1;
                return Some(self.order[self.position - 1]);
            }
        }
        self.position = 0;
        None
    }

    /// To be called when `node` has moved.
    #[inline(always)]
    pub fn wake_around(&mut self, node: u32, level: &Level) {
        if self.sweeps == Sweeps::Changed {
            let (due, places) = (&mut self.due[..], &self.places[..]);
            for (neighbour, is_disturbed) in level.disturbed_by(node) {
                due[places[neighbour as usize] as usize] |= u8::from(is_disturbed);
            }
        }
    }
}
