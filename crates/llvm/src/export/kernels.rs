//! Gives kernels their execution modes as metadata, and keeps calls away from them.

use super::{add_note, attachment};
use crate::import::{attribute_note, push_node};
use planish_ir::*;

pub fn prepare(module: &mut Module) {
    for id in module.functions.keys() {
        if let Some(kernel) = module.functions[id].kernel.clone() {
            note_modes(module, id, kernel);
        }
    }
    // LLVM forbids calls of a kernel.
    let mut bodies = EntitySet::new();
    for (kernel, body) in module.split_entries(&|_, function| function.kernel.is_some()) {
        divide_notes(module, kernel, body);
        bodies.insert(body);
    }
    let Module { functions, notes, .. } = module;
    for body in functions.values_mut().flat_map(|function| &mut function.body).filter(|_| !bodies.is_empty()) {
        for data in body.insts.values_mut() {
            // The call may have named the kernel's convention.
            if matches!(data.inst, Inst::Call { callee, .. } if bodies.contains(callee)) {
                data.notes =
                    notes.filtered(data.notes, |note| !matches!(note, Note::Attribute { slot: Slot::Prefix, .. }));
            }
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

/// The body takes the debug location, and of the rest only the attributes.
fn divide_notes(module: &mut Module, kernel: FunctionId, body: FunctionId) {
    let Module { notes: lists, strings, functions, .. } = &mut *module;
    let (notes, is_location) = (
        functions[kernel].notes,
        |note: &Note| matches!(*note, Note::Metadata { kind, .. } if &strings[kind] == "dbg"),
    );
    functions[kernel].notes = lists.filtered(notes, |note| !is_location(note));
    let notes =
        lists.filtered(notes, |note| is_location(note) || matches!(note, Note::Attribute { slot: Slot::Own, .. }));
    let convention = attribute_note(module, Slot::Prefix, "spir_func");
    module.functions[body].notes = add_note(module, notes, convention);
}
