//! Several vectors side by side, so that one pass over a matrix serves them all.

pub(super) const WIDTH: usize = 8;
pub(super) type Lanes = [f64; WIDTH];
/// `WIDTH` vectors, node by node.
pub(super) type Strip = Vec<Lanes>;

#[inline(always)]
pub(super) fn add(sum: &mut Lanes, factor: f64, lanes: &Lanes) {
    for lane in 0..WIDTH {
        sum[lane] += factor * lanes[lane];
    }
}

/// The product of each vector of `a` with each of `b`.
#[inline(never)]
pub(super) fn products(a: &Strip, b: &Strip) -> [Lanes; WIDTH] {
    let mut sums = [[0.0; WIDTH]; WIDTH];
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
pub(super) fn add_mixed(sums: &mut Strip, strip: &Strip, factors: &[Lanes; WIDTH]) {
    for (sum, lanes) in sums.iter_mut().zip(strip) {
        let mut total = *sum;
        lanes.iter().zip(factors).for_each(|(&entry, factors)| add(&mut total, entry, factors));
        *sum = total;
    }
}
