//! Takes apart the structs and arrays that Intel's CPU driver mishandles as values. Its vectorizer crashes on some
//! that pass through phis, and it loses track of a private pointer that is stored in global memory inside one.

use crate::scalarize_aggregates::split_where;
use crate::*;
use planish_ir::*;

/// A larger phi is left whole, since its parts would swell the module.
const PHI_SCALARS: u64 = 64;

pub const PASS: Pass = Pass {
    name: "split-fragile-aggregates",
    promise: "No phi is a small struct or array, and only private memory gets pointers stored inside one.",
    run: |module, _| run(module),
    find: Some(|module| {
        find_instructions(module, |body, id| {
            let ty = fragile_type(module, body, id)?;
            Some(format!("`{}` of {}", body[id].inst.name(), module.describe(ty)))
        })
    }),
};

fn fragile_type(module: &Module, body: &Body, id: InstId) -> Option<Type> {
    let types = &module.types;
    let ty = match body[id].inst {
        Inst::Phi { .. } if types.scalar_count(body[id].ty) <= PHI_SCALARS => body[id].ty,
        Inst::Store { pointer, value, .. } if types.space(module.type_of(body, pointer)) != Some(Space::PRIVATE) => {
            Some(module.type_of(body, value)).filter(|&ty| types.holds(ty).contains(Holds::POINTER))?
        }
        _ => return None,
    };
    types.is_aggregate(ty).then_some(ty)
}

fn run(module: &mut Module) -> Result<()> {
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
