//! Single linkage without a table: the same merges, read off Prim's spanning tree.

use crate::Choice;
use crate::lanes::{first_at_most, least, lower};
use crate::order::Order;
use crate::points::Vectors;
use crate::ties::tie_ceiling;
use crate::union_find::root;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

/// Each item's distance to the tree as Prim adds it, with the item that was added before. These links
/// give the same groups at every height as the tree's own edges.
fn prim(vectors: &Vectors, count: usize) -> Vec<(f64, Choice)> {
    let (mut vectors, mut items) = (vectors.clone(), (0..count as u32).collect::<Vec<_>>());
    let (mut gaps, mut sums) = (vec![f64::INFINITY; count], vec![0.0; count]);
    for next in 1..count {
        vectors.sums(next - 1, next, &mut sums[next..]);
        lower(&mut gaps[next..], &sums[next..]);
        let at = next + first_at_most(&gaps[next..], least(&gaps[next..])).unwrap_or(0);
        vectors.swap(next, at);
        items.swap(next, at);
        gaps.swap(next, at);
    }
    vectors.finish(&mut gaps);
    (1..count).map(|at| (gaps[at], [items[at - 1], items[at]])).collect()
}

pub(super) fn merges(vectors: &Vectors, count: usize, mut merge: impl FnMut(Choice, f64)) {
    let mut links = prim(vectors, count);
    links.order_by(|a, b| a.0.total_cmp(&b.0));
    let mut parents: Vec<u32> = (0..count as u32).collect();
    let mut members: Vec<Vec<u32>> = parents.iter().map(|&item| vec![item]).collect();
    let mut rest = &links[..];
    while let Some(&(height, _)) = rest.first() {
        let ceiling = tie_ceiling(height);
        let tied = rest.split_off(..rest.partition_point(|it| it.0 <= ceiling)).unwrap_or_default();
        let mut groups: Vec<u32> =
            tied.iter().flat_map(|it| it.1).map(|it| root(&mut parents, it)).collect();
        groups.sort_unstable();
        groups.dedup();
        for (_, ends) in tied {
            let [a, b] = ends.map(|it| root(&mut parents, it));
            parents[a.max(b) as usize] = a.min(b);
        }
        let mut unions: BTreeMap<u32, Vec<u32>> = BTreeMap::new();
        for group in groups {
            unions.entry(root(&mut parents, group)).or_default().push(group);
        }
        for (kept, mut groups) in unions {
            if groups.len() > 2 && height > 0.0 {
                let sets: Vec<&[u32]> =
                    groups.iter().map(|&it| &members[it as usize][..]).collect();
                let order = joining_order(&touching(vectors, &sets, ceiling));
                groups = order.into_iter().map(|at| groups[at]).collect();
            }
            for &absorbed in &groups[1..] {
                merge([kept, absorbed], height);
                let taken = std::mem::take(&mut members[absorbed as usize]);
                members[kept as usize].extend(taken);
            }
        }
    }
}

/// For each set, those that come within `ceiling` of it.
fn touching(vectors: &Vectors, sets: &[&[u32]], ceiling: f64) -> Vec<Vec<usize>> {
    // The largest comes last, where it is only scanned.
    let mut order: Vec<usize> = (0..sets.len()).collect();
    order.order_by_key(|&it| sets[it].len());
    let (owners, items): (Vec<usize>, Vec<u32>) =
        order.iter().flat_map(|&set| sets[set].iter().map(move |&item| (set, item))).unzip();
    let vectors = vectors.of_items(&items);
    let (mut gaps, mut sums) = (vec![0.0; items.len()], vec![0.0; items.len()]);
    let (mut neighbours, mut start) = (vec![Vec::new(); sets.len()], 0);
    for &set in &order[..order.len() - 1] {
        let end = start + sets[set].len();
        vectors.sums(start, end, &mut gaps[end..]);
        for item in start + 1..end {
            vectors.sums(item, end, &mut sums[end..]);
            lower(&mut gaps[end..], &sums[end..]);
        }
        vectors.finish(&mut gaps[end..]);
        let mut from = end;
        while let Some(at) = first_at_most(&gaps[from..], ceiling) {
            neighbours[set].push(owners[from + at]);
            neighbours[owners[from + at]].push(set);
            from += at + 1;
        }
        start = end;
    }
    neighbours
}

/// By the rule for ties, the lowest group takes in its lowest neighbour, again and again.
fn joining_order(neighbours: &[Vec<usize>]) -> Vec<usize> {
    let (mut order, mut is_seen) = (Vec::new(), vec![false; neighbours.len()]);
    let mut waiting = BinaryHeap::from([Reverse(0)]);
    is_seen[0] = true;
    while let Some(Reverse(group)) = waiting.pop() {
        order.push(group);
        let is_new = |it: &&usize| !std::mem::replace(&mut is_seen[**it], true);
        waiting.extend(neighbours[group].iter().filter(is_new).map(|&it| Reverse(it)));
    }
    order
}
