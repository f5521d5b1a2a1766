//! Image instructions. The IR has no value for an image with its sampler, so a read takes both from the call
//! that joined them, and [`remove_joins`] then removes that call.

use crate::builtins::call::*;
use crate::builtins::demangle::{Base, Signature, demangle};
use crate::builtins::opencl::images::sampler;
use planish_ir::*;

// The bits of SPIR-V's `ImageOperands`.
const LOD: u64 = 2;
const SAMPLE: u64 = 0x40;
const SIGN_EXTEND: u64 = 0x1000;
const ZERO_EXTEND: u64 = 0x2000;

pub fn find(op: &str, result: &str, signature: &Signature) -> Option<Recipe> {
    let reads_signed = !result.starts_with('u');
    let writes_signed = !matches!(signature.param(2).base, Base::Unsigned(_));
    match op {
        "ImageRead" => recipe(move |call| {
            let signed = take_operands(call, 2, SAMPLE)?.unwrap_or(reads_signed);
            Ok(call.forward(Builtin::Image(ImageOp::Read { signed: signed && call.module.types.is_int(call.result) })))
        }),
        "ImageWrite" => recipe(move |call| {
            let is_int = call.module.types.is_int(call.ty(call.leading::<3>()?[2]));
            let signed = take_operands(call, 3, 0)?.unwrap_or(writes_signed) && is_int;
            Ok(call.forward(Builtin::Image(ImageOp::Write { signed })))
        }),
        "ImageSampleExplicitLod" => recipe(move |call| {
            let signed = take_operands(call, 2, LOD)?.unwrap_or(reads_signed) && call.module.types.is_int(call.result);
            let joined = joined(call)?;
            call.args.remove(0);
            call.args.insert_from_slice_copy(0, &joined);
            if call.args.len() == 4 && call.module.is_zero(call.args[3]) {
                call.args.pop();
            }
            Ok(call.forward(Builtin::Image(ImageOp::Sample { signed })))
        }),
        "Image" => recipe(|call| Ok(joined(call)?[0])),
        "ImageQuerySize" | "ImageQuerySizeLod" => recipe(size),
        "ImageQueryFormat" => query(ImageOp::ChannelDataType),
        "ImageQueryOrder" => query(ImageOp::ChannelOrder),
        "ImageQueryLevels" => query(ImageOp::MipLevels),
        "ImageQuerySamples" => query(ImageOp::Samples),
        "ConstantSampler" => recipe(|call| {
            let [addressing, normalized, filter] = [call.literal(0)?, call.literal(1)?, call.literal(2)?];
            require(addressing < 5 && normalized < 2 && filter < 2)?;
            sampler(call, (normalized | addressing << 1 | 0x10 << filter) as u32)
        }),
        _ => None,
    }
}

/// Takes out the mask at `index`, if there is one, and gives the sign that it states.
fn take_operands(call: &mut Call, index: usize, allowed: u64) -> Result<Option<bool>> {
    if call.args.len() <= index {
        return Ok(None);
    }
    let mask = call.literal(index)?;
    call.args.remove(index);
    if mask & !(allowed | SIGN_EXTEND | ZERO_EXTEND) != 0 {
        return Err(unsupported!("the image operands {mask:#x} are not supported"));
    }
    Ok((mask & (SIGN_EXTEND | ZERO_EXTEND) != 0).then_some(mask & SIGN_EXTEND != 0))
}

pub fn is_join(symbol: &str) -> bool {
    demangle(symbol).map_or(symbol, |signature| signature.name) == "__spirv_SampledImage"
}

fn passed_on() -> Error {
    unsupported!("a sampled image is not read where it is made").help("pass the image and the sampler instead")
}

/// The image and the sampler in the first operand.
fn joined(call: &Call) -> Result<[Value; 2]> {
    match call.body.definition(call.leading::<1>()?[0]) {
        Some(Inst::Call { callee, args }) if is_join(call.module.function_name(callee)) => {
            call.body[args].as_array().copied().ok_or_else(misfit)
        }
        _ => Err(passed_on()),
    }
}

pub fn remove_joins(module: &mut Module) -> Result<()> {
    let is_declared = |function: &Function| function.body.is_none() && is_join(&module.strings[function.name]);
    let joins: rustc_hash::FxHashSet<FunctionId> =
        module.live_functions().filter(|entry| is_declared(entry.1)).map(|entry| entry.0).collect();
    if joins.is_empty() {
        return Ok(());
    }
    let joins = |inst: Option<Inst>| matches!(inst, Some(Inst::Call { callee, .. }) if joins.contains(&callee));
    module.rewrite_all(|build, id, inst| {
        let mut is_used = false;
        build.body.for_each_operand(id, |operand| is_used |= joins(build.body.definition(operand)));
        match inst {
            Inst::Debug { .. } if is_used => Ok(Rewrite::Remove),
            _ if is_used => Err(passed_on()),
            _ => Ok(if joins(Some(inst)) { Rewrite::Remove } else { Rewrite::Keep }),
        }
    })
}

fn query(op: ImageOp) -> Option<Recipe> {
    recipe(move |call| {
        let answer = call.forward(Builtin::Image(op));
        Ok(call.build.binary_with(BinaryOp::Sub, call.integer(answer)?, op.first_enumerant()))
    })
}

fn size(call: &mut Call) -> Result<Value> {
    let ([image], element) = (call.leading()?, call.module.types.scalar(call.result));
    let TypeKind::Handle(Handle::Image(ty)) = call.module.types.kind(call.ty(image)) else { return Err(misfit()) };
    if call.args.len() > 1 && call.known(1) != Some(0) {
        return Err(unsupported!("only the size of mipmap level 0 is supported"));
    }
    let sizes: Vec<Value> = ty.size_queries().map(|op| call.builtin(Builtin::Image(op), &[image], element)).collect();
    if element == call.result { Ok(sizes[0]) } else { call.give_members(&sizes) }
}
