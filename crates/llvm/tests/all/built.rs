//! What no reader of LLVM IR makes, but passes and the reader of SPIR-V do, is written as valid LLVM IR.

use crate::*;
use planish_ir::*;

fn built_module() -> Module {
    let mut module = Module::new(DataLayout::opencl(64));
    let (name, lanes) = (module.strings.name("twice"), module.types.vector(Type::F32, 2));
    let pointer = module.types.pointer(Space::GLOBAL);
    let structs = [name, name, Name::NONE].map(|name| module.types.named_struct(name, &[Type::I32, lanes], false));
    let tile = module.globals.push(Global::new(name, structs[1], Space::LOCAL, None, Place::UNKNOWN));
    let inner = module.functions.push(Function::new(name, Linkage::External, [pointer, Type::F32], Type::VOID));
    module.functions[inner].kernel = Some(Kernel { required_group_size: Some([2, 1, 1]), ..Kernel::default() });
    module.define(inner, |build| {
        let (out, number, access) = (build.param(0), build.param(1), Access::plain(Align::covering(4)));
        let address = build.module.address_of(tile);
        let bits = build.module.expression(Type::I16, ExpressionOp::Cast(CastOp::PtrToInt), &[address], Hints::empty());
        let wide = build.module.expression(Type::I32, ExpressionOp::Cast(CastOp::ZExt), &[bits], Hints::empty());
        let (vector, path) = (build.construct(lanes, &[number, number]), build.body.list(&[1, 1]));
        let aggregate = build.construct(structs[0], &[wide.into(), vector]);
        let whole = build.push(Inst::Insert { aggregate, value: number, path }, structs[0]);
        let lane = build.push(Inst::Extract { aggregate: whole.into(), path }, Type::F32);
        (build.body[whole].name, build.body[lane].name, build.body[lane].hints) = (name, name, Hints::all());
        let (slot, size, byte) =
            (build.alloca(structs[2], access.align, name), build.int(Type::I64, 8), build.zero(Type::I8));
        build.push(Inst::Lifetime { start: true, pointer: slot }, Type::VOID);
        build.push(Inst::Fill { to: slot, byte, size, align: access.align, volatile: false }, Type::VOID);
        build.store(out, lane.into(), access);
        build.ret(None);
    });
    let outer = module.functions.push(Function::new(Name::NONE, Linkage::Internal, [pointer, Type::F32], Type::VOID));
    module.define(outer, |build| {
        build.call(inner, &[build.param(0), build.param(1)]);
        build.ret(None);
    });
    verify(&module).unwrap();
    module
}

#[test]
fn what_passes_make_is_valid_llvm() {
    let text = planish_llvm::text::write(&mut built_module(), None).unwrap();
    let bitcode = planish_llvm::bitcode::write(&mut built_module(), None).unwrap();
    assemble(15, &text);
    for lines in [printed_by(22, &text), printed_by(22, &bitcode)].into_iter().flatten() {
        assert_has(
            &lines.join("\n"),
            &["spir_kernel void @twice(", "!reqd_work_group_size", "zext i16", "extractelement", "@llvm.memset"],
        );
    }
}
