//! Delimited text: edge lists, CSV tables of edges and adjacency matrices.

mod bracketed;
mod columns;
mod dialect;
mod distances;
mod doubts;
mod edges;
mod header;
mod lists;
mod matrix;
pub(super) mod nested;
mod numbers;
mod points;
mod rows;
mod two_mode;

use crate::read::draft::Draft;
use crate::read::options::only;
use crate::read::report::{count, quote};
use crate::{Layout, Note, ReadError, ReadOptions};
pub(super) use columns::weight_text;
pub(super) use dialect::{commented_rows, detect};
pub(super) use doubts::AS_LISTS;
pub(super) use edges::note_hashtags;
pub(super) use header::{is_key_name, named_ends, names_roles, plain};
pub(super) use numbers::coordinate;
pub use points::{PointImport, holds_points, read_points};
pub(super) use rows::{Row, Rows, Separator, is_comment, is_hashtag};

const PREVIEW_ROWS: usize = 4;
const PREVIEW_COLUMNS: usize = 64;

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
        self.rows.at(offset)
    }
}

pub(super) fn read(draft: &mut Draft) -> Result<(), ReadError> {
    if draft.options.layout == Some(Layout::Chains) {
        return super::typed::read(draft);
    }
    read_rows(detect(draft.text)?, draft)
}

pub(super) fn sheet_rows(text: &str) -> Rows<'_> {
    Rows::new(text, Separator::Tab).without_margin()
}

pub(super) fn read_sheet(draft: &mut Draft) -> Result<(), ReadError> {
    read_rows(sheet_rows(draft.text), draft)
}

fn read_rows<'a>(mut rows: Rows<'a>, draft: &mut Draft<'a>) -> Result<(), ReadError> {
    let options = draft.options;
    rows.hashtags = options.hashtags.unwrap_or(rows.hashtags);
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
    draft.directed = dialect::declares_direction(draft.text);
    draft.preview.layout = Some(options.layout.unwrap_or(Layout::Edges));
    draft.preview.rows = sample.iter().take(PREVIEW_ROWS).map(preview_of).collect();
    let table = Table { rows, sample };
    match options.layout {
        None if dialect::is_networkx_list(draft.text) => return lists::read(&table, draft),
        Some(Layout::Lists) => return lists::read(&table, draft),
        Some(Layout::TwoMode) => return two_mode::read(&table, draft),
        _ => {}
    }
    let may_have_two_modes = options.layout.is_none() && two_mode::fits(&table);
    match matrix::Shape::find(&table, options)? {
        Some(shape) if may_have_two_modes && !shape.is_symmetric(&table) => Err(rows
            .error(
                &table.sample[0],
                "The table is square, but its rows and columns have different labels.",
            )
            .or("They are different nodes", only!(layout: Layout::TwoMode))
            .or("They are the same nodes", only!(layout: Layout::Matrix))),
        Some(shape) => matrix::read(&table, shape, draft),
        None if may_have_two_modes => {
            draft.preview.layout = Some(Layout::TwoMode);
            two_mode::read(&table, draft)
        }
        None if options.layout == Some(Layout::Matrix) => {
            let cause = "This is no adjacency matrix: the block of numbers is not square.";
            Err(rows.error(&table.sample[0], cause))
        }
        None => edges::read(&table, draft),
    }
}

/// Whether `cells` count up from 0 or 1.
pub(super) fn count_up<'c>(cells: impl Iterator<Item = &'c str> + Clone) -> bool {
    (0..=1).any(|start: usize| cells.clone().zip(start..).all(|(cell, it)| cell.parse() == Ok(it)))
}

/// Whether the first column only numbers the rows, as R's and pandas' do.
pub(super) fn is_numbered(rows: &[Row]) -> bool {
    count_up(rows.iter().map(|row| row.cell(0)))
}

fn preview_of(row: &Row) -> Vec<String> {
    row.cells.iter().take(PREVIEW_COLUMNS).map(|cell| cell.chars().take(40).collect()).collect()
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
        .filter(|_| options.layout != Some(Layout::Lists))
        .unwrap_or(0)
}
