//! A local community: spread personalised PageRank from a seed, take the nodes in the order of rank
//! ÷ degree, and cut where the conductance dips.
//!
//! The rank solves p = a·e_seed + (1 − a)·AD⁻¹p with a = 0.15. A dip counts once the conductance has
//! risen to 1.2 times it without falling below it. The answer is the first dip, or without one the
//! least conductance. Only the seed's surroundings are visited.
//!
//! Andersen, Chung and Lang (2006); Yang and Leskovec (2012).

mod rank;

use super::{Halt, proceed};
use crate::explanation::{Decision, Entry, LISTED, Outcome, Working};
use crate::modularity::NullModel;
use crate::observer::until;
use crate::order::Order;
use crate::replay::Moment;
use crate::sketch::{Role, Sketch};
use crate::structure::conductance;
use crate::ties::{Score, first_best, sort_pairs};
use crate::{Choice, Error, Event, Graph, Observer, Trace};
use rank::Spread;
use serde::Serialize;

/// The last of these steps takes the spread to its end.
const SPREAD_STEPS: u32 = 6;
const RISE: f64 = 1.2;

/// A node's place in the sweep, and what taking it would do.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct RankWorking {
    pub anchors: [u32; 2],
    pub rank: f64,
    pub degree: f64,
    pub value: f64,
    /// The weight of its edges into the set.
    pub link: f64,
    /// The set's cut, volume and conductance, without it and with it.
    pub sets: [[f64; 3]; 2],
}

pub(super) fn seed_of(graph: &Graph, given: Option<u32>) -> u32 {
    given.or(graph.edges().first().map(|it| it[0])).unwrap_or(0)
}

pub(super) fn check(graph: &Graph, seed: u32) -> Result<(), Error> {
    match seed as usize >= graph.node_count().max(1) {
        true => Err(Error::Impossible(format!(
            "The option seed must name one of the graph's {} nodes.",
            graph.node_count()
        ))),
        false => Ok(()),
    }
}

/// The set that grows from the seed.
struct Sweep<'a> {
    graph: &'a Graph,
    seed: u32,
    /// The nodes that are still to come, with their ranks ÷ degrees negated.
    queue: Vec<(f64, Choice)>,
    done: usize,
    /// 1 for the nodes of the set.
    inside: Vec<u32>,
    cut: f64,
    /// The edges of the cut, since their weights may not come back to exactly 0.
    crossing: usize,
    volume: f64,
}

impl<'a> Sweep<'a> {
    fn new(graph: &'a Graph, seed: u32) -> Self {
        let mut spread = Spread::new(graph.adjacency(), seed);
        spread.settle();
        let others = spread.known().into_iter().filter(|it| it.0 != seed);
        let mut queue: Vec<_> = others
            .map(|(node, rank)| (-rank / graph.degrees()[node as usize], [seed, node]))
            .collect();
        sort_pairs(&mut queue);
        let inside = vec![0; graph.node_count()];
        let mut sweep =
            Self { graph, seed, queue, done: 0, inside, cut: 0.0, crossing: 0, volume: 0.0 };
        sweep.take(seed);
        sweep
    }

    fn conductance(&self) -> f64 {
        conductance(self.cut, self.volume, self.graph.total_weight()).unwrap_or(0.0)
    }

    /// Gives the node's link into the set.
    fn take(&mut self, node: u32) -> f64 {
        let mut link = 0.0;
        for (other, weight) in self.graph.adjacency().links(node) {
            if self.inside[other as usize] == 1 {
                (link, self.cut, self.crossing) =
                    (link + weight, self.cut - weight, self.crossing - 1);
            } else {
                (self.cut, self.crossing) = (self.cut + weight, self.crossing + 1);
            }
        }
        self.cut = if self.crossing == 0 { 0.0 } else { self.cut };
        self.volume += self.graph.degrees()[node as usize];
        self.inside[node as usize] = 1;
        link
    }

    fn run(&mut self, model: NullModel, observer: &mut impl Observer) -> Result<(), Halt> {
        (0..SPREAD_STEPS).for_each(|_| observer.stay());
        // A set with all the edges has no other side, and so no conductance.
        let takes_all =
            self.graph.degrees().iter().filter(|&&it| it > 0.0).nth(self.queue.len() + 1).is_none();
        let mut id = self.seed;
        while self.done + usize::from(takes_all) < self.queue.len() {
            proceed(observer.pause())?;
            let rest = &mut self.queue[self.done..];
            let wanted = observer.overrule(|ids| rest.iter().position(|it| it.1 == ids));
            rest[..=wanted.unwrap_or(0)].rotate_right(1);
            let (node, volume) = (rest[0].1[1], self.volume);
            let surplus =
                model.surplus(self.take(node), self.graph.degrees()[node as usize], volume);
            observer.change(
                Event::Merge { kept: id.min(node), absorbed: id.max(node) },
                model.share(surplus.value),
            );
            observer.measure(self.conductance());
            (id, self.done) = (id.min(node), self.done + 1);
        }
        Ok(())
    }

