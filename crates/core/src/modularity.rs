//! Modularity: the share of edge weight inside communities, less the share expected by chance.
//!
//! Q = Σ_c [w_c/m − γ(vol_c/2m)²], where m is the weight of all edges, w_c the weight inside
//! community c, vol_c the sum of its members' degrees and γ the resolution. Chance keeps every
//! degree, so it expects a weight of vol_a·vol_b/2m between two groups a and b. Larger γ gives
//! more communities. With no edges Q is undefined.
//!
//! Newman and Girvan (2004); the resolution is from Reichardt and Bornholdt (2006).

use crate::error::square_size;
use crate::exact::{self, Fraction};
use crate::explanation::WorkedBond;
use crate::ties::Score;
use crate::{Adjacency, Error, Graph, Membership, Quantity};
use num_traits::Num;
use serde::Serialize;

/// The formulas of modularity, over doubles for the methods and over fractions for display.
#[derive(Debug, Clone, Copy)]
pub(crate) struct NullModel<T = f64> {
    total_weight: T,
    /// γ/2m
    chance: T,
}

impl<T: Num + Copy> NullModel<T> {
    fn with(total_weight: T, resolution: T) -> Self {
        Self { total_weight, chance: resolution / (total_weight + total_weight) }
    }

    /// The weight that chance puts between two groups of these volumes.
    #[inline]
    pub fn expected(self, a: T, b: T) -> T {
        a * self.chance * b
    }

    /// A weight as a share of m, the unit of Q.
    #[inline]
    pub fn share(self, weight: T) -> T {
        weight / self.total_weight
    }

    /// The observed share, the expected share and their difference, which is what Q gains when
    /// two groups with `link` between them become one.
    fn bond(self, link: T, a: T, b: T) -> [T; 3] {
        let expected = self.expected(a, b);
        [link, expected, link - expected].map(|weight| self.share(weight))
    }

    /// The same three for one community's term of Q.
    pub fn term(self, inside: T, volume: T) -> [T; 3] {
        self.bond(inside, volume, volume / (T::one() + T::one()))
    }
}

impl NullModel {
    /// `None` for a graph with no edges.
    pub fn of(graph: &Adjacency, resolution: f64) -> Option<Self> {
        (graph.total_weight() > 0.0).then(|| Self::with(graph.total_weight(), resolution))
    }

    /// By how much the `link` between two groups exceeds chance. Its [share](Self::share) is what
    /// Q gains when they join.
    #[inline]
    pub fn surplus(self, link: f64, a: f64, b: f64) -> Score {
        let expected = self.expected(a, b);
        Score { value: link - expected, scale: if link > expected { link } else { expected } }
    }
}

/// Each community's term of Q, from its inside weight and its volume.
fn terms(model: NullModel, inside: &[f64], volumes: &[f64]) -> impl Iterator<Item = f64> {
    inside.iter().zip(volumes).map(move |(&inside, &volume)| model.term(inside, volume)[2])
}

/// Q with every node of `graph` in a community of its own.
pub fn of_singletons(graph: &Adjacency, resolution: f64) -> Option<f64> {
    Some(terms(NullModel::of(graph, resolution)?, graph.loops(), graph.degrees()).sum())
}

/// Q of the partition that gives node `i` the label `labels[i]`.
pub fn of_labels(graph: &Graph, labels: &[u32], resolution: f64) -> Result<Option<f64>, Error> {
    if labels.len() != graph.node_count() {
        return Err(Error::MembershipLength { given: labels.len(), nodes: graph.node_count() });
    }
    let totals = Totals::new(graph, &Membership::by_first_member(labels), resolution);
    Ok((!graph.edges().is_empty()).then(|| totals.terms.iter().sum()))
}

/// A − γ·ddᵀ/2m, row by row, with a self-loop twice on the diagonal. The entries of the pairs that
/// are together add up to 2m·Q.
pub fn matrix(graph: &Adjacency, resolution: f64) -> Result<Vec<f64>, Error> {
    let (count, degrees) = (graph.node_count(), graph.degrees());
    let model = NullModel::of(graph, resolution).ok_or(Error::NoEdges)?;
    let mut entries = Vec::with_capacity(square_size(count)?);
    entries
        .extend(degrees.iter().flat_map(|&a| degrees.iter().map(move |&b| -model.expected(a, b))));
    for ([u, v], weight) in graph.edges() {
        entries[u as usize * count + v as usize] += weight;
        entries[v as usize * count + u as usize] += weight;
    }
    Ok(entries)
}

