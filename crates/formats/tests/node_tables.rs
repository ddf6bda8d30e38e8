mod common;

use common::read;
use modscope_formats::{Joined, ReadError, join_node_table};

fn join(table: &str) -> Result<Joined, ReadError> {
    let graph = "graph [ node [ id 1 label \"Ada\" ] node [ id 2 label \"Ben\" ] node [ id 3 label \"Cy\" ] ]";
    join_node_table(&read(graph).nodes, table.as_bytes(), None)
}

#[test]
fn a_partition_is_found_by_id_by_label_or_by_order() {
    for table in [
        "id,side\n3,2\n1,1\n2,1",
        "Sides\nside;Name\n1;ada\n2;CY\n1;Ben",
        "3 2\n1 1\n2 1\n1 1",
        "node\tside\n1\t1\n2\t1\n3\t2\n9\t9",
        ",side\nAda,1\nBen,1\nCy,2",
        "\"\",student,side\n1,Cy,2\n2,Ben,1\n3,Ada,1",
        "\"\",student,side\n1,3,2\n2,2,1\n3,1,1",
        ",side\n0,1\n1,1\n2,2",
        "side,student\n2,3\n1,2\n1,1",
        "# index, side\n3,2\n1,1\n2,1",
        "1\n1\n2",
        "side\n1\n1\n2",
        "id,side\n2,2\n0,1\n1,1",
        "vertex ID,side\n0,1\n1,1\n2,2",
        "id,side\n0.0,1\n1.0,1\n2.0,2",
        "[1, 1, 2]",
        "[1 1\n 2]\n",
        "*Vertices 3\n1\n1\n2",
    ] {
        let attributes = join(table).unwrap().nodes.attributes;
        assert_eq!(
            attributes.iter().map(|it| it.values.concat()).collect::<Vec<_>>(),
            ["112"],
            "{table}"
        );
    }
}

#[test]
fn labels_and_positions_come_from_their_columns() {
    let nodes = join("Id;Label;lon;lat\n1;One;1,5;2\n2;;3;4\n3;Three;5;6").unwrap().nodes;
    assert_eq!(nodes.labels(), ["One", "Ben", "Three"]);
    assert_eq!(nodes.positions, Some(vec![[1.5, -2.0], [3.0, -4.0], [5.0, -6.0]]));
    assert!(nodes.attributes.is_empty());
}

#[test]
fn only_a_table_that_names_its_key_is_taken_for_one_unasked() {
    assert!(join("id,side\n1,x\n2,x\n3,y").unwrap().is_certain);
    assert!(!join("1 2\n2 3\n3 1").unwrap().is_certain);
    assert!(!join("id,source,target\n1,1,2\n2,2,3\n3,3,1").unwrap().is_certain);
}

#[test]
fn a_table_that_does_not_fit_says_why() {
    assert!(
        join("id,side\n1,x\n1,y")
            .unwrap_err()
            .message
            .starts_with("Line 3: This is a second, different row")
    );
    assert!(
        join("id,side\n7,x\n8,y")
            .unwrap_err()
            .message
            .contains("No column names this graph's nodes")
    );
}

#[test]
fn numbers_find_their_places_only_among_nodes_that_are_counted() {
    let table = b"id,side\n1,x\n0,y";
    let joined = join_node_table(&read("n0 n1").nodes, table, None).unwrap();
    assert_eq!(joined.nodes.attributes[0].values, ["y", "x"]);
    assert!(joined.is_certain && joined.notes[1].text.ends_with("so 0 is the node “n0”."));
    let refusal = join_node_table(&read("Ada Ben").nodes, table, None).unwrap_err();
    assert_eq!(refusal.remedies[0].label, "Take the rows in order");
}
