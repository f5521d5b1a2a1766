//! A tiny file past a limit is refused, by name, in little memory.

use crate::{Folder, assert_ends};

const READERS: [&str; 6] =
    ["translate tiny --to cl", "check tiny", "run tiny k.json", "diagnose tiny k.json", "llvm-spirv tiny", "llc tiny"];

#[track_caller]
fn assert_refused(contents: impl AsRef<[u8]>, lines: &[&str], words: &str) {
    let folder = Folder::new();
    folder.write("tiny", contents);
    for line in lines {
        let message = assert_ends(&mut folder.shell(&format!("ulimit -v 2000000 && exec planish {line}")), 1, &[]);
        assert!(message.lines().next().unwrap().contains(words), "{line}: {message}");
    }
}

fn storing(ty: &str) -> String {
    format!(
        "define spir_kernel void @k(ptr addrspace(1) %p) {{\nstore {ty} zeroinitializer, ptr addrspace(1) %p\nret void\n}}"
    )
}

#[test]
fn types() {
    assert_refused(storing("[1000000000000 x i32]"), &READERS, "bytes");
    assert_refused(storing("i8000000"), &READERS, "4096");
    assert_refused(storing("<1000000000 x i8>"), &READERS, "4096");
    assert_refused(storing(&format!("{}i8{}", "{".repeat(300), "}".repeat(300))), &READERS, "256 deep");
}

#[test]
fn values_that_are_taken_apart() {
    let lines =
        ["translate tiny --to cl", "translate tiny --to spv", "translate tiny --to ll --pass scalarize-aggregates"];
    assert_refused(storing("[1000000000 x i7]"), &lines, "65536");
}

#[test]
fn the_id_bound() {
    assert_refused([0x0723_0203, 0x0001_0000, 0, u32::MAX, 0].map(u32::to_le_bytes).concat(), &READERS, "id bound");
}

#[test]
fn variables_in_the_interpreter() {
    let kernel = "define spir_kernel void @findmin(ptr %result, ptr %matrix, i32 %rows, i32 %columns) {
        %huge = alloca [100000000000 x i8]\n store volatile i8 1, ptr %huge\n ret void\n}";
    assert_refused(kernel, &["run tiny k.json", "translate tiny --to cl --verify k.json"], "no room");
}

#[test]
fn buffers() {
    let lines = ["run k.ll tiny", "translate k.ll --to cl --verify tiny", "diagnose k.ll tiny"];
    let file = |launches: usize, count: u64| {
        let launch = format!(r#"{{"kernel": "k", "global": [1], "args": [{{"type": "u8", "count": {count}}}]}}"#);
        format!(r#"{{"launches": [{}]}}"#, vec![launch; launches].join(","))
    };
    assert_refused(file(1, u64::MAX), &lines, "the launch's buffers");
    assert_refused(file(20, 1_000_000_000), &lines, "all launches");
    assert_refused(file(4, 1_000_000_000), &lines, "no memory for a buffer");
}

#[test]
fn nesting_in_launch_files_and_profiles() {
    let brackets = "[".repeat(100_000);
    assert_refused(format!(r#"{{"launches": {brackets}"#), &["run k.ll tiny"], "while parsing a list");
    assert_refused(format!("description = {brackets}"), &["check k.ll --target tiny"], "recursion");
}

#[test]
fn a_launch_that_the_system_has_no_memory_for() {
    let folder = Folder::new();
    folder.write("tiny", storing("i8"));
    let buffer = r#"{"type": "u8", "count": 1000000000}"#;
    folder.write("large.json", format!(r#"{{"launches": [{{"kernel": "k", "global": [1], "args": [{buffer}]}}]}}"#));
    assert_ends(&mut folder.shell("ulimit -v 2000000 && exec planish run tiny large.json"), 1, &["no memory"]);
}
