use super::ReadError;

/// A place in a text, for the formats that are read token by token.
#[derive(Clone, Copy)]
pub(super) struct Cursor<'a> {
    pub text: &'a str,
    pub offset: usize,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, offset: 0 }
    }

    pub fn rest(&self) -> &'a str {
        &self.text[self.offset..]
    }

    pub fn error(&self, cause: impl AsRef<str>) -> ReadError {
        ReadError::at(self.text, self.offset, cause)
    }

    pub fn advance(&mut self, length: usize) -> &'a str {
        let taken = &self.rest()[..length];
        self.offset += length;
        taken
    }

    pub fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        self.advance(self.rest().find(|c| !wanted(c)).unwrap_or(self.rest().len()))
    }

    pub fn eat(&mut self, prefix: &str) -> bool {
        self.rest().starts_with(prefix) && !self.advance(prefix.len()).is_empty()
    }

    /// Passes over white space, and over lines from any of `comment_marks` on.
    pub fn skip_blanks(&mut self, comment_marks: &[&str]) {
        self.take_while(char::is_whitespace);
        while comment_marks.iter().any(|mark| self.rest().starts_with(mark)) {
            self.take_while(|c| c != '\n' && c != '\r');
            self.take_while(char::is_whitespace);
        }
    }

    /// What stands between the quote here and the next one.
    pub fn quoted(&mut self) -> Result<&'a str, ReadError> {
        let length =
            self.rest()[1..].find('"').ok_or_else(|| self.error("A quote is never closed."))?;
        Ok(&self.advance(length + 2)[1..=length])
    }
}
