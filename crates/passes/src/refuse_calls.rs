//! Refuses the calls that no OpenCL driver can make. Later passes may assume that the call graph has no cycle.

use crate::*;
use planish_ir::analysis::CallGraph;
use planish_ir::*;

pub const PASS: Pass = Pass {
    name: "refuse-calls",
    promise: "No function calls itself, is called through a pointer, or has its address taken.",
    run: |module, _| {
        replace_function_addresses(module);
        refuse_indirect_calls(module)?;
        refuse_recursion(module)
    },
    find: None,
};

/// Nothing may call through a function's address, so any address of its own serves as well. Unoptimized Rust passes
/// formatting functions to panics that way.
fn replace_function_addresses(module: &mut Module) {
    let mut replaced = false;
    module.map_constants(|module, constant| {
        let Constant::Function(id) = module.constants[constant] else { return constant };
        let Function { name, place, removed: false, .. } = module.functions[id] else { return constant };
        let space = module.types.space(module.constants.ty(constant)).expect("an address is a pointer");
        let (name, byte) = (module.strings.suffixed(name, ".address"), module.zero(Type::I8));
        let marker =
            module.globals.push(Global { constant: true, ..Global::new(name, Type::I8, space, Some(byte), place) });
        replaced = true;
        module.address_of(marker)
    });
    if replaced {
        prune::remove_unused_symbols(module);
    }
}

fn refuse_indirect_calls(module: &Module) -> Result<()> {
    for (function, body) in module.bodies() {
        if let Some(id) = body.placed().find(|&id| matches!(body[id].inst, Inst::CallIndirect { .. })) {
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
