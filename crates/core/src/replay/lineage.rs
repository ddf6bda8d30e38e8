//! Which community is "the same one" from step to step, so that it can keep a colour and a letter.
//!
//! A *lineage* lasts from when a community first has two nodes until it is absorbed or falls back
//! to one. In a merge or a split the larger part carries it on. A *slot* is a small number that no
//! two lineages hold at the same time.

use super::partition::{Partition, Shift};
use crate::NONE;
use std::collections::BTreeSet;

/// Told when a lineage begins or ends. Lineages are numbered in the order of their births.
pub(super) trait Registry {
    fn born(&mut self, _lineage: u32) {}
    fn died(&mut self, _lineage: u32) {}
}

impl Registry for () {}

#[derive(Clone, Copy)]
struct Group {
    lineage: u32,
    size: u32,
}

const EMPTY: Group = Group { lineage: NONE, size: 0 };

/// The lineage of each community, under the number that events use for it.
#[derive(Clone)]
pub(super) struct Lineages {
    lineages: Vec<u32>,
    sizes: Vec<u32>,
    born: u32,
}

impl Lineages {
    pub fn new(partition: &Partition, registry: &mut impl Registry) -> Self {
        let labels = partition.labels();
        let mut sizes = vec![0; labels.len()];
        for label in labels {
            sizes[label as usize] += 1;
        }
        let mut start = Self { lineages: vec![NONE; sizes.len()], sizes: sizes.clone(), born: 0 };
        for (community, size) in sizes.into_iter().enumerate() {
            start.settle(community as u32, Group { lineage: NONE, size }, registry);
        }
        start
    }

    /// How many lineages have begun so far.
    pub fn births(&self) -> usize {
        self.born as usize
    }

    /// `NONE` for a community of fewer than two nodes.
    pub fn of_communities(&self) -> &[u32] {
        &self.lineages
    }

    pub fn follow(&mut self, shift: Shift, registry: &mut impl Registry) {
        match shift {
            Shift::None => {}
            Shift::Transfer { from, to, size } => {
                let whole = self.take(from);
                let [rest, mover] = divide(whole, [whole.size - size, size]);
                self.settle(from, rest, registry);
                let joined = unite(self.take(to), mover, registry);
                self.settle(to, joined, registry);
            }
            Shift::Merge { kept, absorbed } => {
                let joined = unite(self.take(kept), self.take(absorbed), registry);
                self.settle(kept, joined, registry);
            }
            Shift::Split { whole, parts } => {
                let groups = divide(self.take(whole), parts.map(|(_, size)| size));
                for ((community, _), group) in parts.into_iter().zip(groups) {
                    self.settle(community, group, registry);
                }
            }
            Shift::Renumber(old) => {
                let groups = old.iter().map(|&it| if it == NONE { EMPTY } else { self.take(it) });
                (self.lineages, self.sizes) = groups.map(|it| (it.lineage, it.size)).unzip();
            }
        }
    }

    fn take(&mut self, community: u32) -> Group {
        let lineage = std::mem::replace(&mut self.lineages[community as usize], EMPTY.lineage);
        Group { lineage, size: std::mem::replace(&mut self.sizes[community as usize], EMPTY.size) }
    }

    fn settle(&mut self, community: u32, mut group: Group, registry: &mut impl Registry) {
        if group.size < 2 && group.lineage != NONE {
            registry.died(std::mem::replace(&mut group.lineage, NONE));
        } else if group.size >= 2 && group.lineage == NONE {
            group.lineage = self.born;
            self.born += 1;
            registry.born(group.lineage);
        }
        self.lineages[community as usize] = group.lineage;
        self.sizes[community as usize] = group.size;
    }
}

fn divide(whole: Group, sizes: [u32; 2]) -> [Group; 2] {
    let mut parts = sizes.map(|size| Group { lineage: NONE, size });
    parts[usize::from(sizes[1] > sizes[0])].lineage = whole.lineage;
    parts
}

fn unite(host: Group, guest: Group, registry: &mut impl Registry) -> Group {
    let guest_leads = guest.lineage != NONE && (guest.size > host.size || host.lineage == NONE);
    let (heir, other) = if guest_leads { (guest, host) } else { (host, guest) };
    if other.lineage != NONE {
        registry.died(other.lineage);
    }
    Group { lineage: heir.lineage, size: host.size + guest.size }
}

enum Entry {
    Birth(u32),
    Death(u32),
}

/// Notes every birth and death of a run, and then hands out the slots.
#[derive(Default)]
pub(super) struct SlotBook {
    entries: Vec<Entry>,
}

impl Registry for SlotBook {
    fn born(&mut self, lineage: u32) {
        self.entries.push(Entry::Birth(lineage));
    }

    fn died(&mut self, lineage: u32) {
        self.entries.push(Entry::Death(lineage));
    }
}

impl SlotBook {
    /// The slot of each lineage. The `reserved` ones get the first slots, which no other uses. The
    /// first lineages get the `inherited` slots. Any other gets the lowest that is free at its birth.
    pub fn assign(self, reserved: &[u32], inherited: &[u32]) -> Vec<u32> {
        let mut reserved: Vec<u32> = reserved.iter().copied().filter(|&it| it != NONE).collect();
        reserved.sort_unstable();
        let shared = reserved.len() as u32;
        let births = self.entries.iter().filter(|entry| matches!(entry, Entry::Birth(_))).count();
        let highest = inherited.iter().max().map_or(0, |slot| slot + 1);
        let mut free: BTreeSet<u32> = (shared..highest + births as u32).collect();
        let mut slots: Vec<u32> = Vec::new();
        for entry in self.entries {
            match entry {
                Entry::Birth(lineage) => {
                    let own = || reserved.binary_search(&lineage).ok().map(|slot| slot as u32);
                    let slot = inherited
                        .get(lineage as usize)
                        .copied()
                        .or_else(own)
                        .or(free.first().copied());
                    slots.extend(slot.inspect(|slot| _ = free.remove(slot)));
                }
                Entry::Death(lineage) => {
                    free.extend(Some(slots[lineage as usize]).filter(|&it| it >= shared))
                }
            }
        }
        slots
    }
}
