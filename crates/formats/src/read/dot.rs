//! Graphviz's DOT language.

use super::cursor::Cursor;
use super::draft::Draft;
use super::elements::{Element, Elements};
use super::report::quote;
use super::{MAX_DEPTH, ReadError, number, too_deep};
use modscope_core::{Error, MAX_EDGES};
use std::borrow::Cow;

struct Lexer<'a>(Cursor<'a>);

impl<'a> Lexer<'a> {
    fn skip(&mut self) {
        self.0.skip_blanks(&["//", "#"]);
        while self.0.rest().starts_with("/*") {
            let rest = self.0.rest();
            self.0.advance(rest[2..].find("*/").map_or(rest.len(), |end| end + 4));
            self.0.skip_blanks(&["//", "#"]);
        }
    }

    fn eat(&mut self, mark: &str) -> bool {
        self.skip();
        self.0.eat(mark)
    }

    fn word(&mut self) -> &'a str {
        self.skip();
        let start = self.0.offset;
        // A minus sign begins a number, unless it begins an edge.
        if self
            .0
            .rest()
            .strip_prefix('-')
            .is_some_and(|it| it.starts_with(|c: char| c.is_ascii_digit() || c == '.'))
        {
            self.0.advance(1);
        }
        self.0.take_while(|c| c.is_ascii_alphanumeric() || c == '_' || c == '.' || !c.is_ascii());
        &self.0.text[start..self.0.offset]
    }

    fn keyword(&mut self, wanted: &str) -> bool {
        let before = self.0;
        let found = self.word().eq_ignore_ascii_case(wanted);
        if !found {
            self.0 = before;
        }
        found
    }

    fn unexpected(&self, wanted: &str) -> ReadError {
        match self.0.rest().split_whitespace().next() {
            Some(found) => self.0.error(format!("Expected {wanted}, but found {}.", quote(found))),
            None => self.0.error(format!("The file ends where {wanted} should follow.")),
        }
    }

    fn string(&mut self) -> Result<String, ReadError> {
        let mut text = String::new();
        let mut chars = self.0.rest().char_indices().skip(1);
        while let Some((at, c)) = chars.next() {
            match c {
                '"' => {
                    self.0.advance(at + 1);
                    return Ok(text);
                }
                '\\' => match chars.next().map(|(_, next)| next) {
                    Some('"') => text.push('"'),
                    Some('\r') if self.0.rest()[at + 2..].starts_with('\n') => drop(chars.next()),
                    Some('\n' | '\r') | None => {}
                    Some(other) => text.extend(['\\', other]),
                },
                _ => text.push(c),
            }
        }
        Err(self.0.error("A quote is never closed."))
    }

    /// The text of an HTML label, without its tags.
    fn markup(&mut self) -> Result<String, ReadError> {
        let (mut text, mut depth) = (String::new(), 0);
        for (at, c) in self.0.rest().char_indices() {
            match c {
                '<' => depth += 1,
                '>' if depth == 1 => {
                    self.0.advance(at + 1);
                    return Ok(html_escape::decode_html_entities(text.trim()).into_owned());
                }
                '>' => depth -= 1,
                _ if depth == 1 => text.push(c),
                _ => {}
            }
        }
        Err(self.0.error("A “<” is never closed."))
    }

    fn id(&mut self) -> Result<Cow<'a, str>, ReadError> {
        self.skip();
        if self.0.rest().starts_with('<') {
            return Ok(self.markup()?.into());
        }
        if !self.0.rest().starts_with('"') {
            return Some(self.word())
                .filter(|it| !it.is_empty())
                .map(Cow::from)
                .ok_or_else(|| self.unexpected("a name"));
        }
        let mut text = self.string()?;
        while self.eat("+") {
            self.skip();
            if !self.0.rest().starts_with('"') {
                return Err(self.unexpected("a quoted text"));
            }
            text += &self.string()?;
        }
        Ok(text.into())
    }

    /// Adds any number of `[key=value, …]` to `element`.
    fn attributes(&mut self, element: &mut Element<'a>) -> Result<(), ReadError> {
        while self.eat("[") {
            while !self.eat("]") {
                let key = self.id()?;
                let value = if self.eat("=") { self.id()? } else { "true".into() };
                element.push(key, value);
                let _ = self.eat(",") || self.eat(";");
            }
        }
        Ok(())
    }

    /// Passes over the head of a graph up to its `{`, and says whether it is directed.
    fn enter(&mut self) -> Option<bool> {
        self.keyword("strict");
        let directed = self.keyword("digraph");
        let is_graph = directed || self.keyword("graph");
        (is_graph && (self.eat("{") || (self.id().is_ok() && self.eat("{")))).then_some(directed)
    }
}

struct Parser<'d, 'a> {
    lexer: Lexer<'a>,
    elements: Elements<'d, 'a>,
}

