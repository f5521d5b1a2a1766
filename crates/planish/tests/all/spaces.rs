//! What the cases cannot show of address spaces: the output's form, and the refusals.

use crate::{refusal, text, translate};
use planish::Format;

const CALLS_WITH_TWO_SPACES: &str = "define spir_kernel void @k(ptr addrspace(1) %out, ptr addrspace(3) %near, i1 %c) {
      %a = addrspacecast ptr addrspace(1) %out to ptr addrspace(4)
      %b = addrspacecast ptr addrspace(3) %near to ptr addrspace(4)
      %either = select i1 %c, ptr addrspace(4) %a, ptr addrspace(4) %b
      call void @set(ptr addrspace(4) %a)
      call void @set(ptr addrspace(4) %b)
      ret void
    }\n";
const SET: &str = "define void @set(ptr addrspace(4) %p) {
      %p.addr = alloca ptr addrspace(4)
      store ptr addrspace(4) %p, ptr %p.addr
      %q = load ptr addrspace(4), ptr %p.addr
      store i32 1, ptr addrspace(4) %q
      ret void
    }\n";

#[test]
fn spaces_that_calls_decide_need_no_tags() {
    let code = text(format!("{CALLS_WITH_TWO_SPACES}{SET}"), Format::OpenclC);
    assert!(code.contains("(global uint") && code.contains("(local uint") && !code.contains("ulong"), "{code}");
}

#[test]
fn what_cannot_be_resolved_is_refused_by_name() {
    let at_run_time = CALLS_WITH_TWO_SPACES.replace("@set(ptr addrspace(4) %b)", "@set(ptr addrspace(4) %either)");
    let cases = [
        (format!("{CALLS_WITH_TWO_SPACES}declare void @set(ptr addrspace(4))"), "@set has generic pointers"),
        (format!("target triple = \"spir\"\n{at_run_time}{SET}"), "needs 64 bits"),
    ];
    for (source, words) in cases {
        let error = refusal(&source, Format::OpenclC, |_| {});
        assert!(error.message.contains(words), "{error}");
        translate(&source, Format::Spirv);
    }
}

#[test]
fn only_a_written_variable_needs_more_than_opencl_1_2() {
    let source = |target: &str| {
        format!(
            "@count = internal global i32 5
            define spir_kernel void @k(ptr %out) {{
              %old = load i32, ptr @count
              store i32 %old, ptr {target}
              ret void
            }}"
        )
    };
    assert!(text(source("%out"), Format::OpenclC).contains("CL1.2"));
    assert!(!text(source("@count"), Format::OpenclC).contains("CL1.2"));
}
