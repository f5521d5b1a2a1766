//! Gives each pointer the address space that it really leads into. docs/address-spaces.md has the rules.
//!
//! A pointer's declared space is only a claim: a generic one makes none, a plain `ptr` serves as generic in some
//! front ends, and a global one may lead to a table that moves to constant space. So [`infer`] finds a set of
//! spaces for each. One with a single space gets that type. Any other stays generic, or carries a tag ([`tags`]).

mod infer;
mod instances;
mod pointers;
mod rewrite;
mod roles;
mod set;
mod storage;
mod survey;
mod tags;

use crate::*;
use infer::Inference;
use instances::Instances;
use planish_ir::*;
pub(crate) use roles::Role;
pub(crate) use set::Spaces;
use storage::Storage;
use survey::Survey;

pub const PASS: Pass = Pass {
    name: "resolve-spaces",
    promise: "Each pointer and variable is in an address space that the consumer has, and each cast is valid there.",
    run,
    find: None,
};

/// On the CPU drivers a generic pointer forgets its space, so `to_local` and its kin succeed on any.
pub const FOR_QUERIES: Pass = Pass {
    name: "answer-space-queries",
    promise: "A module with kernels that asks for a generic pointer's space has no generic pointers.",
    run: |module, settings| match can_answer_queries(module) {
        true => run(module, &Settings { generic_pointers: false, ..settings.clone() }),
        false => Ok(()),
    },
    find: Some(|module| {
        find_instructions(module, |body, id| is_query(body[id].inst).then(|| format!("a {}", body[id].inst.name())))
    }),
};

fn is_query(inst: Inst) -> bool {
    matches!(inst, Inst::Builtin { builtin: Builtin::CheckedCast | Builtin::FenceFlags, .. })
}

/// Generic pointers stay where they pass between modules, and where there is no room for a tag.
fn can_answer_queries(module: &Module) -> bool {
    let any = |holds: &dyn Fn(&Function) -> bool| module.live_functions().any(|(_, function)| holds(function));
    module.types.any_holds(Holds::GENERIC_POINTER)
        && any(&|function| signatures::contains(function, Kinds::BUILTIN, is_query))
        && any(&|function| function.kernel.is_some())
        && !any(&|function| function.body.is_none() && has_generic_signature(&module.types, function))
        && tags::check_room(module).is_ok()
}

fn has_generic_signature(types: &Types, function: &Function) -> bool {
    let mut signature = function.params.iter().map(|param| param.ty).chain([function.result]);
    signature.any(|ty| types.holds(ty).contains(Holds::GENERIC_POINTER))
}

fn run(module: &mut Module, settings: &Settings) -> Result<()> {
    let survey = Survey::new(module, settings)?;
    if !survey.has_work {
        return Ok(());
    }
    prune::run(module);
    expand_constants::run(module)?;
    let types = &module.types;
    if types.all().any(|ty| types.lanes(ty).is_some() && types.space(ty).is_some()) {
        legalize::vectors::split_pointers(module)?;
    }
    let inference = Inference::new(module, settings, &survey);
    let mut storage = Storage::new(module, &inference, settings.language)?;
    if !settings.program_scope_variables {
        refuse_global_variables(module)?;
    }
    rewrite_functions(module, &inference, &mut storage)?;
    prune::run(module);
    Ok(())
}

fn refuse_global_variables(module: &Module) -> Result<()> {
    let Some((_, global)) = module.live_globals().find(|(_, global)| global.space == Space::GLOBAL) else {
        return Ok(());
    };
    Err(unsupported!("@{} has to stay in global memory, which needs OpenCL C 2.0", &module.strings[global.name])
        .at(global.place)
        .help("pass it to the kernel as a buffer, or choose a target that has program-scope variables"))
}

/// The module's functions keep their old signatures until all calls have been rewritten.
fn rewrite_functions(module: &mut Module, inference: &Inference, storage: &mut Storage) -> Result<()> {
    let (originals, mut instances) = (module.defined(), Instances::new(module, inference));
    let mut old_bodies = SecondaryMap::<FunctionId, Body>::new();
    for &id in &originals {
        old_bodies[id] = module.functions[id].body.replace(Body::default()).unwrap_or_default();
    }
    let mut finished = Vec::new();
    while let Some(instance) = instances.all.get(finished.len()).cloned() {
        let (old, original) = (&old_bodies[instance.original], &module.functions[instance.original]);
        let mut copy = Function { body: Some(old.clone()), ..original.clone() };
        if instance.id != instance.original {
            copy.name = module.strings.suffixed(copy.name, &format!(".{}", instance.id.index()));
            (copy.linkage, copy.kernel) = (Linkage::Internal, None);
        }
        let waiting = std::mem::replace(&mut module.functions[instance.id], copy);
        rewrite::Rewriter::run(module, (inference, storage, &mut instances), &instance, old)?;
        finished.push((instance.id, std::mem::replace(&mut module.functions[instance.id], waiting)));
    }
    for (id, function) in module.functions.iter_mut() {
        match function.body {
            Some(_) => function.removed |= !instances.has_any(id),
            None => retype_import(function, &module.types, storage),
        }
    }
    finished.into_iter().for_each(|(id, function)| module.functions[id] = function);
    Ok(())
}

/// Its pointers keep their spaces, but the structs that hold pointers may be new types.
fn retype_import(import: &mut Function, types: &Types, storage: &Storage) {
    let retype = |ty: Type| if types.is_aggregate(ty) { storage.ty(ty) } else { ty };
    for param in &mut import.params {
        (param.ty, param.by_value, param.returns) =
            (retype(param.ty), param.by_value.map(retype), param.returns.map(retype));
    }
    import.result = retype(import.result);
}
