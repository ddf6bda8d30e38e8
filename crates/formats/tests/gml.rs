mod common;

use common::{edges, notes, read, refusal};

#[test]
fn nodes_keep_their_order_labels_and_attributes() {
    let import = read(
        "Creator \"x [y]\"\ngraph\n[\n# note\nnode [ id 9 label \"A &amp; B\" side 1 graphics [ x 1 ] ]\n\
         node [ id 2 ]\nedge [ source 2 target 9 value 2.5 ] edge [ source 2 target 5 ] ]",
    );
    assert_eq!(edges(&import), "A & B-2:2.5 2-5:1");
    assert_eq!(import.attributes[0].values, ["1", "", ""]);
    assert!(notes(&import).contains("Created 1 node"));
}

#[test]
fn damage_gets_its_line() {
    assert!(refusal(b"graph [\nnode [ id 1 ]\nnode [ id 1 ] ]").starts_with("Line 3: Two nodes"));
    assert!(refusal(b"graph [\nedge [ source 1").starts_with("Line 2: The file ends"));
    assert!(refusal(format!("graph [{}", " a [".repeat(99)).as_bytes()).contains("limit of 64"));
}
