use crate::Adjacency;
use crate::modularity::{Bond, NullModel};
use crate::tally::Tally;
use crate::ties::Score;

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
}

impl<'a> Level<'a> {
    pub fn new(graph: &'a Adjacency, model: NullModel) -> Self {
        let count = graph.node_count();
        let communities = (0..count as u32).collect();
        Self {
            graph,
            model,
            communities,
            volumes: graph.degrees().to_vec(),
            links: Tally::new(count),
        }
    }

    pub fn graph(&self) -> &Adjacency {
        self.graph
    }

    pub fn communities(&self) -> &[u32] {
        &self.communities
    }

    /// Sums the edges of `node` by community.
    #[inline(always)]
    pub fn visit(&mut self, node: u32) -> Visit<'_> {
        self.links.drain(|_, _| ());
        self.graph.tally_links(node, &self.communities, &mut self.links);
        Visit {
            model: self.model,
            home: self.communities[node as usize],
            degree: self.graph.degrees()[node as usize],
            volumes: &self.volumes,
            links: &self.links,
        }
    }

    #[inline]
    pub fn relocate(&mut self, node: u32, to: u32) {
        let from = std::mem::replace(&mut self.communities[node as usize], to);
        let degree = self.graph.degrees()[node as usize];
        self.volumes[from as usize] -= degree;
        self.volumes[to as usize] += degree;
    }
}

/// A node taken out of its community, with the places where it could go.
#[derive(Clone, Copy)]
pub(super) struct Visit<'a> {
    model: NullModel,
    home: u32,
    degree: f64,
    volumes: &'a [f64],
    links: &'a Tally,
}

impl Visit<'_> {
    pub fn home(&self) -> u32 {
        self.home
    }

    /// The communities of the node's neighbours, which may include its own.
    pub fn neighbouring(&self) -> &[u32] {
        self.links.ids()
    }

    pub fn allows(&self, community: u32) -> bool {
        community == self.home || self.neighbouring().contains(&community)
    }

    /// Between the node and the other members of `community`.
    #[inline]
    pub fn bond(&self, community: u32) -> Bond {
        let own = if community == self.home { self.degree } else { 0.0 };
        let volume = self.volumes[community as usize] - own;
        Bond { link: self.links.get(community), volumes: [self.degree, volume] }
    }

    #[inline]
    pub fn score(&self, community: u32) -> Score {
        let Bond { link, volumes: [degree, volume] } = self.bond(community);
        let Score { value, scale } = self.model.surplus(link, degree, volume);
        let noise = NOISE_SCALE * degree;
        Score { value, scale: if scale > noise { scale } else { noise } }
    }

    /// What Q gains if the node moves to `community`.
    #[inline]
    pub fn gain(&self, community: u32) -> f64 {
        self.model.share(self.score(community).value - self.score(self.home).value)
    }

    /// The best community. In a tie the node stays, or else takes the lowest number.
    #[inline(always)]
    pub fn favourite(&self) -> u32 {
        let staying = self.score(self.home).value;
        let (mut leader, mut highest) = (self.home, staying);
        for &community in self.neighbouring() {
            let value = self.score(community).value;
            if value > highest {
                (leader, highest) = (community, value);
            }
        }
        if leader == self.home {
            return leader;
        }
        let floor = self.score(leader).tie_floor();
        if staying >= floor {
            return self.home;
        }
        let tied = |&community: &u32| self.score(community).value >= floor;
        self.neighbouring().iter().copied().filter(tied).fold(leader, u32::min)
    }
}
