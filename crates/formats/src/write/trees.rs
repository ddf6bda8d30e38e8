//! The dendrogram for other tools. A fork's height is its distance in a linkage, and else its tier. Both formats need a single root,
//! so the trees of a forest are joined 1 above the highest.

use super::Subject;
use modscope_core::{Error, NONE};

struct Tree {
    /// For each fork, which come after the leaves, its children from left to right.
    children: Vec<Vec<usize>>,
    heights: Vec<f64>,
    leaves: usize,
}

impl Tree {
    fn new(subject: Subject) -> Result<Self, Error> {
        let forest = subject.replay.dendrogram()?;
        let (count, leaves) = (forest.parents.len(), subject.leaves().len());
        let distances = Some(&subject.replay.trace().heights).filter(|it| !it.is_empty());
        let height = |&tier: &u32| {
            distances
                .zip(tier.checked_sub(1))
                .map_or(f64::from(tier), |(it, merge)| it[merge as usize])
        };
        let (mut children, mut heights) = (
            vec![Vec::new(); count + 1 - leaves],
            forest.tiers.iter().map(height).collect::<Vec<_>>(),
        );
        for (entry, &parent) in forest.parents.iter().enumerate() {
            children[if parent == NONE { count } else { parent as usize } - leaves].push(entry);
        }
        children.iter_mut().for_each(|it| it.sort_by_key(|&entry| forest.anchors[entry]));
        if children.pop_if(|roots| roots.len() < 2).is_none() {
            heights.push(distances.map_or(forest.cuts.len() as f64, |it| {
                it.iter().copied().fold(0.0, f64::max) + 1.0
            }));
        }
        Ok(Self { children, heights, leaves })
    }
}

pub(super) fn newick(subject: Subject) -> Result<String, Error> {
    let (tree, leaves) = (Tree::new(subject)?, subject.leaves());
    let mut text = String::new();
    // Each open entry with its next child. A tree can be too deep for recursion.
    let mut path: Vec<(usize, usize)> =
        tree.heights.len().checked_sub(1).map(|root| (root, 0)).into_iter().collect();
    while let Some((entry, next)) = path.pop() {
        match entry.checked_sub(tree.leaves).map(|fork| tree.children[fork].get(next)) {
            Some(Some(&child)) => {
                text.push(if next == 0 { '(' } else { ',' });
                path.extend([(entry, next + 1), (child, 0)]);
                continue;
            }
            Some(None) => text.push(')'),
            None => {
                text +=
                    &format!("'{}'", leaves[entry].replace('\'', "''").replace(['\n', '\r'], " "))
            }
        }
        text.extend(
            path.last()
                .map(|&(parent, _)| format!(":{}", tree.heights[parent] - tree.heights[entry])),
        );
    }
    Ok(text + ";\n")
}

/// SciPy's linkage matrix, in which a fork of several children is a run of merges at one height.
pub(super) fn linkage(subject: Subject) -> Result<String, Error> {
    let tree = Tree::new(subject)?;
    let mut text =
        String::from("# first,second,height,size; leaves are the nodes in order, from 0\n");
    if subject.replay.method().takes_edges() {
        text = text.replace("nodes", "edges");
    }
    // SciPy's number and the size of each entry.
    let mut clusters: Vec<(usize, usize)> = (0..tree.leaves).map(|leaf| (leaf, 1)).collect();
    let mut next = tree.leaves;
    for (children, height) in tree.children.iter().zip(&tree.heights[tree.leaves..]) {
        let mut joined = clusters[children[0]];
        for &child in &children[1..] {
            let (number, size) = clusters[child];
            text += &format!(
                "{},{},{height},{}\n",
                joined.0.min(number),
                joined.0.max(number),
                joined.1 + size
            );
            joined = (next, joined.1 + size);
            next += 1;
        }
        clusters.push(joined);
    }
    Ok(text)
}
