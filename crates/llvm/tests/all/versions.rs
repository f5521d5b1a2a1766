//! What is written for a version of LLVM, that version reads and verifies.

use crate::*;

#[test]
fn each_version_reads_what_is_written_for_it() {
    let latest = case("llvm23/clc-float-spellings-23");
    for input in
        [Some(module("newer.ll")), Some(module("symbols.ll")), Some(latest), with_debug_info(23)].into_iter().flatten()
    {
        for version in [15, 19, 22] {
            assemble(version, to_text(&input, Some(version)).as_bytes());
            let bitcode = planish_llvm::bitcode::write(&mut read(&input), Some(version)).unwrap();
            run(&format!("llvm-dis-{version}"), &[], &bitcode);
        }
    }
}

#[test]
fn newer_attributes_are_respelled() {
    let text = b"declare void @f(ptr captures(none), ptr captures(address) writable) memory(argmem: read)";
    let expected = "declare void @f(ptr nocapture, ptr) #0\n\nattributes #0 = { readonly argmemonly }";
    assert_eq!(to_text(text, Some(15)).trim(), expected);
}

#[test]
fn masked_accesses_get_their_alignment_as_an_operand() {
    let text = b"define void @f(ptr %p, <2 x ptr> %each, <2 x i1> %on) {
        %v = call <2 x i32> @llvm.masked.load.v2i32.p0(ptr align 8 %p, <2 x i1> %on, <2 x i32> poison)
        call void @llvm.masked.scatter.v2i32.v2p0(<2 x i32> %v, <2 x ptr> %each, <2 x i1> %on)
        ret void
    }";
    let older = to_text(text, Some(15));
    assert!(
        older.contains("(ptr %p, i32 8, <2 x i1> %on,") && older.contains("%each, i32 1, <2 x i1> %on)"),
        "{older}"
    );
    assemble(15, older.as_bytes());
}

#[test]
fn three_way_comparisons_are_expanded() {
    let text = b"define i32 @main() {
        %signed = call i8 @llvm.scmp.i8.i32(i32 -1, i32 1)
        %unsigned = call i8 @llvm.ucmp.i8.i32(i32 -1, i32 1)
        %difference = sub i8 %unsigned, %signed
        %status = sext i8 %difference to i32
        ret i32 %status
    }
    declare i8 @llvm.scmp.i8.i32(i32, i32)
    declare i8 @llvm.ucmp.i8.i32(i32, i32)";
    let older = to_text(text, Some(18));
    assert!(!older.contains("@llvm."));
    let Some(mut lli) = tool("lli-22") else { return };
    assert_eq!(feed(&mut lli, older.as_bytes()).status.code(), Some(2));
}

#[test]
fn what_a_version_lacks_is_refused_by_name() {
    let text = b"define void @f(ptr %p) {\n atomicrmw usub_sat ptr %p, i32 1 monotonic\n ret void\n}";
    let error = planish_llvm::text::write(&mut read(text), Some(19)).unwrap_err();
    assert_eq!((error.0.place.0, error.to_string().as_str()), (2, "LLVM 19 has no `atomicrmw usub_sat`"));
    assert!(
        planish_llvm::needs_opencl_expansion(&read(text), 19) && !planish_llvm::needs_opencl_expansion(&read(text), 20)
    );
}

#[test]
fn an_intrinsic_is_refused_only_before_its_version() {
    let intrinsics = [
        ("stepvector.v2i32", 20),
        ("vector.splice.v2i32", 19),
        ("vector.splice.left.v2i32", 22),
        ("vector.interleave2.v2i32", 19),
        ("vector.interleave3.v6i32", 21),
        ("experimental.constrained.tan.f32", 19),
    ];
    for (name, version) in intrinsics {
        let text =
            format!("declare void @llvm.{name}()\ndefine void @f() {{\n call void @llvm.{name}()\n ret void\n}}");
        let module = read(text.as_bytes());
        let is_lacking = [version - 1, version].map(|version| planish_llvm::needs_opencl_expansion(&module, version));
        assert_eq!(is_lacking, [true, false], "{name}");
    }
    let text = b"declare <2 x i32> @llvm.stepvector.v2i32()
        define <2 x i32> @f() {\n %v = call <2 x i32> @llvm.stepvector.v2i32()\n ret <2 x i32> %v\n}";
    let error = planish_llvm::text::write(&mut read(text), Some(19)).unwrap_err();
    assert_eq!(error.to_string(), "LLVM 19 has no `llvm.stepvector`");
}

#[test]
fn text_and_bitcode_each_come_back_as_both() {
    let old = b"@table = global { [2 x ptr] } zeroinitializer
        @slot = global ptr getelementptr inbounds ({ [2 x ptr] }, ptr @table, i32 0, inrange i32 0, i32 1)
        define void @f(ptr %p) { ret void }";
    for (version, text) in [(15, old.to_vec()), (22, module("symbols.ll")), (23, module("bytes.ll"))] {
        let (Some(bitcode), Some(expected)) = (assemble(version, &text), printed_by(version, &text)) else { continue };
        for input in [text, bitcode] {
            let bitcode = planish_llvm::bitcode::write(&mut read(&input), Some(version)).unwrap();
            for output in [to_text(&input, None).into_bytes(), bitcode] {
                assert_same_lines(&format!("LLVM {version}"), &expected, &printed_by(version, &output).unwrap());
            }
        }
    }
}
