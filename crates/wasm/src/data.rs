//! What both builds take and give.

use crate::crossing;
use js_sys::{Float64Array, Uint32Array};
use modscope_core::{Graph, Override, Trace};

crossing! {
    /// A graph's edges in (lower, higher) order, each pair once.
    #[derive(serde::Deserialize)]
    struct EdgeData {
        node_count: usize,
        total_weight: f64,
    } arrays {
        /// u0, v0, u1, v1, …
        ends: Uint32Array,
        /// Empty when every edge weighs 1.
        weights: Float64Array,
        degrees: Float64Array,
    }
}

impl From<&Graph> for EdgeData {
    fn from(graph: &Graph) -> Self {
        Self {
            node_count: graph.node_count(),
            total_weight: graph.total_weight(),
            ends: graph.edges().as_flattened().into(),
            weights: graph.weights().unwrap_or_default().into(),
            degrees: graph.degrees().into(),
        }
    }
}

crossing! {
    /// A trace. In a chunk, `records` and `scores` hold only what the chunks before did not.
    #[derive(serde::Deserialize)]
    struct TraceData {
        start_score: Option<f64>,
        step_count: u32,
        rejected: Vec<Override>,
        complete: bool,
    } arrays {
        records: Uint32Array,
        scores: Float64Array,
        pass_ends: Uint32Array,
    }
}

impl From<TraceData> for Trace {
    fn from(data: TraceData) -> Self {
        Self {
            records: data.records.to_vec().as_chunks().0.to_vec(),
            scores: data.scores.to_vec(),
            start_score: data.start_score,
            pass_ends: data.pass_ends.to_vec(),
            step_count: data.step_count,
            rejected: data.rejected,
            complete: data.complete,
        }
    }
}
