//! Pair counts (Rand 1971; Hubert and Arabie 1985) and information (Meilă 2007; Vinh, Epps and
//! Bailey 2010). Where a formula gives 0/0 the partitions are the same, and agreement is 1.

use super::table::{Table, distinct};
use libm::log;
use serde::Serialize;

/// Terms of an expectation this much smaller than its largest no longer show in a double.
const NEGLIGIBLE: f64 = 1e-17;
const TABLED_LOGS: u32 = 1024;

/// Pairs of items, by where they are together.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Pairs {
    pub both: f64,
    pub rows_only: f64,
    pub columns_only: f64,
    pub neither: f64,
    /// Together in the rows, together in the columns, and all pairs.
    pub rows: f64,
    pub columns: f64,
    pub all: f64,
    /// What `both` is on average if the items are shuffled.
    pub expected: f64,
}

/// In nats.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Information {
    /// The entropies of the rows, of the columns and of the cells.
    pub rows: f64,
    pub columns: f64,
    pub joint: f64,
    pub mutual: f64,
    /// What `mutual` is on average if the items are shuffled.
    pub expected: f64,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Agreement {
    pub ari: f64,
    /// Normalised by the mean of the two entropies, as is `ami`.
    pub nmi: f64,
    pub ami: f64,
    /// A distance, in nats.
    pub vi: f64,
    pub rand: f64,
    pub jaccard: f64,
    /// Over pairs.
    pub f: f64,
    /// The share of the items in the best one-to-one matching of the groups.
    pub matching: f64,
    pub pairs: Pairs,
    pub information: Information,
}

pub(super) fn ratio(part: f64, whole: f64) -> f64 {
    if whole == 0.0 { 1.0 } else { part / whole }
}

pub(super) fn pairs_among(count: u32) -> u64 {
    u64::from(count) * u64::from(count.saturating_sub(1)) / 2
}

impl Table {
    fn entropy(&self, counts: impl Iterator<Item = u32>) -> f64 {
        let total = f64::from(self.total);
        let term = |count: u32| f64::from(count) * log(total / f64::from(count));
        // Most cells of a large table hold few items.
        let (mut small, mut sum) = ([0u32; 32], 0.0);
        for count in counts {
            match small.get_mut(count as usize) {
                Some(cells) => *cells += 1,
                None => sum += term(count),
            }
        }
        let rest = (1..).zip(&small[1..]).filter(|it| *it.1 > 0);
        (sum + rest.map(|(count, &cells)| f64::from(cells) * term(count)).sum::<f64>())
            / total.max(1.0)
    }

    /// Of the rows, the columns and the cells.
    fn entropies(&self) -> [f64; 3] {
        let [rows, columns] =
            [&self.rows, &self.columns].map(|it| self.entropy(it.iter().copied()));
        [rows, columns, self.entropy(self.counts())]
    }

    fn variation_of(&self, [rows, columns, joint]: [f64; 3]) -> f64 {
        if self.is_identity() { 0.0 } else { (2.0 * joint - rows - columns).max(0.0) }
    }

    /// The variation of information, in nats.
    pub fn variation(&self) -> f64 {
        self.variation_of(self.entropies())
    }

    /// A cell's count is hypergeometric. Its probabilities are built up from the likeliest count,
    /// which needs no factorial and lets the tails be left out.
    fn expected_information(&self) -> f64 {
        let (n, columns) = (f64::from(self.total), distinct(&self.columns));
        let largest = self.rows.iter().max().min(self.columns.iter().max());
        let logs: Vec<f64> = (0..largest.map_or(0, |&it| it.min(TABLED_LOGS)))
            .map(|x| log(x.max(1).into()))
            .collect();
        let of_cell = |a: f64, b: f64| {
            let scale = log(n / (a * b));
            let rise = |x: f64| [(a - x) * (b - x), (x + 1.0) * (n - a - b + x + 1.0)];
            let term = |x: f64| {
                x * (scale + logs.get(x as usize).copied().unwrap_or_else(|| log(x.max(1.0))))
            };
            let mode = ((a + 1.0) * (b + 1.0) / (n + 2.0)).floor();
            let (mut mass, mut sum) = (1.0, term(mode));
            for (direction, last) in [(1.0, a.min(b)), (-1.0, (a + b - n).max(0.0))] {
                let (mut x, mut weight) = (mode, 1.0);
                while x != last && weight > NEGLIGIBLE {
                    let [up, down] = rise(x.min(x + direction));
                    weight *= if direction > 0.0 { up / down } else { down / up };
                    x += direction;
                    (mass, sum) = (mass + weight, sum + weight * term(x));
                }
            }
            sum / (mass * n)
        };
        let of_row = |(a, rows): (f64, f64)| {
            rows * columns.iter().map(|&(b, columns)| columns * of_cell(a, b)).sum::<f64>()
        };
        distinct(&self.rows).into_iter().map(of_row).sum()
    }

    pub fn agreement(&self) -> Agreement {
        let among = |sizes: &[u32]| sizes.iter().copied().map(pairs_among).sum::<u64>();
        let both = self.counts().map(pairs_among).sum();
        // Products of pair counts pass 2⁶⁴, and ARI subtracts them.
        let [both, rows, columns, all] =
            [both, among(&self.rows), among(&self.columns), pairs_among(self.total)]
                .map(i128::from);
        let ari = ratio(
            (2 * (both * all - rows * columns)) as f64,
            ((rows + columns) * all - 2 * rows * columns) as f64,
        );
        let [both, rows, columns, all] = [both, rows, columns, all].map(|it| it as f64);
        let pairs = Pairs {
            both,
            rows_only: rows - both,
            columns_only: columns - both,
            neither: all - rows - columns + both,
            rows,
            columns,
            all,
            expected: rows * columns / all.max(1.0),
        };

        let entropies @ [of_rows, of_columns, joint] = self.entropies();
        let (mean, vi) = ((of_rows + of_columns) / 2.0, self.variation_of(entropies));
        let is_trivial = of_rows == 0.0 || of_columns == 0.0;
        let mutual = if is_trivial { 0.0 } else { (mean - vi / 2.0).max(0.0) };
        let expected = self.expected_information();
        let matched: u32 = self.best_matching().iter().map(|cell| cell.count).sum();
        Agreement {
            ari,
            nmi: ratio(mutual, mean),
            ami: if self.is_identity() { 1.0 } else { (mutual - expected) / (mean - expected) },
            vi,
            rand: ratio(both + pairs.neither, all),
            jaccard: ratio(both, rows + columns - both),
            f: ratio(2.0 * both, rows + columns),
            matching: ratio(matched.into(), self.total.into()),
            pairs,
            information: Information {
                rows: of_rows,
                columns: of_columns,
                joint,
                mutual,
                expected,
            },
        }
    }
}
