//! Pajek's networks and projects, and Infomap's dialect of them.

use super::draft::Draft;
use super::report::{count, quote};
use super::table::{Row, Rows, Separator};
use super::{ReadError, number};

const OPENINGS: [&str; 6] = ["*network", "*vertices", "*edges", "*arcs", "*links", "*nodes"];

pub(super) fn recognise(text: &str) -> bool {
    let opens = |line: &str| {
        let word = line.split_whitespace().next().unwrap_or("");
        OPENINGS.iter().any(|opening| word.eq_ignore_ascii_case(opening))
    };
    // Free text may come first.
    text[..text.floor_char_boundary(20_000)].split(['\n', '\r']).any(opens)
}

#[derive(Clone, PartialEq)]
enum Section {
    Ignored,
    Vertices,
    Pairs {
        directed: bool,
    },
    Lists {
        directed: bool,
    },
    Matrix,
    /// A partition or a vector, under its name.
    Values(String),
}

struct Reader<'d, 'a> {
    draft: &'d mut Draft<'a>,
    section: Section,
    /// The stated number of vertices, and how many of them are of the first mode.
    size: Option<(usize, Option<usize>)>,
    /// Vertices that have a line, in the order of their lines.
    listed: Vec<u32>,
    /// The numbers read so far in a matrix or a list of values.
    cursor: usize,
}

pub(super) fn read(draft: &mut Draft) -> Result<(), ReadError> {
    let (mut rows, mut row) = (Rows::new(draft.text, Separator::Spaces), Row::default());
    // The free text before the first section need not balance its quotes.
    let is_opening = |&(at, _): &(usize, &str)| {
        draft.text[..at]
            .trim_end_matches([' ', '\t'])
            .bytes()
            .last()
            .is_none_or(|it| it == b'\n' || it == b'\r')
    };
    rows.offset = draft.text.match_indices('*').find(is_opening).map_or(0, |(at, _)| at);
    let mut reader =
        Reader { draft, section: Section::Ignored, size: None, listed: Vec::new(), cursor: 0 };
    while rows.read(&mut row)? {
        if !row.cell(0).starts_with('*') {
            reader.line(&row)?;
        } else if !reader.begin(&row)? {
            reader.draft.note("The file has several networks. Only the first was read.");
            break;
        }
    }
    reader.end_section(rows.offset)
}

impl Reader<'_, '_> {
    /// The rows and columns of a matrix, and the number of its first column's vertex.
    fn shape(&self) -> (usize, usize, usize) {
        match self.size {
            Some((all, Some(first))) => (first, all - first, first),
            Some((all, None)) => (all, all, 0),
            None => (self.listed.len(), self.listed.len(), 0),
        }
    }

    fn end_section(&mut self, offset: usize) -> Result<(), ReadError> {
        let (rows, columns, _) = self.shape();
        if self.section == Section::Matrix && self.cursor as u64 != rows as u64 * columns as u64 {
            let cause = format!(
                "The matrix has {}, which is not {rows} × {columns}.",
                count(self.cursor, "number")
            );
            return Err(self.draft.error(offset, cause));
        }
        if self.section == Section::Vertices {
            // Numbers from 1 give the order. Other ids, such as Infomap's from 0, go as listed.
            let stated = self.size.map_or(0, |(all, _)| all);
            let names: Vec<String> =
                self.listed.iter().map(|&node| self.draft.id_of(node).to_owned()).collect();
            if names.iter().all(|id| id.parse().is_ok_and(|it: usize| (1..=stated).contains(&it))) {
                self.draft.declare_numbered("", stated)?;
            }
            names.iter().try_for_each(|id| self.draft.declare(id).map(drop))?;
        }
        Ok(())
    }

