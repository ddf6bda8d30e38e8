mod common;

use common::{edges, notes, read, read_with, refusal};
use modscope_formats::{Column, Decimal, Layout, Negative, ReadOptions, Spelling};

const WEIGHTED: &str = "a-b:1.5 a-c:1200 b-c:2";
const PLAIN: &str = "a-b a-c b-c";

#[test]
fn a_file_as_people_save_it_reads_as_the_clean_one() {
    for text in [
        "source,target,weight\na,b,1.5\nb,c,2\nc,a,1200\n",
        "\u{feff}Source,Target,Weight\r\na,b,1.5\r\nb,c,2\r\nc,a,1200\r\n,,\r\n",
        "SOURCE;TARGET;WEIGHT\ra;b;1,5\rb;c;2\rc;a;1.200\r",
        "sep=;\nfrom;to;value\na;b;1,5\nb;c;2\nc;a;1 200",
        "My network,,\nMade in 2026,,\n\nsource,target,weight\na,b,1.5\nb,c,2\nc,a,\"1,200.0\"",
        "Nodes,,Values\nsource,target,weight (kg)\na,b,1.5\nb,c,2\nc,a,1.2e3",
        " \"a\" , \"b\" , 1.5\n\n b , c , 2 \nc,a,1200",
        "# a comment with a \" quote\n% another\na b 1.5 # why\nb\tc   2\n  c a 1200",
        "a b 1,5\nb c 2\nc a 1200",
        "weight\tkind\ttarget\tsource\n1.5\tx\tb\ta\n2\ty\tc\tb\n1200\tz\ta\tc",
        "weight,target,source,\n1.5,b,a,0\n2,c,b,1\n1200,a,c,2",
        ",source,target,weight\n0,a,b,1.5\n1,b,c,2\n2,c,a,1200",
        "\"from\" \"to\" \"weight\"\n\"1\" \"a\" \"b\" 1.5\n\"2\" \"b\" \"c\" 2\n\"3\" \"c\" \"a\" 1200",
        "a b {'weight': 1.5}\nb c {'kind': 'x', 'weight': np.int64(2)}\nc a {'weight': 1200}",
        "```csv\nsource,target,weight\na,b,1.5\nsource,target,weight\nb,c,2\nc,a,1200\n```",
        ",a,b,c\na,0,1.5,1200\nb,1.5,0,2\nc,1200,2,0",
        "\tc\ta\tb\na\t1200\t-\t1.5\nb\t2\t1.5\t-\nc\t-\t1200\t2",
        "a b c\na 0 1.5 1200\nb 0 0 2\nc 0 0 0",
        "a,b,c\n0,1.5,1200\n1.5,0,2\n1200,2,0",
    ] {
        assert_eq!(edges(&read(text)), WEIGHTED, "{text:?}");
    }
}

#[test]
fn a_header_is_known_by_its_names_even_behind_a_comment_mark() {
    for header in ["from,to", "Node1,Node2", "gene_a,gene_b", "# FromNodeId,ToNodeId", "#id1,id2"] {
        assert_eq!(edges(&read(&format!("{header}\na,b\nb,c\nc,a"))), PLAIN, "{header}");
    }
    assert_eq!(edges(&read("#node1\tnode2\tscore\na\tb\t0.5\nb\tc\t0.1\nc\ta\t0.2")), PLAIN);
    assert_eq!(edges(&read("who,whom\n1,2\n2,3")), "1-2 2-3");
}

#[test]
fn a_first_row_that_looks_like_the_others_is_an_edge() {
    assert_eq!(edges(&read("node1 node2\nnode3 node4")), "node1-node2 node3-node4");
    assert_eq!(edges(&read("source target\nsource x")), "source-target source-x");
    assert_eq!(edges(&read("#go,#rust\n#rust,#wasm")), "#go-#rust #rust-#wasm");
    assert_eq!(
        edges(&read("New York,Boston\nBoston,Los Angeles")),
        "Boston-Los Angeles Boston-New York"
    );
    let doubtful = "person,friend\na,b";
    assert!(notes(&read(doubtful)).contains("“person, friend”, is taken as an edge"));
    assert_eq!(
        read_with(doubtful, ReadOptions { header: Some(true), ..Default::default() }),
        "a-b"
    );
}

