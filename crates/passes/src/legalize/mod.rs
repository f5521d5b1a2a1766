//! Brings types into the plain form of docs/lowering.md. Memory, kernel arguments and initializers keep their bytes.
//!
//! Each pass may leave work for those after it: aggregates, vectors, integers, and last the types of memory.

pub mod aggregates;
pub mod integers;
pub mod memory_types;
pub mod vectors;

mod allocas;
mod bools;

use crate::retype::Parts;
use planish_ir::*;

/// The module's types as OpenCL C lays them out.
fn natural_types(module: &Module) -> Types {
    module.types.with_layout(DataLayout::opencl(module.pointer_bits()))
}

/// The lanes of a vector. A scalar is its one lane.
pub(crate) fn lanes(build: &mut Builder, value: Value) -> Parts {
    if build.module.types.lanes(build.ty(value)).is_some() { build.extract_all(value) } else { Parts::from([value]) }
}

/// Sweeps the functions that have an instruction for which `wanted` holds, and visits those instructions.
/// Unlike [`Module::rewrite_where`], it lets `wanted` see the types of operands.
pub(crate) fn rewrite_where_typed(
    module: &mut Module,
    wanted: impl Fn(&Module, &Body, InstId) -> bool,
    mut visit: impl FnMut(&mut Builder, InstId, Inst) -> Result<Rewrite>,
) -> Result<()> {
    let touched = module.defined_where(&|body| body.placed().any(|id| wanted(module, body, id)));
    touched.into_iter().try_for_each(|function| {
        module.rewrite(function, |build, id, inst| match wanted(build.module, &build.body, id) {
            true => visit(build, id, inst),
            false => Ok(Rewrite::Keep),
        })
    })
}
