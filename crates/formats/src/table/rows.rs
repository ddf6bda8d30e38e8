//! Text to rows of cells. A CSV library cannot do this part: it has no runs of spaces as a
//! separator, no padding around quotes, and no error for a quote that is never closed.

use crate::ReadError;
use std::borrow::Cow;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Separator {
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

    #[inline]
    fn matches(self, byte: u8) -> bool {
        match self {
            Self::Tab => byte == b'\t',
            Self::Semicolon => byte == b';',
            Self::Comma => byte == b',',
            Self::Bar => byte == b'|',
            Self::Spaces => byte == b' ' || byte == b'\t',
        }
    }
}

#[derive(Debug, Clone, Default)]
pub(super) struct Row<'a> {
    pub offset: usize,
    /// Trimmed, and without empty cells at the end.
    pub cells: Vec<Cow<'a, str>>,
}

impl Row<'_> {
    /// Empty beyond the last cell.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", AsRef::as_ref)
    }
}

/// Whether a line begins as a comment does, or as the fence around text copied from Markdown.
pub(crate) fn is_comment(line: &str) -> bool {
    line.starts_with(['#', '%']) || line.starts_with("//") || line.starts_with("```")
}

#[inline]
fn is_line_end(byte: u8) -> bool {
    byte == b'\n' || byte == b'\r'
}

/// A position in the text, from which rows are read. Blank rows and comments are passed over.
#[derive(Clone, Copy)]
pub(super) struct Rows<'a> {
    pub text: &'a str,
    pub separator: Separator,
    pub offset: usize,
    /// Whether a line such as `#rust,#wasm` is a row of hashtags rather than a comment.
    pub hashtags: bool,
}

impl<'a> Rows<'a> {
    pub fn new(text: &'a str, separator: Separator) -> Self {
        Self { text, separator, offset: 0, hashtags: false }
    }

    pub fn error(&self, row: &Row, cause: impl AsRef<str>) -> ReadError {
        ReadError::at(self.text, row.offset, cause)
    }

    #[inline]
    fn peek(&self) -> Option<u8> {
        self.text.as_bytes().get(self.offset).copied()
    }

    #[inline]
    fn skip(&mut self, skipped: impl Fn(u8) -> bool) {
        while self.peek().is_some_and(&skipped) {
            self.offset += 1;
        }
    }

    fn skip_padding(&mut self) {
        let tabs_separate = self.separator == Separator::Tab;
        self.skip(|byte| byte == b' ' || (byte == b'\t' && !tabs_separate));
    }

    fn at_comment(&self) -> bool {
        let rest = &self.text[self.offset..];
        let is_hashtag =
            || rest.strip_prefix('#').is_some_and(|it| it.starts_with(char::is_alphanumeric));
        is_comment(rest) && !(self.hashtags && is_hashtag())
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
            if !self.at_comment() {
                self.read_cells(row)?;
            }
            self.skip(|byte| !is_line_end(byte));
            while row.cells.pop_if(|cell| cell.is_empty()).is_some() {}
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
                    let to_line_end = spaced && first == Some(b'{');
                    self.skip(|byte| {
                        !is_line_end(byte) && (to_line_end || !separator.matches(byte))
                    });
                    Cow::Borrowed(self.text[start..self.offset].trim())
                }
            };
            row.cells.push(cell);
            if self.peek().is_none_or(is_line_end) {
                return Ok(());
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
        if self.peek().is_some_and(|byte| !is_line_end(byte) && !self.separator.matches(byte)) {
            return fail(self.text, "A quoted cell goes on after its closing quote.");
        }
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
