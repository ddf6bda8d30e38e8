use super::tournament::Tournament;
use crate::modularity::NullModel;
use crate::tally::Tally;
use crate::ties::Score;
use crate::union_find::root;
use crate::{Adjacency, Choice, NONE};

/// Two adjacent communities, the lower number first.
#[derive(Clone, Copy)]
pub(super) struct Pair {
    pub ids: Choice,
    pub score: Score,
}

/// What the last scan of a row found among the communities with higher numbers.
#[derive(Clone, Copy)]
struct RowBest {
    partner: u32,
    score: Score,
    /// False once the partner has merged. The score is then only an upper bound.
    current: bool,
}

/// The sparse rows of the matrix E, with a heap over the best pair of each row.
///
/// A pair belongs to the row of its lower number. A merge rewrites only the merged row: other rows
/// keep naming the old communities until they come to the top of the heap.
pub(super) struct Pairs {
    model: NullModel,
    rows: Vec<Vec<(u32, f64)>>,
    volumes: Vec<f64>,
    merged_into: Vec<u32>,
    bests: Vec<RowBest>,
    heap: Tournament,
    links: Tally,
}

const NO_PAIR: RowBest =
    RowBest { partner: NONE, score: Score { value: f64::NEG_INFINITY, scale: 0.0 }, current: true };

impl Pairs {
    pub fn new(graph: &Adjacency, model: NullModel) -> Self {
        let count = graph.node_count();
        let mut pairs = Self {
            model,
            rows: (0..count as u32).map(|node| graph.links(node).collect()).collect(),
            volumes: graph.degrees().to_vec(),
            merged_into: (0..count as u32).collect(),
            bests: vec![NO_PAIR; count],
            heap: Tournament::new(count),
            links: Tally::new(count),
        };
        for row in 0..count as u32 {
            pairs.rank(row);
        }
        pairs
    }

    /// The best pair; in a tie, the first by (lower, higher).
    pub fn favourite(&mut self) -> Option<Pair> {
        let leader = loop {
            let row = self.heap.first_reaching(self.heap.max()?);
            if self.confirm(row) {
                break row;
            }
        };
        let floor = self.bests[leader as usize].score.tie_floor();
        let row = loop {
            let row = self.heap.first_reaching(floor);
            if self.confirm(row) {
                break row;
            }
        };
        self.tidy(row);
        self.owned(row).filter(|pair| pair.score.value >= floor).min_by_key(|pair| pair.ids[1])
    }

    /// The pair with these ids, if both communities exist and are adjacent.
    pub fn find(&mut self, [a, b]: Choice) -> Option<Pair> {
        let ids = [a.min(b), a.max(b)];
        self.rows.get(ids[0] as usize)?;
        self.tidy(ids[0]);
        self.owned(ids[0]).find(|pair| pair.ids == ids)
    }

    pub fn merge(&mut self, kept: u32, absorbed: u32) {
        self.merged_into[absorbed as usize] = kept;
        self.volumes[kept as usize] += self.volumes[absorbed as usize];
        self.set_best(absorbed, NO_PAIR);
        let absorbed_row = std::mem::take(&mut self.rows[absorbed as usize]);
        for &(other, _) in &absorbed_row {
            let other = root(&mut self.merged_into, other) as usize;
            self.bests[other].current &= self.bests[other].partner != absorbed;
        }
        self.rows[kept as usize].extend(absorbed_row);
        self.tidy(kept);
        self.rank(kept);

        for place in 0..self.rows[kept as usize].len() {
            let (other, link) = self.rows[kept as usize][place];
            if other < kept {
                let score = self.score(other, kept, link);
                if score.value > self.heap.get(other) {
                    self.set_best(other, RowBest { partner: kept, score, current: true });
                } else if self.bests[other as usize].partner == kept {
                    self.bests[other as usize].current = false;
                }
            }
        }
    }

    #[inline]
    fn score(&self, lower: u32, higher: u32, link: f64) -> Score {
        self.model.surplus(link, self.volumes[lower as usize], self.volumes[higher as usize])
    }

    /// The pairs that belong to `row`, which must be tidy.
    fn owned(&self, row: u32) -> impl Iterator<Item = Pair> {
        self.rows[row as usize].iter().filter(move |&&(other, _)| other > row).map(
            move |&(other, link)| Pair { ids: [row, other], score: self.score(row, other, link) },
        )
    }

    /// Whether the heap's entry for `row` was exact. It is afterwards.
    fn confirm(&mut self, row: u32) -> bool {
        let current = self.bests[row as usize].current;
        if !current {
            self.tidy(row);
            self.rank(row);
        }
        current
    }

    /// Renames the entries of `row` to the communities of now, and adds up those that coincide.
    fn tidy(&mut self, row: u32) {
        let Self { rows, merged_into, links, .. } = self;
        let entries = &mut rows[row as usize];
        if entries.iter().all(|&(other, _)| merged_into[other as usize] == other) {
            return;
        }
        links.extend(entries.drain(..).map(|(other, link)| (root(merged_into, other), link)));
        links.drain(|other, link| {
            if other != row {
                entries.push((other, link));
            }
        });
    }

    fn rank(&mut self, row: u32) {
        let mut best = NO_PAIR;
        for Pair { ids: [_, partner], score } in self.owned(row) {
            if score.value > best.score.value {
                best = RowBest { partner, score, current: true };
            }
        }
        self.set_best(row, best);
    }

    fn set_best(&mut self, row: u32, best: RowBest) {
        self.bests[row as usize] = best;
        self.heap.set(row, best.score.value);
    }
}
