use crate::{EdgeRecords, Error, Graph};

impl Graph {
    /// The graph without its weak edges. An edge stays if it weighs at least `threshold` and is
    /// among the `strongest` of either end. Edges that tie for the last of those places all stay,
    /// so the order of the nodes plays no part. Self-loops take no place.
    pub fn thinned(&self, threshold: Option<f64>, strongest: Option<usize>) -> Result<Self, Error> {
        let bar_of = |node: u32| {
            let Some(strongest) = strongest else { return 0.0 };
            let mut weights: Vec<f64> =
                self.adjacency().links(node).map(|(_, weight)| weight).collect();
            match strongest.checked_sub(1) {
                None => f64::INFINITY,
                Some(last) if last >= weights.len() => 0.0,
                Some(last) => *weights.select_nth_unstable_by(last, |a, b| b.total_cmp(a)).1,
            }
        };
        let bars: Vec<f64> = (0..self.node_count() as u32).map(bar_of).collect();
        let stays = |&([u, v], weight): &([u32; 2], f64)| {
            weight >= threshold.unwrap_or(0.0)
                && (u == v || weight >= bars[u as usize].min(bars[v as usize]))
        };
        let (ends, weights): (Vec<_>, Vec<_>) = self.adjacency().edges().filter(stays).unzip();
        let records = EdgeRecords {
            node_count: self.node_count(),
            ends: &ends,
            weights: Some(&weights),
            directed: false,
        };
        let thinned = Self::new(records)?.0;
        let Some(arcs) = self.arcs() else { return Ok(thinned) };
        thinned.with_arcs(ends.iter().filter_map(|&ends| Some((ends, arcs[self.find_edge(ends)?]))))
    }
}
