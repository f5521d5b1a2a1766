//! Assembly to words. As with `spirv-as`, ids are numbered in the order in which they first appear.

use super::lexer::{Lexer, is_opcode, show};
use super::literals::NumberType;
use super::pattern::{Context, Pattern};
use crate::Raw;
use crate::grammar::{Entry, Kind, MAGIC, Quantifier};
use crate::raw::push_string;
use planish_ir::{Place, Result, invalid};
use rustc_hash::FxHashMap;

/// The generator word that Khronos's register gives to assembled text.
const GENERATOR: u32 = 7 << 16;

struct Assembler<'text> {
    lexer: Lexer<'text>,
    raw: Raw<'text>,
    context: Context,
    ids: FxHashMap<&'text [u8], u32>,
    /// The opcodes met so far, which are quicker to find here than in the grammar.
    opcodes: FxHashMap<&'text [u8], &'static Entry>,
    string: Vec<u8>,
}

pub fn assemble(text: &[u8]) -> Result<Raw<'_>> {
    let lexer = Lexer::new(text);
    let version = stated_version(&text[..text.len() - lexer.rest().len()]).unwrap_or(0x0001_0600);
    let raw = Raw { words: vec![MAGIC, version, GENERATOR, 0, 0], lines: Vec::new(), id_names: vec![b""] };
    let ids = FxHashMap::with_capacity_and_hasher(text.len() / 64, <_>::default());
    let context = Context::new(text.len());
    let mut assembler = Assembler { lexer, raw, context, ids, opcodes: <_>::default(), string: Vec::new() };
    while !assembler.lexer.rest().is_empty() {
        let line = assembler.lexer.line;
        assembler.instruction(line).map_err(|error| error.at(Place(line)))?;
    }
    assembler.raw.words[3] = assembler.raw.id_names.len() as u32;
    Ok(assembler.raw)
}

/// The version that a disassembler left in the opening comments.
fn stated_version(comments: &[u8]) -> Option<u32> {
    comments.split(|&byte| byte == b'\n').find_map(|line| match line.trim_ascii().strip_prefix(b"; Version: 1.")? {
        &[minor @ b'0'..=b'9'] => Some(1 << 16 | u32::from(minor - b'0') << 8),
        _ => None,
    })
}

impl<'text> Assembler<'text> {
    fn instruction(&mut self, line: u32) -> Result<()> {
        let (mut name, mut result) = (self.lexer.word(), None);
        if name.starts_with(b"%") {
            if self.lexer.word() != b"=" {
                return Err(invalid!("expected `=` after {}", show(name))
                    .help("the instruction before may have too many operands"));
            }
            (result, name) = (Some(name), self.lexer.word());
        }
        let (entry, start) = (self.opcode(name)?, self.raw.words.len());
        self.raw.words.push(entry.value);
        let mut pattern = Pattern::new(entry);
        while let Some(operand) = pattern.next() {
            if operand.kind == Kind::IdResult {
                self.id(result.take().ok_or_else(|| invalid!("{} needs a result, as in `%name =`", entry.name()))?)?;
            } else if operand.kind.is_id()
                && let Some((id, after)) = self.id_operand()
            {
                self.lexer = after;
                self.id(id)?;
            } else if !self.is_at_instruction() {
                self.operand(operand.kind, &mut pattern, start + 1)?;
            } else if operand.quantifier == Quantifier::One {
                return Err(invalid!("{} lacks an operand of kind {:?}", entry.name(), operand.kind));
            } else {
                break;
            }
        }
        if let Some(result) = result {
            return Err(invalid!("{} gives no result to call {}", entry.name(), show(result)));
        }
        self.context.record(entry, &self.raw.words[start + 1..]);
        self.raw.close_instruction(start, line)
    }

