//! A second table that says more about the nodes: attributes, positions, or a partition.

mod matching;

use super::archive::{self, Unpacked};
use super::options::only;
use super::report::{count, quote};
use super::table::{self, Row, Rows};
use super::workbook::Workbook;
use super::{Column, Note, ReadError, decode, pajek};
use crate::{Attribute, Nodes};
use matching::{Matcher, Matching};
use modscope_core::MAX_NODES;

const MAX_COLUMNS: usize = 256;
/// A column whose own name is missing is taken for a partition.
const UNNAMED: &str = "partition";
const IN_ORDER: &str = "Take the rows in order";

#[derive(Debug, Clone)]
pub struct Joined {
    pub nodes: Nodes,
    pub notes: Vec<Note>,
    /// The attributes that the table added or replaced.
    pub added: Vec<String>,
    /// Whether the table is plainly about these nodes, and so is no list of edges.
    pub is_certain: bool,
}

/// `nodes`, with what the table in `bytes` says about them. `key` is the column that names the
/// nodes, or `false` for rows in node order; without it, the column that names the most.
pub fn join_node_table(
    nodes: &Nodes,
    bytes: &[u8],
    key: Option<&Column>,
) -> Result<Joined, ReadError> {
    match archive::unpack(bytes)? {
        Unpacked::Workbook(bytes) => {
            let mut book = Workbook::open(&bytes)?;
            join(nodes, table::sheet_rows(&book.text(book.node_sheet().unwrap_or(0))?), key)
        }
        Unpacked::Text { bytes, .. } => {
            let text = decode(&bytes)?;
            if let Some(column) = printed_list(&text) {
                return join(nodes, table::sheet_rows(&column), key);
            }
            // Pajek's .clu is one value a line, below its headings.
            let heading = text.rfind('*').filter(|_| pajek::recognise(&text));
            let start = heading.and_then(|at| Some(at + text[at..].find(['\n', '\r'])?));
            join(nodes, table::detect(&text)?.at(start.unwrap_or(0)), key)
        }
    }
}

/// A membership as Python, NumPy or JSON print it, with one value a line.
fn printed_list(text: &str) -> Option<String> {
    let inside = text.trim().strip_circumfix('[', ']')?;
    let values: Vec<&str> =
        inside.split([',', ' ', '\n', '\r']).filter(|it| !it.is_empty()).collect();
    values.iter().all(|it| it.parse::<i64>().is_ok()).then(|| values.join("\n"))
}

pub(super) fn join(
    nodes: &Nodes,
    mut rows: Rows,
    key: Option<&Column>,
) -> Result<Joined, ReadError> {
    let (mut all, mut row, mut cells) = (Vec::new(), Row::default(), 0);
    while rows.read(&mut row)? {
        cells += row.cells.len();
        if all.len() > MAX_NODES || cells > 10 * MAX_NODES {
            return Err(rows.error(
                &row,
                "The table is larger than the limit of 2 million rows or 20 million cells.",
            ));
        }
        all.push(row.clone());
    }
    let width = all
        .iter()
        .map(|row| row.cells.len())
        .max()
        .ok_or_else(|| ReadError::new("The table is empty."))?;
    let titles = all.iter().take_while(|row| row.cells.len() == 1 && width > 1).count();
    let all = &all[titles..];
    let names_key = |row: &Row| row.cells.iter().any(|it| table::is_key_name(it));
    let commented =
        table::commented_rows(rows).find(|row| row.cells.len() == width && names_key(row));
    let (matcher, blank) = (Matcher::new(nodes), Row::default());
    let is_data = |matching: Matching| matching.nodes.first().is_some_and(Option::is_some);
    let has_header = commented.is_none()
        && (names_key(&all[0])
            || all[0].cell(0).is_empty()
            || !is_data(matcher.choose(&blank, all, None).0));
    let (header, body) =
        if has_header { (&all[0], &all[1..]) } else { (commented.as_ref().unwrap_or(&blank), all) };
    let has_key_name = names_key(header);
    let (matching, others) = matcher.choose(header, body, key);
    if matching.distinct == 0 {
        let example =
            nodes.labels().first().map_or(String::new(), |it| format!(", such as {}", quote(it)));
        let cause = format!("No column names this graph's nodes{example}");
        return Err(if body.len() == nodes.ids.len() {
            rows.error(&all[0], cause + ".").or(IN_ORDER, only!(source: Column::Used(false)))
        } else {
            rows.error(&all[0], cause + ", and there is not one row for each.")
        });
    }

    let mut row_of: Vec<Option<&Row>> = vec![None; nodes.ids.len()];
    for (row, &node) in body.iter().zip(&matching.nodes) {
        if let Some(node) =
            node.filter(|&node| row_of[node].replace(row).is_some_and(|it| it.cells != row.cells))
        {
            return Err(rows.error(
                row,
                format!(
                    "This is a second, different row for the node {}.",
                    quote(&nodes.labels()[node])
                ),
            ));
        }
    }
    let name_of = |column: usize| match header.cell(column) {
        "" if width <= 2 => UNNAMED.to_owned(),
        "" => format!("column {}", column + 1),
        name => name.to_owned(),
    };
    let values_of = |column: usize| {
        row_of.iter().map(|row| row.map_or("", |it| it.cell(column)).to_owned()).collect()
    };
    let is_used = |&column: &usize| {
        Some(column) != matching.column && (column > 0 || !has_header || !header.cell(0).is_empty())
    };
    let columns = (0..width.min(MAX_COLUMNS))
        .filter(is_used)
        .map(|it| Attribute { name: name_of(it), values: values_of(it) });

    let mut joined = absorb(nodes, columns.collect());
    joined.notes.splice(0..0, describe(&matching, &others, header, body, &nodes.ids));
    let is_complete =
        2 * matching.distinct >= nodes.ids.len() && 2 * matching.distinct >= body.len();
    joined.is_certain =
        is_complete && table::named_ends(header, body).is_none() && (has_key_name || width == 1);
    Ok(joined)
}

