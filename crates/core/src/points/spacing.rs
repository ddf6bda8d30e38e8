//! Why no clustering into k groups has a greater spacing than Kruskal's (Kleinberg and Tardos 2006).
//!
//! Any other one parts two items that Kruskal's keeps together. The tree joins those two by edges no
//! longer than Kruskal's spacing, and one of these edges must cross between the rival's groups.

use super::{Metric, refuse};
use crate::methods::kruskal::Pairs;
use crate::union_find::root;
use crate::{Error, Membership, NONE};
use serde::Serialize;

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct SpacingProof {
    /// Kruskal's groups, as many as the rival has, and the tree edges that hold them together.
    pub groups: Vec<u32>,
    pub tree: Vec<[u32; 2]>,
    /// The closest two items in different groups, and their distance: Kruskal's, and the rival's.
    pub spacing: ([u32; 2], f64),
    pub rival: ([u32; 2], f64),
    /// A tree path between two items that the rival parts. Empty if the rival is Kruskal's own.
    pub path: Vec<u32>,
    /// The first edge of the path that crosses between the rival's groups.
    pub crossing: Option<([u32; 2], f64)>,
}

/// Every item that the forest joins to `start`, with its parent; the nearest first.
fn walk(tree: &[[u32; 2]], start: u32, count: usize) -> (Vec<u32>, Vec<u32>) {
    let mut neighbours = vec![Vec::new(); count];
    for &[a, b] in tree {
        neighbours[a as usize].push(b);
        neighbours[b as usize].push(a);
    }
    let (mut order, mut parents, mut next) = (vec![start], vec![NONE; count], 0);
    while let Some(&item) = order.get(next) {
        next += 1;
        for &other in &neighbours[item as usize] {
            if other != parents[item as usize] {
                parents[other as usize] = item;
                order.push(other);
            }
        }
    }
    (order, parents)
}

impl SpacingProof {
    pub fn new(metric: &Metric, labels: &[u32]) -> Result<Self, Error> {
        let count = metric.count();
        if labels.len() != count {
            return Err(Error::MembershipLength { given: labels.len(), nodes: count });
        }
        let rivals = Membership::of_slots(labels);
        let is_parted = |[a, b]: [u32; 2]| rivals.of()[a as usize] != rivals.of()[b as usize];
        let (mut parents, mut tree) = ((0..count as u32).collect::<Vec<_>>(), Vec::new());
        let (mut spacing, mut rival) = (None, None);
        for &(distance, ends) in Pairs::new(metric)?.sorted() {
            rival = rival.or(is_parted(ends).then_some((ends, distance)));
            let [a, b] = ends.map(|it| root(&mut parents, it));
            if a != b && count - tree.len() > rivals.count() {
                parents[a.max(b) as usize] = a.min(b);
                tree.push(ends);
            } else if a != b {
                spacing = spacing.or(Some((ends, distance)));
            }
        }
        let (Some(spacing), Some(rival)) = (spacing, rival) else {
            return refuse(
                "Spacing needs at least two groups, with a finite distance between them.".into(),
            );
        };
        let mut path = Vec::new();
        if let Some(&[near, _]) = tree.iter().find(|&&ends| is_parted(ends)) {
            // From one far end to another, so that the path is worth looking at.
            let farthest = |from: u32, parts: bool| {
                let (order, parents) = walk(&tree, from, count);
                (order.into_iter().rfind(|&it| is_parted([from, it]) == parts), parents)
            };
            let (end, parents) = farthest(farthest(near, false).0.unwrap_or(near), true);
            path.extend(std::iter::successors(end, |&it| {
                Some(parents[it as usize]).filter(|&it| it != NONE)
            }));
        }
        let crossing = path.array_windows().copied().find(|&ends| is_parted(ends));
        let crossing = crossing.map(|ends| (ends, metric.row(ends[0] as usize)[ends[1] as usize]));
        let groups = (0..count as u32).map(|it| root(&mut parents, it)).collect();
        Ok(Self { groups, tree, spacing, rival, path, crossing })
    }
}
