use crate::{Adjacency, Error, Graph, NONE};
use std::collections::BTreeMap;

/// A partition whose groups are numbered from 0 without gaps.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Membership {
    of: Vec<u32>,
    count: usize,
}

/// The members of every group, each list in node order.
pub struct Members {
    starts: Vec<usize>,
    nodes: Vec<u32>,
}

impl Members {
    pub fn iter(&self) -> impl Iterator<Item = &[u32]> {
        self.starts.array_windows().map(|&[start, end]| &self.nodes[start..end])
    }
}

impl Membership {
    pub fn singletons(count: usize) -> Self {
        Self { of: (0..count as u32).collect(), count }
    }

    /// Numbers the groups in the order of their first members. Any labels will do.
    pub fn by_first_member(labels: &[u32]) -> Self {
        let mut dense =
            vec![
                NONE;
                labels.iter().max().map_or(0, |&it| (it as usize).min(8 * labels.len()) + 1)
            ];
        let mut sparse = BTreeMap::new();
        let mut count = 0;
        let mut number_of = |&label: &u32| {
            let number = match dense.get_mut(label as usize) {
                Some(number) => number,
                None => sparse.entry(label).or_insert(NONE),
            };
            if *number == NONE {
                *number = count;
                count += 1;
            }
            *number
        };
        let of = labels.iter().map(&mut number_of).collect();
        Self { of, count: count as usize }
    }

    /// As [`Self::by_first_member`], but a node with the label [`NONE`] is on its own.
    pub fn of_slots(slots: &[u32]) -> Self {
        let groups = Self::by_first_member(slots);
        if !slots.contains(&NONE) {
            return groups;
        }
        let own = |((founder, node), &slot)| if slot == NONE { node } else { founder };
        Self::by_first_member(
            &groups.founders().into_iter().zip(0..).zip(slots).map(own).collect::<Vec<_>>(),
        )
    }

    /// Checks that `labels` has one entry for each node of `graph`.
    pub fn of_graph(graph: &Graph, labels: &[u32]) -> Result<Self, Error> {
        if labels.len() != graph.node_count() {
            return Err(Error::MembershipLength { given: labels.len(), nodes: graph.node_count() });
        }
        Ok(Self::of_slots(labels))
    }

    /// For each node, the first member of its group.
    pub(crate) fn founders(&self) -> Vec<u32> {
        let firsts = self.first_members();
        self.of.iter().map(|&group| firsts[group as usize]).collect()
    }

    /// Numbers the groups in the order of their labels, which must be below the node count.
    pub(crate) fn by_label(labels: &[u32]) -> Self {
        let mut numbers = vec![0; labels.len()];
        for &label in labels {
            numbers[label as usize] = 1;
        }
        let mut count = 0;
        for number in &mut numbers {
            count += std::mem::replace(number, count);
        }
        Self { of: labels.iter().map(|&l| numbers[l as usize]).collect(), count: count as usize }
    }

    /// The connected components, in the order of their first members.
    pub fn components(graph: &Adjacency) -> Self {
        Self::connected_by(graph.node_count(), |node| graph.neighbours(node).iter().copied())
    }

    pub(crate) fn connected_by<I: Iterator<Item = u32>>(
        node_count: usize,
        neighbours: impl Fn(u32) -> I,
    ) -> Self {
        let mut of = vec![NONE; node_count];
        let (mut count, mut queue, mut done, mut end) = (0, vec![0; node_count + 1], 0, 0);
        for first in 0..of.len() {
            if of[first] != NONE {
                continue;
            }
            (of[first], queue[end], end) = (count, first as u32, end + 1);
            // Once every node is reached, the edges that are left change nothing.
            while done < end && end < node_count {
                for next in neighbours(queue[done]) {
                    queue[end] = next;
                    end += usize::from(std::mem::replace(&mut of[next as usize], count) == NONE);
                }
                done += 1;
            }
            count += 1;
        }
        Self { of, count: count as usize }
    }

    /// For each group, the label of its first member.
    pub(crate) fn gather(&self, labels: &[u32]) -> Vec<u32> {
        self.first_members().iter().map(|&first| labels[first as usize]).collect()
    }

    /// Puts each node where `coarser` puts its group.
    pub(crate) fn then(&self, coarser: &Self) -> Self {
        let of = self.of.iter().map(|&group| coarser.of[group as usize]).collect();
        Self { of, count: coarser.count }
    }

    /// The group of each node.
    pub fn of(&self) -> &[u32] {
        &self.of
    }

    pub fn count(&self) -> usize {
        self.count
    }

    pub fn sizes(&self) -> Vec<u32> {
        let mut sizes = vec![0; self.count];
        for &group in &self.of {
            sizes[group as usize] += 1;
        }
        sizes
    }

    /// The lowest-numbered node of each group.
    pub fn first_members(&self) -> Vec<u32> {
        let mut firsts = vec![NONE; self.count];
        for (node, &group) in self.of.iter().enumerate().rev() {
            firsts[group as usize] = node as u32;
        }
        firsts
    }

    pub fn members(&self) -> Members {
        let mut starts = vec![0];
        for size in self.sizes() {
            starts.push(starts[starts.len() - 1] + size as usize);
        }
        let mut free = starts.clone();
        let mut nodes = vec![0; self.of.len()];
        for (node, &group) in self.of.iter().enumerate() {
            nodes[free[group as usize]] = node as u32;
            free[group as usize] += 1;
        }
        Members { starts, nodes }
    }
}