/// What Q would gain if the groups of two nodes became one.
pub fn bond(
    graph: &Graph,
    groups: &Membership,
    nodes: [u32; 2],
    resolution: f64,
) -> Result<WorkedBond, Error> {
    let calculator = Calculator::new(graph, resolution).ok_or(Error::NoEdges)?;
    let [Some(&a), Some(&b)] = nodes.map(|node| groups.of().get(node as usize)) else {
        return Err(Error::Impossible("The graph has no such node.".into()));
    };
    if a == b {
        return Err(Error::Impossible("The two nodes are in the same group already.".into()));
    }
    let folded = graph.adjacency().fold(groups);
    let link = folded.links(a).find(|it| it.0 == b).map_or(0.0, |it| it.1);
    let bond = Bond { link, volumes: [a, b].map(|group| folded.degrees()[group as usize]) };
    Ok(WorkedBond { bond, balance: calculator.exchange(bond, None) })
}

/// The sums that describe each community.
#[derive(Debug, Clone, PartialEq)]
pub struct Totals {
    pub inside: Vec<f64>,
    /// The weight of the edges that leave.
    pub boundary: Vec<f64>,
    pub volumes: Vec<f64>,
    /// Each community's part of Q; empty when Q is undefined.
    pub terms: Vec<f64>,
}

impl Totals {
    pub fn new(graph: &Graph, membership: &Membership, resolution: f64) -> Self {
        let (mut inside, mut boundary) =
            (vec![0.0; membership.count()], vec![0.0; membership.count()]);
        for (edge, ends) in graph.edges().iter().enumerate() {
            let [a, b] = ends.map(|node| membership.of()[node as usize] as usize);
            if a == b {
                inside[a] += graph.weight(edge);
            } else {
                boundary[a] += graph.weight(edge);
                boundary[b] += graph.weight(edge);
            }
        }
        let volumes: Vec<f64> = inside.iter().zip(&boundary).map(|(w, b)| 2.0 * w + b).collect();
        let terms = NullModel::of(graph.adjacency(), resolution)
            .map_or_else(Vec::new, |model| terms(model, &inside, &volumes).collect());
        Self { inside, boundary, volumes, terms }
    }
}

/// An observed share of the edges against the share that chance expects.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Balance {
    pub observed: Quantity,
    pub expected: Quantity,
    pub difference: Quantity,
}

/// Two groups of nodes and the weight of the edges between them.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Bond {
    pub link: f64,
    pub volumes: [f64; 2],
}

/// Works the formulas out for display, exactly where the weights are whole numbers.
pub(crate) struct Calculator {
    float: NullModel,
    exact: Option<NullModel<Fraction>>,
}

impl Calculator {
    pub fn new(graph: &Graph, resolution: f64) -> Option<Self> {
        let float = NullModel::of(graph.adjacency(), resolution)?;
        let exact = exact::decimal(resolution)
            .filter(|_| graph.has_whole_weights())
            .map(|resolution| NullModel::with(exact::whole(float.total_weight), resolution));
        Some(Self { float, exact })
    }

    /// What Q gains by making the bond `made` and breaking the bond `broken`.
    pub fn exchange(&self, made: Bond, broken: Option<Bond>) -> Balance {
        fn shares<T: Num + Copy>(model: NullModel<T>, bond: Bond, from: fn(f64) -> T) -> [T; 3] {
            model.bond(from(bond.link), from(bond.volumes[0]), from(bond.volumes[1]))
        }
        let broken = broken.unwrap_or(Bond { link: 0.0, volumes: [0.0; 2] });
        let [made_float, broken_float] = [made, broken].map(|it| shares(self.float, it, |x| x));
        let exact =
            self.exact.map(|model| [made, broken].map(|it| shares(model, it, exact::whole)));
        balance(|part| {
            let exact = exact.map(|[made, broken]| made[part] - broken[part]);
            Quantity::new(made_float[part] - broken_float[part], exact)
        })
    }

    /// The sum of the terms of communities given as (inside weight, volume).
    pub fn terms(&self, communities: impl Iterator<Item = (f64, f64)> + Clone) -> Balance {
        balance(|part| {
            let float = communities.clone().map(|(w, vol)| self.float.term(w, vol)[part]).sum();
            let exact = self.exact.map(|model| {
                let term = |(w, vol)| model.term(exact::whole(w), exact::whole(vol))[part];
                communities.clone().map(term).sum()
            });
            Quantity::new(float, exact)
        })
    }
}

fn balance(part: impl Fn(usize) -> Quantity) -> Balance {
    Balance { observed: part(0), expected: part(1), difference: part(2) }
}
