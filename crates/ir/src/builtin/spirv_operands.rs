//! The numbers that stand for scopes and memory semantics in SPIR-V, and in the `__spirv_*` calls of LLVM IR.

use crate::*;

impl Scope {
    pub fn from_spirv(number: u64) -> Option<Scope> {
        let scopes = [Scope::System, Scope::Device, Scope::WorkGroup, Scope::SubGroup, Scope::WorkItem];
        scopes.get(usize::try_from(number).ok()?).copied()
    }
}

impl Order {
    /// The order in a mask of memory semantics.
    pub fn from_spirv(semantics: u64) -> Order {
        match semantics & 0x1e {
            0 => Order::Relaxed,
            0x2 => Order::Acquire,
            0x4 => Order::Release,
            0x10.. => Order::Sequential,
            _ => Order::AcquireRelease,
        }
    }
}

impl Memories {
    /// Shifted left by this, the flags for local and global memory are those of a mask of memory semantics.
    pub const SPIRV_SHIFT: u8 = 8;

    /// The kinds of memory in a mask of memory semantics.
    pub fn from_spirv(semantics: u64) -> Memories {
        let mut memories = Memories::from_bits_truncate((semantics >> Memories::SPIRV_SHIFT) as u8);
        memories.set(Memories::IMAGE, semantics & 0x800 != 0);
        memories
    }
}
