use super::walker::Walker;
use crate::lanes::{LANES, Lanes, Line, add, add_squares, scaled};
use crate::{Adjacency, Choice, Error, Graph};
use std::hint::black_box;

/// The blocks of all profiles together take up to 1 GB, which any graph of 11,000 nodes fits.
const MAX_BLOCKS: usize = 16_000_000;

/// Full blocks are handed out this many at a time, since each profile lies on other pages of memory.
const BATCH: usize = 8;

/// P_C,k/√s_k for the nodes k, in blocks of nodes. Blocks of zeros may be left out.
#[derive(Default, Clone)]
struct Profile {
    /// The numbers of the blocks after the first gap.
    later: Vec<u32>,
    values: Vec<Line>,
}

const ZEROS: Lanes = [0.0; LANES];

impl Profile {
    /// How many blocks come before the first gap.
    #[inline(always)]
    fn lead(&self) -> usize {
        self.values.len() - self.later.len()
    }

    #[inline(always)]
    fn push(&mut self, block: u32, value: Line) {
        if block as usize != self.values.len() {
            self.later.push(block);
        }
        self.values.push(value);
    }

    /// Visits each block that either has.
    #[inline(always)]
    fn zip(&self, other: &Self, mut visit: impl FnMut(u32, &Lanes, &Lanes)) {
        let shared = self.lead().min(other.lead());
        for (block, (a, b)) in (0..).zip(self.values[..shared].iter().zip(&other.values)) {
            visit(block, a, b);
        }
        let (mut i, mut j) = (shared, shared);
        let block = |of: &Self, at: usize| match at.checked_sub(of.lead()) {
            Some(at) => of.later.get(at).copied().unwrap_or(u32::MAX),
            None => at as u32,
        };
        while i < self.values.len() || j < other.values.len() {
            let (a, b) = (block(self, i), block(other, j));
            let own = if a <= b { &self.values[i].0 } else { &ZEROS };
            visit(a.min(b), own, if b <= a { &other.values[j].0 } else { &ZEROS });
            (i, j) = (i + usize::from(a <= b), j + usize::from(b <= a));
        }
    }
}

/// Small balls of nodes, one after another, so that the walks of one block overlap.
fn neighbourly_order(graph: &Adjacency) -> Vec<u32> {
    let (mut order, mut is_taken) = (Vec::new(), vec![false; graph.node_count()]);
    for first in 0..graph.node_count() as u32 {
        let (start, mut next) = (order.len(), order.len());
        let mut ring = &[first][..];
        while order.len() == start || order.len() % LANES > 0 {
            let room = LANES - order.len() % LANES;
            let fresh =
                ring.iter().filter(|&&it| !std::mem::replace(&mut is_taken[it as usize], true));
            order.extend(fresh.take(room));
            let Some(&node) = order.get(next) else { break };
            (ring, next) = (graph.neighbours(node), next + 1);
        }
    }
    order
}

/// The squared distance across each edge, summed block by block.
struct Gaps<'a> {
    graph: &'a Graph,
    /// For each node, the first edge of which it is the lower end.
    starts: Vec<usize>,
    sums: Vec<[f64; 2]>,
}

impl<'a> Gaps<'a> {
    fn new(graph: &'a Graph) -> Self {
        let start = |node: usize| graph.edges().partition_point(|it| (it[0] as usize) < node);
        Self {
            graph,
            starts: (0..=graph.node_count()).map(start).collect(),
            sums: vec![[0.0; 2]; graph.edges().len()],
        }
    }

    #[inline(never)]
    fn add(&mut self, Walker { reached, is_reached, densities, .. }: &Walker) {
        let row = |node: u32| self.starts[node as usize]..self.starts[node as usize + 1];
        for &node in reached {
            let own = densities[node as usize].0;
            for (sum, [_, other]) in
                self.sums[row(node)].iter_mut().zip(&self.graph.edges()[row(node)])
            {
                add_squares(sum, &own, &densities[*other as usize]);
            }
        }
        // An edge whose lower end was not reached is still to be counted, from the cheaper side.
        if 2 * reached.len() > is_reached.len() {
            for edge in
                (0..is_reached.len() as u32).filter(|&it| !is_reached[it as usize]).flat_map(row)
            {
                add_squares(
                    &mut self.sums[edge],
                    &densities[self.graph.edges()[edge][1] as usize],
                    &ZEROS,
                );
            }
            return;
        }
        for &node in reached {
            let lower = self.graph.adjacency().neighbours(node).iter().take_while(|&&it| it < node);
            for edges in lower.filter(|&&it| !is_reached[it as usize]).map(|&it| row(it)) {
                let edge =
                    edges.start + self.graph.edges()[edges].partition_point(|it| it[1] < node);
                add_squares(&mut self.sums[edge], &densities[node as usize], &ZEROS);
            }
        }
    }
}

/// Where a walk from each community ends.
pub(super) struct Profiles {
    profiles: Vec<Profile>,
    sizes: Vec<u32>,
}

