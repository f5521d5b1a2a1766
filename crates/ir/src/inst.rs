//! Instructions and their operands.

use crate::*;
use cranelift_entity::entity_impl;
use std::marker::PhantomData;

/// An instruction or parameter of one function, and the value that it gives.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct InstId(u32);
entity_impl!(InstId, "inst");

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Block(u32);
entity_impl!(Block, "block");

/// An operand: an [`InstId`] or a [`Const`].
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Value(u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ValueKind {
    Inst(InstId),
    Const(Const),
}

impl Value {
    const CONSTANT_BIT: u32 = 1 << 31;

    #[inline]
    pub fn kind(self) -> ValueKind {
        match self.0 & Value::CONSTANT_BIT {
            0 => ValueKind::Inst(InstId(self.0)),
            _ => ValueKind::Const(Const::from_u32(self.0 ^ Value::CONSTANT_BIT)),
        }
    }

    #[inline]
    pub fn as_inst(self) -> Option<InstId> {
        if let ValueKind::Inst(inst) = self.kind() { Some(inst) } else { None }
    }

    #[inline]
    pub fn as_const(self) -> Option<Const> {
        if let ValueKind::Const(constant) = self.kind() { Some(constant) } else { None }
    }
}

impl From<InstId> for Value {
    #[inline]
    fn from(inst: InstId) -> Value {
        Value(inst.0)
    }
}

impl From<Const> for Value {
    #[inline]
    fn from(constant: Const) -> Value {
        Value(constant.as_u32() | Value::CONSTANT_BIT)
    }
}

impl std::fmt::Debug for Value {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.kind().fmt(f)
    }
}

/// A run of items in one of a [`Body`]'s pools: make one with [`Body::list`], read it with `body[list]`.
/// Operands are replaced in place, so two placed instructions must not share a list of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct List<T> {
    pub(crate) start: u32,
    pub(crate) len: u32,
    pub(crate) item: PhantomData<T>,
}

impl<T> List<T> {
    pub const EMPTY: List<T> = List { start: 0, len: 0, item: PhantomData };

