//! A kernel and all that it calls, as register code.
//!
//! Every value and constant has registers of its own in one file, so an operand is a plain index. A common
//! instruction becomes a few [`Op`]s, which handle only the case where nothing is amiss. All else, and every
//! error, is left to the general path, which works from the instruction itself.

mod aliases;
mod constants;
mod flow;
mod select;

use crate::memory::Memory;
use crate::value::{Sizes, Word};
use planish_ir::*;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use std::ops::Range;

pub type Register = u32;

/// The most registers that one work-item may have.
const REGISTERS: usize = 1 << 24;
/// A larger value is left to the general path, so that code stays in proportion to the input.
const UNROLLED_WORDS: usize = 64;

#[derive(Clone, Copy, PartialEq, Eq)]
#[rustfmt::skip]
pub enum Opcode {
    General,
    Move, Select,
    /// `to` is the target. `Branch` goes there if `left` holds, and else to `extra`.
    Jump, Branch,
    /// The `Checked` ones have the wrap flags of [`Hints`] in `mode`.
    Add, Sub, Mul, CheckedAdd, CheckedSub, CheckedMul,
    /// A `mode` that is not zero is `exact` or `disjoint`.
    UDiv, URem, SDiv, SRem, Shl, LShr, AShr, And, Or, Xor,
    /// Bits 0 to 2 of `mode` say whether the result holds for equal, greater and less. `mask` flips the sign bit.
    Compare, Max, Min,
    Truncate, SignExtend,
    /// On the sign bit of any float.
    Negate, Absolute,
    Widen, Narrow, Fused32,
    /// `left` + `right` × `extra`, all three registers.
    Index,
    Add32, Sub32, Mul32, Div32, MulAdd32, Sqrt32, Compare32, Signed32, Unsigned32,
    Add64, Sub64, Mul64, Div64, MulAdd64, Sqrt64, Compare64, Signed64, Unsigned64,
    /// At `extra` bytes past `left`. `mode` holds the rights, and `mask` the bits that alignment keeps clear.
    Load8, Load16, Load32, Load64, Store8, Store16, Store32, Store64, AtomicAdd32,
    Lifetime,
}

#[derive(Clone, Copy)]
pub struct Op {
    pub opcode: Opcode,
    /// 64 less the operands' width.
    pub spare: u8,
    pub mode: u8,
    pub to: Register,
    pub left: Register,
    pub right: Register,
    pub extra: u32,
    /// The result's bits.
    pub mask: u64,
}

impl Op {
    const fn new(opcode: Opcode) -> Op {
        Op { opcode, spare: 0, mode: 0, to: 0, left: 0, right: 0, extra: 0, mask: 0 }
    }
}

#[derive(Clone, Copy)]
pub struct Operand {
    pub ty: Type,
    pub register: Register,
}

/// An instruction as the general path needs it.
pub struct Site<'m> {
    pub function: FunctionId,
    pub body: &'m Body,
    pub data: &'m InstData,
    pub result: Register,
    operands: Range<u32>,
    aliases: Range<u32>,
    /// The first op after those of this instruction.
    pub next: u32,
}

/// A function's place in the code. Its `registers` start with those of its parameters.
#[derive(Clone, Default)]
pub struct Routine {
    pub entry: u32,
    pub registers: Range<usize>,
}

#[derive(Default)]
pub struct Table {
    pub cases: FxHashMap<SmallVec<u64, 1>, u32>,
    pub default: u32,
}

#[derive(Default)]
pub struct Code<'m> {
    pub ops: Vec<Op>,
    /// For each op, its index in `sites`.
    origins: Vec<u32>,
    sites: Vec<Site<'m>>,
    operands: Vec<Operand>,
    /// Registers of operands, each with the one that holds its word.
    aliases: Vec<(Register, Register)>,
    pub tables: Vec<Table>,
    pub routines: FxHashMap<FunctionId, Routine>,
    /// The registers of a new work-item, with the constants in place.
    pub registers: Vec<Word>,
    /// The built-in variables, with their private addresses.
    pub built_ins: Vec<(GlobalId, u64)>,
    /// Whether work-groups may signal to one another, by atomic or volatile accesses.
    pub may_signal: bool,
}

impl<'m> Code<'m> {
    pub fn site(&self, pc: usize) -> &Site<'m> {
        &self.sites[self.origins[pc] as usize]
    }

    /// Puts the words of a site's operands side by side, as the general path needs them.
    pub fn gather_operands(&self, site: &Site, registers: &mut [Word]) {
        for &(to, from) in &self.aliases[site.aliases.start as usize..site.aliases.end as usize] {
            registers[to as usize] = registers[from as usize];
        }
    }

    pub fn operands(&self, site: &Site) -> &[Operand] {
        &self.operands[site.operands.start as usize..site.operands.end as usize]
    }
}

