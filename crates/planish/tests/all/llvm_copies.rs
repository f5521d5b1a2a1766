//! What only LLVM IR can hold is kept as far as the passes and the output allow.

use crate::{after_passes, text, text_with};
use planish::Format;
use planish_testkit::{assert_has, assert_lacks};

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

#[test]
fn a_copy_keeps_all() {
    let kept = ["@near = internal alias", "load b32, ptr addrspace(1) @near", r#"[ "align"(ptr %pair, i64 4) ]"#];
    assert_has(&text(MODULE, Format::Llvm), &kept);
}

#[test]
fn an_older_version_gets_integers_for_bytes() {
    let output = text_with(MODULE, Format::Llvm, |options| options.llvm_version = Some(22));
    assert_has(&output, &["load i32, ptr addrspace(1) @near", r#""align"("#]);
    assert_lacks(&output, &["b32"]);
}

#[test]
fn a_pass_is_not_hindered_and_exports_stay() {
    let output = after_passes(MODULE, "split-structs");
    assert_has(&output, &["@row = alias", "@entry = alias", "alloca i32"]);
    assert_lacks(&output, &["@near", "b32", r#""align"("#]);
}

#[test]
fn a_driver_gets_the_kernel_under_its_alias() {
    let output = text(MODULE, Format::SpirvAssembly);
    assert_has(&output, &[r#"OpEntryPoint Kernel %entry "entry""#]);
    assert_lacks(&output, &["near"]);
}

#[test]
fn a_call_through_a_pointer_keeps_its_address_space() {
    let source = "define void @f(ptr addrspace(1) %code) {\n call addrspace(1) void %code()\n ret void\n}";
    assert!(after_passes(source, "flatten-arrays").contains("call addrspace(1) void %code()"));
}

#[test]
fn an_atomic_that_llvm_lacks_is_refused_from_spirv_too() {
    let source = r#"OpCapability Addresses
        OpCapability Kernel
        OpMemoryModel Physical64 OpenCL
        OpEntryPoint Kernel %main "main"
        %void = OpTypeVoid
        %u24 = OpTypeInt 24 0
        %u32 = OpTypeInt 32 0
        %zero = OpConstant %u32 0
        %pointer = OpTypePointer CrossWorkgroup %u24
        %signature = OpTypeFunction %void %pointer
        %main = OpFunction %void None %signature
        %cell = OpFunctionParameter %pointer
        %entry = OpLabel
        %old = OpAtomicIIncrement %u24 %cell %zero %zero
        OpReturn
        OpFunctionEnd"#;
    let output =
        planish::translate(planish::Input::new("test", source.as_bytes()), &planish::Options::new(Format::Llvm));
    assert!(output.unwrap_err().message.contains("a power of two of bytes"));
}
