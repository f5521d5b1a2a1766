//! A position in the text. It always rests on the first byte of a token, or at the end.

use crate::spelling::{is_name_byte, unescape_text};
use planish_ir::*;
use std::borrow::Cow;

#[derive(Clone, Copy)]
pub struct Cursor<'s> {
    text: &'s str,
    position: usize,
    line: u32,
}

/// What follows a `%` or `@`, or stands before a label's colon.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Ident<'s> {
    Number(u32),
    Name(Cow<'s, str>),
}

impl Ident<'_> {
    /// The name, which is empty for a number.
    pub fn name(&self) -> &str {
        if let Ident::Name(name) = self { name } else { "" }
    }
}

impl std::fmt::Display for Ident<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Ident::Number(number) => number.fmt(f),
            Ident::Name(name) => name.escape_debug().fmt(f),
        }
    }
}

impl<'s> Cursor<'s> {
    pub fn new(text: &'s str) -> Cursor<'s> {
        let mut cursor = Cursor { text: text.trim_start_matches('\u{feff}'), position: 0, line: 1 };
        cursor.advance(0);
        cursor
    }

    #[inline]
    pub fn place(&self) -> Place {
        Place(self.line)
    }

    #[inline]
    pub fn position(&self) -> usize {
        self.position
    }

    pub fn text(&self) -> &'s str {
        self.text
    }

