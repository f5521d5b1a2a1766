//! Tests of the whole pipeline, through the library.

mod builtins;
mod endless_loops;
mod intel_gpu;
mod leftovers;
mod llvm_copies;
mod names;
mod opencl_c;
mod opencl_features;
mod reduce;
mod reshape;
mod retyping;
mod spaces_and_traps;
mod spirv_reader;
mod spirv_writer;
mod support_table;
mod targets;
mod verify;

use planish::{Format, Input, Options};

/// LLVM text after these passes, which are separated by commas.
#[track_caller]
fn after_passes(source: &str, passes: &str) -> String {
    let mut options = Options::new(Format::Llvm);
    options.passes = passes.split(',').map(|name| name.parse().unwrap()).collect();
    let output = planish::translate(Input::new("test.ll", source), &options).unwrap_or_else(|error| panic!("{error}"));
    String::from_utf8(output).unwrap()
}
