//! Structs, arrays and vectors as values, and selects, which before SPIR-V 1.4 take neither of the first two.

use super::body::{BodyWriter, Ids};
use super::{Id, Operand, limits};
use crate::grammar::op;
use planish_ir::*;

/// A select between aggregates of more scalars than this becomes a branch.
const SELECTED_SCALARS: u64 = 32;

impl BodyWriter<'_, '_> {
    #[inline]
    fn type_at(&mut self, outer: Type, path: &[u32]) -> Type {
        self.out.within(limits::INDICES, path.len());
        path.iter().fold(outer, |outer, &index| self.out.member_type(outer, index as usize))
    }

    pub fn extract(&mut self, aggregate: Value, path: &[u32]) -> Operand {
        let ty = self.type_at(self.ty(aggregate), path);
        let head = [self.id(aggregate)];
        self.out.emit_joined(op::CompositeExtract, ty, head, path)
    }

    pub fn insert(&mut self, aggregate: Value, value: Value, path: &[u32], ty: Type) -> Operand {
        let member = self.type_at(ty, path);
        let head = [self.id_as(value, member), self.id(aggregate)];
        self.out.emit_joined(op::CompositeInsert, ty, head, path)
    }

    pub fn construct(&mut self, members: &[Value], ty: Type) -> Operand {
        let member = |(index, &member): (usize, &Value)| self.id_as(member, self.out.member_type(ty, index));
        let members: Ids = members.iter().enumerate().map(member).collect();
        self.assemble(ty, &members)
    }

    /// Drivers take `OpCompositeConstruct` only with constant members, or copy the result through memory.
    pub fn assemble(&mut self, ty: Type, members: &[Id]) -> Operand {
        let blank = self.out.blank(op::Undef, ty);
        let insert = |whole: Operand, (index, &member): (usize, &Id)| {
            self.out.emit(op::CompositeInsert, ty, &[member, whole.id, index as u32])
        };
        members.iter().enumerate().fold(blank, insert)
    }

    /// The lane that `index` names, if it is a constant within the vector.
    pub fn constant_lane(&self, vector: Value, index: Value) -> Option<u32> {
        let lanes = self.module.types.member_count(self.ty(vector));
        self.module.as_bits(index).filter(|&lane| lane < lanes).map(|lane| lane as u32)
    }

    pub fn select(&mut self, id: InstId, condition: Value, choices: [Value; 2]) -> Operand {
        let ty = self.chosen_type(id);
        let (condition, choices) = (self.operand(condition), choices.map(|choice| self.id_as(choice, ty)));
        if self.out.types.scalar_count(ty) > SELECTED_SCALARS || self.out.types.holds(ty).contains(Holds::HANDLE) {
            return self.select_by_branch(condition.id, choices, ty);
        }
        self.select_by_parts(condition, choices, ty)
    }

    fn select_by_parts(&mut self, condition: Operand, choices: [Id; 2], ty: Type) -> Operand {
        if self.out.types.is_aggregate(ty) {
            let count = self.out.types.member_count(ty) as u32;
            let member = |index: u32| {
                let member = self.out.member_type(ty, index as usize);
                let parts = choices.map(|whole| self.out.emit(op::CompositeExtract, member, &[whole, index]).id);
                self.select_by_parts(condition, parts, member).id
            };
            let members: Ids = (0..count).map(member).collect();
            return self.assemble(ty, &members);
        }
        let condition = match self.out.types.lanes(ty) {
            Some(lanes) if condition.ty == Type::BOOL => {
                let mask = self.out.types.vector(Type::BOOL, lanes);
                self.assemble(mask, &Ids::from_iter(std::iter::repeat_n(condition.id, lanes as usize)))
            }
            _ => condition,
        };
        self.out.emit(op::Select, ty, &[condition.id, choices[0], choices[1]])
    }

    fn select_by_branch(&mut self, condition: Id, choices: [Id; 2], ty: Type) -> Operand {
        let (before, chosen, after) = (self.edges.current, self.out.new_id(), self.out.new_id());
        self.out.code.push(op::BranchConditional, &[condition, chosen, after]);
        self.start_block(chosen);
        self.jump(after);
        self.start_block(after);
        self.out.emit(op::Phi, ty, &[choices[0], chosen, choices[1], before])
    }
}
