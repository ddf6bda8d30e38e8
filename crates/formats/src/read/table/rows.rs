//! Text to rows of cells. A CSV library cannot do this part: it has no runs of spaces as a
//! separator, no padding around quotes, and no error for a quote that is never closed.

use super::numbers::starts_with_failed_formula;
use crate::ReadError;
use modscope_core::MAX_NODES;
use std::borrow::Cow;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Separator {
    Tab,
    Semicolon,
    Comma,
    Bar,
    Spaces,
}

impl Separator {
    pub fn name(self) -> &'static str {
        match self {
            Self::Tab => "tabs",
            Self::Semicolon => "semicolons",
            Self::Comma => "commas",
            Self::Bar => "bars",
            Self::Spaces => "spaces",
        }
    }

    /// The bytes that separate; one twice, but for spaces and tabs.
    #[inline(always)]
    pub fn bytes(self) -> [u8; 2] {
        match self {
            Self::Tab => [b'\t'; 2],
            Self::Semicolon => [b';'; 2],
            Self::Comma => [b','; 2],
            Self::Bar => [b'|'; 2],
            Self::Spaces => *b" \t",
        }
    }
}

/// The length of the cell at the start of `bytes`. It looks at eight bytes at a time, since most
/// cells end within one or two such words, at places that no processor can predict.
#[inline(always)]
fn cell_length(bytes: &[u8], [a, b]: [u8; 2]) -> usize {
    const ONES: u64 = u64::MAX / 255;
    let (words, tail) = bytes.as_chunks::<8>();
    for (index, &word) in words.iter().enumerate() {
        let word = u64::from_le_bytes(word);
        let marks = |byte: u8| {
            let difference = word ^ (ONES * u64::from(byte));
            difference.wrapping_sub(ONES) & !difference & (ONES << 7)
        };
        let ends = marks(a) | marks(b) | marks(b'\n') | marks(b'\r');
        if ends != 0 {
            return 8 * index + ends.trailing_zeros() as usize / 8;
        }
    }
    8 * words.len()
        + tail.iter().take_while(|&&byte| byte != a && byte != b && !is_line_end(byte)).count()
}

#[inline(always)]
fn trimmed(cell: &str) -> &str {
    let is_solid = |byte: Option<&u8>| byte.is_some_and(u8::is_ascii_graphic);
    if is_solid(cell.as_bytes().first()) && is_solid(cell.as_bytes().last()) {
        cell
    } else {
        cell.trim()
    }
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Row<'a> {
    pub offset: usize,
    /// Trimmed, and without empty cells at the end.
    pub cells: Vec<Cow<'a, str>>,
    /// How many empty cells there were at the end.
    pub trailing: usize,
}

impl Row<'_> {
    /// Empty beyond the last cell.
    #[inline(always)]
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", AsRef::as_ref)
    }
}

/// Whether a line begins as a comment does.
pub(crate) fn is_comment(line: &str) -> bool {
    (line.starts_with(['#', '%']) && !starts_with_failed_formula(line)) || line.starts_with("//")
}

pub(crate) fn is_hashtag(text: &str) -> bool {
    text.strip_prefix('#').is_some_and(|it| it.starts_with(char::is_alphanumeric))
}

#[inline]
fn is_line_end(byte: u8) -> bool {
    byte == b'\n' || byte == b'\r'
}

/// A position in the text, from which rows are read. Blank rows and comments are passed over.
#[derive(Clone, Copy)]
pub(crate) struct Rows<'a> {
    pub text: &'a str,
    pub separator: Separator,
    pub offset: usize,
    /// Whether a line such as `#rust,#wasm` is a row of hashtags rather than a comment.
    pub hashtags: bool,
    /// The empty columns to the left of the table.
    margin: usize,
}

impl<'a> Rows<'a> {
    pub fn new(text: &'a str, separator: Separator) -> Self {
        Self { text, separator, offset: 0, hashtags: false, margin: 0 }
    }

    pub fn without_margin(self) -> Self {
        let indent = |row: &Row| row.cells.iter().take_while(|cell| cell.is_empty()).count();
        let sample = self.sample().unwrap_or_default();
        let margin = sample.iter().filter(|row| row.cells.len() > 1).map(indent).min().unwrap_or(0);
        Self { margin, ..self }
    }

    /// The same rows, from `offset` on.
    pub fn at(self, offset: usize) -> Self {
        Self { offset, ..self }
    }

    pub fn error(&self, row: &Row, cause: impl AsRef<str>) -> ReadError {
        ReadError::at(self.text, row.offset, cause)
    }

