//! What a method has to show at a step, beyond its communities. The views know only these forms.

pub use crate::methods::Codes;
use serde::Serialize;

/// A larger matrix cannot be read.
pub(crate) const MAX_SIDE: usize = 160;

#[derive(Debug, Clone, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Sketch {
    /// Lines between nodes that the run has drawn so far, and those that the next decision is about.
    pub lines: Vec<[u32; 2]>,
    pub focus: Vec<[u32; 2]>,
    /// A node of each of two communities, whose centroids the next decision is about.
    pub centroids: Option<[u32; 2]>,
    /// A signed number for each node.
    pub tints: Vec<f64>,
    pub square: Option<Square>,
    /// The lowest eigenvalues, and how many of them are used once that is settled.
    pub spectrum: Vec<f64>,
    pub used: Option<usize>,
    /// A place for each node, and for each centre with a node of its community.
    pub embedding: Vec<[f64; 2]>,
    pub centres: Vec<([f64; 2], u32)>,
    /// A probability on each of some nodes.
    pub halos: Vec<(u32, f64)>,
    /// Where a walker may be after 0, 1, 2, … steps.
    pub spread: Vec<Vec<(u32, f64)>>,
    pub roles: Vec<(u32, Role)>,
    pub codes: Option<Codes>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Role {
    Seed,
    Leader,
    Hub,
    Outlier,
}

/// A matrix whose rows and columns are communities, each named by a node of it.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Square {
    pub items: Vec<u32>,
    /// Row by row.
    pub values: Vec<f64>,
}
