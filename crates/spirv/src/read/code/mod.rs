//! Reads a function's body. This file finds operands and defines results; each sibling reads one family of opcodes.

mod arithmetic;
mod atomics;
mod composites;
mod conversions;
mod extended;
mod flow;
mod groups;
mod images;
mod memory;

use super::ids::{Caveats, MODULE, Meaning, Operand};
use super::{Reader, exactly, refusals, within};
use crate::grammar::{Kind, op};
use crate::{Instruction, Instructions};
use planish_ir::*;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

pub(super) struct Code<'c, 'm, 'r> {
    reader: &'c mut Reader<'r>,
    build: &'c mut Builder<'m>,
    /// The whole body, until a value is first used before its definition.
    unscanned: Option<Instructions<'r>>,
    /// From then on, the type of each value in the body.
    result_types: FxHashMap<u32, u32>,
    /// What stands for such a value until it is defined.
    placeholders: FxHashMap<u32, InstId>,
    /// These get their entries when the body is complete.
    phis: Vec<(InstId, Instruction<'r>)>,
    /// The source line of the instructions that follow.
    location: Notes,
    /// Whether a sampled image was built, which its uses take apart again.
    built_sampled_image: bool,
}

/// An instruction that gives a value.
#[derive(Clone, Copy)]
struct Operation<'w> {
    opcode: u16,
    id: u32,
    type_id: u32,
    ty: Type,
    /// Those after the result.
    operands: &'w [u32],
}

impl<'c, 'm, 'r> Code<'c, 'm, 'r> {
    pub fn new(reader: &'c mut Reader<'r>, build: &'c mut Builder<'m>, body: Option<Instructions<'r>>) -> Self {
        Code {
            reader,
            build,
            unscanned: body,
            result_types: FxHashMap::default(),
            placeholders: FxHashMap::default(),
            phis: Vec::new(),
            location: Notes::NONE,
            built_sampled_image: false,
        }
    }

    /// `body` starts at the first `OpLabel`.
    pub fn read_body(mut self, params: &[Instruction], mut body: Instructions<'r>) -> Result<()> {
        for (index, &param) in params.iter().enumerate() {
            within(param, || self.parameter(index, exactly(param.operands)?))?;
        }
        if let Some(label) = body.next() {
            within(label, || self.entry_label(exactly(label.operands)?))?;
        }
        for instruction in body {
            self.build.place = instruction.place;
            let (first_new, location) = (self.build.body.insts.len(), self.location);
            within(instruction, || self.instruction(instruction))?;
            if location != Notes::NONE {
                self.build.body.insts.values_mut().skip(first_new).for_each(|data| data.notes = location);
            }
        }
        self.complete_phis()?;
        if self.built_sampled_image && self.placeholders.is_empty() {
            self.build.body.remove_dead_code();
        }
        Ok(())
    }

    fn parameter(&mut self, index: usize, [type_id, id]: [u32; 2]) -> Result<()> {
        let (value, ids) = (self.build.body.params[index], &self.reader.ids);
        self.build.body[value].name = ids.name(&mut self.build.module.strings, id);
        let caveats = Caveats { volatile: ids.decorations(id).volatile, unaligned: self.is_underaligned(type_id, id)? };
        self.reader.ids.define_value(id, Operand { value: value.into(), type_id, owner: self.owner(), caveats })
    }

    #[inline]
    fn instruction(&mut self, instruction: Instruction<'r>) -> Result<()> {
        let Instruction { opcode, operands, .. } = instruction;
        match opcode {
            op::Label..=op::Unreachable | op::AbortKHR => self.control_flow(opcode, operands),
            op::Store => self.store(operands),
            op::CopyMemory | op::CopyMemorySized => self.copy_memory(opcode, operands),
            op::UntypedPrefetchKHR => self.prefetch_bytes(operands),
            op::AtomicStore | op::AtomicFlagClear => self.atomic_store(opcode, operands),
            op::ControlBarrier => self.barrier(exactly(operands)?),
            op::MemoryBarrier => self.fence(exactly(operands)?),
            op::GroupWaitEvents => self.wait_events(exactly(operands)?),
            op::ImageWrite => self.write_image(operands),
            op::Line | op::NoLine => self.line(opcode, operands),
            op::ExtInst | op::ExtInstWithForwardRefsKHR if !self.is_opencl_instruction(operands) => {
                self.debug_record(operands)
            }
            // Hints. A lifetime may cover part of a variable, which the IR's cannot.
            op::Nop | op::LoopMerge | op::SelectionMerge | op::LoopControlINTEL | op::AssumeTrueKHR => Ok(()),
            op::LifetimeStart | op::LifetimeStop => Ok(()),
            _ => {
                let (id, result) = self.evaluate(instruction)?;
                if opcode == op::Phi {
                    self.phis.extend(result.value.as_inst().map(|phi| (phi, instruction)));
                }
                if let Some(&placeholder) = self.placeholders.get(&id) {
                    self.build.replace(placeholder, result.value);
                }
                self.reader.ids.define_value(id, result)
            }
        }
    }

