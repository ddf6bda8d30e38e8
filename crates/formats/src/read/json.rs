//! Node-link JSON, as d3, NetworkX, Cytoscape, graphology, vis and the JSON Graph Format write it.
//!
//! Values stay raw slices of the text until they are needed, which bounds the memory and tells
//! each one's line.

use super::cursor::Cursor;
use super::draft::Draft;
use super::elements::{Element, Elements};
use super::{MAX_DEPTH, ReadError, too_deep};
use indexmap::IndexMap;
use serde_json::value::RawValue;
use std::borrow::Cow;

type Object<'a> = IndexMap<String, &'a RawValue>;

/// Objects whose members describe the node or edge that holds them.
const WRAPPERS: [&str; 5] = ["data", "attributes", "position", "metadata", "properties"];
/// The state of Cytoscape's user interface, and d3's bookkeeping.
const NOISE: [&str; 12] = [
    "removed",
    "selected",
    "selectable",
    "locked",
    "grabbable",
    "grabbed",
    "pannable",
    "classes",
    "index",
    "vx",
    "vy",
    "SUID",
];

pub(super) fn recognise(text: &str) -> bool {
    // JSON has no comments, but a file with one is better refused as JSON than as a table.
    let mut cursor = Cursor::new(text);
    cursor.skip_blanks(&["//"]);
    let mut marks = cursor.rest().chars().filter(|c| !c.is_whitespace());
    matches!(
        (marks.next(), marks.next()),
        (Some('{'), Some('"' | '}') | None) | (Some('['), Some('{' | '[' | ']') | None)
    )
}

fn object(value: &RawValue) -> Option<Object<'_>> {
    value.get().starts_with('{').then(|| serde_json::from_str(value.get()).ok())?
}

fn array(value: &RawValue) -> Option<Vec<&RawValue>> {
    value.get().starts_with('[').then(|| serde_json::from_str(value.get()).ok())?
}

/// A value as the text of an id or an attribute. NetworkX's tuples are arrays, and d3 may put a
/// whole node where its id belongs.
fn text_of(value: &RawValue) -> Option<Cow<'_, str>> {
    let raw = value.get();
    match raw.as_bytes()[0] {
        b'n' => None,
        b'"' if !raw.contains('\\') => Some(raw[1..raw.len() - 1].into()),
        b'"' => serde_json::from_str::<String>(raw).ok().map(Cow::from),
        b'[' => Some(
            array(value)?.into_iter().filter_map(text_of).collect::<Vec<_>>().join(", ").into(),
        ),
        b'{' => {
            let members = object(value)?;
            ["id", "key", "name", "index"].iter().find_map(|key| text_of(members.get(*key)?))
        }
        _ => Some(raw.into()),
    }
}

fn check_depth(text: &str) -> Result<(), ReadError> {
    let (mut depth, mut in_string, mut escaped) = (0usize, false, false);
    for (offset, byte) in text.bytes().enumerate() {
        match byte {
            _ if std::mem::take(&mut escaped) => {}
            b'\\' => escaped = true,
            b'"' => in_string = !in_string,
            b'[' | b'{' if !in_string => depth += 1,
            b']' | b'}' if !in_string => depth = depth.saturating_sub(1),
            _ => {}
        }
        if depth > MAX_DEPTH {
            return Err(too_deep(text, offset));
        }
    }
    Ok(())
}

