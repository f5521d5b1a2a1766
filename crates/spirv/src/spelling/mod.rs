//! The three ways to write down a module's words. Nothing here looks at what the module means.

mod assemble;
mod disassemble;
mod friendly_names;
mod lexer;
mod literals;
mod numeric;
mod pattern;

pub use assemble::Assembler;
pub use pattern::OperandKinds;

use crate::Raw;
use crate::grammar::MAGIC;
use crate::id_names::IdNames;
use lexer::Lexer;
use planish_ir::{Place, PlaceUnit, Result, invalid};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spelling {
    Binary,
    /// The text of `spirv-as` and `spirv-dis`.
    Assembly,
    /// The text of `llvm-spirv -to-text`.
    Numeric,
}

impl Spelling {
    /// What the places in a module of this spelling, and in errors about it, count.
    pub fn place_unit(self) -> PlaceUnit {
        if self == Spelling::Binary { PlaceUnit::Word } else { PlaceUnit::Line }
    }

    /// Tells the spelling from the first words, after any comments. `None` if the input is not SPIR-V.
    pub fn detect(bytes: &[u8]) -> Option<Spelling> {
        if bytes.starts_with(&MAGIC.to_le_bytes()) || bytes.starts_with(&MAGIC.to_be_bytes()) {
            return Some(Spelling::Binary);
        }
        let mut lexer = Lexer::new(bytes);
        let mut first = lexer.word();
        if first == numeric::MAGIC_TEXT {
            return Some(Spelling::Numeric);
        }
        if first.starts_with(b"%") && lexer.word() == b"=" {
            first = lexer.word();
        }
        lexer::is_opcode(first).then_some(Spelling::Assembly)
    }
}

/// The words that `bytes` spell. A binary may have either byte order.
pub fn decode(bytes: &[u8], spelling: Spelling) -> Result<Raw<'_>> {
    match spelling {
        Spelling::Binary => decode_binary(bytes),
        Spelling::Assembly => assemble::assemble(bytes),
        Spelling::Numeric => numeric::decode(bytes),
    }
}

/// Spells a module's words. A binary is little-endian. An error's place is an offset in `words`.
pub fn encode(words: &[u32], spelling: Spelling) -> Result<Vec<u8>> {
    encode_whole(words, spelling, None)
}

/// As [`encode`], but hands the bytes to `sink` a few at a time.
pub fn encode_in_parts(words: &[u32], spelling: Spelling, sink: Sink) -> Result<()> {
    let mut out = Output { bytes: Vec::new(), sink: Some(sink) };
    spell(words, spelling, None, &mut out).map(|()| out.pass_on(0))
}

impl Raw<'_> {
    /// As [`encode`], for `words` that were made from these. Assembly calls each id what it was called before.
    pub fn respell(&self, words: &[u32], spelling: Spelling) -> Result<Vec<u8>> {
        encode_whole(words, spelling, Some(&self.id_names).filter(|names| names.bound() > 1))
    }
}

fn encode_whole(words: &[u32], spelling: Spelling, names: Option<&IdNames>) -> Result<Vec<u8>> {
    let word_bytes = if spelling == Spelling::Binary { 4 } else { 12 };
    let mut out = Output { bytes: Vec::with_capacity(words.len() * word_bytes), sink: None };
    spell(words, spelling, names, &mut out).map(|()| out.bytes)
}

fn spell(words: &[u32], spelling: Spelling, names: Option<&IdNames>, out: &mut Output) -> Result<()> {
    match spelling {
        Spelling::Assembly => disassemble::disassemble(words, names, out)?,
        Spelling::Numeric => numeric::encode(words, out)?,
        Spelling::Binary => {
            for part in words.chunks(Output::PART / 4) {
                out.bytes.extend(part.iter().flat_map(|word| word.to_le_bytes()));
                out.pass_on(Output::PART);
            }
        }
    }
    Ok(())
}

type Sink<'s> = &'s mut dyn FnMut(&[u8]);

struct Output<'s> {
    bytes: Vec<u8>,
    sink: Option<Sink<'s>>,
}

impl Output<'_> {
    const PART: usize = 1 << 16;

    #[inline]
    fn end_line(&mut self) {
        self.bytes.push(b'\n');
        self.pass_on(Output::PART);
    }

    /// Empties `bytes` into the sink, if there is one and they are at least this many.
    #[inline]
    fn pass_on(&mut self, least: usize) {
        if let Some(sink) = self.sink.as_mut().filter(|_| self.bytes.len() >= least) {
            sink(&self.bytes);
            self.bytes.clear();
        }
    }
}

/// Borrows the words where their alignment and byte order allow.
fn decode_binary(bytes: &[u8]) -> Result<Raw<'_>> {
    let (chunks, rest) = bytes.as_chunks();
    if !rest.is_empty() {
        let error = invalid!("the module's {} bytes are not a whole number of words", bytes.len());
        return Err(error.at(Place(chunks.len() as u32)).help("the file is cut short or damaged"));
    }
    let words = match bytemuck::try_cast_slice(bytes) {
        Ok(words @ [MAGIC, ..]) => words.into(),
        _ if bytes.starts_with(&MAGIC.to_be_bytes()) => chunks.iter().copied().map(u32::from_be_bytes).collect(),
        _ => chunks.iter().copied().map(u32::from_le_bytes).collect(),
    };
    Ok(Raw { words, ..Raw::default() })
}

fn push_decimal(text: &mut Vec<u8>, number: impl itoa::Integer) {
    text.extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
}
