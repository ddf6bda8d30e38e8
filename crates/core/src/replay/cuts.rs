//! The steps that matter: where the hierarchy can be cut, where the answer lies, where to pause.

use super::Replay;
use super::partition::Partition;
use crate::ties::{Score, first_best};
use crate::{Change, Error, Event, Graph, Membership, Request, Trace, modularity};
use std::iter::once;

/// One tier of the hierarchy.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Cut {
    /// Where the run shows it.
    pub step: u32,
    /// Its number of communities.
    pub count: u32,
    pub score: Option<f64>,
}

/// What a method answers: its last state, or for a hierarchy its best cut.
#[derive(Debug, Clone, PartialEq)]
pub struct Answer {
    pub step: u32,
    pub membership: Membership,
    pub modularity: Option<f64>,
}

impl Answer {
    /// Needs no [`Replay`], so a caller who wants only the answer pays for no keyframes.
    pub fn new(graph: &Graph, request: &Request, trace: &Trace) -> Self {
        let step = request.method.answer_step(trace);
        let replay = || {
            let mut partition = Partition::start(graph, request);
            for change in trace.between(0, step) {
                partition.apply(graph, change);
            }
            request.method.nodes_of(graph, partition.membership())
        };
        let membership = trace
            .communities
            .as_ref()
            .map_or_else(replay, |it| Membership::by_first_member(it.of()));
        Self { step, membership, modularity: trace.score_at(step) }
    }
}

impl Trace {
    /// Among cuts that tie, the first that the run reaches.
    pub(crate) fn best_step(&self) -> u32 {
        let Some(start) = self.start_score else {
            // Without a Q, it is the cut under the largest jump in the heights.
            let jumps = self
                .heights
                .array_windows()
                .map(|&[low, high]| Score { value: high - low, scale: high });
            return first_best(jumps).map_or(self.step_count, |last| self.records[last][0] + 1);
        };
        // Q is a difference of two shares, the larger of which is of the order of 1.
        let scores = once(&start).chain(&self.scores).map(|&value| Score { value, scale: 1.0 });
        let changes = first_best(scores).and_then(|index| index.checked_sub(1));
        changes.map_or(0, |last| self.records[last][0] + 1)
    }
}

/// The steps at which the coarser step sizes pause.
#[derive(Debug, Clone, PartialEq)]
pub struct Stops {
    /// Just before each decision that changes something, so that its candidates are seen.
    pub changes: Vec<u32>,
    pub passes: Vec<u32>,
    pub cuts: Vec<u32>,
    /// The ends of the levels, or the steps that the method marks in their place.
    pub marks: Vec<u32>,
}

impl Replay {
    pub fn answer_step(&self) -> u32 {
        self.request.method.answer_step(&self.trace)
    }

    /// In the order in which the run reaches them. Levels before an unfolding are not nested in
    /// those after it, and so make no cuts.
    pub fn cuts(&self) -> Vec<Cut> {
        let cut = |step: u32, count: u32| Cut { step, count, score: self.trace.score_at(step) };
        let mut cuts = vec![cut(0, self.keyframes[0].partition.membership().count() as u32)];
        let mut is_refined = false;
        for Change { step, event, .. } in self.trace.changes() {
            let count = cuts[cuts.len() - 1].count;
            match event {
                Event::Merge { .. } => cuts.push(cut(step + 1, count - 1)),
                Event::Split { .. } => cuts.push(cut(step + 1, count + 1)),
                Event::Aggregate => {
                    let next = self.keyframes.partition_point(|it| it.step <= step);
                    let groups = &self.keyframes[next].partition.items().of_node;
                    let mut cut = cut(step, groups.count() as u32);
                    if std::mem::take(&mut is_refined) {
                        let score =
                            modularity::of_labels(&self.graph, groups.of(), self.resolution());
                        cut.score = score.ok().flatten();
                        cuts.pop_if(|last| last.step > 0 && last.count == cut.count);
                    }
                    cuts.push(cut);
                }
                Event::Unfold => cuts.truncate(1),
                Event::Refine => is_refined = true,
                _ => {}
            }
        }
        cuts
    }

    /// The groups of the cut at `step`: its parts where it has some, and else its communities.
    pub fn tier(&self, step: u32) -> Result<Membership, Error> {
        self.seek(step)?.partition.parts().map_or_else(|| self.membership(step), Ok)
    }

    /// The step at which there are `k` communities.
    pub fn cut_step(&self, k: u32) -> Result<u32, Error> {
        let cuts = self.cuts();
        let found = cuts.iter().find(|cut| cut.count == k);
        found.map(|cut| cut.step).ok_or_else(|| Error::UnreachableCut { k, reachable: list(&cuts) })
    }

    pub fn stops(&self) -> Stops {
        Stops {
            changes: self.trace.changes().map(|change| change.step).collect(),
            passes: self.trace.pass_ends.clone(),
            cuts: self.cuts().iter().map(|cut| cut.step).collect(),
            marks: self.method().marks(&self.trace),
        }
    }
}

/// Such as "4, 6, 34" or "1 to 34".
fn list(cuts: &[Cut]) -> String {
    let mut counts: Vec<u32> = cuts.iter().map(|cut| cut.count).collect();
    counts.sort_unstable();
    let describe = |run: &[u32]| match run {
        [first, .., last] => format!("{first} to {last}"),
        _ => run[0].to_string(),
    };
    counts.chunk_by(|a, b| a + 1 == *b).map(describe).collect::<Vec<_>>().join(", ")
}
