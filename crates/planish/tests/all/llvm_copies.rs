//! What only LLVM IR can hold is kept as far as the passes and the output allow.

use planish::{Format, Input, Options};

const MODULE: &str = r#"
@grid = internal addrspace(1) global [2 x [2 x i32]] zeroinitializer
@row = alias [2 x i32], getelementptr (i8, ptr addrspace(1) @grid, i64 8)
@near = internal alias i32, ptr addrspace(1) @row
@entry = alias void (ptr addrspace(1)), ptr @kernel
define private spir_kernel void @kernel(ptr addrspace(1) %out) {
  %pair = alloca { i32, float }
  call void @llvm.assume(i1 true) [ "align"(ptr %pair, i64 4) ]
  %bits = load b32, ptr addrspace(1) @near
  store b32 %bits, ptr %pair
  %again = load b32, ptr %pair
  store b32 %again, ptr addrspace(1) %out
  ret void
}"#;

#[track_caller]
fn assert_output(options: Options, kept: &[&str], gone: &[&str]) {
    let text = String::from_utf8(planish::translate(Input::new("test", MODULE), &options).unwrap()).unwrap();
    assert!(kept.iter().all(|part| text.contains(part)) && !gone.iter().any(|part| text.contains(part)), "{text}");
}

#[test]
fn a_copy_keeps_all() {
    let kept = ["@near = internal alias", "load b32, ptr addrspace(1) @near", r#"[ "align"(ptr %pair, i64 4) ]"#];
    assert_output(Options::new(Format::Llvm), &kept, &[]);
}

#[test]
fn an_older_version_gets_integers_for_bytes() {
    let mut options = Options::new(Format::Llvm);
    options.llvm_version = Some(22);
    assert_output(options, &["load i32, ptr addrspace(1) @near", r#""align"("#], &["b32"]);
}

#[test]
fn a_pass_is_not_hindered_and_exports_stay() {
    let mut options = Options::new(Format::Llvm);
    options.passes = vec!["split-structs".parse().unwrap()];
    assert_output(options, &["@row = alias", "@entry = alias", "alloca i32"], &["@near", "b32", r#""align"("#]);
}

#[test]
fn a_driver_gets_the_kernel_under_its_alias() {
    assert_output(Options::new(Format::SpirvAssembly), &[r#"OpEntryPoint Kernel %entry "entry""#], &["near"]);
}

/// After `localize-variables`, a module in which the kernel and `@inner` end with these lines.
fn localized(kernel: &str, inner: &str) -> String {
    let source = format!(
        "@near = internal addrspace(3) global i32 undef
        @far = internal addrspace(3) global i32 undef
        @llvm.used = appending global [1 x ptr] [ptr @kept]
        define internal void @kept() {{\n ret void\n}}
        define internal void @outer() {{\n store i32 1, ptr addrspace(3) @near\n call void @inner()\n ret void\n}}
        define internal void @inner() {{\n store i32 2, ptr addrspace(3) @far\n {inner}\n ret void\n}}
        define spir_kernel void @k(i1 %c) {{\n {kernel}\n ret void\n}}"
    );
    crate::after_passes(&source, "localize-variables")
}

#[test]
fn a_pass_keeps_what_llvm_used_lists() {
    let text = localized("call void @outer()", "");
    assert!(text.contains("@outer(ptr addrspace(3)") && text.contains("@llvm.used = appending"), "{text}");
    assert!(text.contains("define internal void @kept()"), "{text}");
}

#[test]
fn local_variables_are_not_passed_through_recursion_or_pointers() {
    let through_pointer = "%callee = select i1 %c, ptr @outer, ptr @inner\n call void %callee()";
    for text in [localized("call void @outer()", "call void @outer()"), localized(through_pointer, "")] {
        assert!(
            text.contains("define internal void @outer()") && text.contains("define internal void @inner()"),
            "{text}"
        );
    }
}

#[test]
fn a_call_through_a_pointer_keeps_its_address_space() {
    let source = "define void @f(ptr addrspace(1) %code) {\n call addrspace(1) void %code()\n ret void\n}";
    assert!(crate::after_passes(source, "flatten-arrays").contains("call addrspace(1) void %code()"));
}
