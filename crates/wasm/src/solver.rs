use crate::data::{EdgeData, OptimumData};
use js_sys::Function;
use modscope_core::optimum::{self, Optimum};
use std::time::Duration;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = proveOptimum)]
pub fn prove_optimum(
    edges: Ts<EdgeData>,
    resolution: f64,
    seconds: f64,
    #[wasm_bindgen(unchecked_param_type = "((best: OptimumData) => void) | undefined")]
    on_progress: Option<Function>,
) -> Result<Ts<OptimumData>, JsError> {
    let report = |best: &Optimum| {
        if let (Some(listener), Ok(best)) = (&on_progress, OptimumData::from(best).into_ts()) {
            drop(listener.call1(&JsValue::NULL, &best.into()));
        }
    };
    let (graph, limit) = (edges.to_rust()?.to_graph()?, Duration::from_secs_f64(seconds));
    Ok(OptimumData::from(&optimum::prove(&graph, resolution, limit, report)?).into_ts()?)
}