    /// Emits an instruction that gives a value, and returns its id with what that is to stand for.
    #[inline]
    pub fn evaluate(&mut self, instruction: Instruction) -> Result<(u32, Operand)> {
        let (type_id, id, ty, operands) = self.reader.value_header(instruction)?;
        let operation = Operation { opcode: instruction.opcode, id, type_id, ty, operands };
        let first_new = self.build.body.insts.len();
        let value = self.operation(operation, instruction)?;
        if self.build.ty(value) != ty {
            let [given, stated] = [self.build.ty(value), ty].map(|ty| self.build.module.describe(ty));
            return Err(invalid!("the operands give {given}, but the result's type is {stated}"));
        }
        // Drivers fail on a name for what gives no value.
        if let Some(new) = value.as_inst().filter(|new| new.index() >= first_new && ty != Type::VOID) {
            self.build.body[new].name = self.reader.ids.name(&mut self.build.module.strings, id);
        }
        self.check_rounding(operation)?;
        let caveats = match self.build.module.types.kind(ty) {
            TypeKind::Pointer(_) => self.caveats(operation, value)?,
            _ => Caveats::default(),
        };
        Ok((id, Operand { value, type_id, owner: self.owner(), caveats }))
    }

    #[inline]
    fn operation(&mut self, operation: Operation, instruction: Instruction) -> Result<Value> {
        let ty = operation.ty;
        match operation.opcode {
            op::Load => self.load(operation),
            op::Variable | op::UntypedVariableKHR => self.variable(instruction),
            op::AccessChain | op::InBoundsAccessChain | op::PtrAccessChain | op::InBoundsPtrAccessChain => {
                self.access_chain(operation)
            }
            op::UntypedAccessChainKHR | op::UntypedInBoundsAccessChainKHR => self.access_chain(operation),
            op::UntypedPtrAccessChainKHR | op::UntypedInBoundsPtrAccessChainKHR => self.access_chain(operation),
            op::PtrEqual..=op::PtrDiff | op::GenericPtrMemSemantics | op::SizeOf => self.pointer_query(operation),
            op::VectorExtractDynamic..=op::CopyObject | op::CopyLogical | op::CompositeConstructReplicateEXT => {
                self.composite(operation)
            }
            op::SampledImage..=op::ImageQuerySamples => self.image(operation),
            op::ConvertFToU..=op::Bitcast | op::ConvertFToBF16INTEL | op::ConvertBF16ToFINTEL => {
                self.conversion(operation)
            }
            op::SNegate..=op::SMulExtended | op::FmaKHR => self.arithmetic(operation),
            op::SDot..=op::SUDotAccSat => self.integer_dot(operation),
            op::Any..=op::FUnordGreaterThanEqual => self.relation(operation),
            op::ShiftRightLogical..=op::BitCount => self.bits(operation),
            op::AtomicLoad..=op::AtomicXor | op::AtomicFlagTestAndSet => self.atomic(operation),
            op::AtomicFAddEXT | op::AtomicFMinEXT | op::AtomicFMaxEXT => self.atomic(operation),
            op::GroupAsyncCopy | op::UntypedGroupAsyncCopyKHR => self.async_copy(operation),
            op::GroupAll..=op::GroupSMax | op::GroupNonUniformElect..=op::GroupNonUniformLogicalXor => {
                self.group(operation)
            }
            op::GroupIMulKHR..=op::GroupLogicalXorKHR | op::GroupNonUniformRotateKHR => self.group(operation),
            op::SubgroupShuffleINTEL | op::SubgroupShuffleXorINTEL => self.intel_shuffle(operation),
            op::ReadClockKHR => self.clock(operation),
            op::ExtInst => self.opencl_instruction(operation),
            op::FunctionCall => self.call(operation),
            op::Phi => Ok(self.build.phi(ty).into()),
            op::Undef => Ok(self.build.undef(ty)),
            op::PoisonKHR => Ok(self.build.module.constants.intern(ty, Constant::Poison).into()),
            op::FreezeKHR => self.values(operation).map(|[value]| self.push(Inst::Freeze { value }, ty)),
            op::ExpectKHR => self.values(operation).map(|[value, _expected]| value),
            opcode => Err(refusals::instruction(opcode)),
        }
    }

    #[inline]
    fn owner(&self) -> u32 {
        self.build.function.as_u32()
    }

