//! Which columns of a table of edges hold the ends and the weight.

use super::numbers::{is_date, is_missing, is_numeric};
use super::rows::{Row, Rows, Separator};
use super::{PREVIEW_COLUMNS, Table, count_up, dialect, doubts, header, is_numbered};
use crate::read::draft::Draft;
use crate::read::options::only;
use crate::read::report::quote;
use crate::{Column, Note, ReadError, ReadOptions};

pub(super) struct Columns<'a> {
    pub header: Option<Row<'a>>,
    /// The rows that hold edges.
    pub body: Rows<'a>,
    pub ends: [usize; 2],
    pub weight: Option<usize>,
    /// Gephi's column that says "Directed" or "Undirected".
    pub direction: Option<usize>,
    /// No row may have more cells.
    pub width: usize,
}

/// Whether most of a column's filled cells are numbers. The others then count as mistakes.
fn is_numeric_column(rows: &[Row], column: usize) -> bool {
    let filled = rows.iter().map(|row| weight_text(row.cell(column))).filter(|it| !it.is_empty());
    let (numbers, total) = filled
        .fold((0, 0), |(n, all), it| (n + usize::from(is_numeric(it) || is_missing(it)), all + 1));
    total > 0 && 2 * numbers >= total
}

/// The number in a weight cell, which NetworkX writes as `{'weight': 4}`.
#[inline(always)]
pub(crate) fn weight_text(cell: &str) -> &str {
    if cell.as_bytes().first() == Some(&b'{') { weight_in_dictionary(cell) } else { cell }
}

fn weight_in_dictionary(cell: &str) -> &str {
    let value = cell.split_once("'weight':").map_or("", |(_, rest)| rest);
    let value = value.split([',', '}']).next().unwrap_or(value).trim();
    value.rsplit('(').next().unwrap_or(value).trim_end_matches(')')
}

fn has_text_above_numbers(first: &Row, below: &[Row]) -> bool {
    let is_value = |cell: &str| is_numeric(cell) || is_date(cell);
    let all_text =
        first.cells.iter().all(|it| !is_value(it) && !is_missing(it) && !it.starts_with('{'));
    let recurs = below.iter().filter(|row| row.cells != first.cells).any(|row| {
        row.cells
            .iter()
            .take(2)
            .any(|it| !it.is_empty() && first.cells.iter().take(2).any(|top| top == it))
    });
    let numbers_below = |column: usize| {
        let filled = || below.iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty());
        !first.cell(column).is_empty() && filled().next().is_some() && filled().all(is_value)
    };
    // “root,a” above “a,1” is an edge, but “A,B,weight” above “A,C,2” is a header.
    all_text && (if recurs { 2 } else { 0 }..first.cells.len()).any(numbers_below)
}

fn numbers_columns(row: &Row) -> bool {
    row.cell(0) == "0" && count_up(row.cells.iter().map(AsRef::as_ref))
}

/// The header that R or pandas gives a table by itself: nothing above the row numbers, or the
/// numbers of the columns above names.
fn is_made_up(first: &Row, below: &[Row]) -> bool {
    let holds_names = |row: &Row| !is_numeric(row.cell(0)) && !is_numeric(row.cell(1));
    !below.is_empty()
        && (first.cell(0).is_empty() && first.cells.len() > 2 && is_numeric_column(below, 0)
            || numbers_columns(first) && below.iter().all(holds_names))
}

/// A header behind a comment mark, as in `# FromNodeId ToNodeId`.
fn commented_header<'a>(table: &Table<'a>) -> Option<Row<'a>> {
    dialect::commented_rows(table.rows).find_map(|row| {
        let fits = table.sample.iter().map(|it| it.cells.len()).max() == Some(row.cells.len());
        // A sentence such as "edges from users to pages" has its ends further along.
        let ends = header::named_ends(&row, &table.sample).filter(|_| fits)?;
        (ends == [0, 1] || table.rows.separator != Separator::Spaces).then_some(row)
    })
}

