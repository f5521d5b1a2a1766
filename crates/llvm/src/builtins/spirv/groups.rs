//! Group instructions. Their first operand is the scope, and for arithmetic the second is the kind of scan.

use super::synchronization::execution_scope;
use crate::builtins::call::*;
use crate::builtins::demangle::Signature;
use crate::builtins::opencl::groups;
use planish_ir::*;

pub fn find(op: &str, signature: &Signature) -> Option<Recipe> {
    let name = op.strip_prefix("Group")?;
    let (uniform, name) = name.strip_prefix("NonUniform").map_or((true, name), |name| (false, name));
    let op = match name {
        "AsyncCopy" => {
            let destination = signature.param(1);
            return scoped(move |call, scope| groups::async_copy(call, scope, destination));
        }
        "BallotBitCount" => return scanning(GroupOp::BallotCount, false),
        "Broadcast" => return scoped(move |call, scope| broadcast(call, scope, uniform)),
        "WaitEvents" => GroupOp::WaitEvents,
        "All" => GroupOp::All { uniform },
        "Any" => GroupOp::Any { uniform },
        "Elect" => GroupOp::Elect,
        "AllEqual" => GroupOp::AllEqual,
        "BroadcastFirst" => GroupOp::BroadcastFirst,
        "Ballot" => GroupOp::Ballot,
        "InverseBallot" => GroupOp::InverseBallot,
        "BallotBitExtract" => GroupOp::BallotBit,
        "BallotFindLSB" => GroupOp::BallotLowest,
        "BallotFindMSB" => GroupOp::BallotHighest,
        "Shuffle" => GroupOp::Shuffle,
        "ShuffleXor" => GroupOp::ShuffleXor,
        "ShuffleUp" => GroupOp::ShuffleUp,
        "ShuffleDown" => GroupOp::ShuffleDown,
        "Rotate" => GroupOp::Rotate,
        _ => {
            let combine = combination(name)?;
            return scanning(move |scan| GroupOp::Combine { uniform, combine, scan }, name.starts_with("Logical"));
        }
    };
    scoped(move |call, scope| groups::emit(call, scope, op, false))
}

fn combination(name: &str) -> Option<Combine> {
    match name {
        "IAdd" | "FAdd" => Some(Combine::Add),
        "IMul" | "FMul" => Some(Combine::Mul),
        _ => Combine::from_name(&name.trim_start_matches("Bitwise").trim_start_matches("Logical").to_ascii_lowercase()),
    }
}

/// `emit` gets the call without its scope.
fn scoped(emit: impl Fn(&mut Call, Scope) -> Result<Value> + 'static) -> Option<Recipe> {
    recipe(move |call| {
        let scope = execution_scope(call)?;
        call.args.remove(0);
        emit(call, scope)
    })
}

fn scanning(op: impl Fn(Scan) -> GroupOp + 'static, is_logical: bool) -> Option<Recipe> {
    scoped(move |call, scope| {
        let scan = *Scan::ALL.get(call.literal(0)? as usize).ok_or_else(misfit)?;
        call.args.remove(0);
        groups::emit(call, scope, op(scan), is_logical)
    })
}

/// Several coordinates come as one vector.
fn broadcast(call: &mut Call, scope: Scope, uniform: bool) -> Result<Value> {
    let [_, place] = call.exactly()?;
    if let Ok(coordinates) = call.lanes_of(place) {
        call.args.truncate(1);
        call.args.extend(coordinates);
    }
    groups::emit(call, scope, GroupOp::Broadcast { uniform }, false)
}
