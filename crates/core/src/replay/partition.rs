use crate::subgraph::Subgraph;
use crate::{Adjacency, Change, Event, Graph, Membership, NONE, Request};
use std::cell::OnceCell;
use std::rc::Rc;

/// What a method moves at one level: the nodes, or the super-nodes of the last aggregation.
pub(crate) struct Items {
    /// Unfoldings so far, aggregations since the last one, and both kinds in all.
    pub round: u32,
    pub depth: u32,
    pub serial: u32,
    pub first_step: u32,
    pub of_node: Membership,
    /// The items' communities at first, unless each is on its own.
    pub start: Option<Membership>,
    sizes: Vec<u32>,
    folded: OnceCell<Adjacency>,
}

impl Items {
    fn new(of_node: Membership, start: Option<Membership>) -> Self {
        let (sizes, folded) = (of_node.sizes(), OnceCell::new());
        Self { round: 0, depth: 0, serial: 0, first_step: 0, of_node, start, sizes, folded }
    }

    /// The graph whose nodes are these items.
    pub fn graph<'a>(&'a self, original: &'a Graph) -> &'a Adjacency {
        match self.depth {
            0 => original.adjacency(),
            _ => self.folded.get_or_init(|| original.adjacency().fold(&self.of_node)),
        }
    }
}

/// What an event did to the communities. Sizes count original nodes.
pub(super) enum Shift {
    None,
    Transfer {
        from: u32,
        to: u32,
        size: u32,
    },
    Merge {
        kept: u32,
        absorbed: u32,
    },
    /// Each part with its new number and its size.
    Split {
        whole: u32,
        parts: [(u32, u32); 2],
    },
    /// The old number of each community, or [`NONE`] for one that is empty.
    Renumber(Vec<u32>),
}

/// The state that events act on.
#[derive(Clone)]
pub(crate) struct Partition {
    items: Rc<Items>,
    /// For each item.
    communities: Vec<u32>,
    /// For each community, itself or the lower number that absorbed it.
    merged_into: Vec<u32>,
    /// For each item, during a refinement.
    parts: Option<Vec<u32>>,
    remaining: Option<Subgraph>,
}

impl Partition {
    pub(super) fn start(graph: &Graph, request: &Request) -> Self {
        let leaves = Membership::singletons(request.method.leaf_count(graph));
        let remaining = request.method.is_divisive().then(|| Subgraph::whole(graph));
        Self { remaining, ..Self::of(Items::new(leaves, request.first_partition(graph))) }
    }

    fn of(items: Items) -> Self {
        let merged_into: Vec<u32> = (0..items.of_node.count() as u32).collect();
        let communities = items.start.as_ref().map_or(merged_into.clone(), Membership::founders);
        Self { items: Rc::new(items), merged_into, communities, parts: None, remaining: None }
    }

    /// The community of each item, in a run without merges.
    pub fn communities(&self) -> &[u32] {
        &self.communities
    }

    /// The nodes by part, during a refinement.
    pub fn parts(&self) -> Option<Membership> {
        let parts = Membership::by_label(self.parts.as_ref()?);
        Some(Membership::by_first_member(self.items.of_node.then(&parts).of()))
    }

    pub fn items(&self) -> &Items {
        &self.items
    }

    /// The edges that are left, in a run that removes them.
    pub fn remaining(&self) -> Option<&Subgraph> {
        self.remaining.as_ref()
    }

    /// About how many numbers a copy holds.
    pub(super) fn size(&self) -> usize {
        self.communities.len() + self.remaining().map_or(0, |it| it.removed().len())
    }

    #[inline]
    pub(super) fn apply(&mut self, graph: &Graph, change: Change) -> Shift {
        match change.event {
            Event::Move { item, to } => {
                let from = std::mem::replace(&mut self.communities[item as usize], to);
                Shift::Transfer { from, to, size: self.items.sizes[item as usize] }
            }
            Event::Merge { kept, absorbed } => {
                self.merged_into[absorbed as usize] = kept;
                Shift::Merge { kept, absorbed }
            }
            Event::Remove { edge } => {
                self.remove(graph, edge);
                Shift::None
            }
            Event::Split { edge } => self.split(graph, edge),
            Event::Aggregate => self.aggregate(change.step + 1),
            Event::Unfold => self.unfold(change.step + 1),
            Event::Refine => {
                self.parts = Some((0..self.communities.len() as u32).collect());
                Shift::None
            }
            Event::Join { item, to } => {
                self.parts.iter_mut().for_each(|parts| parts[item as usize] = to);
                Shift::None
            }
        }
    }

    fn remove(&mut self, graph: &Graph, edge: u32) -> &Subgraph {
        let remaining = self.remaining.get_or_insert_with(|| Subgraph::whole(graph));
        remaining.remove(graph, edge as usize);
        remaining
    }

    fn split(&mut self, graph: &Graph, edge: u32) -> Shift {
        let ends = graph.edges()[edge as usize];
        let whole = self.communities[ends[0] as usize];
        let remaining = self.remove(graph, edge);
        let parts = ends.map(|end| remaining.component(end)).map(|part| {
            for &node in &part {
                self.communities[node as usize] = part[0];
            }
            (part[0], part.len() as u32)
        });
        Shift::Split { whole, parts }
    }

    fn aggregate(&mut self, first_step: u32) -> Shift {
        let labels = self.item_labels();
        let groups = Membership::by_label(self.parts.as_ref().unwrap_or(&labels));
        let Items { round, depth, .. } = *self.items;
        let of_node = self.items.of_node.then(&groups);
        self.regroup(of_node, &groups.gather(&labels), [round, depth + 1, first_step])
    }

    fn unfold(&mut self, first_step: u32) -> Shift {
        let labels = self.labels();
        let place = [self.items.round + 1, 0, first_step];
        self.regroup(Membership::singletons(labels.len()), &labels, place)
    }

    /// Goes on with other items, which are in the communities that had the numbers `labels`.
    fn regroup(&mut self, of_node: Membership, labels: &[u32], place: [u32; 3]) -> Shift {
        let ([round, depth, first_step], serial) = (place, self.items.serial + 1);
        let items = Items::new(of_node, Some(Membership::by_first_member(labels)));
        *self = Self::of(Items { round, depth, serial, first_step, ..items });
        let mut old = vec![NONE; labels.len()];
        self.communities.iter().zip(labels).for_each(|(&new, &label)| old[new as usize] = label);
        Shift::Renumber(old)
    }

    fn item_labels(&self) -> Vec<u32> {
        let mut survivors = self.merged_into.clone();
        for community in 0..survivors.len() {
            survivors[community] = survivors[survivors[community] as usize];
        }
        self.communities.iter().map(|&community| survivors[community as usize]).collect()
    }

    /// The community of each original node, under the number that events use for it.
    pub(super) fn labels(&self) -> Vec<u32> {
        let labels = self.item_labels();
        self.items.of_node.of().iter().map(|&item| labels[item as usize]).collect()
    }

    pub fn membership(&self) -> Membership {
        Membership::by_first_member(&self.labels())
    }
}
