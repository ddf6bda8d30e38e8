//! When two scores count as equal. Every method breaks ties through this module.

const TOLERANCE: f64 = 1e-9;

/// A candidate's score, with the size of the largest term that went into it.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Score {
    pub value: f64,
    pub scale: f64,
}

impl Score {
    /// A score that is not a difference of terms.
    pub fn plain(value: f64) -> Self {
        Self { value, scale: value.abs() }
    }

    /// The lowest value that still ties with this score.
    #[inline]
    pub fn tie_floor(self) -> f64 {
        self.value - TOLERANCE * self.scale
    }

    /// The first of the highest scores.
    pub fn best(scores: impl Iterator<Item = Self>) -> Option<Self> {
        scores.reduce(|best, score| if score.value > best.value { score } else { best })
    }
}

/// The index of the first score that ties with the best.
pub(crate) fn first_best(mut scores: impl Iterator<Item = Score> + Clone) -> Option<usize> {
    let floor = Score::best(scores.clone())?.tie_floor();
    scores.position(|score| score.value >= floor)
}

/// The longest distance that ties with this one.
#[inline]
pub(crate) fn tie_ceiling(distance: f64) -> f64 {
    -Score::plain(-distance).tie_floor()
}

/// Sorts pairs by rising distance, and those that tie by their ids.
pub(crate) fn sort_pairs(mut pairs: &mut [(f64, [u32; 2])]) {
    pairs.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
    while let Some(ceiling) = pairs.first().map(|it| tie_ceiling(it.0)) {
        let tied = pairs.iter().take_while(|it| it.0 <= ceiling).count();
        pairs.split_off_mut(..tied).unwrap_or_default().sort_unstable_by_key(|it| it.1);
    }
}
