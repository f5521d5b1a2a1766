//! Built-in operations, in one form whatever a front end called them.
//!
//! Operands follow SPIR-V: a scalar beside vectors is already a vector, a truth value is an `i1`, and whatever
//! OpenCL needs as a constant (scopes, orders, rounding) is part of the variant, not an operand.

mod build;
mod group;
mod image;
mod intrinsic;
mod opencl_std;
mod spirv_operands;

pub use group::*;
pub use image::*;
pub use intrinsic::*;
pub use opencl_std::*;

use crate::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Builtin {
    Std(Std),
    Intrinsic(Intrinsic),
    WorkItem(WorkItem),
    /// `(float) -> i1`, lane by lane.
    FloatTest(FloatTest),
    /// `(<n x i1>) -> i1`.
    Any,
    All,
    /// `(<n x float>, <n x float>) -> float`.
    Dot,
    /// `(number) -> number`, lane by lane: a conversion that a plain cast cannot express.
    Convert(Conversion),
    /// `() -> void`: waits for the work-items of `execution`, and orders `memories` as a fence does.
    Barrier {
        execution: Scope,
        fence: Atomic,
        memories: Memories,
    },
    Group(Scope, GroupOp),
    Image(ImageOp),
    /// `(generic pointer) -> pointer`: the same address if it lies in the result's space, else null.
    CheckedCast,
    /// `(generic pointer) -> i32`: the `CLK_*_MEM_FENCE` flags of its space.
    FenceFlags,
    /// `() -> i64`: a counter that does not go down.
    Clock(Scope),
    /// `() -> void`: ends the work-item as docs/traps.md describes. It does not return.
    Trap,
}

named_enum! {
    /// By OpenCL C name. Those with [`WorkItem::has_dimension`] take an `i32` and, past dimension 2, give
    /// [`WorkItem::beyond_dimensions`]. The result is any integer type that holds the value.
    pub enum WorkItem {
        GlobalId = "get_global_id", LocalId = "get_local_id", GroupId = "get_group_id",
        GlobalOffset = "get_global_offset", GlobalSize = "get_global_size", LocalSize = "get_local_size",
        EnqueuedLocalSize = "get_enqueued_local_size", NumGroups = "get_num_groups",
        GlobalLinearId = "get_global_linear_id", LocalLinearId = "get_local_linear_id", WorkDim = "get_work_dim",
        SubGroupSize = "get_sub_group_size", MaxSubGroupSize = "get_max_sub_group_size",
        NumSubGroups = "get_num_sub_groups", EnqueuedNumSubGroups = "get_enqueued_num_sub_groups",
        SubGroupId = "get_sub_group_id", SubGroupLocalId = "get_sub_group_local_id",
        SubGroupEqMask = "get_sub_group_eq_mask", SubGroupGeMask = "get_sub_group_ge_mask",
        SubGroupGtMask = "get_sub_group_gt_mask", SubGroupLeMask = "get_sub_group_le_mask",
        SubGroupLtMask = "get_sub_group_lt_mask",
    }
}

impl WorkItem {
    pub fn has_dimension(self) -> bool {
        self <= WorkItem::NumGroups
    }

    pub fn beyond_dimensions(self) -> u64 {
        u64::from(self >= WorkItem::GlobalSize)
    }

    /// The result's type in OpenCL C: `size_t`, `uint`, or `uint4` for a mask.
    pub fn opencl_type(self, types: &mut Types) -> Type {
        match self {
            _ if self <= WorkItem::LocalLinearId => types.index_type(Space::GLOBAL),
            _ if self >= WorkItem::SubGroupEqMask => types.vector(Type::I32, 4),
            _ => Type::I32,
        }
    }

