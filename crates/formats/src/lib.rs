//! From the bytes of a file to a graph, with notes that tell the user how it was read.

mod draft;
mod gml;
mod natural;
mod options;
mod report;
mod spelling;
mod table;

pub use draft::describe_tidying;
use modscope_core::Graph;
pub use options::{Decimal, Layout, Negative, ReadOptions, Spelling, WeightColumn};
pub use report::{Note, ReadError, Remedy};
use serde::Serialize;
use std::borrow::Cow;
pub use table::NodeTable;

pub const MAX_BYTES: usize = 200_000_000;

/// A column of text with one value for each node; empty where a node has none.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Attribute {
    pub name: String,
    pub values: Vec<String>,
}

/// A graph as it was read.
#[derive(Debug, Clone)]
pub struct Import {
    pub graph: Graph,
    pub labels: Vec<String>,
    pub attributes: Vec<Attribute>,
    pub notes: Vec<Note>,
}

/// Reads an edge list, a CSV table of edges, an adjacency matrix or GML, recognised by content.
pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<Import, ReadError> {
    let text = decode(bytes)?;
    if gml::recognise(&text) {
        return gml::read(&text, options)?.finish(options);
    }
    if let Some(format) = other_format(text.trim_start()) {
        return Err(unsupported(format));
    }
    table::read(&text, options)?.finish(options)
}

/// Reads a table with a header, and with a node's id in its first column.
pub fn read_node_table(bytes: &[u8]) -> Result<NodeTable, ReadError> {
    table::read_nodes(&decode(bytes)?)
}

/// Refuses a file by its size alone.
pub fn check_size(bytes: u64) -> Result<(), ReadError> {
    if bytes > MAX_BYTES as u64 {
        let limit = MAX_BYTES / 1_000_000;
        return Err(ReadError::new(format!("The file is larger than the limit of {limit} MB.")));
    }
    Ok(())
}

fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    check_size(bytes.len() as u64)?;
    match bytes {
        [b'P', b'K', 3, 4, ..] => return Err(unsupported("an Excel workbook or a zip archive")),
        [0x1f, 0x8b, ..] => return Err(unsupported("a gzip archive")),
        _ => {}
    }
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    let damage = if malformed { text.find(['\u{fffd}', '\0']) } else { text.find('\0') };
    match damage {
        Some(offset) => {
            Err(ReadError::at(&text, offset, "This is not UTF-8 text. Save the file as UTF-8."))
        }
        None => Ok(text),
    }
}

/// Formats that a table reader would turn into nonsense.
fn other_format(text: &str) -> Option<&'static str> {
    let head: String = text.chars().take(2000).flat_map(char::to_lowercase).collect();
    let first =
        head.split(['\n', '\r']).find(|line| !table::is_comment(line) && !line.is_empty())?;
    let starts = |prefixes: &[&str]| prefixes.iter().any(|prefix| first.starts_with(prefix));
    if head.trim_start_matches('%').starts_with("matrixmarket") {
        Some("a Matrix Market file")
    } else if starts(&["<?xml", "<graphml", "<gexf", "<!"]) {
        Some("an XML file")
    } else if starts(&["{", "[{", "[["]) || first.trim() == "[" {
        Some("a JSON file")
    } else if starts(&["*vertices", "*network"]) {
        Some("a Pajek file")
    } else if starts(&["graph", "digraph", "strict "]) && head.contains('{') {
        Some("a DOT file")
    } else if starts(&["dl"]) && head.contains("data:") {
        Some("a UCINET DL file")
    } else {
        None
    }
}

fn unsupported(format: &str) -> ReadError {
    ReadError::new(format!(
        "This is {format}. Modscope reads edge lists, CSV tables, adjacency matrices and GML, \
         as plain text."
    ))
}
