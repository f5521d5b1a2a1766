//! Text is read as LLVM reads it, and written back the same.

use crate::*;
use planish_ir::*;

#[track_caller]
fn assert_comes_back(name: &str, input: &[u8]) {
    if let (Some(before), Some(after)) = (printed_by(22, input), printed_by(22, to_text(input, None).as_bytes())) {
        assert_same_lines(name, &before, &after);
    }
}

#[test]
fn modules_come_back_the_same() {
    for name in ["everything.ll", "newer.ll", "symbols.ll"] {
        assert_comes_back(name, &module(name));
    }
    for name in ["julia-view-bounds", "rust-enum-shapes", "zig-optional-vectors", "clc-stencil-3d-typed-o2"] {
        assert_comes_back(name, &case(&format!("languages/{name}")));
    }
}

#[test]
fn debug_info_comes_back_the_same() {
    let Some(text) = with_debug_info(22) else { return };
    assert_comes_back("debug.cpp", &text);
}

#[test]
fn line_ends_change_nothing() {
    let text = String::from_utf8(module("everything.ll")).unwrap();
    assert_eq!(to_text(text.as_bytes(), None), to_text(text.trim_end().replace('\n', "\r\n").as_bytes(), None));
}

#[test]
fn numbers_have_their_exact_bits() {
    let cases: &[(&str, u64)] = &[
        ("float f0x40490FDB", 0x4049_0FDB),
        ("float 1.000000e-01", 0x3DCC_CCCD),
        // Rounding to double first would give 0x3F800000.
        ("float 1.00000005960464477539062500000000000001", 0x3F80_0001),
        ("float 0x7FF0000020000000", 0x7F80_0001),
        ("float +inf", 0x7F80_0000),
        ("float +qnan", 0x7FC0_0000),
        ("float -nan(0x12345)", 0xFFC1_2345),
        ("float +snan(0x200001)", 0x7FA0_0001),
        ("float -0x1.8p3", 0xC140_0000),
        ("half 1.000000e-01", 0x2E66),
        ("half 0x3FF0000000000000", 0x3C00),
        // A hair past the middle between two halves, further down than any float reaches.
        ("half 1.00048828125000000000000000000000000000000000001", 0x3C01),
        ("half 1.00048828125", 0x3C00),
        ("half 1.0e-9999", 0),
        ("half 1.0e9999", 0x7C00),
        ("half +snan", 0x7D00),
        ("half -inf", 0xFC00),
        ("bfloat 1.5", 0x3FC0),
        ("double 4.940660e-324", 1),
        ("double -0.0", 1 << 63),
        ("b32 -2", 0xFFFF_FFFE),
        ("i64 18446744073709551615", u64::MAX),
        ("i16 s0xFF", 0xFFFF),
        ("i3 -4", 4),
    ];
    for &(spelling, bits) in cases {
        let module = read(format!("@g = global {spelling}").as_bytes());
        let found = module.as_bits(module.globals.values().next().unwrap().initializer.unwrap());
        assert_eq!(found, Some(bits), "{spelling}");
    }
}

#[test]
fn typed_pointers_keep_their_pointees() {
    let text = module("typed.ll");
    for input in [Some(text.clone()), assemble(15, &text)].into_iter().flatten() {
        let module = read(&input);
        let walk = module.functions.values().next().unwrap();
        let declared: Vec<_> = walk.params.iter().map(|param| module.describe(param.declared.unwrap())).collect();
        assert_eq!(
            declared,
            ["%List addrspace(1)*", "%opencl.image2d_ro_t addrspace(1)*", "<4 x float> addrspace(3)*"]
        );
        assert_eq!(walk.kernel.as_ref().unwrap().required_group_size, Some([8, 4, 1]));
        let TypeKind::TypedPointer { pointee, .. } = module.types.kind(walk.params[0].declared.unwrap()) else {
            panic!()
        };
        let TypeKind::Struct(list) = module.types.kind(pointee) else { panic!() };
        assert_eq!(module.types[list].declared.as_ref().unwrap()[1], walk.params[0].declared.unwrap());
        let body = walk.body.as_ref().unwrap();
        let names: Vec<_> = body.placed().map(|id| body[id].inst.name()).collect();
        assert_eq!(names, ["alloca", "bitcast", "memset", "getelementptr", "load", "call", "ret"]);
    }
}

#[test]
fn debug_locations_give_source_lines() {
    let Some(text) = with_debug_info(22) else { return };
    for input in [assemble(22, &text), Some(text)].into_iter().flatten() {
        let module = read(&input);
        let (_, body) = module.bodies().next().unwrap();
        let mut notes = body.placed().flat_map(|id| &module.notes[body[id].notes]);
        let loop_line =
            String::from_utf8(crate::module("debug.cpp")).unwrap().lines().position(|line| line.contains("for ("));
        assert!(notes.any(|note| matches!(*note, Note::Source { line, .. } if Some(line as usize - 1) == loop_line)));
    }
}

#[test]
fn an_array_of_numbers_reads_the_same_in_every_spelling() {
    let written = |constant: &str| to_text(format!("@a = constant {constant}").as_bytes(), None);
    for (plain, other) in [
        ("[2 x i16] [i16 -1, i16 16]", "[2 x i16] [i16 65535, i16 u0x10]"),
        ("[2 x i64] [i64 1, i64 -1]", "[2 x i64] [i64 1, i64 18446744073709551615]"),
        ("[2 x float] [float 1.5, float 0.0]", "[2 x float] [float 0x3FF8000000000000, float zeroinitializer]"),
        ("[2 x i8] [i8 65, i8 -1]", r#"[2 x i8] c"A\FF""#),
    ] {
        assert_eq!(written(plain), written(other));
    }
    assert!(written("[2 x i32] [i32 7, i32 undef]").contains("[i32 7, i32 undef]"));
}
