//! Gives each endless loop an exit that no optimizer can remove and no run takes.
//! Intel's GPU compiler runs the body of a loop without one only once.

mod constants;
mod exits;
mod search;

use crate::signatures::{forget_promises, has, with_callers};
use crate::*;
use planish_ir::analysis::CallGraph;
use planish_ir::*;

pub const PASS: Pass = Pass {
    name: "exit-endless-loops",
    promise: "A loop with no exit, or whose exits fold away, has one that no optimizer can remove and no run takes.",
    run,
    find: Some(find),
};

fn find(module: &Module) -> Vec<Finding> {
    let mut findings = Vec::new();
    for (id, loops) in search::endless_loops(&mut module.clone()) {
        let Some(body) = &module.functions[id].body else { continue };
        findings.extend(loops.iter().map(|blocks| Finding {
            place: body[body.blocks[blocks[0]].insts[0]].place,
            function: Some(module.function_name(id).to_owned()),
            construct: "an endless loop".into(),
            obstacle: None,
        }));
    }
    findings
}

/// A new exit may lead to code that was dead, and that to further endless loops.
fn run(module: &mut Module, settings: &Settings) -> Result<()> {
    let is_opencl = settings.language != Language::Llvm
        || module.origin.triple.as_ref().is_none_or(|triple| triple.starts_with("spir"));
    loop {
        let mut found = search::endless_loops(module);
        if found.is_empty() {
            return Ok(());
        }
        let calls = CallGraph::new(module);
        let changed = with_callers(&calls, |id| found.contains_key(&id));
        let waiting = with_callers(&calls, |id| waits(module, id));
        forget_promises(module, &changed);
        for function in changed.iter() {
            let loops = found.remove(&function).unwrap_or_default();
            let exits = exits::Exits { loops: &loops, changed: &changed, waiting: &waiting, is_opencl };
            module.edit(function, |build| exits.add(build))?;
        }
    }
}

/// In LLVM IR on its way to LLVM IR, a barrier is a call of an import.
fn waits(module: &Module, id: FunctionId) -> bool {
    const NAMES: [&str; 5] = ["barrier", "Barrier", "work_group_", "wait_group_", "__spirv_Group"];
    match module.functions[id].body {
        Some(_) => has(&module.functions[id], Kinds::WAIT),
        None => NAMES.iter().any(|name| module.function_name(id).contains(name)),
    }
}
