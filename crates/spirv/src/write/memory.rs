//! Private variables, addresses, and plain loads, stores and copies.

use super::body::{BodyWriter, Ids};
use super::variables::alignment;
use super::{Id, Operand, limits};
use crate::grammar::{memory_access, op, storage_class};
use planish_ir::address::member_index;
use planish_ir::*;

#[inline]
fn memory_operands(access: Access) -> [u32; 2] {
    [memory_access::Aligned | if access.volatile { memory_access::Volatile } else { 0 }, alignment(access.align)]
}

impl BodyWriter<'_, '_> {
    pub fn variable(&mut self, id: InstId, allocated: Type, align: Align) -> Operand {
        if self.module.types.space(self.body[id].ty) != Some(Space::PRIVATE) {
            return self.refuse("alloca");
        }
        let held = self.out.pointees.wanted(self.function, id).unwrap_or(Type::I8);
        let contents = self.out.with_pointee(allocated, held);
        self.out.value_type(contents);
        let ty = self.out.pointer_to(Space::PRIVATE, contents);
        let variable = self.out.emit(op::Variable, ty, &[storage_class::Function]);
        self.out.align(variable.id, align);
        variable
    }

    pub fn access_chain(&mut self, source: Type, base: Value, indices: &[Value], hints: Hints) -> Operand {
        let Some((&first, rest)) = indices.split_first() else { return self.operand(base) };
        self.out.within(limits::INDICES, rest.len());
        let (mut operands, mut target) = (Ids::from([self.pointing_to(base, source), self.id(first)]), source);
        for &index in rest {
            let is_struct = matches!(self.out.types.kind(target), TypeKind::Struct(_));
            let member = is_struct.then(|| member_index(self.module, index).expect("a verified GEP names a member"));
            operands.push(match member {
                Some(member) => self.out.word(member as u32),
                None => self.id(index),
            });
            target = self.out.member_type(target, member.unwrap_or(0) as usize);
        }
        let ty = self.out.with_pointee(self.ty(base), target);
        let opcode = if hints.contains(Hints::IN_BOUNDS) { op::InBoundsPtrAccessChain } else { op::PtrAccessChain };
        self.out.emit(opcode, ty, &operands)
    }

    /// A pointer through which to move a `ty`, and the type that moves. Where `ty` is a pointer and the memory
    /// is already typed as one, that type is kept.
    #[inline]
    fn place(&mut self, pointer: Value, ty: Type) -> (Id, Type) {
        if let Some((space, _)) = self.out.pointer_parts(ty)
            && let address = self.operand(pointer)
            && let Some((_, contents)) = self.out.pointer_parts(address.ty)
            && self.out.pointer_parts(contents).is_some_and(|held| held.0 == space)
        {
            return (address.id, contents);
        }
        (self.pointing_to(pointer, ty), ty)
    }

    pub fn load(&mut self, id: InstId, pointer: Value, access: Access) -> Operand {
        let ty = self.chosen_type(id);
        if access.atomic.is_some() && self.module.types.space(self.ty(pointer)) != Some(Space::CONSTANT) {
            return self.atomic_load(pointer, access, ty);
        }
        let ((pointer, ty), [mask, align]) = (self.place(pointer, ty), memory_operands(access));
        self.out.emit(op::Load, ty, &[pointer, mask, align])
    }

    pub fn store(&mut self, pointer: Value, value: Value, access: Access) -> Operand {
        if self.module.types.space(self.ty(pointer)) == Some(Space::CONSTANT) {
            return self.out.refuse(invalid!("a store writes to constant memory"));
        }
        if access.atomic.is_some() {
            return self.atomic_store(pointer, value, access);
        }
        let ty = self.operand(value).ty;
        let ((pointer, ty), [mask, align]) = (self.place(pointer, ty), memory_operands(access));
        let value = self.id_as(value, ty);
        self.effect(op::Store, &[pointer, value, mask, align])
    }

    pub fn copy(&mut self, [to, from, size]: [Value; 3], access: Access) -> Operand {
        if self.module.is_zero(size) {
            return Operand::NONE;
        }
        let [to, from] = [to, from].map(|pointer| self.pointing_to(pointer, Type::I8));
        let ([mask, align], size) = (memory_operands(access), self.id(size));
        self.effect(op::CopyMemorySized, &[to, from, size, mask, align])
    }
}
