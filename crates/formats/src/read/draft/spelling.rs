//! Names that are the same to a reader, though not to a computer.

use crate::read::options::only;
use crate::read::report::{count, quote};
use crate::{Note, Spelling};
use foldhash::{HashMap, HashMapExt};
use std::borrow::Cow;
use unicode_normalization::{UnicodeNormalization, is_nfc};

/// Without padding, and with each accent stored with its letter rather than after it.
pub(crate) fn composed(id: &str) -> Cow<'_, str> {
    if id.bytes().all(|byte| byte.is_ascii_graphic()) {
        return id.into();
    }
    let id = id.trim();
    if id.is_ascii() || is_nfc(id) { id.into() } else { id.nfc().collect::<String>().into() }
}

/// The digits of “7” or “7.0”. pandas writes the second for a column that has had a gap.
fn whole_number(id: &str) -> Option<&str> {
    Some(id.strip_suffix(".0").unwrap_or(id)).filter(|it| it.bytes().all(|b| b.is_ascii_digit()))
}

/// Where all ids are whole numbers, “7” and “7.0” can only be the same.
pub(crate) fn usual(ids: &[&str]) -> Spelling {
    if ids.iter().all(|id| whole_number(id).is_some()) { Spelling::Loose } else { Spelling::Exact }
}

/// Without case, width, repeated spaces, or a full stop, comma or “.0” at the end.
#[inline(never)]
pub(crate) fn loosely(id: &str) -> Cow<'_, str> {
    if id.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_') {
        let has_capital = id.bytes().any(|byte| byte.is_ascii_uppercase());
        return if has_capital { id.to_ascii_lowercase().into() } else { id.into() };
    }
    if let Some(digits) = whole_number(id) {
        return digits.into();
    }
    let plain: String = id.nfkc().flat_map(char::to_lowercase).collect();
    plain.trim_end_matches(['.', ',']).split_whitespace().collect::<Vec<_>>().join(" ").into()
}

/// For each id, the index of the first that looks like it; `None` if all are plainly different.
pub(crate) fn lookalikes(ids: &[&str]) -> Option<Vec<usize>> {
    if ids.iter().all(|id| matches!(loosely(id), Cow::Borrowed(it) if it.len() == id.len())) {
        return None;
    }
    let mut firsts = HashMap::with_capacity(ids.len());
    let first_of = |(index, &id)| *firsts.entry(loosely(id)).or_insert(index);
    let alike: Vec<usize> = ids.iter().enumerate().map(first_of).collect();
    (firsts.len() < ids.len()).then_some(alike)
}

/// Case may be all that tells two genes apart, so lookalikes are merged only on request.
pub(crate) fn describe(ids: &[&str], alike: &[usize], spelling: Option<Spelling>) -> Option<Note> {
    let mut variants = alike.iter().enumerate().filter(|(index, first)| index != *first);
    let (index, &first) = variants.next()?;
    let example = format!("{} and {}", quote(ids[first]), quote(ids[index]));
    let more = match variants.count() {
        0 => String::new(),
        more => format!(" (and {} like them)", count(more, "more name")),
    };
    Some(match spelling {
        Some(Spelling::Loose) => Note::new(format!("{example}{more} were merged into one node."))
            .or("Keep them apart", only!(spelling: Spelling::Exact)),
        _ => Note::new(format!("{example}{more} look alike, but are kept as different nodes."))
            .or("Merge them", only!(spelling: Spelling::Loose)),
    })
}
