//! What groups of edges make of the nodes.

use crate::tally::Tally;
use crate::ties::Score;
use crate::{Graph, Membership, NONE};

/// What a group of edges has of one node.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Hold {
    pub weight: f64,
    pub first_edge: u32,
}

impl Hold {
    /// The heavier is stronger, and in a tie the one with the node's first edge.
    pub fn beats(self, other: Self) -> bool {
        let reaches = |a: Self, b: Self| a.weight >= Score::plain(b.weight).tie_floor();
        reaches(self, other) && (!reaches(other, self) || self.first_edge <= other.first_edge)
    }
}

/// For each node its edges, in order. Self-loops belong to no group.
pub(crate) fn incident(graph: &Graph) -> Vec<Vec<u32>> {
    let mut rows = vec![Vec::new(); graph.node_count()];
    for (edge, ends) in (0..).zip(graph.edges()).filter(|(_, [u, v])| u != v) {
        ends.iter().for_each(|&end| rows[end as usize].push(edge));
    }
    rows
}

/// For each node, the group of several edges that has the strongest hold on it, or [`NONE`].
pub(crate) fn strongest(graph: &Graph, groups: &Membership) -> Vec<u32> {
    let (sizes, mut weights) = (groups.sizes(), Tally::new(groups.count()));
    let of_node = |edges: Vec<u32>| {
        let grouped = edges
            .iter()
            .map(|&edge| (groups.of()[edge as usize], edge))
            .filter(|it| sizes[it.0 as usize] > 1);
        weights.extend(grouped.clone().map(|(group, edge)| (group, graph.weight(edge as usize))));
        let holds = grouped
            .map(|(group, first_edge)| (group, Hold { weight: weights.get(group), first_edge }));
        let best = holds.reduce(|best, it| if best.1.beats(it.1) { best } else { it });
        weights.drain(|_, _| ());
        best.map_or(NONE, |it| it.0)
    };
    incident(graph).into_iter().map(of_node).collect()
}

/// The nodes of each group.
pub(crate) fn cover(graph: &Graph, groups: &Membership) -> Vec<Vec<u32>> {
    let nodes = |edges: &[u32]| {
        let mut nodes: Vec<u32> = edges.iter().flat_map(|&it| graph.edges()[it as usize]).collect();
        nodes.sort_unstable();
        nodes.dedup();
        nodes
    };
    groups.members().iter().map(nodes).collect()
}
