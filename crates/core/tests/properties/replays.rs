use crate::graphs::{config, graphs, overruled_runs, replay};
use crate::naive::{self, close, relabelled};
use modscope_core::explanation::Working;
use modscope_core::replay::Fold;
use modscope_core::{EdgeRecords, Graph, Method, NONE, Quantity, Replay, Request, Trace};
use proptest::prelude::*;
use std::rc::Rc;

fn graph_of(fold: &Fold) -> Graph {
    let (node_count, weights) = (fold.groups.count(), Some(&fold.weights[..]));
    Graph::new(EdgeRecords { node_count, ends: &fold.edges, weights, directed: false }).unwrap().0
}

/// The value, once it is seen to be the fraction that stands beside it.
fn checked(quantity: &Quantity, graph: &Graph) -> f64 {
    assert_eq!(quantity.exact.is_some(), graph.has_whole_weights());
    if let Some([over, under]) = &quantity.exact {
        assert_eq!(over.parse::<f64>().unwrap() / under.parse::<f64>().unwrap(), quantity.value);
    }
    quantity.value
}

/// The run as it stood after `step` decisions, so that its last frame is played and not sought.
fn played_to(graph: &Graph, request: &Request, trace: &Trace, step: u32) -> Replay {
    let count = trace.between(0, step).count();
    let (records, scores) = (trace.records[..count].to_vec(), trace.scores[..count].to_vec());
    let part = Trace { records, scores, step_count: step, complete: false, ..trace.clone() };
    Replay::new(Rc::new(graph.clone()), request.clone(), part)
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn q_is_that_of_the_original_graph_at_every_step_and_level((graph, request) in overruled_runs(20)) {
        let replay = replay(&graph, &request);
        for step in 0..=replay.trace().step_count {
            let frame = replay.frame(step).unwrap();
            prop_assert_eq!(frame.modularity.is_none(), graph.edges().is_empty());
            let Some(shown) = frame.modularity else { continue };
            let labels = frame.membership.of();
            let q = naive::modularity(&graph, labels, request.resolution);
            prop_assert!(close(shown, q));
            prop_assert!(close(frame.totals.terms.iter().sum(), q));
            let opened = replay.modularity_working(step).unwrap().unwrap();
            prop_assert!(close(checked(&opened.total.difference, &graph), q));
            prop_assert!(close(opened.terms.iter().map(|it| checked(&it.balance.difference, &graph)).sum(), q));
            for fold in frame.level.iter().chain([&replay.modules(step).unwrap()]) {
                let folded: Vec<u32> = fold.groups.first_members().iter().map(|&it| labels[it as usize]).collect();
                prop_assert!(close(naive::modularity(&graph_of(fold), &folded, request.resolution), q));
            }
        }
    }

    #[test]
    fn every_gain_is_the_change_of_q_on_the_original_graph((graph, request) in overruled_runs(16)) {
        prop_assume!(!request.method.is_divisive());
        let replay = replay(&graph, &request);
        let q = |labels: &[u32]| naive::modularity(&graph, labels, request.resolution);
        for step in 0..replay.trace().step_count {
            let frame = replay.frame(step).unwrap();
            let labels = frame.membership.of();
            let items: Vec<u32> = match (request.method, &frame.level) {
                (Method::Greedy, _) => labels.to_vec(),
                (_, Some(level)) => level.groups.of().to_vec(),
                (_, None) => (0..labels.len() as u32).collect(),
            };
            let is_overruled = request.overrides.iter().any(|it| it.step == step);
            for candidate in replay.decision(step).unwrap().unwrap().candidates {
                let [mover, host] = candidate.anchors.map(|node| node as usize);
                let after = relabelled(labels, labels[host], |node| items[node] == items[mover]);
                prop_assert!(close(candidate.value, q(&after) - q(labels)));
                let Some(Working::Gain(working)) = replay.working(step, candidate.choice, None).unwrap() else {
                    panic!("a candidate's gain must open");
                };
                prop_assert!(close(checked(&working.gain, &graph), candidate.value));
                prop_assert!(is_overruled || candidate.taken == candidate.favourite);
                if candidate.taken {
                    prop_assert_eq!(naive::canonical(&after), replay.membership(step + 1).unwrap().of().to_vec());
                }
            }
        }
    }

    #[test]
    fn betweenness_opens_into_the_paths_that_cross(graph in graphs(10), step in 0..12u32, pick in 0..99usize) {
        let replay = replay(&graph, &Request::new(Method::GirvanNewman { recompute: true }));
        let Some(decision) = replay.decision(step).ok().flatten() else { return Ok(()) };
        let removed = replay.frame(step).unwrap().removed.unwrap();
        let values = naive::betweenness(&graph, &removed);
        let candidate = &decision.candidates[pick % decision.candidates.len()];
        let (edge, source) = (graph.find_edge(candidate.choice).unwrap(), candidate.choice[0]);
        let Some(Working::Betweenness(working)) = replay.working(step, candidate.choice, Some(source)).unwrap() else {
            panic!("an edge's betweenness must open");
        };
        prop_assert!(close(candidate.value, values[edge] / graph.weight(edge)));
        prop_assert!(close(working.score, candidate.value) && close(working.betweenness, values[edge]));

        let from = |source| naive::shortest_paths(&graph, &removed, source);
        let edges_of = |paths: &mut dyn Iterator<Item = (u32, Vec<usize>)>| {
            let crossing = paths.filter(|(_, path)| path.contains(&edge));
            crossing.flat_map(|(_, path)| path).map(|it| it as u32).collect::<std::collections::BTreeSet<_>>()
        };
        let on_paths = edges_of(&mut (0..graph.node_count() as u32).flat_map(from));
        prop_assert_eq!(&working.path_edges, &Vec::from_iter(on_paths));
        let search = working.search.unwrap();
        for target in &search.targets {
            let paths: Vec<_> = from(source).into_iter().filter(|it| it.0 == target.node).collect();
            prop_assert_eq!(target.total, paths.len() as f64);
            prop_assert_eq!(target.through, paths.iter().filter(|it| it.1.contains(&edge)).count() as f64);
            prop_assert_eq!(edges_of(&mut paths.into_iter()), target.edges.iter().copied().collect());
        }
        prop_assert!(close(search.targets.iter().map(|it| it.through / it.total).sum(), search.credits[edge]));
    }

    #[test]
    fn seeking_to_a_step_equals_playing_to_it((graph, request) in overruled_runs(20)) {
        let whole = replay(&graph, &request);
        for step in (0..=whole.trace().step_count).rev() {
            let sought = whole.frame(step).unwrap();
            let played = played_to(&graph, &request, whole.trace(), step).frame(step).unwrap();
            prop_assert_eq!(
                (sought.membership, sought.modularity, sought.removed, sought.level.map(|it| (it.groups, it.weights))),
                (played.membership, played.modularity, played.removed, played.level.map(|it| (it.groups, it.weights)))
            );
        }
    }

    #[test]
    fn a_community_keeps_its_slot_and_the_larger_part_inherits((graph, request) in overruled_runs(20)) {
        let replay = replay(&graph, &request);
        let frames: Vec<_> = (0..=replay.trace().step_count).map(|it| replay.frame(it).unwrap()).collect();
        for frame in &frames {
            for (community, size) in frame.membership.sizes().into_iter().enumerate() {
                let slot = frame.slots[community];
                prop_assert_eq!(slot == NONE, size == 1);
                prop_assert!(slot == NONE || !frame.slots[..community].contains(&slot));
            }
        }
        for pair in frames.windows(2) {
            let [before, after] = [&pair[0], &pair[1]].map(|it| it.membership.of());
            let count = |is_in: &dyn Fn(usize) -> bool| (0..before.len()).filter(|&it| is_in(it)).count();
            for node in 0..before.len() {
                let (was, is) = (|it: usize| before[it] == before[node], |it: usize| after[it] == after[node]);
                let shared = count(&|it| was(it) && is(it));
                if shared > 1 && 2 * shared > count(&was) && 2 * shared > count(&is) {
                    prop_assert_eq!(pair[0].slots[before[node] as usize], pair[1].slots[after[node] as usize]);
                }
            }
        }
    }

    #[test]
    fn each_cut_of_the_dendrogram_is_a_frame((graph, request) in overruled_runs(20), stop in 0..40u32) {
        let whole = replay(&graph, &request);
        let part = played_to(&graph, &request, whole.trace(), stop.min(whole.trace().step_count));
        for replay in [whole, part] {
            let tree = replay.dendrogram().unwrap();
            for (tier, cut) in tree.cuts.iter().enumerate() {
                let top = |leaf: usize| {
                    let parent = |&entry: &u32| {
                        Some(tree.parents[entry as usize]).filter(|&it| it != NONE && tree.tiers[it as usize] <= tier as u32)
                    };
                    std::iter::successors(Some(leaf as u32), parent).last().unwrap()
                };
                let labels: Vec<u32> = (0..graph.node_count()).map(top).collect();
                let membership = replay.membership(cut.step).unwrap();
                prop_assert_eq!(naive::canonical(&labels), membership.of());
                prop_assert_eq!(membership.count(), cut.count as usize);
                prop_assert_eq!(replay.cut_step(cut.count), Ok(cut.step));
                // No branches cross: each community's leaves stand side by side.
                let mut row = vec![NONE; labels.len()];
                labels.iter().enumerate().for_each(|(leaf, &it)| row[tree.positions[leaf] as usize] = it);
                row.dedup();
                prop_assert_eq!(row.len(), membership.count());
            }
        }
    }
}
