//! Each fault stops a run, at its line and work-item.

use crate::{kernel, run};
use planish_interp::Options;

/// Runs four work-items as one group.
#[track_caller]
fn stops(body: &str, rest: &str, line: u32, item: u32, words: &str) {
    let options = Options { step_limit: 10_000_000, ..Options::default() };
    let problem = run(&kernel(body, rest), [4, 4], 1, &options).unwrap_err().0;
    assert!(problem.message.contains(words), "{}", problem.message);
    assert!(problem.message.ends_with(&format!("(kernel `k`, work-item ({item}))")), "{}", problem.message);
    assert_eq!(problem.place.0, line, "{}", problem.message);
}

#[test]
fn out_of_bounds() {
    let body = "%p = getelementptr [31 x i32], ptr addrspace(1) %out, i64 %id, i64 2
        store i32 1, ptr addrspace(1) %p";
    stops(body, "", 4, 2, "a store of 4 bytes is out of bounds: it is at offset 256 in argument 0, of 256 bytes");
    let body = "%cell = alloca i32\n %p = getelementptr i8, ptr %cell, i64 -1\n %v = load i8, ptr %p";
    stops(body, "", 5, 0, "at offset -1 in %cell");
    stops("%v = load i8, ptr addrspace(1) null", "", 3, 0, "its address is null");
    let body = "call void @llvm.memset.p3.i64(ptr addrspace(3) @tile, i8 0, i64 %id, i1 false)";
    let rest = "@tile = addrspace(3) global i16 undef\ndeclare void @llvm.memset.p3.i64(ptr addrspace(3), i8, i64, i1)";
    stops(body, rest, 3, 3, "at offset 0 in @tile, of 2 bytes");
}

#[test]
fn variable_of_a_function_that_has_returned() {
    let rest = "define ptr @f() { %cell = alloca i32\n ret ptr %cell }";
    stops("%p = call ptr @f()\n store i32 1, ptr %p", rest, 4, 0, "where no object is");
}

#[test]
fn misaligned() {
    let body = "%p = getelementptr i8, ptr addrspace(1) %out, i64 %id\n %v = load i32, ptr addrspace(1) %p, align 2";
    stops(body, "", 4, 1, "is misaligned for an alignment of 2");
    stops("%cell = alloca i64, align 4\n store i64 0, ptr %cell, align 8", "", 4, 0, "misaligned");
}

#[test]
fn wrong_space_or_constant() {
    let body = "%n = ptrtoint ptr addrspace(1) %out to i64
        %p = inttoptr i64 %n to ptr addrspace(3)
        %v = load i8, ptr addrspace(3) %p";
    stops(body, "", 5, 0, "wrong address space");
    stops("store i32 1, ptr addrspace(1) @c", "@c = addrspace(1) constant i32 0", 3, 0, "writes to a constant");
}

#[test]
fn undefined_bits() {
    let branch = "\n br i1 %c, label %next, label %next\n next:";
    for (source, line) in [
        ("%cell = alloca i8\n %v = load i8, ptr %cell\n %c = icmp eq i8 %v, 0", 6),
        ("%v = shl i32 1, 32\n %c = trunc i32 %v to i1", 5),
        ("%v = add nsw i8 127, 1\n %c = icmp slt i8 %v, 0", 5),
        ("%v = mul nuw i128 -1, 2\n %c = icmp ult i128 %v, 9", 5),
        ("%v = fptoui float -1.0 to i8\n %c = trunc i8 %v to i1", 5),
        ("%c = fcmp olt float poison, 1.0", 4),
    ] {
        stops(&format!("{source}{branch}"), "", line, 0, "the condition of a branch has undefined bits");
    }
    stops("switch i8 undef, label %next []\n next:", "", 3, 0, "`switch` has undefined bits");
    let body = "%i = and i32 undef, 1\n %p = getelementptr i8, ptr addrspace(1) %out, i32 %i
        store i8 0, ptr addrspace(1) %p";
    stops(body, "", 5, 0, "the address of a store has undefined bits");
}

#[test]
fn division() {
    stops("%d = sub i64 %id, 2\n %v = urem i64 7, %d", "", 4, 2, "division by zero in `urem`");
    stops("%v = sdiv <2 x i100> splat (i100 1), <i100 1, i100 0>", "", 3, 0, "division by zero");
    stops("%v = sdiv i8 -128, -1", "", 3, 0, "overflows");
}

#[test]
fn trap_and_unreachable() {
    let guard = "%c = icmp eq i64 %id, 3\n br i1 %c, label %bad, label %good\n bad:";
    stops(
        &format!("{guard} call void @llvm.trap()\n unreachable\n good:"),
        "declare void @llvm.trap()",
        5,
        3,
        "a trap",
    );
    stops(&format!("{guard} unreachable\n good:"), "", 5, 3, "`unreachable` is reached");
}

#[test]
fn barrier_that_not_all_reach() {
    let (guard, barrier) =
        ("%c = icmp ugt i64 %id, 0\n br i1 %c, label %a, label %b", "call spir_func void @_Z7barrierj(i32 1)");
    stops(&format!("{guard}\n a: {barrier}\n ret void\n b:"), "", 5, 1, "only 3 of the 4 work-items of a work-group");
    stops(&format!("{guard}\n a: {barrier}\n ret void\n b: {barrier}"), "", 7, 0, "only 1 of the 4");
}

#[test]
fn step_limit() {
    stops("br label %loop\n loop: br label %loop\n never:", "", 4, 0, "past the step limit of 10000000");
}

#[test]
fn endless_recursion_and_imports() {
    stops("call void @f()", "define void @f() { call void @f()\n ret void }", 6, 0, "nested too deep");
    stops("call void @f()", "declare void @f()", 3, 0, "@f has no body");
}
