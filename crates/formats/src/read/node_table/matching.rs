//! Which node each row of a table is about.

use crate::read::draft::spelling;
use crate::read::table::{self, Row};
use crate::{Column, Nodes};
use foldhash::HashMap;
use std::cmp::Reverse;

/// Columns further along are tried as the key only if their names say so.
const MAX_TRIED_COLUMNS: usize = 12;

/// Finds nodes by one kind of name. A name that several nodes have finds none.
struct Index(HashMap<String, Option<usize>>);

impl Index {
    fn new(names: impl Iterator<Item = String>) -> Self {
        let mut nodes = HashMap::default();
        for (node, name) in names.enumerate() {
            nodes.entry(name).and_modify(|it| *it = None).or_insert(Some(node));
        }
        Self(nodes)
    }

    fn find(&self, name: &str) -> Option<usize> {
        *self.0.get(name)?
    }
}

#[derive(Default)]
pub(super) struct Matching {
    /// `None` where the rows are taken in the order of the nodes.
    pub column: Option<usize>,
    /// For each row.
    pub nodes: Vec<Option<usize>>,
    pub distinct: usize,
    /// Set where the column numbers the nodes otherwise than their ids do: what it calls the first.
    pub counts_from: Option<usize>,
}

pub(super) struct Matcher {
    count: usize,
    /// Whether the ids only count the nodes, as 1, 2, 3 and n0, n1, n2 do.
    is_counted: bool,
    /// By id and by label, each as written and loosely.
    indexes: Vec<[Index; 2]>,
}

impl Matcher {
    pub fn new(nodes: &Nodes) -> Self {
        let index = |names: &Vec<String>| {
            [
                Index::new(names.iter().cloned()),
                Index::new(names.iter().map(|it| spelling::loosely(it).into_owned())),
            ]
        };
        let numbers = nodes.ids.iter().map(|id| id.trim_start_matches(char::is_alphabetic));
        Self {
            count: nodes.ids.len(),
            is_counted: table::count_up(numbers),
            indexes: nodes.labels.iter().chain([&nodes.ids]).map(index).collect(),
        }
    }

    /// By ids, unless labels name more nodes.
    fn by_column(&self, column: usize, body: &[Row]) -> Option<Matching> {
        let matching = |[exact, loose]: &[Index; 2]| {
            let find = |name: &str| {
                exact
                    .find(&spelling::composed(name))
                    .or_else(|| loose.find(&spelling::loosely(name)))
            };
            let nodes: Vec<_> = body.iter().map(|row| find(row.cell(column))).collect();
            let mut seen = vec![false; self.count];
            let distinct = nodes
                .iter()
                .flatten()
                .filter(|&&it| !std::mem::replace(&mut seen[it], true))
                .count();
            Matching { column: Some(column), nodes, distinct, counts_from: None }
        };
        let named = self.indexes.iter().map(matching).max_by_key(|it| it.distinct)?;
        (named.distinct < self.count).then(|| self.by_place(column, body)).flatten().or(Some(named))
    }

    /// igraph counts from 0 the nodes that Pajek counts from 1. By name, all but one row would
    /// find a node, and each the wrong one.
    fn by_place(&self, column: usize, body: &[Row]) -> Option<Matching> {
        if !self.is_counted || body.len() != self.count {
            return None;
        }
        let numbers: Vec<usize> = body
            .iter()
            .map(|row| spelling::loosely(row.cell(column)).parse().ok())
            .collect::<Option<_>>()?;
        let first = numbers.iter().copied().min().filter(|&it| it <= 1)?;
        let mut unseen = vec![true; self.count];
        let is_whole =
            numbers.iter().all(|it| unseen.get_mut(it - first).is_some_and(std::mem::take));
        is_whole.then(|| Matching {
            column: Some(column),
            nodes: numbers.iter().map(|it| Some(it - first)).collect(),
            distinct: self.count,
            counts_from: Some(first),
        })
    }

    /// The likeliest way to match, or the one that `key` asks for; and the others that would do.
    pub fn choose(
        &self,
        header: &Row,
        body: &[Row],
        key: Option<&Column>,
    ) -> (Matching, Vec<Option<usize>>) {
        let width = body.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        let is_key = |column: usize| table::is_key_name(header.cell(column));
        // R and pandas number the rows under an empty heading, and those numbers only look like ids.
        let is_counter = |column: usize| {
            column == 0
                && !header.cells.is_empty()
                && header.cell(0).is_empty()
                && table::is_numbered(body)
        };
        let is_asked = |column: Option<usize>| match (key, column) {
            (Some(Column::Index(index)), Some(column)) => *index == column,
            (Some(Column::Name(name)), Some(column)) => {
                name.eq_ignore_ascii_case(header.cell(column))
            }
            (Some(Column::Used(false)), None) => true,
            _ => false,
        };
        let tried = (0..width).filter(|&it| {
            width > 1 && (it < MAX_TRIED_COLUMNS || is_key(it) || is_asked(Some(it)))
        });
        let mut ways: Vec<Matching> =
            tried.filter_map(|column| self.by_column(column, body)).collect();
        if body.len() == self.count {
            ways.push(Matching {
                column: None,
                nodes: (0..self.count).map(Some).collect(),
                distinct: self.count,
                counts_from: None,
            });
        }
        let has_named_key = (0..width).any(is_key);
        // A column of classes names a few nodes over and over, and a key names each once.
        let is_plausible = |way: &Matching| match way.column {
            Some(column) => {
                way.distinct > 0
                    && (is_key(column)
                        || (2 * way.distinct > body.len()
                            && way.distinct == way.nodes.iter().flatten().count())
                        || (column == 0 && 2 * way.distinct > body.len()))
            }
            None => !has_named_key,
        };
        ways.retain(|way| is_plausible(way) || is_asked(way.column));
        ways.sort_by_key(|way| {
            let kind = way.column.map_or(1, |column| if is_counter(column) { 2 } else { 0 });
            let is_named_key = way.column.is_some_and(is_key);
            (!is_asked(way.column), kind, Reverse(way.distinct), !is_named_key, way.counts_from)
        });
        let mut ways = ways.into_iter();
        let best = ways.next().unwrap_or_default();
        let others = ways.filter(|way| way.nodes != best.nodes).map(|way| way.column).collect();
        (best, others)
    }
}
