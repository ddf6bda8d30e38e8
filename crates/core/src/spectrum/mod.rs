//! The Laplacian L = D − A, and its lowest eigenvalues and eigenvectors.
//!
//! xᵀLx sums w(x_u − x_v)² over the edges, so no eigenvalue is negative, and there is one zero for
//! each component. The eigenvectors that follow vary as slowly over the edges as any can.
//! D⁻¹L has the eigenvalues of D^(−½)LD^(−½), and that one's eigenvectors times D^(−½).

mod block;
mod cuts;
mod factor;
mod sparse;

use crate::error::square_size;
use crate::order::Order;
use crate::{Adjacency, Error, Graph, Membership};
pub use cuts::{Energy, Sweep};
use nalgebra::DMatrix;
use serde::Deserialize;
use std::cmp::Reverse;

/// Up to this many nodes, the whole matrix is the quicker way.
const DENSE_NODES: usize = 130;
const MAX_DENSE_NODES: usize = 2_500;
/// Up to this many nodes, every eigenvector can be asked for.
const WHOLE_NODES: usize = 600;
pub const MAX_PAIRS: usize = 101;
const MAX_ENTRIES: usize = 8_000_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Laplacian {
    /// D − A
    Plain,
    /// D⁻¹L
    RandomWalk,
    /// D^(−½)LD^(−½)
    Symmetric,
}

/// Of a symmetric matrix, the lowest first.
pub(crate) fn eigenpairs(matrix: DMatrix<f64>) -> Vec<(f64, Vec<f64>)> {
    let solved = matrix.symmetric_eigen();
    let vectors = solved.eigenvectors.column_iter().map(|it| it.iter().copied().collect());
    let mut pairs: Vec<(f64, Vec<f64>)> = solved.eigenvalues.iter().copied().zip(vectors).collect();
    pairs.order_by(|a, b| a.0.total_cmp(&b.0));
    pairs
}

/// Entries that are only rounding become 0, and the first that is clearly not is made positive.
pub(crate) fn fix_sign(vector: &mut [f64]) {
    let largest = vector.iter().fold(0.0, |most: f64, it| most.max(it.abs()));
    let sign = vector.iter().find(|it| it.abs() > 1e-3 * largest).map_or(1.0, |it| it.signum());
    vector
        .iter_mut()
        .for_each(|it| *it = if it.abs() < 1e-10 * largest { 0.0 } else { *it * sign });
}

/// The symmetric form of a Laplacian, M^(−½)LM^(−½), where M is D or the identity.
struct Matrix {
    diagonal: Vec<f64>,
    starts: Vec<usize>,
    /// Off the diagonal: the column, and the entry.
    entries: Vec<(u32, f64)>,
    /// M^½
    roots: Vec<f64>,
    components: Membership,
    /// On each component, its eigenvector for 0.
    kernel: Vec<f64>,
    /// No eigenvalue is higher.
    ceiling: f64,
}

impl Matrix {
    fn new(graph: &Adjacency, laplacian: Laplacian) -> Self {
        let root = |&degree: &f64| {
            if laplacian == Laplacian::Plain || degree == 0.0 { 1.0 } else { degree.sqrt() }
        };
        let roots: Vec<f64> = graph.degrees().iter().map(root).collect();
        let (mut diagonal, mut starts, mut entries) = (Vec::new(), vec![0], Vec::new());
        for (node, root) in (0..).zip(&roots) {
            // A self-loop is in D and in A alike.
            diagonal.push(graph.links(node).map(|it| it.1).sum::<f64>() / (root * root));
            entries.extend(
                graph
                    .links(node)
                    .map(|(other, weight)| (other, -weight / (root * roots[other as usize]))),
            );
            starts.push(entries.len());
        }
        let components = Membership::components(graph);
        let mut masses = vec![0.0; components.count()];
        components
            .of()
            .iter()
            .zip(&roots)
            .for_each(|(&it, root)| masses[it as usize] += root * root);
        let kernel = components
            .of()
            .iter()
            .zip(&roots)
            .map(|(&it, root)| root / masses[it as usize].sqrt())
            .collect();
        let ceiling = 2.0 * diagonal.iter().copied().fold(f64::MIN_POSITIVE, f64::max);
        Self { diagonal, starts, entries, roots, components, kernel, ceiling }
    }

    fn row(&self, node: usize) -> &[(u32, f64)] {
        &self.entries[self.starts[node]..self.starts[node + 1]]
    }

    fn dense(&self) -> DMatrix<f64> {
        let mut dense = DMatrix::from_diagonal(&self.diagonal.clone().into());
        for node in 0..self.roots.len() {
            self.row(node).iter().for_each(|&(other, entry)| dense[(node, other as usize)] = entry);
        }
        dense
    }

