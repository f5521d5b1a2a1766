//! What LLVM would not read is refused or, if it is only metadata, dropped. LLVM 23 judges each case both ways.

use crate::*;

fn llvm_refuses(text: &str) -> bool {
    let flags = ["-cc1", "-w", "-triple", "spir64", "-disable-llvm-passes", "-emit-llvm-only", "-xir", "-"];
    tool("clang-23").is_none_or(|mut clang| !feed(clang.args(flags), text.as_bytes()).status.success())
}

#[track_caller]
fn assert_not_written(text: &str, words: &str) {
    let error = planish_llvm::text::write(&mut read(text.as_bytes()), None).expect_err(text);
    assert!(error.to_string().contains(words), "{text}: {error}");
    assert!(llvm_refuses(text), "{text}");
}

/// `rest` follows a function that has these instructions.
fn function(instructions: &str, rest: &str) -> String {
    format!("define void @f(ptr %p, i32 %n, i1 %b, float %x, <4 x i32> %v) {{\n{instructions}\nret void\n}}\n{rest}")
}

#[test]
fn malformed_symbols_and_attributes_are_refused() {
    let cases = [
        ("declare void @f() #0 attributes #0 = { nounwand }", "`nounwand` is not known"),
        ("declare void @f() memory(argmem: all)", "memory(argmem: all)"),
        ("declare void @f() \"frame-pointer\"=\"some\"", "frame-pointer"),
        ("declare void @f(ptr dereferenceable(0))", "dereferenceable(0)"),
        ("declare void @f(i32 immarg)", "immarg"),
        ("declare void @f(i32) define void @g() { call void @f(i32 nonnull 1) ret void }", "nonnull"),
        ("declare void @f(ptr addrspace(16777216))", "24 bits"),
        ("@g = common global i32 1", "`common`"),
        ("declare spir_kernel void @f(...)", "variable arguments"),
        ("declare void @f(metadata)", "`metadata`"),
        ("define void @f(ptr %p) { %q = getelementptr { i8, i8 }, ptr %p, i64 0, i64 1 ret void }", "with an i32"),
        ("declare noinline i32 @f()", "`noinline`"),
        ("declare void @f(ptr elementtype(i8))", "elementtype"),
        ("declare void @f(i8) define void @g() { call void @f(i8 align 1 0) ret void }", "align 1"),
        ("declare void @f() #0 attributes #0 = { addrspace(none) }", "addrspace(none)"),
        ("define void @f(ptr %p) { call void %p(ptr noinline %p) ret void }", "`noinline`"),
        ("define void @f(ptr %p) { %v = load atomic i24, ptr %p acquire, align 4 ret void }", "power of two"),
        ("define void @f(ptr %p) { %v = atomicrmw add ptr %p, i8 1 unordered ret void }", "`unordered`"),
        ("define void @f(ptr %p) { %v = load token, ptr %p, align 1 ret void }", "`token`"),
        ("define appending void @f() { ret void }", "`appending`"),
        ("define common void @f() { ret void }", "`common`"),
        ("@g = appending global i8 0", "`appending`"),
        ("@llvm.used = global [1 x ptr] [ptr @llvm.used]", "`appending`"),
        ("@g = thread_local thread_local global i8 0", "`thread_local`"),
        ("@g = thread_local(1) global i8 0", "`thread_local(1)`"),
        ("@g = unnamed_addr hidden global i8 0", "`hidden`"),
        ("@g = dllimport global i8 0", "`dllimport`"),
        ("@g = global i8 0, gc \"x\"", "`gc"),
        ("@g = global i8 0, comdat", "$g is not defined"),
        ("$g = comdat any @g = external global i8, comdat", "comdat"),
        ("declare void @f(token)", "`token`"),
        ("define void @f(ptr %p) { %q = getelementptr metadata, ptr %p, i64 1 ret void }", "`metadata`"),
        ("declare noundef void @f()", "`noundef`"),
        ("declare void @f(ptr readonly writeonly)", "with `readonly`"),
        ("declare void @f() optnone", "`optnone`"),
        ("declare ptr @f(ptr returned, ptr returned)", "`returned`"),
        ("declare range(i8 0, 2) i32 @f()", "`range"),
        ("declare void @f(ptr initializes((4, 8), (0, 4)))", "`initializes"),
        ("declare void @f() define void @g() { call void @f() speculatable ret void }", "`speculatable`"),
        ("define i8 @f(i8 %x) naked { ret i8 %x }", "`naked`"),
        ("declare void @f(ptr writable) memory(read)", "`writable`"),
        ("@g = global i8 0 @a = weak alias i8, ptr @g @b = alias i8, ptr @a", "an alias"),
        ("define void @llvm.trap() { ret void }", "a body"),
        ("declare void @llvm.trap() @g = global ptr @llvm.trap", "no address"),
    ];
    cases.into_iter().for_each(|(text, words)| assert_not_written(text, words));
    // LLVM would cut this number short without a word.
    let error = planish_llvm::text::write(&mut read(b"declare cc1024 void @f()"), None).unwrap_err();
    assert!(error.to_string().contains("cc1024"));
}

