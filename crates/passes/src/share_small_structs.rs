//! C passes a small struct in registers, without its padding, where `byval` and `sret` carry every byte. A union has
//! the type of one member, and may keep the others' data in that padding.
//!
//! Within a module such a struct travels as bytes. Between modules it has to travel as itself, since the other side
//! may be OpenCL C that declares it so, and PoCL crashes on a call whose signature differs at all.

use crate::*;
use planish_ir::*;

pub const PASS: Pass = Pass {
    name: "share-small-structs",
    promise: "No call loses data in the padding of a struct that C passes in registers.",
    run: |module, _| run(module),
    find: None,
};

const LARGEST_IN_REGISTERS: u64 = 16;

/// What a type's padding may hold, as far as clang's names for types tell.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Padding {
    Absent,
    Unused,
    Unknown,
    Union,
}

fn run(module: &mut Module) -> Result<()> {
    let (mut splits, mut unions) = (EntitySet::new(), Vec::new());
    for (id, function) in module.live_functions().filter(|(_, function)| function.kernel.is_none()) {
        let is_export = matches!(function.linkage, Linkage::External | Linkage::Weak);
        for (index, param) in function.params.iter().enumerate() {
            let Some(ty) = param.by_value.or(param.returns) else { continue };
            let is_small = module.types.size(ty) <= LARGEST_IN_REGISTERS;
            match if is_small { padding(module, ty, Padding::Unused) } else { Padding::Absent } {
                Padding::Unknown | Padding::Union if function.body.is_none() => return Err(refusal(module, id, ty)),
                Padding::Union if is_export => unions.push((id, index, ty)),
                Padding::Unused | Padding::Unknown if is_export => splits.extend([id]),
                _ => {}
            }
        }
    }
    // C passes a union as integers if any member has them, so bytes are nearest to what its callers declare.
    for (id, index, ty) in unions {
        let bytes = module.types.array(Type::I8, module.types.size(ty));
        let param = &mut module.functions[id].params[index];
        (param.by_value, param.returns) = (param.by_value.and(Some(bytes)), param.returns.and(Some(bytes)));
        (param.align, param.declared) = (param.align.or(Some(module.types.align(ty))), None);
    }
    if !splits.is_empty() {
        module.split_entries(&|id, _| splits.contains(id));
    }
    Ok(())
}

/// `around` is what the types that hold this one say of it.
fn padding(module: &Module, ty: Type, around: Padding) -> Padding {
    let types = &module.types;
    match types.kind(ty) {
        TypeKind::Array { element, .. } => padding(module, element, around),
        TypeKind::Struct(id) => {
            let StructType { name, ref members, .. } = types[id];
            let own = around.max(match name.and_then(|name| module.strings[name].split_once('.')) {
                Some(("struct" | "class", _)) => Padding::Unused,
                Some(("union", _)) => Padding::Union,
                _ => Padding::Unknown,
            });
            let has_gaps = members.iter().map(|&member| types.size(member)).sum::<u64>() < types.size(ty);
            let inner = members.iter().filter(|&&member| types.size(member) > 0).map(|&ty| padding(module, ty, own));
            inner.fold(if has_gaps { own } else { Padding::Absent }, Padding::max)
        }
        _ if types.stored_size(ty) < types.size(ty) => around,
        _ => Padding::Absent,
    }
}

fn refusal(module: &Module, import: FunctionId, ty: Type) -> Error {
    let (name, ty) = (module.function_name(import), module.describe(ty));
    unsupported!("@{name} passes {ty} by value, and OpenCL C would lose any union's bytes in its padding")
        .at(module.functions[import].place)
        .help("pass a pointer to it, link the definition into the module first, or name a type that is no union `%struct.…`")
}
