//! Scans written so that the compiler can do several values at a time.

const LANES: usize = 8;

#[inline(always)]
pub(crate) fn lesser(a: f64, b: f64) -> f64 {
    if b < a { b } else { a }
}

/// Infinite for no values.
#[inline]
pub(crate) fn least(values: &[f64]) -> f64 {
    let (chunks, rest) = values.as_chunks::<LANES>();
    let mut lanes = [f64::INFINITY; LANES];
    for chunk in chunks {
        for lane in 0..LANES {
            lanes[lane] = lesser(lanes[lane], chunk[lane]);
        }
    }
    lanes.iter().chain(rest).copied().fold(f64::INFINITY, lesser)
}

#[inline]
pub(crate) fn first_at_most(values: &[f64], bound: f64) -> Option<usize> {
    let has_one = |chunk: &[f64; LANES]| chunk.iter().fold(false, |has, &it| has | (it <= bound));
    let chunks = values.as_chunks::<LANES>().0;
    let start = LANES * chunks.iter().position(has_one).unwrap_or(chunks.len());
    values[start..].iter().position(|&it| it <= bound).map(|at| start + at)
}

/// Lowers each of `values` to its partner, where that is less.
#[inline(never)]
pub(crate) fn lower(values: &mut [f64], partners: &[f64]) {
    values.iter_mut().zip(partners).for_each(|(value, &partner)| *value = lesser(*value, partner));
}
