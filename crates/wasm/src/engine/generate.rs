use crate::crossing;
use crate::data::EdgeData;
use js_sys::{Float64Array, Uint32Array};
use modscope_core::generators::{Generated, Generator};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

crossing! {
    /// What a generator put into its graph, and what came of its options.
    struct Planted {
        /// The share of the edges whose ends share no group.
        mixing: Option<f64>,
        /// The mean degree.
        degree: f64,
        /// The members of each group, where groups overlap.
        cover: Option<Vec<Vec<u32>>>,
    } arrays {
        /// Each node's group; empty where none is planted.
        truth: Uint32Array,
        /// The subgroups of nested blocks, or a ring's cliques in pairs; otherwise empty.
        second: Uint32Array,
        /// x0, y0, x1, y1, …; empty unless the graph stands in a ring.
        positions: Float64Array,
    }
}

crossing! {
    struct GeneratedData {
        edges: EdgeData,
        planted: Planted,
    } arrays {}
}

#[wasm_bindgen]
pub fn generate(generator: Ts<Generator>, seed: u32) -> Result<Ts<GeneratedData>, JsError> {
    let generated = generator.to_rust()?.generate(seed)?;
    let (mixing, degree) = (generated.mixing(), generated.mean_degree());
    let Generated { graph, plan } = generated;
    let planted = Planted {
        mixing,
        degree,
        cover: plan.cover.map(|cover| cover.groups().to_vec()),
        truth: plan.truth.unwrap_or_default()[..].into(),
        second: plan.second.unwrap_or_default()[..].into(),
        positions: plan.positions.unwrap_or_default().as_flattened().into(),
    };
    Ok(GeneratedData { edges: EdgeData::from(&graph), planted }.into_ts()?)
}