impl Profiles {
    /// Also gives the squared distance across each edge. Walks are reversible, so those *from* a
    /// block of nodes give that block of every profile.
    pub fn new(graph: &Graph, steps: u32) -> Result<(Self, Vec<f64>), Error> {
        let (count, order) = (graph.node_count(), neighbourly_order(graph.adjacency()));
        let (mut walker, mut gaps) = (Walker::new(graph.adjacency()), Gaps::new(graph));
        let mut all = Self { profiles: vec![Profile::default(); count], sizes: vec![1; count] };
        let (total, mut stored) = (count.div_ceil(LANES), 0);
        let (fits, mut batch) = (count * total <= MAX_BLOCKS, Vec::new());
        for (block, sources) in order.chunks(LANES).enumerate() {
            walker.clear();
            for (lane, &source) in sources.iter().enumerate() {
                walker.put(lane, source, walker.strengths[source as usize].sqrt());
            }
            (0..steps).for_each(|_| walker.step());
            stored += walker.reached.len();
            let is_dense = 2 * stored > count * (block + 1);
            if stored > MAX_BLOCKS || (is_dense && block > 16 && !fits) {
                return Err(Error::Impossible(format!(
                    "Walktrap would need more than 1 GB for the walks of {steps} steps on this graph. \
                     Take fewer steps, or use Leiden."
                )));
            }
            if is_dense && block == 0 && fits {
                // Wasm's memory grows once this way. In small steps that takes longer than the walks.
                black_box(Vec::<u8>::with_capacity(count * (total + 2) * size_of::<Line>()));
            }
            if 2 * walker.reached.len() > count {
                walker.reached.clear();
                walker
                    .reached
                    .extend((0..count as u32).filter(|&it| walker.is_reached[it as usize]));
            }
            gaps.add(&walker);
            if is_dense && fits && 2 * walker.reached.len() > count {
                batch.extend_from_slice(&walker.densities);
                if batch.len() == BATCH * count || block + 1 == total {
                    all.append_full(&mut batch, block + 1, total);
                }
            } else {
                all.append_full(&mut batch, block, total);
                all.append(block, &walker);
            }
        }
        Ok((all, gaps.sums.iter().map(|[a, b]| a + b).collect()))
    }

    #[inline(never)]
    fn append(&mut self, block: usize, walker: &Walker) {
        for node in walker.reached.iter().map(|&it| it as usize) {
            self.profiles[node].push(block as u32, walker.densities[node]);
        }
    }

    /// Empties `batch`, which holds every node's part of the blocks up to `end`, of `total`.
    #[inline(never)]
    fn append_full(&mut self, batch: &mut Vec<Line>, end: usize, total: usize) {
        if batch.is_empty() {
            return;
        }
        let count = self.profiles.len();
        let first = end - batch.len() / count;
        for (node, profile) in self.profiles.iter_mut().enumerate() {
            // Doubling would take up to twice what is needed.
            profile.values.reserve_exact(total - first);
            for block in first..end {
                profile.push(block as u32, batch[(block - first) * count + node]);
            }
        }
        batch.clear();
    }

    pub fn sizes(&self) -> &[u32] {
        &self.sizes
    }

    pub fn cost(&self, pair: Choice) -> f64 {
        let ([a, b], mut sums) = (pair.map(|it| &self.profiles[it as usize]), [0.0; 2]);
        a.zip(b, |_, a, b| add_squares(&mut sums, a, b));
        cost(pair.map(|it| self.sizes[it as usize]), sums[0] + sums[1])
    }

    #[inline(never)]
    pub fn merge(&mut self, pair: Choice) {
        let [mut a, b] = pair.map(|it| std::mem::take(&mut self.profiles[it as usize]));
        let sizes = pair.map(|it| self.sizes[it as usize]);
        let [x, y] = sizes.map(|it| f64::from(it) / f64::from(sizes[0] + sizes[1]));
        let mean = |a: &Lanes, b: &Lanes| {
            let mut lanes = scaled(x, a);
            add(&mut lanes, y, b);
            lanes
        };
        if a.values.len() == b.values.len() && a.later == b.later {
            for (a, b) in a.values.iter_mut().zip(&b.values) {
                a.0 = mean(a, b);
            }
        } else {
            let mut count = 0;
            a.zip(&b, |_, _, _| count += 1);
            let mut merged =
                Profile { later: Vec::with_capacity(count), values: Vec::with_capacity(count) };
            a.zip(&b, |block, a, b| merged.push(block, Line(mean(a, b))));
            a = merged;
        }
        self.profiles[pair[0] as usize] = a;
        self.sizes[pair[0] as usize] += sizes[1];
    }
}

/// Δ, from the sizes of two communities and their squared distance.
pub(super) fn cost(sizes: [u32; 2], gap: f64) -> f64 {
    let [a, b] = sizes.map(f64::from);
    a * b / (a + b) * gap
}
