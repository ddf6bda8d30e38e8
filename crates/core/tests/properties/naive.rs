//! The definitions, written out with no thought for speed and no code from the crate.

use modscope_core::Graph;

pub fn close(a: f64, b: f64) -> bool {
    (a - b).abs() <= 1e-11 * a.abs().max(b.abs()).max(1.0)
}

/// Q = 1/2m Σ_ij (A_ij − γ d_i d_j / 2m) δ(c_i, c_j).
pub fn modularity(graph: &Graph, labels: &[u32], resolution: f64) -> f64 {
    let count = graph.node_count();
    let mut matrix = vec![vec![0.0; count]; count];
    for (edge, &[u, v]) in graph.edges().iter().enumerate() {
        matrix[u as usize][v as usize] += graph.weight(edge);
        matrix[v as usize][u as usize] += graph.weight(edge);
    }
    let degrees: Vec<f64> = matrix.iter().map(|row| row.iter().sum()).collect();
    let twice: f64 = degrees.iter().sum();
    let pairs = (0..count).flat_map(|i| (0..count).map(move |j| (i, j)));
    pairs
        .filter(|&(i, j)| labels[i] == labels[j])
        .map(|(i, j)| (matrix[i][j] - resolution * degrees[i] * degrees[j] / twice) / twice)
        .sum()
}

/// Numbers the groups by their first members.
pub fn canonical(labels: &[u32]) -> Vec<u32> {
    let mut seen = Vec::new();
    let mut number = |label: &u32| {
        if !seen.contains(label) {
            seen.push(*label);
        }
        seen.iter().position(|it| it == label).unwrap() as u32
    };
    labels.iter().map(&mut number).collect()
}

/// Gives the label `to` to the nodes that `moves` picks.
pub fn relabelled(labels: &[u32], to: u32, moves: impl Fn(usize) -> bool) -> Vec<u32> {
    (0..labels.len()).map(|node| if moves(node) { to } else { labels[node] }).collect()
}

/// Every shortest path from `source` over the edges that are left, as (last node, edges).
pub fn shortest_paths(graph: &Graph, removed: &[bool], source: u32) -> Vec<(u32, Vec<usize>)> {
    let mut paths = vec![(source, Vec::new())];
    let mut start = 0;
    while start < paths.len() {
        let known = paths.clone();
        for (end, path) in &known[start..] {
            for (edge, &[u, v]) in graph.edges().iter().enumerate() {
                let next = if u == *end { v } else { u };
                if !removed[edge] && (u == *end || v == *end) && known.iter().all(|it| it.0 != next)
                {
                    paths.push((next, [&path[..], &[edge]].concat()));
                }
            }
        }
        start = known.len();
    }
    paths
}

pub fn betweenness(graph: &Graph, removed: &[bool]) -> Vec<f64> {
    let mut values = vec![0.0; removed.len()];
    for source in 0..graph.node_count() as u32 {
        let paths = shortest_paths(graph, removed, source);
        for (target, path) in paths.iter().filter(|(target, _)| *target > source) {
            let rivals = paths.iter().filter(|it| it.0 == *target).count();
            path.iter().for_each(|&edge| values[edge] += 1.0 / rivals as f64);
        }
    }
    values
}

fn components(graph: &Graph, removed: &[bool]) -> Vec<u32> {
    let lowest = |node| shortest_paths(graph, removed, node).iter().map(|it| it.0).min().unwrap();
    (0..graph.node_count() as u32).map(lowest).collect()
}

fn first_best<T>(options: Vec<(f64, T)>) -> Option<T> {
    let best = options.iter().map(|it| it.0).fold(f64::NEG_INFINITY, f64::max);
    options.into_iter().find(|it| close(it.0, best)).map(|it| it.1)
}

// Each method gives the labels after every step, from step 0.

pub fn girvan_newman(graph: &Graph, recompute: bool) -> Vec<(Vec<u32>, Vec<bool>)> {
    let mut removed = vec![false; graph.edges().len()];
    let mut values = betweenness(graph, &removed);
    let mut states = vec![(components(graph, &removed), removed.clone())];
    loop {
        let left = (0..removed.len()).filter(|&edge| !removed[edge]);
        let Some(edge) = first_best(left.map(|it| (values[it] / graph.weight(it), it)).collect())
        else {
            return states;
        };
        removed[edge] = true;
        states.push((components(graph, &removed), removed.clone()));
        if recompute {
            values = betweenness(graph, &removed);
        }
    }
}

pub fn greedy(graph: &Graph, resolution: f64) -> Vec<Vec<u32>> {
    let mut states = vec![(0..graph.node_count() as u32).collect::<Vec<_>>()];
    loop {
        let labels = states.last().unwrap();
        let ends = graph.edges().iter().map(|ends| ends.map(|node| labels[node as usize]));
        let mut pairs: Vec<_> =
            ends.filter(|[a, b]| a != b).map(|[a, b]| (a.min(b), a.max(b))).collect();
        pairs.sort();
        let merged =
            pairs.into_iter().map(|(a, b)| relabelled(labels, a, |node| labels[node] == b));
        match first_best(merged.map(|it| (modularity(graph, &it, resolution), it)).collect()) {
            Some(next) => states.push(next),
            None => return states,
        }
    }
}

/// Never builds a folded graph: a super-node is the set of nodes that move together.
pub fn louvain(graph: &Graph, resolution: f64, only_changed: bool) -> Vec<Vec<u32>> {
    let mut items: Vec<u32> = (0..graph.node_count() as u32).collect();
    let mut states = vec![items.clone()];
    loop {
        let count = items.iter().max().unwrap() + 1;
        let mut labels = items.clone();
        let mut due = vec![true; count as usize];
        let mut moved = true;
        while std::mem::take(&mut moved) {
            for item in 0..count {
                if !std::mem::take(&mut due[item as usize]) && only_changed {
                    continue;
                }
                let arcs = graph.edges().iter().flat_map(|&[u, v]| [[u, v], [v, u]]);
                let around: Vec<usize> = arcs
                    .filter(|&[u, v]| items[u as usize] == item && items[v as usize] != item)
                    .map(|[_, v]| v as usize)
                    .collect();
                let home = labels[items.iter().position(|&it| it == item).unwrap()];
                let mut places: Vec<u32> = around.iter().map(|&node| labels[node]).collect();
                places.sort();
                places.insert(0, home);
                let after = |to: u32| relabelled(&labels, to, |node| items[node] == item);
                let scored =
                    places.iter().map(|&to| (modularity(graph, &after(to), resolution), to));
                let to = first_best(scored.collect()).unwrap();
                labels = after(to);
                states.push(labels.clone());
                if to != home {
                    moved = true;
                    around
                        .iter()
                        .filter(|&&it| labels[it] != to)
                        .for_each(|&it| due[items[it] as usize] = true);
                }
            }
        }
        let mut founders = labels.clone();
        founders.sort();
        founders.dedup();
        if founders.len() == count as usize {
            return states;
        }
        items = labels.iter().map(|it| founders.binary_search(it).unwrap() as u32).collect();
        states.push(labels);
    }
}
