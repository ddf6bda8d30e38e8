use super::level::{Level, Mover, Place};
use super::{Plan, Variant};
use crate::explanation::{Decision, Entry, Outcome, Working};
use crate::methods::infomap::Flows;
use crate::methods::leiden::Refinement;
use crate::modularity::Calculator;
use crate::replay::Moment;
use crate::{Choice, Event, NONE};

/// A node's turn at a moment.
struct Turn<'a> {
    level: Level<'a>,
    node: u32,
    places: Vec<Place>,
    /// The community of each item, or its part during a refinement.
    homes: Vec<u32>,
    is_refining: bool,
}

/// Visits that move nothing are not recorded, so the schedule is walked again to find them.
fn resume<'a>(at: &'a Moment, plan: Plan) -> Option<Turn<'a>> {
    let (items, model) = (at.partition.items(), at.model()?);
    let graph = items.graph(at.graph);
    let (mut level, mut visits) = (
        plan.level(graph, model, items.start.as_ref()),
        plan.schedule(graph.node_count(), [items.round, items.depth]),
    );
    let mut changes = at.trace.between(items.first_step, at.step).peekable();
    let mut events = (items.first_step..at.step)
        .map(|step| changes.next_if(|it| it.step == step).map(|it| it.event));
    while let Some(event) = events.next() {
        visits.next().or_else(|| visits.next());
        match event {
            Some(Event::Move { item, to }) => {
                level.relocate(item, to);
                visits.wake_around(item, &level);
            }
            Some(Event::Refine) => {
                let model = plan.refining(model, graph, items.round)?;
                let (node, places, homes) =
                    Refinement::new(&level, model, visits.order()).turn_after(events)?;
                return Some(Turn { level, node, places, homes, is_refining: true });
            }
            _ => {}
        }
    }
    let node = visits.next().or_else(|| visits.next())?;
    let places = match plan.variant {
        Variant::Infomap(code) => Flows::new(&mut level, code).places(node),
        _ => level.places(node),
    };
    Some(Turn { homes: level.communities().to_vec(), level, node, places, is_refining: false })
}

impl Turn<'_> {
    fn home(&self) -> u32 {
        self.homes[self.node as usize]
    }

    /// For each community or part, an original node in it; for the visited node's own, that node.
    fn anchors(&self, at: &Moment) -> Vec<u32> {
        let firsts = at.partition.items().of_node.first_members();
        let mut anchors = vec![NONE; firsts.len()];
        for (&home, &first) in self.homes.iter().zip(&firsts) {
            anchors[home as usize] = first;
        }
        anchors[self.home() as usize] = firsts[self.node as usize];
        anchors
    }
}

pub fn decision(at: &Moment, plan: Plan) -> Option<Decision> {
    let without_choice = |outcome: Outcome| Some(Decision::new(outcome, &[], None));
    let turn = match at.event() {
        Some(Event::Aggregate) => return without_choice(Outcome::Aggregate),
        Some(Event::Unfold) => return without_choice(Outcome::Unfold),
        Some(Event::Refine) => return without_choice(Outcome::Refine),
        _ => resume(at, plan),
    };
    let Some(turn) = turn else { return without_choice(Outcome::Gather) };
    let (anchors, node, home) = (turn.anchors(at), turn.node, turn.home());
    let entry = |&Place { community, score, gain, .. }: &Place| Entry {
        choice: [node, community],
        anchors: [home, community].map(|it| anchors[it as usize]),
        score,
        value: if matches!(plan.variant, Variant::Infomap(_)) && !turn.is_refining {
            score.value
        } else {
            gain
        },
    };
    let entries: Vec<Entry> = turn.places.iter().map(entry).collect();
    let (outcome, to) = match at.event() {
        Some(Event::Move { to, .. }) => (Outcome::Move, to),
        Some(Event::Join { to, .. }) => (Outcome::Join, to),
        _ => (if turn.is_refining { Outcome::Join } else { Outcome::Stay }, home),
    };
    Some(Decision::new(outcome, &entries, Some([node, to])))
}

pub fn working(at: &Moment, plan: Plan, choice: Choice) -> Option<Working> {
    let mut turn = resume(at, plan).filter(|_| at.event() != Some(Event::Aggregate))?;
    let place = |id: u32| turn.places.iter().find(|it| it.community == id).copied();
    let (home, target) =
        (place(turn.home())?, place(choice[1]).filter(|_| choice[0] == turn.node)?);
    let anchors = turn.anchors(at);
    let anchors = [home.community, target.community].map(|it| anchors[it as usize]);
    if let (Variant::Infomap(code), false) = (plan.variant, turn.is_refining) {
        let flows = Flows::new(&mut turn.level, code);
        return Some(Working::Code(flows.working(anchors, turn.node, home, target)));
    }
    let members = turn.homes.iter().filter(|&&it| it == home.community).count();
    let resolution =
        if let Variant::Infomap(_) = plan.variant { 1.0 } else { at.request.resolution };
    Some(Working::gain(
        &Calculator::new(at.graph, resolution)?,
        anchors,
        target.bond,
        (members > 1).then_some(home.bond),
    ))
}
