//! Operators, comparisons and casts.

use super::body::BodyWriter;
use super::{Id, Operand};
use crate::grammar::{decoration, fp_fast_math_mode as fast_math, op};
use planish_ir::*;

/// `None` for arithmetic on truth values.
#[inline]
pub fn binary_opcode(op: BinaryOp, on_truths: bool) -> Option<u16> {
    Some(match op {
        BinaryOp::And if on_truths => op::LogicalAnd,
        BinaryOp::Or if on_truths => op::LogicalOr,
        BinaryOp::Xor if on_truths => op::LogicalNotEqual,
        _ if on_truths => return None,
        BinaryOp::Add => op::IAdd,
        BinaryOp::Sub => op::ISub,
        BinaryOp::Mul => op::IMul,
        BinaryOp::UDiv => op::UDiv,
        BinaryOp::SDiv => op::SDiv,
        BinaryOp::URem => op::UMod,
        BinaryOp::SRem => op::SRem,
        BinaryOp::Shl => op::ShiftLeftLogical,
        BinaryOp::LShr => op::ShiftRightLogical,
        BinaryOp::AShr => op::ShiftRightArithmetic,
        BinaryOp::And => op::BitwiseAnd,
        BinaryOp::Or => op::BitwiseOr,
        BinaryOp::Xor => op::BitwiseXor,
        BinaryOp::FAdd => op::FAdd,
        BinaryOp::FSub => op::FSub,
        BinaryOp::FMul => op::FMul,
        BinaryOp::FDiv => op::FDiv,
        BinaryOp::FRem => op::FRem,
    })
}

/// For [`CastOp::AddrSpace`], the cast to a generic pointer.
#[inline]
pub fn cast_opcode(op: CastOp) -> u16 {
    match op {
        CastOp::Trunc | CastOp::ZExt => op::UConvert,
        CastOp::SExt => op::SConvert,
        CastOp::FpTrunc | CastOp::FpExt => op::FConvert,
        CastOp::FpToUi => op::ConvertFToU,
        CastOp::FpToSi => op::ConvertFToS,
        CastOp::UiToFp => op::ConvertUToF,
        CastOp::SiToFp => op::ConvertSToF,
        CastOp::PtrToInt => op::ConvertPtrToU,
        CastOp::IntToPtr => op::ConvertUToPtr,
        CastOp::Bitcast => op::Bitcast,
        CastOp::AddrSpace => op::PtrCastToGeneric,
    }
}

impl BodyWriter<'_, '_> {
    #[inline]
    fn is_truth(&self, ty: Type) -> bool {
        self.module.types.scalar(ty) == Type::BOOL
    }

    #[inline]
    pub fn binary(&mut self, op: BinaryOp, left: Value, right: Value, data: &InstData) -> Operand {
        let Some(opcode) = binary_opcode(op, self.is_truth(data.ty)) else { return self.refuse(op.name()) };
        let operands = [self.id(left), self.id(right)];
        if op == BinaryOp::FRem {
            // Only `fmod` must be exact.
            return self.extended(Std::Fmod, data.ty, &operands);
        }
        let result = self.operate(opcode, data.ty, operands);
        if op.is_float() {
            self.float_hints(result.id, op, data.hints);
        } else if data.hints.intersects(Hints::NO_SIGNED_WRAP | Hints::NO_UNSIGNED_WRAP) {
            self.wrap_hints(result.id, op, data.hints);
        }
        result
    }

    #[inline]
    fn operate(&mut self, opcode: u16, ty: Type, operands: [Id; 2]) -> Operand {
        if !matches!(opcode, op::LogicalEqual | op::LogicalNotEqual) || ty == Type::BOOL {
            return self.out.emit(opcode, ty, &operands);
        }
        // Intel's GPU compiler fails to compare or negate vectors of truth values, but selects among them.
        let ([left, right], [no, yes]) = (operands, [0, 1].map(|bit| self.out.splat(ty, bit)));
        let negated = self.out.emit(op::Select, ty, &[right, no, yes]).id;
        let operands = if opcode == op::LogicalEqual { [left, right, negated] } else { [left, negated, right] };
        self.out.emit(op::Select, ty, &operands)
    }

