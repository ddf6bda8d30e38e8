use crate::edge_groups::Hold;
use crate::modularity::NullModel;
use crate::order::lesser_first;
use crate::union_find::root;
use crate::{Choice, Graph, NONE};
use std::collections::BTreeMap;

#[derive(Default)]
struct Group {
    edges: usize,
    nodes: BTreeMap<u32, Hold>,
    /// Of the nodes on which it has the strongest hold.
    volume: f64,
}

impl Group {
    /// m_c(m_c − n_c + 1)/((n_c − 2)(n_c − 1))
    fn density(&self) -> f64 {
        let (m, n) = (self.edges as f64, self.nodes.len() as f64);
        if n > 2.0 { m * (m - n + 1.0) / ((n - 2.0) * (n - 1.0)) } else { 0.0 }
    }
}

/// The groups of edges, with their partition density and the nodes' strongest groups.
pub(super) struct Groups<'a> {
    graph: &'a Graph,
    model: NullModel,
    /// Leads from an edge to the first edge of its group, and from that to its place in `groups`.
    parents: Vec<u32>,
    places: Vec<u32>,
    groups: Vec<Group>,
    /// For each node, the place of its strongest group and that group's hold.
    homes: Vec<u32>,
    holds: Vec<Hold>,
    density_sum: f64,
    edge_count: usize,
}

impl<'a> Groups<'a> {
    pub fn new(graph: &'a Graph, model: NullModel) -> Self {
        let parents: Vec<u32> = (0..graph.edges().len() as u32).collect();
        let group = |&first_edge: &u32| {
            let hold = Hold { weight: graph.weight(first_edge as usize), first_edge };
            Group {
                edges: 1,
                nodes: graph.edges()[first_edge as usize].map(|it| (it, hold)).into(),
                volume: 0.0,
            }
        };
        Self {
            graph,
            model,
            groups: parents.iter().map(group).collect(),
            places: parents.clone(),
            parents,
            homes: vec![NONE; graph.node_count()],
            holds: vec![Hold { weight: 0.0, first_edge: NONE }; graph.node_count()],
            density_sum: 0.0,
            edge_count: graph.edges().len() - graph.loop_count(),
        }
    }

    pub fn density(&self) -> f64 {
        (2.0 * self.density_sum / self.edge_count as f64).max(0.0)
    }

    /// The numbers of the two edges' groups, the lower first, unless they are in one.
    pub fn apart(&mut self, edges: Choice) -> Option<Choice> {
        let [a, b] = edges.map(|it| root(&mut self.parents, it));
        (a != b).then_some([a.min(b), a.max(b)])
    }

    /// Offers `node` to the group at `place`, and gives what Q gains by that.
    fn claim(&mut self, node: u32, place: u32, hold: Hold) -> f64 {
        let from = self.homes[node as usize];
        if !hold.beats(self.holds[node as usize]) {
            return 0.0;
        }
        self.holds[node as usize] = hold;
        if from == place {
            return 0.0;
        }
        let degree = self.graph.degrees()[node as usize];
        self.groups.get_mut(from as usize).into_iter().for_each(|it| it.volume -= degree);
        let worth = |place: u32| {
            let link = self.graph.adjacency().weight_into(node, &self.homes, place);
            self.groups
                .get(place as usize)
                .map_or(0.0, |it| self.model.surplus(link, degree, it.volume).value)
        };
        let gain = self.model.share(worth(place) - worth(from));
        self.groups[place as usize].volume += degree;
        self.homes[node as usize] = place;
        gain
    }

    /// Gives what the Q of the nodes' strongest groups gains.
    pub fn merge(&mut self, [kept, absorbed]: Choice) -> f64 {
        let places = [kept, absorbed].map(|it| self.places[it as usize]);
        let places = lesser_first(places, |&it| self.groups[it as usize].edges);
        let [small, large] = places.map(|it| it as usize);
        self.density_sum -= self.groups[small].density() + self.groups[large].density();
        let mut touched = std::mem::take(&mut self.groups[small].nodes);
        let edges = self.groups[small].edges;
        let group = &mut self.groups[large];
        for (&node, hold) in &mut touched {
            let sum = group.nodes.entry(node).or_insert(Hold { weight: 0.0, first_edge: NONE });
            *sum = Hold {
                weight: sum.weight + hold.weight,
                first_edge: sum.first_edge.min(hold.first_edge),
            };
            *hold = *sum;
        }
        // A single edge had no hold on its ends.
        if group.edges == 1 {
            touched.clone_from(&group.nodes);
        }
        group.edges += edges;
        self.density_sum += group.density();
        (self.parents[absorbed as usize], self.places[kept as usize]) = (kept, places[1]);
        touched.into_iter().map(|(node, hold)| self.claim(node, places[1], hold)).sum()
    }
}
