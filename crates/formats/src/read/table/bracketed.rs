//! Points as exam questions give them: `A (1, 2)`, or `A1 = (2, 10), A2 = (2, 5)`.

use super::numbers::is_numeric;
use std::collections::BTreeSet;

pub(super) struct Bracketed {
    /// One row for each point, with tabs between its name and its coordinates.
    pub table: String,
    /// Whether each has a name of its own, which no edge would have. Otherwise it may list edges.
    pub is_named: bool,
}

fn is_filler(c: char) -> bool {
    c.is_whitespace() || ",;.:=[]{}".contains(c)
}

fn coordinates(inside: &str) -> Option<Vec<&str>> {
    let cells: Vec<&str> = inside.split(if inside.contains(';') { ';' } else { ',' }).collect();
    // In (1,5, 2,5) some commas are decimal.
    let is_even = cells[1..].windows(2).all(|it| it[0].starts_with(' ') == it[1].starts_with(' '));
    let cells: Vec<&str> = cells.into_iter().map(str::trim).collect();
    (is_even && cells.len() > 1 && cells.iter().all(|it| !it.is_empty() && is_numeric(it)))
        .then_some(cells)
}

/// `None` unless all of `text` is in this form.
pub(super) fn read(text: &str) -> Option<Bracketed> {
    let (mut table, mut names, mut is_named) = (String::new(), BTreeSet::new(), true);
    for point in text.trim_end_matches(is_filler).strip_suffix(')')?.split(')') {
        let (name, inside) = point.split_once('(')?;
        let name = name.trim_matches(is_filler);
        let name = name.strip_prefix("and ").unwrap_or(name);
        if name.contains(|c: char| c.is_control() || "#%/\",;".contains(c)) {
            return None;
        }
        let stem = name.trim_end_matches(|c: char| c.is_numeric() || c == '_' || c == ' ');
        let is_edge = stem != name && ["e", "edge"].contains(&&stem.to_lowercase()[..]);
        is_named = is_named && !stem.is_empty() && !is_edge && names.insert(name);
        table += &format!("{name}\t{}\n", coordinates(inside)?.join("\t"));
    }
    Some(Bracketed { table, is_named })
}
