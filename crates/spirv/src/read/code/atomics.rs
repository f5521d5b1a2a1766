//! Atomics, fences and barriers. A scope or an order that is only known at run time becomes the strongest.

use super::{Code, Operation};
use crate::grammar::{Kind, memory_semantics, op};
use crate::read::{exactly, leading, refusals};
use planish_ir::*;

#[derive(Clone, Copy)]
struct Semantics {
    order: Order,
    memories: Memories,
    volatile: bool,
}

impl Code<'_, '_, '_> {
    fn semantics(&mut self, id: u32) -> Result<Semantics> {
        let strongest =
            Semantics { order: Order::Sequential, memories: Memories::LOCAL | Memories::GLOBAL, volatile: false };
        Ok(self.known_number(id)?.map_or(strongest, |bits| Semantics {
            order: Order::from_spirv(bits),
            memories: Memories::from_spirv(bits),
            volatile: bits & u64::from(memory_semantics::Volatile) != 0,
        }))
    }

    fn memory_scope(&mut self, id: u32) -> Result<Scope> {
        let Some(number) = self.known_number(id)? else { return Ok(Scope::System) };
        Scope::from_spirv(number).ok_or_else(|| refusals::enumerant(Kind::Scope, number as u32))
    }

    /// The work-items that take part in a barrier or a group operation.
    pub(super) fn execution_scope(&mut self, id: u32) -> Result<Scope> {
        match self.memory_scope(id)? {
            scope @ (Scope::WorkGroup | Scope::SubGroup) => Ok(scope),
            _ => Err(unsupported!("an execution scope must be the constant Workgroup or Subgroup")),
        }
    }

    /// The pointer of an atomic access to a `ty`, and the access. `allowed` gives the part of an order that applies.
    fn atomic_access(
        &mut self,
        ty: Type,
        [pointer, scope, semantics]: [u32; 3],
        allowed: fn(Order) -> Order,
    ) -> Result<(Value, Access)> {
        let (pointer, scope, semantics) =
            (self.pointer_to(pointer, ty)?, self.memory_scope(scope)?, self.semantics(semantics)?);
        let (atomic, volatile) =
            (Some(Atomic { order: allowed(semantics.order), scope }), semantics.volatile || pointer.caveats.volatile);
        Ok((pointer.value, Access { align: self.build.module.types.align(ty), volatile, atomic }))
    }

    pub(super) fn atomic(&mut self, Operation { opcode, ty, operands, .. }: Operation) -> Result<Value> {
        let (target, rest) = leading(operands)?;
        let (op, value) = match opcode {
            op::AtomicLoad => {
                let (pointer, access) = self.atomic_access(ty, exactly(operands)?, Order::for_load)?;
                return Ok(self.build.load(ty, pointer, access));
            }
            op::AtomicCompareExchange | op::AtomicCompareExchangeWeak => {
                let [failure, new, expected] = exactly(rest)?;
                let (pointer, access) = self.atomic_access(ty, target, |order| order)?;
                let (new, expected) = (self.value_of_type(new, ty)?, self.value(expected)?);
                let failure = self.semantics(failure)?.order.for_load();
                return Ok(self.build.compare_exchange(pointer, expected, new, access, failure).0);
            }
            op::AtomicFlagTestAndSet => {
                let (pointer, access) = self.atomic_access(Type::I32, exactly(operands)?, |order| order)?;
                let value = self.build.int(Type::I32, 1);
                let old = self.push(Inst::AtomicUpdate { op: AtomicOp::Exchange, pointer, value, access }, Type::I32);
                return Ok(self.build.compare_with(IntPredicate::Ne, old, 0));
            }
            op::AtomicIIncrement => (AtomicOp::Add, self.build.int(ty, 1)),
            op::AtomicIDecrement => (AtomicOp::Sub, self.build.int(ty, 1)),
            _ => (update_op(opcode)?, self.value(exactly::<1>(rest)?[0])?),
        };
        let (pointer, access) = self.atomic_access(ty, target, |order| order)?;
        Ok(self.push(Inst::AtomicUpdate { op, pointer, value, access }, ty))
    }

    pub(super) fn atomic_store(&mut self, opcode: u16, operands: &[u32]) -> Result<()> {
        let (target, rest) = leading(operands)?;
        let value =
            if opcode == op::AtomicStore { self.value(exactly::<1>(rest)?[0])? } else { self.build.zero(Type::I32) };
        let (pointer, access) = self.atomic_access(self.build.ty(value), target, Order::for_store)?;
        self.build.store(pointer, value, access);
        Ok(())
    }

    pub(super) fn barrier(&mut self, [execution, scope, semantics]: [u32; 3]) -> Result<()> {
        let (execution, (fence, memories)) = (self.execution_scope(execution)?, self.ordering(scope, semantics)?);
        self.build.builtin(Builtin::Barrier { execution, fence, memories }, &[], Type::VOID);
        Ok(())
    }

    /// LLVM's `fence` comes with no kind of memory, and orders them all.
    pub(super) fn fence(&mut self, [scope, semantics]: [u32; 2]) -> Result<()> {
        let (atomic, memories) = self.ordering(scope, semantics)?;
        let memories = if memories.is_empty() { Memories::LOCAL | Memories::GLOBAL } else { memories };
        self.push(Inst::Fence { atomic, memories }, Type::VOID);
        Ok(())
    }

    /// Older front ends give OpenCL 1.2's fences and barriers no order, though these do order memory.
    fn ordering(&mut self, scope: u32, semantics: u32) -> Result<(Atomic, Memories)> {
        let Semantics { order, memories, .. } = self.semantics(semantics)?;
        let order = if order == Order::Relaxed { Order::AcquireRelease } else { order };
        Ok((Atomic { order, scope: self.memory_scope(scope)? }, memories))
    }

    pub(super) fn clock(&mut self, operation: Operation) -> Result<Value> {
        let scope = self.memory_scope(exactly::<1>(operation.operands)?[0])?;
        let ticks = self.build.builtin(Builtin::Clock(scope), &[], Type::I64);
        self.reinterpret(ticks, operation.ty)
    }
}

fn update_op(opcode: u16) -> Result<AtomicOp> {
    Ok(match opcode {
        op::AtomicExchange => AtomicOp::Exchange,
        op::AtomicIAdd => AtomicOp::Add,
        op::AtomicISub => AtomicOp::Sub,
        op::AtomicSMin => AtomicOp::SMin,
        op::AtomicUMin => AtomicOp::UMin,
        op::AtomicSMax => AtomicOp::SMax,
        op::AtomicUMax => AtomicOp::UMax,
        op::AtomicAnd => AtomicOp::And,
        op::AtomicOr => AtomicOp::Or,
        op::AtomicXor => AtomicOp::Xor,
        op::AtomicFAddEXT => AtomicOp::FAdd,
        op::AtomicFMinEXT => AtomicOp::FMin,
        op::AtomicFMaxEXT => AtomicOp::FMax,
        _ => return Err(refusals::instruction(opcode)),
    })
}
