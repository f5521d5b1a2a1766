//! What the OpenCL C writer prints, declares and refuses. tests/cases/opencl-c has what drivers compute from it.

mod arithmetic;
mod flow;
mod names;

use crate::{kernel, refusal, text, text_with};
use planish::{Format, Options, Standard, Target};
use planish_testkit::{assert_has, succeed, tool};
use std::process::Command;

/// The OpenCL C for the default target, which an old and a new clang take without a warning.
#[track_caller]
fn written(source: &str) -> String {
    written_with(source, |_| {})
}

#[track_caller]
fn written_with(source: &str, configure: impl FnOnce(&mut Options)) -> String {
    let text = text_with(source, Format::OpenclC, configure);
    let standard = text.lines().next().and_then(|first| first.strip_prefix("// build options: ")).unwrap();
    for mut clang in ["clang-15", "clang-22"].into_iter().filter_map(tool) {
        succeed(
            clang.args(["--target=spir64", "-fsyntax-only", "-Werror", standard, "-x", "cl", "-"]),
            text.as_bytes(),
        );
    }
    text
}

/// What a host program prints that is made of OpenCL C, LLVM IR and C. Undefined behaviour in the first stops it.
fn build_and_run(opencl_c: &str, llvm: &str, main: &str) -> Option<String> {
    let folder = tempfile::tempdir().unwrap();
    let mut clang = tool("clang-22")?;
    for (name, text) in [("written.cl", opencl_c), ("original.ll", llvm), ("main.c", main)] {
        std::fs::write(folder.path().join(name), text).unwrap();
        clang.arg(name);
    }
    let checks = "signed-integer-overflow,alignment,return";
    clang.args(["-w", "-o", "program", &format!("-fsanitize={checks}"), &format!("-fsanitize-trap={checks}")]);
    succeed(clang.current_dir(folder.path()), &[]);
    Some(String::from_utf8(succeed(&mut Command::new(folder.path().join("program")), &[])).unwrap())
}

#[test]
fn a_loop_reads_as_one() {
    let source = "
        define spir_kernel void @total(ptr addrspace(1) %out, ptr addrspace(1) %values, i32 %count) {
        entry:
          br label %test
        test:
          %i = phi i32 [0, %entry], [%next, %latch]
          %sum = phi float [0.0, %entry], [%new, %latch]
          %more = icmp ult i32 %i, %count
          br i1 %more, label %body, label %done
        body:
          %index = zext i32 %i to i64
          %at = getelementptr inbounds float, ptr addrspace(1) %values, i64 %index
          %value = load float, ptr addrspace(1) %at
          %skip = fcmp uno float %value, 0.0
          br i1 %skip, label %done, label %latch
        latch:
          %half = fmul float %value, 0.5
          %new = fadd float %sum, %half
          %next = add i32 %i, 1
          br label %test
        done:
          store float %sum, ptr addrspace(1) %out
          ret void
        }";
    let expected = "
kernel void total(global float_a *out, global float_a *values, uint count) {
    uint i = 0;
    float sum = 0.0f;
    while (i < count) {
        float value = values[i];
        if (isunordered(value, 0.0f)) break;
        i += 1;
        sum += value * 0.5f;
    }
    *out = sum;
}
";
    assert_has(&written(source), &["// build options: -cl-std=CL1.2\n", "FP_CONTRACT OFF", expected]);
}

#[test]
fn a_path_is_printed_whole() {
    let source = "
        %inner = type { i32, [2 x <4 x float>] }
        %outer = type { i8, { i16, %inner } }
        define float @lane(%outer %v) {
          %vector = extractvalue %outer %v, 1, 1, 1, 1
          %lane = extractelement <4 x float> %vector, i32 3
          ret float %lane
        }";
    assert_has(
        &written_with(source, |options| options.target = Some(Target::none().clone())),
        &["return v.m1.m1.m1.e[1].s3;"],
    );
}

#[test]
fn a_load_stays_ahead_of_a_store() {
    let body = "%old = load i32, ptr addrspace(1) %p\n store i32 %n, ptr addrspace(1) %p
        %second = getelementptr i32, ptr addrspace(1) %p, i64 1\n store i32 %old, ptr addrspace(1) %second";
    assert_has(&written(&kernel("", body)), &["uint old = *p;\n    *p = n;\n    p[1] = old;"]);
}

