//! GML: nested lists of keys and values, such as `graph [ node [ id 1 label "a" ] ]`.

use crate::draft::Draft;
use crate::report::quote;
use crate::{Attribute, Note, ReadError, ReadOptions, WeightColumn};
use indexmap::IndexMap;
use std::borrow::Cow;

const MAX_DEPTH: usize = 64;
/// Every attribute takes room at every node, whether or not the node has it.
const MAX_ATTRIBUTES: usize = 64;

enum Token<'a> {
    Open,
    Close,
    Text(&'a str),
}

#[derive(Clone, Copy)]
struct Lexer<'a> {
    text: &'a str,
    offset: usize,
}

/// The plain values of a list.
struct Record<'a> {
    offset: usize,
    fields: Vec<(&'a str, &'a str)>,
}

impl<'a> Record<'a> {
    fn get(&self, wanted: &str) -> Option<&'a str> {
        self.fields
            .iter()
            .find(|(key, _)| key.eq_ignore_ascii_case(wanted))
            .map(|&(_, value)| value)
    }
}

impl<'a> Lexer<'a> {
    fn error(&self, cause: impl AsRef<str>) -> ReadError {
        ReadError::at(self.text, self.offset, cause)
    }

    fn next(&mut self) -> Result<Option<Token<'a>>, ReadError> {
        let mut rest = self.text[self.offset..].trim_start();
        while rest.starts_with('#') {
            rest = rest.trim_start_matches(|c| c != '\n' && c != '\r').trim_start();
        }
        self.offset = self.text.len() - rest.len();
        let (token, length) = match rest.chars().next() {
            None => return Ok(None),
            Some('[') => (Token::Open, 1),
            Some(']') => (Token::Close, 1),
            Some('"') => {
                let end =
                    rest[1..].find('"').ok_or_else(|| self.error("A quote is never closed."))?;
                (Token::Text(&rest[1..=end]), end + 2)
            }
            Some(_) => {
                let end = rest.find(|c: char| c.is_whitespace() || "[]\"".contains(c));
                let word = &rest[..end.unwrap_or(rest.len())];
                (Token::Text(word), word.len())
            }
        };
        self.offset += length;
        Ok(Some(token))
    }

    /// Reads up to the end of a list, handing each list inside it to `nested`.
    fn list(
        &mut self,
        depth: usize,
        nested: &mut dyn FnMut(&str, Record<'a>),
    ) -> Result<Record<'a>, ReadError> {
        if depth > MAX_DEPTH {
            return Err(self.error(format!("Lists nest deeper than the limit of {MAX_DEPTH}.")));
        }
        let mut record = Record { offset: self.offset, fields: Vec::new() };
        loop {
            let key = match self.next()? {
                Some(Token::Close) => return Ok(record),
                Some(Token::Text(key)) => key,
                Some(Token::Open) => return Err(self.error("A list has no name before its “[”.")),
                None => return Err(self.error("The file ends inside a list; a “]” is missing.")),
            };
            match self.next()? {
                Some(Token::Text(value)) => record.fields.push((key, value)),
                Some(Token::Open) => nested(key, self.list(depth + 1, &mut |_, _| ())?),
                _ => return Err(self.error(format!("{} has no value.", quote(key)))),
            }
        }
    }
}

/// A lexer just inside `graph [`, if the text begins as GML does.
fn enter_graph(text: &str) -> Option<Lexer<'_>> {
    let mut lexer = Lexer { text, offset: 0 };
    // Only a few pairs, such as Creator and Version, may come first.
    for _ in 0..8 {
        let Token::Text(key) = lexer.next().ok()?? else { return None };
        if let Token::Open = lexer.next().ok()?? {
            return key.eq_ignore_ascii_case("graph").then_some(lexer);
        }
    }
    None
}

pub(crate) fn recognise(text: &str) -> bool {
    enter_graph(text).is_some()
}

