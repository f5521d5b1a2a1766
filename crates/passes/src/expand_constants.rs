//! Turns constant expressions in function bodies into instructions, so that later passes and the writers meet
//! each operation in one form only.

use crate::*;
use planish_ir::*;
use rustc_hash::FxHashMap;

pub const PASS: Pass = Pass {
    name: "expand-constants",
    promise: "An operand is an instruction, plain data, or a single address, sampler or specialization constant.",
    run: |module, _| run(module),
    find: None,
};

pub fn run(module: &mut Module) -> Result<()> {
    if module.constants.all().any(|constant| is_compound(module, constant)) {
        module.defined().into_iter().for_each(|function| module.edit(function, expand_in_function));
    }
    Ok(())
}

fn is_compound(module: &Module, constant: Const) -> bool {
    !module.constants.is_plain(constant) && !module.constants[constant].operands().is_empty()
}

/// Each expression is computed once, at the start of the function, where it serves phis too.
fn expand_in_function(build: &mut Builder) {
    let placed: Vec<InstId> = build.body.placed().collect();
    let entry = build.body.entry();
    let old_entry = std::mem::take(&mut build.body.blocks[entry].insts);
    let mut expanded = FxHashMap::default();
    let mut operands = Vec::new();
    for id in placed {
        if matches!(build.body[id].inst, Inst::Debug { .. }) {
            continue;
        }
        build.place = build.body[id].place;
        build.body.for_each_operand(id, |operand| operands.push(operand));
        operands.iter_mut().for_each(|operand| *operand = expand(build, *operand, &mut expanded));
        let mut new_operands = operands.drain(..);
        build.body.map_operands(id, |old| new_operands.next().unwrap_or(old));
    }
    build.body.blocks[entry].insts.extend(old_entry);
}

fn expand(build: &mut Builder, value: Value, expanded: &mut FxHashMap<Const, Value>) -> Value {
    let Some(constant) = value.as_const().filter(|&constant| is_compound(build.module, constant)) else { return value };
    if let Some(&known) = expanded.get(&constant) {
        return known;
    }
    let (ty, definition) = (build.ty(value), build.module.constants[constant].clone());
    let operands: Vec<Value> =
        definition.operands().iter().map(|&operand| expand(build, operand.into(), expanded)).collect();
    let result = match definition {
        Constant::Expression(expression) => build.materialize(&expression, &operands, ty),
        _ => build.construct(ty, &operands),
    };
    expanded.insert(constant, result);
    result
}
