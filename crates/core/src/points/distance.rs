//! How far apart two items are.
//!
//! Cosine is 1 − cos, and correlation 1 − Pearson's r; both are half the squared distance between
//! unit vectors, which loses no digits near 0. KL scales each row to sum 1, and adds the divergences
//! of both directions. Only Euclidean, Manhattan and hops keep the triangle inequality.

use super::{Points, refuse};
use crate::lanes::{take_roots, update};
use crate::{Adjacency, Error, Graph};
use serde::Deserialize;
use wide::f64x4;

/// A graph's rows are as long as it has nodes, so comparing them all is cubic.
const MAX_ROWS: usize = 1_000;
/// Unit vectors that differ by less are equal but for rounding.
const NOISE: f64 = 1e-28;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Distance {
    Euclidean,
    Manhattan,
    Cosine,
    Correlation,
    Kl,
    Hops,
}

/// Rows that are ready to be compared, stored column by column.
#[derive(Clone)]
pub struct Vectors {
    distance: Distance,
    /// For KL, the logarithms follow the values.
    columns: Vec<Vec<f64>>,
}

fn prepared(row: &[f64], number: usize, distance: Distance) -> Result<Vec<f64>, Error> {
    let sum: f64 = row.iter().sum();
    let unit = |centre: f64| {
        let length = row.iter().map(|it| (it - centre) * (it - centre)).sum::<f64>().sqrt();
        (length > 0.0).then(|| row.iter().map(|it| (it - centre) / length).collect())
    };
    let (ready, fault) = match distance {
        Distance::Cosine => (unit(0.0), "is all zeros, so it has no direction for the cosine"),
        Distance::Correlation => (
            unit(sum / row.len() as f64).filter(|_| row.iter().any(|&it| it != row[0])),
            "is constant, so it has no correlation with any other",
        ),
        Distance::Kl => {
            let shares = row.iter().map(|it| it / sum);
            let all = || shares.clone().chain(shares.clone().map(libm::log)).collect();
            let fault = match row.iter().any(|&it| it < 0.0) {
                true => "has a negative value, and the KL distance takes only positive ones",
                false => "has a zero, and the KL distance takes only positive values",
            };
            (row.iter().all(|&it| it > 0.0).then(all), fault)
        }
        _ => (Some(row.to_vec()), ""),
    };
    ready.ok_or_else(|| Error::Impossible(format!("Row {number} {fault}.")))
}

/// Sums a term of each difference from `centre`, for the items from `first` on.
#[inline(always)]
fn sum_terms(
    columns: &[Vec<f64>],
    centre: &[f64],
    first: usize,
    out: &mut [f64],
    term: impl Fn(f64x4) -> f64x4,
) {
    // Two columns at a time, which halves the passes over `out`.
    let (pairs, odd) = columns.as_chunks::<2>();
    out.fill(0.0);
    for ([xs, ys], &[x, y]) in pairs.iter().zip(centre.as_chunks::<2>().0) {
        update(out, [&xs[first..], &ys[first..]], |sum, a, b| sum + (term(a - x) + term(b - y)));
    }
    for (xs, &x) in odd.iter().zip(centre.last()) {
        update(out, [&xs[first..]; 2], |sum, a, _| sum + term(a - x));
    }
}

impl Vectors {
    fn new<R: AsRef<[f64]>>(
        rows: impl Iterator<Item = R>,
        distance: Distance,
    ) -> Result<Self, Error> {
        let mut columns: Vec<Vec<f64>> = Vec::new();
        for (index, row) in rows.enumerate() {
            let row = prepared(row.as_ref(), index + 1, distance)?;
            columns.resize(row.len(), Vec::new());
            columns.iter_mut().zip(row).for_each(|(column, value)| column.push(value));
        }
        Ok(Self { distance, columns })
    }

    pub(crate) fn of_items(&self, items: &[u32]) -> Self {
        let picked = |column: &Vec<f64>| items.iter().map(|&it| column[it as usize]).collect();
        Self { distance: self.distance, columns: self.columns.iter().map(picked).collect() }
    }

    pub(crate) fn swap(&mut self, a: usize, b: usize) {
        self.columns.iter_mut().for_each(|column| column.swap(a, b));
    }

    /// Sums that rank as the distances from `item` do, for the items from `first` on.
    #[inline(never)]
    pub(crate) fn sums(&self, item: usize, first: usize, out: &mut [f64]) {
        let centre: Vec<f64> = self.columns.iter().map(|column| column[item]).collect();
        match self.distance {
            Distance::Kl => {
                let half = centre.len() / 2;
                out.fill(0.0);
                for at in 0..half {
                    let others = [at, half + at].map(|it| &self.columns[it][first..]);
                    let [p, own] = [at, half + at].map(|it| centre[it]);
                    update(out, others, |sum, q, log| sum + (p - q) * (own - log));
                }
            }
            Distance::Manhattan => sum_terms(&self.columns, &centre, first, out, f64x4::abs),
            _ => sum_terms(&self.columns, &centre, first, out, |gap| gap * gap),
        }
    }

