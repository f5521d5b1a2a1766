//! Names and strings stay text in LLVM IR and SPIR-V. `opencl_c/names.rs` has the same for OpenCL C.

use crate::{refusal, translate};
use planish::{Format, Input};
use planish_testkit::{succeed, tool};

const NAMES: [&str; 12] = [
    "a\"b",
    "*/",
    "/*",
    "x\\",
    "\\\"",
    "\\41",
    "line\nret void",
    "a\r\n; b",
    "while",
    "%1 = OpNop",
    "12",
    "größe 変数",
];

/// A module that has `name` wherever a user can put one.
fn module(name: &str) -> String {
    let name: String = name.bytes().map(|byte| format!("\\{byte:02X}")).collect();
    format!(
        r#"source_filename = "{name}"
        %"{name}" = type {{ i32, i32 }}
        @"{name}v" = addrspace(1) global %"{name}" {{ i32 1, i32 2 }}, section "{name}"
        declare void @"{name}f"() "{name}"="{name}"
        define spir_kernel void @"{name}"(ptr addrspace(1) %"{name}") !kernel_arg_type !0 !kernel_arg_name !0 {{
        "{name}b":
          %"{name}r" = load %"{name}", ptr addrspace(1) @"{name}v"
          store %"{name}" %"{name}r", ptr addrspace(1) %"{name}"
          call void @"{name}f"()
          ret void
        }}
        !0 = !{{!"{name}"}}"#
    )
}

#[test]
fn llvm_reads_the_same_names() {
    for name in NAMES {
        let printed = |bytes: &[u8]| Some(String::from_utf8(succeed(tool("opt-22")?.arg("-S"), bytes)).unwrap());
        let source = module(name).into_bytes();
        for format in [Format::Llvm, Format::Bitcode] {
            assert_eq!(printed(&translate(&source, format)), printed(&source));
        }
    }
}

#[test]
fn spirv_holds_the_same_names_in_each_spelling() {
    let instructions = |binary: Vec<u8>| binary[20..].to_vec();
    for name in NAMES {
        let source = module(name).into_bytes();
        let binary = translate(&source, Format::Spirv);
        for wanted in ["\0", "v\0", "f\0"].map(|end| format!("{name}{end}")) {
            assert!(binary.windows(wanted.len()).any(|window| window == wanted.as_bytes()), "{wanted:?}");
        }
        for format in [Format::SpirvAssembly, Format::SpirvNumeric] {
            if format == Format::SpirvNumeric && name.ends_with('\\') {
                assert!(refusal(&source, format, |_| {}).message.contains("ends in a backslash"));
                continue;
            }
            let text = translate(&source, format);
            let back = planish::respell(Input::new("test", &text), Format::Spirv).unwrap();
            assert_eq!(translate(&back, Format::Llvm), translate(&binary, Format::Llvm), "{name:?} in {format:?}");
            if let Some(mut assembler) = tool("spirv-as").filter(|_| format == Format::SpirvAssembly) {
                assert_eq!(instructions(succeed(assembler.args(["-", "-o", "-"]), &text)), instructions(back));
            }
        }
    }
}

#[test]
fn llvm_reads_the_names_that_only_spirv_allows() {
    let long = "x".repeat(1500);
    let source = format!(
        r#"OpCapability Addresses
        OpCapability Kernel
        OpMemoryModel Physical64 OpenCL
        OpEntryPoint Kernel %kernel "k"
        OpName %value "{long}"
        OpName %helper "llvm.helper"
        OpName %variable "llvm.used"
        %void = OpTypeVoid
        %uint = OpTypeInt 32 0
        %pointer = OpTypePointer CrossWorkgroup %uint
        %variable = OpVariable %pointer CrossWorkgroup
        %signature = OpTypeFunction %void
        %helper = OpFunction %void None %signature
        %1 = OpLabel
        %value = OpLoad %uint %variable
        OpStore %variable %value
        OpReturn
        OpFunctionEnd
        %kernel = OpFunction %void None %signature
        %2 = OpLabel
        %3 = OpFunctionCall %void %helper
        OpReturn
        OpFunctionEnd"#
    );
    for format in [Format::Llvm, Format::Bitcode] {
        let output = translate(&source, format);
        let Some(mut opt) = tool("opt-22") else { return };
        succeed(opt.arg("-S"), &output);
    }
}

#[test]
fn symbols_without_a_name_get_one() {
    let source = b"@0 = external addrspace(1) global i32
        @1 = addrspace(1) global i32 0
        declare void @2(ptr addrspace(1), ptr addrspace(1))
        define void @3() { ret void }
        define spir_kernel void @__unnamed_1() { ret void }
        define spir_kernel void @4() { call void @2(ptr addrspace(1) @0, ptr addrspace(1) @1) ret void }";
    for output in [translate(translate(source, Format::Spirv), Format::Llvm), translate(source, Format::OpenclC)] {
        let text = String::from_utf8(output).unwrap();
        assert!((1..=6).all(|number| text.contains(&format!("__unnamed_{number}"))), "{text}");
    }
}
