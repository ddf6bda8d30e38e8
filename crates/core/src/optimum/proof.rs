//! Bounds Q from above until the bound meets a partition.
//!
//! Let x_uv be 1 if u and v are together. Q is linear in x, and x is a partition if being together
//! is transitive (Grötschel and Wakabayashi 1989). Letting x lie between 0 and 1 gives a linear
//! programme, whose value no partition can beat. Its constraints are added as they are broken;
//! when none is, and a gap is left, x is made whole.

use super::{MAX_PROVED_NODES, NOISE, Optimum, search};
use crate::modularity::{self, NullModel};
use crate::{Error, Graph, Membership};
use microlp::{ComparisonOp, OptimizationDirection, Problem, SolutionStatus, SolveOptions};
use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

/// The solver's answers are good to about this much.
const SLACK: f64 = 1e-6;

/// A node is together with at most one of the `tips`, unless they are together themselves:
/// Σ x(centre, tip) − Σ x(tip, tip) ≤ 1. With two tips this is transitivity.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Star {
    centre: usize,
    tips: Vec<usize>,
}

type Square = Vec<Vec<f64>>;

impl Star {
    fn new(centre: usize, mut tips: Vec<usize>) -> Self {
        tips.sort_unstable();
        Self { centre, tips }
    }

    /// Each pair, lower node first, with its factor.
    fn terms(&self) -> impl Iterator<Item = ([usize; 2], f64)> {
        self.tips.iter().enumerate().flat_map(move |(at, &tip)| {
            let own = ([tip.min(self.centre), tip.max(self.centre)], 1.0);
            self.tips[..at].iter().map(move |&other| ([other, tip], -1.0)).chain([own])
        })
    }

    fn excess(&self, x: &Square) -> f64 {
        self.terms().map(|([u, v], factor)| factor * x[u][v]).sum::<f64>() - 1.0
    }
}

struct Relaxation {
    /// What being together brings each pair, in units of the mean weight.
    worth: Square,
    stars: BTreeSet<Star>,
    is_whole: bool,
}

impl Relaxation {
    /// The best x, and the time that it took. `None` if time ran out.
    fn solve(&self, limit: Duration) -> Option<(Square, Duration)> {
        let mut problem = Problem::new(OptimizationDirection::Maximize);
        let mut variables = BTreeMap::new();
        for star in &self.stars {
            let mut variable = |[u, v]: [usize; 2]| {
                *variables.entry([u, v]).or_insert_with(|| match self.worth[u][v] {
                    // The others follow from those that are worth something.
                    worth if self.is_whole && worth > 0.0 => problem.add_binary_var(worth),
                    worth => problem.add_var(worth, (0.0, 1.0)),
                })
            };
            let terms: Vec<_> =
                star.terms().map(|(pair, factor)| (variable(pair), factor)).collect();
            problem.add_constraint(&terms[..], ComparisonOp::Le, 1.0);
        }
        let mut options = SolveOptions::default();
        options.time_limit = Some(limit);
        let solution = problem.solve_with(options).ok()?.into_solution().ok()?;
        // A pair in no constraint does what suits it.
        let mut x: Square = self
            .worth
            .iter()
            .map(|row| row.iter().map(|&it| f64::from(it > 0.0)).collect())
            .collect();
        for ([u, v], variable) in variables {
            (x[u][v], x[v][u]) = (solution[variable], solution[variable]);
        }
        (solution.status() == SolutionStatus::Optimal).then(|| (x, solution.stats().elapsed))
    }

    /// For each pair, its most broken triangle. Only those with a side that is worth something are
    /// needed (Miyauchi and Sukegawa 2015).
    fn broken_triangles(&self, x: &Square) -> Vec<Star> {
        let nodes = 0..x.len();
        let worst = |(u, v): (usize, usize)| {
            let centres = nodes.clone().filter(|&it| it != u && it != v);
            let needed = centres.filter(|&it| self.worth[it][u] > 0.0 || self.worth[it][v] > 0.0);
            let (centre, excess) = needed
                .map(|it| (it, x[it][u] + x[it][v] - x[u][v] - 1.0))
                .max_by(|a, b| a.1.total_cmp(&b.1))?;
            (excess > SLACK).then(|| Star::new(centre, vec![u, v]))
        };
        nodes.clone().flat_map(|v| (0..v).map(move |u| (u, v))).filter_map(worst).collect()
    }

