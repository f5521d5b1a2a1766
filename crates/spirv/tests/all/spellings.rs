//! The three spellings agree with the tools that define them.

use crate::{cases, words};
use planish_spirv::{Assembler, ReadOptions, Spelling, decode, encode, read};
use planish_testkit::{succeed, tool};

/// Literals and names at their edges.
const EDGES: &str = r#"
OpCapability Kernel
OpMemoryModel Physical64 OpenCL
OpName %f32 "a b\"c\\d;
e"
OpName %f64 "x"
OpName %f16 "x"
OpName %bf16 "7"
%f32 = OpTypeFloat 32
%f64 = OpTypeFloat 64
%f16 = OpTypeFloat 16
%bf16 = OpTypeFloat 16 BFloat16KHR
%s8 = OpTypeInt 8 1
%s64 = OpTypeInt 64 1
%u16 = OpTypeInt 16 0
%1 = OpConstant %f32 0.1
%2 = OpConstant %f32 0x1p+128
%3 = OpConstant %f32 -0x1.8p+128
%4 = OpConstant %f32 1e-40
%5 = OpConstant %f32 0x1.ffffffp0
%6 = OpConstant %f32 -0
%7 = OpConstant %f32 !0x7fc00001
%8 = OpConstant %f64 0x1p-1074
%9 = OpConstant %f64 1.7976931348623157e308
%10 = OpConstant %f16 0.9999
%11 = OpConstant %f16 0x1.8p-23
%12 = OpConstant %bf16 0.1
%13 = OpConstant %s8 -128
%14 = OpConstant %s8 0xff
%15 = OpConstant %s64 -9223372036854775808
%16 = OpConstant %u16 010
OpStore %1 %2 Aligned|Volatile 4 ; a comment
OpSwitch %15 %a -1 %b 0x100000000 %c
"#;

fn assembled_by_spirv_as(text: &[u8]) -> Option<Vec<u32>> {
    Some(words(&succeed(tool("spirv-as")?.args(["-", "-o", "-"]), text)))
}

fn cases_and_edges() -> impl Iterator<Item = Vec<u8>> {
    cases().into_iter().chain([EDGES.into()])
}

#[test]
fn assembles_as_spirv_as_does() {
    for text in cases_and_edges() {
        let Some(expected) = assembled_by_spirv_as(&text) else { return };
        assert_eq!(words(&text), expected);
    }
}

#[test]
fn assembles_the_same_in_parts_of_any_size() {
    for (text, step) in cases_and_edges().flat_map(|text| [1, 97].map(|step| (text.clone(), step))) {
        let (mut assembler, mut start) = (Assembler::new(&text), 0);
        for end in (0..text.len()).step_by(step) {
            start += assembler.take_part(&text[start..end]).unwrap();
        }
        assert_eq!(assembler.finish(&text[start..]).unwrap().words, words(&text));
    }
}

#[test]
fn spirv_as_takes_back_what_is_disassembled() {
    for module in cases_and_edges().map(|text| words(&text)) {
        let Some(back) = assembled_by_spirv_as(&encode(&module, Spelling::Assembly).unwrap()) else { return };
        assert_eq!(back, module);
    }
}

#[test]
fn takes_back_what_spirv_dis_writes() {
    for module in cases().iter().map(|text| words(text)) {
        let Some(mut disassembler) = tool("spirv-dis") else { return };
        assert_eq!(words(&succeed(disassembler.arg("-"), &encode(&module, Spelling::Binary).unwrap())), module);
    }
}

#[test]
fn numeric_text_is_that_of_llvm_spirv() {
    let lines = |text: &[u8]| {
        String::from_utf8_lossy(text).lines().filter(|line| !line.is_empty()).map(String::from).collect::<Vec<_>>()
    };
    for path in planish_testkit::files("tests/hazards", &["spt"]) {
        let (text, Some(mut translator)) = (std::fs::read(&path).unwrap(), tool("llvm-spirv-19")) else { return };
        let module = words(&text);
        assert_eq!(module, words(&succeed(translator.args(["-to-binary", "-o", "-"]).arg(path), &[])));
        assert_eq!(lines(&encode(&module, Spelling::Numeric).unwrap()), lines(&text));
    }
}

#[test]
fn numeric_text_and_both_byte_orders_keep_every_word() {
    for module in cases_and_edges().map(|text| words(&text)) {
        let big_endian: Vec<u8> = module.iter().flat_map(|word| word.to_be_bytes()).collect();
        assert_eq!(words(&big_endian), module);
        assert_eq!(words(&encode(&module, Spelling::Numeric).unwrap()), module);
    }
}

#[test]
fn refuses_literals_that_do_not_fit() {
    for literal in ["%u16 -1", "%u16 65536", "%s8 128", "%f32 1e50", "%f32 inf", "%f32 1.0f", "%f16 1e6", "%1x 0"] {
        let text = format!("{EDGES}%bad = OpConstant {literal}");
        let error = decode(text.as_bytes(), Spelling::Assembly).unwrap_err();
        assert_eq!(error.0.place.0 as usize, text.lines().count(), "{literal}: {error}");
    }
}

#[test]
fn tells_the_spelling_from_the_content() {
    let samples: [(&[u8], _); 6] = [
        (b"; a comment\n\n  OpCapability Kernel", Some(Spelling::Assembly)),
        (b"%1 = OpExtInstImport \"OpenCL.std\"", Some(Spelling::Assembly)),
        (b"; RUN: a test\n119734787 65536 393230 19 0", Some(Spelling::Numeric)),
        (b"; OpCapability\n%Option = type { i32 }", None),
        (b"BC\xc0\xde", None),
        (b"", None),
    ];
    for (bytes, spelling) in samples {
        assert_eq!(Spelling::detect(bytes), spelling, "{}", bytes.escape_ascii());
    }
}

#[test]
fn a_huge_id_costs_nothing() {
    let text = b"119734787 65536 0 4294967295 0\n3 MemoryModel 2 2\n4 TypeInt 4294967290 32 0\n4 Constant 4294967290 4000000000 7";
    let module = words(text);
    read(text, Spelling::Numeric, &ReadOptions::default()).unwrap();
    let binary = read(&encode(&module, Spelling::Binary).unwrap(), Spelling::Binary, &ReadOptions::default());
    assert!(binary.unwrap_err().to_string().contains("id bound"));
    let assembly = String::from_utf8(encode(&module, Spelling::Assembly).unwrap()).unwrap();
    assert!(assembly.ends_with("%uint_7 = OpConstant %uint 7\n"), "{assembly}");
}
