//! Image functions and samplers.

use crate::builtins::call::*;
use planish_ir::*;

pub fn find(name: &str) -> Option<Recipe> {
    use ImageOp::*;
    let signed = name.ends_with("imagei");
    match name {
        "read_imagef" | "read_imageh" | "read_imagei" | "read_imageui" => recipe(move |call| read(call, signed)),
        "write_imagef" | "write_imageh" | "write_imagei" | "write_imageui" => {
            recipe(move |call| match call.args.len() {
                4 => Err(unsupported!("writes to a mipmap level are not supported")),
                _ => Ok(call.forward(Builtin::Image(Write { signed }))),
            })
        }
        "get_image_dim" => recipe(dimensions),
        _ => {
            let queries = [Width, Height, Depth, ArraySize, ChannelDataType, ChannelOrder, MipLevels, Samples];
            direct(Builtin::Image(queries.into_iter().find(|op| op.name() == name)?))
        }
    }
}

fn read(call: &mut Call, signed: bool) -> Result<Value> {
    let [_, second] = call.leading()?;
    let op = match call.module.types.kind(call.ty(second)) {
        TypeKind::Handle(_) if call.args.len() == 5 => {
            return Err(unsupported!("reads with gradients are not supported"));
        }
        TypeKind::Handle(_) => ImageOp::Sample { signed },
        _ => ImageOp::Read { signed },
    };
    Ok(call.forward(Builtin::Image(op)))
}

fn dimensions(call: &mut Call) -> Result<Value> {
    let [image] = call.exactly()?;
    let query = |call: &mut Call, op| call.builtin(Builtin::Image(op), &[image], Type::I32);
    let mut sizes = vec![query(call, ImageOp::Width), query(call, ImageOp::Height)];
    if call.module.types.lanes(call.result) == Some(4) {
        sizes.extend([query(call, ImageOp::Depth), call.zero(Type::I32)]);
    }
    call.give_members(&sizes)
}

/// The sampler with these `CLK_*` flags.
pub fn sampler(call: &mut Call, flags: u32) -> Result<Value> {
    let ty = call.module.types.intern(TypeKind::Handle(Handle::Sampler));
    Ok(call.module.constants.intern(ty, Constant::Sampler(flags)).into())
}
