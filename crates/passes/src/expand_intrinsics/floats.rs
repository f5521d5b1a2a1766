//! Float operations that OpenCL lacks, exact for NaN, infinities and signed zeros.

use super::integers;
use planish_ir::{BinaryOp::*, FloatPredicate::*, *};

/// How a float type divides its bits.
#[derive(Clone, Copy, PartialEq)]
pub struct Format {
    pub width: u32,
    pub fraction: u32,
}

impl Format {
    pub const HALF: Format = Format { width: 16, fraction: 10 };
    pub const BFLOAT: Format = Format { width: 16, fraction: 7 };
    pub const SINGLE: Format = Format { width: 32, fraction: 23 };
    pub const DOUBLE: Format = Format { width: 64, fraction: 52 };

    pub fn of(module: &Module, ty: Type) -> Result<Format> {
        match module.types.kind(module.types.scalar(ty)) {
            TypeKind::Float(FloatKind::Half) => Ok(Format::HALF),
            TypeKind::Float(FloatKind::BFloat) => Ok(Format::BFLOAT),
            TypeKind::Float(FloatKind::Single) => Ok(Format::SINGLE),
            TypeKind::Float(FloatKind::Double) => Ok(Format::DOUBLE),
            _ => Err(unsupported!("OpenCL has no type {}", module.describe(ty))),
        }
    }

    /// The exponent field of 1.0.
    pub fn bias(self) -> u64 {
        self.infinity() >> (self.fraction + 1)
    }

    pub fn sign(self) -> u64 {
        1 << (self.width - 1)
    }

    pub fn least_normal(self) -> u64 {
        1 << self.fraction
    }

    pub fn infinity(self) -> u64 {
        self.sign() - self.least_normal()
    }

    pub fn quiet_nan(self) -> u64 {
        self.infinity() | self.least_normal() >> 1
    }

    /// The bits of 2 to the `power`, or of infinity if that is too large.
    pub fn power_of_two(self, power: u32) -> u64 {
        (self.bias() + u64::from(power)).min(2 * self.bias() + 1) << self.fraction
    }
}

/// The bits of `is.fpclass`'s mask for normal numbers of both signs.
pub const NORMAL: u64 = 1 << 3 | 1 << 8;

pub fn is_class(build: &mut Builder, value: Value, classes: u64) -> Result<Value> {
    let format = Format::of(build.module, build.ty(value))?;
    let bits = build.float_bits(value);
    Ok(has_class(build, bits, format, classes))
}

/// Each class is a range of magnitudes, so one unsigned comparison tests it.
pub fn has_class(build: &mut Builder, bits: Value, format: Format, classes: u64) -> Value {
    let starts =
        [0, 1, format.least_normal(), format.infinity(), format.infinity() + 1, format.quiet_nan(), format.sign()];
    // For each range, the mask's bit for negative numbers and for positive ones.
    let flags = [[5, 6], [4, 7], [3, 8], [2, 9], [0, 0], [1, 1]];
    let (shape, magnitude) = (build.ty(bits), build.binary_with(And, bits, (format.sign() - 1) as i64));
    let mut found = None;
    for (&[start, end], flags) in starts.array_windows().zip(flags) {
        let (subject, first) = match flags.map(|flag| classes >> flag & 1 == 1) {
            [true, true] => (magnitude, start),
            [true, false] => (bits, start | format.sign()),
            [false, true] => (bits, start),
            [false, false] => continue,
        };
        let offset = build.binary_with(Sub, subject, first as i64);
        let inside = build.compare_with(IntPredicate::Ult, offset, (end - start) as i64);
        found = Some(found.map_or(inside, |found| build.or(found, inside)));
    }
    let ty = build.module.types.shaped_like(shape, Type::BOOL);
    found.unwrap_or_else(|| build.zero(ty))
}

/// `minimum`, `maximum` and their `num` twins, for all of which -0 is less than +0.
pub fn extreme(build: &mut Builder, op: Intrinsic, left: Value, right: Value) -> Value {
    let is_minimum = matches!(op, Intrinsic::Minimum | Intrinsic::MinimumNum);
    let (left_bits, right_bits) = (build.float_bits(left), build.float_bits(right));
    let merged = build.binary(if is_minimum { Or } else { And }, left_bits, right_bits);
    let merged = build.cast(CastOp::Bitcast, merged, build.ty(left));
    let (wins, ties) =
        (build.float_compare(if is_minimum { Olt } else { Ogt }, left, right), build.float_compare(Oeq, left, right));
    let other = build.select(ties, merged, right);
    let ordered = build.select(wins, left, other);
    let (special, instead) = match op {
        Intrinsic::Minimum | Intrinsic::Maximum => {
            (build.float_compare(Uno, left, right), build.binary(FAdd, left, right))
        }
        _ => (build.test(FloatTest::IsNan, right), left),
    };
    build.select(special, instead, ordered)
}

