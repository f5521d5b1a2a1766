//! Cuts debug information, names, decorations, execution modes and capabilities.

use super::module::{Globals, Op, Words};
use crate::Choices;
use planish_spirv::grammar::{capability, decoration, linkage_type, op, storage_class};
use rustc_hash::FxHashSet;

pub fn is_extended(op: &Op) -> bool {
    matches!(op.opcode, op::ExtInst | op::ExtInstWithForwardRefsKHR)
}

/// Whether `op` imports an instruction set that has no effect.
pub fn is_debug_set(op: &Op) -> bool {
    let name: Vec<u8> = op.operands.iter().flat_map(|word| word.bits().to_le_bytes()).collect();
    let starts = ["NonSemantic.", "DebugInfo", "OpenCL.DebugInfo", "SPIRV.debug"];
    op.opcode == op::ExtInstImport && starts.iter().any(|start| name.starts_with(start.as_bytes()))
}

pub fn debug_information(words: &mut Words, choices: &mut Choices) {
    let sets: FxHashSet<u32> = words.globals.ops.iter().filter(|op| is_debug_set(op)).map(|op| op.id).collect();
    let is_debug =
        |op: &Op| matches!(op.opcode, op::Line | op::NoLine) || is_extended(op) && sets.contains(&op.word(0));
    if words.globals.ops.iter().chain(words.functions.iter().flat_map(|function| function.code())).any(is_debug)
        && choices.take()
    {
        words.globals.ops.retain(|op| !is_debug(op));
        words
            .functions
            .iter_mut()
            .flat_map(|function| &mut function.blocks)
            .for_each(|block| block.body.retain(|op| !is_debug(op)));
    }
}

pub fn others(words: &mut Words, choices: &mut Choices) {
    let ops = &words.globals.ops;
    let is_offered = |op: &Op| match op.opcode {
        op::Capability => is_needless(op.word(0), ops),
        op::Decorate if op.word(1) == decoration::LinkageAttributes => {
            op.word(op.operands.len() - 1) != linkage_type::Import
        }
        op::Decorate => op.word(1) != decoration::BuiltIn,
        op::SourceContinued..=op::MemberName | op::ModuleProcessed | op::ExecutionMode | op::ExecutionModeId => true,
        op::MemberDecorate | op::GroupDecorate | op::DecorateId | op::DecorateString | op::MemberDecorateString => true,
        _ => false,
    };
    words.globals.ops = ops.iter().filter(|op| !(is_offered(op) && choices.take())).cloned().collect();
}

/// Only the common capabilities are known to be needed by nothing but certain declarations.
fn is_needless(declared: u32, ops: &[Op]) -> bool {
    let has = |opcode: u16, index: usize, values: &[u32]| {
        ops.iter().any(|op| op.opcode == opcode && values.contains(&op.word(index)))
    };
    let is_needed = match declared {
        capability::Int8 => has(op::TypeInt, 0, &[8]),
        capability::Int16 => has(op::TypeInt, 0, &[16]),
        capability::Int64 => has(op::TypeInt, 0, &[64]),
        capability::Float16 | capability::Float16Buffer => has(op::TypeFloat, 0, &[16]),
        capability::Float64 => has(op::TypeFloat, 0, &[64]),
        capability::Vector16 => has(op::TypeVector, 1, &[8, 16]),
        capability::GenericPointer => {
            [op::TypePointer, op::TypeUntypedPointerKHR].iter().any(|&ty| has(ty, 0, &[storage_class::Generic]))
        }
        capability::Linkage => has(op::Decorate, 1, &[decoration::LinkageAttributes]),
        _ => true,
    };
    !is_needed
}

/// Removes what is said of ids that are gone.
pub fn drop_dangling(words: &mut Words) {
    let labels = words.functions.iter().flat_map(|function| &function.blocks).map(|block| block.label);
    let ops = words.globals.ops.iter().chain(words.functions.iter().flat_map(|function| function.ops()));
    let defined: FxHashSet<u32> = ops.map(|op| op.id).chain(labels).collect();
    words.globals.ops.retain_mut(|op| {
        if matches!(op.opcode, op::EntryPoint | op::GroupDecorate) {
            let subject = op.ids().next();
            op.operands.retain(|word| word.id().is_none_or(|id| Some(id) == subject || defined.contains(&id)));
        }
        op.id != 0 || op.ids().all(|id| defined.contains(&id))
    });
}

/// SPIR-V asks for an entry point, or else the leave to link.
pub fn has_purpose(globals: &Globals) -> bool {
    globals
        .ops
        .iter()
        .any(|op| op.opcode == op::EntryPoint || op.opcode == op::Capability && op.word(0) == capability::Linkage)
}
