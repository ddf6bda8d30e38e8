//! Turns a trace back into the state at any step. It knows events, and no method.

mod cuts;
mod dendrogram;
mod frame;
mod lineage;
mod log;
mod partition;

use crate::explanation::{Decision, ModularityWorking, Working};
use crate::modularity::{Calculator, NullModel};
use crate::order::Order;
use crate::sketch::Sketch;
use crate::{Choice, Error, Event, Graph, Membership, Method, Request, Trace, edge_groups};
pub use cuts::{Answer, Cut, Stops};
pub use dendrogram::Dendrogram;
pub use frame::{Fold, Frame, Links};
use lineage::{Lineages, SlotBook};
pub use log::LogEntry;
use partition::Partition;
use std::rc::Rc;

/// A keyframe is stored once replaying from the last one costs this many times its size.
const KEYFRAME_SPACING: usize = 4;
/// A split walks its whole component, which is counted as this share of the graph.
const SPLITS_PER_GRAPH: usize = 16;

#[derive(Clone)]
struct Keyframe {
    step: u32,
    partition: Partition,
    lineages: Lineages,
}

/// A run that can be looked at, at any step.
pub struct Replay {
    graph: Rc<Graph>,
    request: Request,
    trace: Trace,
    keyframes: Vec<Keyframe>,
    /// The slot of each lineage.
    slots: Vec<u32>,
    /// For each level after the first, the lineages that its items were in when they were folded.
    item_lineages: Vec<Vec<u32>>,
}

/// The state before one decision: all that a method needs to explain it.
pub(crate) struct Moment<'a> {
    pub graph: &'a Graph,
    pub trace: &'a Trace,
    pub step: u32,
    pub partition: Partition,
    pub request: &'a Request,
}

impl Moment<'_> {
    pub fn event(&self) -> Option<Event> {
        self.trace.event_at(self.step)
    }

    pub fn model(&self) -> Option<NullModel> {
        NullModel::of(self.graph.adjacency(), self.request.resolution)
    }

    pub fn calculator(&self) -> Option<Calculator> {
        Calculator::new(self.graph, self.request.resolution)
    }
}

/// The labels of the groups that a run starts from, in the order of their births, if they are small
/// enough to serve as slots. A painting then keeps its colours.
fn painted_slots(request: &Request) -> Vec<u32> {
    let labels = request.start.as_deref().unwrap_or_default();
    let groups = Membership::of_slots(labels);
    let lettered = groups.first_members().into_iter().zip(groups.sizes()).filter(|it| it.1 > 1);
    let slots: Vec<u32> = lettered.map(|(first, _)| labels[first as usize]).collect();
    if slots.iter().all(|&slot| (slot as usize) < labels.len() + 64) { slots } else { Vec::new() }
}

impl Replay {
    /// `trace` must come from `request` on `graph`. It need not be complete.
    pub fn new(graph: Rc<Graph>, request: Request, trace: Trace) -> Self {
        let mut book = SlotBook::default();
        let partition = Partition::start(&graph, &request);
        let lineages = Lineages::new(&partition, &mut book);
        let mut state = Keyframe { step: 0, partition, lineages };
        let mut keyframes = vec![state.clone()];
        let mut item_lineages = Vec::new();

        // The communities of the answer get the first colours. A what-if instead keeps those of the
        // method's own run up to where it parts from it, so that the past stays as it was.
        let answer_step = request.method.answer_step(&trace);
        let fork = request.overrides.iter().map(|it| it.step).min();
        let landmark = fork.unwrap_or(answer_step);
        let mut at_landmark = None;
        let mut work = 0;
        for (index, change) in trace.changes().enumerate() {
            if change.step >= landmark {
                at_landmark.get_or_insert_with(|| state.lineages.clone());
            }
            let shift = state.partition.apply(&graph, change);
            state.lineages.follow(shift, &mut book);
            state.step = change.step + 1;
            let size = state.partition.size();
            work += match change.event {
                Event::Aggregate | Event::Unfold => {
                    let (lineages, homes) =
                        (state.lineages.of_communities(), state.partition.communities());
                    item_lineages.push(homes.iter().map(|&it| lineages[it as usize]).collect());
                    KEYFRAME_SPACING * size
                }
                Event::Split { .. } => size / SPLITS_PER_GRAPH,
                _ => 1,
            };
            let ends_step =
                || trace.records.get(index + 1).is_none_or(|next| next[0] > change.step);
            if work >= KEYFRAME_SPACING * size && ends_step() {
                keyframes.push(state.clone());
                work = 0;
            }
        }
        let at_landmark = at_landmark.unwrap_or(state.lineages);
        let slots = match fork {
            _ if request.method.is_divisive() => book.assign(&[], &[]),
            None if request.start.is_some() => book.assign(&[], &painted_slots(&request)),
            None => book.assign(at_landmark.of_communities(), &[]),
            Some(_) => {
                let own = Request { overrides: Vec::new(), ..request.clone() };
                let own = own.run(&graph).map(|trace| Self::new(graph.clone(), own, trace).slots);
                book.assign(&[], own.as_ref().map_or(&[], |slots| &slots[..at_landmark.births()]))
            }
        };
        Self { graph, request, trace, keyframes, slots, item_lineages }
    }

