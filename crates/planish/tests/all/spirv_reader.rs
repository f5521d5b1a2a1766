//! What the SPIR-V reader keeps of a module, as LLVM text shows it, and what becomes of specialization constants.

use planish::{Error, Format, Input, Options};

const TYPES: &str =
    "%void = OpTypeVoid\n%bool = OpTypeBool\n%u8 = OpTypeInt 8 0\n%u32 = OpTypeInt 32 0\n%f32 = OpTypeFloat 32
    %p_u32 = OpTypePointer CrossWorkgroup %u32\n%zero = OpConstant %u32 0\n%one = OpConstant %u32 1";

/// A kernel `k` of a pointer `%p`, an integer `%n` and a float `%x`.
fn kernel(annotations: &str, declarations: &str, body: &str) -> String {
    format!(
        "OpMemoryModel Physical64 OpenCL\nOpEntryPoint Kernel %k \"k\"\n{annotations}\n{TYPES}\n{declarations}
        %signature = OpTypeFunction %void %p_u32 %u32 %f32\n%k = OpFunction %void None %signature
        %p = OpFunctionParameter %p_u32\n%n = OpFunctionParameter %u32\n%x = OpFunctionParameter %f32
        %entry = OpLabel\n{body}\nOpReturn\nOpFunctionEnd"
    )
}

fn translate(source: &str, format: Format, values: &[(u32, &str)]) -> Result<String, Error> {
    let mut options = Options::new(format);
    options.specializations = values.iter().map(|&(id, text)| (id, text.to_owned())).collect();
    options.source_lines = true;
    Ok(String::from_utf8(planish::translate(Input::new("test.spvasm", source), &options)?).unwrap())
}

#[track_caller]
fn assert_holds(source: &str, format: Format, values: &[(u32, &str)], wanted: &[&str]) {
    let text = translate(source, format, values).unwrap_or_else(|error| panic!("{error}"));
    wanted.iter().for_each(|wanted| assert!(text.contains(wanted), "no `{wanted}` in:\n{text}"));
}

#[test]
fn keeps_hints() {
    let annotations = "OpDecorate %sum NoSignedWrap\nOpDecorate %quotient FPFastMathMode NotNaN|AllowRecip";
    let body = "%sum = OpIAdd %u32 %n %one\n%quotient = OpFDiv %f32 %x %x";
    assert_holds(&kernel(annotations, "", body), Format::Llvm, &[], &["%sum = add nsw", "%quotient = fdiv nnan arcp"]);
}

#[test]
fn contracts_only_where_allowed() {
    let body = "%product = OpFMul %f32 %x %x";
    assert_holds(&kernel("", "", body), Format::Llvm, &[], &["fmul contract float"]);
    for veto in ["OpExecutionMode %k ContractionOff", "OpDecorate %product NoContraction"] {
        assert_holds(&kernel(veto, "", body), Format::Llvm, &[], &["fmul float"]);
    }
}

#[test]
fn a_derived_pointer_stays_volatile_or_unaligned() {
    let body = "%next = OpPtrAccessChain %p_u32 %p %n\nOpStore %next %one";
    assert_holds(&kernel("OpDecorate %p Volatile", "", body), Format::Llvm, &[], &["store volatile"]);
    assert_holds(&kernel("OpDecorate %p Alignment 2", "", body), Format::Llvm, &[], &["%next, align 1"]);
}

#[test]
fn float_modes_go_into_spirv_and_elsewhere_only_if_they_change_nothing() {
    let [preserving, truncating] =
        ["DenormPreserve", "RoundingModeRTZ"].map(|mode| kernel(&format!("OpExecutionMode %k {mode} 32"), "", ""));
    assert_holds(&preserving, Format::SpirvAssembly, &[], &["OpCapability DenormPreserve", "DenormPreserve 32"]);
    assert_holds(&truncating, Format::SpirvAssembly, &[], &["OpCapability RoundingModeRTZ", "RoundingModeRTZ 32"]);
    assert_holds(&preserving, Format::OpenclC, &[], &["void k("]);
    assert!(translate(&truncating, Format::OpenclC, &[]).unwrap_err().to_string().contains("RoundingModeRTZ"));
}

