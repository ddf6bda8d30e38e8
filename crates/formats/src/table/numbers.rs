//! Numbers as people write them: 1.5, 1,5, 1,234.5, 1.234,5, 1 234, 2e-3, 50%.

use super::rows::{Row, Rows, Separator};
use crate::report::quote;
use crate::{Decimal, ReadError, ReadOptions};

const SPACERS: [char; 5] = [' ', '\u{a0}', '\u{202f}', '\'', '’'];

fn parse(cell: &str, decimal: Decimal) -> Option<f64> {
    let (mark, grouping) = match decimal {
        Decimal::Point => ('.', ','),
        Decimal::Comma => (',', '.'),
    };
    if let Ok(number) = cell.parse::<f64>()
        && (decimal == Decimal::Point || !cell.contains('.'))
    {
        return number.is_finite().then_some(number);
    }
    if let Some(percentage) = cell.strip_suffix('%').filter(|rest| !rest.contains('%')) {
        return Some(parse(percentage.trim_end(), decimal)? / 100.0);
    }
    let (sign, size) = cell.strip_prefix(['-', '−']).map_or((1.0, cell), |size| (-1.0, size));
    let (whole, decimals) = size.split_once(mark).unwrap_or((size, "0"));
    let groups: Vec<&str> = whole.split(|c| c == grouping || SPACERS.contains(&c)).collect();
    let in_thousands = (1..=3).contains(&groups[0].len())
        && !groups[0].starts_with('0')
        && groups[1..].iter().all(|group| group.len() == 3);
    if groups.len() > 1 && !in_thousands {
        return None;
    }
    let number: f64 = format!("{}.{decimals}", groups.concat()).parse().ok()?;
    number.is_finite().then_some(sign * number)
}

pub(super) fn is_numeric(cell: &str) -> bool {
    parse(cell, Decimal::Point).or_else(|| parse(cell, Decimal::Comma)).is_some()
}

/// Reads the numbers of one table, which all use the same decimal mark.
pub(super) struct Numbers<'a> {
    rows: Rows<'a>,
    decimal: Decimal,
}

impl<'a> Numbers<'a> {
    /// Settles the decimal mark by the first of `columns`' cells that can be read in only one way.
    pub fn new(
        mut rows: Rows<'a>,
        columns: std::ops::Range<usize>,
        options: &ReadOptions,
    ) -> Result<Self, ReadError> {
        let mut row = Row::default();
        let mut doubt = None;
        // 1.234 is a decimal, except where semicolons hint at a decimal comma.
        let semicolons = rows.separator == Separator::Semicolon;
        let is_doubtful = |cell: &str| semicolons || cell.contains(',');
        while options.decimal.is_none() && rows.read(&mut row)? {
            let cells = row.cells.iter().take(columns.end).skip(columns.start);
            for cell in cells.filter(|cell| cell.contains(['.', ','])) {
                match (parse(cell, Decimal::Point), parse(cell, Decimal::Comma)) {
                    (Some(_), None) => return Ok(Self { rows, decimal: Decimal::Point }),
                    (None, Some(_)) => return Ok(Self { rows, decimal: Decimal::Comma }),
                    (Some(point), Some(comma)) if doubt.is_none() && is_doubtful(cell) => {
                        let cause = format!("{} may mean {point} or {comma}.", quote(cell));
                        let error = rows
                            .error(&row, cause + " Say which is the decimal mark.")
                            .or(format!("It is {point}"), ReadOptions::decimal(Decimal::Point))
                            .or(format!("It is {comma}"), ReadOptions::decimal(Decimal::Comma));
                        doubt = Some(error);
                    }
                    _ => {}
                }
            }
        }
        doubt.map_or(Ok(Self { rows, decimal: options.decimal.unwrap_or(Decimal::Point) }), Err)
    }

    /// `None` for an empty cell.
    pub fn weight(&self, row: &Row, cell: &str) -> Result<Option<f64>, ReadError> {
        if cell.is_empty() {
            return Ok(None);
        }
        parse(cell, self.decimal).map(Some).ok_or_else(|| {
            let fault = if is_numeric(cell) {
                "has another decimal mark than the other weights"
            } else {
                "is not a number"
            };
            self.rows.error(row, format!("The weight {} {fault}.", quote(cell)))
        })
    }
}
