//! The methods. Each has a `run` that reads like its pseudocode and reports to an
//! [`Observer`](crate::Observer), and an `explain` module that scores one step again.

mod girvan_newman;
mod greedy;
pub(crate) mod kruskal;
mod linkage;
mod louvain;
mod scoring;
mod spectral;

use crate::explanation::{Decision, Working};
use crate::modularity::{self, NullModel};
use crate::points::Distance;
use crate::replay::Moment;
use crate::sketch::Sketch;
use crate::{Choice, Error, Graph, Membership, Override, Recorder, Trace};
pub use linkage::{Linkage, comparisons};
pub use louvain::Sweeps;
use scoring::Scorer;
use serde::Deserialize;
pub use spectral::Spectral;
use std::ops::ControlFlow;

/// A method with the options that are its own.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "name", rename_all = "kebab-case")]
pub enum Method {
    Louvain { seed: Option<u32>, sweeps: Sweeps },
    GirvanNewman { recompute: bool },
    Greedy,
    Linkage { linkage: Linkage, distance: Option<Distance> },
    MaxSpacing { distance: Option<Distance> },
    Spectral(Spectral),
}

/// With the graph, everything that determines a run.
#[derive(Debug, Clone, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Request {
    pub method: Method,
    pub resolution: f64,
    pub overrides: Vec<Override>,
    /// Louvain only: a label for each node to start from, or [`NONE`](crate::NONE) for on its own.
    pub start: Option<Vec<u32>>,
}

/// Why a method ended early.
pub(crate) enum Halt {
    Stopped,
    Failed(Error),
}

impl From<Error> for Halt {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

fn proceed(flow: ControlFlow<()>) -> Result<(), Halt> {
    if flow.is_break() { Err(Halt::Stopped) } else { Ok(()) }
}

fn check_size(
    method: &'static str,
    unit: &'static str,
    count: usize,
    limit: usize,
) -> Result<(), Error> {
    if count > limit { Err(Error::TooSlow { method, unit, count, limit }) } else { Ok(()) }
}

impl Request {
    pub fn new(method: Method) -> Self {
        Self { method, resolution: 1.0, overrides: Vec::new(), start: None }
    }

    /// The communities before the first decision, unless every node is on its own.
    pub(crate) fn first_partition(&self, graph: &Graph) -> Option<Membership> {
        match self.method {
            Method::Louvain { .. } => self.start.as_deref().map(Membership::of_slots),
            method => method.is_divisive().then(|| Membership::components(graph.adjacency())),
        }
    }

    pub fn run(&self, graph: &Graph) -> Result<Trace, Error> {
        self.run_watched(graph, |_| ControlFlow::Continue(()))
    }

    /// Runs, showing the trace so far to `on_pause`, which may stop the run.
    pub fn run_watched(
        &self,
        graph: &Graph,
        on_pause: impl FnMut(&Trace) -> ControlFlow<()>,
    ) -> Result<Trace, Error> {
        let adjacency = graph.adjacency();
        let start = self.first_partition(graph);
        let start_score = match &start {
            Some(start) => modularity::of_labels(graph, start.of(), self.resolution)?,
            None => modularity::of_singletons(adjacency, self.resolution),
        };
        let mut recorder = Recorder::new(start_score, &self.overrides, on_pause);
        let model = NullModel::of(adjacency, self.resolution);
        let scorer = || Scorer::new(graph, model);
        if let Method::Spectral(options) = self.method {
            options.check(graph)?;
        }
        let ending = match (self.method, model) {
            (Method::Linkage { linkage, distance }, _) => linkage::run(
                graph,
                linkage,
                distance,
                scorer(),
                !self.overrides.is_empty(),
                &mut recorder,
            ),
            (Method::MaxSpacing { distance }, _) => {
                kruskal::run(graph, distance, scorer(), &mut recorder)
            }
            (_, None) if graph.points().is_some() => return Err(Error::NeedsEdges),
            (_, None) => Ok(()),
            (Method::Louvain { seed, sweeps }, Some(model)) => {
                louvain::run(adjacency, model, start, seed, sweeps, &mut recorder)
            }
            (Method::GirvanNewman { recompute }, Some(model)) => {
                girvan_newman::run(graph, model, recompute, &mut recorder)
            }
            (Method::Greedy, Some(model)) => greedy::run(graph, model, &mut recorder),
            (Method::Spectral(options), _) => {
                spectral::run(graph, options, scorer(), &mut recorder)
            }
        };
        match ending {
            Err(Halt::Failed(error)) => Err(error),
            ending => Ok(recorder.finish(ending.is_ok())),
        }
    }
}

impl Method {
    /// Whether it starts from the components and splits them, rather than from single nodes.
    pub fn is_divisive(self) -> bool {
        matches!(self, Self::GirvanNewman { .. })
    }

