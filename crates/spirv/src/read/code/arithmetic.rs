//! Arithmetic, comparisons, logic and bit instructions.

use super::{Code, Operation, is_scalar_int};
use crate::grammar::{op, packed_vector_format};
use crate::read::{exactly, leading, refusals};
use planish_ir::*;

impl Code<'_, '_, '_> {
    #[inline]
    pub(super) fn arithmetic(&mut self, operation: Operation) -> Result<Value> {
        let Operation { opcode, ty, operands, .. } = operation;
        let op = match opcode {
            op::IAdd => BinaryOp::Add,
            op::ISub => BinaryOp::Sub,
            op::IMul => BinaryOp::Mul,
            op::UDiv => BinaryOp::UDiv,
            op::SDiv => BinaryOp::SDiv,
            op::UMod => BinaryOp::URem,
            op::SRem => BinaryOp::SRem,
            op::FAdd => BinaryOp::FAdd,
            op::FSub => BinaryOp::FSub,
            op::FMul => BinaryOp::FMul,
            op::FDiv => BinaryOp::FDiv,
            op::FRem => BinaryOp::FRem,
            op::SNegate => {
                let ([value], zero) = (self.values(operation)?, self.build.zero(ty));
                return Ok(self.binary(operation, BinaryOp::Sub, zero, value));
            }
            op::FNegate => {
                let [value] = self.values(operation)?;
                return Ok(self.push_with(Inst::Negate { value }, ty, self.fast_math(operation)));
            }
            op::VectorTimesScalar => {
                self.check_result(operation, "a type of floats", Types::is_float)?;
                let [vector, factor] = exactly(operands)?;
                let (vector, factor) =
                    (self.value(vector)?, self.value_of_type(factor, self.build.module.types.scalar(ty))?);
                let factors = self.build.splat_like(ty, factor);
                return Ok(self.binary(operation, BinaryOp::FMul, vector, factors));
            }
            op::SMod | op::FMod => return self.modulo(operation),
            op::Dot => return self.values::<2>(operation).map(|args| self.build.builtin(Builtin::Dot, &args, ty)),
            op::FmaKHR => return self.values::<3>(operation).map(|args| self.build.builtin(Std::Fma, &args, ty)),
            op::IAddCarry..=op::SMulExtended => return self.extended_result(operation),
            _ => return Err(refusals::instruction(opcode)),
        };
        let [left, right] = self.values(operation)?;
        Ok(self.binary(operation, op, left, right))
    }

    /// Unless a kernel that calls this function says otherwise, SPIR-V lets a driver fuse a product into a sum.
    #[inline]
    fn binary(&mut self, operation: Operation, op: BinaryOp, left: Value, right: Value) -> Value {
        use BinaryOp::*;
        let decorations = self.reader.ids.decorations(operation.id);
        let hints = match op {
            Add | Sub | Mul | Shl => decorations.no_wrap,
            FAdd | FSub | FMul if !decorations.no_contraction => decorations.fast_math | Hints::CONTRACT,
            FAdd | FSub | FMul | FDiv | FRem => self.fast_math(operation),
            _ => Hints::empty(),
        };
        self.push_with(Inst::Binary { op, left, right }, operation.ty, hints)
    }

    pub(super) fn fast_math(&self, operation: Operation) -> Hints {
        let decorations = self.reader.ids.decorations(operation.id);
        if decorations.no_contraction { Hints::empty() } else { decorations.fast_math }
    }

    /// A remainder with the divisor's sign.
    fn modulo(&mut self, operation: Operation) -> Result<Value> {
        let (ty, [dividend, divisor]) = (operation.ty, exactly(operation.operands)?);
        let is_float = operation.opcode == op::FMod;
        self.check_result(operation, "a type of numbers", if is_float { Types::is_float } else { Types::is_int })?;
        let (dividend, divisor) = (self.value_of_type(dividend, ty)?, self.value_of_type(divisor, ty)?);
        let (zero, build) = (self.build.zero(ty), &mut *self.build);
        let (remainder_op, add) =
            if is_float { (BinaryOp::FRem, BinaryOp::FAdd) } else { (BinaryOp::SRem, BinaryOp::Add) };
        let remainder = build.binary(remainder_op, dividend, divisor);
        let [remainder_negative, divisor_negative] = [remainder, divisor].map(|value| match is_float {
            true => build.float_compare(FloatPredicate::Olt, value, zero),
            false => build.compare(IntPredicate::Slt, value, zero),
        });
        let is_nonzero = match is_float {
            true => build.float_compare(FloatPredicate::One, remainder, zero),
            false => build.compare(IntPredicate::Ne, remainder, zero),
        };
        let signs_differ = build.xor(remainder_negative, divisor_negative);
        let (wraps, wrapped) = (build.and(is_nonzero, signs_differ), build.binary(add, remainder, divisor));
        Ok(build.select(wraps, wrapped, remainder))
    }

    /// A pair of the low bits, and the carry, borrow or high bits.
    fn extended_result(&mut self, operation: Operation) -> Result<Value> {
        let [left, right] = exactly(operation.operands)?;
        let left = self.value_if(left, "an integer or a vector of them", Types::is_int)?;
        let ty = self.build.ty(left);
        let (right, build) = (self.value_of_type(right, ty)?, &mut *self.build);
        let is_below = |build: &mut Builder, low: Value, high: Value| {
            let below = build.compare(IntPredicate::Ult, low, high);
            build.resize(below, ty, false)
        };
        let pair = match operation.opcode {
            op::IAddCarry => {
                let sum = build.add(left, right);
                [sum, is_below(build, sum, left)]
            }
            op::ISubBorrow => [build.sub(left, right), is_below(build, left, right)],
            op::UMulExtended => [build.mul(left, right), build.apply(Std::UMulHi, &[left, right])],
            _ => [build.mul(left, right), build.apply(Std::SMulHi, &[left, right])],
        };
        self.construct(operation.ty, &pair)
    }

    pub(super) fn integer_dot(&mut self, operation: Operation) -> Result<Value> {
        let Operation { opcode, ty, operands, .. } = operation;
        self.check_result(operation, "an integer type", is_scalar_int)?;
        let ([left, right], mut rest) = leading(operands)?;
        let accumulator = if opcode >= op::SDotAccSat { Some(leading::<1>(rest)?.0[0]) } else { None };
        rest = &rest[usize::from(accumulator.is_some())..];
        let is_packed = rest == [packed_vector_format::PackedVectorFormat4x8Bit];
        let fits = |types: &Types, ty: Type| {
            if is_packed { ty == Type::I32 } else { types.is_int(ty) && types.lanes(ty).is_some() }
        };
        let left = self.value_if(left, "a vector of integers, or four bytes in 32 bits", fits)?;
        let mut vectors = [left, self.value_of_type(right, self.build.ty(left))?];
        if is_packed {
            let bytes = self.build.module.types.vector(Type::I8, 4);
            vectors = vectors.map(|packed| self.build.cast(CastOp::Bitcast, packed, bytes));
        }
        let signed = [!matches!(opcode, op::UDot | op::UDotAccSat), matches!(opcode, op::SDot | op::SDotAccSat)];
        let sum = self.build.integer_dot(vectors, signed, ty);
        let Some(accumulator) = accumulator else { return Ok(sum) };
        let accumulator = self.value(accumulator)?;
        Ok(self.build.apply(if signed[0] { Std::SAddSat } else { Std::UAddSat }, &[sum, accumulator]))
    }

    #[inline]
    pub(super) fn relation(&mut self, operation: Operation) -> Result<Value> {
        let Operation { opcode, ty, .. } = operation;
        if let Some(predicate) = int_predicate(opcode) {
            let [left, right] = self.values(operation)?;
            return Ok(self.push(Inst::IntCompare { predicate, left, right }, ty));
        }
        if let Some(predicate) = float_predicate(opcode) {
            let [left, right] = self.values(operation)?;
            return Ok(self.push_with(Inst::FloatCompare { predicate, left, right }, ty, self.fast_math(operation)));
        }
        let builtin = match opcode {
            op::Select => {
                let [condition, if_true, if_false] = self.values(operation)?;
                return Ok(self.push(Inst::Select { condition, if_true, if_false }, ty));
            }
            op::LogicalOr | op::LogicalAnd | op::LogicalNot => return self.bits(operation),
            op::Any => Builtin::Any,
            op::All => Builtin::All,
            op::IsNan => FloatTest::IsNan.into(),
            op::IsInf => FloatTest::IsInf.into(),
            op::IsFinite => FloatTest::IsFinite.into(),
            op::IsNormal => FloatTest::IsNormal.into(),
            op::SignBitSet => FloatTest::SignBit.into(),
            _ => return Err(refusals::instruction(opcode)),
        };
        self.values::<1>(operation).map(|args| self.build.builtin(builtin, &args, ty))
    }

    #[inline]
    pub(super) fn bits(&mut self, operation: Operation) -> Result<Value> {
        let Operation { opcode, ty, operands, .. } = operation;
        self.check_result(operation, "a type of integers or truth values", Types::is_int)?;
        let integers = |types: &Types, other: Type| types.is_int(other) && types.lanes(other) == types.lanes(ty);
        let op = match opcode {
            op::ShiftRightLogical => BinaryOp::LShr,
            op::ShiftRightArithmetic => BinaryOp::AShr,
            op::ShiftLeftLogical => BinaryOp::Shl,
            op::BitwiseOr | op::LogicalOr => BinaryOp::Or,
            op::BitwiseXor => BinaryOp::Xor,
            op::BitwiseAnd | op::LogicalAnd => BinaryOp::And,
            op::Not | op::LogicalNot => {
                return self.value_of_type(exactly::<1>(operands)?[0], ty).map(|value| self.build.not(value));
            }
            op::BitReverse => {
                return self.values::<1>(operation).map(|args| self.build.apply(Intrinsic::BitReverse, &args));
            }
            op::BitCount => {
                let value = self.value_if(exactly::<1>(operands)?[0], "integers with the result's lanes", integers)?;
                let count = self.build.apply(Std::Popcount, &[value]);
                return Ok(self.build.resize(count, ty, false));
            }
            _ => return self.bit_field(operation),
        };
        let [left, right] = exactly(operands)?;
        let right = if matches!(op, BinaryOp::LShr | BinaryOp::AShr | BinaryOp::Shl) {
            let count = self.value_if(right, "integers with the result's lanes", integers)?;
            self.build.resize(count, ty, false)
        } else {
            self.value(right)?
        };
        self.value(left).map(|left| self.binary(operation, op, left, right))
    }

    fn bit_field(&mut self, Operation { opcode, ty, operands, .. }: Operation) -> Result<Value> {
        let (base, field, offset, count) = match opcode {
            op::BitFieldInsert => {
                exactly(operands).map(|[base, field, offset, count]| (base, Some(field), offset, count))?
            }
            _ => exactly(operands).map(|[base, offset, count]| (base, None, offset, count))?,
        };
        let lane = self.build.module.types.scalar(ty);
        let (base, bounds) =
            (self.value_of_type(base, ty)?, [self.unsigned_as(offset, lane)?, self.unsigned_as(count, lane)?]);
        let [offset, count] = bounds.map(|bound| self.build.splat_like(ty, bound));
        match field {
            Some(field) => {
                self.value_of_type(field, ty).map(|field| self.build.insert_bit_field(base, field, offset, count))
            }
            None => Ok(self.build.extract_bit_field(base, offset, count, opcode == op::BitFieldSExtract)),
        }
    }
}

