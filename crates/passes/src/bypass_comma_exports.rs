//! Intel's CPU driver aborts when it vectorizes a function whose name has a comma or a stray parenthesis, as those of
//! Julia, Rust and Zig often do. An export has to keep its name, so its body moves to an internal function, which need
//! not. A kernel gets the hint that it works on vectors already, and the driver then leaves it as it is.

use crate::*;
use planish_ir::*;

pub const PASS: Pass = Pass {
    name: "bypass-comma-exports",
    promise: "The module calls no export of its own whose name has a comma or a stray parenthesis, \
              and a kernel with such a name has a vector as its `vec_type_hint`.",
    run: |module, _| {
        let mut exports = EntitySet::new();
        for id in module.defined() {
            if is_comma_export(module, id) {
                exports.insert(id);
            } else if needs_hint(module, id) {
                let hint = module.types.vector(Type::I32, 4);
                module.functions[id].kernel.iter_mut().for_each(|kernel| kernel.vector_type_hint = Some(hint));
            }
        }
        module.split_entries(&|id, _| exports.contains(id));
        Ok(())
    },
    find: Some(|module| {
        let mut findings = find_instructions(module, |body, id| match body[id].inst {
            Inst::Call { callee, .. } if is_comma_export(module, callee) => {
                Some("a call of an export whose name has a comma or a stray parenthesis".to_owned())
            }
            _ => None,
        });
        findings.extend(module.bodies().filter(|&(id, _)| needs_hint(module, id)).map(|(id, _)| Finding {
            place: module.functions[id].place,
            function: Some(module.function_name(id).to_owned()),
            construct: "a kernel whose name has a comma or a stray parenthesis".to_owned(),
            obstacle: None,
        }));
        findings
    }),
};

/// The driver lists a function's vector forms as `a,b`, and reads each as `name` or `name(other)`.
fn confuses_driver(name: &str) -> bool {
    let is_stray = |(before, after): (&str, &str)| before.is_empty() || after.len() < 2 || !after.ends_with(')');
    name.contains(',') || name.split_once('(').is_some_and(is_stray)
}

fn is_comma_export(module: &Module, id: FunctionId) -> bool {
    let function = &module.functions[id];
    let can_forward = function.body.is_some() && function.kernel.is_none() && !function.variadic;
    can_forward && !function.linkage.is_local() && confuses_driver(module.function_name(id))
}

fn needs_hint(module: &Module, id: FunctionId) -> bool {
    let is_vectorized = |kernel: &Kernel| kernel.vector_type_hint.and_then(|ty| module.types.lanes(ty)).is_none();
    module.functions[id].kernel.iter().any(is_vectorized) && confuses_driver(module.function_name(id))
}
