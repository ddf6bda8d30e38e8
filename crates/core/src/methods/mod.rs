//! The methods. Each has a `run` that reads like its pseudocode and reports to an
//! [`Observer`](crate::Observer), and an `explain` module that scores one step again.

mod explaining;
mod girvan_newman;
mod greedy;
mod infomap;
pub(crate) mod kruskal;
mod leiden;
mod link_clustering;
mod linkage;
mod local;
mod louvain;
mod scoring;
mod spectral;
mod top_leaders;
mod walktrap;

use crate::modularity::{self, NullModel};
use crate::points::Distance;
use crate::{Error, Event, Graph, Membership, Override, Recorder, Trace, Watcher, edge_groups};
pub use infomap::codes::Codes;
pub use infomap::{CodeWorking, code_length};
pub use link_clustering::SimilarityWorking;
pub use linkage::{Linkage, comparisons};
pub use local::RankWorking;
use louvain::Plan;
pub use louvain::Sweeps;
use scoring::Scorer;
use serde::Deserialize;
pub use spectral::Spectral;
use std::ops::ControlFlow;
pub use top_leaders::{Closeness, ClosenessWorking, TopLeaders};
pub use walktrap::WalkWorking;

/// A method with the options that are its own.
// With its name among the options, it and the generators would add 17 kB to the first load.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Method {
    Louvain {
        seed: Option<u32>,
        sweeps: Sweeps,
    },
    GirvanNewman {
        recompute: bool,
    },
    Greedy,
    Linkage {
        linkage: Linkage,
        distance: Option<Distance>,
    },
    MaxSpacing {
        distance: Option<Distance>,
    },
    Spectral(Spectral),
    Leiden {
        seed: Option<u32>,
        rounds: Option<u32>,
    },
    Walktrap {
        steps: u32,
    },
    Infomap {
        seed: Option<u32>,
        trials: u32,
    },
    TopLeaders(TopLeaders),
    LinkClustering,
    /// The seed is a node: by default, the first with an edge.
    Local {
        seed: Option<u32>,
    },
}

/// With the graph, everything that determines a run.
#[derive(Debug, Clone, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Request {
    pub method: Method,
    pub resolution: f64,
    pub overrides: Vec<Override>,
    /// Louvain and Leiden only: a label for each node to start from, or [`NONE`](crate::NONE) for on its own.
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

fn check_k(k: Option<usize>, most: usize, graph: &Graph) -> Result<(), Error> {
    let (count, most) = (graph.node_count(), most.min(graph.node_count()));
    match k.filter(|&k| k == 0 || k > most) {
        Some(k) => Err(Error::Impossible(format!(
            "The option k must be from 1 to {most} on a graph of {count} nodes, not {k}."
        ))),
        None if graph.edges().is_empty()
            && graph.points().is_none()
            && k.is_some_and(|k| k < count) =>
        {
            Err(Error::Impossible(
                "Without edges every node stays alone, so the option k cannot be met.".into(),
            ))
        }
        None => Ok(()),
    }
}

impl Request {
    pub fn new(method: Method) -> Self {
        Self { method, resolution: 1.0, overrides: Vec::new(), start: None }
    }

    /// The communities before the first decision, unless every node is on its own.
    pub(crate) fn first_partition(&self, graph: &Graph) -> Option<Membership> {
        match self.method {
            Method::Louvain { .. } | Method::Leiden { .. } => {
                self.start.as_deref().map(Membership::of_slots)
            }
            method => method.is_divisive().then(|| Membership::components(graph.adjacency())),
        }
    }

    pub fn run(&self, graph: &Graph) -> Result<Trace, Error> {
        self.run_watched(graph, &mut |_| ControlFlow::Continue(()))
    }

