//! What the shared cases and generated kernels do not reach.

use crate::{kernel, run};
use planish_interp::Options;
use std::sync::atomic::{AtomicU64, Ordering};

/// The `%v` of each work-item.
fn stored(body: &str, rest: &str, sizes: [u32; 2], launches: usize) -> Vec<i32> {
    let body = format!(
        "{body}\n %own = getelementptr i32, ptr addrspace(1) %out, i64 %id\n store i32 %v, ptr addrspace(1) %own"
    );
    let outcome = run(&kernel(&body, rest), sizes, launches, &Options::default()).unwrap();
    let size = 4 * sizes[0] as usize;
    assert!(outcome.undefined[0][..size].iter().all(|&bits| bits == 0));
    outcome.buffers[0][..size].as_chunks().0.iter().map(|&bytes| i32::from_le_bytes(bytes)).collect()
}

#[test]
fn bit_field_in_an_unwritten_byte() {
    let body = "%cell = alloca i8\n %old = load i8, ptr %cell\n %rest = and i8 %old, -13\n %new = or i8 %rest, 8
        store i8 %new, ptr %cell\n %byte = load i8, ptr %cell\n %top = shl i8 %byte, 4\n %field = ashr i8 %top, 6
        %v = sext i8 %field to i32";
    assert_eq!(stored(body, "", [1, 1], 1), [-2]);
}

#[test]
fn recursion() {
    let rest = "define i32 @fib(i32 %n) {
        %small = icmp ult i32 %n, 2\n br i1 %small, label %done, label %more\n done: ret i32 %n
        more: %a = sub i32 %n, 1\n %b = sub i32 %n, 2\n %x = call i32 @fib(i32 %a)\n %y = call i32 @fib(i32 %b)
        %sum = add i32 %x, %y\n ret i32 %sum }";
    assert_eq!(stored("%v = call i32 @fib(i32 15)", rest, [2, 1], 1), [610, 610]);
}

#[test]
fn variables_last_between_launches() {
    let body = "%v = atomicrmw add ptr addrspace(1) @count, i32 1 monotonic";
    assert_eq!(stored(body, "@count = addrspace(1) global i32 5", [2, 2], 3), [9, 10]);
}

#[test]
fn pointers_of_32_bits() {
    let body = "%cells = alloca [5000 x i32]\n %last = getelementptr i32, ptr %cells, i32 4999\n store i32 7, ptr %last
        %n = ptrtoint ptr %cells to i32\n %past = add i32 %n, 20000\n %end = inttoptr i32 %past to ptr
        %p = getelementptr i32, ptr %end, i32 -1\n %v = load i32, ptr %p";
    let text = format!(
        "target datalayout = \"e-p:32:32\"\n{}",
        kernel(&format!("{body}\n store i32 %v, ptr addrspace(1) %out"), "")
    );
    assert_eq!(run(&text, [1, 1], 1, &Options::default()).unwrap().buffers[0][..4], [7, 0, 0, 0]);
}

#[test]
fn group_operations() {
    let apply = |name: &str, more: &str, types: &str, sizes: [u32; 2]| {
        let body = format!("%n = trunc i64 %id to i32\n %v = call spir_func i32 @{name}(i32 %n{more})");
        stored(&body, &format!("declare spir_func i32 @{name}(i32{types})"), sizes, 1)
    };
    assert_eq!(apply("_Z21work_group_reduce_addi", "", "", [5, 3]), [3, 3, 3, 7, 7]);
    assert_eq!(apply("_Z29work_group_scan_exclusive_mini", "", "", [3, 3]), [i32::MAX, 0, 0]);
    assert_eq!(apply("_Z20work_group_broadcastim", ", i64 1", ", i64", [4, 2]), [1, 1, 3, 3]);
    assert_eq!(apply("_Z21sub_group_shuffle_xorij", ", i32 1", ", i32", [4, 4]), [1, 0, 3, 2]);
    assert_eq!(apply("_Z28sub_group_scan_inclusive_addi", "", "", [34, 34])[30..], [465, 496, 32, 65]);
}

#[test]
fn only_active_work_items_take_part() {
    let name = "_Z32sub_group_non_uniform_reduce_addi";
    let body = format!(
        "%n = trunc i64 %id to i32\n %odd = trunc i64 %id to i1\n br i1 %odd, label %some, label %all
        some: %part = call spir_func i32 @{name}(i32 %n)\n br label %all
        all: %own.part = phi i32 [100, %entry], [%part, %some]\n %v = call spir_func i32 @{name}(i32 %own.part)"
    );
    assert_eq!(stored(&body, &format!("declare spir_func i32 @{name}(i32)"), [4, 4], 1), [208; 4]);
}

#[test]
fn printf() {
    let format = "%5d|%-4hhx|%#o|%+.3i|%08.2f|%e|%g|%G|%a|%.1s|%c|%v2hlu|%%";
    let body = "%r = call spir_func i32 (ptr addrspace(2), ...) @printf(ptr addrspace(2) @format, i32 -42, i32 511, i32 8,
        i32 7, double -3.14159, double 12345.678, float 0.5, double 1.0e-10, double 2.5, ptr addrspace(2) @format, i32 65,
        <2 x i32> <i32 1, i32 -1>)";
    let rest = format!(
        "@format = addrspace(2) constant [{} x i8] c\"{format}\\00\"\ndeclare spir_func i32 @printf(ptr addrspace(2), ...)",
        format.len() + 1
    );
    let printed = run(&kernel(body, &rest), [1, 1], 1, &Options::default()).unwrap().printed;
    let expected = "  -42|ff  |010|+007|-0003.14|1.234568e+04|0.5|1E-10|0x1.4p+1|%|A|1,4294967295|%";
    assert_eq!(String::from_utf8_lossy(&printed), expected);
}

/// Enough work for each group that threads are used.
const BUSY: &str = "br label %loop
    loop: %i = phi i32 [0, %entry], [%next, %loop]\n %next = add i32 %i, 1\n %more = icmp ult i32 %next, 200000
    br i1 %more, label %loop, label %done\n done:";

#[test]
fn groups_side_by_side_give_the_result_of_groups_in_order() {
    let ids = Vec::from_iter(0..16);
    assert_eq!(stored(&format!("{BUSY} %v = trunc i64 %id to i32"), "", [16, 1], 1), ids);
    let counts =
        "%v = load i32, ptr addrspace(1) @count\n %new = add i32 %v, 1\n store i32 %new, ptr addrspace(1) @count";
    assert_eq!(stored(&format!("{BUSY} {counts}"), "@count = addrspace(1) global i32 0", [16, 1], 1), ids);
}

#[test]
fn progress_counts_groups() {
    let sum = AtomicU64::new(0);
    let progress = |done, total| _ = sum.fetch_add(done * total, Ordering::Relaxed);
    run(&kernel("", ""), [6, 2], 1, &Options { progress: Some(&progress), ..Options::default() }).unwrap();
    assert_eq!(sum.into_inner(), (1 + 2 + 3) * 3);
}
