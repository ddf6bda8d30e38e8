//! What a reader tells the user.

use crate::ReadOptions;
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

/// Why a file was refused.
#[derive(Debug, Clone, PartialEq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[error("{message}")]
pub struct ReadError {
    /// Begins with the line, where there is one.
    pub message: String,
    pub line: Option<usize>,
    pub remedies: Vec<Remedy>,
}

impl ReadError {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), line: None, remedies: Vec::new() }
    }

    /// An error at a byte offset of `text`, whose lines may end in LF, CRLF or CR.
    pub(crate) fn at(text: &str, offset: usize, cause: impl AsRef<str>) -> Self {
        let before = &text[..offset];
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

/// Such as "1 row" or "3 rows".
pub(crate) fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
