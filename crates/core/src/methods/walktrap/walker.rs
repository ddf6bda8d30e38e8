use crate::Adjacency;
use crate::lanes::{LANES, Lanes, add, scaled};

/// Spreads several distributions at once. Its work is proportional to what they have reached.
pub(super) struct Walker<'a> {
    graph: &'a Adjacency,
    /// For each node, the weight of its self-loops and its strength.
    loops: Vec<f64>,
    pub strengths: Vec<f64>,
    all: Vec<u32>,
    pub reached: Vec<u32>,
    pub is_reached: Vec<bool>,
    /// For each node, its probability divided by its strength.
    pub densities: Vec<Lanes>,
    next: Vec<Lanes>,
    /// The reached nodes before this one have all their neighbours reached.
    frontier: usize,
}

impl<'a> Walker<'a> {
    pub fn new(graph: &'a Adjacency) -> Self {
        let count = graph.node_count();
        let (mut loops, mut strengths) = (Vec::new(), Vec::new());
        for ((node, &degree), &own) in (0..).zip(graph.degrees()).zip(graph.loops()) {
            let ends = graph.neighbours(node).len() + if own > 0.0 { 2 } else { 0 };
            let mean = if ends > 0 { degree / ends as f64 } else { 1.0 };
            loops.push(2.0 * own + mean);
            strengths.push(degree + mean);
        }
        let (densities, next) = (vec![[0.0; LANES]; count], vec![[0.0; LANES]; count]);
        let (reached, is_reached) = (Vec::new(), vec![false; count]);
        let all = (0..count as u32).collect();
        Self { graph, loops, strengths, all, reached, is_reached, densities, next, frontier: 0 }
    }

    pub fn clear(&mut self) {
        for node in self.reached.drain(..).map(|it| it as usize) {
            (self.is_reached[node], self.densities[node], self.next[node]) =
                (false, [0.0; LANES], [0.0; LANES]);
        }
        self.frontier = 0;
    }

    #[inline]
    fn reach(&mut self, node: u32) {
        if !std::mem::replace(&mut self.is_reached[node as usize], true) {
            self.reached.push(node);
        }
    }

    pub fn put(&mut self, lane: usize, node: u32, probability: f64) {
        self.reach(node);
        self.densities[node as usize][lane] = probability / self.strengths[node as usize];
    }

    pub fn probability(&self, lane: usize, node: u32) -> f64 {
        self.densities[node as usize][lane] * self.strengths[node as usize]
    }

    /// Each reached node hands its probability to its neighbours.
    #[inline(never)]
    pub fn step(&mut self) {
        let (graph, known) = (self.graph, self.reached.len());
        for at in std::mem::replace(&mut self.frontier, known)..known {
            if self.reached.len() < graph.node_count() {
                for &neighbour in graph.neighbours(self.reached[at]) {
                    self.reach(neighbour);
                }
            }
        }
        let (next, densities) = (&mut self.next[..], &self.densities[..]);
        let kept = |node: u32| scaled(self.loops[node as usize], &densities[node as usize]);
        let density = |node: u32, sum: &Lanes| scaled(1.0 / self.strengths[node as usize], sum);
        // Once most nodes have something to hand on, it is quicker for each to collect.
        if 2 * known > self.reached.len() {
            // In their own order the nodes' rows lie one after another.
            let takes_all = 4 * self.reached.len() > 3 * next.len();
            for &node in if takes_all { &self.all } else { &self.reached } {
                let mut sum = kept(node);
                graph.for_each_link(node, |other, weight| {
                    add(&mut sum, weight, &densities[other as usize])
                });
                next[node as usize] = density(node, &sum);
            }
        } else {
            for &node in &self.reached {
                next[node as usize] = kept(node);
            }
            for &node in &self.reached[..known] {
                let own = densities[node as usize];
                graph.for_each_link(node, |other, weight| {
                    add(&mut next[other as usize], weight, &own)
                });
            }
            for &node in &self.reached {
                next[node as usize] = density(node, &next[node as usize]);
            }
        }
        std::mem::swap(&mut self.densities, &mut self.next);
    }
}
