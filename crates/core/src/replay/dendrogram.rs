use super::{Cut, Replay};
use crate::order::Order;
use crate::union_find::root;
use crate::{Error, Event, NONE};
use std::cmp::Reverse;

/// A run's hierarchy as a forest, laid out. The graph's nodes, or its edges, are its first entries, the leaves;
/// every later entry is a fork with two or more children.
#[derive(Debug, Clone, PartialEq)]
pub struct Dendrogram {
    /// Finest first. A fork of tier t exists in the cuts from t on.
    pub cuts: Vec<Cut>,
    /// [`NONE`] for a root.
    pub parents: Vec<u32>,
    pub tiers: Vec<u32>,
    /// Along the row of leaves, which stand at 0, 1, 2, …
    pub positions: Vec<f64>,
    /// The lowest-numbered leaf below each entry.
    pub anchors: Vec<u32>,
}

impl Replay {
    pub fn dendrogram(&self) -> Result<Dendrogram, Error> {
        let mut cuts = self.cuts();
        if self.request.method.is_divisive() {
            cuts.reverse();
        }
        let mut forest = Forest::new(self.method().leaf_count(&self.graph));
        for (tier, cut) in cuts.iter().enumerate() {
            // What turns the tier below into this one. The finest tier has nothing below, and is
            // more than single nodes while a divisive run is unfinished.
            let below = tier.checked_sub(1).map(|below| cuts[below].step);
            let event = below.and_then(|below| {
                let later = below.max(cut.step);
                self.trace.event_at(later - 1)
            });
            match event {
                Some(Event::Merge { kept, absorbed }) => forest.join([kept, absorbed], tier),
                Some(Event::Split { edge }) => forest.join(self.graph.edges()[edge as usize], tier),
                // The levels of a run are not made of the groups that it was started from.
                None if tier == 0 && !self.method().is_divisive() => {}
                _ => {
                    for members in self.tier(cut.step)?.members().iter() {
                        members.iter().for_each(|&node| forest.join([members[0], node], tier));
                    }
                }
            }
        }
        Ok(forest.lay_out(cuts))
    }
}

struct Forest {
    leaf_count: usize,
    parents: Vec<u32>,
    tiers: Vec<u32>,
    anchors: Vec<u32>,
    /// The same trees as `parents`, with shortcuts.
    tops: Vec<u32>,
}

impl Forest {
    fn new(leaf_count: usize) -> Self {
        let leaves: Vec<u32> = (0..leaf_count as u32).collect();
        let (parents, tiers) = (vec![NONE; leaf_count], vec![0; leaf_count]);
        Self { leaf_count, parents, tiers, anchors: leaves.clone(), tops: leaves }
    }

    /// Joins the trees of two leaves. Joins of one tier that share their first leaf share a fork.
    fn join(&mut self, leaves: [u32; 2], tier: usize) {
        let [mut fork, other] = leaves.map(|leaf| root(&mut self.tops, leaf) as usize);
        if fork == other {
            return;
        }
        if fork < self.leaf_count || self.tiers[fork] != tier as u32 {
            let first = std::mem::replace(&mut fork, self.parents.len());
            self.parents.push(NONE);
            self.tiers.push(tier as u32);
            self.anchors.push(NONE);
            self.tops.push(fork as u32);
            self.adopt(fork, first);
        }
        self.adopt(fork, other);
    }

    fn adopt(&mut self, fork: usize, child: usize) {
        self.parents[child] = fork as u32;
        self.tops[child] = fork as u32;
        self.anchors[fork] = self.anchors[fork].min(self.anchors[child]);
    }

    /// Orders siblings by their lowest leaves, and centres each fork over its children.
    fn lay_out(self, cuts: Vec<Cut>) -> Dendrogram {
        let Self { leaf_count, parents, tiers, anchors, .. } = self;
        let count = parents.len();
        // All roots hang from one extra entry. Children always come before their parents.
        let parent = |entry: usize| (parents[entry] as usize).min(count);
        let mut widths: Vec<usize> = (0..=count).map(|it| usize::from(it < leaf_count)).collect();
        for entry in 0..count {
            widths[parent(entry)] += widths[entry];
        }
        let mut top_down: Vec<usize> = (0..count).collect();
        top_down.order_by_key(|&entry| (anchors[entry], Reverse(entry)));
        let mut free = vec![0; count + 1];
        for entry in top_down {
            free[entry] = free[parent(entry)];
            free[parent(entry)] += widths[entry];
        }
        let mut spans = vec![(f64::INFINITY, f64::NEG_INFINITY); count + 1];
        let mut positions = Vec::with_capacity(count);
        for entry in 0..count {
            let (left, right) = spans[entry];
            let x = if entry < leaf_count { free[entry] as f64 } else { (left + right) / 2.0 };
            let span = &mut spans[parent(entry)];
            *span = (span.0.min(x), span.1.max(x));
            positions.push(x);
        }
        Dendrogram { cuts, parents, tiers, positions, anchors }
    }
}