pub(crate) fn read<'a>(text: &'a str, options: &ReadOptions) -> Result<Draft<'a>, ReadError> {
    let mut lexer = enter_graph(text).ok_or_else(|| ReadError::new("There is no “graph [”."))?;
    let (mut nodes, mut edges) = (Vec::new(), Vec::new());
    let graph = lexer.list(1, &mut |key, record| {
        if key.eq_ignore_ascii_case("node") {
            nodes.push(record);
        } else if key.eq_ignore_ascii_case("edge") {
            edges.push(record);
        }
    })?;
    let mut draft = Draft::new(text);
    draft.directed = graph.get("directed") == Some("1");
    draft.notes.push(Note::new("Read as GML."));
    read_nodes(text, &nodes, &mut draft)?;

    let weight_key = weight_key(&edges, options)?;
    if let Some(key) = weight_key {
        let note = Note::new(format!("Weights come from {}.", quote(key)));
        draft.notes.push(note.or("Ignore weights", ReadOptions::weight(WeightColumn::Used(false))));
    }
    for edge in &edges {
        let fail = |cause: String| ReadError::at(text, edge.offset, cause);
        let mut end = |key: &str| {
            let id = edge.get(key).ok_or_else(|| fail(format!("An edge has no {key}.")))?;
            draft.node(Cow::Borrowed(id))
        };
        let ends = [end("source")?, end("target")?];
        let number = |value: &str| {
            let weight = value.parse().ok().filter(|weight: &f64| weight.is_finite());
            weight.ok_or_else(|| fail(format!("The weight {} is not a number.", quote(value))))
        };
        let weight = weight_key.and_then(|key| edge.get(key)).map(number).transpose()?;
        draft.edge(ends, weight, edge.offset)?;
    }
    Ok(draft)
}

fn weight_key<'a>(
    edges: &[Record],
    options: &'a ReadOptions,
) -> Result<Option<&'a str>, ReadError> {
    let is_used = |key: &&str| edges.iter().any(|edge| edge.get(key).is_some());
    match &options.weight {
        Some(WeightColumn::Name(name)) if is_used(&name.as_str()) => Ok(Some(name)),
        Some(WeightColumn::Name(name)) => {
            Err(ReadError::new(format!("No edge has the attribute {}.", quote(name))))
        }
        Some(WeightColumn::Index(_)) => Err(ReadError::new("GML has no columns: name the weight.")),
        Some(WeightColumn::Used(false)) => Ok(None),
        _ => Ok(["weight", "value"].into_iter().find(is_used)),
    }
}

fn read_nodes<'a>(
    text: &str,
    nodes: &[Record<'a>],
    draft: &mut Draft<'a>,
) -> Result<(), ReadError> {
    let unescape = |value: &str| html_escape::decode_html_entities(value).into_owned();
    let mut columns: IndexMap<&str, Vec<String>> = IndexMap::new();
    let mut overflowed = false;
    for (index, node) in nodes.iter().enumerate() {
        let fail = |cause: String| ReadError::at(text, node.offset, cause);
        let id = node.get("id").ok_or_else(|| fail("A node has no id.".into()))?;
        if !draft.declare(Cow::Borrowed(id), unescape(node.get("label").unwrap_or(id)))? {
            return Err(fail(format!("Two nodes have the id {}.", quote(id))));
        }
        for &(key, value) in &node.fields {
            if ["id", "label"].iter().any(|name| key.eq_ignore_ascii_case(name)) {
                continue;
            }
            if columns.len() == MAX_ATTRIBUTES && !columns.contains_key(key) {
                overflowed = true;
                continue;
            }
            let values = columns.entry(key).or_default();
            values.resize(index, String::new());
            values.push(unescape(value));
        }
    }
    if overflowed {
        draft.notes.push(Note::new(format!("Kept the first {MAX_ATTRIBUTES} node attributes.")));
    }
    let attribute = |(name, values): (&str, _)| Attribute { name: name.to_owned(), values };
    draft.attributes = columns.into_iter().map(attribute).collect();
    Ok(())
}
