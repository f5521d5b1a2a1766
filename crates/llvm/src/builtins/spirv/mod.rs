//! The `__spirv_*` functions, which name SPIR-V's instructions and take their operands.

mod groups;
pub mod images;
mod synchronization;

use super::call::*;
use super::demangle::Signature;
use super::opencl::{self, bits, numeric};
use planish_ir::*;

/// For the name that follows `__spirv_`. A part such as `_Ruint4` gives the result's type.
pub fn find(name: &str, signature: &Signature) -> Option<Recipe> {
    let (stem, result) = name.split_once("_R").unwrap_or((name, ""));
    if let Some(name) = stem.strip_prefix("ocl_") {
        return standard(Std::from_spirv_name(name)?, signature);
    }
    if let Some(item) = stem.strip_prefix("BuiltIn") {
        return opencl::work_item(work_item_named(item)?);
    }
    let (op, variant) = stem.split_once('_').unwrap_or((stem, ""));
    if let Some(item) = work_item_named(op) {
        let Some(dimension) = ["x", "y", "z"].iter().position(|&axis| axis == variant) else { return direct(item) };
        return recipe(move |call| {
            let dimension = call.int(Type::I32, dimension as i64);
            Ok(call.give(item, &[dimension]))
        });
    }
    let op = op.strip_suffix("KHR").or(op.strip_suffix("EXT")).unwrap_or(op);
    (conversion(op, name).or_else(|| relation(op)).or_else(|| arithmetic(op)).or_else(|| other(op)))
        .or_else(|| synchronization::find(op))
        .or_else(|| groups::find(op, signature))
        .or_else(|| images::find(op, result, signature))
}

pub fn work_item_named(name: &str) -> Option<WorkItem> {
    let name = name.strip_suffix("KHR").unwrap_or(name);
    WorkItem::ALL.iter().copied().find(|item| item.spirv().0 == name)
}

fn standard(op: Std, signature: &Signature) -> Option<Recipe> {
    match op {
        Std::Prefetch => numeric::prefetch(signature.param(0)),
        // The last operand repeats the result's lane count.
        Std::Vloadn | Std::VloadHalfn | Std::VloadaHalfn => recipe(move |call| {
            let is_scalar = call.module.types.lanes(call.result).is_none();
            Ok(call.give(if is_scalar { op.on_scalar() } else { op }, &call.leading::<2>()?))
        }),
        _ if op.on_scalar() != op => recipe(move |call| {
            let is_scalar = call.module.types.lanes(call.ty(call.leading::<1>()?[0])).is_none();
            Ok(call.forward(if is_scalar { op.on_scalar() } else { op }))
        }),
        _ => numeric::standard(op),
    }
}

fn conversion(op: &str, name: &str) -> Option<Recipe> {
    let (_, saturate, rounding) = numeric::split_suffixes(name);
    let (from_signed, to_signed) = match op {
        "ConvertFToU" | "ConvertUToF" | "UConvert" | "FConvert" => (false, false),
        "ConvertFToS" | "ConvertSToF" | "SConvert" => (true, true),
        "SatConvertSToU" => (true, false),
        "SatConvertUToS" => (false, true),
        _ => return None,
    };
    numeric::converting(Conversion { from_signed, to_signed, saturate: saturate || op.starts_with("Sat"), rounding })
}

/// Where the result is wider than a bit, true is as in OpenCL C, which is how llvm-spirv reads these calls.
fn relation(op: &str) -> Option<Recipe> {
    let predicate = match op {
        "IsNan" => return numeric::float_test(FloatTest::IsNan),
        "IsInf" => return numeric::float_test(FloatTest::IsInf),
        "IsFinite" => return numeric::float_test(FloatTest::IsFinite),
        "IsNormal" => return numeric::float_test(FloatTest::IsNormal),
        "SignBitSet" => return numeric::float_test(FloatTest::SignBit),
        "Any" => return numeric::across_lanes(Builtin::Any, IntPredicate::Ne),
        "All" => return numeric::across_lanes(Builtin::All, IntPredicate::Ne),
        "LessOrGreater" => FloatPredicate::One,
        "Ordered" => FloatPredicate::Ord,
        "Unordered" => FloatPredicate::Uno,
        _ => {
            let (unordered, order) =
                op.strip_prefix("FOrd").map(|rest| (0, rest)).or(op.strip_prefix("FUnord").map(|rest| (8, rest)))?;
            let orders = ["Equal", "GreaterThan", "GreaterThanEqual", "LessThan", "LessThanEqual", "NotEqual"];
            FloatPredicate::ALL[unordered + 1 + orders.iter().position(|&known| known == order)?]
        }
    };
    numeric::comparison(predicate)
}

