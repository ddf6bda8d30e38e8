use crate::order::Order;
use crate::{Error, Graph};
use foldhash::HashSet;
use serde::Serialize;

/// c/min(vol, 2m − vol); undefined if one side has no edge.
pub(crate) fn conductance(cut: f64, volume: f64, total_weight: f64) -> Option<f64> {
    let smaller = volume.min(2.0 * total_weight - volume);
    (volume > 0.0 && smaller > 1e-12 * total_weight).then(|| cut / smaller)
}

/// How much a set of nodes looks like a community (Yang and Leskovec 2012). A score is absent where
/// it would divide by 0.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct SetScores {
    pub size: usize,
    /// The weight of the edges inside, across and outside.
    pub inside: f64,
    pub cut: f64,
    pub outside: f64,
    /// Of the set, and of the rest.
    pub volume: f64,
    pub rest_volume: f64,
    pub median_degree: f64,
    /// The members whose inside degree exceeds that median, that are in a triangle inside the set,
    /// and that have most of their weight outside.
    pub over_median: Vec<u32>,
    pub in_triangle: Vec<u32>,
    pub flaky: Vec<u32>,
    /// The member with the largest share of its weight outside, and the sum of those shares.
    pub leakiest: u32,
    pub odf_sum: f64,

    pub density: Option<f64>,
    pub average_degree: f64,
    pub fomd: f64,
    pub tpr: f64,
    pub modularity: Option<f64>,
    pub expansion: f64,
    pub cut_ratio: Option<f64>,
    pub conductance: Option<f64>,
    /// c/vol, which is the conductance only for the smaller side.
    pub cut_over_volume: Option<f64>,
    pub normalised_cut: Option<f64>,
    pub max_odf: f64,
    pub average_odf: f64,
    pub flake_odf: f64,
}

fn median(mut values: Vec<f64>) -> f64 {
    values.order_by(f64::total_cmp);
    (values[(values.len() - 1) / 2] + values[values.len() / 2]) / 2.0
}

impl SetScores {
    pub fn new(graph: &Graph, nodes: &[u32]) -> Result<Self, Error> {
        let (adjacency, degrees, total) =
            (graph.adjacency(), graph.degrees(), graph.total_weight());
        let mut members = nodes.to_vec();
        members.sort_unstable();
        members.dedup();
        if members.last().is_none_or(|&last| last as usize >= degrees.len()) {
            return Err(Error::Impossible(format!(
                "A set needs at least one of the graph's {} nodes, and no other.",
                degrees.len()
            )));
        }
        let set: HashSet<u32> = members.iter().copied().collect();
        let ratio = |part: f64, whole: f64| (whole > 0.0).then(|| part / whole);
        let out = |&node: &u32| {
            adjacency.links(node).filter(|it| !set.contains(&it.0)).fold(0.0, |sum, it| sum + it.1)
        };
        let degree = |&node: &u32| degrees[node as usize];
        let odf = |node: &u32| ratio(out(node), degree(node)).unwrap_or(0.0);
        let friends = |node: u32| adjacency.neighbours(node).iter().filter(|it| set.contains(it));
        let closes_triangle = |&node: &u32| {
            friends(node)
                .any(|&a| friends(node).any(|b| adjacency.neighbours(a).binary_search(b).is_ok()))
        };
        let those =
            |test: &dyn Fn(&u32) -> bool| members.iter().copied().filter(test).collect::<Vec<_>>();

        let (size, median_degree) = (members.len() as f64, median(degrees.to_vec()));
        let (cut, volume): (f64, f64) =
            (members.iter().map(out).sum(), members.iter().map(degree).sum());
        let (inside, rest_volume) = ((volume - cut) / 2.0, (2.0 * total - volume).max(0.0));
        let over_median = those(&|it| degree(it) - out(it) > median_degree * (1.0 + 1e-9));
        let (in_triangle, flaky) = (those(&closes_triangle), those(&|it| odf(it) > 0.5 + 1e-9));
        let leakiest = members
            .iter()
            .fold(members[0], |best, it| if odf(it) > odf(&best) { *it } else { best });
        let odf_sum = members.iter().map(odf).sum();
        let conductance = conductance(cut, volume, total);
        Ok(Self {
            density: ratio(2.0 * inside, size * (size - 1.0)),
            average_degree: 2.0 * inside / size,
            fomd: over_median.len() as f64 / size,
            tpr: in_triangle.len() as f64 / size,
            modularity: crate::modularity::NullModel::of(adjacency, 1.0)
                .map(|it| it.term(inside, volume)[2]),
            expansion: cut / size,
            cut_ratio: ratio(cut, size * (degrees.len() as f64 - size)),
            cut_over_volume: ratio(cut, volume),
            normalised_cut: conductance.map(|_| cut / volume + cut / rest_volume),
            conductance,
            max_odf: odf(&leakiest),
            average_odf: odf_sum / size,
            flake_odf: flaky.len() as f64 / size,
            size: members.len(),
            outside: (total - inside - cut).max(0.0),
            inside,
            cut,
            volume,
            rest_volume,
            median_degree,
            over_median,
            in_triangle,
            flaky,
            leakiest,
            odf_sum,
        })
    }
}
