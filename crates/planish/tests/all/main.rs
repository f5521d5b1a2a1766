//! Tests of the whole pipeline, through the library.

mod builtin_signatures;
mod builtins;
mod endless_loops;
mod growth;
mod intel_gpu;
mod leftovers;
mod llvm_copies;
mod local_variables;
mod names;
mod opencl_c;
mod opencl_features;
mod reduce;
mod reshape;
mod retyping;
mod spaces;
mod specialization;
mod spirv_reader;
mod spirv_writer;
mod support_table;
mod targets;
mod traps;
mod verify;

use planish::{Error, Finding, Format, Input, Options, Pass};
use planish_testkit::{assert_valid_spirv, succeed, tool};
use std::path::Path;

fn try_translate(
    source: impl AsRef<[u8]>,
    format: Format,
    configure: impl FnOnce(&mut Options),
) -> Result<Vec<u8>, Error> {
    let mut options = Options::new(format);
    configure(&mut options);
    planish::translate(Input::new("test", &source), &options)
}

#[track_caller]
fn translate(source: impl AsRef<[u8]>, format: Format) -> Vec<u8> {
    try_translate(source, format, |_| {}).unwrap_or_else(|error| panic!("{error}"))
}

#[track_caller]
fn text(source: impl AsRef<[u8]>, format: Format) -> String {
    text_with(source, format, |_| {})
}

#[track_caller]
fn text_with(source: impl AsRef<[u8]>, format: Format, configure: impl FnOnce(&mut Options)) -> String {
    String::from_utf8(try_translate(source, format, configure).unwrap_or_else(|error| panic!("{error}"))).unwrap()
}

#[track_caller]
fn refusal(source: impl AsRef<[u8]>, format: Format, configure: impl FnOnce(&mut Options)) -> Error {
    try_translate(source, format, configure).map(drop).expect_err("the module is to be refused")
}

#[track_caller]
fn valid_binary(source: &str, configure: impl FnOnce(&mut Options)) -> Vec<u8> {
    let binary = try_translate(source, Format::Spirv, configure).unwrap_or_else(|error| panic!("{error}"));
    assert_valid_spirv(&binary);
    binary
}

/// The assembly of a module whose binary is valid.
#[track_caller]
fn valid_assembly(source: &str, configure: impl Fn(&mut Options)) -> String {
    valid_binary(source, &configure);
    text_with(source, Format::SpirvAssembly, configure)
}

fn pass_list(names: &str) -> Vec<Pass> {
    names.split(',').map(|name| name.parse().unwrap()).collect()
}

/// LLVM text after these passes, which are separated by commas.
#[track_caller]
fn after_passes(source: &str, passes: &str) -> String {
    text_with(source, Format::Llvm, |options| options.passes = pass_list(passes))
}

/// What these passes would remove.
#[track_caller]
fn findings(source: &str, passes: &str) -> Vec<Finding> {
    planish::check(Input::new("test", source), None, &pass_list(passes)).unwrap()
}

/// LLVM text of a kernel `k` with a pointer `%p`, an integer `%n` and a float `%x`.
fn kernel(declarations: &str, body: &str) -> String {
    format!(
        "{declarations}\ndefine spir_kernel void @k(ptr addrspace(1) %p, i32 %n, float %x) {{\n{body}\nret void\n}}"
    )
}

/// `count` copies of `text`, with `$` for each one's number and `^` for the next.
fn repeated(count: usize, text: &str) -> String {
    (0..count).map(|index| text.replace('$', &index.to_string()).replace('^', &(index + 1).to_string())).collect()
}

/// The LLVM text that a version of clang makes of a file of OpenCL C 2.0.
fn compile_opencl(clang: &str, level: &str, path: &Path) -> Option<Vec<u8>> {
    let flags = ["-cc1", "-triple", "spir64", "-cl-std=CL2.0", "-finclude-default-header", "-emit-llvm", "-o", "-"];
    Some(succeed(tool(clang)?.args(flags).arg(level).arg(path), &[]))
}
