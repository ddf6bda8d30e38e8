//! Edges as code or set notation has them: `[(1, 2), (2, 3, 0.5)]`, `E = {{a, b}, {b, c}}`.

use crate::ReadError;
use crate::read::cursor::Cursor;
use crate::read::draft::Draft;
use crate::read::table::weight_text;

/// Passes what stands around the edges: brackets, `edges =`, and calls such as `G.add_edge`.
fn skip_to_edge(cursor: &mut Cursor) {
    loop {
        cursor.skip_blanks(&["#"]);
        let rest = cursor.rest();
        let after_name = rest.trim_start_matches(|c: char| c.is_alphanumeric() || "_.".contains(c));
        let name = &rest[..rest.len() - after_name.len()];
        let opens_list =
            rest.starts_with(['(', '{']) && rest[1..].trim_start().starts_with(['(', '{', '[']);
        let is_call = after_name.starts_with('(') && name.to_lowercase().contains("edge");
        match rest.chars().next() {
            _ if !name.is_empty() && (is_call || after_name.trim_start().starts_with('=')) => {
                cursor.advance(name.len())
            }
            Some('[' | ']' | '}' | ')' | ',' | ';' | '=') => cursor.advance(1),
            _ if opens_list => cursor.advance(1),
            _ => return,
        };
    }
}

pub(super) fn recognise(head: &str) -> bool {
    let mut cursor = Cursor::new(head);
    skip_to_edge(&mut cursor);
    let inner = cursor.rest().strip_prefix(['(', '{']).and_then(|it| it.split_once([')', '}']));
    inner.is_some_and(|(tuple, _)| {
        (tuple.contains(',') && !tuple.contains(": [")) || tuple.starts_with("np.")
    })
}

/// A value without its quotes, or the `np.int64(…)` that NumPy prints around it.
fn bare(value: &str) -> &str {
    let inner = value.strip_prefix("np.").and_then(|it| it.split_once('(')?.1.strip_suffix(')'));
    inner.unwrap_or(value).trim_matches(['\'', '"'])
}

/// The parts of the tuple at the cursor, which are separated by its own commas.
fn tuple<'a>(cursor: &mut Cursor<'a>) -> Result<Vec<&'a str>, ReadError> {
    let rest = cursor.rest();
    let (mut parts, mut start, mut depth, mut open_quote) = (Vec::new(), 1, 0, None);
    for (at, c) in rest.char_indices() {
        match c {
            _ if open_quote.is_some() => open_quote = open_quote.filter(|&it| it != c),
            '\'' | '"' => open_quote = Some(c),
            '(' | '{' | '[' => depth += 1,
            ',' | ')' | '}' if depth == 1 => {
                parts.push(bare(rest[start..at].trim()));
                start = at + 1;
                if c != ',' {
                    cursor.advance(at + 1);
                    return Ok(parts);
                }
            }
            ')' | '}' | ']' => depth -= 1,
            _ => {}
        }
    }
    Err(cursor.error("A “(” is never closed."))
}

pub(super) fn read(draft: &mut Draft) -> Result<(), ReadError> {
    let (mut cursor, mut is_grid) = (Cursor::new(draft.text), None);
    loop {
        skip_to_edge(&mut cursor);
        let offset = cursor.offset;
        if cursor.rest().is_empty() {
            return Ok(());
        }
        if !cursor.rest().starts_with(['(', '{']) {
            return Err(cursor.error("Expected an edge such as (1, 2)."));
        }
        let mut parts = tuple(&mut cursor)?;
        // NetworkX writes a grid's edges as “(0, 0) (0, 1) {}”, where each tuple is a node.
        let line = || draft.text[offset..].lines().next().unwrap_or_default();
        if *is_grid.get_or_insert_with(|| line().matches(") (").count() == 1)
            && cursor.rest().starts_with(" (")
        {
            let (first, second) = (&draft.text[offset..cursor.offset], cursor.offset + 1);
            cursor.advance(1);
            tuple(&mut cursor)?;
            let second = &draft.text[second..cursor.offset];
            parts = vec![first, second, cursor.take_while(|c| c != '\n' && c != '\r').trim()];
        }
        let ([source, target] | [source, target, _]) = parts[..] else {
            return Err(draft.error(offset, "An edge has two nodes, and perhaps a weight."));
        };
        let weight = parts.get(2).map(|it| weight_text(it)).filter(|it| !it.is_empty());
        let weight = weight.map(|text| draft.weight(text, offset)).transpose()?;
        let ends = [draft.node(source)?, draft.node(target)?];
        draft.edge(ends, weight, offset)?;
    }
}