    #[inline]
    pub fn len(&self) -> usize {
        self.len as usize
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    #[inline]
    pub(crate) fn range(&self) -> std::ops::Range<usize> {
        self.start as usize..self.start as usize + self.len()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Incoming {
    pub from: Block,
    pub value: Value,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Case {
    pub value: Const,
    pub target: Block,
}

/// In a shuffle's mask, a lane whose value does not matter.
pub const ANY_LANE: u32 = u32::MAX;

/// What an instruction does. Where nothing else is said, it has the meaning of its LLVM namesake.
#[derive(Clone, Copy, Debug, PartialEq)]
#[rustfmt::skip]
pub enum Inst {
    /// Stands in [`Body::params`], and in no block.
    Param,

    Binary { op: BinaryOp, left: Value, right: Value },
    /// `fneg`.
    Negate { value: Value },
    IntCompare { predicate: IntPredicate, left: Value, right: Value },
    FloatCompare { predicate: FloatPredicate, left: Value, right: Value },
    Cast { op: CastOp, value: Value },
    /// A scalar condition chooses between values of any type; a vector chooses lane by lane.
    Select { condition: Value, if_true: Value, if_false: Value },
    Freeze { value: Value },
    /// Has one entry for each predecessor, however many edges come from it.
    Phi { incoming: List<Incoming> },

    /// The path leads through structs and arrays and, as in SPIR-V, may end in a vector's lane.
    Extract { aggregate: Value, path: List<u32> },
    Insert { aggregate: Value, value: Value, path: List<u32> },
    /// A struct, array or vector from all its members, one value each.
    Construct { members: List<Value> },
    /// The index is any unsigned scalar integer, constant or not.
    ExtractLane { vector: Value, index: Value },
    InsertLane { vector: Value, value: Value, index: Value },
    /// Both vectors have one type.
    Shuffle { left: Value, right: Value, mask: List<u32> },

    /// Room for one `allocated`, or for `count` of them.
    Alloca { allocated: Type, count: Option<Value>, align: Align },
    /// The first index steps over whole `source`s. Indices are signed.
    Gep { source: Type, base: Value, indices: List<Value> },
    Load { pointer: Value, access: Access },
    Store { pointer: Value, value: Value, access: Access },
    /// `llvm.memcpy` or, with `may_overlap`, `llvm.memmove`.
    Copy { to: Value, from: Value, size: Value, to_align: Align, from_align: Align, volatile: bool, may_overlap: bool },
    /// `llvm.memset`.
    Fill { to: Value, byte: Value, size: Value, align: Align, volatile: bool },
    /// Starts or ends the life of a whole private variable. A hint.
    Lifetime { start: bool, pointer: Value },
    /// `atomicrmw`: gives the old value.
    AtomicUpdate { op: AtomicOp, pointer: Value, value: Value, access: Access },
    /// `cmpxchg`: gives the literal struct of the old value and whether it was replaced.
    CompareExchange { pointer: Value, expected: Value, new: Value, access: Access, failure: Order, weak: bool },
    Fence { atomic: Atomic, memories: Memories },

    Call { callee: FunctionId, args: List<Value> },
    /// Only carried from LLVM IR to LLVM IR: no OpenCL driver has function pointers.
    CallIndirect { callee: Value, args: List<Value> },
    Builtin { builtin: Builtin, args: List<Value> },
    /// A debug record about `values`. It does nothing, and may always be removed. Its values need not dominate it.
    Debug { record: Node, values: List<Value> },

    Jump { target: Block },
    Branch { condition: Value, if_true: Block, if_false: Block },
    Switch { value: Value, default: Block, cases: List<Case> },
    Return { value: Option<Value> },
    Unreachable,
}

/// An instruction with its result's type and its annotations.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct InstData {
    pub inst: Inst,
    /// [`Type::VOID`] if it gives no value.
    pub ty: Type,
    pub name: Name,
    pub place: Place,
    pub notes: Notes,
    pub hints: Hints,
}

impl InstData {
    #[inline]
    pub fn new(inst: Inst, ty: Type, place: Place) -> InstData {
        InstData { inst, ty, name: Name::NONE, place, notes: Notes::NONE, hints: Hints::empty() }
    }
}

impl Inst {
    #[inline]
    pub fn is_terminator(&self) -> bool {
        matches!(
            self,
            Inst::Jump { .. } | Inst::Branch { .. } | Inst::Switch { .. } | Inst::Return { .. } | Inst::Unreachable
        )
    }

    /// Whether the result depends on the operands alone, and nothing else happens.
    #[inline]
    pub fn is_pure(&self) -> bool {
        use Inst::*;
        match self {
            Binary { .. } | Negate { .. } | IntCompare { .. } | FloatCompare { .. } | Cast { .. } | Select { .. } => {
                true
            }
            Extract { .. } | Insert { .. } | Construct { .. } | ExtractLane { .. } | InsertLane { .. } => true,
            Shuffle { .. } | Gep { .. } | Freeze { .. } => true,
            Builtin { builtin, .. } => builtin.is_pure(),
            _ => false,
        }
    }

    /// Whether the instruction may go when nothing uses its result.
    #[inline]
    pub fn is_removable(&self) -> bool {
        match self {
            Inst::Load { access, .. } => !access.volatile && access.atomic.is_none(),
            Inst::Phi { .. } | Inst::Alloca { .. } => true,
            _ => self.is_pure(),
        }
    }
}

/// The one list of every instruction's operands, for both shared and mutable visits.
macro_rules! visit_operands {
    ($inst:expr, $values:expr, $incoming:expr, $visit:ident, $iter:ident) => {{
        use $crate::Inst::*;
        match $inst {
            Param | Fence { .. } | Jump { .. } | Unreachable => {}
            Negate { value: a } | Cast { value: a, .. } | Freeze { value: a } | Extract { aggregate: a, .. } => {
                $visit(a)
            }
            Load { pointer: a, .. } | Lifetime { pointer: a, .. } => $visit(a),
            Branch { condition: a, .. } | Switch { value: a, .. } => $visit(a),
            Alloca { count: a, .. } | Return { value: a } => a.$iter().for_each($visit),
            Binary { left: a, right: b, .. }
            | IntCompare { left: a, right: b, .. }
            | FloatCompare { left: a, right: b, .. }
            | Shuffle { left: a, right: b, .. }
            | Insert { aggregate: a, value: b, .. }
            | ExtractLane { vector: a, index: b }
            | Store { pointer: a, value: b, .. }
            | AtomicUpdate { pointer: a, value: b, .. } => {
                $visit(a);
                $visit(b);
            }
            Select { condition: a, if_true: b, if_false: c }
            | InsertLane { vector: a, value: b, index: c }
            | Copy { to: a, from: b, size: c, .. }
            | Fill { to: a, byte: b, size: c, .. }
            | CompareExchange { pointer: a, expected: b, new: c, .. } => {
                $visit(a);
                $visit(b);
                $visit(c);
            }
            Gep { base: a, indices: list, .. } | CallIndirect { callee: a, args: list } => {
                $visit(a);
                $values[list.range()].$iter().for_each($visit);
            }
            Construct { members: list }
            | Call { args: list, .. }
            | Builtin { args: list, .. }
            | Debug { values: list, .. } => $values[list.range()].$iter().for_each($visit),
            Phi { incoming } => {
                for Incoming { value, .. } in $incoming[incoming.range()].$iter() {
                    $visit(value);
                }
            }
        }
    }};
}
pub(crate) use visit_operands;
