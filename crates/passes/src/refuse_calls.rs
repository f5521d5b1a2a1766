//! Refuses the calls that no OpenCL driver can make. Later passes may assume that the call graph has no cycle.

use crate::*;
use planish_ir::analysis::CallGraph;
use planish_ir::*;

pub const PASS: Pass = Pass {
    name: "refuse-calls",
    promise: "No function calls itself, is called through a pointer, or has its address taken.",
    run: |module, _| {
        refuse_function_pointers(module)?;
        refuse_recursion(module)
    },
    find: None,
};

fn refuse_function_pointers(module: &Module) -> Result<()> {
    const HELP: &str = "OpenCL has no function pointers: call each function by name, or let the optimizer do that";
    // For each constant, a function whose address is part of it.
    let mut named = Vec::<Option<FunctionId>>::with_capacity(module.constants.all().len());
    for constant in module.constants.all() {
        named.push(match &module.constants[constant] {
            &Constant::Function(id) => Some(id),
            other => other.operands().iter().find_map(|operand| named[operand.index()]),
        });
    }
    let taken = |id: FunctionId| unsupported!("the address of function @{} is taken", module.function_name(id));
    let (any_named, mut first_taken) = (named.iter().any(Option::is_some), None);
    for (function, body) in module.bodies() {
        let placed = |error: Error, id: InstId| error.at(body[id].place).in_function(module.function_name(function));
        for id in body.placed() {
            if matches!(body[id].inst, Inst::CallIndirect { .. }) {
                return Err(placed(unsupported!("a call through a pointer is not supported"), id).help(HELP));
            } else if any_named && first_taken.is_none() {
                body.for_each_operand(id, |operand| {
                    if let Some(callee) = operand.as_const().and_then(|constant| named[constant.index()]) {
                        first_taken = Some(placed(taken(callee), id));
                    }
                });
            }
        }
    }
    let in_initializer = |(_, global): (_, &Global)| Some(taken(named[global.initializer?.index()]?).at(global.place));
    first_taken.or_else(|| module.live_globals().find_map(in_initializer)).map_or(Ok(()), |error| Err(error.help(HELP)))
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
