//! Random graphs with the degrees of a given one.

pub mod stubs;
mod swaps;
