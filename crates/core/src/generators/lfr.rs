//! Power laws for the degrees and for the sizes of the groups, with the same share of every node's
//! edges leaving its group. Lancichinetti, Fortunato and Radicchi (2008).

use super::{Generated, Plan, check_degree, require};
use crate::Error;
use crate::order::Order;
use crate::random::{Draw, Wiring};
use libm::{exp, log, pow};
use rand::seq::SliceRandom;
use rand_pcg::Pcg32;
use serde::Deserialize;
use std::cmp::Reverse;

/// How far the realised mixing may be from the request, and the degree as a share of it.
const MIXING_TOLERANCE: f64 = 0.03;
const DEGREE_TOLERANCE: f64 = 0.1;
/// Small graphs miss by chance, and are drawn again while that takes no more stubs than this.
const RETRY_STUBS: f64 = 2e6;
const MAX_ATTEMPTS: usize = 30;
/// Swaps tried for a pair of stubs that would make a loop or a repeat, before it is dropped.
const REPAIRS: usize = 60;

/// What is left out suits itself to the rest.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Lfr {
    pub nodes: u32,
    pub mixing: f64,
    /// The mean, or else `min_degree`.
    pub degree: Option<f64>,
    pub min_degree: Option<f64>,
    pub max_degree: Option<u32>,
    pub degree_exponent: f64,
    pub min_size: Option<u32>,
    pub max_size: Option<u32>,
    pub size_exponent: f64,
}

/// A density in proportion to x^−exponent.
#[derive(Clone, Copy)]
struct PowerLaw {
    low: f64,
    high: f64,
    exponent: f64,
}

impl PowerLaw {
    /// ∫ x^(power − 1)
    fn integral(self, power: f64) -> f64 {
        if power.abs() < 1e-9 {
            log(self.high / self.low)
        } else {
            (pow(self.high, power) - pow(self.low, power)) / power
        }
    }

    fn mean(self) -> f64 {
        if self.high - self.low < 1e-6 {
            return self.high;
        }
        self.integral(2.0 - self.exponent) / self.integral(1.0 - self.exponent)
    }

    /// The value below which a given share lies.
    fn quantiles(self) -> impl Fn(f64) -> f64 {
        let power = 1.0 - self.exponent;
        let (start, span) = (pow(self.low, power), self.integral(power));
        move |share| match power.abs() < 1e-9 {
            true => self.low * exp(share * span),
            false => pow(start + share * span * power, 1.0 / power),
        }
    }
}

/// Rounds each value up or down, and carries the rest over so that the sum stays.
fn rounded(values: impl Iterator<Item = f64>, rng: &mut Pcg32) -> Vec<u32> {
    let round = |carry: &mut f64, value: f64| {
        let whole = (value + *carry).floor();
        *carry += value - whole;
        Some(whole as u32)
    };
    values.scan(0.01 + 0.98 * rng.unit(), round).collect()
}

/// Joins the stubs at random. A pair that cannot be an edge swaps ends with an edge that is there.
fn wire(stubs: &[u32], is_allowed: impl Fn([u32; 2]) -> bool, rng: &mut Pcg32) -> Vec<[u32; 2]> {
    let mut wiring = Wiring::with_capacity(stubs.len() / 2);
    let pairs = stubs.as_chunks().0.iter().copied();
    let misfits: Vec<[u32; 2]> = pairs.filter(|&it| !(is_allowed(it) && wiring.add(it))).collect();
    for [u, v] in misfits {
        for _ in 0..REPAIRS.min(4 * wiring.edges.len()) {
            let (index, [x, y]) = wiring.pick(rng);
            if is_allowed([u, x]) && is_allowed([v, y]) && wiring.admits_both([u, x], [v, y]) {
                wiring.replace([(index, [u, x])]);
                wiring.add([v, y]);
                break;
            }
        }
    }
    wiring.edges
}

impl Lfr {
    /// The laws of the degrees and of the sizes.
    fn laws(self) -> Result<[PowerLaw; 2], Error> {
        let Self { nodes, mixing, .. } = self;
        let n = f64::from(nodes);
        require!(
            self.degree.is_none() || self.min_degree.is_none(),
            "Give the mean degree or the least degree, not both."
        );
        let usual = (n / 12.0).round().clamp(3.0, 16.0);
        let usual = self.max_degree.map_or(usual, |most| usual.min(f64::from(most) / 2.0).max(1.0));
        let degree = self.degree.or(self.min_degree).unwrap_or(usual);
        check_degree(nodes, degree)?;
        let high = self.max_degree.map_or_else(
            || {
                (3.0 * degree)
                    .min(n / 4.0)
                    .min(self.max_size.map_or(n, |it| f64::from(it) - 1.0))
                    .floor()
                    .max(degree.ceil())
            },
            f64::from,
        );
        require!(high < n, "The largest degree, {high}, must be below the number of nodes.");
        require!(degree <= high, "The degree {degree} is above the largest degree, {high}.");
        let from = |low: f64| PowerLaw { low, high, exponent: self.degree_exponent };
        let mut bounds = [self.min_degree.unwrap_or(1.0), self.min_degree.unwrap_or(high)];
        require!(
            self.min_degree.is_some() || from(1.0).mean() <= degree,
            "With degrees from 1 to {high} and this exponent the mean is at least {:.1}, and not {degree}.",
            from(1.0).mean()
        );
        for _ in 0..50 {
            let middle = (bounds[0] + bounds[1]) / 2.0;
            bounds[usize::from(from(middle).mean() > degree)] = middle;
        }
        let degrees = from(bounds[1]);
        check_degree(nodes, degrees.mean())?;

        let most = self.max_size.map(f64::from);
        let least =
            self.min_size.map_or((1.25 * degree).ceil().max(3.0).min(most.unwrap_or(n)), f64::from);
        let most = most
            .unwrap_or((2.0 * high + 4.0).min(n / 3.0).floor().max(high + 1.0).max(least))
            .min(n);
        require!(
            (n / most).ceil() <= (n / least).floor(),
            "{nodes} nodes cannot be divided into groups of {least} to {most}."
        );
        let (inside, outside) = ((1.0 - mixing) * high, mixing * high);
        require!(
            inside <= most - 1.0 + 1e-9,
            "A node of degree {high} needs {inside:.1} neighbours in its group, but no group has more than {most} nodes."
        );
        require!(
            outside <= n - least + 1e-9,
            "A node of degree {high} needs {outside:.1} neighbours outside its group, where there are at most {} nodes.",
            n - least
        );
        Ok([degrees, PowerLaw { low: least, high: most, exponent: self.size_exponent }])
    }

