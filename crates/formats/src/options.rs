use serde::{Deserialize, Serialize};

/// Overrules how a file is read. What is left out is worked out from the content.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ReadOptions {
    /// Whether the first row names the columns.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub header: Option<bool>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub layout: Option<Layout>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub weight: Option<WeightColumn>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub negative: Option<Negative>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub decimal: Option<Decimal>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub spelling: Option<Spelling>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Layout {
    Edges,
    Matrix,
}

/// A column's name, its index from 0, or `false` for no weights.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(untagged)]
pub enum WeightColumn {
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
    pub(crate) fn header(header: bool) -> Self {
        Self { header: Some(header), ..Self::default() }
    }

    pub(crate) fn layout(layout: Layout) -> Self {
        Self { layout: Some(layout), ..Self::default() }
    }

    pub(crate) fn weight(weight: WeightColumn) -> Self {
        Self { weight: Some(weight), ..Self::default() }
    }

    pub(crate) fn negative(negative: Negative) -> Self {
        Self { negative: Some(negative), ..Self::default() }
    }

    pub(crate) fn decimal(decimal: Decimal) -> Self {
        Self { decimal: Some(decimal), ..Self::default() }
    }

    pub(crate) fn ignores_weights(&self) -> bool {
        self.weight == Some(WeightColumn::Used(false))
    }
}
