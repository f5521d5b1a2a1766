//! LLVM's target-independent intrinsics, by name.

mod constrained;
mod hints;
mod integers;
mod masked;
mod memory;
mod spv;
mod vectors;

use super::call::*;
use super::opencl::numeric::converting;
use planish_ir::*;

/// The intrinsics that mean just what an OpenCL built-in means.
#[rustfmt::skip]
const STANDARD: [(&str, Std); 37] = [
    ("fabs", Std::Fabs), ("copysign", Std::Copysign), ("fma", Std::Fma),
    ("floor", Std::Floor), ("ceil", Std::Ceil), ("trunc", Std::Trunc), ("round", Std::Round), ("rint", Std::Rint),
    ("nearbyint", Std::Rint), ("roundeven", Std::Rint), ("sqrt", Std::Sqrt), ("pow", Std::Pow),
    ("sin", Std::Sin), ("cos", Std::Cos), ("tan", Std::Tan), ("asin", Std::Asin), ("acos", Std::Acos),
    ("atan", Std::Atan), ("atan2", Std::Atan2), ("sinh", Std::Sinh), ("cosh", Std::Cosh), ("tanh", Std::Tanh),
    ("exp", Std::Exp), ("exp2", Std::Exp2), ("exp10", Std::Exp10),
    ("log", Std::Log), ("log2", Std::Log2), ("log10", Std::Log10),
    ("smax", Std::SMax), ("smin", Std::SMin), ("umax", Std::UMax), ("umin", Std::UMin), ("ctpop", Std::Popcount),
    ("sadd.sat", Std::SAddSat), ("uadd.sat", Std::UAddSat), ("ssub.sat", Std::SSubSat), ("usub.sat", Std::USubSat),
];

/// These take a last operand that allows poison for one input.
const FLAGGED: [(&str, Std); 3] = [("abs", Std::SAbs), ("ctlz", Std::Clz), ("cttz", Std::Ctz)];

pub fn find(symbol: &str) -> Option<Recipe> {
    let symbol = without_types(symbol);
    let name = symbol.strip_prefix("llvm.")?;
    let name = name.strip_prefix("experimental.").unwrap_or(name);
    match name.split_once('.') {
        Some(("constrained", name)) => constrained::find(name),
        Some(("spv", name)) => spv::find(name),
        _ if let Some(recipe) = extreme(name) => Some(recipe),
        _ if let Some(intrinsic) = Intrinsic::from_name(symbol) => direct(intrinsic),
        _ => [numeric, hints::find, integers::find, masked::find, memory::find, vectors::find]
            .iter()
            .find_map(|find| find(name)),
    }
}

/// The name of an overloaded intrinsic ends in its types.
pub fn without_types(symbol: &str) -> &str {
    let is_type = |part: &str| match part.as_bytes() {
        [b'i' | b'f' | b'p' | b'v' | b'a' | b'b', b'0'..=b'9', ..] => true,
        _ => ["bf16", "s_", "sl_", "nxv", "ppcf128", "tspirv"].iter().any(|start| part.starts_with(start)),
    };
    let first_type = symbol.match_indices('.').find(|&(dot, _)| is_type(&symbol[dot + 1..]));
    first_type.map_or(symbol, |(dot, _)| &symbol[..dot])
}

/// LLVM puts -0 below +0 unless the call says `nsz`. OpenCL's `fmin` and `fmax` may give either.
fn extreme(name: &str) -> Option<Recipe> {
    let (exact, loose) = match name {
        "minnum" | "minimumnum" => (Intrinsic::MinimumNum, Std::Fmin),
        "maxnum" | "maximumnum" => (Intrinsic::MaximumNum, Std::Fmax),
        _ => return None,
    };
    recipe(move |call| {
        Ok(if call.body[call.id].hints.contains(Hints::NO_SIGNED_ZERO) {
            call.forward(loose)
        } else {
            call.forward(exact)
        })
    })
}

fn numeric(name: &str) -> Option<Recipe> {
    let find_in = |table: &[(&str, Std)]| table.iter().find(|entry| entry.0 == name).map(|entry| entry.1);
    if let Some(op) = find_in(&STANDARD) {
        return direct(op);
    }
    if let Some(op) = find_in(&FLAGGED) {
        return recipe(move |call| Ok(call.give(op, &call.leading::<1>()?)));
    }
    match name {
        "fptosi.sat" | "fptoui.sat" => converting(Conversion {
            from_signed: true,
            to_signed: name == "fptosi.sat",
            saturate: true,
            rounding: None,
        }),
        "lround" | "llround" => recipe(|call| round_to_integer(call, Std::Round)),
        "lrint" | "llrint" => recipe(|call| round_to_integer(call, Std::Rint)),
        "powi" => recipe(|call| with_exponent(call, Std::Pown)),
        "ldexp" => recipe(|call| with_exponent(call, Std::Ldexp)),
        "sincospi" => recipe(|call| {
            let [angle] = call.exactly()?;
            let pair = [Std::Sinpi, Std::Cospi].map(|op| call.apply(op, &[angle]));
            call.give_members(&pair)
        }),
        "convert.to.fp16" => recipe(|call| {
            let half = call.build.cast(CastOp::FpTrunc, call.exactly::<1>()?[0], Type::F16);
            Ok(call.float_bits(half))
        }),
        "convert.from.fp16" => recipe(|call| {
            let half = call.build.cast(CastOp::Bitcast, call.exactly::<1>()?[0], Type::F16);
            Ok(call.build.cast(CastOp::FpExt, half, call.result))
        }),
        "trap" | "ubsantrap" | "debugtrap" => trap(),
        "fptrunc.round" => constrained::find("fptrunc"),
        _ => None,
    }
}

fn round_to_integer(call: &mut Call, rounding: Std) -> Result<Value> {
    let whole = call.build.apply(rounding, &call.exactly::<1>()?);
    Ok(call.build.cast(CastOp::FpToSi, whole, call.result))
}

/// OpenCL takes the exponent as `int`, in every lane.
fn with_exponent(call: &mut Call, op: Std) -> Result<Value> {
    let [base, exponent] = call.exactly()?;
    let from = call.ty(call.integer(exponent)?);
    let to = call.module.types.shaped_like(from, Type::I32);
    let mut narrow =
        call.convert(Conversion { from_signed: true, to_signed: true, saturate: true, rounding: None }, exponent, to);
    if op == Std::Pown && call.module.types.bits(from) > call.module.types.bits(to) {
        // Past the range of `int`, only the exponent's sign and parity still matter.
        let (low, even) = (call.resize(exponent, to, true), call.binary_with(BinaryOp::And, narrow, -2));
        let parity = call.binary_with(BinaryOp::And, low, 1);
        narrow = call.or(even, parity);
    }
    let exponent = call.spread(narrow);
    Ok(call.give(op, &[base, exponent]))
}
