//! Constrained float intrinsics. OpenCL has no exceptions, and rounds to nearest unless a conversion says otherwise,
//! so arithmetic in another mode corrects the nearest result by the sign of its error.

use crate::attribute::marker;
use crate::builtins::call::*;
use planish_ir::{BinaryOp::*, FloatPredicate::*, *};

/// For the name that follows `constrained.`.
pub fn find(name: &str) -> Option<Recipe> {
    if let Some(op) = BinaryOp::from_name(name).filter(|op| op.is_float()) {
        return constrained(move |call, rounding| arithmetic(call, op, call.exactly()?, rounding));
    }
    if let Some(op) = CastOp::from_name(name) {
        return constrained(move |call, rounding| {
            let (from_signed, to_signed) = (op == CastOp::SiToFp, op == CastOp::FpToSi);
            call.give_converted(
                call.exactly::<1>()?[0],
                Conversion { from_signed, to_signed, saturate: false, rounding },
            )
        });
    }
    match name {
        "fcmp" | "fcmps" => recipe(|call| {
            let ([left, right], predicate) = (call.leading()?, texts(call).find_map(FloatPredicate::from_name));
            Ok(call.float_compare(predicate.ok_or_else(misfit)?, left, right))
        }),
        "rint" | "nearbyint" | "lrint" | "llrint" => constrained(|call, rounding| {
            let op = [Std::Rint, Std::Trunc, Std::Ceil, Std::Floor][rounding.map_or(0, |rounding| rounding as usize)];
            super::round_to_integer(call, op)
        }),
        "sqrt" => constrained(|call, rounding| {
            let [value] = floats(call)?;
            let root = call.apply(Std::Sqrt, &[value]);
            Ok(rounding.map_or(root, |rounding| {
                let [below, above] = product_against(call, [root, root], value);
                corrected(call, root, [above, below], rounding)
            }))
        }),
        "fmuladd" => constrained(|call, rounding| {
            let [left, right, addend] = call.exactly()?;
            let product = arithmetic(call, FMul, [left, right], rounding)?;
            arithmetic(call, FAdd, [product, addend], rounding)
        }),
        _ => {
            // The others are approximations, whose error no mode bounds, or else they are exact.
            let (plain, is_rounded) = (super::find(&format!("llvm.{name}"))?, matches!(name, "fma" | "ldexp"));
            constrained(move |call, rounding| match rounding {
                Some(_) if is_rounded => Err(unsupported!("it can only be rounded to nearest")),
                _ => (plain.emit)(call),
            })
        }
    }
}

/// `emit` gets the call without its metadata, and the rounding unless that is to nearest.
fn constrained(emit: impl Fn(&mut Call, Option<Rounding>) -> Result<Value> + 'static) -> Option<Recipe> {
    recipe(move |call| {
        let rounding = match texts(call).find_map(|text| text.strip_prefix("round.")) {
            None | Some("dynamic" | "tonearest") => None,
            Some("towardzero") => Some(Rounding::TowardZero),
            Some("upward") => Some(Rounding::Up),
            Some("downward") => Some(Rounding::Down),
            Some(mode) => return Err(unsupported!("OpenCL has no rounding mode `{mode}`")),
        };
        let Call { build, args, .. } = call;
        args.retain(|arg| !matches!(build.module.types.kind(build.ty(*arg)), TypeKind::Foreign(_)));
        emit(call, rounding)
    })
}

/// The call's metadata strings.
fn texts<'c>(call: &'c Call) -> impl Iterator<Item = &'c str> {
    let holder = crate::export::attachment(call.module, call.body[call.id].notes, marker::ARGUMENTS);
    let operands = holder.into_iter().flat_map(|node| &call.module.metadata.nodes[node].operands);
    operands.filter_map(
        |operand| if let NodeOperand::String(text) = operand.1 { Some(&call.module.strings[text]) } else { None },
    )
}

/// All the operands, which must be floats of the result's type.
fn floats<const N: usize>(call: &Call) -> Result<[Value; N]> {
    require(call.module.types.is_float(call.result) && call.args.iter().all(|&arg| call.ty(arg) == call.result))?;
    call.exactly()
}

fn arithmetic(call: &mut Call, op: BinaryOp, [left, right]: [Value; 2], rounding: Option<Rounding>) -> Result<Value> {
    let Some(rounding) = rounding.filter(|_| op != FRem) else { return Ok(call.binary(op, left, right)) };
    require(call.module.types.is_float(call.result) && [left, right].map(|value| call.ty(value)) == [call.result; 2])?;
    let (nearest, sides) = match op {
        FMul => {
            let product = call.binary(FMul, left, right);
            (product, product_against(call, [left, right], product))
        }
        FDiv => {
            let quotient = call.binary(FDiv, left, right);
            let ([below, above], flips) =
                (product_against(call, [quotient, right], left), call.test(FloatTest::SignBit, right));
            (quotient, [call.select(flips, below, above), call.select(flips, above, below)])
        }
        _ => {
            let right = if op == FSub { negated(call, right) } else { right };
            sum(call, left, right, rounding)
        }
    };
    Ok(corrected(call, nearest, sides, rounding))
}

fn negated(build: &mut Builder, value: Value) -> Value {
    build.emit(Inst::Negate { value }, build.ty(value))
}

/// The nearest sum, and whether the exact one lies below it and above it.
fn sum(build: &mut Builder, left: Value, right: Value, rounding: Rounding) -> (Value, [Value; 2]) {
    let nearest = if rounding == Rounding::Down {
        // Terms that cancel give -0 in this mode.
        let [left, right] = [left, right].map(|term| negated(build, term));
        let opposite = build.binary(FAdd, left, right);
        negated(build, opposite)
    } else {
        build.binary(FAdd, left, right)
    };
    let sizes = [left, right].map(|term| build.apply(Std::Fabs, &[term]));
    let in_order = build.float_compare(Oge, sizes[0], sizes[1]);
    let (large, small) = (build.select(in_order, left, right), build.select(in_order, right, left));
    let kept = build.binary(FSub, nearest, large);
    (nearest, [Olt, Ogt].map(|side| build.float_compare(side, small, kept)))
}

/// Whether the exact product lies below `bound`, and above it. A difference too small to hold still has its sign.
fn product_against(build: &mut Builder, [left, right]: [Value; 2], bound: Value) -> [Value; 2] {
    [[left, right, negated(build, bound)], [negated(build, left), right, bound]].map(|terms| {
        let difference = build.apply(Std::Fma, &terms);
        let (is_number, is_negative) =
            (build.float_compare(Ord, difference, difference), build.test(FloatTest::SignBit, difference));
        build.and(is_number, is_negative)
    })
}

/// `nearest`, or its neighbour on the side of the exact result if the rounding goes that way.
fn corrected(build: &mut Builder, nearest: Value, [below, above]: [Value; 2], rounding: Rounding) -> Value {
    let (is_negative, bits) = (build.test(FloatTest::SignBit, nearest), build.float_bits(nearest));
    let [inward, outward] = [-1, 1].map(|step| build.binary_with(Add, bits, step));
    let (moves, neighbour) = match rounding {
        Rounding::Up => (above, build.select(is_negative, inward, outward)),
        Rounding::Down => (below, build.select(is_negative, outward, inward)),
        _ => (build.select(is_negative, above, below), inward),
    };
    let result = build.select(moves, neighbour, bits);
    build.cast(CastOp::Bitcast, result, build.ty(nearest))
}
