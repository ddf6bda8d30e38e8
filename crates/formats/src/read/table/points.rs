//! A table with one row for each point, or a matrix of the distances between items.

use super::numbers::{Numbers, is_missing, is_numeric};
use super::{
    Row, Rows, bracketed, detect, is_key_name, is_numbered, named_ends, plain, sheet_rows,
};
use crate::read::archive::{self, Unpacked};
use crate::read::decode;
use crate::read::options::only;
use crate::read::report::{count, quote};
use crate::read::workbook::Workbook;
use crate::{Attribute, Column, Layout, Missing, Nodes, Note, ReadError, ReadOptions};
use modscope_core::points::Points;

/// Columns with these names say what a point is, even if they hold numbers.
const CLASS_NAMES: [&str; 9] =
    ["class", "classes", "target", "species", "group", "cluster", "type", "category", "truth"];

const NUMBER_NAMES: [&str; 8] = ["no", "nr", "number", "point", "item", "sample", "subject", "row"];

#[derive(Debug, Clone)]
pub struct PointImport {
    pub points: Points,
    pub nodes: Nodes,
    /// The names of the coordinates.
    pub columns: Vec<String>,
    pub notes: Vec<Note>,
}

fn with_rows<T>(
    bytes: &[u8],
    options: &ReadOptions,
    read: impl FnOnce(Rows) -> Result<T, ReadError>,
) -> Result<T, ReadError> {
    match archive::unpack(bytes)? {
        Unpacked::Workbook(bytes) => {
            read(sheet_rows(&Workbook::open(&bytes)?.text(options.sheet.unwrap_or(0))?))
        }
        Unpacked::Text { bytes, .. } => {
            let text = decode(&bytes)?;
            read(detect(&super::nested::read(&text, false)?.map_or(text, Into::into))?)
        }
    }
}

fn is_number(cell: &str) -> bool {
    !cell.is_empty() && is_numeric(cell)
}

/// Whether a table plainly holds coordinates, and no edges: two columns are called x and y, a name is followed by two measurements, or the
/// first two that hold numbers have fractions, which no node's name has.
pub fn holds_points(bytes: &[u8]) -> bool {
    let judge = |rows: Rows| -> Result<bool, ReadError> {
        let sample = rows.sample()?;
        let table = &sample[sample.iter().take_while(|row| row.cells.len() < 2).count()..];
        let Some((first, body)) =
            table.split_first().filter(|(first, body)| named_ends(first, body).is_none())
        else {
            return Ok(false);
        };
        let is_named = |name: &str| first.cells.iter().any(|it| plain(it) == name);
        let numeric = |&column: &usize| {
            !body.is_empty() && body.iter().all(|row| is_number(row.cell(column)))
        };
        let has_fractions = |column: usize| {
            body.iter().any(|row| {
                row.cell(column)
                    .trim_end_matches('0')
                    .trim_end_matches(['.', ','])
                    .contains(['.', ','])
            })
        };
        let skipped = usize::from(!numeric(&0) || is_numbered(body));
        let (mut rest, mut row, width) = (rows, Row::default(), first.cells.len());
        let height = (0..width + 4).take_while(|_| rest.read(&mut row).unwrap_or(false)).count();
        let is_square = height.abs_diff(width) <= 1 && width > 2;
        let names: std::collections::BTreeSet<&str> = body.iter().map(|row| row.cell(0)).collect();
        let is_measured = ["name", "label"].contains(&&plain(first.cell(0))[..])
            && names.len() == body.len()
            && !names.contains(first.cell(1))
            && !numeric(&0)
            && (1..3).all(|it| numeric(&it) && !is_number(first.cell(it)));
        Ok((is_named("x") && is_named("y"))
            || is_measured
            || (!is_square && (skipped..skipped + 2).all(|it| numeric(&it) && has_fractions(it))))
    };
    let is_table =
        |rows: &Rows| !crate::read::READERS.iter().any(|reader| (reader.recognise)(rows.text));
    with_rows(bytes, &ReadOptions::default(), |rows| match bracketed::read(rows.text) {
        Some(listed) if listed.is_named => Ok(true),
        Some(listed) if listed.table.starts_with('\t') => judge(detect(&listed.table)?),
        _ => Ok(is_table(&rows) && judge(rows)?),
    })
    .unwrap_or(false)
}

