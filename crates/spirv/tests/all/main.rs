//! Tests of the spellings and the reader. tests/cases/spirv-reader has what the modules that are read compute.

mod damage;
mod spellings;

use planish_spirv::{Spelling, decode};

/// The text of each case in assembly.
fn cases() -> Vec<Vec<u8>> {
    planish_testkit::files("tests/cases", &["spvasm"]).iter().map(|path| std::fs::read(path).unwrap()).collect()
}

#[track_caller]
fn words(bytes: &[u8]) -> Vec<u32> {
    decode(bytes, Spelling::detect(bytes).unwrap()).unwrap().words.into_owned()
}
