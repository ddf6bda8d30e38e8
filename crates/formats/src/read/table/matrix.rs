//! A square block of numbers, with or without labels above it and beside it.

use super::numbers::{Numbers, is_entry, is_missing, is_numeric};
use super::rows::Row;
use super::{Table, count_up, header, is_numbered};
use crate::read::draft::Draft;
use crate::read::options::only;
use crate::read::report::quote;
use crate::{Layout, Note, ReadError, ReadOptions};
use std::borrow::Cow;
use std::collections::BTreeSet;

/// Up to this size, a block that its labels do not vouch for could be a short list of edges.
const MAX_DOUBTFUL_SIZE: usize = 3;

#[derive(Clone, Copy)]
pub(super) struct Shape {
    size: usize,
    /// 1 if the first row holds labels, else 0.
    top: usize,
    /// 1 if the first column holds labels, else 0.
    left: usize,
}

impl Shape {
    /// `None` if the table is not to be read as a matrix.
    pub fn find(table: &Table, options: &ReadOptions) -> Result<Option<Self>, ReadError> {
        let (first, below) = (&table.sample[0], &table.sample[1..]);
        let forced = options.layout == Some(Layout::Matrix);
        let has_corner = first.cell(0).is_empty();
        let is_edge_table = !has_corner && header::named_ends(first, below).is_some();
        if options.layout == Some(Layout::Edges) || (is_edge_table && !forced) {
            return Ok(None);
        }
        let width = table.sample.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        let (mut rows, mut row) = (table.rows_after(0), Row::default());
        let mut side = Vec::new();
        while side.len() <= width + 1 && rows.read(&mut row)? {
            side.push(row.cells[0].clone());
        }
        let fitting = [(1, 1), (0, 0), (1, 0), (0, 1)].into_iter().find_map(|(top, left)| {
            let shape = Self { size: side.len() - top, top, left };
            let fits = shape.size > 0
                && shape.size + left == width
                && options.header.is_none_or(|header| header == (top == 1));
            (fits && shape.holds(table, &side, forced)).then_some(shape)
        });
        let labels_recur = below.iter().take(3).all(|row| first.cells.contains(&row.cells[0]));
        if fitting.is_none()
            && !forced
            && has_corner
            && width > 3
            && labels_recur
            && !is_numbered(below)
            && !below.is_empty()
        {
            let cause = "The labels are those of a matrix, but the block of numbers is not square.";
            if header::named_ends(first, below).is_none() {
                return Err(rows.error(first, cause));
            }
        }
        if let Some(row) = odd_row(&table.sample, side.len()).filter(|_| fitting.is_none()) {
            let (length, size) = (row.cells.len(), side.len());
            let cause =
                format!("This row has {length} numbers, and a matrix of {size} rows needs {size}.");
            return Err(rows
                .error(row, cause)
                .or("Each row is one edge", only!(layout: Layout::Edges)));
        }
        Ok(fitting)
    }

    /// As far as the first rows show.
    pub fn is_symmetric(&self, table: &Table) -> bool {
        let block = &table.sample[self.top..];
        let cell = |row: usize, column: usize| block[row].cell(self.left + column);
        (0..block.len()).all(|row| (0..row).all(|column| cell(row, column) == cell(column, row)))
    }

    fn column_labels<'r, 'a>(&self, first: &'r Row<'a>) -> &'r [Cow<'a, str>] {
        &first.cells[first.cells.len().saturating_sub(self.size)..]
    }

    /// `side` is the first cell of every row.
    fn holds(&self, table: &Table, side: &[Cow<str>], forced: bool) -> bool {
        let Self { size, top, left } = *self;
        let (above, beside) = (self.column_labels(&table.sample[0]), &side[top..]);
        // With nothing beside its first column it is a star's list of neighbours.
        if !forced && table.sample[1..].iter().all(|row| row.cells.len() == 1) {
            return false;
        }
        if (top, left) == (1, 1) {
            let [columns, rows] = [above, beside].map(|it| it.iter().collect::<BTreeSet<_>>());
            let corner = table.sample[0].cell(0);
            let vouched = columns == rows
                && (corner.is_empty() || !is_numeric(corner) || are_labels(above) && size > 2);
            let inside = || table.sample[1..].iter().flat_map(|row| &row.cells[1..]);
            let has_entries = 2 * inside().filter(|it| is_entry(it) || is_missing(it)).count()
                >= inside().count();
            if vouched && has_entries && columns.len() == size && size > 1 {
                return true;
            }
        }
        let block = &table.sample[top..];
        let cell = |row: usize, column: usize| block[row].cell(left + column);
        let is_number = |row: usize, column: usize| {
            let text = cell(row, column);
            is_numeric(text)
                || is_missing(text)
                || (!text.is_empty() && top + left == 2 && is_entry(text))
                || row == column && !text.chars().any(char::is_alphabetic)
                || text.is_empty() && size > MAX_DOUBTFUL_SIZE
        };
        let cells = || (0..block.len()).flat_map(|row| (0..size).map(move |column| (row, column)));
        let numbers = cells().filter(|&(row, column)| is_number(row, column)).count();
        // “1 2” above “2 3” is symmetric, but nobody means it as two nodes with self-loops.
        let is_short_path = || size == 2 && cell(0, 0) != cell(1, 1);
        let is_full = || block.iter().all(|row| row.cells.len() == size + left);
        (top == 0 || above.len() == size && are_labels(above))
            && (left == 0 || are_labels(beside))
            && if size > MAX_DOUBTFUL_SIZE {
                // A stray word is a mistake to report, and no sign of another kind of table.
                10 * numbers > 9 * block.len() * size && (top + left > 0 || is_full())
            } else {
                // As three edges, the last would weigh nothing.
                let is_hollow = size == 3 && (0..3).all(|it| cell(it, it).parse() == Ok(0.0));
                numbers == size * size
                    && (forced
                        || is_hollow
                        || size > 1 && self.is_symmetric(table) && !is_short_path())
            }
    }
}

