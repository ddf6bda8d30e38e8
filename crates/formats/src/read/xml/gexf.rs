//! GEXF 1.0 to 1.3. Of a dynamic graph, all times are taken together.

use super::{Keys, Pending, Tag, Tags};
use crate::ReadError;
use crate::read::draft::Draft;
use crate::read::elements::Elements;
use crate::read::number;

pub(super) fn read(mut tags: Tags, draft: &mut Draft) -> Result<(), ReadError> {
    draft.preview.format = "GEXF".into();
    let mut elements = Elements::new(draft);
    let mut keys = [Keys::default(), Keys::default()];
    let mut pending: Vec<Pending> = Vec::new();
    // Whose attributes are being declared, and the title of the last one.
    let (mut kind, mut title) = (0, String::new());
    let mut directed_by_default = false;

    while let Some(tag) = tags.next()? {
        match tag {
            Tag::Open(name, mut tag) => match (&name[..], pending.last_mut()) {
                ("graph", _) => {
                    directed_by_default = tag.get("defaultedgetype") == Some("directed");
                    if tag.get("mode") == Some("dynamic") {
                        elements
                            .draft
                            .note("The graph changes over time. All its times are taken together.");
                    }
                }
                ("attributes", _) => kind = usize::from(tag.get("class") == Some("edge")),
                ("attribute", _) => {
                    let id = tag.get("id").unwrap_or("");
                    title = tag.get("title").unwrap_or(id).into();
                    keys[kind].names.insert(id.into(), title.clone());
                }
                ("node" | "edge", owner) => {
                    owner.into_iter().for_each(|owner| owner.is_group = true);
                    let directed =
                        tag.get("type").map_or(directed_by_default, |it| it == "directed");
                    if name == "edge" {
                        elements.draft.direct(directed);
                    }
                    pending.push(Pending::open(&name, &mut tag, elements.draft)?);
                }
                ("attvalue", Some(owner)) => {
                    let key =
                        keys[owner.kind()].name(tag.get("for").or(tag.get("id")).unwrap_or(""));
                    owner.element.push(key, tag.take("value").unwrap_or_default());
                }
                ("position", Some(owner)) => {
                    if let [Some(x), Some(y)] =
                        ["x", "y"].map(|axis| tag.get(axis).and_then(number))
                    {
                        owner.element.push("x", x.to_string());
                        // Gephi's y grows upwards.
                        owner.element.push("y", (-y).to_string());
                    }
                }
                _ => {}
            },
            Tag::Close(name, text) => match &name[..] {
                "default" if !text.is_empty() => keys[kind].set_default(&title, &text),
                "node" | "edge" => {
                    pending.pop().map_or(Ok(()), |it| it.close(&keys, &mut elements))?
                }
                _ => {}
            },
        }
    }
    elements.finish()
}
