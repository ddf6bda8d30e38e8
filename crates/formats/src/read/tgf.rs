//! The Trivial Graph Format: nodes with their labels, a line with only `#`, and then edges.

use super::ReadError;
use super::draft::Draft;
use foldhash::HashSet;

/// Each line's first word and the rest.
fn lines(part: &str) -> impl Iterator<Item = (&str, &str)> {
    let filled = part.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty());
    filled
        .map(|line| line.split_once([' ', '\t']).map_or((line, ""), |(id, rest)| (id, rest.trim())))
}

fn edges(part: &str) -> impl Iterator<Item = [&str; 2]> {
    lines(part).map(|(source, rest)| [source, rest.split([' ', '\t']).next().unwrap_or(rest)])
}

fn parts(text: &str) -> Option<(&str, &str)> {
    let mark = memchr::memchr(b'#', text.as_bytes())?;
    let (nodes, edges) = (&text[..mark], &text[mark + 1..]);
    (nodes.ends_with(['\n', '\r']) && edges.starts_with(['\n', '\r'])).then_some((nodes, edges))
}

/// An edge list may have such a line too, so the two parts must fit each other.
pub(super) fn recognise(text: &str) -> bool {
    let Some((above, below)) = parts(text) else { return false };
    let mut ids = HashSet::default();
    lines(above).all(|(id, _)| ids.insert(id))
        && edges(below).next().is_some()
        && edges(below).flatten().all(|end| ids.contains(end))
}

pub(super) fn read(draft: &mut Draft) -> Result<(), ReadError> {
    let (above, below) = parts(draft.text).unwrap_or_default();
    for (id, label) in lines(above) {
        let node = draft.declare(id)?.filter(|_| !label.is_empty());
        draft.nodes.labels.extend(node.map(|node| (node, label.to_owned())));
    }
    for [source, target] in edges(below) {
        let ends = [draft.node(source)?, draft.node(target)?];
        draft.edge(ends, None, above.len())?;
    }
    Ok(())
}