#[test]
fn a_small_unlabelled_square_is_a_matrix_only_if_it_is_symmetric() {
    assert_eq!(edges(&read("0 1 1\n1 0 0\n1 0 0")), "1-2 1-3");
    assert_eq!(edges(&read("1 2 5\n2 3 6\n3 1 7")), "1-2:5 1-3:7 2-3:6");
    assert_eq!(edges(&read("0 1 0 0\n1 0 1 0\n0 0 0 1\n0 0 0 0")), "1-2 2-3 3-4");
    assert_eq!(edges(&read("0,1,2,3\n0,1,0,0\n1,0,0,0\n0,0,0,1\n0,0,1,0")), "0-1 2-3");
    let as_edges = ReadOptions { layout: Some(Layout::Edges), ..Default::default() };
    assert_eq!(read_with("0 1\n1 0", as_edges), "0-1");
}

#[test]
fn two_edges_of_a_path_are_no_matrix() {
    assert_eq!(edges(&read("1 2\n2 3")), "1-2 2-3");
    assert_eq!(edges(&read("0 1\n1 2")), "0-1 1-2");
}

#[test]
fn repeated_pairs_follow_the_conventions() {
    assert_eq!(edges(&read("a b\nb a\na b")), "a-b");
    assert_eq!(edges(&read("a b 2\nb a 2\nb c 3\nc b 3\na a 4")), "a-a:4 a-b:2 b-c:3");
    assert_eq!(edges(&read("a b 2\nb a 2\nb c 3")), "a-b:4 b-c:3");
    assert_eq!(edges(&read("% asym posweighted\na b 2\nb a 2")), "a-b:4");
    assert_eq!(edges(&read("# Undirected\na b 2\nb a 2")), "a-b:2");
    assert_eq!(edges(&read("source,target,type,weight\na,b,Directed,2\nb,a,Directed,2")), "a-b:4");
}

#[test]
fn a_missing_weight_is_one_and_a_zero_is_no_edge() {
    let import = read("a,b,2\nb,c,\nc,d,0");
    assert_eq!(edges(&import), "a-b:2 b-c:1");
    assert_eq!(import.nodes.ids, ["a", "b", "c", "d"]);
}

#[test]
fn nodes_are_in_natural_order_and_keep_their_text() {
    assert_eq!(read("10 9\n007 7\n-1 2").nodes.ids, ["-1", "2", "007", "7", "9", "10"]);
    assert_eq!(
        read("n10,n2\nN1,<b>x</b>\n=1+1,東京").nodes.ids,
        ["<b>x</b>", "=1+1", "N1", "n2", "n10", "東京"]
    );
}

#[test]
fn lookalike_names_are_pointed_out_and_merged_on_request() {
    assert_eq!(read("Zoë,a\nZoe\u{308},b").nodes.ids, ["a", "b", "Zoë"]);
    let text = "Cy,a\nCY,b\ncy.,c";
    assert!(notes(&read(text)).contains("“CY” and “Cy” (and 1 more name like them) look alike"));
    let loose = ReadOptions { spelling: Some(Spelling::Loose), ..Default::default() };
    assert_eq!(read_with(text, loose), "a-CY b-CY c-CY");
}

#[test]
fn options_overrule_the_reading() {
    let text = "source,target,count\na,b,-2\nb,c,3";
    let weight = Some(Column::Name("Count".into()));
    let with = |negative| ReadOptions { weight: weight.clone(), negative, ..Default::default() };
    assert_eq!(edges(&read(text)), "a-b b-c");
    assert_eq!(read_with(text, with(Some(Negative::Drop))), "b-c:3");
    assert_eq!(read_with(text, with(Some(Negative::Absolute))), "a-b:2 b-c:3");
    let comma = ReadOptions { decimal: Some(Decimal::Comma), ..Default::default() };
    assert_eq!(read_with("a;b;1,234", comma), "a-b:1.234");
}

