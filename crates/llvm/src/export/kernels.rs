//! Gives kernels their execution modes as metadata, and keeps calls away from them.

use super::{add_note, attachment};
use crate::alias::forward;
use crate::import::{attribute_note, push_node};
use planish_ir::*;
use rustc_hash::FxHashMap;

pub fn prepare(module: &mut Module) {
    for id in module.functions.keys() {
        if let Some(kernel) = module.functions[id].kernel.clone() {
            note_modes(module, id, kernel);
        }
    }
    let mut bodies = FxHashMap::default();
    for caller in module.defined() {
        let calls = module.functions[caller].body.iter().flat_map(|body| body.insts.values());
        for data in calls {
            if let Inst::Call { callee, .. } = data.inst
                && let Function { kernel: Some(_), body: Some(_), removed: false, .. } = module.functions[callee]
            {
                bodies.insert(callee, callee);
            }
        }
    }
    if bodies.is_empty() {
        return;
    }
    bodies.iter_mut().for_each(|(&kernel, body)| *body = split(module, kernel));
    let Module { functions, notes, .. } = module;
    for data in functions.values_mut().flat_map(|function| &mut function.body).flat_map(|body| body.insts.values_mut())
    {
        if let Inst::Call { callee, .. } = &mut data.inst
            && let Some(&body) = bodies.get(callee)
        {
            *callee = body;
            // The call may have named the kernel's convention.
            data.notes = notes.filtered(data.notes, |note| !matches!(note, Note::Attribute { slot: Slot::Prefix, .. }));
        }
    }
}

fn note_modes(module: &mut Module, id: FunctionId, kernel: Kernel) {
    let mut numbers = |numbers: &[u32]| numbers.iter().map(|&number| module.bits(Type::I32, number.into())).collect();
    let modes: [(&str, Option<Vec<Const>>); 4] = [
        ("reqd_work_group_size", kernel.required_group_size.map(|size| numbers(&size))),
        ("work_group_size_hint", kernel.group_size_hint.map(|size| numbers(&size))),
        ("intel_reqd_sub_group_size", kernel.required_sub_group_size.map(|size| numbers(&[size]))),
        ("vec_type_hint", kernel.vector_type_hint.map(|ty| vec![module.undef(ty), module.bits(Type::I32, 0)])),
    ];
    for (kind, constants) in modes {
        let notes = module.functions[id].notes;
        let (Some(constants), None) = (constants, attachment(module, notes, kind)) else { continue };
        let operands: Vec<_> = constants.into_iter().map(NodeOperand::Constant).collect();
        let note = Note::Metadata { kind: module.strings.symbol(kind), node: push_node(module, None, &operands) };
        module.functions[id].notes = add_note(module, notes, note);
    }
}

/// LLVM forbids calls of a kernel, so its body moves to a function that the kernel and its callers call.
fn split(module: &mut Module, kernel: FunctionId) -> FunctionId {
    let body = module.functions[kernel].body.take();
    let Function { name, notes, .. } = module.functions[kernel];
    let Module { notes: lists, strings, .. } = &mut *module;
    let is_location = |note: &Note| matches!(*note, Note::Metadata { kind, .. } if &strings[kind] == "dbg");
    let outer_notes = lists.filtered(notes, |note| !is_location(note));
    let inner_notes =
        lists.filtered(notes, |note| is_location(note) || matches!(note, Note::Attribute { slot: Slot::Own, .. }));
    let convention = attribute_note(module, Slot::Prefix, "spir_func");
    let inner = Function {
        name: module.strings.suffixed(name, ".body"),
        linkage: Linkage::Internal,
        kernel: None,
        body,
        notes: add_note(module, inner_notes, convention),
        ..module.functions[kernel].clone()
    };
    let inner = module.functions.push(inner);
    module.functions[kernel].notes = outer_notes;
    forward(module, kernel, inner);
    inner
}