/// The first of the few rows that keep a block of numbers from being a square of `size`.
fn odd_row<'r, 'a>(sample: &'r [Row<'a>], size: usize) -> Option<&'r Row<'a>> {
    let odd = || sample.iter().filter(|row| row.cells.len() != size);
    let is_block = size > MAX_DOUBTFUL_SIZE
        && 4 * odd().count() <= sample.len().min(size)
        && sample.len() <= size
        && sample.iter().flat_map(|row| &row.cells).all(|it| is_numeric(it));
    odd().next().filter(|_| is_block)
}

/// Words, or numbers that count up from 0 or 1.
fn are_labels(cells: &[Cow<str>]) -> bool {
    cells.iter().all(|cell| !cell.is_empty() && !is_numeric(cell))
        || count_up(cells.iter().map(AsRef::as_ref))
}

pub(super) fn read<'a>(
    table: &Table<'a>,
    shape: Shape,
    draft: &mut Draft<'a>,
) -> Result<(), ReadError> {
    draft.preview.layout = Some(Layout::Matrix);
    draft.preview.has_header = shape.top == 1;
    draft.is_matrix = true;
    let Shape { size, top, left } = shape;
    let body = table.rows_after(top);
    let nodes_of_columns = declare_nodes(table, shape, draft)?;
    let mut numbers = Numbers::new(body, left..left + size, draft.options);
    let (mut rows, mut row) = (body, Row::default());
    for node in 0..size as u32 {
        rows.read(&mut row)?;
        if row.cells.len() > left + size {
            return Err(
                rows.error(&row, format!("The row is longer than the matrix's {size} columns."))
            );
        }
        for (cell, &other) in row.cells.iter().skip(left).zip(&nodes_of_columns) {
            let is_blank_diagonal = node == other && (cell == "-" || is_missing(cell));
            if cell != "0" && !is_blank_diagonal {
                draft.entry([node, other], numbers.entry(&row, cell)?, row.offset)?;
            }
        }
    }
    draft.preview.format = format!("a {size} × {size} matrix");
    Ok(())
}

/// Declares one node a row, and gives the node of each column.
fn declare_nodes<'a>(
    table: &Table<'a>,
    shape: Shape,
    draft: &mut Draft<'a>,
) -> Result<Vec<u32>, ReadError> {
    let above = shape.column_labels(&table.sample[0]);
    let (mut rows, mut row) = (table.rows_after(shape.top), Row::default());
    for index in 0..shape.size {
        rows.read(&mut row)?;
        let label = match (shape.left, above.get(index).filter(|_| shape.top == 1)) {
            (1, _) => row.cells[0].clone(),
            (_, Some(label)) => label.clone(),
            _ => (index + 1).to_string().into(),
        };
        if index + 1 == shape.size && header::is_total(&label) {
            return Err(rows.error(
                &row,
                format!(
                    "{} adds up the matrix, and is no node. Remove that row and column.",
                    quote(&label)
                ),
            ));
        }
        if draft.declare(&label)?.is_none() {
            return Err(rows.error(&row, format!("Two rows have the label {}.", quote(&label))));
        }
    }
    let in_order = (0..shape.size as u32).collect();
    if shape.top == 0 {
        return Ok(in_order);
    }
    let matched: Vec<u32> = above.iter().filter_map(|label| draft.find(label)).collect();
    if matched.iter().collect::<BTreeSet<_>>().len() == shape.size {
        return Ok(matched);
    }
    let text =
        "The columns are labelled differently from the rows, and are taken in the same order.";
    draft.notes.push(Note::new(text));
    Ok(in_order)
}
