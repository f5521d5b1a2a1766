//! A SPIR-V module as lists of instructions, in which each word is known to be an id or not.

use super::annotations;
use crate::Subject;
use planish_ir::{Result, invalid};
use planish_spirv::grammar::{HEADER_WORDS, Kind, op};
use planish_spirv::{OperandKinds, Raw, ReadOptions, Spelling};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Word {
    Id(u32),
    Literal(u32),
}

impl Word {
    pub fn id(self) -> Option<u32> {
        if let Word::Id(id) = self { Some(id) } else { None }
    }

    pub fn bits(self) -> u32 {
        let (Word::Id(bits) | Word::Literal(bits)) = self;
        bits
    }
}

/// An instruction. An id of 0 means that it has no such part.
#[derive(Clone, Default)]
pub(super) struct Op {
    pub opcode: u16,
    pub type_id: u32,
    pub id: u32,
    pub operands: Vec<Word>,
}

impl Op {
    pub fn statement(opcode: u16, ids: &[u32]) -> Op {
        Op { opcode, operands: ids.iter().copied().map(Word::Id).collect(), ..Op::default() }
    }

    /// The operand at `index`, or 0.
    pub fn word(&self, index: usize) -> u32 {
        self.operands.get(index).map_or(0, |word| word.bits())
    }

    /// The ids among the operands.
    pub fn ids(&self) -> impl DoubleEndedIterator<Item = u32> + Clone {
        self.operands.iter().filter_map(|word| word.id())
    }

    pub fn is_terminator(&self) -> bool {
        matches!(self.opcode, op::Branch..=op::Unreachable | op::TerminateInvocation | op::AbortKHR)
    }

    pub fn substitute(&mut self, new: impl Fn(u32) -> Option<u32>) {
        for word in &mut self.operands {
            *word = word.id().and_then(&new).map_or(*word, Word::Id);
        }
    }
}

#[derive(Clone)]
pub(super) struct Block {
    pub label: u32,
    pub body: Vec<Op>,
    pub terminator: Op,
}

#[derive(Clone)]
pub(super) struct Function {
    pub start: Op,
    pub params: Vec<Op>,
    pub blocks: Vec<Block>,
}

impl Function {
    /// The instructions in the blocks.
    pub fn code(&self) -> impl Iterator<Item = &Op> {
        self.blocks.iter().flat_map(|block| block.body.iter().chain([&block.terminator]))
    }

    pub fn code_mut(&mut self) -> impl Iterator<Item = &mut Op> {
        self.blocks.iter_mut().flat_map(|block| block.body.iter_mut().chain([&mut block.terminator]))
    }

    pub fn ops(&self) -> impl Iterator<Item = &Op> {
        [&self.start].into_iter().chain(&self.params).chain(self.code())
    }
}

/// What stands before the functions.
#[derive(Clone)]
pub(super) struct Globals {
    pub ops: Vec<Op>,
    pub next_id: u32,
}

#[derive(Clone)]
pub struct Words {
    header: [u32; HEADER_WORDS],
    pub(super) globals: Globals,
    pub(super) functions: Vec<Function>,
    /// Whether planish reads the original, and so can judge what is made of it.
    pub(super) was_readable: bool,
}

impl Words {
    /// Drops the source lines that stand outside blocks among the functions.
    pub fn new(raw: &Raw) -> Result<Words> {
        let instructions = raw.instructions()?;
        let (mut kinds, header) = (OperandKinds::new(raw.words.len()), std::array::from_fn(|index| raw.words[index]));
        let globals = Globals { ops: Vec::new(), next_id: 1 };
        let mut words = Words { header, globals, functions: Vec::new(), was_readable: is_readable(&raw.words) };
        let mut is_in_function = false;
        for instruction in instructions {
            let mut op = Op { opcode: instruction.opcode, ..Op::default() };
            for (kind, &word) in kinds.of(instruction)?.into_iter().zip(instruction.operands) {
                match kind {
                    Kind::IdResultType => op.type_id = word,
                    Kind::IdResult => op.id = word,
                    _ => op.operands.push(if kind.is_id() { Word::Id(word) } else { Word::Literal(word) }),
                }
            }
            words.globals.next_id = words.globals.next_id.max(op.id.saturating_add(1));
            let misplaced = || invalid!("{} cannot stand here", instruction.name()).at(instruction.place);
            words.add(op, &mut is_in_function).ok_or_else(misplaced)?;
        }
        if is_in_function { Err(invalid!("the last function has no OpFunctionEnd")) } else { Ok(words) }
    }

    fn add(&mut self, op: Op, is_in_function: &mut bool) -> Option<()> {
        let Some(function) = self.functions.last_mut().filter(|_| *is_in_function) else {
            match op.opcode {
                op::Function => {
                    self.functions.push(Function { start: op, params: Vec::new(), blocks: Vec::new() });
                    *is_in_function = true;
                }
                op::Line | op::NoLine if !self.functions.is_empty() => {}
                _ => self.globals.ops.push(op),
            }
            return Some(());
        };
        match (op.opcode, function.blocks.last_mut().filter(|block| !block.terminator.is_terminator())) {
            (op::Label | op::Function | op::FunctionEnd, Some(_)) => return None,
            (_, Some(block)) if op.is_terminator() => block.terminator = op,
            (_, Some(block)) => block.body.push(op),
            (op::Label, None) => {
                function.blocks.push(Block { label: op.id, body: Vec::new(), terminator: Op::default() })
            }
            (op::FunctionParameter, None) => function.params.push(op),
            (op::FunctionEnd, None) => *is_in_function = false,
            (op::Line | op::NoLine | op::ExtInst, None) => {}
            _ => return None,
        }
        Some(())
    }

    pub fn to_words(&self) -> Vec<u32> {
        let (mut words, mut largest_id) = (self.header.to_vec(), 0);
        let mut push = |op: &Op| {
            let start = words.len();
            words.push(op.opcode.into());
            words.extend(
                [op.type_id, op.id].into_iter().filter(|&id| id != 0).chain(op.operands.iter().map(|word| word.bits())),
            );
            words[start] |= ((words.len() - start) as u32) << 16;
            largest_id = largest_id.max(op.id);
        };
        self.globals.ops.iter().for_each(&mut push);
        for function in &self.functions {
            [&function.start].into_iter().chain(&function.params).for_each(&mut push);
            for block in &function.blocks {
                push(&Op { opcode: op::Label, id: block.label, ..Op::default() });
                block.body.iter().chain([&block.terminator]).for_each(&mut push);
            }
            push(&Op::statement(op::FunctionEnd, &[]));
        }
        words[3] = largest_id.saturating_add(1);
        words
    }
}

impl Subject for Words {
    fn settle(&mut self) -> bool {
        annotations::drop_dangling(self);
        annotations::has_purpose(&self.globals) && (!self.was_readable || is_readable(&self.to_words()))
    }
}

fn is_readable(words: &[u32]) -> bool {
    let options = ReadOptions { for_spirv: true, ..ReadOptions::default() };
    let module = planish_spirv::encode(words, Spelling::Binary)
        .and_then(|bytes| planish_spirv::read(&bytes, Spelling::Binary, &options));
    module.and_then(|module| planish_ir::verify(&module)).is_ok()
}