fn describe(
    matching: &Matching,
    others: &[Option<usize>],
    header: &Row,
    body: &[Row],
    ids: &[String],
) -> Vec<Note> {
    let name = |column: usize| {
        Some(header.cell(column))
            .filter(|it| !it.is_empty())
            .map_or(format!("column {}", column + 1), quote)
    };
    let found = match matching.column {
        Some(column) => format!(
            "Found {} of {} by {}.",
            matching.distinct,
            count(ids.len(), "node"),
            name(column)
        ),
        None => "The rows were taken in the order of the nodes.".into(),
    };
    let offer = |note: Note, other: &Option<usize>| match *other {
        Some(column) => {
            note.or(format!("Match by {}", name(column)), only!(source: Column::Index(column)))
        }
        None => note.or(IN_ORDER, only!(source: Column::Used(false))),
    };
    let mut notes = vec![others.iter().fold(Note::new(found), offer)];
    let Some(column) = matching.column else { return notes };
    notes.extend(matching.counts_from.map(|first| {
        let (name, id) = (name(column), quote(&ids[0]));
        Note::new(format!("{name} counts the nodes from {first}, so {first} is the node {id}."))
    }));
    let mut strays = body.iter().zip(&matching.nodes).filter(|(_, node)| node.is_none());
    if let Some((row, _)) = strays.next() {
        let rows = count(1 + strays.count(), "row");
        notes.push(Note::new(format!(
            "Left out {rows} for no node of this graph, such as {}.",
            quote(row.cell(column))
        )));
    }
    notes
}

/// Takes labels and positions from the columns that hold them, and the rest as attributes.
fn absorb(nodes: &Nodes, mut columns: Vec<Attribute>) -> Joined {
    let mut joined =
        Joined { nodes: nodes.clone(), notes: Vec::new(), added: Vec::new(), is_certain: false };
    let find = |columns: &[Attribute], names: &[&str]| {
        names.iter().find_map(|name| columns.iter().position(|it| table::plain(&it.name) == *name))
    };
    if let Some(Attribute { name, values }) =
        find(&columns, &["label", "name"]).map(|it| columns.remove(it))
    {
        let or_old = |(new, old): (String, &String)| if new.is_empty() { old.clone() } else { new };
        let labels: Vec<String> = values.into_iter().zip(nodes.labels()).map(or_old).collect();
        joined.nodes.labels = Some(labels).filter(|labels| *labels != nodes.ids);
        joined.notes.push(Note::new(format!("Labels come from {}.", quote(&name))));
    }
    let axes = [
        (&["x"][..], &["y"][..], 1.0),
        (&["lon", "long", "lng", "longitude"], &["lat", "latitude"], -1.0),
    ];
    if let Some((x, y, down)) =
        axes.iter().find_map(|(x, y, down)| Some((find(&columns, x)?, find(&columns, y)?, down)))
    {
        let point = |(x, y): (&String, &String)| {
            Some([table::coordinate(x)?, down * table::coordinate(y)?])
        };
        let positions: Option<Vec<_>> =
            columns[x].values.iter().zip(&columns[y].values).map(point).collect();
        let names = format!("{} and {}", quote(&columns[x].name), quote(&columns[y].name));
        if positions.is_some() {
            joined.nodes.positions = positions;
            joined.notes.push(Note::new(format!("Positions come from {names}.")));
            columns.remove(x.max(y));
            columns.remove(x.min(y));
        } else {
            joined.notes.push(Note::new(format!(
                "Some nodes have no number in {names}, so no node was moved."
            )));
        }
    }
    joined.added = columns.iter().map(|it| it.name.clone()).collect();
    if !columns.is_empty() {
        let names: Vec<String> = joined.added.iter().take(8).map(|it| quote(it)).collect();
        joined.notes.push(Note::new(format!(
            "Added {}: {}.",
            count(columns.len(), "attribute"),
            names.join(", ")
        )));
    }
    joined.nodes.attributes.retain(|old| !joined.added.contains(&old.name));
    // The first attribute is the one that a run is compared with, until the user chooses.
    joined.nodes.attributes.splice(0..0, columns);
    joined
}
