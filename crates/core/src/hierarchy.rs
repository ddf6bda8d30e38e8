//! Opens a module into its sub-modules.

use crate::order::Order;
use crate::{EdgeRecords, Error, Graph, Membership, NONE, Replay};

impl Graph {
    /// The graph among `nodes`, which are numbered by their places in that list.
    pub fn induced(&self, nodes: &[u32]) -> Result<Self, Error> {
        let mut places = vec![NONE; self.node_count()];
        for (place, &node) in (0..).zip(nodes) {
            let slot = places.get_mut(node as usize).filter(|it| **it == NONE);
            *slot
                .ok_or_else(|| Error::Impossible("Name nodes of the graph, each once.".into()))? =
                place;
        }
        let renumbered = |edge: usize| self.edges()[edge].map(|it| places[it as usize]);
        let kept: Vec<usize> =
            (0..self.edges().len()).filter(|&it| !renumbered(it).contains(&NONE)).collect();
        let (ends, weights): (Vec<_>, Vec<_>) =
            kept.iter().map(|&it| (renumbered(it), self.weight(it))).unzip();
        let records = EdgeRecords {
            node_count: nodes.len(),
            ends: &ends,
            weights: Some(&weights),
            directed: false,
        };
        let graph = Self::new(records)?.0;
        match self.arcs() {
            Some(arcs) => graph.with_arcs(ends.into_iter().zip(kept.iter().map(|&it| arcs[it]))),
            None => Ok(graph),
        }
    }
}

impl Replay {
    /// How the coarsest cut that parts `nodes` parts them.
    pub fn branches(&self, nodes: &[u32]) -> Result<Membership, Error> {
        let mut cuts = self.cuts();
        cuts.order_by_key(|cut| cut.count);
        let parted_at = |step: u32| {
            let tier = self.tier(step)?;
            let label = |&node: &u32| tier.of().get(node as usize).copied().unwrap_or(NONE);
            Ok::<_, Error>(Membership::by_first_member(
                &nodes.iter().map(label).collect::<Vec<_>>(),
            ))
        };
        let first = cuts.partition_point(|cut| parted_at(cut.step).is_ok_and(|it| it.count() < 2));
        cuts.get(first).map_or(Ok(Membership::singletons(nodes.len())), |cut| parted_at(cut.step))
    }
}
