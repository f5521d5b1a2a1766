//! Floats of up to 64 bits, and conversions between numbers.
//!
//! A narrower float is computed in `f64` and then rounded. For the basic operations that equals one rounding,
//! because `f64` has more than twice the digits.

use super::integer;
use crate::value::{Lane, Number, Scalar};
use num_bigint::{BigInt, Sign};
use num_traits::FromPrimitive;
use planish_ir::*;

/// A binary format.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Float {
    width: u32,
    /// Bits of the fraction, without the hidden one.
    pub fraction: u32,
}

impl Float {
    pub const HALF: Float = Float { width: 16, fraction: 10 };
    const SINGLE: Float = Float { width: 32, fraction: 23 };
    const DOUBLE: Float = Float { width: 64, fraction: 52 };

    pub fn of(scalar: Scalar) -> Float {
        match scalar.float {
            Some(FloatKind::Half) => Float::HALF,
            Some(FloatKind::BFloat) => Float { width: 16, fraction: 7 },
            Some(FloatKind::Single) => Float::SINGLE,
            _ => Float::DOUBLE,
        }
    }

    pub fn sign(self) -> u64 {
        1 << (self.width - 1)
    }

    pub fn infinity(self) -> u64 {
        self.sign() - (1 << self.fraction)
    }

    pub fn quiet_nan(self) -> u64 {
        self.infinity() | 1 << (self.fraction - 1)
    }

    /// The exponent of the least number above zero.
    fn least_exponent(self) -> i64 {
        2 - (1 << (self.width - self.fraction - 2)) - i64::from(self.fraction)
    }

    /// A finite number's magnitude, as digits × 2^exponent.
    fn unpack(self, bits: u64) -> (u64, i64) {
        let (biased, fraction) = ((bits & !self.sign()) >> self.fraction, bits & low_mask(self.fraction));
        (fraction | u64::from(biased > 0) << self.fraction, self.least_exponent() + (biased as i64 - 1).max(0))
    }

    pub fn decode(self, bits: u64) -> f64 {
        let magnitude = match self {
            Float::DOUBLE => return f64::from_bits(bits),
            Float::SINGLE => return f32::from_bits(bits as u32).into(),
            _ if bits & self.infinity() == self.infinity() => {
                f64::from_bits(Float::DOUBLE.infinity() | (bits & low_mask(self.fraction)) << (52 - self.fraction))
            }
            _ => {
                let (digits, exponent) = self.unpack(bits);
                libm::scalbn(digits as f64, exponent as i32)
            }
        };
        if bits & self.sign() == 0 { magnitude } else { -magnitude }
    }

    pub fn encode(self, number: f64, rounding: Rounding) -> u64 {
        let sign = if number.is_sign_negative() { self.sign() } else { 0 };
        match self {
            Float::DOUBLE => number.to_bits(),
            Float::SINGLE if rounding == Rounding::NearestEven => (number as f32).to_bits().into(),
            _ if number.is_nan() => sign | self.quiet_nan() | (number.to_bits() & low_mask(52)) >> (52 - self.fraction),
            _ if number.is_infinite() => sign | self.infinity(),
            _ => {
                let (digits, exponent) = Float::DOUBLE.unpack(number.to_bits());
                self.pack(sign != 0, digits.into(), exponent, rounding)
            }
        }
    }

    /// The bits of ±`digits` × 2^`exponent`, for `digits` below 2^100.
    fn pack(self, negative: bool, digits: u128, exponent: i64, rounding: Rounding) -> u64 {
        let sign = if negative { self.sign() } else { 0 };
        let Some(top) = digits.checked_ilog2() else { return sign };
        let unit = (exponent + i64::from(top) - i64::from(self.fraction)).max(self.least_exponent());
        let dropped = (unit - exponent).clamp(0, 127) as u32;
        let (kept, rest) = (digits >> dropped << (exponent - unit).max(0), digits & ((1 << dropped) - 1));
        let outwards = rounding == if negative { Rounding::Down } else { Rounding::Up };
        let (goes_up, greatest) = match rounding {
            Rounding::NearestEven => (2 * rest + (kept & 1) > 1 << dropped, self.infinity()),
            _ => (outwards && rest != 0, self.infinity() - u64::from(!outwards)),
        };
        let magnitude = (((unit - self.least_exponent()) as u128) << self.fraction) + kept + u128::from(goes_up);
        sign | magnitude.min(greatest.into()) as u64
    }

    fn encode_integer(self, number: &BigInt, rounding: Rounding) -> u64 {
        let dropped = number.bits().saturating_sub(96);
        let sticky = number.trailing_zeros().is_some_and(|zeros| zeros < dropped);
        let digits = u128::try_from(number.magnitude() >> dropped).unwrap_or(0) | u128::from(sticky);
        self.pack(number.sign() == Sign::Minus, digits, dropped as i64, rounding)
    }

    /// The nearest float. Those of 16 bits go by way of `f32`, as on a driver that lacks them.
    pub fn nearest(self, number: f64) -> u64 {
        self.encode(if self.width == 16 { f64::from(number as f32) } else { number }, Rounding::NearestEven)
    }