fn int_predicate(opcode: u16) -> Option<IntPredicate> {
    Some(match opcode {
        op::IEqual | op::LogicalEqual => IntPredicate::Eq,
        op::INotEqual | op::LogicalNotEqual => IntPredicate::Ne,
        op::UGreaterThan => IntPredicate::Ugt,
        op::SGreaterThan => IntPredicate::Sgt,
        op::UGreaterThanEqual => IntPredicate::Uge,
        op::SGreaterThanEqual => IntPredicate::Sge,
        op::ULessThan => IntPredicate::Ult,
        op::SLessThan => IntPredicate::Slt,
        op::ULessThanEqual => IntPredicate::Ule,
        op::SLessThanEqual => IntPredicate::Sle,
        _ => return None,
    })
}

fn float_predicate(opcode: u16) -> Option<FloatPredicate> {
    Some(match opcode {
        op::Ordered => FloatPredicate::Ord,
        op::Unordered => FloatPredicate::Uno,
        op::FOrdEqual => FloatPredicate::Oeq,
        op::FUnordEqual => FloatPredicate::Ueq,
        op::FOrdNotEqual | op::LessOrGreater => FloatPredicate::One,
        op::FUnordNotEqual => FloatPredicate::Une,
        op::FOrdLessThan => FloatPredicate::Olt,
        op::FUnordLessThan => FloatPredicate::Ult,
        op::FOrdGreaterThan => FloatPredicate::Ogt,
        op::FUnordGreaterThan => FloatPredicate::Ugt,
        op::FOrdLessThanEqual => FloatPredicate::Ole,
        op::FUnordLessThanEqual => FloatPredicate::Ule,
        op::FOrdGreaterThanEqual => FloatPredicate::Oge,
        op::FUnordGreaterThanEqual => FloatPredicate::Uge,
        _ => return None,
    })
}
