//! What clang would have said of the module: its triple and layout, SPIR's calling convention, and the metadata
//! from which a driver learns each kernel's arguments.

use super::*;
use crate::import::push_node;
use crate::spelling::push_escaped;

const VECTOR_LAYOUT: &str = "i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024";

/// LLVM keeps the names that start with `llvm.` to itself, so only an import may have one.
pub fn avoid_reserved_names(module: &mut Module) -> Result<()> {
    let Module { functions, globals, strings, .. } = module;
    let functions = functions.values_mut().filter(|function| !function.removed && function.body.is_some());
    let globals = globals.values_mut().filter(|global| !global.removed && global.initializer.is_some());
    let functions = functions.map(|function| (function.linkage, function.place, &mut function.name));
    for (linkage, place, name) in
        functions.chain(globals.map(|global| (global.linkage, global.place, &mut global.name)))
    {
        let Some(rest) = strings[*name].strip_prefix("llvm.") else { continue };
        if !linkage.is_local() {
            return Err(unsupported!("LLVM IR cannot define a kernel or an export named `llvm.{rest}`").at(place));
        }
        let own = format!("llvm_{rest}");
        *name = strings.name(&own);
    }
    Ok(())
}

pub fn adopt(module: &mut Module) {
    let (triple, pointers) = if module.pointer_bits() == 32 { ("spir", "-p:32:32") } else { ("spir64", "") };
    module.origin.triple = Some(format!("{triple}-unknown-unknown"));
    module.origin.data_layout = Some(format!("e{pointers}-{VECTOR_LAYOUT}"));
    // Without a version, llvm-spirv takes built-ins for imports.
    let version = [2, 0].map(|number| NodeOperand::Constant(module.bits(Type::I32, number)));
    let entry = (module.strings.symbol("opencl.ocl.version"), vec![push_node(module, None, &version)]);
    module.metadata.named.push(entry);

    let convention = attribute_note(module, Slot::Prefix, "spir_func");
    for id in module.functions.keys() {
        let function = &module.functions[id];
        if function.removed || module.function_name(id).starts_with("llvm.") {
            continue;
        }
        let mut notes = module.notes[function.notes].to_vec();
        if function.kernel.is_some() {
            describe_arguments(module, id, &mut notes);
        } else if !notes.contains(&convention) {
            // An import may wait for other work-items, for all that anyone knows.
            module.functions[id].traits |= Traits::CONVERGENT;
            notes.push(convention);
        }
        module.functions[id].notes = module.notes.intern(&notes);
    }
}

fn describe_arguments(module: &mut Module, id: FunctionId, notes: &mut Vec<Note>) {
    let function = &module.functions[id];
    let texts = |text: &dyn Fn(&Param) -> String| function.params.iter().map(text).collect::<Vec<_>>();
    let access = |param: &Param| match module.types.kind(param.ty) {
        TypeKind::Handle(Handle::Image(image)) => image.access.name().to_owned(),
        _ => "none".to_owned(),
    };
    let names = function
        .body
        .iter()
        .flat_map(|body| body.params.iter().map(|&param| module.strings[body[param].name].to_owned()));
    let lists = [
        ("kernel_arg_access_qual", texts(&access)),
        ("kernel_arg_type", texts(&|param| argument_type(module, param))),
        ("kernel_arg_base_type", texts(&|param| argument_type(module, param))),
        ("kernel_arg_type_qual", texts(&|param| if param.no_alias { "restrict" } else { "" }.to_owned())),
        ("kernel_arg_name", names.collect()),
    ];
    let space = |param: &Param| match module.types.kind(param.ty) {
        TypeKind::Handle(Handle::Image(_)) => Space::GLOBAL,
        _ => module.types.space(param.ty).unwrap_or_default(),
    };
    let spaces: Vec<Space> = function.params.iter().map(space).collect();
    let spaces: Vec<_> =
        spaces.iter().map(|space| NodeOperand::Constant(module.bits(Type::I32, space.0.into()))).collect();
    attach(module, notes, "kernel_arg_addr_space", &spaces);
    for (kind, list) in lists.iter().filter(|(_, list)| list.len() == spaces.len()) {
        let string = |text: &String| {
            let mut escaped = String::new();
            push_escaped(&mut escaped, text.as_bytes());
            NodeOperand::String(module.strings.symbol(&escaped))
        };
        let operands: Vec<_> = list.iter().map(string).collect();
        attach(module, notes, kind, &operands);
    }
}

fn attach(module: &mut Module, notes: &mut Vec<Note>, kind: &str, operands: &[NodeOperand]) {
    let kind = module.strings.symbol(kind);
    if !notes.iter().any(|note| matches!(*note, Note::Metadata { kind: known, .. } if known == kind)) {
        notes.push(Note::Metadata { kind, node: push_node(module, None, operands) });
    }
}

fn argument_type(module: &Module, param: &Param) -> String {
    type_name(module, param.by_value.or(param.declared).unwrap_or(param.ty))
}

fn type_name(module: &Module, ty: Type) -> String {
    match module.types.kind(ty) {
        TypeKind::TypedPointer { pointee, .. } => type_name(module, pointee) + "*",
        TypeKind::Pointer(_) => "void*".to_owned(),
        TypeKind::Array { element, .. } => type_name(module, element),
        TypeKind::Struct(id) => {
            let name = module.types[id].name.map_or("", |name| &module.strings[name]);
            format!("struct {}", name.strip_prefix("struct.").unwrap_or(name))
        }
        _ => Parameter::of(module, ty, true).unwrap_or(Parameter::VOID).name(),
    }
}
