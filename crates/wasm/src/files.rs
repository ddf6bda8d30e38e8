use crate::crossing;
use crate::data::{EdgeData, TraceData};
use js_sys::{Float64Array, Function, JsString};
use modscope_core::{Replay, Request};
use modscope_formats::{
    Attribute, Format, Import, Joined, Nodes, Note, Preview, ReadError, ReadOptions, Subject,
};
use serde::{Serialize, Serializer};
use std::rc::Rc;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

crossing! {
    /// All that is known about a graph's nodes, apart from their edges.
    #[derive(serde::Deserialize)]
    struct NodeData {
        #[serde(serialize_with = "in_one_piece")]
        ids: Vec<String>,
        /// Left out where the ids serve as labels.
        labels: Option<Vec<String>>,
        attributes: Vec<Attribute>,
    } arrays {
        /// x0, y0, x1, y1, …; empty where there are none.
        positions: Float64Array,
    }
}

/// Strings cross the boundary many times faster as one than singly.
fn in_one_piece<S: Serializer>(texts: &[String], serializer: S) -> Result<S::Ok, S::Error> {
    let joined = texts.join("\0");
    let parts = JsString::from(joined).split("\0");
    match parts.length() as usize == texts.len() {
        true => serde_wasm_bindgen::preserve::serialize(&parts, serializer),
        false => texts.serialize(serializer),
    }
}

impl From<Nodes> for NodeData {
    fn from(Nodes { ids, labels, attributes, positions }: Nodes) -> Self {
        Self {
            ids,
            labels,
            attributes,
            positions: positions.unwrap_or_default().as_flattened().into(),
        }
    }
}

impl From<NodeData> for Nodes {
    fn from(NodeData { ids, labels, attributes, positions }: NodeData) -> Self {
        let positions = Some(positions.to_vec().as_chunks().0.to_vec()).filter(|it| !it.is_empty());
        Self { ids, labels, attributes, positions }
    }
}

crossing! {
    struct ImportData {
        edges: EdgeData,
        nodes: NodeData,
        notes: Vec<Note>,
        preview: Preview,
    } arrays {}
}

crossing! {
    struct JoinedData {
        nodes: NodeData,
        notes: Vec<Note>,
        /// The attributes that the table added or replaced.
        added: Vec<String>,
        /// Whether the table is plainly about these nodes, and so is no list of edges.
        is_certain: bool,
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
pub fn read_graph(
    bytes: &[u8],
    options: Ts<ReadOptions>,
    #[wasm_bindgen(unchecked_param_type = "((share: number) => void) | undefined")]
    on_progress: Option<Function>,
) -> Result<Ts<ImportData>, JsValue> {
    let options = options.to_rust().map_err(JsError::from)?;
    // Progress is a courtesy, so a listener's failure does not stop the reading.
    let report =
        |share: f64| drop(on_progress.as_ref().map(|it| it.call1(&JsValue::NULL, &share.into())));
    let Import { graph, nodes, notes, preview } =
        modscope_formats::read_watched(bytes, &options, &report).map_err(throw)?;
    let data = ImportData { edges: EdgeData::from(&graph), nodes: nodes.into(), notes, preview };
    Ok(data.into_ts().map_err(JsError::from)?)
}

crossing! {
    struct PointImportData {
        /// The names of the coordinates; none for a matrix of distances.
        columns: Vec<String>,
        nodes: NodeData,
        notes: Vec<Note>,
    } arrays {
        /// Row by row.
        values: Float64Array,
    }
}

#[wasm_bindgen(js_name = holdsPoints)]
pub fn holds_points(bytes: &[u8]) -> bool {
    modscope_formats::holds_points(bytes)
}

#[wasm_bindgen(js_name = readPoints)]
pub fn read_points(bytes: &[u8], options: Ts<ReadOptions>) -> Result<Ts<PointImportData>, JsValue> {
    let options = options.to_rust().map_err(JsError::from)?;
    let it = modscope_formats::read_points(bytes, &options).map_err(throw)?;
    let data = PointImportData {
        columns: it.columns,
        nodes: it.nodes.into(),
        notes: it.notes,
        values: it.points.values().into(),
    };
    Ok(data.into_ts().map_err(JsError::from)?)
}

#[wasm_bindgen(js_name = joinNodeTable)]
pub fn join_node_table(
    nodes: Ts<NodeData>,
    bytes: &[u8],
    options: Ts<ReadOptions>,
) -> Result<Ts<JoinedData>, JsValue> {
    let nodes = nodes.to_rust().map_err(JsError::from)?.into();
    let key = options.to_rust().map_err(JsError::from)?.source;
    let Joined { nodes, notes, added, is_certain } =
        modscope_formats::join_node_table(&nodes, bytes, key.as_ref()).map_err(throw)?;
    Ok(JoinedData { nodes: nodes.into(), notes, added, is_certain }
        .into_ts()
        .map_err(JsError::from)?)
}

#[wasm_bindgen(js_name = writeRun)]
pub fn write_run(
    format: Ts<Format>,
    edges: Ts<EdgeData>,
    nodes: Ts<NodeData>,
    request: Ts<Request>,
    trace: Ts<TraceData>,
    step: u32,
) -> Result<Vec<u8>, JsError> {
    let graph = edges.to_rust()?.to_graph()?;
    let replay = Replay::new(Rc::new(graph), request.to_rust()?, trace.to_rust()?.into());
    let subject = Subject { nodes: &nodes.to_rust()?.into(), replay: &replay, step };
    Ok(modscope_formats::write(format.to_rust()?, subject)?)
}
