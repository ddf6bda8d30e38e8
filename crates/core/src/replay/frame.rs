use super::{Keyframe, Replay};
use crate::modularity::Totals;
use crate::{Adjacency, Error, Graph, Membership, NONE};

/// Nodes gathered into groups, with the graph between the groups.
#[derive(Debug, Clone, PartialEq)]
pub struct Fold {
    pub groups: Membership,
    /// For each group, the number of its colour and letter; [`NONE`] for a single node.
    pub slots: Vec<u32>,
    /// Self-loops included.
    pub edges: Vec<[u32; 2]>,
    pub weights: Vec<f64>,
}

impl Fold {
    fn new(groups: Membership, slots: Vec<u32>, graph: &Adjacency) -> Self {
        let (edges, weights) = graph.edges().unzip();
        Self { groups, slots, edges, weights }
    }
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
        let (membership, slots) = self.communities(&state);
        let items = state.partition.items();
        let level = items.depth.checked_sub(1).map(|below| {
            let lineages = &self.item_lineages[below as usize];
            let slots = lineages.iter().map(|&lineage| self.slot(lineage)).collect();
            Fold::new(items.of_node.clone(), slots, items.graph(&self.graph))
        });
        Ok(Frame {
            totals: Totals::new(&self.graph, &membership, self.request.resolution),
            modularity: self.trace.score_at(step),
            removed: state.partition.remaining().map(|it| it.removed().to_vec()),
            membership,
            slots,
            level,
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
