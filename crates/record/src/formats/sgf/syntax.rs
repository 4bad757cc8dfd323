//! Brackets, nodes and properties, with no meaning yet.

use std::borrow::Cow;

use crate::Cause;

/// Far more than every kind of mark on every point.
const MAX_VALUES: usize = 100_000;

/// A name and one value, still escaped. A property with several values comes as several of these.
pub(super) type Property<'a> = (Cow<'a, str>, &'a str);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Token {
    Open,
    Close,
    /// Its properties are in [`Scanner::properties`].
    Node,
}

/// The offset of the next `(;`.
pub(crate) fn find_game(text: &str, from: usize) -> Option<usize> {
    let opens = text[from..].match_indices('(').map(|(offset, _)| from + offset);
    opens.into_iter().find(|&open| text[open + 1..].trim_start().starts_with(';'))
}

pub(super) struct Scanner<'a> {
    pub text: &'a str,
    pub offset: usize,
    /// Where the last token began.
    pub token_start: usize,
    pub properties: Vec<Property<'a>>,
}

impl<'a> Scanner<'a> {
    fn peek(&mut self) -> Option<u8> {
        self.offset = self.text.len() - self.text[self.offset..].trim_start().len();
        self.text.as_bytes().get(self.offset).copied()
    }

    pub fn next(&mut self) -> Result<Token, Cause> {
        let byte = self.peek();
        self.token_start = self.offset;
        let token = match byte.ok_or(Cause::Truncated)? {
            b'(' => Token::Open,
            b')' => Token::Close,
            b';' => Token::Node,
            _ => return Err(Cause::expected("( ) or ;", &self.text[self.offset..])),
        };
        self.offset += 1;
        self.properties.clear();
        while token == Token::Node && self.peek().is_some_and(|byte| byte.is_ascii_alphanumeric()) {
            self.property()?;
        }
        Ok(token)
    }

    fn property(&mut self) -> Result<(), Cause> {
        let rest = &self.text[self.offset..];
        let name = &rest[..rest.bytes().take_while(u8::is_ascii_alphanumeric).count()];
        self.offset += name.len();
        // Old files spell names out, as in `AddBlack`, and only the capitals count.
        let name: Cow<str> =
            match (name.contains(char::is_lowercase), name.contains(char::is_uppercase)) {
                (false, _) => name.into(),
                (true, false) => name.to_ascii_uppercase().into(),
                (true, true) => name.replace(char::is_lowercase, "").into(),
            };
        if self.peek().ok_or(Cause::Truncated)? != b'[' {
            self.token_start = self.offset;
            return Err(Cause::expected("a value in [ ]", rest));
        }
        while self.peek() == Some(b'[') {
            if self.properties.len() == MAX_VALUES {
                return Err(Cause::TooManyValues(MAX_VALUES));
            }
            let value = self.value()?;
            self.properties.push((name.clone(), value));
        }
        Ok(())
    }

    fn value(&mut self) -> Result<&'a str, Cause> {
        let rest = &self.text[self.offset + 1..];
        let mut escaped = false;
        let is_end = |byte| {
            let is_end = byte == b']' && !escaped;
            escaped = byte == b'\\' && !escaped;
            is_end
        };
        let length = rest.bytes().position(is_end);
        self.offset = length.map_or(self.text.len(), |length| self.offset + length + 2);
        Ok(&rest[..length.ok_or(Cause::Truncated)?])
    }

    /// Passes over a value or a character that makes no sense where it is.
    pub fn skip_one(&mut self) {
        match self.peek() {
            Some(b'[') => _ = self.value(),
            Some(b'(' | b')' | b';') | None => {}
            Some(_) => self.offset = self.text.ceil_char_boundary(self.offset + 1),
        }
    }
}

pub(crate) fn unescape(raw: &str) -> Cow<'_, str> {
    if !raw.contains('\\') {
        return raw.into();
    }
    let (mut text, mut chars) = (String::new(), raw.chars());
    while let Some(c) = chars.next() {
        // An escaped line end only folds a long line.
        text.extend(if c == '\\' { chars.next().filter(|&next| next != '\n') } else { Some(c) });
    }
    text.into()
}

pub(crate) fn escape(text: &str) -> String {
    text.replace('\\', "\\\\").replace(']', "\\]")
}
