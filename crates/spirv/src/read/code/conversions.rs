//! Conversions of numbers and pointers.

use super::{Code, Operation};
use crate::grammar::op;
use crate::read::{exactly, leading, refusals};
use planish_ir::*;

#[derive(Clone, Copy, PartialEq)]
enum Number {
    Signed,
    Unsigned,
    Float,
}

/// What a conversion of numbers takes and gives.
fn sides(opcode: u16) -> Option<(Number, Number)> {
    use Number::*;
    Some(match opcode {
        op::ConvertFToU => (Float, Unsigned),
        op::ConvertFToS => (Float, Signed),
        op::ConvertSToF => (Signed, Float),
        op::ConvertUToF => (Unsigned, Float),
        op::UConvert => (Unsigned, Unsigned),
        op::SConvert => (Signed, Signed),
        op::FConvert => (Float, Float),
        op::SatConvertSToU => (Signed, Unsigned),
        op::SatConvertUToS => (Unsigned, Signed),
        _ => return None,
    })
}

impl Number {
    fn holds(self, types: &Types, ty: Type) -> bool {
        if self == Number::Float { types.is_float(ty) } else { types.is_int(ty) && types.scalar(ty) != Type::BOOL }
    }
}

impl Code<'_, '_, '_> {
    #[inline]
    pub(super) fn conversion(&mut self, operation: Operation) -> Result<Value> {
        let Operation { opcode, ty, operands, .. } = operation;
        if let Some(sides) = sides(opcode) {
            return self.convert_number(operation, sides);
        }
        if opcode == op::GenericCastToPtrExplicit {
            let pointer = self.value(exactly::<2>(operands)?[0])?;
            return Ok(self.build.builtin(Builtin::CheckedCast, &[pointer], ty));
        }
        let ([source], _) = leading(operands)?;
        let [value] = self.values(operation)?;
        let op = match opcode {
            op::ConvertPtrToU => CastOp::PtrToInt,
            op::ConvertUToPtr => CastOp::IntToPtr,
            op::PtrCastToGeneric | op::GenericCastToPtr => CastOp::AddrSpace,
            op::Bitcast => return self.reinterpret(value, ty),
            op::ConvertFToBF16INTEL => {
                let wide = self.value_if(source, "a float", Types::is_float)?;
                let narrow = self.bfloat_like(ty);
                let value = self.push(Inst::Cast { op: CastOp::FpTrunc, value: wide }, narrow);
                return self.reinterpret(value, ty);
            }
            op::ConvertBF16ToFINTEL => {
                let narrow = self.bfloat_like(ty);
                let value = self.reinterpret(value, narrow)?;
                return Ok(self.push(Inst::Cast { op: CastOp::FpExt, value }, ty));
            }
            _ => return Err(refusals::instruction(opcode)),
        };
        Ok(self.push(Inst::Cast { op, value }, ty))
    }

    fn bfloat_like(&mut self, shape: Type) -> Type {
        let lane = self.build.module.types.intern(TypeKind::Float(FloatKind::BFloat));
        self.build.module.types.shaped_like(shape, lane)
    }

    #[inline]
    fn convert_number(&mut self, operation: Operation, (from, to): (Number, Number)) -> Result<Value> {
        let Operation { opcode, id, ty, operands, .. } = operation;
        self.check_result(operation, "a type that this conversion gives", |types, ty| to.holds(types, ty))?;
        let fits = |types: &Types, source: Type| from.holds(types, source) && types.lanes(source) == types.lanes(ty);
        let value =
            self.value_if(exactly::<1>(operands)?[0], "what this conversion takes, with the result's lanes", fits)?;
        let decorations = self.reader.ids.decorations(id);
        let conversion = Conversion {
            from_signed: from == Number::Signed,
            to_signed: to == Number::Signed,
            saturate: decorations.saturated || matches!(opcode, op::SatConvertSToU | op::SatConvertUToS),
            rounding: decorations.rounding,
        };
        Ok(self.build.convert(conversion, value, ty))
    }

    /// `OpBitcast`, which also leads from one pointee to another, and between pointers and integers.
    pub(super) fn reinterpret(&mut self, value: Value, to: Type) -> Result<Value> {
        let (from, types) = (self.build.ty(value), &mut self.build.module.types);
        let (bits, spaces) = (types.bits(to), (types.space(from), types.space(to)));
        if from == to {
            return Ok(value);
        }
        if bits == 0 || types.bits(from) != bits {
            let [from, to] = [from, to].map(|ty| self.build.module.describe(ty));
            return Err(invalid!("the bits of {from} do not make up {to}"));
        }
        let mut addresses_like = |shape: Type| {
            let lane = types.int(types.bits(types.scalar(shape)));
            types.shaped_like(shape, lane)
        };
        let steps: &[(CastOp, Type)] = match spaces {
            (Some(_), Some(_)) => &[(CastOp::AddrSpace, to)],
            (Some(_), None) => &[(CastOp::PtrToInt, addresses_like(from)), (CastOp::Bitcast, to)],
            (None, Some(_)) => &[(CastOp::Bitcast, addresses_like(to)), (CastOp::IntToPtr, to)],
            (None, None) => &[(CastOp::Bitcast, to)],
        };
        Ok(steps.iter().fold(value, |value, &(op, ty)| self.build.cast(op, value, ty)))
    }

    /// Only a conversion can saturate, or round otherwise than to nearest.
    #[inline]
    pub(super) fn check_rounding(&self, operation: Operation) -> Result<()> {
        let decorations = self.reader.ids.decorations(operation.id);
        let is_usual = !decorations.saturated && matches!(decorations.rounding, None | Some(Rounding::NearestEven));
        if is_usual || sides(operation.opcode).is_some() {
            return Ok(());
        }
        let name = crate::grammar::Kind::Op.describe(operation.opcode.into());
        Err(unsupported!("FPRoundingMode and SaturatedConversion are supported on conversions, not on {name}"))
    }
}