impl<'a> Columns<'a> {
    pub fn find(table: &Table<'a>, draft: &mut Draft) -> Result<Self, ReadError> {
        let options = draft.options;
        let (first, below) = (&table.sample[0], &table.sample[1..]);
        let first_is_header = options.header.unwrap_or_else(|| {
            header::named_ends(first, below).is_some()
                || header::names_nodes(first)
                || has_text_above_numbers(first, below)
                || is_made_up(first, below)
        });
        let data = &table.sample[usize::from(first_is_header)..];
        let mut header =
            if first_is_header { Some(first.clone()) } else { commented_header(table) };
        if let Some(header) = header.as_mut().filter(|header| lacks_index_name(header, data)) {
            header.cells.insert(0, "".into());
        }
        let after_index = usize::from(header.as_ref().is_some_and(|it| it.cell(0).is_empty()));
        // A row of numbers names nothing, so the columns keep their usual meanings.
        let header =
            header.filter(|it| !it.cells[after_index..].iter().all(|cell| is_numeric(cell)));
        let named = header.as_ref().and_then(|header| header::named_ends(header, data));
        let is_type = |header: &Row| header.cells.iter().position(|it| header::plain(it) == "type");
        let mut columns = Self {
            body: table.rows_after(usize::from(first_is_header)),
            ends: named.unwrap_or([after_index, after_index + 1]),
            weight: None,
            direction: header.as_ref().and_then(is_type),
            width: header
                .as_ref()
                .map_or_else(|| usual_width(data), |header| header.cells.len() + header.trailing),
            header,
        };
        draft.preview.has_header = first_is_header;
        draft.preview.columns = (0..columns.width.min(PREVIEW_COLUMNS))
            .filter(|&it| it < 2 || table.sample.iter().any(|row| row.cells.len() > it))
            .map(|column| columns.title(column))
            .collect();
        let is_guess = named.is_none() && options.source.is_none() && options.target.is_none();
        let after_stamp = || {
            let is_about_nodes = columns.header.as_ref().is_some_and(header::names_nodes);
            (after_index == 0 && !is_about_nodes && doubts::starts_with_stamp(data))
                .then_some([1, 2])
        };
        if is_guess
            && let Some(ends) =
                doubts::likelier_ends(data, columns.ends, columns.width).or_else(after_stamp)
        {
            if columns.header.is_some() || !doubts::is_relation(data, ends) {
                draft.preview.ends = Some(columns.ends);
                return Err(columns.ask_about_ends(first, ends));
            }
            columns.ends = ends;
        }
        for (end, chosen) in [&options.source, &options.target].into_iter().enumerate() {
            columns.ends[end] = columns.resolve(chosen)?.unwrap_or(columns.ends[end]);
        }
        columns.weight = columns.choose_weight(data, after_index + 2, options)?;
        draft.preview.ends = Some(columns.ends);
        draft.preview.weight = columns.weight.filter(|&it| it < draft.preview.columns.len());

        columns.raise_doubts(first, data, options)?;
        if let Some(column) = columns.weight.filter(|column| columns.ends.contains(column)) {
            let cause = format!(
                "An edge needs two columns of nodes, besides the weight in {}.",
                columns.name(column)
            );
            return Err(columns.body.error(first, cause));
        }
        if columns.ends[0] == columns.ends[1] {
            return Err(ReadError::new("The source and the target must be different columns."));
        }
        draft.preview.format = "a list of edges".into();
        draft.notes.push(columns.describe_ends(first, first_is_header));
        draft.notes.extend(columns.describe_weight(data));
        Ok(columns)
    }

    /// The column that an option names, if it names one.
    fn resolve(&self, chosen: &Option<Column>) -> Result<Option<usize>, ReadError> {
        let names = self.header.as_ref().map_or(&[][..], |header| &header.cells);
        match chosen {
            Some(Column::Index(column)) if *column < self.width => Ok(Some(*column)),
            Some(Column::Index(column)) => Err(ReadError::new(format!(
                "There is no column {column}: columns are numbered from 0."
            ))),
            Some(Column::Name(name)) => {
                let column = names.iter().position(|it| it.to_lowercase() == name.to_lowercase());
                let known = if names.is_empty() { "no names".into() } else { names.join(", ") };
                let cause =
                    format!("There is no column {}. The columns have {known}.", quote(name));
                column.map(Some).ok_or_else(|| ReadError::new(cause))
            }
            _ => Ok(None),
        }
    }

