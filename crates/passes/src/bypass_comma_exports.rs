//! Intel's CPU driver aborts when it vectorizes a call of a function whose name has a comma, as those of Julia, Rust
//! and Zig often do. An export has to keep its name, so its body moves to an internal function, which need not.

use crate::*;
use planish_ir::*;

pub const PASS: Pass = Pass {
    name: "bypass-comma-exports",
    promise: "The module calls no export of its own whose name has a comma.",
    run: |module, _| {
        let mut exports = EntitySet::new();
        exports.extend(module.bodies().map(|(id, _)| id).filter(|&id| is_comma_export(module, id)));
        module.split_entries(&|id, _| exports.contains(id));
        Ok(())
    },
    find: Some(|module| {
        find_instructions(module, |body, id| match body[id].inst {
            Inst::Call { callee, .. } if is_comma_export(module, callee) => {
                Some("a call of an export whose name has a comma".to_owned())
            }
            _ => None,
        })
    }),
};

fn is_comma_export(module: &Module, id: FunctionId) -> bool {
    let function = &module.functions[id];
    let can_forward = function.body.is_some() && function.kernel.is_none() && !function.variadic;
    can_forward && !function.linkage.is_local() && module.function_name(id).contains(',')
}
