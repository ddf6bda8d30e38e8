//! Matrix Market, also as the Network Repository bends it.

use super::ReadError;
use super::draft::Draft;
use super::report::{count, quote};
use super::table::{Row, Rows, Separator};

/// The first line, in lower case.
fn banner(text: &str) -> String {
    text.trim_start()
        .chars()
        .take(200)
        .take_while(|&c| c != '\n' && c != '\r')
        .flat_map(char::to_lowercase)
        .collect()
}

pub(super) fn recognise(text: &str) -> bool {
    banner(text).trim_start_matches(['%', '#', ' ']).starts_with("matrixmarket")
}

fn index(row: &Row, column: usize) -> Option<usize> {
    row.cell(column).parse::<u64>().ok().map(|it| it.min(u32::MAX.into()) as usize)
}

/// Declares the nodes, and gives the number of the first column's node.
fn declare(draft: &mut Draft, rows: usize, columns: usize) -> Result<usize, ReadError> {
    if rows == columns {
        return draft.declare_numbered("", rows).map(|()| 0);
    }
    draft.note(format!(
        "The matrix is {rows} × {columns}, so its rows and its columns are different nodes."
    ));
    draft.declare_numbered("row ", rows)?;
    draft.declare_numbered("column ", columns).map(|()| rows)
}

pub(super) fn read(draft: &mut Draft) -> Result<(), ReadError> {
    let banner = banner(draft.text);
    if banner.contains("complex") {
        return Err(draft.error(0, "The matrix is complex, and a weight must be a real number."));
    }
    let start = draft.text.len()
        - draft.text.trim_start().trim_start_matches(|c| c != '\n' && c != '\r').len();
    let rows = Rows::new(draft.text, Separator::Spaces).at(start);
    draft.is_matrix = true;
    if banner.contains("array") {
        read_array(rows, &banner, draft)
    } else {
        read_coordinates(rows, banner.contains("pattern"), draft)
    }
}

fn read_array(mut rows: Rows, banner: &str, draft: &mut Draft) -> Result<(), ReadError> {
    let mut row = Row::default();
    rows.read(&mut row)?;
    let (Some(height), Some(width)) = (index(&row, 0), index(&row, 1)) else {
        return Err(rows.error(&row, "Expected the numbers of rows and columns."));
    };
    let first_column = declare(draft, height, width)?;
    let top = |column: usize| {
        if banner.contains("symmetric") { column + usize::from(banner.contains("skew")) } else { 0 }
    };
    let mut places = (0..width)
        .flat_map(|column| (top(column)..height).map(move |row| [row, first_column + column]));
    while rows.read(&mut row)? {
        for cell in &row.cells {
            let place = places.next().ok_or_else(|| {
                rows.error(&row, "The matrix has more entries than its size allows.")
            })?;
            draft.entry(place.map(|it| it as u32), draft.weight(cell, row.offset)?, row.offset)?;
        }
    }
    places.next().map_or(Ok(()), |_| Err(rows.error(&row, "The file ends before the matrix does.")))
}

fn read_coordinates(rows: Rows, is_pattern: bool, draft: &mut Draft) -> Result<(), ReadError> {
    // Whether the first line is the size shows only against all the others.
    let (mut scan, mut first, mut row) = (rows, Row::default(), Row::default());
    scan.read(&mut first)?;
    let after_first = scan.offset;
    let (mut entries, mut highest) = (0, [0; 2]);
    let place = |row: &Row| match [0, 1].map(|column| index(row, column).filter(|&it| it > 0)) {
        [Some(u), Some(v)] => Ok([u, v]),
        _ => Err(rows.error(
            row,
            format!(
                "Expected a row and a column, both from 1, but found {}.",
                quote(&row.cells.join(" "))
            ),
        )),
    };
    while scan.read(&mut row)? {
        let [u, v] = place(&row)?;
        (entries, highest) = (entries + 1, [highest[0].max(u), highest[1].max(v)]);
    }
    let [height, width] = place(&first)?;
    let fits = highest[0] <= height && highest[1] <= width;
    let stated = index(&first, 2).filter(|&stated| {
        if height == width {
            stated == entries || fits || is_pattern
        } else {
            (stated == entries && fits) || is_pattern
        }
    });
    let first_column = match stated {
        Some(stated) if stated != entries => {
            let cause = format!(
                "The size line promises {stated} entries, but the file has {}.",
                count(entries, "line")
            );
            return Err(draft.error(row.offset, cause));
        }
        Some(_) if !fits => {
            return Err(
                rows.error(&first, "Some entry lies outside the size that this line states.")
            );
        }
        Some(_) => declare(draft, height, width)?,
        None => {
            draft.note("The file has no size line, so its first line is an edge.");
            let size = highest[0].max(highest[1]).max(height).max(width);
            declare(draft, size, size)?
        }
    };
    let mut body = if stated.is_some() { rows.at(after_first) } else { rows };
    while body.read(&mut row)? {
        let [u, v] = place(&row)?;
        let weight = Some(row.cell(2))
            .filter(|it| !it.is_empty())
            .map(|it| draft.weight(it, row.offset))
            .transpose()?;
        draft.edge([u - 1, first_column + v - 1].map(|it| it as u32), weight, row.offset)?;
    }
    Ok(())
}