    #[inline]
    fn peek(&self) -> Option<u8> {
        self.text.as_bytes().get(self.offset).copied()
    }

    #[inline(always)]
    fn skip(&mut self, skipped: impl Fn(u8) -> bool) {
        let rest = &self.text.as_bytes()[self.offset..];
        self.offset += rest.iter().position(|&byte| !skipped(byte)).unwrap_or(rest.len());
    }

    #[inline(always)]
    fn skip_padding(&mut self) {
        let tabs_separate = self.separator == Separator::Tab;
        self.skip(|byte| byte == b' ' || (byte == b'\t' && !tabs_separate));
    }

    fn at_comment(&self) -> bool {
        let rest = &self.text[self.offset..];
        // Markdown rules off a table's header.
        let after_rule = rest.trim_start_matches(['|', '-', ':', ' ']);
        let is_rule = rest[..rest.len() - after_rule.len()].contains("---")
            && after_rule.bytes().next().is_none_or(is_line_end);
        is_rule || (is_comment(rest) && !(self.hashtags && is_hashtag(rest)))
    }

    /// Fills `row` with the next one. False at the end.
    pub fn read(&mut self, row: &mut Row<'a>) -> Result<bool, ReadError> {
        row.cells.clear();
        while row.cells.is_empty() {
            self.skip(is_line_end);
            row.offset = self.offset;
            self.skip_padding();
            if self.peek().is_none() {
                return Ok(false);
            }
            if !matches!(self.peek(), Some(b'#' | b'%' | b'/' | b'|' | b'-')) || !self.at_comment()
            {
                self.read_cells(row)?;
            }
            self.skip(|byte| !is_line_end(byte));
            row.trailing = 0;
            while row.cells.pop_if(|cell| cell.is_empty()).is_some() {
                row.trailing += 1;
            }
            if self.margin > 0 {
                let indent =
                    row.cells.iter().take(self.margin).take_while(|it| it.is_empty()).count();
                row.cells.drain(..indent);
            }
        }
        Ok(true)
    }

    fn read_cells(&mut self, row: &mut Row<'a>) -> Result<(), ReadError> {
        let separator = self.separator;
        let spaced = separator == Separator::Spaces;
        loop {
            let start = self.offset;
            let cell = match self.peek() {
                Some(b'"') => self.quoted()?,
                Some(b'#') if spaced && row.cells.len() >= 2 => return Ok(()),
                first => {
                    // NetworkX ends each line with a dictionary, spaces and all.
                    let ends =
                        if spaced && first == Some(b'{') { [b'\n'; 2] } else { separator.bytes() };
                    self.offset += cell_length(&self.text.as_bytes()[start..], ends);
                    Cow::Borrowed(trimmed(&self.text[start..self.offset]))
                }
            };
            row.cells.push(cell);
            if self.peek().is_none_or(is_line_end) {
                return Ok(());
            }
            if row.cells.len() > MAX_NODES {
                return Err(self.error(row, "The row has more cells than the limit of 2 million."));
            }
            self.offset += usize::from(!spaced);
            self.skip_padding();
        }
    }

    fn quoted(&mut self) -> Result<Cow<'a, str>, ReadError> {
        let opening = self.offset;
        let fail = |text: &str, cause: &str| Err(ReadError::at(text, opening, cause));
        while self.peek() == Some(b'"') {
            self.offset += 1;
            self.skip(|byte| byte != b'"');
            if self.peek().is_none() {
                return fail(self.text, "A quote is never closed.");
            }
            self.offset += 1;
        }
        let inner = self.text[opening + 1..self.offset - 1].trim();
        if self.separator != Separator::Spaces {
            self.skip_padding();
        }
        if self
            .peek()
            .is_some_and(|byte| !is_line_end(byte) && !self.separator.bytes().contains(&byte))
        {
            return fail(self.text, "A quoted cell goes on after its closing quote.");
        }
        let inner = crate::cell::unguarded(inner);
        Ok(if inner.contains('"') { inner.replace("\"\"", "\"").into() } else { inner.into() })
    }

    /// The next rows, as many as it takes to see what kind of table this is.
    pub fn sample(mut self) -> Result<Vec<Row<'a>>, ReadError> {
        let (mut rows, mut cells) = (Vec::new(), 0);
        let mut row = Row::default();
        while (rows.len() < 4 || cells < 5_000) && self.read(&mut row)? {
            cells += row.cells.len();
            rows.push(row.clone());
        }
        Ok(rows)
    }
}
