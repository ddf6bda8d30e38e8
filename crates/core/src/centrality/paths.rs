//! The centralities that take one breadth-first search from every node.

use super::{Arcs, Centrality, Question, Scores, Sum};
use crate::Error;
use crate::lanes::update;
use crate::waves::{SOURCES, Waves};

/// Nodes times (nodes and arcs).
const MAX_WORK: f64 = 2e10;
/// Sums in such small whole units are exact, so nodes that are alike get the very same score.
const UNITS: f64 = (1u128 << 80) as f64;

struct Search<'a> {
    arcs: &'a Arcs,
    /// The number of shortest paths to each node; 0 if it is not reached.
    counts: Vec<f64>,
    queue: Vec<u32>,
    /// Where in `queue` the nodes at each distance end.
    ring_ends: Vec<usize>,
    /// The arcs on shortest paths, nearest first.
    steps: Vec<[u32; 2]>,
    step_count: usize,
}

/// Whether going through all nodes in their order is quicker than hopping among so many of them.
fn is_most(some: usize, count: usize) -> bool {
    4 * some > count
}

impl<'a> Search<'a> {
    fn new(arcs: &'a Arcs) -> Result<Self, Error> {
        let (count, arc_count) = (arcs.node_count(), arcs.weights().len());
        if count as f64 * (count + arc_count) as f64 > MAX_WORK {
            return Err(Error::Impossible(
                "This measure searches the whole graph from every node, and takes up to 20 billion \
                 nodes × (nodes + arcs). Degree and PageRank handle graphs of this size."
                    .into(),
            ));
        }
        let (counts, queue, steps) =
            (vec![0.0; count], vec![0; count + 1], vec![[0; 2]; arc_count + 1]);
        Ok(Self { arcs, counts, queue, ring_ends: vec![0], steps, step_count: 0 })
    }

    fn reached(&self) -> &[u32] {
        &self.queue[..self.ring_ends[self.ring_ends.len() - 1]]
    }

    #[inline(never)]
    fn run(&mut self, source: u32) {
        let last = self.reached().len();
        let (counts, queue, steps) =
            (&mut self.counts[..], &mut self.queue[..], &mut self.steps[..]);
        if is_most(last, counts.len()) {
            counts.fill(0.0);
        } else {
            queue[..last].iter().for_each(|&node| counts[node as usize] = 0.0);
        }
        (counts[source as usize], queue[0]) = (1.0, source);
        let heads_of = self.arcs.rows();
        self.ring_ends.clear();
        let (mut start, mut end, mut kept) = (0, 1, 0);
        while start < end {
            self.ring_ends.push(end);
            if end == counts.len() {
                break;
            }
            // An entry is always written and kept only if wanted: branches would be unpredictable.
            let first = kept;
            for &tail in &queue[start..end] {
                for &head in heads_of(tail) {
                    steps[kept] = [tail, head];
                    kept += usize::from(counts[head as usize].to_bits() == 0);
                }
            }
            start = end;
            for &[tail, head] in &steps[first..kept] {
                let known = counts[head as usize];
                counts[head as usize] = known + counts[tail as usize];
                queue[end] = head;
                end += usize::from(known.to_bits() == 0);
            }
        }
        self.step_count = kept;
    }

    /// Adds to each node the share of the nodes beyond it that each single path to it carries.
    #[inline(never)]
    fn pass_back(&self, passed: &mut [f64]) {
        let counts = &self.counts[..passed.len()];
        for &[tail, head] in self.steps[..self.step_count].iter().rev() {
            passed[tail as usize] += 1.0 / counts[head as usize] + passed[head as usize];
        }
    }

    /// The nodes at each distance from 1 on.
    fn rings(&self) -> impl Iterator<Item = (&[u32], f64)> {
        self.ring_ends
            .array_windows()
            .zip(1..)
            .map(|(&[start, end], hops)| (&self.queue[start..end], f64::from(hops)))
    }
}

