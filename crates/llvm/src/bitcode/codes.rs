//! The numbers by which bitcode names its blocks, records and enumerators.

use crate::import::Cast;
use planish_ir::*;

macro_rules! codes {
    ($($group:ident { $($name:ident = $code:literal,)* })*) => {
        $(pub mod $group { $(pub const $name: u32 = $code;)* })*
    };
}

codes! {
    block {
        INFO = 0, MODULE = 8, ATTRIBUTE_LISTS = 9, ATTRIBUTE_GROUPS = 10, CONSTANTS = 11, FUNCTION = 12,
        IDENTIFICATION = 13, NAMES = 14, METADATA = 15, ATTACHMENTS = 16, TYPES = 17, BUNDLE_TAGS = 21,
        METADATA_KINDS = 22, STRINGS = 23, SCOPES = 26,
    }
    module {
        VERSION = 1, TRIPLE = 2, DATA_LAYOUT = 3, ASSEMBLY = 4, SECTION = 5, VARIABLE = 7, FUNCTION = 8, COLLECTOR = 11,
        COMDAT = 12, ALIAS = 14, IFUNC = 15, SOURCE_FILENAME = 16,
    }
    single {
        PRODUCER = 1, EPOCH = 2, INFO_TARGET = 1, ATTRIBUTE_LIST = 2, ATTRIBUTE_GROUP = 3, VALUE_NAME = 1,
        BLOCK_NAME = 2, ATTACHMENT = 11, STRINGS = 1, SCOPE = 1, BUNDLE_TAG = 1,
    }
    ty {
        COUNT = 1, VOID = 2, LABEL = 5, OPAQUE = 6, INTEGER = 7, TYPED_POINTER = 8, ARRAY = 11, VECTOR = 12,
        METADATA = 16, MMX = 17, LITERAL_STRUCT = 18, NAME = 19, NAMED_STRUCT = 20, FUNCTION = 21, TOKEN = 22, AMX = 24,
        POINTER = 25, TARGET = 26, BYTE = 27,
    }
    constant {
        SET_TYPE = 1, NULL = 2, UNDEF = 3, INTEGER = 4, WIDE_INTEGER = 5, FLOAT = 6, AGGREGATE = 7, STRING = 8,
        C_STRING = 9, BINARY = 10, CAST = 11, OLD_GEP = 12, SELECT = 13, EXTRACT_LANE = 14, INSERT_LANE = 15,
        SHUFFLE = 16, COMPARE = 17, RESIZING_SHUFFLE = 19, IN_BOUNDS_GEP = 20, BLOCK_ADDRESS = 21, DATA = 22,
        OLD_IN_RANGE_GEP = 24, UNARY = 25, POISON = 26, ASSEMBLY = 30, IN_RANGE_GEP = 31, GEP = 32, BYTE = 35,
        WIDE_BYTE = 36,
    }
    inst {
        BLOCK_COUNT = 1, BINARY = 2, CAST = 3, EXTRACT_LANE = 6, INSERT_LANE = 7, SHUFFLE = 8, RETURN = 10,
        BRANCH = 11, SWITCH = 12, UNREACHABLE = 15, PHI = 16, ALLOCA = 19, LOAD = 20, EXTRACT = 26, INSERT = 27,
        COMPARE = 28, SELECT = 29, SAME_LOCATION = 33, CALL = 34, LOCATION = 35, FENCE = 36, RESUME = 39,
        ATOMIC_LOAD = 41, GEP = 43, STORE = 44, ATOMIC_STORE = 45, COMPARE_EXCHANGE = 46, BUNDLE = 55, UNARY = 56,
        FREEZE = 58, ATOMIC_UPDATE = 59, DEBUG_VALUE = 61, DEBUG_DECLARE = 62, DEBUG_ASSIGN = 63,
        SIMPLE_DEBUG_VALUE = 64, DEBUG_LABEL = 65, DEBUG_DECLARE_VALUE = 66,
    }
    metadata {
        VALUE = 2, TUPLE = 3, NAME = 4, DISTINCT_TUPLE = 5, KIND = 6, LOCATION = 7, NAMED = 10, ENUMERATOR = 14,
        EXPRESSION = 29, STRINGS = 35, SYMBOL_ATTACHMENTS = 36, INDEX_OFFSET = 38, INDEX = 39, ARGUMENT_LIST = 46,
    }
    call_bit {
        TAIL = 0, MUST_TAIL = 14, EXPLICIT_TYPE = 15, NO_TAIL = 16, FAST_MATH = 17,
    }
    alloca_bit {
        IN_ALLOCA = 5, EXPLICIT_TYPE = 6, SWIFT_ERROR = 7, HIGH_ALIGN = 8,
    }
}

