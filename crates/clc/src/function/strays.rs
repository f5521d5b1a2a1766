//! GEPs that are not `inbounds`. C's pointer arithmetic always is, and arithmetic on integers hides an address from
//! a driver's optimizer. So that is used only where LLVM is known to draw a conclusion from the promise:
//!
//! - `p + 1` is not the start of a variable, where `p` is a value that it does not see through;
//! - `p + n` is not null, and lies on the side of `p` that the sign of `n` says.

use super::Printer;
use super::address::is_variable;
use super::form::{Form, Level, Repr, Want};
use planish_ir::address::{Address, Offset};
use planish_ir::*;
use smallvec::SmallVec;

/// The most values that one question looks at.
const MOST_VALUES: usize = 32;

fn loose_base(body: &Body, pointer: Value) -> Option<Value> {
    match body[pointer.as_inst()?] {
        InstData { inst: Inst::Gep { base, .. }, hints, .. } if !hints.contains(Hints::IN_BOUNDS) => Some(base),
        _ => None,
    }
}

/// The GEP that a comparison tests for having wrapped round, or for being null.
#[inline]
pub fn tested(module: &Module, body: &Body, predicate: IntPredicate, sides: [Value; 2]) -> Option<InstId> {
    // SPIR-V compares pointers as integers, and a compiler undoes that.
    let sides = sides.map(|side| match body.definition(side) {
        Some(Inst::Cast { op: CastOp::PtrToInt, value }) => value,
        _ => side,
    });
    let tests = |&[gep, other]: &[Value; 2]| {
        loose_base(body, gep).is_some_and(|base| module.is_zero(other) || base == other && predicate > IntPredicate::Ne)
    };
    [sides, [sides[1], sides[0]]].into_iter().find(tests)?[0].as_inst()
}

/// Whether an address that plainly lies before the start of an object leaves its function or goes into memory,
/// as that of an array that is indexed from 1 does.
pub fn any_escapes(module: &Module) -> bool {
    let mut found = false;
    for (_, body) in module.bodies() {
        let mut look = |pointer: Value| {
            if loose_base(body, pointer).is_some() {
                let Address { base, offset } = Address::decompose(module, body, pointer);
                let is_start = match body.definition(base) {
                    None | Some(Inst::Alloca { .. }) => true,
                    Some(Inst::Param) => module.types.space(module.type_of(body, base)) != Some(Space::GLOBAL),
                    Some(_) => false,
                };
                found |= is_start && offset.terms.is_empty() && offset.constant < 0;
            }
        };
        for id in body.placed() {
            match body[id].inst {
                Inst::Store { value, .. } | Inst::Insert { value, .. } => look(value),
                Inst::Call { .. } | Inst::Return { .. } | Inst::Construct { .. } => {
                    body.for_each_operand(id, &mut look)
                }
                _ => {}
            }
        }
    }
    found
}

impl Printer<'_, '_> {
    /// Whether a GEP has to be computed on integers.
    pub(super) fn may_stray(&mut self, gep: InstId) -> bool {
        let (module, body) = (self.module, self.body);
        let Some(mut root) = loose_base(body, gep.into()) else { return false };
        if self.plan.is_tested(gep) || module.is_zero(root) {
            return true;
        }
        // No compiler knows where a buffer starts.
        if self.space_of(root) == Space::GLOBAL && !self.unit.has_global_variables {
            return false;
        }
        for _ in 0..MOST_VALUES {
            root = match body.definition(root) {
                Some(Inst::Cast { op: CastOp::Bitcast | CastOp::AddrSpace, value }) => value,
                Some(Inst::Gep { .. }) if let Some(base) = loose_base(body, root) => base,
                Some(Inst::Gep { .. }) => return false,
                Some(Inst::Phi { .. } | Inst::Select { .. }) => return self.may_lie_before_variable(root),
                _ => return !self.is_start(root) && self.unit.has_escaping_strays(),
            };
        }
        false
    }

    /// Whether the pointer is a constant, a variable, or what the host passed.
    fn is_start(&self, pointer: Value) -> bool {
        match self.body.definition(pointer) {
            Some(Inst::Param) if self.function.kernel.is_some() => true,
            definition => definition.is_none() || is_variable(self.module, self.function, self.body, pointer),
        }
    }

    fn may_lie_before_variable(&mut self, merged: Value) -> bool {
        let (module, body) = (self.module, self.body);
        let (mut values, mut next) = (SmallVec::<Value, MOST_VALUES>::from([merged]), 0);
        let (mut steps_back, mut has_variable, mut has_unknown) = (false, false, false);
        while let Some(&value) = values.get(next) {
            next += 1;
            let mut visit = |source: Value| match values.contains(&source) {
                false if values.len() < MOST_VALUES => values.push(source),
                false => (steps_back, has_unknown) = (true, true),
                true => {}
            };
            match body.definition(value) {
                Some(Inst::Phi { incoming }) => body[incoming].iter().for_each(|entry| visit(entry.value)),
                Some(Inst::Select { if_true, if_false, .. }) => [if_true, if_false].into_iter().for_each(visit),
                Some(Inst::Cast { op: CastOp::Bitcast | CastOp::AddrSpace, value }) => visit(value),
                Some(Inst::Gep { source, base, indices }) => {
                    visit(base);
                    let Offset { constant, terms } = Offset::of_gep(module, source, body[indices].iter().copied());
                    let goes_forward = terms.iter().all(|term| self.is_never_negative(term.index, None, 3));
                    steps_back |= loose_base(body, value).is_some() && (constant < 0 || !goes_forward);
                }
                _ if self.is_start(value) => has_variable |= is_variable(module, self.function, body, value),
                _ => has_unknown = true,
            }
        }
        let may_be_variable = has_variable || has_unknown && self.space_of(merged) != Space::GLOBAL;
        steps_back && may_be_variable || has_unknown && self.unit.has_escaping_strays()
    }

    pub(super) fn stray_address(&mut self, id: InstId, source: Type, base: Value, indices: &[Value]) -> Form {
        let Offset { constant, terms } = Offset::of_gep(self.module, source, indices.iter().copied());
        let (start, pointee) = (self.out.len(), self.pointee(id.into()));
        let form = self.pointer_to(base, Type::VOID);
        self.wrap(start, form, Level::Unary);
        self.prefix(start, &["(size_t)"]);
        for term in terms {
            self.out.push_str(" + (size_t)");
            self.operand(term.index, Want::Operand { signed: true }, Level::Unary);
            if term.stride != 1 {
                put!(self.out, " * ", term.stride as u64, 'u');
            }
        }
        if constant != 0 {
            put!(self.out, if constant < 0 { " - " } else { " + " }, constant.unsigned_abs(), 'u');
        }
        let name = self.unit.in_memory(pointee);
        self.cast_pointer(start, Form::new(Level::Sum, Repr::Exact), self.space_of(base), &name);
        Form::new(Level::Unary, Repr::Pointer(pointee))
    }
}
