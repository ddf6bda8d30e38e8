use crate::order::Order;
use crate::{Change, Event, Trace};
use serde::{Deserialize, Serialize};
use std::ops::ControlFlow;

/// The ids of a candidate: an item and a community, two communities, or an edge's two ends.
pub type Choice = [u32; 2];

/// Takes `choice` at `step`, whatever the method would prefer.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Override {
    pub step: u32,
    pub choice: [u32; 2],
}

/// Follows a method's run. It may record it, stop it, or overrule a decision.
pub trait Observer {
    /// Asked before a decision. `accept` turns ids into the method's candidate, if they are legal.
    fn overrule<T>(&mut self, accept: impl FnOnce(Choice) -> Option<T>) -> Option<T>;

    /// A decision that changed nothing.
    fn stay(&mut self);

    /// A decision that changed something, and what the objective gained by it.
    fn change(&mut self, event: Event, gain: f64);

    /// A change that is part of a larger decision, which `stay` then ends.
    fn part(&mut self, event: Event, gain: f64);

    /// The method's own measure after the latest changes.
    fn measure(&mut self, value: f64);

    /// The distance at which the latest merge was made.
    fn height(&mut self, value: f64);

    /// Which of several starts follows.
    fn trial(&mut self, number: u32);

    /// The method has been over all its items once more.
    fn end_pass(&mut self);

    /// A good moment to report progress, or to stop.
    fn pause(&mut self) -> ControlFlow<()>;
}

/// Sees the trace so far, and may stop the run. As a generic, each one would compile every method anew.
pub type Watcher<'a> = dyn FnMut(&Trace) -> ControlFlow<()> + 'a;

/// The observer that writes a [`Trace`], applies overrides and shows its work at each pause.
pub struct Recorder<'a> {
    trace: Trace,
    score: f64,
    /// Latest first.
    pending: Vec<Override>,
    on_pause: Box<Watcher<'a>>,
}

impl<'a> Recorder<'a> {
    pub fn new(
        start_score: Option<f64>,
        overrides: &[Override],
        on_pause: Box<Watcher<'a>>,
    ) -> Self {
        let mut pending = overrides.to_vec();
        pending.order_by_key(|it| it.step);
        pending.reverse();
        let trace = Trace { start_score, ..Trace::default() };
        Self { trace, score: start_score.unwrap_or(0.0), pending, on_pause }
    }

    pub fn finish(mut self, complete: bool) -> Trace {
        if complete {
            self.trace.rejected.extend(self.pending.iter().rev());
        }
        Trace { complete, ..self.trace }
    }

    #[cold]
    fn take_due<T>(&mut self, accept: impl FnOnce(Choice) -> Option<T>) -> Option<T> {
        let step = self.trace.step_count;
        while let Some(missed) = self.pending.pop_if(|it| it.step < step) {
            self.trace.rejected.push(missed);
        }
        let due = self.pending.pop_if(|it| it.step == step)?;
        let candidate = accept(due.choice);
        if candidate.is_none() {
            self.trace.rejected.push(due);
        }
        candidate
    }
}

impl Observer for Recorder<'_> {
    #[inline]
    fn overrule<T>(&mut self, accept: impl FnOnce(Choice) -> Option<T>) -> Option<T> {
        if self.pending.last()?.step > self.trace.step_count {
            return None;
        }
        self.take_due(accept)
    }

    #[inline]
    fn stay(&mut self) {
        self.trace.step_count += 1;
    }

    #[inline]
    fn change(&mut self, event: Event, gain: f64) {
        self.part(event, gain);
        self.trace.step_count += 1;
    }

    #[inline]
    fn part(&mut self, event: Event, gain: f64) {
        self.score += gain;
        self.trace.push(Change { step: self.trace.step_count, event, score: self.score });
    }

    fn measure(&mut self, value: f64) {
        self.trace.measures.resize(self.trace.scores.len(), value);
    }

    fn height(&mut self, value: f64) {
        self.trace.heights.push(value);
    }

    fn trial(&mut self, number: u32) {
        self.trace.trial = number;
    }

    fn end_pass(&mut self) {
        if self.trace.pass_ends.last() != Some(&self.trace.step_count) {
            self.trace.pass_ends.push(self.trace.step_count);
        }
    }

    fn pause(&mut self) -> ControlFlow<()> {
        (self.on_pause)(&self.trace)
    }
}

/// An observer for running a method again, up to the first pause at or after `step`.
pub(crate) fn until(step: u32, overrides: &[Override]) -> Recorder<'static> {
    Recorder::new(
        None,
        overrides,
        Box::new(move |trace: &Trace| {
            if trace.step_count < step { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        }),
    )
}
