//! k-means by Lloyd's rounds, from centres that are drawn by greedy k-means++.

use crate::random::Draw;
use rand_pcg::Pcg32;

const MAX_ROUNDS: usize = 100;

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

/// Points, with one list for each axis.
pub(super) struct Cloud(pub Vec<Vec<f64>>);

impl Cloud {
    fn count(&self) -> usize {
        self.0[0].len()
    }

    pub fn point(&self, item: usize) -> Vec<f64> {
        self.0.iter().map(|axis| axis[item]).collect()
    }

    #[inline(never)]
    fn squares_to(&self, centre: &[f64], out: &mut [f64]) {
        crate::points::sum_terms(&self.0, centre, 0, out, |gap| gap * gap);
    }

    pub fn means(&self, groups: &[u32], k: usize) -> Vec<Vec<f64>> {
        let (mut means, mut sizes) = (vec![vec![0.0; self.0.len()]; k], vec![0.0; k]);
        groups.iter().for_each(|&group| sizes[group as usize] += 1.0);
        for (at, axis) in self.0.iter().enumerate() {
            let mut sums = vec![0.0; k];
            axis.iter().zip(groups).for_each(|(value, &group)| sums[group as usize] += value);
            (0..k).for_each(|group| means[group][at] = sums[group] / sizes[group]);
        }
        means
    }

    /// Each is the best of a few points that are drawn by their squared distance to the others.
    fn seeds(&self, k: usize, rng: &mut Pcg32) -> Vec<usize> {
        let count = self.count();
        let (mut seeds, mut gaps) = (vec![rng.below(count)], vec![0.0; count]);
        self.squares_to(&self.point(seeds[0]), &mut gaps);
        while seeds.len() < k {
            let trial = |_| {
                // Where all the points left are at a seed, any new one will do.
                let drawn = Some(rng.weighted(gaps.iter().copied()));
                let seed =
                    drawn.into_iter().chain(0..count).find(|it| !seeds.contains(it)).unwrap_or(0);
                let mut after = vec![0.0; count];
                self.squares_to(&self.point(seed), &mut after);
                crate::lanes::lower(&mut after, &gaps);
                (after.iter().sum::<f64>(), seed, after)
            };
            let Some((_, seed, after)) =
                (0..2 + k.ilog2()).map(trial).min_by(|a, b| a.0.total_cmp(&b.0))
            else {
                break;
            };
            seeds.push(seed);
            gaps = after;
        }
        seeds
    }

    /// Each point's nearest centre, the lowest in a tie. A centre that gets none takes the farthest point.
    #[inline(never)]
    fn assign(&self, centres: &[Vec<f64>]) -> Vec<u32> {
        let count = self.count();
        let (mut nearest, mut gaps, mut squares) =
            (vec![0.0; count], vec![f64::INFINITY; count], vec![0.0; count]);
        for (centre, number) in centres.iter().zip(0..) {
            self.squares_to(centre, &mut squares);
            for ((nearest, gap), &square) in nearest.iter_mut().zip(&mut gaps).zip(&squares) {
                let is_nearer = square < *gap * (1.0 - 1e-9);
                (*nearest, *gap) =
                    if is_nearer { (f64::from(number), square) } else { (*nearest, *gap) };
            }
        }
        let mut groups: Vec<u32> = nearest.into_iter().map(|it| it as u32).collect();
        let mut sizes = vec![0; centres.len()];
        groups.iter().for_each(|&group| sizes[group as usize] += 1);
        for empty in 0..sizes.len() {
            let spare =
                (0..count).filter(|&it| sizes[empty] == 0 && sizes[groups[it] as usize] > 1);
            if let Some(item) = (sizes[empty] == 0)
                .then(|| spare.max_by(|&a, &b| gaps[a].total_cmp(&gaps[b])))
                .flatten()
            {
                sizes[std::mem::replace(&mut groups[item], empty as u32) as usize] -= 1;
                sizes[empty] = 1;
            }
        }
        groups
    }

    pub fn course(&self, k: usize, rng: &mut Pcg32) -> Course {
        let seeds = self.seeds(k, rng);
        let mut centres: Vec<Vec<f64>> = seeds.iter().map(|&seed| self.point(seed)).collect();
        let squares: f64 = self.0.iter().flatten().map(|it| it * it).sum();
        let mut rounds: Vec<Round> = Vec::new();
        while rounds.len() < MAX_ROUNDS {
            let groups = self.assign(&centres);
            centres = self.means(&groups, k);
            let lengths: Vec<f64> =
                centres.iter().map(|centre| centre.iter().map(|it| it * it).sum()).collect();
            let rest = squares - groups.iter().map(|&group| lengths[group as usize]).sum::<f64>();
            let scatter = if rest < 1e-12 * squares { 0.0 } else { rest };
            if rounds.last().is_some_and(|last| scatter >= last.scatter - 1e-12 * squares) {
                break;
            }
            rounds.push(Round { groups, scatter });
        }
        Course { seeds, rounds }
    }
}
