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

use super::louvain::level::{Level, Place, first_tying, rank, score};
use crate::modularity::{Bond, NullModel};
use crate::order::Order;
use crate::tally::Tally;
use crate::ties::{Score, first_best};
use crate::{Event, Membership, Observer};
use std::hint::select_unpredictable;

pub(super) struct Refinement<'a> {
    level: &'a Level<'a>,
    model: NullModel,
    /// The nodes that have not had their turn.
    order: &'a [u32],
    /// Each node's community and part. A part has the number of the node that founded it.
    homes: Vec<[u32; 2]>,
    is_lone: Vec<bool>,
    volumes: Vec<f64>,
    /// The weight of each part's edges to the rest of its community; NaN until it is needed.
    outward: Vec<f64>,
    links: Tally,
    /// The first `rival_count` are the parts of its community around the node whose turn it is.
    rivals: Vec<Rival>,
    rival_count: usize,
    /// The highest of their surpluses, or 0.
    top: f64,
}

#[derive(Clone, Copy, Default)]
struct Rival {
    id: u32,
    link: f64,
    surplus: f64,
}

impl<'a> Refinement<'a> {
    pub fn new(level: &'a Level<'a>, model: NullModel, order: &'a [u32]) -> Self {
        let count = level.graph().node_count();
        Self {
            level,
            model,
            order,
            homes: level.communities().iter().zip(0..).map(|(&it, node)| [it, node]).collect(),
            is_lone: vec![true; count],
            volumes: level.graph().degrees().to_vec(),
            outward: vec![f64::NAN; count],
            links: level.graph().tally(count),
            rivals: vec![Rival::default(); count],
            rival_count: 0,
            top: 0.0,
        }
    }

    /// The next node that is alone in its part but not in its community.
    #[inline(always)]
    fn next_turn(&mut self) -> Option<u32> {
        let (level, model, homes) = (self.level, self.model, &self.homes[..]);
        let is_due = |&node: &u32| self.is_lone[node as usize] && level.can_leave(node);
        let node = std::iter::from_fn(|| self.order.split_off_first().copied()).find(is_due)?;
        let (own, degree) = (homes[node as usize][0], self.volumes[node as usize]);
        // Edges to other communities gather under the node itself, which no neighbour has joined.
        let part_of = |other: u32| {
            let [community, part] = homes[other as usize];
            select_unpredictable(community == own, part, node)
        };
        let foreign = self.links.apart(
            node,
            #[inline(always)]
            |links| level.graph().tally_links_by(node, part_of, links),
        );
        self.outward[node as usize] = degree - 2.0 * level.graph().loops()[node as usize] - foreign;
        let mut top = 0;
        let (ids, _) = self.links.drain_scored(
            &self.volumes,
            &mut self.rivals,
            #[inline(always)]
            |id, link, &volume| {
                let surplus = model.surplus(link, degree, volume).value;
                top = top.max(rank(surplus));
                Rival { id, link, surplus }
            },
        );
        (self.rival_count, self.top) = (ids.len(), f64::from_bits(top as u64));
        Some(node)
    }

    #[inline(always)]
    fn is_well_connected(&mut self, id: u32) -> bool {
        let (level, volume) = (self.level, self.volumes[id as usize]);
        let (link, community) = (&mut self.outward[id as usize], self.homes[id as usize][0]);
        if link.is_nan() {
            *link = level.graph().weight_into(id, level.communities(), community);
        }
        let rest = level.volumes()[community as usize] - volume;
        let surplus = score(self.model, Bond { link: *link, volumes: [volume, rest] });
        surplus.value >= Score { value: 0.0, ..surplus }.tie_floor()
    }

    #[inline(always)]
    fn place(&self, node: u32, community: u32, link: f64) -> Place {
        let volume = if community == node { 0.0 } else { self.volumes[community as usize] };
        let bond = Bond { link, volumes: [self.volumes[node as usize], volume] };
        let score = score(self.model, bond);
        Place { community, bond, score, gain: self.model.share(score.value) }
    }

    /// In the order that breaks ties, in which staying alone is last.
    #[cold]
    fn places(&mut self, node: u32) -> Vec<Place> {
        let mut rivals = self.rivals[..self.rival_count].to_vec();
        rivals.retain(|it| self.is_well_connected(node) && self.is_well_connected(it.id));
        rivals.order_by_key(|it| it.id);
        rivals.push(Rival { id: node, ..Rival::default() });
        rivals.into_iter().map(|it| self.place(node, it.id, it.link)).collect()
    }

    /// The first of the places that ties with the best, found without listing them if it can be.
    #[inline(always)]
    fn favourite(&mut self, node: u32) -> Place {
        let rivals = &self.rivals[..self.rival_count];
        let scores = rivals.iter().map(|it| (it.id, it.surplus));
        let first = first_tying(scores, [0.0, self.top], self.volumes[node as usize]);
        if let Some(Rival { id, link, .. }) = first.map(|at| rivals[at])
            && self.is_well_connected(node)
            && self.is_well_connected(id)
        {
            return self.place(node, id, link);
        }
        let places = self.places(node);
        places[first_best(places.iter().map(|it| it.score)).unwrap_or(0)]
    }

    #[inline]
    fn join(&mut self, node: u32, Place { community: id, bond, .. }: Place) {
        self.is_lone[id as usize] = false;
        self.volumes[id as usize] += bond.volumes[0];
        self.outward[id as usize] += self.outward[node as usize] - 2.0 * bond.link;
        self.homes[node as usize][1] = id;
    }

    fn parts(&self) -> Vec<u32> {
        self.homes.iter().map(|&[_, part]| part).collect()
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
        Membership::by_label(&self.parts())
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
        Some((node, self.places(node), self.parts()))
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
