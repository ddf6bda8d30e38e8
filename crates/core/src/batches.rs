use std::ops::Range;

const ITEMS_A_CALL: usize = 1 << 12;

/// Works through `0..count` in many calls. A browser optimises a wasm function only between its
/// calls, so one long loop would stay slow.
pub fn in_batches(count: usize, mut work: impl FnMut(Range<usize>)) {
    #[inline(never)]
    fn call(work: &mut impl FnMut(Range<usize>), batch: Range<usize>) {
        work(batch);
    }
    for start in (0..count).step_by(ITEMS_A_CALL) {
        call(&mut work, start..count.min(start + ITEMS_A_CALL));
    }
}
