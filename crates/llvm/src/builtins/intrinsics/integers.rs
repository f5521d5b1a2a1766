//! Fixed-point arithmetic and rare bit operations, as plain instructions.

use crate::builtins::call::*;
use planish_ir::{BinaryOp::*, *};

pub fn find(name: &str) -> Option<Recipe> {
    if let Some(op) = name.strip_prefix("masked.").and_then(BinaryOp::from_name) {
        return recipe(move |call| {
            let ([left, right, mask], one) = (call.exactly()?, call.build.int(call.integer_result()?, 1));
            let divisor = call.select(mask, right, one);
            Ok(call.binary(op, left, divisor))
        });
    }
    match name {
        "clmul" => recipe(carryless_product),
        "pext" => recipe(|call| move_bits(call, false)),
        "pdep" => recipe(|call| move_bits(call, true)),
        _ => {
            let (op, saturate) = name
                .strip_suffix(".fix.sat")
                .map(|op| (op, true))
                .or(name.strip_suffix(".fix").map(|op| (op, false)))?;
            let (signed, divides) = (op.starts_with('s'), op.ends_with("div"));
            matches!(op, "smul" | "umul" | "sdiv" | "udiv")
                .then(|| recipe(move |call| fixed_point(call, divides, signed, saturate)))?
        }
    }
}

/// The first two operands, which must be integers of the result's type.
fn operands(call: &Call) -> Result<[Value; 2]> {
    let operands = call.leading()?;
    require(operands.map(|operand| call.ty(operand)) == [call.integer_result()?; 2]).map(|()| operands)
}

/// Rounds down, as LLVM's own expansion does.
fn fixed_point(call: &mut Call, divides: bool, signed: bool, saturate: bool) -> Result<Value> {
    let ([left, right], scale) = (operands(call)?, call.literal(2)?);
    let width = call.lane_bits(left);
    require(scale <= u64::from(width))?;
    let double = call.module.types.int(2 * width);
    let (left, right) = (call.resized(left, double, signed)?, call.resized(right, double, signed)?);
    let wide = if divides {
        let scaled = call.binary_with(Shl, left, scale as i64);
        if signed { floor_quotient(call, scaled, right) } else { call.binary(UDiv, scaled, right) }
    } else {
        let product = call.mul(left, right);
        call.binary_with(if signed { AShr } else { LShr }, product, scale as i64)
    };
    call.give_converted(wide, Conversion { from_signed: signed, to_signed: signed, saturate, rounding: None })
}

fn floor_quotient(build: &mut Builder, left: Value, right: Value) -> Value {
    let (quotient, rest, signs) =
        (build.binary(SDiv, left, right), build.binary(SRem, left, right), build.xor(left, right));
    let (is_inexact, is_negative) =
        (build.compare_with(IntPredicate::Ne, rest, 0), build.compare_with(IntPredicate::Slt, signs, 0));
    let (is_too_large, less) = (build.and(is_inexact, is_negative), build.binary_with(Sub, quotient, 1));
    build.select(is_too_large, less, quotient)
}

/// Bit `position` of `value`, as 0 or 1.
fn bit(build: &mut Builder, value: Value, position: Value) -> Value {
    let shifted = build.lshr(value, position);
    build.binary_with(And, shifted, 1)
}

fn carryless_product(call: &mut Call) -> Result<Value> {
    let ([left, right], ty) = (operands(call)?, call.result);
    let mut product = call.zero(ty);
    for position in 0..call.lane_bits(left) {
        let position = call.int(ty, position.into());
        let (digit, shifted) = (bit(call, right, position), call.shl(left, position));
        let term = call.mul(shifted, digit);
        product = call.xor(product, term);
    }
    Ok(product)
}

/// Moves bits between the mask's positions and the low end: to the mask with `deposits`, else from it.
fn move_bits(call: &mut Call, deposits: bool) -> Result<Value> {
    let ([value, mask], ty) = (operands(call)?, call.result);
    let (mut result, mut packed) = (call.zero(ty), call.zero(ty));
    for position in 0..call.lane_bits(value) {
        let position = call.int(ty, position.into());
        let (from, to) = if deposits { (packed, position) } else { (position, packed) };
        let (is_chosen, shifted) = (bit(call, mask, position), call.lshr(value, from));
        let digit = call.and(shifted, is_chosen);
        let moved = call.shl(digit, to);
        (result, packed) = (call.or(result, moved), call.add(packed, is_chosen));
    }
    Ok(result)
}
