//! The lowest eigenvectors of a large Laplacian, by filtered subspace iteration (Zhou and Saad 2007).
//!
//! A block of vectors is passed through a Chebyshev polynomial, which damps all but the low end of
//! the spectrum, and is then turned to the best eigenvectors within it. A block finds repeated
//! eigenvalues, which a single vector misses. Where the matrix factors cheaply, the polynomial is
//! one of its inverse.

use super::block::{Strip, add_mixed, products};
use super::factor::Factors;
use super::{Matrix, eigenpairs};
use crate::lanes::{LANES, Lanes, Line, add, scaled, scaled_less};
use crate::random::{Draw, stream};
use nalgebra::DMatrix;

const MAX_ROUNDS: usize = 300;
/// As shares of the ceiling.
const SHIFT: f64 = 1e-11;
const ROUNDING: f64 = 1e-11;
/// The bound on an eigenvalue's error.
const ACCURACY: f64 = 2e-9;
/// One filter may favour one vector of the block over another by this power of e, before the lesser
/// loses its digits.
const MAX_GROWTH: f64 = 13.0;
const MAX_DEGREE: f64 = 1000.0;

impl Matrix {
    /// Sets `out` to `factor` × (this − `centre`) × `strip`, less `out`.
    #[inline(never)]
    fn advance(&self, strip: &Strip, out: &mut Strip, factor: f64, centre: f64) {
        for (node, out) in out.iter_mut().enumerate() {
            let mut sum = scaled(self.diagonal[node] - centre, &strip[node]);
            self.row(node)
                .iter()
                .for_each(|&(other, entry)| add(&mut sum, entry, &strip[other as usize]));
            out.0 = scaled_less(factor, &sum, out);
        }
    }

    /// Takes the eigenvectors for 0 out of `strip`.
    #[inline(never)]
    fn deflate(&self, strip: &mut Strip) {
        let nodes = || self.components.of().iter().zip(&self.kernel);
        let mut shares = vec![[0.0; LANES]; self.components.count()];
        nodes()
            .zip(strip.iter())
            .for_each(|((&it, &entry), lanes)| add(&mut shares[it as usize], entry, lanes));
        nodes()
            .zip(strip)
            .for_each(|((&it, &entry), lanes)| add(lanes, -entry, &shares[it as usize]));
    }
}

struct Filter<'a> {
    matrix: &'a Matrix,
    factors: Option<Factors>,
    /// Eigenvectors that are known, and after how many steps they are taken out of the others again.
    /// Left in, they would outgrow those, and so allow only a short filter.
    locked: Vec<Strip>,
    period: usize,
}

impl Filter<'_> {
    /// Where the filter takes an eigenvalue. Those from `cutoff` up fall between −1 and 1.
    fn place(&self, value: f64, cutoff: f64) -> f64 {
        let (ceiling, shift) = (self.matrix.ceiling, SHIFT * self.matrix.ceiling);
        match self.factors {
            Some(_) => 2.0 * (cutoff + shift) / (value.max(0.0) + shift) - 1.0,
            None => (ceiling + cutoff - 2.0 * value) / (ceiling - cutoff),
        }
    }

    fn apply(&self, strip: &mut Strip, cutoff: f64, degree: usize) {
        let ceiling = self.matrix.ceiling;
        let (mut before, mut solved) = (vec![Line::default(); strip.len()], Strip::new());
        for step in 0..degree {
            let twice = if step == 0 { 1.0 } else { 2.0 };
            if let Some(factors) = &self.factors {
                solved.clone_from(strip);
                factors.solve(&mut solved);
                self.matrix.deflate(&mut solved);
                let scale = 2.0 * (cutoff + SHIFT * ceiling);
                for ((before, solved), now) in before.iter_mut().zip(&solved).zip(strip.iter()) {
                    before.0 = scaled_less(twice, &scaled_less(scale, solved, now), before);
                }
            } else {
                self.matrix.advance(
                    strip,
                    &mut before,
                    -2.0 * twice / (ceiling - cutoff),
                    (ceiling + cutoff) / 2.0,
                );
            }
            std::mem::swap(strip, &mut before);
            // The kernel grows fastest of all, from what rounding leaves of it.
            if (step + 1) % self.period == 0 && step + 1 < degree {
                for strip in [&mut *strip, &mut before] {
                    self.matrix.deflate(strip);
                    for known in &self.locked {
                        let shares = products(known, strip).map(|row| row.map(|it| -it));
                        add_mixed(strip, known, &shares);
                    }
                }
            }
        }
        self.matrix.deflate(strip);
    }
}

