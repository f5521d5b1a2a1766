//! Atomic accesses, fences and barriers. A pointer is moved atomically as its address.

use super::body::BodyWriter;
use super::{Id, Operand};
use crate::grammar::{capability, memory_semantics as semantics, op, scope};
use planish_ir::*;

const SEQUENTIAL: Atomic = Atomic { order: Order::Sequential, scope: Scope::System };

impl BodyWriter<'_, '_> {
    pub fn scope(&mut self, members: Scope) -> Id {
        self.out.word(match members {
            Scope::WorkItem => scope::Invocation,
            Scope::SubGroup => scope::Subgroup,
            Scope::WorkGroup => scope::Workgroup,
            Scope::Device => scope::Device,
            Scope::System => scope::CrossDevice,
        })
    }

    fn semantics(&mut self, order: Order, memories: Memories) -> Id {
        let order = match order {
            Order::Unordered | Order::Relaxed => semantics::Relaxed,
            Order::Acquire => semantics::Acquire,
            Order::Release => semantics::Release,
            Order::AcquireRelease => semantics::AcquireRelease,
            Order::Sequential => semantics::SequentiallyConsistent,
        };
        let kinds = [
            (Memories::LOCAL, semantics::WorkgroupMemory),
            (Memories::GLOBAL, semantics::CrossWorkgroupMemory),
            (Memories::IMAGE, semantics::ImageMemory),
        ];
        self.out.word(kinds.iter().filter(|(kind, _)| memories.contains(*kind)).fold(order, |all, (_, bit)| all | bit))
    }

    /// An ordered access orders all memory, as it does in LLVM.
    fn access_semantics(&mut self, order: Order) -> Id {
        let memories = if order > Order::Relaxed { Memories::LOCAL | Memories::GLOBAL } else { Memories::empty() };
        self.semantics(order, memories)
    }

    /// The pointer, scope and semantics with which every atomic instruction starts.
    fn target(&mut self, pointer: Value, ty: Type, access: Access) -> [Id; 3] {
        match ty {
            Type::I64 => self.out.needs.capability(capability::Int64Atomics),
            Type::I32 | Type::F32 | Type::F64 => {}
            _ => _ = self.out.refuse(unsupported!("OpenCL has no atomic `{}`", self.module.describe(ty))),
        }
        let Atomic { order, scope } = access.atomic.unwrap_or(SEQUENTIAL);
        [self.pointing_to(pointer, ty), self.scope(scope), self.access_semantics(order)]
    }

    /// The number that an atomic instruction gave, as the `ty` that it stands for.
    fn restored(&mut self, number: Operand, ty: Type) -> Operand {
        if number.ty == ty { number } else { self.out.emit(op::ConvertUToPtr, ty, &[number.id]) }
    }

    pub fn atomic_load(&mut self, pointer: Value, access: Access, ty: Type) -> Operand {
        let moved = if self.out.pointer_parts(ty).is_some() { self.out.size_type() } else { ty };
        let operands = self.target(pointer, moved, access);
        let number = self.out.emit(op::AtomicLoad, moved, &operands);
        self.restored(number, ty)
    }

    pub fn atomic_store(&mut self, pointer: Value, value: Value, access: Access) -> Operand {
        let value = self.as_number(value);
        let [pointer, scope, semantics] = self.target(pointer, value.ty, access);
        self.effect(op::AtomicStore, &[pointer, scope, semantics, value.id])
    }

    pub fn atomic_update(&mut self, update: AtomicOp, pointer: Value, value: Value, access: Access) -> Operand {
        let number = self.as_number(value);
        let opcode = match update {
            AtomicOp::Exchange => op::AtomicExchange,
            AtomicOp::Add => op::AtomicIAdd,
            AtomicOp::Sub => op::AtomicISub,
            AtomicOp::And => op::AtomicAnd,
            AtomicOp::Or => op::AtomicOr,
            AtomicOp::Xor => op::AtomicXor,
            AtomicOp::SMax => op::AtomicSMax,
            AtomicOp::SMin => op::AtomicSMin,
            AtomicOp::UMax => op::AtomicUMax,
            AtomicOp::UMin => op::AtomicUMin,
            AtomicOp::FAdd => op::AtomicFAddEXT,
            AtomicOp::FMax => op::AtomicFMaxEXT,
            AtomicOp::FMin => op::AtomicFMinEXT,
            _ => return self.refuse(&format!("atomicrmw {}", update.name())),
        };
        if update.is_float() {
            self.need_float_atomic(update == AtomicOp::FAdd, number.ty);
        }
        let [pointer, scope, semantics] = self.target(pointer, number.ty, access);
        let old = self.out.emit(opcode, number.ty, &[pointer, scope, semantics, number.id]);
        self.restored(old, self.ty(value))
    }

    fn need_float_atomic(&mut self, adds: bool, ty: Type) {
        let needs = &mut self.out.needs;
        needs.extension(if adds { SpirvExtension::AtomicFloatAdd } else { SpirvExtension::AtomicFloatMinMax });
        needs.capability(match (adds, ty) {
            (true, Type::F64) => capability::AtomicFloat64AddEXT,
            (true, _) => capability::AtomicFloat32AddEXT,
            (false, Type::F64) => capability::AtomicFloat64MinMaxEXT,
            (false, _) => capability::AtomicFloat32MinMaxEXT,
        });
    }

    pub fn compare_exchange(
        &mut self,
        pointer: Value,
        values: [Value; 2],
        access: Access,
        failure: Order,
        ty: Type,
    ) -> Operand {
        let [expected, new] = values.map(|value| self.as_number(value));
        let Atomic { order, scope } = access.atomic.unwrap_or(SEQUENTIAL);
        let order = order.covering(failure);
        let [pointer, scope, equal] =
            self.target(pointer, new.ty, Access { atomic: Some(Atomic { order, scope }), ..access });
        let operands = [pointer, scope, equal, self.access_semantics(failure), new.id, expected.id];
        let old = self.out.emit(op::AtomicCompareExchange, new.ty, &operands);
        let replaced = self.out.emit(op::IEqual, Type::BOOL, &[old.id, expected.id]);
        let old = self.restored(old, self.ty(values[0]));
        self.assemble(ty, &[old.id, replaced.id])
    }

    pub fn fence(&mut self, atomic: Atomic, memories: Memories) -> Operand {
        let operands = [self.scope(atomic.scope), self.semantics(atomic.order, memories)];
        self.effect(op::MemoryBarrier, &operands)
    }

    pub fn barrier(&mut self, execution: Scope, fence: Atomic, memories: Memories) -> Operand {
        if execution == Scope::WorkItem {
            return self.fence(fence, memories);
        }
        let operands = [self.scope(execution), self.scope(fence.scope), self.semantics(fence.order, memories)];
        self.effect(op::ControlBarrier, &operands)
    }
}
