//! Turns constant expressions in function bodies into instructions, so that later passes and the writers meet
//! each operation in one form only.

use crate::*;
use planish_ir::*;

pub const PASS: Pass = Pass {
    name: "expand-constants",
    promise: "An operand is an instruction, plain data, or a single address, sampler or specialization constant.",
    run: |module, _| run(module),
    find: None,
};

pub fn run(module: &mut Module) -> Result<()> {
    module.expand_constants(is_compound);
    Ok(())
}

fn is_compound(module: &Module, constant: Const) -> bool {
    !module.constants.is_plain(constant) && !module.constants[constant].operands().is_empty()
}
