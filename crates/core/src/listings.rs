//! Sorts edges as someone listed them, and merges those of the same pair.

use crate::ties::Score;
use crate::{EdgeRecords, Error, MAX_EDGES, MAX_NODES, in_batches};

/// Set on a node's number where the listing named the higher end first.
const REVERSED: u32 = 1 << 31;

/// The listings of positive weight, in (lower, higher) order.
pub(crate) struct Listings {
    /// The higher end carries [`REVERSED`].
    pairs: Vec<[u32; 2]>,
    weights: Option<Vec<f64>>,
}

fn check(listed: EdgeRecords) -> Result<(), Error> {
    let EdgeRecords { node_count: count, ends, weights, .. } = listed;
    if count > MAX_NODES {
        return Err(Error::TooManyNodes);
    }
    // A list may name every edge in both directions.
    if ends.len() > 2 * MAX_EDGES {
        return Err(Error::TooManyEdges);
    }
    if let Some(weights) = weights.filter(|weights| weights.len() != ends.len()) {
        return Err(Error::WeightCount { weights: weights.len(), edges: ends.len() });
    }
    let fault = |edge: usize| {
        let (node, weight) = (ends[edge][0].max(ends[edge][1]), weights.map_or(1.0, |it| it[edge]));
        if node as usize >= count {
            return Some(Error::UnknownNode { edge, node, count });
        }
        (!(0.0..f64::INFINITY).contains(&weight)).then_some(Error::BadWeight { edge, weight })
    };
    let mut first = None;
    in_batches(ends.len(), |mut batch| first = first.take().or_else(|| batch.find_map(fault)));
    first.map_or(Ok(()), Err)
}

impl Listings {
    /// Two counting sorts, by the higher end and then by the lower.
    pub fn sorted(listed: EdgeRecords) -> Result<Self, Error> {
        check(listed)?;
        let EdgeRecords { node_count, ends, weights, .. } = listed;
        let is_edge = |edge: usize| weights.is_none_or(|weights| weights[edge] > 0.0);
        let (mut by_lower, mut by_higher) = (vec![0u32; node_count], vec![0u32; node_count]);
        in_batches(ends.len(), |batch| {
            for edge in batch.filter(|&edge| is_edge(edge)) {
                let [u, v] = ends[edge];
                by_lower[u.min(v) as usize] += 1;
                by_higher[u.max(v) as usize] += 1;
            }
        });
        let [count, _] = [&mut by_lower, &mut by_higher].map(|counts| {
            counts.iter_mut().fold(0, |sum, count| sum + std::mem::replace(count, sum)) as usize
        });
        let take = |free: &mut [u32], node: u32| {
            free[node as usize] += 1;
            free[node as usize] as usize - 1
        };

        let room = || vec![0.0; weights.map_or(0, |_| count)];
        let (mut lowers, mut moved) = (vec![0; count], room());
        in_batches(ends.len(), |batch| {
            for edge in batch.filter(|&edge| is_edge(edge)) {
                let [u, v] = ends[edge];
                let place = take(&mut by_higher, u.max(v));
                lowers[place] = u.min(v) | (u32::from(u > v) * REVERSED);
                if let Some(weights) = weights {
                    moved[place] = weights[edge];
                }
            }
        });
        let (mut pairs, mut sorted, mut higher) = (vec![[0; 2]; count], room(), 0);
        in_batches(count, |batch| {
            for at in batch {
                while at == by_higher[higher] as usize {
                    higher += 1;
                }
                let lower = lowers[at] & !REVERSED;
                let place = take(&mut by_lower, lower);
                pairs[place] = [lower, higher as u32 | (lowers[at] & REVERSED)];
                if let Some(&weight) = moved.get(at) {
                    sorted[place] = weight;
                }
            }
        });
        Ok(Self { pairs, weights: weights.map(|_| sorted) })
    }

    pub fn len(&self) -> usize {
        self.pairs.len()
    }

    #[inline(always)]
    fn pair(&self, at: usize) -> [u32; 2] {
        [self.pairs[at][0], self.pairs[at][1] & !REVERSED]
    }

    /// Where the listings of the pair at `start` end.
    #[inline(always)]
    fn end_of(&self, start: usize) -> usize {
        (start + 1..self.len()).find(|&at| self.pair(at) != self.pair(start)).unwrap_or(self.len())
    }

    /// Whether every pair is listed once each way with equal weight, rounding and loops aside.
    pub fn is_mirrored(&self) -> bool {
        let (mut start, mut has_link) = (0, false);
        while start < self.len() {
            let ([u, v], end) = (self.pair(start), self.end_of(start));
            let weigh_the_same = |weights: &Vec<f64>| {
                let (a, b) = (weights[start], weights[start + 1]);
                a.min(b) >= Score::plain(a.max(b)).tie_floor()
            };
            let is_mirror = end == start + 2
                && self.pairs[start] != self.pairs[start + 1]
                && self.weights.as_ref().is_none_or(weigh_the_same);
            if u != v && !is_mirror {
                return false;
            }
            has_link |= u != v;
            start = end;
        }
        has_link
    }

    /// For each pair, the weight listed from its lower end and to it. Without weights, an arc counts once.
    pub fn arcs(&self) -> Vec<[f64; 2]> {
        let mut arcs: Vec<[f64; 2]> = Vec::with_capacity(self.len());
        in_batches(self.len(), |batch| {
            for at in batch {
                arcs.extend((at == 0 || self.pair(at) != self.pair(at - 1)).then_some([0.0; 2]));
                let last = arcs.len() - 1;
                let arc = &mut arcs[last][usize::from(self.pairs[at][1] & REVERSED > 0)];
                *arc = self.weights.as_ref().map_or(1.0, |weights| *arc + weights[at]);
            }
        });
        arcs
    }

    /// Each pair once, with the sum of its weights, or with one of the two if `mirrored`.
    pub fn merged(mut self, mirrored: bool) -> (Vec<[u32; 2]>, Option<Vec<f64>>) {
        let (mut start, mut kept) = (0, 0);
        in_batches(self.len(), |batch| {
            while start < batch.end {
                let ([u, v], end) = (self.pair(start), self.end_of(start));
                if let Some(weights) = &mut self.weights {
                    let same = &mut weights[start..end];
                    // So that the rounding of a sum is independent of the order of the rows.
                    same.sort_unstable_by_key(|weight| weight.to_bits());
                    weights[kept] = if mirrored && u != v { same[0] } else { same.iter().sum() };
                }
                self.pairs[kept] = [u, v];
                (start, kept) = (end, kept + 1);
            }
        });
        self.pairs.truncate(kept);
        self.weights.iter_mut().for_each(|weights| weights.truncate(kept));
        (self.pairs, self.weights)
    }
}
