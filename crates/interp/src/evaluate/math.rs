//! OpenCL.std's math and common functions on one lane. The `half_` and `native_` ones are as exact as the others.

use super::{Float, float};
use crate::value::{Lane, Number};
use planish_ir::Std::{self, *};
use std::f64::consts::PI;

/// What the function returns.
pub fn first_result(op: Std, lanes: &[Lane]) -> Number {
    let (format, x) = (Float::of(lanes[0].scalar), lanes[0].float());
    let float = |index: usize| lanes[index].float();
    let number = match op {
        Fabs => return float::with_sign(lanes, |_| false),
        Copysign => return float::with_sign(lanes, |_| float::is_negative(lanes[1])),
        Ilogb => return Number::strict(lanes, if x.is_nan() { i32::MAX } else { libm::ilogb(x) }),
        Nextafter => next_after(format, lanes[0], float(1)),
        Fma => format.fused(x, float(1), float(2)),
        Mad => format.round(x * float(1)) + float(2),
        Mix => x + format.round(format.round(float(1) - x) * float(2)),
        Fclamp => float::extreme(false, false, float::extreme(true, false, x, float(1)), float(2)),
        Smoothstep => {
            let t = ((float(2) - x) / (float(1) - x)).clamp(0.0, 1.0);
            t * t * (3.0 - 2.0 * t)
        }
        Fract if x == 0.0 || x.is_nan() => x,
        Fract if x.is_infinite() => 0f64.copysign(x),
        Fract => (x - x.floor()).min(format.decode(format.nearest(1.0) - 1)),
        Ldexp => libm::scalbn(x, lanes[1].index() as i32),
        Pown => libm::pow(x, lanes[1].index() as f64),
        Rootn => root(x, lanes[1].index()),
        _ if lanes.get(1).is_some_and(|lane| lane.scalar.float.is_some()) => binary(op, x, float(1)),
        _ => unary(op, x),
    };
    float::result(lanes, number)
}

/// What the function gives through its pointer.
pub fn second_result(op: Std, lanes: &[Lane]) -> Number {
    let x = lanes[0].float();
    match op {
        Fract => float::result(lanes, x.floor()),
        Modf => float::result(lanes, x.trunc()),
        Sincos => float::result(lanes, libm::cos(x)),
        Frexp => Number::strict(lanes, libm::frexp(x).1),
        LgammaR => Number::strict(lanes, libm::lgamma_r(x).1),
        // OpenCL asks for the low seven bits of the quotient.
        _ => Number::strict(lanes, libm::remquo(x, lanes[1].float()).1 % 128),
    }
}

fn unary(op: Std, x: f64) -> f64 {
    match op {
        Acos => libm::acos(x),
        Acosh => libm::acosh(x),
        Acospi => libm::acos(x) / PI,
        Asin => libm::asin(x),
        Asinh => libm::asinh(x),
        Asinpi => libm::asin(x) / PI,
        Atan => libm::atan(x),
        Atanh => libm::atanh(x),
        Atanpi => libm::atan(x) / PI,
        Cbrt => libm::cbrt(x),
        Ceil => x.ceil(),
        Cos | HalfCos | NativeCos => libm::cos(x),
        Cosh => libm::cosh(x),
        Cospi => cos_pi(x),
        Degrees => x.to_degrees(),
        Erf => libm::erf(x),
        Erfc => libm::erfc(x),
        Exp | HalfExp | NativeExp => libm::exp(x),
        Exp2 | HalfExp2 | NativeExp2 => libm::exp2(x),
        Exp10 | HalfExp10 | NativeExp10 => libm::exp10(x),
        Expm1 => libm::expm1(x),
        Floor => x.floor(),
        Frexp => libm::frexp(x).0,
        HalfRecip | NativeRecip => 1.0 / x,
        Lgamma | LgammaR => libm::lgamma(x),
        Log | HalfLog | NativeLog => libm::log(x),
        Log2 | HalfLog2 | NativeLog2 => libm::log2(x),
        Log10 | HalfLog10 | NativeLog10 => libm::log10(x),
        Log1p => libm::log1p(x),
        Logb if x == 0.0 => f64::NEG_INFINITY,
        Logb if x.is_finite() => libm::ilogb(x).into(),
        Logb => x.abs(),
        Modf => libm::modf(x).0,
        Radians => x.to_radians(),
        Rint => x.round_ties_even(),
        Round => x.round(),
        Rsqrt | HalfRsqrt | NativeRsqrt => 1.0 / x.sqrt(),
        Sign if x.is_nan() => 0.0,
        Sign if x == 0.0 => x,
        Sign => x.signum(),
        Sin | Sincos | HalfSin | NativeSin => libm::sin(x),
        Sinh => libm::sinh(x),
        Sinpi => sin_pi(x),
        Sqrt | HalfSqrt | NativeSqrt => x.sqrt(),
        Tan | HalfTan | NativeTan => libm::tan(x),
        Tanh => libm::tanh(x),
        Tanpi => sin_pi(x) / cos_pi(x),
        Tgamma => libm::tgamma(x),
        Trunc => x.trunc(),
        _ => unreachable!("`{}` does not take one float", op.spirv_name()),
    }
}

