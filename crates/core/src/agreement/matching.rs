//! The one-to-one matching of rows and columns that holds the most items.
//!
//! It is the Hungarian method, on the filled cells alone: libraries want the whole matrix, which
//! for two fine partitions of a large graph would not fit in memory.

use super::table::{Cell, Table};
use crate::{Error, Membership, NONE};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

const UNSEEN: i64 = i64::MAX;

/// Every matched row holds a column at which its count, less the column's price, is largest.
struct Market<'a> {
    cells: &'a [Cell],
    /// Where each row's cells begin.
    starts: Vec<usize>,
    prices: Vec<i64>,
    /// The cell that each row holds, and the row that holds each column.
    held: Vec<u32>,
    owners: Vec<u32>,
    /// For each column, the least loss at which this search reached it, and by which cell.
    losses: Vec<i64>,
    ways: Vec<u32>,
    seen: Vec<u32>,
    queue: BinaryHeap<Reverse<(i64, u32)>>,
}

/// How a chain of displacements ends.
#[derive(Clone, Copy)]
enum Ending {
    FreeColumn(u32),
    UnmatchedRow(u32),
}

impl Market<'_> {
    /// Lets `row` look for a column. `loss` is what the chain loses if it stays unmatched.
    fn offer(&mut self, row: u32, loss: i64, best: &mut (i64, Ending)) {
        if loss < best.0 {
            *best = (loss, Ending::UnmatchedRow(row));
        }
        for index in self.starts[row as usize]..self.starts[row as usize + 1] {
            let Cell { column, count, .. } = self.cells[index];
            let loss = loss - i64::from(count) + self.prices[column as usize];
            if loss >= best.0 || loss >= self.losses[column as usize] {
                continue;
            }
            (self.losses[column as usize], self.ways[column as usize]) = (loss, index as u32);
            match self.owners[column as usize] {
                NONE => *best = (loss, Ending::FreeColumn(column)),
                // Among equal losses the earliest goes first, which keeps the chains short.
                _ => self.queue.push(Reverse((loss, self.seen.len() as u32))),
            }
            self.seen.push(column);
        }
    }

    fn admit(&mut self, row: u32) {
        let mut best = (UNSEEN, Ending::UnmatchedRow(row));
        self.offer(row, 0, &mut best);
        while let Some(Reverse((loss, turn))) = self.queue.pop().filter(|it| it.0.0 < best.0) {
            let column = self.seen[turn as usize] as usize;
            if loss == self.losses[column] {
                let owner = self.owners[column];
                let count = self.cells[self.held[owner as usize] as usize].count;
                self.offer(owner, loss + i64::from(count) - self.prices[column], &mut best);
            }
        }
        self.queue.clear();
        for column in self.seen.drain(..) {
            let loss = std::mem::replace(&mut self.losses[column as usize], UNSEEN);
            self.prices[column as usize] += best.0.saturating_sub(loss).max(0);
        }
        let column_of = |cell: u32| self.cells.get(cell as usize).map(|cell| cell.column);
        let mut vacant = match best.1 {
            Ending::FreeColumn(column) => Some(column),
            Ending::UnmatchedRow(row) => {
                column_of(std::mem::replace(&mut self.held[row as usize], NONE))
            }
        };
        while let Some(column) = vacant {
            let way = self.ways[column as usize];
            let row = self.cells[way as usize].row;
            self.owners[column as usize] = row;
            vacant = column_of(std::mem::replace(&mut self.held[row as usize], way));
        }
    }
}

impl Table {
    /// Its cells, by row.
    pub fn best_matching(&self) -> Vec<Cell> {
        let (height, width) = (self.rows.len(), self.columns.len());
        let mut starts = vec![0; height + 1];
        self.cells.iter().for_each(|cell| starts[cell.row as usize + 1] += 1);
        (0..height).for_each(|row| starts[row + 1] += starts[row]);
        let mut market = Market {
            cells: &self.cells,
            starts,
            prices: vec![0; width],
            held: vec![NONE; height],
            owners: vec![NONE; width],
            losses: vec![UNSEEN; width],
            ways: vec![NONE; width],
            seen: Vec::new(),
            queue: BinaryHeap::new(),
        };
        (0..height as u32).for_each(|row| market.admit(row));
        market.held.iter().filter_map(|&cell| self.cells.get(cell as usize).copied()).collect()
    }
}

/// For each item, the slot of its group in `labels`: that of the matching group in `model`, or else
/// the lowest that `model` does not use. An item on its own has [`NONE`], in both.
pub fn slots_like(labels: &[u32], model: Option<&[u32]>) -> Result<Vec<u32>, Error> {
    let groups = Membership::of_slots(labels);
    let mut slots = vec![NONE; groups.count()];
    let mut used = Vec::new();
    if let Some(model) = model {
        let others = Membership::of_slots(model);
        used = others.first_members().iter().map(|&item| model[item as usize]).collect();
        for cell in Table::new(&groups, &others)?.best_matching() {
            slots[cell.row as usize] = used[cell.column as usize];
        }
        used.sort_unstable();
    }
    let mut free = (0..NONE).filter(|slot| used.binary_search(slot).is_err());
    for (slot, size) in slots.iter_mut().zip(groups.sizes()) {
        if *slot == NONE && size > 1 {
            *slot = free.next().unwrap_or(NONE);
        }
    }
    Ok(groups.of().iter().map(|&group| slots[group as usize]).collect())
}