    /// Stars grown greedily from each pair that is partly together.
    fn broken_stars(x: &Square) -> Vec<Star> {
        let mut stars = Vec::new();
        for (centre, row) in x.iter().enumerate() {
            let partly: Vec<usize> =
                (0..x.len()).filter(|&it| row[it] > SLACK && row[it] < 1.0 - SLACK).collect();
            let grown = |&first: &usize| {
                let mut tips = vec![first];
                let gain = |tips: &[usize], it: usize| {
                    row[it] - tips.iter().map(|&tip| x[tip][it]).sum::<f64>()
                };
                while let Some((next, _)) = partly
                    .iter()
                    .filter(|it| !tips.contains(it))
                    .map(|&it| (it, gain(&tips, it)))
                    .filter(|it| it.1 > SLACK)
                    .max_by(|a, b| a.1.total_cmp(&b.1))
                {
                    tips.push(next);
                }
                Star::new(centre, tips)
            };
            let broken: BTreeSet<Star> =
                partly.iter().map(grown).filter(|it| it.excess(x) > 0.05).collect();
            stars.extend(broken.into_iter().take(STARS_A_NODE));
        }
        stars
    }
}

const STARS_A_NODE: usize = 4;
const STAR_ROUNDS: usize = 30;

/// The best partition that `limit` gives time for. `on_progress` sees each tighter bound.
pub fn prove(
    graph: &Graph,
    resolution: f64,
    mut limit: Duration,
    mut on_progress: impl FnMut(&Optimum),
) -> Result<Optimum, Error> {
    let mut best = search(graph, resolution)?;
    let (adjacency, count) = (graph.adjacency(), graph.node_count());
    let (Some(model), true) = (NullModel::of(adjacency, resolution), count <= MAX_PROVED_NODES)
    else {
        return Ok(best);
    };
    let unit = graph.total_weight() / graph.edges().len() as f64;
    let matrix = modularity::matrix(adjacency, resolution)?;
    let worth_of =
        |u: usize| (0..count).map(|v| f64::from(u != v) * matrix[u * count + v] / unit).collect();
    let mut relaxation = Relaxation {
        worth: (0..count).map(worth_of).collect(),
        stars: BTreeSet::new(),
        is_whole: false,
    };
    let apart = modularity::of_singletons(adjacency, resolution).unwrap_or(0.0);
    // With whole weights and a whole γ, two values of Q differ by a multiple of 1/2m².
    let is_grained = graph.has_whole_weights() && resolution.fract() == 0.0;
    let grain = f64::from(is_grained) * model.share(0.5 / graph.total_weight());
    let noise = model.share(SLACK * unit);

    let mut star_rounds = 0;
    while let Some((x, spent)) = relaxation.solve(limit) {
        limit = limit.saturating_sub(spent);
        let worth = &relaxation.worth;
        let gained: f64 = (0..count)
            .flat_map(|u| (0..u).map(move |v| (u, v)))
            .map(|(u, v)| worth[u][v] * x[u][v])
            .sum();
        let bound = (apart + model.share(gained * unit)).min(best.bound.unwrap_or(f64::INFINITY));
        let together = |u: u32| {
            let (x, worth) = (&x[u as usize], &worth[u as usize]);
            (0..count as u32)
                .filter(move |&v| worth[v as usize] > 0.0 && x[v as usize] > 0.5 + SLACK)
        };
        let membership = Membership::connected_by(count, together);
        let modularity = modularity::of_labels(graph, membership.of(), resolution)?.unwrap_or(0.0);
        if modularity > best.modularity + NOISE {
            best = Optimum { membership, modularity, ..best };
        }
        best.is_proved = bound < best.modularity + (grain - noise).max(noise);
        best.bound = Some(if best.is_proved { best.modularity } else { bound });
        if best.is_proved || limit.is_zero() {
            break;
        }
        on_progress(&best);

        let mut broken = relaxation.broken_triangles(&x);
        if broken.len() < count && star_rounds < STAR_ROUNDS && !relaxation.is_whole {
            broken.extend(Relaxation::broken_stars(&x));
            star_rounds += 1;
        }
        let known = relaxation.stars.len();
        relaxation.stars.extend(broken);
        if relaxation.stars.len() == known && std::mem::replace(&mut relaxation.is_whole, true) {
            break;
        }
    }
    Ok(best)
}
