use super::level::Level;
use crate::modularity::NullModel;

/// Knows which visits would change nothing, so that they need not be worked out.
///
/// A node keeps its community while no neighbour moves to another one, and while the volumes have
/// not shifted enough to use up its lead. The *drift* is a clock that bounds that shift: in each
/// sweep it advances by the most volume that has entered or left any one community.
pub(super) struct Settled {
    model: NullModel,
    drift: f64,
    drift_before_sweep: f64,
    /// For each community, the volume that has entered or left it in this sweep.
    traffic: Vec<f64>,
    /// For each node, the drift up to which it is sure to stay.
    until: Vec<f64>,
}

impl Settled {
    pub fn new(count: usize, model: NullModel) -> Self {
        let (traffic, until) = (vec![0.0; count], vec![0.0; count]);
        Self { model, drift: 0.0, drift_before_sweep: 0.0, traffic, until }
    }

    pub fn begin_sweep(&mut self) {
        self.drift_before_sweep = self.drift;
        self.traffic.fill(0.0);
    }

    #[inline]
    pub fn holds(&self, node: u32) -> bool {
        self.drift < self.until[node as usize]
    }

    /// `node` was visited in `from`, and its community's score now beats every other by `lead`.
    #[inline]
    pub fn note(&mut self, node: u32, from: u32, lead: f64, level: &Level) {
        let (degree, to) =
            (level.graph().degrees()[node as usize], level.communities()[node as usize]);
        if to != from {
            for community in [from, to] {
                self.traffic[community as usize] += degree;
                self.drift =
                    self.drift.max(self.drift_before_sweep + self.traffic[community as usize]);
            }
            for (neighbour, is_disturbed) in level.disturbed_by(node) {
                let until = &mut self.until[neighbour as usize];
                *until = f64::from_bits(until.to_bits() * u64::from(!is_disturbed));
            }
        }
        // A shift may burden the node's own community and relieve a rival at once.
        self.until[node as usize] =
            self.drift_before_sweep + lead / self.model.expected(degree, 2.0);
    }
}
