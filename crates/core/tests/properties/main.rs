//! Every method on random graphs, checked at every step against naive versions.

mod graphs;
mod judging;
mod linkage;
mod modules;
mod naive;
mod replays;
mod runs;
