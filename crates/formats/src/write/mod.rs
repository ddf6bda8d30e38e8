mod python;
mod tables;
mod trees;
mod workbook;
mod xml;

use crate::Nodes;
use modscope_core::{Error, Membership, Replay};
use serde::Deserialize;
use std::borrow::Cow;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Format {
    MembershipCsv,
    MembershipXlsx,
    TraceCsv,
    Graphml,
    Gexf,
    Newick,
    Linkage,
    Python,
}

/// A run, and the step whose communities are written.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub nodes: &'a Nodes,
    pub replay: &'a Replay,
    pub step: u32,
}

impl<'a> Subject<'a> {
    /// The names of the run's items: the nodes, or the edges.
    fn leaves(&self) -> Cow<'a, [String]> {
        let labels = self.nodes.labels();
        let name = |ends: &[u32; 2]| ends.map(|it| &labels[it as usize][..]).join("–");
        match self.replay.method().takes_edges() {
            true => self.replay.graph().edges().iter().map(name).collect(),
            false => labels.into(),
        }
    }

    /// The community of each node, from 1, in the order of their letters and then the lone nodes.
    fn communities(&self) -> Result<Vec<u32>, Error> {
        let frame = self.replay.frame(self.step)?;
        Ok(numbered(&frame.membership, &frame.slots))
    }

    /// The same for a cut, which may be of parts of the communities.
    fn tier(&self) -> Result<Vec<u32>, Error> {
        let frame = self.replay.frame(self.step)?;
        Ok(match frame.parts {
            Some(parts) => parts.of().iter().map(|part| part + 1).collect(),
            None => numbered(&frame.membership, &frame.slots),
        })
    }
}

fn numbered(communities: &Membership, slots: &[u32]) -> Vec<u32> {
    let mut order: Vec<usize> = (0..slots.len()).collect();
    order.sort_by_key(|&community| slots[community]);
    let mut numbers = vec![0; order.len()];
    order.into_iter().zip(1..).for_each(|(community, number)| numbers[community] = number);
    communities.of().iter().map(|&community| numbers[community as usize]).collect()
}

pub fn write(format: Format, subject: Subject) -> Result<Vec<u8>, Error> {
    Ok(match format {
        Format::MembershipCsv => tables::membership(subject)?.to_csv(),
        Format::MembershipXlsx => workbook::write(&tables::membership(subject)?),
        Format::TraceCsv => tables::trace(subject).to_csv(),
        Format::Graphml => xml::graphml(subject)?,
        Format::Gexf => xml::gexf(subject)?,
        Format::Newick => trees::newick(subject)?.into_bytes(),
        Format::Linkage => trees::linkage(subject)?.into_bytes(),
        Format::Python => python::check(subject)?.into_bytes(),
    })
}
