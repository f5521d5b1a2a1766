//! Constants and module variables.

use super::typing::Checker;
use crate::*;

pub fn check_all(module: &Module) -> Result<()> {
    let mut scratch = Body::default();
    // For each constant, how deep it nests, or why it is wrong. A wrong one is a fault only where it is used.
    let mut depths: Vec<Result<u32>> = Vec::with_capacity(module.constants.all().len());
    for constant in module.constants.all() {
        let operands = module.constants[constant].operands();
        let deepest =
            operands.iter().try_fold(0, |deepest: u32, operand| Ok(deepest.max(depths[operand.index()].clone()?)));
        depths.push(match deepest {
            Ok(limits::NESTING..) => Err(too_large!("a constant is nested more than {} deep", limits::NESTING)),
            Ok(depth) => check_one(module, &mut scratch, constant).map(|()| depth + u32::from(!operands.is_empty())),
            Err(error) => Err(error),
        });
    }
    let check_use = |constant: Const, place: Place| depths[constant.index()].clone().map_err(|error| error.at(place));
    for (_, global) in module.live_globals() {
        let Some(initializer) = global.initializer else { continue };
        check_use(initializer, global.place)?;
        if module.constants.ty(initializer) != global.ty || global.ty == Type::VOID {
            let (name, ty) = (&module.strings[global.name], module.describe(global.ty));
            return Err(invalid!("the initializer of @{name} is not a {ty}").at(global.place));
        }
    }
    if depths.iter().all(Result::is_ok) {
        return Ok(());
    }
    for (function, body) in module.bodies() {
        for id in body.placed() {
            let mut result = Ok(0);
            body.for_each_operand(id, |operand| {
                if let (Some(constant), Ok(_)) = (operand.as_const(), &result) {
                    result = check_use(constant, body[id].place);
                }
            });
            result.map_err(|error| error.in_function(module.function_name(function)))?;
        }
    }
    Ok(())
}

fn check_one(module: &Module, scratch: &mut Body, constant: Const) -> Result<()> {
    let (types, ty) = (&module.types, module.constants.ty(constant));
    let is_number = matches!(types.kind(ty), TypeKind::Int(_) | TypeKind::Float(_));
    let fits = match &module.constants[constant] {
        Constant::Bits(bits) => is_number && types.bits(ty) <= 64 && bits & !low_mask(types.bits(ty)) == 0,
        Constant::Wide(words) => {
            is_number && types.bits(ty) > 64 && words.len() == types.bits(ty).div_ceil(64) as usize
        }
        Constant::Null => !is_number && ty != Type::VOID,
        Constant::Undef | Constant::Poison => ty != Type::VOID,
        Constant::Members(members) => Checker { module, body: scratch, result: Type::VOID }
            .are_members(ty, members.iter().map(|&member| member.into())),
        Constant::Bytes(bytes) => module.byte_array_stride(ty).is_some() && bytes.len() as u64 == types.size(ty),
        &Constant::Global(id) => {
            !module.globals[id].removed && types.kind(ty) == TypeKind::Pointer(module.globals[id].space)
        }
        &Constant::Function(id) => !module.functions[id].removed && matches!(types.kind(ty), TypeKind::Pointer(_)),
        &Constant::Specializable { default, .. } => {
            module.constants.ty(default) == ty && module.as_bits(default).is_some()
        }
        Constant::Sampler(_) => types.kind(ty) == TypeKind::Handle(Handle::Sampler),
        Constant::Expression(expression) => {
            let operands: Vec<Value> = expression.operands.iter().map(|&operand| operand.into()).collect();
            let inst = expression.op.to_inst(scratch, &operands);
            let inst = inst.ok_or_else(|| invalid!("a constant expression has the wrong number of operands"))?;
            return Checker { module, body: scratch, result: Type::VOID }.check(inst, ty);
        }
    };
    if fits { Ok(()) } else { Err(invalid!("a constant does not fit its type, {}", module.describe(ty))) }
}