#[test]
fn malformed_calls_of_intrinsics_are_refused() {
    let cases = [
        ("call i32 (i32, ...) @llvm.ctpop.i32(i32 %n)", "type"),
        ("call i32 @llvm.minimum.f32(i32 %n, i32 %n)", "type"),
        ("call { i32, i8 } @llvm.smul.with.overflow.i32(i32 %n, i32 %n)", "type"),
        ("call void @llvm.memcpy.p0.p0.i32(ptr %p, ptr %p, i32 %n, i32 0)", "type"),
        ("call void @llvm.memcpy.p0.p0.i32(ptr %p, ptr %p, i32 %n, i1 %b)", "operand 3"),
        ("call i32 @llvm.abs.i32(i32 %n, i1 undef)", "operand 1"),
        ("call i32 @llvm.smul.fix.i32(i32 %n, i32 %n, i32 32)", "range"),
        ("call <2 x i32> @llvm.vector.extract.v2i32.v4i32(<4 x i32> %v, i64 4)", "range"),
        ("call <4 x i32> @llvm.matrix.transpose.v4i32(<4 x i32> %v, i32 2, i32 3)", "range"),
        ("call i8 @llvm.spv.thread.id.i8(i8 0)", "type"),
        ("call ptr @llvm.threadlocal.address.p0(ptr @f)", "range"),
        ("call void @llvm.assume(i1 true) [ \"align\"(ptr %p) ]", "bundle"),
        ("call half @llvm.fptrunc.round.f16.f32(float %x, metadata !\"round.up\")", "no mode"),
    ];
    cases.into_iter().for_each(|(call, words)| assert_not_written(&function(call, ""), words));
}

#[test]
fn what_only_older_versions_take_is_kept_unless_a_newer_one_is_asked_for() {
    let cases = [
        ("call spir_kernel void @k()", "a call of a kernel", 19),
        ("getelementptr <4 x i1>, ptr %p, i64 0, i64 1", "not whole bytes", 22),
    ];
    for (instruction, words, version) in cases {
        let text = function(instruction, "declare spir_kernel void @k()");
        let error = planish_llvm::text::write(&mut read(text.as_bytes()), Some(23)).expect_err(&text);
        assert!(error.to_string().contains(words) && llvm_refuses(&text), "{text}: {error}");
        for asked in [None, Some(version)] {
            assemble(version, to_text(text.as_bytes(), asked).as_bytes());
        }
    }
}

/// `sound` comes back with `word` in it. With each change, LLVM refuses the input, and takes the output without it.
#[track_caller]
fn assert_kept_while_sound(sound: &str, word: &str, changes: &[(&str, &str)]) {
    let written = |text: &str| {
        let bitcode = planish_llvm::bitcode::write(&mut read(text.as_bytes()), None).unwrap();
        assemble(23, &bitcode);
        let text = to_text(text.as_bytes(), None);
        assemble(23, text.as_bytes());
        text
    };
    assert!(written(sound).contains(word), "{sound}");
    for (old, new) in changes {
        let faulty = sound.replacen(old, new, 1);
        assert!(llvm_refuses(&faulty) && !written(&faulty).contains(word), "{faulty}");
    }
}

