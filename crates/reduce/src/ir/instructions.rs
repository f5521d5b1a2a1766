//! Cuts instructions and simplifies their operands.

use super::{blank, symbols};
use crate::Choices;
use planish_ir::*;
use rustc_hash::{FxHashMap, FxHashSet};

pub fn remove(module: &mut Module, choices: &mut Choices) {
    for function in module.defined() {
        module.edit(function, |build| {
            let body = &build.body;
            // Nothing can stand in for a token.
            let is_offered = |&id: &InstId| {
                !body[id].inst.is_terminator() && !matches!(build.module.types.kind(body[id].ty), TypeKind::Foreign(_))
            };
            let taken: Vec<InstId> = body.placed().filter(is_offered).filter(|_| choices.take()).collect();
            let mut stand_ins: FxHashMap<Value, Option<Value>> = taken.iter().map(|&id| (id.into(), None)).collect();
            for &id in &taken {
                if build.body[id].ty != Type::VOID {
                    let value = stand_in(build, id, &stand_ins);
                    stand_ins.insert(id.into(), Some(value));
                    build.replace(id, value);
                }
            }
            let body = &mut build.body;
            for &block in &body.order {
                body.blocks[block].insts.retain(|&id| match body.insts[id].inst {
                    Inst::Lifetime { pointer, .. } if stand_ins.contains_key(&pointer) => false,
                    _ => !stand_ins.contains_key(&id.into()),
                });
            }
        });
    }
}

/// Best an operand of the same type, which keeps data flowing from what is left before to what is left after.
/// Else a parameter, which an optimizer cannot fold. `stand_ins` has a key for each instruction that goes.
fn stand_in(build: &mut Builder, id: InstId, stand_ins: &FxHashMap<Value, Option<Value>>) -> Value {
    let (body, ty) = (&build.body, build.body[id].ty);
    let mut operands = Vec::new();
    if !matches!(body[id].inst, Inst::Phi { .. }) {
        body.for_each_operand(id, |operand| operands.extend(stand_ins.get(&operand).copied().unwrap_or(Some(operand))));
    }
    operands.retain(|&operand| build.ty(operand) == ty);
    let is_address =
        |&operand: &Value| operand.as_const().is_some_and(|constant| !build.module.constants.is_plain(constant));
    let latest = operands.iter().filter_map(|operand| operand.as_inst()).max().map(Value::from);
    let param = || body.params.iter().find(|&&param| body[param].ty == ty).map(|&param| param.into());
    latest.or(operands.iter().copied().find(is_address)).or_else(param).unwrap_or_else(|| blank(build.module, ty))
}

/// In functions that nothing calls, lets the host give what an instruction computed.
pub fn into_parameters(module: &mut Module, choices: &mut Choices) {
    let called: FxHashSet<usize> = symbols::uses(module).into_iter().flatten().collect();
    for function in module.defined().into_iter().filter(|function| !called.contains(&function.index())) {
        let (types, Function { params, body: Some(body), .. }) = (&module.types, &mut module.functions[function])
        else {
            continue;
        };
        let mut used = EntitySet::<InstId>::new();
        body.placed().for_each(|id| body.for_each_operand(id, |operand| used.extend(operand.as_inst())));
        let is_passable = |ty: Type| match types.space(ty) {
            Some(space) => matches!(space, Space::GLOBAL | Space::CONSTANT | Space::LOCAL),
            None => types.bits(types.scalar(ty)) >= 8,
        };
        let is_offered = |&id: &InstId| {
            used.contains(id) && is_passable(body[id].ty) && !matches!(body[id].inst, Inst::Alloca { .. })
        };
        for id in body.placed().filter(is_offered).filter(|_| choices.take()).collect::<Vec<InstId>>() {
            body[id] = InstData { name: body[id].name, ..InstData::new(Inst::Param, body[id].ty, body[id].place) };
            body.params.push(id);
            params.push(Param::new(body[id].ty));
        }
        for &block in &body.order {
            body.blocks[block].insts.retain(|&id| body.insts[id].inst != Inst::Param);
        }
    }
}

/// Offers the addresses and the aggregates among the operands. A single number is as short as a zero.
pub fn zero_constants(module: &mut Module, choices: &mut Choices) {
    for function in module.defined() {
        module.edit(function, |Builder { module, body, .. }| {
            for id in body.placed().filter(|&id| !matches!(body[id].inst, Inst::Debug { .. })).collect::<Vec<InstId>>()
            {
                body.map_operands(id, |operand| {
                    match operand.as_const().map(|it| (&module.constants[it], module.constants.ty(it))) {
                        None
                        | Some((
                            Constant::Bits(_) | Constant::Wide(_) | Constant::Null | Constant::Undef | Constant::Poison,
                            _,
                        )) => operand,
                        Some((_, ty)) if choices.take() => blank(module, ty),
                        Some(_) => operand,
                    }
                });
            }
        });
    }
}
