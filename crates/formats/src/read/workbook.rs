//! Excel workbooks. A sheet becomes tab-separated text, so it is read as any other table is.

use super::draft::Draft;
use super::report::quote;
use super::{Import, Note, ReadError, ReadOptions, check_size, node_table, table};
use calamine::{DataRef, Reader, Xlsx};
use std::io::Cursor;

const MAX_ROWS: u32 = 1 << 20;
const MAX_COLUMNS: u32 = 1 << 14;

pub(super) struct Workbook<'a> {
    file: Xlsx<Cursor<&'a [u8]>>,
    names: Vec<String>,
}

fn damaged(error: impl std::fmt::Display) -> ReadError {
    ReadError::new(format!("The workbook is damaged ({error})."))
}

impl<'a> Workbook<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self, ReadError> {
        let file = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
        Ok(Self { names: file.sheet_names(), file })
    }

    fn named(&self, words: &[&str]) -> Option<usize> {
        self.names
            .iter()
            .position(|name| words.iter().any(|word| name.to_lowercase().contains(word)))
    }

    pub fn node_sheet(&self) -> Option<usize> {
        self.named(&["node", "vertices", "attribute"])
    }

    /// One line for each row, so that a line's number is the row's.
    pub fn text(&mut self, sheet: usize) -> Result<String, ReadError> {
        let Some(name) = self.names.get(sheet) else {
            let count = self.names.len();
            return Err(ReadError::new(format!(
                "There is no sheet {sheet}: the {count} sheets are numbered from 0."
            )));
        };
        let mut cells = self.file.worksheet_cells_reader(name).map_err(damaged)?;
        let (mut text, mut at) = (String::new(), (0, 0));
        while let Some(cell) = cells.next_cell().map_err(damaged)? {
            let value = match cell.get_value() {
                DataRef::Empty => continue,
                DataRef::Int(number) => number.to_string(),
                DataRef::Float(number) => number.to_string(),
                DataRef::DateTime(date) if date.is_duration() => date.as_f64().to_string(),
                DataRef::DateTime(date) => {
                    let (year, month, day, hour, minute, ..) = date.to_ymd_hms_milli();
                    format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}")
                        .replace(" 00:00", "")
                }
                DataRef::Bool(flag) => u8::from(*flag).to_string(),
                DataRef::Error(error) => quoted(&error.to_string()),
                DataRef::SharedString(words) => quoted(words),
                DataRef::String(words)
                | DataRef::DateTimeIso(words)
                | DataRef::DurationIso(words) => quoted(words),
            };
            let (row, column) = cell.get_position();
            if (row, column) < at || row >= MAX_ROWS || column >= MAX_COLUMNS {
                return Err(damaged("a cell is out of place"));
            }
            text.extend((at.0..row).map(|_| '\n'));
            text.extend((if row == at.0 { at.1 } else { 0 }..column).map(|_| '\t'));
            text.push_str(&value);
            at = (row, column);
            check_size(text.len() as u64)?;
        }
        Ok(text)
    }
}

fn quoted(words: &str) -> String {
    // Bare, so that a comment stays one; a sheet has no other way to write it.
    if words.starts_with("# ") && !words.contains(['\n', '\r']) {
        return words.to_owned();
    }
    crate::cell::quoted(&words.replace(['\n', '\r'], " "))
}

pub(super) fn read(
    bytes: &[u8],
    options: &ReadOptions,
    on_progress: &dyn Fn(f64),
) -> Result<Import, ReadError> {
    let mut book = Workbook::open(bytes)?;
    let node_sheet = book.node_sheet();
    let mut others: Vec<usize> =
        (0..book.names.len()).filter(|&it| Some(it) != node_sheet).collect();
    if let Some(sheet) = options.sheet.or(book.named(&["edge", "link", "matrix"])) {
        others = vec![sheet];
    }
    // A cover sheet or an empty one may come before the data.
    let mut failure = None;
    for sheet in
        others.into_iter().chain(node_sheet.filter(|_| book.names.len() == 1)).collect::<Vec<_>>()
    {
        match read_sheet(&mut book, sheet, options, on_progress) {
            Ok(import) => return Ok(import),
            Err(error) => {
                let is_data = error
                    .preview
                    .as_ref()
                    .is_some_and(|it| it.rows.iter().any(|row| row.len() > 1));
                if is_data {
                    return Err(error);
                }
                failure = failure.or(Some(error));
            }
        }
    }
    Err(failure.unwrap_or_else(|| ReadError::new("The workbook has no sheet.")))
}

fn read_sheet(
    book: &mut Workbook,
    sheet: usize,
    options: &ReadOptions,
    on_progress: &dyn Fn(f64),
) -> Result<Import, ReadError> {
    let text = book.text(sheet)?;
    let mut draft = Draft::new(&text, "a sheet", options, on_progress);
    draft.preview.sheets = book.names.clone();
    draft.preview.sheet = sheet;
    let mut import = draft.fill(table::read_sheet)?;
    if book.names.len() > 1 {
        import.notes.insert(0, Note::new(format!("Took the sheet {}.", quote(&book.names[sheet]))));
    }
    if let Some(nodes) = book.node_sheet().filter(|&nodes| nodes != sheet) {
        let source = format!("The sheet {}", quote(&book.names[nodes]));
        let text = book.text(nodes)?;
        import.attach(&source, node_table::join(&import.nodes, table::sheet_rows(&text), None));
    }
    Ok(import)
}
