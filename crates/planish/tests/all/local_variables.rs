//! What `localize-variables` must leave alone.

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
