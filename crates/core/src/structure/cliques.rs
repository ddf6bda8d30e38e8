//! Bron and Kerbosch's search with a pivot, from each node in the order of peeling (Eppstein,
//! Löffler and Strash 2010).

use super::Cores;
use super::onward::Onward;
use crate::explanation::LISTED;
use crate::order::Order;
use crate::{Adjacency, NONE};
use serde::Serialize;
use std::cmp::Reverse;

/// There may be exponentially many cliques, so the search stops after this many looks at a word or an edge.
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

/// The neighbours of one node that come later in the peeling are the bits of a set.
type Word = u64;
const BITS: usize = Word::BITS as usize;

/// The search around one node. Its neighbours go by their places in `nodes`, the later ones first.
#[derive(Default)]
struct Search {
    nodes: Vec<u32>,
    /// The words in a set.
    width: usize,
    /// For each neighbour, the set that it is linked to.
    links: Vec<Word>,
    /// For each depth, the set that could join the clique.
    open: Vec<Word>,
    /// For each depth, the neighbours that could join it too, but have had their turn.
    closed: Vec<u32>,
    clique: Vec<u32>,
    /// The size and the first node of the last clique that is listed, once the list is full.
    least: (usize, Reverse<u32>),
    work: usize,
    found: Cliques,
}

#[inline(always)]
fn has(set: &[Word], member: usize) -> bool {
    set[member / BITS] >> (member % BITS) & 1 == 1
}

impl Search {
    #[inline(always)]
    fn links(&self, member: usize) -> &[Word] {
        &self.links[member * self.width..][..self.width]
    }

    fn keep_largest(&mut self) {
        self.found.largest.order_by(|a, b| (Reverse(a.len()), a).cmp(&(Reverse(b.len()), b)));
        self.found.largest.truncate(LISTED);
        self.least =
            self.found.largest.get(LISTED - 1).map_or(self.least, |it| (it.len(), Reverse(it[0])));
    }

    /// Finds the cliques in which `node` is the first to be peeled. `places` is all [`NONE`].
    #[inline(never)]
    fn start(&mut self, graph: &Adjacency, onward: &Onward, node: u32, places: &mut [u32]) {
        let later = onward.of(node);
        if later.is_empty() && !graph.neighbours(node).is_empty() {
            return;
        }
        self.nodes.clear();
        for &other in later.iter().chain(graph.neighbours(node)) {
            if places[other as usize] == NONE {
                places[other as usize] = self.nodes.len() as u32;
                self.nodes.push(other);
            }
        }
        let width = later.len() / BITS + 1;
        self.links.clear();
        self.links.resize(self.nodes.len() * width, 0);
        let links = &mut self.links[..];
        for (own, &other) in self.nodes.iter().enumerate() {
            self.work = self.work.saturating_add(onward.of(other).len());
            // An edge from a later neighbour leads to a later one.
            for place in onward.of(other).iter().map(|&it| places[it as usize] as usize) {
                if place < later.len() {
                    links[own * width + place / BITS] |= 1 << (place % BITS);
                    if own < later.len() {
                        links[place * width + own / BITS] |= 1 << (own % BITS);
                    }
                }
            }
        }
        self.nodes.iter().for_each(|&it| places[it as usize] = NONE);
        self.width = width;
        self.open.resize(width - 1, Word::MAX);
        self.open.push((1 << (later.len() % BITS)) - 1);
        self.closed.extend(later.len() as u32..self.nodes.len() as u32);
        self.grow(node, 0);
    }

    /// Adds `node` to the clique. Uses up the last open set, and the closed from `first_closed` on.
    fn grow(&mut self, node: u32, first_closed: usize) {
        self.clique.push(node);
        let first_open = self.open.len() - self.width;
        match self.pivot(first_open, first_closed) {
            None => self.report(),
            Some(pivot) => {
                for word in 0..self.width {
                    let mut turns = self.open[first_open + word] & !self.links(pivot)[word];
                    while turns != 0 && self.work <= MAX_WORK {
                        let next = word * BITS + turns.trailing_zeros() as usize;
                        self.branch(next, first_open, first_closed);
                        self.open[first_open + word] ^= 1 << (next % BITS);
                        self.closed.push(next as u32);
                        turns &= turns - 1;
                    }
                }
            }
        }
        self.open.truncate(first_open);
        self.closed.truncate(first_closed);
        self.clique.pop();
    }

    /// The open or closed neighbour that is linked to the most open ones.
    #[inline(always)]
    fn pivot(&mut self, first_open: usize, first_closed: usize) -> Option<usize> {
        let (open, mut best, mut looks) = (&self.open[first_open..], 0, 8);
        let mut consider = |member: usize| {
            let shared = self.links(member).iter().zip(open).map(|(a, b)| (a & b).count_ones());
            best = best.max(u64::from(shared.sum::<u32>() + 1) << 32 | member as u64);
            looks += open.len();
        };
        self.closed[first_closed..].iter().for_each(|&it| consider(it as usize));
        for (word, mut members) in open.iter().copied().enumerate() {
            while members != 0 {
                consider(word * BITS + members.trailing_zeros() as usize);
                members &= members - 1;
            }
        }
        self.work = self.work.saturating_add(looks);
        (best > 0).then_some(best as u32 as usize)
    }

    #[inline(always)]
    fn branch(&mut self, next: usize, first_open: usize, first_closed: usize) {
        for word in 0..self.width {
            self.open.push(self.open[first_open + word] & self.links(next)[word]);
        }
        let end = self.closed.len();
        for at in first_closed..end {
            if has(self.links(self.closed[at] as usize), next) {
                self.closed.push(self.closed[at]);
            }
        }
        self.grow(self.nodes[next], end);
    }

    fn report(&mut self) {
        let (counts, size) = (&mut self.found.counts, self.clique.len());
        counts.resize(counts.len().max(size + 1), 0);
        counts[size] += 1;
        let first = self.clique.iter().copied().fold(NONE, u32::min);
        if (size, Reverse(first)) >= self.least {
            let mut clique = self.clique.clone();
            clique.sort_unstable();
            self.found.largest.push(clique);
            self.work = self.work.saturating_add(16 * size);
        }
        if self.found.largest.len() >= 2 * LISTED {
            self.keep_largest();
        }
    }
}

impl Cliques {
    pub fn new(graph: &Adjacency) -> Self {
        let (order, mut turns) = (Cores::new(graph).order, vec![0; graph.node_count()]);
        order.iter().zip(0..).for_each(|(&node, turn)| turns[node as usize] = turn);
        let (onward, mut places) = (Onward::new(graph, &turns), vec![NONE; order.len()]);
        let mut search = Search::default();
        // The densest part first, in case the search has to give up.
        for &node in order.iter().rev() {
            if search.work <= MAX_WORK {
                search.start(graph, &onward, node, &mut places);
            }
        }
        search.keep_largest();
        Self { is_complete: search.work <= MAX_WORK, ..search.found }
    }
}
