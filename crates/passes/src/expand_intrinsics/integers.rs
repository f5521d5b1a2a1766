//! Integer operations of any width, on scalars and vectors alike.

use planish_ir::{BinaryOp::*, IntPredicate::*, *};

/// What [`expand`] takes: the built-ins that LLVM's intrinsics lead to.
#[rustfmt::skip]
pub const EXPANDABLE: [Std; 16] = [
    Std::SMin, Std::SMax, Std::UMin, Std::UMax, Std::SAbs, Std::UAbs, Std::Clz, Std::Ctz, Std::Popcount,
    Std::SAddSat, Std::UAddSat, Std::SSubSat, Std::USubSat, Std::Rotate, Std::SMulHi, Std::UMulHi,
];

/// Whether this is an integer, or a vector of them, of a width that OpenCL's built-ins do not take.
pub fn is_odd(types: &Types, ty: Type) -> bool {
    types.holds(ty).intersects(Holds::ODD_INT | Holds::BOOL)
}

/// One of [`EXPANDABLE`], as a built-in if OpenCL has it at this width.
pub fn apply(build: &mut Builder, op: Std, args: &[Value]) -> Value {
    if is_odd(&build.module.types, build.ty(args[0])) { expand(build, op, args) } else { build.apply(op, args) }
}

pub fn expand(build: &mut Builder, op: Std, args: &[Value]) -> Value {
    let (left, right, ty) = (args[0], args[args.len() - 1], build.ty(args[0]));
    let choose = |build: &mut Builder, predicate| {
        let keeps_left = build.compare(predicate, left, right);
        build.select(keeps_left, left, right)
    };
    match op {
        Std::SMin => choose(build, Slt),
        Std::SMax => choose(build, Sgt),
        Std::UMin => choose(build, Ult),
        Std::UMax => choose(build, Ugt),
        Std::SAbs => {
            let zero = build.zero(ty);
            let (is_negative, negated) = (build.compare(Slt, left, zero), build.sub(zero, left));
            build.select(is_negative, negated, left)
        }
        Std::Clz => leading_zeros(build, left),
        Std::Ctz => {
            let (inverse, less) = (build.not(left), build.binary_with(Sub, left, 1));
            let below_lowest = build.and(inverse, less);
            apply(build, Std::Popcount, &[below_lowest])
        }
        Std::Popcount => {
            let counts: Vec<Value> = words(build, left).into_iter().map(|word| build.apply(op, &[word])).collect();
            let total = counts[1..].iter().fold(counts[0], |total, &count| build.add(total, count));
            build.resize(total, ty, false)
        }
        Std::SAddSat => saturating(build, Intrinsic::SAddOverflow, left, right),
        Std::UAddSat => saturating(build, Intrinsic::UAddOverflow, left, right),
        Std::SSubSat => saturating(build, Intrinsic::SSubOverflow, left, right),
        Std::USubSat => saturating(build, Intrinsic::USubOverflow, left, right),
        Std::Rotate => funnel(build, [left, left], right, true),
        Std::SMulHi | Std::UMulHi => {
            let (width, signed) = (build.lane_bits(left), op == Std::SMulHi);
            let [left, right] = [left, right].map(|factor| with_width(build, factor, 2 * width, signed));
            let product = build.mul(left, right);
            let high = build.binary_with(LShr, product, i64::from(width));
            build.resize(high, ty, false)
        }
        // `UAbs` changes nothing.
        _ => left,
    }
}

fn with_width(build: &mut Builder, value: Value, width: u32, signed: bool) -> Value {
    let (shape, lane) = (build.ty(value), build.module.types.int(width));
    let ty = build.module.types.shaped_like(shape, lane);
    build.resize(value, ty, signed)
}

/// The integer of type `ty` that has the bits for which `is_set` holds.
pub fn constant(build: &mut Builder, ty: Type, is_set: impl Fn(u32) -> bool) -> Value {
    let word = |index: u32| (0..64).fold(0, |word, bit| word | u64::from(is_set(64 * index + bit)) << bit);
    let width = build.module.types.bits(build.module.types.scalar(ty));
    let words: Vec<u64> = (0..width.div_ceil(64)).map(word).collect();
    build.module.wide_bits(ty, &words).into()
}

