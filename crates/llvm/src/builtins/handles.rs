//! Finds the pointers that are really images, samplers and events, as before LLVM 17, and gives them those types.
//!
//! Signatures say where handles enter and leave: mangled names, `%opencl.*` pointees and kernel metadata. From there
//! the type spreads through phis, selects, calls, and private variables that hold only pointers.

use super::demangle::{Base, demangle, handle_named};
use planish_ir::*;
use rustc_hash::FxHashMap;

pub fn infer(module: &mut Module) -> Result<()> {
    let seeds: Vec<(Node, Handle)> =
        module.live_functions().flat_map(|(id, function)| seeds(module, id, function)).collect();
    if seeds.is_empty() {
        return Ok(());
    }
    let mut neighbours = FxHashMap::<Node, Vec<Node>>::default();
    for (function, body) in module.bodies() {
        for_each_link(module, function, body, |node, other, _| {
            if let Some(other) = other {
                neighbours.entry(node).or_default().push(other);
                neighbours.entry(other).or_default().push(node);
            }
        });
    }
    let mut found = FxHashMap::default();
    for (seed, handle) in seeds {
        let (ty, mut pending) = (module.types.intern(TypeKind::Handle(handle)), vec![seed]);
        while let Some(node) = pending.pop() {
            found.entry(node).or_insert_with(|| {
                pending.extend(neighbours.get(&node).into_iter().flatten());
                ty
            });
        }
    }
    retype_constants(module, &found);
    found.into_iter().for_each(|(node, ty)| retype(module, node, ty));
    let is_idle = |data: &InstData| matches!(data.inst, Inst::Cast { op: CastOp::Bitcast, .. });
    module.rewrite_where(Kinds::REINTERPRET, is_idle, |build, id, inst| match inst {
        Inst::Cast { value, .. } if build.ty(value) == build.body[id].ty => Ok(Rewrite::Replace(value)),
        _ => Ok(Rewrite::Keep),
    })?;
    verify(module).map_err(|error| error.help("an image, sampler or event cannot also be used as an address"))
}

/// Something that has a pointer's type.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Node {
    Param(FunctionId, usize),
    Result(FunctionId),
    Value(FunctionId, InstId),
    /// What a private variable holds.
    Contents(FunctionId, InstId),
}

fn is_pointer(module: &Module, ty: Type) -> bool {
    matches!(module.types.kind(ty), TypeKind::Pointer(_))
}

fn seeds(module: &Module, id: FunctionId, function: &Function) -> Vec<(Node, Handle)> {
    let name = &module.strings[function.name];
    let signature = function.body.is_none().then(|| demangle(name)).flatten();
    let mangled = |index: usize| match signature.as_ref()?.param(index) {
        spelled if let (Base::Handle(handle), 0) = (spelled.base, spelled.indirection) => Some(handle),
        _ => None,
    };
    let param = |(index, param): (usize, &Param)| {
        let handle = || {
            declared(module, param.declared)
                .or_else(|| kernel_argument(module, function, index))
                .or_else(|| mangled(index))
        };
        Some((Node::Param(id, index), is_pointer(module, param.ty).then(handle)??))
    };
    let result = match signature.as_ref().map_or(name, |signature| signature.name) {
        _ if !is_pointer(module, function.result) => None,
        "__translate_sampler_initializer" | "__spirv_ConstantSampler" => Some(Handle::Sampler),
        "async_work_group_copy" | "async_work_group_strided_copy" | "__spirv_GroupAsyncCopy" => Some(Handle::Event),
        _ => declared(module, function.declared_result),
    };
    function
        .params
        .iter()
        .enumerate()
        .filter_map(param)
        .chain(result.map(|handle| (Node::Result(id), handle)))
        .collect()
}

fn declared(module: &Module, ty: Option<Type>) -> Option<Handle> {
    let TypeKind::TypedPointer { pointee, .. } = module.types.kind(ty?) else { return None };
    let TypeKind::Struct(id) = module.types.kind(pointee) else { return None };
    let name = &module.strings[module.types[id].name?];
    match name.strip_prefix("opencl.") {
        Some(name) => handle_named(&format!("ocl_{}", name.split('.').next()?.strip_suffix("_t")?)),
        None => handle_named(&format!("__spirv_{}", name.strip_prefix("spirv.")?.replace('.', "_"))),
    }
}

fn kernel_argument(module: &Module, function: &Function, index: usize) -> Option<Handle> {
    function.kernel.as_ref()?;
    let text = |wanted: &str| {
        let node = crate::export::attachment(module, function.notes, wanted)?;
        let NodeOperand::String(text) = module.metadata.nodes[node].operands.get(index)?.1 else { return None };
        Some(&module.strings[text])
    };
    let name = text("kernel_arg_base_type").or_else(|| text("kernel_arg_type"))?.strip_suffix("_t")?;
    match handle_named(&format!("ocl_{name}"))? {
        Handle::Image(image) => {
            let access = text("kernel_arg_access_qual").and_then(ImageAccess::from_name).unwrap_or(image.access);
            Some(Handle::Image(ImageType { access, ..image }))
        }
        handle => Some(handle),
    }
}

