//! Refuses the calls that no OpenCL driver can make. Later passes may assume that the call graph has no cycle.

use crate::*;
use planish_ir::analysis::CallGraph;
use planish_ir::*;

pub const PASS: Pass = Pass {
    name: "refuse-calls",
    promise: "No function calls itself or is called through a pointer.",
    run: |module, _| {
        refuse_indirect_calls(module)?;
        refuse_recursion(module)
    },
    find: None,
};

fn refuse_indirect_calls(module: &Module) -> Result<()> {
    for (function, body) in module.bodies() {
        if let Some(id) = body.uncommon().find(|&id| matches!(body[id].inst, Inst::CallIndirect { .. })) {
            return Err(unsupported!("a call through a pointer is not supported")
                .at(body[id].place)
                .in_function(module.function_name(function))
                .help("OpenCL has no function pointers: call each function by name, or let the optimizer do that"));
        }
    }
    Ok(())
}

fn refuse_recursion(module: &Module) -> Result<()> {
    let calls = CallGraph::new(module);
    let Some(recursive) = calls.recursive() else { return Ok(()) };
    let (mut reached, mut pending) = (EntitySet::new(), vec![recursive]);
    let (name, mut place) = (module.function_name(recursive), Place::UNKNOWN);
    while let Some(caller) = pending.pop() {
        if let Some(body) = module.functions[caller].body.as_ref().filter(|_| place == Place::UNKNOWN) {
            let closes_cycle = |&id: &InstId| matches!(body[id].inst, Inst::Call { callee, .. } if callee == recursive);
            place = body.placed().find(closes_cycle).map_or(place, |id| body[id].place);
            pending.extend(calls.callees(caller).iter().filter(|&&callee| reached.insert(callee)));
        }
    }
    Err(unsupported!("the call of @{name} is recursive")
        .at(place)
        .help("OpenCL has no recursion: rewrite it as a loop with a stack of its own"))
}
