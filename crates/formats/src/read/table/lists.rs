//! Adjacency lists: each row is a node, and then its neighbours.

use super::Table;
use super::rows::Row;
use crate::read::draft::Draft;
use crate::{Layout, ReadError};

pub(super) fn read(table: &Table, draft: &mut Draft) -> Result<(), ReadError> {
    let (first, below) = (&table.sample[0], &table.sample[1..]);
    let recurs =
        first.cells.iter().take(8).any(|cell| below.iter().any(|row| row.cells.contains(cell)));
    let has_header = draft.options.header.unwrap_or(!recurs && !below.is_empty());
    draft.preview.layout = Some(Layout::Lists);
    draft.preview.has_header = has_header;
    draft.preview.format = "lists of neighbours".into();
    let (mut rows, mut row) = (table.rows_after(usize::from(has_header)), Row::default());
    while rows.read(&mut row)? {
        if row.cell(0).is_empty() {
            return Err(rows.error(&row, "The row begins with no node."));
        }
        let source = draft.node(row.cell(0).trim_end_matches(':'))?;
        for cell in row.cells[1..].iter().filter(|cell| !cell.is_empty()) {
            let target = draft.node(cell)?;
            draft.edge([source, target], None, row.offset)?;
        }
    }
    Ok(())
}
