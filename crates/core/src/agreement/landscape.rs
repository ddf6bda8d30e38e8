//! How many partitions of the same items differ from each other.

use super::Table;
use crate::layout::Point;
use crate::{Error, Membership, NONE};
use std::collections::BTreeMap;

/// Comparing every two partitions may visit this many items in all.
const MAX_WORK: f64 = 2e8;
const MAX_MAPPED: usize = 300;
const ROUNDS: usize = 120;

#[derive(Debug, Clone, PartialEq)]
pub struct Landscape {
    /// For each partition, its number among the different ones, in the order in which they come.
    pub kinds: Vec<u32>,
    /// The first kinds, placed so that distances are close to the variation of information.
    pub map: Vec<Point>,
    /// For each item, the share of the partitions in which it is outside the group that matches
    /// its own in the first.
    pub instability: Vec<f64>,
}

impl Landscape {
    pub fn new<'a>(partitions: impl Iterator<Item = &'a [u32]>) -> Result<Self, Error> {
        let all: Vec<Membership> = partitions.map(Membership::by_first_member).collect();
        let (mut numbers, mut different) = (BTreeMap::new(), Vec::new());
        let mut kinds = Vec::new();
        for partition in &all {
            let kind = *numbers.entry(partition.of()).or_insert(different.len());
            if kind == different.len() {
                different.push((partition, 0.0));
            }
            different[kind].1 += 1.0;
            kinds.push(kind as u32);
        }
        let mut strays = vec![0.0; all.first().map_or(0, |it| it.of().len())];
        for &(partition, count) in &different {
            let mut partners = vec![NONE; all[0].count()];
            for cell in Table::new(&all[0], partition)?.best_matching() {
                partners[cell.row as usize] = cell.column;
            }
            for ((stray, &home), &group) in strays.iter_mut().zip(all[0].of()).zip(partition.of()) {
                *stray += count * f64::from(partners[home as usize] != group);
            }
        }
        let affordable = (2.0 * MAX_WORK / strays.len().max(1) as f64).sqrt() as usize;
        let count = different.len().min(affordable).min(MAX_MAPPED);
        let mut distances = vec![vec![0.0; count]; count];
        for (a, b) in (0..count).flat_map(|a| (0..a).map(move |b| (a, b))) {
            distances[a][b] = Table::new(different[a].0, different[b].0)?.variation();
            distances[b][a] = distances[a][b];
        }
        let instability = strays.iter().map(|strays| strays / all.len() as f64).collect();
        Ok(Self { kinds, map: embed(&distances), instability })
    }
}

/// Stress majorisation, from a spiral on which each point is as far from the first as it should be.
fn embed(distances: &[Vec<f64>]) -> Vec<Point> {
    const GOLDEN_ANGLE: f64 = 2.399963;
    let start = |(index, row): (usize, &Vec<f64>)| {
        let (sin, cos) = libm::sincos(GOLDEN_ANGLE * index.saturating_sub(1) as f64);
        [row[0] * cos, row[0] * sin]
    };
    let mut points: Vec<Point> = distances.iter().enumerate().map(start).collect();
    for _ in 0..ROUNDS {
        let pulled = |(point, row): (&Point, &Vec<f64>)| {
            let mut sum = [0.0; 2];
            for (other, wanted) in points.iter().zip(row) {
                let [dx, dy] = [point[0] - other[0], point[1] - other[1]];
                let factor = wanted / (dx * dx + dy * dy).sqrt().max(1e-12);
                sum = [sum[0] + factor * dx, sum[1] + factor * dy];
            }
            sum.map(|it| it / points.len() as f64)
        };
        points = points.iter().zip(distances).map(pulled).collect();
    }
    points
}
