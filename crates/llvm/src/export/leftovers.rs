//! Settles what passes may leave open: metadata that names what is gone, and variables without an initializer.

use planish_ir::*;

pub fn prepare(module: &mut Module) {
    for id in module.globals.keys() {
        if let Global { initializer: None, linkage, ty, .. } = module.globals[id]
            && linkage.is_local()
        {
            module.globals[id].initializer = Some(module.undef(ty));
        }
    }
    if module.origin.is_llvm && !module.metadata.nodes.is_empty() {
        let dangling = dangling_constants(module);
        mend_nodes(module, &dangling);
        module.defined().into_iter().for_each(|function| mend_records(module, function, &dangling));
    }
}

/// The constants that name a removed symbol.
fn dangling_constants(module: &Module) -> EntitySet<Const> {
    let mut dangling = EntitySet::new();
    for constant in module.constants.all().filter(|&constant| !module.constants.is_plain(constant)) {
        let is_dangling = match module.constants[constant] {
            Constant::Global(id) => module.globals[id].removed,
            Constant::Function(id) => module.functions[id].removed,
            ref compound => compound.operands().iter().any(|&operand| dangling.contains(operand)),
        };
        dangling.extend(is_dangling.then_some(constant));
    }
    dangling
}

fn mend_nodes(module: &mut Module, dangling: &EntitySet<Const>) {
    for NodeData { kind, operands, .. } in module.metadata.nodes.values_mut() {
        for (field, operand) in operands {
            if let NodeOperand::Constant(constant) = *operand
                && dangling.contains(constant)
            {
                // A debug record and its list of values cannot hold null.
                let poison =
                    NodeOperand::Constant(module.constants.intern(module.constants.ty(constant), Constant::Poison));
                *operand = if kind.is_some() && field.is_none() { poison } else { NodeOperand::Null };
            }
        }
    }
}

fn mend_records(module: &mut Module, function: FunctionId, dangling: &EntitySet<Const>) {
    let Some(body) = &mut module.functions[function].body else { return };
    let records: Vec<InstId> = body.placed().filter(|&id| matches!(body[id].inst, Inst::Debug { .. })).collect();
    let mut placed = EntitySet::new();
    if !records.is_empty() {
        placed.extend(body.placed().chain(body.params.iter().copied()));
    }
    for record in records {
        let Inst::Debug { values, .. } = body[record].inst else { continue };
        for index in 0..values.len() {
            let ty = match body[values][index].kind() {
                ValueKind::Inst(id) if !placed.contains(id) || body[id].ty == Type::VOID => body[id].ty,
                ValueKind::Const(constant) if dangling.contains(constant) => module.constants.ty(constant),
                _ => continue,
            };
            let ty = if ty == Type::VOID { Type::BOOL } else { ty };
            body[values][index] = module.constants.intern(ty, Constant::Poison).into();
        }
    }
}
