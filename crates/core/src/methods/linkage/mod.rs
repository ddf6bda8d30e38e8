//! Linkage: start with every item alone, and always merge the two nearest groups.
//!
//! Two groups are as far apart as their nearest members (single), their farthest (complete), the
//! mean over all pairs (average), or their centroids. Single linkage chains along bridges. A centroid
//! can land nearer to a third group than either part was, so the tree can invert.
//!
//! Lance and Williams (1967) gave the updates; Müllner (2011) the lazy minima and the use of Prim.

pub(super) mod explain;
mod single;
mod table;

use super::scoring::Scorer;
use super::{Halt, check_size, proceed};
use crate::points::{Distance, MAX_POINTS, Metric, Points};
use crate::random::{Draw, stream};
use crate::{Error, Graph, Observer};
use serde::Deserialize;
use table::Table;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Linkage {
    Single,
    Complete,
    Average,
    Centroid,
}

fn metric(
    graph: &Graph,
    linkage: Linkage,
    distance: Option<Distance>,
) -> Result<Metric<'_>, Error> {
    check_size("Linkage", "nodes", graph.node_count(), MAX_POINTS)?;
    if linkage == Linkage::Centroid
        && !matches!(distance, None | Some(Distance::Euclidean | Distance::Hops))
    {
        return Err(Error::Impossible("Centroid linkage needs the distance euclidean.".into()));
    }
    Metric::new(graph, distance)
}

pub(super) fn run(
    graph: &Graph,
    linkage: Linkage,
    distance: Option<Distance>,
    mut scorer: Scorer,
    is_overruled: bool,
    observer: &mut impl Observer,
) -> Result<(), Halt> {
    let metric = metric(graph, linkage, distance)?;
    if let (Linkage::Single, Metric::Vectors(vectors, count), false) =
        (linkage, &metric, is_overruled)
    {
        single::merges(vectors, *count, |pair, height| {
            scorer.merge(pair, observer);
            observer.height(height);
        });
        return Ok(());
    }
    let mut table = Table::new(&metric, linkage);
    while let Some(pair) = observer.overrule(|ids| table.find(ids)).or_else(|| table.nearest()) {
        scorer.merge(pair, observer);
        observer.height(table.between(pair));
        table.merge(pair);
        proceed(observer.pause())?;
    }
    Ok(())
}

/// The distances that are looked at on `count` random points: by a method that searches all pairs of
/// groups before every merge, and by this one.
pub fn comparisons(count: usize, linkage: Linkage) -> Result<[f64; 2], Error> {
    Points::check_size(count, 2)?;
    let mut rng = stream(1, 0);
    let points = Points::new(count, 2, (0..2 * count).map(|_| rng.unit()).collect())?;
    let mut table = Table::new(&Metric::of_points(&points, None)?, linkage);
    let mut naive = 0.0;
    while let Some(pair) = table.nearest() {
        naive += table.pair_count() as f64;
        table.merge(pair);
    }
    Ok([naive, table.looks as f64])
}
