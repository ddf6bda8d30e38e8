//! Edges as people type them, which no separator divides into columns.

mod chains;
mod tuples;

use super::draft::Draft;
use super::options::only;
use super::report::quote;
use super::table::{self, AS_LISTS, Row};
use crate::{Layout, Note, ReadError};
use chains::{Chain, DELIMITERS, Habits, fan, lines};
use foldhash::HashSet;

const SAMPLED_BYTES: usize = 4_000;

/// What a text may be.
#[derive(PartialEq)]
enum Reading {
    Table,
    Chains,
    /// A table is possible too, but would be a strange graph.
    ProbablyChains,
    ChainsOrTable,
    /// A node and its neighbours on each line.
    Fans,
    ChainsOrFans,
}

fn head_of(text: &str) -> &str {
    &text[..text.floor_char_boundary(SAMPLED_BYTES)]
}

/// A title such as “Edges:”, or a header such as “From -> To”.
fn is_heading(line: &str, habits: Habits) -> bool {
    let names_ends = |chain: Chain| {
        table::names_roles(&Row {
            cells: chain.names.into_iter().map(Into::into).collect(),
            ..Row::default()
        })
    };
    habits.chain(line).map_or(line.ends_with(':'), names_ends)
}

fn sample(text: &str) -> Vec<&str> {
    let head = head_of(text);
    // The last link may be cut short.
    let end = head.rfind(['\n', '\r']).or(head.rfind(DELIMITERS)).filter(|_| head != text);
    lines(&head[..end.unwrap_or(head.len())], false).map(|it| it.1).collect()
}

fn has_commas(sample: &[&str]) -> bool {
    sample.iter().any(|line| line.contains(DELIMITERS))
}

/// Whether each line has a head of its own, and one that is listed second or later heads a line too.
fn are_fans(sample: &[&str]) -> bool {
    let fans: Option<Vec<_>> = sample.iter().map(|line| fan(line, has_commas(sample))).collect();
    let Some(fans) = fans.filter(|it| it.iter().any(|(_, tail)| tail.len() > 1)) else {
        return false;
    };
    let heads: HashSet<&str> = fans.iter().map(|it| it.0).collect();
    let listed = |from: usize| fans.iter().flat_map(move |it| it.1.iter().skip(from));
    heads.len() == fans.len()
        && !heads.iter().any(|head| head.contains(DELIMITERS))
        && !listed(0).any(|name| name.contains([':', '>']) || name.contains(" - ") || *name == "-")
        && listed(1).any(|name| heads.contains(name))
}

fn reading(text: &str) -> Reading {
    if !head_of(text).contains(['-', '↔', '→', '—', '–', ':']) {
        return Reading::Table;
    }
    let mut sample = sample(text);
    let habits = Habits::of(&sample);
    let read_all = |sample: &[&str]| sample.iter().all(|line| habits.chains(line).is_some());
    if are_fans(&sample) {
        let are_weights = |line: &&str| {
            habits.chain(line).is_some_and(|it| it.weight.is_some() && !it.names[1].contains(','))
        };
        return if read_all(&sample) && sample.iter().all(are_weights) {
            Reading::ChainsOrFans
        } else {
            Reading::Fans
        };
    }
    sample.drain(..usize::from(sample.first().is_some_and(|line| is_heading(line, habits))));
    let read: Vec<(&str, Vec<Chain>)> =
        sample.iter().filter_map(|&line| Some((line, habits.chains(line)?))).collect();
    if 3 * read.len() <= 2 * sample.len() {
        return Reading::Table;
    }
    let all = || read.iter().flat_map(|(_, chains)| chains);
    let commas_at = |end: usize| all().any(|it| it.names[end].contains(','));
    let is_one_list = matches!(&read[..], [(_, chains)] if chains.len() > 2);
    let delimited = read.iter().filter(|(line, _)| line.contains(DELIMITERS)).count();
    let are_arrows = all().all(|it| it.connector.ends_with(['>', '→']));
    if commas_at(1) && !commas_at(0) && (are_arrows || 2 * delimited <= read.len()) {
        return Reading::ChainsOrFans;
    }
    if is_one_list || 2 * delimited <= read.len() || are_arrows {
        return Reading::Chains;
    }
    if all().any(|it| it.names.len() > 2) {
        return Reading::Table;
    }
    // A node of a table comes again, and a link does not.
    let mut seen = HashSet::default();
    let mut cells = read.iter().flat_map(|(line, _)| line.split(DELIMITERS)).map(str::trim);
    let recurs = cells.any(|cell| habits.chain(cell).is_some() && !seen.insert(cell));
    let [lefts, rights] = [0, 1].map(|end| all().map(|it| it.names[end]).collect::<HashSet<_>>());
    let is_graph = !lefts.is_disjoint(&rights) && (!recurs || (commas_at(0) && commas_at(1)));
    // People put spaces after their commas or around their dashes, and programs do not.
    let is_airy = all().all(|it| !it.is_tight) || read.iter().any(|(line, _)| line.contains(", "));
    let is_open = !recurs
        && read.len() == sample.len()
        && all().all(|it| !it.is_tight || it.weight.is_some());
    match (is_graph, is_airy, is_open) {
        (true, true, _) => Reading::ProbablyChains,
        (true, ..) | (.., true) => Reading::ChainsOrTable,
        _ => Reading::Table,
    }
}

