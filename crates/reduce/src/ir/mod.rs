//! The steps that cut the IR.

mod annotations;
mod blocks;
mod instructions;
mod symbols;
mod types;

use crate::flow::Strategy;
use crate::{Step, Subject};
use planish_ir::*;

/// The cuts that take the most come first.
pub const STEPS: &[Step<Module>] = &[
    Step { name: "functions", cut: |module, choices| symbols::unused(module, true, choices) },
    Step { name: "debug information", cut: annotations::debug_information },
    Step { name: "instructions", cut: instructions::remove },
    Step { name: "loops", cut: |module, choices| blocks::cut(module, Strategy::Loops, choices) },
    Step { name: "branches", cut: |module, choices| blocks::cut(module, Strategy::RicherBranch, choices) },
    Step { name: "branches", cut: |module, choices| blocks::cut(module, Strategy::OtherBranch, choices) },
    Step { name: "cases", cut: |module, choices| blocks::cut(module, Strategy::Cases, choices) },
    Step { name: "blocks", cut: |module, choices| blocks::cut(module, Strategy::Joins, choices) },
    Step { name: "inputs", cut: instructions::into_parameters },
    Step { name: "operands", cut: instructions::zero_constants },
    Step { name: "parameters", cut: symbols::parameters },
    Step { name: "declarations", cut: |module, choices| symbols::unused(module, false, choices) },
    Step { name: "initializers", cut: symbols::initializers },
    Step { name: "annotations", cut: annotations::others },
    TYPES,
];

/// Raw SPIR-V has only a part of this one.
pub const TYPES: Step<Module> = Step { name: "types", cut: types::simplify };

impl Subject for Module {
    fn settle(&mut self) -> bool {
        verify(self).is_ok()
    }
}

/// The simplest value of a type.
fn blank(module: &mut Module, ty: Type) -> Value {
    let has_no_zero = module.types.holds(ty).intersects(Holds::HANDLE | Holds::UNSIZED);
    if has_no_zero { module.undef(ty).into() } else { module.zero(ty).into() }
}
