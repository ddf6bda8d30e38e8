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

use super::{Halt, proceed};
use crate::modularity::NullModel;
use crate::{Adjacency, Event, Membership, Observer};
use level::Level;
use schedule::Schedule;
pub use schedule::Sweeps;
use std::borrow::Cow;

pub(super) fn run(
    original: &Adjacency,
    model: NullModel,
    seed: Option<u32>,
    sweeps: Sweeps,
    observer: &mut impl Observer,
) -> Result<(), Halt> {
    let mut graph = Cow::Borrowed(original);
    for depth in 0.. {
        let mut level = Level::new(&graph, model);
        let mut schedule = Schedule::new(graph.node_count(), depth, seed, sweeps);
        while sweep(&mut level, &mut schedule, observer) {
            proceed(observer.pause())?;
        }
        let communities = Membership::by_label(level.communities());
        if communities.count() == graph.node_count() {
            break;
        }
        observer.change(Event::Aggregate, 0.0);
        graph = Cow::Owned(graph.fold(&communities));
    }
    Ok(())
}

/// Visits every node that is due, and says whether any moved.
fn sweep(level: &mut Level, schedule: &mut Schedule, observer: &mut impl Observer) -> bool {
    let mut moved = false;
    while let Some(node) = schedule.next() {
        let visit = level.visit(node);
        let to = observer
            .overrule(|[item, to]| (item == node && visit.allows(to)).then_some(to))
            .unwrap_or_else(|| visit.favourite());
        if to == visit.home() {
            observer.stay();
            continue;
        }
        observer.change(Event::Move { item: node, to }, visit.gain(to));
        level.relocate(node, to);
        schedule.wake_around(node, level);
        moved = true;
    }
    observer.end_pass();
    moved
}
