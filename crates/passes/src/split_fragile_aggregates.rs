//! Takes apart the structs and arrays that Intel's CPU driver mishandles as values. Its vectorizer crashes on some
//! that pass through phis, and it loses the contents of a private variable whose address is put into one.
//! Its inliner makes such phis of its own, from a function with several returns. The vectorizer also crashes on
//! some calls that pass one.

use crate::scalarize_aggregates::remove_where;
use crate::*;
use planish_ir::*;

/// A larger phi is left whole, since its parts would swell the module.
const PHI_SCALARS: u64 = 64;

pub const PASS: Pass = Pass {
    name: "split-fragile-aggregates",
    promise: "No phi is a small struct or array, no private or generic pointer is inserted into one, \
              and no call passes one to an internal function or gets one from a function with several returns.",
    run: |module, _| run(module),
    find: Some(|module| {
        let merging = merging_functions(module);
        find_instructions(module, |body, id| {
            let ty = fragile_type(module, &merging, body, id).or_else(|| passed_types(module, body, id).next())?;
            Some(format!("`{}` of {}", body[id].inst.name(), module.describe(ty)))
        })
    }),
};

fn fragile_type(module: &Module, merging: &EntitySet<FunctionId>, body: &Body, id: InstId) -> Option<Type> {
    let (types, ty) = (&module.types, body[id].ty);
    let may_be_private = |value: &Value| {
        value.as_inst().is_some_and(|id| matches!(types.space(body[id].ty), Some(Space::PRIVATE | Space::GENERIC)))
    };
    let is_fragile = match body[id].inst {
        Inst::Phi { .. } => types.scalar_count(ty) <= PHI_SCALARS,
        Inst::Call { callee, .. } => merging.contains(callee),
        Inst::Insert { value, .. } => may_be_private(&value),
        Inst::Construct { members } => body[members].iter().any(may_be_private),
        _ => false,
    };
    (is_fragile && types.is_aggregate(ty)).then_some(ty)
}

fn is_small_aggregate(types: &Types, ty: Type) -> bool {
    types.is_aggregate(ty) && types.scalar_count(ty) <= PHI_SCALARS
}

/// The small structs and arrays that the instruction passes to an internal function.
fn passed_types<'m>(module: &'m Module, body: &Body, id: InstId) -> impl Iterator<Item = Type> + use<'m> {
    let params = match body[id].inst {
        Inst::Call { callee, .. } if !module.functions[callee].has_fixed_signature() => {
            &module.functions[callee].params[..]
        }
        _ => &[],
    };
    params.iter().map(|param| param.ty).filter(|&ty| is_small_aggregate(&module.types, ty))
}

/// The functions that return a small struct or array from several places.
fn merging_functions(module: &Module) -> EntitySet<FunctionId> {
    let mut merging = EntitySet::new();
    for (id, body) in module.bodies() {
        let is_small = is_small_aggregate(&module.types, module.functions[id].result);
        let mut returns = body.placed().filter(|&id| matches!(body[id].inst, Inst::Return { .. }));
        merging.extend((is_small && returns.nth(1).is_some()).then_some(id));
    }
    merging
}

fn run(module: &mut Module) -> Result<()> {
    let merging = merging_functions(module);
    let mut fragile = EntitySet::new();
    let aggregates = module.types.all().filter(|&ty| module.types.is_aggregate(ty)).collect();
    for (_, body) in module.bodies() {
        let (blocks, kinds) = match body.census().results.may_meet(aggregates) {
            true => (&body.order[..], Kinds::CALL | Kinds::COMPOSITE),
            false => (&[][..], Kinds::CALL),
        };
        let phis = blocks.iter().flat_map(|&block| body.phis(block)).map(|(id, _)| id);
        for id in body.of_kinds(kinds).chain(phis) {
            fragile.extend(fragile_type(module, &merging, body, id));
            fragile.extend(passed_types(module, body, id));
        }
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
    module.split_entries(&|id, function| merging.contains(id) && function.has_fixed_signature());
    remove_where(module, |_, ty| fragile.contains(ty))
}