#[test]
fn keeps_source_lines_of_both_kinds() {
    let annotations = "%file = OpString \"a.cl\"\n%debug = OpExtInstImport \"NonSemantic.Shader.DebugInfo.100\"";
    let declarations = "%nine = OpConstant %u32 9\n%source = OpExtInst %void %debug DebugSource %file";
    let body = "OpLine %file 7 3\nOpStore %p %n\n%line = OpExtInst %void %debug DebugLine %source %nine %nine %one %one\nOpStore %p %one";
    assert_holds(&kernel(annotations, declarations, body), Format::SpirvAssembly, &[], &["a.cl", " 7 3\n", " 9 1\n"]);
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
    assert_holds(source, Format::OpenclC, &[], &["read_imageui(image, "]);
    assert_holds(source, Format::SpirvAssembly, &[], &["Physical32", "Clamp 0 Nearest"]);
}

fn specializable() -> String {
    let annotations =
        "OpDecorate %count SpecId 1\nOpDecorate %scale SpecId 2\nOpDecorate %flag SpecId 3\nOpDecorate %byte SpecId 7";
    let declarations =
        "%count = OpSpecConstant %u32 5\n%scale = OpSpecConstant %f32 2\n%flag = OpSpecConstantTrue %bool
        %byte = OpSpecConstant %u8 1\n%wide = OpSpecConstantOp %u32 SConvert %byte
        %chosen = OpSpecConstantOp %u32 Select %flag %zero %wide\n%bits = OpSpecConstantOp %u32 Bitcast %scale
        %array = OpTypeArray %u32 %count\n%p_array = OpTypePointer Function %array";
    let body = "%room = OpVariable %p_array Function
        OpStore %p %count Volatile\nOpStore %p %chosen Volatile\nOpStore %p %bits Volatile";
    kernel(annotations, declarations, body)
}

#[test]
fn specialization_constants_take_the_users_values_or_their_defaults() {
    assert_holds(&specializable(), Format::Llvm, &[], &["[5 x i32]", "i32 5,", "i32 0,", "i32 1073741824,"]);
    let values = [(1, "0x10"), (2, "1.0"), (3, "false"), (7, "-3")];
    assert_holds(&specializable(), Format::Llvm, &values, &["[16 x i32]", "i32 16,", "i32 -3,", "i32 1065353216,"]);
    assert_holds(&specializable(), Format::Llvm, &[(2, "0x7")], &["i32 7,"]);
}

#[test]
fn spirv_keeps_those_that_the_host_can_still_choose() {
    let text = translate(&specializable(), Format::SpirvAssembly, &[(2, "1")]).unwrap();
    let mut kept: Vec<&str> = text.lines().filter_map(|line| Some(line.split_once("SpecId ")?.1)).collect();
    kept.sort_unstable();
    assert_eq!(kept, ["3", "7"]);
}

#[test]
fn refuses_an_unknown_id_and_a_value_that_does_not_fit() {
    let message =
        |values: &[(u32, &str)]| format!("{:?}", translate(&specializable(), Format::Llvm, values).unwrap_err());
    assert!(message(&[(4, "1")]).contains("its ids are 1, 2, 3, 7"));
    for (id, text) in [(7, "256"), (7, "-129"), (3, "2"), (2, "two"), (2, ""), (1, "1.5")] {
        assert!(message(&[(id, text)]).contains(&format!("`{text}` is no value for specialization constant {id}")));
    }
}

#[test]
fn a_string_that_numeric_text_cannot_hold_is_blamed_on_its_line_or_on_none() {
    let source = kernel(r#"OpName %p "a\\""#, "", "");
    let verbatim = planish::respell(Input::new("test.spvasm", source.as_str()), Format::SpirvNumeric).unwrap_err();
    assert!(verbatim.to_string().contains("test.spvasm:3:"), "{verbatim}");
    let translated = translate(&source, Format::SpirvNumeric, &[]).unwrap_err().to_string();
    assert!(translated.contains("backslash") && !translated.contains(|it: char| it.is_ascii_digit()), "{translated}");
}

#[test]
fn a_vote_on_a_vector_goes_lane_by_lane() {
    let declarations = "%pair = OpTypeVector %u32 2\n%sub_group = OpConstant %u32 3";
    let body = "%both = OpCompositeConstruct %pair %n %one\n%same = OpGroupNonUniformAllEqual %bool %sub_group %both
        %answer = OpSelect %u32 %same %one %zero\nOpStore %p %answer";
    let wanted = ["all_equalj(i32 %n)", "all_equalj(i32 1)", "and i1"];
    assert_holds(&kernel("", declarations, body), Format::Llvm, &[], &wanted);
}
