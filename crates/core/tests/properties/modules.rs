//! Leiden, Infomap, Walktrap, TopLeaders, link clustering and local communities.

use crate::graphs::{config, graphs, overruled, replay, resolutions};
use crate::naive::{self, canonical, close, relabelled};
use modscope_core::explanation::{Outcome, Working};
use modscope_core::methods::{Closeness, TopLeaders};
use modscope_core::replay::Answer;
use modscope_core::{Graph, Membership, Method, NONE, Request};
use proptest::prelude::*;

fn leiden() -> impl Strategy<Value = Method> {
    (prop::option::of(0..99u32), prop::option::of(1..3u32))
        .prop_map(|(seed, rounds)| Method::Leiden { seed, rounds })
}

fn infomap() -> impl Strategy<Value = Method> {
    (prop::option::of(0..99u32), 1..3u32)
        .prop_map(|(seed, trials)| Method::Infomap { seed, trials })
}

fn runs(
    methods: impl Strategy<Value = Method>,
    max_nodes: u32,
) -> impl Strategy<Value = (Graph, Request)> {
    let requests = (methods, resolutions())
        .prop_map(|(method, resolution)| Request { resolution, ..Request::new(method) });
    overruled(graphs(max_nodes), requests, 30)
}

fn all() -> impl Strategy<Value = Method> {
    let closeness = prop::sample::select(vec![Closeness::Overlap, Closeness::ICloseness]);
    prop_oneof![
        leiden(),
        infomap(),
        (1..6u32).prop_map(|steps| Method::Walktrap { steps }),
        closeness.prop_map(|closeness| Method::TopLeaders(TopLeaders { k: None, closeness })),
        Just(Method::LinkClustering),
        Just(Method::Local { seed: None }),
    ]
}

/// The entropy of each codebook, times how often it is used.
fn naive_code_length(graph: &Graph, labels: &[u32]) -> f64 {
    let bits = |book: Vec<f64>| -> f64 {
        let all: f64 = book.iter().sum();
        book.iter().filter(|&&it| it > 0.0).map(|it| it * (all / it).log2()).sum::<f64>()
            / (2.0 * graph.total_weight())
    };
    let exit = |module: u32| -> f64 {
        let leaves = |&edge: &usize| {
            graph.edges()[edge].iter().filter(|&&it| labels[it as usize] == module).count() == 1
        };
        (0..graph.edges().len()).filter(leaves).map(|it| graph.weight(it)).sum()
    };
    let visits = |module: u32| {
        labels.iter().zip(graph.degrees()).filter(move |it| *it.0 == module).map(|it| *it.1)
    };
    let modules = 0..=labels.iter().copied().max().unwrap_or(0);
    bits(modules.clone().map(exit).collect())
        + modules.map(|it| bits(visits(it).chain([exit(it)]).collect())).sum::<f64>()
}

proptest! {
    #![proptest_config(config(500))]

    #[test]
    fn every_step_has_the_true_q_and_takes_its_favourite_or_its_override((graph, request) in runs(all(), 16)) {
        let replay = replay(&graph, &request);
        prop_assert!(replay.trace().rejected.is_empty());
        let answer = Answer::new(&graph, &request, replay.trace());
        prop_assert_eq!(&answer.membership, &replay.frame(answer.step).unwrap().membership);
        for step in 0..replay.trace().step_count {
            let frame = replay.frame(step + 1).unwrap();
            prop_assert!(close(frame.modularity.unwrap(), naive::modularity(&graph, frame.membership.of(), request.resolution)));
            let chosen = request.overrides.iter().find(|it| it.step == step).map(|it| it.choice);
            for candidate in replay.decision(step).unwrap().unwrap().candidates {
                prop_assert_eq!(candidate.taken, chosen.map_or(candidate.favourite, |it| it == candidate.choice));
                let opened = match replay.working(step, candidate.choice, None).unwrap() {
                    Some(Working::Gain(it)) => it.gain.value,
                    Some(Working::Code(it)) => {
                        let change = |[before, after]: [[f64; 3]; 2]| before[2] - after[2];
                        it.index[0][1] - it.index[1][1] + change(it.modules[0]) + change(it.modules[1])
                    }
                    Some(Working::Walk(it)) => it.estimate.unwrap_or(it.cost),
                    Some(Working::Closeness(it)) => {
                        it.shared.iter().map(|it| it.1).chain(it.mutual).map(|[a, b]| a * b).sum()
                    }
                    Some(Working::Similarity(it)) => it.value,
                    Some(Working::Rank(it)) => it.rank / it.degree,
                    _ if matches!(request.method, Method::TopLeaders(_)) => continue,
                    other => panic!("{candidate:?} opens into {other:?}"),
                };
                prop_assert!(close(opened, candidate.value));
            }
        }
    }

    #[test]
    fn a_move_is_worth_what_it_does_to_the_original_graph((graph, request) in runs(prop_oneof![leiden(), infomap()], 14)) {
        let (replay, is_infomap) = (replay(&graph, &request), matches!(request.method, Method::Infomap { .. }));
        for step in 0..replay.trace().step_count {
            let (frame, decision) = (replay.frame(step).unwrap(), replay.decision(step).unwrap().unwrap());
            let labels = frame.parts.as_ref().unwrap_or(&frame.membership).of();
            let worth = |labels: &[u32]| match is_infomap {
                true if decision.outcome != Outcome::Join => -naive_code_length(&graph, labels),
                _ => naive::modularity(&graph, labels, if is_infomap { 1.0 } else { request.resolution }),
            };
            let item = |node: usize| frame.level.as_ref().map_or(node as u32, |it| it.groups.of()[node]);
            for candidate in &decision.candidates {
                let [mover, host] = candidate.anchors;
                let label = if host == NONE { labels.len() as u32 } else { labels[host as usize] };
                let after = relabelled(labels, label, |node| item(node) == item(mover as usize));
                prop_assert!(close(candidate.value, worth(&canonical(&after)) - worth(labels)));
                if candidate.taken {
                    prop_assert_eq!(canonical(&after), replay.tier(step + 1).unwrap().of().to_vec());
                }
            }
            if let Some(length) = replay.trace().measure_at(step).filter(|_| is_infomap) {
                prop_assert!(close(length, naive_code_length(&graph, frame.membership.of())));
            }
        }
    }

    #[test]
    fn leiden_ends_connected_and_its_cuts_are_nested(graph in graphs(60), method in leiden(), resolution in resolutions()) {
        let replay = replay(&graph, &Request { resolution, ..Request::new(method) });
        let tiers: Vec<_> = replay.cuts().iter().map(|it| replay.tier(it.step).unwrap()).collect();
        prop_assert_eq!(tiers.last(), Some(&replay.membership(replay.answer_step()).unwrap()));
        for (finer, tier) in tiers.iter().zip(&tiers[1..]) {
            prop_assert!(finer.members().iter().all(|it| it.iter().all(|&node| tier.of()[node as usize] == tier.of()[it[0] as usize])));
            for members in tier.members().iter() {
                prop_assert_eq!(Membership::components(graph.induced(members).unwrap().adjacency()).count(), 1);
            }
        }
    }
}
