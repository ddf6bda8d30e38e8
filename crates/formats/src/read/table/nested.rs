//! A table of numbers as code writes it or NumPy prints it: `np.array([[0, 1], [1, 0]])`.

use super::numbers::is_numeric;

/// The bytes of code that may come before the first bracket.
const MAX_CODE: usize = 100;

pub(crate) struct Nested {
    /// The rows, one a line, with tabs between their cells.
    pub table: String,
    /// Whether it is JSON that cannot be a matrix, and so a list of edges.
    pub is_json_list: bool,
}

/// `None` unless all of `text` is such a table, with rows of one length.
pub(crate) fn read(text: &str) -> Option<Nested> {
    let is_code = |c: char| c.is_alphanumeric() || "_.=(".contains(c) || c.is_whitespace();
    let (code, _) = text[..text.floor_char_boundary(MAX_CODE)].split_once('[')?;
    let (inside, after) =
        text[code.len() + 1..].rsplit_once(']').filter(|_| code.chars().all(is_code))?;
    let is_ended = after.trim_start().starts_with([')', ',']) && after.trim().lines().count() == 1;
    if !is_ended && !after.trim().is_empty() {
        return None;
    }
    let is_gap = |c: char| c == ',' || c.is_whitespace();
    let (mut table, mut width, mut height) = (String::new(), None, 0);
    for row in inside.trim_end_matches(is_gap).strip_suffix(']')?.split(']') {
        let row = row.trim_start_matches(is_gap).strip_prefix('[')?;
        let cells: Vec<&str> = row.split(is_gap).filter(|it| !it.is_empty()).collect();
        if *width.get_or_insert(cells.len()) != cells.len()
            || !cells.iter().all(|it| is_numeric(it))
        {
            return None;
        }
        table.extend([&cells.join("\t"), "\n"]);
        height += 1;
    }
    let is_json = text.trim_start().starts_with('[') && inside.contains(',');
    Some(Nested { table, is_json_list: is_json && (width != Some(height) || height < 3) })
}
