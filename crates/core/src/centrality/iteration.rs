//! The centralities in which a node scores by its neighbours' scores.

use super::{Arcs, Centrality, Question, Scores, Sum};
use crate::Error;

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
    values.iter().map(|it| it * it).sum::<f64>().sqrt()
}

fn total(values: &[f64]) -> f64 {
    values.iter().sum()
}

impl<'a> Round<'a> {
    fn new(
        arcs: &'a Arcs,
        offers: Vec<f64>,
        [base, own, factor]: [f64; 3],
        norm: fn(&[f64]) -> f64,
    ) -> Self {
        let mut values = arcs.gather(&offers);
        values
            .iter_mut()
            .zip(&offers)
            .for_each(|(it, offer)| *it = base + own * offer + factor * *it);
        let divisor = Some(norm(&values)).filter(|&it| it > 0.0).unwrap_or(1.0);
        values.iter_mut().for_each(|it| *it /= divisor);
        Self { arcs, offers, factor, own, base, divisor, values }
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
    let (mut values, mut last) = (vec![start; arcs.node_count()], None);
    let (mut rounds, mut is_settled) = (0, false);
    while rounds < question.rounds.unwrap_or(most).min(most) && !is_settled {
        let round = next(&values, rounds);
        let bound = SETTLED * round.values.iter().fold(0.0, |most, &it| it.max(most));
        is_settled = round.values.iter().zip(&values).all(|(a, b)| (a - b).abs() <= bound);
        values.clone_from(&round.values);
        (last, rounds) = (Some(round), rounds + 1);
    }
    let opened = last.as_ref().zip(question.node).map(|(round, node)| round.open(node));
    let scores = Scores { values, rounds: Some(rounds), is_settled, opened, ..Scores::default() };
    (scores, last.map_or(0.0, |it| it.divisor))
}

/// A node also keeps its own score, or the scores of a bipartite graph would swing for ever. Without
/// a cycle there is no need, and they drain away to 0.
fn eigenvector(into: &Arcs, question: Question) -> Scores {
    let has_cycle = into.has_cycle();
    let own = if has_cycle { total(into.weights()) / into.weights().len() as f64 } else { 0.0 };
    let start = 1.0 / (into.node_count() as f64).sqrt();
    let (scores, divisor) = iterate(start, into, question, |x, _| {
        Round::new(into, x.to_vec(), [0.0, own, 1.0], length)
    });
    Scores { eigenvalue: Some(if has_cycle { divisor - own } else { 0.0 }), ..scores }
}

fn katz(into: &Arcs, question: Question) -> Result<Scores, Error> {
    let eigenvalue =
        eigenvector(into, Question { rounds: None, node: None, ..question }).eigenvalue;
    let bound = 1.0 / eigenvalue.unwrap_or(0.0);
    let alpha = question.alpha.unwrap_or(KATZ_ALPHA.min(DAMPING * bound));
    let scores = (alpha < bound * (1.0 - 1e-9)).then(|| {
        iterate(1.0, into, question, |x, _| {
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
fn pagerank(out: &Arcs, into: &Arcs, question: Question) -> Result<Scores, Error> {
    let (count, alpha) = (out.node_count() as f64, question.alpha.unwrap_or(DAMPING));
    if alpha >= 1.0 {
        return Err(Error::Impossible("PageRank needs an alpha below 1.".into()));
    }
    let degrees = out.gather(&vec![1.0; out.node_count()]);
    let next = |x: &[f64], _| {
        let stuck: f64 = x.iter().zip(&degrees).filter(|it| *it.1 == 0.0).map(|it| it.0).sum();
        let offers =
            x.iter().zip(&degrees).map(|(x, &degree)| if degree > 0.0 { x / degree } else { 0.0 });
        Round::new(
            into,
            offers.collect(),
            [(1.0 - alpha + alpha * stuck) / count, 0.0, alpha],
            |_| 1.0,
        )
    };
    Ok(Scores { alpha: Some(alpha), ..iterate(1.0 / count, into, question, next).0 })
}

/// The hubs start equal. Authorities sum the hubs that point at them, and hubs those they point at.
fn hits(out: &Arcs, into: &Arcs, question: Question) -> Scores {
    let are_hubs = question.measure == Centrality::Hub;
    let [first, second] = if are_hubs { [into, out] } else { [out, into] };
    let half = |arcs, offers: Vec<f64>| Round::new(arcs, offers, [0.0, 0.0, 1.0], total);
    let next = |x: &[f64], round: u32| {
        half(
            second,
            if round == 0 && !are_hubs { x.to_vec() } else { half(first, x.to_vec()).values },
        )
    };
    iterate(1.0 / out.node_count() as f64, out, question, next).0
}

pub(super) fn run(out: &Arcs, into: &Arcs, question: Question) -> Result<Scores, Error> {
    match question.measure {
        Centrality::Eigenvector => Ok(eigenvector(into, question)),
        Centrality::Katz => katz(into, question),
        Centrality::Pagerank => pagerank(out, into, question),
        _ => Ok(hits(out, into, question)),
    }
}