#[test]
fn utf_16_with_a_byte_order_mark_is_text() {
    let bytes: Vec<u8> = "\u{feff}a\tb\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(edges(&modscope_formats::read(&bytes, &ReadOptions::default()).unwrap()), "a-b");
}

#[test]
fn a_bad_file_gets_its_line_and_its_cause() {
    for (bytes, expected) in [
        (&b"a b 1\rb c x\rc d 2"[..], "Line 2: The weight “x” is not a number."),
        (b"a,b,1\r\n\r\nb,c,NaN", "Line 3: The weight “NaN” is not a number."),
        (b"a b 1\nb c -2", "Line 2: The weight -2 is negative"),
        (b"a,b\nb,c\nd", "Line 3: An edge needs two nodes"),
        (b"a,b\n\"b,c\nc,d", "Line 2: A quote is never closed."),
        (b"a;b;1,234\nb;c;2", "Line 1: “1,234” may mean 1234 or 1.234."),
        (b"from,to\na,b\nBath, Spa,c", "Line 3: The row “Bath, Spa, c” has 3 cells"),
        (
            b"Leeds York\nNew York Boston\nYork Hull",
            "Line 2: The row “New York Boston” has 3 cells",
        ),
        (b"0 1 0 0 0\n1 0 0 0 0\n0 0 0 1 1", "Line 1: With 5 columns of numbers"),
        (b"target,weight\na,1\nb,2", "Line 1: An edge needs two columns of nodes"),
        (b"a,b\nZ\xfcrich,c", "Line 2: This is not UTF-8 text. Save the file as UTF-8."),
        (b"a b 1e200\nb c 1", "The weights add up to 1e200."),
        (b"# nothing\n", "The file is empty"),
    ] {
        let message = refusal(bytes);
        assert!(message.starts_with(expected), "{message}");
    }
}

#[test]
fn the_ends_can_be_any_two_columns_of_a_table_anywhere_on_the_sheet() {
    let [source, target] = [Column::Index(2), Column::Name("who".into())].map(Some);
    let options = ReadOptions { source, target, header: Some(true), ..Default::default() };
    assert_eq!(read_with("when,who,whom\nmay,a,b\njune,b,c", options), "a-b b-c");
    assert_eq!(edges(&read(",,a,b,2\n,,b,c,3")), "a-b:2 b-c:3");
}

#[test]
fn a_correlation_matrix_is_thinned_without_its_diagonal() {
    // Not quite symmetric, as NumPy's are.
    let matrix = "1 0.9 0.2 0.1\n0.9000000000000001 1 0.5 0.3\n0.2 0.5 1 0.3\n0.1 0.3 0.3 1";
    let thinned = |threshold, strongest| {
        read_with(matrix, ReadOptions { threshold, strongest, ..Default::default() })
    };
    assert_eq!(thinned(Some(0.5), None), "1-2:0.9 2-3:0.5");
    // Node 4's two strongest tie, so both stay.
    assert_eq!(thinned(None, Some(1)), "1-2:0.9 2-3:0.5 2-4:0.3 3-4:0.3");
    assert_eq!(thinned(Some(0.6), Some(1)), "1-2:0.9");
    assert!(edges(&read(matrix)).starts_with("1-1:1 1-2:0.9 "));
}

#[test]
fn one_row_typed_unlike_the_others_is_asked_about() {
    assert!(common::refusal(b"from to\na b\nb c 2").ends_with("add “weight” to the header."));
    let text = "a b\nb, c\nc a\nc d";
    let mut error = modscope_formats::read(text.as_bytes(), &Default::default()).unwrap_err();
    assert!(error.message.starts_with("Line 2: The row “b, c” has a comma"));
    assert_eq!(common::read_with(text, error.remedies.remove(0).options), "a-b a-c b-c c-d");
}
