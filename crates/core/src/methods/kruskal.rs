//! Maximum spacing: go through the pairs from the nearest on, and join the two items unless they are
//! in one group already. The joins are a minimum spanning tree.
//!
//! The spacing of a clustering is the least distance between two of its groups. At k groups it is
//! the length of the next join, and no clustering into k has more. The groups are single linkage's.
//!
//! Kruskal (1956).

use super::scoring::Scorer;
use super::{Halt, proceed};
use crate::explanation::{Decision, Entry, LISTED, Outcome};
use crate::observer::until;
use crate::order::Order;
use crate::points::{Distance, Metric};
use crate::replay::Moment;
use crate::sketch::Sketch;
use crate::ties::{sort_pairs, tie_ceiling};
use crate::union_find::root;
use crate::{Choice, Error, Graph, Observer};

/// Every pair is sorted, and is a step.
const MAX_ITEMS: usize = 1_000;

/// The pairs at a finite distance: those that have had their turn, and then the rest in order.
pub(crate) struct Pairs {
    pairs: Vec<(f64, Choice)>,
    done: usize,
    parents: Vec<u32>,
    tree: Vec<Choice>,
}

impl Pairs {
    pub fn new(metric: &Metric) -> Result<Self, Error> {
        let count = metric.count();
        if count > MAX_ITEMS {
            return Err(Error::Impossible(format!(
                "Maximum spacing takes up to {MAX_ITEMS} items, and these are {count}. Single linkage gives the same groups."
            )));
        }
        let from = |a: u32| {
            metric
                .row(a as usize)
                .into_iter()
                .zip(0..)
                .skip(a as usize + 1)
                .map(move |(gap, b)| (gap, [a, b]))
        };
        let mut pairs: Vec<_> =
            (0..count as u32).flat_map(from).filter(|it| it.0.is_finite()).collect();
        sort_pairs(&mut pairs);
        Ok(Self { pairs, done: 0, parents: (0..count as u32).collect(), tree: Vec::new() })
    }

    pub fn sorted(&self) -> &[(f64, Choice)] {
        &self.pairs[self.done..]
    }

    /// How many joins there are in all.
    fn join_count(&self) -> usize {
        let mut parents = self.parents.clone();
        let joins = |(_, ends): &&(f64, Choice)| {
            let [a, b] = ends.map(|it| root(&mut parents, it));
            parents[a.max(b) as usize] = a.min(b);
            a != b
        };
        self.pairs.iter().filter(joins).count()
    }

    fn go_through(&mut self, mut scorer: Scorer, observer: &mut impl Observer) -> Result<(), Halt> {
        let joins = self.join_count();
        while self.tree.len() < joins {
            proceed(observer.pause())?;
            let wanted = observer.overrule(|[a, b]| {
                self.sorted().iter().position(|it| it.1 == [a.min(b), a.max(b)])
            });
            self.pairs[self.done..][..=wanted.unwrap_or(0)].rotate_right(1);
            let (gap, ends) = self.pairs[self.done];
            self.done += 1;
            let [a, b] = ends.map(|it| root(&mut self.parents, it));
            if a == b {
                observer.stay();
            } else {
                self.parents[a.max(b) as usize] = a.min(b);
                self.tree.push(ends);
                scorer.merge([a.min(b), a.max(b)], observer);
                observer.height(gap);
            }
        }
        Ok(())
    }

    fn after(at: &Moment, distance: Option<Distance>, steps: u32) -> Option<Self> {
        let mut pairs = Self::new(&Metric::new(at.graph, distance).ok()?).ok()?;
        _ = pairs.go_through(Scorer::new(at.graph, None), &mut until(steps, &at.request.overrides));
        Some(pairs)
    }
}

pub(super) fn run(
    graph: &Graph,
    distance: Option<Distance>,
    scorer: Scorer,
    observer: &mut impl Observer,
) -> Result<(), Halt> {
    Pairs::new(&Metric::new(graph, distance)?)?.go_through(scorer, observer)
}

pub(super) fn decision(at: &Moment, distance: Option<Distance>) -> Option<Decision> {
    let pairs = Pairs::after(at, distance, at.step + 1)?;
    let (taken, rest) = (pairs.pairs[pairs.done - 1], pairs.sorted());
    let mut listed: Vec<_> = rest.iter().copied().take(LISTED).chain([taken]).collect();
    listed.order_by_key(|it| it.1);
    let ceiling = tie_ceiling(rest.first().map_or(taken.0, |it| it.0.min(taken.0)));
    let best_count =
        rest.iter().take_while(|it| it.0 <= ceiling).count() + usize::from(taken.0 <= ceiling);
    let entries: Vec<Entry> =
        listed.into_iter().map(|(gap, ends)| Entry::shortest(ends, gap)).collect();
    let outcome = if at.event().is_some() { Outcome::Merge } else { Outcome::Stay };
    Some(Decision {
        candidate_count: rest.len() + 1,
        best_count,
        ..Decision::new(outcome, &entries, Some(taken.1))
    })
}

/// The tree so far, and the pair whose turn it is or else the `opened` one.
pub(super) fn sketch(
    at: &Moment,
    distance: Option<Distance>,
    opened: Option<Choice>,
) -> Option<Sketch> {
    let mut pairs = Pairs::after(at, distance, at.step + 1)?;
    let next =
        pairs.pairs.get(at.step as usize).filter(|_| at.step < at.trace.step_count).map(|it| it.1);
    pairs.tree.truncate(at.trace.between(0, at.step).count());
    let opened = opened.filter(|pair| pair.iter().all(|&it| (it as usize) < at.graph.node_count()));
    Some(Sketch {
        lines: pairs.tree,
        focus: opened.or(next).into_iter().collect(),
        ..Sketch::default()
    })
}