/// The least and the greatest value of `width` bits, in a type that is at least as wide.
pub fn range(build: &mut Builder, ty: Type, width: u32, signed: bool) -> [Value; 2] {
    let digits = width - u32::from(signed);
    [constant(build, ty, |bit| signed && bit >= digits), constant(build, ty, |bit| bit < digits)]
}

/// The value in 32 bits if it fits, else in words of 64, the low one first.
fn words(build: &mut Builder, value: Value) -> Vec<Value> {
    let width = build.lane_bits(value);
    let word = |offset: u32| {
        let shifted = if offset == 0 { value } else { build.binary_with(LShr, value, i64::from(offset)) };
        with_width(build, shifted, if width <= 32 { 32 } else { 64 }, false)
    };
    (0..width).step_by(64).map(word).collect()
}

fn leading_zeros(build: &mut Builder, value: Value) -> Value {
    let words = words(build, value);
    let mut total = build.apply(Std::Clz, &words[..1]);
    for &word in &words[1..] {
        let (is_zero, further) = (build.compare_with(Eq, word, 0), build.binary_with(Add, total, 64));
        let own = build.apply(Std::Clz, &[word]);
        total = build.select(is_zero, further, own);
    }
    let padding = words.len() as u32 * build.lane_bits(total) - build.lane_bits(value);
    let total = build.binary_with(Sub, total, i64::from(padding));
    build.resize(total, build.ty(value), false)
}

/// The wrapped result of one of the `with.overflow` intrinsics, and whether it wrapped.
pub fn checked(build: &mut Builder, op: Intrinsic, left: Value, right: Value) -> [Value; 2] {
    use Intrinsic::*;
    let result = match op {
        SAddOverflow | UAddOverflow => build.add(left, right),
        SSubOverflow | USubOverflow => build.sub(left, right),
        _ => build.mul(left, right),
    };
    let overflows = match op {
        UAddOverflow => build.compare(Ult, result, left),
        USubOverflow => build.compare(Ult, left, right),
        SAddOverflow | SSubOverflow => {
            let changed = build.xor(result, left);
            let impossible = build.xor(if op == SAddOverflow { result } else { left }, right);
            let both = build.and(changed, impossible);
            build.compare_with(Slt, both, 0)
        }
        UMulOverflow => {
            let high = apply(build, Std::UMulHi, &[left, right]);
            build.compare_with(Ne, high, 0)
        }
        _ => {
            let (high, sign) = (apply(build, Std::SMulHi, &[left, right]), sign_fill(build, result));
            build.compare(Ne, high, sign)
        }
    };
    [result, overflows]
}

fn sign_fill(build: &mut Builder, value: Value) -> Value {
    build.binary_with(AShr, value, i64::from(build.lane_bits(value)) - 1)
}

/// The end of the signed range on the side of `value`.
fn signed_limit(build: &mut Builder, value: Value) -> Value {
    let ([_, greatest], sign) = (range(build, build.ty(value), build.lane_bits(value), true), sign_fill(build, value));
    build.xor(sign, greatest)
}

fn saturating(build: &mut Builder, op: Intrinsic, left: Value, right: Value) -> Value {
    let [result, overflows] = checked(build, op, left, right);
    let limit = match op {
        Intrinsic::UAddOverflow => build.int(build.ty(left), -1),
        Intrinsic::USubOverflow => build.zero(build.ty(left)),
        _ => signed_limit(build, left),
    };
    build.select(overflows, limit, result)
}

/// The sum fits twice the width, and the result fits if its high half only extends the low one.
pub fn saturating_multiply_add(build: &mut Builder, [left, right, addend]: [Value; 3], signed: bool) -> Value {
    let ty = build.ty(left);
    let extension = |build: &mut Builder, value| if signed { sign_fill(build, value) } else { build.zero(ty) };
    let (product, high) =
        (build.mul(left, right), apply(build, if signed { Std::SMulHi } else { Std::UMulHi }, &[left, right]));
    let [low, carries] = checked(build, Intrinsic::UAddOverflow, product, addend);
    let high = [extension(build, addend), build.resize(carries, ty, false)]
        .into_iter()
        .fold(high, |sum, term| build.add(sum, term));
    let (wanted, limit) = (extension(build, low), if signed { signed_limit(build, high) } else { build.int(ty, -1) });
    let fits = build.compare(Eq, high, wanted);
    build.select(fits, low, limit)
}