/// Takes `header`, `layout`, `missing`, `source`, `decimal` and `sheet` from `options`.
pub fn read_points(bytes: &[u8], options: &ReadOptions) -> Result<PointImport, ReadError> {
    with_rows(bytes, options, |rows| {
        let listed = bracketed::read(rows.text);
        let rows = listed.as_ref().map_or(Ok(rows), |it| detect(&it.table))?;
        let (mut all, mut row, mut reader, mut width) = (Vec::new(), Row::default(), rows, 1);
        while reader.read(&mut row)? {
            // A header and a few columns of text come on top of the values.
            width = row.cells.len().saturating_sub(8).max(width);
            Points::check_size(all.len().saturating_sub(8), width)
                .map_err(|it| rows.error(&row, it.to_string()))?;
            all.push(row.clone());
        }
        if all.is_empty() {
            return Err(ReadError::new("The file is empty, or has only comments."));
        }
        if listed.is_some() {
            let options = ReadOptions {
                header: Some(false),
                source: Some(Column::Used(false)),
                ..options.clone()
            };
            let import = coordinates(rows, &all, &options)?;
            let notes = vec![Note::new("Each pair of brackets holds one point.")];
            return Ok(PointImport {
                columns: bracketed::axes(import.columns.len()),
                notes,
                ..import
            });
        }
        let is_wide = all.iter().any(|row| row.cells.len() > 1);
        let is_title = |row: &&Row| is_wide && row.cells.len() == 1 && !is_number(row.cell(0));
        let titles = all.iter().take_while(is_title).count();
        // The first row of a triangle may be a lone label.
        let triangle =
            (titles > 0).then(|| super::distances::Shape::find(&all[titles - 1..])).flatten();
        let shape = triangle.or_else(|| super::distances::Shape::find(&all[titles..]));
        match (options.layout, shape) {
            (None | Some(Layout::Matrix), Some(shape)) => shape.read(rows, options),
            (Some(Layout::Matrix), None) => Err(super::distances::refusal(rows, &all[titles..])),
            (None, None) if let Some(row) = super::distances::odd_diagonal(&all[titles..]) => Err(rows
                .error(row, "Rows and columns have the same names, but this item's distance from itself is not 0. A matrix of similarities must be turned into distances first.")
                .or("The rows are coordinates", only!(layout: Layout::Points))),
            _ => coordinates(rows, &all[titles..], options),
        }
    })
}

/// The points' own numbers serve as ids, since their names may repeat.
pub(super) fn nodes_of(
    count: usize,
    labels: Option<Vec<String>>,
    attributes: Vec<Attribute>,
) -> Nodes {
    Nodes {
        ids: (1..=count).map(|it| it.to_string()).collect(),
        labels,
        attributes,
        positions: None,
    }
}

