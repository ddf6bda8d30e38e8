//! Edges as they stand on a slide or in Python: `A - B`, `1->2->3`, `[(1, 2), (2, 3, 0.5)]`.

use super::cursor::Cursor;
use super::draft::Draft;
use super::options::only;
use super::report::quote;
use super::table::{self, is_comment, weight_text};
use crate::{Layout, Note, ReadError};
use foldhash::HashSet;

/// The longer ones first, since each hides the shorter ones inside it.
const CONNECTORS: [&str; 10] = ["<->", "-->", "->", "--", "↔", "→", "—", "–", " - ", "-"];
const DELIMITERS: [char; 3] = [',', ';', '\t'];
const SAMPLED_BYTES: usize = 4_000;

/// Names with a connector between each two, and perhaps a weight after them.
struct Chain<'a> {
    names: Vec<&'a str>,
    weight: Option<&'a str>,
    connector: &'static str,
    /// The connector has no spaces around it, as a hyphen inside a name has none.
    is_tight: bool,
}

fn chain(link: &str) -> Option<Chain<'_>> {
    let connector = CONNECTORS.into_iter().find(|&it| link.contains(it))?;
    let is_weight = |&(path, weight): &(&str, &str)| {
        weight.trim().parse::<f64>().is_ok()
            && path.rsplit_once(connector).is_some_and(|(_, last)| !last.trim().is_empty())
    };
    let weighted = [&[':'][..], &DELIMITERS, &[' ']]
        .into_iter()
        .find_map(|marks| link.rsplit_once(marks).filter(is_weight));
    let (path, weight) = weighted.map_or((link, None), |(path, weight)| (path, Some(weight)));
    let names: Vec<&str> =
        path.split(connector).map(|name| name.trim().trim_matches('"')).collect();
    // In “id-1 id-2” the dashes belong to the names.
    let is_tight = !path.contains(&format!(" {} ", connector.trim()));
    let is_clear =
        |name: &&str| !(name.is_empty() || (is_tight && name.contains([' ', ',', ';', '\t'])));
    names.iter().all(is_clear).then_some(Chain { names, weight, connector, is_tight })
}

/// Each line that says something, with its offset.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    text.split(['\n', '\r'])
        .map(|line| line.trim().trim_end_matches([',', ';']))
        .filter(|line| !line.is_empty() && !is_comment(line))
        .map(|line| (line.as_ptr().addr() - text.as_ptr().addr(), line))
}

/// Several chains between commas, or else one, whose names may then hold commas.
fn chains(line: &str) -> Option<Vec<Chain<'_>>> {
    let apart = line.split(DELIMITERS).map(|link| chain(link.trim())).collect::<Option<_>>();
    let is_whole = |chain: &Chain| chain.names.len() == 2 || !line.contains(DELIMITERS);
    apart.or_else(|| Some(vec![chain(line).filter(is_whole)?]))
}

/// How far a text reads as chains rather than as a table whose cells hold dashes.
#[derive(PartialEq)]
enum Likelihood {
    No,
    Either,
    /// A table is possible too, but would be a strange graph.
    Probably,
    Surely,
}

fn likelihood(text: &str) -> Likelihood {
    let head = &text[..text.floor_char_boundary(SAMPLED_BYTES)];
    if !head.contains(['-', '↔', '→', '—', '–']) {
        return Likelihood::No;
    }
    // The sample's last link may be cut short.
    let end = head.rfind(['\n', '\r']).or(head.rfind(DELIMITERS)).filter(|_| head != text);
    let sample: Vec<&str> = lines(&head[..end.unwrap_or(head.len())]).map(|it| it.1).collect();
    let read: Vec<(&str, Vec<Chain>)> =
        sample.iter().filter_map(|&line| Some((line, chains(line)?))).collect();
    if 3 * read.len() <= 2 * sample.len() {
        return Likelihood::No;
    }
    let all = || read.iter().flat_map(|(_, chains)| chains);
    let is_one_list = matches!(&read[..], [(_, chains)] if chains.len() > 2);
    let delimited = read.iter().filter(|(line, _)| line.contains(DELIMITERS)).count();
    if is_one_list || 2 * delimited <= read.len() || all().all(|it| it.connector.ends_with('>')) {
        return Likelihood::Surely;
    }
    // A node of a table comes again, and a link does not.
    let mut seen = HashSet::default();
    let mut cells = read.iter().flat_map(|(line, _)| line.split(DELIMITERS)).map(str::trim);
    let recurs = cells.any(|cell| chain(cell).is_some() && !seen.insert(cell));
    if all().any(|it| it.names.len() > 2) {
        return Likelihood::No;
    }
    let [lefts, rights] = [0, 1].map(|end| all().map(|it| it.names[end]).collect::<HashSet<_>>());
    let holds_commas = all().all(|it| it.names.iter().all(|name| name.contains(", ")));
    if !lefts.is_disjoint(&rights) && (!recurs || holds_commas) {
        Likelihood::Probably
    } else if !recurs
        && read.len() == sample.len()
        && all().all(|it| !it.is_tight || it.weight.is_some())
    {
        Likelihood::Either
    } else {
        Likelihood::No
    }
}

