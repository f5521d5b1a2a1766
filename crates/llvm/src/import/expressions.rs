//! What LLVM's casts and constant GEPs say beyond the IR's, which notes carry.

use super::attribute_note;
use crate::attribute::marker;
use planish_ir::*;

/// A constant cast. One between typed pointers of one space is its operand.
pub fn constant_cast(module: &mut Module, cast: Cast, value: Const, to: Type) -> Const {
    let (from, mut notes) = (module.constants.ty(value), Vec::new());
    if cast == Cast::Plain(CastOp::Bitcast) && from == to {
        return value;
    }
    let op = ExpressionOp::Cast(cast.op(module, &mut notes));
    let notes = module.notes.intern(&notes);
    module.intern_expression(to, Expression { op, operands: [value].into(), hints: Hints::empty(), notes })
}

/// One of LLVM's casts.
#[derive(Clone, Copy, PartialEq)]
pub enum Cast {
    Plain(CastOp),
    /// `ptrtoaddr`.
    Address,
}

impl Cast {
    #[inline]
    pub fn op(self, module: &mut Module, notes: &mut Vec<Note>) -> CastOp {
        let Cast::Plain(op) = self else {
            notes.push(attribute_note(module, Slot::Suffix, marker::ADDRESS));
            return CastOp::PtrToInt;
        };
        op
    }
}

/// What a constant GEP promises of the accesses through it.
#[derive(Clone, Copy, PartialEq)]
pub enum InRange {
    /// They stay between these offsets from it.
    Offsets(i64, i64),
    /// Before LLVM 19: they stay in the member that the operand at this position selects.
    Operand(u32),
}

impl InRange {
    pub fn notes(range: Option<InRange>, module: &mut Module) -> Notes {
        let note = range.map(|range| match range {
            InRange::Offsets(start, end) => attribute_note(module, Slot::Prefix, &format!("inrange({start}, {end})")),
            InRange::Operand(position) => attribute_note(module, Slot::Argument(position), "inrange"),
        });
        module.notes.intern(note.as_slice())
    }

    pub fn offsets(text: &str) -> Option<InRange> {
        let (start, end) = text.split_once(',')?;
        Some(InRange::Offsets(start.trim().parse().ok()?, end.trim().parse().ok()?))
    }

    pub fn of(module: &Module, notes: Notes) -> Option<InRange> {
        crate::export::noted(module, notes).find_map(|(slot, text)| match (slot, crate::attribute::split(text)) {
            (Slot::Argument(position), ("inrange", _)) => Some(InRange::Operand(position)),
            (_, ("inrange", offsets)) => InRange::offsets(offsets),
            _ => None,
        })
    }
}
