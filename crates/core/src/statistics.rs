//! Summaries of repeated draws.

use crate::ties::Score;
use serde::Serialize;

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Spread {
    pub count: usize,
    pub mean: f64,
    /// The sample's standard deviation; 0 for one value.
    pub deviation: f64,
    pub lowest: f64,
    pub highest: f64,
}

impl Spread {
    /// `None` for no values.
    pub fn of(values: &[f64]) -> Option<Self> {
        let lowest = values.iter().copied().reduce(f64::min)?;
        let highest = values.iter().copied().reduce(f64::max)?;
        let count = values.len();
        let mean = values.iter().sum::<f64>() / count as f64;
        let squares: f64 = values.iter().map(|value| (value - mean) * (value - mean)).sum();
        let all_tie = lowest >= Score::plain(highest).tie_floor();
        let deviation = if all_tie { 0.0 } else { (squares / (count - 1) as f64).sqrt() };
        Some(Self { count, mean, deviation, lowest, highest })
    }
}

/// Where a value stands among those that chance gives.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Standing {
    pub observed: f64,
    pub chance: Spread,
    /// Undefined where all draws are equal.
    pub z: Option<f64>,
    /// The draws that are as high, or higher.
    pub as_high: usize,
    /// (`as_high` + 1) ÷ (draws + 1): the observed value counts as one more draw.
    pub p: f64,
}

impl Standing {
    pub fn of(observed: f64, draws: &[f64]) -> Option<Self> {
        let chance = Spread::of(draws)?;
        let floor = Score { value: observed, scale: 1.0 }.tie_floor();
        let as_high = draws.iter().filter(|&&draw| draw >= floor).count();
        let z = (chance.deviation > 1e-12).then(|| (observed - chance.mean) / chance.deviation);
        Some(Self {
            observed,
            chance,
            z,
            as_high,
            p: (as_high + 1) as f64 / (draws.len() + 1) as f64,
        })
    }
}
