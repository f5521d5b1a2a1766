//! A module as words, whichever spelling it came in.

use crate::grammar::{HEADER_WORDS, Kind, MAGIC};
use crate::id_names::IdNames;
use planish_ir::{Error, Place, Result, invalid, too_large};
use std::borrow::Cow;

#[derive(Clone, Debug, Default)]
pub struct Raw<'bytes> {
    /// The header and the instructions.
    pub words: Cow<'bytes, [u32]>,
    /// The line of each instruction, if the input was text.
    pub lines: Vec<u32>,
    /// How assembly spelled each id. Empty for the other spellings.
    pub(crate) id_names: IdNames,
}

impl Raw<'_> {
    pub fn instructions(&self) -> Result<Instructions<'_>> {
        Ok(Instructions { lines: self.lines.iter(), ..Instructions::new(&self.words)? })
    }

    /// Moves an error that was placed by its offset in `words` to its line, if the input was text.
    pub fn locate(&self, mut error: Error) -> Error {
        if !self.lines.is_empty() {
            let index =
                Instructions::new(&self.words).ok().and_then(|mut all| all.position(|it| it.place == error.0.place));
            error.0.place = index.and_then(|index| self.lines.get(index)).map_or(Place::UNKNOWN, |&line| Place(line));
        }
        error
    }
}

/// Completes the instruction whose first word, at `start`, so far holds only its opcode.
#[inline]
pub(crate) fn close_instruction(words: &mut [u32], start: usize) -> Result<()> {
    let count = u16::try_from(words.len() - start);
    let count = count.map_err(|_| too_large!("an instruction is longer than SPIR-V's limit of 65535 words"))?;
    words[start] |= u32::from(count) << 16;
    Ok(())
}

#[derive(Clone, Copy, Debug)]
pub struct Instruction<'w> {
    pub opcode: u16,
    /// Every word but the first.
    pub operands: &'w [u32],
    /// The line if there is one, or else the word offset.
    pub place: Place,
}

impl Instruction<'_> {
    /// The opcode's name, for a message.
    pub fn name(&self) -> String {
        let opcode = self.opcode;
        Kind::Op.by_value(opcode.into()).map_or_else(|| format!("opcode {opcode}"), |entry| entry.name().to_owned())
    }
}

#[derive(Clone, Debug)]
pub struct Instructions<'w> {
    words: &'w [u32],
    offset: usize,
    lines: std::slice::Iter<'w, u32>,
}

impl<'w> Instructions<'w> {
    /// Checks that `words` are a header and whole instructions.
    pub fn new(words: &'w [u32]) -> Result<Instructions<'w>> {
        if words.len() < HEADER_WORDS || words[0] != MAGIC {
            return Err(invalid!("the input does not start with a whole SPIR-V header"));
        }
        let mut offset = HEADER_WORDS;
        while let Some(&first) = words.get(offset) {
            let (count, left) = ((first >> 16) as usize, words.len() - offset);
            if count == 0 || count > left {
                let instruction = Instruction { opcode: first as u16, operands: &[], place: Place(offset as u32) };
                let error = invalid!("{} has a length of {count} words, with {left} left", instruction.name());
                return Err(error.at(instruction.place).help("the file is cut short or damaged"));
            }
            offset += count;
        }
        Ok(Instructions { words, offset: HEADER_WORDS, lines: [].iter() })
    }

    #[inline]
    pub(crate) fn next_opcode(&self) -> Option<u16> {
        self.words.get(self.offset).map(|&first| first as u16)
    }

    /// Takes off the instructions for whose opcodes `belongs` holds, and counts them.
    #[inline]
    pub(crate) fn split_off_while(&mut self, belongs: impl Fn(u16) -> bool) -> (Instructions<'w>, usize) {
        let (mut run, mut count) = (self.clone(), 0);
        while self.next_opcode().is_some_and(&belongs) {
            self.offset += (self.words[self.offset] >> 16) as usize;
            count += 1;
        }
        run.words = &run.words[..self.offset];
        self.lines = self.lines.as_slice().get(count..).unwrap_or_default().iter();
        (run, count)
    }
}

impl<'w> Iterator for Instructions<'w> {
    type Item = Instruction<'w>;

    #[inline]
    fn next(&mut self) -> Option<Instruction<'w>> {
        let (start, first) = (self.offset, *self.words.get(self.offset)?);
        self.offset += (first >> 16) as usize;
        let place = Place(self.lines.next().copied().unwrap_or(start as u32));
        Some(Instruction { opcode: first as u16, operands: &self.words[start + 1..self.offset], place })
    }
}

/// Splits `words` after the string that they start with.
pub(crate) fn split_string(words: &[u32]) -> Result<(&[u32], &[u32])> {
    let last = words.iter().position(|word| word.to_le_bytes().contains(&0));
    Ok(words.split_at(last.ok_or_else(|| invalid!("a string has no end"))? + 1))
}

/// The bytes of the string that `words` start with.
pub(crate) fn string_bytes(words: &[u32]) -> impl Iterator<Item = u8> + Clone {
    words.iter().flat_map(|word| word.to_le_bytes()).take_while(|&byte| byte != 0)
}

/// The string that `words` start with.
pub(crate) fn string_text(words: &[u32]) -> String {
    String::from_utf8_lossy_owned(string_bytes(words).collect())
}

/// Appends a string with its ending zero, padded to whole words.
pub(crate) fn push_string(words: &mut Vec<u32>, text: &[u8]) {
    let (whole, rest) = text.as_chunks();
    words.extend(whole.iter().map(|&bytes| u32::from_le_bytes(bytes)));
    words.push(planish_ir::little_endian(rest) as u32);
}
