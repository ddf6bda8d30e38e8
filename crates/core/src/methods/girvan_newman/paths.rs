//! Opens an edge's betweenness into the shortest paths that make it up.

use super::betweenness::score;
use super::explain::scored_graph;
use super::search::{Search, table};
use crate::explanation::{BetweennessWorking, LISTED, SourceCredit, SourceSearch, Target, Working};
use crate::order::Order;
use crate::replay::Moment;
use crate::subgraph::Arc;
use crate::{Choice, Graph};

pub fn working(at: &Moment, recompute: bool, ends: Choice, source: Option<u32>) -> Option<Working> {
    let edge = at.graph.find_edge(ends)?;
    if at.partition.remaining()?.removed()[edge] {
        return None;
    }
    let graph = scored_graph(at, recompute)?;
    let component = graph.component(ends[0]);
    let mut search = Search::new();
    let mut credits = table(0.0);
    let mut on_path = vec![false; at.graph.edges().len()];
    let (mut sources, mut pair_ends, mut chosen) = (Vec::new(), 0.0, None);
    for &start in &component {
        search.count_paths(&graph, start, component.len());
        credits[..on_path.len()].fill(0.0);
        search.add_credits(&mut credits);
        let crossing = Crossing::new(at.graph, &search, edge as u16);
        pair_ends += crossing.targets().count() as f64;
        // Each path is met from both of its ends, and each time its far part is marked.
        for step in search.steps().iter().filter(|step| crossing.carries(step)) {
            on_path[step.edge as usize] = true;
        }
        if credits[edge] > 0.0 {
            sources.push(SourceCredit { source: start, credit: credits[edge] });
        }
        if source == Some(start) {
            chosen = Some(crossing.describe(at.graph, start, &credits[..on_path.len()]));
        }
    }
    let credit_sum = sources.iter().fold(0.0, |sum, source| sum + source.credit);
    let source_count = sources.len();
    // Single precision hides the rounding that would otherwise shuffle equal credits.
    sources.order_by(|a, b| (b.credit as f32).total_cmp(&(a.credit as f32)));
    sources.truncate(LISTED);
    let weight = at.graph.weight(edge);
    Some(Working::Betweenness(BetweennessWorking {
        anchors: at.graph.edges()[edge],
        edge: edge as u32,
        credit_sum,
        betweenness: score(credit_sum, 1.0),
        weight,
        score: score(credit_sum, weight),
        pair_count: pair_ends / 2.0,
        path_edges: (0..on_path.len() as u32).filter(|&it| on_path[it as usize]).collect(),
        sources,
        source_count,
        search: chosen,
    }))
}

/// The shortest paths of one search that use one edge.
struct Crossing<'a> {
    search: &'a Search,
    edge: u16,
    /// For each node, how many of its shortest paths do.
    through: Vec<f64>,
}

impl<'a> Crossing<'a> {
    fn new(graph: &Graph, search: &'a Search, edge: u16) -> Self {
        let counts = search.path_counts();
        let mut through = vec![0.0; graph.node_count()];
        for step in search.steps() {
            let from = step.from as usize;
            through[step.to as usize] +=
                if step.edge == edge { counts[from] } else { through[from] };
        }
        Self { search, edge, through }
    }

    /// Whether `step` is the edge, or comes after it on some path.
    fn carries(&self, step: &Arc) -> bool {
        step.edge == self.edge || self.through[step.from as usize] > 0.0
    }

    fn targets(&self) -> impl Iterator<Item = u32> {
        self.search
            .reached()
            .iter()
            .map(|&node| node.into())
            .filter(|&node| self.through[node as usize] > 0.0)
    }

    fn edges_to(&self, graph: &Graph, target: u32) -> Vec<u32> {
        let mut wanted = vec![false; graph.node_count()];
        wanted[target as usize] = true;
        let mut edges = Vec::new();
        for step in self.search.steps().iter().rev() {
            let beyond = self.through[step.to as usize] > 0.0;
            if wanted[step.to as usize] && (!beyond || self.carries(step)) {
                wanted[step.from as usize] = true;
                edges.push(step.edge.into());
            }
        }
        edges
    }

    fn describe(&self, graph: &Graph, source: u32, credits: &[f64]) -> SourceSearch {
        let counts = self.search.path_counts();
        let target = |node: u32| Target {
            node,
            through: self.through[node as usize],
            total: counts[node as usize],
            edges: self.edges_to(graph, node),
        };
        SourceSearch {
            source,
            path_counts: counts[..graph.node_count()].to_vec(),
            credits: credits.to_vec(),
            targets: self.targets().take(LISTED).map(target).collect(),
            target_count: self.targets().count(),
        }
    }
}