#[test]
fn an_index_that_may_be_negative_is_signed() {
    let source = "define void @f(ptr addrspace(1) %p, i64 %i) {
        %at = getelementptr inbounds i32, ptr addrspace(1) %p, i64 %i\n store i32 0, ptr addrspace(1) %at\n ret void }";
    assert_has(&written(source), &["p[(long)i] = 0;"]);
}

#[test]
fn a_member_of_a_misaligned_struct_is_not_taken_for_aligned() {
    let body = "%at = getelementptr { <4 x float>, float }, ptr addrspace(1) %p, i64 1, i32 1
        store float %x, ptr addrspace(1) %at, align 1";
    let Some(mut clang) = tool("clang-22") else { return };
    let text = written(&kernel("", body));
    let llvm =
        succeed(clang.args(["--target=spir64", "-O1", "-S", "-emit-llvm", "-o-", "-x", "cl", "-"]), text.as_bytes());
    let llvm = String::from_utf8(llvm).unwrap();
    let stores: Vec<&str> = llvm.lines().filter(|line| line.contains("store float")).collect();
    assert!(!stores.is_empty() && stores.iter().all(|store| store.contains("align 1,")), "{llvm}");
}

#[test]
fn only_what_may_be_fused_is() {
    let fused = "%fused = call float @llvm.fmuladd.f32(float %x, float %x, float 1.0)\n store float %fused, ptr addrspace(1) %p";
    let strict = "%product = fmul float %x, %x\n %sum = fadd float %product, 2.0\n store volatile float %sum, ptr addrspace(1) %p";
    let declaration = "declare float @llvm.fmuladd.f32(float, float, float)";
    assert_has(
        &written(&kernel(declaration, fused)),
        &["{\n    #pragma OPENCL FP_CONTRACT ON\n    *p = x * x + 1.0f;"],
    );
    let both = written(&kernel(declaration, &format!("{fused}\n{strict}")));
    assert_has(&both, &["float x) {\n    *p = planish_muladd_float(x, x, 1.0f);", "= x * x + 2.0f;"]);
}

#[test]
fn the_standard_rises_only_where_it_must() {
    let counter = kernel(
        "@count = internal addrspace(1) global i32 0",
        "%old = atomicrmw add ptr addrspace(1) @count, i32 1 monotonic\n store i32 %old, ptr addrspace(1) %p",
    );
    assert_has(&written(&counter), &["-cl-std=CL3.0\n", "static global uint_a count = 0;"]);
    let lane = kernel(
        "declare i32 @_Z22get_sub_group_local_idv()",
        "%id = call i32 @_Z22get_sub_group_local_idv()\n store i32 %id, ptr addrspace(1) %p",
    );
    assert_has(&written(&lane), &["-cl-std=CL3.0\n", "cl_khr_subgroups"]);
    for (source, construct) in [(counter, "count"), (lane, "sub-group")] {
        let error = refusal(source, Format::OpenclC, |options| options.cl_standard = Some(Standard::Cl12));
        assert_has(&error.to_string(), &[construct]);
    }
    let plain = text_with(kernel("", ""), Format::OpenclC, |options| options.cl_standard = "cl3.1".parse().ok());
    assert!(plain.starts_with("// build options: -cl-std=CL3.1\n"));
}

#[test]
fn ordered_atomics_get_fences_or_orders() {
    let source = kernel("", "%old = atomicrmw min ptr addrspace(1) %p, i64 5 syncscope(\"device\") acquire");
    assert_has(
        &written(&source),
        &["cl_khr_int64_extended_atomics", "atom_min((global long *)p, 5L);\n    mem_fence("],
    );
    let explicit = written_with(&source, |options| options.cl_standard = Some(Standard::Cl20));
    assert_has(
        &explicit,
        &["atomic_fetch_min_explicit((global atomic_long *)p, 5L, memory_order_acquire, memory_scope_device)"],
    );
}

#[test]
fn a_32_bit_module_that_stores_pointers_does_not_build_for_a_64_bit_device() {
    let source = kernel("target triple = \"spir-unknown-unknown\"", "store ptr addrspace(1) %p, ptr addrspace(1) %p");
    let text = text(source, Format::OpenclC);
    for (target, builds) in [("--target=spir", true), ("--target=spir64", false)] {
        let Some(mut clang) = tool("clang-22") else { return };
        let output = planish_testkit::feed(clang.args([target, "-fsyntax-only", "-x", "cl", "-"]), text.as_bytes());
        assert_eq!(output.status.success(), builds, "{text}");
    }
}

