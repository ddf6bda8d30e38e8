use crate::methods::louvain::level::{Level, Mover, Pick, Place};
use crate::modularity::Bond;
use crate::ties::Score;
use crate::{Adjacency, Graph};
use serde::Serialize;

const TABLE_SIZE: usize = 1 << 20;
/// The terms of a saving are of the order of 1 however small it is, and so is their rounding.
const NOISE_SCALE: f64 = 1e-4;

/// The map equation of one graph, over weights.
pub(crate) struct Code {
    /// 1/2m, which turns a weight into a share of the walker's steps.
    unit: f64,
    /// The terms of the smallest weights, where all are whole.
    table: Vec<f64>,
    /// −Σg(p_u), which no partition changes.
    pub node_bits: f64,
}

fn plogp(share: f64) -> f64 {
    if share > 0.0 { share * libm::log2(share) } else { 0.0 }
}

/// What leaves a module, and its volume.
#[derive(Clone, Copy)]
pub(crate) struct Module {
    pub exit: f64,
    pub volume: f64,
}

impl Module {
    pub fn of(graph: &Adjacency, node: usize) -> Self {
        let volume = graph.degrees()[node];
        let is_linked = !graph.neighbours(node as u32).is_empty();
        Self { exit: if is_linked { volume - 2.0 * graph.loops()[node] } else { 0.0 }, volume }
    }

    /// With `node` added for a `sign` of 1, or taken out for −1. `link` ties it to the others.
    #[inline(always)]
    fn with(self, sign: f64, node: Self, link: f64) -> Self {
        Self {
            exit: self.exit + sign * (node.exit - 2.0 * link),
            volume: self.volume + sign * node.volume,
        }
    }
}

impl Code {
    pub fn new(graph: &Graph) -> Self {
        let unit = 0.5 / graph.total_weight();
        let size =
            if graph.has_whole_weights() { TABLE_SIZE.min(4 * graph.edges().len()) } else { 0 };
        let table = (0..size).map(|weight| plogp(weight as f64 * unit)).collect();
        let mut code = Self { unit, table, node_bits: 0.0 };
        code.node_bits -= graph.degrees().iter().map(|&it| code.term(it)).sum::<f64>();
        code
    }

    #[inline(always)]
    pub fn term(&self, weight: f64) -> f64 {
        self.table.get(weight as usize).copied().unwrap_or_else(|| plogp(weight * self.unit))
    }

    /// g(q_c + p_c) − 2g(q_c)
    #[inline(always)]
    fn of_module(&self, Module { exit, volume }: Module) -> f64 {
        self.term(exit + volume) - 2.0 * self.term(exit)
    }

    /// L with each node of `modules` in a module of its own.
    pub fn length_apart(&self, modules: &Adjacency) -> f64 {
        let all = (0..modules.node_count()).map(|it| Module::of(modules, it));
        let exit = all.clone().map(|it| it.exit).sum();
        (self.term(exit) + self.node_bits + all.map(|it| self.of_module(it)).sum::<f64>()).max(0.0)
    }
}

/// A move's saving in bits, opened. Each pair is before and after it, as shares of all steps.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct CodeWorking {
    pub anchors: [u32; 2],
    /// Σq, and its term.
    pub index: [[f64; 2]; 2],
    /// For the module that is left and the one that is joined: q, p, and their term.
    pub modules: [[[f64; 3]; 2]; 2],
    pub length: f64,
    pub saving: f64,
}

/// A level whose nodes move to shorten the code.
pub(crate) struct Flows<'a, 'b> {
    level: &'b mut Level<'a>,
    code: &'b Code,
    /// Each module with its term.
    modules: Vec<(Module, f64)>,
    exit: f64,
    index_term: f64,
    length: f64,
    rivals: Vec<(u32, f64, Bond)>,
}

/// A node that is taken out of its module.
#[derive(Clone, Copy)]
struct Leaver {
    node: Module,
    /// All exits, before the node's link into its new module is taken off.
    exit: f64,
    saved: f64,
    scale: f64,
}

impl Leaver {
    #[inline(always)]
    fn saving(self, code: &Code, (module, term): (Module, f64), link: f64) -> f64 {
        let joined = code.of_module(module.with(1.0, self.node, link));
        self.saved + term - joined - code.term(self.exit - 2.0 * link)
    }
}

const EMPTY: (Module, f64) = (Module { exit: 0.0, volume: 0.0 }, 0.0);

