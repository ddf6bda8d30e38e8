//! Tables that could be read as edges, but may well mean something else. The user is asked.

use super::columns::Columns;
use super::numbers::{is_date, is_missing, is_numeric};
use super::rows::{Row, Separator};
use super::{header, is_numbered};
use crate::read::options::only;
use crate::read::report::quote;
use crate::{Column, Layout, ReadError, ReadOptions, Spelling};
use foldhash::HashSet;

/// Columns further along are not compared with each other.
const MAX_COMPARED: usize = 8;
/// Whole numbers from here on are seconds since 1970 more often than they are weights.
const EARLIEST_TIME: u64 = 100_000_000;

fn values<'r>(data: &'r [Row], column: usize) -> HashSet<&'r str> {
    data.iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty()).collect()
}

fn is_text(values: &HashSet<&str>) -> bool {
    !values.iter().all(|cell| is_numeric(cell))
}

/// The share of the larger set that both have.
fn overlap(a: &HashSet<&str>, b: &HashSet<&str>) -> f64 {
    a.intersection(b).count() as f64 / a.len().max(b.len()).max(1) as f64
}

/// Two other columns that name the same nodes, where the usual two have no node in common. That
/// is the shape of `A pp B`, and of a table whose first column is a date.
pub(super) fn likelier_ends(data: &[Row], usual: [usize; 2], width: usize) -> Option<[usize; 2]> {
    if !values(data, usual[0]).is_disjoint(&values(data, usual[1])) {
        return None;
    }
    let columns: Vec<_> = (0..width.clamp(3, MAX_COMPARED)).map(|it| values(data, it)).collect();
    let mut pairs =
        (usual[0]..columns.len()).flat_map(|a| (a + 1..columns.len()).map(move |b| [a, b]));
    // Small numbers meet by chance, as ids and weights do. That means something only beside a first
    // column of numbers above them all, as times are.
    let numbers =
        |column: usize| columns[column].iter().filter_map(|cell| cell.parse::<u64>().ok());
    let stands_apart = |[a, b]: [usize; 2]| {
        let is_above = numbers(usual[0]).min() > numbers(a).chain(numbers(b)).max();
        a > usual[0] && columns[b].len() > 2 && columns[usual[0]].len() > 2 && is_above
    };
    pairs.find(|&[a, b]| {
        overlap(&columns[a], &columns[b]) >= 0.3 && (is_text(&columns[a]) || stands_apart([a, b]))
    })
}

/// Whether the first column only counts or dates the rows, and the next two could be the ends.
pub(super) fn starts_with_stamp(data: &[Row]) -> bool {
    if data.len() < 3
        || data.iter().any(|row| row.cell(2).is_empty() || row.cell(2).starts_with('{'))
    {
        return false;
    }
    let [first, second, third] = [0, 1, 2].map(|column| values(data, column));
    // A path's first column counts up too, but its second is as varied as its first.
    let are_ends = (is_text(&second) && is_text(&third))
        || (data.len() >= 10
            && data[0].cell(0) == "0"
            && second.len() < first.len()
            && overlap(&second, &third) >= 0.3);
    are_ends && (is_numbered(data) || first.iter().all(|cell| is_date(cell)))
}

/// Whether the middle of three columns only says how the outer two are related, as in SIF.
pub(super) fn is_relation(data: &[Row], ends: [usize; 2]) -> bool {
    ends == [0, 2] && values(data, 1).len() <= 3 && values(data, 1).len() < values(data, 0).len()
}

/// A cell cut out of `[1,]` or `f(a, b)`, or a tibble's `<chr>`.
fn is_printed_code(name: &str) -> bool {
    let is_unpaired = |[open, close]: [char; 2]| name.contains(open) != name.contains(close);
    ["<chr>", "<dbl>", "<int>", "<fct>"].contains(&name)
        || (name.starts_with(['(', '[', '{'])
            && [['(', ')'], ['[', ']'], ['{', '}']].into_iter().any(is_unpaired))
}

