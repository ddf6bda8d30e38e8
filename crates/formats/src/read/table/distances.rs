//! A matrix of distances as exams print it: whole, or as either triangle, with or without its
//! diagonal and its labels.

use super::numbers::{Numbers, is_missing, is_numeric};
use super::points::{PointImport, nodes_of};
use super::{Row, Rows};
use crate::read::options::only;
use crate::read::report::quote;
use crate::{Layout, Note, ReadError, ReadOptions};
use modscope_core::points::Points;
use std::borrow::Cow;
use std::cmp::Ordering;

pub(super) struct Shape<'a> {
    labels: Option<Vec<String>>,
    size: usize,
    lines: Vec<Line<'a>>,
}

/// A row of the file, its item, and its cells, each with the other item.
type Line<'a> = (&'a Row<'a>, usize, Vec<(usize, &'a str)>);

fn is_blank(cell: &str) -> bool {
    matches!(cell, "" | "-" | "–" | "—" | "." | "*" | "x" | "X")
}

fn is_zero(cell: &str) -> bool {
    cell.chars().all(|it| matches!(it, '0' | '.' | ','))
        || cell.replace(',', ".").parse() == Ok(0.0)
}

/// Why these rows are no matrix of distances.
pub(super) fn refusal(rows: Rows, all: &[Row]) -> ReadError {
    let is_odd = |cell: &&Cow<str>| !is_blank(cell) && (!is_numeric(cell) || is_missing(cell));
    let odd = all[1..].iter().find_map(|row| Some((row, row.cells.iter().skip(1).find(is_odd)?)));
    match odd {
        Some((row, cell)) => rows.error(row, format!("{} is no distance.", quote(cell))),
        None => rows.error(
            &all[0],
            "This is no matrix of distances: it is neither a square with zeros on its diagonal, nor a triangle.",
        ),
    }
}

/// In a square whose rows and columns have the same names, the first row without a 0 on the diagonal.
pub(super) fn odd_diagonal<'a>(all: &'a [Row<'a>]) -> Option<&'a Row<'a>> {
    let (top, body) = all.split_first()?;
    let repeats =
        top.cells.iter().rev().zip(body.iter().rev()).all(|(name, row)| name == row.cell(0));
    let is_square = body.len() > 1
        && top.cells.len() >= body.len()
        && body.iter().all(|row| row.cells.len() == body.len() + 1);
    (1..).zip(body).find(|(at, row)| is_square && repeats && !is_zero(row.cell(*at))).map(|it| it.1)
}

