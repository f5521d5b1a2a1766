//! The output grows in step with the input.

use crate::{repeated, translate};
use planish::Format;

/// Twice the input gives about twice the output.
#[track_caller]
fn assert_linear(source: impl Fn(usize) -> String) {
    let [small, large] = [100, 200].map(|size| translate(source(size), Format::Spirv).len());
    assert!(large < small * 5 / 2, "{small} bytes, then {large}");
}

#[test]
fn a_chain_of_functions_with_mixed_spaces_and_local_variables_stays_linear() {
    let link = "@cell$ = internal addrspace(3) global i32 undef
        define internal void @f$(ptr %a, ptr %b, ptr %c) {
          store i32 1, ptr %a
          call void @f^(ptr %b, ptr %c, ptr addrspacecast (ptr addrspace(3) @cell$ to ptr))
          call void @f^(ptr %c, ptr %a, ptr %b)
          ret void
        }\n";
    assert_linear(|size| {
        repeated(size, link)
            + &format!("define internal void @f{size}(ptr %a, ptr %b, ptr %c) {{\n ret void\n}}\n")
            + "define spir_kernel void @k(ptr %p) {\n %x = alloca i32\n call void @f0(ptr %x, ptr %p, ptr %x)\n ret void\n}"
    });
}

#[test]
fn a_cycle_with_many_entries_stays_linear() {
    let block = "b^:
        %v^ = phi i32 [ 0, %entry ], [ %w$, %b$ ]
        %w^ = add i32 %v^, 1
        store i32 %w^, ptr %p
        %c^ = icmp eq i32 %w^, %n
        br i1 %c^, label %done, label %NEXT\n";
    assert_linear(|size| {
        let blocks: String = (0..size)
            .map(|index| {
                let next = format!("b{}", (index + 2) % (size + 1));
                block.replace('$', &index.to_string()).replace('^', &(index + 1).to_string()).replace("NEXT", &next)
            })
            .collect();
        format!(
            "define spir_kernel void @k(ptr %p, i32 %n) {{\nentry:\n switch i32 %n, label %b0 [{}]
            b0:\n %w0 = add i32 %n, 1\n br label %b1\n{blocks}done:\n ret void\n}}",
            repeated(size, " i32 $, label %b^")
        )
    });
}
