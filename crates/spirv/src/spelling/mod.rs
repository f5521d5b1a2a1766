//! The three ways to write down a module's words. Nothing here looks at what the module means.

mod assemble;
mod disassemble;
mod friendly_names;
mod lexer;
mod literals;
mod numeric;
mod pattern;

pub use pattern::OperandKinds;

use crate::Raw;
use crate::grammar::MAGIC;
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

/// Spells a module's words. A binary is little-endian.
pub fn encode(words: &[u32], spelling: Spelling) -> Result<Vec<u8>> {
    match spelling {
        Spelling::Binary => Ok(words.iter().flat_map(|word| word.to_le_bytes()).collect()),
        Spelling::Assembly => disassemble::disassemble(words, &[]),
        Spelling::Numeric => numeric::encode(words),
    }
}

impl Raw<'_> {
    /// As [`encode`], for `words` that were made from these. Assembly calls each id what it was called before.
    pub fn respell(&self, words: &[u32], spelling: Spelling) -> Result<Vec<u8>> {
        if spelling == Spelling::Assembly {
            disassemble::disassemble(words, &self.id_names)
        } else {
            encode(words, spelling)
        }
    }
}

fn decode_binary(bytes: &[u8]) -> Result<Raw<'static>> {
    let (chunks, rest) = bytes.as_chunks();
    if !rest.is_empty() {
        let error = invalid!("the module's {} bytes are not a whole number of words", bytes.len());
        return Err(error.at(Place(chunks.len() as u32)).help("the file is cut short or damaged"));
    }
    let mut words: Vec<u32> = chunks.iter().map(|&chunk| u32::from_le_bytes(chunk)).collect();
    if words.first() == Some(&MAGIC.swap_bytes()) {
        words.iter_mut().for_each(|word| *word = word.swap_bytes());
    }
    Ok(Raw { words, ..Raw::default() })
}

fn push_decimal(text: &mut Vec<u8>, number: impl itoa::Integer) {
    text.extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
}
