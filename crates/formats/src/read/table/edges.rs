use super::Table;
use super::columns::{Columns, weight_text};
use super::doubts::AS_LISTS;
use super::numbers::{Numbers, is_missing, is_numeric};
use super::rows::{Row, Rows, Separator, is_comment, is_hashtag};
use crate::read::draft::Draft;
use crate::read::options::only;
use crate::read::report::{count, quote};
use crate::{Layout, Missing, Note, ReadError, ReadOptions};

/// A browser optimises a wasm function only between its calls, so one long loop would stay slow.
const ROWS_A_CALL: usize = 1 << 10;

/// Reads a table with one edge a row.
#[inline(never)]
pub(super) fn read<'a>(table: &Table<'a>, draft: &mut Draft<'a>) -> Result<(), ReadError> {
    let options = draft.options;
    let columns = Columns::find(table, draft)?;
    let rows = columns.body;
    let mut reader = RowReader {
        rows,
        weights: columns.weight.map(|it| (it, Numbers::new(rows, it..it + 1, options))),
        check: RowCheck::new(&columns, table, options),
        repeated_headers: 0,
        skipped: 0,
    };
    let sampled = table.sample[table.sample.len() - 1].offset + 1;
    draft.expect_edges((rows.text.len() / sampled + 1).saturating_mul(table.sample.len()));
    while reader.read_some(draft)? {}
    let RowReader { repeated_headers, skipped, .. } = reader;
    let is_edge = |line: &str| {
        let (mut alone, mut row) = (Rows::new(&line[1..], rows.separator), Row::default());
        let is_header = |row: &Row| columns.header.as_ref().is_some_and(|it| it.cells == row.cells);
        alone.read(&mut row).is_ok()
            && (2..=columns.width).contains(&row.cells.len())
            && !is_header(&row)
    };
    if !rows.hashtags {
        note_hashtags(draft, is_edge);
    }
    if repeated_headers > 0 {
        draft.note(format!("Skipped {} of the header.", count(repeated_headers, "repeat")));
    }
    if skipped > 0 {
        draft.note(format!(
            "Skipped {} with a missing value. The nodes that they name stay.",
            count(skipped, "row")
        ));
    }
    if options.header.is_none() && columns.header.is_none() && draft.edge_count() > 0 {
        columns.raise_doubt_of_counts(&table.sample[0], &table.sample, draft.edge_count())?;
    }
    Ok(())
}

/// “#rust,go” may be an edge that was switched off, or one of a hashtag.
#[inline(never)]
pub(crate) fn note_hashtags(draft: &mut Draft, is_edge: impl Fn(&str) -> bool) {
    let text = draft.text;
    let starts_line = |&at: &usize| at == 0 || text[..at].ends_with(['\n', '\r']);
    let mut lines = memchr::memchr_iter(b'#', text.as_bytes())
        .filter(starts_line)
        .filter_map(|at| text[at..].split(['\n', '\r']).next())
        .filter(|line| is_hashtag(line) && is_comment(line) && is_edge(line));
    if let Some(first) = lines.next().map(quote) {
        let text = format!("Skipped {}, from {first}.", count(1 + lines.count(), "comment line"));
        draft.notes.push(Note::new(text).or("# begins a name", only!(hashtags: true)));
    }
}

struct RowReader<'a, 'c> {
    rows: Rows<'a>,
    weights: Option<(usize, Numbers<'a>)>,
    check: RowCheck<'c>,
    repeated_headers: usize,
    skipped: usize,
}

impl<'a> RowReader<'a, '_> {
    /// Whether there may be more.
    #[inline(never)]
    fn read_some(&mut self, draft: &mut Draft<'a>) -> Result<bool, ReadError> {
        let Self { rows, weights, check, repeated_headers, skipped } = self;
        let (options, columns) = (draft.options, check.columns);
        let mut row = Row::default();
        for _ in 0..ROWS_A_CALL {
            if !rows.read(&mut row)? {
                return Ok(false);
            }
            if columns.header.as_ref().is_some_and(|header| header.cells == row.cells) {
                *repeated_headers += 1;
                continue;
            }
            check.width(&row)?;
            let [source, target] = columns.ends.map(|column| row.cell(column));
            let weight = weights.as_ref().map_or("", |(column, _)| weight_text(row.cell(*column)));
            let lacks = |end: &str| {
                end.is_empty() || (is_missing(end) && options.missing != Some(Missing::Keep))
            };
            if lacks(source)
                || lacks(target)
                || (is_missing(weight) && options.missing == Some(Missing::Skip))
            {
                check.gap(&row, options)?;
                [source, target]
                    .into_iter()
                    .filter(|end| !lacks(end))
                    .try_for_each(|end| draft.node(end).map(drop))?;
                *skipped += 1;
                continue;
            }
            let weight =
                weights.as_mut().map_or(Ok(None), |(_, numbers)| numbers.weight(&row, weight))?;
            if let Some(column) = columns.direction {
                draft.direct(row.cell(column).eq_ignore_ascii_case("directed"));
            }
            let ends = [draft.node(source)?, draft.node(target)?];
            draft.edge(ends, weight, row.offset)?;
        }
        Ok(true)
    }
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
        let is_spaced = columns.body.separator == Separator::Spaces && columns.header.is_none();
        let first = &table.sample[0].cells;
        let exact_width = match first.last() {
            // NetworkX does not quote names, and always ends in a dictionary.
            Some(last) if is_spaced && last.starts_with('{') => Some(3),
            _ => (is_spaced && columns.weight.is_none() && options.weight.is_none())
                .then_some(first.len()),
        };
        Self { columns, exact_width }
    }

    fn text_of(&self, row: &Row) -> String {
        quote(&row.cells.join(if self.columns.body.separator == Separator::Spaces {
            " "
        } else {
            ", "
        }))
    }

    #[inline]
    fn width(&self, row: &Row) -> Result<(), ReadError> {
        let Columns { body, width, .. } = self.columns;
        let cells = row.cells.len();
        if cells > *width || self.exact_width.is_some_and(|width| width != cells && cells > 1) {
            let advice = if cells == 3 && is_numeric(row.cell(2)) && self.columns.header.is_some() {
                "If the third is a weight, add “weight” to the header.".into()
            } else {
                format!("Put quotes around names that contain {}.", body.separator.name())
            };
            let text = self.text_of(row);
            let cause =
                format!("The row {text} has {cells} cells, which is no edge here. {advice}");
            return Err(body.error(row, cause).or(AS_LISTS, only!(layout: Layout::Lists)));
        }
        Ok(())
    }

    /// Refuses a row with an end that is blank or NA, unless such rows are to be skipped.
    fn gap(&self, row: &Row, options: &ReadOptions) -> Result<(), ReadError> {
        if options.missing == Some(Missing::Skip) {
            return Ok(());
        }
        let Columns { body, ends, .. } = self.columns;
        let blank = ends.iter().find(|&&column| row.cell(column).is_empty());
        let error = match blank {
            Some(&column) => {
                let (text, column) = (self.text_of(row), self.columns.name(column));
                body.error(
                    row,
                    format!("An edge needs two nodes, but the row {text} has nothing in {column}."),
                )
            }
            None => body
                .error(
                    row,
                    format!(
                        "The row {} has a name that usually marks a missing value.",
                        self.text_of(row)
                    ),
                )
                .or("It is a node", only!(missing: Missing::Keep)),
        };
        let label = if blank.is_some() { "Keep the node, with no edge" } else { "Skip such rows" };
        Err(error.or(label, only!(missing: Missing::Skip)))
    }
}
