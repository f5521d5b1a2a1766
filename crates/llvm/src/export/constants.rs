//! Leaves only the constants that every version of LLVM has.

use super::Version;
use crate::import::InRange;
use planish_ir::*;

/// Whether LLVM 15 to 23 all have this kind of constant.
fn is_known(constant: &Constant) -> bool {
    use {BinaryOp::*, CastOp::*};
    match constant {
        Constant::Specializable { .. } => false,
        Constant::Expression(expression) => match expression.op {
            ExpressionOp::Binary(op) => matches!(op, Add | Sub | Xor),
            ExpressionOp::Cast(op) => matches!(op, Trunc | PtrToInt | IntToPtr | Bitcast | AddrSpace),
            ExpressionOp::Gep { .. } | ExpressionOp::ExtractLane | ExpressionOp::InsertLane => true,
            _ => false,
        },
        _ => true,
    }
}

pub fn prepare(module: &mut Module) -> Result<()> {
    if module.constants.all().all(|constant| is_known(&module.constants[constant])) {
        return Ok(());
    }
    let (mut settled, mut scratch) = (Vec::new(), Body::default());
    for constant in module.constants.all() {
        settled.push(settle(module, constant, &settled, &mut scratch));
    }
    let mut is_foreign = Vec::new();
    for constant in module.constants.all().map(|constant| &module.constants[constant]) {
        is_foreign.push(!is_known(constant) || constant.operands().iter().any(|operand| is_foreign[operand.index()]));
    }
    let is_foreign = |constant: Const| is_foreign.get(constant.index()) == Some(&true);
    for global in module.globals.values_mut().filter(|global| !global.removed) {
        global.initializer = global.initializer.map(|initializer| settled[initializer.index()]);
        if global.initializer.is_some_and(is_foreign) {
            let name = &module.strings[global.name];
            return Err(unsupported!("LLVM has no constant expression for the initializer of @{name}").at(global.place));
        }
    }
    for body in module.bodies_mut() {
        body.map_all_operands(|value| value.as_const().map_or(value, |constant| settled[constant.index()].into()));
    }
    for (_, operand) in module.metadata.nodes.values_mut().flat_map(|node| &mut node.operands) {
        if let NodeOperand::Constant(constant) = *operand {
            let constant = settled[constant.index()];
            *operand = if is_foreign(constant) { NodeOperand::Null } else { NodeOperand::Constant(constant) };
        }
    }
    module.expand_constants(|_, constant| is_foreign(constant));
    Ok(())
}

/// The constant with defaults in place of specializable values, folded where LLVM lacks its operation.
fn settle(module: &mut Module, constant: Const, settled: &[Const], scratch: &mut Body) -> Const {
    if module.constants.is_plain(constant) {
        return constant;
    }
    let (ty, definition) = (module.constants.ty(constant), module.constants[constant].clone());
    let operands: Vec<Const> = definition.operands().iter().map(|operand| settled[operand.index()]).collect();
    match definition {
        Constant::Specializable { default, .. } => default,
        Constant::Members(_) => module.aggregate(ty, &operands),
        Constant::Expression(expression) => {
            let values: Vec<Value> = operands.iter().map(|&operand| operand.into()).collect();
            let folded = expression.op.to_inst(scratch, &values).and_then(|inst| fold(module, inst, ty)?.as_const());
            folded.unwrap_or_else(|| {
                module.intern_expression(ty, Expression { operands: operands.into(), ..*expression })
            })
        }
        _ => constant,
    }
}

/// The instruction that an expression is named after, and the hints that it may keep.
pub fn expression_form(module: &Module, ty: Type, expression: &Expression, version: Version) -> Option<(Inst, Hints)> {
    let operands: Vec<Value> = expression.operands.iter().map(|&operand| operand.into()).collect();
    let inst = expression.op.to_inst(&mut Body::default(), &operands)?;
    let hints = if matches!(inst, Inst::Cast { .. }) { Hints::empty() } else { expression.hints };
    Some((inst, super::legal_hints(&module.types, &inst, ty, hints, version)))
}

/// LLVM 19 gave `inrange` another form, and reads the old one only in bitcode.
pub fn in_range(module: &Module, expression: &Expression, version: Version, is_text: bool) -> Option<InRange> {
    InRange::of(module, expression.notes).filter(|range| match range {
        InRange::Offsets(..) => version.has(19),
        InRange::Operand(_) if is_text => version == Version::ANY,
        InRange::Operand(_) => !version.has(19),
    })
}

pub fn sampler_constant() -> Error {
    unsupported!("LLVM IR has no constant that holds a sampler")
}