    fn after(at: &Moment<'a>, seed: u32, steps: u32) -> Option<Self> {
        let mut sweep = Self::new(at.graph, seed);
        _ = sweep.run(at.model()?, &mut until(steps, &at.request.overrides));
        Some(sweep)
    }
}

pub(super) fn run(
    graph: &Graph,
    seed: u32,
    model: NullModel,
    observer: &mut impl Observer,
) -> Result<(), Halt> {
    Sweep::new(graph, seed).run(model, observer)
}

/// The conductance of the seed alone.
pub(super) fn first_measure(graph: &Graph, seed: u32) -> Option<f64> {
    let cut = graph.adjacency().links(seed).map(|it| it.1).sum();
    conductance(cut, graph.degrees()[seed as usize], graph.total_weight())
}

/// The steps of the dips, or without one that of the least conductance.
pub(super) fn dips(trace: &Trace) -> Vec<u32> {
    let (values, mut dips, mut low) = (&trace.measures, Vec::new(), None::<usize>);
    let is_below = |a: f64, b: f64| a < Score::plain(b).tie_floor();
    for at in 0..values.len() {
        match low {
            Some(known) if is_below(RISE * values[known], values[at]) => dips.extend(low.take()),
            Some(known) if !is_below(values[at], values[known]) => {}
            _ if at == 0 || is_below(values[at], values[at - 1]) => low = Some(at),
            _ => {}
        }
    }
    // Nothing leaves a whole component, and nothing comes after it.
    dips.extend(low.filter(|&it| values[it] == 0.0));
    dips.extend(first_best(values.iter().map(|&it| Score::plain(-it))).filter(|_| dips.is_empty()));
    dips.into_iter().map(|at| trace.records[at][0] + 1).collect()
}

pub(super) fn decision(at: &Moment, seed: u32) -> Option<Decision> {
    if at.step < SPREAD_STEPS {
        return Some(Decision::new(Outcome::Stay, &[], None));
    }
    let sweep = Sweep::after(at, seed, at.step + 1)?;
    let rest = &sweep.queue[sweep.done - 1..];
    let mut listed = rest[..rest.len().min(LISTED)].to_vec();
    listed.order_by_key(|it| it.1);
    let entry =
        |(value, ids): (f64, Choice)| Entry { value: -value, ..Entry::shortest(ids, value) };
    let entries: Vec<Entry> = listed.into_iter().map(entry).collect();
    Some(Decision {
        candidate_count: rest.len(),
        ..Decision::new(Outcome::Merge, &entries, Some(rest[0].1))
    })
}

pub(super) fn working(at: &Moment, seed: u32, anchors: Choice) -> Option<Working> {
    let mut sweep = Sweep::after(at, seed, at.step).filter(|_| at.step >= SPREAD_STEPS)?;
    let value = -sweep.queue[sweep.done..].iter().find(|it| it.1 == anchors)?.0;
    let (degree, set) = (at.graph.degrees()[anchors[1] as usize], |it: &Sweep| {
        [it.cut, it.volume, it.conductance()]
    });
    let (before, link) = (set(&sweep), sweep.take(anchors[1]));
    let sets = [before, set(&sweep)];
    Some(Working::Rank(RankWorking { anchors, rank: value * degree, degree, value, link, sets }))
}

pub(super) fn sketch(at: &Moment, seed: u32) -> Sketch {
    let mut spread = Spread::new(at.graph.adjacency(), seed);
    if at.step < SPREAD_STEPS {
        (0..at.step).for_each(|_| _ = spread.round());
    } else {
        spread.settle();
    }
    Sketch { halos: spread.positions(), roles: vec![(seed, Role::Seed)], ..Sketch::default() }
}

/// The seed's community alone.
pub(super) fn cover(at: &Moment, seed: u32) -> Vec<Vec<u32>> {
    let groups = at.partition.membership();
    groups.members().iter().filter(|it| it.contains(&seed)).map(<[u32]>::to_vec).collect()
}
