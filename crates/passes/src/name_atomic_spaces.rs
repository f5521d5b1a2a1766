//! Gives each atomic a pointer into a named address space. Intel's CPU driver has no atomics on generic pointers
//! unless the program is built with `-cl-std=CL2.0`, which callers have no reason to pass for SPIR-V.

use crate::expand_atomics::target;
use crate::*;
use planish_ir::*;

pub const PASS: Pass = Pass {
    name: "name-atomic-spaces",
    promise: "No atomic goes through a generic pointer.",
    run,
    find: Some(|module| {
        find_instructions(module, |body, id| {
            is_generic_atomic(module, body, id)
                .then(|| format!("atomic `{}` through a generic pointer", body[id].inst.name()))
        })
    }),
};

fn run(module: &mut Module, _: &Settings) -> Result<()> {
    if !module.types.any_holds(Holds::GENERIC_POINTER) {
        return Ok(());
    }
    let touched = module.defined_where(&|body| body.placed().any(|id| is_generic_atomic(module, body, id)));
    touched.into_iter().try_for_each(|function| {
        // The space that each generic pointer plainly comes from.
        let mut origins = SecondaryMap::<InstId, Option<Space>>::new();
        module.rewrite(function, |build, id, inst| {
            let origin = |pointer: Value| {
                let named = build.module.types.space(build.ty(pointer)).filter(|&space| space != Space::GENERIC);
                named.or_else(|| origins[pointer.as_inst()?])
            };
            match (inst, target(inst)) {
                (Inst::Gep { base: value, .. } | Inst::Cast { op: CastOp::AddrSpace | CastOp::Bitcast, value }, _) => {
                    origins[id] = origin(value);
                }
                (_, Some((pointer, _))) if is_generic_atomic(build.module, &build.body, id) => {
                    let result = match origin(pointer) {
                        Some(space) => copy_in(build, id, pointer, space),
                        None => dispatch(build, id, pointer),
                    };
                    return Ok(if build.body[id].ty == Type::VOID {
                        Rewrite::Remove
                    } else {
                        Rewrite::Replace(result)
                    });
                }
                _ => {}
            }
            Ok(Rewrite::Keep)
        })
    })
}

fn is_generic_atomic(module: &Module, body: &Body, id: InstId) -> bool {
    target(body[id].inst)
        .is_some_and(|(pointer, _)| module.types.space(module.type_of(body, pointer)) == Some(Space::GENERIC))
}

/// Emits the atomic `id` for a pointer that lies in `space`.
fn copy_in(build: &mut Builder, id: InstId, generic: Value, space: Space) -> Value {
    let (ty, mut inst) = (build.module.types.pointer(space), build.body[id].inst);
    if let Inst::Load { pointer, .. }
    | Inst::Store { pointer, .. }
    | Inst::AtomicUpdate { pointer, .. }
    | Inst::CompareExchange { pointer, .. } = &mut inst
    {
        *pointer = build.cast(CastOp::AddrSpace, generic, ty);
    }
    build.push(inst, build.body[id].ty).into()
}

/// Asks at run time where the pointer lies, and has one copy of the atomic for each answer.
fn dispatch(build: &mut Builder, id: InstId, pointer: Value) -> Value {
    let done = build.new_block("atomic.done");
    let results = [Space::GLOBAL, Space::LOCAL, Space::PRIVATE].map(|space| {
        let otherwise = (space != Space::PRIVATE).then(|| enter_if_in(build, pointer, space));
        let result = Incoming { value: copy_in(build, id, pointer, space), from: build.block };
        build.jump(done);
        build.start_block(otherwise.unwrap_or(done));
        result
    });
    if build.body[id].ty == Type::VOID {
        return results[0].value;
    }
    let phi = build.phi(build.body[id].ty);
    build.set_incoming(phi, &results);
    phi.into()
}

/// Goes on where `pointer` lies in `space`, and gives the block for where it does not.
fn enter_if_in(build: &mut Builder, pointer: Value, space: Space) -> Block {
    let ty = build.module.types.pointer(space);
    let (named, null) = (build.builtin(Builtin::CheckedCast, &[pointer], ty), build.zero(ty));
    let is_inside = build.compare(IntPredicate::Ne, named, null);
    let [inside, outside] = ["atomic.inside", "atomic.outside"].map(|name| build.new_block(name));
    build.branch(is_inside, inside, outside);
    build.start_block(inside);
    outside
}
