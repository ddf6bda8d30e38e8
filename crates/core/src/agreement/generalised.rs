//! One distance behind Rand, ARI, VI and NMI (Rabbany and Zaïane 2015).
//!
//! With margins a and b, S = Σφ(a) + Σφ(b) and D = S − 2Σφ(n_ij). Agreement is 1 − D/(S − 2E),
//! where E is what Σφ(n_ij) would be by chance. E has one form for pairs and another for entropy.

use super::measures::ratio;
use super::table::{Table, distinct};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Phi {
    /// x(x − 1)/2
    Pairs,
    /// x ln x
    Entropy,
    /// x²
    Square,
}

impl Phi {
    fn of(self, x: f64) -> f64 {
        match self {
            Self::Pairs => x * (x - 1.0) / 2.0,
            Self::Entropy if x > 0.0 => x * libm::log(x),
            Self::Entropy => 0.0,
            Self::Square => x * x,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct GeneralisedDistance {
    /// Σφ over the rows, the columns and the cells, and φ of the total.
    pub rows: f64,
    pub columns: f64,
    pub cells: f64,
    pub whole: f64,
    /// S, D and E.
    pub margins: f64,
    pub distance: f64,
    pub expected: f64,
    /// D/φ(n): one less the Rand index for pairs, and VI ÷ ln n for entropy.
    pub normalised: f64,
    /// ARI for pairs, NMI for entropy and ARI′ for squares.
    pub adjusted: f64,
}

impl Table {
    pub fn distance(&self, phi: Phi) -> GeneralisedDistance {
        let n = f64::from(self.total);
        let sum = |sizes: &[u32]| sizes.iter().map(|&size| phi.of(size.into())).sum::<f64>();
        let (rows, columns, whole) = (sum(&self.rows), sum(&self.columns), phi.of(n));
        let cells: f64 = self.counts().map(|count| phi.of(count.into())).sum();
        let expected = match phi {
            Phi::Entropy => {
                let (heights, widths) = (distinct(&self.rows), distinct(&self.columns));
                let all = heights.iter().flat_map(|a| widths.iter().map(move |b| (a, b)));
                all.map(|(a, b)| a.1 * b.1 * phi.of(a.0 * b.0 / n)).sum()
            }
            _ => rows * columns / whole.max(1.0),
        };
        let margins = rows + columns;
        let distance = if self.is_identity() { 0.0 } else { margins - 2.0 * cells };
        let agreement =
            |scale: f64| if distance == 0.0 { 1.0 } else { ratio(scale - distance, scale) };
        let (normalised, adjusted) = (1.0 - agreement(whole), agreement(margins - 2.0 * expected));
        GeneralisedDistance {
            rows,
            columns,
            cells,
            whole,
            margins,
            distance,
            expected,
            normalised,
            adjusted,
        }
    }

    /// φ of each row, of each column, and of each filled cell.
    pub fn terms(&self, phi: Phi) -> [Vec<f64>; 3] {
        let counts: Vec<u32> = self.counts().collect();
        [&self.rows, &self.columns, &counts]
            .map(|it| it.iter().map(|&x| phi.of(x.into())).collect())
    }
}
