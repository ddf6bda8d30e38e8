//! Greedy merging: start with every node alone, and always merge the two adjacent communities
//! whose union raises Q most, or lowers it least. The answer is the best level on the way.
//!
//! With E = A/2m summed by community and a_i its row sums, merging i and j changes Q by
//! 2(E_ij − γ·a_i·a_j). A merge is never undone, so early mistakes stay.
//!
//! Newman (2004). Clauset, Newman and Moore (2004) made the same run fast with heaps.

pub(super) mod explain;
mod pairs;
mod rows;

use super::{Halt, check_size, proceed};
use crate::modularity::NullModel;
use crate::{Event, Graph, Observer};
use pairs::Pairs;

/// A community that grows node by node is scanned at every merge, which is quadratic at worst.
const MAX_EDGES: usize = 500_000;

pub(super) fn run(
    graph: &Graph,
    model: NullModel,
    observer: &mut impl Observer,
) -> Result<(), Halt> {
    check_size("Greedy merging", "edges", graph.edges().len(), MAX_EDGES)?;
    let mut pairs = Pairs::new(graph.adjacency(), model);
    while let Some(pair) = observer.overrule(|ids| pairs.find(ids)).or_else(|| pairs.favourite()) {
        let [kept, absorbed] = pair.ids;
        observer.change(Event::Merge { kept, absorbed }, model.share(pair.score.value));
        pairs.merge(kept, absorbed);
        proceed(observer.pause())?;
    }
    Ok(())
}
