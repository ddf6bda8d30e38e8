//! Delimited text: edge lists, CSV tables of edges, adjacency matrices and tables of nodes.

mod columns;
mod dialect;
mod edges;
mod header;
mod matrix;
mod numbers;
mod rows;

use crate::draft::Draft;
use crate::report::{count, quote};
use crate::{Attribute, Layout, Note, ReadError, ReadOptions};
pub(crate) use rows::is_comment;
use rows::{Row, Rows};

/// How far down a header is looked for.
const MAX_TITLE_ROWS: usize = 12;

/// A table from its first real row on.
struct Table<'a> {
    rows: Rows<'a>,
    /// The first rows; never empty.
    sample: Vec<Row<'a>>,
}

impl<'a> Table<'a> {
    /// The rows after the first `skipped`.
    fn rows_after(&self, skipped: usize) -> Rows<'a> {
        let offset = self.sample.get(skipped).map_or(self.rows.text.len(), |row| row.offset);
        Rows { offset, ..self.rows }
    }
}

pub(crate) fn read<'a>(text: &'a str, options: &ReadOptions) -> Result<Draft<'a>, ReadError> {
    let mut draft = Draft::new(text);
    let rows = dialect::detect(text)?;
    let mut sample = rows.sample()?;
    if sample.is_empty() {
        return Err(ReadError::new("The file is empty, or has only comments."));
    }
    let titles = title_count(&sample, options);
    if titles > 0 {
        let first = quote(&sample[0].cells.join(" "));
        let rows = count(titles, "title row");
        draft.notes.push(Note::new(format!("Skipped {rows} above the table, from {first}.")));
        sample.drain(..titles);
    }
    draft.directed = dialect::declares_direction(text);
    let table = Table { rows, sample };
    match matrix::Shape::find(&table, options)? {
        Some(shape) => matrix::read(&table, shape, options, &mut draft)?,
        None if options.layout == Some(Layout::Matrix) => {
            let cause = "This is no adjacency matrix: the block of numbers is not square.";
            return Err(rows.error(&table.sample[0], cause));
        }
        None => edges::read(&table, options, &mut draft)?,
    }
    Ok(draft)
}

/// The rows above a header with known names, or else the leading rows of a single cell.
fn title_count(sample: &[Row], options: &ReadOptions) -> usize {
    let top = 0..sample.len().min(MAX_TITLE_ROWS);
    let is_header = |&row: &usize| header::named_ends(&sample[row], &sample[row + 1..]).is_some();
    // A row as wide as the table, with nothing but an edge's worth of cells, may well be an edge.
    let is_title = |title: &Row, header: &Row| {
        title.cells.len() != header.cells.len()
            || title.cells.iter().any(|it| it.is_empty() || it.contains([' ', ':']))
    };
    let header = top.clone().find(is_header).filter(|_| options.header != Some(false));
    header
        .filter(|&row| sample[..row].iter().all(|title| is_title(title, &sample[row])))
        .or_else(|| top.clone().find(|&row| sample[row].cells.len() > 1))
        .unwrap_or(0)
}

/// Columns of facts about nodes.
#[derive(Debug, Clone, PartialEq)]
pub struct NodeTable {
    pub ids: Vec<String>,
    pub attributes: Vec<Attribute>,
}

pub(crate) fn read_nodes(text: &str) -> Result<NodeTable, ReadError> {
    let mut rows = dialect::detect(text)?;
    let mut row = Row::default();
    rows.read(&mut row)?;
    let column =
        |name: &std::borrow::Cow<str>| Attribute { name: name.to_string(), values: Vec::new() };
    let mut table =
        NodeTable { ids: Vec::new(), attributes: row.cells.iter().skip(1).map(column).collect() };
    while rows.read(&mut row)? {
        table.ids.push(row.cell(0).to_owned());
        for (index, attribute) in table.attributes.iter_mut().enumerate() {
            attribute.values.push(row.cell(index + 1).to_owned());
        }
    }
    Ok(table)
}