/// The nodes and edges of a document, each with an id or a source that its place gives it.
#[derive(Default)]
struct Parts<'a> {
    nodes: Vec<(&'a RawValue, Option<String>)>,
    edges: Vec<(&'a RawValue, Option<usize>)>,
    directed: bool,
}

impl<'a> Parts<'a> {
    fn gather(&mut self, value: &'a RawValue) {
        for item in array(value).unwrap_or_default() {
            let element = element_of(item, 0);
            let is_edge = item.get().starts_with('[')
                || [["source", "target"], ["from", "to"]]
                    .iter()
                    .any(|ends| ends.iter().all(|it| element.get(it).is_some()));
            if is_edge {
                self.edges.push((item, None));
            } else {
                self.nodes.push((item, None));
            }
        }
        let Some(members) = object(value) else { return };
        let member = |keys: &[&str]| {
            members
                .iter()
                .find(|(key, _)| keys.iter().any(|it| key.eq_ignore_ascii_case(it)))
                .map(|(_, &it)| it)
        };
        let options = member(&["options"]).and_then(object);
        self.directed |= member(&["directed"]).is_some_and(|it| it.get() == "true")
            || options
                .is_some_and(|it| it.get("type").is_some_and(|it| it.get() == "\"directed\""));

        let (nodes, edges) = (member(&["nodes", "vertices"]), member(&["links", "edges", "arcs"]));
        if nodes.is_none() && edges.is_none() {
            let first_graph = || array(member(&["graphs"])?)?.first().copied();
            return member(&["elements"])
                .or(member(&["graph"]))
                .or_else(first_graph)
                .map_or((), |it| self.gather(it));
        }
        self.nodes.extend(nodes.and_then(array).into_iter().flatten().map(|node| (node, None)));
        self.nodes.extend(
            nodes.and_then(object).into_iter().flatten().map(|(id, node)| (node, Some(id))),
        );
        self.edges.extend(edges.and_then(array).into_iter().flatten().map(|edge| (edge, None)));
        for (node, row) in member(&["adjacency"]).and_then(array).into_iter().flatten().enumerate()
        {
            self.edges.extend(array(row).into_iter().flatten().map(|edge| (edge, Some(node))));
        }
    }
}

fn element_of(value: &RawValue, offset: usize) -> Element<'_> {
    let mut element = Element::at(offset);
    let members = object(value).unwrap_or_default();
    let is_cytoscape = members.contains_key("data");
    for (key, member) in members {
        match object(member).filter(|_| WRAPPERS.contains(&&key[..])) {
            Some(inner) => element
                .fields
                .extend(inner.into_iter().filter_map(|(key, it)| Some((key.into(), text_of(it)?)))),
            None if is_cytoscape
                && key == "group"
                && ["\"nodes\"", "\"edges\""].contains(&member.get()) => {}
            None => element.fields.extend(text_of(member).map(|text| (key.into(), text))),
        }
    }
    element.fields.retain(|(key, _)| !NOISE.contains(&&**key));
    element
}

fn offset_in(text: &str, value: &RawValue) -> usize {
    value.get().as_ptr().addr() - text.as_ptr().addr()
}

/// An edge's two ends as text, and the rest of it.
fn edge_of<'a>(
    value: &'a RawValue,
    source: Option<&str>,
    draft: &Draft,
) -> Result<([Cow<'a, str>; 2], Element<'a>), ReadError> {
    let offset = offset_in(draft.text, value);
    let mut element = element_of(value, offset);
    if let Some(items) = array(value) {
        if items.len() > 3 {
            return Err(draft.error(
                offset,
                "An edge has more than two ends and a weight. Save a matrix as CSV.",
            ));
        }
        element = items.get(2).map_or(element, |it| element_of(it, offset));
        let named = ["source", "target", "weight"].into_iter().zip(items);
        element.fields.extend(named.filter_map(|(key, it)| Some((key.into(), text_of(it)?))));
    }
    let id = element.take("id");
    element.take("key");
    let mut end = |keys: [&str; 2], implied: Option<Cow<'a, str>>| {
        let missing = || draft.error(offset, format!("An edge has no {}.", keys[0]));
        implied.or_else(|| keys.iter().find_map(|key| element.take(key))).ok_or_else(missing)
    };
    let ends = [
        end(["source", "from"], source.map(|it| it.to_owned().into()))?,
        end(["target", "to"], source.and(id))?,
    ];
    Ok((ends, element))
}

