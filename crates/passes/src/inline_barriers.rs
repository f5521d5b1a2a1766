//! Inlines the functions that hold private memory while they wait for other work-items.
//!
//! CPU drivers keep such memory in one array for the whole work-group. When PoCL 7 inlines the function, it marks
//! each work-item's slice as short-lived, and other variables get overwritten.
//! Intel's vectorizer crashes if it may not inline the function.

use crate::inlining::inline_into_kernels;
use crate::signatures::{has, waiting_functions, with_callers};
use crate::*;
use planish_ir::analysis::CallGraph;
use planish_ir::*;

pub const PASS: Pass = Pass {
    name: "inline-barriers",
    promise: "No kernel calls a function that reaches a barrier and has, or is given, private memory.",
    run: |module, _| {
        if let Some((calls, fragile)) = fragile_functions(module) {
            inline_into_kernels(module, &calls, &fragile, |_| true);
        }
        Ok(())
    },
    find: Some(|module| {
        let Some((calls, fragile)) = fragile_functions(module) else { return Vec::new() };
        let finding = |kernel: FunctionId| {
            let Function { kernel: Some(_), place, .. } = module.functions[kernel] else { return None };
            let &callee = calls.callees(kernel).iter().find(|&&callee| fragile.contains(callee))?;
            let construct = format!("a call of @{}, which waits with private memory", module.function_name(callee));
            Some(Finding { place, function: Some(module.function_name(kernel).to_owned()), construct, obstacle: None })
        };
        fragile.iter().filter_map(finding).collect()
    }),
};

/// The functions to inline, and their callers. `None` if there are none.
fn fragile_functions(module: &Module) -> Option<(CallGraph, EntitySet<FunctionId>)> {
    let holds_private_memory = |function: &Function| {
        let is_private = |param: &Param| matches!(module.types.space(param.ty), Some(Space::PRIVATE | Space::GENERIC));
        function.kernel.is_none()
            && function.body.is_some()
            && (function.params.iter().any(is_private) || has(function, Kinds::ALLOCA))
    };
    if !module.live_functions().any(|(_, function)| holds_private_memory(function)) {
        return None;
    }
    let calls = CallGraph::new(module);
    let waiting = waiting_functions(module, &calls);
    let fragile = with_callers(&calls, |id| waiting.contains(id) && holds_private_memory(&module.functions[id]));
    (!fragile.is_empty() && calls.recursive().is_none()).then_some((calls, fragile))
}
