//! A partition's codebooks, and a walk written in them.

use super::flows::{Code, Module};
use crate::order::Order;
use crate::random::{Draw, stream};
use crate::{Graph, Membership};
use serde::Serialize;

/// Larger codebooks cannot be read.
const MAX_NODES: usize = 1_000;
const HOPS: usize = 400;

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Codes {
    /// Bits a step that the index takes, that all codebooks take, and that a single one would.
    pub index_bits: f64,
    pub length: f64,
    pub one_module: f64,
    /// Huffman's words for entering and leaving each community, where a walker can, and for each
    /// node. These and the walk are empty on a large graph.
    pub entries: Vec<Option<String>>,
    pub exits: Vec<Option<String>>,
    pub words: Vec<Option<String>>,
    pub walk: Vec<u32>,
}

/// A word for each positive weight. The two rarest are joined first, and the earlier in a tie.
fn huffman(weights: &[f64]) -> Vec<Option<String>> {
    let mut words: Vec<_> = weights.iter().map(|&it| (it > 0.0).then(String::new)).collect();
    let used = (0..weights.len()).filter(|&it| weights[it] > 0.0);
    let mut trees: Vec<(f64, Vec<usize>)> = used.map(|it| (weights[it], vec![it])).collect();
    while trees.len() > 1 {
        trees.order_by(|a, b| a.0.total_cmp(&b.0));
        let mut joined = (0.0, Vec::new());
        for ((weight, leaves), bit) in trees.drain(..2).zip(['1', '0']) {
            leaves.iter().for_each(|&it| words[it].iter_mut().for_each(|word| word.insert(0, bit)));
            joined.0 += weight;
            joined.1.extend(leaves);
        }
        trees.push(joined);
    }
    words
}

/// The same on every call, so that partitions are compared on one walk.
fn walk(graph: &Graph) -> Vec<u32> {
    let (mut rng, adjacency) = (stream(1, 0), graph.adjacency());
    let first = rng.weighted(graph.degrees().iter().copied()) as u32;
    let next = |&node: &u32| {
        let own = Some((node, 2.0 * adjacency.loops()[node as usize])).filter(|it| it.1 > 0.0);
        let ways: Vec<(u32, f64)> = adjacency.links(node).chain(own).collect();
        ways.get(rng.weighted(ways.iter().map(|it| it.1))).map(|it| it.0)
    };
    std::iter::successors(Some(first), next).take(HOPS).collect()
}

impl Codes {
    pub(crate) fn new(graph: &Graph, groups: &Membership) -> Self {
        let (code, modules) = (Code::new(graph), graph.adjacency().fold(groups));
        let exits: Vec<f64> = (0..groups.count()).map(|it| Module::of(&modules, it).exit).collect();
        let mut codes = Self {
            index_bits: code.term(exits.iter().sum())
                - exits.iter().map(|&it| code.term(it)).sum::<f64>(),
            length: code.length_apart(&modules),
            one_module: code.node_bits,
            entries: Vec::new(),
            exits: Vec::new(),
            words: Vec::new(),
            walk: Vec::new(),
        };
        if graph.node_count() > MAX_NODES {
            return codes;
        }
        codes.words = vec![None; graph.node_count()];
        for (members, &exit) in groups.members().iter().zip(&exits) {
            let visits = members.iter().map(|&node| graph.degrees()[node as usize]);
            let mut book = huffman(&visits.chain([exit]).collect::<Vec<_>>());
            codes.exits.extend(book.pop());
            members.iter().zip(book).for_each(|(&node, word)| codes.words[node as usize] = word);
        }
        Self { entries: huffman(&exits), walk: walk(graph), ..codes }
    }
}
