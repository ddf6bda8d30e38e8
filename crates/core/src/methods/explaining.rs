//! Hands each question about a step to the method that can answer it.

use super::infomap::{self, Code};
use super::louvain::{self, Plan};
use super::{
    Codes, Method, girvan_newman, greedy, kruskal, link_clustering, linkage, local, spectral,
    top_leaders, walktrap,
};
use crate::Choice;
use crate::explanation::{Decision, Working};
use crate::replay::Moment;
use crate::sketch::Sketch;

impl Method {
    pub(crate) fn decision(self, at: &Moment) -> Option<Decision> {
        match self {
            Self::Louvain { seed, sweeps } => {
                louvain::explain::decision(at, Plan::louvain(seed, sweeps))
            }
            Self::Leiden { seed, rounds } => {
                louvain::explain::decision(at, Plan::leiden(at.graph, seed, rounds))
            }
            Self::Infomap { seed, .. } => louvain::explain::decision(
                at,
                infomap::plan(&Code::new(at.graph), seed, at.trace.trial),
            ),
            Self::Walktrap { steps } => walktrap::explain::decision(at, steps),
            Self::TopLeaders(options) => Some(top_leaders::explain::decision(at, options)),
            Self::LinkClustering => link_clustering::decision(at),
            Self::Local { seed } => local::decision(at, local::seed_of(at.graph, seed)),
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
            Self::Louvain { seed, sweeps } => {
                louvain::explain::working(at, Plan::louvain(seed, sweeps), choice)
            }
            Self::Leiden { seed, rounds } => {
                louvain::explain::working(at, Plan::leiden(at.graph, seed, rounds), choice)
            }
            Self::Infomap { seed, .. } => louvain::explain::working(
                at,
                infomap::plan(&Code::new(at.graph), seed, at.trace.trial),
                choice,
            ),
            Self::Walktrap { steps } => walktrap::explain::working(at, steps, choice),
            Self::TopLeaders(options) => top_leaders::explain::working(at, options, choice),
            Self::LinkClustering => link_clustering::working(at, choice),
            Self::Local { seed } => local::working(at, local::seed_of(at.graph, seed), choice),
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

    pub(crate) fn sketch(
        self,
        at: &Moment,
        opened: Option<Choice>,
        source: Option<u32>,
    ) -> Option<Sketch> {
        match self {
            Self::Linkage { linkage, distance } => {
                linkage::explain::sketch(at, linkage, distance, opened)
            }
            Self::MaxSpacing { distance } => kruskal::sketch(at, distance, opened),
            _ if at.graph.edges().is_empty() => None,
            Self::Spectral(options) if at.trace.step_count > 0 => {
                spectral::explain::sketch(at, options)
            }
            Self::Infomap { .. } => Some(Sketch {
                codes: Some(Codes::new(at.graph, &at.partition.membership())),
                ..Sketch::default()
            }),
            Self::Walktrap { steps } => walktrap::explain::sketch(at, steps, source),
            Self::TopLeaders(options) => Some(top_leaders::explain::sketch(at, options)),
            Self::Local { seed } => Some(local::sketch(at, local::seed_of(at.graph, seed))),
            _ => None,
        }
    }

    /// Its groups, where those are not simply its communities.
    pub(crate) fn cover(self, at: &Moment) -> Option<Vec<Vec<u32>>> {
        match self {
            Self::TopLeaders(options) if !at.graph.edges().is_empty() => {
                Some(top_leaders::explain::cover(at, options))
            }
            Self::Local { seed } => Some(local::cover(at, local::seed_of(at.graph, seed))),
            _ => None,
        }
    }
}