    /// Whether its measure is the distance at which each merge is made.
    pub fn has_heights(self) -> bool {
        matches!(self, Self::Linkage { .. } | Self::MaxSpacing { .. })
    }

    /// Whether it runs on past its answer, which is then the best cut rather than the last.
    pub(crate) fn overshoots(self) -> bool {
        !matches!(self, Self::Louvain { .. } | Self::Spectral(_))
    }

    /// The length of the whole run, where it is known beforehand.
    pub fn expected_steps(self, graph: &Graph) -> Option<u32> {
        let merges = || graph.node_count() - Membership::components(graph.adjacency()).count();
        match self {
            Self::Louvain { .. } | Self::MaxSpacing { .. } | Self::Spectral(_) => None,
            Self::Linkage { distance: None | Some(Distance::Hops), .. }
                if graph.points().is_none() =>
            {
                Some(merges() as u32)
            }
            Self::Linkage { .. } => Some(graph.node_count().saturating_sub(1) as u32),
            Self::GirvanNewman { .. } => Some(graph.edges().len() as u32),
            Self::Greedy => Some(merges() as u32),
        }
    }

    pub(crate) fn decision(self, at: &Moment) -> Option<Decision> {
        match self {
            Self::Louvain { seed, sweeps } => louvain::explain::decision(at, seed, sweeps),
            Self::GirvanNewman { recompute } => girvan_newman::explain::decision(at, recompute),
            Self::Greedy => greedy::explain::decision(at),
            Self::Linkage { linkage, distance } => {
                linkage::explain::decision(at, linkage, distance)
            }
            Self::MaxSpacing { distance } => kruskal::decision(at, distance),
            Self::Spectral(options) => spectral::explain::decision(at, options),
        }
    }

    pub(crate) fn working(
        self,
        at: &Moment,
        choice: Choice,
        source: Option<u32>,
    ) -> Option<Working> {
        match self {
            Self::Louvain { seed, sweeps } => louvain::explain::working(at, seed, sweeps, choice),
            Self::GirvanNewman { recompute } => {
                girvan_newman::paths::working(at, recompute, choice, source)
            }
            Self::Greedy => greedy::explain::working(at, choice),
            Self::Linkage { linkage, distance } => {
                linkage::explain::working(at, linkage, distance, choice)
            }
            Self::MaxSpacing { distance } => linkage::explain::of_two(at, distance, choice),
            Self::Spectral(_) => None,
        }
    }

    pub(crate) fn sketch(self, at: &Moment, opened: Option<Choice>) -> Option<Sketch> {
        match self {
            Self::Linkage { linkage, distance } => {
                linkage::explain::sketch(at, linkage, distance, opened)
            }
            Self::MaxSpacing { distance } => kruskal::sketch(at, distance, opened),
            Self::Spectral(options) if at.trace.step_count > 0 => {
                spectral::explain::sketch(at, options)
            }
            _ => None,
        }
    }
}
