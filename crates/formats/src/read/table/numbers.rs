//! Numbers as people write them: 1.5, 1,5, 1,234.5, 1.234,5, 1 234, 2e-3, 50%.

use super::rows::{Row, Rows, Separator};
use crate::read::options::only;
use crate::read::report::quote;
use crate::{Decimal, Missing, ReadError, ReadOptions};

const SPACERS: [char; 5] = [' ', '\u{a0}', '\u{202f}', '\'', '’'];
pub(super) const MINUSES: [char; 5] = ['−', '–', '\u{2010}', '\u{2011}', '\u{ff0d}'];

#[inline(always)]
fn parse(cell: &str, decimal: Decimal) -> Option<f64> {
    match cell.parse::<f64>() {
        Ok(number) if decimal == Decimal::Point || !cell.contains('.') => {
            number.is_finite().then_some(number)
        }
        _ => parse_typeset(cell, decimal),
    }
}

fn parse_typeset(cell: &str, decimal: Decimal) -> Option<f64> {
    let (mark, grouping) = match decimal {
        Decimal::Point => ('.', ','),
        Decimal::Comma => (',', '.'),
    };
    if let Some(percentage) = cell.strip_suffix('%').filter(|rest| !rest.contains('%')) {
        return Some(parse(percentage.trim_end(), decimal)? / 100.0);
    }
    if cell.contains(MINUSES) {
        return parse(&cell.replace(MINUSES, "-"), decimal);
    }
    let (sign, size) = cell.strip_prefix('-').map_or((1.0, cell), |size| (-1.0, size));
    let (whole, decimals) = size.split_once(mark).unwrap_or((size, "0"));
    let groups: Vec<&str> = whole.split(|c| c == grouping || SPACERS.contains(&c)).collect();
    let in_thousands = (1..=3).contains(&groups[0].len())
        && !groups[0].starts_with('0')
        && groups[1..].iter().all(|group| group.len() == 3);
    if size.is_empty() || (groups.len() > 1 && !in_thousands) {
        return None;
    }
    let number: f64 = format!("{}.{decimals}", groups.concat()).parse().ok()?;
    number.is_finite().then_some(sign * number)
}

pub(super) fn is_numeric(cell: &str) -> bool {
    parse(cell, Decimal::Point).or_else(|| parse(cell, Decimal::Comma)).is_some()
}

/// Whether a cell begins as 2024-12-31 does.
pub(super) fn is_date(cell: &str) -> bool {
    let shape = cell.bytes().take(10).map(|it| if it.is_ascii_digit() { b'0' } else { it });
    shape.eq(*b"0000-00-00")
}

/// How R, pandas, databases and spreadsheets write that a value is not known.
#[inline(always)]
pub(super) fn is_missing(cell: &str) -> bool {
    match cell.as_bytes().first() {
        Some(b'N' | b'n' | b'<') => {
            matches!(cell, "NA" | "N/A" | "n/a" | "<NA>" | "NaN" | "nan" | "NULL" | "null")
        }
        first => first == Some(&b'#') && starts_with_failed_formula(cell),
    }
}

/// What a spreadsheet puts in a cell that it could not compute.
pub(super) fn starts_with_failed_formula(text: &str) -> bool {
    // In English, German, French and Spanish.
    const ERRORS: &str = "N/A REF! VALUE! DIV/0! NAME? NUM! NULL! SPILL! ERROR! \
        NV BEZUG! WERT! ZAHL! VALEUR! NOM? NOMBRE! N/D ¡REF! ¡VALOR! ¡DIV/0!";
    let is_error = |rest: &str| {
        let mut afters = ERRORS.split(' ').filter_map(|error| rest.strip_prefix(error));
        afters.any(|after| !after.starts_with(char::is_alphanumeric))
    };
    text.strip_prefix('#').is_some_and(is_error)
}

fn tick(cell: &str) -> Option<f64> {
    match cell {
        "x" | "X" | "TRUE" | "True" | "true" | "yes" | "Yes" | "✓" => Some(1.0),
        "" | "FALSE" | "False" | "false" | "no" | "No" => Some(0.0),
        _ => None,
    }
}

