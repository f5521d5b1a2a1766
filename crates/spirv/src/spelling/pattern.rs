//! Which kind of operand comes next. That depends on the opcode, on the enumerants so far, and on the types and
//! instruction sets that earlier instructions declared.

use super::literals::NumberType;
use crate::Instruction;
use crate::grammar::{Entry, Kind, Operand, Quantifier, one, op};
use crate::id_map::IdMap;
use crate::raw::{split_string, string_text};
use planish_ir::{Result, invalid, unsupported};
use rustc_hash::FxHashMap;

/// The operands that one instruction still expects.
#[derive(Default)]
pub struct Pattern {
    /// These come first, from the last one back.
    pending: Vec<Operand>,
    rest: &'static [Operand],
}

impl Pattern {
    #[inline]
    pub fn start(&mut self, instruction: &Entry) {
        self.pending.clear();
        self.rest = instruction.operands();
    }

    /// A pair comes as its two halves.
    #[inline(always)]
    pub fn next(&mut self) -> Option<Operand> {
        let operand = *self.pending.last().or(self.rest.first())?;
        if operand.quantifier != Quantifier::Any && self.pending.pop().is_none() {
            self.rest = &self.rest[1..];
        }
        let (first, second) = match operand.kind {
            Kind::PairIdRefIdRef => (Kind::IdRef, Kind::IdRef),
            Kind::PairIdRefLiteralInteger => (Kind::IdRef, Kind::LiteralInteger),
            Kind::PairLiteralIntegerIdRef => (Kind::LiteralContextDependentNumber, Kind::IdRef),
            _ => return Some(operand),
        };
        self.pending.push(one(second));
        Some(Operand { kind: first, ..operand })
    }

    /// Expects nothing more.
    pub fn end(&mut self) {
        self.pending.clear();
        self.rest = &[];
    }

    /// Expects the parameters of an enumerant, or of each bit of a mask.
    pub fn follow_enumerant(&mut self, kind: Kind, value: u32) -> Result<()> {
        let mut follow = |value: u32| {
            let entry = kind.by_value(value).ok_or_else(|| unsupported!("{value} is not a known {kind:?}"))?;
            self.pending.extend(entry.operands().iter().rev().copied());
            Ok(())
        };
        if kind.is_mask() { set_bits(value).rev().try_for_each(follow) } else { follow(value) }
    }

    /// Expects the operands of the instruction that `OpExtInst` or `OpSpecConstantOp` names.
    pub fn follow_instruction(&mut self, inner: &Entry) {
        self.rest = &inner.operands()[if inner.gives_value() { 2 } else { 0 }..];
    }
}

/// Each bit of `mask` on its own, the lowest first.
pub fn set_bits(mask: u32) -> impl DoubleEndedIterator<Item = u32> {
    (0..u32::BITS - mask.leading_zeros()).map(|bit| 1 << bit).filter(move |bit| mask & bit != 0)
}

/// Tells the kind of each word of a module's instructions, which it must see in order.
pub struct OperandKinds(Context);

impl OperandKinds {
    /// For a module of this many words.
    pub fn new(module_length: usize) -> OperandKinds {
        OperandKinds(Context::new(module_length))
    }

    pub fn of(&mut self, instruction: Instruction) -> Result<Vec<Kind>> {
        let mut kinds = Vec::with_capacity(instruction.operands.len());
        let walked = self.0.walk(instruction, |_, kind, words| {
            kinds.extend(words.iter().map(|_| kind));
            Ok(())
        });
        walked.map(|_| kinds).map_err(|error| error.at(instruction.place))
    }
}

/// What earlier instructions declared.
pub struct Context {
    /// For number types, and for values of them.
    numbers: IdMap<Option<NumberType>>,
    sets: FxHashMap<u32, Option<Kind>>,
    /// Kept for its memory.
    pattern: Pattern,
}

impl Context {
    pub fn new(module_length: usize) -> Context {
        Context { numbers: IdMap::new(module_length), sets: FxHashMap::default(), pattern: Pattern::default() }
    }

    #[inline]
    pub fn record(&mut self, instruction: &Entry, operands: &[u32]) {
        let (id, number) = match (instruction.value as u16, operands) {
            (op::TypeInt, &[id, bits, signed]) => (id, NumberType::integer(bits, signed != 0)),
            (op::TypeFloat, &[id, bits, ref encoding @ ..]) => (id, NumberType::float(bits, encoding.first().copied())),
            (op::ExtInstImport, &[id, ref name @ ..]) => {
                self.sets.insert(id, set_named(&string_text(name)));
                return;
            }
            (_, &[ty, id, ..]) if instruction.gives_value() => (id, self.numbers.get(ty)),
            _ => return,
        };
        *self.numbers.entry(id) = number;
    }

    /// The type of the literals of a constant or a switch, which the first of its `operands` decides.
    pub fn literal_type(&self, operands: &[u32]) -> Result<NumberType> {
        let number = operands.first().and_then(|&id| self.numbers.get(id));
        number.ok_or_else(|| invalid!("a literal needs an integer or float type of a known width, defined before it"))
    }

    /// The instruction set that `id` imported, if its grammar is known.
    pub fn set(&self, id: u32) -> Option<Kind> {
        *self.sets.get(&id)?
    }

    /// Gives `visit` the kind and the words of each operand, and returns the instruction's grammar.
    #[inline]
    pub fn walk(
        &mut self,
        instruction: Instruction,
        mut visit: impl FnMut(&Context, Kind, &[u32]) -> Result<()>,
    ) -> Result<&'static Entry> {
        let entry = opcode_entry(instruction.opcode.into())?;
        let (mut pattern, mut rest) = (std::mem::take(&mut self.pattern), instruction.operands);
        pattern.start(entry);
        while let Some(&word) = rest.first() {
            let kind = pattern.next().ok_or_else(|| invalid!("{} has too many operands", entry.name()))?.kind;
            let mut length = 1;
            match kind {
                _ if kind.is_id() => {}
                Kind::LiteralString => length = split_string(rest)?.0.len(),
                Kind::LiteralContextDependentNumber => length = self.literal_type(instruction.operands)?.words(),
                Kind::LiteralSpecConstantOpInteger => pattern.follow_instruction(opcode_entry(word)?),
                Kind::LiteralExtInstInteger => {
                    let inner = self.set(instruction.operands[2]).and_then(|set| set.by_value(word));
                    inner.into_iter().for_each(|inner| pattern.follow_instruction(inner));
                }
                Kind::LiteralInteger | Kind::LiteralFloat => {}
                _ => pattern.follow_enumerant(kind, word)?,
            }
            let words = rest.split_off(..length).ok_or_else(|| invalid!("{} ends inside a number", entry.name()))?;
            visit(self, kind, words)?;
        }
        self.pattern = pattern;
        self.record(entry, instruction.operands);
        Ok(entry)
    }
}

#[inline]
pub fn opcode_entry(opcode: u32) -> Result<&'static Entry> {
    Kind::Op.by_value(opcode).ok_or_else(|| unsupported!("{opcode} is not a known opcode"))
}

fn set_named(name: &str) -> Option<Kind> {
    Some(match name {
        "OpenCL.std" => Kind::OpenClStd,
        "GLSL.std.450" => Kind::GlslStd,
        "DebugInfo" => Kind::DebugInfo,
        "OpenCL.DebugInfo.100" | "SPIRV.debug" => Kind::OpenClDebugInfo,
        "NonSemantic.DebugPrintf" => Kind::DebugPrintf,
        _ if name.starts_with("NonSemantic.Shader.DebugInfo.") => Kind::ShaderDebugInfo,
        _ => return None,
    })
}