    fn float_hints(&mut self, id: Id, op: BinaryOp, hints: Hints) {
        if op != BinaryOp::FDiv && !hints.contains(Hints::CONTRACT) {
            self.out.functions[self.function].forbids_fusing = true;
        }
        let modes = [
            (Hints::NO_NAN, fast_math::NotNaN),
            (Hints::NO_INFINITY, fast_math::NotInf),
            (Hints::NO_SIGNED_ZERO, fast_math::NSZ),
            (Hints::RECIPROCAL, fast_math::AllowRecip),
            (Hints::FAST, fast_math::Fast),
        ];
        let mode = modes.iter().filter(|(hint, _)| hints.contains(*hint)).fold(0, |all, (_, mode)| all | mode);
        if mode != 0 {
            self.out.decorate(id, decoration::FPFastMathMode, &[mode]);
        }
    }

    fn wrap_hints(&mut self, id: Id, op: BinaryOp, hints: Hints) {
        let may_wrap = matches!(op, BinaryOp::Add | BinaryOp::Sub | BinaryOp::Mul | BinaryOp::Shl);
        if !may_wrap || !self.out.try_extension(SpirvExtension::NoIntegerWrap) {
            return;
        }
        if hints.contains(Hints::NO_SIGNED_WRAP) {
            self.out.decorate(id, decoration::NoSignedWrap, &[]);
        }
        if hints.contains(Hints::NO_UNSIGNED_WRAP) {
            self.out.decorate(id, decoration::NoUnsignedWrap, &[]);
        }
    }

    pub fn int_compare(&mut self, predicate: IntPredicate, left: Value, right: Value, ty: Type) -> Operand {
        let on_truths = self.is_truth(self.ty(left));
        let opcode = match predicate {
            IntPredicate::Eq if on_truths => op::LogicalEqual,
            IntPredicate::Ne if on_truths => op::LogicalNotEqual,
            _ if on_truths => return self.refuse("icmp"),
            IntPredicate::Eq => op::IEqual,
            IntPredicate::Ne => op::INotEqual,
            IntPredicate::Ugt => op::UGreaterThan,
            IntPredicate::Uge => op::UGreaterThanEqual,
            IntPredicate::Ult => op::ULessThan,
            IntPredicate::Ule => op::ULessThanEqual,
            IntPredicate::Sgt => op::SGreaterThan,
            IntPredicate::Sge => op::SGreaterThanEqual,
            IntPredicate::Slt => op::SLessThan,
            IntPredicate::Sle => op::SLessThanEqual,
        };
        // Intel's GPU compiler lacks `OpPtrEqual`.
        let operands = [self.as_number(left).id, self.as_number(right).id];
        self.operate(opcode, ty, operands)
    }

    /// A pointer as its address, and any other value as it is.
    #[inline]
    pub fn as_number(&mut self, value: Value) -> Operand {
        let operand = self.operand(value);
        if self.out.pointer_parts(operand.ty).is_none() {
            return operand;
        }
        let size = self.out.size_type();
        self.out.emit(op::ConvertPtrToU, size, &[operand.id])
    }

