//! The identifiers that OpenCL C, its library or a driver has taken.

use planish_ir::{FloatTest, Std};

/// Whether nothing can bear this name, even after an `#undef`.
pub fn is_keyword(name: &str) -> bool {
    let is_type = |name: &str| after_number_type(name) == Some("");
    let converts_to = |rest: &str| {
        let (ty, modifiers) = rest.split_once('_').unwrap_or((rest, "sat"));
        is_type(ty) && modifiers.split('_').all(|word| matches!(word, "sat" | "rte" | "rtz" | "rtp" | "rtn"))
    };
    #[rustfmt::skip]
    let is_word = matches!(
        name.strip_prefix("__").unwrap_or(name),
        "asm" | "auto" | "break" | "case" | "const" | "constant" | "continue" | "default" | "defined" | "do" | "else"
        | "enum" | "extern" | "false" | "for" | "generic" | "global" | "goto" | "if" | "inline" | "kernel" | "local"
        | "pipe" | "private" | "read_only" | "read_write" | "register" | "restrict" | "return" | "signed" | "sizeof"
        | "static" | "struct" | "switch" | "true" | "typedef" | "typeof" | "union" | "unsigned" | "vec_step" | "void"
        | "volatile" | "while" | "write_only" | "size_t" | "ptrdiff_t" | "intptr_t" | "uintptr_t" | "event_t"
        | "sampler_t" | "queue_t" | "clk_event_t" | "ndrange_t" | "reserve_id_t" | "attribute__" | "attribute"
        | "_Alignas" | "_Alignof" | "_Atomic" | "_Bool" | "_Complex" | "_Generic" | "_Imaginary" | "_Noreturn"
        | "_Pragma" | "_Static_assert" | "_Thread_local" | "INFINITY" | "INT_MIN" | "LONG_MIN"
        | "memory_order" | "memory_scope" | "atomic_flag"
    );
    #[rustfmt::skip]
    let is_extension = name.strip_prefix("__").is_some_and(|rest| matches!(
        rest.trim_end_matches('_'),
        "alignof" | "asm" | "bf16" | "complex" | "const" | "extension" | "float128" | "fp16" | "func" | "imag"
        | "inline" | "int128" | "label" | "real" | "restrict" | "signed" | "thread" | "typeof" | "volatile"
    ));
    is_word
        || is_extension
        || matches!(name, "main" | "_BitInt" | "_Float16")
        || is_type(name)
        || name.strip_prefix("as_").or(name.strip_prefix("atomic_")).is_some_and(is_type)
        || name.strip_prefix("convert_").is_some_and(converts_to)
        || name.starts_with("image") && name.ends_with("_t")
        || ["__builtin_", "CLK_", "memory_order_", "memory_scope_"].iter().any(|prefix| name.starts_with(prefix))
}

/// Whether a driver may have a function or macro of this name. Drivers' own macros are in capitals.
pub fn is_predefined(name: &str) -> bool {
    is_function(name)
        || matches!(name, "linux" | "unix" | "i386")
        || ["_", "cl_", "cles_"].iter().any(|prefix| name.starts_with(prefix))
        || name.len() > 2 && !name.bytes().any(|letter| letter.is_ascii_lowercase())
}

/// Whether a driver may have a function of this name. Another function can share it, but no variable can.
pub fn is_function(name: &str) -> bool {
    #[rustfmt::skip]
    let is_word = matches!(
        name,
        "abs" | "abs_diff" | "add_sat" | "all" | "any" | "barrier" | "clamp" | "dot" | "hadd" | "isequal"
        | "isgreater" | "isgreaterequal" | "isless" | "islessequal" | "islessgreater" | "isnotequal" | "isordered"
        | "isunordered" | "mad24" | "mad_hi" | "mad_sat" | "max" | "mem_fence" | "min" | "mul24" | "mul_hi"
        | "read_mem_fence" | "rhadd" | "sub_sat" | "upsample" | "wait_group_events" | "write_mem_fence" | "to_global"
        | "to_local" | "to_private" | "kernel_exec" | "memcpy" | "memmove"
        | "memset" | "bitfield_insert" | "bit_reverse" | "dot_acc_sat" | "enqueue_kernel" | "read_pipe" | "write_pipe"
    );
    let has_family = match name.split_once('_') {
        Some(("get", rest)) => {
            let subjects =
                ["global", "local", "group", "num", "work", "enqueued", "sub", "max", "image", "fence", "kernel"];
            subjects.iter().any(|subject| rest.starts_with(subject))
        }
        Some(("work" | "sub", rest)) => rest.starts_with("group_"),
        Some(("read" | "write", rest)) => rest.starts_with("image"),
        Some((first, _)) => matches!(first, "async" | "atom" | "atomic" | "clock" | "intel"),
        None => false,
    };
    is_word
        || has_family
        || name.starts_with("vload")
        || name.starts_with("vstore")
        || Std::from_spirv_name(name).is_some()
        || FloatTest::from_name(name).is_some()
}

/// Whether the name looks like one that the writer makes up when first needed: for a type, helper or temporary.
pub fn is_generated(name: &str) -> bool {
    let is_numbered = |rest: &str| !rest.is_empty() && rest.bytes().all(|letter| letter.is_ascii_digit());
    name.ends_with("_t")
        || name.starts_with("planish_")
        || name.strip_prefix('v').is_some_and(is_numbered)
        || after_number_type(name).is_some_and(|rest| rest.starts_with("_a"))
}

/// What follows the name of a scalar or vector type at the start of `name`.
fn after_number_type(name: &str) -> Option<&str> {
    let (letters, rest) =
        name.split_at(name.bytes().position(|letter| !letter.is_ascii_lowercase()).unwrap_or(name.len()));
    let is_integer = matches!(letters.strip_prefix('u').unwrap_or(letters), "char" | "short" | "int" | "long");
    let lanes = ["16", "2", "3", "4", "8"].iter().find_map(|lanes| rest.strip_prefix(lanes));
    (is_integer || matches!(letters, "bool" | "half" | "float" | "double")).then(|| lanes.unwrap_or(rest))
}