    /// The largest first. Sizes are drawn until they hold all nodes, and then trimmed to fit.
    fn sizes(self, law: PowerLaw, rng: &mut Pcg32) -> Vec<u32> {
        let (quantile, [least, most]) = (law.quantiles(), [law.low as u32, law.high as u32]);
        let (mut sizes, mut sum) = (Vec::new(), 0);
        while sum < self.nodes && sizes.len() < (self.nodes / least) as usize {
            sizes.push((quantile(rng.unit()).round() as u32).clamp(least, most));
            sum += sizes[sizes.len() - 1];
        }
        for index in (0..sizes.len()).cycle() {
            let size = sizes[index];
            sizes[index] = match sum.cmp(&self.nodes) {
                std::cmp::Ordering::Equal => break,
                std::cmp::Ordering::Less => (size + 1).min(most),
                std::cmp::Ordering::Greater => (size - 1).max(least),
            };
            sum = sum + sizes[index] - size;
        }
        sizes.order_by_key(|&size| Reverse(size));
        sizes
    }

    fn attempt(
        self,
        [degree_law, size_law]: [PowerLaw; 2],
        rng: &mut Pcg32,
    ) -> Result<Generated, Error> {
        let (n, quantile) = (f64::from(self.nodes), degree_law.quantiles());
        // One degree from each nth of the law, the largest first, so that their mean is the law's.
        let drawn: Vec<f64> =
            (0..self.nodes).rev().map(|it| quantile((f64::from(it) + rng.unit()) / n)).collect();
        let degrees = rounded(drawn.into_iter(), rng);
        let insides = rounded(degrees.iter().map(|&it| (1.0 - self.mixing) * f64::from(it)), rng);
        let sizes = self.sizes(size_law, rng);
        let mut nodes: Vec<u32> = (0..self.nodes).collect();
        nodes.shuffle(rng);

        let mut truth = vec![0; nodes.len()];
        let (mut own_stubs, mut outer_stubs) = (vec![Vec::new(); sizes.len()], Vec::new());
        let (mut seats, mut opened) = (Vec::new(), 0);
        for ((&node, &degree), &inside) in nodes.iter().zip(&degrees).zip(&insides) {
            while opened < sizes.len() && (sizes[opened] > inside || seats.is_empty()) {
                seats.extend(std::iter::repeat_n(opened, sizes[opened] as usize));
                opened += 1;
            }
            let group = seats.swap_remove(rng.below(seats.len()));
            truth[node as usize] = group as u32;
            own_stubs[group]
                .extend(std::iter::repeat_n(node, inside.min(sizes[group] - 1) as usize));
            outer_stubs.extend(std::iter::repeat_n(node, degree.saturating_sub(inside) as usize));
        }
        let mut edges = Vec::new();
        for stubs in &mut own_stubs {
            stubs.shuffle(rng);
            edges.extend(wire(stubs, |_| true, rng));
        }
        // Where edges were lost inside the groups, as large a share is left out between them.
        outer_stubs.shuffle(rng);
        if self.mixing < 0.9 {
            let wanted = edges.len() as f64 * self.mixing / (1.0 - self.mixing);
            outer_stubs.truncate(2 * wanted.round() as usize);
        }
        edges.extend(wire(&outer_stubs, |[u, v]| truth[u as usize] != truth[v as usize], rng));
        Generated::new(self.nodes, &edges, Plan { truth: Some(truth), ..Plan::default() })
    }

    pub(super) fn generate(self, rng: &mut Pcg32) -> Result<Generated, Error> {
        let laws = self.laws()?;
        let degree = laws[0].mean();
        let attempts = (RETRY_STUBS / (degree * f64::from(self.nodes))) as usize;
        let mut realised = [0.0; 2];
        for _ in 0..attempts.clamp(1, MAX_ATTEMPTS) {
            let generated = self.attempt(laws, rng)?;
            realised = [generated.mixing().unwrap_or(0.0), generated.mean_degree()];
            if (realised[0] - self.mixing).abs() <= MIXING_TOLERANCE
                && (realised[1] / degree - 1.0).abs() <= DEGREE_TOLERANCE
            {
                return Ok(generated);
            }
        }
        Err(Error::Impossible(format!(
            "Groups of {} to {} nodes leave too little room for these edges: the mixing came to {:.2} and the mean degree to {:.1}, where {} and {degree:.1} were wanted.",
            laws[1].low, laws[1].high, realised[0], realised[1], self.mixing
        )))
    }
}
