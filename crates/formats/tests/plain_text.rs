//! What people type or export that is not quite an edge list.

mod common;

use common::{edges, read, read_with};
use modscope_formats::ReadOptions;

#[test]
fn slides_scripts_and_data_frames_give_their_edges() {
    for text in [
        "a - b\nb - c",
        "a -> b\nb -> c;",
        "a-b\nb-c",
        "a–b–c",
        "a-b, b-c, c-b",
        "a-b, b-c",
        "1. a - b\n2. b - c",
        "- a - b # friends\n• b - c",
        "From -> To\na -> b\nb -> c",
        "Edges:\na - b\nb - c\nc - b",
        "a-b b-c c-b",
        "[1] a--b b--c",
        "edges = [('a','b'),\n ('b','c')]",
        "G.add_edge('a', 'b')\nG.add_edge('b', 'c')",
        "G.add_edges_from([('a', 'b'), ('b', 'c')])",
        "E = {{a,b}, {b,c}}",
        "(a,b) (b,c) (c,b)",
        "| from | to |\n|---|:---:|\n| a | b |\n| b | c |",
        "a: b\nb: a c\nc: b",
        "a -> b\nb -> a, c\nc -> b",
        "#x.py\n# GMT Sat Jan  2\n# \na b\nb c\nc",
        "a-b\nb-c, c-b;",
        "(a, b)\n(b, c)",
        "[('a', 'b'), ('b', 'c', {})]",
        "EdgeView([('a', 'b'), ('b', 'c')])",
        "a pp b\nb pp c",
        "[(np.str_('a'), np.str_('b')), (np.str_('b'), np.str_('c'))]",
        "\"from\" \"to\"\n\"1\" \"a\" \"b\"\n\"2\" \"b\" \"c\"",
        "ratio,from,to\n#DIV/0!,a,b\n0.5,b,c",
        "0,1\na,b\nb,c",
        ",0,1\n0,a,b\n1,b,c",
        "\"\",\"V1\",\"V2\"\n\"1\",\"a\",\"b\"\n\"2\",\"b\",\"c\"",
        ",who,whom\n0,a,b\n1,b,c",
        "Airline,Source airport,Destination airport\nBA,a,b\nLH,b,c",
        "year,carrier,origin,dest\n2013,UA,a,b\n2013,AA,b,c",
        ",a,b,c\na,,x,\nb,TRUE,,TRUE\nc,FALSE,x,",
        "1 a\n2 b\n3 c\n#\n1 2 knows\n2 3",
    ] {
        assert_eq!(edges(&read(text)), "a-b b-c", "{text}");
    }
    for text in [
        "a - b: 2\nb - c 1.5",
        "[(\"a\", \"b\", 2), ('b', 'c', {'weight': 1.5})]",
        "0,1,2\na,b,2\nb,c,1.5",
        "a - b (2)\nb - c [1.5]",
        "a - b (weight 2)\nb-c=1.5",
        "a - b - 2\nb - c - 1.5",
        "a - b: 2,0\nb - c: 1,5",
        "a - b\t2\nb - c\t1.5",
        "a b {'weight': 2, 'c': 'r'}\nb c {'weight': 1.5}",
    ] {
        assert_eq!(edges(&read(text)), "a-b:2 b-c:1.5", "{text}");
    }
}

#[test]
fn dashes_and_brackets_inside_names_stay_there() {
    assert_eq!(read("id-1 id-2\nid-2 id-3").nodes.ids, ["id-1", "id-2", "id-3"]);
    assert_eq!(read("a-1,b-2\nb-2,c-3").nodes.ids, ["a-1", "b-2", "c-3"]);
    assert_eq!(read("a-1,b-2").nodes.ids, ["a-1", "b-2"]);
    assert_eq!(read("-1 2\n2 -3").nodes.ids, ["-3", "-1", "2"]);
    assert_eq!(read("a b 1e-5\nb c 2e-5").nodes.ids, ["a", "b", "c"]);
    assert_eq!(edges(&read("Bo - Team 2\nTeam 2 - Team 3")), "Bo-Team 2 Team 2-Team 3");
    assert_eq!(read("Ann Lee - Jean-Luc").nodes.ids, ["Ann Lee", "Jean-Luc"]);
    assert_eq!(edges(&read("(0, 0) (0, 1) {}")), "(0, 0)-(0, 1)");
}

