//! What a reader tells the user.

use crate::{Layout, ReadOptions};
pub(crate) use modscope_core::counted as count;
use serde::Serialize;

/// Another way to read the same file.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Remedy {
    pub label: String,
    pub options: ReadOptions,
}

/// Something that was assumed, merged or left out.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Note {
    pub text: String,
    pub remedies: Vec<Remedy>,
}

impl Note {
    pub(crate) fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), remedies: Vec::new() }
    }

    pub(crate) fn or(mut self, label: impl Into<String>, options: ReadOptions) -> Self {
        self.remedies.push(Remedy { label: label.into(), options });
        self
    }
}

/// How the file was understood, in a form in which the user can change it.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Preview {
    pub format: String,
    /// Set for tables alone.
    pub layout: Option<Layout>,
    /// The top left corner of a table.
    pub rows: Vec<Vec<String>>,
    /// Whether the first of those rows is a header.
    pub has_header: bool,
    /// A table's columns, or else the numeric attributes of the edges.
    pub columns: Vec<String>,
    /// Places in `columns`.
    pub ends: Option<[usize; 2]>,
    pub weight: Option<usize>,
    pub sheets: Vec<String>,
    pub sheet: usize,
    /// The lightest and the heaviest weight, before any thinning.
    pub weight_range: Option<[f64; 2]>,
    pub directed: bool,
}

/// Why a file was refused.
#[derive(Debug, Clone, PartialEq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[error("{message}")]
pub struct ReadError {
    /// Begins with the line, where there is one.
    pub message: String,
    pub line: Option<usize>,
    pub remedies: Vec<Remedy>,
    /// As much as was understood.
    pub preview: Option<Box<Preview>>,
}

impl ReadError {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), line: None, remedies: Vec::new(), preview: None }
    }

    /// An error at a byte offset of `text`, whose lines may end in LF, CRLF or CR.
    pub(crate) fn at(text: &str, offset: usize, cause: impl AsRef<str>) -> Self {
        let before = &text[..text.floor_char_boundary(offset)];
        let line = 1 + before.matches(['\n', '\r']).count() - before.matches("\r\n").count();
        Self { line: Some(line), ..Self::new(format!("Line {line}: {}", cause.as_ref())) }
    }

    pub(crate) fn or(mut self, label: impl Into<String>, options: ReadOptions) -> Self {
        self.remedies.push(Remedy { label: label.into(), options });
        self
    }
}

impl From<modscope_core::Error> for ReadError {
    fn from(error: modscope_core::Error) -> Self {
        Self::new(error.to_string())
    }
}

/// A piece of the user's text, short enough for a message.
pub(crate) fn quote(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("“{}…”", &text[..end]),
        None => format!("“{text}”"),
    }
}
