//! Items that are given by coordinates, or by the distances between them.

mod distance;
mod graphs;
mod projection;
mod spacing;
mod triangle;

use crate::Error;
pub(crate) use distance::Vectors;
pub use distance::{Distance, Metric};
pub use graphs::Connection;
pub use projection::Projection;
pub use spacing::SpacingProof;
pub use triangle::Detour;

/// Linkage keeps a distance for every pair.
pub const MAX_POINTS: usize = 8_000;
pub const MAX_DIMENSIONS: usize = 500;
pub const MAX_VALUES: usize = 1_000_000;
/// Squares of differences must stay finite.
const MAX_SIZE: f64 = 1e100;

#[derive(Debug, Clone, PartialEq)]
pub struct Points {
    count: usize,
    /// 0 where `values` is a square of distances.
    dimensions: usize,
    /// Row by row.
    values: Vec<f64>,
}

fn refuse<T>(reason: String) -> Result<T, Error> {
    Err(Error::Impossible(reason))
}

impl Points {
    pub fn check_size(count: usize, dimensions: usize) -> Result<(), Error> {
        let width = if dimensions == 0 { count } else { dimensions };
        if count > MAX_POINTS || width > MAX_DIMENSIONS || count * width > MAX_VALUES {
            return refuse(format!(
                "The limits are {MAX_POINTS} points, {MAX_DIMENSIONS} columns and a million values."
            ));
        }
        Ok(())
    }

    /// With 0 `dimensions`, `values` is a square of distances.
    pub fn new(count: usize, dimensions: usize, values: Vec<f64>) -> Result<Self, Error> {
        Self::check_size(count, dimensions)?;
        let width = if dimensions == 0 { count } else { dimensions };
        if values.len() != count * width {
            return refuse(format!("{} values do not fill {count} rows of {width}.", values.len()));
        }
        let place = |at: usize| format!("Row {}, column {}", at / width + 1, at % width + 1);
        if let Some(at) = values.iter().position(|it| it.is_nan() || it.abs() > MAX_SIZE) {
            return refuse(format!("{} is not a number between −1e100 and 1e100.", place(at)));
        }
        for (at, &value) in values.iter().enumerate().filter(|_| dimensions == 0) {
            let mirror = values[at % width * width + at / width];
            if value < 0.0 {
                return refuse(format!("{} is {value}, and no distance is negative.", place(at)));
            } else if at / width == at % width && value != 0.0 {
                return refuse(format!(
                    "{} is {value}, but an item is at 0 from itself.",
                    place(at)
                ));
            } else if (value - mirror).abs() > 1e-9 * value {
                return refuse(format!(
                    "{} is {value}, but its mirror image is {mirror}.",
                    place(at)
                ));
            }
        }
        Ok(Self { count, dimensions, values })
    }

    pub fn count(&self) -> usize {
        self.count
    }

    pub fn dimensions(&self) -> usize {
        self.dimensions
    }

    pub fn values(&self) -> &[f64] {
        &self.values
    }

    fn rows(&self) -> impl Iterator<Item = &[f64]> {
        self.values.chunks(if self.dimensions == 0 { self.count } else { self.dimensions }.max(1))
    }

    fn column(&self, at: usize) -> impl Iterator<Item = f64> {
        self.rows().map(move |row| row[at])
    }

    fn means(&self) -> Vec<f64> {
        (0..self.dimensions).map(|at| self.column(at).sum::<f64>() / self.count as f64).collect()
    }

    /// Every column with mean 0 and population deviation 1. A constant one becomes 0.
    pub fn standardised(&self) -> Result<Self, Error> {
        if self.dimensions == 0 {
            return refuse("Distances have no columns to standardise.".into());
        }
        let scale = |(at, mean): (usize, f64)| {
            let squares: f64 = self.column(at).map(|it| (it - mean) * (it - mean)).sum();
            let is_constant = self.column(at).all(|it| it == self.values[at]);
            (mean, if is_constant { 0.0 } else { (self.count as f64 / squares).sqrt() })
        };
        let scales: Vec<_> = self.means().into_iter().enumerate().map(scale).collect();
        let scaled = self.values.iter().zip(scales.iter().cycle());
        Self::new(
            self.count,
            self.dimensions,
            scaled.map(|(it, (mean, by))| (it - mean) * by).collect(),
        )
    }
}