pub(super) fn recognise(text: &str) -> bool {
    tuples::recognise(head_of(text)) || reading(text) != Reading::Table
}

pub(super) fn read(draft: &mut Draft) -> Result<(), ReadError> {
    if tuples::recognise(head_of(draft.text)) {
        return tuples::read(draft);
    }
    let (start, first) = lines(draft.text, false).next().unwrap_or_default();
    let [as_chains, as_table, as_lists] =
        [Layout::Chains, Layout::Edges, Layout::Lists].map(|it| only!(layout: it));
    let ask = |cause: &str| draft.error(start, format!("In {} {cause}.", quote(first)));
    const AS_TABLE: &str = "Commas separate the nodes";
    match (draft.options.layout, reading(draft.text)) {
        (Some(Layout::Chains), _) | (None, Reading::Chains) => read_chains(draft),
        (None | Some(Layout::Lists), Reading::Fans)
        | (Some(Layout::Lists), Reading::ChainsOrFans) => read_fans(draft),
        (Some(_), _) | (_, Reading::Table) => table::read(draft),
        (None, Reading::ChainsOrTable) => {
            Err(ask("the dash may join two nodes, or be part of a name")
                .or("It joins them", as_chains)
                .or(AS_TABLE, as_table))
        }
        (None, Reading::ChainsOrFans) => {
            Err(ask("the last part may be a list of neighbours, or belong to one edge")
                .or(AS_LISTS, as_lists)
                .or("Each row is one edge", as_chains))
        }
        (None, Reading::ProbablyChains) => {
            draft.notes.push(Note::new("Each dash joins two nodes.").or(AS_TABLE, as_table));
            read_chains(draft)
        }
    }
}

fn read_chains(draft: &mut Draft) -> Result<(), ReadError> {
    let (habits, hashtags) =
        (Habits::of(&sample(draft.text)), draft.options.hashtags == Some(true));
    let mut lines = lines(draft.text, hashtags).peekable();
    if let Some((_, heading)) =
        lines.next_if(|it| draft.options.header != Some(false) && is_heading(it.1, habits))
    {
        let note = Note::new(format!("Skipped the heading {}.", quote(heading)));
        draft.notes.push(if heading.ends_with(':') {
            note
        } else {
            note.or("It is an edge", only!(header: false))
        });
    }
    for (offset, line) in lines {
        let unclear = || {
            let odd =
                line.split(DELIMITERS).find(|it| habits.chain(it.trim()).is_none()).unwrap_or(line);
            draft.error(offset, format!("{} is no edge such as “a - b”.", quote(odd.trim())))
        };
        for Chain { names, weight, connector, .. } in habits.chains(line).ok_or_else(unclear)? {
            draft.direct(["-->", "->", "→"].contains(&connector));
            for [from, to] in names.array_windows() {
                let ends = [draft.node(from)?, draft.node(to)?];
                draft.edge(ends, weight, offset)?;
            }
        }
    }
    if !hashtags {
        table::note_hashtags(draft, |line| habits.chains(line).is_some());
    }
    Ok(())
}

fn read_fans(draft: &mut Draft) -> Result<(), ReadError> {
    let has_commas = has_commas(&sample(draft.text));
    draft.preview.format = "lists of neighbours".into();
    for (offset, line) in lines(draft.text, false) {
        let unclear =
            || draft.error(offset, format!("{} is no list such as “a: b, c”.", quote(line)));
        let (head, tail) = fan(line, has_commas).ok_or_else(unclear)?;
        let source = draft.node(head)?;
        for name in tail {
            let target = draft.node(name)?;
            draft.edge([source, target], None, offset)?;
        }
    }
    Ok(())
}
