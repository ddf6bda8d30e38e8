use serde::{Deserialize, Serialize};

/// Overrules how a file is read. What is left out is worked out from the content.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(default)]
pub struct ReadOptions {
    /// Whether the first row names the columns.
    pub header: Option<bool>,
    pub layout: Option<Layout>,
    pub source: Option<Column>,
    pub target: Option<Column>,
    /// A column or an attribute of the edges; `false` for no weights.
    pub weight: Option<Column>,
    pub negative: Option<Negative>,
    pub missing: Option<Missing>,
    pub decimal: Option<Decimal>,
    pub spelling: Option<Spelling>,
    /// Whether a line such as `#rust,go` is a row rather than a comment.
    pub hashtags: Option<bool>,
    /// Which sheet of a workbook, or which matrix of a DL file, from 0.
    pub sheet: Option<usize>,
    /// `false` leaves self-loops out, as thinning does by default.
    pub loops: Option<bool>,
    /// Whether each edge is an arc from its first end, whatever the file declares.
    pub directed: Option<bool>,
    /// `false` leaves the file's positions out.
    pub positions: Option<bool>,
    /// Keeps only the edges of at least this weight.
    pub threshold: Option<f64>,
    /// Keeps only the edges that are among this many strongest of either end.
    pub strongest: Option<usize>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Layout {
    Edges,
    Matrix,
    /// A node and its neighbours on each row.
    Lists,
    /// Rows and columns are different nodes.
    TwoMode,
    /// Names joined by dashes or arrows, as in `a - b`.
    Chains,
    /// For points alone: each row holds coordinates, even if the table is square.
    Points,
}

/// A column's name, its index from 0, or `false` for none.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(untagged)]
pub enum Column {
    Name(String),
    Index(usize),
    Used(bool),
}

/// What to do with negative weights, for which modularity is not defined.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Negative {
    Drop,
    Absolute,
}

/// What to do with NA and the like in a table.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Missing {
    /// There is no edge, and neither is there for a blank end.
    Skip,
    /// As an end it is a name, and as a weight it is 1.
    Keep,
}

/// The mark before the decimals.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Decimal {
    Point,
    Comma,
}

/// Whether names that differ only in case, width, spacing or a final full stop are one node.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Spelling {
    Exact,
    Loose,
}

impl ReadOptions {
    pub(super) fn ignores_weights(&self) -> bool {
        self.weight == Some(Column::Used(false))
    }
}

/// Options with just one field set, as a remedy has them.
macro_rules! only {
    ($field:ident: $value:expr) => {
        $crate::ReadOptions { $field: Some($value), ..Default::default() }
    };
}
pub(super) use only;
