use crate::subgraph::Subgraph;
use crate::{Graph, NONE};

/// An edge on a shortest path, directed away from the source.
#[derive(Clone, Copy, Default)]
pub(super) struct Step {
    pub from: u32,
    pub to: u32,
    pub edge: u32,
}

/// The shortest paths from one source to the rest of its component.
pub(super) struct Search {
    distances: Vec<u32>,
    path_counts: Vec<f64>,
    /// The credit that a node passes back along each single path that reaches it.
    credit_per_path: Vec<f64>,
    queue: Vec<u32>,
    reached: usize,
    steps: Vec<Step>,
    step_count: usize,
}

impl Search {
    pub fn new(graph: &Graph) -> Self {
        let count = graph.node_count();
        Self {
            distances: vec![NONE; count],
            path_counts: vec![0.0; count],
            credit_per_path: vec![0.0; count],
            queue: vec![0; count + 1],
            reached: 0,
            steps: vec![Step::default(); graph.edges().len() + 1],
            step_count: 0,
        }
    }

    /// For each node, the number of shortest paths from the source.
    pub fn path_counts(&self) -> &[f64] {
        &self.path_counts
    }

    /// Nearest first.
    pub fn reached(&self) -> &[u32] {
        &self.queue[..self.reached]
    }

    /// Nearest first.
    pub fn steps(&self) -> &[Step] {
        &self.steps[..self.step_count]
    }

    /// Searches from `source`, whose component has `size` nodes, and counts the paths.
    pub fn count_paths(&mut self, graph: &Subgraph, source: u32, size: usize) {
        let (distances, counts) = (&mut self.distances[..], &mut self.path_counts[..]);
        let (queue, steps) = (&mut self.queue[..], &mut self.steps[..]);
        for &node in &queue[..self.reached] {
            distances[node as usize] = NONE;
            counts[node as usize] = 0.0;
        }
        (distances[source as usize], counts[source as usize], queue[0]) = (0, 1.0, source);
        let (mut next, mut reached, mut step_count, mut distance) = (0, 1, 0, 0);
        // The outermost ring leads nowhere new, so its edges are never looked at.
        while reached < size && next < reached {
            distance += 1;
            let ring = next..reached;
            next = ring.end;
            for place in ring {
                let from = queue[place];
                for arc in graph.arcs(from) {
                    // Written always and kept only if wanted: branches here would be unpredictable.
                    let known = distances[arc.to as usize];
                    distances[arc.to as usize] = known.min(distance);
                    queue[reached] = arc.to;
                    reached += usize::from(known == NONE);
                    steps[step_count] = Step { from, to: arc.to, edge: arc.edge };
                    step_count += usize::from(known >= distance);
                }
            }
        }
        for step in &steps[..step_count] {
            counts[step.to as usize] += counts[step.from as usize];
        }
        (self.reached, self.step_count) = (reached, step_count);
    }

    /// Gives every node one unit of credit and passes it back to the source, divided evenly among
    /// the shortest paths. Adds what crosses each edge to `credits`.
    pub fn add_credits(&mut self, credits: &mut [f64]) {
        let (counts, per_path) = (&self.path_counts[..], &mut self.credit_per_path[..]);
        for &node in &self.queue[..self.reached] {
            per_path[node as usize] = 1.0 / counts[node as usize];
        }
        for step in self.steps[..self.step_count].iter().rev() {
            let passed = per_path[step.to as usize];
            per_path[step.from as usize] += passed;
            credits[step.edge as usize] += counts[step.from as usize] * passed;
        }
    }
}

/// The betweenness of every remaining edge.
pub(super) struct Betweenness<'a> {
    graph: &'a Graph,
    /// Summed over all sources, so each pair is counted from both ends.
    credits: Vec<f64>,
    search: Search,
}

impl<'a> Betweenness<'a> {
    pub fn new(graph: &'a Graph, remaining: &Subgraph) -> Self {
        let credits = vec![0.0; graph.edges().len()];
        let mut betweenness = Self { graph, credits, search: Search::new(graph) };
        for component in remaining.components().members().iter() {
            betweenness.recompute(remaining, component);
        }
        betweenness
    }

    /// Starts from zero in one component, so that no rounding is carried from step to step.
    pub fn recompute(&mut self, remaining: &Subgraph, component: &[u32]) {
        for arc in component.iter().flat_map(|&node| remaining.arcs(node)) {
            self.credits[arc.edge as usize] = 0.0;
        }
        for &source in component {
            self.search.count_paths(remaining, source, component.len());
            self.search.add_credits(&mut self.credits);
        }
    }

    pub fn score(&self, edge: usize) -> f64 {
        score(self.credits[edge], self.graph.weight(edge))
    }
}

/// An edge's score, from the credits of all sources.
pub(super) fn score(credit_sum: f64, weight: f64) -> f64 {
    credit_sum / 2.0 / weight
}