fn coordinates(rows: Rows, all: &[Row], options: &ReadOptions) -> Result<PointImport, ReadError> {
    let width = all.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let is_gap = |cell: &str| cell.is_empty() || is_missing(cell);
    let is_numeric = |rows: &[Row], column: usize| {
        let cells = || rows.iter().map(|row| row.cell(column)).filter(|it| !is_gap(it));
        2 * cells().filter(|it| is_number(it)).count() >= cells().count().max(1)
    };
    let is_heading = |column: usize| {
        is_numeric(&all[1..], column)
            && !is_number(all[0].cell(column))
            && !is_gap(all[0].cell(column))
    };
    let is_named = (0..width).filter(|&it| is_heading(it)).count()
        > (0..width).filter(|&it| is_number(all[0].cell(it))).count();
    let has_header =
        options.header.unwrap_or(is_named || (all[0].cell(0).is_empty() && is_numbered(&all[1..])));
    let total = all[1..].last().filter(|row| super::header::is_total(row.cell(0)));
    let body = &all[usize::from(has_header)..all.len() - usize::from(total.is_some())];
    // R leaves out the heading of its row names.
    let indent = usize::from(
        has_header
            && body.iter().all(|row| row.cells.len() == all[0].cells.len() + 1)
            && all[0].trailing == 0,
    );
    let heading = |column: usize| {
        column.checked_sub(indent).filter(|_| has_header).map_or("", |it| all[0].cell(it))
    };
    let name = |column: usize| {
        Some(heading(column))
            .filter(|it| !it.is_empty())
            .map_or(format!("column {}", column + 1), str::to_owned)
    };
    if let Some(row) =
        body.iter().find(|row| row.cells.len() > all[0].cells.len() + all[0].trailing + indent)
    {
        return Err(rows.error(
            row,
            format!(
                "This row has {}, and the first has {}.",
                count(row.cells.len(), "cell"),
                all[0].cells.len()
            ),
        ));
    }

    // A first column of 1, 2, 3, … numbers the rows, unless the points would be left on a line.
    let others = (1..width)
        .filter(|&it| is_numeric(body, it) && !CLASS_NAMES.contains(&&plain(heading(it))[..]));
    let counts_rows = options.source.is_none()
        && body.len() > 2
        && is_numbered(body)
        && !["x", "x0", "x1"].contains(&&plain(heading(0))[..])
        && (others.count() > 1 || NUMBER_NAMES.contains(&&plain(heading(0))[..]));
    let is_key = |column: usize| {
        is_key_name(heading(column))
            || (column == 0 && (counts_rows || (has_header && heading(0).is_empty())))
    };
    let is_class = |column: usize| CLASS_NAMES.contains(&&plain(heading(column))[..]);
    let is_axis = |column: usize| {
        ["x", "y", "z"].contains(&&plain(heading(column))[..])
            && body.iter().any(|row| is_number(row.cell(column)))
    };
    let used = (0..width).filter(|&column| body.iter().any(|row| !row.cell(column).is_empty()));
    let (axes, texts): (Vec<usize>, Vec<usize>) =
        used.partition(|&it| (is_numeric(body, it) || is_axis(it)) && !is_key(it) && !is_class(it));
    if axes.is_empty() {
        return Err(rows.error(&all[0], "No column holds numbers, so these rows are no points."));
    }
    let mut numbers = Numbers::new(rows, axes[0]..axes[axes.len() - 1] + 1, options);
    let (mut values, mut kept) = (Vec::new(), Vec::new());
    for row in body {
        if let Some(&column) =
            axes.iter().find(|&&it| is_gap(row.cell(it)) || !is_number(row.cell(it)))
        {
            if options.missing == Some(Missing::Skip) {
                continue;
            }
            let (cell, name) = (row.cell(column), quote(&name(column)));
            let cause = match is_gap(cell) {
                true => format!("The value of {name} is missing."),
                false => format!("The value {} of {name} is not a number.", quote(cell)),
            };
            return Err(rows.error(row, cause).or("Skip such rows", only!(missing: Missing::Skip)));
        }
        for &column in &axes {
            values.push(numbers.value(row, row.cell(column), "value")?);
        }
        kept.push(row);
    }

    let cells =
        |column: usize| kept.iter().map(|row| row.cell(column).to_owned()).collect::<Vec<_>>();
    let is_unique = |column: usize| {
        cells(column)
            .iter()
            .filter(|it| !it.is_empty())
            .collect::<std::collections::BTreeSet<_>>()
            .len()
            == kept.len()
    };
    let label = texts
        .iter()
        .copied()
        .filter(|&it| !is_class(it) && is_unique(it))
        .min_by_key(|&it| is_numeric(body, it));
    let (classes, mut unused): (Vec<usize>, Vec<usize>) = texts
        .into_iter()
        .filter(|&it| Some(it) != label)
        .partition(|&it| !is_unique(it) || is_class(it));
    unused.retain(|&it| !is_key(it));
    let list = |columns: &[usize]| {
        columns.iter().take(8).map(|&it| quote(&name(it))).collect::<Vec<_>>().join(", ")
            + if columns.len() > 8 { ", …" } else { "" }
    };
    let mut notes = vec![Note::new(format!("The coordinates are {}.", list(&axes)))];
    notes.extend(
        total.map(|row| Note::new(format!("Left out the last row, {}.", quote(row.cell(0))))),
    );
    notes.extend(counts_rows.then(|| {
        Note::new("The first column only numbers the rows.")
            .or("It is a coordinate", only!(source: Column::Used(false)))
    }));
    notes.extend(label.map(|it| Note::new(format!("The names are {}.", list(&[it])))));
    notes.extend(
        (!classes.is_empty())
            .then(|| Note::new(format!("{} can be shown as the ground truth.", list(&classes)))),
    );
    notes.extend(
        (!unused.is_empty()).then(|| Note::new(format!("Left out as text: {}.", list(&unused)))),
    );
    notes.extend(
        (!has_header).then(|| {
            Note::new("The first row is a point.").or("It is a header", only!(header: true))
        }),
    );
    notes.extend((kept.len() < body.len()).then(|| {
        Note::new(format!(
            "Skipped {} with a missing value.",
            count(body.len() - kept.len(), "row")
        ))
    }));
    let attributes =
        classes.into_iter().map(|it| Attribute { name: name(it), values: cells(it) }).collect();
    Ok(PointImport {
        points: Points::new(kept.len(), axes.len(), values)?,
        nodes: nodes_of(kept.len(), label.map(cells), attributes),
        columns: axes.into_iter().map(name).collect(),
        notes,
    })
}
