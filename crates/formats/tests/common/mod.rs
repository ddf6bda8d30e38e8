// Each test file uses its own share of these.
#![allow(dead_code)]

pub mod samples;

use modscope_formats::{Import, ReadOptions};

pub fn read(text: &str) -> Import {
    modscope_formats::read(text.as_bytes(), &ReadOptions::default())
        .unwrap_or_else(|error| panic!("{error}\n{text}"))
}

pub fn read_with(text: &str, options: ReadOptions) -> String {
    edges(&modscope_formats::read(text.as_bytes(), &options).unwrap())
}

pub fn refusal(bytes: &[u8]) -> String {
    modscope_formats::read(bytes, &ReadOptions::default()).unwrap_err().message
}

/// Such as "a-b:2 b-c:1", or "a-b b-c" without weights.
pub fn edges(Import { graph, nodes, .. }: &Import) -> String {
    let labels = nodes.labels();
    let describe = |(edge, &[u, v]): (usize, &[u32; 2])| {
        let weight = graph.weights().map_or(String::new(), |weights| format!(":{}", weights[edge]));
        format!("{}-{}{weight}", labels[u as usize], labels[v as usize])
    };
    graph.edges().iter().enumerate().map(describe).collect::<Vec<_>>().join(" ")
}

pub fn notes(import: &Import) -> String {
    import.notes.iter().map(|note| &note.text[..]).collect::<Vec<_>>().join(" ")
}
