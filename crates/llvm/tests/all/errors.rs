//! Bad and unsupported input is refused at its line, by name.

use crate::*;

#[track_caller]
fn assert_refused(text: &str, line: u32, words: &str) {
    let error = try_read(text.as_bytes()).expect_err(words);
    assert!(
        error.to_string().contains(words) && error.0.place.0 == line,
        "{}: {error}, not {line}: {words}",
        error.0.place.0
    );
}

#[test]
fn faults_in_a_body_are_named() {
    let cases = [
        ("%x = add i32 %missing, 1", "%missing is not defined"),
        ("%x = add i64 %n, 1", "%n has type i32, but is used as i64"),
        ("%n = add i32 1, 1", "%n is defined twice"),
        ("%x = frobnicate i32 %n", "expected an instruction, found `frobnicate`"),
        ("%x = store i32 1, ptr %p", "gives no value"),
        ("%x = load i32, ptr %p, align 3", "`align 3`"),
        ("%x = load %Missing, ptr %p", "%Missing is not defined"),
        ("%x = fadd float 0x3FB999999999999A, 1.0", "a value of type float"),
        ("%x = extractvalue { i32 } poison, 1", "does not name a member"),
        ("%x = load <vscale x 4 x i32>, ptr %p", "scalable vector"),
        ("%x = va_arg ptr %p, i32", "`va_arg`"),
        ("%x = load i5000, ptr %p", "5000 bits"),
        ("store i32 1, ptr %p, !note !9", "!9 is not defined"),
        ("br label %nowhere", "the block %nowhere is not defined"),
        ("call void @missing()", "@missing is not defined"),
        ("call void asm \"nop\", \"\"()", "inline assembly"),
        ("call void %p() [ \"deopt\"(i32 1) ]", "operand bundle"),
        ("invoke void %p() to label %a unwind label %b", "exceptions"),
        ("indirectbr ptr %p, []", "`indirectbr`"),
        ("%x = load atomic i32, ptr %p release, align 4", "the order `release`"),
        ("store atomic i32 1, ptr %p acquire, align 4", "the order `acquire`"),
        ("%x = cmpxchg ptr %p, i32 0, i32 1 seq_cst acq_rel", "the order `acq_rel`"),
    ];
    for (line, words) in cases {
        assert_refused(&format!("define void @f(ptr %p, i32 %n) {{\n  {line}\n  ret void\n}}\n"), 2, words);
    }
}

#[test]
fn faults_outside_bodies_are_named() {
    assert_refused("\n%A = type { %B }\n%B = type { %A }", 3, "holds itself");
    assert_refused("@g = global i32 0\n@g = global i32 0", 2, "@g is defined twice");
    assert_refused("@g = global [2 x i8] [i8 1]", 1, "needs 2 members");
    assert_refused("@g = external global i8\n@a = alias i8, ptr @g", 2, "names an import");
    assert_refused("@g = global ptr @a\n@a = alias i8, ptr @a", 2, "an alias is nested");
    assert_refused("@g = global [1099511627776 x i16] zeroinitializer", 1, "larger than");
    for part in ["i64:7", "i64:65", "i64:64:32", "i8:16", "v16:65536", "ex", "m:q", "n8:x", "Fx8", "p:32:32:32:64", ""]
    {
        assert_refused(&format!("\ntarget datalayout = \"e-{part}\""), 2, &format!("`{part}`"));
    }
    assert_refused("declare void @llvm.trap()\ndefine void @f() { call void @llvm.trap(i8 1) ret void }", 2, "type of");
    assert_refused("$c = comdat some", 1, "a kind of comdat");
    assert_refused("@g = global i8 0\n@a = alias void (void), ptr @g", 2, "type void");
    assert_refused("!0 = !llvm.dbg.value()", 1, "a kind of node");
    assert_refused("kernel void f() {}", 1, "found `kernel`");
    assert_refused("define void @f() {\n  call void @later()\n  %x = add i32 1,", 3, "the file ends");
}

#[test]
fn deep_nesting_is_refused() {
    let deep = |open: &str, close: &str, core: &str| format!("{}{core}{}", open.repeat(5000), close.repeat(5000));
    let chain: String = (0..5000).map(|level| format!("%t{level} = type {{ %t{} }}\n", level + 1)).collect();
    let texts = [
        format!("@g = external global {}", deep("[1 x ", "]", "i8")),
        format!("@g = external global i8{}", "*".repeat(5000)),
        format!("@g = global i8 {}", deep("xor (i8 1, i8 ", ")", "1")),
        format!("!0 = {}", deep("!{", "}", "")),
        chain,
    ];
    for text in texts {
        assert!(try_read(text.as_bytes()).unwrap_err().to_string().contains("nested more than 256 deep"));
    }
}

#[test]
fn bitcode_is_refused_by_name_too() {
    let Some(bitcode) = assemble(22, b"define void @f(ptr %p) {\n %x = va_arg ptr %p, i32\n ret void\n}") else {
        return;
    };
    let error = try_read(&bitcode).unwrap_err();
    assert!(error.to_string().contains("`va_arg`") && error.0.function.as_deref() == Some("f"), "{error}");
    assert!(try_read(&bitcode[..200]).unwrap_err().to_string().contains("cut short"));
}
