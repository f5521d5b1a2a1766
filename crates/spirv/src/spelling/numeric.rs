//! llvm-spirv's numeric text, such as `7 ExtInst 3 16 1 fmin 15 12`: the word count, the opcode, and a number for
//! each word. Only strings, capabilities, decorations and extended instructions are spelled out.

use super::lexer::{Lexer, show};
use super::pattern::Context;
use super::{Output, push_decimal};
use crate::grammar::{Entry, HEADER_WORDS, Kind, op};
use crate::raw::{close_instruction, push_string, string_bytes, string_text};
use crate::{Instructions, Raw};
use planish_ir::{Place, Result, invalid, unsupported};
use rustc_hash::FxHashMap;

pub const MAGIC_TEXT: &[u8] = b"119734787";

/// The kinds whose enumerants go by name.
const NAMED_KINDS: [Kind; 6] = [
    Kind::Capability,
    Kind::Decoration,
    Kind::LinkageType,
    Kind::HostAccessQualifier,
    Kind::InitializationModeQualifier,
    Kind::NamedMaximumNumberOfRegisters,
];

/// The extended instructions that some version of llvm-spirv names otherwise than Khronos's grammar, or alone.
const OWN_INSTRUCTIONS: [(&str, u32); 17] = [
    ("DebugCompileUnit", 1),
    ("DebugInheritance", 12),
    ("DebugTypePtrToMember,", 13),
    ("DebugTemplate", 14),
    ("DebugTemplateParameter", 15),
    ("DebugTemplateParameterPack", 16),
    ("DebugTemplateTemplateParameter", 17),
    ("DebugFunctionDecl", 19),
    ("DebugModule", 200),
    ("DebugTypeSubrange", 201),
    ("DebugTypeArrayDynamic", 202),
    ("DebugTypeString", 203),
    ("NonSemanticAuxDataFunctionMetadata", 0),
    ("NonSemanticAuxDataFunctionAttribute", 1),
    ("NonSemanticAuxDataGlobalVariableMetadata", 2),
    ("NonSemanticAuxDataGlobalVariableAttribute", 3),
    ("NonSemanticAuxDataLinkage", 4),
];

struct Decoder<'text> {
    lexer: Lexer<'text>,
    words: Vec<u32>,
    opcodes: FxHashMap<&'text [u8], u16>,
    string: Vec<u8>,
}

pub fn decode(text: &[u8]) -> Result<Raw<'static>> {
    let mut decoder =
        Decoder { lexer: Lexer::new(text), words: Vec::new(), opcodes: <_>::default(), string: Vec::new() };
    for _ in 0..HEADER_WORDS {
        let line = decoder.lexer.line;
        decoder.words.push(number(decoder.lexer.word()).map_err(|error| error.at(Place(line)))?);
    }
    let mut lines = Vec::new();
    while !decoder.lexer.rest().is_empty() {
        let line = decoder.lexer.line;
        decoder.instruction().map_err(|error| error.at(Place(line)))?;
        lines.push(line);
    }
    Ok(Raw { words: decoder.words.into(), lines, ..Raw::default() })
}

#[inline]
fn number(text: &[u8]) -> Result<u32> {
    let digits = text.strip_prefix(b"-").unwrap_or(text);
    let push = |value: u32, &digit: &u8| value.checked_mul(10)?.checked_add(char::from(digit).to_digit(10)?);
    let value = digits.iter().try_fold(0, push).filter(|_| !digits.is_empty());
    let value = value.ok_or_else(|| invalid!("expected a 32-bit number, found {}", show(text)))?;
    Ok(if digits.len() < text.len() { value.wrapping_neg() } else { value })
}

