//! Changes to functions that their callers have to follow.

use planish_ir::analysis::CallGraph;
use planish_ir::*;

/// The functions for which `holds` is true, and all that call them at any depth.
pub fn with_callers(calls: &CallGraph, holds: impl Fn(FunctionId) -> bool) -> EntitySet<FunctionId> {
    let mut callers = SecondaryMap::<FunctionId, Vec<FunctionId>>::new();
    let (mut found, mut pending) = (EntitySet::new(), Vec::new());
    for &id in calls.callees_first() {
        pending.extend((holds(id) && found.insert(id)).then_some(id));
    }
    for &caller in calls.callees_first().iter().filter(|_| !pending.is_empty()) {
        calls.callees(caller).iter().for_each(|&callee| callers[callee].push(caller));
    }
    while let Some(callee) = pending.pop() {
        pending.extend(callers[callee].iter().filter(|&&caller| found.insert(caller)));
    }
    found
}

/// The functions that the module itself calls.
pub fn called(calls: &CallGraph) -> EntitySet<FunctionId> {
    let mut called = EntitySet::new();
    called.extend(calls.callees_first().iter().flat_map(|&caller| calls.callees(caller).iter().copied()));
    called
}

/// Whether the function has a body with an instruction of these kinds.
pub fn has(function: &Function, kinds: Kinds) -> bool {
    function.body.as_ref().is_some_and(|body| body.has(kinds))
}

/// Whether the function has a body with an instruction of these kinds for which `holds` is true.
pub fn contains(function: &Function, kinds: Kinds, holds: impl Fn(Inst) -> bool) -> bool {
    function.body.as_ref().is_some_and(|body| body.of_kinds(kinds).any(|id| holds(body[id].inst)))
}

/// The functions that reach a barrier, or anything else that waits.
pub fn waiting_functions(module: &Module, calls: &CallGraph) -> EntitySet<FunctionId> {
    with_callers(calls, |id| has(&module.functions[id], Kinds::WAIT))
}

/// Whether the instruction waits, or calls one of `functions`.
pub fn waits_or_calls(inst: Inst, functions: &EntitySet<FunctionId>) -> bool {
    inst.kinds().contains(Kinds::WAIT) || matches!(inst, Inst::Call { callee, .. } if functions.contains(callee))
}

/// Makes `caller` start with a call of `callee`, which takes and gives nothing.
pub fn call_first(module: &mut Module, caller: FunctionId, callee: FunctionId) {
    module.edit(caller, |build| {
        build.call(callee, &[]);
        build.body.blocks[build.block].insts.rotate_right(1);
    });
}

/// Appends a parameter. Each call then needs [`add_arguments`].
pub fn add_parameter(module: &mut Module, function: FunctionId, ty: Type, name: Name) -> Value {
    module.functions[function].params.push(Param::new(ty));
    module.edit(function, |build| {
        let id = build.body.insts.push(InstData { name, ..InstData::new(Inst::Param, ty, build.place) });
        build.body.params.push(id);
        id.into()
    })
}

/// Passes values for the parameters that the callee has gained.
pub fn add_arguments(build: &mut Builder, call: InstId, added: &[Value]) {
    let Inst::Call { callee, args } = build.body[call].inst else { return };
    let (mut args, position) = (build.body[args].to_vec(), build.module.functions[callee].params.len() - added.len());
    args.splice(position..position, added.iter().copied());
    build.body[call].inst = Inst::Call { callee, args: build.body.list(&args) };
}

/// Drops what these functions, and the calls of them, promise about returning, their results and memory.
pub fn forget_promises(module: &mut Module, changed: &EntitySet<FunctionId>) {
    const PROMISES: &[&str] = &[
        "noreturn",
        "willreturn",
        "mustprogress",
        "speculatable",
        "nosync",
        "memory",
        "readnone",
        "readonly",
        "writeonly",
        "argmemonly",
        "inaccessiblememonly",
        "inaccessiblemem_or_argmemonly",
    ];
    let Module { functions, notes, strings, .. } = module;
    let mut forget = |list: &mut Notes| {
        *list = notes.filtered(*list, |note| match *note {
            Note::Attribute { slot: Slot::Own, text } => {
                !strings[text].split('(').next().is_some_and(|keyword| PROMISES.contains(&keyword))
            }
            Note::Attribute { slot: Slot::Result, text } => {
                &strings[text] != "noundef" && !strings[text].starts_with("dereferenceable")
            }
            _ => true,
        });
    };
    for (id, function) in functions.iter_mut() {
        if changed.contains(id) {
            function.traits -= Traits::NO_RETURN;
            forget(&mut function.notes);
        }
        for data in function.body.iter_mut().flat_map(|body| body.insts.values_mut()) {
            if matches!(data.inst, Inst::Call { callee, .. } if changed.contains(callee)) {
                forget(&mut data.notes);
            }
        }
    }
}

/// Ends the block with a return whose value nobody reads.
pub fn return_anything(build: &mut Builder) {
    let result = build.module.functions[build.function].result;
    let value = (result != Type::VOID).then(|| build.undef(result));
    build.ret(value);
}
