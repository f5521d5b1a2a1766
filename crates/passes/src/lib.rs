//! The rewrites that make a module fit a driver or an output format.
//!
//! A pass takes a verified module and leaves one with the same meaning. It returns at once where it has nothing
//! to do, and its time is linear in the module. The `planish` crate decides which passes run, and in what order.

pub mod avoid_faulty_builtins;
pub mod bypass_comma_exports;
pub mod choose_loaded;
pub mod constant_strings;
pub mod copy_written_arguments;
pub mod emulate_half;
pub mod exit_endless_loops;
pub mod expand_atomics;
pub mod expand_constants;
pub mod expand_intrinsics;
pub mod expand_memory;
pub mod flatten_composites;
pub mod funnel_barrier_loops;
pub mod initialize_locals;
pub mod inline_barriers;
pub mod keep_variables_whole;
pub mod legalize;
pub mod localize_variables;
pub mod lower_traps;
pub mod make_reducible;
pub mod mend_address_tables;
pub mod name_atomic_spaces;
pub mod perturb_floats;
pub mod pin_loads;
pub mod promote_variables;
pub mod prune;
pub mod read_builtin_variables;
pub mod refuse_calls;
pub mod reshape;
pub mod resolve_spaces;
pub mod retype;
pub mod reveal_divergence;
pub mod scalarize_aggregates;
pub mod settle_freezes;
pub mod share_small_structs;
pub mod specialize;
pub mod split_fragile_aggregates;
pub mod split_triple_masks;
pub mod type_addresses;
pub mod wrap_kernel_arguments;

mod choices;
mod copying;
mod fixed_addresses;
mod hoisting;
mod inlining;
mod pass;
mod rewire;
mod signatures;

pub use pass::*;
