//! What a number on each node says about cutting the graph.

use crate::order::Order;
use crate::{Error, Graph};
use serde::Serialize;

fn check_length(graph: &Graph, values: &[f64]) -> Result<(), Error> {
    match values.len() == graph.node_count() && values.iter().all(|it| it.is_finite()) {
        true => Ok(()),
        false => Err(Error::Impossible(format!(
            "Give a finite number for each of the {} nodes.",
            graph.node_count()
        ))),
    }
}

/// xᵀLx, edge by edge.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Energy {
    /// w(x_u − x_v)² for each edge.
    pub terms: Vec<f64>,
    pub total: f64,
    /// Σx and Σx².
    pub sum: f64,
    pub squares: f64,
    /// The weight of the edges between the positive nodes and the rest.
    pub cut: f64,
}

impl Energy {
    pub fn new(graph: &Graph, values: &[f64]) -> Result<Self, Error> {
        check_length(graph, values)?;
        let edges = || {
            graph
                .edges()
                .iter()
                .enumerate()
                .map(|(edge, ends)| (graph.weight(edge), ends.map(|it| values[it as usize])))
        };
        let terms: Vec<f64> = edges().map(|(weight, [x, y])| weight * (x - y) * (x - y)).collect();
        Ok(Self {
            total: terms.iter().fold(0.0, |sum, it| sum + it),
            sum: values.iter().sum(),
            squares: values.iter().map(|it| it * it).sum(),
            cut: edges()
                .filter(|(_, [x, y])| (*x > 0.0) != (*y > 0.0))
                .fold(0.0, |sum, it| sum + it.0),
            terms,
        })
    }
}

/// The cuts that a threshold makes as it falls through the values. Entry i parts the first i + 1
/// nodes of `order` from the rest.
#[derive(Debug, Clone, PartialEq)]
pub struct Sweep {
    /// The highest value first. Values that tie go by node number.
    pub order: Vec<u32>,
    pub cuts: Vec<f64>,
    /// c/|S| + c/(n − |S|)
    pub ratio_cuts: Vec<f64>,
    /// c/vol(S) + c/(2m − vol(S)), or 0 where nothing is cut.
    pub normalised_cuts: Vec<f64>,
}

impl Sweep {
    pub fn new(graph: &Graph, values: &[f64]) -> Result<Self, Error> {
        check_length(graph, values)?;
        let count = values.len();
        let grain = 1e-9 * values.iter().fold(f64::MIN_POSITIVE, |most, it| most.max(it.abs()));
        let mut order: Vec<u32> = (0..count as u32).collect();
        order.order_by_key(|&node| -(values[node as usize] / grain).round() as i64);
        let mut sweep =
            Self { order, cuts: Vec::new(), ratio_cuts: Vec::new(), normalised_cuts: Vec::new() };
        let (mut is_in, mut cut, mut crossing, mut volume) = (vec![false; count], 0.0, 0, 0.0);
        for (size, &node) in (1..count).zip(&sweep.order) {
            for (other, weight) in graph.adjacency().links(node) {
                let sign = if is_in[other as usize] { -1 } else { 1 };
                (cut, crossing) = (cut + f64::from(sign) * weight, crossing + sign);
            }
            is_in[node as usize] = true;
            volume += graph.degrees()[node as usize];
            // Sums of weights may not come back to exactly 0.
            cut = if crossing == 0 { 0.0 } else { cut };
            let over = |inside: f64, all: f64| {
                if crossing == 0 { 0.0 } else { cut / inside + cut / (all - inside) }
            };
            sweep.cuts.push(cut);
            sweep.ratio_cuts.push(over(size as f64, count as f64));
            sweep.normalised_cuts.push(over(volume, 2.0 * graph.total_weight()));
        }
        Ok(sweep)
    }
}
