use crate::Adjacency;
use crate::tally::Tally;
use crate::union_find::root;
use std::ops::Range;

#[derive(Clone, Copy, Default)]
struct Span {
    start: usize,
    len: usize,
    capacity: usize,
}

impl Span {
    fn range(self) -> Range<usize> {
        self.start..self.start + self.len
    }
}

/// The sparse rows of the matrix E, unscaled and without its diagonal, in one allocation.
///
/// A merge rewrites only the merged row. Other rows keep naming the old communities until they
/// are [tidied](Self::tidy).
pub(super) struct Rows {
    entries: Vec<(u32, f64)>,
    spans: Vec<Span>,
    merged_into: Vec<u32>,
    links: Tally,
}

impl Rows {
    pub fn new(graph: &Adjacency) -> Self {
        let count = graph.node_count() as u32;
        let arcs: usize = (0..count).map(|node| graph.neighbours(node).len()).sum();
        let mut entries = Vec::with_capacity(3 * arcs);
        let span_of = |node: u32| {
            let (start, len) = (entries.len(), graph.neighbours(node).len());
            entries.extend(graph.links(node));
            Span { start, len, capacity: len }
        };
        let spans = (0..count).map(span_of).collect();
        Self {
            entries,
            spans,
            merged_into: (0..count).collect(),
            links: Tally::new(count as usize),
        }
    }

    #[inline]
    pub fn get(&self, row: u32) -> &[(u32, f64)] {
        &self.entries[self.spans[row as usize].range()]
    }

    /// Renames the entries of `row` to the communities of now, and adds up those that coincide.
    #[inline]
    pub fn tidy(&mut self, row: u32) {
        if self.get(row).iter().any(|&(other, _)| self.merged_into[other as usize] != other) {
            self.tally(self.spans[row as usize]);
            self.rewrite(row);
        }
    }

    /// Adds the row `absorbed` to the row `kept`, which comes out tidy.
    #[inline]
    pub fn merge(&mut self, kept: u32, absorbed: u32) {
        self.merged_into[absorbed as usize] = kept;
        let parts = [self.spans[kept as usize], std::mem::take(&mut self.spans[absorbed as usize])];
        for part in parts {
            self.tally(part);
        }
        let needed = self.links.ids().len() - 1;
        let mut span = if parts[0].capacity < needed { parts[1] } else { parts[0] };
        if span.capacity < needed {
            span = Span { start: self.entries.len(), len: 0, capacity: 2 * needed };
            self.entries.resize(span.start + span.capacity, (0, 0.0));
        }
        self.spans[kept as usize] = span;
        self.rewrite(kept);
    }

    #[inline]
    fn tally(&mut self, span: Span) {
        let Self { entries, merged_into, links, .. } = self;
        links.extend(
            entries[span.range()].iter().map(|&(other, link)| (root(merged_into, other), link)),
        );
    }

    #[inline]
    fn rewrite(&mut self, row: u32) {
        let span = &mut self.spans[row as usize];
        let (entries, mut len) = (&mut self.entries[span.start..], 0);
        self.links.drain(|other, link| {
            if other != row {
                entries[len] = (other, link);
                len += 1;
            }
        });
        span.len = len;
    }
}