pub const MAGIC: &[u8] = b"BC\xC0\xDE";

/// The item at position `code`.
pub fn decode<T: Copy>(table: &[T], code: u64, what: &str) -> Result<T> {
    table.get(code as usize).copied().ok_or_else(|| unknown(what, code))
}

#[cold]
pub fn unknown(what: &str, code: u64) -> Error {
    unsupported!("the {what} with code {code} is not known")
}

/// The keywords of the instructions that [`crate::import::refusal`] refuses.
#[rustfmt::skip]
pub const REFUSED: [(u32, &str); 10] = [
    (13, "invoke"), (23, "va_arg"), (31, "indirectbr"), (47, "landingpad"), (48, "cleanupret"), (49, "catchret"),
    (50, "catchpad"), (51, "cleanuppad"), (52, "catchswitch"), (57, "callbr"),
];

/// In the order of [`FloatKind`].
pub const FLOATS: [(u32, FloatKind); 7] = {
    use FloatKind::*;
    [(10, Half), (23, BFloat), (3, Single), (4, Double), (13, X87), (14, Quad), (15, DoubleDouble)]
};

const CASTS: [CastOp; 13] = {
    use CastOp::*;
    [Trunc, ZExt, SExt, FpToUi, FpToSi, UiToFp, SiToFp, FpTrunc, FpExt, PtrToInt, IntToPtr, Bitcast, AddrSpace]
};

/// `ptrtoaddr` comes after the others.
#[inline]
pub fn decode_cast(code: u64) -> Result<Cast> {
    if code == CASTS.len() as u64 { Ok(Cast::Address) } else { decode(&CASTS, code, "cast").map(Cast::Plain) }
}

pub fn encode_cast(cast: Cast) -> u64 {
    if let Cast::Plain(op) = cast { encode(&CASTS, op) } else { CASTS.len() as u64 }
}

#[rustfmt::skip]
pub const ATOMIC_OPS: [AtomicOp; 23] = {
    use AtomicOp::*;
    [Exchange, Add, Sub, And, Nand, Or, Xor, SMax, SMin, UMax, UMin, FAdd, FSub, FMax, FMin, UIncWrap, UDecWrap,
     USubCond, USubSat, FMaximum, FMinimum, FMaximumNum, FMinimumNum]
};

/// An integer and a float operator share each of these codes; the other codes are positions in [`BinaryOp::ALL`].
pub const FLOAT_OPS: [(u64, BinaryOp); 5] =
    [(0, BinaryOp::FAdd), (1, BinaryOp::FSub), (2, BinaryOp::FMul), (4, BinaryOp::FDiv), (6, BinaryOp::FRem)];

/// The code of the first [`IntPredicate`]. Those of [`FloatPredicate`] start at 0.
pub const FIRST_INT_PREDICATE: u64 = 32;

/// Each linkage's present code comes before its older ones.
#[rustfmt::skip]
pub const LINKAGES: [(u64, Linkage); 20] = {
    use Linkage::*;
    [(0, External), (2, Appending), (3, Internal), (7, ExternWeak), (8, Common), (9, Private), (12, AvailableExternally),
     (16, Weak), (17, WeakOdr), (18, LinkOnce), (19, LinkOnceOdr), (1, Weak), (4, LinkOnce), (5, External),
     (6, External), (10, WeakOdr), (11, LinkOnceOdr), (13, Private), (14, Private), (15, External)]
};

/// Any other is spelled `ccN`.
#[rustfmt::skip]
pub const CONVENTIONS: [(u64, &str); 16] = [
    (0, "ccc"), (8, "fastcc"), (9, "coldcc"), (14, "preserve_mostcc"), (15, "preserve_allcc"), (16, "swiftcc"),
    (18, "tailcc"), (20, "swifttailcc"), (71, "ptx_kernel"), (72, "ptx_device"), (75, "spir_func"), (76, "spir_kernel"),
    (78, "x86_64_sysvcc"), (79, "win64cc"), (91, "amdgpu_kernel"), (92, "x86_regcallcc"),
];

