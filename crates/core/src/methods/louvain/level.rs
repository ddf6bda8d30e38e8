use crate::modularity::{Bond, NullModel};
use crate::order::Order;
use crate::tally::Tally;
use crate::ties::{Score, first_best};
use crate::{Adjacency, Membership};

/// Volumes are running sums, so a score carries rounding of about 1e-16 of the node's degree
/// however small its own terms are. Never taking its scale below this share of the degree keeps
/// that noise within a tie, and so a run cannot loop.
const NOISE_SCALE: f64 = 1e-4;

/// The communities of one level, each under the number of the node that founded it.
pub(crate) struct Level<'a> {
    graph: &'a Adjacency,
    model: NullModel,
    communities: Vec<u32>,
    volumes: Vec<f64>,
    sizes: Vec<u32>,
    /// Whether a node may also go off on its own.
    may_leave: bool,
    links: Tally,
    /// Room for the score of each community around the visited node.
    scores: Vec<f64>,
}

/// A community that a visited node could be put into.
#[derive(Clone, Copy)]
pub(crate) struct Place {
    pub community: u32,
    /// Between the node and the other members.
    pub bond: Bond,
    pub score: Score,
    /// What Q gains if the node goes there.
    pub gain: f64,
}

/// Where a visited node goes.
pub(crate) struct Pick {
    pub community: u32,
    pub gain: f64,
    /// Its score is known to beat every other by this much.
    pub lead: f64,
}

impl From<Place> for Pick {
    fn from(Place { community, gain, .. }: Place) -> Self {
        Self { community, gain, lead: 0.0 }
    }
}

#[inline]
pub(crate) fn score(model: NullModel, Bond { link, volumes: [degree, volume] }: Bond) -> Score {
    let Score { value, scale } = model.surplus(link, degree, volume);
    let noise = NOISE_SCALE * degree;
    Score { value, scale: if scale > noise { scale } else { noise } }
}

/// Positive doubles sort as their bits do, and integers compare without a branch to mispredict.
#[inline(always)]
pub(crate) fn rank(value: f64) -> i64 {
    value.to_bits() as i64
}

/// Among the ids and scores of a node's rivals, the index of the lowest id that ties with `top`.
/// `None` if that, or its lead over `staying` and over 0, depends on the exact scale of `top`.
#[inline(always)]
pub(crate) fn first_tying(
    mut scores: impl Iterator<Item = (u32, f64)> + Clone,
    [staying, top]: [f64; 2],
    degree: f64,
) -> Option<usize> {
    let [loose, strict] =
        [degree, NOISE_SCALE * degree].map(|scale| Score { value: top, scale }.tie_floor());
    let mut lowest = u64::MAX;
    for (at, (id, value)) in (0..).zip(scores.clone()) {
        let key = u64::from(id) << 32 | at;
        lowest = lowest.min(key | u64::from(rank(value) < rank(loose)).wrapping_neg());
    }
    let at = lowest as u32 as usize;
    (loose > staying && loose > 0.0 && scores.nth(at)?.1 >= strict).then_some(at)
}

impl<'a> Level<'a> {
    pub fn new(
        graph: &'a Adjacency,
        model: NullModel,
        start: Option<&Membership>,
        may_leave: bool,
    ) -> Self {
        let count = graph.node_count();
        let communities = start.map_or_else(|| (0..count as u32).collect(), Membership::founders);
        let (mut volumes, mut sizes) = (vec![0.0; count], vec![0; count]);
        for (&community, degree) in communities.iter().zip(graph.degrees()) {
            volumes[community as usize] += degree;
            sizes[community as usize] += 1;
        }
        let (links, scores) = (graph.tally(count), vec![0.0; count]);
        Self { graph, model, communities, volumes, sizes, may_leave, links, scores }
    }

    pub fn graph(&self) -> &Adjacency {
        self.graph
    }

    pub fn communities(&self) -> &[u32] {
        &self.communities
    }

    pub fn volumes(&self) -> &[f64] {
        &self.volumes
    }

    /// Whether `node` may leave its community for an empty one.
    #[inline]
    pub fn can_leave(&self, node: u32) -> bool {
        self.may_leave && self.sizes[self.communities[node as usize] as usize] > 1
    }

    /// What Q gains if a node gives up the bond `own` for `other`.
    #[inline]
    pub fn gain(&self, own: Bond, other: Bond) -> f64 {
        self.model.share(score(self.model, other).value - score(self.model, own).value)
    }

