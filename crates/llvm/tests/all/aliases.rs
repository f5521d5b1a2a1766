//! Aliases are seen through or dissolved.

use crate::*;
use planish_ir::*;

#[test]
fn aliases_stand_for_their_targets() {
    let text = b"@use = global ptr @far\n@far = alias i32, ptr @near\n@near = alias i32, ptr @g\n@g = global i32 1";
    for input in [Some(text.to_vec()), assemble(22, text)].into_iter().flatten() {
        let mut module = read(&input);
        planish_llvm::see_through_aliases(&mut module);
        let text = String::from_utf8(planish_llvm::text::write(&mut module, None).unwrap()).unwrap();
        assert!(text.contains("@use = global ptr @g\n") && text.contains("@far = alias i32, ptr @g\n"), "{text}");
    }
}

#[test]
fn exported_aliases_keep_their_names() {
    let text = b"@first = alias void (), ptr @hidden\n@second = alias void (), ptr @hidden
        define private spir_kernel void @hidden() { ret void }";
    for input in [Some(text.to_vec()), assemble(19, text)].into_iter().flatten() {
        let mut module = read(&input);
        planish_llvm::dissolve_aliases(&mut module);
        let kernels =
            module.live_functions().filter(|(_, function)| function.kernel.is_some() && !function.linkage.is_local());
        assert_eq!(kernels.map(|(id, _)| module.function_name(id)).collect::<Vec<_>>(), ["first", "second"]);
    }
}

#[test]
fn calls_through_aliases_become_direct() {
    let mut module = read(&module("symbols.ll"));
    planish_llvm::dissolve_aliases(&mut module);
    verify(&module).unwrap();
    let is_indirect = |data: &InstData| matches!(data.inst, Inst::CallIndirect { .. });
    assert!(!module.bodies().any(|(_, body)| body.insts.values().any(is_indirect)));
    assemble(22, &planish_llvm::text::write(&mut module, None).unwrap());
}
