//! What a pass is, and what it is told.

use planish_ir::*;

#[derive(Debug)]
pub struct Pass {
    /// As `--pass` and target profiles name it.
    pub name: &'static str,
    /// What holds afterwards, in one sentence for users.
    pub promise: &'static str,
    pub run: fn(&mut Module, &Settings) -> Result<()>,
    /// Lists what `run` would remove, and what it would have to leave. Each pass that users can name has one.
    pub find: Option<fn(&Module) -> Vec<Finding>>,
}

/// A construct that a pass is there to remove.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    pub place: Place,
    pub function: Option<String>,
    /// Names the construct, as an error's message would.
    pub construct: String,
    /// Why the pass has to leave it, if it does.
    pub obstacle: Option<String>,
}

/// One finding for each instruction that `describe` has words for.
pub fn find_instructions(module: &Module, describe: impl Fn(&Body, InstId) -> Option<String>) -> Vec<Finding> {
    let mut findings = Vec::new();
    for (function, body) in module.bodies() {
        findings.extend(body.placed().filter_map(|id| {
            let construct = describe(body, id)?;
            let function = Some(module.function_name(function).to_owned());
            Some(Finding { place: body[id].place, function, construct, obstacle: None })
        }));
    }
    findings
}

/// The language that the module is bound for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    Llvm,
    Spirv,
    OpenclC,
}

#[derive(Clone, Debug, Default)]
pub struct Settings {
    pub language: Language,
    /// The consumer takes generic pointers.
    pub generic_pointers: bool,
    /// The consumer takes module variables in global memory, if need be through a later OpenCL C version.
    pub program_scope_variables: bool,
    /// The consumer computes in half precision.
    pub half: bool,
    pub spirv_extensions: Extensions,
    /// A trap prints nothing.
    pub quiet_traps: bool,
    /// The user's value for each specialization constant, by id, as text.
    pub specializations: Vec<(u32, String)>,
}