    /// Runs, showing the trace so far to `on_pause`, which may stop the run.
    pub fn run_watched(&self, graph: &Graph, on_pause: &mut Watcher) -> Result<Trace, Error> {
        let adjacency = graph.adjacency();
        let start = self.first_partition(graph);
        let start_score = match &start {
            Some(start) => modularity::of_labels(graph, start.of(), self.resolution)?,
            None => modularity::of_singletons(adjacency, self.resolution),
        };
        let mut recorder = Recorder::new(start_score, &self.overrides, Box::new(on_pause));
        let model = NullModel::of(adjacency, self.resolution);
        let scorer = || Scorer::new(graph, model);
        match self.method {
            Method::Spectral(options) => options.check(graph)?,
            Method::TopLeaders(options) => options.check(graph)?,
            Method::Local { seed } => local::check(graph, local::seed_of(graph, seed))?,
            _ => {}
        }
        let mut communities = None;
        let keep = |summit: louvain::Summit| communities = summit.communities;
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
                louvain::run(adjacency, model, start, Plan::louvain(seed, sweeps), &mut recorder)
                    .map(keep)
            }
            (Method::Leiden { seed, rounds }, Some(model)) => louvain::run(
                adjacency,
                model,
                start,
                Plan::leiden(graph, seed, rounds),
                &mut recorder,
            )
            .map(keep),
            (Method::Infomap { seed, trials }, Some(model)) => {
                infomap::run(graph, model, seed, trials, &mut recorder)
            }
            (Method::Walktrap { steps }, _) => walktrap::run(graph, steps, scorer(), &mut recorder),
            (Method::TopLeaders(options), _) => {
                top_leaders::run(graph, options, scorer(), &mut recorder)
            }
            (Method::LinkClustering, Some(model)) => {
                link_clustering::run(graph, model, &mut recorder)
            }
            (Method::Local { seed }, Some(model)) => {
                local::run(graph, local::seed_of(graph, seed), model, &mut recorder)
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
            ending => Ok(Trace { communities, ..recorder.finish(ending.is_ok()) }),
        }
    }
}

impl Method {
    /// Whether it starts from the components and splits them, rather than from single nodes.
    pub fn is_divisive(self) -> bool {
        matches!(self, Self::GirvanNewman { .. })
    }

    /// Whether its items are the edges.
    pub fn takes_edges(self) -> bool {
        self == Self::LinkClustering
    }

    pub(crate) fn leaf_count(self, graph: &Graph) -> usize {
        if self.takes_edges() { graph.edges().len() } else { graph.node_count() }
    }

    /// The communities of the nodes, given those of its leaves.
    pub(crate) fn nodes_of(self, graph: &Graph, leaves: Membership) -> Membership {
        if self.takes_edges() {
            Membership::of_slots(&edge_groups::strongest(graph, &leaves))
        } else {
            leaves
        }
    }

    pub(crate) fn answer_step(self, trace: &Trace) -> u32 {
        match self {
            Self::LinkClustering => link_clustering::answer_step(trace),
            Self::Local { .. } => local::dips(trace).first().copied().unwrap_or(trace.step_count),
            _ if self.is_one_tree() => trace.best_step(),
            _ => trace.step_count,
        }
    }

    /// Whether it builds a whole tree, and so runs on past its answer.
    fn is_one_tree(self) -> bool {
        use Method::*;
        matches!(
            self,
            GirvanNewman { .. } | Greedy | Linkage { .. } | MaxSpacing { .. } | Walktrap { .. }
        )
    }

    /// The steps worth stopping at: the dips of a sweep, and else the ends of the levels.
    pub(crate) fn marks(self, trace: &Trace) -> Vec<u32> {
        if let Self::Local { .. } = self {
            return local::dips(trace);
        }
        let ends =
            trace.changes().filter(|it| matches!(it.event, Event::Aggregate | Event::Unfold));
        ends.map(|it| it.step).collect()
    }

    /// Its own measure before any change, where it has one there.
    pub fn first_measure(self, graph: &Graph) -> Option<f64> {
        match self {
            _ if graph.edges().is_empty() => None,
            Self::Infomap { .. } => Some(infomap::Code::new(graph).length_apart(graph.adjacency())),
            Self::Local { seed } => local::first_measure(graph, local::seed_of(graph, seed)),
            Self::LinkClustering | Self::TopLeaders(_) => Some(0.0),
            _ => None,
        }
    }

    /// The length of the whole run, where it is known beforehand.
    pub fn expected_steps(self, graph: &Graph) -> Option<u32> {
        let merges = || graph.node_count() - Membership::components(graph.adjacency()).count();
        match self {
            Self::Linkage { distance: None | Some(Distance::Hops), .. }
                if graph.points().is_none() =>
            {
                Some(merges() as u32)
            }
            Self::Linkage { .. } => Some(graph.node_count().saturating_sub(1) as u32),
            Self::GirvanNewman { .. } => Some(graph.edges().len() as u32),
            Self::Greedy | Self::Walktrap { .. } => Some(merges() as u32),
            _ => None,
        }
    }
}