fn binary(op: Std, x: f64, y: f64) -> f64 {
    match op {
        Atan2 => libm::atan2(x, y),
        Atan2pi => libm::atan2(x, y) / PI,
        Fdim => libm::fdim(x, y),
        Maxmag | Minmag if x.abs() != y.abs() && !(x.is_nan() || y.is_nan()) => {
            if (x.abs() > y.abs()) == (op == Maxmag) { x } else { y }
        }
        Fmax | FmaxCommon | Maxmag => float::extreme(true, false, x, y),
        Fmin | FminCommon | Minmag => float::extreme(false, false, x, y),
        Fmod => x % y,
        HalfDivide | NativeDivide => x / y,
        Hypot => libm::hypot(x, y),
        Pow => libm::pow(x, y),
        Powr | HalfPowr | NativePowr if (y * libm::log(x)).is_nan() => f64::NAN,
        Powr | HalfPowr | NativePowr => libm::pow(x.abs(), y),
        Remainder | Remquo => libm::remainder(x, y),
        Step if y < x => 0.0,
        Step => 1.0,
        _ => unreachable!("`{}` does not take two floats", op.spirv_name()),
    }
}

/// The argument is reduced exactly, so that whole numbers give zeros.
fn sin_pi(x: f64) -> f64 {
    let turn = x.abs() % 2.0;
    let (half, sign) = if turn > 1.0 { (turn - 1.0, -x.signum()) } else { (turn, x.signum()) };
    sign * libm::sin(PI * half.min(1.0 - half))
}

fn cos_pi(x: f64) -> f64 {
    let turn = x.abs() % 2.0;
    libm::sin(PI * (0.5 - turn.min(2.0 - turn)))
}

fn root(x: f64, n: i64) -> f64 {
    if n == 0 || x < 0.0 && n % 2 == 0 {
        return f64::NAN;
    }
    // With the exponent split off, the rounding of 1/n matters little.
    let (fraction, exponent) = libm::frexp(x.abs());
    let (whole, rest) = (i64::from(exponent) / n, i64::from(exponent) % n);
    let root = libm::pow(fraction, 1.0 / n as f64) * libm::exp2(rest as f64 / n as f64);
    libm::scalbn(root, whole as i32).copysign(if n % 2 == 0 { 1.0 } else { x })
}

fn next_after(format: Float, from: Lane, toward: f64) -> f64 {
    let x = from.float();
    match x {
        _ if x.is_nan() || toward.is_nan() => f64::NAN,
        _ if x == toward => toward,
        0.0 => format.decode(1).copysign(toward),
        _ => format.decode(if (toward > x) == (x > 0.0) { from.low() + 1 } else { from.low() - 1 }),
    }
}
