use crate::{Membership, Override};

/// What a decision can do. One vocabulary serves every method.
///
/// An *item* is what a method moves: a node, or after an aggregation a super-node. A community
/// keeps the number of the item that founded it. Some methods take the edges for their items.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Event {
    Move {
        item: u32,
        to: u32,
    },
    /// Every community becomes one item, numbered in the order of the communities. After a
    /// refinement every part does, and stays in its community.
    Aggregate,
    /// The items are the nodes again, and keep their communities.
    Unfold,
    /// Within its community, every item becomes a part of its own.
    Refine,
    /// A lone item joins the part that `to` founded.
    Join {
        item: u32,
        to: u32,
    },
    /// `kept` is the lower of the two numbers.
    Merge {
        kept: u32,
        absorbed: u32,
    },
    Remove {
        edge: u32,
    },
    /// A removal that cuts a community in two.
    Split {
        edge: u32,
    },
}

/// A decision that changed something. It was taken at `step` and shows from `step + 1`. One decision
/// may make several changes.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Change {
    pub step: u32,
    pub event: Event,
    /// The objective afterwards.
    pub score: f64,
}

/// The record of a run, or of its beginning. A decision that changes nothing is only counted.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Trace {
    /// Step, kind and two operands of each change: flat, so that it is cheap to hand over.
    pub records: Vec<[u32; 4]>,
    /// Q after each change.
    pub scores: Vec<f64>,
    /// The method's own measure after each change; empty if it has none.
    pub measures: Vec<f64>,
    /// The distance at which each merge is made, in a run that has one.
    pub heights: Vec<f64>,
    /// Which of several starts this is, where a method shows the one that ends best.
    pub trial: u32,
    /// Q before any change; `None` where it is undefined.
    pub start_score: Option<f64>,
    /// The step count at the end of each pass over the items.
    pub pass_ends: Vec<u32>,
    pub step_count: u32,
    /// Overrides that named no legal candidate at their step.
    pub rejected: Vec<Override>,
    pub complete: bool,
    /// The answer, where the method had it at hand. The records lead to the same.
    pub communities: Option<Membership>,
}

impl Trace {
    #[inline]
    pub(crate) fn push(&mut self, Change { step, event, score }: Change) {
        self.records.push(match event {
            Event::Move { item, to } => [step, 0, item, to],
            Event::Aggregate => [step, 1, 0, 0],
            Event::Merge { kept, absorbed } => [step, 2, kept, absorbed],
            Event::Remove { edge } => [step, 3, edge, 0],
            Event::Split { edge } => [step, 4, edge, 0],
            Event::Unfold => [step, 5, 0, 0],
            Event::Refine => [step, 6, 0, 0],
            Event::Join { item, to } => [step, 7, item, to],
        });
        self.scores.push(score);
    }

    #[inline]
    fn change(&self, index: usize) -> Change {
        let [step, kind, a, b] = self.records[index];
        let event = match kind {
            0 => Event::Move { item: a, to: b },
            1 => Event::Aggregate,
            2 => Event::Merge { kept: a, absorbed: b },
            3 => Event::Remove { edge: a },
            4 => Event::Split { edge: a },
            5 => Event::Unfold,
            6 => Event::Refine,
            _ => Event::Join { item: a, to: b },
        };
        Change { step, event, score: self.scores[index] }
    }

    fn count_before(&self, step: u32) -> usize {
        self.records.partition_point(|record| record[0] < step)
    }

    /// The changes that lead from the frame at `from` to the frame at `to`.
    pub fn between(&self, from: u32, to: u32) -> impl Iterator<Item = Change> + Clone {
        (self.count_before(from)..self.count_before(to)).map(|index| self.change(index))
    }

    pub fn changes(&self) -> impl Iterator<Item = Change> + Clone {
        self.between(0, self.step_count)
    }

    /// What the decision at `step` did, if anything.
    pub fn event_at(&self, step: u32) -> Option<Event> {
        self.between(step, step + 1).next().map(|change| change.event)
    }

    /// The method's own measure after `step` decisions, once there is one.
    pub fn measure_at(&self, step: u32) -> Option<f64> {
        self.measures.get(self.count_before(step).checked_sub(1)?).copied()
    }

    /// The objective after `step` decisions.
    pub fn score_at(&self, step: u32) -> Option<f64> {
        let last = self.count_before(step).checked_sub(1);
        self.start_score.map(|start| last.map_or(start, |last| self.scores[last]))
    }
}
