//! What the SPIR-V reader keeps of a module, as LLVM text shows it.

use crate::{refusal, text, text_with};
use planish::{Format, Input};
use planish_testkit::assert_has;

const TYPES: &str =
    "%void = OpTypeVoid\n%bool = OpTypeBool\n%u8 = OpTypeInt 8 0\n%u32 = OpTypeInt 32 0\n%f32 = OpTypeFloat 32
    %p_u32 = OpTypePointer CrossWorkgroup %u32\n%zero = OpConstant %u32 0\n%one = OpConstant %u32 1";

/// A kernel `k` of a pointer `%p`, an integer `%n` and a float `%x`.
pub fn kernel(annotations: &str, declarations: &str, body: &str) -> String {
    format!(
        "OpMemoryModel Physical64 OpenCL\nOpEntryPoint Kernel %k \"k\"\n{annotations}\n{TYPES}\n{declarations}
        %signature = OpTypeFunction %void %p_u32 %u32 %f32\n%k = OpFunction %void None %signature
        %p = OpFunctionParameter %p_u32\n%n = OpFunctionParameter %u32\n%x = OpFunctionParameter %f32
        %entry = OpLabel\n{body}\nOpReturn\nOpFunctionEnd"
    )
}

#[test]
fn keeps_hints() {
    let annotations = "OpDecorate %sum NoSignedWrap\nOpDecorate %quotient FPFastMathMode NotNaN|AllowRecip";
    let body = "%sum = OpIAdd %u32 %n %one\n%quotient = OpFDiv %f32 %x %x";
    assert_has(&text(kernel(annotations, "", body), Format::Llvm), &["%sum = add nsw", "%quotient = fdiv nnan arcp"]);
}

#[test]
fn contracts_only_where_allowed() {
    let body = "%product = OpFMul %f32 %x %x";
    assert_has(&text(kernel("", "", body), Format::Llvm), &["fmul contract float"]);
    for veto in ["OpExecutionMode %k ContractionOff", "OpDecorate %product NoContraction"] {
        assert_has(&text(kernel(veto, "", body), Format::Llvm), &["fmul float"]);
    }
}

#[test]
fn a_derived_pointer_stays_volatile_or_unaligned() {
    let body = "%next = OpPtrAccessChain %p_u32 %p %n\nOpStore %next %one";
    assert_has(&text(kernel("OpDecorate %p Volatile", "", body), Format::Llvm), &["store volatile"]);
    assert_has(&text(kernel("OpDecorate %p Alignment 2", "", body), Format::Llvm), &["%next, align 1"]);
}

#[test]
fn float_modes_go_into_spirv_and_elsewhere_only_if_they_change_nothing() {
    let [preserving, truncating] =
        ["DenormPreserve", "RoundingModeRTZ"].map(|mode| kernel(&format!("OpExecutionMode %k {mode} 32"), "", ""));
    assert_has(&text(&preserving, Format::SpirvAssembly), &["OpCapability DenormPreserve", "DenormPreserve 32"]);
    assert_has(&text(&truncating, Format::SpirvAssembly), &["OpCapability RoundingModeRTZ", "RoundingModeRTZ 32"]);
    assert_has(&text(&preserving, Format::OpenclC), &["void k("]);
    assert!(refusal(&truncating, Format::OpenclC, |_| {}).to_string().contains("RoundingModeRTZ"));
}

#[test]
fn keeps_source_lines_of_both_kinds() {
    let annotations = "%file = OpString \"a.cl\"\n%debug = OpExtInstImport \"NonSemantic.Shader.DebugInfo.100\"";
    let declarations = "%nine = OpConstant %u32 9\n%source = OpExtInst %void %debug DebugSource %file";
    let body = "OpLine %file 7 3\nOpStore %p %n\n%line = OpExtInst %void %debug DebugLine %source %nine %nine %one %one\nOpStore %p %one";
    let source = kernel(annotations, declarations, body);
    assert_has(
        &text_with(source, Format::SpirvAssembly, |options| options.source_lines = true),
        &["a.cl", " 7 3\n", " 9 1\n"],
    );
}

#[test]
fn a_sampled_image_becomes_an_image_and_a_sampler() {
    let source = "OpMemoryModel Physical32 OpenCL\nOpEntryPoint Kernel %k \"k\"\n%void = OpTypeVoid\n%u32 = OpTypeInt 32 0
        %f32 = OpTypeFloat 32\n%v4u32 = OpTypeVector %u32 4\n%level = OpConstant %f32 0
        %plane = OpTypeImage %void 2D 0 0 0 0 Unknown ReadOnly\n%pair = OpTypeSampledImage %plane\n%sampler = OpTypeSampler
        %nearest = OpConstantSampler %sampler Clamp 0 Nearest\n%p_texel = OpTypePointer CrossWorkgroup %v4u32
        %signature = OpTypeFunction %void %plane %p_texel\n%k = OpFunction %void None %signature
        %image = OpFunctionParameter %plane\n%cell = OpFunctionParameter %p_texel\n%entry = OpLabel
        %at = OpLoad %v4u32 %cell\n%both = OpSampledImage %pair %image %nearest
        %texel = OpImageSampleExplicitLod %v4u32 %both %at Lod|ZeroExtend %level
        OpStore %cell %texel\nOpReturn\nOpFunctionEnd";
    assert_has(&text(source, Format::OpenclC), &["read_imageui(image, "]);
    assert_has(&text(source, Format::SpirvAssembly), &["Physical32", "Clamp 0 Nearest"]);
}

#[test]
fn a_string_that_numeric_text_cannot_hold_is_blamed_on_its_line_or_on_none() {
    let source = kernel(r#"OpName %p "a\\""#, "", "");
    let verbatim = planish::respell(Input::new("test.spvasm", source.as_str()), Format::SpirvNumeric).unwrap_err();
    assert!(verbatim.to_string().contains("test.spvasm:3:"), "{verbatim}");
    let translated = refusal(&source, Format::SpirvNumeric, |_| {}).to_string();
    assert!(translated.contains("backslash") && !translated.contains(|it: char| it.is_ascii_digit()), "{translated}");
}

#[test]
fn a_vote_on_a_vector_goes_lane_by_lane() {
    let declarations = "%pair = OpTypeVector %u32 2\n%sub_group = OpConstant %u32 3";
    let body = "%both = OpCompositeConstruct %pair %n %one\n%same = OpGroupNonUniformAllEqual %bool %sub_group %both
        %answer = OpSelect %u32 %same %one %zero\nOpStore %p %answer";
    let wanted = ["all_equalj(i32 %n)", "all_equalj(i32 1)", "and i1"];
    assert_has(&text(kernel("", declarations, body), Format::Llvm), &wanted);
}
