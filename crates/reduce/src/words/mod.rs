//! The steps that cut raw SPIR-V. What they leave keeps its opcodes, operands and ids, on which a driver's fault may
//! depend. They also serve modules that planish cannot translate.

mod annotations;
mod blocks;
mod declarations;
mod instructions;
mod module;
mod symbols;

pub use module::Words;

use crate::Step;
use crate::flow::Strategy;

/// The cuts that take the most come first.
pub const STEPS: &[Step<Words>] = &[
    Step { name: "debug information", cut: annotations::debug_information },
    Step { name: "functions", cut: |words, choices| symbols::unused(words, true, choices) },
    Step { name: "wrappers", cut: symbols::wrappers },
    Step { name: "instructions", cut: instructions::remove },
    Step { name: "loops", cut: |words, choices| blocks::cut(words, Strategy::Loops, choices) },
    Step { name: "branches", cut: |words, choices| blocks::cut(words, Strategy::RicherBranch, choices) },
    Step { name: "branches", cut: |words, choices| blocks::cut(words, Strategy::OtherBranch, choices) },
    Step { name: "cases", cut: |words, choices| blocks::cut(words, Strategy::Cases, choices) },
    Step { name: "blocks", cut: |words, choices| blocks::cut(words, Strategy::Joins, choices) },
    Step { name: "inputs", cut: instructions::into_parameters },
    Step { name: "operands", cut: instructions::zero_constants },
    Step { name: "parameters", cut: symbols::parameters },
    Step { name: "members", cut: symbols::last_members },
    Step { name: "declarations", cut: |words, choices| symbols::unused(words, false, choices) },
    Step { name: "initializers", cut: symbols::initializers },
    Step { name: "annotations", cut: annotations::others },
];