    /// `third` is the column after the usual two ends.
    fn choose_weight(
        &self,
        data: &[Row],
        third: usize,
        options: &ReadOptions,
    ) -> Result<Option<usize>, ReadError> {
        // A third cell may first appear far down, and must then be a weight.
        let is_blank = data.iter().all(|row| weight_text(row.cell(third)).is_empty());
        let usual = match &self.header {
            Some(header) => header::named_weight(header),
            None => Some(third).filter(|it| {
                !self.ends.contains(it) && (is_blank || is_numeric_column(data, third))
            }),
        };
        Ok(self.resolve(&options.weight)?.or(usual).filter(|_| !options.ignores_weights()))
    }

    fn heading(&self, column: usize) -> Option<&str> {
        self.header.as_ref().map(|header| header.cell(column)).filter(|it| !it.is_empty())
    }

    fn title(&self, column: usize) -> String {
        self.heading(column).map_or_else(|| format!("Column {}", column + 1), str::to_owned)
    }

    pub fn name(&self, column: usize) -> String {
        self.heading(column).map_or_else(|| format!("column {}", column + 1), quote)
    }

    fn describe_ends(&self, first: &Row, first_is_header: bool) -> Note {
        let [source, target] = self.ends.map(|column| self.name(column));
        let text = format!("Each row joins {source} and {target}.");
        let may_number_columns = self.body.separator != Separator::Spaces && numbers_columns(first);
        if first_is_header
            || self.header.is_some()
            || (first.cells.iter().any(|cell| is_numeric(cell)) && !may_number_columns)
        {
            Note::new(text)
        } else {
            let row = quote(&first.cells.join(", "));
            Note::new(format!("{text} The first row, {row}, is taken as an edge."))
                .or("It is a header", only!(header: true))
        }
    }

    fn describe_weight(&self, data: &[Row]) -> Option<Note> {
        let is_filled =
            |column: usize| data.iter().any(|row| !weight_text(row.cell(column)).is_empty());
        let weight = self.weight.filter(|&column| is_filled(column));
        let unused: Vec<usize> = (0..self.width.min(PREVIEW_COLUMNS))
            .filter(|&it| !self.ends.contains(&it) && Some(it) != weight && is_filled(it))
            .collect();
        let mut note = match weight {
            Some(column) => Note::new(format!("Weights come from {}.", self.name(column))),
            None if unused.is_empty() => return None,
            None => Note::new("No column is used as the weight."),
        };
        if !unused.is_empty() {
            let names: Vec<String> = unused.iter().map(|&column| self.name(column)).collect();
            note.text += &format!(" Not used: {}.", names.join(", "));
        }
        let mut numeric =
            unused.into_iter().filter(|&column| column > 0 && is_numeric_column(data, column));
        if let (None, Some(column), None) = (weight, numeric.next(), numeric.next()) {
            note = note.or(
                format!("Weigh by {}", self.name(column)),
                only!(weight: Column::Index(column)),
            );
        }
        Some(note)
    }
}

/// R numbers its rows in a first column for which the header has no cell.
fn lacks_index_name(header: &Row, data: &[Row]) -> bool {
    // Two rows may be numbered by chance, unless their third cells are no weights.
    (data.len() > 2 || data.len() == 2 && !is_numeric_column(data, 2))
        && is_numbered(data)
        && data.iter().all(|row| row.cells.len() == header.cells.len() + 1)
}

/// The median width, and room for a weight.
fn usual_width(data: &[Row]) -> usize {
    let mut widths: Vec<usize> = data.iter().map(|row| row.cells.len()).collect();
    widths.sort_unstable();
    widths.get(widths.len().saturating_sub(1) / 2).map_or(3, |&width| width.max(3))
}
