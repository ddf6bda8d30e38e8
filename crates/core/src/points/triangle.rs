use super::Metric;
use crate::lanes::least;
use serde::Serialize;

/// The search is cubic, so it looks at this many items.
const SEARCHED: usize = 400;

/// Three items that break the triangle inequality: the way by the middle one is the shorter.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Detour {
    pub items: [usize; 3],
    pub legs: [f64; 2],
    pub direct: f64,
}

impl Metric<'_> {
    /// The one that saves most, among the first 400 items.
    pub fn shortest_detour(&self) -> Option<Detour> {
        let count = self.count().min(SEARCHED);
        let rows: Vec<Vec<f64>> = (0..count).map(|item| self.row(item)[..count].to_vec()).collect();
        let (mut best, mut saving) = (None, 0.0);
        for (a, c) in (0..count).flat_map(|a| (a + 1..count).map(move |c| (a, c))) {
            let ways: Vec<f64> =
                rows[a].iter().zip(&rows[c]).map(|(there, on)| there + on).collect();
            let (way, direct) = (least(&ways), rows[a][c]);
            if direct - way > saving + 1e-9 * direct {
                let b = ways.iter().position(|&it| it == way).unwrap_or(a);
                saving = direct - way;
                best = Some(Detour { items: [a, b, c], legs: [rows[a][b], rows[c][b]], direct });
            }
        }
        best
    }
}
