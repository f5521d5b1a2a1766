//! Operations that the work-items of a work-group or sub-group do together.

use crate::*;

named_enum! {
    /// By OpenCL C suffix. `Add` and `Mul` serve integers and floats; the bitwise ones also serve `i1`.
    pub enum Combine {
        Add = "add", Mul = "mul", SMin = "smin", UMin = "umin", FMin = "fmin", SMax = "smax", UMax = "umax",
        FMax = "fmax", And = "and", Or = "or", Xor = "xor",
    }
}

named_enum! {
    /// In the order of SPIR-V's `GroupOperation`. `Clustered` takes the cluster's size as a last, constant `i32`.
    pub enum Scan { Reduce = "reduce", Inclusive = "scan_inclusive", Exclusive = "scan_exclusive", Clustered = "clustered_reduce", }
}

/// With `uniform`, every work-item of the group takes part; without, those that are active. A ballot is `<4 x i32>`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GroupOp {
    /// `(i1) -> i1`.
    All {
        uniform: bool,
    },
    Any {
        uniform: bool,
    },
    /// `(value, one to three integer coordinates) -> value`.
    Broadcast {
        uniform: bool,
    },
    /// `(value) -> value`.
    Combine {
        uniform: bool,
        combine: Combine,
        scan: Scan,
    },
    /// `() -> i1`.
    Elect,
    /// `(value) -> i1`.
    AllEqual,
    /// `(value) -> value`.
    BroadcastFirst,
    /// `(i1) -> ballot`.
    Ballot,
    /// `(ballot) -> i1`.
    InverseBallot,
    /// `(ballot, i32) -> i1`.
    BallotBit,
    /// `(ballot) -> i32`, as are the next two.
    BallotCount(Scan),
    BallotLowest,
    BallotHighest,
    /// `(value, i32) -> value`, as are the next three.
    Shuffle,
    ShuffleXor,
    ShuffleUp,
    ShuffleDown,
    /// `(value, i32 distance, optional constant i32 cluster size) -> value`.
    Rotate,
    /// `(to, from, size_t count, size_t stride, event, element) -> event`. The last operand is `undef`, and only
    /// gives the type that is counted.
    AsyncCopy,
    /// `(i32 count, pointer to events) -> void`.
    WaitEvents,
}

/// A group operation as OpenCL C offers it.
pub struct GroupFunction {
    pub name: String,
    /// What it needs beyond OpenCL 2.0 and `cl_khr_subgroups`.
    pub extension: Option<&'static str>,
}

impl GroupOp {
    /// The function for this many operands and this result, if there is one at `scope`.
    pub fn opencl_function(self, scope: Scope, operands: usize, result: Type) -> Option<GroupFunction> {
        use GroupOp::*;
        let (family, extension) = match self {
            AsyncCopy | WaitEvents => {
                return (scope == Scope::WorkGroup)
                    .then(|| GroupFunction { name: self.name().to_owned(), extension: None });
            }
            All { uniform: true } | Any { uniform: true } | Broadcast { uniform: true } => ("", None),
            Combine { scan: Scan::Clustered, .. } => ("", Some("cl_khr_subgroup_clustered_reduce")),
            Combine { uniform: true, combine, .. } if combine != self::Combine::Mul && combine < self::Combine::And => {
                ("", None)
            }
            Combine { uniform: true, .. } if scope == Scope::WorkGroup => {
                ("", Some("cl_khr_work_group_uniform_arithmetic"))
            }
            Combine { .. } => ("non_uniform_", Some("cl_khr_subgroup_non_uniform_arithmetic")),
            All { .. } | Any { .. } | AllEqual => ("non_uniform_", Some("cl_khr_subgroup_non_uniform_vote")),
            Elect => ("", Some("cl_khr_subgroup_non_uniform_vote")),
            Broadcast { .. } => ("non_uniform_", Some("cl_khr_subgroup_ballot")),
            BroadcastFirst | Ballot | InverseBallot | BallotBit | BallotCount(_) | BallotLowest | BallotHighest => {
                ("", Some("cl_khr_subgroup_ballot"))
            }
            Shuffle | ShuffleXor => ("", Some("cl_khr_subgroup_shuffle")),
            ShuffleUp | ShuffleDown => ("", Some("cl_khr_subgroup_shuffle_relative")),
            Rotate => (if operands == 3 { "clustered_" } else { "" }, Some("cl_khr_subgroup_rotate")),
        };
        let group = match scope {
            Scope::SubGroup => "sub_group",
            Scope::WorkGroup if extension.is_none_or(|name| name.starts_with("cl_khr_work_group")) => "work_group",
            _ => return None,
        };
        let mut name = format!("{group}_{family}{}", self.name());
        if let Combine { combine, .. } = self {
            // The operand's type tells the kinds of `min` and `max` apart.
            name.extend([
                if result == Type::BOOL { "_logical_" } else { "_" },
                combine.name().trim_start_matches(['s', 'u', 'f']),
            ]);
        }
        Some(GroupFunction { name, extension })
    }

    /// Whether the first operand is always a truth value.
    pub fn takes_truth(self) -> bool {
        matches!(self, GroupOp::All { .. } | GroupOp::Any { .. } | GroupOp::Ballot)
    }

    /// Whether the result is always a truth value.
    pub fn gives_truth(self) -> bool {
        use GroupOp::*;
        matches!(self, All { .. } | Any { .. } | Elect | AllEqual | InverseBallot | BallotBit)
    }

    /// The name in OpenCL C, short of `work_group_` or `sub_group_`.
    pub fn name(self) -> &'static str {
        match self {
            GroupOp::All { .. } => "all",
            GroupOp::Any { .. } => "any",
            GroupOp::Broadcast { .. } => "broadcast",
            GroupOp::Combine { scan, .. } => scan.name(),
            GroupOp::Elect => "elect",
            GroupOp::AllEqual => "all_equal",
            GroupOp::BroadcastFirst => "broadcast_first",
            GroupOp::Ballot => "ballot",
            GroupOp::InverseBallot => "inverse_ballot",
            GroupOp::BallotBit => "ballot_bit_extract",
            GroupOp::BallotCount(Scan::Inclusive) => "ballot_inclusive_scan",
            GroupOp::BallotCount(Scan::Exclusive) => "ballot_exclusive_scan",
            GroupOp::BallotCount(_) => "ballot_bit_count",
            GroupOp::BallotLowest => "ballot_find_lsb",
            GroupOp::BallotHighest => "ballot_find_msb",
            GroupOp::Shuffle => "shuffle",
            GroupOp::ShuffleXor => "shuffle_xor",
            GroupOp::ShuffleUp => "shuffle_up",
            GroupOp::ShuffleDown => "shuffle_down",
            GroupOp::Rotate => "rotate",
            GroupOp::AsyncCopy => "async_work_group_strided_copy",
            GroupOp::WaitEvents => "wait_group_events",
        }
    }
}
