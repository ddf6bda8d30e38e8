//! What part a node plays among the modules (Guimerà and Amaral 2005).
//!
//! z is its weight of edges inside its own module, in standard deviations of that module.
//! P = 1 − Σ_s (d_s/d)² is 0 if all its edges go into one module, and near 1 if they spread evenly.

use crate::ties::Score;
use crate::{Adjacency, Membership};

/// The least z of a hub; then the largest P of roles 1 to 3, and of the hubs' roles 5 and 6.
pub const ROLE_BOUNDS: (f64, [f64; 3], [f64; 2]) = (2.5, [0.05, 0.62, 0.80], [0.30, 0.75]);

#[derive(Debug, Clone, PartialEq)]
pub struct Roles {
    pub z: Vec<f64>,
    pub participation: Vec<f64>,
    /// From 1 to 7.
    pub roles: Vec<u8>,
    /// Each node's weight of edges inside its module.
    pub inside: Vec<f64>,
    /// For each node, the mean and the population's standard deviation of that in its module.
    pub means: Vec<f64>,
    pub deviations: Vec<f64>,
}

fn role(z: f64, participation: f64) -> u8 {
    let (hub, others, hubs) = ROLE_BOUNDS;
    let floor = |value: f64| Score { value, scale: 1.0 }.tie_floor();
    let (first, bounds) = if z >= floor(hub) { (5, &hubs[..]) } else { (1, &others[..]) };
    first + bounds.partition_point(|&bound| bound < floor(participation)) as u8
}

impl Roles {
    pub fn new(graph: &Adjacency, modules: &Membership) -> Self {
        let count = graph.node_count();
        let [mut z, mut participation, mut inside, mut means, mut deviations] =
            [(); 5].map(|()| vec![0.0; count]);
        let mut links = graph.tally(modules.count());
        for node in 0..count {
            graph.tally_links(node as u32, modules.of(), &mut links);
            inside[node] = links.get(modules.of()[node]);
            let (mut degree, mut squares) = (0.0, 0.0);
            links.drain(|_, weight| {
                (degree, squares) = (degree + weight, squares + weight * weight)
            });
            participation[node] =
                if squares > 0.0 { 1.0 - squares / (degree * degree) } else { 0.0 };
        }
        for members in modules.members().iter() {
            let mean_of = |term: &dyn Fn(f64) -> f64| {
                members.iter().map(|&it| term(inside[it as usize])).sum::<f64>()
                    / members.len() as f64
            };
            let mean = mean_of(&|it| it);
            let deviation = mean_of(&|it| (it - mean) * (it - mean)).sqrt();
            let is_even = mean - deviation >= Score::plain(mean).tie_floor();
            for node in members.iter().map(|&it| it as usize) {
                means[node] = mean;
                if !is_even {
                    (z[node], deviations[node]) = ((inside[node] - mean) / deviation, deviation);
                }
            }
        }
        let roles = z.iter().zip(&participation).map(|(&z, &p)| role(z, p)).collect();
        Self { z, participation, roles, inside, means, deviations }
    }
}
