//! Refuses the calls that no OpenCL driver can make. Later passes may assume that the call graph has no cycle.

use crate::*;
use planish_ir::analysis::CallGraph;
use planish_ir::*;

pub const PASS: Pass = Pass {
    name: "refuse-calls",
    promise: "No function calls itself or is called through a pointer.",
    run: |module, settings| {
        refuse_indirect_calls(module)?;
        if settings.language == Language::OpenclC {
            refuse_union_imports(module)?;
        }
        refuse_recursion(module)
    },
    find: None,
};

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

/// C passes a small struct in registers, without its padding. A union has the type of one member and keeps the others'
/// data there, and no other type can stand in for it, since the import's own declaration decides the registers.
fn refuse_union_imports(module: &Module) -> Result<()> {
    const LARGEST_IN_REGISTERS: u64 = 16;
    let loses_data = |&ty: &Type| module.types.size(ty) <= LARGEST_IN_REGISTERS && has_padded_union(module, ty, false);
    for (id, import) in module.live_functions().filter(|(_, function)| function.body.is_none()) {
        if let Some(ty) = import.params.iter().filter_map(|param| param.by_value.or(param.returns)).find(loses_data) {
            let (name, ty) = (module.function_name(id), module.describe(ty));
            return Err(unsupported!(
                "@{name} passes {ty} by value, and OpenCL C would lose a union's bytes in its padding"
            )
            .at(import.place)
            .help("pass a pointer to it, or link the function's definition into the module first"));
        }
    }
    Ok(())
}

/// Only its name tells a union from a struct.
fn has_padded_union(module: &Module, ty: Type, in_union: bool) -> bool {
    let types = &module.types;
    match types.kind(ty) {
        TypeKind::Array { element, .. } => has_padded_union(module, element, in_union),
        TypeKind::Struct(id) => {
            let StructType { name, ref members, .. } = types[id];
            let in_union = in_union || name.is_some_and(|name| module.strings[name].starts_with("union."));
            in_union && members.iter().map(|&member| types.size(member)).sum::<u64>() < types.size(ty)
                || members.iter().any(|&member| has_padded_union(module, member, in_union))
        }
        _ => false,
    }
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