    pub fn round(self, number: f64) -> f64 {
        self.decode(self.nearest(number))
    }

    /// `a * b + c` with one rounding.
    pub fn fused(self, a: f64, b: f64, c: f64) -> f64 {
        if self == Float::DOUBLE {
            return libm::fma(a, b, c);
        }
        // The product is exact. An inexact sum is made odd, which keeps the second rounding right.
        let (product, sum) = (a * b, a * b + c);
        let error = (product - (sum - (sum - product))) + (c - (sum - product));
        let odd = match sum.is_finite() && error != 0.0 && sum.to_bits() & 1 == 0 {
            true => libm::nextafter(sum, f64::INFINITY.copysign(error)),
            false => sum,
        };
        self.decode(self.encode(odd, Rounding::NearestEven))
    }
}

/// `number`, rounded to the type of the first lane.
pub fn result(lanes: &[Lane], number: f64) -> Number {
    Number::strict(lanes, Float::of(lanes[0].scalar).nearest(number))
}

pub fn binary(op: BinaryOp, lanes: &[Lane]) -> Number {
    let (left, right) = (lanes[0].float(), lanes[1].float());
    let number = match op {
        BinaryOp::FAdd => left + right,
        BinaryOp::FSub => left - right,
        BinaryOp::FMul => left * right,
        BinaryOp::FDiv => left / right,
        _ => left % right,
    };
    result(lanes, number)
}

/// `predicate` is a [`FloatPredicate`] as a number.
#[inline]
pub fn compare<F: PartialOrd>(predicate: u8, left: F, right: F) -> bool {
    let ordered = u8::from(left == right) | u8::from(left > right) << 1 | u8::from(left < right) << 2;
    predicate & if ordered == 0 { 8 } else { ordered } != 0
}

pub fn is_negative(lane: Lane) -> bool {
    lane.low() & Float::of(lane.scalar).sign() != 0
}

/// Changes the sign bit of the first lane, and nothing else, also in a NaN.
pub fn with_sign(lanes: &[Lane], negative: impl Fn(bool) -> bool) -> Number {
    let sign = Float::of(lanes[0].scalar).sign();
    Number::strict(lanes, lanes[0].low() & !sign | if negative(is_negative(lanes[0])) { sign } else { 0 })
}

/// The one bit of `llvm.is.fpclass`'s mask that the number is in.
pub fn class(lane: Lane) -> u64 {
    let format = Float::of(lane.scalar);
    let magnitude = lane.low() & !format.sign();
    let rank = match magnitude {
        _ if magnitude > format.infinity() => return 1 << u32::from(magnitude >= format.quiet_nan()),
        _ if magnitude == format.infinity() => 3,
        0 => 0,
        _ => 1 + u32::from(magnitude >> format.fraction != 0),
    };
    1 << if is_negative(lane) { 5 - rank } else { 6 + rank }
}

pub fn test(test: FloatTest, lane: Lane) -> bool {
    match test {
        FloatTest::IsNan => lane.float().is_nan(),
        FloatTest::IsInf => lane.float().is_infinite(),
        FloatTest::IsFinite => lane.float().is_finite(),
        FloatTest::IsNormal => class(lane) & (1 << 3 | 1 << 8) != 0,
        FloatTest::SignBit => is_negative(lane),
    }
}

/// The greater or the lesser number, with -0 below +0. A NaN wins only with `keeps_nan`.
pub fn extreme(greater: bool, keeps_nan: bool, left: f64, right: f64) -> f64 {
    match (left.is_nan(), right.is_nan()) {
        (false, false) if left.total_cmp(&right).is_gt() == greater => left,
        (true, _) if keeps_nan => left,
        (false, true) if !keeps_nan => left,
        _ => right,
    }
}

/// Serves every cast but `bitcast`, too.
pub fn convert(how: Conversion, from: Lane, to: Scalar) -> Number {
    let nearest = how.rounding.unwrap_or(Rounding::NearestEven);
    let bits = match (from.scalar.float, to.float) {
        (None, None) if !how.saturate => return from.number(how.from_signed),
        (None, None) => integer::saturate(from.bits(how.from_signed), to.width, how.to_signed),
        (None, Some(_)) => Float::of(to).encode_integer(&from.bits(how.from_signed), nearest).into(),
        (Some(_), Some(_)) => Float::of(to).encode(from.float(), nearest).into(),
        (Some(_), None) => return to_integer(how, from, to.width),
    };
    Number::strict(&[from], bits)
}

fn to_integer(how: Conversion, from: Lane, width: u32) -> Number {
    let number = from.float();
    let whole = BigInt::from_f64(match how.rounding {
        Some(Rounding::NearestEven) => number.round_ties_even(),
        Some(Rounding::Up) => number.ceil(),
        Some(Rounding::Down) => number.floor(),
        _ => number.trunc(),
    });
    let fits = whole.as_ref().is_some_and(|whole| integer::fits(whole, width, how.to_signed));
    let whole = whole.unwrap_or_else(|| BigInt::from(number.signum() as i8) << width);
    Number::strict(&[from], integer::saturate(whole, width, how.to_signed)).poisoned_if(!fits && !how.saturate)
}
