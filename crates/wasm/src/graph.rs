use crate::crossing;
use js_sys::{Float64Array, Uint32Array};
use modscope_core::{EdgeRecords, Graph, layout, modularity};
use modscope_formats::{Note, describe_tidying};
use std::rc::Rc;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

crossing! {
    /// A graph's edges in (lower, higher) order, each pair once.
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
            total_weight: graph.adjacency().total_weight(),
            ends: graph.edges().as_flattened().into(),
            weights: graph.weights().unwrap_or_default().into(),
            degrees: graph.adjacency().degrees().into(),
        }
    }
}

crossing! {
    struct BuiltGraph {
        edges: EdgeData,
        notes: Vec<Note>,
    } arrays {}
}

/// A graph inside wasm memory. Its owner in JavaScript can rebuild it at any time.
#[wasm_bindgen]
pub struct GraphHandle {
    pub(crate) graph: Rc<Graph>,
    notes: Vec<Note>,
}

#[wasm_bindgen]
impl GraphHandle {
    #[wasm_bindgen(constructor)]
    pub fn new(
        node_count: usize,
        ends: &[u32],
        weights: Option<Vec<f64>>,
    ) -> Result<Self, JsError> {
        let (ends, weights) = (ends.as_chunks().0, weights.as_deref());
        let (graph, tidying) =
            Graph::new(EdgeRecords { node_count, ends, weights, directed: false })?;
        let notes = describe_tidying(&graph, tidying, weights.is_some());
        Ok(Self { graph: Rc::new(graph), notes })
    }

    pub fn describe(&self) -> Result<Ts<BuiltGraph>, JsError> {
        Ok(BuiltGraph { edges: EdgeData::from(&*self.graph), notes: self.notes.clone() }
            .into_ts()?)
    }

    pub fn modularity(&self, labels: &[u32], resolution: f64) -> Result<Option<f64>, JsError> {
        Ok(modularity::of_labels(&self.graph, labels, resolution)?)
    }

    /// x0, y0, x1, y1, …
    pub fn layout(&self, seed: u32) -> Vec<f64> {
        layout::place(&self.graph, seed).into_flattened()
    }
}
