//! What a graph is like, short of clustering it. Only roles use weights; loops count nowhere.

mod cliques;
mod cores;
mod paths;
mod roles;
mod triangles;

pub use cliques::Cliques;
pub use cores::Cores;
pub use paths::Paths;
pub use roles::{ROLE_BOUNDS, Roles};
pub use triangles::Clustering;