#[test]
fn faulty_attachments_are_dropped() {
    let cases: [(_, _, &[_]); _] = [
        ("load i8, ptr %p, !noundef !{}", "noundef", &[("{}", "{i8 0}")]),
        ("load ptr, ptr %p, !nonnull !{}", "nonnull", &[("load ptr", "load i8")]),
        ("load ptr, ptr %p, !align !{i64 8}", "!align", &[("i64 8", "i64 6"), ("i64", "i32")]),
        ("fdiv float %x, %x, !fpmath !{float 2.5}", "fpmath", &[("2.5", "-2.5")]),
        ("select i1 %b, i32 %n, i32 0, !prof !{!\"branch_weights\", i32 1, i32 9}", "prof", &[(", i32 9", "")]),
        (
            "load i8, ptr %p, !range !{i8 -9, i8 -2, i8 5, i8 -100}",
            "range",
            &[("load i8", "load i16"), ("i8 -2", "i8 5"), ("-100", "-9"), (", i8 -100", ""), ("-2", "-9")],
        ),
        (
            "load i8, ptr %p, !noalias !{!{!\"scope\", !{!\"domain\"}}}",
            "noalias",
            &[("!\"scope\"", "i8 0"), ("!\"domain\"", ""), ("!{!\"domain\"}", "!\"domain\"")],
        ),
    ];
    for (instruction, word, changes) in cases {
        assert_kept_while_sound(&function(instruction, ""), word, changes);
    }
}

#[test]
fn faulty_access_tags_are_dropped() {
    let plain = r#"!0 = !{!1, !2, i64 4}  !1 = !{!"pair", !3, i64 0, !2, i64 4}
        !2 = !{!"int", !3, i64 0}  !3 = !{!"char", !4, i64 0}  !4 = !{!"root"}"#;
    let changes = [
        ("load i32,", "getelementptr i32,"),
        ("!1, !2, i64 4", "!1, !2, i64 0"),
        ("!1, !2, i64 4", "!1, !2, i64 5"),
        ("!1, !2, i64 4", "!1, !2, i32 4"),
        ("!1, !2, i64 4", "!1, !2, i64 4, i64 2"),
        ("!1, !2, i64 4", "!1, !1, i64 0"),
        ("!\"pair\", !3, i64 0", "!\"pair\", !3, i64 8"),
        ("!\"char\", !4", "!\"char\", !2"),
    ];
    let loading = |nodes: &str| function("load i32, ptr %p, !tbaa !0", nodes);
    assert_kept_while_sound(&loading(plain), "tbaa", &changes);
    let sized = r#"!0 = !{!1, !2, i64 4, i64 4}  !1 = !{!3, i64 8, !"pair", !2, i64 0, i64 4, !2, i64 4, i64 4}
        !2 = !{!3, i64 4, !"int"}  !3 = !{!"root"}"#;
    assert_kept_while_sound(&loading(sized), "tbaa", &[("!2, i64 4, i64 4}", "!2, i64 4}")]);
    assert_kept_while_sound(&loading(r#"!0 = !{!"int", !{!"root"}}"#), "tbaa", &[]);
}

#[test]
fn faulty_module_flags_are_dropped() {
    let sound = r#"!llvm.module.flags = !{!0, !1}  !0 = !{i32 1, !"other", i32 0}  !1 = !{i32 7, !"flag", i32 77}"#;
    let changes = [("i32 7,", "i32 0,"), ("i32 7,", "i32 5,"), ("i32 7,", ""), ("flag\"", "other\"")];
    assert_kept_while_sound(sound, "77", &changes);
}

#[test]
fn debug_info_that_llvm_cannot_read_is_dropped() {
    let sound = r#"define void @f() !dbg !3 { ret void, !dbg !DILocation(line: 2, column: 3, scope: !3) }
        !llvm.module.flags = !{!0}  !llvm.dbg.cu = !{!1}  !0 = !{i32 2, !"Debug Info Version", i32 3}
        !1 = distinct !DICompileUnit(language: DW_LANG_C, file: !2, emissionKind: FullDebug)
        !2 = !DIFile(filename: "a.c", directory: "")
        !3 = distinct !DISubprogram(name: "f", type: !DISubroutineType(types: !{}), unit: !1, templateParams: !{!4},
            spFlags: DISPFlagDefinition)
        !4 = !DITemplateValueParameter(tag: DW_TAG_GNU_template_template_param, value: !"list")"#;
    let changes = [
        (", scope: !3", ""),
        ("scope: !3", "scope: null"),
        ("line: 2", "line: 2, line: 2"),
        ("line: 2", "lane: 2"),
        ("column: 3", "column: 65536"),
        ("DW_LANG_C", "DW_TAG_member"),
        ("\"a.c\"", "7"),
        ("distinct !DISub", "!DISub"),
        ("!DIFile", "!DIFolder"),
    ];
    assert_kept_while_sound(sound, "DILocation", &changes);
}
