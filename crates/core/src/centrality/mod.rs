//! How central each node is. On a directed graph a node scores by the arcs that reach it.
//!
//! Paths count hops. The other measures use the weights, and as in NetworkX a self-loop is one
//! entry of the adjacency matrix, though it counts twice in a degree.

mod arcs;
mod iteration;
mod paths;
mod product;

use crate::order::Order;
use crate::{Error, Graph};
use arcs::Arcs;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Centrality {
    Degree,
    InDegree,
    OutDegree,
    Eigenvector,
    Katz,
    Pagerank,
    Authority,
    Hub,
    Closeness,
    Harmonic,
    Betweenness,
}

#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Question {
    pub measure: Centrality,
    /// Katz's discount on each step, or PageRank's chance to follow an arc.
    pub alpha: Option<f64>,
    /// Stops an iteration after this many rounds.
    pub rounds: Option<u32>,
    /// The node whose score is opened.
    pub node: Option<u32>,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Scores {
    pub values: Vec<f64>,
    /// For an iteration: its rounds, and whether the last one changed nothing that matters.
    pub rounds: Option<u32>,
    pub is_settled: bool,
    /// The largest eigenvalue of the adjacency matrix, where it plays a part.
    pub eigenvalue: Option<f64>,
    pub alpha: Option<f64>,
    pub opened: Option<Sum>,
}

/// (base + Σ factor · value) ÷ divisor. That is the score, except that closeness is its inverse.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Sum {
    pub base: f64,
    /// The nodes that a term is about, its factor and its value. The largest come first.
    pub terms: Vec<(Vec<u32>, f64, f64)>,
    pub total: f64,
    pub divisor: f64,
}

impl Sum {
    fn new(base: f64, terms: impl Iterator<Item = (Vec<u32>, f64, f64)>, divisor: f64) -> Self {
        let terms: Vec<_> = terms.collect();
        Self { base, total: terms.iter().fold(base, |sum, it| sum + it.1 * it.2), terms, divisor }
    }

    fn largest_first(mut self) -> Self {
        self.terms.order_by(|a, b| (b.1 * b.2).total_cmp(&(a.1 * a.2)));
        self
    }
}

impl Question {
    pub fn answer(self, graph: &Graph) -> Result<Scores, Error> {
        if self.node.is_some_and(|node| node as usize >= graph.node_count()) {
            return Err(Error::Impossible("The graph has no such node.".into()));
        }
        let [out, into] = [false, true].map(|reversed| move || Arcs::new(graph, reversed));
        match self.measure {
            Centrality::Degree | Centrality::InDegree | Centrality::OutDegree => {
                let sides = match self.measure {
                    Centrality::InDegree if graph.arcs().is_some() => vec![into()],
                    Centrality::OutDegree if graph.arcs().is_some() => vec![out()],
                    _ if graph.arcs().is_some() => vec![into(), out()],
                    _ => vec![out()],
                };
                let ends =
                    |u: u32, v: u32| if u == v && graph.arcs().is_none() { 2.0 } else { 1.0 };
                let terms = |u: u32| {
                    sides
                        .iter()
                        .flat_map(move |it| it.from(u))
                        .map(move |(v, weight)| (v, weight, ends(u, v)))
                };
                let degree = |node: u32| terms(node).fold(0.0, |sum, it| sum + it.1 * it.2);
                let open = |node: u32| {
                    Sum::new(0.0, terms(node).map(|(v, weight, ends)| (vec![v], weight, ends)), 1.0)
                };
                Ok(Scores {
                    values: (0..graph.node_count() as u32).map(degree).collect(),
                    is_settled: true,
                    opened: self.node.map(open).map(Sum::largest_first),
                    ..Scores::default()
                })
            }
            Centrality::Closeness | Centrality::Harmonic => paths::nearness(&out(), &into(), self),
            Centrality::Betweenness => {
                paths::betweenness(&out(), graph.arcs().is_some(), self.node)
            }
            _ => iteration::run(graph.arcs().map(|_| out()).as_ref(), &into(), self),
        }
    }
}