fn arithmetic(op: &str) -> Option<Recipe> {
    let (dot, saturate) = op.strip_suffix("AccSat").map_or((op, false), |dot| (dot, true));
    match dot {
        "Dot" => recipe(numeric::dot),
        "SDot" | "UDot" | "SUDot" => bits::integer_dot([dot != "UDot", dot == "SDot"], saturate),
        "BitCount" => recipe(|call| {
            let count = call.build.apply(Std::Popcount, &call.exactly::<1>()?);
            Ok(call.build.resize(count, call.integer_result()?, false))
        }),
        "BitReverse" => direct(Intrinsic::BitReverse),
        "BitFieldInsert" => recipe(bits::insert_field),
        "BitFieldSExtract" => recipe(|call| bits::extract_field(call, true)),
        "BitFieldUExtract" => recipe(|call| bits::extract_field(call, false)),
        "IAddCarry" => recipe(|call| two_words(call, |build, operands| carrying(build, BinaryOp::Add, operands))),
        "ISubBorrow" => recipe(|call| two_words(call, |build, operands| carrying(build, BinaryOp::Sub, operands))),
        "UMulExtended" | "SMulExtended" => {
            let high = if op == "SMulExtended" { Std::SMulHi } else { Std::UMulHi };
            recipe(move |call| {
                two_words(call, |build, [left, right]| [build.mul(left, right), build.apply(high, &[left, right])])
            })
        }
        "VectorTimesScalar" => recipe(|call| {
            let [vector, factor] = call.exactly()?;
            let factor = call.spread(factor);
            Ok(call.binary(BinaryOp::FMul, vector, factor))
        }),
        _ => None,
    }
}

fn carrying(build: &mut Builder, op: BinaryOp, [left, right]: [Value; 2]) -> [Value; 2] {
    let result = build.binary(op, left, right);
    let carries = build.compare(IntPredicate::Ult, if op == BinaryOp::Add { result } else { left }, right);
    [result, build.resize(carries, build.ty(left), false)]
}

/// An operation on two integers that gives two, as its result or through a first operand.
fn two_words(call: &mut Call, compute: impl Fn(&mut Builder, [Value; 2]) -> [Value; 2]) -> Result<Value> {
    let &[left, right] = call.args.last_chunk().ok_or_else(misfit)?;
    let (ty, operands) = (call.ty(left), [call.integer(left)?, right]);
    let words = compute(call, operands);
    if call.result != Type::VOID {
        return call.give_members(&words);
    }
    let (pair, access) = (call.pointer(call.exactly::<3>()?[0])?, Access::plain(call.module.types.align(ty)));
    let second = call.build.offset_by(pair, call.module.types.size(ty) as i64);
    call.store(pair, words[0], access);
    call.store(second, words[1], access);
    call.nothing()
}

fn other(op: &str) -> Option<Recipe> {
    match op {
        "Expect" => recipe(|call| Ok(call.leading::<1>()?[0])),
        "AssumeTrue" => recipe(|call| call.nothing()),
        "Abort" => trap(),
        "ReadClock" => recipe(|call| Ok(opencl::read_clock(call, synchronization::execution_scope(call)?))),
        "GenericCastToPtrExplicit" => recipe(|call| Ok(call.give(Builtin::CheckedCast, &call.leading::<1>()?))),
        "GenericCastToPtr" | "PtrCastToGeneric" => {
            recipe(|call| Ok(call.build.cast(CastOp::AddrSpace, call.leading::<1>()?[0], call.result)))
        }
        "GenericPtrMemSemantics" => recipe(|call| {
            let flags = call.forward(Builtin::FenceFlags);
            Ok(call.build.binary_with(BinaryOp::Shl, call.integer(flags)?, Memories::SPIRV_SHIFT.into()))
        }),
        "SpecConstant" => recipe(|call| {
            let (id, [_, default], ty) = (call.literal(0)? as u32, call.exactly()?, call.result);
            let default = default.as_const().filter(|&default| call.module.as_bits(default).is_some());
            let default = default.filter(|&default| call.module.constants.ty(default) == ty).ok_or_else(misfit)?;
            Ok(call.module.constants.intern(ty, Constant::Specializable { id, default }).into())
        }),
        "SpecConstantComposite" => recipe(|call| call.give_members(&call.args.clone())),
        _ if op.contains("Pipe") => refuse(opencl::PIPES),
        _ if op.starts_with("Enqueue") || op.starts_with("GetKernel") || op == "BuildNDRange" => {
            refuse(opencl::ENQUEUE)
        }
        _ if op.contains("CooperativeMatrix") || op.contains("JointMatrix") => refuse("cooperative matrices"),
        _ => None,
    }
}
