//! Work-group and sub-group functions, and asynchronous copies.

use crate::builtins::call::*;
use crate::builtins::demangle::{Base, Signature, Spelled};
use planish_ir::*;

pub fn find(signature: &Signature) -> Option<Recipe> {
    let first = signature.param(0);
    let (scope, name) = match signature.name {
        "async_work_group_copy" | "async_work_group_strided_copy" => {
            return recipe(move |call| async_copy(call, Scope::WorkGroup, first));
        }
        "wait_group_events" => return direct(Builtin::Group(Scope::WorkGroup, GroupOp::WaitEvents)),
        name => match name.split_once("_group_")? {
            ("work", name) => (Scope::WorkGroup, name),
            ("sub", name) => (Scope::SubGroup, name),
            _ => return None,
        },
    };
    let (uniform, name) = name.strip_prefix("non_uniform_").map_or((true, name), |name| (false, name));
    let op = operation(name, uniform, first.base)?;
    let is_logical = name.contains("_logical_");
    recipe(move |call| emit(call, scope, op, is_logical))
}

fn operation(name: &str, uniform: bool, operand: Base) -> Option<GroupOp> {
    use GroupOp::*;
    #[rustfmt::skip]
    let simple = [
        All { uniform }, Any { uniform }, Broadcast { uniform }, Elect, AllEqual, BroadcastFirst, Ballot, InverseBallot,
        BallotBit, BallotCount(Scan::Reduce), BallotCount(Scan::Inclusive), BallotCount(Scan::Exclusive), BallotLowest,
        BallotHighest, Shuffle, ShuffleXor, ShuffleUp, ShuffleDown, Rotate,
    ];
    let name = if name == "clustered_rotate" { "rotate" } else { name };
    simple.into_iter().find(|op| op.name() == name).or_else(|| {
        let (scan, combine) = name.rsplit_once('_')?;
        let scan = Scan::from_name(scan.strip_suffix("_logical").unwrap_or(scan))?;
        Some(Combine { uniform: uniform && scan != Scan::Clustered, combine: combination(combine, operand)?, scan })
    })
}

fn combination(name: &str, operand: Base) -> Option<Combine> {
    Some(match (name, operand) {
        ("min", Base::Signed(_)) => Combine::SMin,
        ("min", Base::Unsigned(_)) => Combine::UMin,
        ("min", _) => Combine::FMin,
        ("max", Base::Signed(_)) => Combine::SMax,
        ("max", Base::Unsigned(_)) => Combine::UMax,
        ("max", _) => Combine::FMax,
        _ => Combine::from_name(name)?,
    })
}

/// With `is_logical`, the first operand and the result are truth values in whatever integer.
pub fn emit(call: &mut Call, scope: Scope, op: GroupOp, is_logical: bool) -> Result<Value> {
    match op {
        GroupOp::Combine { scan: Scan::Clustered, .. } => _ = call.literal(1)?,
        GroupOp::Rotate if call.args.len() == 3 => _ = call.literal(2)?,
        _ => {}
    }
    if is_logical || op.takes_truth() {
        call.args[0] = call.truth(call.leading::<1>()?[0])?;
    }
    if !is_logical && !op.gives_truth() {
        return Ok(call.forward(Builtin::Group(scope, op)));
    }
    let truth = match (op, &call.args[..]) {
        (GroupOp::AllEqual, &[value]) => call.build.all_equal(scope, value),
        _ => call.build.builtin(Builtin::Group(scope, op), &call.args, Type::BOOL),
    };
    call.give_truth(truth)
}

/// The operands are the two addresses, the count, an optional stride, and an event.
pub fn async_copy(call: &mut Call, scope: Scope, destination: Spelled) -> Result<Value> {
    let [_, _, count] = call.leading()?;
    if call.args.len() == 4 {
        let stride = call.build.int(call.ty(call.integer(count)?), 1);
        call.args.insert(3, stride);
    }
    let element = destination.number_type(&mut call.module.types).ok_or_else(misfit)?;
    let element = call.undef(element);
    call.args.push(element);
    Ok(call.forward(Builtin::Group(scope, GroupOp::AsyncCopy)))
}
