mod common;

use common::{edges, read};
use modscope_formats::ReadOptions;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

proptest! {
    #![proptest_config(Config {
        cases: 2000, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default()
    })]

    #[test]
    fn shuffled_rows_give_the_same_graph(
        (rows, shuffled) in prop::collection::vec(("n[0-9]{1,2}", "n[0-9]", 0.01..9.0), 1..20)
            .prop_flat_map(|rows| (Just(rows.clone()), Just(rows).prop_shuffle())),
    ) {
        let [first, second] = [rows, shuffled].map(|rows| {
            read(&rows.iter().map(|(u, v, weight)| format!("{u},{v},{weight}\n")).collect::<String>())
        });
        prop_assert_eq!((&first.labels, edges(&first)), (&second.labels, edges(&second)));
    }

    #[test]
    fn any_text_gives_a_graph_or_a_message(text in "(graph \\[ )?([01ab,;\t \"#{.é\\[\\]-]{0,7}[\n\r]){0,7}") {
        match modscope_formats::read(text.as_bytes(), &ReadOptions::default()) {
            Ok(import) => prop_assert_eq!(import.labels.len(), import.graph.node_count()),
            Err(error) => prop_assert!(error.message.ends_with('.')),
        }
    }
}
