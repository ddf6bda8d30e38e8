use super::Draft;
use crate::read::options::only;
use crate::read::report::count;
use crate::{Negative, Note, ReadError};
use modscope_core::{EdgeRecords, Graph};

#[derive(Default)]
pub(super) struct EdgeDraft {
    pub ends: Vec<[u32; 2]>,
    /// Only as long as it takes to reach the last edge with a weight.
    weights: Vec<f64>,
    weighed: usize,
    /// The offset and the value of the first negative weight.
    first_negative: Option<(usize, f64)>,
    /// Which edges were declared to go both ways, as far as the last change of that; and the rest.
    two_way: Vec<bool>,
    is_two_way: bool,
}

impl EdgeDraft {
    #[inline(always)]
    pub fn weigh(&mut self, edge: usize, weight: f64, offset: usize) {
        if weight < 0.0 {
            self.first_negative.get_or_insert((offset, weight));
        }
        if self.weighed == 0 {
            self.weights.reserve(self.ends.capacity());
        }
        self.weights.resize(edge, 1.0);
        self.weights.push(weight);
        self.weighed += 1;
    }

    pub fn direct(&mut self, is_one_way: bool) {
        if self.is_two_way == is_one_way {
            self.two_way
                .resize(self.ends.len(), std::mem::replace(&mut self.is_two_way, !is_one_way));
        }
    }

    /// Adds the way back of each edge that goes both ways.
    fn add_returns(&self, graph: Graph) -> Result<Graph, ReadError> {
        let Some(arcs) = graph.arcs().filter(|_| !self.two_way.is_empty()) else {
            return Ok(graph);
        };
        let mut arcs = arcs.to_vec();
        for (at, &[u, v]) in
            self.ends.iter().enumerate().filter(|&(at, [u, v])| self.two_way[at] && u != v)
        {
            if let Some(edge) = graph.find_edge([u, v]) {
                let back = &mut arcs[edge][usize::from(u < v)];
                *back = self.weights.get(at).map_or(1.0, |weight| *back + weight);
            }
        }
        let ends = graph.edges().to_vec();
        Ok(graph.with_arcs(ends.into_iter().zip(arcs))?)
    }

    /// Drops the edges that `stays` rejects, and counts them.
    fn retain(&mut self, stays: impl Fn([u32; 2], f64) -> bool) -> usize {
        let before = self.ends.len();
        let mut kept = 0;
        for edge in 0..before {
            if stays(self.ends[edge], self.weights.get(edge).copied().unwrap_or(1.0)) {
                self.ends[kept] = self.ends[edge];
                if !self.weights.is_empty() {
                    self.weights[kept] = self.weights[edge];
                }
                if !self.two_way.is_empty() {
                    self.two_way[kept] = self.two_way[edge];
                }
                kept += 1;
            }
        }
        self.ends.truncate(kept);
        self.weights.truncate(kept);
        before - kept
    }

    pub fn finish(mut self, node_count: usize, draft: &mut Draft) -> Result<Graph, ReadError> {
        let options = draft.options;
        let is_binary = draft.is_matrix && self.weights.iter().all(|&weight| weight == 1.0);
        let weighted = self.weighed > 0 && !is_binary;
        if weighted && self.weighed < self.ends.len() {
            draft.note(format!(
                "{} without a weight got the weight 1.",
                count(self.ends.len() - self.weighed, "edge")
            ));
        }
        self.weights.resize(if weighted { self.ends.len() } else { 0 }, 1.0);
        let is_mixed = draft.directed && (self.is_two_way || self.two_way.contains(&true));
        self.two_way.resize(if is_mixed { self.ends.len() } else { 0 }, self.is_two_way);
        self.settle_negatives(draft)?;
        let thins = options.threshold.is_some() || options.strongest.is_some();
        if !options.loops.unwrap_or(!thins) {
            let loops = self.retain(|[u, v], _| u != v);
            let note = Note::new(format!("Left out {}.", count(loops, "self-loop")));
            draft.notes.extend((loops > 0).then(|| note.or("Keep them", only!(loops: true))));
        }

        let directed = options.directed.unwrap_or(draft.directed);
        let weights = weighted.then_some(&self.weights[..]);
        let (graph, tidying) =
            Graph::new(EdgeRecords { node_count, ends: &self.ends, weights, directed })?;
        let graph = self.add_returns(graph)?;
        draft.preview.directed = directed;
        if directed {
            draft.note(
                "The file is directed. Clustering ignores direction, and centralities respect it.",
            );
        }
        draft.notes.extend(tidying.describe(&graph, weighted).into_iter().map(Note::new));
        if graph.loop_count() > 0 {
            // The note on loops is the last of those.
            let note = draft.notes.pop().map(|note| note.or("Leave them out", only!(loops: false)));
            draft.notes.extend(note);
        }
        let widen = |[low, high]: [f64; 2], &weight: &f64| [low.min(weight), high.max(weight)];
        draft.preview.weight_range =
            graph.weights().map(|it| it.iter().fold([f64::INFINITY, 0.0], widen));
        if !thins {
            return Ok(graph);
        }
        let thinned = graph.thinned(options.threshold, options.strongest)?;
        let rules = [
            options.threshold.map(|it| format!("weights from {it}")),
            options.strongest.map(|it| format!("each node's {it} strongest")),
        ];
        let (kept, all) = (thinned.edges().len(), count(graph.edges().len(), "edge"));
        draft.note(format!(
            "Thinning kept {kept} of {all}: {}.",
            rules.into_iter().flatten().collect::<Vec<_>>().join(", and ")
        ));
        Ok(thinned)
    }

    fn settle_negatives(&mut self, draft: &mut Draft) -> Result<(), ReadError> {
        let Some((offset, weight)) = self.first_negative else { return Ok(()) };
        let negatives =
            count(self.weights.iter().filter(|&&it| it < 0.0).count(), "negative weight");
        // Enough digits to find it by.
        let weight = weight as f32;
        let [drop, absolute] = [Negative::Drop, Negative::Absolute].map(|it| only!(negative: it));
        let note = match draft.options.negative {
            None => {
                let cause = format!(
                    "The weight {weight} is negative, and modularity is not defined for negative \
                     weights. The file has {negatives}: drop them, or take absolute values."
                );
                return Err(draft
                    .error(offset, cause)
                    .or("Drop them", drop)
                    .or("Take absolute values", absolute));
            }
            Some(Negative::Absolute) => {
                self.weights.iter_mut().for_each(|weight| *weight = weight.abs());
                Note::new(format!("Took the absolute value of {negatives}.")).or("Drop them", drop)
            }
            Some(Negative::Drop) => {
                self.retain(|_, weight| weight >= 0.0);
                Note::new(format!("Dropped {negatives}.")).or("Take absolute values", absolute)
            }
        };
        draft.notes.push(note);
        Ok(())
    }
}
