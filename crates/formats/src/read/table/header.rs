//! What the names in a header row mean.

use super::rows::Row;

const END_NAMES: [(&str, &str); 14] = [
    ("source", "target"),
    ("from", "to"),
    ("src", "dst"),
    ("src", "dest"),
    ("src", "tgt"),
    ("source", "destination"),
    ("origin", "destination"),
    ("start", "end"),
    ("head", "tail"),
    ("sender", "receiver"),
    ("sender", "recipient"),
    ("ego", "alter"),
    ("parent", "child"),
    ("follower", "followee"),
];

/// Lower case, letters and digits only.
pub(crate) fn plain(name: &str) -> String {
    name.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// "FromNodeId" and "source_name" are as good as "from" and "source".
fn role(name: &str) -> String {
    let name = plain(name);
    let bare =
        ["name", "id", "node"].iter().fold(&name[..], |it, end| it.strip_suffix(end).unwrap_or(it));
    bare.strip_prefix("node").unwrap_or(bare).to_owned()
}

/// The columns of the two ends, if `row` names them. `below` holds rows that follow it.
pub(crate) fn named_ends(row: &Row, below: &[Row]) -> Option<[usize; 2]> {
    // The names of the ends come early, and a matrix's header may have thousands of cells.
    let cells = &row.cells[..row.cells.len().min(32)];
    let data = || below.iter().filter(|other| other.cells != row.cells).flat_map(|it| &it.cells);
    let roles: Vec<String> = cells.iter().map(|cell| role(cell)).collect();
    let column = |name: &str| roles.iter().position(|role| role == name);
    if let Some(ends) = END_NAMES.iter().find_map(|(a, b)| Some([column(a)?, column(b)?])) {
        // A flow network has nodes called "source" and "target", but then they occur again.
        return (!data().any(|cell| ends.iter().any(|&end| *cell == cells[end]))).then_some(ends);
    }
    // A numbered pair such as node1, node2 or gene_a, gene_b, unless the data look the same.
    let names: Vec<String> = cells.iter().map(|cell| plain(cell)).collect();
    (1..names.len()).find_map(|second| {
        let stem = [('1', '2'), ('a', 'b')].into_iter().find_map(|(one, two)| {
            names[second - 1]
                .strip_suffix(one)
                .filter(|&it| names[second].strip_suffix(two) == Some(it))
        })?;
        let is_word = stem.chars().all(char::is_alphabetic) && (stem.len() > 2 || stem == "id");
        let is_like = |cell: &str| {
            let rest = plain(cell).strip_prefix(stem).map(str::to_owned);
            rest.is_some_and(|it| it.len() == 1 || it.parse::<u64>().is_ok())
        };
        (is_word && !below.is_empty() && !data().any(|cell| is_like(cell)))
            .then_some([second - 1, second])
    })
}

/// The column called weight or value, with or without a unit after it.
pub(super) fn named_weight(row: &Row) -> Option<usize> {
    let name = |cell: &str| plain(cell.split(['(', '[', ':']).next().unwrap_or(cell));
    ["weight", "weights", "edgeweight", "value"]
        .iter()
        .find_map(|wanted| row.cells.iter().position(|cell| name(cell) == *wanted))
}
