//! Which passes run, and in what order.

use crate::choice::choose;
use crate::{Target, UnknownChoice};
use planish_passes::*;

#[derive(Clone, Copy, PartialEq)]
enum When {
    Always,
    /// For SPIR-V and OpenCL C.
    Driver,
    OpenclC,
    /// Where the target lists it. These are the passes that users can name.
    Listed,
}

/// docs/lowering.md describes the form that these leave.
const ORDER: &[(When, &planish_passes::Pass)] = &[
    // What the input means.
    (When::Always, &specialize::PASS),
    (When::Driver, &prune::PASS),
    (When::Driver, &expand_constants::PASS),
    (When::Always, &read_builtin_variables::PASS),
    (When::Driver, &constant_strings::PASS),
    (When::Driver, &refuse_calls::PASS),
    (When::OpenclC, &share_small_structs::PASS),
    // Control flow.
    (When::Driver, &promote_variables::PASS),
    (When::Listed, &exit_endless_loops::PASS),
    (When::Driver, &lower_traps::PASS),
    (When::Listed, &inline_barriers::PASS),
    (When::Driver, &make_reducible::PASS),
    (When::Listed, &funnel_barrier_loops::PASS),
    (When::Driver, &initialize_locals::PASS),
    (When::Listed, &mend_address_tables::PASS),
    // The shapes of data.
    (When::Listed, &reshape::split_structs::PASS),
    (When::Listed, &reshape::scalarize_data::PASS),
    (When::Listed, &reshape::flatten_arrays::PASS),
    (When::Listed, &scalarize_aggregates::PASS),
    // Kernel arguments and address spaces. Later passes may trust a pointer's type.
    (When::Driver, &wrap_kernel_arguments::PASS),
    (When::Listed, &copy_written_arguments::PASS),
    (When::Listed, &resolve_spaces::FOR_QUERIES),
    (When::Driver, &resolve_spaces::PASS),
    // Operations that OpenCL lacks.
    (When::Driver, &settle_freezes::PASS),
    (When::Driver, &expand_memory::PASS),
    (When::Listed, &name_atomic_spaces::PASS),
    (When::Driver, &expand_atomics::PASS),
    (When::Listed, &avoid_faulty_builtins::PASS),
    (When::Driver, &expand_intrinsics::PASS),
    (When::Driver, &emulate_half::PASS),
    (When::Listed, &split_fragile_aggregates::PASS),
    // Types that OpenCL lacks.
    (When::Driver, &legalize::aggregates::PASS),
    (When::Driver, &legalize::vectors::PASS),
    (When::Driver, &legalize::integers::PASS),
    (When::Driver, &legalize::memory_types::PASS),
    (When::Listed, &split_triple_masks::PASS),
    // What OpenCL C asks of kernels.
    (When::Listed, &localize_variables::PASS),
    (When::OpenclC, &localize_variables::PASS),
    (When::OpenclC, &wrap_kernel_arguments::HIDE_POINTERS),
    // The last touches.
    (When::Listed, &bypass_comma_exports::PASS),
    (When::Listed, &pin_loads::PASS),
    (When::Listed, &keep_variables_whole::PASS),
    (When::Listed, &reveal_divergence::PASS),
    (When::Driver, &choose_loaded::PASS),
    (When::Listed, &flatten_composites::PASS),
    (When::Driver, &type_addresses::PASS),
];

/// The passes that the user asked for. `flatten-composites` waits for a later `scalarize-aggregates`, which would
/// otherwise take apart three times as many instructions.
pub(crate) fn requested(passes: &[Pass]) -> Vec<&'static planish_passes::Pass> {
    let mut passes: Vec<_> = passes.iter().map(|pass| pass.0).collect();
    let position = |wanted: &planish_passes::Pass| passes.iter().position(|pass| pass.name == wanted.name);
    if let (Some(flatten), Some(scalarize)) =
        (position(&flatten_composites::PASS), position(&scalarize_aggregates::PASS))
        && flatten < scalarize
    {
        passes[flatten..=scalarize].rotate_left(1);
    }
    // Each of these may leave variables for those after it.
    let mut latest = None;
    for pass in [&reshape::split_structs::PASS, &reshape::scalarize_data::PASS, &reshape::flatten_arrays::PASS] {
        let Some(last) = passes.iter().rposition(|other| other.name == pass.name) else { continue };
        latest = Some(if Some(last) > latest {
            last
        } else {
            passes.push(pass);
            passes.len() - 1
        });
    }
    passes
}

/// The passes that the target and the output's language need.
pub(crate) fn needed(target: &Target, language: Language) -> impl Iterator<Item = &'static planish_passes::Pass> {
    let is_needed = move |&&(when, pass): &&(When, &planish_passes::Pass)| match when {
        When::Always => true,
        When::Driver => language != Language::Llvm,
        When::OpenclC => language == Language::OpenclC,
        When::Listed => target
            .workarounds
            .iter()
            .any(|workaround| workaround.pass.name() == pass.name && workaround.serves(language)),
    };
    ORDER.iter().filter(is_needed).map(|&(_, pass)| pass)
}

/// A pass that `--pass` or a target can ask for, parsed from its name.
#[derive(Clone, Copy, Debug)]
pub struct Pass(pub(crate) &'static planish_passes::Pass);

impl Pass {
    pub fn all() -> impl Iterator<Item = Pass> + Clone {
        ORDER.iter().filter(|(when, _)| *when == When::Listed).map(|&(_, pass)| Pass(pass))
    }

    pub fn name(self) -> &'static str {
        self.0.name
    }

    /// What holds after it has run.
    pub fn promise(self) -> &'static str {
        self.0.promise
    }
}

impl PartialEq for Pass {
    fn eq(&self, other: &Pass) -> bool {
        self.name() == other.name()
    }
}

impl std::str::FromStr for Pass {
    type Err = UnknownChoice;

    fn from_str(name: &str) -> Result<Pass, UnknownChoice> {
        choose("pass", name, Pass::all().map(|pass| (pass.name(), pass)))
    }
}
