//! Leiden: Louvain with a refinement before each folding.
//!
//! Within each community the nodes start alone again. A node that is still alone joins the part of
//! its community that gains most, if that is no loss and both are well connected: tied to the rest
//! of the community at least as strongly as chance expects. The parts are folded, and start the next
//! level in their communities. A part grows only along edges, so every community ends connected.
//!
//! The paper draws the part at random, with a strong bias to the best. This takes the best.
//!
//! Traag, Waltman and van Eck (2019).

use super::louvain::level::{Level, Place, score};
use crate::modularity::{Bond, NullModel};
use crate::order::Order;
use crate::tally::Tally;
use crate::ties::{Score, first_best};
use crate::{Event, Membership, Observer};

#[derive(Clone, Copy)]
struct Part {
    community: u32,
    is_lone: bool,
    volume: f64,
}

pub(super) struct Refinement<'a> {
    level: &'a Level<'a>,
    model: NullModel,
    /// The nodes that have not had their turn.
    order: &'a [u32],
    part_of: Vec<u32>,
    /// Each under the number of the node that founded it.
    parts: Vec<Part>,
    /// The weight of each part's edges to the rest of its community; NaN until it is needed.
    outward: Vec<f64>,
    links: Tally,
    /// The first `rival_count` are the parts of its community around the node whose turn it is: the
    /// number, the link and the surplus of each.
    rivals: Vec<(u32, f64, f64)>,
    rival_count: usize,
}

impl<'a> Refinement<'a> {
    pub fn new(level: &'a Level<'a>, model: NullModel, order: &'a [u32]) -> Self {
        let count = level.graph().node_count();
        let part = |(&community, &volume): (&u32, &f64)| Part { community, is_lone: true, volume };
        Self {
            level,
            model,
            order,
            part_of: (0..count as u32).collect(),
            parts: level.communities().iter().zip(level.graph().degrees()).map(part).collect(),
            outward: vec![f64::NAN; count],
            links: level.graph().tally(count),
            rivals: vec![(0, 0.0, 0.0); count],
            rival_count: 0,
        }
    }

    /// The next node that is alone in its part but not in its community.
    #[inline(always)]
    fn next_turn(&mut self) -> Option<u32> {
        let (level, model, parts) = (self.level, self.model, &self.parts[..]);
        let is_due = |&node: &u32| parts[node as usize].is_lone && level.can_leave(node);
        let node = std::iter::from_fn(|| self.order.split_off_first().copied()).find(is_due)?;
        let (own, rivals, mut count) = (parts[node as usize], &mut self.rivals[..], 0);
        level.graph().tally_links(node, &self.part_of, &mut self.links);
        self.links.drain(|id, link| {
            // Written always and kept only if wanted: a branch here would be unpredictable.
            let Part { community, volume, .. } = parts[id as usize];
            rivals[count] = (id, link, model.surplus(link, own.volume, volume).value);
            count += usize::from(community == own.community);
        });
        self.outward[node as usize] = rivals[..count].iter().map(|it| it.1).sum();
        self.rival_count = count;
        Some(node)
    }

    #[inline(always)]
    fn is_well_connected(&mut self, id: u32) -> bool {
        let (level, Part { community, volume, .. }) = (self.level, self.parts[id as usize]);
        let link = &mut self.outward[id as usize];
        if link.is_nan() {
            *link = level.graph().weight_into(id, level.communities(), community);
        }
        let rest = level.volumes()[community as usize] - volume;
        let surplus = score(self.model, Bond { link: *link, volumes: [volume, rest] });
        surplus.value >= Score { value: 0.0, ..surplus }.tie_floor()
    }

    #[inline(always)]
    fn place(&self, node: u32, community: u32, link: f64) -> Place {
        let volume = if community == node { 0.0 } else { self.parts[community as usize].volume };
        let bond = Bond { link, volumes: [self.parts[node as usize].volume, volume] };
        let score = score(self.model, bond);
        Place { community, bond, score, gain: self.model.share(score.value) }
    }

    /// In the order that breaks ties, in which staying alone is last.
    #[cold]
    fn places(&mut self, node: u32) -> Vec<Place> {
        let mut rivals = self.rivals[..self.rival_count].to_vec();
        rivals.retain(|it| self.is_well_connected(node) && self.is_well_connected(it.0));
        rivals.order_by_key(|it| it.0);
        rivals.push((node, 0.0, 0.0));
        rivals.into_iter().map(|(id, link, _)| self.place(node, id, link)).collect()
    }

    /// The first of the places that ties with the best, found without listing them if it can be.
    #[inline(always)]
    fn favourite(&mut self, node: u32) -> Place {
        // Positive doubles sort as their bits do, and integers compare without a branch.
        let (rivals, bits) =
            (&self.rivals[..self.rival_count], |value: f64| value.to_bits() as i64);
        let (mut best, mut top) = (0, 0);
        for (at, rival) in rivals.iter().enumerate() {
            best = if bits(rival.2) > top { at } else { best };
            top = top.max(bits(rival.2));
        }
        if top > 0 {
            let floor =
                bits(self.place(node, rivals[best].0, rivals[best].1).score.tie_floor().max(0.0));
            let key = |(at, it): (usize, &(u32, f64, f64))| {
                if bits(it.2) >= floor { u64::from(it.0) << 32 | at as u64 } else { u64::MAX }
            };
            let (id, link, _) =
                rivals[rivals.iter().enumerate().map(key).min().unwrap_or(0) as u32 as usize];
            if self.is_well_connected(node) && self.is_well_connected(id) {
                return self.place(node, id, link);
            }
        }
        let places = self.places(node);
        places[first_best(places.iter().map(|it| it.score)).unwrap_or(0)]
    }

    #[inline]
    fn join(&mut self, node: u32, Place { community: id, bond, .. }: Place) {
        let part = &mut self.parts[id as usize];
        (part.is_lone, part.volume) = (false, part.volume + bond.volumes[0]);
        self.outward[id as usize] += self.outward[node as usize] - 2.0 * bond.link;
        self.part_of[node as usize] = id;
    }

    /// Gives the parts.
    #[inline(never)]
    pub fn run(mut self, observer: &mut impl Observer) -> Membership {
        observer.change(Event::Refine, 0.0);
        while let Some(node) = self.next_turn() {
            let place = observer
                .overrule(|choice| {
                    self.places(node).into_iter().find(|it| [node, it.community] == choice)
                })
                .unwrap_or_else(|| self.favourite(node));
            if place.community == node {
                observer.stay();
            } else {
                observer.change(Event::Join { item: node, to: place.community }, 0.0);
                self.join(node, place);
            }
        }
        observer.end_pass();
        Membership::by_label(&self.part_of)
    }

    /// The node whose turn follows `events`, its places, and every node's part.
    pub fn turn_after(
        mut self,
        events: impl Iterator<Item = Option<Event>>,
    ) -> Option<(u32, Vec<Place>, Vec<u32>)> {
        for event in events {
            self.next_turn()?;
            if let Some(Event::Join { item, to }) = event {
                let place = self.places(item).into_iter().find(|it| it.community == to)?;
                self.join(item, place);
            }
        }
        let node = self.next_turn()?;
        Some((node, self.places(node), self.part_of))
    }
}

/// Makes each community one part, in one step.
pub(super) fn join_all(communities: &Membership, observer: &mut impl Observer) -> Membership {
    let founders = communities.founders();
    for (item, &to) in (0..).zip(&founders).filter(|(item, to)| item != *to) {
        observer.part(Event::Join { item, to }, 0.0);
    }
    observer.stay();
    Membership::by_label(&founders)
}
