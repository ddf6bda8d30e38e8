use crate::crossing;
use crate::graph::EdgeData;
use modscope_formats::{Attribute, Import, NodeTable, Note, ReadError, ReadOptions};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

crossing! {
    struct ImportData {
        edges: EdgeData,
        labels: Vec<String>,
        attributes: Vec<Attribute>,
        notes: Vec<Note>,
    } arrays {}
}

crossing! {
    struct NodeTableData {
        ids: Vec<String>,
        attributes: Vec<Attribute>,
    } arrays {}
}

/// An `Error` that also has the fields of a `ReadError`.
fn throw(error: ReadError) -> JsValue {
    let thrown = js_sys::Error::new(&error.message);
    if let Ok(fields) = serde_wasm_bindgen::to_value(&error) {
        js_sys::Object::assign(&thrown, fields.unchecked_ref());
    }
    thrown.into()
}

#[wasm_bindgen(js_name = checkFileSize)]
pub fn check_file_size(bytes: f64) -> Result<(), JsValue> {
    modscope_formats::check_size(bytes as u64).map_err(throw)
}

#[wasm_bindgen(js_name = readGraph)]
pub fn read_graph(bytes: &[u8], options: Ts<ReadOptions>) -> Result<Ts<ImportData>, JsValue> {
    let options = options.to_rust().map_err(JsError::from)?;
    let Import { graph, labels, attributes, notes } =
        modscope_formats::read(bytes, &options).map_err(throw)?;
    let data = ImportData { edges: EdgeData::from(&graph), labels, attributes, notes };
    Ok(data.into_ts().map_err(JsError::from)?)
}

#[wasm_bindgen(js_name = readNodeTable)]
pub fn read_node_table(bytes: &[u8]) -> Result<Ts<NodeTableData>, JsValue> {
    let NodeTable { ids, attributes } = modscope_formats::read_node_table(bytes).map_err(throw)?;
    Ok(NodeTableData { ids, attributes }.into_ts().map_err(JsError::from)?)
}