    #[inline]
    fn push(&mut self, inst: Inst, ty: Type) -> Value {
        self.build.push(inst, ty).into()
    }

    #[inline]
    fn push_with(&mut self, inst: Inst, ty: Type, hints: Hints) -> Value {
        let id = self.build.push(inst, ty);
        self.build.body[id].hints = hints;
        id.into()
    }

    #[inline(always)]
    fn operand(&mut self, id: u32) -> Result<Operand> {
        match self.reader.ids.meaning(id) {
            Meaning::Value(operand) if operand.owner == self.owner() || operand.owner == MODULE => Ok(operand),
            _ => self.later_operand(id),
        }
    }

    /// Some front ends keep LLVM's order of blocks, in which a use may come before its definition.
    #[cold]
    fn later_operand(&mut self, id: u32) -> Result<Operand> {
        if !matches!(self.reader.ids.meaning(id), Meaning::Undefined) {
            return Err(self.reader.ids.misuse(id, "a value of this function"));
        }
        for instruction in self.unscanned.take().into_iter().flatten() {
            if let (Some(entry), &[type_id, result, ..]) =
                (Kind::Op.by_value(instruction.opcode.into()), instruction.operands)
            {
                self.result_types.extend(entry.gives_value().then_some((result, type_id)));
            }
        }
        let type_id = *self.result_types.get(&id).ok_or_else(|| self.reader.ids.misuse(id, "a value"))?;
        let data = InstData::new(Inst::Param, self.reader.ids.ty(type_id)?, self.build.place);
        let placeholder = *self.placeholders.entry(id).or_insert_with(|| self.build.body.insts.push(data));
        Ok(Operand { value: placeholder.into(), type_id, owner: self.owner(), caveats: Caveats::default() })
    }

    #[inline]
    fn value(&mut self, id: u32) -> Result<Value> {
        Ok(self.operand(id)?.value)
    }

    /// The operands, of which there are `N`, all values.
    #[inline]
    fn values<const N: usize>(&mut self, operation: Operation) -> Result<[Value; N]> {
        let mut values = [Value::from(InstId::new(0)); N];
        for (value, id) in values.iter_mut().zip(exactly::<N>(operation.operands)?) {
            *value = self.value(id)?;
        }
        Ok(values)
    }

    fn value_list(&mut self, ids: &[u32]) -> Result<SmallVec<Value, 8>> {
        ids.iter().map(|&id| self.value(id)).collect()
    }

    /// The value of `id`, whose type must pass `test`. The builder's helpers rely on their operands' types.
    #[inline]
    fn value_if(&mut self, id: u32, wanted: &str, test: impl FnOnce(&Types, Type) -> bool) -> Result<Value> {
        let value = self.value(id)?;
        if test(&self.build.module.types, self.build.ty(value)) {
            Ok(value)
        } else {
            Err(self.wrong_type(id, value, wanted))
        }
    }

    #[inline]
    fn value_of_type(&mut self, id: u32, ty: Type) -> Result<Value> {
        let value = self.value(id)?;
        if self.build.ty(value) == ty {
            Ok(value)
        } else {
            Err(self.wrong_type(id, value, &self.build.module.describe(ty)))
        }
    }

    #[cold]
    fn wrong_type(&self, id: u32, value: Value, wanted: &str) -> Error {
        invalid!(
            "{} has type {}, but must be {wanted}",
            self.reader.ids.show(id),
            self.build.module.describe(self.build.ty(value))
        )
    }

    fn integer(&mut self, id: u32) -> Result<Value> {
        self.value_if(id, "an integer", is_scalar_int)
    }

    /// A scalar integer of any width, as a `ty`.
    fn unsigned_as(&mut self, id: u32, ty: Type) -> Result<Value> {
        let value = self.integer(id)?;
        Ok(self.build.resize(value, ty, false))
    }

    #[inline]
    fn check_result(&self, operation: Operation, wanted: &str, test: impl FnOnce(&Types, Type) -> bool) -> Result<()> {
        if test(&self.build.module.types, operation.ty) {
            Ok(())
        } else {
            Err(self.reader.ids.misuse(operation.type_id, wanted))
        }
    }

    fn known_number(&mut self, id: u32) -> Result<Option<u64>> {
        self.operand(id)?.value.as_const().map_or(Ok(None), |_| self.reader.known_number(self.build.module, id))
    }
}

fn is_scalar_int(types: &Types, ty: Type) -> bool {
    matches!(types.kind(ty), TypeKind::Int(2..))
}

fn is_pointer(types: &Types, ty: Type) -> bool {
    matches!(types.kind(ty), TypeKind::Pointer(_))
}
