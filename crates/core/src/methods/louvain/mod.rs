//! Louvain: let each node join the neighbouring community that raises Q most, then fold every
//! community into one node and do the same again.
//!
//! A node u is taken out of its community and put into the community c with the largest
//! w_uc/m − γ·d_u·vol_c/2m², where w_uc is the weight from u into c, d_u its degree and vol_c the
//! volume of c without u. That is the gain only for a node that was alone: otherwise the same
//! expression for its old community is lost. Folding keeps inside edges as self-loops, so Q means
//! the same at every level. A community may end up disconnected inside.
//!
//! Blondel, Guillaume, Lambiotte and Lefebvre (2008).

pub(super) mod explain;
mod level;
mod schedule;
mod settled;

use super::{Halt, proceed};
use crate::modularity::NullModel;
use crate::{Adjacency, Event, Membership, Observer};
use level::{Level, Pick};
use schedule::Schedule;
pub use schedule::Sweeps;
use settled::Settled;
use std::borrow::Cow;

/// Tracking settled nodes pays once a sweep moves fewer than one node in this many.
const CALM: usize = 4;

pub(super) fn run(
    original: &Adjacency,
    model: NullModel,
    mut start: Option<Membership>,
    seed: Option<u32>,
    sweeps: Sweeps,
    observer: &mut impl Observer,
) -> Result<(), Halt> {
    let mut graph = Cow::Borrowed(original);
    for depth in 0.. {
        let count = graph.node_count();
        let mut level = Level::new(&graph, model, start.take());
        let mut schedule = Schedule::new(count, depth, seed, sweeps);
        let mut settled = None;
        while let moves @ 1.. = sweep(&mut level, &mut schedule, settled.as_mut(), observer) {
            proceed(observer.pause())?;
            if settled.is_some() || (sweeps == Sweeps::Full && moves < count / CALM) {
                settled.get_or_insert_with(|| Settled::new(count, model)).begin_sweep();
            }
        }
        let communities = Membership::by_label(level.communities());
        if communities.count() == count {
            break;
        }
        observer.change(Event::Aggregate, 0.0);
        graph = Cow::Owned(graph.fold(&communities));
    }
    Ok(())
}

/// Visits every node that is due, and counts the moves.
#[inline(never)]
fn sweep(
    level: &mut Level,
    schedule: &mut Schedule,
    mut settled: Option<&mut Settled>,
    observer: &mut impl Observer,
) -> usize {
    let mut moves = 0;
    while let Some(node) = schedule.next() {
        let chosen = observer.overrule(|choice| {
            level.places(node).into_iter().find(|place| [node, place.community] == choice)
        });
        let Pick { community: to, gain, lead } = match chosen {
            Some(place) => place.into(),
            None if settled.as_ref().is_some_and(|it| it.holds(node)) => {
                observer.stay();
                continue;
            }
            None => level.favourite(node),
        };
        let from = level.communities()[node as usize];
        if to != from {
            observer.change(Event::Move { item: node, to }, gain);
            level.relocate(node, to);
            schedule.wake_around(node, level);
            moves += 1;
        } else {
            observer.stay();
        }
        if let Some(settled) = &mut settled {
            settled.note(node, from, lead, level);
        }
    }
    observer.end_pass();
    moves
}
