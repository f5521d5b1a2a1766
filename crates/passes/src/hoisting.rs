//! Moves private variables to the entry block, where one piece of memory serves every run of an `alloca`.

use crate::make_reducible::cycles;
use planish_ir::*;

/// Moves each `wanted` variable of constant size to the start of the entry block. They keep their order.
pub fn hoist_variables(body: &mut Body, wanted: &dyn Fn(InstId) -> bool) {
    let is_fixed =
        |inst: Inst| matches!(inst, Inst::Alloca { count, .. } if count.is_none_or(|count| count.as_const().is_some()));
    let mut variables = Vec::new();
    for &block in &body.order {
        let moves = |id: &mut InstId| is_fixed(body.insts[*id].inst) && wanted(*id);
        variables.extend(body.blocks[block].insts.extract_if(.., moves));
    }
    let entry = body.entry();
    body.blocks[entry].insts.splice(..0, variables);
}

/// The variables that one call of the function may make more than once.
pub fn repeated_variables(body: &Body) -> Vec<InstId> {
    let is_variable = |&id: &InstId| matches!(body[id].inst, Inst::Alloca { .. });
    if !body.placed().skip(body.blocks[body.entry()].insts.len()).any(|id| is_variable(&id)) || !body.may_loop() {
        return Vec::new();
    }
    let blocks = cycles(body, &body.order).into_iter().flatten();
    blocks.flat_map(|block| body.blocks[block].insts.iter().copied()).filter(is_variable).collect()
}

/// The repeated variables whose address may outlive the iteration, so that hoisting one could change the result.
pub fn lasting_variables(body: &Body) -> EntitySet<InstId> {
    let (repeated, mut lasting) = (repeated_variables(body), EntitySet::new());
    if !repeated.is_empty() {
        let escaping = escaping_variables(body);
        lasting.extend(repeated.into_iter().filter(|&id| escaping.contains(id)));
    }
    lasting
}

/// The variables whose address, or one made from it, is used for more than accesses and comparisons.
fn escaping_variables(body: &Body) -> EntitySet<InstId> {
    let (mut escaping, mut pending) = (EntitySet::new(), Vec::new());
    for id in body.placed() {
        match body[id].inst {
            Inst::Store { value, .. } | Inst::AtomicUpdate { value, .. } => pending.push(value),
            Inst::Load { .. } | Inst::Copy { .. } | Inst::Fill { .. } | Inst::Lifetime { .. } => {}
            Inst::Builtin { builtin: Builtin::Std(_), .. } | Inst::IntCompare { .. } => {}
            inst if derived_from(inst).is_some() => {}
            _ => body.for_each_operand(id, |operand| pending.push(operand)),
        }
    }
    while let Some(value) = pending.pop() {
        if let Some(id) = value.as_inst().filter(|&id| escaping.insert(id)) {
            pending.extend(derived_from(body[id].inst));
        }
    }
    escaping
}

fn derived_from(inst: Inst) -> Option<Value> {
    match inst {
        Inst::Gep { base, .. } | Inst::Cast { op: CastOp::Bitcast | CastOp::AddrSpace, value: base } => Some(base),
        _ => None,
    }
}
