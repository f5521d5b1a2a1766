//! Converts between floats and integers of odd width, rounding once.

use super::arithmetic::{Number, or_all};
use super::limb_layout;
use crate::retype::Parts;
use planish_ir::*;

/// The top 64 bits, with the lowest set if any below them is, round as the whole number does.
pub fn to_float(build: &mut Builder, number: &Number, op: CastOp, to: Type) -> Value {
    if number.limbs.len() == 1 {
        let limb = if op == CastOp::SiToFp { number.sign_filled(build).top() } else { number.top() };
        return build.cast(op, limb, to);
    }
    let (magnitude, sign) = match op {
        CastOp::SiToFp => number.magnitude_and_sign(build),
        _ => (number.clone(), build.zero(Type::I64)),
    };
    let zeros = magnitude.leading_zeros(build);
    let raised = magnitude.shift(build, BinaryOp::Shl, zeros);
    let below = or_all(build, &raised.limbs[..raised.limbs.len() - 1]);
    let is_inexact = build.compare_with(IntPredicate::Ne, below, 0);
    let sticky = build.cast(CastOp::ZExt, is_inexact, Type::I64);
    let significand = build.or(raised.top(), sticky);
    // A float holds every integer in the range of a half exactly.
    let wide = if to == Type::F64 { to } else { Type::F32 };
    let rounded = build.cast(CastOp::UiToFp, significand, wide);
    let (highest, zeros) =
        (build.int(Type::I32, 64 * (number.limbs.len() as i64 - 1)), build.resize(zeros, Type::I32, false));
    let power = build.sub(highest, zeros);
    let mut result = build.builtin(Std::Ldexp, &[rounded, power], wide);
    if op == CastOp::SiToFp {
        let (is_negative, negated) =
            (build.compare_with(IntPredicate::Ne, sign, 0), build.emit(Inst::Negate { value: result }, wide));
        result = build.select(is_negative, negated, result);
    }
    build.cast(CastOp::FpTrunc, result, to)
}

/// Moves the significand to where the exponent says. A float out of range gives some number, as it may.
pub fn from_float(build: &mut Builder, float: Value, op: CastOp, bits: u32) -> Number {
    let (limb, count) = limb_layout(bits);
    if count == 1 {
        let number = Number { limbs: Parts::from([build.cast(op, float, limb)]), bits };
        return number.wrapped(build);
    }
    let (wide, raw_type, fraction_bits, exponent_bits) = match build.ty(float) {
        Type::F64 => (Type::F64, Type::I64, 52, 11),
        _ => (Type::F32, Type::I32, 23, 8),
    };
    let float = build.cast(CastOp::FpExt, float, wide);
    let raw = build.cast(CastOp::Bitcast, float, raw_type);
    let raw = build.resize(raw, Type::I64, true);
    let fraction = build.binary_with(BinaryOp::And, raw, (1 << fraction_bits) - 1);
    let significand = build.binary_with(BinaryOp::Or, fraction, 1 << fraction_bits);
    let upper = build.binary_with(BinaryOp::LShr, raw, fraction_bits);
    let biased = build.binary_with(BinaryOp::And, upper, (1 << exponent_bits) - 1);
    let power = build.binary_with(BinaryOp::Sub, biased, (1 << (exponent_bits - 1)) - 1 + fraction_bits);
    let (zero, most) = (build.zero(Type::I64), build.int(Type::I64, 63));
    let up = build.builtin(Std::SMax, &[power, zero], Type::I64);
    let down = build.sub(up, power);
    let down = build.builtin(Std::UMin, &[down, most], Type::I64);
    let whole = build.lshr(significand, down);
    let mut number = Number::from_pieces(build, &[whole], bits).shift(build, BinaryOp::Shl, up);
    if op == CastOp::FpToSi {
        let sign = build.binary_with(BinaryOp::AShr, raw, 63);
        number = number.negated_by(build, sign);
    }
    number.wrapped(build)
}
