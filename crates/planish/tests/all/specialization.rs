//! What becomes of specialization constants.

use crate::spirv_reader::kernel;
use crate::{refusal, text_with};
use planish::{Format, Options};
use planish_testkit::assert_has;

fn choosing(values: &[(u32, &str)]) -> impl FnOnce(&mut Options) {
    |options| options.specializations = values.iter().map(|&(id, text)| (id, text.to_owned())).collect()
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
    assert_has(
        &text_with(specializable(), Format::Llvm, choosing(&[])),
        &["[5 x i32]", "i32 5,", "i32 0,", "i32 1073741824,"],
    );
    let values = [(1, "0x10"), (2, "1.0"), (3, "false"), (7, "-3")];
    assert_has(
        &text_with(specializable(), Format::Llvm, choosing(&values)),
        &["[16 x i32]", "i32 16,", "i32 -3,", "i32 1065353216,"],
    );
    assert_has(&text_with(specializable(), Format::Llvm, choosing(&[(2, "0x7")])), &["i32 7,"]);
}

#[test]
fn spirv_keeps_those_that_the_host_can_still_choose() {
    let text = text_with(specializable(), Format::SpirvAssembly, choosing(&[(2, "1")]));
    let mut kept: Vec<&str> = text.lines().filter_map(|line| Some(line.split_once("SpecId ")?.1)).collect();
    kept.sort_unstable();
    assert_eq!(kept, ["3", "7"]);
}

#[test]
fn refuses_an_unknown_id_and_a_value_that_does_not_fit() {
    let message = |values: &[(u32, &str)]| format!("{:?}", refusal(specializable(), Format::Llvm, choosing(values)));
    assert!(message(&[(4, "1")]).contains("its ids are 1, 2, 3, 7"));
    for (id, text) in [(7, "256"), (7, "-129"), (3, "2"), (2, "two"), (2, ""), (1, "1.5")] {
        assert!(message(&[(id, text)]).contains(&format!("`{text}` is no value for specialization constant {id}")));
    }
}
