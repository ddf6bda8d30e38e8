//! A table of one kind of node against another, such as people against events.

use super::numbers::{Numbers, is_entry};
use super::rows::Row;
use super::{Table, is_numbered};
use crate::ReadError;
use crate::read::draft::Draft;
use crate::read::report::quote;

/// An empty corner, numbers inside, and no label both above and beside.
pub(super) fn fits(table: &Table) -> bool {
    let (first, below) = (&table.sample[0], &table.sample[1..]);
    let is_row = |row: &Row| {
        !first.cells.contains(&row.cells[0]) && row.cells[1..].iter().all(|it| is_entry(it))
    };
    first.cell(0).is_empty() && !below.is_empty() && !is_numbered(below) && below.iter().all(is_row)
}

pub(super) fn read(table: &Table, draft: &mut Draft) -> Result<(), ReadError> {
    let (first, mut rows, mut row) = (&table.sample[0], table.rows_after(1), Row::default());
    let declare = |draft: &mut Draft, row: &Row, label: &str| {
        let taken = || {
            ReadError::at(
                table.rows.text,
                row.offset,
                format!("The label {} is used twice.", quote(label)),
            )
        };
        draft.declare(label)?.ok_or_else(taken)
    };
    let columns = first.cells[1..]
        .iter()
        .map(|label| declare(draft, first, label))
        .collect::<Result<Vec<_>, _>>()?;
    let mut numbers = Numbers::new(rows, 1..first.cells.len(), draft.options);
    (draft.is_matrix, draft.preview.has_header) = (true, true);
    draft.preview.format = "a two-mode table".into();
    draft.note("Rows and columns are different nodes.");
    while rows.read(&mut row)? {
        if row.cells.len() > first.cells.len() {
            return Err(rows.error(&row, "The row is longer than the header."));
        }
        let node = declare(draft, &row, row.cell(0))?;
        for (cell, &other) in row.cells[1..].iter().zip(&columns) {
            draft.entry([node, other], numbers.entry(&row, cell)?, row.offset)?;
        }
    }
    Ok(())
}