    /// After [`Self::take_out`], hands over the node's bond with each other community.
    #[inline(always)]
    pub fn drain_rivals(&mut self, node: u32, mut take: impl FnMut(u32, Bond)) {
        let degree = self.graph.degrees()[node as usize];
        self.links.drain(|community, link| {
            take(community, Bond { link, volumes: [degree, self.volumes[community as usize]] });
        });
    }

    /// The bonds of `node` with its own community and with another.
    pub fn bonds(&mut self, node: u32, other: u32) -> [Bond; 2] {
        let own = self.take_out(node).1;
        let link = self.links.get(other);
        self.links.drain(|_, _| ());
        [own, Bond { link, volumes: [own.volumes[0], self.volumes[other as usize]] }]
    }

    /// Sums the edges of `node` to each other community, and gives its bond with its own.
    #[inline(always)]
    pub fn take_out(&mut self, node: u32) -> (u32, Bond) {
        let (home, degree) = (self.communities[node as usize], self.graph.degrees()[node as usize]);
        let link = self.links.apart(
            home,
            #[inline(always)]
            |links| self.graph.tally_links(node, &self.communities, links),
        );
        let volumes = [degree, self.volumes[home as usize] - degree];
        (home, Bond { link, volumes })
    }

    /// Each neighbour of a node that has just moved, and whether it is in another community.
    #[inline]
    pub fn disturbed_by(&self, node: u32) -> impl Iterator<Item = (u32, bool)> {
        let (communities, joined) = (&self.communities[..], self.communities[node as usize]);
        self.graph.neighbours(node).iter().map(move |&it| (it, communities[it as usize] != joined))
    }
}

/// What moves the nodes of a level, by some objective.
pub(crate) trait Mover {
    fn level(&self) -> &Level<'_>;

    /// The node's own community, its neighbours' by number, and then an empty one: the order that
    /// breaks ties.
    fn places(&mut self, node: u32) -> Vec<Place>;

    /// The first of the places that ties with the best, found without listing them.
    fn favourite(&mut self, node: u32) -> Pick;

    fn relocate(&mut self, node: u32, to: u32);

    /// The objective, unless it is Q.
    fn measure(&self) -> Option<f64> {
        None
    }

    #[cold]
    fn first_place(&mut self, node: u32) -> Pick {
        let places = self.places(node);
        places[first_best(places.iter().map(|place| place.score)).unwrap_or(0)].into()
    }
}

impl Mover for Level<'_> {
    fn level(&self) -> &Level<'_> {
        self
    }

    fn places(&mut self, node: u32) -> Vec<Place> {
        let (home, own) = self.take_out(node);
        let mut bonds = vec![(home, own)];
        self.drain_rivals(node, |community, bond| bonds.push((community, bond)));
        bonds[1..].order_by_key(|it| it.0);
        let empty = self.can_leave(node).then(|| self.sizes.iter().position(|&it| it == 0));
        let alone = Bond { link: 0.0, volumes: [own.volumes[0], 0.0] };
        bonds.extend(empty.flatten().map(|community| (community as u32, alone)));
        let place = |(community, bond): (u32, Bond)| Place {
            community,
            bond,
            score: score(self.model, bond),
            gain: self.gain(own, bond),
        };
        bonds.into_iter().map(place).collect()
    }

    #[inline(always)]
    fn favourite(&mut self, node: u32) -> Pick {
        let (home, own) = self.take_out(node);
        let (model, volumes, degree) = (self.model, &self.volumes[..], own.volumes[0]);
        let staying = score(model, own).value;

        // Most visits end in staying, so the first pass only seeks the best score.
        let mut top = 0;
        let (ids, scores) = self.links.drain_scored(
            volumes,
            &mut self.scores,
            #[inline(always)]
            |_, link, &volume| {
                let value = model.surplus(link, degree, volume).value;
                top = top.max(rank(value));
                value
            },
        );
        let top = f64::from_bits(top as u64);
        if staying >= top {
            return Pick { community: home, gain: 0.0, lead: staying - top };
        }
        match first_tying(ids.iter().copied().zip(scores.iter().copied()), [staying, top], degree) {
            Some(at) => {
                Pick { community: ids[at], gain: model.share(scores[at] - staying), lead: 0.0 }
            }
            None => self.first_place(node),
        }
    }

    #[inline(always)]
    fn relocate(&mut self, node: u32, to: u32) {
        let from = std::mem::replace(&mut self.communities[node as usize], to);
        let degree = self.graph.degrees()[node as usize];
        self.volumes[from as usize] -= degree;
        self.volumes[to as usize] += degree;
        self.sizes[from as usize] -= 1;
        self.sizes[to as usize] += 1;
    }
}