    /// False at the start of a second network.
    fn begin(&mut self, row: &Row) -> Result<bool, ReadError> {
        self.end_section(row.offset)?;
        self.cursor = 0;
        let has_network =
            self.size.is_some() || !self.listed.is_empty() || self.draft.edge_count() > 0;
        self.section = match &row.cell(0).to_lowercase()[..] {
            "*vertices" if matches!(self.section, Section::Values(_)) && has_network => {
                self.section.clone()
            }
            "*vertices" if self.section == Section::Ignored && has_network => Section::Ignored,
            "*network" | "*vertices" | "*nodes" if has_network => return Ok(false),
            "*vertices" | "*nodes" => {
                let [all, first] = [1, 2].map(|it| {
                    row.cell(it).parse::<u64>().ok().map(|it| it.min(u32::MAX.into()) as usize)
                });
                self.size = all.map(|all| (all, first.filter(|&first| 0 < first && first < all)));
                Section::Vertices
            }
            "*edges" | "*links" => Section::Pairs { directed: false },
            "*arcs" => Section::Pairs { directed: true },
            "*edgeslist" => Section::Lists { directed: false },
            "*arcslist" => Section::Lists { directed: true },
            "*matrix" => Section::Matrix,
            "*partition" | "*vector" => {
                Section::Values(row.cells[row.cells.len().min(2) - 1..].join(" ").replace('*', ""))
            }
            "*network" => Section::Ignored,
            _ => {
                self.draft.note(format!("Left out the section {}.", quote(row.cell(0))));
                Section::Ignored
            }
        };
        self.draft.is_matrix |= self.section == Section::Matrix;
        Ok(true)
    }

    fn vertex(&mut self, row: &Row, column: usize) -> Result<u32, ReadError> {
        let id = row.cell(column);
        if id.is_empty() {
            return Err(self.draft.error(row.offset, "An edge needs two vertices."));
        }
        // In a list, a minus sign marks a dotted line.
        self.draft.node(id.strip_prefix('-').unwrap_or(id))
    }

    fn line(&mut self, row: &Row) -> Result<(), ReadError> {
        match &self.section {
            Section::Ignored => {}
            Section::Vertices => {
                let node = self.draft.node(row.cell(0))?;
                if (node as usize) < self.listed.len() {
                    return Err(self.draft.error(
                        row.offset,
                        format!("Two vertices have the number {}.", quote(row.cell(0))),
                    ));
                }
                self.listed.push(node);
                let nodes = &mut self.draft.nodes;
                nodes.labels.extend(
                    Some((node, html_escape::decode_html_entities(row.cell(1)).into_owned()))
                        .filter(|(_, label)| !label.is_empty()),
                );
                // Coordinates are the first two numbers in a row, even after drawing parameters.
                let pair = |cells: &[std::borrow::Cow<str>]| {
                    Some((node, [number(&cells[0])?, number(&cells[1])?]))
                };
                nodes
                    .positions
                    .extend(row.cells.get(2..).and_then(|rest| rest.windows(2).find_map(pair)));
            }
            &Section::Pairs { directed } => {
                // A relation's number, as in “2: 1 3”, may come first.
                let first = usize::from(row.cell(0).ends_with(':'));
                let ends = [self.vertex(row, first)?, self.vertex(row, first + 1)?];
                let third = row.cell(first + 2);
                // Drawing parameters, such as “c Blue”, and times, such as “[1-3]”, may follow at once.
                let is_parameter =
                    third.starts_with(char::is_alphabetic) && row.cells.len() > first + 3;
                let is_weight = !third.is_empty() && !third.starts_with('[') && !is_parameter;
                let weight = is_weight.then(|| self.draft.weight(third, row.offset)).transpose()?;
                self.draft.direct(directed);
                self.draft.edge(ends, weight, row.offset)?;
            }
            &Section::Lists { directed } => {
                let source = self.vertex(row, 0)?;
                for column in 1..row.cells.len() {
                    let target = self.vertex(row, column)?;
                    self.draft.direct(directed);
                    self.draft.edge([source, target], None, row.offset)?;
                }
            }
            Section::Matrix => {
                let (rows, columns, first_column) = self.shape();
                for cell in &row.cells {
                    let value = self.draft.weight(cell, row.offset)?;
                    if value != 0.0 && columns > 0 && self.cursor / columns < rows {
                        let [u, v] = [self.cursor / columns, first_column + self.cursor % columns]
                            .map(|it| (it + 1).to_string());
                        let ends = [self.draft.node(&u)?, self.draft.node(&v)?];
                        self.draft.entry(ends, value, row.offset)?;
                    }
                    self.cursor += 1;
                }
            }
            Section::Values(name) => {
                self.cursor += 1;
                if let Some(node) = self.draft.find(&self.cursor.to_string()) {
                    self.draft.nodes.set(node, name, row.cell(0));
                }
            }
        }
        Ok(())
    }
}
