//! Cuts instructions and simplifies their operands.

use super::declarations::Declarations;
use super::module::{Function, Op, Word, Words};
use crate::Choices;
use planish_spirv::grammar::{op, storage_class};
use rustc_hash::{FxHashMap, FxHashSet};

pub fn remove(words: &mut Words, choices: &mut Choices) {
    let mut declarations = Declarations::new(&mut words.globals);
    for function in &mut words.functions {
        let types: FxHashMap<u32, u32> =
            function.ops().skip(1).filter(|op| op.id != 0).map(|op| (op.id, op.type_id)).collect();
        let taken: Vec<Op> = function
            .blocks
            .iter_mut()
            .flat_map(|block| block.body.extract_if(.., |_| choices.take()).collect::<Vec<Op>>())
            .collect();
        let mut stand_ins: FxHashMap<u32, u32> = taken.iter().filter(|op| op.id != 0).map(|op| (op.id, 0)).collect();
        for gone in &taken {
            if gone.type_id == 0 || declarations.opcode(gone.type_id) == op::TypeVoid {
                continue;
            }
            // As for the IR: best an operand of the same type, else a parameter.
            let operands =
                gone.ids().filter(|_| gone.opcode != op::Phi).map(|id| stand_ins.get(&id).copied().unwrap_or(id));
            let latest = operands.clone().filter(|id| types.get(id) == Some(&gone.type_id)).max();
            let is_address = |&id: &u32| {
                declarations.get(id).is_some_and(|it| it.opcode == op::Variable && it.type_id == gone.type_id)
            };
            let param = function.params.iter().find(|param| param.type_id == gone.type_id).map(|param| param.id);
            let found = latest.or(operands.clone().find(is_address)).or(param);
            stand_ins.insert(gone.id, found.unwrap_or_else(|| declarations.blank(gone.type_id)));
        }
        substitute(function, &stand_ins, &declarations);
    }
}

/// Debug records and lifetimes are about one particular value, so they go with it.
pub fn substitute(function: &mut Function, stand_ins: &FxHashMap<u32, u32>, declarations: &Declarations) {
    let is_remark =
        |op: &Op| matches!(op.opcode, op::LifetimeStart | op::LifetimeStop) || declarations.is_debug_record(op);
    for block in &mut function.blocks {
        block.body.retain(|op| !is_remark(op) || !op.ids().any(|id| stand_ins.contains_key(&id)));
    }
    function.code_mut().for_each(|op| op.substitute(|id| stand_ins.get(&id).copied()));
}

/// In functions that nothing calls, lets the host give what an instruction computed.
pub fn into_parameters(words: &mut Words, choices: &mut Choices) {
    let used: FxHashSet<u32> = words.functions.iter().flat_map(|function| function.code()).flat_map(Op::ids).collect();
    let decorated = words.globals.ops.iter().filter(|op| matches!(op.opcode, op::Decorate | op::GroupDecorate));
    let decorated: FxHashSet<u32> = decorated.flat_map(Op::ids).collect();
    let mut declarations = Declarations::new(&mut words.globals);
    for function in words.functions.iter_mut().filter(|function| !used.contains(&function.start.id)) {
        let old_count = function.params.len();
        let is_offered =
            |op: &Op| used.contains(&op.id) && !decorated.contains(&op.id) && is_passable(&declarations, op.type_id);
        for block in &mut function.blocks {
            let taken = block.body.extract_if(.., |op| is_offered(op) && choices.take());
            function.params.extend(taken.map(|op| Op { opcode: op::FunctionParameter, operands: Vec::new(), ..op }));
        }
        if function.params.len() > old_count {
            declarations.retype(function);
        }
    }
}

/// Whether a kernel can take the type.
fn is_passable(declarations: &Declarations, type_id: u32) -> bool {
    let is_number = |id: u32| matches!(declarations.opcode(id), op::TypeInt | op::TypeFloat);
    declarations.get(type_id).is_some_and(|ty| match ty.opcode {
        op::TypeVector => is_number(ty.word(0)),
        op::TypePointer => [storage_class::CrossWorkgroup, storage_class::UniformConstant, storage_class::Workgroup]
            .contains(&ty.word(0)),
        _ => is_number(type_id),
    })
}

/// Offers the variables, composites and expressions among the operands.
pub fn zero_constants(words: &mut Words, choices: &mut Choices) {
    let mut declarations = Declarations::new(&mut words.globals);
    for user in words.functions.iter_mut().flat_map(|function| function.code_mut()) {
        let is_debug_record = declarations.is_debug_record(user);
        for word in user.operands.iter_mut().filter(|_| !is_debug_record) {
            if let Some(&Op {
                opcode: op::Variable | op::ConstantComposite | op::SpecConstantComposite | op::SpecConstantOp,
                type_id,
                ..
            }) = word.id().and_then(|id| declarations.get(id))
                && choices.take()
            {
                *word = Word::Id(declarations.blank(type_id));
            }
        }
    }
}