/// Closeness is scaled by the share of the other nodes that reach the node (Wasserman and Faust).
pub(super) fn nearness(out: &Arcs, into: &Arcs, question: Question) -> Result<Scores, Error> {
    let (mut search, count) = (Search::new(into)?, into.node_count());
    let others = count.saturating_sub(1).max(1) as f64;
    let is_harmonic = question.measure == Centrality::Harmonic;
    let term = |hops: f64| if is_harmonic { 1.0 / hops } else { hops };
    let divisor = |reach: f64| if is_harmonic { others } else { reach * reach / others };

    let (mut totals, mut waves) = (vec![(0u128, 0u32); count], Waves::new(count));
    for batch in (0..count as u32).collect::<Vec<_>>().chunks(SOURCES) {
        let add = |hops: usize, front: &[(u32, u64)]| {
            let units = (term(hops as f64) * UNITS) as u128;
            for &(node, sources) in front {
                let (total, reach) = &mut totals[node as usize];
                *total += units * u128::from(sources.count_ones());
                *reach += sources.count_ones();
            }
        };
        waves.spread(|node| out.heads(node), batch, add);
    }
    let score = |(total, reach): (u128, u32)| match total as f64 / UNITS {
        0.0 => 0.0,
        total if is_harmonic => total / divisor(reach.into()),
        total => divisor(reach.into()) / total,
    };
    let opened = question.node.map(|node| {
        search.run(node);
        let terms =
            search.rings().map(|(ring, hops)| (ring.to_vec(), ring.len() as f64, term(hops)));
        Sum::new(0.0, terms, divisor((search.reached().len() - 1) as f64))
    });
    let values = totals.into_iter().map(score).collect();
    Ok(Scores { values, is_settled: true, opened, ..Scores::default() })
}

/// Not normalised. An undirected pair counts once (Brandes 2001).
pub(super) fn betweenness(
    out: &Arcs,
    is_directed: bool,
    opened: Option<u32>,
) -> Result<Scores, Error> {
    let (mut search, count) = (Search::new(out)?, out.node_count());
    // A leaf's paths are its neighbour's, one hop longer. So the neighbour searches for both.
    let stem_of = |node: u32| match out.heads(node) {
        &[stem] if !is_directed && out.heads(stem).len() > 1 => Some(stem),
        _ => None,
    };
    let (mut values, mut terms, mut passed) = (vec![0.0; count], Vec::new(), vec![0.0; count]);
    for source in (0..count as u32).filter(|&it| stem_of(it).is_none()) {
        search.run(source);
        search.pass_back(&mut passed);
        let leaves = || out.heads(source).iter().filter(|&&it| stem_of(it).is_some());
        let (leaf_count, beyond) = (leaves().count() as f64, search.reached().len() as f64 - 2.0);
        passed[source as usize] = 0.0;
        if let Some(node) = opened {
            let share = search.counts[node as usize] * passed[node as usize];
            let of_leaves =
                leaves().map(|&it| (vec![it], 1.0, if node == source { beyond } else { share }));
            terms.extend(of_leaves.chain([(vec![source], 1.0, share)]).filter(|it| it.2 > 0.0));
        }
        values[source as usize] += leaf_count * beyond;
        let sources = 1.0 + leaf_count;
        if is_most(search.reached().len(), count) {
            update(&mut values, [&search.counts, &passed], |sum, paths, passed| {
                sum + sources * paths * passed
            });
            passed.fill(0.0);
        } else {
            for node in search.reached().iter().map(|&it| it as usize) {
                values[node] += sources * search.counts[node] * std::mem::take(&mut passed[node]);
            }
        }
    }
    if values.iter().any(|it| !it.is_finite()) {
        return Err(Error::Impossible("This graph has too many shortest paths to count.".into()));
    }
    let divisor = if is_directed { 1.0 } else { 2.0 };
    values.iter_mut().for_each(|it| *it /= divisor);
    let opened = opened.map(|_| Sum::new(0.0, terms.into_iter(), divisor).largest_first());
    Ok(Scores { values, is_settled: true, opened, ..Scores::default() })
}
