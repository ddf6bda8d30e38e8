//! What the builds take and give.

use crate::crossing;
use js_sys::{Float64Array, Uint32Array};
#[cfg(any(feature = "engine", feature = "solver"))]
use modscope_core::optimum::{MAX_PROVED_NODES, Optimum};
use modscope_core::{Graph, Override, Trace};

crossing! {
    /// A graph's edges in (lower, higher) order, each pair once.
    #[derive(serde::Deserialize)]
    struct EdgeData {
        node_count: usize,
        total_weight: f64,
        /// Set where the nodes are points.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        points: Option<PointData>,
    } arrays {
        /// u0, v0, u1, v1, …
        ends: Uint32Array,
        /// Empty when every edge weighs 1.
        weights: Float64Array,
        degrees: Float64Array,
        /// For each edge, the weights of its arcs from the lower end and to it; empty if undirected.
        arcs: Float64Array,
    }
}

crossing! {
    #[derive(serde::Deserialize)]
    struct PointData {
        /// The names of the coordinates; none where `values` is a square of distances.
        columns: Vec<String>,
    } arrays {
        /// Row by row.
        values: Float64Array,
    }
}

impl From<&Graph> for EdgeData {
    fn from(graph: &Graph) -> Self {
        Self {
            node_count: graph.node_count(),
            total_weight: graph.total_weight(),
            points: None,
            ends: graph.edges().as_flattened().into(),
            weights: graph.weights().unwrap_or_default().into(),
            degrees: graph.degrees().into(),
            arcs: graph.arcs().unwrap_or_default().as_flattened().into(),
        }
    }
}

#[cfg(any(feature = "files", feature = "solver"))]
impl EdgeData {
    pub fn to_graph(&self) -> Result<Graph, modscope_core::Error> {
        if let Some(PointData { columns, values }) = &self.points {
            return Graph::of_points(modscope_core::points::Points::new(
                self.node_count,
                columns.len(),
                values.to_vec(),
            )?);
        }
        let (ends, weights) = (self.ends.to_vec(), self.weights.to_vec());
        let records = modscope_core::EdgeRecords {
            node_count: self.node_count,
            ends: ends.as_chunks().0,
            weights: Some(&weights[..]).filter(|it| !it.is_empty()),
            directed: false,
        };
        Ok(Graph::new(records)?.0)
    }
}

#[cfg(any(feature = "engine", feature = "solver"))]
crossing! {
    /// The best partition that is known.
    struct OptimumData {
        modularity: f64,
        /// No partition scores more than this.
        bound: Option<f64>,
        is_proved: bool,
        /// Whether the graph is small enough for a proof to be tried.
        is_provable: bool,
    } arrays {
        membership: Uint32Array,
    }
}

#[cfg(any(feature = "engine", feature = "solver"))]
impl From<&Optimum> for OptimumData {
    fn from(&Optimum { ref membership, modularity, bound, is_proved }: &Optimum) -> Self {
        let is_provable = membership.of().len() <= MAX_PROVED_NODES;
        Self { membership: membership.of().into(), modularity, bound, is_proved, is_provable }
    }
}

crossing! {
    /// A trace. In a chunk, `records`, `scores`, `measures` and `heights` hold only what the chunks before did not.
    #[derive(serde::Deserialize)]
    struct TraceData {
        start_score: Option<f64>,
        step_count: u32,
        rejected: Vec<Override>,
        complete: bool,
        trial: u32,
    } arrays {
        records: Uint32Array,
        scores: Float64Array,
        measures: Float64Array,
        heights: Float64Array,
        pass_ends: Uint32Array,
    }
}

impl From<TraceData> for Trace {
    fn from(data: TraceData) -> Self {
        Self {
            records: data.records.to_vec().as_chunks().0.to_vec(),
            scores: data.scores.to_vec(),
            measures: data.measures.to_vec(),
            heights: data.heights.to_vec(),
            trial: data.trial,
            start_score: data.start_score,
            pass_ends: data.pass_ends.to_vec(),
            step_count: data.step_count,
            rejected: data.rejected,
            complete: data.complete,
            communities: None,
        }
    }
}
