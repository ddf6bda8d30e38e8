//! Groups that may overlap, and how far two such covers agree.
//!
//! For membership matrices U and V, X = UUᵀ and Y = VVᵀ count the groups that each pair shares.
//! Rand and ARI compare X with Y (Rabbany and Zaïane 2015), omega asks how often they are equal
//! (Collins and Dent 1988), and overlapping NMI explains each group by its best partner (McDaid,
//! Greene and Hurley 2011).

use super::measures::{pairs_among, ratio};
use crate::error::square_size;
use crate::tally::Tally;
use crate::{Error, MAX_NODES};
use serde::Serialize;
use std::collections::BTreeMap;

const MAX_COMPARISONS: f64 = 1e9;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Cover {
    /// The members of each group, in order.
    groups: Vec<Vec<u32>>,
    /// The groups of each item, in order.
    of: Vec<Vec<u32>>,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct CoverAgreement {
    pub rand: f64,
    pub ari: f64,
    pub omega: f64,
    pub nmi: f64,
    /// N, the ordered pairs of different items. The next four are sums over them.
    pub pairs: f64,
    /// Δ = Σ(X − Y)²
    pub difference: f64,
    /// ΣX and ΣY, and then ΣX² and ΣY².
    pub sums: [f64; 2],
    pub squares: [f64; 2],
    /// M, the largest entry.
    pub largest: f64,
    /// The share of the pairs with X = Y, and what chance would make it.
    pub equal: f64,
    pub equal_by_chance: f64,
    /// H(U) and H(V), and then H(U|V) and H(V|U), in bits.
    pub entropies: [f64; 2],
    pub unexplained: [f64; 2],
}

impl Cover {
    pub fn new(item_count: usize, mut groups: Vec<Vec<u32>>) -> Result<Self, Error> {
        if item_count > MAX_NODES {
            return Err(Error::TooManyNodes);
        }
        let mut of = vec![Vec::new(); item_count];
        for (members, group) in groups.iter_mut().zip(0..) {
            members.sort_unstable();
            members.dedup();
            for &item in members.iter() {
                let unknown = || {
                    Error::Impossible(format!(
                        "Group {group} holds item {item}, but there are {item_count} items, numbered from 0."
                    ))
                };
                of.get_mut(item as usize).ok_or_else(unknown)?.push(group);
            }
        }
        Ok(Self { groups, of })
    }

    pub fn groups(&self) -> &[Vec<u32>] {
        &self.groups
    }

    pub fn share_a_group(&self, [a, b]: [u32; 2]) -> bool {
        self.of[a as usize].iter().any(|group| self.of[b as usize].contains(group))
    }

    /// UUᵀ: for each two items, the groups that they share.
    pub fn co_membership(&self) -> Result<Vec<u32>, Error> {
        gram(&self.groups, self.of.len())
    }

    /// UᵀU: for each two groups, the items that they share.
    pub fn overlaps(&self) -> Result<Vec<u32>, Error> {
        gram(&self.of, self.groups.len())
    }

    /// How many unordered pairs have each value of (X, Y). Items with the same groups on both
    /// sides are taken together.
    fn pair_counts(&self, other: &Self) -> Result<BTreeMap<[u32; 2], f64>, Error> {
        let mut kinds = BTreeMap::new();
        for (own, others) in self.of.iter().zip(&other.of) {
            *kinds.entry([own, others]).or_insert(0u32) += 1;
        }
        let kinds: Vec<_> = kinds.into_iter().collect();
        let mut inside = [self, other].map(|cover| vec![Vec::new(); cover.groups.len()]);
        for ((groups, _), kind) in kinds.iter().zip(0u32..) {
            for side in [0, 1] {
                groups[side].iter().for_each(|&group| inside[side][group as usize].push(kind));
            }
        }
        if inside.iter().flatten().map(|it| (it.len() as f64).powi(2)).sum::<f64>()
            > MAX_COMPARISONS
        {
            return Err(Error::Impossible(
                "These covers overlap in too many ways to compare: over a billion pairs of kinds of item.".into(),
            ));
        }
        let mut counts = BTreeMap::new();
        let [mut xs, mut ys] = [0, 1].map(|_| Tally::new(kinds.len()));
        for (&(groups, size), kind) in kinds.iter().zip(0u32..) {
            for (side, tally) in [&mut xs, &mut ys].into_iter().enumerate() {
                for members in groups[side].iter().map(|&group| &inside[side][group as usize]) {
                    tally.extend(members.iter().take_while(|&&it| it <= kind).map(|&it| (it, 1.0)));
                }
            }
            let mut note = |partner: u32, x: f64, y: f64| {
                let across = u64::from(size) * u64::from(kinds[partner as usize].1);
                let pairs = if partner == kind { pairs_among(size) } else { across };
                if pairs > 0 && x + y > 0.0 {
                    *counts.entry([x as u32, y as u32]).or_insert(0.0) += pairs as f64;
                }
            };
            xs.drain(|partner, x| {
                note(partner, x, ys.get(partner));
                ys.withdraw(partner);
            });
            ys.drain(|partner, y| note(partner, 0.0, y));
        }
        let apart = pairs_among(self.of.len() as u32) as f64 - counts.values().sum::<f64>();
        counts.insert([0, 0], apart);
        Ok(counts)
    }

    /// H(U) and H(U|V), among `n` items.
    fn information(&self, other: &Self, n: f64) -> [f64; 2] {
        let h = |count: f64| if count > 0.0 { -count / n * libm::log2(count / n) } else { 0.0 };
        let entropy = |size: f64| h(size) + h(n - size);
        let mut shared = Tally::new(other.groups.len());
        let mut sums = [0.0; 2];
        for members in &self.groups {
            let x = members.len() as f64;
            shared
                .extend(members.iter().flat_map(|&it| &other.of[it as usize]).map(|&it| (it, 1.0)));
            let mut least = entropy(x);
            shared.drain(|partner, both| {
                let y = other.groups[partner as usize].len() as f64;
                let (alike, unlike) = (h(n - x - y + both) + h(both), h(y - both) + h(x - both));
                if alike > unlike {
                    least = least.min((alike + unlike - entropy(y)).max(0.0));
                }
            });
            sums = [sums[0] + entropy(x), sums[1] + least];
        }
        sums
    }

    pub fn agreement(&self, other: &Self) -> Result<CoverAgreement, Error> {
        if self.of.len() != other.of.len() {
            return Err(Error::UnequalLengths([self.of.len(), other.of.len()]));
        }
        let counts = self.pair_counts(other)?;
        let sum = |of: &dyn Fn([f64; 2]) -> f64| -> f64 {
            counts.iter().map(|(entries, count)| 2.0 * count * of(entries.map(f64::from))).sum()
        };
        let (pairs, difference) = (sum(&|_| 1.0), sum(&|[x, y]| (x - y) * (x - y)));
        let sums = [0, 1].map(|side| sum(&|it| it[side]));
        let squares = [0, 1].map(|side| sum(&|it| it[side] * it[side]));
        let largest = counts.keys().flatten().copied().max().unwrap_or(0);
        let share = |of: &dyn Fn([f64; 2]) -> bool| ratio(sum(&|it| f64::from(of(it))), pairs);
        let equal = share(&|[x, y]| x == y);
        let both_are = |it: u32| share(&|[x, _]| x == it.into()) * share(&|[_, y]| y == it.into());
        let equal_by_chance: f64 = (0..=largest).map(both_are).sum();

        let covered = self.of.iter().zip(&other.of).filter(|(a, b)| a.len() + b.len() > 0).count();
        let [[of_u, u_left], [of_v, v_left]] =
            [(self, other), (other, self)].map(|(a, b)| a.information(b, covered as f64));
        let agreement = |scale: f64| if difference == 0.0 { 1.0 } else { 1.0 - difference / scale };
        Ok(CoverAgreement {
            rand: agreement(pairs * f64::from(largest) * f64::from(largest)),
            ari: agreement(squares[0] + squares[1] - 2.0 * sums[0] * sums[1] / pairs),
            omega: ratio(equal - equal_by_chance, 1.0 - equal_by_chance),
            nmi: ratio((of_u - u_left + of_v - v_left) / 2.0, of_u.max(of_v)),
            pairs,
            difference,
            sums,
            squares,
            largest: largest.into(),
            equal,
            equal_by_chance,
            entropies: [of_u, of_v],
            unexplained: [u_left, v_left],
        })
    }
}

/// For each two of `side` things, the number of `sets` that hold both.
fn gram(sets: &[Vec<u32>], side: usize) -> Result<Vec<u32>, Error> {
    let mut matrix = vec![0; square_size(side)?];
    for set in sets {
        for &row in set {
            set.iter().for_each(|&column| matrix[row as usize * side + column as usize] += 1);
        }
    }
    Ok(matrix)
}
