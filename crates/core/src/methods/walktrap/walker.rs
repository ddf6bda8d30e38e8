use crate::Adjacency;
use crate::lanes::{Lanes, Line, add, scaled};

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
    pub densities: Vec<Line>,
    next: Vec<Line>,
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
        let (densities, next) = (vec![Line::default(); count], vec![Line::default(); count]);
        let (reached, is_reached) = (Vec::new(), vec![false; count]);
        let all = (0..count as u32).collect();
        Self { graph, loops, strengths, all, reached, is_reached, densities, next, frontier: 0 }
    }

    pub fn clear(&mut self) {
        for node in self.reached.drain(..).map(|it| it as usize) {
            (self.is_reached[node], self.densities[node], self.next[node]) =
                (false, Line::default(), Line::default());
        }
        self.frontier = 0;
    }

    pub fn put(&mut self, lane: usize, node: u32, probability: f64) {
        if !std::mem::replace(&mut self.is_reached[node as usize], true) {
            self.reached.push(node);
        }
        self.densities[node as usize][lane] = probability / self.strengths[node as usize];
    }

    pub fn probability(&self, lane: usize, node: u32) -> f64 {
        self.densities[node as usize][lane] * self.strengths[node as usize]
    }

    /// Reaches the neighbours of the reached nodes.
    #[inline(never)]
    fn widen(&mut self) {
        let (graph, known) = (self.graph, self.reached.len());
        let start = std::mem::replace(&mut self.frontier, known);
        let (is_reached, mut end) = (&mut self.is_reached[..], known);
        if 2 * known > is_reached.len() {
            // The rest are fewer, and each need find only one.
            let touches = |&node: &u32| {
                !is_reached[node as usize]
                    && graph.neighbours(node).iter().any(|&it| is_reached[it as usize])
            };
            self.reached.extend(self.all.iter().copied().filter(touches));
            return self.reached[known..].iter().for_each(|&it| is_reached[it as usize] = true);
        }
        let arcs: usize = self.reached[start..].iter().map(|&it| graph.neighbours(it).len()).sum();
        self.reached.resize((known + arcs).min(is_reached.len()) + 1, 0);
        let reached = &mut self.reached[..];
        for at in start..known {
            for &neighbour in graph.neighbours(reached[at]) {
                // Written always and kept only if wanted: a branch would be unpredictable.
                reached[end] = neighbour;
                end += usize::from(!std::mem::replace(&mut is_reached[neighbour as usize], true));
            }
        }
        self.reached.truncate(end);
    }

    /// Each reached node hands its probability to its neighbours.
    #[inline(never)]
    pub fn step(&mut self) {
        let (graph, known) = (self.graph, self.reached.len());
        self.widen();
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
                next[node as usize].0 = density(node, &sum);
            }
        } else {
            for &node in &self.reached {
                next[node as usize].0 = kept(node);
            }
            for &node in &self.reached[..known] {
                let own = densities[node as usize].0;
                graph.for_each_link(node, |other, weight| {
                    add(&mut next[other as usize], weight, &own)
                });
            }
            for &node in &self.reached {
                next[node as usize].0 = density(node, &next[node as usize]);
            }
        }
        std::mem::swap(&mut self.densities, &mut self.next);
    }
}