#[test]
fn weights_that_equal_ids_are_still_weights() {
    assert_eq!(edges(&read("9 1 3\n9 2 1\n9 3 2\n9 4 4")), "1-9:3 2-9:1 3-9:2 4-9:4");
}

#[test]
fn people_against_events_are_two_modes() {
    assert_eq!(edges(&read(",E1,E2\nAnn,1,1\nBob,0,1\nCy,1,0")), "E1-Ann E1-Cy E2-Ann E2-Bob");
}

/// Each is refused, and each remedy gives its own graph.
#[test]
fn where_two_readings_are_plausible_the_user_is_asked() {
    for (text, readings) in [
        ("from,to\na,b\nc,NA", &["a-b c-NA", "a-b"][..]),
        ("from,to\na,b\nc,", &["a-b"]),
        ("from,to\na,b\n#N/A,c", &["#N/A-c a-b", "a-b"]),
        ("from,to\na,b\nc,#REF!", &["#REF!-c a-b", "a-b"]),
        ("a,b,2\nb,c,NA", &["a-b:2", "a-b:2 b-c:1"]),
        (",a,b\na,0,NA\nb,NA,2", &["b-b:2", "a-b:1 b-b:2"]),
        ("3 3\n1 2\n2 3\n3 1", &["1-2 1-3 2-3", "1-2 1-3 2-3 3-3"]),
        ("a b 1082040961\nb c 1082155839", &["a-b b-c", "a-b:1082040961 b-c:1082155839"]),
        ("20 1 2\n40 2 3\n60 3 1\n80 1 3", &["1-2 1-3 2-3", "1-20:2 1-80:3 2-40:3 3-60:1"]),
        ("a-b,2\na-c,1", &["a-b:2 a-c:1", "1-a-c 2-a-b"]),
        ("a-b,2\nb-c,1.5", &["a-b:2 b-c:1.5"]),
        ("1 -> 2, 3\n2 -> 3, 4\n3 -> 4, 1", &["1-2 1-3 2-3 2-4 3-4", "1-2:3 2-3:4 3-4:1"]),
        ("a -> b, c\nb -> c, d", &["a-b a-c b-c b-d"]),
        ("1-1,1-2\n1-3,2-1", &["1-1 1-2 1-3", "1-1-1-2 1-3-2-1"]),
        ("Ng, J - Li, K", &["Li, K-Ng, J"]),
        ("0,1,2\n5,7,0.5\n7,8,2.0", &["5-7:0.5 7-8:2", "0-1:2 5-7:0.5 7-8:2"]),
        ("Ann Lee Bob Ray\nAnn Lee Cy Ng", &["Ann-Lee"]),
        ("e1,a,b\ne2,b,c", &["a-b b-c", "a-e1 b-e2"]),
        ("Name,Friend1,Friend2\na,b,c\nb,a,c", &["a-b a-c b-c", "a-c b-c"]),
        ("a b c d\nb c\nc d\nd", &["a-b a-c a-d b-c c-d"]),
        ("a,b,#REF!\nb,c,2\nc,a,3", &["a-c:3 b-c:2", "a-b:1 a-c:3 b-c:2"]),
        ("from;to\na;b\n#NV;c", &["#NV-c a-b", "a-b"]),
        ("0 1 2 3\n1\n2\n3", &["0-1 0-2 0-3"]),
        ("id,student,course\n1,a,x\n2,b,x\n3,c,y", &["a-x b-x c-y", "1-a 2-b 3-c"]),
        ("date,who,whom\n2020-01-01,a,b\n2020-01-02,a,c\n2020-01-03,a,d", &["a-b a-c a-d"]),
        (
            "0,0,1\n1,0,2\n2,0,3\n3,0,4\n4,1,2\n5,1,3\n6,1,4\n7,2,3\n8,2,4\n9,3,4",
            &["0-1 0-2 0-3 0-4 1-2 1-3 1-4 2-3 2-4 3-4"],
        ),
        ("Id,Label\n1,Ann", &["1-Ann"]),
        (",p,q,r,s\na,1,1,0,0\nb,0,0,0,0\nc,0,0,0,0\nd,0,0,0,0", &["p-a q-a", "a-a a-b"]),
    ] {
        let error = modscope_formats::read(text.as_bytes(), &ReadOptions::default()).unwrap_err();
        let graphs = error
            .remedies
            .iter()
            .take(readings.len())
            .map(|it| read_with(text, it.options.clone()));
        assert_eq!(graphs.collect::<Vec<_>>(), readings, "{error}");
    }
}

