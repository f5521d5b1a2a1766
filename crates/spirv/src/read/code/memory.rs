//! Private variables, addresses, loads, stores and copies.

use super::{Code, Operation, is_pointer, is_scalar_int};
use crate::Instruction;
use crate::grammar::{Kind, memory_access, op};
use crate::read::decorations::stated_alignment;
use crate::read::ids::{Caveats, Meaning, Operand};
use crate::read::variables::Variable;
use crate::read::{exactly, leading, refusals};
use planish_ir::*;
use smallvec::SmallVec;

/// An instruction's memory operands.
#[derive(Clone, Copy, Default)]
struct Stated {
    align: Option<Align>,
    volatile: bool,
}

impl Stated {
    /// Takes one mask and its parameters off `words`.
    #[inline]
    fn take(words: &mut &[u32]) -> Result<Stated> {
        const SCOPES: u32 = memory_access::AliasScopeINTELMask | memory_access::NoAliasINTELMask;
        const KNOWN: u32 = memory_access::Volatile | memory_access::Aligned | memory_access::Nontemporal | SCOPES;
        let Some(&mask) = words.split_off_first() else { return Ok(Stated::default()) };
        if mask & !KNOWN != 0 {
            return Err(refusals::enumerant(Kind::MemoryAccess, (mask & !KNOWN).isolate_lowest_one()));
        }
        let count = (mask & (memory_access::Aligned | SCOPES)).count_ones() as usize;
        let parameters = words.split_off(..count).ok_or_else(|| invalid!("a memory operand lacks its parameter"))?;
        let align = if mask & memory_access::Aligned == 0 { None } else { stated_alignment(parameters[0].into())? };
        Ok(Stated { align, volatile: mask & memory_access::Volatile != 0 })
    }

    /// For an instruction whose last operands are `words`.
    #[inline]
    fn only(mut words: &[u32]) -> Result<Stated> {
        let stated = Stated::take(&mut words)?;
        exactly(words).map(|[]| stated)
    }

    #[inline]
    fn access(self, pointer: Operand, natural: Align) -> Access {
        let align = self.align.unwrap_or(if pointer.caveats.unaligned { Align::ONE } else { natural });
        Access { align, volatile: self.volatile || pointer.caveats.volatile, atomic: None }
    }
}

