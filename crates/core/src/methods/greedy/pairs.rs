use super::rows::Rows;
use crate::modularity::NullModel;
use crate::ties::Score;
use crate::tournament::Tournament;
use crate::{Adjacency, Choice, NONE};

/// Two adjacent communities, the lower number first.
#[derive(Clone, Copy)]
pub(super) struct Pair {
    pub ids: Choice,
    pub score: Score,
}

/// The best pair of a row, as it was after some number of merges.
#[derive(Clone, Copy)]
struct RowBest {
    partner: u32,
    score: Score,
    /// At least the value of every pair in the row with a lower partner.
    before: f64,
    merges: u32,
}

const NOTHING: Score = Score { value: f64::NEG_INFINITY, scale: 0.0 };
const NO_PAIR: RowBest =
    RowBest { partner: NONE, score: NOTHING, before: NOTHING.value, merges: 0 };

/// The candidates for merging, with a heap over the best pair of each row.
///
/// A pair belongs to the row of its lower number. When a row's best partner merges, its entry in
/// the heap stays as an upper bound, and the row is scanned again only if that comes to the top.
pub(super) struct Pairs {
    model: NullModel,
    rows: Rows,
    volumes: Vec<f64>,
    bests: Vec<RowBest>,
    heap: Tournament,
    merges: u32,
    /// For each community, the count of merges just after its own last one.
    last_merges: Vec<u32>,
}

impl Pairs {
    pub fn new(graph: &Adjacency, model: NullModel) -> Self {
        let count = graph.node_count();
        let mut pairs = Self {
            model,
            rows: Rows::new(graph),
            volumes: graph.degrees().to_vec(),
            bests: vec![NO_PAIR; count],
            heap: Tournament::new(count),
            merges: 0,
            last_merges: vec![0; count],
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
        let RowBest { partner, score, before, .. } = self.bests[row as usize];
        if before < floor {
            return Some(Pair { ids: [row, partner], score });
        }
        self.rows.tidy(row);
        self.owned(row).filter(|pair| pair.score.value >= floor).min_by_key(|pair| pair.ids[1])
    }

    /// The pair with these ids, if both communities exist and are adjacent.
    pub fn find(&mut self, [a, b]: Choice) -> Option<Pair> {
        let ids = [a.min(b), a.max(b)];
        self.bests.get(ids[0] as usize)?;
        self.rows.tidy(ids[0]);
        self.owned(ids[0]).find(|pair| pair.ids == ids)
    }

    pub fn merge(&mut self, kept: u32, absorbed: u32) {
        self.merges += 1;
        self.last_merges[kept as usize] = self.merges;
        self.last_merges[absorbed as usize] = self.merges;
        self.volumes[kept as usize] += self.volumes[absorbed as usize];
        self.rows.merge(kept, absorbed);
        self.rank(kept);
        self.heap.set(absorbed, NOTHING.value);

        // The pairs that lower rows own may have risen.
        for &(other, link) in self.rows.get(kept).iter().filter(|&&(other, _)| other < kept) {
            let score = self.score(other, kept, link);
            let best = &mut self.bests[other as usize];
            if score.value > best.score.value {
                *best =
                    RowBest { partner: kept, score, before: best.score.value, merges: self.merges };
                self.heap.set(other, score.value);
            } else if score.value > best.before {
                best.before = score.value;
            }
        }
    }

    #[inline]
    fn score(&self, lower: u32, higher: u32, link: f64) -> Score {
        self.model.surplus(link, self.volumes[lower as usize], self.volumes[higher as usize])
    }

    /// The pairs that belong to `row`, which must be tidy.
    #[inline]
    fn owned(&self, row: u32) -> impl Iterator<Item = Pair> {
        let pair = move |&(other, link): &(u32, f64)| Pair {
            ids: [row, other],
            score: self.score(row, other, link),
        };
        self.rows.get(row).iter().filter(move |&&(other, _)| other > row).map(pair)
    }

    /// Whether the heap's entry for `row` was exact. It is afterwards.
    #[inline]
    fn confirm(&mut self, row: u32) -> bool {
        let best = &self.bests[row as usize];
        let is_exact = self.last_merges[best.partner as usize] <= best.merges;
        if !is_exact {
            self.rows.tidy(row);
            self.rank(row);
        }
        is_exact
    }

    #[inline]
    fn rank(&mut self, row: u32) {
        let mut best = RowBest { merges: self.merges, ..NO_PAIR };
        for Pair { ids: [_, partner], score } in self.owned(row) {
            if score.value > best.score.value {
                best = RowBest { partner, score, before: best.score.value, ..best };
            } else if score.value == best.score.value {
                if partner < best.partner {
                    (best.partner, best.score) = (partner, score);
                }
            } else if score.value > best.before {
                best.before = score.value;
            }
        }
        self.bests[row as usize] = best;
        self.heap.set(row, best.score.value);
    }
}
