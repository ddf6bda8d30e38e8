//! From points to a graph of their similarity (von Luxburg 2007).

use super::{Metric, refuse};
use crate::{EdgeRecords, Error, Graph};
use serde::Deserialize;

/// A Gaussian weight below this is no edge.
const FAINTEST: f64 = 1e-12;
const MAX_EDGES: usize = 2_000_000;

#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Connection {
    /// Two points are linked if either is among the other's k nearest. Ties go to the lower number.
    Neighbours(usize),
    /// Every two points are linked with the weight exp(−d²/2σ²).
    Gaussian(f64),
}

impl Metric<'_> {
    pub fn connect(&self, connection: Connection) -> Result<Graph, Error> {
        let count = self.count();
        let (mut ends, mut weights) = (Vec::new(), Vec::new());
        for item in 0..count {
            let others = (0..).zip(self.row(item)).filter(|&(other, _)| other != item as u32);
            match connection {
                Connection::Neighbours(k) if k == 0 || k >= count => {
                    return refuse(format!(
                        "The option neighbours must be from 1 to {}, since there are {count} points.",
                        count - 1
                    ));
                }
                Connection::Neighbours(k) => {
                    let mut others: Vec<(u32, f64)> = others.collect();
                    // Single precision lets distances that differ only by rounding tie.
                    others.select_nth_unstable_by(k - 1, |a, b| {
                        (a.1 as f32).total_cmp(&(b.1 as f32)).then(a.0.cmp(&b.0))
                    });
                    ends.extend(others[..k].iter().map(|&(other, _)| [item as u32, other]));
                }
                Connection::Gaussian(sigma) => {
                    let weigh = |(other, distance): (u32, f64)| {
                        (other, libm::exp(-0.5 * (distance / sigma) * (distance / sigma)))
                    };
                    for (other, weight) in
                        others.skip(item).map(weigh).filter(|it| it.1 >= FAINTEST)
                    {
                        ends.push([item as u32, other]);
                        weights.push(weight);
                    }
                }
            }
            if ends.len() > MAX_EDGES {
                return refuse("That would give more than 2 million edges. Choose fewer neighbours, or a smaller σ.".into());
            }
        }
        let weights = (!weights.is_empty()).then_some(&weights[..]);
        Ok(Graph::new(EdgeRecords { node_count: count, ends: &ends, weights, directed: false })?.0)
    }
}
