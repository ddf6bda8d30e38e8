//! What a graph is like, short of clustering it. Only roles and sets heed weights and loops.

mod cliques;
mod cores;
mod onward;
mod paths;
mod roles;
mod sets;
mod triangles;

pub use cliques::Cliques;
pub use cores::Cores;
pub use paths::Paths;
pub use roles::{ROLE_BOUNDS, Roles};
pub use sets::SetScores;
pub(crate) use sets::conductance;
pub use triangles::Clustering;
