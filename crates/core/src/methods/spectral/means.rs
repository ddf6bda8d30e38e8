//! k-means by Lloyd's rounds, from centres that are drawn by greedy k-means++.
//!
//! A centre that is over twice as far from a point's own centre as the point is cannot be nearer to
//! it, so most distances are never worked out (Elkan 2003; Hamerly 2010).

use crate::lanes::{LANES, Lanes, add, add_squares, lesser};
use crate::order::Order;
use crate::random::Draw;
use crate::ties::{Score, first_best, tie_ceiling};
use rand_pcg::Pcg32;
use std::iter::once;

const MAX_ROUNDS: usize = 100;
/// Twice as far, squared, with room for ties.
const REACH: f64 = 4.0 + 1e-6;

/// The state after one round.
#[derive(Clone)]
pub(super) struct Round {
    /// For each point, its centre.
    pub groups: Vec<u32>,
    /// The squared distances from the points to the means of their groups, summed.
    pub scatter: f64,
}

/// One start, and every round in which a point moved.
pub(super) struct Course {
    pub seeds: Vec<usize>,
    pub rounds: Vec<Round>,
}

/// A centre, and the squared distance to it.
#[derive(Clone, Copy)]
struct ToCentre {
    centre: u32,
    gap: f64,
}

/// Points, one after another, each padded with zeros to whole lanes.
pub(super) struct Cloud {
    pub dimensions: usize,
    lanes: Vec<Lanes>,
}

#[inline(always)]
fn square(a: &[Lanes], b: &[Lanes]) -> f64 {
    let mut sums = [0.0; 2];
    for (a, b) in a.iter().zip(b) {
        add_squares(&mut sums, a, b);
    }
    sums[0] + sums[1]
}

impl Cloud {
    fn zeros(dimensions: usize, count: usize) -> Self {
        Self { dimensions, lanes: vec![[0.0; LANES]; count * dimensions.div_ceil(LANES)] }
    }

    pub fn of_axes(axes: &[Vec<f64>]) -> Self {
        let mut cloud = Self::zeros(axes.len(), axes[0].len());
        for item in 0..axes[0].len() {
            let point = cloud.row_mut(item).as_flattened_mut();
            point.iter_mut().zip(axes).for_each(|(it, axis)| *it = axis[item]);
        }
        cloud
    }

    #[inline(always)]
    fn width(&self) -> usize {
        self.dimensions.div_ceil(LANES)
    }

    #[inline(always)]
    fn rows(&self) -> impl Iterator<Item = &[Lanes]> {
        self.lanes.chunks_exact(self.width())
    }

    #[inline(always)]
    fn row(&self, item: usize) -> &[Lanes] {
        &self.lanes[item * self.width()..][..self.width()]
    }

    #[inline(always)]
    fn row_mut(&mut self, item: usize) -> &mut [Lanes] {
        let width = self.width();
        &mut self.lanes[item * width..][..width]
    }

    pub fn point(&self, item: usize) -> &[f64] {
        self.row(item).as_flattened()
    }

    #[inline(never)]
    pub fn means(&self, groups: &[u32], k: usize) -> Self {
        let (mut means, mut sizes) = (Self::zeros(self.dimensions, k), vec![0.0; k]);
        for (point, &group) in self.rows().zip(groups) {
            sizes[group as usize] += 1.0;
            let sums = means.row_mut(group as usize);
            sums.iter_mut().zip(point).for_each(|(sum, lanes)| add(sum, 1.0, lanes));
        }
        for (group, size) in sizes.into_iter().enumerate() {
            means.row_mut(group).as_flattened_mut().iter_mut().for_each(|it| *it /= size);
        }
        means
    }

