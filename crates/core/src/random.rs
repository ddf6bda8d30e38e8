//! Seeded randomness that is the same on every platform.

use foldhash::HashSet;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

/// One of many independent streams of a seed, so that draws can be made in any order.
pub(crate) fn stream(seed: u32, index: u32) -> Pcg32 {
    Pcg32::seed_from_u64(u64::from(index) << 32 | u64::from(seed))
}

pub(crate) trait Draw {
    /// `count` must be above 0.
    fn below(&mut self, count: usize) -> usize;
    /// From 0 up to 1.
    fn unit(&mut self) -> f64;

    fn chance(&mut self, probability: f64) -> bool {
        self.unit() < probability
    }

    /// An index, in proportion to its weight.
    fn weighted(&mut self, weights: impl Iterator<Item = f64> + Clone) -> usize {
        let mut rest = self.unit() * weights.clone().sum::<f64>();
        let mut last = 0;
        for (index, weight) in weights.enumerate() {
            (last, rest) = (index, rest - weight);
            if rest < 0.0 {
                break;
            }
        }
        last
    }
}

impl Draw for Pcg32 {
    #[inline]
    fn below(&mut self, count: usize) -> usize {
        self.random_range(0..count as u32) as usize
    }

    #[inline]
    fn unit(&mut self) -> f64 {
        self.random()
    }
}

/// The edges of a simple graph that is being wired at random.
#[derive(Default)]
pub(crate) struct Wiring {
    pub edges: Vec<[u32; 2]>,
    pairs: HashSet<u64>,
}

#[inline]
fn key([u, v]: [u32; 2]) -> u64 {
    u64::from(u.min(v)) << 32 | u64::from(u.max(v))
}

impl Wiring {
    pub fn with_capacity(count: usize) -> Self {
        let pairs = HashSet::with_capacity_and_hasher(count, Default::default());
        Self { edges: Vec::with_capacity(count), pairs }
    }

    /// Whether it would be neither a loop nor a repeat.
    #[inline]
    pub fn admits(&self, edge: [u32; 2]) -> bool {
        edge[0] != edge[1] && !self.pairs.contains(&key(edge))
    }

    /// Adds an edge that it admits, and says whether it did.
    #[inline]
    pub fn add(&mut self, edge: [u32; 2]) -> bool {
        let is_new = edge[0] != edge[1] && self.pairs.insert(key(edge));
        self.edges.extend(is_new.then_some(edge));
        is_new
    }

    /// Puts `changes` in place of the edges at their indices, which must not be among them.
    #[inline]
    pub fn replace<const N: usize>(&mut self, changes: [(usize, [u32; 2]); N]) {
        for (index, edge) in changes {
            self.pairs.remove(&key(std::mem::replace(&mut self.edges[index], edge)));
            self.pairs.insert(key(edge));
        }
    }

    /// Whether it admits both edges together.
    #[inline]
    pub fn admits_both(&self, a: [u32; 2], b: [u32; 2]) -> bool {
        key(a) != key(b) && self.admits(a) && self.admits(b)
    }

    /// A random edge's index, and its ends in random order.
    #[inline]
    pub fn pick(&self, rng: &mut Pcg32) -> (usize, [u32; 2]) {
        let end = rng.below(2 * self.edges.len());
        let edge = self.edges[end / 2];
        (end / 2, [edge[end % 2], edge[1 - end % 2]])
    }
}