/// Where the module's variables lie.
pub type Addresses = FxHashMap<GlobalId, u64>;

pub struct Compiler<'m, 'a> {
    module: &'m Module,
    sizes: &'a Sizes,
    memory: &'a mut Memory,
    addresses: &'a mut Addresses,
    code: Code<'m>,
    constants: FxHashMap<Const, Register>,
    /// The registers of the current function's values.
    values: Vec<Register>,
    aliases: FxHashMap<Register, Register>,
    uncompiled: Vec<FunctionId>,
    uninitialized: Vec<GlobalId>,
}

impl<'m, 'a> Compiler<'m, 'a> {
    pub fn new(module: &'m Module, sizes: &'a Sizes, memory: &'a mut Memory, addresses: &'a mut Addresses) -> Self {
        let (code, constants, values, aliases, uncompiled, uninitialized) = Default::default();
        Compiler { module, sizes, memory, addresses, code, constants, values, aliases, uncompiled, uninitialized }
    }

    /// Also gives each variable that the kernel can reach its memory, unless it has some.
    pub fn compile(mut self, kernel: FunctionId) -> Result<Code<'m>> {
        self.uncompiled.push(kernel);
        while let Some(function) = self.uncompiled.pop() {
            if let Some(body) = &self.module.functions[function].body
                && !self.code.routines.contains_key(&function)
            {
                self.function(function, body)
                    .map_err(|error| error.in_function(self.module.function_name(function)))?;
            }
        }
        while let Some(global) = self.uninitialized.pop() {
            self.initialize(global).map_err(|error| error.at(self.module.globals[global].place))?;
        }
        Ok(self.code)
    }

    fn function(&mut self, function: FunctionId, body: &'m Body) -> Result<()> {
        let (entry, first) = (self.code.ops.len() as u32, self.code.registers.len());
        self.values = vec![0; body.insts.len()];
        for id in body.params.iter().copied().chain(body.placed()) {
            self.values[id.index()] = self.reserve(body[id].ty).map_err(|error| error.at(body[id].place))?;
        }
        self.code.routines.insert(function, Routine { entry, registers: first..self.code.registers.len() });
        self.find_aliases(body)?;
        self.blocks(function, body)
    }

    fn reserve(&mut self, ty: Type) -> Result<Register> {
        let start = self.code.registers.len();
        if self.sizes.words(ty) > REGISTERS.saturating_sub(start) {
            return Err(too_large!("the values of one work-item take more than the interpreter's {REGISTERS} words"));
        }
        self.code.registers.resize(start + self.sizes.words(ty), Word::default());
        Ok(start as Register)
    }

    fn register(&mut self, value: Value) -> Result<Register> {
        match value.kind() {
            ValueKind::Inst(id) => Ok(self.values[id.index()]),
            ValueKind::Const(constant) => self.constant(constant),
        }
    }

    /// A new register that starts with `word`.
    fn immediate(&mut self, word: Word) -> Register {
        self.code.registers.push(word);
        self.code.registers.len() as Register - 1
    }

    fn operands(&mut self, body: &Body, id: InstId) -> Result<SmallVec<Operand, 4>> {
        let mut values = SmallVec::<Value, 4>::new();
        body.for_each_operand(id, |value| values.push(value));
        let operand = |value| Ok(Operand { ty: self.module.type_of(body, value), register: self.register(value)? });
        values.into_iter().map(operand).collect()
    }

    /// Starts an instruction's site, to which the ops that follow belong, and gives its operands.
    fn open_site(&mut self, function: FunctionId, body: &'m Body, id: InstId) -> Result<SmallVec<Operand, 4>> {
        let (all, code) = (self.operands(body, id)?, &mut self.code);
        let (first_operand, first_alias) = (code.operands.len() as u32, code.aliases.len() as u32);
        code.operands.extend_from_slice(&all);
        let registers =
            all.iter().flat_map(|operand| (operand.register..).take(self.sizes.words(operand.ty).min(UNROLLED_WORDS)));
        code.aliases.extend(registers.filter_map(|register| Some((register, *self.aliases.get(&register)?))));
        let (operands, aliases) = (first_operand..code.operands.len() as u32, first_alias..code.aliases.len() as u32);
        code.sites.push(Site {
            function,
            body,
            data: &body[id],
            result: self.values[id.index()],
            operands,
            aliases,
            next: 0,
        });
        Ok(all)
    }

    fn emit(&mut self, op: Op) {
        let op = Op { left: self.source(op.left), right: self.source(op.right), ..op };
        let site = self.code.sites.len() - 1;
        self.code.ops.push(op);
        self.code.origins.push(site as u32);
        self.code.sites[site].next = self.code.ops.len() as u32;
    }
}
