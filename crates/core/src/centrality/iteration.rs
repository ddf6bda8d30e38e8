//! The centralities in which a node scores by its neighbours' scores.

use super::product::Product;
use super::{Arcs, Centrality, Question, Scores, Sum};
use crate::Error;
use crate::lanes::{fold, update};

/// A round that moves no score by more than this share of the largest changes nothing.
const SETTLED: f64 = 1e-13;
const MAX_ROUNDS: usize = 200_000;
/// The nodes and arcs that all rounds together may pass.
const MAX_WORK: usize = 2_000_000_000;
const DAMPING: f64 = 0.85;
const KATZ_ALPHA: f64 = 0.1;

/// One round: each node gets (base + own·x + factor·Σ weight·offer) ÷ divisor, over its `arcs`.
struct Round<'a> {
    arcs: &'a Arcs,
    offers: Vec<f64>,
    factor: f64,
    own: f64,
    base: f64,
    divisor: f64,
    values: Vec<f64>,
}

fn length(values: &[f64]) -> f64 {
    fold(values, |sum, it| sum + it * it).iter().sum::<f64>().sqrt()
}

fn total(values: &[f64]) -> f64 {
    fold(values, |sum, it| sum + it).iter().sum()
}

/// Whether no score differs from the one before by more than a share of the largest.
fn is_settled(values: &[f64], before: &[f64]) -> bool {
    let largest = fold(values, |most, it| most.fast_max(it)).into_iter().fold(0.0, f64::max);
    values.iter().zip(before).all(|(a, b)| (a - b).abs() <= SETTLED * largest)
}

impl<'a> Round<'a> {
    #[inline(never)]
    fn new(
        product: &Product<'a>,
        offers: Vec<f64>,
        [base, own, factor]: [f64; 3],
        norm: fn(&[f64]) -> f64,
    ) -> Self {
        let mut values = product.times(&offers);
        update(&mut values, [&offers; 2], |sum, offer, _| base + own * offer + factor * sum);
        let divisor = Some(norm(&values)).filter(|&it| it > 0.0).unwrap_or(1.0);
        if divisor != 1.0 {
            update(&mut values, [&offers; 2], |it, _, _| it / divisor);
        }
        Self { arcs: product.arcs, offers, factor, own, base, divisor, values }
    }

    fn open(&self, node: u32) -> Sum {
        let own = Some((node, self.own)).filter(|it| it.1 > 0.0);
        let sources =
            self.arcs.from(node).map(|(head, weight)| (head, self.factor * weight)).chain(own);
        let terms = sources.map(|(head, factor)| (vec![head], factor, self.offers[head as usize]));
        Sum::new(self.base, terms, self.divisor).largest_first()
    }
}

/// Gives the scores, and the divisor of the last round.
fn iterate<'a>(
    start: f64,
    arcs: &Arcs,
    question: Question,
    next: impl Fn(&[f64], u32) -> Round<'a>,
) -> (Scores, f64) {
    let most = MAX_ROUNDS.min(MAX_WORK / (1 + arcs.node_count() + arcs.weights().len())) as u32;
    let (first, mut last) = (vec![start; arcs.node_count()], None::<Round>);
    let (mut rounds, mut has_settled) = (0, false);
    while rounds < question.rounds.unwrap_or(most).min(most) && !has_settled {
        let before = last.as_ref().map_or(&first, |it| &it.values);
        let round = next(before, rounds);
        has_settled = is_settled(&round.values, before);
        (last, rounds) = (Some(round), rounds + 1);
    }
    let opened = last.as_ref().zip(question.node).map(|(round, node)| round.open(node));
    let values = last.as_ref().map_or(first, |it| it.values.clone());
    let scores = Scores {
        values,
        rounds: Some(rounds),
        is_settled: has_settled,
        opened,
        ..Scores::default()
    };
    (scores, last.map_or(0.0, |it| it.divisor))
}

