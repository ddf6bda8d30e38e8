use modscope_core::methods::Sweeps;
use modscope_core::{EdgeRecords, Graph, Method, Override, Replay, Request};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use std::rc::Rc;

pub fn config(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() }
}

/// With loops, isolated nodes and several components. Whole weights give exact ties, tenths give
/// ties that rounding blurs, and real ones give none.
pub fn graphs(max_nodes: u32) -> impl Strategy<Value = Graph> {
    (1..=max_nodes, 1..4u32, 0..4).prop_flat_map(|(count, parts, weighting)| {
        let edge = (0..count, 0..count, 1..4u32, 0.01..10.0);
        prop::collection::vec(edge, 0..3 * count as usize).prop_map(move |edges| {
            let ends: Vec<_> = edges
                .iter()
                .map(|&(u, v, ..)| [u, (v / parts * parts + u % parts).min(count - 1)])
                .collect();
            let weight = |&(_, _, whole, real): &(u32, u32, u32, f64)| match weighting {
                1 => f64::from(whole),
                2 => f64::from(whole) / 10.0,
                _ => real,
            };
            let weights: Vec<_> = edges.iter().map(weight).collect();
            let weights = (weighting > 0).then_some(&weights[..]);
            let node_count = count as usize;
            Graph::new(EdgeRecords { node_count, ends: &ends, weights, directed: false }).unwrap().0
        })
    })
}

pub fn resolutions() -> impl Strategy<Value = f64> {
    prop::sample::select(vec![1.0, 1.0, 1.0, 0.0, 0.25, 1.7, 6.0])
}

pub fn requests() -> impl Strategy<Value = Request> {
    let sweeps = prop::sample::select(vec![Sweeps::Full, Sweeps::Changed]);
    let methods = prop_oneof![
        (prop::option::of(0..99u32), sweeps)
            .prop_map(|(seed, sweeps)| Method::Louvain { seed, sweeps }),
        any::<bool>().prop_map(|recompute| Method::GirvanNewman { recompute }),
        Just(Method::Greedy),
    ];
    (methods, resolutions())
        .prop_map(|(method, resolution)| Request { resolution, ..Request::new(method) })
}

pub fn replay(graph: &Graph, request: &Request) -> Replay {
    Replay::new(Rc::new(graph.clone()), request.clone(), request.run(graph).unwrap())
}

/// A graph and a request in which up to three decisions are overruled by legal candidates.
pub fn overruled_runs(max_nodes: u32) -> impl Strategy<Value = (Graph, Request)> {
    overruled(graphs(max_nodes), requests(), 12)
}

pub fn overruled(
    graphs: impl Strategy<Value = Graph>,
    requests: impl Strategy<Value = Request>,
    longest_gap: u32,
) -> impl Strategy<Value = (Graph, Request)> {
    let picks = prop::collection::vec((0..longest_gap, 0..50usize), 0..4);
    (graphs, requests, picks).prop_map(|(graph, mut request, picks)| {
        let mut step = 0;
        for (gap, rank) in picks {
            step += gap;
            let decision = replay(&graph, &request).decision(step).ok().flatten();
            if let Some(candidates) = decision.map(|it| it.candidates).filter(|it| !it.is_empty()) {
                let choice = candidates[rank % candidates.len()].choice;
                request.overrides.push(Override { step, choice });
            }
            step += 1;
        }
        (graph, request)
    })
}
