//! GML: nested lists of keys and values, such as `graph [ node [ id 1 label "a" ] ]`.

use super::cursor::Cursor;
use super::draft::Draft;
use super::elements::{Element, Elements};
use super::report::quote;
use super::{MAX_DEPTH, ReadError, too_deep};

enum Token<'a> {
    Open,
    Close,
    Text(&'a str),
}

fn next<'a>(cursor: &mut Cursor<'a>) -> Result<Option<Token<'a>>, ReadError> {
    cursor.skip_blanks(&["#"]);
    Ok(Some(match cursor.rest().chars().next() {
        None => return Ok(None),
        Some('"') => Token::Text(cursor.quoted()?),
        _ if cursor.eat("[") => Token::Open,
        _ if cursor.eat("]") => Token::Close,
        _ => Token::Text(cursor.take_while(|c| !c.is_whitespace() && !"[]\"".contains(c))),
    }))
}

type OnList<'f, 'a> =
    &'f mut dyn FnMut(&mut Element<'a>, &str, Element<'a>) -> Result<(), ReadError>;

/// Reads up to the end of a list, and hands `on_list` the list so far with each list inside it.
fn list<'a>(
    cursor: &mut Cursor<'a>,
    depth: usize,
    on_list: OnList<'_, 'a>,
) -> Result<Element<'a>, ReadError> {
    if depth > MAX_DEPTH {
        return Err(too_deep(cursor.text, cursor.offset));
    }
    let mut element = Element::at(cursor.offset);
    loop {
        let key = match next(cursor)? {
            Some(Token::Close) => return Ok(element),
            Some(Token::Text(key)) => key,
            Some(Token::Open) => return Err(cursor.error("A list has no name before its “[”.")),
            None => return Err(cursor.error("The file ends inside a list; a “]” is missing.")),
        };
        match next(cursor)? {
            Some(Token::Text(value)) => element.push(key, html_escape::decode_html_entities(value)),
            Some(Token::Open) => {
                let inner = list(cursor, depth + 1, &mut keep_position)?;
                on_list(&mut element, key, inner)?;
            }
            _ => return Err(cursor.error(format!("{} has no value.", quote(key)))),
        }
    }
}

fn keep_position<'a>(
    owner: &mut Element<'a>,
    key: &str,
    mut inner: Element<'a>,
) -> Result<(), ReadError> {
    for axis in ["x", "y"].into_iter().filter(|_| key.eq_ignore_ascii_case("graphics")) {
        owner.fields.extend(inner.take(axis).map(|value| (axis.into(), value)));
    }
    Ok(())
}

/// A cursor just inside `graph [`, if the text begins as GML does.
fn enter_graph(text: &str) -> Option<Cursor<'_>> {
    let mut cursor = Cursor::new(text);
    // Only a few pairs, such as Creator and Version, may come first.
    for _ in 0..8 {
        let Token::Text(key) = next(&mut cursor).ok()?? else { return None };
        if let Token::Open = next(&mut cursor).ok()?? {
            return key.eq_ignore_ascii_case("graph").then_some(cursor);
        }
    }
    None
}

pub(super) fn recognise(text: &str) -> bool {
    enter_graph(text).is_some()
}

pub(super) fn read(draft: &mut Draft) -> Result<(), ReadError> {
    let mut cursor =
        enter_graph(draft.text).ok_or_else(|| ReadError::new("There is no “graph [”."))?;
    let mut elements = Elements::new(draft);
    let graph = list(&mut cursor, 1, &mut |_, key, mut element| {
        if key.eq_ignore_ascii_case("node") {
            let id = element.require("id", "A node", elements.draft)?;
            let is_group = element.take("isGroup").is_some_and(|it| it == "1");
            let node = elements.node(&id, element)?;
            elements.draft.nodes.groups.extend(is_group.then_some(node));
        } else if key.eq_ignore_ascii_case("edge") {
            let source = element.require("source", "An edge", elements.draft)?;
            let target = element.require("target", "An edge", elements.draft)?;
            element.take("id");
            elements.edge([&source, &target], &element)?;
        }
        Ok(())
    })?;
    elements.draft.directed = graph.get("directed") == Some("1");
    if enter_graph(cursor.rest()).is_some() {
        elements.draft.note("The file has several graphs. Only the first was read.");
    }
    elements.finish()
}
