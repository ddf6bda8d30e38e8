//! A seeded force layout. Edges pull, all nodes push, and a graph is first placed in coarser
//! versions of itself. The unit of length is the room that one node needs.

mod forces;
mod quadtree;
mod tidy;

use crate::order::lesser_first;
use crate::{Adjacency, Graph, Membership};
use rand::SeedableRng;
use rand_pcg::Pcg32;

pub type Point = [f64; 2];

/// The width ÷ height of the area that a layout aims to fill.
const ASPECT: f64 = 1.65;
/// Counting shared neighbours takes too long beyond this many edges.
const MAX_EDGES_TO_COMPARE: usize = 200_000;

/// A position for every node. The same graph and seed give the same positions everywhere.
pub fn place(graph: &Graph, seed: u32) -> Vec<Point> {
    let mut rng = Pcg32::seed_from_u64(seed.into());
    let components = Membership::components(graph.adjacency()).members();
    let mut local = vec![0; graph.node_count()];
    let mut drawings = Vec::new();
    for members in components.iter() {
        for (place, &node) in members.iter().enumerate() {
            local[node as usize] = place as u32;
        }
        let mut points = forces::settle(&springs(graph, members, &local), &mut rng);
        tidy::normalise(&mut points);
        tidy::separate(&mut points);
        drawings.push(points);
    }
    tidy::pack(&mut drawings);
    let mut positions = vec![[0.0; 2]; graph.node_count()];
    for (members, points) in components.iter().zip(drawings) {
        for (&node, point) in members.iter().zip(points) {
            positions[node as usize] = point;
        }
    }
    positions
}

/// Points at equal steps of about `spacing` around an ellipse that suits the stage, each with the
/// angle in which the ellipse goes on.
pub(crate) fn oval(count: usize, spacing: f64) -> Vec<(Point, f64)> {
    const STEPS: usize = 16;
    let turn = std::f64::consts::TAU / (STEPS * count) as f64;
    let at = |step: usize| libm::sincos(turn * step as f64);
    let speed = |step: usize| libm::hypot(ASPECT * at(step).1, at(step).0);
    let mut lengths = vec![0.0];
    (0..STEPS * count).for_each(|step| lengths.push(lengths[step] + turn * speed(step)));
    let stride = lengths[STEPS * count] / count as f64;
    let point = |index: usize| {
        let (sin, cos) = at(lengths.partition_point(|&length| length < stride * index as f64));
        ([ASPECT * sin, -cos].map(|it| it * spacing / stride), libm::atan2(sin, ASPECT * cos))
    };
    (0..count).map(point).collect()
}

/// Someone else's drawing, in our unit of length and with no node hiding another.
/// `None` if it has no extent to speak of.
pub fn adopt(points: &[Point]) -> Option<Vec<Point>> {
    let (low, high) = tidy::bounds(points);
    let width = (high[0] - low[0]).max(high[1] - low[1]);
    if !width.is_normal() {
        return None;
    }
    let mut points: Vec<Point> =
        points.iter().map(|p| [0, 1].map(|it| (p[it] - low[it]) / width)).collect();
    tidy::centre(&mut points);
    tidy::give_room(&mut points, 1.3);
    tidy::separate(&mut points);
    Some(points)
}

/// One component, weighted by how hard each edge pulls. An edge pulls harder when it is heavy and
/// when its ends share neighbours, which opens up dense regions without consulting any method.
fn springs(graph: &Graph, members: &[u32], local: &[u32]) -> Adjacency {
    let adjacency = graph.adjacency();
    let mean_weight = adjacency.total_weight() / graph.edges().len() as f64;
    let (mut edges, mut pulls) = (Vec::new(), Vec::new());
    for &u in members {
        for (v, weight) in adjacency.links(u).filter(|&(v, _)| v > u) {
            let compare = graph.edges().len() <= MAX_EDGES_TO_COMPARE;
            let overlap = if compare { overlap(adjacency, u, v) } else { 1.0 };
            edges.push([local[u as usize], local[v as usize]]);
            pulls.push((weight / mean_weight).sqrt().clamp(0.3, 3.0) * (0.1 + overlap * overlap));
        }
    }
    Adjacency::from_edges(members.len(), &edges, Some(&pulls))
}

/// The share of the smaller neighbourhood that both ends have, counting the edge itself.
fn overlap(graph: &Adjacency, u: u32, v: u32) -> f64 {
    let [fewer, more] = lesser_first([graph.neighbours(u), graph.neighbours(v)], |row| row.len());
    let shared = fewer.iter().filter(|node| more.binary_search(node).is_ok()).count();
    (shared + 1) as f64 / fewer.len() as f64
}
