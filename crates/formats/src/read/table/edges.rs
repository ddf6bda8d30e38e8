use super::Table;
use super::columns::{Columns, weight_text};
use super::numbers::Numbers;
use super::rows::{Row, Separator};
use crate::read::draft::Draft;
use crate::read::report::{count, quote};
use crate::{Note, ReadError, ReadOptions};

/// Reads a table with one edge a row.
pub(super) fn read<'a>(table: &Table<'a>, draft: &mut Draft<'a>) -> Result<(), ReadError> {
    let options = draft.options;
    let columns = Columns::find(table, draft)?;
    let mut rows = columns.body;
    let mut weights =
        columns.weight.map(|column| (column, Numbers::new(rows, column..column + 1, options)));
    let check = RowCheck::new(&columns, table, options);
    let mut row = Row::default();
    let mut repeated_headers = 0;
    while rows.read(&mut row)? {
        if columns.header.as_ref().is_some_and(|header| header.cells == row.cells) {
            repeated_headers += 1;
            continue;
        }
        check.row(&row)?;
        let weight = match &mut weights {
            Some((column, numbers)) => numbers.weight(&row, weight_text(row.cell(*column)))?,
            None => None,
        };
        let direction = columns.direction.map_or("", |column| row.cell(column));
        draft.directed |= direction.eq_ignore_ascii_case("directed");
        let [source, target] = columns.ends;
        let ends = [draft.node(row.cell(source))?, draft.node(row.cell(target))?];
        draft.edge(ends, weight, row.offset)?;
    }
    if repeated_headers > 0 {
        let repeats = count(repeated_headers, "repeat");
        draft.notes.push(Note::new(format!("Skipped {repeats} of the header.")));
    }
    Ok(())
}

/// Catches rows whose cells have slipped, which would otherwise give a wrong edge.
struct RowCheck<'a> {
    columns: &'a Columns<'a>,
    /// Where spaces separate and no header names a third column of text, that column may be the
    /// rest of a name. It is trusted only if every row has the same width.
    exact_width: Option<usize>,
}

impl<'a> RowCheck<'a> {
    fn new(columns: &'a Columns<'a>, table: &Table, options: &ReadOptions) -> Self {
        let is_doubtful = columns.body.separator == Separator::Spaces
            && columns.header.is_none()
            && columns.weight.is_none()
            && !options.ignores_weights();
        Self { columns, exact_width: is_doubtful.then(|| table.sample[0].cells.len()) }
    }

    fn row(&self, row: &Row) -> Result<(), ReadError> {
        let Columns { body, ends, width, .. } = self.columns;
        let text =
            || quote(&row.cells.join(if body.separator == Separator::Spaces { " " } else { ", " }));
        if ends.iter().any(|&column| row.cell(column).is_empty()) {
            return Err(
                body.error(row, format!("An edge needs two nodes, but the row is {}.", text()))
            );
        }
        let cells = row.cells.len();
        if cells > *width || self.exact_width.is_some_and(|width| width != cells) {
            let cause = format!(
                "The row {} has {cells} cells, unlike the rows around it. Give one edge a row, \
                 and put quotes around names that contain {}.",
                text(),
                body.separator.name()
            );
            return Err(body.error(row, cause));
        }
        Ok(())
    }
}
