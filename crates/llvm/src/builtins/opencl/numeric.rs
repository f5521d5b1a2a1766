//! OpenCL.std, conversions and relational functions.

use crate::builtins::call::*;
use crate::builtins::demangle::{Base, Signature, Spelled};
use planish_ir::*;

pub fn find(signature: &Signature) -> Option<Recipe> {
    let (name, first) = (signature.name, signature.param(0));
    if let Some(target) = name.strip_prefix("convert_") {
        return conversion(target, first.is_signed());
    }
    if let Some(test) = FloatTest::from_name(name) {
        return float_test(test);
    }
    match name {
        "isequal" => comparison(FloatPredicate::Oeq),
        "isnotequal" => comparison(FloatPredicate::Une),
        "isgreater" => comparison(FloatPredicate::Ogt),
        "isgreaterequal" => comparison(FloatPredicate::Oge),
        "isless" => comparison(FloatPredicate::Olt),
        "islessequal" => comparison(FloatPredicate::Ole),
        "islessgreater" => comparison(FloatPredicate::One),
        "isordered" => comparison(FloatPredicate::Ord),
        "isunordered" => comparison(FloatPredicate::Uno),
        "any" => across_lanes(Builtin::Any, IntPredicate::Slt),
        "all" => across_lanes(Builtin::All, IntPredicate::Slt),
        "dot" if matches!(first.base, Base::Float(_)) => recipe(dot),
        "prefetch" => prefetch(first),
        _ if name.starts_with("vload") || name.starts_with("vstore") => vector_access(name),
        _ => standard(overload(name, first.base)?),
    }
}

/// The instruction of that name for operands of this kind.
fn overload(name: &str, first: Base) -> Option<Std> {
    let wanted = match first {
        Base::Signed(_) => Class::Signed,
        Base::Unsigned(_) => Class::Unsigned,
        Base::Float(_) => Class::Float,
        Base::Handle(_) | Base::Other => return None,
    };
    let mut named = Std::ALL.iter().copied().filter(|op| op.opencl_name() == name);
    named.clone().find(|op| op.operand_classes().next() == Some(wanted)).or_else(|| named.next())
}

/// OpenCL C takes a scalar for some operands where SPIR-V takes a vector.
pub fn standard(op: Std) -> Option<Recipe> {
    if op.result_class() == Class::Void {
        // Whether these fit also depends on the value of a rounding operand.
        return recipe(move |call| Ok(call.forward(op)));
    }
    direct_or(op, move |call| {
        for (index, class) in op.operand_classes().enumerate().take(call.args.len()) {
            if class.is_subject() || class == Class::Int32 {
                call.args[index] = call.spread(call.args[index]);
            }
        }
        Ok(call.forward(op))
    })
}

/// Splits the suffixes off a name such as `int4_sat_rte`.
pub fn split_suffixes(name: &str) -> (&str, bool, Option<Rounding>) {
    let rounded = name.rsplit_once('_').and_then(|(rest, suffix)| Some((rest, Rounding::from_name(suffix)?)));
    let rest = rounded.map_or(name, |(rest, _)| rest);
    let saturated = rest.strip_suffix("_sat");
    (saturated.unwrap_or(rest), saturated.is_some(), rounded.map(|(_, rounding)| rounding))
}

fn without_lanes(name: &str) -> &str {
    name.trim_end_matches(|letter: char| letter.is_ascii_digit())
}

fn conversion(target: &str, from_signed: bool) -> Option<Recipe> {
    let (target, saturate, rounding) = split_suffixes(target);
    let to_signed = match without_lanes(target) {
        "char" | "short" | "int" | "long" => true,
        "uchar" | "ushort" | "uint" | "ulong" | "half" | "float" | "double" => false,
        _ => return None,
    };
    converting(Conversion { from_signed, to_signed, saturate, rounding })
}

pub fn converting(conversion: Conversion) -> Option<Recipe> {
    recipe(move |call| call.give_converted(call.exactly::<1>()?[0], conversion))
}

fn vector_access(name: &str) -> Option<Recipe> {
    let (name, false, rounding) = split_suffixes(name) else { return None };
    let stem = without_lanes(name);
    let op = match (stem, stem.len() < name.len(), rounding.is_some()) {
        ("vload", true, false) => Std::Vloadn,
        ("vstore", true, false) => Std::Vstoren,
        ("vload_half" | "vloada_half", false, false) => Std::VloadHalf,
        ("vload_half", true, false) => Std::VloadHalfn,
        ("vloada_half", true, false) => Std::VloadaHalfn,
        ("vstore_half" | "vstorea_half", false, false) => Std::VstoreHalf,
        ("vstore_half" | "vstorea_half", false, true) => Std::VstoreHalfR,
        ("vstore_half", true, false) => Std::VstoreHalfn,
        ("vstore_half", true, true) => Std::VstoreHalfnR,
        ("vstorea_half", true, false) => Std::VstoreaHalfn,
        ("vstorea_half", true, true) => Std::VstoreaHalfnR,
        _ => return None,
    };
    recipe(move |call| {
        call.args.extend(rounding.map(|rounding| call.build.int(Type::I32, rounding as i64)));
        Ok(call.forward(op))
    })
}

/// The IR counts bytes where OpenCL counts elements.
pub fn prefetch(pointer: Spelled) -> Option<Recipe> {
    recipe(move |call| {
        let [address, count] = call.exactly()?;
        let element = pointer.number_type(&mut call.module.types).unwrap_or(Type::I8);
        let (count, stride) = (call.integer(count)?, call.module.types.size(element));
        let bytes = call.binary_with(BinaryOp::Mul, count, stride as i64);
        Ok(call.give(Std::Prefetch, &[address, bytes]))
    })
}

pub fn float_test(test: FloatTest) -> Option<Recipe> {
    recipe(move |call| {
        let [value] = call.exactly()?;
        let truth = call.test(test, value);
        call.give_truth(truth)
    })
}

pub fn comparison(predicate: FloatPredicate) -> Option<Recipe> {
    recipe(move |call| {
        let [left, right] = call.exactly()?;
        let truth = call.float_compare(predicate, left, right);
        call.give_truth(truth)
    })
}

/// Whether any or all of the lanes compare so with zero.
pub fn across_lanes(combine: Builtin, predicate: IntPredicate) -> Option<Recipe> {
    recipe(move |call| {
        let value = call.integer(call.exactly::<1>()?[0])?;
        let mut truth = call.compare_with(predicate, value, 0);
        if call.ty(truth) != Type::BOOL {
            truth = call.builtin(combine, &[truth], Type::BOOL);
        }
        call.give_truth(truth)
    })
}

pub fn dot(call: &mut Call) -> Result<Value> {
    let [left, right] = call.exactly()?;
    Ok(if call.ty(left) == call.result { call.binary(BinaryOp::FMul, left, right) } else { call.forward(Builtin::Dot) })
}
