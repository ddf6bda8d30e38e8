use crate::modularity::NullModel;
use crate::order::lesser_first;
use crate::{Adjacency, Event, Graph, Observer};

/// Reports the decisions of a method that does not seek Q, each with what it does to Q. A community
/// has the number of the item that founded it.
pub(super) struct Scorer<'a> {
    graph: &'a Adjacency,
    model: Option<NullModel>,
    /// For each node, its entry in `members` and `volumes`; and the same for each community.
    cells: Vec<u32>,
    cell_of: Vec<u32>,
    members: Vec<Vec<u32>>,
    volumes: Vec<f64>,
}

impl<'a> Scorer<'a> {
    pub fn new(graph: &'a Graph, model: Option<NullModel>) -> Self {
        let cells: Vec<u32> = (0..model.map_or(0, |_| graph.node_count() as u32)).collect();
        let members = cells.iter().map(|&node| vec![node]).collect();
        Self {
            graph: graph.adjacency(),
            model,
            cell_of: cells.clone(),
            cells,
            members,
            volumes: graph.degrees().to_vec(),
        }
    }

    fn link(&self, node: u32, cell: u32) -> f64 {
        self.graph.weight_into(node, &self.cells, cell)
    }

    /// One decision. `kept` must be the lower.
    pub fn merge(&mut self, [kept, absorbed]: [u32; 2], observer: &mut impl Observer) {
        let gain = self.model.map_or(0.0, |model| {
            let cells = [kept, absorbed].map(|it| self.cell_of[it as usize] as usize);
            let [small, large] = lesser_first(cells, |&cell| self.members[cell].len());
            let movers = std::mem::take(&mut self.members[small]);
            let link = movers.iter().map(|&node| self.link(node, large as u32)).sum();
            let surplus = model.surplus(link, self.volumes[small], self.volumes[large]);
            movers.iter().for_each(|&node| self.cells[node as usize] = large as u32);
            self.members[large].extend(movers);
            self.volumes[large] += self.volumes[small];
            self.cell_of[kept as usize] = large as u32;
            model.share(surplus.value)
        });
        observer.change(Event::Merge { kept, absorbed }, gain);
    }

    /// Part of a decision, in a run without merges.
    pub fn shift(&mut self, item: u32, to: u32, observer: &mut impl Observer) {
        let (Some(model), Some(&from)) =
            (self.model, self.cells.get(item as usize).filter(|&&from| from != to))
        else {
            return;
        };
        let degree = self.graph.degrees()[item as usize];
        self.volumes[from as usize] -= degree;
        let worth = |cell: u32| {
            model.surplus(self.link(item, cell), degree, self.volumes[cell as usize]).value
        };
        observer.part(Event::Move { item, to }, model.share(worth(to) - worth(from)));
        self.volumes[to as usize] += degree;
        self.cells[item as usize] = to;
    }
}