/// Whether a cell can stand in a matrix.
pub(super) fn is_entry(cell: &str) -> bool {
    tick(cell).is_some() || is_numeric(cell)
}

/// A coordinate, where a stray thousands mark would do no harm.
pub(crate) fn coordinate(cell: &str) -> Option<f64> {
    crate::read::number(cell).or_else(|| parse(cell, Decimal::Comma))
}

/// Reads the numbers of one table, which all use the same decimal mark.
pub(super) struct Numbers<'a> {
    rows: Rows<'a>,
    columns: std::ops::Range<usize>,
    /// Settled when the first number with a mark is met.
    decimal: Option<Decimal>,
    missing: Option<Missing>,
}

impl<'a> Numbers<'a> {
    pub fn new(rows: Rows<'a>, columns: std::ops::Range<usize>, options: &ReadOptions) -> Self {
        Self { rows, columns, decimal: options.decimal, missing: options.missing }
    }

    /// Goes by the first cell from `offset` on that can be read in only one way.
    fn find_decimal(&self, offset: usize) -> Result<Decimal, ReadError> {
        let (mut rows, mut row, mut doubt) = (self.rows.at(offset), Row::default(), None);
        // 1.234 is a decimal, except where semicolons hint at a decimal comma.
        let is_doubtful =
            |cell: &str| self.rows.separator == Separator::Semicolon || cell.contains(',');
        while rows.read(&mut row)? {
            let cells = row.cells.iter().take(self.columns.end).skip(self.columns.start);
            for cell in cells.filter(|cell| cell.contains(['.', ','])) {
                match (parse(cell, Decimal::Point), parse(cell, Decimal::Comma)) {
                    (Some(_), None) => return Ok(Decimal::Point),
                    (None, Some(_)) => return Ok(Decimal::Comma),
                    (Some(point), Some(comma)) if doubt.is_none() && is_doubtful(cell) => {
                        let cause = format!("{} may mean {point} or {comma}.", quote(cell));
                        let error = rows
                            .error(&row, cause + " Say which is the decimal mark.")
                            .or(format!("It is {point}"), only!(decimal: Decimal::Point))
                            .or(format!("It is {comma}"), only!(decimal: Decimal::Comma));
                        doubt = Some(error);
                    }
                    _ => {}
                }
            }
        }
        doubt.map_or(Ok(Decimal::Point), Err)
    }

    /// An entry of a matrix; 0 for no edge.
    pub fn entry(&mut self, row: &Row, cell: &str) -> Result<f64, ReadError> {
        let skipped = (is_missing(cell) && self.missing == Some(Missing::Skip)).then_some(0.0);
        tick(cell).or(skipped).map_or_else(|| Ok(self.weight(row, cell)?.unwrap_or(1.0)), Ok)
    }

    /// `None` for an empty cell.
    #[inline(always)]
    pub fn weight(&mut self, row: &Row, cell: &str) -> Result<Option<f64>, ReadError> {
        if cell.is_empty() { Ok(None) } else { self.filled_weight(row, cell) }
    }

    fn filled_weight(&mut self, row: &Row, cell: &str) -> Result<Option<f64>, ReadError> {
        if is_missing(cell) && self.missing == Some(Missing::Keep) {
            return Ok(None);
        }
        if is_missing(cell) {
            return Err(self
                .rows
                .error(row, format!("The weight {} is not a number.", quote(cell)))
                .or("There is no such edge", only!(missing: Missing::Skip))
                .or("It weighs 1", only!(missing: Missing::Keep)));
        }
        self.value(row, cell, "weight").map(Some)
    }

    /// `what` names the cell in an error.
    pub fn value(&mut self, row: &Row, cell: &str, what: &str) -> Result<f64, ReadError> {
        if self.decimal.is_none() && cell.contains(['.', ',']) {
            self.decimal = Some(self.find_decimal(row.offset)?);
        }
        parse(cell, self.decimal.unwrap_or(Decimal::Point)).ok_or_else(|| {
            let fault = if is_numeric(cell) {
                "has another decimal mark than the others"
            } else {
                "is not a number"
            };
            self.rows.error(row, format!("The {what} {} {fault}.", quote(cell)))
        })
    }
}
