//! Reading, writing and measuring images.

use super::{Arg, Args};
use crate::function::Printer;
use crate::function::form::{Form, Repr, Want};
use crate::number::Number;
use planish_ir::*;

impl Printer<'_, '_> {
    pub(super) fn image(&mut self, op: ImageOp, values: &[Value], ty: Type) -> Form {
        let TypeKind::Handle(Handle::Image(image)) = self.module.types.kind(self.type_of(values[0])) else {
            unreachable!("the operands are verified");
        };
        let signed =
            |value: &Value| Arg::Number(*value, Want::Typed { signed: self.module.types.is_int(self.type_of(*value)) });
        let mut args: Args = values.iter().map(signed).collect();
        if op == ImageOp::MipLevels || matches!(op, ImageOp::Sample { .. }) && values.len() == 4 {
            self.unit.need_opencl_2("mipmaps");
            self.unit.need_extension("cl_khr_mipmap_image");
        }
        match op {
            ImageOp::Write { signed } => {
                args[2] = Arg::Number(values[2], Want::Typed { signed });
                self.call(op.opencl_name(&self.module.types, self.type_of(values[2])), &args, None)
            }
            ImageOp::Read { signed } | ImageOp::Sample { signed } => {
                let texel = self.unit.number(ty).signed_if(signed);
                let given = Number { lanes: if image.depth { 1 } else { 4 }, ..texel };
                let start = self.out.len();
                let form = self.call(op.opencl_name(&self.module.types, ty), &args, Some(given));
                if texel.lanes < given.lanes {
                    put!(self.out, ".s", &"0123"[..texel.lanes as usize]);
                } else if texel.lanes > given.lanes {
                    return self.cast(start, form, texel);
                }
                Form::atom(Repr::of(texel))
            }
            ImageOp::ArraySize => self.call_for_integer(op.name(), &args, Self::SIZE, ty),
            _ => self.call_for_integer(op.name(), &args, Number::INT, ty),
        }
    }
}
