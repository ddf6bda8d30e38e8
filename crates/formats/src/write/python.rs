use super::Subject;
use modscope_core::{Error, Membership};
use std::collections::BTreeSet;

/// A larger graph is read from its GraphML export rather than spelled out.
const MAX_INLINE_ITEMS: usize = 1_000;

/// A few lines that have NetworkX compute the partition's Q.
pub(super) fn check(subject: Subject) -> Result<String, Error> {
    let (graph, labels) = (subject.replay.graph(), subject.nodes.labels());
    let are_unique = labels.iter().collect::<BTreeSet<_>>().len() == labels.len();
    let ids = if are_unique { labels } else { &subject.nodes.ids };
    let Some(modularity) = subject.replay.trace().score_at(subject.step) else {
        return Ok("# Q is undefined on a graph with no edges.\n".into());
    };
    // A JSON string is a Python one too.
    let name = |node: u32| {
        let id = &ids[node as usize];
        if id.parse::<u32>().is_ok_and(|it| it.to_string() == *id) {
            id.clone()
        } else {
            serde_json::Value::from(&id[..]).to_string()
        }
    };
    let setup = if ids.len() + graph.edges().len() <= MAX_INLINE_ITEMS {
        let edge = |(edge, &[u, v]): (usize, &[u32; 2])| {
            format!("({}, {}, {})", name(u), name(v), graph.weight(edge))
        };
        let edges: Vec<String> = graph.edges().iter().enumerate().map(edge).collect();
        let group = |members: &[u32]| {
            format!("{{{}}}", members.iter().map(|&it| name(it)).collect::<Vec<_>>().join(", "))
        };
        let groups: Vec<String> = Membership::by_first_member(&subject.communities()?)
            .members()
            .iter()
            .map(group)
            .collect();
        format!(
            "groups = [{}]\nG = nx.empty_graph(set().union(*groups))\nG.add_weighted_edges_from([{}])",
            groups.join(", "),
            edges.join(", ")
        )
    } else {
        "G = nx.read_graphml(\"graph.graphml\")  # the GraphML export of the same step\n\
         groups = nx.utils.groups(nx.get_node_attributes(G, \"community\")).values()"
            .into()
    };
    let resolution = subject.replay.resolution();
    Ok(format!(
        "import networkx as nx\n\n{setup}\nprint(nx.community.modularity(G, groups, resolution={resolution}))  # Modscope: {modularity:.12}\n"
    ))
}
