//! The intrinsics that compute nothing: they go, or give an operand or the answer that is always allowed.

use crate::builtins::call::*;
use planish_ir::*;

pub fn find(name: &str) -> Option<Recipe> {
    match name {
        "assume"
        | "donothing"
        | "sideeffect"
        | "noalias.scope.decl"
        | "invariant.end"
        | "var.annotation"
        | "codeview.annotation"
        | "prefetch"
        | "pseudoprobe"
        | "fake.use"
        | "stackrestore"
        | "lifetime.start"
        | "lifetime.end"
        | "dbg.declare"
        | "dbg.value"
        | "dbg.assign"
        | "dbg.addr"
        | "dbg.label"
        | "pcmarker"
        | "reloc.none"
        | "reset.fpenv"
        | "reset.fpmode" => recipe(|call| call.nothing()),
        "expect"
        | "expect.with.probability"
        | "ssa.copy"
        | "annotation"
        | "ptr.annotation"
        | "launder.invariant.group"
        | "strip.invariant.group"
        | "preserve.access.index"
        | "preserve.static.offset" => recipe(|call| Ok(call.leading::<1>()?[0])),
        "arithmetic.fence" => recipe(|call| {
            let [value] = call.exactly()?;
            if let Some(id) = value.as_inst() {
                call.body[id].hints.remove(Hints::REASSOCIATE | Hints::CONTRACT);
            }
            Ok(value)
        }),
        "invariant.start" | "stacksave" => recipe(|call| {
            require(call.module.types.space(call.result).is_some())?;
            Ok(call.build.zero(call.result))
        }),
        "is.constant" => recipe(|call| {
            let is_constant =
                call.exactly::<1>()?[0].as_const().is_some_and(|value| call.module.constants.is_plain(value));
            answer(call, i64::from(is_constant))
        }),
        // A token only ties convergent calls together, through bundles that no writer for a driver keeps.
        "convergence.entry" | "convergence.anchor" | "convergence.loop" => {
            recipe(|call| Ok(call.build.undef(call.result)))
        }
        "objectsize" => recipe(|call| answer(call, if call.literal(1)? == 1 { 0 } else { -1 })),
        "readcyclecounter" | "readsteadycounter" => recipe(|call| answer(call, 0)),
        // For the rounding mode, 1 is to nearest.
        "allow.ubsan.check" | "allow.runtime.check" | "widenable.condition" | "get.rounding" | "flt.rounds" => {
            recipe(|call| answer(call, 1))
        }
        _ => None,
    }
}

fn answer(call: &mut Call, value: i64) -> Result<Value> {
    Ok(call.build.int(call.integer_result()?, value))
}
