//! Several vectors side by side, so that one pass over a matrix serves them all.

use crate::lanes::{LANES, Lanes, Line, add};

/// `LANES` vectors, node by node.
pub(super) type Strip = Vec<Line>;

/// The product of each vector of `a` with each of `b`.
#[inline(never)]
pub(super) fn products(a: &Strip, b: &Strip) -> [Lanes; LANES] {
    let mut sums = [[0.0; LANES]; LANES];
    // Two rows of sums fit the registers.
    for (at, pair) in sums.as_chunks_mut::<2>().0.iter_mut().enumerate() {
        let [mut first, mut second] = *pair;
        for (a, b) in a.iter().zip(b) {
            add(&mut first, a[2 * at], b);
            add(&mut second, a[2 * at + 1], b);
        }
        *pair = [first, second];
    }
    sums
}

/// Adds `strip` times `factors` to `sums`.
#[inline(never)]
pub(super) fn add_mixed(sums: &mut Strip, strip: &Strip, factors: &[Lanes; LANES]) {
    for (sum, lanes) in sums.iter_mut().zip(strip) {
        let mut total = sum.0;
        lanes.iter().zip(factors).for_each(|(&entry, factors)| add(&mut total, entry, factors));
        sum.0 = total;
    }
}
