//! Optima, matchings and covers against exhaustive search and plain definitions.

use crate::graphs::{config, graphs, replay, resolutions};
use modscope_core::agreement::{Cover, Table};
use modscope_core::methods::Sweeps;
use modscope_core::structure::Cliques;
use modscope_core::{Graph, Membership, Method, NONE, Request, modularity, optimum};
use proptest::prelude::*;
use std::time::Duration;

fn partitions(count: usize) -> Vec<Vec<u32>> {
    let grow = |all: Vec<Vec<u32>>, _| {
        let extend = |labels: &Vec<u32>| {
            let next = labels.iter().max().map_or(0, |it| it + 1);
            (0..=next).map(|label| [&labels[..], &[label]].concat()).collect::<Vec<_>>()
        };
        all.iter().flat_map(extend).collect()
    };
    (0..count).fold(vec![Vec::new()], grow)
}

fn most_matched(rows: &[Vec<f64>], taken: u32) -> f64 {
    let Some((row, rest)) = rows.split_first() else { return 0.0 };
    let free = (0..row.len()).filter(|column| taken >> column & 1 == 0);
    free.map(|column| row[column] + most_matched(rest, taken | 1 << column))
        .fold(most_matched(rest, taken), f64::max)
}

fn covers() -> impl Strategy<Value = Vec<Vec<u32>>> {
    prop::collection::vec(prop::collection::vec(0..9u32, 0..7), 0..5)
}

proptest! {
    #![proptest_config(config(150))]

    #[test]
    fn the_proved_optimum_is_the_best_of_all_partitions(graph in graphs(8), resolution in resolutions()) {
        prop_assume!(!graph.edges().is_empty());
        let score = |labels: &[u32]| modularity::of_labels(&graph, labels, resolution).unwrap().unwrap();
        let best = partitions(graph.node_count()).iter().map(|it| score(it)).fold(f64::MIN, f64::max);
        let found = optimum::prove(&graph, resolution, Duration::from_secs(600), |_| ()).unwrap();
        prop_assert!(found.is_proved);
        prop_assert!((found.modularity - best).abs() < 1e-9);
        prop_assert!((score(found.membership.of()) - best).abs() < 1e-9);
    }

    #[test]
    fn the_matching_is_the_best_of_all(rows in prop::collection::vec(prop::collection::vec(0..9u32, 6), 1..8), cap in 2..9u32) {
        // Small counts tie, and zeros leave rows unmatched.
        let rows: Vec<Vec<f64>> = rows.iter().map(|row| row.iter().map(|&it| f64::from(if it < cap { it } else { 0 })).collect()).collect();
        let Ok(table) = Table::of_counts(&rows.concat(), 6) else { return Ok(()) };
        let cells = table.best_matching();
        prop_assert_eq!(cells.iter().map(|it| f64::from(it.count)).sum::<f64>(), most_matched(&rows, 0));
        prop_assert_eq!(cells.iter().fold(0u32, |set, it| set | 1 << it.column).count_ones() as usize, cells.len());
    }

    #[test]
    fn covers_are_compared_pair_by_pair(u in covers(), v in covers()) {
        let shared = |cover: &[Vec<u32>], a, b| cover.iter().filter(|it| it.contains(&a) && it.contains(&b)).count() as f64;
        let pairs: Vec<[f64; 2]> = (0..9).flat_map(|a| (0..9).map(move |b| (a, b))).filter(|(a, b)| a != b)
            .map(|(a, b)| [shared(&u, a, b), shared(&v, a, b)]).collect();
        let found = Cover::new(9, u).unwrap().agreement(&Cover::new(9, v).unwrap()).unwrap();
        prop_assert_eq!(found.difference, pairs.iter().map(|[x, y]| (x - y) * (x - y)).sum::<f64>());
        prop_assert_eq!(found.sums[1], pairs.iter().map(|it| it[1]).sum::<f64>());
        prop_assert_eq!(found.equal, pairs.iter().filter(|[x, y]| x == y).count() as f64 / 72.0);
        prop_assert!([found.ari, found.omega, found.rand].iter().all(|it| it.is_finite() && *it <= 1.0));
        prop_assert!((0.0..=1.0).contains(&found.nmi));
    }

    #[test]
    fn every_maximal_clique_is_found_once(graph in graphs(9), twins in prop::sample::select(vec![1, 1, 16, 33])) {
        let count = graph.node_count() as u32;
        let members = |set: u32| (0..count).filter(move |node| set >> node & 1 == 1);
        let is_clique = |set: u32| members(set).all(|u| members(set).all(|v| u == v || graph.find_edge([u, v]).is_some()));
        let is_maximal = |&set: &u32| is_clique(set) && !members(!set).any(|node| is_clique(set | 1 << node));
        let twinned = |set: u32| (0..count * twins).filter(|it| set >> (it % count) & 1 == 1).collect();
        let mut expected: Vec<Vec<u32>> = (1..1 << count).filter(is_maximal).map(twinned).collect();
        // Each node becomes a clique of twins, so that sets take more than one word.
        let pairs = (0..count * twins).flat_map(|u| (0..u).map(move |v| [u, v]));
        let edges: Vec<_> = pairs.filter(|[u, v]| is_clique(1 << (u % count) | 1 << (v % count))).collect();
        let graph = Graph::from_pairs((count * twins) as usize, &edges).unwrap();
        let mut found = Cliques::new(graph.adjacency()).largest;
        expected.sort();
        found.sort();
        prop_assert_eq!(found, expected);
    }

    #[test]
    fn louvain_from_a_painting_shows_true_scores(
        graph in graphs(14),
        paint in prop::collection::vec(prop::sample::select(vec![0, 1, 5, NONE]), 14),
        resolution in resolutions(),
    ) {
        prop_assume!(!graph.edges().is_empty());
        let start = paint[..graph.node_count()].to_vec();
        let method = Method::Louvain { seed: None, sweeps: Sweeps::Full };
        let run = replay(&graph, &Request { resolution, start: Some(start.clone()), ..Request::new(method) });
        prop_assert_eq!(run.membership(0).unwrap(), Membership::of_slots(&start));
        run.dendrogram().unwrap();
        for step in 0..=run.trace().step_count {
            let frame = run.frame(step).unwrap();
            let score = modularity::of_labels(&graph, frame.membership.of(), resolution).unwrap().unwrap();
            prop_assert!((frame.modularity.unwrap() - score).abs() < 1e-9);
            let taken = run.decision(step).unwrap().and_then(|it| it.candidates.into_iter().find(|it| it.taken));
            if let Some(taken) = taken {
                prop_assert!(taken.favourite);
                prop_assert!((score + taken.value - run.trace().score_at(step + 1).unwrap()).abs() < 1e-9);
            }
        }
    }
}

#[test]
fn of_many_equal_cliques_the_first_hundred_are_listed() {
    // One node from each of six threes.
    let pairs = (0..18).flat_map(|u| (0..u / 3 * 3).map(move |v| [u, v]));
    let graph = Graph::from_pairs(18, &pairs.collect::<Vec<_>>()).unwrap();
    let Cliques { largest, counts, .. } = Cliques::new(graph.adjacency());
    let clique = |number: u32| (0..6).map(|at| 3 * at + number / 3u32.pow(5 - at) % 3).collect();
    assert_eq!(largest, (0..100).map(clique).collect::<Vec<Vec<u32>>>());
    assert_eq!(counts, [0, 0, 0, 0, 0, 0, 729]);
}
