//! Bit fields and integer dot products, from `cl_khr_extended_bit_ops` and `cl_khr_integer_dot_product`.
//! Few drivers have them, so they become plain arithmetic.

use crate::builtins::call::*;
use crate::builtins::demangle::Signature;
use planish_ir::*;

pub fn find(signature: &Signature) -> Option<Recipe> {
    let signed = [0, 1].map(|index| signature.param(index).is_signed());
    match signature.name {
        "bit_reverse" => direct(Intrinsic::BitReverse),
        "bitfield_insert" => recipe(insert_field),
        "bitfield_extract_signed" => recipe(|call| extract_field(call, true)),
        "bitfield_extract_unsigned" => recipe(|call| extract_field(call, false)),
        "dot" => integer_dot(signed, false),
        "dot_acc_sat" => integer_dot(signed, true),
        name => {
            let (stem, signs) = name.split_once("_4x8packed_")?;
            let signed = match signs {
                "uu_uint" => [false, false],
                "ss_int" => [true, true],
                "us_int" => [false, true],
                "su_int" => [true, false],
                _ => return None,
            };
            matches!(stem, "dot" | "dot_acc_sat").then(|| integer_dot(signed, stem != "dot"))?
        }
    }
}

/// The offset or length of a field, in the result's type.
fn field_bound(call: &mut Call, bound: Value) -> Result<Value> {
    let element = call.module.types.scalar(call.integer_result()?);
    let bound = call.resized(bound, element, false)?;
    Ok(call.spread(bound))
}

pub fn insert_field(call: &mut Call) -> Result<Value> {
    let [base, field, offset, count] = call.exactly()?;
    let (offset, count) = (field_bound(call, offset)?, field_bound(call, count)?);
    require([base, field, offset, count].iter().all(|&value| call.ty(value) == call.result))?;
    Ok(call.insert_bit_field(base, field, offset, count))
}

pub fn extract_field(call: &mut Call, signed: bool) -> Result<Value> {
    let [base, offset, count] = call.exactly()?;
    let (offset, count) = (field_bound(call, offset)?, field_bound(call, count)?);
    require([base, offset, count].iter().all(|&value| call.ty(value) == call.result))?;
    Ok(call.extract_bit_field(base, offset, count, signed))
}

/// A scalar operand packs four bytes. With `saturate`, a third operand is added without overflow.
pub fn integer_dot(signed: [bool; 2], saturate: bool) -> Option<Recipe> {
    recipe(move |call| {
        let (mut operands, ty) = (call.leading::<2>()?, call.integer_result()?);
        for operand in &mut operands {
            if call.ty(call.integer(*operand)?) == Type::I32 {
                let bytes = call.module.types.vector(Type::I8, 4);
                *operand = call.cast(CastOp::Bitcast, *operand, bytes);
            }
        }
        let lanes = operands.map(|operand| call.module.types.lanes(call.ty(operand)));
        require(lanes[0].is_some() && lanes[0] == lanes[1] && call.module.types.lanes(ty).is_none())?;
        let sum = call.integer_dot(operands, signed, ty);
        if !saturate {
            return Ok(sum);
        }
        let [_, _, accumulator] = call.leading()?;
        Ok(call.give(if signed.contains(&true) { Std::SAddSat } else { Std::UAddSat }, &[sum, accumulator]))
    })
}
