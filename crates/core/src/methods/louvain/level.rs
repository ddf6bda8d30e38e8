use crate::modularity::{Bond, NullModel};
use crate::tally::Tally;
use crate::ties::{Score, first_best};
use crate::{Adjacency, Membership, NONE};

/// Volumes are running sums, so a score carries rounding of about 1e-16 of the node's degree
/// however small its own terms are. Never taking its scale below this share of the degree keeps
/// that noise within a tie, and so a run cannot loop.
const NOISE_SCALE: f64 = 1e-4;

/// The communities of one level, each under the number of the node that founded it.
pub(super) struct Level<'a> {
    graph: &'a Adjacency,
    model: NullModel,
    communities: Vec<u32>,
    volumes: Vec<f64>,
    links: Tally,
    /// Room for the score of each community around the visited node.
    rivals: Vec<(u32, i64)>,
}

/// A community that a visited node could be put into.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub community: u32,
    /// Between the node and the other members.
    pub bond: Bond,
    pub score: Score,
    /// What Q gains if the node goes there.
    pub gain: f64,
}

/// Where a visited node goes.
pub(super) struct Pick {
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
fn score(model: NullModel, Bond { link, volumes: [degree, volume] }: Bond) -> Score {
    let Score { value, scale } = model.surplus(link, degree, volume);
    let noise = NOISE_SCALE * degree;
    Score { value, scale: if scale > noise { scale } else { noise } }
}

impl<'a> Level<'a> {
    pub fn new(graph: &'a Adjacency, model: NullModel, start: Option<Membership>) -> Self {
        let count = graph.node_count();
        let (communities, volumes) = ((0..count as u32).collect(), graph.degrees().to_vec());
        let mut level = Self {
            graph,
            model,
            communities,
            volumes,
            links: Tally::new(count),
            rivals: vec![(0, 0); count],
        };
        for (node, founder) in (0..).zip(start.iter().flat_map(Membership::founders)) {
            level.relocate(node, founder);
        }
        level
    }

    pub fn graph(&self) -> &Adjacency {
        self.graph
    }

    pub fn communities(&self) -> &[u32] {
        &self.communities
    }

    /// Sums the edges of `node` by community, and gives its bond with its own.
    #[inline(always)]
    fn take_out(&mut self, node: u32) -> (u32, Bond) {
        self.graph.tally_links(node, &self.communities, &mut self.links);
        let (home, degree) = (self.communities[node as usize], self.graph.degrees()[node as usize]);
        let volumes = [degree, self.volumes[home as usize] - degree];
        (home, Bond { link: self.links.get(home), volumes })
    }

    /// The node's own community and then its neighbours' by number: the order that breaks ties.
    pub fn places(&mut self, node: u32) -> Vec<Place> {
        let (home, own) = self.take_out(node);
        let (model, staying) = (self.model, score(self.model, own).value);
        let place = |community: u32, bond: Bond| {
            let score = score(model, bond);
            Place { community, bond, score, gain: model.share(score.value - staying) }
        };
        let mut places = vec![place(home, own)];
        self.links.drain(|community, link| {
            if community != home {
                let volumes = [own.volumes[0], self.volumes[community as usize]];
                places.push(place(community, Bond { link, volumes }));
            }
        });
        places[1..].sort_unstable_by_key(|place| place.community);
        places
    }

    /// The first of the [places](Self::places) that ties with the best, found without listing them.
    #[inline(always)]
    pub fn favourite(&mut self, node: u32) -> Pick {
        let (home, own) = self.take_out(node);
        let (model, volumes, degree) = (self.model, &self.volumes[..], own.volumes[0]);
        let staying = score(model, own).value;

        // Positive doubles sort as their bits do, and integers compare without a branch that could
        // be mispredicted. So the two best rivals are sought only above zero.
        let rivals = &mut self.rivals[..self.links.ids().len()];
        let (mut leader, mut first, mut second, mut count) = (home, 0, 0, 0);
        self.links.withdraw(home);
        self.links.drain(|community, link| {
            let value = model.surplus(link, degree, volumes[community as usize]).value;
            let bits = value.to_bits() as i64;
            rivals[count] = (community, bits);
            count += 1;
            leader = if bits > first { community } else { leader };
            second = second.max(first.min(bits));
            first = first.max(bits);
        });
        let [first, second] = [first, second].map(|bits| f64::from_bits(bits as u64));
        if staying >= first {
            return Pick { community: home, gain: 0.0, lead: staying - first };
        }
        let volumes = [degree, volumes[leader as usize]];
        let link = first + model.expected(degree, volumes[1]);
        let floor = score(model, Bond { link, volumes }).tie_floor();
        if staying >= floor || floor <= 0.0 {
            return self.first_place(node);
        }
        if second < floor {
            let lead = first - if staying > second { staying } else { second };
            return Pick { community: leader, gain: model.share(first - staying), lead };
        }
        let floor = floor.to_bits() as i64;
        let mut lowest = (NONE, 0);
        for &(community, bits) in rivals.iter() {
            lowest =
                if (bits >= floor) & (community < lowest.0) { (community, bits) } else { lowest };
        }
        let gain = model.share(f64::from_bits(lowest.1 as u64) - staying);
        Pick { community: lowest.0, gain, lead: 0.0 }
    }

    #[cold]
    fn first_place(&mut self, node: u32) -> Pick {
        let places = self.places(node);
        places[first_best(places.iter().map(|place| place.score)).unwrap_or(0)].into()
    }

    /// Each neighbour of a node that has just moved, and whether it is in another community.
    #[inline]
    pub fn disturbed_by(&self, node: u32) -> impl Iterator<Item = (u32, bool)> {
        let (communities, joined) = (&self.communities[..], self.communities[node as usize]);
        self.graph.neighbours(node).iter().map(move |&it| (it, communities[it as usize] != joined))
    }

    #[inline]
    pub fn relocate(&mut self, node: u32, to: u32) {
        let from = std::mem::replace(&mut self.communities[node as usize], to);
        let degree = self.graph.degrees()[node as usize];
        self.volumes[from as usize] -= degree;
        self.volumes[to as usize] += degree;
    }
}
