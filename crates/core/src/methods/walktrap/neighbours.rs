use super::profiles::cost;
use crate::ties::Score;
use crate::tournament::Tournament;
use crate::{Choice, Graph};

#[derive(Clone, Copy)]
pub(super) struct Link {
    pub other: u32,
    pub is_exact: bool,
    pub cost: f64,
}

/// The adjacent pairs of communities, with what their merges would cost.
pub(super) struct Neighbours {
    /// By the other's number. A pair is in both its rows.
    rows: Vec<Vec<Link>>,
    /// For each community, its least cost with a higher one; and the same negated.
    least: Vec<f64>,
    ranking: Tournament,
    /// Walks that end alike differ by rounding, which is small beside the costs of this size.
    noise: f64,
}

impl Neighbours {
    pub fn new(graph: &Graph, gaps: &[f64]) -> Self {
        let count = graph.node_count();
        let mut rows = vec![Vec::new(); count];
        for (&[u, v], &gap) in graph.edges().iter().zip(gaps).filter(|([u, v], _)| u != v) {
            for (own, other) in [(u, v), (v, u)] {
                rows[own as usize].push(Link { other, is_exact: true, cost: cost([1, 1], gap) });
            }
        }
        let (least, ranking) = (vec![f64::INFINITY; count], Tournament::new(count));
        let mut all = Self { rows, least, ranking, noise: 1e-9 / graph.total_weight() };
        (0..count as u32).for_each(|id| all.rank(id));
        all
    }

    pub fn score(&self, cost: f64) -> Score {
        Score { value: -cost, scale: cost.abs().max(self.noise) }
    }

    fn higher(&self, id: u32) -> &[Link] {
        let row = &self.rows[id as usize];
        &row[row.partition_point(|it| it.other < id)..]
    }

    /// In (lower, higher) order.
    pub fn all(&self) -> impl Iterator<Item = (Choice, Link)> {
        (0..self.rows.len() as u32)
            .flat_map(|id| self.higher(id).iter().map(move |&it| ([id, it.other], it)))
    }

    fn set_least(&mut self, id: u32, cost: f64) {
        self.least[id as usize] = cost;
        self.ranking.set(id, -cost);
    }

    fn rank(&mut self, id: u32) {
        let costs = self.higher(id).iter().map(|it| it.cost);
        self.set_least(id, costs.fold(f64::INFINITY, crate::lanes::lesser));
    }

    pub fn find(&self, [id, other]: Choice) -> Option<Link> {
        let row = self.rows.get(id as usize)?;
        Some(row[row.binary_search_by_key(&other, |it| it.other).ok()?])
    }

    /// The first pair that ties for the least cost.
    pub fn cheapest(&self) -> Option<(Choice, Link)> {
        let floor = self.score(-self.ranking.max()?).tie_floor();
        let id = self.ranking.first_reaching(floor);
        self.higher(id).iter().find(|it| -it.cost >= floor).map(|&it| ([id, it.other], it))
    }

    /// Puts `link` in the row of `id`, in place of the links to its other end and to `gone`.
    #[inline]
    fn replace(&mut self, id: u32, link: Link, gone: Option<u32>) {
        let (row, least) = (&mut self.rows[id as usize], self.least[id as usize]);
        let was_least = |old: Link| old.other > id && old.cost == least;
        let place = |row: &[Link], other: u32| row.binary_search_by_key(&other, |it| it.other);
        let gone = gone.and_then(|gone| place(row, gone).ok());
        let mut is_stale = gone.is_some_and(|at| was_least(row[at]));
        match place(row, link.other) {
            Ok(at) => {
                is_stale |= was_least(std::mem::replace(&mut row[at], link));
                gone.map(|gone| row.remove(gone));
            }
            Err(at) => {
                row.copy_within(at..gone.unwrap_or(at), at + 1);
                row[at] = link;
            }
        }
        if link.other > id && link.cost < least {
            self.set_least(id, link.cost);
        } else if is_stale {
            self.rank(id);
        }
    }

    pub fn correct(&mut self, [a, b]: Choice, cost: f64) {
        for (id, other) in [(a, b), (b, a)] {
            self.replace(id, Link { other, is_exact: true, cost }, None);
        }
    }

    /// Where a neighbour touches only one of the two, `cost` stands in for its cost with the other.
    #[inline(never)]
    pub fn merge(&mut self, pair: Choice, cost: f64, sizes: &[u32]) {
        let [a, b] = pair.map(|it| std::mem::take(&mut self.rows[it as usize]));
        let size = |id: u32| f64::from(sizes[id as usize]);
        let (mut rests, mut row) = ([&a[..], &b[..]], Vec::with_capacity(a.len() + b.len()));
        while let Some(other) = rests.iter().filter_map(|it| it.first()).map(|it| it.other).min() {
            let [one, two] = rests.each_mut().map(|rest| {
                let missing = Link { other, is_exact: false, cost };
                let next = rest.first().is_some_and(|it| it.other == other);
                next.then(|| rest.split_off_first().copied()).flatten().unwrap_or(missing)
            });
            if !pair.contains(&other) {
                let [n1, n2, n3] = [pair[0], pair[1], other].map(size);
                let cost =
                    ((n1 + n3) * one.cost + (n2 + n3) * two.cost - n3 * cost) / (n1 + n2 + n3);
                let link = Link { other, is_exact: one.is_exact && two.is_exact, cost };
                row.push(link);
                self.replace(other, Link { other: pair[0], ..link }, Some(pair[1]));
            }
        }
        self.rows[pair[0] as usize] = row;
        pair.into_iter().for_each(|id| self.rank(id));
    }
}
