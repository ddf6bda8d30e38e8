mod common;

use common::samples::{NUMBERED_SAMPLES, SAMPLES};
use common::{edges, notes, read, read_with, refusal};
use modscope_formats::{Column, ReadOptions};

#[test]
fn every_dialect_gives_the_same_graph() {
    for text in SAMPLES {
        let import = read(text);
        assert_eq!(
            (&edges(&import)[..], import.nodes.labels().join("")),
            ("a-b:2 b-c:1.5", "abcd".into()),
            "{text}"
        );
    }
    for text in NUMBERED_SAMPLES {
        let import = read(text);
        assert_eq!((&edges(&import)[..], import.nodes.ids.len()), ("1-2:2 2-3:1.5", 4), "{text}");
    }
}

#[test]
fn lists_chains_and_fans_give_an_edge_each() {
    for text in [
        "digraph { 1 -> {2; 3} -> 4 }",
        "graph { 1 -- 2,3; 2 -- 4 -- 3 }",
        "*Vertices 4\n*Arcslist\n1 2 -3\n*Edgeslist\n4 2 3",
        "DL n=4 format=nodelist1\ndata:\n1 2 3\n4 2 3",
        r#"{"nodes":[{"id":1},{"id":2},{"id":3},{"id":4}],"adjacency":[[{"id":2},{"id":3}],[{"id":1},{"id":4}],[],[{"id":3}]]}"#,
        "%%MatrixMarket matrix coordinate pattern symmetric\n2 1\n3 1\n4 2\n4 3",
    ] {
        assert_eq!(edges(&read(text)), "1-2 1-3 2-4 3-4", "{text}");
    }
}

#[test]
fn two_mode_data_has_a_node_for_each_row_and_each_column() {
    assert_eq!(edges(&read("*Vertices 3 1\n*Matrix\n1 1")), "1-2 1-3");
    assert_eq!(
        edges(&read("dl nr=1 nc=2\nrow labels:\np\ncol labels:\nx y\ndata:\n1 1")),
        "p-x p-y"
    );
    let matrix = "%%MatrixMarket matrix coordinate pattern general\n1 2 2\n1 1\n1 2";
    assert_eq!(edges(&read(matrix)), "row 1-column 1 row 1-column 2");
}

#[test]
fn arcs_add_up_only_where_the_file_says_that_it_is_directed() {
    let pair = |directed: bool| {
        let json = r#""nodes":[],"links":[{"source":"a","target":"b","weight":2},{"source":"b","target":"a","weight":2}]"#;
        edges(&read(&format!(r#"{{"directed":{directed},{json}}}"#)))
    };
    assert_eq!([pair(false), pair(true)], ["a-b:2", "a-b:4"]);
    assert_eq!(edges(&read("*Vertices 2\n*Arcs\n*Edges\n1 2 2\n2 1 2")), "1-2:2");
    assert_eq!(edges(&read("*Vertices 2\n*Arcs\n1 2 2\n2 1 2")), "1-2:4");
}

#[test]
fn identity_is_the_id_and_undeclared_nodes_get_a_note() {
    let import = read(
        "graph [ node [ id 1 label \"x\" ] node [ id 2 label \"x\" ] edge [ source 1 target 7 ] ]",
    );
    assert_eq!(import.nodes.labels(), ["x", "x", "7"]);
    assert!(notes(&import).contains("Created 1 node"));
}

#[test]
fn attributes_and_positions_are_kept_with_y_downwards() {
    for text in [
        "graph [ node [ id 1 side \"L\" graphics [ x 3 y 4 ] ] ]",
        "graph { 1 [side=L, pos=\"3,-4!\"] }",
        "*Vertices 1\n1 \"1\" ic Red 3 4\n*Partition side\n*Vertices 1\nL",
        r#"[{"data":{"id":"1","side":"L"},"position":{"x":3,"y":4},"selected":false}]"#,
        "<gexf><attribute id='0' title='side'><default>L</default></attribute><node id='1'><viz:position x='3' y='-4'/></node></gexf>",
        "<graphml><node id='1'><data key='side'>L</data><data key='g'><y:Geometry x='2' y='2' width='2' height='4'/></data></node></graphml>",
    ] {
        let nodes = read(text).nodes;
        assert_eq!(nodes.positions, Some(vec![[3.0, 4.0]]), "{text}");
        let attributes: Vec<_> =
            nodes.attributes.iter().map(|it| format!("{}={}", it.name, it.values[0])).collect();
        assert_eq!(attributes, ["side=L"], "{text}");
    }
}

#[test]
fn any_numeric_attribute_can_be_the_weight() {
    let text = "graph { a -- b [len=3, weight=2, color=red] }";
    assert_eq!(read(text).preview.columns, ["len", "weight"]);
    assert_eq!(
        read_with(
            text,
            ReadOptions { weight: Some(Column::Name("len".into())), ..Default::default() }
        ),
        "a-b:3"
    );
}

#[test]
fn damage_gets_its_line_and_its_cause() {
    for (text, expected) in [
        ("graph [\nnode [ id 1 ]\nnode [ id 1 ] ]", "Line 3: Two nodes have the id “1”."),
        ("graph [\nedge [ source 1 ] ]", "Line 2: An edge has no target."),
        ("<graphml>\n<graph>\n<node id='a'></graph>", "Line 3: The XML is damaged"),
        ("<graphml>\n<hyperedge/></graphml>", "Line 2: The file has a hyperedge"),
        ("<!DOCTYPE html>\n<html>", "Line 2: This is a web page."),
        ("{\"nodes\": [\n{\"id\": 1,}\n]}", "Line 2: The JSON is damaged"),
        (
            "{\"links\": [\n{\"source\": 1, \"target\": 2, \"weight\": -1}]}",
            "Line 2: The weight -1 is negative",
        ),
        ("{\"cells\": []}", "Line 1: This JSON has no list"),
        ("graph {\na -- ;\n}", "Line 2: Expected a name, but found “;”."),
        ("*Vertices 2\n*Edges\n1 2 x", "Line 3: The weight “x” is not a number."),
        ("*Vertices 2\n*Matrix\n0 1\n1", "Line 4: The matrix has 3 numbers"),
        (
            "dl n=2\ndata:\n0 1\n1",
            "Line 4: The file ends where the rest of the matrix should follow.",
        ),
        ("dl n=2 format=edgelist1\ndata:\n1 3", "Line 3: “3” is not among the 2 nodes"),
        (
            "%%MatrixMarket matrix coordinate real general\n3 3 2\n1 2 1",
            "Line 3: The size line promises 2 entries",
        ),
    ] {
        let message = refusal(text.as_bytes());
        assert!(message.starts_with(expected), "{message}");
    }
}

#[test]
fn a_truncated_file_with_an_end_mark_is_refused_by_line() {
    for text in SAMPLES.iter().filter(|text| text.ends_with([']', '}', '>'])) {
        // Before that, too little is left to tell the format by.
        for end in 32..text.len() {
            let message = refusal(&text.as_bytes()[..end]);
            assert!(message.starts_with("Line "), "{message}: {}", &text[..end]);
        }
    }
}
