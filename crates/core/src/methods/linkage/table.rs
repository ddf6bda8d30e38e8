use super::Linkage;
use crate::Choice;
use crate::lanes::{first_at_most, least, lesser};
use crate::points::Metric;
use crate::ties::tie_ceiling;

const BLOCK: usize = 64;

/// The distance between every two groups. Those to a group that is gone are infinite.
pub(super) struct Table {
    linkage: Linkage,
    /// For each item, its distances to the higher ones.
    cells: Vec<f64>,
    sizes: Vec<f64>,
    groups: Vec<u32>,
    /// No row has a distance below its bound, which is made exact only when the row seems nearest.
    bounds: Vec<f64>,
    block_bounds: Vec<f64>,
    /// How many distances have been looked at.
    pub looks: u64,
}

impl Table {
    pub fn new(metric: &Metric, linkage: Linkage) -> Self {
        let count = metric.count();
        let mut cells = Vec::with_capacity(count * count.saturating_sub(1) / 2);
        let mut row = vec![0.0; count];
        let bound = |item: usize| {
            let row = &mut row[item + 1..];
            metric.fill(item, row);
            cells.extend_from_slice(row);
            least(row)
        };
        let bounds: Vec<f64> = (0..count).map(bound).collect();
        let block_bounds = bounds.chunks(BLOCK).map(least).collect();
        let (groups, looks) = ((0..count as u32).collect(), cells.len() as u64);
        Self { linkage, cells, sizes: vec![1.0; count], groups, bounds, block_bounds, looks }
    }

    /// Where the distance from `low` to a higher item is, once that item's number is added.
    #[inline(always)]
    fn offset(count: usize, low: usize) -> usize {
        (low * (2 * count - low - 1) / 2).wrapping_sub(low + 1)
    }

    fn row(&self, low: usize) -> &[f64] {
        let count = self.sizes.len();
        &self.cells[Self::offset(count, low).wrapping_add(low + 1)..][..count - low - 1]
    }

    pub fn between(&self, [a, b]: Choice) -> f64 {
        if a == b { 0.0 } else { self.row(a.min(b) as usize)[a.abs_diff(b) as usize - 1] }
    }

    pub fn groups(&self) -> &[u32] {
        &self.groups
    }

    pub fn pair_count(&self) -> usize {
        self.groups.len() * self.groups.len().saturating_sub(1) / 2
    }

    pub fn find(&self, [a, b]: Choice) -> Option<Choice> {
        let exists = |group: u32| self.groups.binary_search(&group).is_ok();
        Some([a.min(b), a.max(b)])
            .filter(|&pair| a != b && exists(a) && exists(b) && self.between(pair).is_finite())
    }

    fn set_bound(&mut self, row: usize, bound: f64) {
        self.bounds[row] = bound;
        let block = self.bounds.chunks(BLOCK).nth(row / BLOCK).unwrap_or_default();
        self.block_bounds[row / BLOCK] = least(block);
    }

    /// The first row that may hold a distance of at most `ceiling`, with its true least distance.
    fn examine(&mut self, ceiling: f64) -> Option<(usize, f64)> {
        let start = BLOCK * first_at_most(&self.block_bounds, ceiling)?;
        let row = start + first_at_most(&self.bounds[start..], ceiling)?;
        let exact = least(self.row(row));
        self.looks +=
            (self.row(row).len() + self.block_bounds.len() + BLOCK.min(self.groups.len())) as u64;
        self.set_bound(row, exact);
        Some((row, exact))
    }

    /// The lowest-numbered of the nearest pairs.
    #[inline(never)]
    pub fn nearest(&mut self) -> Option<Choice> {
        let (mut row, shortest) = loop {
            let bound = Some(least(&self.block_bounds)).filter(|it| it.is_finite())?;
            let (row, exact) = self.examine(bound)?;
            if exact == bound {
                break (row, exact);
            }
        };
        let ceiling = tie_ceiling(shortest);
        while first_at_most(&self.bounds[..row], ceiling).is_some() {
            row = self.examine(ceiling).filter(|it| it.1 <= ceiling).map_or(row, |it| it.0);
        }
        Some([row, row + 1 + first_at_most(self.row(row), ceiling)?].map(|it| it as u32))
    }

    #[inline(never)]
    pub fn merge(&mut self, pair: Choice) {
        let [p, q] = pair.map(|it| self.sizes[it as usize]);
        let (share, rest, gap) = (p / (p + q), q / (p + q), self.between(pair));
        match self.linkage {
            Linkage::Single => self.update(pair, lesser),
            Linkage::Complete => self.update(pair, |x, y| if y > x { y } else { x }),
            Linkage::Average => self.update(pair, |x, y| share * x + rest * y),
            Linkage::Centroid => {
                let spread = share * rest * gap * gap;
                self.update(pair, |x, y| (share * x * x + rest * y * y - spread).max(0.0).sqrt())
            }
        }
        self.sizes[pair[0] as usize] = p + q;
    }

    #[inline(always)]
    fn update(&mut self, pair: Choice, join: impl Fn(f64, f64) -> f64) {
        let (count, [a, b]) = (self.sizes.len(), pair.map(|it| it as usize));
        let [at_a, at_b] = pair.map(|group| self.groups.partition_point(|&it| it < group));
        let Self { cells, groups, bounds, block_bounds, .. } = self;
        let cell = |low: usize, high: usize| Self::offset(count, low).wrapping_add(high);
        for other in groups[..at_a].iter().map(|&it| it as usize) {
            let gone = std::mem::replace(&mut cells[cell(other, b)], f64::INFINITY);
            let joined = join(cells[cell(other, a)], gone);
            cells[cell(other, a)] = joined;
            if joined < bounds[other] {
                bounds[other] = joined;
                block_bounds[other / BLOCK] = lesser(block_bounds[other / BLOCK], joined);
            }
        }
        let mut bound = f64::INFINITY;
        let mut rejoin = |cells: &mut [f64], other: usize, gone: f64| {
            let joined = join(cells[cell(a, other)], gone);
            cells[cell(a, other)] = joined;
            bound = lesser(bound, joined);
        };
        for other in groups[at_a + 1..at_b].iter().map(|&it| it as usize) {
            let gone = std::mem::replace(&mut cells[cell(other, b)], f64::INFINITY);
            rejoin(cells, other, gone);
        }
        for other in groups[at_b + 1..].iter().map(|&it| it as usize) {
            let gone = cells[cell(b, other)];
            rejoin(cells, other, gone);
        }
        cells[cell(a, b)] = f64::INFINITY;
        groups.remove(at_b);
        self.looks += self.groups.len() as u64;
        self.set_bound(a, bound);
        self.set_bound(b, f64::INFINITY);
    }
}
