//! Removes `freeze`, which neither SPIR-V nor OpenCL C has.
//!
//! A driver that sees an undefined value may give each use a different one. So everything that a frozen value is
//! computed from is made defined: it loses its hints, undefined constants become zeros, and counts and indices are
//! brought into range. A load from private memory, which may never have been written, becomes volatile.

use crate::*;
use planish_ir::*;
use rustc_hash::FxHashMap;

pub const PASS: Pass = Pass {
    name: "settle-freezes",
    promise: "No `freeze` is left, and what one gave is the same value at each use.",
    run: |module, _| run(module),
    find: None,
};

fn run(module: &mut Module) -> Result<()> {
    let mut frozen = Vec::new();
    for (function, body) in module.bodies() {
        frozen.extend(body.of_kinds(Kinds::FREEZE).map(|id| (function, id)));
    }
    if frozen.is_empty() {
        return Ok(());
    }
    let sources = sources(module, frozen);
    let mut zeroed = FxHashMap::default();
    for function in module.defined() {
        let sources = &sources[function];
        if !sources.is_empty() {
            module.rewrite(function, |build, id, _| {
                Ok(if sources.contains(id) { define(build, id, &mut zeroed) } else { Rewrite::Keep })
            })?;
        }
    }
    Ok(())
}

/// The instructions that the pending ones are computed from, also across calls.
fn sources(module: &Module, mut pending: Vec<(FunctionId, InstId)>) -> SecondaryMap<FunctionId, EntitySet<InstId>> {
    let mut calls = SecondaryMap::<FunctionId, Vec<(FunctionId, InstId)>>::new();
    let mut returns = SecondaryMap::<FunctionId, Vec<(FunctionId, InstId)>>::new();
    for (function, body) in module.bodies() {
        body.placed().for_each(|id| match body[id].inst {
            Inst::Call { callee, .. } => calls[callee].push((function, id)),
            Inst::Return { .. } => returns[function].push((function, id)),
            _ => {}
        });
    }
    let mut found = SecondaryMap::<FunctionId, EntitySet<InstId>>::new();
    while let Some((function, id)) = pending.pop() {
        let Some(body) = module.functions[function].body.as_ref().filter(|_| found[function].insert(id)) else {
            continue;
        };
        match body[id].inst {
            Inst::Load { .. } => continue,
            Inst::Param => pending.append(&mut calls[function]),
            Inst::Call { callee, .. } => pending.append(&mut returns[callee]),
            _ => {}
        }
        body.for_each_operand(id, |operand| pending.extend(operand.as_inst().map(|source| (function, source))));
    }
    found
}

fn define(build: &mut Builder, id: InstId, zeroed: &mut FxHashMap<Const, Const>) -> Rewrite {
    let Builder { module, body, .. } = build;
    body[id].hints &= Hints::FAST - Hints::NO_NAN - Hints::NO_INFINITY;
    body.map_operands(id, |operand| {
        operand.as_const().map_or(operand, |constant| defined(module, constant, zeroed).into())
    });
    let inst = body[id].inst;
    match inst {
        Inst::Freeze { value } => return Rewrite::Replace(value),
        Inst::Shuffle { mask, .. } => {
            body[mask].iter_mut().filter(|lane| **lane == ANY_LANE).for_each(|lane| *lane = 0);
        }
        Inst::Binary { op: op @ (BinaryOp::Shl | BinaryOp::LShr | BinaryOp::AShr), left, right } => {
            let right = build.wrap_count(right);
            build.body[id].inst = Inst::Binary { op, left, right };
        }
        Inst::Cast { op: op @ (CastOp::FpToSi | CastOp::FpToUi), value } => {
            let conversion =
                Conversion { from_signed: true, to_signed: op == CastOp::FpToSi, saturate: true, rounding: None };
            return Rewrite::Replace(build.convert(conversion, value, build.body[id].ty));
        }
        Inst::ExtractLane { vector, index } => {
            let index = within(build, vector, index);
            build.body[id].inst = Inst::ExtractLane { vector, index };
        }
        Inst::InsertLane { vector, value, index } => {
            let index = within(build, vector, index);
            build.body[id].inst = Inst::InsertLane { vector, value, index };
        }
        Inst::Load { pointer, access } if build.module.types.space(build.ty(pointer)) == Some(Space::PRIVATE) => {
            build.body[id].inst = Inst::Load { pointer, access: Access { volatile: true, ..access } };
        }
        _ => {}
    }
    Rewrite::Keep
}

/// The index, wrapped to the vector's lanes.
fn within(build: &mut Builder, vector: Value, index: Value) -> Value {
    let (lanes, index) = (build.module.types.member_count(build.ty(vector)), build.resize(index, Type::I32, false));
    build.binary_with(BinaryOp::URem, index, lanes as i64)
}

/// The constant with zeros for its undefined parts.
fn defined(module: &mut Module, constant: Const, zeroed: &mut FxHashMap<Const, Const>) -> Const {
    let ty = module.constants.ty(constant);
    match &module.constants[constant] {
        Constant::Undef | Constant::Poison if !module.types.holds(ty).contains(Holds::HANDLE) => module.zero(ty),
        Constant::Members(_) if let Some(&known) = zeroed.get(&constant) => known,
        Constant::Members(members) => {
            let members: Vec<Const> =
                members.clone().into_iter().map(|member| defined(module, member, zeroed)).collect();
            let result = module.aggregate(ty, &members);
            zeroed.insert(constant, result);
            result
        }
        _ => constant,
    }
}
