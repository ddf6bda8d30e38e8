//! Arithmetic on several values at a time. The wasm is linked for size, which vectorises nothing
//! unasked. Each lane rounds as a lone value would, so results are the same on every machine.

use std::ops::{Deref, DerefMut};
use wide::{f64x2, f64x4, f64x8};

pub(crate) const LANES: usize = 8;
pub(crate) type Lanes = [f64; LANES];

/// Lanes that fill one line of the cache. Read at random, others would each straddle two.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(crate) struct Line(pub Lanes);

impl Deref for Line {
    type Target = Lanes;

    #[inline(always)]
    fn deref(&self) -> &Lanes {
        &self.0
    }
}

impl DerefMut for Line {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut Lanes {
        &mut self.0
    }
}

#[inline(always)]
pub(crate) fn lesser(a: f64, b: f64) -> f64 {
    if b < a { b } else { a }
}

#[inline(always)]
pub(crate) fn scaled(factor: f64, lanes: &Lanes) -> Lanes {
    (f64x8::from_array(*lanes) * factor).to_array()
}

#[inline(always)]
pub(crate) fn add(sum: &mut Lanes, factor: f64, lanes: &Lanes) {
    *sum = (f64x8::from_array(*sum) + f64x8::from_array(*lanes) * factor).to_array();
}

/// `factor` × `lanes` − `less`.
#[inline(always)]
pub(crate) fn scaled_less(factor: f64, lanes: &Lanes, less: &Lanes) -> Lanes {
    (f64x8::from_array(*lanes) * factor - f64x8::from_array(*less)).to_array()
}

/// Adds the squared differences of the even lanes to one sum, and those of the odd to the other.
#[inline(always)]
pub(crate) fn add_squares(sums: &mut [f64; 2], a: &Lanes, b: &Lanes) {
    let gaps = f64x8::from_array(*a) - f64x8::from_array(*b);
    let squares = (gaps * gaps).to_array();
    let square = |lane: usize| f64x2::from_array([squares[lane], squares[lane + 1]]);
    *sums =
        (f64x2::from_array(*sums) + ((square(0) + square(2)) + (square(4) + square(6)))).to_array();
}

/// Infinite for no values.
#[inline]
pub(crate) fn least(values: &[f64]) -> f64 {
    let (chunks, rest) = values.as_chunks::<LANES>();
    let start = f64x8::splat(f64::INFINITY);
    let lanes = chunks.iter().fold(start, |lanes, chunk| lanes.fast_min(f64x8::from_array(*chunk)));
    lanes.as_array().iter().chain(rest).copied().fold(f64::INFINITY, lesser)
}

#[inline]
pub(crate) fn first_at_most(values: &[f64], bound: f64) -> Option<usize> {
    let has_one = |chunk: &Lanes| f64x8::from_array(*chunk).simd_le(f64x8::splat(bound)).any();
    let chunks = values.as_chunks::<LANES>().0;
    let start = LANES * chunks.iter().position(has_one).unwrap_or(chunks.len());
    values[start..].iter().position(|&it| it <= bound).map(|at| start + at)
}

/// Replaces each of `values` with what `next` makes of it and its two partners.
#[inline(always)]
pub(crate) fn update(
    values: &mut [f64],
    [a, b]: [&[f64]; 2],
    next: impl Fn(f64x4, f64x4, f64x4) -> f64x4,
) {
    let (chunks, rest) = values.as_chunks_mut();
    for ((value, a), b) in chunks.iter_mut().zip(a.as_chunks().0).zip(b.as_chunks().0) {
        *value = next(f64x4::from_array(*value), f64x4::from_array(*a), f64x4::from_array(*b))
            .to_array();
    }
    let done = 4 * chunks.len();
    for ((value, &a), &b) in rest.iter_mut().zip(&a[done..]).zip(&b[done..]) {
        *value = next(f64x4::splat(*value), f64x4::splat(a), f64x4::splat(b)).to_array()[0];
    }
}

/// Folds the values into each lane in turn, from 0. Zeros fill the last lanes.
#[inline(always)]
pub(crate) fn fold(values: &[f64], next: impl Fn(f64x8, f64x8) -> f64x8) -> Lanes {
    let ((chunks, rest), mut last) = (values.as_chunks::<LANES>(), [0.0; LANES]);
    last[..rest.len()].copy_from_slice(rest);
    let mut lanes = next(f64x8::ZERO, f64x8::from_array(last));
    for &chunk in chunks {
        lanes = next(lanes, f64x8::from_array(chunk));
    }
    lanes.to_array()
}

/// Lowers each of `values` to its partner, where that is less.
#[inline(never)]
pub(crate) fn lower(values: &mut [f64], partners: &[f64]) {
    update(values, [partners; 2], |value, partner, _| value.fast_min(partner));
}

pub(crate) fn take_roots(values: &mut [f64]) {
    let (chunks, rest) = values.as_chunks_mut();
    chunks.iter_mut().for_each(|it| *it = f64x4::from_array(*it).sqrt().to_array());
    rest.iter_mut().for_each(|it| *it = it.sqrt());
}