/// Aᵀ·B, where that is symmetric.
fn gram(a: &[Strip], b: &[Strip]) -> DMatrix<f64> {
    let mut gram = DMatrix::zeros(LANES * a.len(), LANES * a.len());
    for (i, j) in (0..a.len()).flat_map(|i| (i..a.len()).map(move |j| (i, j))) {
        let block = products(&a[i], &b[j]);
        for (row, column) in (0..LANES * LANES).map(|at| (at / LANES, at % LANES)) {
            gram[(LANES * i + row, LANES * j + column)] = block[row][column];
            gram[(LANES * j + column, LANES * i + row)] = block[row][column];
        }
    }
    gram
}

fn mixed(block: &[Strip], factors: &DMatrix<f64>, strips: usize) -> Vec<Strip> {
    let strip = |j: usize| {
        let mut sums = vec![Line::default(); block[0].len()];
        for (i, strip) in block.iter().enumerate() {
            add_mixed(
                &mut sums,
                strip,
                &std::array::from_fn(|row| {
                    std::array::from_fn(|column| factors[(LANES * i + row, LANES * j + column)])
                }),
            );
        }
        sums
    };
    (0..strips).map(strip).collect()
}

/// The best eigenvalues within the block, and the mixtures that give their vectors. Vectors that the
/// block does not truly span come last, as nothing.
fn best_within(block: &[Strip], images: &[Strip]) -> (Vec<f64>, DMatrix<f64>) {
    let (overlaps, size) = (gram(block, block), LANES * block.len());
    let scales: Vec<f64> = overlaps
        .diagonal()
        .iter()
        .map(|it| if *it > 0.0 { 1.0 / it.sqrt() } else { 0.0 })
        .collect();
    let mut axes = eigenpairs(overlaps.map_with_location(|a, b, it| it * scales[a] * scales[b]));
    axes.retain(|it| it.0 > 1e-13);
    let basis = DMatrix::from_fn(size, axes.len(), |row, axis| {
        scales[row] * axes[axis].1[row] / axes[axis].0.sqrt()
    });
    let pairs = eigenpairs(basis.transpose() * gram(block, images) * &basis);
    let turn = DMatrix::from_fn(axes.len(), size, |axis, column| {
        pairs.get(column).map_or(0.0, |it| it.1[axis])
    });
    (pairs.into_iter().map(|it| it.0).collect(), basis * turn)
}

