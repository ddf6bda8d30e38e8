#![no_main]

use modscope_formats::{Nodes, ReadOptions, join_node_table, read};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(import) = read(bytes, &ReadOptions::default()) {
        let count = import.graph.node_count();
        assert_eq!(import.nodes.labels().len(), count);
        assert!(import.nodes.attributes.iter().all(|it| it.values.len() == count));
    }
    let nodes = Nodes { ids: ["1", "2", "a"].map(String::from).into(), ..Nodes::default() };
    let _ = join_node_table(&nodes, bytes, None);
});