impl<'a> Shape<'a> {
    pub fn find(all: &'a [Row<'a>]) -> Option<Self> {
        let top: Vec<&str> =
            all.first()?.cells.iter().map(AsRef::as_ref).filter(|it| !it.is_empty()).collect();
        let is_text = |cell: &str| !cell.is_empty() && !is_numeric(cell);
        // The first row of a bare matrix repeats its side too, after a zero in the corner.
        let side = || all[1..].iter().map(|row| row.cell(0));
        let repeats_side = top.len() > 1
            && top.iter().copied().rev().zip(side().rev()).all(|(a, b)| a == b)
            && top.len() + 1 >= all.len()
            && !(top.len() == all.len() && is_zero(top[0]));
        let has_header =
            repeats_side || (top.len() > 1 && top.iter().all(|it| is_text(it) && !is_blank(it)));
        let body = &all[usize::from(has_header)..];
        let has_labels = repeats_side
            || body
                .iter()
                .all(|row| is_text(row.cell(0)) && !matches!(row.cell(0), "-" | "–" | "—"));
        let cells = |row: &'a Row| row.cells[usize::from(has_labels)..].iter().map(AsRef::as_ref);
        let filled: Vec<Vec<&str>> =
            body.iter().map(|row| cells(row).filter(|it| !is_blank(it)).collect()).collect();
        let count = body.len();
        // Each form: the other items that a row's cells stand for.
        let forms: [fn(usize, usize) -> Vec<usize>; 6] = [
            |_, count| (0..count).collect(),
            |at, count| (0..count).filter(|&it| it != at).collect(),
            |at, _| (0..=at).collect(),
            |at, _| (0..at).collect(),
            |at, count| (at..count).collect(),
            |at, count| (at + 1..count).collect(),
        ];
        let fits = |form: &&fn(usize, usize) -> Vec<usize>| {
            filled.iter().enumerate().all(|(at, cells)| {
                let others = form(at, count);
                let has_diagonal = others.contains(&at)
                    || others.len() + 1 < count
                    || body[at].cells.len() + body[at].trailing
                        > others.len() + usize::from(has_labels)
                    || filled.iter().any(|it| it.len() != cells.len());
                others.len() == cells.len()
                    && has_diagonal
                    && others.iter().zip(cells).all(|(&other, cell)| other != at || is_zero(cell))
            })
        };
        // A triangle without its diagonal may leave out the row that would be empty.
        let is_lower = |(at, cells): (usize, &Vec<&str>)| cells.len() == at + 1;
        let is_upper = |(at, cells): (usize, &Vec<&str>)| cells.len() == count - at;
        let (form, skipped, size) = match forms.iter().find(fits) {
            Some(form) => (form, 0, count),
            None if filled.iter().enumerate().all(is_lower) => (&forms[3], 1, count + 1),
            None if filled.iter().enumerate().all(is_upper) => (&forms[5], 0, count + 1),
            None => return None,
        };
        let is_number = |cell: &&str| is_numeric(cell);
        if !(2..=500).contains(&count) || (size > count && !filled.iter().flatten().all(is_number))
        {
            return None;
        }
        let side: Vec<&str> = body.iter().map(|row| row.cell(0)).collect();
        let labels = match (has_labels, has_header) {
            (true, _) if size == count => Some(side),
            (true, true) if skipped == 1 => {
                Some([&top[top.len().saturating_sub(size)..][..1], &side].concat())
            }
            (true, true) => Some([&side, &top[top.len() - 1..]].concat()),
            (true, false) => return None,
            (false, _) => Some(top).filter(|top| has_header && top.len() == size),
        };
        let lines = (skipped..).zip(body.iter().zip(filled)).map(|(item, (row, cells))| {
            (row, item, form(item, size).into_iter().zip(cells).collect())
        });
        let labels = labels.map(|labels| labels.into_iter().map(str::to_owned).collect());
        Some(Self { size, labels, lines: lines.collect() })
    }

    pub fn read(self, rows: Rows, options: &ReadOptions) -> Result<PointImport, ReadError> {
        let count = self.size;
        let mut numbers = Numbers::new(rows, 0..count + 1, options);
        let mut values = vec![None; count * count];
        // A triangle may be padded with zeros.
        let is_padded = |side: Ordering| {
            let of_side = self
                .lines
                .iter()
                .flat_map(|(_, item, cells)| cells.iter().filter(move |it| it.0.cmp(item) == side));
            count > 2 && of_side.filter(|it| is_zero(it.1)).count() == count * (count - 1) / 2
        };
        let padding = [Ordering::Greater, Ordering::Less].into_iter().find(|&side| is_padded(side));
        for &(row, item, ref cells) in &self.lines {
            for &(other, cell) in cells.iter().filter(|it| Some(it.0.cmp(&item)) != padding) {
                let value = numbers.value(row, cell, "distance")?;
                if value < 0.0 {
                    return Err(
                        rows.error(row, format!("The distance {} is negative.", quote(cell)))
                    );
                } else if let Some(mirror) = values[item * count + other]
                    .filter(|&it: &f64| (it - value).abs() > 1e-9 * value)
                {
                    let cause = format!(
                        "Column {} has {value}, but row {} has {mirror} for the same pair.",
                        other + 1,
                        other + 1
                    );
                    return Err(rows
                        .error(row, cause)
                        .or("The rows are coordinates", only!(layout: Layout::Points)));
                }
                (values[item * count + other], values[other * count + item]) =
                    (Some(value), Some(value));
            }
        }
        let points =
            Points::new(count, 0, values.into_iter().map(Option::unwrap_or_default).collect())?;
        let note = Note::new("Each entry is the distance between its row and its column.")
            .or("The rows are coordinates", only!(layout: Layout::Points));
        Ok(PointImport {
            points,
            nodes: nodes_of(count, self.labels, Vec::new()),
            columns: Vec::new(),
            notes: vec![note],
        })
    }
}
