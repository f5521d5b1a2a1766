//! What the SPIR-V writer declares, links and refuses. tests/cases/spirv-writer has what it computes.

use crate::{kernel, refusal, repeated, valid_assembly, valid_binary};
use planish::{ErrorKind, Format, Options};
use planish_testkit::{succeed, tool};
use std::fmt::Write;

/// The operands of each instruction `opcode`.
fn operands<'t>(text: &'t str, opcode: &str) -> Vec<&'t str> {
    text.lines().filter_map(|line| line.split_once(opcode)?.1.strip_prefix(' ')).collect()
}

fn allow_all(options: &mut Options) {
    options.spirv_extensions.set("all", true);
}

#[test]
fn a_simple_kernel_needs_version_1_0_and_two_capabilities() {
    let source = kernel("", "%sum = add i32 %n, 1\n store i32 %sum, ptr addrspace(1) %p");
    assert_eq!(valid_binary(&source, |options| options.spirv_version = "1.6".parse().ok())[4..8], [0, 0, 1, 0]);
    let text = valid_assembly(&source, allow_all);
    assert_eq!(operands(&text, "OpCapability"), ["Addresses", "Kernel"]);
    assert!(operands(&text, "OpExtension").is_empty() && text.contains("\"sum\""), "{text}");
}

#[test]
fn pointers_to_half_need_no_half_arithmetic() {
    let body = "%at = getelementptr half, ptr addrspace(1) %p, i32 %n
                call void @_Z11vstore_halffmPU3AS1Dh(float %x, i64 0, ptr addrspace(1) %at)";
    let text =
        valid_assembly(&kernel("declare void @_Z11vstore_halffmPU3AS1Dh(float, i64, ptr addrspace(1))", body), |_| {});
    let capabilities = operands(&text, "OpCapability");
    assert!(capabilities.contains(&"Float16Buffer") && !capabilities.contains(&"Float16"), "{text}");
}

#[test]
fn the_version_rises_only_as_far_as_allowed() {
    let body = "%v = call i32 @_Z17sub_group_shuffleij(i32 %n, i32 0)\n store i32 %v, ptr addrspace(1) %p";
    let source = kernel("declare i32 @_Z17sub_group_shuffleij(i32, i32)", body);
    assert_eq!(valid_binary(&source, |_| {})[4..8], [0, 3, 1, 0]);
    let error = refusal(&source, Format::Spirv, |options| options.spirv_version = "1.2".parse().ok());
    assert!(error.to_string().contains("`shuffle` needs SPIR-V 1.3"), "{error}");
}

#[test]
fn optional_extensions_are_used_only_where_allowed() {
    let helper = "define linkonce_odr i32 @twice(i32 %n) {\n %v = add nsw i32 %n, %n\n ret i32 %v\n}";
    let body = "%v = call i32 @twice(i32 %n)\n store i32 %v, ptr addrspace(1) %p
                atomicrmw fadd ptr addrspace(1) %p, float %x monotonic";
    assert!(operands(&valid_assembly(&kernel(helper, body), |_| {}), "OpExtension").is_empty());
    let text = valid_assembly(&kernel(helper, body), allow_all);
    assert!(["NoSignedWrap", "LinkOnceODR", "OpAtomicFAddEXT"].iter().all(|word| text.contains(word)), "{text}");
}

#[test]
fn contraction_is_off_unless_every_callee_allows_it() {
    for (flags, is_off) in [("", true), ("contract", false)] {
        let helper =
            format!("define internal float @square(float %x) {{\n %v = fmul {flags} float %x, %x\n ret float %v\n}}");
        let body =
            "%v = call float @square(float %x)\n %w = fadd contract float %v, %x\n store float %w, ptr addrspace(1) %p";
        assert_eq!(valid_assembly(&kernel(&helper, body), |_| {}).contains("ContractionOff"), is_off);
    }
}

