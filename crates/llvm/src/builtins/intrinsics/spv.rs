//! The `llvm.spv.*` intrinsics that front ends emit for kernels.

use crate::builtins::call::*;
use crate::builtins::opencl::{self, bits, groups, numeric};
use planish_ir::*;

/// For the name that follows `llvm.spv.`.
pub fn find(name: &str) -> Option<Recipe> {
    if let Some(test) = FloatTest::from_name(name) {
        return numeric::float_test(test);
    }
    match name {
        "all" => numeric::across_lanes(Builtin::All, IntPredicate::Ne),
        "any" => numeric::across_lanes(Builtin::Any, IntPredicate::Ne),
        "fdot" => recipe(numeric::dot),
        "sdot" | "udot" => bits::integer_dot([name == "sdot"; 2], false),
        "generic.cast.to.ptr.explicit" => direct(Builtin::CheckedCast),
        "abort" => trap(),
        "saturate" => recipe(|call| {
            let ([value], lanes) = (call.exactly()?, call.result);
            let one = call.module.types.shaped_like(lanes, Type::I32);
            let [zero, one] =
                [0, 1].map(|bound| call.int(one, bound)).map(|bound| call.cast(CastOp::SiToFp, bound, lanes));
            Ok(call.give(Std::Fclamp, &[value, zero, one]))
        }),
        "frac" => recipe(|call| {
            let [value] = call.exactly()?;
            let floor = call.apply(Std::Floor, &[value]);
            Ok(call.binary(BinaryOp::FSub, value, floor))
        }),
        _ => (work_item(name).and_then(opencl::work_item))
            .or_else(|| standard(name).and_then(direct))
            .or_else(|| barrier(name))
            .or_else(|| wave(name)),
    }
}

fn work_item(name: &str) -> Option<WorkItem> {
    Some(match name {
        "thread.id" => WorkItem::GlobalId,
        "thread.id.in.group" => WorkItem::LocalId,
        "flattened.thread.id.in.group" => WorkItem::LocalLinearId,
        "group.id" => WorkItem::GroupId,
        "global.offset" => WorkItem::GlobalOffset,
        "global.size" => WorkItem::GlobalSize,
        "workgroup.size" => WorkItem::LocalSize,
        "num.workgroups" => WorkItem::NumGroups,
        "subgroup.size" | "wave.get.lane.count" => WorkItem::SubGroupSize,
        "subgroup.max.size" => WorkItem::MaxSubGroupSize,
        "num.subgroups" => WorkItem::NumSubGroups,
        "subgroup.id" => WorkItem::SubGroupId,
        "subgroup.local.invocation.id" => WorkItem::SubGroupLocalId,
        _ => return None,
    })
}

fn standard(name: &str) -> Option<Std> {
    match name {
        "lerp" => Some(Std::Mix),
        "sclamp" => Some(Std::SClamp),
        "uclamp" => Some(Std::UClamp),
        "nclamp" => Some(Std::Fclamp),
        "cross" | "degrees" | "radians" | "distance" | "length" | "normalize" | "rsqrt" | "step" | "smoothstep" => {
            Std::from_spirv_name(name)
        }
        _ => None,
    }
}

fn barrier(name: &str) -> Option<Recipe> {
    let (reach, waits) = name.split_once(".memory.barrier")?;
    let (scope, memories) = match reach {
        "group" => (Scope::WorkGroup, Memories::LOCAL | Memories::GLOBAL),
        "device" => (Scope::Device, Memories::GLOBAL),
        "all" => (Scope::Device, Memories::LOCAL | Memories::GLOBAL),
        _ => return None,
    };
    let fence = Atomic { order: Order::Sequential, scope };
    match waits {
        "" => recipe(move |call| opencl::atomics::fence(call, fence, memories)),
        ".with.group.sync" => direct(Builtin::Barrier { execution: Scope::WorkGroup, fence, memories }),
        _ => None,
    }
}

fn wave(name: &str) -> Option<Recipe> {
    let combining = |scan: Scan, [on_ints, on_floats]: [Combine; 2]| {
        recipe(move |call| {
            let combine = if call.module.types.is_float(call.result) { on_floats } else { on_ints };
            groups::emit(call, Scope::SubGroup, GroupOp::Combine { uniform: false, combine, scan }, false)
        })
    };
    let op = match name.strip_prefix("wave.").or(name.strip_prefix("subgroup."))? {
        "all" => GroupOp::All { uniform: false },
        "any" => GroupOp::Any { uniform: false },
        "all.equal" => GroupOp::AllEqual,
        "ballot" => GroupOp::Ballot,
        "is.first.lane" => GroupOp::Elect,
        "readlane" => GroupOp::Shuffle,
        "reduce.sum" => return combining(Scan::Reduce, [Combine::Add; 2]),
        "product" => return combining(Scan::Reduce, [Combine::Mul; 2]),
        "prefix.sum" => return combining(Scan::Exclusive, [Combine::Add; 2]),
        "prefix.product" => return combining(Scan::Exclusive, [Combine::Mul; 2]),
        "reduce.min" => return combining(Scan::Reduce, [Combine::SMin, Combine::FMin]),
        "reduce.max" => return combining(Scan::Reduce, [Combine::SMax, Combine::FMax]),
        other => return combining(Scan::Reduce, [Combine::from_name(other.strip_prefix("reduce.")?)?; 2]),
    };
    recipe(move |call| groups::emit(call, Scope::SubGroup, op, false))
}