    pub fn float_compare(&mut self, predicate: FloatPredicate, left: Value, right: Value, ty: Type) -> Operand {
        let opcode = match predicate {
            FloatPredicate::False => return Operand { id: self.out.splat(ty, 0), ty },
            FloatPredicate::True => return Operand { id: self.out.splat(ty, 1), ty },
            FloatPredicate::Oeq => op::FOrdEqual,
            FloatPredicate::Ogt => op::FOrdGreaterThan,
            FloatPredicate::Oge => op::FOrdGreaterThanEqual,
            FloatPredicate::Olt => op::FOrdLessThan,
            FloatPredicate::Ole => op::FOrdLessThanEqual,
            FloatPredicate::One => op::FOrdNotEqual,
            FloatPredicate::Ord => op::Ordered,
            FloatPredicate::Uno => op::Unordered,
            FloatPredicate::Ueq => op::FUnordEqual,
            FloatPredicate::Ugt => op::FUnordGreaterThan,
            FloatPredicate::Uge => op::FUnordGreaterThanEqual,
            FloatPredicate::Ult => op::FUnordLessThan,
            FloatPredicate::Ule => op::FUnordLessThanEqual,
            FloatPredicate::Une => op::FUnordNotEqual,
        };
        self.simple(opcode, ty, &[left, right])
    }

    pub fn cast(&mut self, id: InstId, op: CastOp, value: Value) -> Operand {
        let (from, to) = (self.ty(value), self.body[id].ty);
        match op {
            _ if from == to => self.operand(value),
            CastOp::ZExt if self.is_truth(from) => {
                let operands = [self.id(value), self.out.splat(to, 1), self.out.splat(to, 0)];
                self.out.emit(op::Select, to, &operands)
            }
            _ if self.is_truth(from) || self.is_truth(to) => self.refuse(op.name()),
            CastOp::AddrSpace => self.change_space(value, to),
            CastOp::IntToPtr => {
                let ty = self.chosen_type(id);
                self.simple(op::ConvertUToPtr, ty, &[value])
            }
            _ => self.simple(cast_opcode(op), to, &[value]),
        }
    }

    fn change_space(&mut self, value: Value, to: Type) -> Operand {
        let pointer = self.operand(value);
        let (from, pointee) = self.out.pointer_parts(pointer.ty).unwrap_or((Space::CONSTANT, Type::I8));
        let is_named = |space: Space| matches!(space, Space::PRIVATE | Space::GLOBAL | Space::LOCAL);
        let opcode = match self.out.types.space(to) {
            Some(Space::GENERIC) if is_named(from) => op::PtrCastToGeneric,
            Some(to) if from == Space::GENERIC && is_named(to) => op::GenericCastToPtr,
            _ => return self.refuse("addrspacecast"),
        };
        let ty = self.out.with_pointee(to, pointee);
        self.out.emit(opcode, ty, &[pointer.id])
    }

    /// An integer, zero-extended or cut to `ty`.
    pub fn resized(&mut self, number: Operand, ty: Type) -> Operand {
        if number.ty == ty { number } else { self.out.emit(op::UConvert, ty, &[number.id]) }
    }

    pub fn convert(&mut self, conversion: Conversion, value: Value, to: Type) -> Operand {
        let Conversion { from_signed, to_signed, saturate, rounding } = conversion;
        let (types, from) = (&self.module.types, self.ty(value));
        let floats = (types.is_float(from), types.is_float(to));
        let changes_sign = floats == (false, false) && saturate && from_signed != to_signed;
        let opcode = match floats {
            _ if self.is_truth(from) || self.is_truth(to) => return self.refuse("convert"),
            _ if changes_sign && from_signed => op::SatConvertSToU,
            _ if changes_sign => op::SatConvertUToS,
            _ if from == to => return self.operand(value),
            (true, true) => op::FConvert,
            (true, false) if to_signed => op::ConvertFToS,
            (true, false) => op::ConvertFToU,
            (false, true) if from_signed => op::ConvertSToF,
            (false, true) => op::ConvertUToF,
            (false, false) if from_signed => op::SConvert,
            (false, false) => op::UConvert,
        };
        let result = self.simple(opcode, to, &[value]);
        if saturate && !floats.1 && !changes_sign {
            self.out.decorate(result.id, decoration::SaturatedConversion, &[]);
        }
        if let Some(rounding) = rounding.filter(|_| floats != (false, false)) {
            self.out.decorate(result.id, decoration::FPRoundingMode, &[rounding as u32]);
        }
        result
    }
}
