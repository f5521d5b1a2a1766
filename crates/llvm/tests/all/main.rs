//! Tests of the readers and writers. LLVM's own tools are the judges.

mod aliases;
mod bitcode;
mod built;
mod errors;
mod malformed;
mod mutations;
mod text;
mod versions;

use planish_ir::{Module, Result};
use planish_testkit::{assert_has, feed, project_file, succeed, tool};

/// Reads text or bitcode, and verifies it.
fn try_read(input: &[u8]) -> Result<Module> {
    let options = planish_llvm::ReadOptions { source_lines: true, bundles: true, byte_types: true };
    let module = match planish_llvm::bitcode::is_bitcode(input) {
        true => planish_llvm::bitcode::read(input, options)?,
        false => planish_llvm::text::read(&String::from_utf8_lossy(input), options)?,
    };
    planish_ir::verify(&module).map(|()| module)
}

#[track_caller]
fn read(input: &[u8]) -> Module {
    try_read(input).unwrap_or_else(|error| panic!("{}: {error}", error.0.place.0))
}

fn to_text(input: &[u8], version: Option<u32>) -> String {
    String::from_utf8(planish_llvm::text::write(&mut read(input), version).unwrap()).unwrap()
}

fn module(name: &str) -> Vec<u8> {
    project_file(&format!("crates/llvm/tests/modules/{name}"))
}

fn case(name: &str) -> Vec<u8> {
    project_file(&format!("tests/cases/{name}.ll"))
}

/// Optimized C++ with debug info, from this version of clang.
fn with_debug_info(version: u32) -> Option<Vec<u8>> {
    let flags = ["-xc++", "-fno-exceptions", "-g", "-O2", "-S", "-emit-llvm", "-o-", "-"];
    Some(succeed(tool(&format!("clang-{version}"))?.args(flags), &module("debug.cpp")))
}

/// The output of an LLVM tool that must not complain, as one does when it discards debug info.
#[track_caller]
fn run(name: &str, flags: &[&str], input: &[u8]) -> Option<Vec<u8>> {
    let output = feed(tool(name)?.args(flags), input);
    assert!(output.status.success() && output.stderr.is_empty(), "{name}: {}", String::from_utf8_lossy(&output.stderr));
    Some(output.stdout)
}

/// The bitcode that a version of LLVM makes of text, which it also verifies.
#[track_caller]
fn assemble(version: u32, text: &[u8]) -> Option<Vec<u8>> {
    if version < 23 {
        return run(&format!("llvm-as-{version}"), &[], text);
    }
    let text_lines = String::from_utf8_lossy(text);
    let triple = text_lines.lines().find_map(|line| line.strip_prefix("target triple = \"")?.split('"').next());
    let flags = ["-cc1", "-w", "-disable-llvm-passes", "-xir", "-emit-llvm-bc", "-o", "-", "-triple"];
    run("clang-23", &[&flags[..], &[triple.unwrap_or("spir64")]].concat(), text)
}

/// The lines that a version of LLVM prints for text or bitcode, without comments and without the layout, which it amends.
#[track_caller]
fn printed_by(version: u32, input: &[u8]) -> Option<Vec<String>> {
    let bitcode = if planish_llvm::bitcode::is_bitcode(input) { input.to_vec() } else { assemble(version, input)? };
    let flags = ["-cc1", "-w", "-disable-llvm-passes", "-xir", "-emit-llvm", "-o", "-", "-triple", "spir64"];
    let text = match version {
        23 => run("clang-23", &flags, &bitcode)?,
        _ => run(&format!("llvm-dis-{version}"), &[], &bitcode)?,
    };
    let text = String::from_utf8(text).unwrap();
    let lines = text.lines().map(|line| line.split("; preds").next().unwrap().trim_end());
    let is_kept = |line: &&str| {
        !line.is_empty() && ![";", "target datalayout", "source_"].iter().any(|start| line.starts_with(start))
    };
    Some(lines.filter(is_kept).map(String::from).collect())
}

#[track_caller]
fn assert_same_lines<T: PartialEq + std::fmt::Debug>(name: &str, expected: &[T], found: &[T]) {
    expected.iter().zip(found).for_each(|(expected, found)| assert_eq!(expected, found, "{name}"));
    assert_eq!(expected.len(), found.len(), "{name}");
}
