//! Refuses the calls that no OpenCL driver can make. Later passes may assume that the call graph has no cycle.

use crate::resolve_spaces::{Role, Spaces};
use crate::*;
use planish_ir::analysis::CallGraph;
use planish_ir::*;

pub const PASS: Pass = Pass {
    name: "refuse-calls",
    promise: "No function calls itself or is called through a pointer.",
    run: |module, _| {
        refuse_each_call(module)?;
        refuse_recursion(module)
    },
    find: None,
};

fn refuse_each_call(module: &Module) -> Result<()> {
    for (function, body) in module.bodies() {
        for id in body.of_kinds(Kinds::INDIRECT_CALL | Kinds::EFFECT | Kinds::BULK) {
            let error = match body[id].inst {
                Inst::CallIndirect { .. } => unsupported!("a call through a pointer is not supported")
                    .help("OpenCL has no function pointers: call each function by name, or let the optimizer do that"),
                inst @ Inst::Builtin { builtin, .. } if !has_form_for_scope(builtin) => {
                    unsupported!("OpenCL has no `{}` for this scope", inst.name())
                }
                Inst::Builtin { .. } | Inst::Copy { .. } if let Some(error) = misplaced_pointer(module, body, id) => {
                    error
                }
                _ => continue,
            };
            return Err(error.at(body[id].place).in_function(module.function_name(function)));
        }
    }
    Ok(())
}

fn has_form_for_scope(builtin: Builtin) -> bool {
    match builtin {
        Builtin::Barrier { execution, .. } => execution <= Scope::WorkGroup,
        Builtin::Group(scope, _) => (Scope::SubGroup..=Scope::WorkGroup).contains(&scope),
        Builtin::Clock(scope) => (Scope::SubGroup..=Scope::Device).contains(&scope),
        _ => true,
    }
}

/// The fault of a built-in that has no form for the memory that it is given. A private or generic pointer may still
/// turn out to point anywhere.
fn misplaced_pointer(module: &Module, body: &Body, id: InstId) -> Option<Error> {
    let (inst, mut copied) = (body[id].inst, None);
    for (position, operand) in body.operands(id).into_iter().enumerate() {
        let (space, memory) = match module.types.space(module.type_of(body, operand)) {
            Some(space @ Space::GLOBAL) => (space, "global"),
            Some(space @ Space::CONSTANT) => (space, "constant"),
            Some(space @ Space::LOCAL) => (space, "local"),
            _ => continue,
        };
        let role = Role::of(inst, position);
        let is_within_one = role == Role::Copied && position < 2 && copied.replace(space) == Some(space);
        if is_within_one || role.allowed().is_some_and(|allowed| !allowed.meets(Spaces::of(space))) {
            return Some(invalid!("operand {position} of `{}` cannot point to {memory} memory", inst.name()));
        }
    }
    None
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
