//! Graphs that stand in a ring: Watts and Strogatz (1998), and the cliques of Fortunato and
//! Barthélemy (2007).

use super::{Generated, Plan, check_degree, check_size, require};
use crate::Error;
use crate::layout::{Point, oval};
use crate::random::{Draw, Wiring};
use rand_pcg::Pcg32;
use serde::Deserialize;
use std::f64::consts::{PI, TAU};

/// Beyond this many nodes a ring is too thin to see, and a force layout shows more.
const MAX_RING: u32 = 400;
const NODE_ROOM: f64 = 1.7;

/// Each node is linked to its `degree` nearest, and then each edge's far end moves by chance.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct WattsStrogatz {
    pub nodes: u32,
    pub degree: u32,
    pub rewiring: f64,
}

impl WattsStrogatz {
    pub(super) fn generate(self, rng: &mut Pcg32) -> Result<Generated, Error> {
        let Self { nodes, degree, rewiring } = self;
        check_degree(nodes, degree.into())?;
        require!(
            degree.is_multiple_of(2),
            "The degree must be even: half the neighbours are on each side."
        );
        let mut wiring = Wiring::with_capacity((nodes * degree / 2) as usize);
        for reach in 1..=degree / 2 {
            (0..nodes).for_each(|node| _ = wiring.add([node, (node + reach) % nodes]));
        }
        let mut degrees = vec![degree; nodes as usize];
        for edge in 0..wiring.edges.len() {
            let [node, old] = wiring.edges[edge];
            if rng.chance(rewiring) && degrees[node as usize] < nodes - 1 {
                let mut others = std::iter::repeat_with(|| rng.below(nodes as usize) as u32);
                let new = others.find(|&other| wiring.admits([node, other])).unwrap_or(old);
                wiring.replace([(edge, [node, new])]);
                degrees[old as usize] -= 1;
                degrees[new as usize] += 1;
            }
        }
        // Every other node stands further out, so that the short edges do not lie on each other.
        let place = |((centre, heading), node): ((Point, f64), u32)| {
            shifted(centre, heading + PI / 2.0, if node % 2 == 0 { 0.7 } else { -0.7 })
        };
        let positions = (nodes <= MAX_RING)
            .then(|| oval(nodes as usize, 0.75).into_iter().zip(0..).map(place).collect());
        Generated::new(nodes, &wiring.edges, Plan { positions, ..Plan::default() })
    }
}

fn shifted([x, y]: Point, angle: f64, distance: f64) -> Point {
    let (sin, cos) = libm::sincos(angle);
    [x + distance * cos, y + distance * sin]
}

/// Cliques with one edge from each to the next, and perhaps a `distant` clique that touches none.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct RingOfCliques {
    pub cliques: u32,
    pub size: u32,
    pub distant: u32,
}

impl RingOfCliques {
    pub(super) fn generate(self) -> Result<Generated, Error> {
        let Self { cliques, size, distant } = self;
        let [count, side, far] = [cliques, size, distant].map(f64::from);
        check_size(
            count * side + far,
            count * (side * (side - 1.0) / 2.0 + 1.0) + far * (far - 1.0) / 2.0,
        )?;
        let (ring, nodes) = (cliques * size, cliques * size + distant);
        let truth: Vec<u32> = (0..nodes).map(|node| (node / size).min(cliques)).collect();
        let end_of = |node: u32| if node < ring { (node / size + 1) * size } else { nodes };
        let inside = (0..nodes).flat_map(|u| (u + 1..end_of(u)).map(move |v| [u, v]));
        let onward = (1..=cliques).map(|next| [next * size - 1, next * size % ring]);
        let edges: Vec<[u32; 2]> = inside.chain(onward).collect();

        let radius = |members: f64| NODE_ROOM / (2.0 * libm::sin(PI / members.max(2.0)));
        let spacing = (2.0 * radius(side) + 2.0).max(if distant > 0 {
            // Room for the distant clique in the middle.
            8.6 * (radius(far) + radius(side) + 1.5) / count
        } else {
            0.0
        });
        let centres = oval(cliques as usize, spacing);
        // The first and the last of a clique stand on the inside, facing their neighbours.
        let place = |node: u32| match centres.get((node / size) as usize) {
            Some(&(centre, heading)) => {
                let turn = TAU * (f64::from(node % size) + 0.5) / side;
                shifted(centre, heading + PI / 2.0 + turn, radius(side))
            }
            None => shifted([0.0; 2], TAU * f64::from(node - ring) / far, radius(far)),
        };
        let pairs = truth.iter().map(|&it| if it < cliques { it / 2 } else { cliques.div_ceil(2) });
        let plan = Plan {
            second: Some(pairs.collect()),
            truth: Some(truth),
            positions: Some((0..nodes).map(place).collect()),
            cover: None,
        };
        Generated::new(nodes, &edges, plan)
    }
}
