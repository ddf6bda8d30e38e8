//! The matrix, slightly shifted, as a product of triangles: nodes are eliminated, the one with the
//! fewest neighbours first. That is cheap on graphs like roads and grids, whose low eigenvalues lie
//! too close together for plain iteration.

use super::Matrix;
use super::block::Strip;
use crate::NONE;
use crate::lanes::{add, scaled};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// For each entry of the matrix.
const MAX_WORK: usize = 1_500;
const MAX_MEAN_DEGREE: usize = 14;

pub(super) struct Factors {
    /// In the order of elimination: the node, the inverse of its pivot, and where its entries end.
    steps: Vec<(u32, f64, usize)>,
    entries: Vec<(u32, f64)>,
}

/// Takes `entry` × `shares` off the cells of `row`, and drops that of `node`. Counts those with a share.
#[inline(never)]
fn subtract(row: &mut Vec<(u32, f64)>, node: u32, entry: f64, shares: &[f64]) -> usize {
    let (mut met, mut dropped) = (0, 0);
    for (at, (column, cell)) in row.iter_mut().enumerate() {
        let share = shares[*column as usize];
        *cell -= entry * share;
        met += usize::from(share.to_bits() != 0);
        dropped = if *column == node { at } else { dropped };
    }
    row.swap_remove(dropped);
    met
}

impl Factors {
    /// `None` if they would be too full.
    #[inline(never)]
    pub fn new(matrix: &Matrix, shift: f64) -> Option<Self> {
        let count = matrix.roots.len();
        if matrix.entries.len() > MAX_MEAN_DEGREE * count {
            return None;
        }
        let mut rows: Vec<Vec<(u32, f64)>> =
            (0..count).map(|node| matrix.row(node).to_vec()).collect();
        let mut pivots: Vec<f64> = matrix.diagonal.iter().map(|it| it + shift).collect();
        let mut queue: BinaryHeap<_> = rows
            .iter()
            .zip(0..)
            .map(|(row, node): (_, u32)| Reverse((row.len() as u32, node)))
            .collect();
        let (mut steps, mut entries) = (Vec::with_capacity(count), Vec::new());
        let (mut is_gone, mut seen_by) = (vec![false; count], vec![NONE; count]);
        let mut shares = vec![0.0; count];
        let (mut work, mut filled) = (0, matrix.entries.len());
        while let Some(Reverse((length, node))) = queue.pop() {
            if is_gone[node as usize] || rows[node as usize].len() != length as usize {
                continue;
            }
            is_gone[node as usize] = true;
            let (row, inverse) =
                (std::mem::take(&mut rows[node as usize]), 1.0 / pivots[node as usize]);
            row.iter().for_each(|&(other, entry)| shares[other as usize] = entry * inverse);
            for &(other, entry) in &row {
                let target = &mut rows[other as usize];
                work += target.len() + row.len();
                filled -= target.len();
                if subtract(target, node, entry, &shares) + 1 < row.len() {
                    // The neighbours of `node` all become neighbours of one another.
                    target.iter().for_each(|it| seen_by[it.0 as usize] = other);
                    seen_by[other as usize] = other;
                    let fresh = row.iter().filter(|it| seen_by[it.0 as usize] != other);
                    target
                        .extend(fresh.map(|&(third, _)| (third, -entry * shares[third as usize])));
                }
                filled += target.len();
                pivots[other as usize] -= entry * entry * inverse;
                queue.push(Reverse((target.len() as u32, other)));
            }
            row.iter().for_each(|it| shares[it.0 as usize] = 0.0);
            filled -= row.len();
            if 2 * filled > 5 * matrix.entries.len() || work > MAX_WORK * matrix.entries.len() {
                return None;
            }
            entries.extend(row.iter().map(|&(other, entry)| (other, -entry * inverse)));
            steps.push((node, inverse, entries.len()));
        }
        Some(Self { steps, entries })
    }

    /// Multiplies by the inverse of the shifted matrix.
    #[inline(never)]
    pub fn solve(&self, strip: &mut Strip) {
        let mut start = 0;
        for &(node, inverse, end) in &self.steps {
            let lanes = strip[node as usize].0;
            self.entries[start..end]
                .iter()
                .for_each(|&(other, by)| add(&mut strip[other as usize], by, &lanes));
            strip[node as usize].0 = scaled(inverse, &lanes);
            start = end;
        }
        for (at, &(node, _, end)) in self.steps.iter().enumerate().rev() {
            let start = at.checked_sub(1).map_or(0, |before| self.steps[before].2);
            let mut lanes = strip[node as usize].0;
            self.entries[start..end]
                .iter()
                .for_each(|&(other, by)| add(&mut lanes, by, &strip[other as usize]));
            strip[node as usize].0 = lanes;
        }
    }
}
