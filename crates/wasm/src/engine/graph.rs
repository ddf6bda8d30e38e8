use crate::crossing;
use crate::data::EdgeData;
use modscope_core::{EdgeRecords, Graph, layout, modularity};
use std::rc::Rc;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

crossing! {
    struct BuiltGraph {
        edges: EdgeData,
        notes: Vec<String>,
    } arrays {}
}

/// A graph inside wasm memory. Its owner in JavaScript can rebuild it at any time.
#[wasm_bindgen]
pub struct GraphHandle {
    pub(crate) graph: Rc<Graph>,
    pub(crate) notes: Vec<String>,
}

#[wasm_bindgen]
impl GraphHandle {
    #[wasm_bindgen(constructor)]
    pub fn new(
        node_count: usize,
        ends: &[u32],
        weights: Option<Vec<f64>>,
        directed: bool,
    ) -> Result<Self, JsError> {
        let (ends, weights) = (ends.as_chunks().0, weights.as_deref());
        let (graph, tidying) = Graph::new(EdgeRecords { node_count, ends, weights, directed })?;
        let notes = tidying.describe(&graph, weights.is_some());
        Ok(Self { graph: Rc::new(graph), notes })
    }

    /// The same graph with these `arcs`, two for each edge of `ends`.
    #[wasm_bindgen(js_name = withArcs)]
    pub fn with_arcs(self, ends: &[u32], arcs: &[f64]) -> Result<Self, JsError> {
        let given = ends.as_chunks().0.iter().copied().zip(arcs.as_chunks().0.iter().copied());
        Ok(Self { graph: Rc::new(Rc::unwrap_or_clone(self.graph).with_arcs(given)?), ..self })
    }

    pub fn induced(&self, nodes: &[u32]) -> Result<Ts<EdgeData>, JsError> {
        Ok(EdgeData::from(&self.graph.induced(nodes)?).into_ts()?)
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

/// Scales and spreads positions from elsewhere, as x0, y0, x1, y1, …, to suit the stage.
#[wasm_bindgen(js_name = adoptPositions)]
pub fn adopt_positions(positions: &[f64]) -> Option<Vec<f64>> {
    layout::adopt(positions.as_chunks().0).map(Vec::into_flattened)
}
