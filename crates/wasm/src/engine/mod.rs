mod agreement;
mod generate;
mod graph;
mod partition;
mod points;
mod replay;
mod run;
mod structure;

use tsify::{Ts, Tsify};
use wasm_bindgen::JsError;

fn cross<T: Tsify + serde::Serialize>(value: Option<T>) -> Result<Option<Ts<T>>, JsError> {
    Ok(value.map(|value| value.into_ts()).transpose()?)
}
