//! Which kinds of instructions and which types a body has. Most passes look for something that few bodies hold.

use crate::*;
use std::sync::Arc;

bitflags::bitflags! {
    /// Arithmetic, addresses, plain accesses and branches, which make up most of a kernel, are of no kind.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Kinds: u32 {
        const CALL = 1;
        const INDIRECT_CALL = 1 << 1;
        const BUILTIN = 1 << 2;
        /// A built-in that is not pure.
        const EFFECT = 1 << 3;
        /// A built-in at which a work-item may wait for others.
        const WAIT = 1 << 4;
        const TRAP = 1 << 5;
        const PRINTF = 1 << 6;
        const ALLOCA = 1 << 7;
        const LIFETIME = 1 << 8;
        /// A copy or a fill.
        const BULK = 1 << 9;
        const ATOMIC = 1 << 10;
        const FREEZE = 1 << 11;
        const DEBUG = 1 << 12;
        /// An extract, an insert or a construct.
        const COMPOSITE = 1 << 13;
        /// An extract or an insert with several indices.
        const LONG_PATH = 1 << 14;
        /// A bitcast, or a cast between address spaces.
        const REINTERPRET = 1 << 15;
    }
}

impl Inst {
    #[inline]
    pub fn kinds(&self) -> Kinds {
        let when = |holds: bool, kinds: Kinds| if holds { kinds } else { Kinds::empty() };
        match *self {
            Inst::Call { .. } => Kinds::CALL,
            Inst::CallIndirect { .. } => Kinds::INDIRECT_CALL,
            Inst::Builtin { builtin, .. } => {
                Kinds::BUILTIN
                    | when(!builtin.is_pure(), Kinds::EFFECT)
                    | when(builtin.is_convergent(), Kinds::WAIT)
                    | when(matches!(builtin, Builtin::Trap), Kinds::TRAP)
                    | when(matches!(builtin, Builtin::Std(Std::Printf)), Kinds::PRINTF)
            }
            Inst::Alloca { .. } => Kinds::ALLOCA,
            Inst::Lifetime { .. } => Kinds::LIFETIME,
            Inst::Copy { .. } | Inst::Fill { .. } => Kinds::BULK,
            Inst::Load { access, .. } | Inst::Store { access, .. } => when(access.atomic.is_some(), Kinds::ATOMIC),
            Inst::AtomicUpdate { .. } | Inst::CompareExchange { .. } => Kinds::ATOMIC,
            Inst::Freeze { .. } => Kinds::FREEZE,
            Inst::Debug { .. } => Kinds::DEBUG,
            Inst::Extract { path, .. } | Inst::Insert { path, .. } => {
                Kinds::COMPOSITE | when(path.len() > 1, Kinds::LONG_PATH)
            }
            Inst::Construct { .. } => Kinds::COMPOSITE,
            Inst::Cast { op: CastOp::Bitcast | CastOp::AddrSpace, .. } => Kinds::REINTERPRET,
            _ => Kinds::empty(),
        }
    }
}

/// A set of types that may hold too many: all but a module's first few types share one bit.
#[derive(Clone, Copy, Default)]
pub struct RoughTypes(u128);

impl RoughTypes {
    #[inline]
    fn insert(&mut self, ty: Type) {
        self.0 |= 1 << ty.index().min(127);
    }

    pub fn may_meet(self, other: RoughTypes) -> bool {
        self.0 & other.0 != 0
    }
}

impl FromIterator<Type> for RoughTypes {
    fn from_iter<I: IntoIterator<Item = Type>>(types: I) -> RoughTypes {
        let mut set = RoughTypes::default();
        types.into_iter().for_each(|ty| set.insert(ty));
        set
    }
}

/// Of the parameters and the placed instructions.
#[derive(Clone, Copy, Default)]
pub struct Census {
    pub kinds: Kinds,
    pub results: RoughTypes,
    /// What is allocated, and what GEPs step through.
    pub pointees: RoughTypes,
}

/// The placed instructions that are of some kind, in order.
pub(super) type Roll = Arc<[(InstId, Kinds)]>;

impl Census {
    pub(super) fn take(body: &Body) -> (Census, Roll) {
        let (mut census, mut roll) = (Census::default(), Vec::new());
        census.results = body.params.iter().map(|&id| body[id].ty).collect();
        for &block in &body.order {
            for &id in &body.blocks[block].insts {
                let (InstData { inst, ty, .. }, kinds) = (&body[id], body[id].inst.kinds());
                census.results.insert(*ty);
                if let Inst::Alloca { allocated: pointee, .. } | Inst::Gep { source: pointee, .. } = *inst {
                    census.pointees.insert(pointee);
                }
                if !kinds.is_empty() {
                    census.kinds |= kinds;
                    roll.push((id, kinds));
                }
            }
        }
        (census, roll.into())
    }
}
