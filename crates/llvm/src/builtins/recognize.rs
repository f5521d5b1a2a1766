//! Replaces each call of a declared built-in with what it means, and marks the built-in variables.
//! Afterwards the only declarations that are called are true imports.

use super::call::{Call, Recipe, misfit, recipe};
use super::demangle::{Signature, demangle};
use super::{handles, intrinsics, opencl, spirv};
use planish_ir::analysis::CallGraph;
use planish_ir::*;

struct Meaning {
    recipe: Recipe,
    /// Whether only built-ins have such names. Users may overload the names of OpenCL C.
    reserved: bool,
}

/// A call that was left as it is, and why.
struct Failure {
    function: FunctionId,
    block: Block,
    error: Error,
}

pub fn recognize(module: &mut Module) -> Result<()> {
    refuse_thread_locals(module)?;
    mark_variables(module);
    handles::infer(module)?;
    replace_calls(module)?;
    spirv::images::remove_joins(module)
}

fn replace_calls(module: &mut Module) -> Result<()> {
    let meaning = |function: &Function| match function.body.is_none() && !function.removed {
        true => meaning_of(&module.strings[function.name]),
        false => None,
    };
    let meanings: Vec<Option<Meaning>> = module.functions.values().map(meaning).collect();
    if meanings.iter().all(Option::is_none) {
        return Ok(());
    }
    rename_plain_calls(module, &meanings);
    let (mut failures, mut still_used) = (Vec::new(), EntitySet::new());
    let mut growth = Growth::new(module);
    let is_wanted =
        |data: &InstData| matches!(data.inst, Inst::Call { callee, .. } if meanings[callee.index()].is_some());
    module.rewrite_where(Kinds::CALL, is_wanted, |build, id, inst| {
        let Inst::Call { callee, args } = inst else { return Ok(Rewrite::Keep) };
        let Some(meaning) = &meanings[callee.index()] else { return Ok(Rewrite::Keep) };
        let (function, block, emitted) = (build.function, build.block, build.body.blocks[build.block].insts.len());
        growth.step(build, |build| replace(build, id, args, &meaning.recipe)).or_else(|error| {
            let is_overload = !meaning.reserved && error.0.kind == ErrorKind::Invalid;
            let error = explain(build, callee, error);
            if build.block != block || error.0.kind == ErrorKind::TooLarge {
                return Err(error);
            }
            build.body.blocks[block].insts.truncate(emitted);
            still_used.insert(callee);
            failures.extend((!is_overload).then_some(Failure { function, block, error }));
            Ok(Rewrite::Keep)
        })
    })?;
    for constant in module.constants.all() {
        if let Constant::Function(id) = module.constants[constant] {
            still_used.insert(id);
        }
    }
    for ((id, function), meaning) in module.functions.iter_mut().zip(&meanings) {
        function.removed |= meaning.is_some() && !still_used.contains(id);
    }
    first_live_failure(module, failures).map_or(Ok(()), Err)
}

/// Most calls change in place, which spares their functions a sweep. One call tells whether a declaration fits.
fn rename_plain_calls(module: &mut Module, meanings: &[Option<Meaning>]) {
    let mut fits = vec![None; meanings.len()];
    for function in module.defined() {
        let Some(mut body) = module.functions[function].body.take() else { continue };
        for id in body.insts.keys() {
            let call @ Inst::Call { callee, args } = body[id].inst else { continue };
            let Some(builtin) = meanings[callee.index()].as_ref().and_then(|meaning| meaning.recipe.plainly) else {
                continue;
            };
            body[id].inst = Inst::Builtin { builtin, args };
            if module.functions[callee].variadic
                || !*fits[callee.index()].get_or_insert_with(|| is_well_typed(module, &body, id))
            {
                body[id].inst = call;
            }
        }
        module.functions[function].body = Some(body);
    }
}

