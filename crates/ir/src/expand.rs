//! Turns compound constants in function bodies into instructions.

use crate::*;
use rustc_hash::FxHashMap;

impl Module {
    /// Expands each operand for which `wanted` holds, as it may only for an expression or a list of members.
    pub fn expand_constants(&mut self, wanted: impl Fn(&Module, Const) -> bool) {
        if self.constants.all().any(|constant| wanted(self, constant)) {
            self.defined().into_iter().for_each(|id| self.edit(id, |build| expand_in_function(build, &wanted)));
        }
    }
}

/// Each expression is computed once, at the start of the function, where it serves phis too.
fn expand_in_function(build: &mut Builder, wanted: &impl Fn(&Module, Const) -> bool) {
    let placed: Vec<InstId> = build.body.placed().collect();
    let entry = build.body.entry();
    let old_entry = std::mem::take(&mut build.body.blocks[entry].insts);
    let mut expanded = FxHashMap::default();
    for id in placed {
        if matches!(build.body[id].inst, Inst::Debug { .. }) {
            continue;
        }
        build.place = build.body[id].place;
        let mut operands = build.body.operands(id);
        operands.iter_mut().for_each(|operand| *operand = expand(build, *operand, wanted, &mut expanded));
        build.body.set_operands(id, &operands);
    }
    build.body.blocks[entry].insts.extend(old_entry);
}

fn expand(
    build: &mut Builder,
    value: Value,
    wanted: &impl Fn(&Module, Const) -> bool,
    expanded: &mut FxHashMap<Const, Value>,
) -> Value {
    let Some(constant) = value.as_const().filter(|&constant| wanted(build.module, constant)) else { return value };
    if let Some(&known) = expanded.get(&constant) {
        return known;
    }
    let (ty, definition) = (build.ty(value), build.module.constants[constant].clone());
    let operands: Vec<Value> =
        definition.operands().iter().map(|&operand| expand(build, operand.into(), wanted, expanded)).collect();
    let result = match definition {
        Constant::Expression(expression) => build.materialize(&expression, &operands, ty),
        _ => build.construct(ty, &operands),
    };
    expanded.insert(constant, result);
    result
}
