use super::Merging;
use super::neighbours::Link;
use super::profiles::cost;
use super::walker::Walker;
use crate::explanation::{Decision, Entry, Outcome, Working};
use crate::methods::scoring::Scorer;
use crate::observer::until;
use crate::order::Order;
use crate::replay::Moment;
use crate::sketch::Sketch;
use crate::{Choice, Event};
use serde::Serialize;

/// The estimates depend on the whole past, so it is run again; on a larger graph, that is too slow.
const MAX_RERUN_EDGES: usize = 20_000;
const LISTED_TERMS: usize = 5;

/// A merge's cost, opened.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct WalkWorking {
    pub anchors: [u32; 2],
    pub sizes: [u32; 2],
    /// The largest: a node, the two walks' probabilities there, its strength, and the term.
    pub terms: Vec<(u32, [f64; 2], f64, f64)>,
    /// Of all terms, and how many there are.
    pub sum: f64,
    pub count: usize,
    pub cost: f64,
    /// What the method takes the cost to be, until the pair comes first.
    pub estimate: Option<f64>,
}

fn taken(at: &Moment) -> Option<Choice> {
    let Event::Merge { kept, absorbed } = at.event()? else { return None };
    Some([kept, absorbed])
}

fn resume(at: &Moment, steps: u32) -> Option<Merging> {
    let is_small = at.graph.edges().len() <= MAX_RERUN_EDGES;
    let mut merging = is_small.then(|| Merging::new(at.graph, steps))?.ok()?;
    _ = merging.run(Scorer::new(at.graph, None), &mut until(at.step, &at.request.overrides));
    merging.settle(taken(at)?);
    Some(merging)
}

pub fn decision(at: &Moment, steps: u32) -> Option<Decision> {
    let Some(Merging { neighbours, .. }) = resume(at, steps) else {
        let only = Entry::shortest(taken(at)?, at.trace.measure_at(at.step + 1)?);
        return Some(Decision::new(Outcome::Merge, &[only], taken(at)));
    };
    let entry = |(pair, Link { cost, .. })| Entry {
        score: neighbours.score(cost),
        ..Entry::shortest(pair, cost)
    };
    let decision =
        Decision::new(Outcome::Merge, &neighbours.all().map(entry).collect::<Vec<_>>(), taken(at));
    let listed = decision.candidates.iter().map(|it| it.choice);
    let estimates =
        listed.filter(|&pair| neighbours.find(pair).is_some_and(|it| !it.is_exact)).collect();
    Some(Decision { estimates, ..decision })
}

pub fn working(at: &Moment, steps: u32, [a, b]: Choice) -> Option<Working> {
    let anchors = [a.min(b), a.max(b)];
    let estimate = match resume(at, steps) {
        Some(it) => Some(it.neighbours.find(anchors)?).filter(|it| !it.is_exact).map(|it| it.cost),
        None => taken(at).filter(|&it| it == anchors).map(|_| None)?,
    };
    let (groups, mut walker) = (at.partition.membership(), Walker::new(at.graph.adjacency()));
    let ids = anchors.map(|it| groups.of()[it as usize]);
    let sizes = ids.map(|it| groups.sizes()[it as usize]);
    for (node, group) in (0..).zip(groups.of()) {
        if let Some(lane) = ids.iter().position(|it| it == group) {
            walker.put(lane, node, 1.0 / f64::from(sizes[lane]));
        }
    }
    (0..steps).for_each(|_| walker.step());
    let term = |&node: &u32| {
        let ([p, q], strength) =
            ([0, 1].map(|it| walker.probability(it, node)), walker.strengths[node as usize]);
        (node, [p, q], strength, (p - q) * (p - q) / strength)
    };
    let mut terms: Vec<_> = walker.reached.iter().map(term).collect();
    let (sum, count) = (terms.iter().map(|it| it.3).sum(), terms.len());
    terms.order_by(|a, b| b.3.total_cmp(&a.3));
    terms.truncate(LISTED_TERMS);
    let cost = cost(sizes, sum);
    Some(Working::Walk(WalkWorking { anchors, sizes, terms, sum, count, cost, estimate }))
}

/// A walk from `source`, or else from the first node of the next merge.
pub fn sketch(at: &Moment, steps: u32, source: Option<u32>) -> Option<Sketch> {
    let mut walker = Walker::new(at.graph.adjacency());
    let source =
        source.or(taken(at).map(|it| it[0])).or(at.graph.edges().first().map(|it| it[0]))?;
    walker.put(0, source, 1.0);
    let after = |step: u32| {
        (0..step.min(1)).for_each(|_| walker.step());
        walker.reached.iter().map(|&node| (node, walker.probability(0, node))).collect()
    };
    Some(Sketch { spread: (0..=steps).map(after).collect(), ..Sketch::default() })
}
