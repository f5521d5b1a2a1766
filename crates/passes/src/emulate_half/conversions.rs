//! Converts between the bits of 16-bit floats and wider floats.
//!
//! Integer arithmetic does the work. It is the same on every driver, whether or not that flushes denormals, and
//! unlike `vload_half` it does not read memory as another type than it was written.

use crate::expand_intrinsics::floats::Format;
use planish_ir::{BinaryOp::*, IntPredicate::*, *};

/// The float that the bits of a half stand for.
pub fn half_to_float(build: &mut Builder, bits: Value, ty: Type) -> Value {
    let (half, single) = (Format::HALF, Format::SINGLE);
    let words = build.module.types.shaped_like(ty, Type::I32);
    let bits = build.resize(bits, words, false);
    let magnitude = build.binary_with(And, bits, half.sign() as i64 - 1);
    let moved = build.binary_with(Shl, magnitude, i64::from(single.fraction - half.fraction));
    let normal = build.binary_with(Add, moved, ((single.bias() - half.bias()) << single.fraction) as i64);
    let not_finite = build.binary_with(Or, moved, single.infinity() as i64);
    let (steps, step) = (build.cast(CastOp::SiToFp, magnitude, ty), build.module.bits(ty, LEAST_HALF.to_bits().into()));
    let subnormal = build.binary(FMul, steps, step.into());
    let subnormal = build.float_bits(subnormal);
    let is_small = build.compare_with(Ult, magnitude, half.least_normal() as i64);
    let is_finite = build.compare_with(Ult, magnitude, half.infinity() as i64);
    let finite = build.select(is_small, subnormal, normal);
    let (result, sign) = (build.select(is_finite, finite, not_finite), build.xor(bits, magnitude));
    let sign = build.binary_with(Shl, sign, 16);
    let result = build.or(result, sign);
    build.cast(CastOp::Bitcast, result, ty)
}

const LEAST_HALF: f32 = 1.0 / (1 << 24) as f32;

/// As [`half_to_float`], for a finite constant.
pub fn finite_half(bits: u64) -> Option<f32> {
    let (exponent, fraction) = (bits >> 10 & 0x1f, bits & 0x3ff);
    let steps = if exponent == 0 { fraction } else { (fraction | 0x400) << (exponent - 1) };
    (exponent < 0x1f).then(|| steps as f32 * if bits & 0x8000 == 0 { LEAST_HALF } else { -LEAST_HALF })
}

/// The bits of `value`, which has the format `from`, rounded to the 16-bit format `to`.
pub fn narrow(build: &mut Builder, value: Value, from: Format, to: Format, rounding: Rounding) -> Value {
    let bits = build.float_bits(value);
    let ty = build.ty(bits);
    let number = |build: &mut Builder, number: u64| build.int(ty, number as i64);
    let (magnitude, dropped) = (build.binary_with(And, bits, (from.sign() - 1) as i64), from.fraction - to.fraction);

    // The exponent is lowered to the new bias, or as far as it can be. Each step that is missing is one more shift.
    let [one, least_normal, most_shift] =
        [1, from.bias() - to.bias() + 1, u64::from(from.fraction) + 2].map(|bound| number(build, bound));
    let exponent = build.binary_with(LShr, magnitude, from.fraction.into());
    let exponent = build.apply(Std::UClamp, &[exponent, one, least_normal]);
    let (lowering, missing) = (build.sub(exponent, one), build.sub(least_normal, exponent));
    let (lowering, shift) =
        (build.binary_with(Shl, lowering, from.fraction.into()), build.binary_with(Add, missing, dropped.into()));
    let (exact, shift) = (build.sub(magnitude, lowering), build.apply(Std::UMin, &[shift, most_shift]));

    let unit = build.shl(one, shift);
    let (below_unit, infinity) = (build.sub(unit, one), number(build, to.infinity()));
    let (increment, limit) = match rounding {
        Rounding::NearestEven => {
            let (below_half, kept) = (build.lshr(below_unit, one), build.lshr(exact, shift));
            let is_odd = build.and(kept, one);
            (build.add(below_half, is_odd), infinity)
        }
        Rounding::TowardZero => (number(build, 0), number(build, to.infinity() - 1)),
        Rounding::Up | Rounding::Down => {
            let grows = build.compare_with(if rounding == Rounding::Up { Sge } else { Slt }, bits, 0);
            let (zero, largest) = (number(build, 0), number(build, to.infinity() - 1));
            (build.select(grows, below_unit, zero), build.select(grows, infinity, largest))
        }
    };
    let rounded = build.add(exact, increment);
    let rounded = build.lshr(rounded, shift);
    let finite = build.apply(Std::UMin, &[rounded, limit]);

    let payload = build.binary_with(LShr, magnitude, dropped.into());
    let payload = build.binary_with(And, payload, to.least_normal() as i64 - 1);
    let (nan, is_nan) = (
        build.binary_with(Or, payload, to.quiet_nan() as i64),
        build.compare_with(Ugt, magnitude, from.infinity() as i64),
    );
    let (not_finite, is_finite) =
        (build.select(is_nan, nan, infinity), build.compare_with(Ult, magnitude, from.infinity() as i64));
    let (result, sign) = (build.select(is_finite, finite, not_finite), build.xor(bits, magnitude));
    let sign = build.binary_with(LShr, sign, i64::from(from.width - to.width));
    let (result, shorts) = (build.or(result, sign), build.module.types.shaped_like(ty, Type::I16));
    build.resize(result, shorts, false)
}

