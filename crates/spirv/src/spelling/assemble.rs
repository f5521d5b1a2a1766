//! Assembly to words. As with `spirv-as`, ids are numbered in the order in which they first appear.

use super::lexer::{Lexer, is_opcode, show};
use super::literals::NumberType;
use super::pattern::{Context, Pattern};
use crate::Raw;
use crate::grammar::{Entry, Kind, MAGIC, Quantifier};
use crate::id_names::IdNames;
use crate::raw::{close_instruction, push_string};
use planish_ir::{Place, Result, invalid};
use rustc_hash::FxHashMap;

/// The generator word that Khronos's register gives to assembled text.
const GENERATOR: u32 = 7 << 16;

/// Takes its text in parts, so that the whole need never be in memory.
pub struct Assembler {
    words: Vec<u32>,
    /// The line of each instruction, where that is wanted.
    lines: Option<Vec<u32>>,
    /// The line on which the next part starts.
    line: u32,
    context: Context,
    pattern: Pattern,
    ids: IdNames,
    /// The opcodes and enumerants met so far, which are quicker to find here than in the grammar.
    known: FxHashMap<(&'static [u8], u8), &'static Entry>,
    string: Vec<u8>,
}

pub fn assemble(text: &[u8]) -> Result<Raw<'static>> {
    /// About how much text a word takes.
    const WORD_BYTES: usize = 8;
    let mut assembler = Assembler { lines: Some(Vec::new()), ..Assembler::new(text) };
    assembler.words.reserve(text.len() / WORD_BYTES);
    assembler.finish(text)
}

/// The version that a disassembler left in the opening comments.
fn stated_version(comments: &[u8]) -> Option<u32> {
    comments.split(|&byte| byte == b'\n').find_map(|line| match line.trim_ascii().strip_prefix(b"; Version: 1.")? {
        &[minor @ b'0'..=b'9'] => Some(1 << 16 | u32::from(minor - b'0') << 8),
        _ => None,
    })
}

impl Assembler {
    /// `head` holds at least the opening comments. The first part starts where it does.
    pub fn new(head: &[u8]) -> Assembler {
        let version = stated_version(&head[..head.len() - Lexer::new(head).rest().len()]).unwrap_or(0x0001_0600);
        Assembler {
            words: vec![MAGIC, version, GENERATOR, 0, 0],
            lines: None,
            line: 1,
            // Ids are given out in order, so all are dense.
            context: Context::new(usize::MAX),
            pattern: Pattern::default(),
            ids: IdNames::default(),
            known: FxHashMap::default(),
            string: Vec::new(),
        }
    }

    /// Takes the instructions that are known to be whole, and says how many bytes they had.
    /// The next part must start with the rest.
    pub fn take_part(&mut self, text: &[u8]) -> Result<usize> {
        self.take(&text[..memchr::memrchr(b'\n', text).map_or(0, |last| last + 1)], false)
    }

    pub fn finish(mut self, last_part: &[u8]) -> Result<Raw<'static>> {
        self.take(last_part, true)?;
        self.words[3] = self.ids.bound();
        Ok(Raw { words: self.words.into(), lines: self.lines.unwrap_or_default(), id_names: self.ids })
    }

    fn take(&mut self, text: &[u8], is_last: bool) -> Result<usize> {
        let lexer = Lexer::from_line(text, self.line);
        let mut parser = Parser { lexer, out: self };
        while let left @ 1.. = parser.lexer.rest().len() {
            let (line, start) = (parser.lexer.line, parser.out.words.len());
            let result = parser.instruction();
            // An instruction that reaches the end of a part may go on in the next.
            if !is_last && parser.lexer.rest().is_empty() {
                self.words.truncate(start);
                self.line = line;
                return Ok(text.len() - left);
            }
            result.map_err(|error| error.at(Place(line)))?;
            parser.out.lines.iter_mut().for_each(|lines| lines.push(line));
        }
        self.line = parser.lexer.line;
        Ok(text.len())
    }

    #[inline]
    fn entry(&mut self, kind: Kind, name: &[u8]) -> Option<&'static Entry> {
        let known: &FxHashMap<(&[u8], u8), _> = &self.known;
        known.get(&(name, kind as u8)).copied().or_else(|| {
            kind.by_name(name).inspect(|entry| _ = self.known.insert((entry.name().as_bytes(), kind as u8), entry))
        })
    }

    fn enumerant(&mut self, kind: Kind, text: &[u8]) -> Result<u32> {
        text.split(|&byte| byte == b'|' && kind.is_mask()).try_fold(0, |mask, name| {
            Ok(mask | self.entry(kind, name).ok_or_else(|| invalid!("{} is not a known {kind:?}", show(text)))?.value)
        })
    }

    #[inline(always)]
    fn id(&mut self, text: &[u8]) -> Result<()> {
        let [b'%', name @ ..] = text else {
            return Err(invalid!("expected an id such as %name, found {}", show(text)));
        };
        self.words.push(self.ids.id(name));
        Ok(())
    }
}

