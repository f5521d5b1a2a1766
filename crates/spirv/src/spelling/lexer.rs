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
        let mut lexer = Lexer { rest: text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text), line: 1 };
        lexer.advance(0);
        lexer
    }

    #[inline]
    pub fn rest(&self) -> &'text [u8] {
        self.rest
    }

    /// The next word, which is empty at the end of the text.
    #[inline]
    pub fn word(&mut self) -> &'text [u8] {
        let length = self.rest.iter().position(|&byte| byte.is_ascii_whitespace() || byte == b';');
        let word = &self.rest[..length.unwrap_or(self.rest.len())];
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
                [] => return Err(invalid!("a string has no closing quote")),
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

    #[inline]
    fn advance(&mut self, mut index: usize) {
        while let Some(&byte) = self.rest.get(index) {
            match byte {
                b' ' | b'\t' | b'\r' | b'\x0c' => index += 1,
                b'\n' => (index, self.line) = (index + 1, self.line + 1),
                b';' => index = memchr::memchr(b'\n', &self.rest[index..]).map_or(self.rest.len(), |end| index + end),
                _ => break,
            }
        }
        self.rest = &self.rest[index..];
    }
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
