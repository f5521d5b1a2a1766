//! LLVM's attributes by name, and the notes with which readers tell writers what no attribute can.

use crate::import::attribute_note;
use planish_ir::*;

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
    // The commonest by far.
    if keyword == "noundef" {
        return Some(68);
    }
    KEYWORDS.iter().skip(1).position(|&known| known == keyword).map(|position| position + 1)
}

/// The version of LLVM that brought the attribute with this code.
pub fn introduced(code: usize) -> u32 {
    match code {
        ..=84 => 15,
        85..=86 => 16,
        87 => 17,
        88..=91 => 18,
        92..=95 => 19,
        96..=101 => 20,
        102..=103 => 21,
        104..=105 => 22,
        _ => 23,
    }
}

/// An attribute's keyword, and what follows it without its brackets. One in quotes has no keyword.
pub fn split(text: &str) -> (&str, &str) {
    let (keyword, rest) = text.split_at(text.bytes().take_while(|&byte| crate::spelling::is_name_byte(byte)).count());
    let rest = rest.trim();
    (keyword, rest.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')).map_or(rest, str::trim))
}

pub fn is_convention(word: &str) -> bool {
    matches!(word, "spir_func" | "spir_kernel" | "ptx_kernel" | "ptx_device")
        || word.ends_with("cc")
        || word.starts_with("amdgpu_")
        || matches!(word.as_bytes(), [b'c', b'c', b'0'..=b'9', ..])
}

/// Whether the word says who can see or replace a symbol.
pub fn is_visibility(word: &str) -> bool {
    matches!(word, "dso_local" | "dso_preemptable" | "default" | "hidden" | "protected" | "dllimport" | "dllexport")
}

/// The effects in `memory(…)`. As a number, bit 0 is for reading and bit 1 for writing.
const EFFECTS: [&str; 4] = ["none", "read", "write", "readwrite"];

/// The effects on each kind of memory, in the order of LLVM 22's bitcode. The fourth is for all other memory.
pub fn memory_places(arguments: &str) -> Option<[u8; 6]> {
    const PLACES: [&str; 6] = ["argmem", "inaccessiblemem", "errnomem", "", "target_mem0", "target_mem1"];
    let mut effects = [0; 6];
    for item in arguments.split(',') {
        let (place, effect) = item.split_once(':').unwrap_or(("", item));
        let effect = EFFECTS.iter().position(|&known| known == effect.trim())? as u8;
        match place.trim() {
            "" => effects = [effect; 6],
            place => effects[PLACES.iter().position(|&known| known == place)?] = effect,
        }
    }
    Some(effects)
}

/// The effects on the memory of arguments, on inaccessible memory and on all other, as LLVM 16 divides it.
pub fn memory_effects(arguments: &str) -> Option<[u8; 3]> {
    let [argument, hidden, errno, other, first_target, second_target] = memory_places(arguments)?;
    let target = if arguments.contains("target_mem") { first_target | second_target } else { 0 };
    Some([argument, hidden | target, other | errno])
}

pub fn memory_text(other: u8, places: &[(&str, u8)]) -> String {
    let own = places.iter().filter(|place| place.1 != other);
    let mut items: Vec<_> = own.map(|&(place, effect)| format!("{place}: {}", EFFECTS[usize::from(effect)])).collect();
    if other != 0 || items.is_empty() {
        items.insert(0, EFFECTS[usize::from(other)].into());
    }
    format!("memory({})", items.join(", "))
}

pub fn takes_type(keyword: &str) -> bool {
    matches!(keyword, "byval" | "sret" | "byref" | "inalloca" | "preallocated" | "elementtype")
}

/// One attribute of a function, result, parameter or argument.
#[derive(Clone, Copy, Debug)]
pub enum Attribute {
    ByValue(Type),
    Returns(Type),
    Align(Align),
    NoAlias,
    Extension(Extension),
    Other(Symbol),
}

impl Attribute {
    /// An attribute that takes no type and is no alignment.
    pub fn from_text(module: &mut Module, text: &str) -> Attribute {
        match Extension::from_name(text) {
            Some(extension) => Attribute::Extension(extension),
            None if text == "noalias" => Attribute::NoAlias,
            // LLVM 23's short form, in the words that LLVM 22 reads too.
            None if text.starts_with("memory(")
                && let Some((before, after)) = text.split_once("target_mem:") =>
            {
                let effect = after.split([',', ')']).next().unwrap_or(after);
                Attribute::Other(module.strings.symbol(&format!("{before}target_mem0:{effect}, target_mem1:{after}")))
            }
            None => Attribute::Other(module.strings.symbol(text)),
        }
    }

    pub fn with_type(module: &mut Module, keyword: &str, ty: Type) -> Attribute {
        match keyword {
            "byval" => Attribute::ByValue(ty),
            "sret" => Attribute::Returns(ty),
            _ => Attribute::Other(module.strings.symbol(&crate::spelling::type_attribute(module, keyword, ty))),
        }
    }

    #[inline]
    pub fn note(self, module: &mut Module, slot: Slot) -> Note {
        let spelled;
        let text = match self {
            Attribute::Other(text) => return Note::Attribute { slot, text },
            Attribute::NoAlias => "noalias",
            Attribute::Extension(extension) => extension.name(),
            Attribute::Align(align) => {
                spelled = format!("align {}", align.bytes());
                &spelled
            }
            Attribute::ByValue(ty) | Attribute::Returns(ty) => {
                let keyword = if matches!(self, Attribute::ByValue(_)) { "byval" } else { "sret" };
                spelled = crate::spelling::type_attribute(module, keyword, ty);
                &spelled
            }
        };
        attribute_note(module, slot, text)
    }
}

pub const TRAITS: [(Traits, &str); 4] = [
    (Traits::ALWAYS_INLINE, "alwaysinline"),
    (Traits::CONVERGENT, "convergent"),
    (Traits::NO_INLINE, "noinline"),
    (Traits::NO_RETURN, "noreturn"),
];

/// Texts of notes that are not LLVM's. Each starts with `#`, as no attribute and no kind of metadata does.
pub mod marker {
    /// On an access or `alloca`: the input left the alignment to the data layout.
    pub const IMPLICIT_ALIGN: &str = "#implicit-align";
    /// On a copy or fill: it was the `.inline` intrinsic.
    pub const INLINE: &str = "#inline";
    /// On an argument of a call through a pointer, or one past the last: the variable arguments start here.
    pub const VARIADIC: &str = "#variadic";
    /// On a phi with repeated entries, followed by the position of each among the distinct ones.
    pub const EDGES: &str = "#edges";
    /// On a `ptrtoint`: it was a `ptrtoaddr`.
    pub const ADDRESS: &str = "#ptrtoaddr";
    /// On an argument of `llvm.assume`, followed by a tag: that bundle's operands start here.
    pub const BUNDLE: &str = "#bundle ";
    /// On a variable that stands for an alias, followed by a part of the alias's type.
    pub const ALIAS: &str = "#alias ";
    /// The kind of a node that holds a function's personality routine.
    pub const PERSONALITY: &str = "#personality";
    /// The kind of a node that lists a call's arguments of type `metadata`.
    pub const ARGUMENTS: &str = "#arguments";
}