    /// What one more seed would take off the gaps in all, and the points that it would win.
    #[inline(never)]
    fn trial(
        &self,
        seed: usize,
        seeds: &[usize],
        nearest: &[ToCentre],
    ) -> (f64, Vec<(usize, f64)>) {
        let own = self.row(seed);
        let apart: Vec<f64> = seeds.iter().map(|&it| square(own, self.row(it))).collect();
        // An entry is always written and kept only if wanted: branches would be unpredictable.
        let (mut won, mut count) = (vec![(0, 0.0); nearest.len() + 1], 0);
        for (item, it) in nearest.iter().enumerate() {
            won[count].0 = item;
            count += usize::from(apart[it.centre as usize] <= REACH * it.gap);
        }
        let (mut gain, mut kept) = (0.0, 0);
        for at in 0..count {
            let item = won[at].0;
            let (gap, new_gap) = (nearest[item].gap, square(own, self.row(item)));
            won[kept] = (item, new_gap);
            kept += usize::from(new_gap < gap);
            gain += gap - f64::from_bits(gap.to_bits().min(new_gap.to_bits()));
        }
        won.truncate(kept);
        (gain, won)
    }

    /// Each is the best of a few points that are drawn by their squared distance to the others.
    /// Also gives each point's nearest.
    #[inline(never)]
    fn seeds(&self, k: usize, rng: &mut Pcg32) -> (Vec<usize>, Vec<u32>) {
        let count = self.lanes.len() / self.width();
        let mut seeds = vec![rng.below(count)];
        let to_first = |point| ToCentre { centre: 0, gap: square(point, self.row(seeds[0])) };
        let mut nearest: Vec<ToCentre> = self.rows().map(to_first).collect();
        let mut running = vec![0.0; count];
        while seeds.len() < k {
            let total = running.iter_mut().zip(&nearest).fold(0.0, |sum, (running, it)| {
                *running = sum + it.gap;
                *running
            });
            let trial = |_| {
                let mark = rng.unit() * total;
                let drawn = running.partition_point(|&it| it <= mark).min(count - 1);
                // Where all the points left are at a seed, any new one will do.
                let seed = once(drawn).chain(0..count).find(|it| !seeds.contains(it)).unwrap_or(0);
                (self.trial(seed, &seeds, &nearest), seed)
            };
            let trials: Vec<_> = (0..2 + k.ilog2()).map(trial).collect();
            let best = first_best(trials.iter().map(|((gain, _), _)| Score::plain(*gain)));
            let ((_, won), seed) = &trials[best.unwrap_or(0)];
            for &(item, gap) in won {
                nearest[item] = ToCentre { centre: seeds.len() as u32, gap };
            }
            seeds.push(*seed);
        }
        (seeds, nearest.iter().map(|it| it.centre).collect())
    }

    /// For each point of this cloud, the others, nearest first.
    fn neighbours(&self) -> Vec<Vec<ToCentre>> {
        let around = |(own, number): (&[Lanes], u32)| {
            let others = self.rows().zip(0..).filter(|it| it.1 != number);
            let mut others: Vec<ToCentre> = others
                .map(|(other, centre)| ToCentre { centre, gap: square(own, other) })
                .collect();
            others.order_by(|a, b| a.gap.total_cmp(&b.gap));
            others
        };
        self.rows().zip(0..).map(around).collect()
    }

