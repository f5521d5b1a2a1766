//! Splits either kind of text into words and quoted strings. A comment runs from `;` to the end of its line.

use planish_ir::{Result, invalid};

#[derive(Clone)]
pub struct Lexer<'text> {
    /// Starts at a word, or is empty.
    rest: &'text [u8],
    /// The line on which `rest` starts.
    pub line: u32,
}

impl<'text> Lexer<'text> {
    pub fn new(text: &'text [u8]) -> Lexer<'text> {
        Lexer::from_line(text, 1)
    }

    pub fn from_line(text: &'text [u8], line: u32) -> Lexer<'text> {
        let mut lexer = Lexer { rest: text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text), line };
        lexer.advance(0);
        lexer
    }

    #[inline]
    pub fn rest(&self) -> &'text [u8] {
        self.rest
    }

    /// The next word, which is empty at the end of the text.
    #[inline(always)]
    pub fn word(&mut self) -> &'text [u8] {
        let word = &self.rest[..word_length(self.rest)];
        self.advance(word.len());
        word
    }

    /// Reads the quoted string that comes next into `text`. A backslash escapes the bytes for which `escapes` holds.
    pub fn string(&mut self, text: &mut Vec<u8>, escapes: impl Fn(u8) -> bool) -> Result<()> {
        let Some(mut rest) = self.rest.strip_prefix(b"\"") else {
            return Err(invalid!("expected a quoted string, found {}", show(self.word())));
        };
        text.clear();
        loop {
            let byte;
            (byte, rest) = match *rest {
                [] => {
                    self.rest = rest;
                    return Err(invalid!("a string has no closing quote"));
                }
                [0, ..] | [b'\\', 0, ..] => return Err(invalid!("a string holds a zero byte")),
                [b'"', ..] => break,
                [b'\\', next, ref after @ ..] if escapes(next) => (next, after),
                [next, ref after @ ..] => (next, after),
            };
            self.line += u32::from(byte == b'\n');
            text.push(byte);
        }
        self.advance(self.rest.len() - rest.len() + 1);
        Ok(())
    }

    /// Goes to the first word from `index` on.
    #[inline(always)]
    fn advance(&mut self, index: usize) {
        match &self.rest[index..] {
            [b' ', rest @ ..] if rest.first().is_some_and(|&next| next > b' ' && next != b';') => self.rest = rest,
            rest => self.skip_space(rest),
        }
    }

    fn skip_space(&mut self, mut rest: &'text [u8]) {
        loop {
            let length = match (rest.first(), rest.first_chunk()) {
                (Some(b' '), Some(&eight)) => (u64::from_le_bytes(eight) ^ each(b' ')).trailing_zeros() as usize / 8,
                (Some(b' ' | b'\t' | b'\r' | b'\x0c'), _) => 1,
                (Some(b'\n'), _) => {
                    self.line += 1;
                    1
                }
                (Some(b';'), _) => memchr::memchr(b'\n', rest).unwrap_or(rest.len()),
                _ => break,
            };
            rest = &rest[length..];
        }
        self.rest = rest;
    }
}

const fn each(byte: u8) -> u64 {
    u64::from_le_bytes([byte; 8])
}

/// Looks at eight bytes at a time.
#[inline(always)]
fn word_length(text: &[u8]) -> usize {
    let below = |bytes: u64, limit: u8| bytes.wrapping_sub(each(limit)) & !bytes & each(0x80);
    let mut length = 0;
    while let Some(&eight) = text[length..].first_chunk() {
        let bytes = u64::from_le_bytes(eight);
        let ends = below(bytes, b' ' + 1) | below(bytes ^ each(b';'), 1);
        if ends != 0 {
            length += ends.trailing_zeros() as usize / 8;
            break;
        }
        length += 8;
    }
    while text.get(length).is_some_and(|&byte| byte != b' ' && !byte.is_ascii_whitespace() && byte != b';') {
        length += 1;
    }
    length
}

#[inline]
pub fn is_opcode(text: &[u8]) -> bool {
    matches!(text, [b'O', b'p', b'A'..=b'Z', ..])
}

/// A word as a message quotes it.
pub fn show(word: &[u8]) -> String {
    match word {
        [] => "the end of the file".into(),
        _ => format!("`{}`", word[..word.len().min(80)].escape_ascii()),
    }
}
