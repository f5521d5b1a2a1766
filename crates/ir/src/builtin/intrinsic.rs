//! Operations that OpenCL lacks, with LLVM's meaning. A pass expands them before SPIR-V or OpenCL C is written.
//!
//! An LLVM intrinsic that means just what an OpenCL built-in means is that built-in: `llvm.smax` is
//! [`Std::SMax`], `llvm.ctlz` is [`Std::Clz`], and `llvm.fptosi.sat` is a saturating [`Builtin::Convert`].

use crate::*;

named_enum! {
    /// Operands and results are LLVM's. The pairs are literal structs.
    pub enum Intrinsic {
        SAddOverflow = "llvm.sadd.with.overflow", UAddOverflow = "llvm.uadd.with.overflow",
        SSubOverflow = "llvm.ssub.with.overflow", USubOverflow = "llvm.usub.with.overflow",
        SMulOverflow = "llvm.smul.with.overflow", UMulOverflow = "llvm.umul.with.overflow",
        SShlSat = "llvm.sshl.sat", UShlSat = "llvm.ushl.sat",
        FunnelLeft = "llvm.fshl", FunnelRight = "llvm.fshr",
        ByteSwap = "llvm.bswap", BitReverse = "llvm.bitreverse",
        SCompare = "llvm.scmp", UCompare = "llvm.ucmp",
        /// Fused or not, but never less exact than the two steps, which `mad` may be.
        MulAdd = "llvm.fmuladd",
        Minimum = "llvm.minimum", Maximum = "llvm.maximum",
        MinimumNum = "llvm.minimumnum", MaximumNum = "llvm.maximumnum",
        Canonicalize = "llvm.canonicalize",
        IsFloatClass = "llvm.is.fpclass",
        Frexp = "llvm.frexp", Modf = "llvm.modf", SinCos = "llvm.sincos",
        PointerMask = "llvm.ptrmask",
        ReduceAdd = "llvm.vector.reduce.add", ReduceMul = "llvm.vector.reduce.mul",
        ReduceAnd = "llvm.vector.reduce.and", ReduceOr = "llvm.vector.reduce.or", ReduceXor = "llvm.vector.reduce.xor",
        ReduceSMax = "llvm.vector.reduce.smax", ReduceSMin = "llvm.vector.reduce.smin",
        ReduceUMax = "llvm.vector.reduce.umax", ReduceUMin = "llvm.vector.reduce.umin",
        ReduceFAdd = "llvm.vector.reduce.fadd", ReduceFMul = "llvm.vector.reduce.fmul",
        ReduceFMax = "llvm.vector.reduce.fmax", ReduceFMin = "llvm.vector.reduce.fmin",
        ReduceFMaximum = "llvm.vector.reduce.fmaximum", ReduceFMinimum = "llvm.vector.reduce.fminimum",
    }
}