pub fn saturating_shift(build: &mut Builder, value: Value, count: Value, signed: bool) -> Value {
    let shifted = build.shl(value, count);
    let restored = build.binary(if signed { AShr } else { LShr }, shifted, count);
    let limit = if signed { signed_limit(build, value) } else { build.int(build.ty(value), -1) };
    let fits = build.compare(Eq, restored, value);
    build.select(fits, shifted, limit)
}

/// Shifts the two halves as one number, and gives the half that bits were shifted into.
pub fn funnel(build: &mut Builder, [high, low]: [Value; 2], count: Value, leftward: bool) -> Value {
    let (ty, width) = (build.ty(high), build.lane_bits(high));
    let [(kept, toward), (other, away)] =
        if leftward { [(high, Shl), (low, LShr)] } else { [(low, LShr), (high, Shl)] };
    if width == 1 {
        return kept;
    }
    if high == low && !is_odd(&build.module.types, ty) {
        let whole = build.int(ty, i64::from(width));
        let count = if leftward { count } else { build.sub(whole, count) };
        return build.apply(Std::Rotate, &[high, count]);
    }
    let (kept, other) = match known_remainder(build.module, count, width) {
        Some(0) => return kept,
        Some(count) => {
            (build.binary_with(toward, kept, count), build.binary_with(away, other, i64::from(width) - count))
        }
        None => {
            // Two steps, since a shift by the whole width is undefined.
            let (count, last) = (build.wrap_count(count), build.int(ty, i64::from(width) - 1));
            let (stepped, rest) = (build.binary_with(away, other, 1), build.sub(last, count));
            (build.binary(toward, kept, count), build.binary(away, stepped, rest))
        }
    };
    build.or(kept, other)
}

fn known_remainder(module: &Module, count: Value, width: u32) -> Option<i64> {
    let words = match &module.constants[count.as_const()?] {
        Constant::Bits(bits) => std::slice::from_ref(bits),
        Constant::Wide(words) => words,
        _ => return None,
    };
    Some(words.iter().rev().fold(0, |rest, &word| (rest << 64 | u128::from(word)) % u128::from(width)) as i64)
}

/// Reverses the order of the value's units of `unit` bits, by exchanging ever smaller neighbours.
pub fn reverse(build: &mut Builder, value: Value, unit: u32) -> Value {
    let width = build.lane_bits(value);
    let padded = width.next_power_of_two().max(8);
    let mut bits = with_width(build, value, padded, false);
    for step in (unit.ilog2()..padded.ilog2()).rev().map(|power| 1 << power) {
        let mask = constant(build, build.ty(bits), |bit| bit & step == 0);
        let (low, high) = (build.and(bits, mask), build.binary_with(LShr, bits, i64::from(step)));
        let (raised, lowered) = (build.binary_with(Shl, low, i64::from(step)), build.and(high, mask));
        bits = build.or(raised, lowered);
    }
    if padded > width {
        bits = build.binary_with(LShr, bits, i64::from(padded - width));
    }
    build.resize(bits, build.ty(value), false)
}

pub fn three_way(build: &mut Builder, left: Value, right: Value, signed: bool, ty: Type) -> Value {
    let [greater, less] = if signed { [Sgt, Slt] } else { [Ugt, Ult] }.map(|predicate| {
        let holds = build.compare(predicate, left, right);
        build.resize(holds, ty, false)
    });
    build.sub(greater, less)
}

pub fn convert(build: &mut Builder, conversion: Conversion, mut value: Value, ty: Type) -> Value {
    let Conversion { from_signed, to_signed, saturate, .. } = conversion;
    let to_width = build.module.types.bits(build.module.types.scalar(ty));
    if saturate {
        // One more bit than either has holds both ranges as signed numbers.
        value = with_width(build, value, build.lane_bits(value).max(to_width) + 1, from_signed);
        let [least, greatest] = range(build, build.ty(value), to_width, to_signed);
        value = apply(build, Std::SMax, &[value, least]);
        value = apply(build, Std::SMin, &[value, greatest]);
    }
    build.resize(value, ty, from_signed)
}
