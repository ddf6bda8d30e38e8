use super::Subject;
use modscope_core::Error;

/// Gephi's nodes have a size of about ten, so our unit of room is scaled to suit them.
const SCALE: f64 = 40.0;
const DECLARATION: &str = r#"<?xml version="1.0" encoding="UTF-8"?>"#;
/// Names that the formats use themselves.
const RESERVED: [&str; 5] = ["id", "label", "community", "x", "y"];

/// For text and for attribute values. XML cannot hold most control characters at all.
pub(super) fn escaped(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in quick_xml::escape::escape(text).chars() {
        match c {
            '\t' | '\n' | '\r' => safe += &format!("&#{};", u32::from(c)),
            '\0'..='\x1f' | '\u{fffe}' | '\u{ffff}' => safe.push('\u{fffd}'),
            _ => safe.push(c),
        }
    }
    safe
}

/// The attributes' names, with those that clash set apart.
fn attribute_names(subject: Subject<'_>) -> impl Iterator<Item = (usize, String)> {
    let names = subject.nodes.attributes.iter().map(|attribute| &attribute.name);
    names
        .map(|name| {
            if RESERVED.contains(&&name.to_lowercase()[..]) {
                format!("{name}_original")
            } else {
                escaped(name)
            }
        })
        .enumerate()
}

fn values_of(subject: Subject<'_>, node: usize) -> impl Iterator<Item = (usize, String)> {
    let values = subject.nodes.attributes.iter().map(move |attribute| &attribute.values[node]);
    values
        .enumerate()
        .filter(|(_, value)| !value.is_empty())
        .map(|(index, value)| (index, escaped(value)))
}

/// Each edge's `source` and `target` attributes, and its weight if the graph has weights.
fn edges_of<'a>(
    subject: Subject<'a>,
    ids: &'a [String],
) -> impl Iterator<Item = (String, Option<f64>)> {
    let graph = subject.replay.graph();
    graph.edges().iter().enumerate().map(move |(edge, &[u, v])| {
        let ends = format!(r#"source="{}" target="{}""#, ids[u as usize], ids[v as usize]);
        (ends, graph.weights().map(|weights| weights[edge]))
    })
}

pub(super) fn graphml(subject: Subject) -> Result<Vec<u8>, Error> {
    let nodes = subject.nodes;
    let ids: Vec<String> = nodes.ids.iter().map(|id| escaped(id)).collect();
    let key = |id: &str, owner: &str, name: &str, kind: &str| {
        format!("<key id=\"{id}\" for=\"{owner}\" attr.name=\"{name}\" attr.type=\"{kind}\"/>\n")
    };
    let mut xml =
        format!("{DECLARATION}\n<graphml xmlns=\"http://graphml.graphdrawing.org/xmlns\">\n");
    xml += &key("label", "node", "label", "string");
    xml += &key("community", "node", "community", "int");
    xml.extend(
        ["x", "y"]
            .iter()
            .filter(|_| nodes.positions.is_some())
            .map(|axis| key(axis, "node", axis, "double")),
    );
    xml.extend(
        attribute_names(subject)
            .map(|(index, name)| key(&format!("a{index}"), "node", &name, "string")),
    );
    xml.extend(subject.replay.graph().weights().map(|_| key("weight", "edge", "weight", "double")));
    xml += "<graph edgedefault=\"undirected\">\n";
    let data =
        |key: &str, value: &dyn std::fmt::Display| format!(r#"<data key="{key}">{value}</data>"#);
    for (node, community) in subject.communities()?.into_iter().enumerate() {
        xml += &format!(
            r#"<node id="{}">{}{}"#,
            ids[node],
            data("label", &escaped(&nodes.labels()[node])),
            data("community", &community)
        );
        xml.extend(
            nodes
                .positions
                .iter()
                .map(|it| data("x", &(SCALE * it[node][0])) + &data("y", &(SCALE * it[node][1]))),
        );
        xml.extend(
            values_of(subject, node).map(|(index, value)| data(&format!("a{index}"), &value)),
        );
        xml += "</node>\n";
    }
    for (ends, weight) in edges_of(subject, &ids) {
        xml += &format!(
            "<edge {ends}>{}</edge>\n",
            weight.map_or(String::new(), |it| data("weight", &format_args!("{it:?}")))
        );
    }
    Ok((xml + "</graph>\n</graphml>\n").into_bytes())
}

pub(super) fn gexf(subject: Subject) -> Result<Vec<u8>, Error> {
    let nodes = subject.nodes;
    let ids: Vec<String> = nodes.ids.iter().map(|id| escaped(id)).collect();
    let declare = |id: &str, title: &str, kind: &str| {
        format!("<attribute id=\"{id}\" title=\"{title}\" type=\"{kind}\"/>\n")
    };
    let space = "http://www.gexf.net/1.2draft";
    let mut xml = format!(
        "{DECLARATION}\n<gexf xmlns=\"{space}\" xmlns:viz=\"{space}/viz\" version=\"1.2\">\n"
    );
    xml += "<graph defaultedgetype=\"undirected\" mode=\"static\">\n<attributes class=\"node\">\n";
    xml += &declare("community", "community", "integer");
    xml.extend(
        attribute_names(subject)
            .map(|(index, name)| declare(&format!("a{index}"), &name, "string")),
    );
    xml += "</attributes>\n<nodes>\n";
    let value = |key: &str, value: &dyn std::fmt::Display| {
        format!(r#"<attvalue for="{key}" value="{value}"/>"#)
    };
    for (node, community) in subject.communities()?.into_iter().enumerate() {
        xml += &format!(
            r#"<node id="{}" label="{}"><attvalues>{}"#,
            ids[node],
            escaped(&nodes.labels()[node]),
            value("community", &community)
        );
        xml.extend(
            values_of(subject, node).map(|(index, text)| value(&format!("a{index}"), &text)),
        );
        xml += "</attvalues>";
        // Gephi's y grows upwards.
        xml.extend(nodes.positions.iter().map(|it| {
            format!(
                r#"<viz:position x="{}" y="{}" z="0"/>"#,
                SCALE * it[node][0],
                -SCALE * it[node][1]
            )
        }));
        xml += "</node>\n";
    }
    xml += "</nodes>\n<edges>\n";
    for (edge, (ends, weight)) in edges_of(subject, &ids).enumerate() {
        xml += &format!(
            "<edge id=\"{edge}\" {ends}{}/>\n",
            weight.map_or(String::new(), |it| format!(" weight=\"{it:?}\""))
        );
    }
    Ok((xml + "</edges>\n</graph>\n</gexf>\n").into_bytes())
}
