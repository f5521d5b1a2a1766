//! Bitcode from each version of LLVM means what its text means, and so does ours.

use crate::*;
use planish_ir::*;

/// The module's text without what LLVM's versions add to, drop from and reorder in its annotations.
fn bare_lines(mut module: Module) -> Vec<String> {
    for global in module.globals.values_mut() {
        global.notes = Notes::NONE;
    }
    for function in module.functions.values_mut() {
        function.notes = Notes::NONE;
        function.removed = module.strings[function.name].starts_with("llvm.mem");
        function.params.iter_mut().for_each(|param| param.notes = Notes::NONE);
        let Some(body) = &mut function.body else { continue };
        body.insts.values_mut().for_each(|data| data.notes = Notes::NONE);
        for block in body.blocks.values_mut() {
            block.insts.retain(|&id| !matches!(body.insts[id].inst, Inst::Debug { .. } | Inst::Lifetime { .. }));
        }
    }
    (module.origin, module.metadata.named) = Default::default();
    let text = String::from_utf8(planish_llvm::text::write(&mut module, None).unwrap()).unwrap();
    let is_kept = |line: &&str| {
        !line.is_empty() && !line.starts_with("attributes") && !(line.starts_with("declare") && line.contains("@llvm."))
    };
    let without_group =
        |line: &str| line.split(' ').filter(|word| !word.starts_with('#')).collect::<Vec<_>>().join(" ");
    let (mut types, rest): (Vec<_>, Vec<_>) =
        text.lines().filter(is_kept).map(without_group).partition(|line| line.starts_with('%'));
    types.sort();
    [types, rest].concat()
}

#[test]
fn each_version_gives_what_the_text_gives() {
    let inputs = [
        (15, "everything", module("everything.ll")),
        (15, "typed", case("languages/clc-byval-params-typed-o0")),
        (19, "hash", case("languages/julia-int128-hash")),
        (22, "shapes", case("languages/rust-enum-shapes")),
        (23, "floats", case("llvm23/clc-float-spellings-23")),
    ];
    for (oldest, name, text) in inputs {
        for bitcode in [15, 19, 22, 23]
            .into_iter()
            .filter(|&version| version >= oldest)
            .filter_map(|version| assemble(version, &text))
        {
            assert_same_lines(name, &bare_lines(read(&text)), &bare_lines(read(&bitcode)));
        }
    }
}

#[test]
fn annotations_and_debug_info_are_read_whole() {
    for text in [Some(module("everything.ll")), Some(module("newer.ll")), with_debug_info(22)].into_iter().flatten() {
        let Some(bitcode) = assemble(22, &text) else { return };
        let (Some(before), Some(after)) =
            (printed_by(22, &bitcode), printed_by(22, to_text(&bitcode, None).as_bytes()))
        else {
            return;
        };
        assert_same_lines("bitcode as text", &before, &after);
    }
}

#[test]
fn our_bitcode_says_what_our_text_says() {
    for (version, text) in [(15, Some(module("everything.ll"))), (15, with_debug_info(15)), (19, with_debug_info(23))] {
        let Some(text) = text else { return };
        let bitcode = planish_llvm::bitcode::write(&mut read(&text), Some(version)).unwrap();
        let Some(assembled) = assemble(version, to_text(&text, Some(version)).as_bytes()) else { return };
        let (Some(expected), Some(found)) = (printed_by(version, &assembled), printed_by(version, &bitcode)) else {
            return;
        };
        assert_same_lines("our bitcode", &expected, &found);
        assert_same_lines("read again", &bare_lines(read(&assembled)), &bare_lines(read(&bitcode)));
    }
}

#[test]
fn rustc_bitcode_gives_what_its_text_gives() {
    let source = b"#![no_std] #[unsafe(no_mangle)] pub fn f(v: &mut [u128], x: f32) -> f32 { v.rotate_left(v[0] as usize); x.max(0.1) }";
    let flags = ["--crate-type=lib", "-g", "-O", "-Cpanic=abort", "-o-", "-"];
    let emit = |kind: &str| Some(succeed(tool("rustc")?.args(flags).arg(format!("--emit={kind}")), source));
    let (Some(text), Some(bitcode)) = (emit("llvm-ir"), emit("llvm-bc")) else { return };
    let instructions = |input: &[u8]| {
        read(input)
            .bodies()
            .map(|(_, body)| body.placed().map(|id| body[id].inst.name()).collect())
            .collect::<Vec<Vec<_>>>()
    };
    assert!(!instructions(&text).is_empty());
    assert_eq!(instructions(&text), instructions(&bitcode));
}

#[test]
fn a_wrapper_header_changes_nothing() {
    let bitcode = planish_llvm::bitcode::write(&mut read(&module("everything.ll")), None).unwrap();
    let header = [0x0B17_C0DE, 0, 20, bitcode.len() as u32, 7].map(u32::to_le_bytes).concat();
    assert_eq!(to_text(&[&header[..], &bitcode, &[0; 12]].concat(), None), to_text(&bitcode, None));
}

#[test]
fn a_resume_is_unreachable() {
    let text = b"declare i32 @routine(...)
        define void @f() personality ptr @routine {
          ret void
        cleanup:
          resume { ptr, i32 } poison
        }";
    let Some(bitcode) = assemble(22, text) else { return };
    assert!(to_text(&bitcode, None).contains("unreachable"));
}
