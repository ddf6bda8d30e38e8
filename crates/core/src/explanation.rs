//! The facts behind a decision and behind a number. The sentences are written elsewhere.

pub use crate::methods::{
    ClosenessWorking, CodeWorking, RankWorking, SimilarityWorking, WalkWorking,
};
use crate::modularity::{Balance, Bond, Calculator, Totals};
use crate::order::Order;
use crate::ties::Score;
use crate::{Choice, Graph, Membership, Quantity};
use serde::Serialize;
use std::cmp::Reverse;

/// How many rows an explanation lists. It counts the rest.
pub const LISTED: usize = 100;

/// One thing that the method could do.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Candidate {
    /// The ids with which an override would take it.
    pub choice: [u32; 2],
    /// For each id, a node of the original graph that lies in it, or [`NONE`](crate::NONE) if it is
    /// empty. Where the items are edges, the ids themselves.
    pub anchors: [u32; 2],
    /// The gain in Q, the edge's score, or the distance.
    pub value: f64,
    /// Nothing scores higher.
    pub best: bool,
    /// The method's own pick, by its rule for ties.
    pub favourite: bool,
    /// What the run did.
    pub taken: bool,
}

/// What the decision taken does.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Outcome {
    Stay,
    Move,
    Aggregate,
    Merge,
    Remove,
    /// The sizes of the parts on the side of each anchor.
    Split {
        sizes: [u32; 2],
    },
    Unfold,
    Refine,
    /// A turn of the refinement.
    Join,
    /// Each component becomes one community, or during a refinement each community one part.
    Gather,
    /// A node is made a leader, at the start or by its community.
    Lead,
    Elect,
    /// `depth` is that of the neighbourhoods that decide.
    Follow {
        depth: u32,
    },
    Hub,
    Outlier,
}

/// The decision at a step, with everything that it was weighed against.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Decision {
    pub outcome: Outcome,
    /// Best first. The one taken is always among them.
    pub candidates: Vec<Candidate>,
    pub candidate_count: usize,
    /// How many candidates share the best score.
    pub best_count: usize,
    /// Times that the run has gone back to the nodes, and aggregations since.
    pub round: u32,
    pub level: u32,
    /// Passes finished at this level.
    pub pass: u32,
    pub opens_pass: bool,
    /// The listed candidates whose values are only estimates.
    pub estimates: Vec<[u32; 2]>,
    /// The score of every edge, for a method that scores edges.
    pub edge_values: Vec<f64>,
}

/// A candidate as its method scored it.
pub(crate) struct Entry {
    pub choice: Choice,
    pub anchors: [u32; 2],
    pub score: Score,
    pub value: f64,
}

impl Entry {
    /// For a method that takes the least distance.
    pub fn shortest(choice: Choice, value: f64) -> Self {
        Self { choice, anchors: choice, score: Score::plain(-value), value }
    }
}

impl Decision {
    /// Ranks `entries`, which come in the order in which the method prefers them in a tie.
    pub(crate) fn new(outcome: Outcome, entries: &[Entry], taken: Option<Choice>) -> Self {
        let mut order: Vec<usize> = (0..entries.len()).collect();
        order.order_by(|&a, &b| entries[b].score.value.total_cmp(&entries[a].score.value));
        let mut best_count = 0;
        let mut start = 0;
        while start < order.len() {
            let floor = entries[order[start]].score.tie_floor();
            let tied = order[start..].partition_point(|&it| entries[it].score.value >= floor);
            order[start..start + tied].order_by(Ord::cmp);
            if start == 0 {
                best_count = tied;
            }
            start += tied.max(1);
        }
        let candidate = |(rank, &index): (usize, &usize)| {
            let Entry { choice, anchors, value, .. } = entries[index];
            let (best, favourite, taken) = (rank < best_count, rank == 0, Some(choice) == taken);
            (rank < LISTED || taken).then_some(Candidate {
                choice,
                anchors,
                value,
                best,
                favourite,
                taken,
            })
        };
        Self {
            outcome,
            candidates: order.iter().enumerate().filter_map(candidate).collect(),
            candidate_count: entries.len(),
            best_count,
            round: 0,
            level: 0,
            pass: 0,
            opens_pass: false,
            estimates: Vec::new(),
            edge_values: Vec::new(),
        }
    }
}

