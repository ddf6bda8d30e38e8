use super::level::{Level, Place};
use super::schedule::{Schedule, Sweeps};
use crate::explanation::{Decision, Entry, Outcome, Working};
use crate::replay::Moment;
use crate::{Choice, Event, NONE};

/// The level as it stands at a moment, and the node that is visited there.
struct Resumed<'a> {
    level: Level<'a>,
    node: u32,
    /// For each community, an original node in it; for the visited node's own, that node.
    anchors: Vec<u32>,
}

/// Visits that move nothing are not recorded, so the schedule is walked again to find them.
fn resume<'a>(at: &'a Moment, seed: Option<u32>, sweeps: Sweeps) -> Option<Resumed<'a>> {
    if at.event() == Some(Event::Aggregate) {
        return None;
    }
    let items = at.partition.items();
    let graph = items.graph(at.graph);
    let mut level = Level::new(
        graph,
        at.model()?,
        at.request.first_partition(at.graph).filter(|_| items.depth == 0),
    );
    let mut schedule = Schedule::new(graph.node_count(), items.depth, seed, sweeps);
    let next = |schedule: &mut Schedule| schedule.next().or_else(|| schedule.next());
    let mut changes = at.trace.between(items.first_step, at.step).peekable();
    for step in items.first_step..at.step {
        next(&mut schedule);
        let event = changes.next_if(|change| change.step == step).map(|change| change.event);
        if let Some(Event::Move { item, to }) = event {
            level.relocate(item, to);
            schedule.wake_around(item, &level);
        }
    }
    let node = next(&mut schedule)?;

    let firsts = items.of_node.first_members();
    let mut anchors = vec![NONE; firsts.len()];
    for (&community, &first) in level.communities().iter().zip(&firsts) {
        anchors[community as usize] = first;
    }
    anchors[level.communities()[node as usize] as usize] = firsts[node as usize];
    Some(Resumed { level, node, anchors })
}

pub fn decision(at: &Moment, seed: Option<u32>, sweeps: Sweeps) -> Option<Decision> {
    let Some(Resumed { mut level, node, anchors }) = resume(at, seed, sweeps) else {
        return Some(Decision::new(Outcome::Aggregate, &[], None));
    };
    let places = level.places(node);
    let home = places[0].community;
    let entry = |&Place { community, score, gain, .. }: &Place| Entry {
        choice: [node, community],
        anchors: [home, community].map(|it| anchors[it as usize]),
        score,
        value: gain,
    };
    let entries: Vec<Entry> = places.iter().map(entry).collect();
    let (outcome, to) = match at.event() {
        Some(Event::Move { to, .. }) => (Outcome::Move, to),
        _ => (Outcome::Stay, home),
    };
    Some(Decision::new(outcome, &entries, Some([node, to])))
}

pub fn working(at: &Moment, seed: Option<u32>, sweeps: Sweeps, choice: Choice) -> Option<Working> {
    let Resumed { mut level, node, anchors } = resume(at, seed, sweeps)?;
    let places = level.places(node);
    let (home, target) = (places[0], places.iter().find(|it| [node, it.community] == choice)?);
    let members = level.communities().iter().filter(|&&it| it == home.community).count();
    let anchors = [home.community, target.community].map(|it| anchors[it as usize]);
    Some(Working::gain(&at.calculator()?, anchors, target.bond, (members > 1).then_some(home.bond)))
}