/// `left * right + addend` of floats whose product is exact, rounded to odd: an inexact result gets its lowest bit
/// set. Rounding that to fewer bits gives what rounding the exact result would.
pub fn fma_to_odd(build: &mut Builder, [left, right, addend]: [Value; 3]) -> Value {
    let (product, sum) = (build.binary(FMul, left, right), build.apply(Std::Fma, &[left, right, addend]));
    // Knuth's two-sum.
    let from_addend = build.binary(FSub, sum, product);
    let from_product = build.binary(FSub, sum, from_addend);
    let lost = [(product, from_product), (addend, from_addend)].map(|(term, kept)| build.binary(FSub, term, kept));
    let (error, zero) = (build.binary(FAdd, lost[0], lost[1]), build.zero(build.ty(sum)));
    let (bits, error_bits) = (build.float_bits(sum), build.float_bits(error));
    let signs = build.xor(bits, error_bits);
    let overshoot = build.binary_with(LShr, signs, 31);
    let truncated = build.sub(bits, overshoot);
    let (odd, is_inexact) =
        (build.binary_with(Or, truncated, 1), build.float_compare(FloatPredicate::One, error, zero));
    let result = build.select(is_inexact, odd, bits);
    build.cast(CastOp::Bitcast, result, build.ty(sum))
}

/// An integer as a float, rounded to odd.
pub fn integer_to_odd(build: &mut Builder, value: Value, signed: bool, ty: Type) -> Value {
    use crate::expand_intrinsics::integers::{apply, expand};
    // PoCL's own `abs` is undefined for the least integer.
    let magnitude = if signed { expand(build, Std::SAbs, &[value]) } else { value };
    let (zeros, ones) = (apply(build, Std::Clz, &[magnitude]), build.int(build.ty(value), -1));
    let (zeros, digits) = (build.wrap_count(zeros), i64::from(Format::SINGLE.fraction) + 1);
    let span = build.lshr(ones, zeros);
    let excess = build.binary_with(LShr, span, digits);
    // Adding the mask carries into the last digit that is kept just if an excess bit is set.
    let (lost, kept_mask) = (build.and(magnitude, excess), build.not(excess));
    let sticky = build.add(lost, excess);
    let odd = build.or(magnitude, sticky);
    let odd = build.and(odd, kept_mask);
    let result = build.cast(CastOp::UiToFp, odd, ty);
    if !signed {
        return result;
    }
    let (is_negative, negated) = (build.compare_with(Slt, value, 0), build.emit(Inst::Negate { value: result }, ty));
    build.select(is_negative, negated, result)
}
