//! What the names in a header row mean.

use super::rows::Row;

/// The ends come early, and a matrix's header may have thousands of cells.
const MAX_NAMED_COLUMNS: usize = 128;

const END_NAMES: [(&str, &str); 15] = [
    ("source", "target"),
    ("from", "to"),
    ("src", "dst"),
    ("src", "dest"),
    ("src", "tgt"),
    ("source", "destination"),
    ("origin", "destination"),
    ("origin", "dest"),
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

/// Whether a column of this name holds what identifies a node.
pub(crate) fn is_key_name(name: &str) -> bool {
    ["id", "node", "nodeid", "vertex", "vertexid", "name", "label", "key", "index"]
        .contains(&&plain(name)[..])
}

pub(super) fn is_total(label: &str) -> bool {
    ["total", "totals", "sum", "grandtotal"].contains(&&plain(label)[..])
}

/// Whether a header begins as that of a table of nodes does, with an id and then a name.
pub(super) fn names_nodes(row: &Row) -> bool {
    is_key_name(row.cell(0))
        && ["label", "name"].contains(&&plain(row.cell(1))[..])
        && !names_roles(row)
}

fn first_names(row: &Row) -> Vec<String> {
    row.cells.iter().take(MAX_NAMED_COLUMNS).map(|cell| plain(cell)).collect()
}

/// Two columns such as "from" and "to", "FromNodeId" and "ToNodeId", or "Source airport" and
/// "Destination airport".
fn roles(row: &Row) -> Option<[usize; 2]> {
    let names = first_names(row);
    let column = |name: &str| {
        names.iter().position(|it| it == name || it.strip_prefix("node") == Some(name))
    };
    let exact = END_NAMES.iter().find_map(|(a, b)| Some([column(a)?, column(b)?]));
    let with_ending = |(a, b): &(&str, &str)| {
        names.iter().enumerate().find_map(|(first, name)| {
            Some([first, column(&format!("{b}{}", name.strip_prefix(a)?))?])
        })
    };
    // "start_date" and "end_date" are no ends, so only the plainest roles may have endings.
    exact.or_else(|| END_NAMES[..8].iter().find_map(with_ending))
}

pub(crate) fn names_roles(row: &Row) -> bool {
    roles(row).is_some()
}

/// The columns of the two ends, if `row` names them. `below` holds rows that follow it.
pub(crate) fn named_ends(row: &Row, below: &[Row]) -> Option<[usize; 2]> {
    let cells = &row.cells;
    let data = || below.iter().filter(|other| other.cells != row.cells).flat_map(|it| &it.cells);
    if let Some(ends) = roles(row) {
        // A flow network has nodes called "source" and "target", but then they occur again.
        return (!data().any(|cell| ends.iter().any(|&end| *cell == cells[end]))).then_some(ends);
    }
    // A numbered pair such as node1, node2 or gene_a, gene_b, unless the data look the same.
    let names = first_names(row);
    (1..names.len()).find_map(|second| {
        let stem = [('1', '2'), ('a', 'b')].into_iter().find_map(|(one, two)| {
            names[second - 1]
                .strip_suffix(one)
                .filter(|&it| names[second].strip_suffix(two) == Some(it))
        })?;
        let is_word = stem.chars().all(char::is_alphabetic)
            && (stem.len() > 2 || ["id", "v", "x"].contains(&stem));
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
