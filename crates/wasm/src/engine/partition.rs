//! Partitions that no run made.

use super::graph::GraphHandle;
use super::replay::{FoldData, FrameData};
use crate::data::OptimumData;
use modscope_core::explanation::{ModularityWorking, WorkedBond};
use modscope_core::methods::code_length;
use modscope_core::replay::Frame;
use modscope_core::{Membership, modularity, optimum};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl GraphHandle {
    pub fn frame(&self, slots: &[u32], resolution: f64) -> Result<Ts<FrameData>, JsError> {
        Ok(FrameData::new(0, Frame::painted(&self.graph, slots, resolution)?).into_ts()?)
    }

    pub fn modules(&self, slots: &[u32]) -> Result<Ts<FoldData>, JsError> {
        Ok(FoldData::from(Frame::painted(&self.graph, slots, 1.0)?.modules(&self.graph))
            .into_ts()?)
    }

    #[wasm_bindgen(js_name = modularityWorking)]
    pub fn modularity_working(
        &self,
        slots: &[u32],
        resolution: f64,
    ) -> Result<Option<Ts<ModularityWorking>>, JsError> {
        let membership = Membership::of_graph(&self.graph, slots)?;
        super::cross(ModularityWorking::new(&self.graph, &membership, resolution))
    }

    /// Over the nodes, or over the groups of `slots`.
    #[wasm_bindgen(js_name = modularityMatrix)]
    pub fn modularity_matrix(
        &self,
        slots: Option<Vec<u32>>,
        resolution: f64,
    ) -> Result<Vec<f64>, JsError> {
        let groups = slots.map(|slots| Membership::of_graph(&self.graph, &slots)).transpose()?;
        let folded = groups.map(|groups| self.graph.adjacency().fold(&groups));
        Ok(modularity::matrix(folded.as_ref().unwrap_or(self.graph.adjacency()), resolution)?)
    }

    #[wasm_bindgen(js_name = codeLength)]
    pub fn code_length(&self, labels: &[u32]) -> Result<Option<f64>, JsError> {
        Ok(code_length(&self.graph, &Membership::of_graph(&self.graph, labels)?))
    }

    pub fn bond(
        &self,
        slots: &[u32],
        u: u32,
        v: u32,
        resolution: f64,
    ) -> Result<Ts<WorkedBond>, JsError> {
        let groups = Membership::of_graph(&self.graph, slots)?;
        Ok(modularity::bond(&self.graph, &groups, [u, v], resolution)?.into_ts()?)
    }

    #[wasm_bindgen(js_name = searchOptimum)]
    pub fn search_optimum(&self, resolution: f64) -> Result<Ts<OptimumData>, JsError> {
        Ok(OptimumData::from(&optimum::search(&self.graph, resolution)?).into_ts()?)
    }
}
