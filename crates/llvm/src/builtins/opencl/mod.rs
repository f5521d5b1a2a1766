//! The functions of OpenCL C, by name.

pub mod atomics;
pub mod bits;
pub mod groups;
pub mod images;
pub mod numeric;

use super::call::*;
use super::demangle::Signature;
use planish_ir::*;

pub fn find(signature: &Signature) -> Option<Recipe> {
    let name = signature.name;
    if let Some(item) = WorkItem::from_name(name) {
        return work_item(item);
    }
    match name {
        "printf" => direct(Std::Printf),
        "get_fence" => direct(Builtin::FenceFlags),
        "to_global" | "to_local" | "to_private" => direct(Builtin::CheckedCast),
        "get_default_queue"
        | "enqueue_marker"
        | "retain_event"
        | "release_event"
        | "create_user_event"
        | "is_valid_event"
        | "set_user_event_status"
        | "capture_event_profiling_info"
        | "ndrange_1D"
        | "ndrange_2D"
        | "ndrange_3D" => refuse(ENQUEUE),
        "is_valid_reserve_id" => refuse(PIPES),
        _ => (numeric::find(signature).or_else(|| atomics::find(signature)))
            .or_else(|| groups::find(signature))
            .or_else(|| images::find(name))
            .or_else(|| bits::find(signature))
            .or_else(|| clock(name)),
    }
}

pub const ENQUEUE: &str = "device-side enqueue and its events";
pub const PIPES: &str = "pipes";

/// The functions that clang calls by a plain name.
pub fn find_unmangled(name: &str) -> Option<Recipe> {
    if name == "printf" {
        return direct(Std::Printf);
    }
    match name.strip_prefix("__")? {
        "to_global" | "to_local" | "to_private" => direct(Builtin::CheckedCast),
        "translate_sampler_initializer" => recipe(|call| images::sampler(call, call.literal(0)? as u32)),
        name if name.starts_with("enqueue_kernel") || name.starts_with("get_kernel_") && name.ends_with("_impl") => {
            refuse(ENQUEUE)
        }
        name if ["read_pipe", "write_pipe", "get_pipe_"].iter().any(|part| name.contains(part)) => refuse(PIPES),
        _ => None,
    }
}

pub fn work_item(item: WorkItem) -> Option<Recipe> {
    if !item.has_dimension() {
        return direct(item);
    }
    direct_or(item, move |call| {
        let [dimension] = call.exactly()?;
        let dimension = call.resized(dimension, Type::I32, false)?;
        Ok(call.give(item, &[dimension]))
    })
}

fn clock(name: &str) -> Option<Recipe> {
    let scope = name.strip_prefix("clock_read_")?;
    let scope = match scope.strip_prefix("hilo_").unwrap_or(scope) {
        "device" => Scope::Device,
        "work_group" => Scope::WorkGroup,
        "sub_group" => Scope::SubGroup,
        _ => return None,
    };
    recipe(move |call| Ok(read_clock(call, scope)))
}

/// The clock as one `ulong` or as two `uint`s.
pub fn read_clock(call: &mut Call, scope: Scope) -> Value {
    let ticks = call.builtin(Builtin::Clock(scope), &[], Type::I64);
    call.build.cast(CastOp::Bitcast, ticks, call.result)
}