pub const VISIBILITIES: [&str; 3] = ["", "hidden", "protected"];
pub const DLL_CLASSES: [&str; 3] = ["", "dllimport", "dllexport"];
pub const UNNAMED_ADDRESSES: [&str; 3] = ["", "unnamed_addr", "local_unnamed_addr"];
pub const THREAD_LOCALS: [&str; 5] =
    ["", "thread_local", "thread_local(localdynamic)", "thread_local(initialexec)", "thread_local(localexec)"];
pub const CODE_MODELS: [&str; 6] = ["", "tiny", "small", "kernel", "medium", "large"];
/// Each is one bit.
pub const SANITIZER_FLAGS: [&str; 4] =
    ["no_sanitize_address", "no_sanitize_hwaddress", "sanitize_memtag", "sanitize_address_dyninit"];
pub const COMDAT_KINDS: [&str; 6] = ["any", "any", "exactmatch", "largest", "nodeduplicate", "samesize"];

/// The hint that each bit of an instruction's flags stands for.
pub fn hint_bits(inst: &Inst) -> &'static [Hints] {
    use {BinaryOp::*, CastOp::*};
    #[rustfmt::skip]
    const UNSIGNED_TO_FLOAT: &[Hints] = &[
        Hints::NON_NEGATIVE, Hints::FAST, Hints::NO_NAN, Hints::NO_INFINITY, Hints::NO_SIGNED_ZERO, Hints::RECIPROCAL,
        Hints::CONTRACT, Hints::APPROXIMATE, Hints::REASSOCIATE,
    ];
    const FAST_MATH: &[Hints] = UNSIGNED_TO_FLOAT.split_at(1).1;
    match *inst {
        Inst::Binary { op: Add | Sub | Mul | Shl, .. } | Inst::Cast { op: Trunc, .. } => {
            &[Hints::NO_UNSIGNED_WRAP, Hints::NO_SIGNED_WRAP]
        }
        Inst::Binary { op: UDiv | SDiv | LShr | AShr, .. } => &[Hints::EXACT],
        Inst::Binary { op: Or, .. } => &[Hints::DISJOINT],
        Inst::Binary { op: URem | SRem | And | Xor, .. } => &[],
        Inst::Cast { op: ZExt, .. } => &[Hints::NON_NEGATIVE],
        Inst::Cast { op: UiToFp, .. } => UNSIGNED_TO_FLOAT,
        Inst::IntCompare { .. } => &[Hints::SAME_SIGN],
        Inst::Gep { .. } => &[Hints::IN_BOUNDS, Hints::NO_SIGNED_WRAP, Hints::NO_UNSIGNED_WRAP],
        _ => FAST_MATH,
    }
}

#[inline]
pub fn decode_hints(inst: &Inst, flags: u64) -> Hints {
    if flags == 0 {
        return Hints::empty();
    }
    let set = hint_bits(inst).iter().enumerate().filter(|(bit, _)| flags >> bit & 1 == 1);
    let hints: Hints = set.map(|(_, &hint)| hint).collect();
    // `inbounds` implies `nusw`, and bitcode states both.
    if hints.contains(Hints::IN_BOUNDS) { hints - Hints::NO_SIGNED_WRAP } else { hints }
}

/// A signed number has its sign in the low bit; "minus zero" is the lowest.
#[inline]
pub fn decode_signed(code: u64) -> i64 {
    match code {
        1 => i64::MIN,
        _ if code & 1 == 1 => -((code >> 1) as i64),
        _ => (code >> 1) as i64,
    }
}

pub fn encode_signed(number: i64) -> u64 {
    number.unsigned_abs() << 1 | u64::from(number < 0)
}

#[inline]
pub fn encode_hints(inst: &Inst, hints: Hints) -> u64 {
    if hints.is_empty() {
        return 0;
    }
    // Bit 0 of the fast-math flags is an old way to set them all.
    let set = hint_bits(inst).iter().enumerate().filter(|&(_, &hint)| hint != Hints::FAST && hints.contains(hint));
    set.map(|(bit, _)| 1 << bit).sum()
}

/// The position of `item`, or 0.
pub fn encode<T: PartialEq>(table: &[T], item: T) -> u64 {
    table.iter().position(|known| *known == item).unwrap_or(0) as u64
}

pub fn encode_binary(op: BinaryOp) -> u64 {
    FLOAT_OPS.iter().find(|entry| entry.1 == op).map_or(op as u64, |entry| entry.0)
}
