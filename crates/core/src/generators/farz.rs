//! A graph that grows: each node joins a group, and nodes link to those with whom they share
//! neighbours. Fagnan, Abnar, Rabbany and Zaïane (2018), whose symbols the fields name.

use super::{Generated, Plan, check_size, require};
use crate::agreement::Cover;
use crate::random::Draw;
use crate::tally::Tally;
use crate::{Error, NONE};
use libm::pow;
use rand_pcg::Pcg32;
use serde::Deserialize;

/// ε, the chance of ignoring shared neighbours.
const WHIM: f64 = 1e-7;
/// Looks at a node or a group, in all. Hubs make each new edge dearer.
const MAX_WORK: f64 = 1e9;

#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Farz {
    pub nodes: u32,
    /// m, the edges tried as each node arrives.
    pub attempts: u32,
    /// k
    pub groups: u32,
    /// 1 − β, the chance that an edge is tried in another group.
    pub mixing: f64,
    /// α, the pull of shared neighbours.
    pub closure: f64,
    /// γ, the pull of a similar degree.
    pub assortativity: f64,
    /// φ, which evens the sizes of the groups.
    pub evenness: f64,
    /// r, the most groups of one node.
    pub memberships: u32,
    /// q, the chance of each further group.
    pub overlap: f64,
    /// t, the chance of also linking to each neighbour of a new neighbour.
    pub spread: f64,
}

struct Growth<'a> {
    options: Farz,
    rng: &'a mut Pcg32,
    rows: Vec<Vec<u32>>,
    members: Vec<Vec<u32>>,
    groups_of: Vec<Vec<u32>>,
    /// Holds a node's number at itself and its neighbours, once it has looked around.
    marks: Vec<u32>,
    shared: Tally,
    edges: Vec<[u32; 2]>,
    work: f64,
}

impl Growth<'_> {
    fn arrive(&mut self, node: u32) {
        let Farz { memberships, overlap, evenness, .. } = self.options;
        let mut own = Vec::new();
        for turn in 0..memberships {
            if turn == 0 || self.rng.chance(overlap) {
                self.work += self.members.len() as f64;
                let group =
                    self.rng.weighted(self.members.iter().map(|it| it.len() as f64 + evenness));
                own.extend(Some(group as u32).filter(|group| !own.contains(group)));
            }
        }
        own.iter().for_each(|&group| self.members[group as usize].push(node));
        self.groups_of.push(own);
    }

    fn pick_group(&mut self, node: u32) -> Option<u32> {
        let (own, count) = (&self.groups_of[node as usize], self.members.len());
        if !self.rng.chance(self.options.mixing) {
            return Some(own[self.rng.below(own.len())]);
        }
        let mut draws = std::iter::repeat_with(|| self.rng.below(count) as u32);
        (own.len() < count).then(|| draws.find(|group| !own.contains(group)))?
    }

    fn pick_partner(&mut self, node: u32, group: u32) -> Option<u32> {
        let Self { options, rng, rows, members, groups_of, marks, shared, work, .. } = self;
        let (row, members) = (&rows[node as usize], &members[group as usize]);
        marks[node as usize] = node;
        for &neighbour in row {
            marks[neighbour as usize] = node;
            shared.extend(rows[neighbour as usize].iter().map(|&it| (it, 1.0)));
            *work += rows[neighbour as usize].len() as f64;
        }
        let is_new = |other: &u32| marks[*other as usize] != node;
        let mut known = Vec::new();
        shared.drain(|other, count| {
            if is_new(&other) && groups_of[other as usize].contains(&group) {
                let gap = row.len() as f64 - rows[other as usize].len() as f64;
                known.push((
                    other,
                    pow(count, options.closure) / pow(1.0 + gap * gap, options.assortativity),
                ));
            }
        });
        *work += 10.0 * known.len() as f64;
        if !known.is_empty() && !rng.chance(WHIM) {
            return Some(known[rng.weighted(known.iter().map(|it| it.1))].0);
        }
        let has_room = members.len() > row.len() + 1 || members.iter().any(is_new);
        has_room
            .then(|| std::iter::repeat_with(|| members[rng.below(members.len())]).find(is_new))?
    }

    fn link(&mut self, u: u32, v: u32) {
        self.rows[u as usize].push(v);
        self.rows[v as usize].push(u);
        self.marks[v as usize] = u;
        self.edges.push([u, v]);
    }

    fn connect(&mut self, node: u32) -> Option<()> {
        let Farz { spread, mixing, .. } = self.options;
        let group = self.pick_group(node)?;
        let partner = self.pick_partner(node, group)?;
        self.link(node, partner);
        for at in (0..self.rows[partner as usize].len()).take_while(|_| spread > 0.0) {
            let other = self.rows[partner as usize][at];
            let is_inside = self.groups_of[other as usize].contains(&group);
            if self.marks[other as usize] != node
                && self.rng.chance(if is_inside { spread } else { spread * mixing })
            {
                self.link(node, other);
            }
        }
        Some(())
    }
}

impl Farz {
    pub(super) fn generate(self, rng: &mut Pcg32) -> Result<Generated, Error> {
        let Self { nodes, attempts, groups, memberships, .. } = self;
        check_size(nodes.into(), f64::from(nodes) * f64::from(attempts))?;
        require!(groups <= nodes, "{nodes} nodes cannot fill {groups} groups.");
        require!(memberships <= groups, "A node cannot be in {memberships} of {groups} groups.");
        let mut growth = Growth {
            options: self,
            rng,
            rows: vec![Vec::new(); nodes as usize],
            members: vec![Vec::new(); groups as usize],
            groups_of: Vec::new(),
            marks: vec![NONE; nodes as usize],
            shared: Tally::new(nodes as usize),
            edges: Vec::new(),
            work: 0.0,
        };
        for node in 0..nodes {
            growth.arrive(node);
            for attempt in 0..attempts {
                let who =
                    if attempt == 0 { node } else { growth.rng.below(node as usize + 1) as u32 };
                growth.connect(who);
                check_size(0.0, growth.edges.len() as f64)?;
                require!(
                    growth.work < MAX_WORK,
                    "This FARZ graph is too much work by its node {node}. Ask for fewer nodes, attempts or groups, or for less spread."
                );
            }
        }
        let Growth { members, groups_of, edges, .. } = growth;
        let truth = Some(groups_of.iter().map(|own| own[0]).collect());
        let cover = (memberships > 1).then(|| Cover::new(nodes as usize, members)).transpose()?;
        Generated::new(nodes, &edges, Plan { truth, cover, ..Plan::default() })
    }
}
