//! The mathematics of Modscope: graphs, modularity, methods, traces, generators, measures of
//! agreement and layout.
//!
//! A [`Request`] run on a [`Graph`] gives a [`Trace`]. A [`Replay`] of that trace gives the frame
//! at any step, and explains the decision taken there.

mod adjacency;
pub mod agreement;
mod batches;
pub mod centrality;
mod edge_groups;
mod error;
mod exact;
pub mod explanation;
pub mod generators;
mod graph;
pub mod hierarchy;
mod lanes;
pub mod layout;
mod listings;
mod membership;
pub mod methods;
pub mod modularity;
pub mod null_models;
mod observer;
pub mod optimum;
mod order;
pub mod points;
mod random;
pub mod replay;
pub mod sketch;
pub mod spectrum;
pub mod statistics;
pub mod structure;
mod subgraph;
mod tally;
mod thinning;
mod ties;
mod tournament;
mod trace;
mod union_find;
mod waves;

pub use adjacency::Adjacency;
pub use batches::in_batches;
pub use error::{Error, counted};
pub use exact::Quantity;
pub use graph::{EdgeRecords, Graph, MAX_EDGES, MAX_NODES, Tidying};
pub use membership::Membership;
pub use methods::{Method, Request};
pub use observer::{Choice, Observer, Override, Recorder, Watcher};
pub use replay::Replay;
pub use trace::{Change, Event, Trace};

/// Stands for "no node", "no community" or "no slot" in arrays of ids.
pub const NONE: u32 = u32::MAX;
