//! Link clustering: group the edges, and let each node belong to the groups of all its edges.
//!
//! Edges ik and jk are as similar as the closed neighbourhoods of i and j, by Jaccard's index, or
//! with weights by Tanimoto's. Single linkage joins them. The answer is the level with the highest
//! partition density (2/m)·Σ m_c(m_c − n_c + 1)/((n_c − 2)(n_c − 1)), and in a tie the coarser.
//! Q is that of the partition that puts each node in its strongest group.
//!
//! Ahn, Bagrow and Lehmann (2010).

mod groups;
mod similarity;

use super::{Halt, check_size, proceed};
use crate::explanation::{Decision, Entry, LISTED, Outcome, Working};
use crate::modularity::NullModel;
use crate::replay::Moment;
use crate::ties::{Score, first_best, sort_pairs, tie_ceiling};
use crate::{Choice, Event, Graph, Observer, Trace};
use groups::Groups;
pub use similarity::SimilarityWorking;

const MAX_PAIRS: usize = 10_000_000;

pub(super) fn run(
    graph: &Graph,
    model: NullModel,
    observer: &mut impl Observer,
) -> Result<(), Halt> {
    check_size(
        "Link clustering",
        "pairs of edges that meet",
        similarity::pair_count(graph),
        MAX_PAIRS,
    )?;
    let (mut pairs, mut groups) = (similarity::pairs(graph), Groups::new(graph, model));
    sort_pairs(&mut pairs);
    let (mut rest, mut level) = (&pairs[..], None::<f64>);
    while let Some(skipped) = rest.iter().position(|it| groups.apart(it.1).is_some()) {
        rest = &rest[skipped..];
        let chosen = observer.overrule(|[a, b]| {
            rest.iter().find(|it| it.1 == [a.min(b), a.max(b)] && groups.apart(it.1).is_some())
        });
        let &(value, edges) = chosen.unwrap_or(&rest[0]);
        if level.is_some_and(|level| level.max(value) > tie_ceiling(level.min(value))) {
            observer.end_pass();
            proceed(observer.pause())?;
        }
        level = Some(value);
        let [kept, absorbed] = groups.apart(edges).unwrap_or(edges);
        observer.change(Event::Merge { kept, absorbed }, groups.merge([kept, absorbed]));
        observer.measure(groups.density());
        observer.height((1.0 + value).max(0.0));
    }
    observer.end_pass();
    Ok(())
}

/// Only where all merges at one similarity are done is the density judged.
pub(super) fn answer_step(trace: &Trace) -> u32 {
    let ends = trace.pass_ends.iter().rev();
    let density = |&step: &u32| Score { value: trace.measure_at(step).unwrap_or(0.0), scale: 1.0 };
    first_best(ends.clone().map(density)).and_then(|it| ends.copied().nth(it)).unwrap_or(0)
}

pub(super) fn decision(at: &Moment) -> Option<Decision> {
    let groups = at.partition.membership();
    let mut pairs = similarity::pairs(at.graph);
    pairs.retain(|(_, [a, b])| groups.of()[*a as usize] != groups.of()[*b as usize]);
    let ceiling = tie_ceiling(pairs.iter().map(|it| it.0).min_by(f64::total_cmp)?);
    let (candidate_count, best_count) =
        (pairs.len(), pairs.iter().filter(|it| it.0 <= ceiling).count());
    let given = at.request.overrides.iter().find(|it| it.step == at.step).map(|it| it.choice);
    let chosen =
        given.and_then(|[a, b]| pairs.iter().find(|it| it.1 == [a.min(b), a.max(b)]).copied());
    let last = pairs
        .select_nth_unstable_by(LISTED.min(candidate_count - 1), |a, b| a.0.total_cmp(&b.0))
        .1
        .0;
    pairs.retain(|it| it.0 <= tie_ceiling(last));
    sort_pairs(&mut pairs);
    pairs.truncate(LISTED);
    let taken = chosen.unwrap_or(pairs[0]);
    pairs.extend(Some(taken).filter(|it| !pairs.contains(it)));
    let entry =
        |(value, edges): (f64, Choice)| Entry { value: -value, ..Entry::shortest(edges, value) };
    let entries: Vec<Entry> = pairs.into_iter().map(entry).collect();
    Some(Decision {
        candidate_count,
        best_count,
        ..Decision::new(Outcome::Merge, &entries, Some(taken.1))
    })
}

pub(super) fn working(at: &Moment, edges: Choice) -> Option<Working> {
    let (working, groups) = (SimilarityWorking::new(at.graph, edges)?, at.partition.membership());
    let [a, b] = edges.map(|it| groups.of()[it as usize]);
    (a != b).then_some(Working::Similarity(working))
}
