use super::level::Level;
use crate::modularity::NullModel;

/// Knows which visits would change nothing, so that they need not be worked out.
///
/// A node keeps its community while no neighbour moves to another one, and while the volumes have
/// not shifted enough to use up its lead. All the volume that has moved bounds that shift.
pub(super) struct Settled {
    model: NullModel,
    moved_volume: f64,
    /// For each node, the moved volume up to which it is sure to stay.
    until: Vec<f64>,
}

impl Settled {
    pub fn new(count: usize, model: NullModel) -> Self {
        Self { model, moved_volume: 0.0, until: vec![0.0; count] }
    }

    #[inline]
    pub fn holds(&self, node: u32) -> bool {
        self.moved_volume < self.until[node as usize]
    }

    /// `node` has been visited, and its community's score beats every other by `lead`.
    #[inline]
    pub fn note(&mut self, node: u32, has_moved: bool, lead: f64, level: &Level) {
        let degree = level.graph().degrees()[node as usize];
        if has_moved {
            self.moved_volume += degree;
            for (neighbour, is_disturbed) in level.disturbed_by(node) {
                let until = &mut self.until[neighbour as usize];
                *until = f64::from_bits(until.to_bits() * u64::from(!is_disturbed));
            }
        }
        // Moved volume may burden the node's own community and relieve a rival at once.
        self.until[node as usize] = self.moved_volume + lead / self.model.expected(degree, 2.0);
    }
}
