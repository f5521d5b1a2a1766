//! Cuts functions, declarations, parameters and initializers.

use super::declarations::Declarations;
use super::instructions::substitute;
use super::module::{Op, Word, Words};
use crate::{Choices, roots};
use planish_spirv::grammar::{decoration, op};
use rustc_hash::FxHashMap;

/// Offers the unused functions that have a body or, without `definitions`, whatever else is declared and unused.
/// Names, decorations and entry points are no uses.
pub fn unused(words: &mut Words, definitions: bool, choices: &mut Choices) {
    let declared = || words.globals.ops.iter().filter(|op| op.id != 0);
    let ids = declared().map(|op| op.id).chain(words.functions.iter().map(|function| function.start.id));
    let nodes: FxHashMap<u32, usize> = ids.zip(0..).collect();
    let used_by =
        |op: &Op| op.ids().chain([op.type_id]).filter_map(|id| nodes.get(&id).copied()).collect::<Vec<usize>>();
    let mut uses: Vec<Vec<usize>> = declared().map(used_by).collect();
    let first_function = uses.len();
    uses.extend(words.functions.iter().map(|function| function.ops().flat_map(used_by).collect()));
    let has_body =
        |node: usize| node.checked_sub(first_function).is_some_and(|index| !words.functions[index].blocks.is_empty());
    let gone = roots::cut(&uses, |node| has_body(node) == definitions, choices);
    words.globals.ops.retain(|op| op.id == 0 || !gone[nodes[&op.id]]);
    words.functions.retain(|function| !gone[nodes[&function.start.id]]);
}

/// Makes the callee the entry point, where an entry point only passes its parameters on.
pub fn wrappers(words: &mut Words, choices: &mut Choices) {
    let calls = words.functions.iter().flat_map(|function| function.code()).filter(|op| op.opcode == op::FunctionCall);
    let mut call_counts = FxHashMap::<u32, usize>::default();
    calls.for_each(|call| *call_counts.entry(call.word(0)).or_default() += 1);
    let is_entry = |id: u32| words.globals.ops.iter().any(|op| op.opcode == op::EntryPoint && op.word(1) == id);
    let mut callees = FxHashMap::default();
    for function in &words.functions {
        if let [block] = &function.blocks[..]
            && let [call @ Op { opcode: op::FunctionCall, .. }] = &block.body[..]
            && call.ids().skip(1).eq(function.params.iter().map(|param| param.id))
            && call.type_id == function.start.type_id
            && call_counts[&call.word(0)] == 1
            && is_entry(function.start.id)
            && choices.take()
        {
            callees.insert(function.start.id, call.word(0));
        }
    }
    words.functions.retain(|function| !callees.contains_key(&function.start.id));
    words.globals.ops.retain_mut(|op| {
        if matches!(op.opcode, op::EntryPoint | op::ExecutionMode | op::ExecutionModeId) {
            op.substitute(|id| callees.get(&id).copied());
        }
        let is_linkage = op.opcode == op::Decorate && op.word(1) == decoration::LinkageAttributes;
        !is_linkage || !callees.values().any(|&callee| callee == op.word(0))
    });
}

pub fn parameters(words: &mut Words, choices: &mut Choices) {
    let mut declarations = Declarations::new(&mut words.globals);
    let mut dropped = FxHashMap::<u32, Vec<bool>>::default();
    for function in words.functions.iter_mut().filter(|function| !function.blocks.is_empty()) {
        let taken: Vec<bool> = function.params.iter().map(|_| choices.take()).collect();
        if taken.contains(&true) {
            let mut answers = taken.iter();
            let gone = function.params.extract_if(.., |_| answers.next() == Some(&true));
            let stand_ins = gone.map(|param| (param.id, declarations.blank(param.type_id))).collect();
            substitute(function, &stand_ins, &declarations);
            declarations.retype(function);
            dropped.insert(function.start.id, taken);
        }
    }
    for call in
        words.functions.iter_mut().flat_map(|function| function.code_mut()).filter(|op| op.opcode == op::FunctionCall)
    {
        let mut answers = [&false].into_iter().chain(dropped.get(&call.word(0)).into_iter().flatten());
        call.operands.retain(|_| answers.next() != Some(&true));
    }
}

/// Composite constants become null, and a function's variable loses its initializer.
pub fn initializers(words: &mut Words, choices: &mut Choices) {
    for op in &mut words.globals.ops {
        if matches!(op.opcode, op::ConstantComposite | op::SpecConstantComposite) && choices.take() {
            (op.opcode, op.operands) = (op::ConstantNull, Vec::new());
        }
    }
    for op in words.functions.iter_mut().flat_map(|function| function.code_mut()) {
        if op.opcode == op::Variable && matches!(op.operands[..], [_, Word::Id(_)]) && choices.take() {
            op.operands.pop();
        }
    }
}

/// Drops the last members of structs, which moves no other member. The reader refuses what still names one.
pub fn last_members(words: &mut Words, choices: &mut Choices) {
    let mut lengths = FxHashMap::default();
    for record in words.globals.ops.iter_mut().filter(|op| op.opcode == op::TypeStruct && words.was_readable) {
        let taken: Vec<bool> = record.operands.iter().skip(1).map(|_| choices.take()).collect();
        record.operands.truncate(record.operands.len() - taken.iter().rev().take_while(|&&taken| taken).count());
        lengths.insert(record.id, record.operands.len());
    }
    let code = words.functions.iter_mut().flat_map(|function| function.code_mut());
    for op in words.globals.ops.iter_mut().chain(code) {
        if matches!(op.opcode, op::ConstantComposite | op::SpecConstantComposite | op::CompositeConstruct) {
            op.operands.truncate(lengths.get(&op.type_id).copied().unwrap_or(usize::MAX));
        }
    }
    words.globals.ops.retain(|op| {
        let is_about_member = matches!(op.opcode, op::MemberName | op::MemberDecorate | op::MemberDecorateString);
        !is_about_member || lengths.get(&op.word(0)).is_none_or(|&length| (op.word(1) as usize) < length)
    });
}
