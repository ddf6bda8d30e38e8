mod common;

use common::{edges, refusal};
use modscope_formats::{MAX_BYTES, ReadOptions};
use std::io::{Cursor, Write};

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

fn zip(entries: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in entries {
        archive
            .start_file(*name, zip::write::SimpleFileOptions::default().compression_level(Some(1)))
            .unwrap();
        archive.write_all(content).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

#[test]
fn a_packed_file_reads_as_the_plain_one() {
    let parts = [gzip(b"a b\n"), gzip(b"b c\n")].concat();
    for bytes in
        [parts, zip(&[("readme.html", b"<html>a long page</html>"), ("g.edges", b"a b\nb c")])]
    {
        assert_eq!(
            edges(&modscope_formats::read(&bytes, &ReadOptions::default()).unwrap()),
            "a-b b-c"
        );
        assert!(refusal(&bytes[..bytes.len() - 9]).contains("damaged or cut short"));
    }
}

#[test]
fn the_size_limit_holds_behind_gzip_and_xlsx() {
    let megabyte = gzip(&[b'\n'; 1_000_000]);
    assert!(refusal(&megabyte.repeat(5_000)).contains("limit of 200 MB"));

    let mut workbook = zip(&[("xl/workbook.xml", &vec![b' '; MAX_BYTES + 1])]);
    assert!(refusal(&workbook).contains("limit of 200 MB"));
    // The same with its size understated in the directory.
    let entry = workbook.windows(4).rposition(|it| it == b"PK\x01\x02").unwrap();
    workbook[entry + 24..entry + 28].copy_from_slice(&100u32.to_le_bytes());
    let message = refusal(&workbook);
    assert!(
        message.contains("limit of 200 MB") || message.contains("archive is damaged"),
        "{message}"
    );
}

#[test]
fn a_stated_size_is_refused_before_it_is_taken() {
    for text in [
        "*Vertices 2000001\n*Edges",
        "dl n=99999999999\ndata:",
        "%%MatrixMarket matrix coordinate real general\n3000000 3000000 0",
        "%%MatrixMarket matrix coordinate pattern general\n1 4000000000",
    ] {
        assert!(refusal(text.as_bytes()).contains("limit of 2 million nodes"), "{text}");
    }
    let side = |prefix: &str| (0..5_000).map(|it| format!("{prefix}{it} ")).collect::<String>();
    let fan = format!("graph {{ {{{}}} -- {{{}}} }}", side("a"), side("b"));
    assert!(refusal(fan.as_bytes()).contains("limit of 10 million edges"));
}

#[test]
fn nesting_is_limited_in_every_format() {
    for (start, level) in
        [("graph [", " a ["), ("graph {", "{"), ("<graphml>", "<a>"), ("{\"a\":", "[")]
    {
        let text = format!("{start}{}", level.repeat(100_000));
        assert!(refusal(text.as_bytes()).contains("limit of 64"), "{start}");
    }
}

#[test]
fn entities_that_a_file_defines_are_not_expanded() {
    let text = "<!DOCTYPE g [<!ENTITY a 'xxxxxxxx'>]><graphml><node id='&a;'/></graphml>";
    assert_eq!(common::read(text).nodes.ids, ["&a;"]);
}

#[test]
fn a_small_file_cannot_ask_for_much_memory() {
    assert!(refusal(&[b','; 3_000_000]).contains("more cells than the limit"));
    let nodes: String = (0..4_000).map(|it| format!("node [ id {it} key{it} 1 ]")).collect();
    let import = common::read(&format!("graph [ {nodes} ]"));
    assert_eq!(import.nodes.attributes.len(), 2_000);
    assert!(common::notes(&import).contains("only the first 2000"));
}

#[test]
fn an_archive_of_edges_and_nodes_is_read_as_both() {
    let bytes =
        zip(&[("g/nodes.csv", b"# index, name\n0,Ada\n1,Ben\n"), ("g/edges.csv", b"0,1\n")]);
    assert_eq!(edges(&modscope_formats::read(&bytes, &ReadOptions::default()).unwrap()), "Ada-Ben");
}
