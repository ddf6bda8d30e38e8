use crate::explanation::{Decision, Entry, Outcome, Working};
use crate::modularity::Bond;
use crate::order::Order;
use crate::replay::Moment;
use crate::{Choice, Event};

/// Every adjacent pair in (lower, higher) order. A community's number is that of its first node.
fn bonds(at: &Moment) -> Vec<(Choice, Bond)> {
    let membership = at.partition.membership();
    let ids = membership.first_members();
    let modules = at.graph.adjacency().fold(&membership);
    let bond = |(ends, link): ([u32; 2], f64)| {
        let volumes = ends.map(|end| modules.degrees()[end as usize]);
        (ends.map(|end| ids[end as usize]), Bond { link, volumes })
    };
    let mut bonds: Vec<_> = modules.edges().filter(|([a, b], _)| a != b).map(bond).collect();
    bonds.order_by_key(|&(choice, _)| choice);
    bonds
}

pub fn decision(at: &Moment) -> Option<Decision> {
    let Event::Merge { kept, absorbed } = at.event()? else { return None };
    let model = at.model()?;
    let entry = |(choice, Bond { link, volumes: [a, b] }): (Choice, Bond)| {
        let score = model.surplus(link, a, b);
        Entry { choice, anchors: choice, score, value: model.share(score.value) }
    };
    let entries: Vec<Entry> = bonds(at).into_iter().map(entry).collect();
    Some(Decision::new(Outcome::Merge, &entries, Some([kept, absorbed])))
}

pub fn working(at: &Moment, [a, b]: Choice) -> Option<Working> {
    let (anchors, bond) = bonds(at).into_iter().find(|(ids, _)| *ids == [a.min(b), a.max(b)])?;
    Some(Working::gain(&at.calculator()?, anchors, bond, None))
}
