//! Exact fractions, for numbers that a student may want to check by hand.

use num_rational::Ratio;
use serde::Serialize;

pub(crate) type Fraction = Ratio<i128>;

/// A number, and where the inputs allow it the same number in lowest terms.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Quantity {
    pub value: f64,
    /// Numerator and denominator, as text because they may not fit a double.
    pub exact: Option<[String; 2]>,
}

impl Quantity {
    pub(crate) fn new(value: f64, exact: Option<Fraction>) -> Self {
        Self {
            value: exact.map_or(value, |it| *it.numer() as f64 / *it.denom() as f64),
            exact: exact.map(|it| [it.numer().to_string(), it.denom().to_string()]),
        }
    }
}

/// `number` must be whole.
pub(crate) fn whole(number: f64) -> Fraction {
    Fraction::from_integer(number as i128)
}

/// The fraction that was meant by a number of up to four decimals.
pub(crate) fn decimal(number: f64) -> Option<Fraction> {
    const UNIT: f64 = 10_000.0;
    let units = (number * UNIT).round();
    (units / UNIT == number && units < 1e9).then(|| whole(units) / whole(UNIT))
}