/// Visits each pair that must have one type. Where the second is a constant operand, it is given by its
/// instruction and position instead.
fn for_each_link(
    module: &Module,
    function: FunctionId,
    body: &Body,
    mut visit: impl FnMut(Node, Option<Node>, Option<(InstId, usize)>),
) {
    let own = |id: InstId| Node::Value(function, id);
    for (index, &id) in body.params.iter().enumerate() {
        visit(Node::Param(function, index), Some(own(id)), None);
    }
    let variables = variables(module, body);
    let contents = |pointer: Value| Some(Node::Contents(function, variables[pointer.as_inst()?]?));
    for id in body.placed() {
        let InstData { inst, ty, .. } = body[id];
        let source = match inst {
            Inst::Call { callee, .. } => Some(Node::Result(callee)),
            Inst::Load { pointer, .. } => contents(pointer),
            _ => None,
        };
        if let Some(source) = source.filter(|_| is_pointer(module, ty)) {
            visit(source, Some(own(id)), None);
        }
        let mut positions = 0..;
        body.for_each_operand(id, |operand| {
            let position = positions.next().unwrap_or(0);
            let node = match inst {
                _ if !is_pointer(module, module.type_of(body, operand)) => None,
                Inst::Phi { .. }
                | Inst::Select { .. }
                | Inst::Freeze { .. }
                | Inst::Cast { op: CastOp::Bitcast, .. } => Some(own(id)),
                Inst::Call { callee, .. } if position < module.functions[callee].params.len() => {
                    Some(Node::Param(callee, position))
                }
                Inst::Return { .. } => Some(Node::Result(function)),
                Inst::Store { pointer, .. } if position == 1 => contents(pointer),
                _ => None,
            };
            if let Some(node) = node {
                visit(node, operand.as_inst().map(own), operand.as_const().map(|_| (id, position)));
            }
        });
    }
}

/// For each address in a private variable that holds only pointers, that variable.
fn variables(module: &Module, body: &Body) -> SecondaryMap<InstId, Option<InstId>> {
    let mut variables = SecondaryMap::new();
    for id in body.placed() {
        variables[id] = match body[id].inst {
            Inst::Alloca { allocated, .. } => is_pointer(module, innermost(&module.types, allocated)).then_some(id),
            Inst::Gep { base: from, .. } | Inst::Cast { op: CastOp::Bitcast | CastOp::AddrSpace, value: from } => {
                from.as_inst().and_then(|from| variables[from])
            }
            _ => None,
        };
    }
    variables
}

fn innermost(types: &Types, ty: Type) -> Type {
    if let TypeKind::Array { element, .. } = types.kind(ty) { innermost(types, element) } else { ty }
}

fn with_innermost(types: &mut Types, ty: Type, new: Type) -> Type {
    let TypeKind::Array { element, len } = types.kind(ty) else { return new };
    let element = with_innermost(types, element, new);
    types.array(element, len)
}

fn retype_constants(module: &mut Module, found: &FxHashMap<Node, Type>) {
    for function in module.defined() {
        let Some(mut body) = module.functions[function].body.take() else { continue };
        let mut types = FxHashMap::default();
        for_each_link(module, function, &body, |node, _, constant| {
            types.extend(constant.zip(found.get(&node).copied()))
        });
        for id in body.placed().collect::<Vec<_>>() {
            let mut positions = 0..;
            body.map_operands(id, |operand| match positions.next().and_then(|position| types.get(&(id, position))) {
                Some(&ty) if module.is_zero(operand) => module.zero(ty).into(),
                Some(&ty) if module.is_undefined(operand) => module.undef(ty).into(),
                _ => operand,
            });
        }
        module.functions[function].body = Some(body);
    }
}

fn retype(module: &mut Module, node: Node, ty: Type) {
    let Module { functions, types, .. } = module;
    match node {
        Node::Param(id, index) => functions[id].params[index] = Param::new(ty),
        Node::Result(id) => (functions[id].result, functions[id].declared_result) = (ty, None),
        Node::Value(function, id) => functions[function].body.iter_mut().for_each(|body| body[id].ty = ty),
        Node::Contents(function, id) => {
            if let Some(Inst::Alloca { allocated, .. }) =
                functions[function].body.as_mut().map(|body| &mut body[id].inst)
            {
                *allocated = with_innermost(types, *allocated, ty);
            }
        }
    }
}