#[test]
fn a_32_bit_module_has_no_64_bit_type() {
    let declarations = "target triple = \"spir-unknown-unknown\"
        @table = addrspace(2) constant [2 x i32] [i32 1, i32 2]
        @second = addrspace(2) constant ptr addrspace(2) getelementptr (i8, ptr addrspace(2) @table, i32 4)
        declare i32 @_Z13get_global_idj(i32)";
    let body = "%id = call i32 @_Z13get_global_idj(i32 1)\n %at = getelementptr i8, ptr addrspace(1) %p, i32 %id
                %is = icmp eq ptr addrspace(1) %at, null\n %v = zext i1 %is to i32\n store i32 %v, ptr addrspace(1) %p";
    let text = valid_assembly(&kernel(declarations, body), |_| {});
    assert!(text.contains("Physical32") && !text.contains("Int64"), "{text}");
}

#[test]
fn imports_and_exports_keep_their_pointees_and_link() {
    let node = "%node = type { %node addrspace(1)*, float }";
    let library = format!(
        "{node}\n@count = addrspace(1) global i32 0
        define spir_func void @visit(%node addrspace(1)* %node, i16* %unused) {{
          %word = bitcast %node addrspace(1)* %node to i64 addrspace(1)*
          store i64 0, i64 addrspace(1)* %word
          ret void
        }}"
    );
    let program = format!(
        "{node}\n@count = external addrspace(1) global i32
        declare spir_func void @visit(%node addrspace(1)*, i16*)
        define spir_kernel void @k(%node addrspace(1)* %list) {{
          store i32 1, i32 addrspace(1)* @count
          call spir_func void @visit(%node addrspace(1)* %list, i16* null)
          ret void
        }}"
    );
    let folder = tempfile::tempdir().unwrap();
    for (name, source) in [("library.spv", &library), ("program.spv", &program)] {
        std::fs::write(folder.path().join(name), valid_binary(source, |_| {})).unwrap();
    }
    assert!(valid_assembly(&program, |_| {}).contains("OpTypeForwardPointer"));
    if let Some(mut linker) = tool("spirv-link") {
        succeed(linker.current_dir(&folder).args(["library.spv", "program.spv", "-o", "linked.spv"]), &[]);
    }
}

