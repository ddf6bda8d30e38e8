//! A table as code writes it or NumPy prints it: `np.array([[0, 1], [1, 0]])`, `{{0, 1}, {1, 0}}`.

use super::numbers::is_numeric;
use crate::ReadError;

/// The bytes of code that may come before the first row.
const MAX_CODE: usize = 100;
const OPENERS: [char; 3] = ['[', '(', '{'];
const CLOSERS: [char; 3] = [']', ')', '}'];

fn is_gap(c: char) -> bool {
    c == ',' || c == ';' || c.is_whitespace()
}

/// Without the gaps and the comments at its start.
fn skip_gaps(text: &str) -> &str {
    let mut rest = text.trim_start_matches(is_gap);
    while rest.starts_with('#') {
        rest = rest.trim_start_matches(|c| c != '\n').trim_start_matches(is_gap);
    }
    rest
}

/// From the first row's bracket on, if only code and other opening brackets come before it.
fn rows_of(text: &str) -> Option<&str> {
    let head = &text[..text.floor_char_boundary(MAX_CODE)];
    let (code, _) = head.split_once(OPENERS)?;
    let after = head[code.len()..].trim_start_matches(|c| OPENERS.contains(&c) || is_gap(c));
    let brackets = head[code.len()..head.len() - after.len()].trim_end_matches(is_gap);
    let is_code = |c: char| c.is_alphanumeric() || "_.=".contains(c) || c.is_whitespace();
    (code.chars().all(is_code) && brackets.len() > 1)
        .then(|| &text[code.len() + brackets.len() - 1..])
}

/// NumPy prints its texts in quotes, and without commas between them.
fn cell_of(word: &str, has_commas: bool) -> Option<&str> {
    match word {
        "True" | "true" => Some("1"),
        "False" | "false" => Some("0"),
        _ if is_numeric(word) => Some(word),
        _ => word.strip_circumfix('\'', '\'').filter(|_| !has_commas),
    }
}

/// The rows, one a line, with tabs between their cells; `None` unless all of `text` is such a table.
/// `leaves_edges` passes over what is no matrix, if the readers of JSON or of tuples know its form.
pub(crate) fn read(text: &str, leaves_edges: bool) -> Result<Option<String>, ReadError> {
    let Some(rows) = rows_of(text) else { return Ok(None) };
    let (mut table, mut widths, has_commas) = (String::new(), Vec::new(), rows.contains(','));
    let is_known = has_commas && (text.trim_start().starts_with('[') || !rows.starts_with('['));
    let (needs_matrix, mut widest) = (leaves_edges && is_known, 0);
    for piece in rows.split(CLOSERS).map(skip_gaps) {
        if piece.is_empty() || piece.starts_with("dtype") {
            continue;
        }
        let Some(row) = piece.strip_prefix(OPENERS) else { return Ok(None) };
        let words = row.split(is_gap).filter(|it| !it.is_empty());
        if words.clone().any(|it| it == "...") {
            return Err(ReadError::new(
                "This print leaves out values at its “...”. Save the array with numpy.savetxt.",
            ));
        }
        let cells: Option<Vec<_>> = words.map(|it| cell_of(it, has_commas)).collect();
        let Some(cells) = cells.filter(|it| !it.is_empty()) else { return Ok(None) };
        table.extend([&cells.join("\t"), "\n"]);
        widths.push(cells.len());
        widest = cells.len().max(widest);
        if needs_matrix && widths.len() > widest {
            return Ok(None);
        }
    }
    let height = widths.len();
    let full = widths.iter().filter(|&&it| it == height).count();
    let is_triangle =
        widths.iter().copied().eq(1..=height) || widths.iter().copied().rev().eq(1..=height);
    // One odd row in a square is a slip, which the table's reader names.
    let is_matrix =
        height > 2 && (full == height || is_triangle || (height > 3 && full + 1 == height));
    let is_even = widths.iter().all(|it| *it == widths[0]);
    let is_closed = text.matches(OPENERS).count() == text.matches(CLOSERS).count();
    Ok((is_closed && (is_matrix || (is_even && !needs_matrix))).then_some(table))
}
