use super::{Keyframe, Replay};
use crate::modularity::Totals;
use crate::{Adjacency, Error, Graph, Membership, NONE, edge_groups};
use foldhash::HashMap;

/// Nodes gathered into groups, with the graph between the groups.
#[derive(Debug, Clone, PartialEq)]
pub struct Fold {
    pub groups: Membership,
    /// For each group, the number of its colour and letter; [`NONE`] for a single node.
    pub slots: Vec<u32>,
    /// Counts from 1 through the groups that share a slot, and is 0 for one that has its own.
    pub ranks: Vec<u32>,
    /// Self-loops included.
    pub edges: Vec<[u32; 2]>,
    pub weights: Vec<f64>,
}

impl Fold {
    fn new(groups: Membership, slots: Vec<u32>, graph: &Adjacency) -> Self {
        let (edges, weights) = graph.edges().unzip();
        let mut counts = HashMap::default();
        let mut rank = |&slot: &u32| *counts.entry(slot).and_modify(|it| *it += 1).or_insert(1);
        let ranks: Vec<u32> = slots.iter().map(&mut rank).collect();
        let shared = |(rank, slot): (u32, &u32)| if counts[slot] > 1 { rank } else { 0 };
        let ranks = ranks.into_iter().zip(&slots).map(shared).collect();
        Self { groups, slots, ranks, edges, weights }
    }
}

/// The edges in groups, in a run whose items they are.
#[derive(Debug, Clone, PartialEq)]
pub struct Links {
    pub groups: Membership,
    /// For each group; [`NONE`] for a single edge.
    pub slots: Vec<u32>,
}

/// The state after some number of decisions.
#[derive(Debug, Clone, PartialEq)]
pub struct Frame {
    pub membership: Membership,
    /// For each community, the number of its colour and letter; [`NONE`] for a single node.
    pub slots: Vec<u32>,
    pub totals: Totals,
    pub modularity: Option<f64>,
    /// For each edge, in a run that removes them.
    pub removed: Option<Vec<bool>>,
    /// The super-nodes, once the run has aggregated.
    pub level: Option<Fold>,
    /// The parts of the communities, during a refinement.
    pub parts: Option<Membership>,
    pub links: Option<Links>,
}

impl Frame {
    /// The frame of a partition that no run made. `slots` has a colour for each node, or [`NONE`].
    pub fn painted(graph: &Graph, slots: &[u32], resolution: f64) -> Result<Self, Error> {
        let membership = Membership::of_graph(graph, slots)?;
        let totals = Totals::new(graph, &membership, resolution);
        Ok(Self {
            slots: membership.first_members().iter().map(|&node| slots[node as usize]).collect(),
            modularity: (!totals.terms.is_empty()).then(|| totals.terms.iter().sum()),
            membership,
            totals,
            removed: None,
            level: None,
            parts: None,
            links: None,
        })
    }

    /// The graph of its communities.
    pub fn modules(self, graph: &Graph) -> Fold {
        let folded = graph.adjacency().fold(&self.membership);
        Fold::new(self.membership, self.slots, &folded)
    }
}

impl Replay {
    pub fn frame(&self, step: u32) -> Result<Frame, Error> {
        let state = self.seek(step)?;
        let (mut membership, mut slots) = self.communities(&state);
        let links = self.method().takes_edges().then(|| {
            let strongest = edge_groups::strongest(&self.graph, &membership);
            let groups = std::mem::replace(&mut membership, Membership::of_slots(&strongest));
            let slot = |group: u32| slots.get(group as usize).copied().unwrap_or(NONE);
            let of_nodes = membership.gather(&strongest).into_iter().map(slot).collect();
            Links { groups, slots: std::mem::replace(&mut slots, of_nodes) }
        });
        let items = state.partition.items();
        let level = (items.depth > 0).then(|| {
            let lineages = self.item_lineages[items.serial as usize - 1].iter();
            let slot = |(&lineage, size)| if size > 1 { self.slot(lineage) } else { NONE };
            let slots = lineages.zip(items.of_node.sizes()).map(slot).collect();
            Fold::new(items.of_node.clone(), slots, items.graph(&self.graph))
        });
        Ok(Frame {
            totals: Totals::new(&self.graph, &membership, self.request.resolution),
            modularity: self.trace.score_at(step),
            removed: state.partition.remaining().map(|it| it.removed().to_vec()),
            membership,
            slots,
            level,
            parts: state.partition.parts(),
            links,
        })
    }

    /// The graph of the communities after `step` decisions.
    pub fn modules(&self, step: u32) -> Result<Fold, Error> {
        Ok(self.frame(step)?.modules(&self.graph))
    }

    fn communities(&self, state: &Keyframe) -> (Membership, Vec<u32>) {
        let labels = state.partition.labels();
        let membership = Membership::by_first_member(&labels);
        let lineages = state.lineages.of_communities();
        let slot_at = |node: u32| self.slot(lineages[labels[node as usize] as usize]);
        let slots = membership.first_members().into_iter().map(slot_at).collect();
        (membership, slots)
    }

    fn slot(&self, lineage: u32) -> u32 {
        if lineage == NONE { NONE } else { self.slots[lineage as usize] }
    }
}
