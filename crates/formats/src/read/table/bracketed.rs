//! Points as exam questions give them: `A (1, 2)`, or `Cluster these: A1 = [2, 10], A2 = [2, 5]`.

use super::numbers::{MINUSES, is_numeric};
use std::collections::BTreeSet;

/// The bytes of the question that may come before the first point.
const MAX_LEAD_IN: usize = 400;

pub(super) struct Bracketed {
    /// One row for each point, with tabs between its name and its coordinates.
    pub table: String,
    /// Whether each has a name of its own, which no edge would have.
    pub is_named: bool,
}

fn is_filler(c: char) -> bool {
    c.is_whitespace() || ",;.:={}[]'\"•".contains(c)
}

/// The brackets and commas of an East Asian keyboard, as those of any other.
fn narrow(c: char) -> char {
    match c {
        '（' => '(',
        '）' => ')',
        '，' => ',',
        _ => c,
    }
}

/// A cell that only begins as a number is kept, for the table's reader to name.
fn coordinates(inside: &str) -> Option<Vec<&str>> {
    let cells: Vec<&str> = inside.split(if inside.contains(';') { ';' } else { ',' }).collect();
    // In (1,5, 2,5) some commas are decimal.
    let is_even = cells[1..].array_windows().all(|[a, b]| a.starts_with(' ') == b.starts_with(' '));
    let cells: Vec<&str> = cells.into_iter().map(str::trim).collect();
    let is_figure = |it: &&str| {
        it.trim_start_matches(|c| MINUSES.contains(&c) || "-+.".contains(c))
            .starts_with(|c: char| c.is_ascii_digit())
            && !it.contains(char::is_control)
    };
    (is_even && cells.iter().all(is_figure)).then_some(cells)
}

/// As `A [1, 2]` does, and `Points in [0, 10]` does not.
fn begins_with_point(line: &str) -> bool {
    let Some((name, rest)) = line.split_once(['[', '{', '<']) else { return false };
    let cells = rest.split([']', '}', '>']).next().and_then(coordinates);
    !name.trim_matches(is_filler).contains(' ') && cells.is_some_and(|it| it.len() > 1)
}

fn is_edge_name(name: &str) -> bool {
    let stem = name.trim_end_matches(|c: char| c.is_numeric() || c == '_' || c == ' ');
    name.contains(['-', '–', '>', '→'])
        || (stem != name && ["e", "edge"].contains(&&stem.to_lowercase()[..]))
}

/// `None` unless all of `text`, after a lead-in, is in this form.
pub(super) fn read(text: &str) -> Option<Bracketed> {
    let is_wide = text[..text.floor_char_boundary(MAX_LEAD_IN)].contains(['（', '）']);
    let narrowed: Option<String> = is_wide.then(|| text.chars().map(narrow).collect());
    let text = narrowed.as_deref().unwrap_or(text);
    let head = &text[..text.floor_char_boundary(MAX_LEAD_IN)];
    // Without a sign of equality, square brackets hold lists of neighbours.
    let [open, close] =
        if head.contains('=') && !head.contains('(') { ['[', ']'] } else { ['(', ')'] };
    let is_point = |&at: &usize| {
        text[at + 1..text.floor_char_boundary(at + MAX_LEAD_IN)]
            .split_once(close)
            .is_some_and(|(it, _)| coordinates(it).is_some())
    };
    let first = head.match_indices(open).map(|it| it.0).find(is_point)?;
    let lead_in = head[..first].trim_end_matches(|c| is_filler(c) && c != '\n');
    let start = lead_in.rfind(['\n', '\r', ':']).map_or(0, |it| it + 1);
    // A point in other brackets than the rest must not be lost with the lead-in.
    if head[..first].split(['\n', '\r']).any(begins_with_point) {
        return None;
    }
    let list = text[start..].trim_end_matches(|c| is_filler(c) && c != close);
    let mut points = Vec::new();
    for point in list.strip_suffix(close)?.split(close) {
        let (name, inside) = point.split_once(open)?;
        let name = name.trim_matches(is_filler);
        points.push((name.strip_prefix("and ").unwrap_or(name), coordinates(inside)?));
    }
    // As in “Take the points A(1, 2), B(3, 4)”.
    if points.len() > 1 && points[1..].iter().all(|it| !it.0.contains(' ')) {
        points[0].0 =
            points[0].0.rsplit(' ').next().filter(|_| !points[1].0.is_empty()).unwrap_or("");
    }
    let names: BTreeSet<&str> = points.iter().map(|it| it.0).collect();
    if names.iter().any(|it| it.contains(|c: char| c.is_control() || "#%/\",;".contains(c))) {
        return None;
    }
    // Fewer lists than their length, as in x = [1, 2, 3] and y = [4, 5, 6], are columns.
    let width = points.iter().map(|it| it.1.len()).max()?;
    let is_named = names.len() == points.len()
        && (2..=points.len()).contains(&width)
        && points.len() > 2
        && names.iter().all(|it| !it.is_empty() && !is_numeric(it) && !is_edge_name(it));
    let row = |(name, cells): &(&str, Vec<&str>)| format!("{name}\t{}\n", cells.join("\t"));
    Some(Bracketed { table: points.iter().map(row).collect(), is_named })
}

/// The usual names of so many coordinates.
pub(super) fn axes(count: usize) -> Vec<String> {
    match ["x", "y", "z"].get(..count) {
        Some(names) => names.iter().map(|&it| it.into()).collect(),
        None => (1..=count).map(|it| format!("x{it}")).collect(),
    }
}
