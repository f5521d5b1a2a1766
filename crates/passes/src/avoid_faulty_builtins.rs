//! Computes in another way the few built-ins that drivers get wrong, even from OpenCL C.

use crate::expand_intrinsics::integers;
use crate::*;
use planish_ir::*;

pub const PASS: Pass = Pass {
    name: "avoid-faulty-builtins",
    promise: "No `mad_sat` and no `step` on vectors is left, no saturating conversion meets a NaN, \
              and `frexp` and its kin write no local memory.",
    run: |module, _| {
        module.rewrite_where(
            Kinds::BUILTIN,
            |data| matches!(data.inst, Inst::Builtin { builtin, .. } if is_suspect(builtin)),
            avoid,
        )
    },
    find: Some(|module| {
        find_instructions(module, |body, id| is_faulty(module, body, id).then(|| format!("`{}`", body[id].inst.name())))
    }),
};

fn is_suspect(builtin: Builtin) -> bool {
    match builtin {
        Builtin::Std(op) => matches!(op, Std::SMadSat | Std::UMadSat | Std::Step) || has_second_result(op),
        Builtin::Convert(conversion) => conversion.saturate,
        _ => false,
    }
}

/// Whether the last operand points to where a second result goes.
fn has_second_result(op: Std) -> bool {
    matches!(op, Std::Fract | Std::Modf | Std::Sincos | Std::Frexp | Std::LgammaR | Std::Remquo)
}

fn is_faulty(module: &Module, body: &Body, id: InstId) -> bool {
    let (InstData { inst, ty, .. }, types) = (body[id], &module.types);
    let Inst::Builtin { builtin, args } = inst else { return false };
    match builtin {
        Builtin::Std(Std::Step) => types.lanes(ty).is_some(),
        Builtin::Std(op) if has_second_result(op) => {
            types.space(module.type_of(body, body[args][args.len() - 1])) == Some(Space::LOCAL)
        }
        Builtin::Convert(_) => {
            let number = body[args][0];
            is_suspect(builtin)
                && types.is_float(module.type_of(body, number))
                && types.is_int(ty)
                && !is_guarded(module, body, number)
        }
        _ => is_suspect(builtin),
    }
}

/// Whether the value has had its NaNs replaced, as [`avoid`] replaces them.
fn is_guarded(module: &Module, body: &Body, value: Value) -> bool {
    let Some(Inst::Select { condition, if_true, if_false: number }) = body.definition(value) else { return false };
    let test = Inst::FloatCompare { predicate: FloatPredicate::Uno, left: number, right: number };
    module.is_zero(if_true) && body.definition(condition) == Some(test)
}

fn avoid(build: &mut Builder, id: InstId, inst: Inst) -> Result<Rewrite> {
    let (Inst::Builtin { builtin, args }, true) = (inst, is_faulty(build.module, &build.body, id)) else {
        return Ok(Rewrite::Keep);
    };
    let (args, ty) = (build.body.copied(args), build.body[id].ty);
    Ok(Rewrite::Replace(match builtin {
        Builtin::Std(Std::Step) => {
            let is_reached = build.float_compare(FloatPredicate::Uge, args[1], args[0]);
            build.cast(CastOp::UiToFp, is_reached, ty)
        }
        Builtin::Std(op) if has_second_result(op) => through_private_memory(build, op, args.to_vec(), ty),
        Builtin::Std(op) => integers::saturating_multiply_add(build, [args[0], args[1], args[2]], op == Std::SMadSat),
        _ => {
            let (is_nan, zero) =
                (build.float_compare(FloatPredicate::Uno, args[0], args[0]), build.zero(build.ty(args[0])));
            let number = build.select(is_nan, zero, args[0]);
            build.builtin(builtin, &[number], ty)
        }
    }))
}

/// An optimizer sees through a plain store, so a work-item reads back its own result, as it does from the source.
fn through_private_memory(build: &mut Builder, op: Std, mut args: Vec<Value>, ty: Type) -> Value {
    let is_integer = matches!(op, Std::Frexp | Std::LgammaR | Std::Remquo);
    let second = if is_integer { build.module.types.shaped_like(ty, Type::I32) } else { ty };
    let access = Access::plain(build.module.types.align(second));
    let (slot, last) = (build.alloca(second, access.align, Name::NONE), args.len() - 1);
    let destination = std::mem::replace(&mut args[last], slot);
    let (first, second) = (build.builtin(op, &args, ty), build.load(second, slot, access));
    build.store(destination, second, access);
    first
}
