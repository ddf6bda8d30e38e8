use crate::subgraph::{Arc, CAPACITY, Subgraph};

/// An array that any 16-bit index fits, which spares the inner loops all checks of bounds.
pub(super) type Table<T> = Box<[T; CAPACITY]>;

pub(super) fn table<T: Clone>(value: T) -> Table<T> {
    vec![value; CAPACITY].try_into().unwrap_or_else(|_| unreachable!("the lengths are equal"))
}

/// The shortest paths from one source to the rest of its component.
pub(super) struct Search {
    /// 0 for a node that is not reached.
    path_counts: Table<f64>,
    /// The credit that a node passes back along each single path that reaches it.
    credit_per_path: Table<f64>,
    queue: Table<u16>,
    reached: usize,
    steps: Table<Arc>,
    step_count: usize,
}

impl Search {
    pub fn new() -> Self {
        Self {
            path_counts: table(0.0),
            credit_per_path: table(0.0),
            queue: table(0),
            reached: 0,
            steps: table(Arc::default()),
            step_count: 0,
        }
    }

    /// For each node, the number of shortest paths from the source.
    pub fn path_counts(&self) -> &[f64] {
        &self.path_counts[..]
    }

    /// Nearest first.
    pub fn reached(&self) -> &[u16] {
        &self.queue[..self.reached]
    }

    /// The arcs that lie on shortest paths, nearest first.
    pub fn steps(&self) -> &[Arc] {
        &self.steps[..self.step_count]
    }

    /// Searches from `source`, whose component has `size` nodes, and counts the paths.
    #[inline(never)]
    pub fn count_paths(&mut self, graph: &Subgraph, source: u32, size: usize) {
        let (counts, queue, steps) = (&mut *self.path_counts, &mut *self.queue, &mut *self.steps);
        for &node in &queue[..self.reached] {
            counts[node as usize] = 0.0;
        }
        (counts[source as usize], queue[0]) = (1.0, source as u16);
        let (mut ring_start, mut reached, mut step_count) = (0, 1, 0);
        // The outermost ring leads nowhere new, so its edges are never looked at. In both loops an
        // entry is always written and kept only if wanted: branches would be unpredictable.
        while reached < size && ring_start < reached {
            let first_step = step_count;
            for &node in &queue[ring_start..reached] {
                for bundle in graph.bundles(node) {
                    for &arc in bundle {
                        steps[step_count % CAPACITY] = arc;
                        step_count += usize::from(counts[arc.to as usize].to_bits() == 0);
                    }
                }
            }
            ring_start = reached;
            for step in &steps[first_step..step_count] {
                let known = counts[step.to as usize];
                counts[step.to as usize] = known + counts[step.from as usize];
                queue[reached % CAPACITY] = step.to;
                reached += usize::from(known.to_bits() == 0);
            }
        }
        (self.reached, self.step_count) = (reached, step_count);
    }

    /// Gives every node one unit of credit and passes it back to the source, divided evenly among
    /// the shortest paths. Adds what crosses each edge to `credits`.
    #[inline(never)]
    pub fn add_credits(&mut self, credits: &mut [f64; CAPACITY]) {
        let (counts, per_path) = (&*self.path_counts, &mut *self.credit_per_path);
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