/// Declares the nodes. Gives what the edges may call each, and whether those are ids.
fn read_nodes(
    nodes: Vec<(&RawValue, Option<String>)>,
    elements: &mut Elements,
) -> Result<(Vec<String>, bool), ReadError> {
    let (mut ids, mut parents, mut has_ids) = (Vec::new(), Vec::new(), false);
    let mut names = Vec::new();
    for (place, (value, key)) in nodes.into_iter().enumerate() {
        let mut element = element_of(value, offset_in(elements.draft.text, value));
        let bare = || text_of(value).filter(|_| !value.get().starts_with('{'));
        let id = key
            .map(Cow::from)
            .or_else(|| element.take("id"))
            .or_else(|| element.take("key"))
            .or_else(bare);
        has_ids |= id.is_some();
        parents.extend(element.get("parent").map(str::to_owned));
        names.push(element.get("name").map(str::to_owned));
        ids.push(id.map_or_else(|| place.to_string(), Cow::into_owned));
        elements.node(&ids[place], element)?;
    }
    let groups: Vec<u32> = parents.iter().filter_map(|id| elements.draft.find(id)).collect();
    elements.draft.nodes.groups.extend(groups);
    // Without ids, the edges may call the nodes by name.
    Ok(if has_ids {
        (ids, true)
    } else {
        (names.into_iter().zip(ids).map(|(name, id)| name.unwrap_or(id)).collect(), false)
    })
}

pub(super) fn read(draft: &mut Draft) -> Result<(), ReadError> {
    let text = draft.text;
    check_depth(text)?;
    let document: &RawValue = serde_json::from_str(text).map_err(|error| {
        let line_start: usize =
            text.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
        let message = error.to_string();
        let cause = message.split(" at line").next().unwrap_or(&message);
        draft.error(
            line_start + error.column().saturating_sub(1),
            format!("The JSON is damaged: {cause}."),
        )
    })?;
    let mut parts = Parts::default();
    parts.gather(document);
    if parts.nodes.is_empty() && parts.edges.is_empty() {
        return Err(
            draft.error(0, "This JSON has no list of “nodes”, “links”, “edges” or “elements”.")
        );
    }
    draft.directed = parts.directed;
    let mut elements = Elements::new(draft);
    let (calls, has_ids) = read_nodes(parts.nodes, &mut elements)?;
    let edge = |&(value, source): &(_, Option<usize>), draft: &Draft| {
        let place = source.map(|it| {
            if has_ids { calls.get(it).cloned().unwrap_or_default() } else { it.to_string() }
        });
        edge_of(value, place.as_deref(), draft)
    };

    // Whole numbers are places in the list of nodes if all of them can be, and some match no id.
    let place_of =
        |end: &str| end.parse::<u32>().ok().filter(|&place| (place as usize) < calls.len());
    let (mut can_be_places, mut some_is_unknown) = (true, !has_ids);
    for part in &parts.edges {
        let (ends, _) = edge(part, elements.draft)?;
        can_be_places = ends
            .iter()
            .all(|end| place_of(end).is_some() && !part.0.get().contains(&format!("\"{end}\"")));
        some_is_unknown |= ends.iter().any(|end| elements.draft.find(end).is_none());
        if !can_be_places {
            break;
        }
    }
    let are_places = can_be_places && some_is_unknown;
    if are_places && has_ids {
        elements
            .draft
            .note("The edges name their ends by place in the list of nodes, counted from 0.");
    }
    let by_name: foldhash::HashMap<&str, u32> =
        calls.iter().map(|it| &it[..]).zip(0..).filter(|_| !has_ids).collect();
    for part in &parts.edges {
        let ([source, target], element) = edge(part, elements.draft)?;
        let mut node =
            |end: &str| match place_of(end).filter(|_| are_places).or(by_name.get(end).copied()) {
                Some(node) => Ok(node),
                None => elements.draft.node(end),
            };
        let ends = [node(&source)?, node(&target)?];
        elements.edge_between(ends, &element)?;
    }
    elements.finish()
}