    pub fn trace(&self) -> &Trace {
        &self.trace
    }

    pub fn graph(&self) -> &Graph {
        &self.graph
    }

    pub fn resolution(&self) -> f64 {
        self.request.resolution
    }

    pub fn method(&self) -> Method {
        self.request.method
    }

    /// The length of the finished run, where it is known.
    pub fn expected_steps(&self) -> Option<u32> {
        let finished = self.trace.complete.then_some(self.trace.step_count);
        finished.or_else(|| self.method().expected_steps(&self.graph))
    }

    fn seek(&self, step: u32) -> Result<Keyframe, Error> {
        if step > self.trace.step_count {
            return Err(Error::UnknownStep { step, count: self.trace.step_count });
        }
        let nearest = self.keyframes.partition_point(|keyframe| keyframe.step <= step) - 1;
        let mut state = self.keyframes[nearest].clone();
        for change in self.trace.between(state.step, step) {
            state.lineages.follow(state.partition.apply(&self.graph, change), &mut ());
        }
        Ok(Keyframe { step, ..state })
    }

    /// The communities after `step` decisions, in the order of their first members.
    pub fn membership(&self, step: u32) -> Result<Membership, Error> {
        Ok(self.method().nodes_of(&self.graph, self.seek(step)?.partition.membership()))
    }

    /// The groups after `step` decisions, which may overlap or leave nodes out.
    pub fn cover(&self, step: u32) -> Result<Vec<Vec<u32>>, Error> {
        let frame = self.frame(step)?;
        if let Some(Links { groups, slots }) = &frame.links {
            let mut cover: Vec<_> =
                slots.iter().zip(edge_groups::cover(&self.graph, groups)).collect();
            cover.order_by_key(|it| it.0);
            return Ok(cover.into_iter().map(|it| it.1).filter(|it| it.len() > 1).collect());
        }
        let partition = || frame.membership.members().iter().map(<[u32]>::to_vec).collect();
        Ok(self.method().cover(&self.moment(step)?).unwrap_or_else(partition))
    }

    fn moment(&self, step: u32) -> Result<Moment<'_>, Error> {
        let partition = self.seek(step)?.partition;
        Ok(Moment {
            graph: &self.graph,
            trace: &self.trace,
            step,
            partition,
            request: &self.request,
        })
    }

    /// `None` where the trace holds no further decision.
    fn before_decision(&self, step: u32) -> Result<Option<Moment<'_>>, Error> {
        let moment = self.moment(step)?;
        Ok((step < self.trace.step_count).then_some(moment))
    }

    /// What the method has to show at `step`, about its next decision or else about `opened`.
    /// A picture that starts from a node starts from `source`.
    pub fn sketch(
        &self,
        step: u32,
        opened: Option<Choice>,
        source: Option<u32>,
    ) -> Result<Option<Sketch>, Error> {
        let source = source.filter(|&it| (it as usize) < self.graph.node_count());
        Ok(self.request.method.sketch(&self.moment(step)?, opened, source))
    }

    /// The decision that follows `step` decisions; `None` at the end.
    pub fn decision(&self, step: u32) -> Result<Option<Decision>, Error> {
        let Some(at) = self.before_decision(step)? else { return Ok(None) };
        let items = at.partition.items();
        let ends = &self.trace.pass_ends;
        let passes_by = |step: u32| ends.partition_point(|&end| end <= step) as u32;
        Ok(self.request.method.decision(&at).map(|decision| Decision {
            round: items.round,
            level: items.depth,
            pass: passes_by(step) - passes_by(items.first_step),
            opens_pass: step == items.first_step || ends.binary_search(&step).is_ok(),
            ..decision
        }))
    }

    /// Opens the number of the candidate `choice`; `None` if it is no candidate at `step`.
    /// For a number that sums over sources, `source` asks for one of them in full.
    pub fn working(
        &self,
        step: u32,
        choice: Choice,
        source: Option<u32>,
    ) -> Result<Option<Working>, Error> {
        Ok(self
            .before_decision(step)?
            .and_then(|at| self.request.method.working(&at, choice, source)))
    }

    /// Opens Q; `None` where it is undefined.
    pub fn modularity_working(&self, step: u32) -> Result<Option<ModularityWorking>, Error> {
        Ok(ModularityWorking::new(&self.graph, &self.membership(step)?, self.request.resolution))
    }
}