#[test]
fn source_lines_are_carried_on_request() {
    let source = r#"
        define spir_kernel void @k(ptr addrspace(1) %p) !dbg !3 {
          store i32 1, ptr addrspace(1) %p, !dbg !4
          ret void
        }
        !llvm.dbg.cu = !{!1}
        !1 = distinct !DICompileUnit(language: DW_LANG_C99, file: !2)
        !2 = !DIFile(filename: "a\22b\5C\0A.jl", directory: "")
        !3 = distinct !DISubprogram(name: "k", file: !2, line: 3, unit: !1, spFlags: DISPFlagDefinition)
        !4 = !DILocation(line: 41, column: 2, scope: !3)"#;
    assert!(!written(source).contains("#line"));
    assert_has(
        &written_with(source, |options| options.source_lines = true),
        &["#line 41 \"a\\\"b\\\\\\n.jl\"\n    *p = 1;"],
    );
}

#[test]
fn an_import_is_not_given_a_union_that_c_would_cut() {
    let source = "%union.word = type { { i8, i64 } }
        declare void @take(ptr byval(%union.word))
        define spir_kernel void @k() {
          %word = alloca %union.word
          call void @take(ptr byval(%union.word) %word)
          ret void
        }";
    for name in ["union.", "", "struct."] {
        let error = refusal(source.replace("union.", name), Format::OpenclC, |_| {});
        assert!(error.message.contains("@take") && error.message.contains("padding"), "{error}");
    }
    text(source.replace("{ { i8, i64 } }", "{ i8, i64 }").replace("union.", "struct."), Format::OpenclC);
}

#[test]
fn rounding_an_address_up_needs_no_tags() {
    let source = "define spir_kernel void @k(ptr addrspace(3) %near, ptr addrspace(1) %far) {
          %bits = ptrtoint ptr addrspace(3) %near to i64
          store i64 %bits, ptr addrspace(1) %far
          %generic = addrspacecast ptr addrspace(1) %far to ptr addrspace(4)
          %start = ptrtoint ptr addrspace(4) %generic to i64
          %past = add i64 %start, 15
          %rounded = and i64 %past, -16
          %aligned = inttoptr i64 %rounded to ptr addrspace(4)
          store i32 1, ptr addrspace(4) %aligned
          ret void
        }";
    assert!(!written(source).contains(">> 61"));
}

#[test]
fn a_gep_that_cannot_mislead_a_compiler_stays_pointer_arithmetic() {
    let source = "define void @f(ptr %cells, ptr addrspace(1) %buffer, i64 %n) {
        entry:
          %before = getelementptr i32, ptr addrspace(1) %buffer, i64 -1
          %end = getelementptr i32, ptr %cells, i64 %n
          br label %loop
        loop:
          %to = phi ptr [ %cells, %entry ], [ %next, %loop ]
          %from = phi ptr addrspace(1) [ %before, %entry ], [ %source, %loop ]
          %source = getelementptr i32, ptr addrspace(1) %from, i64 1
          %value = load i32, ptr addrspace(1) %source
          store i32 %value, ptr %to
          %next = getelementptr i32, ptr %to, i64 1
          %again = icmp ult ptr %next, %end
          br i1 %again, label %loop, label %done
        done:
          ret void
        }";
    assert!(!written(source).contains("size_t"));
}

#[test]
fn a_small_padded_struct_passes_between_modules_as_c_declares_it() {
    for linkage in ["", "weak"] {
        let source = format!(
            "%struct.pair = type {{ float, double }}
            declare void @imported(ptr sret(%struct.pair), ptr byval(%struct.pair))
            define {linkage} void @exported(ptr sret(%struct.pair) %result, ptr byval(%struct.pair) %given) {{
              call void @imported(ptr sret(%struct.pair) %result, ptr byval(%struct.pair) %given)
              ret void
            }}"
        );
        let main = r#"#include <stdio.h>
            typedef struct { float a; double b; } pair;
            pair exported(pair given);
            pair imported(pair given) { return (pair){given.a + 1, given.b * 2}; }
            int main() { pair result = exported((pair){10, 100}); printf("%g %g", result.a, result.b); }"#;
        let Some(printed) = build_and_run(&written(&source), "", main) else { return };
        assert_eq!(printed, "11 200");
    }
}