/// Reads one part of the text.
struct Parser<'a> {
    lexer: Lexer<'a>,
    out: &'a mut Assembler,
}

impl<'a> Parser<'a> {
    #[inline]
    fn instruction(&mut self) -> Result<()> {
        let (mut name, mut result) = (self.lexer.word(), None);
        if name.starts_with(b"%") {
            if self.lexer.word() != b"=" {
                return Err(invalid!("expected `=` after {}", show(name))
                    .help("the instruction before may have too many operands"));
            }
            (result, name) = (Some(name), self.lexer.word());
        }
        let entry =
            self.out.entry(Kind::Op, name).ok_or_else(|| invalid!("expected an opcode, found {}", show(name)))?;
        let start = self.out.words.len();
        self.out.words.push(entry.value);
        self.out.pattern.start(entry);
        while let Some(operand) = self.out.pattern.next() {
            let id = if operand.kind == Kind::IdResult {
                result.take().ok_or_else(|| invalid!("{} needs a result, as in `%name =`", entry.name()))?
            } else if operand.kind.is_id()
                && let Some((id, after)) = self.id_operand()
            {
                self.lexer = after;
                id
            } else if !self.is_at_instruction() {
                self.operand(operand.kind, start + 1)?;
                continue;
            } else if operand.quantifier == Quantifier::One {
                return Err(invalid!("{} lacks an operand of kind {:?}", entry.name(), operand.kind));
            } else {
                break;
            };
            self.out.id(id)?;
        }
        if let Some(result) = result {
            return Err(invalid!("{} gives no result to call {}", entry.name(), show(result)));
        }
        self.out.context.record(entry, &self.out.words[start + 1..]);
        close_instruction(&mut self.out.words, start)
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
    #[inline(always)]
    fn id_operand(&self) -> Option<(&'a [u8], Lexer<'a>)> {
        let [b'%', ..] = self.lexer.rest() else { return None };
        let mut after = self.lexer.clone();
        let id = after.word();
        (!after.rest().starts_with(b"=")).then_some((id, after))
    }

    /// The instruction's operands so far are the words from `first` on.
    fn operand(&mut self, kind: Kind, first: usize) -> Result<()> {
        if kind == Kind::LiteralString && !self.lexer.rest().starts_with(b"!") {
            self.lexer.string(&mut self.out.string, |_| true)?;
            push_string(&mut self.out.words, &self.out.string);
            return Ok(());
        }
        let (text, Assembler { words, context, .. }) = (self.lexer.word(), &mut *self.out);
        if let Some(number) = text.strip_prefix(b"!") {
            NumberType::WORD.parse(number, words)?;
            return self.untyped_operands();
        }
        let value = match kind {
            _ if kind.is_id() => return self.out.id(text),
            Kind::LiteralInteger => return NumberType::WORD.parse(text, words),
            Kind::LiteralFloat => return NumberType::SINGLE.parse(text, words),
            Kind::LiteralContextDependentNumber => {
                return context.literal_type(&words[first..])?.parse(text, words);
            }
            Kind::LiteralExtInstInteger if text[0].is_ascii_digit() => return NumberType::WORD.parse(text, words),
            Kind::LiteralExtInstInteger | Kind::LiteralSpecConstantOpInteger => {
                let inner = match kind {
                    Kind::LiteralExtInstInteger => context.set(words[first + 2]).and_then(|set| set.by_name(text)),
                    _ => Kind::Op.by_name(&[b"Op", text].concat()),
                };
                let inner = inner.ok_or_else(|| invalid!("{} is no instruction of this set", show(text)))?;
                self.out.pattern.follow_instruction(inner);
                inner.value
            }
            _ => {
                let value = self.out.enumerant(kind, text)?;
                self.out.pattern.follow_enumerant(kind, value)?;
                value
            }
        };
        self.out.words.push(value);
        Ok(())
    }

    /// After a raw word such as `!7`, the grammar no longer applies, and each operand is what it looks like.
    fn untyped_operands(&mut self) -> Result<()> {
        self.out.pattern.end();
        while !self.is_at_instruction() {
            match self.lexer.rest() {
                [b'%', ..] => self.operand(Kind::IdRef, 0)?,
                [b'"', ..] => self.operand(Kind::LiteralString, 0)?,
                _ => {
                    let text = self.lexer.word();
                    NumberType::WORD.parse(text.strip_prefix(b"!").unwrap_or(text), &mut self.out.words)?;
                }
            }
        }
        Ok(())
    }
}