impl<'a> Parser<'_, 'a> {
    /// Reads statements up to a `}`, and gives the nodes that they name.
    fn block(&mut self, depth: usize, mut defaults: Element<'a>) -> Result<Vec<u32>, ReadError> {
        if depth > MAX_DEPTH {
            return Err(too_deep(self.lexer.0.text, self.lexer.0.offset));
        }
        let mut nodes = Vec::new();
        while !self.lexer.eat("}") {
            if self.lexer.keyword("edge") {
                self.lexer.attributes(&mut defaults)?;
                defaults.keep_brief();
            } else if self.lexer.keyword("node") || self.lexer.keyword("graph") {
                self.lexer.attributes(&mut Element::default())?;
            } else if !self.lexer.eat(";") && !self.assignment()? {
                let named = self.statement(depth, &defaults)?;
                nodes.extend(named.into_iter().filter(|_| depth > 1));
            }
        }
        nodes.sort_unstable();
        nodes.dedup();
        Ok(nodes)
    }

    /// Passes over a setting of the graph, such as `rank=same`.
    fn assignment(&mut self) -> Result<bool, ReadError> {
        let before = self.lexer.0;
        let is_block = self.lexer.eat("{");
        if !is_block && self.lexer.id().is_ok() && self.lexer.eat("=") {
            return self.lexer.id().map(|_| true);
        }
        self.lexer.0 = before;
        Ok(false)
    }

    /// A subgraph, or nodes separated by commas, with the ids of those.
    fn operand(
        &mut self,
        depth: usize,
        defaults: &Element<'a>,
    ) -> Result<(Vec<u32>, Vec<Cow<'a, str>>), ReadError> {
        let is_subgraph = self.lexer.keyword("subgraph");
        if self.lexer.eat("{") || (is_subgraph && self.lexer.id().is_ok() && self.lexer.eat("{")) {
            return Ok((self.block(depth + 1, defaults.clone())?, Vec::new()));
        }
        if is_subgraph {
            return Err(self.lexer.unexpected("“{”"));
        }
        let (mut nodes, mut ids) = (Vec::new(), Vec::new());
        while ids.is_empty() || self.lexer.eat(",") {
            let id = self.lexer.id()?;
            while self.lexer.eat(":") {
                self.lexer.id()?;
            }
            nodes.push(self.elements.draft.node(&id)?);
            ids.push(id);
        }
        Ok((nodes, ids))
    }

    fn statement(&mut self, depth: usize, defaults: &Element<'a>) -> Result<Vec<u32>, ReadError> {
        self.lexer.skip();
        let offset = self.lexer.0.offset;
        let (first, ids) = self.operand(depth, defaults)?;
        let mut chain = vec![first];
        while self.lexer.eat("--") || self.lexer.eat("->") {
            chain.push(self.operand(depth, defaults)?.0);
        }
        let mut element = if chain.len() > 1 {
            Element { offset, ..defaults.clone() }
        } else {
            Element::at(offset)
        };
        self.lexer.attributes(&mut element)?;
        if chain.len() > 1 || ids.len() > 1 {
            element.keep_brief();
        }
        for (id, &node) in ids.iter().zip(&chain[0]).filter(|_| chain.len() == 1) {
            // A bare name inside braces is a mention, as in `a -> {b c}`, and sets no order.
            if depth == 1 || !element.fields.is_empty() {
                self.elements.draft.declare(id)?;
            }
            self.elements.describe(node, as_node(element.clone(), id));
        }
        for pair in chain.windows(2) {
            if pair[0].len().saturating_mul(pair[1].len()) > 2 * MAX_EDGES {
                return Err(Error::TooManyEdges.into());
            }
            for ends in pair[0].iter().flat_map(|&u| pair[1].iter().map(move |&v| [u, v])) {
                self.elements.edge_between(ends, &element)?;
            }
        }
        Ok(chain.concat())
    }
}

/// Spells out the escapes of a label, and turns `pos` into an x and a y that grows downwards.
fn as_node<'a>(mut element: Element<'a>, id: &str) -> Element<'a> {
    if let Some(label) = element.take("label") {
        let plain =
            ["\\n", "\\l", "\\r"].iter().fold(label.into_owned(), |it, end| it.replace(end, " "));
        element.push("label", plain.replacen("\\N", id, 1));
    }
    if let Some(position) = element.take("pos") {
        let mut parts = position.trim_end_matches('!').split(',').map(number);
        if let (Some(Some(x)), Some(Some(y))) = (parts.next(), parts.next()) {
            element.push("x", x.to_string());
            element.push("y", (-y).to_string());
        }
    }
    element
}

pub(super) fn recognise(text: &str) -> bool {
    Lexer(Cursor::new(text)).enter().is_some()
}

pub(super) fn read(draft: &mut Draft) -> Result<(), ReadError> {
    let mut lexer = Lexer(Cursor::new(draft.text));
    draft.directed = lexer.enter() == Some(true);
    draft.nodes.are_implicit = true;
    let mut parser = Parser { lexer, elements: Elements::new(draft) };
    parser.block(1, Element::default())?;
    if parser.lexer.enter().is_some() {
        parser.elements.draft.note("The file has several graphs. Only the first was read.");
    }
    parser.elements.finish()
}
