#![no_main]

use modscope_formats::{Nodes, ReadOptions, holds_points, join_node_table, read, read_points};

fn check(bytes: &[u8], options: &ReadOptions) -> Vec<ReadOptions> {
    match read(bytes, options) {
        Ok(import) => {
            let count = import.graph.node_count();
            assert_eq!(import.nodes.labels().len(), count);
            assert!(import.nodes.attributes.iter().all(|it| it.values.len() == count));
            Vec::new()
        }
        Err(error) => error.remedies.into_iter().map(|remedy| remedy.options).collect(),
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // The readings that the page offers next are tried too.
    let offers = check(bytes, &ReadOptions::default());
    offers.iter().for_each(|options| drop(check(bytes, options)));
    let _ = (holds_points(bytes), read_points(bytes, &ReadOptions::default()));
    let nodes = Nodes { ids: ["1", "2", "a"].map(String::from).into(), ..Nodes::default() };
    let _ = join_node_table(&nodes, bytes, None);
});