impl<'a, 'b> Flows<'a, 'b> {
    pub fn new(level: &'b mut Level<'a>, code: &'b Code) -> Self {
        let (graph, homes) = (level.graph(), level.communities());
        let mut modules = vec![EMPTY; homes.len()];
        for (node, &home) in (0..).zip(homes) {
            let outside = graph.links(node).filter(|it| homes[it.0 as usize] != home);
            modules[home as usize].0.exit += outside.map(|it| it.1).sum::<f64>();
            modules[home as usize].0.volume += graph.degrees()[node as usize];
        }
        modules.iter_mut().for_each(|(module, term)| *term = code.of_module(*module));
        let exit = modules.iter().map(|it| it.0.exit).sum();
        let index_term = code.term(exit);
        let length = index_term + code.node_bits + modules.iter().map(|it| it.1).sum::<f64>();
        Self { level, code, modules, exit, index_term, length, rivals: Vec::new() }
    }

    #[inline(always)]
    fn leaver(&self, node: u32, own: Bond) -> Leaver {
        let (home, term) = self.modules[self.level.communities()[node as usize] as usize];
        let node = Module::of(self.level.graph(), node as usize);
        Leaver {
            node,
            exit: self.exit + 2.0 * own.link,
            saved: self.index_term + term - self.code.of_module(home.with(-1.0, node, own.link)),
            scale: NOISE_SCALE + node.volume * self.code.unit,
        }
    }

    pub fn working(&self, anchors: [u32; 2], node: u32, home: Place, target: Place) -> CodeWorking {
        let (code, node) = (self.code, Module::of(self.level.graph(), node as usize));
        let moves = f64::from(home.community != target.community);
        let both = |sign: f64, place: Place| {
            let before = self.modules[place.community as usize].0;
            [before, before.with(sign * moves, node, place.bond.link)].map(|it| {
                [it.exit.max(0.0) * code.unit, it.volume.max(0.0) * code.unit, code.of_module(it)]
            })
        };
        let exits = [self.exit, self.exit + 2.0 * (home.bond.link - target.bond.link)];
        CodeWorking {
            anchors,
            index: exits.map(|exit| [exit * code.unit, code.term(exit)]),
            modules: [both(-1.0, home), both(1.0, target)],
            length: self.length,
            saving: target.score.value,
        }
    }
}

impl Mover for Flows<'_, '_> {
    fn level(&self) -> &Level<'_> {
        self.level
    }

    fn places(&mut self, node: u32) -> Vec<Place> {
        let mut places = self.level.places(node);
        let leaver = self.leaver(node, places[0].bond);
        for (index, place) in places.iter_mut().enumerate() {
            let saving =
                leaver.saving(self.code, self.modules[place.community as usize], place.bond.link);
            place.score =
                Score { value: if index == 0 { 0.0 } else { saving }, scale: leaver.scale };
        }
        places
    }

    #[inline(always)]
    fn favourite(&mut self, node: u32) -> Pick {
        let (home, own) = self.level.take_out(node);
        let (leaver, mut best) = (self.leaver(node, own), 0.0);
        self.rivals.clear();
        self.level.drain_rivals(node, |id, bond| {
            let saving = leaver.saving(self.code, self.modules[id as usize], bond.link);
            best = if saving > best { saving } else { best };
            self.rivals.push((id, saving, bond));
        });
        if self.level.can_leave(node) && leaver.saving(self.code, EMPTY, 0.0) > best {
            return self.first_place(node);
        }
        let floor = Score { value: best, scale: leaver.scale }.tie_floor();
        let tied = self.rivals.iter().filter(|it| floor > 0.0 && it.1 >= floor);
        let (community, bond) = tied.min_by_key(|it| it.0).map_or((home, own), |it| (it.0, it.2));
        Pick { community, gain: self.level.gain(own, bond), lead: 0.0 }
    }

    fn relocate(&mut self, node: u32, to: u32) {
        let from = self.level.communities()[node as usize];
        let ([own, other], mover) =
            (self.level.bonds(node, to), Module::of(self.level.graph(), node as usize));
        for (id, sign, link) in [(from, -1.0, own.link), (to, 1.0, other.link)] {
            let (module, term) = &mut self.modules[id as usize];
            *module = module.with(sign, mover, link);
            self.length -= std::mem::replace(term, self.code.of_module(*module)) - *term;
        }
        self.exit += 2.0 * (own.link - other.link);
        self.length -=
            std::mem::replace(&mut self.index_term, self.code.term(self.exit)) - self.index_term;
        self.level.relocate(node, to);
    }

    fn measure(&self) -> Option<f64> {
        Some(self.length.max(0.0))
    }
}