#[test]
fn from_version_1_4_an_interface_lists_what_callees_and_initializers_use() {
    let source = "@cell = internal addrspace(1) global i32 0
        @link = internal addrspace(1) global ptr addrspace(1) @cell
        declare <4 x i32> @_Z12read_imageui14ocl_image1d_roi(target(\"spirv.Image\", void, 0, 0, 0, 0, 0, 0, 0), i32)
        define internal void @keep(<4 x i32> %texel) {
          %to = load ptr addrspace(1), ptr addrspace(1) @link
          %red = extractelement <4 x i32> %texel, i32 0
          store i32 %red, ptr addrspace(1) %to
          ret void
        }
        define spir_kernel void @k(target(\"spirv.Image\", void, 0, 0, 0, 0, 0, 0, 0) %image) {
          %texel = call <4 x i32> @_Z12read_imageui14ocl_image1d_roi(target(\"spirv.Image\", void, 0, 0, 0, 0, 0, 0, 0) %image, i32 0)
          call void @keep(<4 x i32> %texel)
          ret void
        }";
    let interface = |text: &str| operands(text, "OpEntryPoint")[0].split(' ').count() - 3;
    let (old, new) =
        (valid_assembly(source, |_| {}), valid_assembly(source, |options| options.spirv_version = "1.4".parse().ok()));
    assert_eq!((old.contains("ZeroExtend"), interface(&old)), (false, 0));
    assert_eq!((new.contains("ZeroExtend"), interface(&new)), (true, 2));
}

#[test]
fn printf_takes_its_strings_from_constant_memory() {
    let declarations =
        "@texts = private addrspace(1) constant { i32, [8 x i8] } { i32 1, [8 x i8] c\"%p %s\\00a\\00\" }
        @other = private addrspace(1) constant [2 x i8] c\"b\\00\"
        declare i32 @printf(ptr addrspace(1), ...)";
    let body = "%is = icmp eq i32 %n, 0
        %word = select i1 %is, ptr addrspace(1) getelementptr (i8, ptr addrspace(1) @texts, i64 10), ptr addrspace(1) @other
        call i32 (ptr addrspace(1), ...) @printf(ptr addrspace(1) getelementptr (i8, ptr addrspace(1) @texts, i64 4), ptr addrspace(1) %p, ptr addrspace(1) %word)";
    let text = valid_assembly(&kernel(declarations, body), |_| {});
    let variables = operands(&text, "OpVariable");
    assert!(variables.len() == 3 && variables.iter().all(|variable| variable.contains(" UniformConstant ")), "{text}");
    assert!(operands(&text, "OpExtension").is_empty(), "{text}");
}

#[test]
fn source_lines_are_written_on_request() {
    let metadata = "!0 = !DIFile(filename: \"k.cl\", directory: \"\")
        !1 = distinct !DISubprogram(name: \"k\", file: !0)
        !2 = !DILocation(line: 12, column: 5, scope: !1)";
    let source = kernel(metadata, "store i32 %n, ptr addrspace(1) %p, !dbg !2");
    assert!(!valid_assembly(&source, |_| {}).contains("OpLine"));
    let text = valid_assembly(&source, |options| options.source_lines = true);
    assert!(operands(&text, "OpLine")[0].ends_with(" 12 5") && operands(&text, "OpString") == ["\"k.cl\""], "{text}");
}

#[test]
fn a_table_too_long_for_one_instruction_is_split() {
    let table = format!(
        "@table = addrspace(2) constant {{ i8, [70000 x i8] }} {{ i8 1, [70000 x i8] c\"{}\" }}",
        "abcdefg".repeat(10_000)
    );
    let body = "%at = getelementptr i8, ptr addrspace(2) @table, i32 %n\n %v = load i8, ptr addrspace(2) %at
                store i8 %v, ptr addrspace(1) %p";
    let text = valid_assembly(&kernel(&table, body), |_| {});
    let lengths: Vec<usize> =
        operands(&text, "OpConstantComposite").iter().map(|all| all.split(' ').count() - 1).collect();
    assert_eq!(lengths, [65_532, 70_000 - 65_532, 2, 2]);
}

#[test]
fn a_switch_too_long_for_one_instruction_is_split() {
    let mut body = format!(
        "entry:\n switch i32 %n, label %join [ i32 -1, label %join\n{} ]",
        repeated(17_000, "i32 $, label %other\n")
    );
    write!(body, "\nother:\n br label %join\njoin:\n %v = phi i32 [ 1, %entry ], [ 1, %entry ], [ 2, %other ]\n store i32 %v, ptr addrspace(1) %p").unwrap();
    assert_eq!(operands(&valid_assembly(&kernel("", &body), |_| {}), "OpSwitch").len(), 2);
}

#[test]
fn what_is_past_a_limit_is_refused_by_name() {
    let parameters = format!("define void @f({}) {{\n ret void\n}}", ["i32"; 256].join(", "));
    let members = format!("@v = addrspace(1) global {{ {} }} zeroinitializer", vec!["i8"; 16_384].join(", "));
    for (source, words) in [(parameters, "256 parameters"), (members, "16384 members")] {
        let error = refusal(&source, Format::Spirv, |_| {});
        assert!(error.kind == ErrorKind::TooLarge && error.to_string().contains(words), "{error}");
    }
}

#[test]
fn a_barrier_for_one_work_item_is_a_fence() {
    let source = "declare spir_func void @_Z22__spirv_ControlBarrieriii(i32, i32, i32)
        define spir_kernel void @k() {
          call spir_func void @_Z22__spirv_ControlBarrieriii(i32 4, i32 2, i32 272)
          ret void
        }";
    let text = valid_assembly(source, |_| {});
    assert!(text.contains("OpMemoryBarrier") && !text.contains("OpControlBarrier"), "{text}");
}