/// Done on the bits, since a driver would fold a multiplication by one.
pub fn quieted(build: &mut Builder, value: Value) -> Result<Value> {
    let ty = build.ty(value);
    let (format, bits) = (Format::of(build.module, ty)?, build.float_bits(value));
    let quiet = build.binary_with(Or, bits, format.quiet_nan() as i64);
    let (is_nan, quiet) = (build.test(FloatTest::IsNan, value), build.cast(CastOp::Bitcast, quiet, ty));
    Ok(build.select(is_nan, quiet, value))
}

/// The fraction, then the whole part.
pub fn modf(build: &mut Builder, value: Value) -> [Value; 2] {
    let (whole, zero) = (build.apply(Std::Trunc, &[value]), build.zero(build.ty(value)));
    let (is_whole, rest) = (build.float_compare(Oeq, value, whole), build.binary(FSub, value, whole));
    let fraction = build.select(is_whole, zero, rest);
    [build.apply(Std::Copysign, &[fraction, value]), whole]
}

/// Lane by lane, because a built-in that writes to memory cannot be split later.
pub fn frexp(build: &mut Builder, value: Value, pair: Type) -> [Value; 2] {
    let (types, align) = (&build.module.types, build.module.types.align(Type::I32));
    let power_type = types.at_path(pair, &[1]).expect("a verified `frexp` gives a pair");
    let (is_vector, lane_type) = (types.lanes(power_type).is_some(), types.scalar(power_type));
    let name = build.module.strings.name("exponent");
    let slot = build.alloca(Type::I32, align, name);
    let split = |build: &mut Builder, lane: Value| {
        let (fraction, power) =
            (build.apply(Std::Frexp, &[lane, slot]), build.load(Type::I32, slot, Access::plain(align)));
        (fraction, build.resize(power, lane_type, true))
    };
    if !is_vector {
        return split(build, value).into();
    }
    let (fractions, powers): (Vec<Value>, Vec<Value>) =
        build.extract_all(value).into_iter().map(|lane| split(build, lane)).unzip();
    [build.construct(build.ty(value), &fractions), build.construct(power_type, &powers)]
}

pub fn to_integer(build: &mut Builder, conversion: Conversion, mut value: Value, ty: Type) -> Result<Value> {
    let (from, signed) = (build.ty(value), conversion.to_signed);
    value = match conversion.rounding {
        Some(Rounding::NearestEven) => build.apply(Std::Rint, &[value]),
        Some(Rounding::Up) => build.apply(Std::Ceil, &[value]),
        Some(Rounding::Down) => build.apply(Std::Floor, &[value]),
        Some(Rounding::TowardZero) | None => value,
    };
    let cast = if signed { CastOp::FpToSi } else { CastOp::FpToUi };
    if !conversion.saturate {
        return Ok(build.cast(cast, value, ty));
    }
    let (format, width) = (Format::of(build.module, from)?, build.module.types.bits(build.module.types.scalar(ty)));
    let end = format.power_of_two(width - u32::from(signed));
    let [zero, start, end] =
        [0, if signed { end | format.sign() } else { 0 }, end].map(|bits| build.module.bits(from, bits).into());
    let [below, above, past_start, before_end] = [(Ole, start), (Oge, end), (Ogt, start), (Olt, end)]
        .map(|(predicate, bound)| build.float_compare(predicate, value, bound));
    let inside = build.and(past_start, before_end);
    let safe = build.select(inside, value, zero);
    let ([least, greatest], converted) = (integers::range(build, ty, width, signed), build.cast(cast, safe, ty));
    let converted = build.select(below, least, converted);
    Ok(build.select(above, greatest, converted))
}

/// An integer that fits 64 bits is converted from there.
pub fn from_integer(build: &mut Builder, conversion: Conversion, value: Value, ty: Type) -> Result<Value> {
    if build.lane_bits(value) > 64 && conversion.rounding.is_some_and(|mode| mode != Rounding::NearestEven) {
        return Err(unsupported!("an integer of more than 64 bits can only be rounded to the nearest float"));
    }
    let wide =
        if build.lane_bits(value) > 64 { build.ty(value) } else { build.module.types.shaped_like(ty, Type::I64) };
    let value = build.resize(value, wide, conversion.from_signed);
    Ok(build.convert(conversion, value, ty))
}
