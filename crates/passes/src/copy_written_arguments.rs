//! Gives each work-item its own copy of a struct that a kernel takes by value and may change. CPU drivers hand all
//! work-items of a group the same one.

use crate::*;
use planish_ir::*;
use rustc_hash::FxHashMap;

pub const PASS: Pass = Pass {
    name: "copy-written-arguments",
    promise: "A kernel only reads the structs that it takes by value.",
    run: |module, _| {
        for (kernel, params) in affected(module) {
            module.edit(kernel, |build| copy(build, &params));
        }
        Ok(())
    },
    find: Some(find),
};

fn find(module: &Module) -> Vec<Finding> {
    let finding = |(kernel, params): (FunctionId, Vec<usize>)| Finding {
        function: Some(module.function_name(kernel).to_owned()),
        place: module.functions[kernel].place,
        construct: format!("a write to argument {}, which is passed by value", params[0]),
        obstacle: None,
    };
    affected(module).into_iter().map(finding).collect()
}

/// Each kernel that may write to arguments, with their positions.
fn affected(module: &Module) -> Vec<(FunctionId, Vec<usize>)> {
    let is_candidate = |function: &Function| function.kernel.is_some() && function.params.iter().any(is_by_value);
    let kernels = module.bodies().filter(|&(id, _)| is_candidate(&module.functions[id]));
    let written = kernels.map(|(id, body)| (id, written_params(module, &module.functions[id], body)));
    written.filter(|(_, params)| !params.is_empty()).collect()
}

fn is_by_value(param: &Param) -> bool {
    param.by_value.is_some()
}

fn written_params(module: &Module, kernel: &Function, body: &Body) -> Vec<usize> {
    let positions = (0..kernel.params.len()).filter(|&index| is_by_value(&kernel.params[index]));
    let mut roots: FxHashMap<Value, usize> = positions.map(|index| (body.params[index].into(), index)).collect();
    for &id in body.cfg().reverse_postorder().iter().flat_map(|&block| &body.blocks[block].insts) {
        if let Inst::Gep { base, .. } | Inst::Cast { op: CastOp::Bitcast | CastOp::AddrSpace, value: base } =
            body[id].inst
            && let Some(&root) = roots.get(&base)
        {
            roots.insert(id.into(), root);
        }
    }
    let mut written = Vec::new();
    for id in body.placed().filter(|&id| !roots.contains_key(&id.into())) {
        let mut note = |pointer: Value| written.extend(roots.get(&pointer).copied());
        match body[id].inst {
            Inst::Load { .. } | Inst::Debug { .. } => {}
            Inst::Copy { to, .. } => note(to),
            Inst::Call { callee, args } => {
                let is_copied = |index: usize| module.functions[callee].params.get(index).is_some_and(is_by_value);
                body[args].iter().enumerate().filter(|&(index, _)| !is_copied(index)).for_each(|(_, &arg)| note(arg));
            }
            _ => body.for_each_operand(id, note),
        }
    }
    written.sort_unstable();
    written.dedup();
    written
}

/// The old parameter becomes the variable, so that its uses stand.
fn copy(build: &mut Builder, params: &[usize]) {
    let (mut variables, mut copies) = (Vec::new(), Vec::new());
    for &index in params {
        let (param, variable) = (build.module.functions[build.function].params[index], build.body.params[index]);
        let (Some(allocated), data) = (param.by_value, build.body[variable]) else { continue };
        let (align, size) =
            (param.align.unwrap_or(build.module.types.align(allocated)), build.module.types.size(allocated));
        let (argument, size_type) = (build.body.insts.push(data), build.index_type(variable.into()));
        build.body.params[index] = argument;
        build.body[variable].inst = Inst::Alloca { allocated, count: None, align };
        let (to, from, size) = (variable.into(), argument.into(), build.int(size_type, size as i64));
        let copy =
            Inst::Copy { to, from, size, to_align: align, from_align: align, volatile: false, may_overlap: false };
        variables.push(variable);
        copies.push(build.body.insts.push(InstData::new(copy, Type::VOID, data.place)));
    }
    let entry = build.body.entry();
    build.body.blocks[entry].insts.splice(..0, variables.into_iter().chain(copies));
}
