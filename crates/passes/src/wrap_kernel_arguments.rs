//! Gives kernel arguments a form that every driver takes, with the same bytes.

use crate::*;
use planish_ir::*;
use rustc_hash::FxHashMap;

/// Intel's CPU driver fails on a bare array, and OpenCL C has no such parameter.
pub const PASS: Pass = Pass {
    name: "wrap-kernel-arguments",
    promise: "A kernel takes each array or struct as a `byval` struct.",
    run: |module, _| {
        wrap_all(module);
        Ok(())
    },
    find: None,
};

/// OpenCL C 1.2 allows no pointer in an argument. The body still reads a pointer from those bytes.
pub const HIDE_POINTERS: Pass = Pass {
    name: "hide-argument-pointers",
    promise: "A struct that a kernel takes by value has integers in the place of its pointers.",
    run: |module, _| {
        let (Module { functions, types, .. }, mut known) = (module, FxHashMap::default());
        for param in
            functions.values_mut().filter(|function| function.kernel.is_some()).flat_map(|kernel| &mut kernel.params)
        {
            if let Some(ty) = param.by_value.filter(|&ty| types.holds(ty).contains(Holds::POINTER)) {
                (param.by_value, param.declared) = (Some(without_pointers(types, ty, &mut known)), None);
            }
        }
        Ok(())
    },
    find: None,
};

fn needs_wrapping(types: &Types, param: &Param) -> bool {
    param.by_value.map_or(types.is_aggregate(param.ty), |ty| !matches!(types.kind(ty), TypeKind::Struct(_)))
}

fn wrap_all(module: &mut Module) {
    let mut kernels = EntitySet::new();
    for (id, function) in module.live_functions().filter(|(_, function)| function.kernel.is_some()) {
        if function.body.is_some() && function.params.iter().any(|param| needs_wrapping(&module.types, param)) {
            kernels.insert(id);
        }
    }
    module.split_entries(&|id, _| kernels.contains(id));
    kernels.iter().for_each(|kernel| module.edit(kernel, wrap_parameters));
}

fn wrap_parameters(build: &mut Builder) {
    let mut loads = Vec::new();
    for index in 0..build.body.params.len() {
        let Module { functions, types, .. } = &mut *build.module;
        let param = &mut functions[build.function].params[index];
        if !needs_wrapping(types, param) {
            continue;
        }
        let (old, data) = (*param, param.by_value.unwrap_or(param.ty));
        let is_struct = matches!(types.kind(data), TypeKind::Struct(_));
        let by_value = Some(if is_struct { data } else { types.literal_struct(&[data], false) });
        *param = Param { by_value, declared: None, ..old };
        if old.by_value.is_none() {
            let (align, value) = (types.align(data), build.body.params[index]);
            *param = Param { by_value, align: Some(align), ..Param::new(types.pointer(Space::PRIVATE)) };
            let pointer = build.body.copy_as(value, param.ty);
            build.body.params[index] = pointer;
            build.body[value].inst = Inst::Load { pointer: pointer.into(), access: Access::plain(align) };
            loads.push(value);
        }
    }
    let entry = build.body.entry();
    build.body.blocks[entry].insts.splice(..0, loads);
}

fn without_pointers(types: &mut Types, ty: Type, known: &mut FxHashMap<Type, Type>) -> Type {
    if let Some(&new) = known.get(&ty) {
        return new;
    }
    let new = match types.kind(ty) {
        _ if !types.holds(ty).contains(Holds::POINTER) => ty,
        TypeKind::Array { element, len } => {
            let element = without_pointers(types, element, known);
            types.array(element, len)
        }
        TypeKind::Struct(id) => {
            let StructType { name, members, packed, .. } = types[id].clone();
            let members: Vec<Type> = members.iter().map(|&member| without_pointers(types, member, known)).collect();
            types.named_struct(name.unwrap_or(Name::NONE), &members, packed)
        }
        _ => {
            let integer = types.int(types.bits(types.scalar(ty)));
            types.shaped_like(ty, integer)
        }
    };
    known.insert(ty, new);
    new
}
