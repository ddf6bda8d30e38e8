use crate::report::count;
use crate::{
    Attribute, Import, Negative, Note, ReadError, ReadOptions, Spelling, natural, spelling,
};
use indexmap::IndexSet;
use modscope_core::{EdgeRecords, Error, Graph, MAX_EDGES, MAX_NODES, Tidying};
use std::borrow::Cow;

/// A graph while it is being read. Every reader fills one, so all share its conventions.
pub(crate) struct Draft<'a> {
    text: &'a str,
    ids: IndexSet<Cow<'a, str>, foldhash::fast::RandomState>,
    /// One for each declared node. The nodes after them are known only from their edges.
    labels: Vec<String>,
    ends: Vec<[u32; 2]>,
    weights: Vec<f64>,
    missing_weights: usize,
    /// The offset and the value of the first negative weight.
    first_negative: Option<(usize, f64)>,
    pub directed: bool,
    pub attributes: Vec<Attribute>,
    pub notes: Vec<Note>,
}

impl<'a> Draft<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            text,
            ids: IndexSet::default(),
            labels: Vec::new(),
            ends: Vec::new(),
            weights: Vec::new(),
            missing_weights: 0,
            first_negative: None,
            directed: false,
            attributes: Vec::new(),
            notes: Vec::new(),
        }
    }

    /// Declares a node; to be done before any edge is added. False if the id is taken.
    pub fn declare(&mut self, id: Cow<'a, str>, label: String) -> Result<bool, ReadError> {
        let is_new = self.node(id)? as usize == self.labels.len();
        if is_new {
            self.labels.push(label);
        }
        Ok(is_new)
    }

    pub fn find(&self, id: &str) -> Option<u32> {
        self.ids.get_index_of(&spelling::composed(id.into())).map(|node| node as u32)
    }

    /// The node with this id, created if need be.
    pub fn node(&mut self, id: Cow<'a, str>) -> Result<u32, ReadError> {
        let (node, _) = self.ids.insert_full(spelling::composed(id));
        if node < MAX_NODES { Ok(node as u32) } else { Err(Error::TooManyNodes.into()) }
    }

    pub fn edge(
        &mut self,
        ends: [u32; 2],
        weight: Option<f64>,
        offset: usize,
    ) -> Result<(), ReadError> {
        if self.ends.len() == 2 * MAX_EDGES {
            return Err(Error::TooManyEdges.into());
        }
        if let Some(weight) = weight.filter(|&weight| weight < 0.0) {
            self.first_negative.get_or_insert((offset, weight));
        }
        self.missing_weights += usize::from(weight.is_none());
        self.ends.push(ends);
        self.weights.push(weight.unwrap_or(1.0));
        Ok(())
    }

    /// Makes the graph unweighted if all its weights are 1, as those of a 0/1 matrix are.
    pub fn forget_unit_weights(&mut self) {
        if self.weights.iter().all(|&weight| weight == 1.0) {
            self.missing_weights = self.ends.len();
        }
    }

    pub fn finish(mut self, options: &ReadOptions) -> Result<Import, ReadError> {
        if self.ids.is_empty() {
            return Err(ReadError::new("The file has no nodes and no edges."));
        }
        self.settle_negatives(options.negative)?;
        self.order_undeclared(options.spelling);
        let weighted = self.missing_weights < self.ends.len();
        if weighted && self.missing_weights > 0 {
            let edges = count(self.missing_weights, "edge");
            self.notes.push(Note::new(format!("{edges} without a weight got the weight 1.")));
        }
        let (graph, tidying) = Graph::new(EdgeRecords {
            node_count: self.labels.len(),
            ends: &self.ends,
            weights: weighted.then_some(&self.weights),
            directed: self.directed,
        })?;
        if self.directed {
            self.notes.push(Note::new("The file is directed. Clustering ignores direction."));
        }
        self.notes.extend(describe_tidying(&graph, tidying, weighted));
        for attribute in &mut self.attributes {
            attribute.values.resize(self.labels.len(), String::new());
        }
        Ok(Import { graph, labels: self.labels, attributes: self.attributes, notes: self.notes })
    }

    fn settle_negatives(&mut self, treatment: Option<Negative>) -> Result<(), ReadError> {
        let Some((offset, weight)) = self.first_negative else { return Ok(()) };
        let negatives =
            count(self.weights.iter().filter(|&&it| it < 0.0).count(), "negative weight");
        let text = match treatment {
            None => {
                let cause = format!(
                    "The weight {weight} is negative, and modularity is not defined for negative \
                     weights. The file has {negatives}: drop them, or take absolute values."
                );
                return Err(ReadError::at(self.text, offset, cause)
                    .or("Drop them", ReadOptions::negative(Negative::Drop))
                    .or("Take absolute values", ReadOptions::negative(Negative::Absolute)));
            }
            Some(Negative::Absolute) => {
                self.weights.iter_mut().for_each(|weight| *weight = weight.abs());
                format!("Took the absolute value of {negatives}.")
            }
            Some(Negative::Drop) => {
                let mut kept = self.weights.iter().map(|&weight| weight >= 0.0);
                self.ends.retain(|_| kept.next() == Some(true));
                self.weights.retain(|&weight| weight >= 0.0);
                format!("Dropped {negatives}.")
            }
        };
        self.notes.push(Note::new(text));
        Ok(())
    }

    /// Puts the nodes that only edges name in natural order, so that the order of rows is no matter.
    fn order_undeclared(&mut self, spelling: Option<Spelling>) {
        let declared = self.labels.len();
        let listed: Vec<&str> = self.ids.iter().skip(declared).map(AsRef::as_ref).collect();
        let order = natural::order(&listed);
        let ids: Vec<&str> = order.iter().map(|&index| listed[index]).collect();
        let alike = spelling::lookalikes(&ids);
        self.notes.extend(alike.as_ref().and_then(|it| spelling::describe(&ids, it, spelling)));
        let merged = alike.filter(|_| spelling == Some(Spelling::Loose));

        let mut places: Vec<u32> = (0..self.ids.len() as u32).collect();
        for (rank, &index) in order.iter().enumerate() {
            let first = merged.as_ref().map_or(rank, |alike| alike[rank]);
            places[declared + index] = if first == rank {
                self.labels.push(ids[rank].to_owned());
                self.labels.len() as u32 - 1
            } else {
                places[declared + order[first]]
            };
        }
        self.ends.iter_mut().flatten().for_each(|end| *end = places[*end as usize]);
        if declared > 0 && !ids.is_empty() {
            let nodes = count(ids.len(), "node");
            self.notes.push(Note::new(format!("Created {nodes} that only the edges name.")));
        }
    }
}

/// The notes on how repeated pairs, zero weights and self-loops were treated.
pub fn describe_tidying(graph: &Graph, tidying: Tidying, weighted: bool) -> Vec<Note> {
    let Tidying { repeats, mirrored, zeros } = tidying;
    let mut notes = Vec::new();
    if mirrored {
        notes.push("Every pair is listed once each way, and counts once.".to_owned());
    } else if repeats > 0 {
        let rule = if weighted { "their weights add up" } else { "a pair counts once" };
        notes.push(format!("Merged {} of a pair: {rule}.", count(repeats, "repeated listing")));
    }
    if zeros > 0 {
        notes.push(format!("Left out {} of weight 0. Their nodes stay.", count(zeros, "edge")));
    }
    let loops = graph.adjacency().loops().iter().filter(|&&weight| weight > 0.0).count();
    if loops > 0 {
        let loops = count(loops, "self-loop");
        notes.push(format!("Kept {loops}. A loop adds twice its weight to its node's degree."));
    }
    notes.into_iter().map(Note::new).collect()
}
