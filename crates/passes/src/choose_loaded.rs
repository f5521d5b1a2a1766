//! Turns a load through a choice among private variables into a choice among loads.
//!
//! Optimizers leave `load (c ? &a : &b)` for the C expression `c ? a : b` on structs. A driver then keeps both
//! variables in memory, and one that runs work-items in vector lanes scatters and gathers them.
//! It needs every private variable in the entry block, where each exists whichever is chosen.

use crate::choices::{Twins, alternatives};
use crate::*;
use planish_ir::address::Offset;
use planish_ir::*;
use smallvec::SmallVec;

pub const PASS: Pass = Pass {
    name: "choose-loaded",
    promise: "No number or vector is loaded through a choice among a few private variables.",
    run: |module, _| run(module),
    find: None,
};

/// More loads than this would cost more than they save.
const VARIABLES: usize = 4;
const STEPS: usize = 24;

/// A load at `offset` from a pointer that is one of `variables`.
struct Chosen {
    pointer: Value,
    offset: u64,
    variables: SmallVec<(InstId, Align), VARIABLES>,
}

pub fn run(module: &mut Module) -> Result<()> {
    let touched = module
        .defined_where(&|body| body.has(Kinds::ALLOCA) && body.placed().any(|id| chosen(module, body, id).is_some()));
    touched.into_iter().try_for_each(|function| {
        let mut twins = Twins::new(Type::I32);
        module.edit(function, |build| {
            build.sweep(|build, id, inst| {
                Ok(match chosen(build.module, &build.body, id) {
                    Some(load) => Rewrite::Replace(load_each(build, &mut twins, &load, build.body[id].ty)),
                    // A variable may now be read outside its lifetime.
                    None if matches!(inst, Inst::Lifetime { .. }) => Rewrite::Remove,
                    None => Rewrite::Keep,
                })
            })?;
            twins.place(&mut build.body);
            Ok(())
        })?;
        module.functions[function].body.iter_mut().for_each(Body::remove_dead_code);
        Ok(())
    })
}

fn chosen(module: &Module, body: &Body, id: InstId) -> Option<Chosen> {
    let (Inst::Load { pointer, access }, ty) = (body[id].inst, body[id].ty) else { return None };
    let is_number = module.types.is_int(ty) || module.types.is_float(ty);
    let may_be_private = matches!(module.types.space(module.type_of(body, pointer))?, Space::PRIVATE | Space::GENERIC);
    if !is_number || !may_be_private || access != Access::plain(access.align) {
        return None;
    }
    let (pointer, offset) = match body.definition(pointer)? {
        Inst::Alloca { .. } => return None,
        Inst::Gep { source, base, indices } => (base, Offset::of_gep(module, source, body[indices].iter().copied())),
        _ => (pointer, Offset::default()),
    };
    let offset = u64::try_from(offset.constant).ok().filter(|_| offset.terms.is_empty())?;
    let holds_load = |variable: &Value| match body.definition(*variable)? {
        Inst::Alloca { allocated, count: None, align }
            if offset + module.types.size(ty) <= module.types.size(allocated) =>
        {
            Some((variable.as_inst()?, align))
        }
        _ => None,
    };
    let variables =
        alternatives(body, pointer, STEPS).filter(|variables| (2..=VARIABLES).contains(&variables.len()))?;
    let variables = variables.iter().map(holds_load).collect::<Option<_>>()?;
    Some(Chosen { pointer, offset, variables })
}

/// The choice's twin gives the number of the chosen variable.
fn load_each(build: &mut Builder, twins: &mut Twins, load: &Chosen, ty: Type) -> Value {
    let number = |variable: Value| variable.as_inst().map_or(0, |id| i64::from(id.as_u32()));
    let which = twins.of(build, load.pointer, &mut |build, variable| build.int(Type::I32, number(variable)));
    let mut result = None;
    for &(variable, align) in &load.variables {
        let address = build.offset_by(variable.into(), load.offset as i64);
        let value = build.load(ty, address, Access::plain(align.at_offset(load.offset)));
        result = Some(result.map_or(value, |other| {
            let is_chosen = build.compare_with(IntPredicate::Eq, which, number(variable.into()));
            build.select(is_chosen, value, other)
        }));
    }
    result.expect("a choice has alternatives")
}
