//! GraphML, with yEd's labels, positions and groups.

use super::{Keys, Pending, Tag, Tags};
use crate::ReadError;
use crate::read::draft::Draft;
use crate::read::elements::{Element, Elements};
use crate::read::number;

pub(super) fn read(mut tags: Tags, draft: &mut Draft) -> Result<(), ReadError> {
    draft.preview.format = "GraphML".into();
    let mut elements = Elements::new(draft);
    let mut keys = [Keys::default(), Keys::default()];
    let mut pending: Vec<Pending> = Vec::new();
    // The last `key` tag, and the key of the last `data` tag.
    let (mut key, mut data) = (Element::default(), String::new());
    let (mut graphs, mut directed_by_default) = (0, false);

    while let Some(tag) = tags.next()? {
        match tag {
            Tag::Open(name, mut tag) => match &name[..] {
                "key" => {
                    for kind in kinds_of(&tag) {
                        keys[kind]
                            .names
                            .insert(tag.get("id").unwrap_or("").into(), name_of(&tag).into());
                    }
                    key = tag;
                }
                "graph" => {
                    directed_by_default =
                        tag.get("edgedefault").map_or(directed_by_default, |it| it == "directed");
                    match pending.last_mut() {
                        Some(owner) => owner.is_group = true,
                        None => graphs += 1,
                    }
                    if graphs > 1 {
                        elements
                            .draft
                            .note("The file has several graphs. Only the first was read.");
                        break;
                    }
                }
                "node" | "edge" => {
                    let directed = tag
                        .get("directed")
                        .map_or(directed_by_default, |it| it == "true" || it == "1");
                    if name == "edge" {
                        elements.draft.direct(directed);
                    }
                    pending.push(Pending::open(&name, &mut tag, elements.draft)?);
                }
                "hyperedge" => {
                    return Err(elements.draft.error(
                        tag.offset,
                        "The file has a hyperedge, but an edge here has two ends.",
                    ));
                }
                "data" => data = tag.get("key").unwrap_or("").into(),
                "Geometry" => {
                    let centre = |start: &str, size: &str| {
                        Some(number(tag.get(start)?)? + number(tag.get(size)?)? / 2.0)
                    };
                    if let (Some(owner), Some(x), Some(y)) =
                        (pending.last_mut(), centre("x", "width"), centre("y", "height"))
                    {
                        owner.element.push("x", x.to_string());
                        owner.element.push("y", y.to_string());
                    }
                }
                _ => {}
            },
            Tag::Close(name, text) => match (&name[..], pending.last_mut()) {
                ("default", _) if !text.is_empty() => {
                    kinds_of(&key).for_each(|kind| keys[kind].set_default(name_of(&key), &text))
                }
                ("data", Some(owner)) if !text.is_empty() => {
                    owner.element.push(keys[owner.kind()].name(&data), text)
                }
                ("NodeLabel", Some(owner))
                    if !text.is_empty() && owner.element.get("label").is_none() =>
                {
                    owner.element.push("label", text)
                }
                ("node" | "edge", _) => {
                    pending.pop().map_or(Ok(()), |it| it.close(&keys, &mut elements))?
                }
                _ => {}
            },
        }
    }
    elements.finish()
}

fn name_of<'a>(key: &'a Element) -> &'a str {
    key.get("attr.name").or(key.get("id")).unwrap_or("")
}

fn kinds_of(key: &Element) -> std::ops::Range<usize> {
    match key.get("for") {
        Some("node") => 0..1,
        Some("edge") => 1..2,
        Some("all") | None => 0..2,
        Some(_) => 0..0,
    }
}