#[test]
fn what_cannot_be_a_graph_as_it_stands_says_why() {
    for printed in ["  [,1] [,2]\n[1,] 1 2\n[2,] 2 3", "from to\n<chr> <chr>\n1 a b\n2 b c"] {
        assert!(common::refusal(printed.as_bytes()).contains("a printed table"), "{printed}");
    }
    for one_row in ["1,2; 2,3; 3,1", "1 2, 2 3, 3 1", "AB, BC, CA, CD"] {
        assert!(common::refusal(one_row.as_bytes()).contains("line of its own"), "{one_row}");
    }
    assert!(common::refusal(b"Ann Lee Bob {'weight': 2}").contains("Put quotes around names"));
    assert!(
        common::refusal(b",a,b,Total\na,0,1,1\nb,1,0,1\nTotal,1,1,2").contains("“Total” adds up")
    );
}

#[test]
fn the_ends_may_be_anywhere_in_a_wide_table() {
    for before in 0..70 {
        let names: String = (0..before).map(|column| format!("note{column},")).collect();
        let cells = "x,".repeat(before);
        let text = format!("{names}source,target\n{cells}a,b\n{cells}c,d");
        assert_eq!(read_with(&text, ReadOptions::default()), "a-b c-d", "{before}");
    }
}

#[test]
fn small_lists_keep_every_edge() {
    for (text, expected) in [
        ("source,target\n1,2.0\n2,3.0\n3,1.0", "1-2 1-3 2-3"),
        ("1 1.0\n1.0 1.1", "1-1.0 1.0-1.1"),
        ("1 2 3\n2 3 4", "1-2:3 2-3:4"),
        ("A,B,weight\nA,C,2", "A-C:2"),
        ("root,a\na,1\na,2", "1-a 2-a a-root"),
    ] {
        assert_eq!(edges(&read(text)), expected, "{text}");
    }
}

#[test]
fn a_comment_that_may_be_a_row_is_named() {
    let import = read("from,to\na,b\n#rust,go\n# a remark\n\"#c\",b");
    assert_eq!(edges(&import), "#c-b a-b");
    assert!(common::notes(&import).contains("Skipped 1 comment line, from “#rust,go”"));
    let note = import.notes.iter().find(|note| note.text.contains("#rust")).unwrap();
    let kept = read_with("from,to\na,b\n#rust,go\n# a remark", note.remedies[0].options.clone());
    assert_eq!(kept, "#rust-go a-b");
    for text in ["from,to\n#rust,go\na,b", "#rust,go\na,b", "a - b\n#rust - go"] {
        assert!(common::notes(&read(text)).contains("Skipped 1 comment line"), "{text}");
    }
}

#[test]
fn commas_beside_connectors_part_links_or_stay_in_names() {
    assert_eq!(edges(&read("1-2, 1-3\n2-3, 3-4")), "1-2 1-3 2-3 3-4");
    assert_eq!(read("Paris, TX -> Austin, TX").nodes.ids, ["Austin, TX", "Paris, TX"]);
    assert_eq!(read("Ng, J - Li, K\nLi, K - Wu, A").nodes.ids, ["Li, K", "Ng, J", "Wu, A"]);
    // These are tables, whose cells hold dashes.
    assert_eq!(read("CS1 - Intro,Al\nCS1 - Intro,Bo").nodes.ids, ["Al", "Bo", "CS1 - Intro"]);
    assert_eq!(read("0-1,1-1\n1-1,1-0").nodes.ids, ["0-1", "1-0", "1-1"]);
    assert_eq!(read("2020-01-01,5\n2020-01-02,5").nodes.ids.len(), 3);
}

#[test]
fn a_first_row_that_may_number_the_columns_is_named() {
    assert!(common::notes(&read("0,1\n5,7\n7,8")).contains("“0, 1”, is taken as an edge"));
}