impl Code<'_, '_, '_> {
    pub(super) fn variable(&mut self, instruction: Instruction) -> Result<Value> {
        let Variable { space, contents, align, initializer } = self.reader.variable(self.build.module, instruction)?;
        if space != Space::PRIVATE {
            return Err(invalid!("a function's variable must have the storage class Function"));
        }
        let pointer = self.build.alloca(contents.ty, align, Name::NONE);
        if let Some(initializer) = initializer {
            let value = self.value_of_type(initializer, contents.ty)?;
            self.build.store(pointer, value, Access::plain(align));
        }
        Ok(pointer)
    }

    #[inline]
    pub(super) fn pointer(&mut self, id: u32) -> Result<Operand> {
        let pointer = self.operand(id)?;
        if is_pointer(&self.build.module.types, self.build.ty(pointer.value)) {
            return Ok(pointer);
        }
        Err(self.wrong_type(id, pointer.value, "a pointer"))
    }

    /// A pointer through which a `ty` is accessed.
    #[inline]
    pub(super) fn pointer_to(&mut self, id: u32, ty: Type) -> Result<Operand> {
        let pointer = self.pointer(id)?;
        match self.pointee(pointer) {
            Some(pointee) if pointee != ty => {
                let [pointee, ty] = [pointee, ty].map(|ty| self.build.module.describe(ty));
                Err(invalid!("{} points to {pointee}, not to {ty}", self.reader.ids.show(id)))
            }
            _ => Ok(pointer),
        }
    }

    #[inline]
    pub(super) fn pointee(&self, pointer: Operand) -> Option<Type> {
        Some(self.reader.ids.pointee(pointer.type_id)?.ty)
    }

    #[inline]
    pub(super) fn load(&mut self, Operation { ty, operands, .. }: Operation) -> Result<Value> {
        let ([pointer], rest) = leading(operands)?;
        let pointer = self.pointer_to(pointer, ty)?;
        let access = Stated::only(rest)?.access(pointer, self.build.module.types.align(ty));
        Ok(self.build.load(ty, pointer.value, access))
    }

    #[inline]
    pub(super) fn store(&mut self, operands: &[u32]) -> Result<()> {
        let ([pointer, value], rest) = leading(operands)?;
        let value = self.value(value)?;
        let ty = self.build.ty(value);
        let pointer = self.pointer_to(pointer, ty)?;
        let access = Stated::only(rest)?.access(pointer, self.build.module.types.align(ty));
        self.build.store(pointer.value, value, access);
        Ok(())
    }

    pub(super) fn copy_memory(&mut self, opcode: u16, operands: &[u32]) -> Result<()> {
        let ([to_id, from_id], mut rest) = leading(operands)?;
        let (to, from) = (self.pointer(to_id)?, self.pointer(from_id)?);
        let (size, ty) = if opcode == op::CopyMemorySized {
            let size;
            ([size], rest) = leading(rest)?;
            (self.integer(size)?, None)
        } else {
            let ty =
                self.pointee(to).or(self.pointee(from)).ok_or_else(|| invalid!("neither pointer has a pointee"))?;
            self.pointer_to(from_id, ty)?;
            let size_type = self.build.index_type(to.value);
            (self.build.int(size_type, self.build.module.types.size(ty) as i64), Some(ty))
        };
        let natural = ty.map_or(Align::ONE, |ty| self.build.module.types.align(ty));
        let for_target = Stated::take(&mut rest)?;
        let for_source = match rest {
            // LLVM's back end states the target's alignment for both.
            [] => Stated { align: for_target.align.map(|align| self.at_most_own(align, from.value)), ..for_target },
            _ => Stated::only(rest)?,
        };
        let (write, read) = (for_target.access(to, natural), for_source.access(from, natural));
        let (to, from) = (to.value, from.value);
        if let Some(ty) = ty.filter(|&ty| !self.build.module.types.is_aggregate(ty)) {
            let value = self.build.load(ty, from, read);
            self.build.store(to, value, write);
        } else {
            let (to_align, from_align, volatile) = (write.align, read.align, write.volatile || read.volatile);
            self.push(Inst::Copy { to, from, size, to_align, from_align, volatile, may_overlap: false }, Type::VOID);
        }
        Ok(())
    }

    /// `align`, unless `pointer` is a variable that has less.
    fn at_most_own(&self, align: Align, pointer: Value) -> Align {
        let module = &*self.build.module;
        let own = match (self.build.body.definition(pointer), pointer.as_const().map(|it| &module.constants[it])) {
            (Some(Inst::Alloca { align, .. }), _) => Some(align),
            (_, Some(&Constant::Global(global))) => module.globals[global].align,
            _ => None,
        };
        own.map_or(align, |own| own.min(align))
    }

    #[inline]
    pub(super) fn access_chain(&mut self, Operation { opcode, type_id, mut operands, .. }: Operation) -> Result<Value> {
        let stated_source = if opcode < op::UntypedAccessChainKHR { None } else { operands.split_off_first() };
        let ([base_id], index_ids) = leading(operands)?;
        let base = self.pointer(base_id)?;
        let source = match stated_source {
            Some(&source) => self.reader.ids.ty(source)?,
            None => self.pointee(base).ok_or_else(|| self.reader.ids.misuse(base_id, "a typed pointer"))?,
        };
        let mut indices = SmallVec::<Value, 8>::new();
        if matches!(
            opcode,
            op::AccessChain | op::InBoundsAccessChain | op::UntypedAccessChainKHR | op::UntypedInBoundsAccessChainKHR
        ) {
            let index_type = self.build.index_type(base.value);
            indices.push(self.build.zero(index_type));
        }
        let mut target = source;
        for &id in index_ids {
            let index = self.integer(id)?;
            indices.push(if indices.is_empty() { index } else { self.step_into(&mut target, index)? });
        }
        // Where LLVM has a GEP on bytes, its translators leave out a cast. The address is clear all the same.
        let clashes = |stated: Type| stated != target && stated != Type::I8 && target != Type::I8;
        if let Some(stated) = self.reader.ids.pointee(type_id).filter(|stated| clashes(stated.ty)) {
            let [target, stated] = [target, stated.ty].map(|ty| self.build.module.describe(ty));
            return Err(invalid!("the indices lead to {target}, but the result points to {stated}"));
        }
        let in_bounds = matches!(
            opcode,
            op::InBoundsAccessChain
                | op::InBoundsPtrAccessChain
                | op::UntypedInBoundsAccessChainKHR
                | op::UntypedInBoundsPtrAccessChainKHR
        );
        Ok(match indices[..] {
            [] => return Err(invalid!("there are too few operands")),
            [only] if self.build.module.is_zero(only) => base.value,
            _ => {
                self.build.gep(source, base.value, &indices, if in_bounds { Hints::IN_BOUNDS } else { Hints::empty() })
            }
        })
    }

    /// Moves `outer` on to the member that `index` names, and gives the index as a GEP takes it.
    #[inline]
    fn step_into(&mut self, outer: &mut Type, index: Value) -> Result<Value> {
        let module = &*self.build.module;
        if let TypeKind::Array { element, .. } | TypeKind::Vector { element, .. } = module.types.kind(*outer) {
            if module.types.lanes(*outer).is_some() && !module.types.bits(element).is_multiple_of(8) {
                return Err(unsupported!("a pointer to a lane of {} is not supported", module.describe(*outer))
                    .help("load the whole vector, and extract or insert the lane"));
            }
            *outer = element;
            return Ok(index);
        }
        let member = module.as_bits(index).and_then(|number| Some((number, module.types.member(*outer, number)?.0)));
        let (number, member) =
            member.ok_or_else(|| invalid!("an index names no member of {}", module.describe(*outer)))?;
        *outer = member;
        Ok(self.build.int(Type::I32, number as i64))
    }

    pub(super) fn pointer_query(&mut self, operation: Operation) -> Result<Value> {
        let Operation { opcode, ty, operands, .. } = operation;
        if matches!(opcode, op::PtrEqual | op::PtrNotEqual) {
            let predicate = if opcode == op::PtrEqual { IntPredicate::Eq } else { IntPredicate::Ne };
            let [left, right] = self.values(operation)?;
            return Ok(self.push(Inst::IntCompare { predicate, left, right }, ty));
        }
        self.check_result(operation, "an integer type", is_scalar_int)?;
        let pointer = self.pointer(leading::<1>(operands)?.0[0])?;
        let size = self.pointee(pointer).map_or(1, |pointee| self.build.module.types.size(pointee)) as i64;
        Ok(match opcode {
            op::SizeOf => self.build.int(ty, size),
            op::GenericPtrMemSemantics => {
                let flags = self.build.builtin(Builtin::FenceFlags, &[pointer.value], Type::I32);
                self.build.binary_with(BinaryOp::Shl, flags, Memories::SPIRV_SHIFT.into())
            }
            _ => {
                let start = self.value_of_type(exactly::<2>(operands)?[1], self.build.ty(pointer.value))?;
                let size_type = self.build.index_type(start);
                let [end, start] =
                    [pointer.value, start].map(|side| self.build.cast(CastOp::PtrToInt, side, size_type));
                let bytes = self.build.sub(end, start);
                let elements = self.build.binary_with(BinaryOp::SDiv, bytes, size.max(1));
                self.build.resize(elements, ty, true)
            }
        })
    }

    /// Those of the new pointer `value`: its own, and those of the pointers that it comes from.
    #[inline]
    pub(super) fn caveats(
        &mut self,
        Operation { opcode, id, type_id, operands, .. }: Operation,
        value: Value,
    ) -> Result<Caveats> {
        let types = &self.build.module.types;
        let enters_packed = matches!(self.build.body.definition(value), Some(Inst::Gep { source, .. }) if types.holds(source).contains(Holds::PACKED));
        let is_variable = matches!(opcode, op::Variable | op::UntypedVariableKHR);
        let unaligned = enters_packed || !is_variable && self.is_underaligned(type_id, id)?;
        let mut caveats = Caveats { volatile: self.reader.ids.decorations(id).volatile, unaligned };
        if self.reader.ids.any_caveats && !is_variable && opcode != op::Load {
            for &operand in operands {
                if let Meaning::Value(origin) = self.reader.ids.meaning(operand) {
                    caveats |= origin.caveats;
                }
            }
        }
        Ok(caveats)
    }

    /// Whether the pointer `id` is decorated with less alignment than its pointee has.
    #[inline]
    pub(super) fn is_underaligned(&mut self, type_id: u32, id: u32) -> Result<bool> {
        let Some(align) = self.reader.alignment(self.build.module, id)? else { return Ok(false) };
        Ok(self.reader.ids.pointee(type_id).is_some_and(|pointee| align < self.build.module.types.align(pointee.ty)))
    }
}
