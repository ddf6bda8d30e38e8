//! Nodes and edges that come as bags of named values, as in GML, GraphML, GEXF, DOT and JSON.

use super::draft::Draft;
use super::report::quote;
use super::{Column, ReadError, number};
use std::borrow::Cow;

const MAX_WEIGHT_CHOICES: usize = 32;
const MAX_SHARED_FIELDS: usize = 64;
const MAX_SHARED_LENGTH: usize = 256;
const LABEL_KEYS: [&str; 3] = ["label", "name", "shared name"];

#[derive(Debug, Clone, Default)]
pub(super) struct Element<'a> {
    pub offset: usize,
    pub fields: Vec<(Cow<'a, str>, Cow<'a, str>)>,
}

impl<'a> Element<'a> {
    pub fn at(offset: usize) -> Self {
        Self { offset, fields: Vec::new() }
    }

    pub fn push(&mut self, key: impl Into<Cow<'a, str>>, value: impl Into<Cow<'a, str>>) {
        self.fields.push((key.into(), value.into()));
    }

    /// For an element that is copied to many others, so that a small file cannot ask for much
    /// memory. What goes is styling: a weight or a class is short.
    pub fn keep_brief(&mut self) {
        self.fields.retain(|(key, value)| key.len() + value.len() <= MAX_SHARED_LENGTH);
        self.fields.drain(..self.fields.len().saturating_sub(MAX_SHARED_FIELDS));
    }

    fn place_of(&self, wanted: &str) -> Option<usize> {
        self.fields.iter().rposition(|(key, _)| key.eq_ignore_ascii_case(wanted))
    }

    /// The last value under a key, in any case.
    pub fn get(&self, key: &str) -> Option<&str> {
        self.place_of(key).map(|place| &*self.fields[place].1)
    }

    pub fn take(&mut self, wanted: &str) -> Option<Cow<'a, str>> {
        let (_, value) = self.fields.remove(self.place_of(wanted)?);
        self.fields.retain(|(key, _)| !key.eq_ignore_ascii_case(wanted));
        Some(value)
    }

    /// Takes a value that the element cannot do without.
    pub fn require(
        &mut self,
        key: &str,
        owner: &str,
        draft: &Draft,
    ) -> Result<Cow<'a, str>, ReadError> {
        self.take(key).ok_or_else(|| draft.error(self.offset, format!("{owner} has no {key}.")))
    }
}

/// Feeds elements to a draft, and finds the label, the position and the weight among their values.
pub(super) struct Elements<'d, 'a> {
    pub draft: &'d mut Draft<'a>,
    has_weight: bool,
    /// The edges' `value`s with their offsets: the weights, unless some edge has a `weight`.
    values: Vec<(usize, f64, usize)>,
    bad_value: Option<ReadError>,
}

impl<'d, 'a> Elements<'d, 'a> {
    pub fn new(draft: &'d mut Draft<'a>) -> Self {
        Self { draft, has_weight: false, values: Vec::new(), bad_value: None }
    }

    pub fn node(&mut self, id: &str, element: Element) -> Result<u32, ReadError> {
        let Some(node) = self.draft.declare(id)? else {
            return Err(self
                .draft
                .error(element.offset, format!("Two nodes have the id {}.", quote(id))));
        };
        self.describe(node, element);
        Ok(node)
    }

    pub fn describe(&mut self, node: u32, mut element: Element) {
        let nodes = &mut self.draft.nodes;
        let label =
            LABEL_KEYS.iter().find_map(|key| element.take(key).filter(|it| !it.trim().is_empty()));
        nodes.labels.extend(label.map(|label| (node, label.trim().to_owned())));
        if let [Some(x), Some(y)] = ["x", "y"].map(|axis| element.get(axis).and_then(number)) {
            nodes.positions.push((node, [x, y]));
            element.take("x");
            element.take("y");
        }
        for (key, value) in &element.fields {
            nodes.set(node, key, value.trim());
        }
    }

    pub fn edge(
        &mut self,
        [source, target]: [&str; 2],
        element: &Element,
    ) -> Result<(), ReadError> {
        let ends = [self.draft.node(source)?, self.draft.node(target)?];
        self.edge_between(ends, element)
    }

    pub fn edge_between(&mut self, ends: [u32; 2], element: &Element) -> Result<(), ReadError> {
        let draft = &mut *self.draft;
        for (key, value) in &element.fields {
            let known = &mut draft.preview.columns;
            if known.len() < MAX_WEIGHT_CHOICES
                && !known.iter().any(|it| it == key)
                && number(value).is_some()
            {
                known.push(key.to_string());
            }
        }
        let given = |key: &str| element.get(key).map(str::trim).filter(|it| !it.is_empty());
        let weight = match &draft.options.weight {
            Some(Column::Used(false)) => None,
            Some(Column::Name(name)) => given(name),
            _ => {
                match given("value").map(|text| (text, number(text))) {
                    Some((_, Some(value))) => {
                        self.values.push((draft.edge_count(), value, element.offset))
                    }
                    Some((text, None)) if self.bad_value.is_none() => {
                        self.bad_value = draft.weight(text, element.offset).err()
                    }
                    _ => {}
                }
                given("weight")
            }
        };
        self.has_weight |= weight.is_some();
        let weight = weight.map(|text| draft.weight(text, element.offset)).transpose()?;
        draft.edge(ends, weight, element.offset)
    }

    pub fn finish(self) -> Result<(), ReadError> {
        let Self { draft, has_weight, values, bad_value } = self;
        let key = match &draft.options.weight {
            Some(Column::Index(_)) => {
                return Err(ReadError::new("This format has no columns: give the weight by name."));
            }
            Some(Column::Name(name)) if !has_weight => {
                return Err(ReadError::new(format!("No edge has the attribute {}.", quote(name))));
            }
            Some(Column::Name(name)) => name,
            _ if has_weight => "weight",
            _ if values.is_empty() => return Ok(()),
            _ => {
                bad_value.map_or(Ok(()), Err)?;
                values
                    .into_iter()
                    .for_each(|(edge, value, offset)| draft.weigh(edge, value, offset));
                "value"
            }
        };
        draft.preview.weight =
            draft.preview.columns.iter().position(|it| it.eq_ignore_ascii_case(key));
        draft.note(format!("Weights come from {}.", quote(key)));
        Ok(())
    }
}