    fn opcode(&mut self, name: &'text [u8]) -> Result<&'static Entry> {
        if let Some(entry) = self.opcodes.get(name) {
            return Ok(entry);
        }
        let entry = Kind::Op.by_name(name).ok_or_else(|| invalid!("expected an opcode, found {}", show(name)))?;
        self.opcodes.insert(name, entry);
        Ok(entry)
    }

    /// Whether the next instruction starts here, or the text ends.
    #[inline]
    fn is_at_instruction(&self) -> bool {
        match self.lexer.rest() {
            [] => true,
            [b'%', ..] => self.id_operand().is_none(),
            rest => is_opcode(rest),
        }
    }

    /// The id that comes next and the lexer after it, unless the id is the next instruction's result.
    #[inline]
    fn id_operand(&self) -> Option<(&'text [u8], Lexer<'text>)> {
        let mut after = self.lexer.clone();
        let id = after.rest().starts_with(b"%").then(|| after.word())?;
        (!after.rest().starts_with(b"=")).then_some((id, after))
    }

    /// The instruction's operands so far are the words from `first` on.
    #[inline]
    fn operand(&mut self, kind: Kind, pattern: &mut Pattern, first: usize) -> Result<()> {
        if kind == Kind::LiteralString && !self.lexer.rest().starts_with(b"!") {
            self.lexer.string(&mut self.string, |_| true)?;
            push_string(&mut self.raw.words, &self.string);
            return Ok(());
        }
        let (text, words) = (self.lexer.word(), &mut self.raw.words);
        if let Some(number) = text.strip_prefix(b"!") {
            NumberType::WORD.parse(number, words)?;
            return self.untyped_operands(pattern);
        }
        let value = match kind {
            _ if kind.is_id() => return self.id(text),
            Kind::LiteralInteger => return NumberType::WORD.parse(text, words),
            Kind::LiteralFloat => return NumberType::SINGLE.parse(text, words),
            Kind::LiteralContextDependentNumber => {
                return self.context.literal_type(&words[first..])?.parse(text, words);
            }
            Kind::LiteralExtInstInteger if text[0].is_ascii_digit() => return NumberType::WORD.parse(text, words),
            Kind::LiteralExtInstInteger | Kind::LiteralSpecConstantOpInteger => {
                let inner = match kind {
                    Kind::LiteralExtInstInteger => self.context.set(words[first + 2]).and_then(|set| set.by_name(text)),
                    _ => Kind::Op.by_name(&[b"Op", text].concat()),
                };
                let inner = inner.ok_or_else(|| invalid!("{} is no instruction of this set", show(text)))?;
                pattern.follow_instruction(inner);
                inner.value
            }
            _ => {
                let value = enumerant(kind, text)?;
                pattern.follow_enumerant(kind, value)?;
                value
            }
        };
        words.push(value);
        Ok(())
    }

    /// After a raw word such as `!7`, the grammar no longer applies, and each operand is what it looks like.
    fn untyped_operands(&mut self, pattern: &mut Pattern) -> Result<()> {
        pattern.end();
        while !self.is_at_instruction() {
            match self.lexer.rest() {
                [b'%', ..] => self.operand(Kind::IdRef, pattern, 0)?,
                [b'"', ..] => self.operand(Kind::LiteralString, pattern, 0)?,
                _ => {
                    let text = self.lexer.word();
                    NumberType::WORD.parse(text.strip_prefix(b"!").unwrap_or(text), &mut self.raw.words)?;
                }
            }
        }
        Ok(())
    }

    #[inline]
    fn id(&mut self, text: &'text [u8]) -> Result<()> {
        let [b'%', name @ ..] = text else {
            return Err(invalid!("expected an id such as %name, found {}", show(text)));
        };
        let id = *self.ids.entry(name).or_insert_with(|| {
            self.raw.id_names.push(name);
            self.raw.id_names.len() as u32 - 1
        });
        self.raw.words.push(id);
        Ok(())
    }
}

fn enumerant(kind: Kind, text: &[u8]) -> Result<u32> {
    text.split(|&byte| byte == b'|' && kind.is_mask()).try_fold(0, |mask, name| {
        Ok(mask | kind.by_name(name).ok_or_else(|| invalid!("{} is not a known {kind:?}", show(text)))?.value)
    })
}
