//! Takes apart the structs and arrays that Intel's CPU driver mishandles as values. Its vectorizer crashes on some
//! that pass through phis, and it loses the contents of a private variable whose address is put into one.
//! Its inliner makes such phis of its own, from results that hold an `i1`.

use crate::scalarize_aggregates::{remove_where, split_where};
use crate::signatures::split_entries;
use crate::*;
use planish_ir::*;

/// A larger phi is left whole, since its parts would swell the module.
const PHI_SCALARS: u64 = 64;

pub const PASS: Pass = Pass {
    name: "split-fragile-aggregates",
    promise: "No phi is a small struct or array, no private or generic pointer is inserted into one, \
              and no call within the module returns one that holds an `i1`.",
    run: |module, _| run(module),
    find: Some(|module| {
        find_instructions(module, |body, id| {
            let ty = fragile_type(module, body, id).or_else(|| fragile_result(module, body, id))?;
            Some(format!("`{}` of {}", body[id].inst.name(), module.describe(ty)))
        })
    }),
};

fn fragile_type(module: &Module, body: &Body, id: InstId) -> Option<Type> {
    let (types, ty) = (&module.types, body[id].ty);
    let may_be_private = |value: &Value| {
        value.as_inst().is_some_and(|id| matches!(types.space(body[id].ty), Some(Space::PRIVATE | Space::GENERIC)))
    };
    let is_fragile = match body[id].inst {
        Inst::Phi { .. } => types.scalar_count(ty) <= PHI_SCALARS,
        Inst::Insert { value, .. } => may_be_private(&value),
        Inst::Construct { members } => body[members].iter().any(may_be_private),
        _ => false,
    };
    (is_fragile && types.is_aggregate(ty)).then_some(ty)
}

fn holds_truth(types: &Types, ty: Type) -> bool {
    types.is_aggregate(ty) && types.holds(ty).contains(Holds::BOOL)
}

fn fragile_result(module: &Module, body: &Body, id: InstId) -> Option<Type> {
    let Inst::Call { callee, .. } = body[id].inst else { return None };
    Some(body[id].ty).filter(|&ty| module.functions[callee].body.is_some() && holds_truth(&module.types, ty))
}

fn split_results(module: &mut Module) -> Result<()> {
    let mut exports = EntitySet::new();
    let mut fragile =
        module.live_functions().filter(|(_, function)| holds_truth(&module.types, function.result)).peekable();
    if fragile.peek().is_none() {
        return Ok(());
    }
    exports.extend(fragile.filter(|(_, function)| function.has_fixed_signature()).map(|(id, _)| id));
    split_entries(module, |id, _| exports.contains(id));
    remove_where(module, holds_truth)
}

fn run(module: &mut Module) -> Result<()> {
    split_results(module)?;
    let mut fragile = EntitySet::new();
    for (_, body) in module.bodies() {
        fragile.extend(body.placed().filter_map(|id| fragile_type(module, body, id)));
    }
    if fragile.is_empty() {
        return Ok(());
    }
    // A type's handle is greater than its members', so one sweep reaches all that lies within.
    for ty in module.types.all().rev() {
        match module.types.kind(ty) {
            TypeKind::Array { element, .. } if fragile.contains(ty) => fragile.extend([element]),
            TypeKind::Struct(id) if fragile.contains(ty) => fragile.extend(module.types[id].members.iter().copied()),
            _ => {}
        }
    }
    split_where(module, |_, ty| fragile.contains(ty))
}
