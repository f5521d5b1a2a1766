//! LLVM's attributes by name, and the notes with which readers tell writers what no attribute can.

/// Every attribute's keyword, at the position of its code in bitcode.
#[rustfmt::skip]
pub const KEYWORDS: &[&str] = &[
    "", "align", "alwaysinline", "byval", "inlinehint", "inreg", "minsize", "naked", "nest", "noalias",
    "nobuiltin", "nocapture", "noduplicate", "noimplicitfloat", "noinline", "nonlazybind", "noredzone", "noreturn",
    "nounwind", "optsize", "readnone", "readonly", "returned", "returns_twice", "signext", "alignstack", "ssp",
    "sspreq", "sspstrong", "sret", "sanitize_address", "sanitize_thread", "sanitize_memory", "uwtable", "zeroext",
    "builtin", "cold", "optnone", "inalloca", "nonnull", "jumptable", "dereferenceable", "dereferenceable_or_null",
    "convergent", "safestack", "argmemonly", "swiftself", "swifterror", "norecurse", "inaccessiblememonly",
    "inaccessiblemem_or_argmemonly", "allocsize", "writeonly", "speculatable", "strictfp", "sanitize_hwaddress",
    "nocf_check", "optforfuzzing", "shadowcallstack", "speculative_load_hardening", "immarg", "willreturn", "nofree",
    "nosync", "sanitize_memtag", "preallocated", "nomerge", "null_pointer_is_valid", "noundef", "byref",
    "mustprogress", "nocallback", "hot", "noprofile", "vscale_range", "swiftasync", "nosanitize_coverage",
    "elementtype", "disable_sanitizer_instrumentation", "nosanitize_bounds", "allocalign", "allocptr", "allockind",
    "presplitcoroutine", "fn_ret_thunk_extern", "skipprofile", "memory", "nofpclass", "optdebug", "writable",
    "coro_only_destroy_when_complete", "dead_on_unwind", "range", "sanitize_numerical_stability", "initializes",
    "hybrid_patchable", "sanitize_realtime", "sanitize_realtime_blocking", "coro_elide_safe", "noext",
    "nodivergencesource", "sanitize_type", "captures", "dead_on_return", "sanitize_alloc_token",
    "nocreateundeforpoison", "denormal_fpenv", "nooutline", "flatten",
];

pub fn code(keyword: &str) -> Option<usize> {
    KEYWORDS.iter().skip(1).position(|&known| known == keyword).map(|position| position + 1)
}

pub fn takes_type(keyword: &str) -> bool {
    matches!(keyword, "byval" | "sret" | "byref" | "inalloca" | "preallocated" | "elementtype")
}

/// Texts of notes that are not LLVM's. Each starts with `#`, as no attribute and no kind of metadata does.
pub mod marker {
    /// On an access or `alloca`: the input left the alignment to the data layout.
    pub const IMPLICIT_ALIGN: &str = "#implicit-align";
    /// On a copy or fill: it was the `.inline` intrinsic.
    pub const INLINE: &str = "#inline";
    /// On an argument of a call through a pointer, or one past the last: the variable arguments start here.
    pub const VARIADIC: &str = "#variadic";
    /// The kind of a node that holds a function's personality routine.
    pub const PERSONALITY: &str = "#personality";
    /// The kind of a node that lists a call's arguments of type `metadata`.
    pub const ARGUMENTS: &str = "#arguments";
}
