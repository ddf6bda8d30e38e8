use super::table::Table;
use super::{Linkage, metric};
use crate::explanation::{Decision, DistanceWorking, Entry, LISTED, Outcome, Working};
use crate::order::Order;
use crate::points::{Distance, Metric};
use crate::replay::Moment;
use crate::sketch::{MAX_SIDE, Sketch, Square};
use crate::ties::tie_ceiling;
use crate::{Choice, Event};

/// An opened distance lists this many members of each group.
const SPELLED: usize = 8;
const MAX_DRAWN_PAIRS: usize = 150;

fn table_at<'a>(
    at: &Moment<'a>,
    linkage: Linkage,
    distance: Option<Distance>,
) -> Option<(Metric<'a>, Table)> {
    let metric = metric(at.graph, linkage, distance).ok()?;
    let mut table = Table::new(&metric, linkage);
    for change in at.trace.between(0, at.step) {
        if let Event::Merge { kept, absorbed } = change.event {
            table.merge([kept, absorbed]);
        }
    }
    Some((metric, table))
}

fn taken(at: &Moment) -> Option<Choice> {
    let Event::Merge { kept, absorbed } = at.event()? else { return None };
    Some([kept, absorbed])
}

pub fn decision(at: &Moment, linkage: Linkage, distance: Option<Distance>) -> Option<Decision> {
    let (taken, (_, mut table)) = (taken(at)?, table_at(at, linkage, distance)?);
    let favourite = table.nearest()?;
    let ceiling = tie_ceiling(table.between(favourite));
    // There may be millions of pairs, so only the nearest are kept.
    let (mut nearest, mut cutoff, mut counts) = (Vec::new(), f64::INFINITY, [0, 0]);
    for (index, &a) in table.groups().iter().enumerate() {
        for &b in &table.groups()[index + 1..] {
            let gap = table.between([a, b]);
            counts =
                [counts[0] + usize::from(gap.is_finite()), counts[1] + usize::from(gap <= ceiling)];
            if gap < cutoff {
                nearest.push([a, b]);
            }
            if nearest.len() == 4 * LISTED {
                nearest.order_by(|&x, &y| table.between(x).total_cmp(&table.between(y)));
                nearest.truncate(LISTED);
                cutoff = table.between(nearest[LISTED - 1]);
            }
        }
    }
    nearest.extend([favourite, taken]);
    nearest.order_by(Ord::cmp);
    nearest.dedup();
    let entries: Vec<Entry> =
        nearest.into_iter().map(|pair| Entry::shortest(pair, table.between(pair))).collect();
    Some(Decision {
        candidate_count: counts[0],
        best_count: counts[1],
        ..Decision::new(Outcome::Merge, &entries, Some(taken))
    })
}

fn members(at: &Moment, pair: Choice) -> [Vec<u32>; 2] {
    let founders = at.partition.membership().founders();
    pair.map(|group| (0..).zip(&founders).filter(|it| *it.1 == group).map(|it| it.0).collect())
}

fn worked(
    at: &Moment,
    metric: &Metric,
    [rows, columns]: [Vec<u32>; 2],
    value: f64,
    linkage: Linkage,
) -> DistanceWorking {
    let (mut sum, mut distances, mut deciding) = (0.0, Vec::new(), None);
    let is_pairwise = matches!(linkage, Linkage::Single | Linkage::Complete);
    for (index, &a) in rows.iter().enumerate() {
        let all = metric.row(a as usize);
        let gaps = columns.iter().map(|&b| all[b as usize]);
        sum += gaps.clone().sum::<f64>();
        deciding = deciding.or_else(|| {
            Some([a, columns[gaps.clone().position(|gap| is_pairwise && gap == value)?]])
        });
        distances.extend(gaps.take(if index < SPELLED { SPELLED } else { 0 }));
    }
    let centroid = |group: &[u32]| {
        let points = at.graph.points().filter(|it| it.dimensions() > 0)?;
        let mean = |axis| {
            group
                .iter()
                .map(|&it| points.values()[it as usize * points.dimensions() + axis])
                .sum::<f64>()
                / group.len() as f64
        };
        Some((0..points.dimensions()).map(mean).collect())
    };
    DistanceWorking {
        anchors: [rows[0], columns[0]],
        sizes: [rows.len(), columns.len()],
        centroids: centroid(&rows).zip(centroid(&columns)),
        members: [rows, columns].map(|group| group.into_iter().take(SPELLED).collect()),
        distances,
        sum,
        deciding,
        value,
    }
}

pub fn working(
    at: &Moment,
    linkage: Linkage,
    distance: Option<Distance>,
    choice: Choice,
) -> Option<Working> {
    let (metric, table) = table_at(at, linkage, distance)?;
    let pair = table.find(choice)?;
    Some(Working::Distance(worked(at, &metric, members(at, pair), table.between(pair), linkage)))
}

/// Opens the distance between two items.
pub fn of_two(at: &Moment, distance: Option<Distance>, [a, b]: Choice) -> Option<Working> {
    let metric = Metric::new(at.graph, distance)
        .ok()
        .filter(|it| a != b && (a.max(b) as usize) < it.count())?;
    let value = Some(metric.row(a as usize)[b as usize]).filter(|it| it.is_finite())?;
    Some(Working::Distance(worked(at, &metric, [vec![a], vec![b]], value, Linkage::Single)))
}

/// The distances that are left, and the pair that is to merge or else the `opened` one.
pub fn sketch(
    at: &Moment,
    linkage: Linkage,
    distance: Option<Distance>,
    opened: Option<Choice>,
) -> Option<Sketch> {
    let (metric, table) = table_at(at, linkage, distance)?;
    let items = table.groups().to_vec();
    let values = || {
        items
            .iter()
            .flat_map(|&a| items.iter().map(move |&b| [a, b]))
            .map(|pair| table.between(pair))
            .collect()
    };
    let square =
        (items.len() <= MAX_SIDE).then(|| Square { values: values(), items: items.clone() });
    let mut sketch = Sketch { square, ..Sketch::default() };
    if let Some(pair) = opened.and_then(|it| table.find(it)).or(taken(at)) {
        let [rows, columns] = members(at, pair);
        match linkage {
            Linkage::Centroid => sketch.centroids = Some(pair),
            Linkage::Average => {
                let all = rows.iter().flat_map(|&a| columns.iter().map(move |&b| [a, b]));
                sketch.focus =
                    all.step_by((rows.len() * columns.len()).div_ceil(MAX_DRAWN_PAIRS)).collect();
            }
            _ => sketch.focus.extend(
                worked(at, &metric, [rows, columns], table.between(pair), linkage).deciding,
            ),
        }
    }
    Some(sketch)
}
