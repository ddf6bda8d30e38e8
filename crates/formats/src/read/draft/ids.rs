use super::spelling;
use foldhash::HashMap;
use modscope_core::{Error, MAX_NODES, NONE};

/// Ids up to this number are looked up in an array.
const MAX_DIRECT: usize = 1 << 22;

/// Numbers the ids of a file in the order in which they are met.
#[derive(Default)]
pub(super) struct Ids {
    names: Vec<String>,
    direct: Vec<u32>,
    /// Ids of up to 15 bytes are their own keys, which spares a visit to another part of memory.
    short: HashMap<[u64; 2], u32>,
    long: HashMap<String, u32>,
}

/// The value of an id that is a number as it is usually written; 007 is not.
#[inline(always)]
fn as_number(id: &[u8]) -> Option<usize> {
    if id.is_empty() || id.len() > 7 || (id[0] == b'0' && id.len() > 1) {
        return None;
    }
    let digit = |number: usize, byte: &u8| {
        byte.is_ascii_digit().then(|| 10 * number + usize::from(byte - b'0'))
    };
    id.iter().try_fold(0, digit).filter(|&number| number < MAX_DIRECT)
}

#[inline(always)]
fn as_short(id: &[u8]) -> Option<[u64; 2]> {
    let length = (id.len() as u64) << 56;
    let word = |bytes: &[u8; 4]| u64::from(u32::from_le_bytes(*bytes));
    // Two reads that overlap cover any length without a loop.
    match (id.first_chunk::<8>(), id.last_chunk::<8>(), id.first_chunk::<4>(), id.last_chunk::<4>())
    {
        _ if id.len() > 15 => None,
        (Some(head), Some(tail), ..) => {
            Some([u64::from_le_bytes(*head), u64::from_le_bytes(*tail) >> 8 | length])
        }
        (_, _, Some(head), Some(tail)) => Some([word(head) | word(tail) << 32, length]),
        _ => Some([id.iter().fold(0, |key, &byte| key << 8 | u64::from(byte)), length]),
    }
}

impl Ids {
    pub fn names(&self) -> &[String] {
        &self.names
    }

    pub fn into_names(self) -> Vec<String> {
        self.names
    }

    #[inline(always)]
    fn get(&self, id: &str) -> Option<u32> {
        if let Some(number) = as_number(id.as_bytes()) {
            self.direct.get(number).copied().filter(|&node| node != NONE)
        } else if let Some(key) = as_short(id.as_bytes()) {
            self.short.get(&key).copied()
        } else {
            self.long.get(id).copied()
        }
    }

    pub fn find(&self, id: &str) -> Option<u32> {
        self.get(&spelling::composed(id))
    }

    #[inline(always)]
    pub fn find_or_add(&mut self, id: &str) -> Result<u32, Error> {
        self.get(id).map_or_else(|| self.add(id), Ok)
    }

    #[cold]
    fn add(&mut self, id: &str) -> Result<u32, Error> {
        let composed = spelling::composed(id);
        if let Some(node) = self.get(&composed) {
            return Ok(node);
        }
        if self.names.len() == MAX_NODES {
            return Err(Error::TooManyNodes);
        }
        let (id, node) = (composed.into_owned(), self.names.len() as u32);
        if let Some(number) = as_number(id.as_bytes()) {
            self.direct.resize(self.direct.len().max(number + 1), NONE);
            self.direct[number] = node;
        } else if let Some(key) = as_short(id.as_bytes()) {
            self.short.insert(key, node);
        } else {
            self.long.insert(id.clone(), node);
        }
        self.names.push(id);
        Ok(node)
    }
}
