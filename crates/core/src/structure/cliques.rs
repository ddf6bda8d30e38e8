//! Bron and Kerbosch's search with a pivot, from each node in the order of peeling.

use super::Cores;
use crate::Adjacency;
use crate::explanation::LISTED;
use crate::order::Order;
use serde::Serialize;
use std::cmp::Reverse;

/// There may be exponentially many cliques, so the search stops after this many looks at a pair.
const MAX_WORK: usize = 150_000_000;

/// The maximal cliques: sets in which all are linked, and to which no node can be added.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Cliques {
    /// The first hundred, the largest first.
    pub largest: Vec<Vec<u32>>,
    /// How many there are of each size, from 0.
    pub counts: Vec<u32>,
    /// False if the search gave up, and there may be more and larger ones.
    pub is_complete: bool,
}

struct Search<'a> {
    graph: &'a Adjacency,
    clique: Vec<u32>,
    work: usize,
    found: Cliques,
}

impl Search<'_> {
    fn linked(&self, node: u32, others: &[u32]) -> impl Iterator<Item = u32> {
        let row = self.graph.neighbours(node);
        others.iter().copied().filter(move |other| row.binary_search(other).is_ok())
    }

    fn keep_largest(&mut self) {
        self.found.largest.order_by(|a, b| (Reverse(a.len()), a).cmp(&(Reverse(b.len()), b)));
        self.found.largest.truncate(LISTED);
    }

    /// Adds `node` to the clique. `open` could join it too; `closed` could, but have had their turn.
    fn grow(&mut self, node: u32, mut open: Vec<u32>, mut closed: Vec<u32>) {
        self.clique.push(node);
        let looks = (open.len() + 1).saturating_mul(open.len() + closed.len() + 8);
        self.work = self.work.saturating_add(looks);
        let pivot = open.iter().chain(&closed).filter(|_| self.work <= MAX_WORK);
        match pivot.copied().max_by_key(|&it| self.linked(it, &open).count()) {
            None if open.is_empty() && closed.is_empty() => self.report(),
            None => {}
            Some(pivot) => {
                let row = self.graph.neighbours(pivot);
                for next in open.clone().into_iter().filter(|it| row.binary_search(it).is_err()) {
                    let [still_open, still_closed] =
                        [&open, &closed].map(|it| self.linked(next, it).collect());
                    self.grow(next, still_open, still_closed);
                    open.retain(|&it| it != next);
                    closed.push(next);
                }
            }
        }
        self.clique.pop();
    }

    fn report(&mut self) {
        let (counts, mut clique) = (&mut self.found.counts, self.clique.clone());
        counts.resize(counts.len().max(clique.len() + 1), 0);
        counts[clique.len()] += 1;
        clique.sort_unstable();
        self.found.largest.push(clique);
        if self.found.largest.len() >= 8 * LISTED {
            self.keep_largest();
        }
    }
}

impl Cliques {
    pub fn new(graph: &Adjacency) -> Self {
        let cores = Cores::new(graph);
        let mut search = Search { graph, clique: Vec::new(), work: 0, found: Self::default() };
        // The densest part first, in case the search has to give up.
        let mut nodes: Vec<u32> = (0..graph.node_count() as u32).collect();
        nodes.order_by_key(|&node| {
            (Reverse(cores.numbers[node as usize]), cores.turns[node as usize])
        });
        for node in nodes {
            let (later, earlier) = cores.split(graph, node);
            search.grow(node, later, earlier);
        }
        search.keep_largest();
        Self { is_complete: search.work <= MAX_WORK, ..search.found }
    }
}
