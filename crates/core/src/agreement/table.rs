use crate::tally::Tally;
use crate::{Error, Membership};
use serde::Serialize;

/// With this many items, every count of pairs is still exact in a double.
const MAX_TYPED_ITEMS: f64 = 1e8;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Cell {
    pub row: u32,
    pub column: u32,
    pub count: u32,
}

/// The contingency table: how many items each group of one partition shares with each of another.
#[derive(Debug, Clone, PartialEq)]
pub struct Table {
    /// Those above zero, row by row.
    pub cells: Vec<Cell>,
    pub rows: Vec<u32>,
    pub columns: Vec<u32>,
    pub total: u32,
}

impl Table {
    pub fn new(a: &Membership, b: &Membership) -> Result<Self, Error> {
        let items = a.of().len();
        if items != b.of().len() {
            return Err(Error::UnequalLengths([items, b.of().len()]));
        }
        let mut cells = Vec::new();
        if let Some(size) = a.count().checked_mul(b.count()).filter(|&size| size <= items) {
            let mut counts = vec![0; size];
            for (&row, &column) in a.of().iter().zip(b.of()) {
                counts[row as usize * b.count() + column as usize] += 1;
            }
            cells.extend(filled(&counts, b.count()));
        } else {
            let mut tally = Tally::new(b.count());
            for (members, row) in a.members().iter().zip(0..) {
                tally.extend(members.iter().map(|&item| (b.of()[item as usize], 1.0)));
                tally.drain(|column, count| cells.push(Cell { row, column, count: count as u32 }));
            }
        }
        Ok(Self::with(cells, a.count(), b.count()))
    }

    /// Groups are numbered in the order of their first members.
    pub fn of_labels(a: &[u32], b: &[u32]) -> Result<Self, Error> {
        Self::new(&Membership::by_first_member(a), &Membership::by_first_member(b))
    }

    /// `counts` holds rows of `width` entries each.
    pub fn of_counts(counts: &[f64], width: usize) -> Result<Self, Error> {
        let refuse = |cause: String| Err(Error::Impossible(cause));
        if let Some(at) = counts.iter().position(|it| !(*it >= 0.0 && it.fract() == 0.0)) {
            let (row, column) = (at / width + 1, at % width + 1);
            return refuse(format!(
                "Row {row}, column {column} holds {}. A count is a whole number from 0.",
                counts[at]
            ));
        }
        if !(1.0..=MAX_TYPED_ITEMS).contains(&counts.iter().sum()) {
            return refuse("The counts must add up to between 1 and 100 million.".into());
        }
        let counts: Vec<u32> = counts.iter().map(|&count| count as u32).collect();
        Ok(Self::with(filled(&counts, width).collect(), counts.len().div_ceil(width), width))
    }

    fn with(cells: Vec<Cell>, height: usize, width: usize) -> Self {
        let (mut rows, mut columns) = (vec![0; height], vec![0; width]);
        for cell in &cells {
            rows[cell.row as usize] += cell.count;
            columns[cell.column as usize] += cell.count;
        }
        Self { total: rows.iter().sum(), cells, rows, columns }
    }

    pub(super) fn counts(&self) -> impl Iterator<Item = u32> {
        self.cells.iter().map(|cell| cell.count)
    }

    /// Whether the two partitions differ only in the names of their groups.
    pub(super) fn is_identity(&self) -> bool {
        self.cells.iter().all(|cell| {
            cell.count == self.rows[cell.row as usize]
                && cell.count == self.columns[cell.column as usize]
        })
    }
}

fn filled(counts: &[u32], width: usize) -> impl Iterator<Item = Cell> {
    let cell = move |(at, &count): (usize, &u32)| Cell {
        row: (at / width) as u32,
        column: (at % width) as u32,
        count,
    };
    counts.iter().enumerate().map(cell).filter(|cell| cell.count > 0)
}

/// Each size above zero, with the number of groups that have it.
pub(super) fn distinct(sizes: &[u32]) -> Vec<(f64, f64)> {
    let mut sizes: Vec<u32> = sizes.iter().copied().filter(|&size| size > 0).collect();
    sizes.sort_unstable();
    sizes.chunk_by(|a, b| a == b).map(|same| (same[0].into(), same.len() as f64)).collect()
}
