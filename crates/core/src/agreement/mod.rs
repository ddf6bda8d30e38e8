//! How far two clusterings agree. Every measure for partitions reads one [`Table`].

mod chance;
mod covers;
mod generalised;
mod landscape;
mod matching;
mod measures;
mod table;

pub use chance::{ByChance, by_chance};
pub use covers::{Cover, CoverAgreement};
pub use generalised::{GeneralisedDistance, Phi};
pub use landscape::Landscape;
pub use matching::slots_like;
pub use measures::{Agreement, Information, Pairs};
pub use table::{Cell, Table};
