//! Linkage against its definition, on a coarse grid where most distances tie.

use crate::graphs::{config, replay};
use crate::naive::{canonical, close};
use modscope_core::methods::Linkage;
use modscope_core::points::{Distance, Points};
use modscope_core::{Graph, Method, Override, Request};
use proptest::prelude::*;

type Point = [f64; 2];

fn gap(a: Point, b: Point, distance: Distance) -> f64 {
    let [x, y] = [a[0] - b[0], a[1] - b[1]];
    if distance == Distance::Manhattan { x.abs() + y.abs() } else { x.hypot(y) }
}

fn between(a: &[Point], b: &[Point], linkage: Linkage, distance: Distance) -> f64 {
    let gaps = a.iter().flat_map(|&p| b.iter().map(move |&q| gap(p, q, distance)));
    let centre = |all: &[Point]| {
        [0, 1].map(|axis| all.iter().map(|it| it[axis]).sum::<f64>() / all.len() as f64)
    };
    match linkage {
        Linkage::Single => gaps.fold(f64::INFINITY, f64::min),
        Linkage::Complete => gaps.fold(0.0, f64::max),
        Linkage::Average => gaps.sum::<f64>() / (a.len() * b.len()) as f64,
        Linkage::Centroid => gap(centre(a), centre(b), distance),
    }
}

proptest! {
    #![proptest_config(config(500))]

    #[test]
    fn linkage_takes_the_naive_decisions(
        cells in prop::collection::vec([0..7u8, 0..7u8], 2..30),
        linkage in prop::sample::select(vec![Linkage::Single, Linkage::Single, Linkage::Complete, Linkage::Average, Linkage::Centroid]),
        is_manhattan: bool,
        overruled in prop::option::of(0..30u32),
    ) {
        let distance = if is_manhattan && linkage != Linkage::Centroid { Distance::Manhattan } else { Distance::Euclidean };
        let points: Vec<Point> = cells.iter().map(|cell| cell.map(|it| f64::from(it) / 10.0)).collect();
        let count = points.len() as u32;
        let mut request = Request::new(Method::Linkage { linkage, distance: Some(distance) });
        let (mut labels, mut states): (Vec<u32>, Vec<_>) = ((0..count).collect(), Vec::new());
        for step in 0..count - 1 {
            let members = |group: u32| -> Vec<Point> {
                points.iter().zip(&labels).filter(|it| *it.1 == group).map(|it| *it.0).collect()
            };
            let pairs: Vec<([u32; 2], f64)> = (0..count)
                .flat_map(|a| (a + 1..count).map(move |b| [a, b]))
                .filter(|pair| pair.iter().all(|it| labels.contains(it)))
                .map(|[a, b]| ([a, b], between(&members(a), &members(b), linkage, distance)))
                .collect();
            let least = pairs.iter().map(|it| it.1).fold(f64::INFINITY, f64::min);
            let mut taken = *pairs.iter().find(|it| close(it.1, least)).unwrap();
            if overruled == Some(step) {
                taken = pairs[pairs.len() - 1];
                request.overrides.push(Override { step, choice: taken.0 });
            }
            labels.iter_mut().filter(|it| **it == taken.0[1]).for_each(|it| *it = taken.0[0]);
            states.push((canonical(&labels), taken.1));
        }
        let graph = Graph::of_points(Points::new(points.len(), 2, points.concat()).unwrap()).unwrap();
        let ours = replay(&graph, &request);
        for (step, (labels, height)) in states.into_iter().enumerate() {
            prop_assert_eq!(ours.membership(step as u32 + 1).unwrap().of().to_vec(), labels);
            prop_assert!((ours.trace().heights[step] - height).abs() < 1e-7);
            let decision = ours.decision(step as u32).unwrap().unwrap();
            prop_assert!(overruled == Some(step as u32) || decision.candidates[0].taken);
        }
    }
}
