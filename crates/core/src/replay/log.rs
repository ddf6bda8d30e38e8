use super::Replay;
use crate::{Change, Event};

/// A change, told in terms of the original nodes.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct LogEntry {
    pub change: Change,
    /// Aggregations and unfoldings so far.
    pub level: u32,
    /// An edge's ends, or for each item and community the first node of the item that founded it.
    /// Where the items are edges, those.
    pub nodes: Option<[u32; 2]>,
}

impl Replay {
    pub fn log(&self) -> impl Iterator<Item = LogEntry> {
        let mut levels = self.keyframes.iter().map(|keyframe| keyframe.partition.items());
        let (mut depth, mut firsts) = (None, Vec::new());
        let mut level = 0;
        self.trace.changes().map(move |change| {
            if depth.replace(level) != Some(level) {
                // Every level begins with a keyframe.
                firsts = levels
                    .find(|items| items.serial == level)
                    .map_or_else(Vec::new, |it| it.of_node.first_members());
            }
            let nodes = match change.event {
                Event::Move { item: a, to: b }
                | Event::Join { item: a, to: b }
                | Event::Merge { kept: a, absorbed: b } => {
                    Some([a, b].map(|it| firsts[it as usize]))
                }
                Event::Remove { edge } | Event::Split { edge } => {
                    Some(self.graph.edges()[edge as usize])
                }
                Event::Aggregate | Event::Unfold | Event::Refine => None,
            };
            let entry = LogEntry { change, level, nodes };
            level += u32::from(matches!(change.event, Event::Aggregate | Event::Unfold));
            entry
        })
    }
}
