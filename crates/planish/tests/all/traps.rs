//! What a trap prints, and what it may cost. tests/cases/traps has what drivers do with one.

use crate::{refusal, repeated, text_with};
use planish::{Format, Input, Options};

const TRAP: &str = "declare void @llvm.trap()
    define spir_kernel void @\"100%s\"() {
      call void @llvm.trap()
      unreachable
    }";

#[test]
fn a_trap_names_its_place_as_text() {
    let code = planish::translate(Input::new("%n\n.ll", TRAP), &Options::new(Format::SpirvAssembly)).unwrap();
    let code = String::from_utf8(code).unwrap();
    let bytes = "trap at %%n?.ll:%u in 100%%s\n".bytes().map(|byte| format!(" %uchar_{byte}")).collect::<String>();
    assert!(code.contains(&bytes) && code.contains("OpConstant %uint 3"), "{code}");
}

#[test]
fn a_quiet_trap_prints_nothing() {
    for is_quiet in [false, true] {
        let code = text_with(TRAP, Format::SpirvAssembly, |options| options.quiet_traps = is_quiet);
        assert_eq!(code.contains("printf"), !is_quiet, "{code}");
    }
}

#[test]
fn inlining_for_a_trap_has_a_limit() {
    let source = "declare void @llvm.trap()\ndeclare void @_Z7barrierj(i32)\n".to_owned()
        + &repeated(60, "define internal void @f$() {\n call void @f^()\n call void @f^()\n ret void\n}\n")
        + "define internal void @f60() {\n call void @_Z7barrierj(i32 1)\n call void @llvm.trap()\n unreachable\n}
           define spir_kernel void @k() {\n call void @f0()\n ret void\n}";
    let error = refusal(source, Format::OpenclC, |_| {});
    assert!(error.message.contains("@k may trap"), "{error}");
}
