use super::ids::Ids;
use super::{natural, spelling};
use crate::read::options::only;
use crate::read::report::{count, quote};
use crate::{Attribute, Nodes, Note, ReadError, ReadOptions, Spelling};
use indexmap::IndexMap;
use modscope_core::layout::Point;
use modscope_core::{Error, NONE, in_batches};

/// Every attribute takes room at every node, whether or not the node has it.
const MAX_ATTRIBUTE_CELLS: usize = 8_000_000;

/// Facts about nodes, under the numbers that they have while the file is read.
#[derive(Default)]
pub(crate) struct NodeDraft {
    pub(super) ids: Ids,
    declared: Vec<u32>,
    is_declared: Vec<bool>,
    pub labels: Vec<(u32, String)>,
    pub positions: Vec<(u32, Point)>,
    /// Boxes drawn around other nodes. They count only if an edge ends at them.
    pub groups: Vec<u32>,
    /// Whether it is usual in this format for an edge to bring its nodes with it.
    pub are_implicit: bool,
    attributes: IndexMap<String, Vec<(u32, String)>>,
    lost_attributes: bool,
}

impl NodeDraft {
    pub(super) fn declare(&mut self, id: &str) -> Result<Option<u32>, Error> {
        let node = self.ids.find_or_add(id)?;
        self.is_declared.resize(self.ids.names().len(), false);
        let is_new = !std::mem::replace(&mut self.is_declared[node as usize], true);
        self.declared.extend(is_new.then_some(node));
        Ok(is_new.then_some(node))
    }

    pub fn set(&mut self, node: u32, attribute: &str, value: &str) {
        let room = self.trim_attributes();
        if let Some(values) = self.attributes.get_mut(attribute) {
            values.push((node, value.into()));
        } else if self.attributes.len() < room {
            self.attributes.insert(attribute.into(), vec![(node, value.into())]);
        } else {
            self.lost_attributes = true;
        }
    }

    /// Gives how many attributes fit, which only falls as nodes arrive, and drops those beyond.
    fn trim_attributes(&mut self) -> usize {
        let room = MAX_ATTRIBUTE_CELLS / self.ids.names().len().max(1);
        self.lost_attributes |= self.attributes.len() > room;
        self.attributes.truncate(room);
        room
    }

    /// Puts the nodes in their final order, and renumbers `ends` to match.
    pub(super) fn finish(
        mut self,
        ends: &mut [[u32; 2]],
        options: &ReadOptions,
        notes: &mut Vec<Note>,
    ) -> Result<Nodes, ReadError> {
        let room = self.trim_attributes();
        self.drop_empty_groups(ends, notes);
        let mut order = std::mem::take(&mut self.declared);
        let mut places = vec![NONE; self.ids.names().len()];
        order.iter().zip(0..).for_each(|(&node, place)| places[node as usize] = place);
        self.place_undeclared(&mut order, &mut places, options.spelling, notes);
        if order.is_empty() {
            return Err(ReadError::new("The file has no nodes and no edges."));
        }
        in_batches(ends.len(), |batch| {
            ends[batch].as_flattened_mut().iter_mut().for_each(|end| *end = places[*end as usize]);
        });

        fn spread<T>(mut column: Vec<T>, values: Vec<(u32, T)>, places: &[u32]) -> Vec<T> {
            for (node, value) in values.into_iter().filter(|it| places[it.0 as usize] != NONE) {
                column[places[node as usize] as usize] = value;
            }
            column
        }
        let mut names = self.ids.into_names();
        let ids: Vec<String> =
            order.iter().map(|&node| std::mem::take(&mut names[node as usize])).collect();
        let labels = (!self.labels.is_empty()).then(|| spread(ids.clone(), self.labels, &places));
        let points = self.positions.into_iter().map(|(node, point)| (node, Some(point))).collect();
        let points = spread(vec![None; ids.len()], points, &places);
        let positions: Option<Vec<Point>> = points.iter().copied().collect();
        if positions.is_none() && points.iter().any(Option::is_some) {
            notes.push(Note::new("Only some nodes have a position, so all are placed afresh."));
        }
        let keeps_positions = options.positions != Some(false);
        notes.extend(positions.as_ref().map(|_| {
            match keeps_positions {
                true => Note::new("Positions come from the file.")
                    .or("Lay it out afresh", only!(positions: false)),
                false => Note::new("The file's positions are not used.")
                    .or("Use them", only!(positions: true)),
            }
        }));
        let positions = positions.filter(|_| keeps_positions);
        if self.lost_attributes {
            notes.push(Note::new(format!(
                "There is room for only the first {room} node attributes."
            )));
        }
        let attribute = |(name, values)| Attribute {
            name,
            values: spread(vec![String::new(); ids.len()], values, &places),
        };
        let attributes = self.attributes.into_iter().map(attribute).collect();
        Ok(Nodes { labels: labels.filter(|labels| *labels != ids), ids, attributes, positions })
    }

    fn drop_empty_groups(&mut self, ends: &[[u32; 2]], notes: &mut Vec<Note>) {
        if self.groups.is_empty() {
            return;
        }
        let mut is_empty_group = vec![false; self.ids.names().len()];
        self.groups.iter().for_each(|&node| is_empty_group[node as usize] = true);
        ends.iter().flatten().for_each(|&node| is_empty_group[node as usize] = false);
        let before = self.declared.len();
        self.declared.retain(|&node| !is_empty_group[node as usize]);
        if before > self.declared.len() {
            let groups = count(before - self.declared.len(), "group");
            notes.push(Note::new(format!("Left out {groups} that only hold other nodes.")));
        }
    }

    /// Nodes that only edges name go in natural order, so that the order of the rows is no matter.
    fn place_undeclared(
        &self,
        order: &mut Vec<u32>,
        places: &mut [u32],
        spelling: Option<Spelling>,
        notes: &mut Vec<Note>,
    ) {
        let names = self.ids.names();
        let met: Vec<usize> =
            (0..names.len()).filter(|&node| self.is_declared.get(node) != Some(&true)).collect();
        let sorted = natural::order(&met.iter().map(|&node| &names[node][..]).collect::<Vec<_>>());
        let nodes: Vec<usize> = sorted.into_iter().map(|index| met[index]).collect();
        let ids: Vec<&str> = nodes.iter().map(|&node| &names[node][..]).collect();
        if !order.is_empty() && !ids.is_empty() && !self.are_implicit {
            notes.push(Note::new(format!(
                "Created {} that only the edges name, such as {}.",
                count(ids.len(), "node"),
                quote(ids[0])
            )));
        }
        let alike = spelling::lookalikes(&ids);
        let spelling = spelling.or_else(|| alike.as_ref().map(|_| spelling::usual(&ids)));
        notes.extend(alike.as_ref().and_then(|it| spelling::describe(&ids, it, spelling)));
        let merged = alike.filter(|_| spelling == Some(Spelling::Loose));
        for (rank, &node) in nodes.iter().enumerate() {
            let first = merged.as_ref().map_or(rank, |alike| alike[rank]);
            places[node] = if first == rank { order.len() as u32 } else { places[nodes[first]] };
            order.extend((first == rank).then_some(node as u32));
        }
    }
}
