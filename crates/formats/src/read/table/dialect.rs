//! Works out how a table's cells are separated, and what its comments say.

use super::numbers::is_numeric;
use super::rows::{Row, Rows, Separator, is_comment, is_hashtag};
use crate::ReadError;

/// In a tie, the separator least likely to occur inside a cell.
const DELIMITERS: [Separator; 4] =
    [Separator::Tab, Separator::Semicolon, Separator::Comma, Separator::Bar];

fn filled(row: &Row) -> usize {
    row.cells.iter().filter(|cell| !cell.is_empty()).count()
}

/// The rows of `text` under the separator that splits most of them.
pub(crate) fn detect(text: &str) -> Result<Rows<'_>, ReadError> {
    let mut failure = None;
    let mut sample = |separator: Separator| {
        let rows = Rows::new(text, separator).sample();
        rows.map_err(|error| failure = failure.take().or(Some(error))).unwrap_or_default()
    };
    let split_share = |rows: &[Row]| {
        rows.iter().filter(|row| filled(row) > 1).count() as f64 / rows.len().max(1) as f64
    };
    let (mut separator, mut rows) = (Separator::Comma, Vec::new());
    let occurs = |it: &Separator| memchr::memchr(it.bytes()[0], text.as_bytes()).is_some();
    for candidate in DELIMITERS.into_iter().filter(occurs) {
        let candidate_rows = sample(candidate);
        if split_share(&candidate_rows) > split_share(&rows) {
            (separator, rows) = (candidate, candidate_rows);
        }
    }
    let spaced = sample(Separator::Spaces);
    let ends_in_dictionary = |row: &Row| {
        row.cells.len() > 2
            && row.cells[2..].iter().any(|it| it.starts_with('{'))
            && !row.cell(0).contains([',', ';'])
    };
    if (separator == Separator::Comma && spaced.first().is_some_and(ends_in_dictionary))
        || is_spaced(separator, &rows, &spaced)
        || split_share(&rows) < 0.5 * split_share(&spaced)
    {
        (separator, rows) = (Separator::Spaces, spaced);
    }
    if let Some(failure) = failure.filter(|_| split_share(&rows) == 0.0) {
        return Err(failure);
    }
    let mut all = Rows::new(text, separator);
    all.hashtags = memchr::memchr(b'#', text.as_bytes()).is_some();
    all.hashtags =
        all.hashtags && all.sample().unwrap_or_default().iter().any(|row| is_hashtag(row.cell(1)));
    Ok(all.without_margin())
}

/// Whether spaces separate the cells although a delimiter occurs too: tabs mixed with spaces, or
/// decimal commas.
fn is_spaced(separator: Separator, delimited: &[Row], spaced: &[Row]) -> bool {
    let Some(last) = spaced.last() else { return false };
    let width = last.cells.len();
    let body = &spaced[usize::from(spaced.len() > 1)..];
    let regular = width > 1 && body.iter().all(|row| row.cells.len() == width);
    match separator {
        Separator::Tab => {
            let numbers = |row: &Row| row.cells.iter().all(|cell| is_numeric(cell));
            let ragged = delimited.iter().skip(1).any(|row| row.cells.len() != width);
            let unsplit = delimited.iter().skip(1).any(|row| filled(row) < 2);
            let corner = delimited.first().is_some_and(|row| row.cell(0).is_empty());
            !corner && regular && ((ragged && body.iter().all(numbers)) || unsplit)
        }
        Separator::Comma => {
            let names = |row: &Row| !row.cell(0).contains(',') && !row.cell(1).contains(',');
            regular && width > 2 && body.iter().all(|row| names(row) && is_numeric(row.cell(2)))
        }
        _ => false,
    }
}

/// The comments before the first row, without their marks.
fn leading_comments(text: &str) -> impl Iterator<Item = &str> {
    let lines = text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty());
    lines.take_while(|line| is_comment(line)).map(|line| line.trim_start_matches(['#', '%', '/']))
}

/// The leading comments as rows, since a header may stand behind a comment mark.
pub(crate) fn commented_rows(rows: Rows<'_>) -> impl Iterator<Item = Row<'_>> {
    leading_comments(rows.text).filter_map(move |line| {
        let mut row = Row::default();
        Rows::new(line.trim_start(), rows.separator).read(&mut row).ok().map(|_| row)
    })
}

/// Whether a comment declares the edges directed, as those of SNAP and KONECT do.
pub(super) fn declares_direction(text: &str) -> bool {
    let mut words =
        leading_comments(text).flat_map(|line| line.split(|c: char| !c.is_alphabetic()));
    words.any(|word| ["directed", "asym"].iter().any(|it| word.eq_ignore_ascii_case(it)))
}

/// NetworkX dates its lists of neighbours in their second line, and no edge list. Its form with
/// one neighbour a line has dictionaries.
pub(super) fn is_networkx_list(text: &str) -> bool {
    leading_comments(text).nth(1).is_some_and(|line| line.starts_with(" GMT "))
        && !text.contains('{')
}
