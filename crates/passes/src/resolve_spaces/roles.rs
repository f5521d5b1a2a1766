//! What an instruction does with each pointer that it takes.

use super::set::Spaces;
use planish_ir::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// The result is this pointer, or one into the same object.
    Source,
    /// It goes into memory, an integer or an aggregate.
    Data,
    Read,
    Written,
    /// An end of an asynchronous copy.
    Copied,
    Prefetched,
    /// An operand of `printf`.
    Printed,
    /// The instruction has a rule of its own.
    Other,
}

impl Role {
    pub fn of(inst: Inst, position: usize) -> Role {
        match (inst, position) {
            (Inst::Gep { .. } | Inst::Select { .. } | Inst::Freeze { .. } | Inst::Phi { .. }, _) => Role::Source,
            (Inst::Cast { op: CastOp::AddrSpace | CastOp::Bitcast, .. }, _) => Role::Source,
            (Inst::Load { .. }, 0) | (Inst::Copy { .. }, 1) => Role::Read,
            (Inst::Store { .. } | Inst::Copy { .. } | Inst::Fill { .. }, 0) => Role::Written,
            (Inst::AtomicUpdate { .. } | Inst::CompareExchange { .. }, 0) => Role::Written,
            (Inst::Call { .. } | Inst::Return { .. } | Inst::IntCompare { .. } | Inst::Lifetime { .. }, _) => {
                Role::Other
            }
            (Inst::Builtin { builtin, .. }, _) => Role::in_builtin(builtin),
            _ => Role::Data,
        }
    }

    fn in_builtin(builtin: Builtin) -> Role {
        match builtin {
            Builtin::Intrinsic(Intrinsic::PointerMask) => Role::Source,
            Builtin::CheckedCast | Builtin::FenceFlags => Role::Other,
            Builtin::Group(_, GroupOp::AsyncCopy) => Role::Copied,
            Builtin::Std(Std::Prefetch) => Role::Prefetched,
            Builtin::Std(Std::Printf) => Role::Printed,
            Builtin::Std(Std::Vloadn | Std::VloadHalf | Std::VloadHalfn | Std::VloadaHalfn) => Role::Read,
            _ => Role::Written,
        }
    }

    /// For an address, the spaces in which the operation exists.
    pub fn allowed(self) -> Option<Spaces> {
        match self {
            Role::Read => Some(Spaces::NAMED),
            Role::Written => Some(Spaces::WRITABLE),
            Role::Copied => Some(Spaces::GLOBAL | Spaces::LOCAL),
            Role::Prefetched => Some(Spaces::GLOBAL),
            Role::Source | Role::Data | Role::Printed | Role::Other => None,
        }
    }
}