    /// The name and number of SPIR-V's `BuiltIn`.
    pub fn spirv(self) -> (&'static str, u32) {
        use WorkItem::*;
        match self {
            GlobalId => ("GlobalInvocationId", 28),
            LocalId => ("LocalInvocationId", 27),
            GroupId => ("WorkgroupId", 26),
            GlobalOffset => ("GlobalOffset", 33),
            GlobalSize => ("GlobalSize", 31),
            LocalSize => ("WorkgroupSize", 25),
            EnqueuedLocalSize => ("EnqueuedWorkgroupSize", 32),
            NumGroups => ("NumWorkgroups", 24),
            GlobalLinearId => ("GlobalLinearId", 34),
            LocalLinearId => ("LocalInvocationIndex", 29),
            WorkDim => ("WorkDim", 30),
            SubGroupSize => ("SubgroupSize", 36),
            MaxSubGroupSize => ("SubgroupMaxSize", 37),
            NumSubGroups => ("NumSubgroups", 38),
            EnqueuedNumSubGroups => ("NumEnqueuedSubgroups", 39),
            SubGroupId => ("SubgroupId", 40),
            SubGroupLocalId => ("SubgroupLocalInvocationId", 41),
            SubGroupEqMask => ("SubgroupEqMask", 4416),
            SubGroupGeMask => ("SubgroupGeMask", 4417),
            SubGroupGtMask => ("SubgroupGtMask", 4418),
            SubGroupLeMask => ("SubgroupLeMask", 4419),
            SubGroupLtMask => ("SubgroupLtMask", 4420),
        }
    }
}

named_enum! {
    pub enum FloatTest {
        IsNan = "isnan", IsInf = "isinf", IsFinite = "isfinite", IsNormal = "isnormal", SignBit = "signbit",
    }
}

named_enum! {
    /// In the order of SPIR-V's `FPRoundingMode`, by OpenCL C suffix.
    pub enum Rounding { NearestEven = "rte", TowardZero = "rtz", Up = "rtp", Down = "rtn", }
}

/// OpenCL C's `convert_T_sat_rte` and its kin. A side that is a float ignores its `signed`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Conversion {
    pub from_signed: bool,
    pub to_signed: bool,
    /// An integer result is clamped to its range, and NaN gives 0.
    pub saturate: bool,
    /// `None`: toward zero for an integer result, to nearest for a float.
    pub rounding: Option<Rounding>,
}

impl Builtin {
    /// OpenCL C's `barrier(CLK_LOCAL_MEM_FENCE)`.
    pub const LOCAL_BARRIER: Builtin = Builtin::Barrier {
        execution: Scope::WorkGroup,
        fence: Atomic { order: Order::AcquireRelease, scope: Scope::WorkGroup },
        memories: Memories::LOCAL,
    };

    pub fn name(self) -> &'static str {
        match self {
            Builtin::Std(op) => op.spirv_name(),
            Builtin::Intrinsic(op) => op.name(),
            Builtin::WorkItem(op) => op.name(),
            Builtin::FloatTest(op) => op.name(),
            Builtin::Any => "any",
            Builtin::All => "all",
            Builtin::Dot => "dot",
            Builtin::Convert(_) => "convert",
            Builtin::Barrier { .. } => "barrier",
            Builtin::Group(_, op) => op.name(),
            Builtin::Image(op) => op.name(),
            Builtin::CheckedCast => "checked address space cast",
            Builtin::FenceFlags => "get_fence",
            Builtin::Clock(_) => "clock_read",
            Builtin::Trap => "trap",
        }
    }

    /// Whether the result depends on the operands and the work-item alone, and nothing else happens.
    pub fn is_pure(self) -> bool {
        match self {
            Builtin::Std(op) => !op.touches_memory(),

            Builtin::Image(op) => !matches!(op, ImageOp::Read { .. } | ImageOp::Sample { .. } | ImageOp::Write { .. }),
            Builtin::Barrier { .. } | Builtin::Group(..) | Builtin::Clock(_) | Builtin::Trap => false,
            _ => true,
        }
    }

    /// Whether a work-item may wait here for others.
    pub fn is_convergent(self) -> bool {
        matches!(self, Builtin::Barrier { .. } | Builtin::Group(..))
    }
}

macro_rules! builtin_from {
    ($($family:ident => $variant:ident),*) => {$(
        impl From<$family> for Builtin {
            fn from(op: $family) -> Builtin {
                Builtin::$variant(op)
            }
        }
    )*};
}
builtin_from!(Std => Std, Intrinsic => Intrinsic, WorkItem => WorkItem, FloatTest => FloatTest, Conversion => Convert);