/// The `wanted` lowest eigenpairs outside the kernel, of which there are `rank`. `None` if that takes
/// more than `budget` passes over the matrix.
pub(super) fn lowest(
    matrix: &Matrix,
    wanted: usize,
    rank: usize,
    mut budget: usize,
) -> Option<Vec<(f64, Vec<f64>)>> {
    let (count, ceiling) = (matrix.roots.len(), matrix.ceiling);
    let factors = Factors::new(matrix, SHIFT * ceiling);
    let mut filter = Filter { matrix, factors, locked: Vec::new(), period: 12 };
    let mut known = 0;
    let mut rng = stream(1, 0);
    let mut block = vec![vec![Line::default(); count]; (wanted + 3 + wanted / 4).div_ceil(LANES)];
    let mut values: Vec<f64> = Vec::new();
    let (mut cutoff, mut degree) =
        if filter.factors.is_some() { (0.0, 1) } else { (0.3 * ceiling, 6) };
    for _ in 0..MAX_ROUNDS {
        budget = budget.checked_sub(degree * (block.len() - known / LANES))?;
        for (at, strip) in block.iter_mut().enumerate().skip(known / LANES) {
            let spanned = values.len().saturating_sub(LANES * at).min(LANES);
            if spanned < LANES {
                strip
                    .iter_mut()
                    .flat_map(|lanes| &mut lanes[spanned..])
                    .for_each(|it| *it = rng.unit() - 0.5);
                matrix.deflate(strip);
            }
            match &filter.factors {
                Some(factors) if cutoff == 0.0 => {
                    factors.solve(strip);
                    matrix.deflate(strip);
                }
                _ => filter.apply(strip, cutoff, degree),
            }
            let kept = ..known.saturating_sub(LANES * at);
            for (lanes, own) in strip.iter_mut().zip(filter.locked.get(at).into_iter().flatten()) {
                lanes[kept].copy_from_slice(&own[kept]);
            }
        }
        let image = |strip: &Strip| {
            let mut image = vec![Line::default(); count];
            matrix.advance(strip, &mut image, 1.0, 0.0);
            image
        };
        let mixtures;
        (values, mixtures) = best_within(&block, &block.iter().map(image).collect::<Vec<_>>());
        block = mixed(&block, &mixtures, block.len());
        let (Some(&last), Some(&top)) = (values.get(wanted - 1), values.last()) else {
            (cutoff, degree) = (0.5 * ceiling, 0);
            continue;
        };

        // An eigenvalue is off by its residual squared, over its gap to what the block lacks.
        let gap = if values.len() >= rank { ceiling } else { top - last };
        let allowed = (ACCURACY * gap * (ceiling / 2.0).min(1.0))
            .sqrt()
            .min(1e-3 * gap)
            .max(ROUNDING * ceiling);
        let residual = |(at, strip): (usize, &Strip)| {
            let own: Lanes =
                std::array::from_fn(|lane| values.get(LANES * at + lane).copied().unwrap_or(0.0));
            let mut squares = [0.0; LANES];
            for (image, lanes) in image(strip).iter().zip(strip) {
                squares = std::array::from_fn(|lane| {
                    squares[lane] + (image[lane] - own[lane] * lanes[lane]).powi(2)
                });
            }
            squares
        };
        let residuals: Vec<f64> =
            block.iter().enumerate().flat_map(residual).map(f64::sqrt).take(wanted).collect();
        let worst = residuals.iter().copied().fold(0.0, f64::max);
        if worst <= allowed {
            let vector =
                |at: usize| block[at / LANES].iter().map(|lanes| lanes[at % LANES]).collect();
            return Some((0..wanted).map(|at| (values[at], vector(at))).collect());
        }

        let angle = |at: usize| residuals[at] / (top - values[at]).max(f64::MIN_POSITIVE);
        known = (0..wanted).take_while(|&at| residuals[at] <= allowed && angle(at) < 1e-8).count();
        filter.locked = block[..known.div_ceil(LANES)].to_vec();
        if let Some(strip) = filter.locked.get_mut(known / LANES) {
            strip.iter_mut().for_each(|lanes| lanes[known % LANES..].fill(0.0));
        }
        // A cutoff too near the wanted eigenvalues would favour them over nothing.
        let margin = match filter.factors {
            Some(_) => 0.02 * last + SHIFT * ceiling,
            None => 0.05 * (last - values[known]) + 1e-6 * ceiling,
        };
        cutoff = top.max(last + margin).min(0.999 * ceiling);
        let growth = |value: f64| libm::acosh(filter.place(value, cutoff).max(1.0 + 1e-9));
        let needed = libm::log(4.0 * worst / allowed).min(6.0) / growth(last);
        // The better an eigenvector is known, the less of it is left in the others to grow.
        let headroom =
            |at: usize| (MAX_GROWTH - libm::log(angle(at).clamp(1e-8, 1.0))) / growth(values[at]);
        let bearable = (known..wanted).map(headroom).fold(4.0 * degree as f64 + 2.0, f64::min);
        degree = needed.ceil().min(bearable).clamp(1.0, MAX_DEGREE) as usize;
        let lowest = if filter.factors.is_some() { values[0] } else { 0.0 };
        filter.period = (1.5 * MAX_GROWTH / growth(lowest)).max(1.0) as usize;
    }
    None
}
