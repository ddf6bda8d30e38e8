//! TopLeaders: k-medoids for graphs. A community is a leader and the nodes that are closest to it.
//!
//! The first leaders are the nodes of highest degree that share fewer than 5 neighbours with those
//! before them. Each other node follows the leader whose neighbourhood overlaps its own most, at
//! one hop or else at two. One that is as close to several is a hub, and one close to none an
//! outlier. Each community then elects its member of highest inside degree, until none changes.
//!
//! Rabbany, Chen and Zaïane (2010); iCloseness is from Rabbany and Zaïane (2011).

mod closeness;
pub(super) mod explain;

use super::scoring::Scorer;
use super::{Halt, Method, Request, Sweeps, check_size};
use crate::explanation::{Entry, Outcome};
use crate::replay::Answer;
use crate::ties::{Score, first_best};
use crate::{Error, Event, Graph, NONE, Observer};
use closeness::Gauge;
pub use closeness::{Closeness, ClosenessWorking};
use serde::Deserialize;

const MAX_SHARED: f64 = 5.0;
const MAX_ROUNDS: u32 = 10;
/// By iCloseness, a node that no leader reaches is a hub if it has more neighbours than this.
const HUB_DEGREE: usize = 5;
/// Around a hub, every neighbourhood of two hops is as large as the graph.
const MAX_NODES: usize = 20_000;
const MAX_LEADERS: usize = 1_000;

#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct TopLeaders {
    /// Without it, the number of Louvain's communities.
    pub k: Option<usize>,
    pub closeness: Closeness,
}

impl TopLeaders {
    pub(super) fn check(self, graph: &Graph) -> Result<(), Error> {
        check_size("TopLeaders", "nodes", graph.node_count(), MAX_NODES)?;
        super::check_k(self.k, MAX_LEADERS, graph)
    }

    fn leader_count(self, graph: &Graph) -> Result<usize, Error> {
        if let Some(k) = self.k {
            return Ok(k);
        }
        let louvain = Request::new(Method::Louvain { seed: None, sweeps: Sweeps::Full });
        let sizes = Answer::new(graph, &louvain, &louvain.run(graph)?).membership.sizes();
        Ok(sizes.iter().filter(|&&it| it > 1).count().clamp(1, MAX_LEADERS))
    }
}

#[derive(Clone, PartialEq)]
enum Standing {
    Unseen,
    /// In the community with this number: that of its first leader.
    Member(u32),
    /// Between these communities.
    Hub(Vec<u32>),
    Outlier,
}

struct Election<'a> {
    graph: &'a Graph,
    options: TopLeaders,
    /// The depths at which closeness is tried, in turn.
    gauges: Vec<Gauge<'a>>,
    leaders: Vec<u32>,
    standings: Vec<Standing>,
    /// The number of each node's community, and the numbers that are not in use.
    homes: Vec<u32>,
    spare: Vec<u32>,
    member_count: usize,
    /// The run halts before this many more decisions, and leaves the next one in `turn`.
    decisions_left: u32,
    turn: Option<(Outcome, Vec<Entry>, usize)>,
}

fn entry(choice: [u32; 2], value: f64) -> Entry {
    Entry { choice, anchors: choice, score: Score::plain(value), value }
}

impl<'a> Election<'a> {
    fn new(graph: &'a Graph, options: TopLeaders, decisions_left: u32) -> Self {
        let first_depth = if options.closeness == Closeness::Overlap { 1 } else { 2 };
        let gauge = |depth: u32| Gauge::new(graph.adjacency(), options.closeness, depth);
        Self {
            graph,
            options,
            gauges: (first_depth..=2).map(gauge).collect(),
            leaders: Vec::new(),
            standings: vec![Standing::Unseen; graph.node_count()],
            homes: (0..graph.node_count() as u32).collect(),
            spare: Vec::new(),
            member_count: 0,
            decisions_left,
            turn: None,
        }
    }

    /// Gives the second id of the entry that is taken.
    fn decide(
        &mut self,
        outcome: Outcome,
        entries: Vec<Entry>,
        observer: &mut impl Observer,
    ) -> Result<u32, Halt> {
        let taken = observer
            .overrule(|ids| entries.iter().position(|it| it.choice == ids))
            .or_else(|| first_best(entries.iter().map(|it| it.score)))
            .unwrap_or(0);
        let id = entries[taken].choice[1];
        if self.decisions_left == 0 {
            self.turn = Some((outcome, entries, taken));
            return Err(Halt::Stopped);
        }
        self.decisions_left -= 1;
        Ok(id)
    }

