//! Mends the credits after a removal, at the cost of the paths that it changed.
//!
//! Only the pairs with a shortest path over the edge change, and each has one node nearer to either
//! end. So the nodes of the smaller side serve as sources, and each takes back the credit of its
//! affected targets, finds their new paths, and gives the credit again.

use super::search::{Search, Table, table};
use crate::order::Order;
use crate::subgraph::{Arc, CAPACITY, Subgraph};

/// The distances and path counts of this many nodes take 360 MB.
pub(super) const MAX_NODES: usize = 6_000;
const FAR: u16 = u16::MAX;

/// The distance and the number of shortest paths between every two nodes.
pub(super) struct Pairs {
    count: usize,
    /// Row by row, with room at the end, so that any row can be taken as a [`Table`] is.
    distances: Vec<u16>,
    paths: Vec<f64>,
    work: Work,
}

/// One source's row.
struct Row<'a> {
    distances: &'a mut [u16; CAPACITY],
    paths: &'a mut [f64; CAPACITY],
}

/// Room for the repair of one source. The flows are 0 between repairs.
struct Work {
    /// The credit that a node passes back along each path, to be added or, if negative, taken back.
    flows: Table<f64>,
    /// Nearest first, and then those of them that have moved away.
    targets: Table<u16>,
    moved: Vec<(u16, u16)>,
    steps: Table<Arc>,
    queue: Table<u16>,
    /// Whether a node is a target, or waits in `waiting` or `queue`.
    is_marked: Table<bool>,
    /// Unaffected nodes with a flow to pass on, with their distances.
    waiting: Vec<(u16, u16)>,
}

impl Pairs {
    pub fn new(count: usize) -> Self {
        let work = Work {
            flows: table(0.0),
            targets: table(0),
            moved: Vec::new(),
            steps: table(Arc::default()),
            queue: table(0),
            is_marked: table(false),
            waiting: Vec::new(),
        };
        let size = count * count + CAPACITY;
        Self { count, distances: vec![FAR; size], paths: vec![0.0; size], work }
    }

    #[inline(never)]
    pub fn record(&mut self, search: &Search) {
        let source = search.reached()[0] as usize;
        let (distances, paths) =
            (&mut self.distances[source * self.count..], &mut self.paths[source * self.count..]);
        distances[source] = 0;
        search
            .steps()
            .iter()
            .for_each(|it| distances[it.to as usize] = distances[it.from as usize] + 1);
        search
            .reached()
            .iter()
            .for_each(|&it| paths[it as usize] = search.path_counts()[it as usize]);
    }

    /// Adds to `changes` what the removal of `cut` does to each edge's betweenness, and counts the sources.
    #[inline(never)]
    pub fn repair(&mut self, graph: &Subgraph, cut: Arc, changes: &mut [f64; CAPACITY]) -> usize {
        let count = self.count;
        let [from, to] =
            [cut.from, cut.to].map(|end| &self.distances[end as usize * count..][..count]);
        let side = |own: &[u16], other: &[u16]| -> Vec<(u16, u16)> {
            own.iter()
                .zip(other)
                .zip(0..)
                .filter(|((own, other), _)| own < other)
                .map(|((&hops, _), node)| (hops, node))
                .collect()
        };
        let (mut near, mut far, mut cut) = (side(from, to), side(to, from), cut);
        if near.len() > far.len() {
            (near, far, cut) = (far, near, Arc { from: cut.to, to: cut.from, ..cut });
        }
        far.order_by_key(|it| it.0);
        for &(hops, source) in &near {
            let start = source as usize * count;
            let (Some(distances), Some(paths)) =
                (self.distances[start..].first_chunk_mut(), self.paths[start..].first_chunk_mut())
            else {
                unreachable!("the tables have room at their ends")
            };
            let affected =
                self.work.repair(graph, Row { distances, paths }, (cut, hops), &far, changes);
            for target in self.work.targets[..affected].iter().map(|&it| it as usize) {
                self.distances[target * count + source as usize] = self.distances[start + target];
                self.paths[target * count + source as usize] = self.paths[start + target];
            }
        }
        near.len()
    }
}

/// Appends the arcs from `node` back to the nodes one hop nearer to the source, and gives the new length.
#[inline(always)]
fn add_steps(
    graph: &Subgraph,
    row: &Row,
    node: u16,
    steps: &mut [Arc; CAPACITY],
    mut length: usize,
) -> usize {
    let nearer = row.distances[node as usize].wrapping_sub(1);
    for bundle in graph.bundles(node) {
        for &arc in bundle {
            // Written always and kept only if wanted: a branch would be unpredictable.
            steps[length % CAPACITY] = arc;
            length += usize::from(row.distances[arc.to as usize] == nearer);
        }
    }
    length
}

impl Work {
    /// The source is `hops` from the near end of `cut`. Counts the targets.
    #[inline(never)]
    fn repair(
        &mut self,
        graph: &Subgraph,
        mut row: Row,
        (cut, hops): (Arc, u16),
        far: &[(u16, u16)],
        changes: &mut [f64; CAPACITY],
    ) -> usize {
        let mut count = 0;
        for &(beyond, node) in far {
            self.targets[count % CAPACITY] = node;
            count += usize::from(row.distances[node as usize] == hops + 1 + beyond);
        }
        self.steps[0] = Arc { from: cut.to, to: cut.from, ..cut };
        let mut length = 1;
        for &node in &self.targets[..count] {
            self.is_marked[node as usize] = true;
            length = add_steps(graph, &row, node, &mut self.steps, length);
        }
        self.pass_back(&row, count, length, -1.0, changes);
        length = self.recount(&mut row, count, length);
        length = self.reattach(graph, &mut row, length);
        self.pass_back(&row, count, length, 1.0, changes);
        self.pass_home(graph, &row, changes);
        self.targets[..count].iter().for_each(|&it| self.is_marked[it as usize] = false);
        count
    }

