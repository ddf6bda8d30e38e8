mod archive;
mod cursor;
mod dl;
mod dot;
mod draft;
mod elements;
mod gml;
mod json;

mod matrix_market;
mod node_table;
mod options;
mod pajek;
mod report;
mod table;
mod tgf;
mod typed;
mod workbook;
mod xml;

use crate::Nodes;
use archive::Unpacked;
use draft::Draft;
use modscope_core::Graph;
pub use node_table::{Joined, join_node_table};
pub use options::{Column, Decimal, Layout, Missing, Negative, ReadOptions, Spelling};
pub use report::{Note, Preview, ReadError, Remedy};
use std::borrow::Cow;
pub use table::{PointImport, holds_points, read_points};

pub const MAX_BYTES: usize = 200_000_000;
const MAX_DEPTH: usize = 64;

/// A graph as it was read.
#[derive(Debug, Clone)]
pub struct Import {
    pub graph: Graph,
    pub nodes: Nodes,
    pub notes: Vec<Note>,
    pub preview: Preview,
}

impl Import {
    /// Takes in a table of nodes that came with the graph. One that does not fit is only noted.
    fn attach(&mut self, source: &str, joined: Result<Joined, ReadError>) {
        match joined {
            Ok(joined) => {
                self.nodes = joined.nodes;
                self.notes.push(Note::new(format!("{source} describes the nodes.")));
                self.notes.extend(joined.notes.into_iter().map(|note| Note::new(note.text)));
            }
            Err(error) => self.notes.push(Note::new(format!("{source} is not used. {error}"))),
        }
    }
}

/// A text format: its name, whether a text is in it, and its reader.
struct Reader {
    name: &'static str,
    recognise: fn(&str) -> bool,
    read: fn(&mut Draft) -> Result<(), ReadError>,
}

/// Tried in this order. What none of them knows is a table.
const READERS: [Reader; 9] = [
    Reader {
        name: "Matrix Market",
        recognise: matrix_market::recognise,
        read: matrix_market::read,
    },
    Reader { name: "XML", recognise: xml::recognise, read: xml::read },
    Reader { name: "JSON", recognise: json::recognise, read: json::read },
    Reader { name: "DOT", recognise: dot::recognise, read: dot::read },
    Reader { name: "GML", recognise: gml::recognise, read: gml::read },
    Reader { name: "UCINET DL", recognise: dl::recognise, read: dl::read },
    Reader { name: "Pajek", recognise: pajek::recognise, read: pajek::read },
    Reader { name: "TGF", recognise: tgf::recognise, read: tgf::read },
    Reader { name: "a list of edges", recognise: typed::recognise, read: typed::read },
];
const TABLE: Reader = Reader { name: "a table", recognise: |_| true, read: table::read };

/// Reads a graph in any of the formats, which is recognised by its content.
pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<Import, ReadError> {
    read_watched(bytes, options, &|_| ())
}

/// Tells `on_progress` now and then what share of the text has been read.
pub fn read_watched(
    bytes: &[u8],
    options: &ReadOptions,
    on_progress: &dyn Fn(f64),
) -> Result<Import, ReadError> {
    match archive::unpack(bytes)? {
        Unpacked::Workbook(bytes) => workbook::read(&bytes, options, on_progress),
        Unpacked::Text { bytes, note, node_table } => {
            let text = decode(&bytes)?;
            let text = table::nested::read(&text, true)?.map_or(text, Cow::Owned);
            let reader = READERS.iter().find(|reader| (reader.recognise)(&text)).unwrap_or(&TABLE);
            let mut import =
                Draft::new(&text, reader.name, options, on_progress).fill(reader.read)?;
            import.notes.extend(note);
            if let Some((name, bytes)) = node_table {
                let joined = join_node_table(&import.nodes, &bytes, None);
                import.attach(&format!("The file {}", report::quote(&name)), joined);
            }
            Ok(import)
        }
    }
}

/// Refuses a file by its size alone.
pub fn check_size(bytes: u64) -> Result<(), ReadError> {
    if bytes > MAX_BYTES as u64 {
        let limit = MAX_BYTES / 1_000_000;
        return Err(ReadError::new(format!("The file holds more than the limit of {limit} MB.")));
    }
    Ok(())
}

fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    let damage =
        if malformed { text.find(['\u{fffd}', '\0']) } else { memchr::memchr(0, text.as_bytes()) };
    match damage {
        Some(offset) => {
            Err(ReadError::at(&text, offset, "This is not UTF-8 text. Save the file as UTF-8."))
        }
        None => Ok(unfenced(text)),
    }
}

/// Text copied from Markdown, without the lines of backticks around it. Line numbers stay.
fn unfenced(text: Cow<'_, str>) -> Cow<'_, str> {
    let Some(inner) = text.strip_prefix("```") else { return text };
    inner
        .trim_start_matches(char::is_alphanumeric)
        .trim_end()
        .trim_end_matches('`')
        .to_owned()
        .into()
}

fn too_deep(text: &str, offset: usize) -> ReadError {
    ReadError::at(text, offset, format!("The file nests deeper than the limit of {MAX_DEPTH}."))
}

/// A finite number as programs write it.
fn number(text: &str) -> Option<f64> {
    text.trim().parse().ok().filter(|number: &f64| number.is_finite())
}