    /// Turns `sums` into distances.
    pub(crate) fn finish(&self, sums: &mut [f64]) {
        match self.distance {
            Distance::Euclidean => take_roots(sums),
            Distance::Manhattan | Distance::Hops => {}
            Distance::Kl => {
                sums.iter_mut().for_each(|it| *it = if *it < NOISE { 0.0 } else { *it })
            }
            _ => sums.iter_mut().for_each(|it| *it = if *it < NOISE { 0.0 } else { *it / 2.0 }),
        }
    }

    pub(crate) fn between(&self, a: usize, b: usize) -> f64 {
        let mut distance = [0.0];
        self.sums(a, b, &mut distance);
        self.finish(&mut distance);
        distance[0]
    }
}

/// The distances between a graph's nodes, or between its points if it has them.
pub enum Metric<'a> {
    Vectors(Vectors, usize),
    Given(&'a Points),
    /// Infinite between components.
    Hops(&'a Adjacency),
}

impl<'a> Metric<'a> {
    /// Without a `distance`, that is Euclidean for points and hops for a graph. On a graph, the
    /// others compare rows of the adjacency matrix.
    pub fn new(graph: &'a Graph, distance: Option<Distance>) -> Result<Self, Error> {
        let count = graph.node_count();
        match (graph.points(), distance) {
            (Some(points), _) => Self::of_points(points, distance),
            (None, None | Some(Distance::Hops)) => Ok(Self::Hops(graph.adjacency())),
            (None, Some(_)) if count > MAX_ROWS => refuse(format!(
                "Rows are compared on graphs of up to {MAX_ROWS} nodes. Use the distance hops."
            )),
            (None, Some(distance)) => {
                let row = |node: usize| {
                    let mut row = vec![0.0; count];
                    graph
                        .adjacency()
                        .links(node as u32)
                        .for_each(|(other, weight)| row[other as usize] = weight);
                    row[node] = 2.0 * graph.adjacency().loops().get(node).unwrap_or(&0.0);
                    row
                };
                Ok(Self::Vectors(Vectors::new((0..count).map(row), distance)?, count))
            }
        }
    }

    pub fn of_points(points: &'a Points, distance: Option<Distance>) -> Result<Self, Error> {
        match (points.dimensions, distance) {
            (0, None) => Ok(Self::Given(points)),
            (0, Some(_)) => {
                refuse("These distances are given, so leave out the option distance.".into())
            }
            (_, Some(Distance::Hops)) => {
                refuse("The distance hops is for graphs, and these are points.".into())
            }
            _ => {
                let vectors = Vectors::new(points.rows(), distance.unwrap_or(Distance::Euclidean))?;
                Ok(Self::Vectors(vectors, points.count))
            }
        }
    }

    pub fn count(&self) -> usize {
        match self {
            Self::Vectors(_, count) => *count,
            Self::Given(points) => points.count,
            Self::Hops(graph) => graph.node_count(),
        }
    }

    /// Writes the distances from `item` to the last `out.len()` items.
    pub(crate) fn fill(&self, item: usize, out: &mut [f64]) {
        let (count, first) = (self.count(), self.count() - out.len());
        match self {
            Self::Vectors(vectors, _) => {
                vectors.sums(item, first, out);
                vectors.finish(out);
            }
            Self::Given(points) => {
                out.copy_from_slice(&points.values[item * count..][first..count])
            }
            Self::Hops(graph) => {
                let (mut hops, mut queue, mut next) =
                    (vec![f64::INFINITY; count], vec![item as u32], 0);
                hops[item] = 0.0;
                while let Some(&node) = queue.get(next) {
                    next += 1;
                    for &other in graph.neighbours(node) {
                        if hops[other as usize] == f64::INFINITY {
                            hops[other as usize] = hops[node as usize] + 1.0;
                            queue.push(other);
                        }
                    }
                }
                out.copy_from_slice(&hops[first..]);
            }
        }
    }

    pub fn row(&self, item: usize) -> Vec<f64> {
        let mut row = vec![0.0; self.count()];
        self.fill(item, &mut row);
        row
    }

    /// Row by row.
    pub fn matrix(&self) -> Result<Vec<f64>, Error> {
        crate::error::square_size(self.count())?;
        Ok((0..self.count()).flat_map(|item| self.row(item)).collect())
    }
}

impl Points {
    /// The distance from `item` to each row of `places`; infinite where it is undefined.
    pub fn distances_to(
        &self,
        item: usize,
        places: &[f64],
        distance: Distance,
    ) -> Result<Vec<f64>, Error> {
        let Some(centre) = self.rows().nth(item).filter(|_| self.dimensions > 0) else {
            return refuse(format!("There is no point {item} with coordinates."));
        };
        let measure = |place| {
            Vectors::new([centre, place].into_iter(), distance)
                .map_or(f64::INFINITY, |it| it.between(0, 1))
        };
        Ok(places.chunks_exact(self.dimensions).map(measure).collect())
    }
}
