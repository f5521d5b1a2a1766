//! The operators and modifiers of instructions. Each has LLVM's meaning, and `name` is LLVM's keyword.

use crate::Align;
use std::cmp::Ordering;

/// Defines a plain enum with `ALL`, `name` and `from_name`.
#[macro_export]
macro_rules! named_enum {
    ($(#[$outer:meta])* $visibility:vis enum $enum:ident { $($(#[$inner:meta])* $variant:ident = $name:literal,)* }) => {
        $(#[$outer])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        $visibility enum $enum { $($(#[$inner])* $variant,)* }

        impl $enum {
            pub const ALL: &[$enum] = &[$($enum::$variant,)*];

            pub fn name(self) -> &'static str {
                match self { $($enum::$variant => $name,)* }
            }

            #[inline]
            pub fn from_name(name: &str) -> Option<$enum> {
                match name { $($name => Some($enum::$variant),)* _ => None }
            }
        }
    };
}

named_enum! {
    /// Both operands and the result have one type, also for shifts.
    pub enum BinaryOp {
        Add = "add", Sub = "sub", Mul = "mul", UDiv = "udiv", SDiv = "sdiv", URem = "urem", SRem = "srem",
        Shl = "shl", LShr = "lshr", AShr = "ashr", And = "and", Or = "or", Xor = "xor",
        FAdd = "fadd", FSub = "fsub", FMul = "fmul", FDiv = "fdiv", FRem = "frem",
    }
}

impl BinaryOp {
    pub fn is_float(self) -> bool {
        self >= BinaryOp::FAdd
    }
}

named_enum! {
    /// Compares integers or pointers.
    pub enum IntPredicate {
        Eq = "eq", Ne = "ne", Ugt = "ugt", Uge = "uge", Ult = "ult", Ule = "ule",
        Sgt = "sgt", Sge = "sge", Slt = "slt", Sle = "sle",
    }
}

impl IntPredicate {
    pub fn is_signed(self) -> bool {
        self >= IntPredicate::Sgt
    }

    /// The predicate that holds exactly when this one does not.
    pub fn negated(self) -> IntPredicate {
        use IntPredicate::*;
        [Ne, Eq, Ule, Ult, Uge, Ugt, Sle, Slt, Sge, Sgt][self as usize]
    }

    /// The same test with its operands exchanged.
    pub fn swapped(self) -> IntPredicate {
        use IntPredicate::*;
        [Eq, Ne, Ult, Ule, Ugt, Uge, Slt, Sle, Sgt, Sge][self as usize]
    }
}

named_enum! {
    /// As a number, bits 0 to 3 say whether it holds for equal, greater, less and unordered operands.
    pub enum FloatPredicate {
        False = "false", Oeq = "oeq", Ogt = "ogt", Oge = "oge", Olt = "olt", Ole = "ole", One = "one", Ord = "ord",
        Uno = "uno", Ueq = "ueq", Ugt = "ugt", Uge = "uge", Ult = "ult", Ule = "ule", Une = "une", True = "true",
    }
}

impl FloatPredicate {
    /// The predicate that holds exactly when this one does not.
    pub fn negated(self) -> FloatPredicate {
        FloatPredicate::ALL[15 - self as usize]
    }

    /// Whether it holds for operands in this order. `None` means that one is a NaN.
    pub fn holds_for(self, order: Option<Ordering>) -> bool {
        let bit = match order {
            Some(Ordering::Equal) => 0,
            Some(Ordering::Greater) => 1,
            Some(Ordering::Less) => 2,
            None => 3,
        };
        self as u8 >> bit & 1 == 1
    }
}

named_enum! {
    pub enum CastOp {
        Trunc = "trunc", ZExt = "zext", SExt = "sext", FpTrunc = "fptrunc", FpExt = "fpext",
        FpToUi = "fptoui", FpToSi = "fptosi", UiToFp = "uitofp", SiToFp = "sitofp",
        PtrToInt = "ptrtoint", IntToPtr = "inttoptr", Bitcast = "bitcast", AddrSpace = "addrspacecast",
    }
}

named_enum! {
    pub enum AtomicOp {
        Exchange = "xchg", Add = "add", Sub = "sub", And = "and", Nand = "nand", Or = "or", Xor = "xor",
        SMax = "max", SMin = "min", UMax = "umax", UMin = "umin",
        UIncWrap = "uinc_wrap", UDecWrap = "udec_wrap", USubCond = "usub_cond", USubSat = "usub_sat",
        FAdd = "fadd", FSub = "fsub", FMax = "fmax", FMin = "fmin", FMaximum = "fmaximum", FMinimum = "fminimum",
        FMaximumNum = "fmaximumnum", FMinimumNum = "fminimumnum",
    }
}

impl AtomicOp {
    pub fn is_float(self) -> bool {
        self >= AtomicOp::FAdd
    }
}

named_enum! {
    pub enum Order {
        Unordered = "unordered", Relaxed = "monotonic", Acquire = "acquire", Release = "release",
        AcquireRelease = "acq_rel", Sequential = "seq_cst",
    }
}

impl Order {
    /// The part of this order that a load can have.
    pub fn for_load(self) -> Order {
        match self {
            Order::Release => Order::Relaxed,
            Order::AcquireRelease => Order::Acquire,
            order => order,
        }
    }

    /// This order for a `cmpxchg` that succeeds, made as strong as that for `failure`, as SPIR-V and OpenCL C require.
    pub fn covering(self, failure: Order) -> Order {
        if (self, failure) == (Order::Release, Order::Acquire) { Order::AcquireRelease } else { self.max(failure) }
    }

    /// The part of this order that a store can have.
    pub fn for_store(self) -> Order {
        match self {
            Order::Acquire => Order::Relaxed,
            Order::AcquireRelease => Order::Release,
            order => order,
        }
    }
}

named_enum! {
    /// A set of work-items, narrowest first, by its `syncscope` name.
    pub enum Scope {
        WorkItem = "singlethread", SubGroup = "subgroup", WorkGroup = "workgroup", Device = "device", System = "",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Atomic {
    pub order: Order,
    pub scope: Scope,
}

/// How memory is accessed. It has meaning, so every rewrite keeps it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Access {
    pub align: Align,
    pub volatile: bool,
    /// Always set on `AtomicUpdate` and `CompareExchange`.
    pub atomic: Option<Atomic>,
}

impl Access {
    pub fn plain(align: Align) -> Access {
        Access { align, volatile: false, atomic: None }
    }

    /// The same access to a part that lies `offset` bytes further on.
    pub fn at_offset(self, offset: u64) -> Access {
        Access { align: self.align.at_offset(offset), ..self }
    }
}

bitflags::bitflags! {
    /// The kinds of memory that a fence or barrier orders, with the values of OpenCL C's `CLK_*_MEM_FENCE`.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    pub struct Memories: u8 {
        const LOCAL = 1;
        const GLOBAL = 2;
        const IMAGE = 4;
    }
}

bitflags::bitflags! {
    /// Promises that allow optimization. Dropping one is always right.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Hints: u16 {
        const NO_UNSIGNED_WRAP = 1;
        /// On a GEP this is `nusw`.
        const NO_SIGNED_WRAP = 1 << 1;
        const EXACT = 1 << 2;
        const DISJOINT = 1 << 3;
        const NON_NEGATIVE = 1 << 4;
        const SAME_SIGN = 1 << 5;
        const IN_BOUNDS = 1 << 6;
        const NO_NAN = 1 << 7;
        const NO_INFINITY = 1 << 8;
        const NO_SIGNED_ZERO = 1 << 9;
        const RECIPROCAL = 1 << 10;
        const CONTRACT = 1 << 11;
        const APPROXIMATE = 1 << 12;
        const REASSOCIATE = 1 << 13;
        const FAST = 0b111_1111 << 7;
    }
}
