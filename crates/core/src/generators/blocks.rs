//! Graphs whose edges are independent: Erdős and Rényi (1959), and the stochastic block model
//! (Holland, Laskey and Leinhardt 1983).

use super::{Generated, Plan, check_degree, require};
use crate::Error;
use crate::random::{Draw, Wiring};
use rand::RngExt;
use rand::seq::SliceRandom;
use rand_pcg::Pcg32;
use serde::Deserialize;

/// Every graph with nodes · degree ÷ 2 edges is equally likely.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ErdosRenyi {
    pub nodes: u32,
    pub degree: f64,
}

impl ErdosRenyi {
    pub(super) fn generate(self, rng: &mut Pcg32) -> Result<Generated, Error> {
        let Self { nodes, degree } = self;
        check_degree(nodes, degree)?;
        let pairs = u64::from(nodes) * u64::from(nodes - 1) / 2;
        let count = (f64::from(nodes) * degree / 2.0).round() as u64;
        // Pairs are numbered (1, 0), (2, 0), (2, 1), (3, 0), …
        let pair = |index: u64| {
            // Below 2⁵² the root of a double, rounded down, is the whole root, and is quicker.
            let higher = (((8 * index + 1) as f64).sqrt() as u64).div_ceil(2);
            [higher as u32, (index - higher * (higher - 1) / 2) as u32]
        };
        // Floyd's sampling, which is as quick for a dense graph as for a sparse one.
        let mut wiring = Wiring::with_capacity(count as usize);
        for last in pairs - count..pairs {
            if !wiring.add(pair(rng.random_range(0..=last))) {
                wiring.add(pair(last));
            }
        }
        Generated::new(nodes, &wiring.edges, Plan::default())
    }
}

/// Groups of equal size, each made of `subgroups`. A pair's chance of an edge depends only on
/// whether it shares a subgroup, a group, or neither.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Blocks {
    pub nodes: u32,
    pub groups: u32,
    pub degree: f64,
    /// The expected share of the edges that join two groups.
    pub mixing: f64,
    pub subgroups: u32,
    /// The expected share of a group's own edges that join two of its subgroups.
    pub submixing: f64,
}

impl Blocks {
    pub(super) fn generate(self, rng: &mut Pcg32) -> Result<Generated, Error> {
        let Self { nodes, groups, degree, mixing, subgroups, submixing } = self;
        check_degree(nodes, degree)?;
        let blocks = u64::from(groups) * u64::from(subgroups);
        require!(blocks <= nodes.into(), "{nodes} nodes cannot fill {blocks} groups.");
        let block_of = |place: u32| (u64::from(place) * blocks / u64::from(nodes)) as u32;
        let start_of = |block: u32| (u64::from(block) * u64::from(nodes)).div_ceil(blocks) as u32;
        // The later places in the same subgroup, in the rest of the group, and beyond.
        let stretches = |place: u32| {
            let block = block_of(place);
            let ends = [block + 1, (block / subgroups + 1) * subgroups].map(start_of);
            [place + 1..ends[0], ends[0]..ends[1], ends[1]..nodes]
        };

        let submixing = if subgroups > 1 { submixing } else { 0.0 };
        let shares = [(1.0 - mixing) * (1.0 - submixing), (1.0 - mixing) * submixing, mixing];
        let innermost = if subgroups > 1 { "inside the subgroups" } else { "inside the groups" };
        let mut chances = [0.0; 3];
        for (kind, place) in [innermost, "between subgroups", "between groups"].iter().enumerate() {
            let pairs: f64 = (0..nodes).map(|it| stretches(it)[kind].len() as f64).sum();
            let edges = shares[kind] * degree * f64::from(nodes) / 2.0;
            require!(
                edges <= pairs * (1.0 + 1e-12),
                "This degree and mixing need {} edges {place}, where there are only {pairs} pairs of nodes.",
                edges.ceil()
            );
            chances[kind] = (edges / pairs.max(1.0)).min(1.0);
        }

        // The numbers of the nodes give nothing away.
        let mut node_at: Vec<u32> = (0..nodes).collect();
        node_at.shuffle(rng);
        let (mut edges, mut fine) = (Vec::new(), vec![0; nodes as usize]);
        for (place, &node) in (0..).zip(&node_at) {
            fine[node as usize] = block_of(place);
            for (mut stretch, chance) in
                stretches(place).into_iter().zip(chances).filter(|it| it.1 > 0.0)
            {
                let mut gap = || (libm::log(1.0 - rng.unit()) / libm::log1p(-chance)) as usize;
                while let Some(other) = stretch.nth(gap()) {
                    edges.push([node, node_at[other as usize]]);
                }
            }
        }
        let truth = Some(fine.iter().map(|block| block / subgroups).collect());
        let second = (subgroups > 1).then_some(fine);
        Generated::new(nodes, &edges, Plan { truth, second, ..Plan::default() })
    }
}