/// A candidate's number, opened.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Working {
    Gain(Box<GainWorking>),
    Betweenness(BetweennessWorking),
    Distance(DistanceWorking),
    Code(CodeWorking),
    Walk(WalkWorking),
    Closeness(ClosenessWorking),
    Similarity(SimilarityWorking),
    Rank(RankWorking),
}

/// The distance between two groups, from those between their members.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct DistanceWorking {
    pub anchors: [u32; 2],
    pub sizes: [usize; 2],
    /// The first few of each group, and their distances row by row.
    pub members: [Vec<u32>; 2],
    pub distances: Vec<f64>,
    /// Over all pairs.
    pub sum: f64,
    /// The nearest or the farthest pair, where that decides.
    pub deciding: Option<[u32; 2]>,
    /// Where the items have coordinates.
    pub centroids: Option<(Vec<f64>, Vec<f64>)>,
    pub value: f64,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct WorkedBond {
    pub bond: Bond,
    pub balance: Balance,
}

/// A gain in Q: what joining brings, less what leaving costs.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct GainWorking {
    pub anchors: [u32; 2],
    pub join: WorkedBond,
    /// Absent when nobody is left behind.
    pub leave: Option<WorkedBond>,
    pub gain: Quantity,
}

impl Working {
    pub(crate) fn gain(
        calculator: &Calculator,
        anchors: [u32; 2],
        join: Bond,
        leave: Option<Bond>,
    ) -> Self {
        let worked = |bond: Bond| WorkedBond { bond, balance: calculator.exchange(bond, None) };
        let gain = calculator.exchange(join, leave).difference;
        let (join, leave) = (worked(join), leave.map(worked));
        Self::Gain(Box::new(GainWorking { anchors, join, leave, gain }))
    }
}

/// An edge's betweenness, source by source.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct BetweennessWorking {
    pub anchors: [u32; 2],
    pub edge: u32,
    /// The credits of all sources together, which count each pair from both of its ends.
    pub credit_sum: f64,
    pub betweenness: f64,
    pub weight: f64,
    pub score: f64,
    /// Pairs of nodes with a shortest path over the edge.
    pub pair_count: f64,
    /// The edges that lie on those paths.
    pub path_edges: Vec<u32>,
    /// Sources that give the edge any credit, the most first.
    pub sources: Vec<SourceCredit>,
    pub source_count: usize,
    /// The search from the source that was asked for.
    pub search: Option<SourceSearch>,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct SourceCredit {
    pub source: u32,
    pub credit: f64,
}

/// One breadth-first search: path counts on the way out, credits on the way back.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct SourceSearch {
    pub source: u32,
    /// For each node, the number of shortest paths to it; 0 if there is none.
    pub path_counts: Vec<f64>,
    /// For each edge.
    pub credits: Vec<f64>,
    /// The nodes reached over the opened edge, nearest first.
    pub targets: Vec<Target>,
    pub target_count: usize,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Target {
    pub node: u32,
    /// How many of its shortest paths use the opened edge.
    pub through: f64,
    pub total: f64,
    /// The edges of those that do.
    pub edges: Vec<u32>,
}

/// Q, opened into one term for each community.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ModularityWorking {
    /// The largest communities first.
    pub terms: Vec<CommunityTerm>,
    /// The sum over the communities that are not listed.
    pub rest: Balance,
    pub rest_count: usize,
    pub total: Balance,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct CommunityTerm {
    pub community: u32,
    pub inside: f64,
    pub volume: f64,
    pub balance: Balance,
}

impl ModularityWorking {
    /// `None` where Q is undefined.
    pub fn new(graph: &Graph, membership: &Membership, resolution: f64) -> Option<Self> {
        let calculator = Calculator::new(graph, resolution)?;
        let Totals { inside, volumes, .. } = Totals::new(graph, membership, resolution);
        let sum = |communities: &[usize]| {
            calculator.terms(communities.iter().map(|&it| (inside[it], volumes[it])))
        };
        let sizes = membership.sizes();
        let mut order: Vec<usize> = (0..membership.count()).collect();
        order.order_by_key(|&community| Reverse(sizes[community]));
        let (listed, rest) = order.split_at(order.len().min(LISTED));
        let term = |&it: &usize| CommunityTerm {
            community: it as u32,
            inside: inside[it],
            volume: volumes[it],
            balance: sum(&[it]),
        };
        let terms = listed.iter().map(term).collect();
        Some(Self { terms, rest: sum(rest), rest_count: rest.len(), total: sum(&order) })
    }
}