    /// The `wanted` lowest of the `rank` pairs above 0. Iterating is quicker unless eigenvalues crowd,
    /// so it is given about the time that the whole matrix would take.
    fn lowest(&self, wanted: usize, rank: usize) -> Result<Vec<(f64, Vec<f64>)>, Error> {
        let count = self.roots.len();
        let can_be_dense = count <= MAX_DENSE_NODES;
        let budget = match can_be_dense {
            true => count * count / 6 * count.div_ceil(8) / self.entries.len().div_ceil(8),
            false => usize::MAX,
        };
        let iterated = (count > DENSE_NODES && 4 * wanted <= count)
            .then(|| sparse::lowest(self, wanted, rank, budget))
            .flatten();
        let dense = || can_be_dense.then(|| self.dense_pairs().into_iter().take(wanted).collect());
        iterated.or_else(dense).ok_or_else(|| {
            Error::Impossible(
                "The lowest eigenvalues of this graph lie too close together to be told apart."
                    .into(),
            )
        })
    }

    /// Those above 0. The kernel is lifted over the ceiling, so that it mixes with none.
    fn dense_pairs(&self) -> Vec<(f64, Vec<f64>)> {
        let of = self.components.of();
        let lift = |a: usize, b: usize, entry: f64| {
            entry / self.ceiling
                + if of[a] == of[b] { 2.0 * self.kernel[a] * self.kernel[b] } else { 0.0 }
        };
        eigenpairs(self.dense().map_with_location(lift))
            .into_iter()
            .map(|(value, vector)| (value * self.ceiling, vector))
            .collect()
    }
}

/// Row by row.
pub fn matrix(graph: &Graph, laplacian: Laplacian) -> Result<Vec<f64>, Error> {
    square_size(graph.node_count())?;
    let form = Matrix::new(graph.adjacency(), laplacian);
    let factor = |row: usize, column: usize| {
        if laplacian == Laplacian::RandomWalk { form.roots[column] / form.roots[row] } else { 1.0 }
    };
    // The library stores column by column.
    Ok(form.dense().map_with_location(|column, row, entry| entry * factor(row, column)).data.into())
}

#[derive(Debug, Clone, PartialEq)]
pub struct Spectrum {
    /// The lowest first.
    pub values: Vec<f64>,
    /// Those for 0 are each on one component, the largest first. Those of D⁻¹L have xᵀDx = 1, and
    /// the others unit length.
    pub vectors: Vec<Vec<f64>>,
    /// The sum of the diagonal, which is that of all eigenvalues.
    pub trace: f64,
    /// Twice the largest entry of the diagonal, which no eigenvalue passes.
    pub ceiling: f64,
}

impl Spectrum {
    /// The lowest `wanted`, or all if there are fewer.
    pub fn new(graph: &Graph, laplacian: Laplacian, wanted: usize) -> Result<Self, Error> {
        let count = graph.node_count();
        let wanted = wanted.min(count);
        if count > WHOLE_NODES && (wanted > MAX_PAIRS || wanted * count > MAX_ENTRIES) {
            let most = MAX_PAIRS.min(MAX_ENTRIES / count);
            return Err(Error::Impossible(format!(
                "On a graph of {count} nodes, the limit is {most} eigenvectors."
            )));
        }
        let form = Matrix::new(graph.adjacency(), laplacian);
        let mut order: Vec<(u32, u32)> = (0..).zip(form.components.sizes()).collect();
        order.order_by_key(|it| Reverse(it.1));
        let on = |component: u32| {
            form.kernel
                .iter()
                .zip(form.components.of())
                .map(|(&entry, &it)| if it == component { entry } else { 0.0 })
                .collect()
        };
        let mut pairs: Vec<(f64, Vec<f64>)> =
            order.iter().take(wanted).map(|it| (0.0, on(it.0))).collect();
        let (more, rank) = (wanted - pairs.len(), count - order.len());
        if more > 0 {
            pairs.extend(form.lowest(more, rank)?);
        }
        for (value, vector) in &mut pairs {
            *value = value.max(0.0);
            if laplacian == Laplacian::RandomWalk {
                vector.iter_mut().zip(&form.roots).for_each(|(entry, root)| *entry /= root);
            }
            fix_sign(vector);
        }
        let (values, vectors) = pairs.into_iter().unzip();
        let trace = form.diagonal.iter().sum();
        Ok(Self { values, vectors, trace, ceiling: if trace > 0.0 { form.ceiling } else { 0.0 } })
    }
}
