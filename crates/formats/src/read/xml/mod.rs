//! The XML formats, read as a stream of opening and closing tags.

mod gexf;
mod graphml;

use super::draft::Draft;
use super::elements::{Element, Elements};
use super::report::quote;
use super::{MAX_DEPTH, ReadError, too_deep};
use quick_xml::events::{BytesStart, Event};
use std::borrow::Cow;

/// Names have no namespace prefix.
enum Tag<'a> {
    Open(Cow<'a, str>, Element<'a>),
    /// With the text that stood directly inside.
    Close(Cow<'a, str>, String),
}

struct Tags<'a> {
    text: &'a str,
    reader: quick_xml::Reader<&'a [u8]>,
    /// The name of each open element, and its text so far.
    open: Vec<(Cow<'a, str>, String)>,
}

impl<'a> Tags<'a> {
    fn new(text: &'a str) -> Self {
        let mut reader = quick_xml::Reader::from_str(text);
        reader.config_mut().expand_empty_elements = true;
        // A bare & is the commonest slip in a file written by a script, and it is not ambiguous.
        reader.config_mut().allow_dangling_amp = true;
        Self { text, reader, open: Vec::new() }
    }

    fn damaged(&self, offset: u64, error: impl std::fmt::Display) -> ReadError {
        ReadError::at(self.text, offset as usize, format!("The XML is damaged: {error}."))
    }

    /// `part` for as long as the text lasts, without a copy if it lies within that.
    fn lasting(&self, part: &str) -> Cow<'a, str> {
        let own = self.text.substr_range(part).map(|range| &self.text[range]);
        own.map_or_else(|| part.to_owned().into(), Cow::Borrowed)
    }

    fn element(&self, start: &BytesStart, offset: u64) -> Result<Element<'a>, ReadError> {
        let mut element = Element::at(offset as usize);
        for attribute in start.attributes().with_checks(false) {
            let attribute = attribute.map_err(|error| self.damaged(offset, error))?;
            let value = html_escape::decode_html_entities(&attribute.value);
            element.push(self.lasting(attribute.key.0), self.lasting(&value));
        }
        Ok(element)
    }

    /// `None` once the outermost element has closed.
    fn next(&mut self) -> Result<Option<Tag<'a>>, ReadError> {
        loop {
            let offset = self.reader.buffer_position();
            let event = self
                .reader
                .read_event()
                .map_err(|it| self.damaged(self.reader.error_position(), it))?;
            let text = match event {
                Event::Start(_) if self.open.len() == MAX_DEPTH => {
                    return Err(too_deep(self.text, offset as usize));
                }
                Event::Start(start) => {
                    let name = self.lasting(start.local_name().into_inner());
                    self.open.push((name.clone(), String::new()));
                    return Ok(Some(Tag::Open(name, self.element(&start, offset)?)));
                }
                Event::End(_) => {
                    let closed = self.open.pop().filter(|_| !self.open.is_empty());
                    return Ok(closed.map(|(name, text)| Tag::Close(name, text)));
                }
                Event::Eof => {
                    return Err(self.damaged(offset, "the file ends before its last closing tag"));
                }
                Event::Text(text) => text.into_inner(),
                Event::CData(text) => text.into_inner(),
                // Entities that the file defines are never expanded, so none can blow up.
                Event::GeneralRef(name) => {
                    html_escape::decode_html_entities(&format!("&{};", &*name)).into_owned().into()
                }
                _ => continue,
            };
            if let Some((_, inside)) =
                self.open.last_mut().filter(|(_, it)| !it.is_empty() || !text.trim().is_empty())
            {
                inside.push_str(&text);
            }
        }
    }
}

pub(super) fn recognise(text: &str) -> bool {
    let head: String = text.trim_start().chars().take(9).flat_map(char::to_lowercase).collect();
    ["<?xml", "<!--", "<!doctype", "<graphml", "<gexf", "<html"]
        .iter()
        .any(|start| head.starts_with(start))
}

pub(super) fn read(draft: &mut Draft) -> Result<(), ReadError> {
    let mut tags = Tags::new(draft.text);
    let Some(Tag::Open(root, element)) = tags.next()? else {
        return Err(draft.error(0, "The XML has no element."));
    };
    match &root.to_lowercase()[..] {
        "graphml" => graphml::read(tags, draft),
        "gexf" => gexf::read(tags, draft),
        "html" => {
            Err(draft
                .error(element.offset, "This is a web page. Download the raw file that it shows."))
        }
        _ => Err(draft.error(
            element.offset,
            format!("This XML is {}, and neither GraphML nor GEXF.", quote(&root)),
        )),
    }
}

/// A node or an edge whose closing tag has not come yet.
struct Pending<'a> {
    /// A node's id, or an edge's source.
    id: Cow<'a, str>,
    target: Option<Cow<'a, str>>,
    element: Element<'a>,
    /// Whether other nodes stand inside it.
    is_group: bool,
}

impl<'a> Pending<'a> {
    fn open(name: &str, tag: &mut Element<'a>, draft: &Draft) -> Result<Self, ReadError> {
        let (id, target) = if name == "node" {
            (tag.require("id", "A node", draft)?, None)
        } else {
            (
                tag.require("source", "An edge", draft)?,
                Some(tag.require("target", "An edge", draft)?),
            )
        };
        let mut element = Element::at(tag.offset);
        // GEXF has these on the tag, and GraphML that is written by hand often does too.
        for own in ["label", "weight"] {
            element.fields.extend(tag.take(own).map(|value| (own.into(), value)));
        }
        Ok(Self { id, target, element, is_group: false })
    }

    /// 0 for a node and 1 for an edge.
    fn kind(&self) -> usize {
        self.target.is_some().into()
    }

    /// Adds the element, after the defaults that it does not overrule.
    fn close(self, keys: &[Keys; 2], elements: &mut Elements) -> Result<(), ReadError> {
        let defaults = &keys[self.kind()].defaults;
        let Self { id, target, mut element, is_group } = self;
        if !defaults.fields.is_empty() {
            element.fields.splice(0..0, defaults.fields.iter().cloned());
        }
        if let Some(target) = target {
            return elements.edge([&id, &target], &element);
        }
        let node = elements.node(&id, element)?;
        elements.draft.nodes.groups.extend(is_group.then_some(node));
        Ok(())
    }
}

/// The attributes that a file declares for its nodes or for its edges.
#[derive(Default)]
struct Keys {
    names: foldhash::HashMap<String, String>,
    defaults: Element<'static>,
}

impl Keys {
    fn set_default(&mut self, name: &str, value: &str) {
        self.defaults.push(name.to_owned(), value.to_owned());
        self.defaults.keep_brief();
    }

    fn name(&self, id: &str) -> String {
        self.names.get(id).map_or(id, String::as_str).to_owned()
    }
}
