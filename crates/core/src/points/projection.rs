//! Points on the stage. Two columns are drawn as they are, more by their principal components, and
//! distances by classical scaling.

use super::Points;
use crate::layout::Point;
use crate::spectrum::{eigenpairs, fix_sign};
use nalgebra::DMatrix;

/// The mean distance from the centre, in the stage's units, for each root of the count.
const ROOM: f64 = 0.85;

#[derive(Debug, Clone, PartialEq)]
pub struct Projection {
    /// With y growing downwards.
    pub positions: Vec<Point>,
    /// For two columns: the coordinates of the stage's origin, and its units to one of theirs.
    pub plane: Option<[f64; 3]>,
    /// The share of the variance that the picture shows.
    pub shown: f64,
}

/// The two leading eigenvalues and eigenvectors, and their share of the positive eigenvalues.
fn leading(matrix: DMatrix<f64>) -> (Vec<(f64, Vec<f64>)>, f64) {
    let mut pairs = eigenpairs(-matrix);
    pairs.iter_mut().for_each(|(value, _)| *value = (-*value).max(0.0));
    let all: f64 = pairs.iter().map(|it| it.0).sum();
    pairs.truncate(2);
    pairs.iter_mut().for_each(|(_, vector)| fix_sign(vector));
    let shown: f64 = pairs.iter().map(|it| it.0).sum();
    (pairs, if all > 0.0 { shown / all } else { 1.0 })
}

impl Points {
    fn axes(&self, means: &[f64]) -> (Vec<Vec<f64>>, f64) {
        let (count, width) = (self.count, self.dimensions);
        let centred = |at: usize| self.column(at).map(move |it| it - means[at]).collect::<Vec<_>>();
        let columns: Vec<Vec<f64>> = (0..width).map(centred).collect();
        if width == 0 && count > 0 {
            let square =
                |a: usize, b: usize| self.values[a * count + b] * self.values[a * count + b];
            let means: Vec<f64> = (0..count)
                .map(|a| (0..count).map(|b| square(a, b)).sum::<f64>() / count as f64)
                .collect();
            let mean = means.iter().sum::<f64>() / count as f64;
            let (pairs, shown) = leading(DMatrix::from_fn(count, count, |a, b| {
                (means[a] + means[b] - mean - square(a, b)) / 2.0
            }));
            return (
                pairs
                    .iter()
                    .map(|(value, vector)| vector.iter().map(|it| it * value.sqrt()).collect())
                    .collect(),
                shown,
            );
        }
        if width <= 2 {
            return (columns, 1.0);
        }
        let product =
            |a: usize, b: usize| columns[a].iter().zip(&columns[b]).map(|(x, y)| x * y).sum();
        let (pairs, shown) = leading(DMatrix::from_fn(width, width, product));
        let along = |(_, axis): &(f64, Vec<f64>)| {
            (0..count)
                .map(|item| axis.iter().zip(&columns).map(|(by, column)| by * column[item]).sum())
                .collect()
        };
        (pairs.iter().map(along).collect(), shown)
    }

    pub fn projection(&self) -> Projection {
        let means = self.means();
        let (axes, shown) = self.axes(&means);
        let squares: f64 = axes.iter().flatten().map(|it| it * it).sum();
        let scale = if squares > 0.0 { ROOM * self.count as f64 / squares.sqrt() } else { 1.0 };
        // Points on a line are spread over a band, so that each can be seen.
        let band = |item: usize| {
            (item as f64 * 0.618_033_988_75).fract()
                * 0.5
                * (self.count as f64 - 8.0).max(0.0).sqrt()
        };
        let place = |item: usize| {
            [scale * axes[0][item], axes.get(1).map_or(band(item), |ys| -scale * ys[item])]
        };
        let plane = (self.dimensions == 2 && self.count > 0).then(|| [means[0], means[1], scale]);
        Projection { positions: (0..self.count).map(place).collect(), plane, shown }
    }
}
