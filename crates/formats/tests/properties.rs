mod common;

use common::samples::{NUMBERED_SAMPLES, SAMPLES};
use common::{edges, read};
use modscope_core::methods::Sweeps;
use modscope_core::{EdgeRecords, Graph, Membership, Method, Replay, Request};
use modscope_formats::{Attribute, Format, Nodes, ReadOptions, Subject, join_node_table, write};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};
use std::rc::Rc;

fn config(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() }
}

const AWKWARD: [&str; 16] = [
    "<b>x</b>",
    "=1+1",
    "'=2",
    "007",
    "7",
    "-3",
    "Zürich",
    "東京",
    "a \"b\", c",
    "x;y",
    "A & B",
    "&amp;",
    "#1",
    "it's",
    "]]>",
    "@a\tb",
];

fn runs() -> impl Strategy<Value = (Nodes, Graph, Method)> {
    let methods = [
        Method::Greedy,
        Method::GirvanNewman { recompute: true },
        Method::Louvain { seed: None, sweeps: Sweeps::Full },
    ];
    let names = || Just(AWKWARD.map(String::from).to_vec()).prop_shuffle();
    let edges = prop::collection::vec((any::<[Index; 2]>(), 1e-9..1e9), 0..30);
    (2..=AWKWARD.len(), names(), names(), edges, any::<bool>(), select(methods.to_vec())).prop_map(
        |(count, mut ids, mut labels, edges, weighted, method)| {
            ids.truncate(count);
            labels.truncate(count);
            let (ends, weights): (Vec<_>, Vec<_>) = edges
                .into_iter()
                .map(|(ends, w)| (ends.map(|it| it.index(count) as u32), w))
                .unzip();
            let weights = weighted.then_some(&weights[..]);
            let (graph, _) = Graph::new(EdgeRecords {
                node_count: count,
                ends: &ends,
                weights,
                directed: false,
            })
            .unwrap();
            let attributes = vec![Attribute {
                name: "a <kind>".into(),
                values: labels.iter().rev().cloned().collect(),
            }];
            let positions = Some((0..count).map(|it| [it as f64, 1.0 - it as f64 / 4.0]).collect());
            (Nodes { ids, labels: Some(labels), attributes, positions }, graph, method)
        },
    )
}

fn communities(nodes: &Nodes, name: &str) -> Membership {
    let values = &nodes.attributes.iter().find(|it| it.name == name).unwrap().values;
    Membership::by_first_member(&values.iter().map(|it| it.parse().unwrap()).collect::<Vec<_>>())
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn what_is_written_reads_back_the_same((nodes, graph, method) in runs()) {
        let request = Request::new(method);
        let replay = Replay::new(Rc::new(graph.clone()), request.clone(), request.run(&graph).unwrap());
        let subject = Subject { nodes: &nodes, replay: &replay, step: replay.answer_step() };
        let answer = replay.membership(subject.step).unwrap();
        for format in [Format::Graphml, Format::Gexf] {
            let back = modscope_formats::read(&write(format, subject).unwrap(), &ReadOptions::default()).unwrap();
            prop_assert_eq!((back.graph.edges(), back.graph.weights()), (graph.edges(), graph.weights()));
            prop_assert_eq!((&back.nodes.ids, back.nodes.labels()), (&nodes.ids, nodes.labels()));
            prop_assert!(back.nodes.attributes.contains(&nodes.attributes[0]));
            let positions = back.nodes.positions.iter().flatten().map(|it| it.map(|x| x / 40.0)).collect();
            prop_assert_eq!(&Some(positions), &nodes.positions);
            prop_assert_eq!(&communities(&back.nodes, "community"), &answer);
        }
        for format in [Format::MembershipCsv, Format::MembershipXlsx] {
            let bare = Nodes { ids: nodes.ids.clone(), ..Nodes::default() };
            let back = join_node_table(&bare, &write(format, subject).unwrap(), None).unwrap().nodes;
            prop_assert_eq!(back.labels(), nodes.labels());
            prop_assert_eq!(&communities(&back, "community"), &answer);
            for cut in replay.cuts().iter().filter(|cut| (cut.count as usize) < nodes.ids.len()) {
                prop_assert_eq!(communities(&back, &format!("k{}", cut.count)), replay.membership(cut.step).unwrap());
            }
        }
    }

    #[test]
    fn shuffled_rows_give_the_same_graph(
        (rows, shuffled) in prop::collection::vec(("n[0-9]{1,2}", "n[0-9]", 0.01..9.0), 1..20)
            .prop_flat_map(|rows| (Just(rows.clone()), Just(rows).prop_shuffle())),
        (start, row, end) in select(vec![
            ("", "U,V,W\n", ""),
            ("graph {", "U -- V [weight=W]\n", "}"),
            ("<graphml>", "<edge source='U' target='V' weight='W'/>", "</graphml>"),
            ("graph [", " edge [ source \"U\" target \"V\" value W ]", "]"),
        ]),
    ) {
        let [first, second] = [rows, shuffled].map(|rows| {
            let line = |(u, v, weight): &(String, String, f64)| row.replace('U', u).replace('V', v).replace('W', &weight.to_string());
            read(&format!("{start}{}{end}", rows.iter().map(line).collect::<String>()))
        });
        prop_assert_eq!((&first.nodes.ids, edges(&first)), (&second.nodes.ids, edges(&second)));
    }
}

proptest! {
    #![proptest_config(config(20_000))]

    #[test]
    fn a_mangled_file_gives_a_graph_or_a_message_with_its_line(
        sample in select([SAMPLES, NUMBERED_SAMPLES].concat()),
        damage in prop::collection::vec((any::<Index>(), 0..9usize, "[0-9a\n\"'<>{}\\[\\]*:;,=é -]{0,3}"), 1..4),
    ) {
        let mut text = sample.to_owned();
        for (place, length, inserted) in damage {
            let start = text.floor_char_boundary(place.index(text.len() + 1));
            text.replace_range(start..text.floor_char_boundary(start + length), &inserted);
        }
        match modscope_formats::read(text.as_bytes(), &ReadOptions::default()) {
            Ok(import) => prop_assert_eq!(import.nodes.labels().len(), import.graph.node_count()),
            Err(error) => {
                let is_about_the_whole = ["The file has no nodes", "The file is empty", "The graph has more"];
                prop_assert!(error.line.is_some() || is_about_the_whole.iter().any(|it| error.message.starts_with(it)), "{error}");
            }
        }
    }
}