    /// Gives each target `sign` units, and passes them along the steps as far as the unaffected nodes.
    #[inline(always)]
    fn pass_back(
        &mut self,
        row: &Row,
        count: usize,
        length: usize,
        sign: f64,
        changes: &mut [f64; CAPACITY],
    ) {
        for node in self.targets[..count].iter().map(|&it| it as usize) {
            self.flows[node] = sign / row.paths[node];
        }
        let mut met = 0;
        for step in self.steps[..length].iter().rev() {
            let (flow, to) = (self.flows[step.from as usize], step.to as usize);
            changes[step.edge as usize] += row.paths[to] * flow;
            self.flows[to] += flow;
            self.queue[met % CAPACITY] = step.to;
            met += usize::from(!std::mem::replace(&mut self.is_marked[to], true));
        }
        self.waiting.extend(self.queue[..met].iter().map(|&it| (row.distances[it as usize], it)));
        self.targets[..count].iter().for_each(|&it| self.flows[it as usize] = 0.0);
    }

    /// Counts the paths that are left. Keeps the steps that still carry some, and sets the other targets afar.
    #[inline(always)]
    fn recount(&mut self, row: &mut Row, count: usize, length: usize) -> usize {
        self.targets[..count].iter().for_each(|&it| row.paths[it as usize] = 0.0);
        let mut kept = 0;
        for at in 1..length {
            let step = self.steps[at % CAPACITY];
            let paths = row.paths[step.to as usize];
            row.paths[step.from as usize] += paths;
            self.steps[kept % CAPACITY] = step;
            kept += usize::from(paths.to_bits() != 0);
        }
        self.moved.clear();
        for &node in self.targets[..count].iter().filter(|&&it| row.paths[it as usize] == 0.0) {
            row.distances[node as usize] = FAR;
            self.moved.push((FAR, node));
        }
        kept
    }

    /// Searches the targets that lost all their paths, from wherever they touch the rest.
    #[inline(always)]
    fn reattach(&mut self, graph: &Subgraph, row: &mut Row, mut length: usize) -> usize {
        for (nearest, node) in &mut self.moved {
            let arcs = graph.bundles(*node).as_flattened().iter();
            *nearest = arcs.fold(FAR, |least, arc| least.min(row.distances[arc.to as usize]));
        }
        self.moved.sort_unstable_by_key(hops_of);
        let (mut seeds, mut start, mut end) = (&self.moved[..], 0, 0);
        let mut hops = seeds.first().map_or(FAR, |it| it.0);
        while hops != FAR {
            while let Some(&(_, node)) = seeds.first().filter(|it| it.0 == hops) {
                self.queue[end % CAPACITY] = node;
                end += usize::from(row.distances[node as usize] == FAR);
                row.distances[node as usize] = row.distances[node as usize].min(hops + 1);
                seeds = &seeds[1..];
            }
            hops += 1;
            let first = length;
            let ring = std::mem::replace(&mut start, end)..end;
            for at in ring {
                for &arc in graph.bundles(self.queue[at % CAPACITY]).as_flattened() {
                    let other = &mut row.distances[arc.to as usize];
                    self.steps[length % CAPACITY] = arc;
                    length += usize::from(*other == hops - 1);
                    self.queue[end % CAPACITY] = arc.to;
                    end += usize::from(*other == FAR);
                    *other = if *other == FAR { hops + 1 } else { *other };
                }
            }
            for step in &self.steps[first..length] {
                row.paths[step.from as usize] += row.paths[step.to as usize];
            }
            if start == end {
                hops = seeds.first().map_or(FAR, |it| it.0);
            }
        }
        length
    }

    /// Passes the flows of the unaffected nodes on to the source, ring by ring.
    #[inline(always)]
    fn pass_home(&mut self, graph: &Subgraph, row: &Row, changes: &mut [f64; CAPACITY]) {
        self.waiting.sort_unstable_by_key(hops_of);
        let (mut start, mut end) = (0, 0);
        for hops in (0..=self.waiting.last().map_or(0, |it| it.0)).rev() {
            while let Some((_, node)) = self.waiting.pop_if(|it| it.0 == hops) {
                self.queue[end % CAPACITY] = node;
                end += 1;
            }
            let mut length = 0;
            for &node in
                self.queue[std::mem::replace(&mut start, end)..end].iter().filter(|_| hops > 0)
            {
                length = add_steps(graph, row, node, &mut self.steps, length);
            }
            for step in &self.steps[..length] {
                let (flow, to) = (self.flows[step.from as usize], step.to as usize);
                changes[step.edge as usize] += row.paths[to] * flow;
                self.flows[to] += flow;
                self.queue[end % CAPACITY] = step.to;
                end += usize::from(!std::mem::replace(&mut self.is_marked[to], true));
            }
        }
        for node in self.queue[..end].iter().map(|&it| it as usize) {
            (self.flows[node], self.is_marked[node]) = (0.0, false);
        }
    }
}

fn hops_of(entry: &(u16, u16)) -> u16 {
    entry.0
}
