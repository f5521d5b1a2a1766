//! Checks the rules that all code after a reader may assume:
//!
//! - Each block is phis, other instructions, and one terminator. Nothing branches to the entry block.
//! - Each phi has one entry for each predecessor, and no other.
//! - In reachable code, each definition dominates its uses.
//! - Operands and results have the types that their instruction, built-in or callee needs.
//! - Each atomic access has an order that it can have, and no kernel asks for an empty group.
//! - Constants fit their types, and nothing in use is removed.

mod builtins;
mod constants;
mod flow;
mod typing;

use crate::*;

pub fn verify(module: &Module) -> Result<()> {
    constants::check_all(module)?;
    for (id, function) in module.live_functions() {
        check_function(module, function)
            .map_err(|error| error.at(function.place).in_function(module.function_name(id)))?;
    }
    Ok(())
}

/// Whether one instruction, other than a return, has the operands and result that it needs.
pub fn is_well_typed(module: &Module, body: &Body, id: InstId) -> bool {
    typing::Checker { module, body, result: Type::VOID }.is_well_typed(body[id].inst, body[id].ty)
}

fn check_function(module: &Module, function: &Function) -> Result<()> {
    let types = &module.types;
    for (index, param) in function.params.iter().enumerate() {
        if param.ty == Type::VOID {
            return Err(invalid!("parameter {index} has type void"));
        }
        if let Some(pointee) = param.by_value.or(param.returns)
            && (!matches!(types.kind(param.ty), TypeKind::Pointer(_)) || types.holds(pointee).contains(Holds::UNSIZED))
        {
            return Err(invalid!("parameter {index} is byval or sret, but no pointer to a type with a size"));
        }
    }
    if function.kernel.is_some() && function.result != Type::VOID {
        return Err(invalid!("a kernel must return void, not {}", module.describe(function.result)));
    }
    if let Some(kernel) = &function.kernel {
        let sizes = [kernel.required_group_size, kernel.group_size_hint].into_iter().flatten().flatten();
        if sizes.chain(kernel.required_sub_group_size).any(|size| size == 0) {
            return Err(invalid!("a kernel cannot ask for a group of size 0"));
        }
    }
    let Some(body) = &function.body else { return Ok(()) };
    if !body.params.iter().map(|&id| body[id].ty).eq(function.params.iter().map(|param| param.ty)) {
        return Err(invalid!("the body's parameters are not those of the signature"));
    }
    flow::check(module, body)?;
    let checker = typing::Checker { module, body, result: function.result };
    body.placed().try_for_each(|id| checker.check(body[id].inst, body[id].ty).map_err(|error| error.at(body[id].place)))
}
