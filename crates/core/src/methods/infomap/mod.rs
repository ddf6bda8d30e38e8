//! Infomap, with two levels: the best modules are those that give a random walk its shortest
//! description.
//!
//! Each module has a codebook of its nodes and an exit, and an index codebook names the module that
//! is entered. With p_u = d_u/2m, q_c = cut_c/2m, p_c = vol_c/2m and g(x) = x·log₂x, a step takes
//! L = g(Σq_c) − 2Σg(q_c) − Σg(p_u) + Σg(q_c + p_c) bits. Nodes move and fold as in Louvain. Later
//! rounds start from the nodes again, and fold sub-modules, so that those can move too. Leiden's
//! refinement proposes them, where the authors run Infomap within each module. Of
//! several trials, the run shows the one that ends best.
//!
//! Rosvall and Bergstrom (2008); Rosvall, Axelsson and Bergstrom (2009).

pub(super) mod codes;
mod flows;

use super::Halt;
use super::louvain::level::{Level, Mover};
use super::louvain::{self, Plan, Sweeps, Variant};
use crate::modularity::NullModel;
use crate::observer::until;
use crate::ties::{Score, first_best};
use crate::{Adjacency, Event, Graph, Membership, Observer};
pub use flows::CodeWorking;
pub(super) use flows::{Code, Flows};

const ROUNDS: u32 = 3;

/// L, in bits a step; undefined on a graph with no edges.
pub fn code_length(graph: &Graph, modules: &Membership) -> Option<f64> {
    (!graph.edges().is_empty())
        .then(|| Code::new(graph).length_apart(&graph.adjacency().fold(modules)))
}

pub(super) fn plan(code: &Code, seed: Option<u32>, trial: u32) -> Plan<'_> {
    // An odd multiplier keeps the trials of nearby seeds apart.
    let later = || seed.unwrap_or(0).wrapping_add(trial.wrapping_mul(0x9E37_79B9));
    let seed = if trial == 0 { seed } else { Some(later()) };
    Plan { variant: Variant::Infomap(code), seed, sweeps: Sweeps::Changed, rounds: ROUNDS }
}

pub(super) fn run(
    graph: &Graph,
    model: NullModel,
    seed: Option<u32>,
    trials: u32,
    observer: &mut impl Observer,
) -> Result<(), Halt> {
    let (code, original) = (Code::new(graph), graph.adjacency());
    let ending = |trial: u32| {
        let modules = louvain::run(
            original,
            model,
            None,
            plan(&code, seed, trial),
            &mut until(u32::MAX, &[]),
        );
        Score::plain(-modules.map_or(f64::INFINITY, |it| code.length_apart(&it.graph)))
    };
    let endings: Vec<Score> = (0..trials).filter(|_| trials > 1).map(ending).collect();
    let trial = first_best(endings.into_iter()).unwrap_or(0) as u32;
    observer.trial(trial);
    let modules = louvain::run(original, model, None, plan(&code, seed, trial), observer)?;
    gather(&modules.graph, model, &code, observer);
    Ok(())
}

/// Moves cannot find that no modules at all are better, so that is tried last.
fn gather(modules: &Adjacency, model: NullModel, code: &Code, observer: &mut impl Observer) {
    let components = Membership::components(modules);
    let whole = code.length_apart(&modules.fold(&components));
    if whole >= Score::plain(code.length_apart(modules)).tie_floor() {
        return;
    }
    let mut level = Level::new(modules, model, None, false);
    for (item, to) in (0..).zip(components.founders()).filter(|(item, to)| item != to) {
        let [own, other] = level.bonds(item, to);
        observer.part(Event::Move { item, to }, level.gain(own, other));
        level.relocate(item, to);
    }
    observer.stay();
    observer.change(Event::Aggregate, 0.0);
    observer.measure(whole);
}
