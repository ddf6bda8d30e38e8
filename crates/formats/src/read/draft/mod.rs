//! A graph while it is being read. Every reader fills one, so all share its conventions.

mod edges;
mod ids;
mod natural;
mod nodes;
pub(super) mod spelling;

use super::number;
use super::report::quote;
use crate::{Import, Note, Preview, ReadError, ReadOptions};
use edges::EdgeDraft;
use modscope_core::{Error, MAX_EDGES, MAX_NODES};
pub(super) use nodes::NodeDraft;

const MAX_NOTES: usize = 40;
const EDGES_BETWEEN_REPORTS: usize = 1 << 17;

pub(super) struct Draft<'a> {
    pub text: &'a str,
    pub options: &'a ReadOptions,
    on_progress: &'a dyn Fn(f64),
    pub nodes: NodeDraft,
    edges: EdgeDraft,
    pub directed: bool,
    /// Its edges are the entries of a matrix, so weights of 0 and 1 alone mean no weights.
    pub is_matrix: bool,
    pub notes: Vec<Note>,
    pub preview: Preview,
}

impl<'a> Draft<'a> {
    pub fn new(
        text: &'a str,
        format: &str,
        options: &'a ReadOptions,
        on_progress: &'a dyn Fn(f64),
    ) -> Self {
        Self {
            text,
            options,
            on_progress,
            nodes: NodeDraft::default(),
            edges: EdgeDraft::default(),
            directed: false,
            is_matrix: false,
            notes: Vec::new(),
            preview: Preview { format: format.into(), ..Preview::default() },
        }
    }

    pub fn error(&self, offset: usize, cause: impl AsRef<str>) -> ReadError {
        ReadError::at(self.text, offset, cause)
    }

    pub fn note(&mut self, text: impl Into<String>) {
        let note = Note::new(text);
        if self.notes.len() < MAX_NOTES && !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    /// Declared nodes come first, in the order of their declarations. `None` if it was declared before.
    pub fn declare(&mut self, id: &str) -> Result<Option<u32>, ReadError> {
        Ok(self.nodes.declare(id)?)
    }

    /// Declares the nodes `prefix`1 to `prefix``count`, for a file that states only their number.
    pub fn declare_numbered(&mut self, prefix: &str, count: usize) -> Result<(), ReadError> {
        if count > MAX_NODES {
            return Err(Error::TooManyNodes.into());
        }
        (1..=count).try_for_each(|number| self.declare(&format!("{prefix}{number}")).map(drop))
    }

    pub fn find(&self, id: &str) -> Option<u32> {
        self.nodes.ids.find(id)
    }

    /// The node with this id, created if need be.
    #[inline(always)]
    pub fn node(&mut self, id: &str) -> Result<u32, ReadError> {
        Ok(self.nodes.ids.find_or_add(id)?)
    }

    pub fn id_of(&self, node: u32) -> &str {
        &self.nodes.ids.names()[node as usize]
    }

    /// A weight as programs write it.
    pub fn weight(&self, text: &str, offset: usize) -> Result<f64, ReadError> {
        number(text).ok_or_else(|| {
            self.error(offset, format!("The weight {} is not a number.", quote(text)))
        })
    }

    /// Spares the list of edges from being copied as it grows.
    pub fn expect_edges(&mut self, count: usize) {
        self.edges.ends.reserve(count.min(MAX_EDGES));
    }

    pub fn edge_count(&self) -> usize {
        self.edges.ends.len()
    }

    #[inline(always)]
    pub fn edge(
        &mut self,
        ends: [u32; 2],
        weight: Option<f64>,
        offset: usize,
    ) -> Result<(), ReadError> {
        if self.edge_count().is_multiple_of(EDGES_BETWEEN_REPORTS) {
            (self.on_progress)(offset as f64 / self.text.len() as f64);
        }
        if self.edge_count() == 2 * MAX_EDGES {
            return Err(Error::TooManyEdges.into());
        }
        self.edges.ends.push(ends);
        if let Some(weight) = weight {
            self.weigh(self.edge_count() - 1, weight, offset);
        }
        Ok(())
    }

    /// Says whether the edges that follow go one way, in a format that can mix both kinds.
    pub fn direct(&mut self, is_one_way: bool) {
        self.directed |= is_one_way;
        self.edges.direct(is_one_way);
    }

    /// Gives a weight to an edge that has none. Edges must be weighed in their order.
    #[inline(always)]
    pub fn weigh(&mut self, edge: usize, weight: f64, offset: usize) {
        if !self.options.ignores_weights() {
            self.edges.weigh(edge, weight, offset);
        }
    }

    /// An entry of a matrix, where 0 is no edge.
    pub fn entry(&mut self, ends: [u32; 2], value: f64, offset: usize) -> Result<(), ReadError> {
        if value == 0.0 { Ok(()) } else { self.edge(ends, Some(value), offset) }
    }

    /// Has `reader` fill the draft, and makes the graph. An error keeps the preview.
    pub fn fill(
        mut self,
        reader: fn(&mut Draft) -> Result<(), ReadError>,
    ) -> Result<Import, ReadError> {
        let built = reader(&mut self).and_then(|()| {
            let mut edges = std::mem::take(&mut self.edges);
            let nodes = std::mem::take(&mut self.nodes).finish(
                &mut edges.ends,
                self.options,
                &mut self.notes,
            )?;
            Ok((edges.finish(nodes.ids.len(), &mut self)?, nodes))
        });
        match built {
            Ok((graph, nodes)) => {
                Ok(Import { graph, nodes, notes: self.notes, preview: self.preview })
            }
            Err(error) => Err(ReadError { preview: Some(Box::new(self.preview)), ..error }),
        }
    }
}