impl Decoder<'_> {
    fn instruction(&mut self) -> Result<()> {
        let count = number(self.lexer.word())? as usize;
        let (opcode, start) = (self.opcode()?, self.words.len());
        self.words.push(opcode.into());
        // llvm-spirv does not hold a string to the count, so in edited files only the line tells where it ends.
        let mut string_line = None;
        while string_line.map_or(self.words.len() - start < count, |line| self.lexer.line == line) {
            match self.lexer.rest() {
                [] if string_line.is_some() => break,
                [b'"', ..] => {
                    let first_line = self.lexer.line;
                    self.lexer.string(&mut self.string, |byte| byte == b'"')?;
                    string_line = Some(first_line + memchr::memchr_iter(b'\n', &self.string).count() as u32);
                    push_string(&mut self.words, &self.string);
                }
                [first, ..] if first.is_ascii_alphabetic() => self.words.push(named(opcode, self.lexer.word())?),
                _ => self.words.push(number(self.lexer.word())?),
            }
        }
        close_instruction(&mut self.words, start)
    }

    fn opcode(&mut self) -> Result<u16> {
        let name = self.lexer.word();
        if let Some(&opcode) = self.opcodes.get(name) {
            return Ok(opcode);
        }
        let entry = Kind::Op.by_name(&[b"Op", name].concat());
        let opcode = entry.ok_or_else(|| invalid!("expected an opcode, found {}", show(name)))?.value as u16;
        self.opcodes.insert(name, opcode);
        Ok(opcode)
    }
}

/// The word that `name` stands for. No two instruction sets that llvm-spirv knows give one name different numbers.
fn named(opcode: u16, name: &[u8]) -> Result<u32> {
    let among = |kinds: &[Kind]| kinds.iter().find_map(|kind| Some(kind.by_name(name)?.value));
    let value = match opcode {
        op::Capability => among(&NAMED_KINDS[..1]),
        op::ExtInst | op::ExtInstWithForwardRefsKHR => {
            among(&[Kind::OpenClStd, Kind::OpenClDebugInfo, Kind::ShaderDebugInfo])
                .or_else(|| OWN_INSTRUCTIONS.iter().find(|own| own.0.as_bytes() == name).map(|own| own.1))
        }
        _ => among(&NAMED_KINDS[1..]),
    };
    value.ok_or_else(|| invalid!("{} is no operand of {}", show(name), Kind::Op.describe(opcode.into())))
}

pub fn encode(words: &[u32], out: &mut Output) -> Result<()> {
    let (instructions, mut context) = (Instructions::new(words)?, Context::new(words.len()));
    push_numbers(&mut out.bytes, &words[..HEADER_WORDS]);
    out.end_line();
    let mut operands = Vec::new();
    for instruction in instructions {
        let entry = context.walk(instruction, |context, kind, words| {
            let names = match kind {
                Kind::LiteralString => return push_quoted(&mut operands, words),
                Kind::LiteralExtInstInteger => context.set(instruction.operands[2]),
                _ => NAMED_KINDS.contains(&kind).then_some(kind),
            };
            match names.and_then(|kind| Some(spelled(kind, kind.by_value(words[0])?))) {
                Some(name) => push_word(&mut operands, name),
                None => push_numbers(&mut operands, words),
            }
            Ok(())
        });
        let entry = entry.map_err(|error| error.at(instruction.place))?;
        push_numbers(&mut out.bytes, &[instruction.operands.len() as u32 + 1]);
        push_word(&mut out.bytes, &spelled(Kind::Op, entry)["Op".len()..]);
        out.bytes.append(&mut operands);
        out.end_line();
    }
    Ok(())
}

/// llvm-spirv knows what came from an extension only by the name that it had there.
fn spelled(kind: Kind, entry: &'static Entry) -> &'static str {
    const FIRST_FROM_EXTENSIONS: u32 = 4096;
    let is_old_name = |alias: &&Entry| alias.name().ends_with("KHR") || alias.name().ends_with("INTEL");
    let alias = (entry.value >= FIRST_FROM_EXTENSIONS).then(|| kind.aliases(entry.value).find(is_old_name));
    alias.flatten().unwrap_or(entry).name()
}

fn push_word(text: &mut Vec<u8>, word: &str) {
    text.extend_from_slice(word.as_bytes());
    text.push(b' ');
}

fn push_numbers(text: &mut Vec<u8>, words: &[u32]) {
    for &word in words {
        push_decimal(text, word);
        text.push(b' ');
    }
}

fn push_quoted(text: &mut Vec<u8>, words: &[u32]) -> Result<()> {
    text.push(b'"');
    for byte in string_bytes(words) {
        text.extend((byte == b'"').then_some(b'\\'));
        text.push(byte);
    }
    if text.ends_with(b"\\") {
        let error = unsupported!("numeric text cannot hold {:?}, which ends in a backslash", string_text(words));
        return Err(error.help("write binary SPIR-V or assembly instead"));
    }
    text.extend_from_slice(b"\" ");
    Ok(())
}