fn is_python(text: &str) -> bool {
    let inner = text
        .trim_start()
        .trim_start_matches("EdgeView(")
        .trim_start_matches(['[', '{'])
        .trim_start();
    inner
        .strip_prefix('(')
        .and_then(|it| it.split_once(')'))
        .is_some_and(|(tuple, _)| tuple.contains(',') || tuple.starts_with("np."))
}

pub(super) fn recognise(text: &str) -> bool {
    is_python(&text[..text.floor_char_boundary(SAMPLED_BYTES)])
        || likelihood(text) != Likelihood::No
}

pub(super) fn read(draft: &mut Draft) -> Result<(), ReadError> {
    if is_python(draft.text) {
        return read_tuples(draft);
    }
    let (start, first) = lines(draft.text).next().unwrap_or_default();
    let (as_table, cells) = ("Commas separate the nodes", only!(layout: Layout::Edges));
    match (draft.options.layout, likelihood(draft.text)) {
        (Some(Layout::Chains), _) | (_, Likelihood::Surely) => {}
        (Some(_), _) => return table::read(draft),
        (None, Likelihood::Either) => {
            let cause =
                format!("In {} the dash may join two nodes, or be part of a name.", quote(first));
            let error = draft.error(start, cause);
            return Err(error
                .or("It joins them", only!(layout: Layout::Chains))
                .or(as_table, cells));
        }
        _ => draft.notes.push(Note::new("Each dash joins two nodes.").or(as_table, cells)),
    }
    for (offset, line) in lines(draft.text) {
        let unclear = || {
            let odd = line.split(DELIMITERS).find(|it| chain(it.trim()).is_none()).unwrap_or(line);
            draft.error(offset, format!("{} is no edge such as “a - b”.", quote(odd.trim())))
        };
        for Chain { names, weight, connector, .. } in chains(line).ok_or_else(unclear)? {
            let weight = weight.map(|text| draft.weight(text, offset)).transpose()?;
            draft.directed |= ["-->", "->", "→"].contains(&connector);
            for pair in names.windows(2) {
                let ends = [draft.node(pair[0])?, draft.node(pair[1])?];
                draft.edge(ends, weight, offset)?;
            }
        }
    }
    Ok(())
}

/// A value without its quotes, or the `np.int64(…)` that NumPy prints around it.
fn bare(value: &str) -> &str {
    let inner = value.strip_prefix("np.").and_then(|it| it.split_once('(')?.1.strip_suffix(')'));
    inner.unwrap_or(value).trim_matches(['\'', '"'])
}

/// The parts of the tuple at the cursor, which are separated by its own commas.
fn tuple<'a>(cursor: &mut Cursor<'a>) -> Result<Vec<&'a str>, ReadError> {
    let rest = cursor.rest();
    let (mut parts, mut start, mut depth, mut open_quote) = (Vec::new(), 1, 0, None);
    for (at, c) in rest.char_indices() {
        match c {
            _ if open_quote.is_some() => open_quote = open_quote.filter(|&it| it != c),
            '\'' | '"' => open_quote = Some(c),
            '(' | '{' | '[' => depth += 1,
            ',' | ')' if depth == 1 => {
                parts.push(bare(rest[start..at].trim()));
                start = at + 1;
                if c == ')' {
                    cursor.advance(at + 1);
                    return Ok(parts);
                }
            }
            ')' | '}' | ']' => depth -= 1,
            _ => {}
        }
    }
    Err(cursor.error("A “(” is never closed."))
}

fn read_tuples(draft: &mut Draft) -> Result<(), ReadError> {
    let mut cursor = Cursor::new(draft.text);
    cursor.skip_blanks(&[]);
    cursor.eat("EdgeView(");
    loop {
        cursor.take_while(|c| c.is_whitespace() || "[]{},)".contains(c));
        let offset = cursor.offset;
        if cursor.rest().is_empty() {
            return Ok(());
        }
        if !cursor.rest().starts_with('(') {
            return Err(cursor.error("Expected an edge such as (1, 2)."));
        }
        let mut parts = tuple(&mut cursor)?;
        // NetworkX writes a grid's edges as “(0, 0) (0, 1) {}”, where each tuple is a node.
        if cursor.rest().starts_with(" (") {
            let (first, second) = (&draft.text[offset..cursor.offset], cursor.offset + 1);
            cursor.advance(1);
            tuple(&mut cursor)?;
            let second = &draft.text[second..cursor.offset];
            parts = vec![first, second, cursor.take_while(|c| c != '\n' && c != '\r').trim()];
        }
        let ([source, target] | [source, target, _]) = parts[..] else {
            return Err(draft.error(offset, "An edge has two nodes, and perhaps a weight."));
        };
        let weight = parts.get(2).map(|it| weight_text(it)).filter(|it| !it.is_empty());
        let weight = weight.map(|text| draft.weight(text, offset)).transpose()?;
        let ends = [draft.node(source)?, draft.node(target)?];
        draft.edge(ends, weight, offset)?;
    }
}
