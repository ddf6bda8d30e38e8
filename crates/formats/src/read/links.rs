//! Edges as they stand on a slide or in Python: `A - B`, `1->2->3`, `[(1, 2), (2, 3, 0.5)]`.

use super::ReadError;
use super::cursor::Cursor;
use super::draft::Draft;
use super::report::quote;
use super::table::weight_text;

/// The longer ones first, since each hides the shorter ones inside it.
const CONNECTORS: [&str; 10] = ["<->", "-->", "->", "--", "↔", "→", "—", "–", " - ", "-"];
const SAMPLED_BYTES: usize = 4_000;

fn is_comment(line: &str) -> bool {
    line.starts_with('#') || line.starts_with("//")
}

/// Each link with its offset. One line may hold them all, between commas or semicolons.
fn links(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let is_one_line = !text.trim().contains(['\n', '\r']);
    text.split(move |c| c == '\n' || c == '\r' || (is_one_line && (c == ',' || c == ';')))
        .map(|link| link.trim().trim_end_matches([',', ';']))
        .filter(|link| !link.is_empty() && !is_comment(link))
        .map(|link| (link.as_ptr().addr() - text.as_ptr().addr(), link))
}

/// The names along a link, and the weight after them.
fn chain(link: &str) -> Option<(Vec<&str>, Option<&str>)> {
    let connector = CONNECTORS
        .into_iter()
        .find(|&it| link.contains(it))
        .filter(|_| !link.contains([',', ';', '\t']))?;
    let is_weight = |text: &str| text.trim().parse::<f64>().is_ok();
    let weighted = link.rsplit_once(':').or(link.rsplit_once(' ')).filter(|(path, weight)| {
        is_weight(weight)
            && path.rsplit_once(connector).is_some_and(|(_, last)| !last.trim().is_empty())
    });
    let (path, weight) = weighted.map_or((link, None), |(path, weight)| (path, Some(weight)));
    let names: Vec<&str> =
        path.split(connector).map(|name| name.trim().trim_matches('"')).collect();
    // In “id-1 id-2” the dashes belong to the names.
    let is_tight = !path.contains(&format!(" {} ", connector.trim()));
    let is_clear = |name: &&str| !(name.is_empty() || (is_tight && name.contains(' ')));
    names.iter().all(is_clear).then_some((names, weight))
}

fn is_python(text: &str) -> bool {
    let inner = text
        .trim_start()
        .trim_start_matches("EdgeView(")
        .trim_start_matches(['[', '{'])
        .trim_start();
    inner
        .strip_prefix('(')
        .and_then(|it| it.split_once(')'))
        .is_some_and(|(tuple, _)| tuple.contains(',') || tuple.starts_with("np."))
}

pub(super) fn recognise(text: &str) -> bool {
    let head = &text[..text.floor_char_boundary(SAMPLED_BYTES)];
    let mut sample: Vec<&str> = links(head).map(|(_, link)| link).collect();
    sample.truncate(sample.len().saturating_sub(usize::from(head.len() < text.len())));
    let chains = sample.iter().filter(|link| chain(link).is_some()).count();
    // “a-1,b-2” alone is one edge of a table.
    let is_one_row = sample.len() == 2 && !text.trim().contains(['\n', '\r']);
    is_python(head) || (3 * chains > 2 * sample.len() && !is_one_row)
}

pub(super) fn read(draft: &mut Draft) -> Result<(), ReadError> {
    if is_python(draft.text) {
        return read_tuples(draft);
    }
    for (offset, link) in links(draft.text) {
        let unclear =
            || draft.error(offset, format!("{} is no edge such as “a - b”.", quote(link)));
        let (names, weight) = chain(link).ok_or_else(unclear)?;
        let weight = weight.map(|text| draft.weight(text, offset)).transpose()?;
        draft.directed |= (link.contains("->") && !link.contains("<->")) || link.contains('→');
        for pair in names.windows(2) {
            let ends = [draft.node(pair[0])?, draft.node(pair[1])?];
            draft.edge(ends, weight, offset)?;
        }
    }
    Ok(())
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
            ',' | ')' if depth == 1 => {
                parts.push(bare(rest[start..at].trim()));
                start = at + 1;
                if c == ')' {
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

fn read_tuples(draft: &mut Draft) -> Result<(), ReadError> {
    let mut cursor = Cursor::new(draft.text);
    cursor.skip_blanks(&[]);
    cursor.eat("EdgeView(");
    loop {
        cursor.take_while(|c| c.is_whitespace() || "[]{},)".contains(c));
        let offset = cursor.offset;
        if cursor.rest().is_empty() {
            return Ok(());
        }
        if !cursor.rest().starts_with('(') {
            return Err(cursor.error("Expected an edge such as (1, 2)."));
        }
        let mut parts = tuple(&mut cursor)?;
        // NetworkX writes a grid's edges as “(0, 0) (0, 1) {}”, where each tuple is a node.
        if cursor.rest().starts_with(" (") {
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