/// Every work-item would share it.
fn refuse_thread_locals(module: &Module) -> Result<()> {
    let is_mark =
        |note: &Note| matches!(*note, Note::Attribute { text, .. } if module.strings[text].starts_with("thread_local"));
    let mut writable = module.live_globals().map(|(_, global)| global).filter(|global| !global.constant);
    let Some(global) = writable.find(|global| module.notes[global.notes].iter().any(is_mark)) else { return Ok(()) };
    let error = unsupported!("@{} is thread-local, and OpenCL has no such variables", &module.strings[global.name]);
    Err(error.at(global.place).help("make it a variable of the kernel, and pass its address"))
}

fn mark_variables(module: &mut Module) {
    for global in module.globals.values_mut() {
        if let Some(item) = module.strings[global.name].strip_prefix("__spirv_BuiltIn").and_then(spirv::work_item_named)
        {
            (global.work_item, global.initializer) = (Some(item), None);
        }
    }
}

fn meaning_of(symbol: &str) -> Option<Meaning> {
    let reserved = |known: Option<Recipe>| {
        let recipe = known.or_else(|| recipe(|_| Err(unsupported!("planish does not know this built-in"))))?;
        Some(Meaning { recipe, reserved: true })
    };
    if symbol.starts_with("llvm.") {
        return reserved(intrinsics::find(symbol));
    }
    let mangled = demangle(symbol);
    let plain = Signature { name: symbol, params: <_>::default() };
    match (mangled.as_ref().unwrap_or(&plain), mangled.is_some()) {
        _ if spirv::images::is_join(symbol) => None,
        (signature, _) if let Some(name) = signature.name.strip_prefix("__spirv_") => {
            reserved(spirv::find(name, signature))
        }
        (signature, true) => Some(Meaning { recipe: opencl::find(signature)?, reserved: false }),
        (_, false) => reserved(Some(opencl::find_unmangled(symbol)?)),
    }
}

fn replace(build: &mut Builder, id: InstId, args: List<Value>, recipe: &Recipe) -> Result<Rewrite> {
    let (InstData { ty: result, hints, .. }, first_new) = (build.body[id], build.body.insts.len());
    let args = build.body.copied(args);
    let value = (recipe.emit)(&mut Call { build, id, args, result })?;
    let mut emitted = (first_new..build.body.insts.len()).map(InstId::new);
    if build.ty(value) != result || !emitted.all(|new| is_well_typed(build.module, &build.body, new)) {
        return Err(misfit());
    }
    if value.as_inst().is_some_and(|new| new.index() == first_new) && build.module.types.is_float(result) {
        build.body[InstId::new(first_new)].hints = hints;
    }
    Ok(if result == Type::VOID { Rewrite::Remove } else { Rewrite::Replace(value) })
}

fn explain(build: &Builder, callee: FunctionId, mut error: Error) -> Error {
    error.0.message =
        format!("cannot translate the call of @{}: {}", build.module.function_name(callee), error.0.message);
    error.at(build.place).in_function(build.module.function_name(build.function))
}

/// Code that no kernel or export reaches must not stop a translation.
fn first_live_failure(module: &Module, failures: Vec<Failure>) -> Option<Error> {
    if failures.is_empty() {
        return None;
    }
    let (calls, mut live) = (CallGraph::new(module), EntitySet::new());
    let roots =
        module.live_functions().filter(|(_, function)| function.kernel.is_some() || function.linkage.is_export());
    let mut pending: Vec<FunctionId> = roots.map(|(id, _)| id).collect();
    while let Some(id) = pending.pop() {
        if live.insert(id) {
            pending.extend(calls.callees(id));
        }
    }
    let by_function = failures.chunk_by(|left, right| left.function == right.function);
    by_function.filter(|group| live.contains(group[0].function)).find_map(|group| {
        let cfg = module.functions[group[0].function].body.as_ref()?.cfg();
        Some(group.iter().find(|failure| cfg.is_reachable(failure.block))?.error.clone())
    })
}