    #[inline]
    pub fn rest(&self) -> &'s [u8] {
        &self.text.as_bytes()[self.position..]
    }

    pub fn at_end(&self) -> bool {
        self.position == self.text.len()
    }

    /// The next byte, or 0 at the end.
    #[inline(always)]
    pub fn peek(&self) -> u8 {
        self.peek_at(0)
    }

    #[inline(always)]
    pub fn peek_at(&self, offset: usize) -> u8 {
        self.text.as_bytes().get(self.position + offset).copied().unwrap_or(0)
    }

    /// Steps over `len` bytes of one line, and the space after them.
    #[inline(always)]
    pub fn advance(&mut self, len: usize) {
        self.position += len;
        if self.peek() == b' ' {
            self.position += 1;
        }
        if matches!(self.peek(), 0..=b' ' | b';' | b'/') {
            self.skip_space();
        }
    }

    fn skip_space(&mut self) {
        if let [b'\n', b' ', b' ', b'%' | b'a'..=b'z', ..] = self.rest() {
            (self.position, self.line) = (self.position + 3, self.line + 1);
            return;
        }
        loop {
            match self.peek() {
                b' ' | b'\t' | b'\r' => self.position += 1,
                b'\n' => (self.position, self.line) = (self.position + 1, self.line + 1),
                b';' => self.position += self.line_len(),
                b'/' if self.peek_at(1) == b'*' => {
                    let Some(len) = memchr::memmem::find(&self.rest()[2..], b"*/") else { return };
                    self.pass(len + 4);
                }
                _ => return,
            }
        }
    }

    /// As in LLVM, a carriage return alone also ends a comment.
    fn line_len(&self) -> usize {
        memchr::memchr2(b'\n', b'\r', self.rest()).unwrap_or(self.rest().len())
    }

    /// Steps over `len` bytes of any lines.
    fn pass(&mut self, len: usize) {
        self.line += memchr::memchr_iter(b'\n', &self.rest()[..len]).count() as u32;
        self.position += len;
    }

    /// Goes forward to the token at `position`.
    pub fn seek(&mut self, position: usize) {
        self.pass(position - self.position);
        self.advance(0);
    }

    pub fn skip_line(&mut self) {
        self.advance(self.line_len());
    }

    #[inline(always)]
    pub fn eat(&mut self, byte: u8) -> bool {
        let found = self.peek() == byte;
        if found {
            self.advance(1);
        }
        found
    }

    #[inline(always)]
    pub fn expect(&mut self, byte: u8) -> Result<()> {
        if self.eat(byte) { Ok(()) } else { Err(self.expected_byte(byte)) }
    }

    /// In a list that ends in `close`, steps over the comma before an item or over the end. True before an item.
    #[inline]
    pub fn next_item(&mut self, is_first: bool, close: u8) -> Result<bool> {
        match self.eat(close) {
            true => Ok(false),
            false if is_first || self.eat(b',') => Ok(true),
            false => Err(self.expected(&format!("`,` or `{}`", char::from(close)))),
        }
    }

    #[inline(always)]
    fn word_at(&self, start: usize) -> &'s str {
        let rest = &self.text[start..];
        let len = |bytes: &[u8]| bytes.iter().position(|&byte| !is_name_byte(byte));
        // With a fixed length, the search needs no test for the end.
        let near = rest.as_bytes().first_chunk::<16>().and_then(|bytes| len(bytes));
        &rest[..near.or_else(|| len(rest.as_bytes())).unwrap_or(rest.len())]
    }

    /// The keyword or number here; empty before punctuation.
    #[inline]
    pub fn peek_word(&self) -> &'s str {
        self.word_at(self.position)
    }

    #[inline]
    pub fn word(&mut self) -> &'s str {
        let word = self.peek_word();
        self.advance(word.len());
        word
    }

    /// A word that may hold `+`, as a float does.
    #[inline]
    pub fn literal(&mut self) -> &'s str {
        let len = self.rest().iter().take_while(|&&byte| is_name_byte(byte) || byte == b'+').count();
        let word = &self.text[self.position..][..len];
        self.advance(len);
        word
    }

    #[inline(always)]
    pub fn eat_word(&mut self, word: &str) -> bool {
        let after = self.peek_at(word.len());
        let found = self.rest().starts_with(word.as_bytes()) && !is_name_byte(after) && after != b':';
        if found {
            self.advance(word.len());
        }
        found
    }

    #[inline(always)]
    pub fn expect_word(&mut self, word: &str) -> Result<()> {
        if self.eat_word(word) { Ok(()) } else { Err(self.expected(&format!("`{word}`"))) }
    }

    /// A keyword that `from_name` knows.
    #[inline]
    pub fn keyword<T>(&mut self, what: &str, from_name: impl Fn(&str) -> Option<T>) -> Result<T> {
        let word = self.peek_word();
        let found = from_name(word).ok_or_else(|| self.expected(what))?;
        self.advance(word.len());
        Ok(found)
    }

    #[inline]
    pub fn number<T: TryFrom<u64>>(&mut self) -> Result<T> {
        let (mut number, mut len) = (Some(0u64), 0);
        while let digit @ b'0'..=b'9' = self.peek_at(len) {
            number = number.and_then(|number| number.checked_mul(10)?.checked_add(u64::from(digit - b'0')));
            len += 1;
        }
        let number = number.filter(|_| len > 0).and_then(|number| number.try_into().ok());
        let number = number.ok_or_else(|| self.expected(if len > 0 { "a smaller number" } else { "a number" }))?;
        self.advance(len);
        Ok(number)
    }

    /// The text between a string's quotes, with its escapes.
    pub fn string(&mut self) -> Result<&'s str> {
        if self.peek() != b'"' {
            return Err(self.expected("a string"));
        }
        let len = memchr::memchr(b'"', &self.rest()[1..]);
        let len = len.ok_or_else(|| invalid!("a string has no closing quote").at(self.place()))?;
        let inner = &self.text[self.position + 1..][..len];
        self.seek(self.position + len + 2);
        Ok(inner)
    }

    /// The name or number after `sigil`.
    #[inline]
    pub fn ident(&mut self, sigil: u8) -> Result<Ident<'s>> {
        if self.peek() != sigil {
            return Err(self.expected(&format!("a name that starts with `{}`", char::from(sigil))));
        }
        self.position += 1;
        self.bare_ident()
    }

    #[inline]
    pub fn bare_ident(&mut self) -> Result<Ident<'s>> {
        let word = self.peek_word();
        match word.as_bytes() {
            [] if self.peek() == b'"' => return Ok(Ident::Name(unescape_text(self.string()?))),
            [] => return Err(self.expected("a name")),
            [b'0'..=b'9', rest @ ..] if rest.iter().all(u8::is_ascii_digit) => {
                return Ok(Ident::Number(self.number()?));
            }
            _ => self.advance(word.len()),
        }
        Ok(Ident::Name(word.into()))
    }

    /// Whether a name and a colon stand here.
    #[inline]
    pub fn at_label(&self) -> bool {
        match self.peek() {
            b'"' => memchr::memchr(b'"', &self.rest()[1..]).is_some_and(|len| self.peek_at(len + 2) == b':'),
            _ => self.peek_at(self.peek_word().len()) == b':',
        }
    }

    /// Steps over the bracket here and all up to its partner, and gives the position after that.
    pub fn skip_brackets(&mut self, open: u8, close: u8) -> Result<usize> {
        if self.peek() != open {
            return Err(self.expected_byte(open));
        }
        // `mark` is the next bracket or quote. It may turn out to stand in a comment.
        let (bytes, mut at, mut depth, mut mark) = (self.text.as_bytes(), self.position, 0isize, self.position);
        loop {
            if mark < at {
                let Some(distance) = memchr::memchr3(open, close, b'"', &bytes[at..]) else { break };
                mark = at + distance;
            }
            let found = memchr::memchr(b'/', &bytes[at..mark]).map_or(mark, |distance| at + distance);
            let line_start =
                memchr::memrchr3(b';', b'\n', b'\r', &bytes[at..found]).map(|distance| bytes[at + distance]);
            let past = |end: &[u8]| {
                let start = found + end.len();
                Some(start + bytes[start..].windows(end.len()).position(|window| window == end)? + end.len())
            };
            let next = match (line_start, &bytes[found..]) {
                (Some(b';'), _) => memchr::memchr2(b'\n', b'\r', &bytes[found..]).map(|len| found + len + 1),
                (_, [b'"', ..]) => past(b"\""),
                (_, [b'/', b'*', ..]) => past(b"*/"),
                _ => {
                    depth += isize::from(bytes[found] == open) - isize::from(bytes[found] == close);
                    Some(found + 1)
                }
            };
            let Some(next) = next else { break };
            at = next;
            if depth <= 0 {
                self.seek(at);
                return Ok(at);
            }
        }
        Err(invalid!("`{}` has no closing `{}`", char::from(open), char::from(close)).at(self.place()))
    }

    #[cold]
    fn expected_byte(&self, byte: u8) -> Error {
        self.expected(&format!("`{}`", char::from(byte)))
    }

    #[cold]
    pub fn expected(&self, what: &str) -> Error {
        let Some(first) = self.text[self.position..].chars().next() else {
            let last_line = self.line - u32::from(self.text.ends_with('\n'));
            return invalid!("expected {what}, but the file ends").at(Place(last_line.max(1)));
        };
        let has_more = is_name_byte(self.peek()) || matches!(first, '%' | '@' | '!' | '#');
        let more = if has_more { self.word_at(self.position + 1) } else { "" };
        invalid!("expected {what}, found `{}{more:.60}`", first.escape_debug()).at(self.place())
    }
}
