//! Louvain: let each node join the neighbouring community that raises Q most, then fold every
//! community into one node and do the same again.
//!
//! A node u is taken out of its community and put into the community c with the largest
//! w_uc/m − γ·d_u·vol_c/2m², where w_uc is the weight from u into c, d_u its degree and vol_c the
//! volume of c without u. That is the gain only for a node that was alone: otherwise the same
//! expression for its old community is lost. Folding keeps inside edges as self-loops, so Q means
//! the same at every level. A community may end up disconnected inside.
//!
//! Leiden and Infomap are the same climb with another [`Plan`].
//!
//! Blondel, Guillaume, Lambiotte and Lefebvre (2008).

pub(super) mod explain;
pub(super) mod level;
mod schedule;
mod settled;

use super::infomap::{Code, Flows};
use super::leiden::{Refinement, join_all};
use super::{Halt, proceed};
use crate::modularity::NullModel;
use crate::{Adjacency, Event, Graph, Membership, Observer};
use level::{Level, Mover, Pick};
use schedule::Schedule;
pub use schedule::Sweeps;
use settled::Settled;
use std::borrow::Cow;

/// Tracking settled nodes pays once a sweep moves fewer than one node in this many.
const CALM: usize = 4;

#[derive(Clone, Copy)]
pub(super) enum Variant<'a> {
    Louvain,
    /// Refines each community before folding.
    Leiden,
    /// Shortens a code in place of raising Q.
    Infomap(&'a Code),
}

#[derive(Clone, Copy)]
pub(super) struct Plan<'a> {
    pub variant: Variant<'a>,
    pub seed: Option<u32>,
    pub sweeps: Sweeps,
    /// How often it may climb, each time from the nodes in the communities found so far.
    pub rounds: u32,
}

impl Plan<'_> {
    pub fn louvain(seed: Option<u32>, sweeps: Sweeps) -> Self {
        Self { variant: Variant::Louvain, seed, sweeps, rounds: 1 }
    }

    /// By default a graph from 5,000 edges gets igraph's two rounds, and a smaller one up to ten.
    pub fn leiden(graph: &Graph, seed: Option<u32>, rounds: Option<u32>) -> Self {
        let rounds = rounds.unwrap_or(if graph.edges().len() < 5_000 { 10 } else { 2 });
        Self { variant: Variant::Leiden, seed, sweeps: Sweeps::Changed, rounds }
    }

    fn level<'a>(
        self,
        graph: &'a Adjacency,
        model: NullModel,
        start: Option<&Membership>,
    ) -> Level<'a> {
        Level::new(graph, model, start, !matches!(self.variant, Variant::Louvain))
    }

    /// The model by which a round's communities are refined, if they are.
    fn refining(self, model: NullModel, graph: &Adjacency, round: u32) -> Option<NullModel> {
        match self.variant {
            Variant::Louvain => None,
            Variant::Leiden => Some(model),
            Variant::Infomap(_) => NullModel::of(graph, 1.0).filter(|_| round > 0),
        }
    }

    fn schedule(self, count: usize, [round, depth]: [u32; 2]) -> Schedule {
        // A later round in the order of the first would mostly repeat it.
        let seed = self.seed.or((round > 0).then_some(0));
        Schedule::new(count, round << 16 | depth, seed, self.sweeps)
    }
}

/// Where the climb ends.
pub(super) struct Summit<'a> {
    /// With one node for each community.
    pub graph: Cow<'a, Adjacency>,
    /// Of the original nodes, unless each is on its own.
    pub communities: Option<Membership>,
}

pub(super) fn run<'a>(
    original: &'a Adjacency,
    model: NullModel,
    mut start: Option<Membership>,
    plan: Plan,
    observer: &mut impl Observer,
) -> Result<Summit<'a>, Halt> {
    let mut round = 0;
    loop {
        let mut graph = Cow::Borrowed(original);
        let (mut folds, mut all_moves) = (Vec::new(), 0);
        for depth in 0.. {
            let count = graph.node_count();
            let mut level = plan.level(&graph, model, start.take().as_ref());
            let schedule = &mut plan.schedule(count, [round, depth]);
            let moves = match plan.variant {
                Variant::Infomap(code) => {
                    settle(&mut Flows::new(&mut level, code), schedule, None, observer)?
                }
                _ => settle(
                    &mut level,
                    schedule,
                    (plan.sweeps == Sweeps::Full).then_some(model),
                    observer,
                )?,
            };
            all_moves += moves;
            let mut groups = Membership::by_label(level.communities());
            if groups.count() == count {
                break;
            }
            if let Some(model) = plan.refining(model, &graph, round) {
                let parts = Refinement::new(&level, model, schedule.order()).run(observer);
                // Where no part grew, only Leiden looks at the same level again, and only if it was not still.
                if parts.count() < count || (moves > 0 && matches!(plan.variant, Variant::Leiden)) {
                    start = Some(Membership::by_first_member(&parts.gather(groups.of())));
                    groups = parts;
                } else {
                    groups = join_all(&groups, observer);
                }
            }
            observer.change(Event::Aggregate, 0.0);
            graph = Cow::Owned(graph.fold(&groups));
            folds.push(groups);
        }
        round += 1;
        start = folds.into_iter().rev().reduce(|coarse, fine| fine.then(&coarse));
        if round >= plan.rounds || all_moves == 0 {
            return Ok(Summit { graph, communities: start });
        }
        observer.change(Event::Unfold, 0.0);
    }
}

/// Sweeps until nothing moves, and counts the moves. With `skipping`, settled nodes are tracked.
fn settle(
    mover: &mut impl Mover,
    schedule: &mut Schedule,
    skipping: Option<NullModel>,
    observer: &mut impl Observer,
) -> Result<usize, Halt> {
    let (count, mut settled, mut all_moves) = (mover.level().graph().node_count(), None, 0);
    mover.measure().into_iter().for_each(|value| observer.measure(value));
    while let moves @ 1.. = sweep(mover, schedule, settled.as_mut(), observer) {
        proceed(observer.pause())?;
        all_moves += moves;
        if let Some(model) = skipping.filter(|_| settled.is_some() || moves < count / CALM) {
            settled.get_or_insert_with(|| Settled::new(count, model)).begin_sweep();
        }
    }
    Ok(all_moves)
}

/// Visits every node that is due, and counts the moves.
#[inline(never)]
fn sweep(
    mover: &mut impl Mover,
    schedule: &mut Schedule,
    mut settled: Option<&mut Settled>,
    observer: &mut impl Observer,
) -> usize {
    let mut moves = 0;
    while let Some(node) = schedule.next() {
        let chosen = observer.overrule(|choice| {
            mover.places(node).into_iter().find(|place| [node, place.community] == choice)
        });
        let Pick { community: to, gain, lead } = match chosen {
            Some(place) => place.into(),
            None if settled.as_ref().is_some_and(|it| it.holds(node)) => {
                observer.stay();
                continue;
            }
            None => mover.favourite(node),
        };
        let from = mover.level().communities()[node as usize];
        if to != from {
            observer.change(Event::Move { item: node, to }, gain);
            mover.relocate(node, to);
            mover.measure().into_iter().for_each(|value| observer.measure(value));
            schedule.wake_around(node, mover.level());
            moves += 1;
        } else {
            observer.stay();
        }
        if let Some(settled) = &mut settled {
            settled.note(node, from, lead, mover.level());
        }
    }
    observer.end_pass();
    moves
}
