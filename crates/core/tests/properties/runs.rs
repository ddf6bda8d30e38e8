use crate::graphs::{config, graphs, overruled_runs, replay, requests, resolutions};
use crate::naive::{self, canonical, close};
use modscope_core::methods::Sweeps;
use modscope_core::replay::Answer;
use modscope_core::{Graph, Method, Override, Request, layout};
use proptest::prelude::*;
use std::ops::ControlFlow;

fn memberships(graph: &Graph, method: Method, resolution: f64) -> Vec<Vec<u32>> {
    let replay = replay(graph, &Request { resolution, ..Request::new(method) });
    (0..=replay.trace().step_count)
        .map(|step| replay.membership(step).unwrap().of().to_vec())
        .collect()
}

fn all_canonical(states: Vec<Vec<u32>>) -> Vec<Vec<u32>> {
    states.iter().map(|labels| canonical(labels)).collect()
}

proptest! {
    #![proptest_config(config(400))]

    #[test]
    fn louvain_takes_the_naive_decisions(graph in graphs(36), resolution in resolutions(), changed: bool) {
        prop_assume!(!graph.edges().is_empty());
        let sweeps = if changed { Sweeps::Changed } else { Sweeps::Full };
        let ours = memberships(&graph, Method::Louvain { seed: None, sweeps }, resolution);
        prop_assert_eq!(ours, all_canonical(naive::louvain(&graph, resolution, changed)));
    }

    #[test]
    fn greedy_takes_the_naive_decisions(graph in graphs(28), resolution in resolutions()) {
        let ours = memberships(&graph, Method::Greedy, resolution);
        prop_assert_eq!(ours, all_canonical(naive::greedy(&graph, resolution)));
    }

    #[test]
    fn girvan_newman_takes_the_naive_decisions(graph in graphs(14), recompute: bool) {
        let replay = replay(&graph, &Request::new(Method::GirvanNewman { recompute }));
        let states = naive::girvan_newman(&graph, recompute);
        prop_assert_eq!(replay.trace().step_count as usize, states.len() - 1);
        for (step, (labels, removed)) in states.into_iter().enumerate() {
            let frame = replay.frame(step as u32).unwrap();
            prop_assert_eq!(frame.membership.of(), canonical(&labels));
            prop_assert_eq!(frame.removed, Some(removed));
        }
    }

    /// A decision is explained by searches from scratch, and taken by the repaired credits.
    #[test]
    fn repairs_change_no_removal(graph in graphs(60)) {
        let replay = replay(&graph, &Request::new(Method::GirvanNewman { recompute: true }));
        for step in (0..replay.trace().step_count).step_by(3) {
            prop_assert!(replay.decision(step).unwrap().unwrap().candidates[0].taken);
        }
    }

    #[test]
    fn the_answer_is_the_last_state_or_the_first_best_cut((graph, request) in overruled_runs(16)) {
        let replay = replay(&graph, &request);
        let answer = Answer::new(&graph, &request, replay.trace());
        prop_assert_eq!(&answer.membership, &replay.membership(answer.step).unwrap());
        let last = replay.trace().step_count;
        if matches!(request.method, Method::Louvain { .. }) || graph.edges().is_empty() {
            prop_assert_eq!(answer.step, last);
        } else {
            let q = |step| naive::modularity(&graph, replay.membership(step).unwrap().of(), request.resolution);
            let best = (0..=last).map(q).fold(f64::NEG_INFINITY, f64::max);
            prop_assert_eq!(Some(answer.step), (0..=last).find(|&step| close(q(step), best)));
        }
    }

    #[test]
    fn an_override_is_taken_and_changes_nothing_before_it((graph, request) in overruled_runs(16)) {
        let overruled = replay(&graph, &request);
        prop_assert!(overruled.trace().rejected.is_empty());
        for (index, &Override { step, choice }) in request.overrides.iter().enumerate() {
            let candidates = overruled.decision(step).unwrap().unwrap().candidates;
            prop_assert_eq!(candidates.iter().find(|it| it.taken).unwrap().choice, choice);
            let earlier = Request { overrides: request.overrides[..index].to_vec(), ..request.clone() };
            let earlier = replay(&graph, &earlier);
            // Whole frames, so colours and letters too.
            prop_assert!((0..=step).all(|it| earlier.frame(it) == overruled.frame(it)));
        }
    }

    #[test]
    fn an_illegal_override_is_reported_and_changes_nothing(
        graph in graphs(12), request in requests(), step in 0..60u32, choice in [0..14u32, 0..14u32],
    ) {
        let plain = replay(&graph, &request);
        let is_legal = plain.working(step, choice, None).ok().flatten().is_some();
        let overrides = vec![Override { step, choice }];
        let trace = Request { overrides: overrides.clone(), ..request }.run(&graph).unwrap();
        prop_assert_eq!(&trace.rejected, &if is_legal { vec![] } else { overrides });
        prop_assert!(is_legal || trace.records == plain.trace().records);
    }

    #[test]
    fn a_stopped_run_is_the_beginning_of_the_whole(graph in graphs(16), request in requests(), pauses in 0..5) {
        let mut left = pauses;
        let mut stop = |_: &_| {
            left -= 1;
            if left < 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        let part = request.run_watched(&graph, &mut stop).unwrap();
        prop_assert_eq!(part.complete, left >= 0);
        prop_assert!(request.run(&graph).unwrap().records.starts_with(&part.records));
    }

    #[test]
    fn a_layout_is_seeded_and_keeps_nodes_apart(graph in graphs(40), seed: u32) {
        let points = layout::place(&graph, seed);
        prop_assert_eq!(&points, &layout::place(&graph, seed));
        for (index, a) in points.iter().enumerate() {
            prop_assert!(a[0].is_finite() && a[1].is_finite());
            prop_assert!(points[..index].iter().all(|b| (a[0] - b[0]).hypot(a[1] - b[1]) > 0.9));
        }
    }
}