impl Columns<'_> {
    /// `data` holds the first rows below any header. An option settles its doubt.
    pub(super) fn raise_doubts(
        &self,
        first: &Row,
        data: &[Row],
        options: &ReadOptions,
    ) -> Result<(), ReadError> {
        let ask = |cause: String| self.body.error(first, cause);
        let as_edges = || only!(layout: Layout::Edges);
        let is_free =
            options.layout.is_none() && options.source.is_none() && options.target.is_none();
        let mut names = data.iter().flat_map(|row| self.ends.map(|end| row.cell(end)));
        if is_free && let Some(name) = names.find(|name| is_printed_code(name)) {
            let cause = format!(
                "{} looks like a piece of code or of a printed table, and not like a name. Save the edges as CSV.",
                quote(name)
            );
            return Err(ask(cause).or("It is a name", as_edges()));
        }
        if is_free
            && let (None, [row]) = (&self.header, data)
            && !row.cells.iter().any(|it| it.starts_with('{'))
            && (row.cells.len() > 3
                || (row.cells.len() == 3 && row.cells.iter().all(|it| it.contains([',', ' ']))))
        {
            let cause =
                "A row is one edge, and this is the only row. Put each edge on a line of its own.";
            return Err(ask(cause.into())
                .or("It is one edge", as_edges())
                .or(AS_LISTS, only!(layout: Layout::Lists)));
        }
        if is_free
            && self.header.is_none()
            && self.width > 4
            && first.cells.iter().skip(1).all(|it| it.is_empty() || is_numeric(it))
        {
            let cause = format!(
                "With {} columns of numbers and no header this looks like a matrix, but it is not square.",
                first.cells.len()
            );
            return Err(ask(cause)
                .or("Each row is an edge", as_edges())
                .or(AS_LISTS, only!(layout: Layout::Lists)));
        }
        let has_comma = |row: &&Row| self.ends.iter().any(|&end| row.cell(end).ends_with(','));
        if is_free
            && options.spelling.is_none()
            && self.body.separator == Separator::Spaces
            && let Some(row) = data.iter().find(has_comma)
        {
            let cause = format!(
                "The row {} has a comma, where the others have only spaces. Part all rows alike.",
                quote(&row.cells.join(" "))
            );
            return Err(self
                .body
                .error(row, cause)
                .or("The comma means nothing", only!(spelling: Spelling::Loose))
                .or("It is part of the name", only!(spelling: Spelling::Exact)));
        }
        if is_free && self.header.as_ref().is_some_and(header::names_nodes) {
            let cause =
                "This looks like a table of nodes. Open its graph first, and then add this to it.";
            return Err(ask(cause.into()).or("Each row is an edge", as_edges()));
        }
        if is_free && !self.header.as_ref().is_some_and(header::names_roles) {
            let nodes = &values(data, self.ends[0]) | &values(data, self.ends[1]);
            let names_nodes = |&column: &usize| {
                let cells = values(data, column);
                !self.ends.contains(&column)
                    && is_text(&cells)
                    && 2 * cells.intersection(&nodes).count() > cells.len()
            };
            if let Some(column) = (0..self.width.min(MAX_COMPARED)).find(names_nodes) {
                let cause =
                    format!("An edge has two nodes, but {} names nodes too.", self.name(column));
                return Err(ask(cause)
                    .or(AS_LISTS, only!(layout: Layout::Lists))
                    .or("Leave that column out", as_edges()));
            }
        }
        let may_be_more_name = |row: &Row| {
            let cell = row.cell(2);
            cell.starts_with(char::is_alphabetic) && !is_missing(cell)
        };
        if is_free
            && self.header.is_none()
            && self.body.separator == Separator::Spaces
            && self.ends == [0, 1]
            && !self.body.text[first.offset..].starts_with('"')
            && data.iter().all(may_be_more_name)
            && (2 * values(data, 2).len() > data.len() || is_text(&values(data, 3)))
        {
            let cause = format!(
                "The row {} has more than two words. Put quotes around names that contain spaces.",
                quote(&first.cells.join(" "))
            );
            return Err(ask(cause)
                .or("The first two words are the nodes", as_edges())
                .or(AS_LISTS, only!(layout: Layout::Lists)));
        }
        // pandas writes a whole weight as 2.0, so a bare 2 above such weights is its header.
        if options.header.is_none()
            && self.header.is_none()
            && self.body.separator != Separator::Spaces
            && first.cells == ["0", "1", "2"]
            && data.len() > 1
            && data[0].offset == first.offset
            && data[1..].iter().all(|row| row.cell(2).contains('.'))
        {
            return Err(ask("“0, 1, 2” may be an edge, or the numbers of the columns.".into())
                .or("It is a header", only!(header: true))
                .or("It is an edge", only!(header: false)));
        }
        let is_time = |row: &Row, column: usize| {
            row.cell(column).parse().is_ok_and(|it: u64| it >= EARLIEST_TIME)
        };
        if let Some(column) = self.weight.filter(|&it| {
            self.header.is_none()
                && options.weight.is_none()
                && data.iter().all(|row| is_time(row, it))
        }) {
            let cause = format!(
                "{} in {} may be a time or a weight.",
                quote(first.cell(column)),
                self.name(column)
            );
            return Err(ask(cause)
                .or("It is a time", only!(weight: Column::Used(false)))
                .or("It is a weight", only!(weight: Column::Index(column))));
        }
        Ok(())
    }

    /// The first two columns may just as well be the two sides of a two-mode graph.
    pub(super) fn ask_about_ends(&self, first: &Row, [source, target]: [usize; 2]) -> ReadError {
        let [usual, other] = [self.ends, [source, target]]
            .map(|ends| format!("{} and {}", self.name(ends[0]), self.name(ends[1])));
        let choose = |[source, target]: [usize; 2]| ReadOptions {
            target: Some(Column::Index(target)),
            ..only!(source: Column::Index(source))
        };
        self.body
            .error(first, format!("The edges may join {other}, rather than {usual}."))
            .or(format!("Join {other}"), choose([source, target]))
            .or(format!("Join {usual}"), choose(self.ends))
    }

    /// Many formats begin with the numbers of nodes and of edges. `edges` counts that row too.
    pub(super) fn raise_doubt_of_counts(
        &self,
        first: &Row,
        data: &[Row],
        edges: usize,
    ) -> Result<(), ReadError> {
        let number = |row: &Row, column: usize| row.cell(column).parse::<usize>().ok();
        let (Some(nodes), Some(stated)) = (number(first, 0), number(first, 1)) else {
            return Ok(());
        };
        let fits =
            |row: &Row| self.ends.iter().all(|&end| number(row, end).is_some_and(|it| it <= nodes));
        if stated == edges - 1 && stated > 2 && data.iter().skip(1).all(fits) {
            let cause = format!(
                "“{nodes} {stated}” may be an edge, or the numbers of nodes and edges that follow."
            );
            return Err(self
                .body
                .error(first, cause)
                .or("It is the counts", only!(header: true))
                .or("It is an edge", only!(header: false)));
        }
        Ok(())
    }
}

pub(crate) const AS_LISTS: &str = "Each row is a node and its neighbours";
