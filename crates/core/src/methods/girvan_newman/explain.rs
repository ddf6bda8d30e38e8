use super::betweenness::Betweenness;
use super::parts_around;
use crate::Event;
use crate::explanation::{Decision, Entry, Outcome};
use crate::replay::Moment;
use crate::subgraph::Subgraph;
use crate::ties::Score;
use std::borrow::Cow;

/// The graph on which the scores of this moment were computed.
pub(super) fn scored_graph<'a>(at: &'a Moment, recompute: bool) -> Option<Cow<'a, Subgraph>> {
    let remaining = at.partition.remaining()?;
    Some(if recompute { Cow::Borrowed(remaining) } else { Cow::Owned(Subgraph::whole(at.graph)) })
}

pub fn decision(at: &Moment, recompute: bool) -> Option<Decision> {
    let (Event::Remove { edge: taken } | Event::Split { edge: taken }) = at.event()? else {
        return None;
    };
    let taken = taken as usize;
    let edges = at.graph.edges();
    let remaining = at.partition.remaining()?;
    let betweenness = Betweenness::new(at.graph, &*scored_graph(at, recompute)?, false);
    let is_left = |edge: &usize| !remaining.removed()[*edge];
    let edge_values: Vec<f64> =
        (0..edges.len()).map(|it| if is_left(&it) { betweenness.score(it) } else { 0.0 }).collect();
    let entry = |edge: usize| {
        let value = edge_values[edge];
        Entry { choice: edges[edge], anchors: edges[edge], score: Score::plain(value), value }
    };
    let entries: Vec<Entry> = (0..edges.len()).filter(is_left).map(entry).collect();

    let mut after = remaining.clone();
    after.remove(at.graph, taken);
    let outcome = match &parts_around(at.graph, &after, taken)[..] {
        [a, b] => Outcome::Split { sizes: [a.len() as u32, b.len() as u32] },
        _ => Outcome::Remove,
    };
    Some(Decision { edge_values, ..Decision::new(outcome, &entries, Some(edges[taken])) })
}
