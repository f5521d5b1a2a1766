//! What real compilers leave in their output, though no kernel needs it, does not stop a translation.

use planish::Format;

#[track_caller]
fn opencl_c(source: &str) -> String {
    crate::text(source, Format::OpenclC)
}

#[test]
fn unoptimized_rust_keeps_blocks_that_resume() {
    let text = opencl_c(
        "declare i32 @rust_eh_personality(...)
         define spir_kernel void @k() personality ptr @rust_eh_personality {
           ret void
         cleanup:
           resume { ptr, i32 } poison
         }",
    );
    assert!(text.contains("kernel void k("), "{text}");
}

#[test]
fn a_panic_is_given_a_function_that_nothing_calls() {
    let text = opencl_c(
        "define internal void @format(ptr %write) {
           call void %write()
           ret void
         }
         define internal void @panic(ptr %formatter) noinline {
           call void @llvm.trap()
           unreachable
         }
         declare void @llvm.trap()
         define spir_kernel void @k() {
           call void @panic(ptr @format)
           unreachable
         }",
    );
    assert!(text.contains("kernel void k(") && !text.contains("format("), "{text}");
}

#[test]
fn null_as_clang_spells_it_needs_no_generic_pointers() {
    let text = opencl_c(
        "@none = addrspace(2) constant ptr addrspace(2) addrspacecast (ptr addrspace(4) null to ptr addrspace(2))
         define spir_kernel void @k(ptr addrspace(1) %out) {
           store ptr addrspace(1) addrspacecast (ptr addrspace(4) null to ptr addrspace(1)), ptr addrspace(1) %out
           ret void
         }",
    );
    assert!(text.starts_with("// build options: -cl-std=CL1.2"), "{text}");
}
