//! Takes a file out of its gzip or zip, without ever holding more than the limit.

use super::report::quote;
use super::{MAX_BYTES, Note, ReadError, check_size};
use std::borrow::Cow;
use std::io::{Cursor, Read};
use zip::ZipArchive;

pub(super) enum Unpacked<'a> {
    Text {
        bytes: Cow<'a, [u8]>,
        note: Option<Note>,
        /// Another file of the archive, by name.
        node_table: Option<(String, Vec<u8>)>,
    },
    Workbook(Cow<'a, [u8]>),
}

const GZIP: [u8; 2] = [0x1f, 0x8b];
const ZIP: &[u8] = b"PK\x03\x04";

fn damaged(error: impl std::fmt::Display) -> ReadError {
    ReadError::new(format!("The archive is damaged or cut short ({error})."))
}

pub(super) fn unpack(bytes: &[u8]) -> Result<Unpacked<'_>, ReadError> {
    check_size(bytes.len() as u64)?;
    let bytes: Cow<[u8]> = if bytes.starts_with(&GZIP) {
        inflate(flate2::read::MultiGzDecoder::new(bytes))?.into()
    } else {
        bytes.into()
    };
    if !bytes.starts_with(ZIP) {
        refuse_binary(&bytes)?;
        return Ok(Unpacked::Text { bytes, note: None, node_table: None });
    }
    let mut archive = ZipArchive::new(Cursor::new(&bytes[..])).map_err(damaged)?;
    let entries = measure(&mut archive)?;
    if entries.iter().any(|(name, _)| name.ends_with("workbook.xml")) {
        return Ok(Unpacked::Workbook(bytes));
    }
    if entries.iter().any(|(name, _)| name == "content.xml" || name == "Project_xml") {
        return Err(ReadError::new(
            "This is an OpenDocument or Gephi project file. Export it as xlsx, CSV or GEXF.",
        ));
    }
    let is_data =
        |name: &str| !name.to_lowercase().contains("readme") && !name.starts_with("__MACOSX");
    let says = |name: &str, words: &[&str]| {
        let name = name.rsplit('/').next().unwrap_or(name).to_lowercase();
        words.iter().any(|word| name.contains(word))
    };
    let is_about_nodes =
        |name: &str| says(name, &["node", "vertices"]) && !says(name, &["edge", "link"]);
    let files =
        || entries.iter().enumerate().filter(|(_, (name, size))| is_data(name) && *size > 0);
    let likeliest = files().max_by_key(|(_, (name, size))| {
        (says(name, &["edge", "link"]), !is_about_nodes(name), *size)
    });
    let (index, (name, _)) =
        likeliest.ok_or_else(|| ReadError::new("The archive holds no data file."))?;
    let mut take = |index: usize| {
        let content = inflate(archive.by_index(index).map_err(damaged)?)?;
        refuse_binary(&content).map(|()| content)
    };
    let second = files().find(|&(other, (name, _))| other != index && is_about_nodes(name));
    let node_table = second.and_then(|(index, (name, _))| Some((name.clone(), take(index).ok()?)));
    let note = Some(Note::new(format!("Took {} from the archive.", quote(name))));
    Ok(Unpacked::Text { bytes: take(index)?.into(), note, node_table })
}

fn inflate(reader: impl Read) -> Result<Vec<u8>, ReadError> {
    let mut reader = reader.take(MAX_BYTES as u64 + 1);
    let mut bytes = Vec::new();
    // Doubling would overshoot the limit by a third.
    loop {
        let room = (bytes.len() + 65_536).min(MAX_BYTES + 1 - bytes.len());
        bytes.reserve_exact(room);
        if reader.by_ref().take(room as u64).read_to_end(&mut bytes).map_err(damaged)? == 0 {
            return check_size(bytes.len() as u64).map(|()| bytes);
        }
    }
}

/// The name and the true size of each entry. A zip states its sizes, but may state them wrongly.
fn measure(archive: &mut ZipArchive<Cursor<&[u8]>>) -> Result<Vec<(String, u64)>, ReadError> {
    let (mut total, count) = (0u64, archive.len());
    let mut measure_entry = |index: usize| {
        let mut entry = archive.by_index(index).map_err(damaged)?;
        check_size(total.saturating_add(entry.size()))?;
        let mut bounded = entry.by_ref().take(MAX_BYTES as u64 + 1 - total);
        let size = std::io::copy(&mut bounded, &mut std::io::sink()).map_err(damaged)?;
        total += size;
        check_size(total)?;
        Ok((String::from_utf8_lossy(entry.name_raw()).into_owned(), size))
    };
    (0..count).map(&mut measure_entry).collect()
}

fn refuse_binary(bytes: &[u8]) -> Result<(), ReadError> {
    let advice = match bytes {
        [0xd0, 0xcf, 0x11, 0xe0, ..] => {
            "an old or password-protected Excel workbook. Save it as xlsx or CSV"
        }
        [b'M', b'A', b'T', b'L', b'A', b'B', b' ', b'0'..=b'9', b'.', ..] => {
            "a MATLAB file. Save the matrix as CSV"
        }
        [0x93, b'N', b'U', b'M', b'P', b'Y', ..] => {
            "a NumPy file. Save the matrix with numpy.savetxt"
        }
        [0x89, b'P', b'N', b'G', ..]
        | [0xff, 0xd8, 0xff, ..]
        | [b'%', b'P', b'D', b'F', b'-', ..] => {
            "a picture or a PDF. Give the data that it was drawn from"
        }
        [b'B', b'Z', b'h', _, b'1', b'A', b'Y', ..]
        | [0xfd, b'7', b'z', b'X', ..]
        | [0x1f, 0x8b, ..]
        | [b'P', b'K', 3, 4, ..] => "an archive that Modscope cannot open. Unpack it first",
        _ if bytes.get(257..263) == Some(b"ustar\0")
            || bytes.get(257..265) == Some(b"ustar  \0") =>
        {
            "a tar archive. Unpack it first"
        }
        _ => return Ok(()),
    };
    Err(ReadError::new(format!("This is {advice}.")))
}