/// A node also keeps its own score, or the scores of a bipartite graph would swing for ever. Without
/// a cycle there is no need, and they drain away to 0.
fn eigenvector(into: &Product, question: Question) -> Scores {
    let (has_cycle, weights) = (into.arcs.has_cycle(), into.arcs.weights());
    let own = if has_cycle { total(weights) / weights.len() as f64 } else { 0.0 };
    let start = 1.0 / (into.arcs.node_count() as f64).sqrt();
    let (scores, divisor) = iterate(start, into.arcs, question, |x, _| {
        Round::new(into, x.to_vec(), [0.0, own, 1.0], length)
    });
    Scores { eigenvalue: Some(if has_cycle { divisor - own } else { 0.0 }), ..scores }
}

fn katz(into: &Product, question: Question) -> Result<Scores, Error> {
    let eigenvalue =
        eigenvector(into, Question { rounds: None, node: None, ..question }).eigenvalue;
    let bound = 1.0 / eigenvalue.unwrap_or(0.0);
    let alpha = question.alpha.unwrap_or(KATZ_ALPHA.min(DAMPING * bound));
    let scores = (alpha < bound * (1.0 - 1e-9)).then(|| {
        iterate(1.0, into.arcs, question, |x, _| {
            Round::new(into, x.to_vec(), [1.0, 0.0, alpha], |_| 1.0)
        })
        .0
    });
    match scores {
        Some(scores) if total(&scores.values).is_finite() => {
            Ok(Scores { eigenvalue, alpha: Some(alpha), ..scores })
        }
        Some(_) => Err(Error::Impossible(
            "Katz's scores grow too large here. Take a smaller alpha.".into(),
        )),
        None => Err(Error::Impossible(format!(
            "Katz's sum grows without end unless alpha is below 1/λ, which is {} on this graph.",
            bound as f32
        ))),
    }
}

/// From a node without arcs the walker jumps anywhere.
fn pagerank(out: &Product, into: &Product, question: Question) -> Result<Scores, Error> {
    let (count, alpha) = (out.arcs.node_count() as f64, question.alpha.unwrap_or(DAMPING));
    if alpha >= 1.0 {
        return Err(Error::Impossible("PageRank needs an alpha below 1.".into()));
    }
    let mut degrees = out.times(&vec![1.0; out.arcs.node_count()]);
    let dead_ends: Vec<usize> = (0..degrees.len()).filter(|&it| degrees[it] == 0.0).collect();
    dead_ends.iter().for_each(|&it| degrees[it] = f64::INFINITY);
    let next = |x: &[f64], _| {
        let (stuck, mut offers) = (dead_ends.iter().map(|&it| x[it]).sum::<f64>(), x.to_vec());
        update(&mut offers, [&degrees; 2], |x, degree, _| x / degree);
        Round::new(into, offers, [(1.0 - alpha + alpha * stuck) / count, 0.0, alpha], |_| 1.0)
    };
    Ok(Scores { alpha: Some(alpha), ..iterate(1.0 / count, into.arcs, question, next).0 })
}

/// The hubs start equal. Authorities sum the hubs that point at them, and hubs those they point at.
fn hits(out: &Product, into: &Product, question: Question) -> Scores {
    let are_hubs = question.measure == Centrality::Hub;
    let [first, second] = if are_hubs { [into, out] } else { [out, into] };
    let half = |arcs, offers: Vec<f64>| Round::new(arcs, offers, [0.0, 0.0, 1.0], total);
    let next = |x: &[f64], round: u32| {
        half(
            second,
            if round == 0 && !are_hubs { x.to_vec() } else { half(first, x.to_vec()).values },
        )
    };
    iterate(1.0 / out.arcs.node_count() as f64, out.arcs, question, next).0
}

/// An undirected graph needs no `out`, which is the same as `into`.
pub(super) fn run(out: Option<&Arcs>, into: &Arcs, question: Question) -> Result<Scores, Error> {
    let looks_out = !matches!(question.measure, Centrality::Eigenvector | Centrality::Katz);
    let (out, into) = (out.filter(|_| looks_out).map(Product::new), &Product::new(into));
    let out = out.as_ref().unwrap_or(into);
    match question.measure {
        Centrality::Eigenvector => Ok(eigenvector(into, question)),
        Centrality::Katz => katz(into, question),
        Centrality::Pagerank => pagerank(out, into, question),
        _ => Ok(hits(out, into, question)),
    }
}
