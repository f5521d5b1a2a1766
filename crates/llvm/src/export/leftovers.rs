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
        let dangling =
            super::constants_naming(module, &|id| module.globals[id].removed, &|id| module.functions[id].removed);
        mend_nodes(module, &dangling);
        module.defined().into_iter().for_each(|function| mend_records(module, function, &dangling));
    }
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
    let records = Vec::from_iter(body.of_kinds(Kinds::DEBUG));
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
