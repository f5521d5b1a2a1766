//! Passes that change the shape of variables. All address memory through [`planish_ir::address`].

pub mod flatten_arrays;
pub mod scalarize_data;
pub mod split_structs;

mod derived;
mod partition;
mod range;
mod ranges;
mod split_plan;
mod split_rewrite;
mod variables;
