//! What can only be said of functions and variables once all of them are read.

use planish_ir::analysis::CallGraph;
use planish_ir::*;
use rustc_hash::FxHashSet;

/// Kernels, exports and imports keep their names. Any other symbol that has none, or one that is taken, gets one.
pub fn make_names_unique(module: &mut Module) -> Result<()> {
    let Module { functions, globals, strings, .. } = module;
    let functions = functions.values_mut().filter(|function| !function.removed).map(|function| {
        let rank = if function.kernel.is_some() { Rank::Kernel } else { Rank::of(function.linkage) };
        (rank, &mut function.name, function.place, "function")
    });
    let globals = globals.values_mut().map(|global| {
        let rank = if global.work_item.is_some() { Rank::Free } else { Rank::of(global.linkage) };
        (rank, &mut global.name, global.place, "variable")
    });
    let mut by_rank: [Vec<(Rank, &mut Name, Place, &str)>; 3] = Default::default();
    functions.chain(globals).for_each(|symbol| by_rank[symbol.0 as usize].push(symbol));
    let mut taken = FxHashSet::<Box<str>>::default();
    let mut suffix = 0;
    for (rank, name, place, noun) in by_rank.into_iter().flatten() {
        if !name.is_none() && taken.insert(strings[*name].into()) {
            continue;
        }
        if rank != Rank::Free {
            return Err(
                invalid!("the name {:?} of a kernel, export or import is empty or taken", &strings[*name]).at(place)
            );
        }
        let base = if name.is_none() { noun.to_owned() } else { strings[*name].to_owned() };
        *name = loop {
            suffix += 1;
            let candidate = format!("{base}.{suffix}");
            if taken.insert(candidate.as_str().into()) {
                break strings.name(&candidate);
            }
        };
    }
    Ok(())
}

/// The order in which symbols get a name that several want.
#[derive(Clone, Copy, PartialEq)]
enum Rank {
    Kernel,
    Linked,
    Free,
}

impl Rank {
    fn of(linkage: Linkage) -> Rank {
        if linkage.is_local() { Rank::Free } else { Rank::Linked }
    }
}

/// Marks the functions that may wait for other work-items, which SPIR-V leaves unsaid. Takes the leave to contract from
/// each function that an export or a kernel outside `contracting` reaches.
pub fn follow_calls(module: &mut Module, contracting: &EntitySet<FunctionId>) {
    let calls = CallGraph::new(module);
    for &id in calls.callees_first() {
        let callee_waits = |&callee: &FunctionId| module.functions[callee].traits.contains(Traits::CONVERGENT);
        let may_wait = calls.callees(id).iter().any(callee_waits)
            || module.functions[id].body.as_ref().is_none_or(|body| body.has(Kinds::WAIT));
        module.functions[id].traits.set(Traits::CONVERGENT, may_wait);
    }
    let roots =
        module.live_functions().filter(|&(id, function)| !function.linkage.is_local() && !contracting.contains(id));
    let (mut pending, mut strict): (Vec<FunctionId>, _) = (roots.map(|(id, _)| id).collect(), EntitySet::new());
    while let Some(id) = pending.pop() {
        if let (true, Some(body)) = (strict.insert(id), &mut module.functions[id].body) {
            body.insts.values_mut().for_each(|data| data.hints.remove(Hints::CONTRACT));
            pending.extend(calls.callees(id));
        }
    }
}