    /// Takes each point to its nearest centre, the lowest in a tie. A centre that gets none takes the
    /// farthest point. No other centre is within a point's `clearance`.
    #[inline(never)]
    fn assign(&self, centres: &Self, groups: &mut [u32], clearances: &mut [f64]) {
        let neighbours = centres.neighbours();
        let (mut gaps, mut sizes) = (vec![0.0; groups.len()], vec![0; neighbours.len()]);
        for (item, point) in self.rows().enumerate() {
            let (group, clearance) = (&mut groups[item], &mut clearances[item]);
            let mut gap = square(point, centres.row(*group as usize));
            let (reach, distance) = (REACH * gap, gap.sqrt());
            if *clearance <= distance * (1.0 + 1e-6) {
                let (mut second, mut beyond) = (f64::INFINITY, f64::INFINITY);
                for rival in &neighbours[*group as usize] {
                    if rival.gap > reach {
                        beyond = rival.gap.sqrt() - distance;
                        break;
                    }
                    let mut other = square(point, centres.row(rival.centre as usize));
                    if other <= tie_ceiling(gap)
                        && (rival.centre < *group || tie_ceiling(other) < gap)
                    {
                        (*group, gap, other) = (rival.centre, other, gap);
                    }
                    second = f64::from_bits(second.to_bits().min(other.to_bits()));
                }
                *clearance = lesser(second.sqrt(), beyond);
            }
            gaps[item] = gap;
            sizes[*group as usize] += 1;
        }
        while let Some(empty) = sizes.iter().position(|&it| it == 0) {
            let spare = (0..groups.len()).filter(|&it| sizes[groups[it] as usize] > 1);
            let Some(item) = spare.max_by(|&a, &b| gaps[a].total_cmp(&gaps[b])) else { break };
            sizes[std::mem::replace(&mut groups[item], empty as u32) as usize] -= 1;
            (sizes[empty], clearances[item]) = (1, 0.0);
        }
    }

    pub fn course(&self, k: usize, rng: &mut Pcg32) -> Course {
        let (seeds, mut groups) = self.seeds(k, rng);
        let lanes = seeds.iter().flat_map(|&seed| self.row(seed)).copied().collect();
        let mut centres = Self { lanes, ..*self };
        let origin = Self::zeros(self.dimensions, 1).lanes;
        let squares: f64 = self.rows().map(|it| square(it, &origin)).sum();
        let (mut rounds, mut clearances) = (Vec::<Round>::new(), vec![0.0; groups.len()]);
        while rounds.len() < MAX_ROUNDS {
            self.assign(&centres, &mut groups, &mut clearances);
            let before = std::mem::replace(&mut centres, self.means(&groups, k));
            let shifts = centres.rows().zip(before.rows()).map(|(a, b)| square(a, b));
            let shift = shifts.fold(0.0, f64::max).sqrt();
            clearances.iter_mut().for_each(|it| *it -= shift);
            let lengths: Vec<f64> = centres.rows().map(|it| square(it, &origin)).collect();
            let rest = squares - groups.iter().map(|&group| lengths[group as usize]).sum::<f64>();
            let scatter = if rest < 1e-12 * squares { 0.0 } else { rest };
            if rounds.last().is_some_and(|last| scatter >= last.scatter - 1e-12 * squares) {
                break;
            }
            rounds.push(Round { groups: groups.clone(), scatter });
        }
        Course { seeds, rounds }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::stream;

    proptest::proptest! {
        /// Points on a coarse lattice, so that ties are common.
        #[test]
        fn every_round_takes_the_first_nearest_centre(seed: u32, axes in 1..11usize, k in 1..9usize) {
            let rng = &mut stream(seed, 0);
            let axis = |_| (0..80).map(|_| rng.below(4) as f64).collect();
            let cloud = Cloud::of_axes(&(0..axes).map(axis).collect::<Vec<_>>());
            let Course { seeds, rounds } = cloud.course(k, rng);
            let mut centres: Vec<Vec<f64>> = seeds.iter().map(|&it| cloud.point(it).to_vec()).collect();
            for Round { groups, .. } in rounds {
                let nearest = |item| {
                    let gap = |centre: &Vec<f64>| centre.iter().zip(cloud.point(item)).map(|(a, b)| (a - b).powi(2)).sum::<f64>();
                    first_best(centres.iter().map(|it| Score::plain(-gap(it)))).unwrap() as u32
                };
                let expected: Vec<u32> = (0..80).map(nearest).collect();
                if (0..k as u32).all(|it| expected.contains(&it)) {
                    assert_eq!(groups, expected);
                }
                let means = cloud.means(&groups, k);
                centres = (0..k).map(|it| means.point(it).to_vec()).collect();
            }
        }
    }
}
