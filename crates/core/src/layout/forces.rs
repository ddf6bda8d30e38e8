use super::Point;
use super::quadtree::Quadtree;
use crate::lanes::lesser;
use crate::{Adjacency, Membership, NONE};
use rand::RngExt;
use rand::seq::SliceRandom;
use rand_pcg::Pcg32;

/// The rounds that a level gets, times its nodes, stay near this.
const EFFORT: usize = 250_000;
/// Pushing one node takes as long as pulling along this many arcs.
const ARCS_A_NODE: usize = 24;
const MANY_ARCS: usize = 500_000;
/// In a graph this large and this dense, the edges between communities would crush them into each
/// other, so long springs yield. A sparser one is more like a mesh, which that would twist.
const CROWD: (usize, usize) = (1_000, 5);

#[derive(Clone, Copy)]
struct Physics {
    push: f64,
    yields: bool,
}

/// Places a connected graph whose weights are the strengths of springs.
pub(super) fn settle(graph: &Adjacency, rng: &mut Pcg32) -> Vec<Point> {
    let degree = |node: u32| graph.neighbours(node).len() as f64;
    let masses: Vec<f64> = (0..graph.node_count() as u32).map(|it| 6.0 + degree(it)).collect();
    // With this much push, springs come to rest at a length of about 1.
    let total: f64 = masses.iter().sum();
    let push = graph.total_weight() * (masses.len() as f64).sqrt() / (total * total);
    let yields = masses.len() > CROWD.0 && arc_count(graph) > CROWD.1 * masses.len();
    settle_level(graph, &masses, Physics { push, yields }, rng)
}

fn arc_count(graph: &Adjacency) -> usize {
    (0..graph.node_count() as u32).map(|it| graph.neighbours(it).len()).sum()
}

fn settle_level(
    graph: &Adjacency,
    masses: &[f64],
    physics: Physics,
    rng: &mut Pcg32,
) -> Vec<Point> {
    if graph.node_count() == 1 {
        return vec![[0.0; 2]];
    }
    let groups = pair_up(graph, masses, rng);
    let mut group_masses = vec![0.0; groups.count()];
    for (&group, mass) in groups.of().iter().zip(masses) {
        group_masses[group as usize] += mass;
    }
    let coarse = settle_level(&graph.fold(&groups), &group_masses, physics, rng);
    // A coarse node stands for many, and needs room and strides to match.
    let room = (masses.iter().sum::<f64>() / masses.len() as f64 / 10.0).sqrt();
    let near =
        |&group: &u32| coarse[group as usize].map(|x| x + room * rng.random_range(-0.1..0.1));
    let mut points: Vec<Point> = groups.of().iter().map(near).collect();

    let arcs = arc_count(graph);
    let (work, least) =
        (points.len().max(arcs / ARCS_A_NODE), if arcs > MANY_ARCS { 3 } else { 8 });
    let rounds = (EFFORT / work).clamp(least, 200).min(10 * points.len());
    for round in 0..rounds {
        relax(
            graph,
            masses,
            physics,
            2.0 * room * (1.0 - round as f64 / rounds as f64),
            &mut points,
        );
    }
    points
}

/// Moves every node towards where its forces would balance, by at most `reach`.
#[inline(never)]
fn relax(graph: &Adjacency, masses: &[f64], physics: Physics, reach: f64, points: &mut [Point]) {
    let tree = Quadtree::new(points, masses);
    for (node, push) in tree.pushes() {
        let here = points[node];
        let mut force = push.map(|it| it * physics.push * masses[node]);
        let mut stiffness = 0.0;
        graph.for_each_link(
            node as u32,
            #[inline(always)]
            |other, pull| {
                let there = points[other as usize];
                let [dx, dy] = [there[0] - here[0], there[1] - here[1]];
                // A pull that grows with the square of the length keeps edges of about one length.
                let length = (dx * dx + dy * dy).sqrt();
                let slack = || f64::from((length as f32).sqrt().recip());
                let tension = pull * if physics.yields { lesser(length, slack()) } else { length };
                force = [force[0] + tension * dx, force[1] + tension * dy];
                stiffness += 2.0 * tension;
            },
        );
        let length = (force[0] * force[0] + force[1] * force[1]).sqrt();
        let rate = (1.0 / stiffness).min(reach / length).min(1e6);
        points[node] = [0, 1].map(|axis| here[axis] + rate * force[axis]);
    }
}

/// Pairs each node with a free neighbour, or adds it to a neighbour's group if none is free.
#[inline(never)]
fn pair_up(graph: &Adjacency, masses: &[f64], rng: &mut Pcg32) -> Membership {
    let mut order: Vec<u32> = (0..graph.node_count() as u32).collect();
    order.shuffle(rng);
    let mut groups = vec![NONE; order.len()];
    for node in order {
        if groups[node as usize] != NONE {
            continue;
        }
        let appeal = |&(other, pull): &(u32, f64)| {
            (groups[other as usize] == NONE, (pull / masses[other as usize]).to_bits())
        };
        let partner =
            graph.links(node).max_by_key(appeal).map_or(node, |(other, _)| other) as usize;
        if groups[partner] == NONE {
            groups[partner] = node;
        }
        groups[node as usize] = groups[partner];
    }
    Membership::by_label(&groups)
}
