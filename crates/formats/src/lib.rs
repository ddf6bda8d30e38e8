//! From the bytes of a file to a graph, with notes on how it was read; and from a run to files.

mod cell;
mod read;
mod write;

use modscope_core::layout::Point;
pub use read::*;
use serde::{Deserialize, Serialize};
pub use write::{Format, Subject, write};

/// A column of text with one value for each node; empty where a node has none.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Attribute {
    pub name: String,
    pub values: Vec<String>,
}

/// All that is known about a graph's nodes, apart from their edges.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Nodes {
    /// All different.
    pub ids: Vec<String>,
    /// `None` where the ids serve as labels.
    pub labels: Option<Vec<String>>,
    pub attributes: Vec<Attribute>,
    /// With y growing downwards.
    pub positions: Option<Vec<Point>>,
}

impl Nodes {
    pub fn labels(&self) -> &[String] {
        self.labels.as_ref().unwrap_or(&self.ids)
    }
}