    fn choose_leaders(&mut self, observer: &mut impl Observer) -> Result<(), Halt> {
        let (graph, mut gauge) =
            (self.graph, Gauge::new(self.graph.adjacency(), Closeness::Overlap, 1));
        let mut open: Vec<u32> = self.homes.clone();
        let (mut is_apart, mut shared) = (vec![true; open.len()], Vec::new());
        open.iter().for_each(|&node| gauge.add(node));
        for _ in 0..self.options.leader_count(graph)? {
            shared.iter().for_each(|&(node, count)| is_apart[node as usize] &= count < MAX_SHARED);
            let any_apart = open.iter().any(|&it| is_apart[it as usize]);
            let eligible = open.iter().filter(|&&it| is_apart[it as usize] || !any_apart);
            let entries = eligible.map(|&it| entry([it; 2], graph.degrees()[it as usize]));
            let leader = self.decide(Outcome::Lead, entries.collect(), observer)?;
            open.retain(|&it| it != leader);
            shared = gauge.scores(leader);
            self.leaders.push(leader);
            self.standings[leader as usize] = Standing::Member(leader);
            observer.stay();
        }
        observer.end_pass();
        Ok(())
    }

    /// The leaders that `node` is weighed against at the depth that decides, and that depth.
    fn contest(&mut self, node: u32) -> (Vec<Entry>, u32) {
        let (mut entries, mut tied, mut depth) = (Vec::new(), Vec::new(), 0);
        for gauge in &mut self.gauges {
            let remaining =
                gauge.scores(node).into_iter().filter(|it| tied.is_empty() || tied.contains(&it.0));
            entries = remaining.map(|(leader, value)| entry([node, leader], value)).collect();
            (tied, depth) = (best_of(&entries), gauge.depth);
            if tied.len() == 1 {
                break;
            }
        }
        (entries, depth)
    }

    fn follow(
        &mut self,
        node: u32,
        scorer: &mut Scorer,
        observer: &mut impl Observer,
    ) -> Result<(), Halt> {
        let (mut entries, depth) = self.contest(node);
        let tied: Vec<u32> = best_of(&entries).iter().map(|&it| self.homes[it as usize]).collect();
        let is_busy = self.options.closeness == Closeness::ICloseness
            && self.graph.adjacency().neighbours(node).len() > HUB_DEGREE;
        let (outcome, apart) = match tied.len() {
            0 if !is_busy => (Outcome::Outlier, Standing::Outlier),
            1 => (Outcome::Follow { depth }, Standing::Outlier),
            _ => (Outcome::Hub, Standing::Hub(tied)),
        };
        if !matches!(outcome, Outcome::Follow { .. }) {
            entries.insert(
                0,
                entry([node; 2], entries.iter().fold(0.0, |most, it| it.value.max(most))),
            );
        }
        let leader = self.decide(outcome, entries, observer)?;
        let standing =
            if leader == node { apart } else { Standing::Member(self.homes[leader as usize]) };
        let was_member = matches!(
            std::mem::replace(&mut self.standings[node as usize], standing),
            Standing::Member(_)
        );
        let home = &mut self.homes[node as usize];
        match self.standings[node as usize] {
            Standing::Member(id) => {
                let left = std::mem::replace(home, id);
                self.spare.extend((!was_member).then_some(left))
            }
            _ if was_member => *home = self.spare.pop().unwrap_or(NONE),
            _ => {}
        }
        self.member_count =
            self.member_count + usize::from(leader != node) - usize::from(was_member);
        scorer.shift(node, *home, observer);
        observer.measure(self.member_count as f64);
        observer.stay();
        Ok(())
    }

    /// Says whether any leader has changed.
    fn elect(&mut self, observer: &mut impl Observer) -> Result<bool, Halt> {
        let before = self.leaders.clone();
        for (place, &leader) in before.iter().enumerate() {
            let (graph, id) = (self.graph.adjacency(), self.homes[leader as usize]);
            let members = (0..).zip(&self.homes).filter(|it| *it.1 == id).map(|it| it.0);
            let entries =
                members.map(|it| entry([leader, it], graph.weight_into(it, &self.homes, id)));
            self.leaders[place] = self.decide(Outcome::Elect, entries.collect(), observer)?;
            observer.stay();
        }
        observer.end_pass();
        Ok(self.leaders != before)
    }

    fn run(&mut self, mut scorer: Scorer, observer: &mut impl Observer) -> Result<(), Halt> {
        self.choose_leaders(observer)?;
        for _ in 0..MAX_ROUNDS {
            let mut leaders = self.leaders.clone();
            leaders.sort_unstable();
            self.gauges.iter_mut().for_each(|gauge| gauge.reset(&leaders));
            for node in (0..self.homes.len() as u32).filter(|it| leaders.binary_search(it).is_err())
            {
                self.follow(node, &mut scorer, observer)?;
            }
            observer.end_pass();
            if !self.elect(observer)? {
                break;
            }
            super::proceed(observer.pause())?;
        }
        observer.change(Event::Aggregate, 0.0);
        observer.measure(self.member_count as f64);
        Ok(())
    }
}

/// The second ids of the entries that tie for the best score.
fn best_of(entries: &[Entry]) -> Vec<u32> {
    let floor = Score::best(entries.iter().map(|it| it.score)).map_or(0.0, Score::tie_floor);
    entries.iter().filter(|it| it.value >= floor).map(|it| it.choice[1]).collect()
}

pub(super) fn run(
    graph: &Graph,
    options: TopLeaders,
    scorer: Scorer,
    observer: &mut impl Observer,
) -> Result<(), Halt> {
    Election::new(graph, options, u32::MAX).run(scorer, observer)
}
