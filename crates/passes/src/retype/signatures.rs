//! Carries parts into and out of functions. A kernel keeps the number and the bytes of its arguments.

use super::shapes::Shapes;
use super::{Lowering, Parts, Values};
use planish_ir::*;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

/// A value with more parts goes through memory.
const MOST_PARTS: u64 = 32;
/// So does one that would bring a function near SPIR-V's limit of 255 parameters.
const MOST_PARAMETERS: u64 = 128;

/// Attributes that are untrue once a function takes or gives a value through memory, or that count its parameters.
const STALE_ATTRIBUTES: [&str; 10] = [
    "memory(",
    "readnone",
    "readonly",
    "writeonly",
    "argmemonly",
    "inaccessiblemem",
    "speculatable",
    "allocsize",
    "tail",
    "musttail",
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Passing {
    /// As it was, even if its type changes elsewhere.
    Whole,
    /// Each part on its own or, for a result with several, in one struct.
    Parts,
    /// Through a pointer to the old type. That of a result is the last parameter.
    Memory,
}

pub struct Signature {
    params: Vec<Passing>,
    result: Passing,
}

/// The functions that take or give a type that changes.
pub struct Signatures(FxHashMap<FunctionId, Signature>);

impl Signatures {
    /// Gives the functions their new signatures. Their bodies are yet to follow.
    pub fn change(module: &mut Module, shapes: &Shapes, lowering: &dyn Lowering) -> Result<Signatures> {
        let changes = |function: &Function| {
            shapes.changes(function.result) || function.params.iter().any(|param| shapes.changes(param.ty))
        };
        let changing: Vec<_> =
            module.live_functions().filter(|(_, function)| changes(function)).map(|(id, _)| id).collect();
        let pointed_to = if changing.is_empty() { EntitySet::new() } else { functions_pointed_to(module) };
        let mut signatures = FxHashMap::default();
        for id in changing {
            let function = &module.functions[id];
            let (place, is_fixed) = (function.place, function.has_fixed_signature() || pointed_to.contains(id));
            let signature = if is_fixed && lowering.removes_aggregates() {
                Signature { params: vec![Passing::Whole; function.params.len()], result: Passing::Whole }
            } else {
                let signature = Signature::new(function, shapes, lowering);
                let applied = signature.apply(module, id, shapes);
                applied.map_err(|error| error.at(place).in_function(module.function_name(id)))?;
                signature
            };
            signatures.insert(id, signature);
        }
        Ok(Signatures(signatures))
    }

    pub fn of(&self, function: FunctionId) -> Option<&Signature> {
        self.0.get(&function)
    }
}

/// The functions that may be called through a pointer, and so must keep their signatures.
pub fn functions_pointed_to(module: &Module) -> EntitySet<FunctionId> {
    // Readers also make addresses that end up unused, so only those that code or data holds count.
    let mut pending: Vec<Const> = module.live_globals().filter_map(|(_, global)| global.initializer).collect();
    let may_name_symbol = |&constant: &Const| !module.constants.is_plain(constant);
    for (_, body) in module.bodies() {
        for id in body.placed() {
            body.for_each_operand(id, |operand| pending.extend(operand.as_const().filter(may_name_symbol)));
        }
    }
    let (mut functions, mut seen) = (EntitySet::new(), EntitySet::new());
    while let Some(constant) = pending.pop() {
        match &module.constants[constant] {
            _ if !may_name_symbol(&constant) || !seen.insert(constant) => {}
            &Constant::Function(id) => functions.extend([id]),
            compound => pending.extend(compound.operands()),
        }
    }
    functions
}

impl Signature {
    fn new(function: &Function, shapes: &Shapes, lowering: &dyn Lowering) -> Signature {
        let mut total = 0;
        let pass = |param: &Param| match shapes.count(param.ty) {
            _ if !shapes.changes(param.ty) => Passing::Whole,
            _ if function.kernel.is_some() && (shapes.is_by_members(param.ty) || !lowering.keeps_bytes(param.ty)) => {
                Passing::Memory
            }
            count if count > MOST_PARTS || count > 1 && total + count > MOST_PARAMETERS => Passing::Memory,
            count => {
                total += count;
                Passing::Parts
            }
        };
        let result = match shapes.count(function.result) {
            _ if !shapes.changes(function.result) => Passing::Whole,
            count if count > MOST_PARTS || count > 1 && lowering.removes_aggregates() => Passing::Memory,
            _ => Passing::Parts,
        };
        Signature { params: function.params.iter().map(pass).collect(), result }
    }

    fn apply(&self, module: &mut Module, id: FunctionId, shapes: &Shapes) -> Result<()> {
        let pointer = Param::new(module.types.pointer(Space::PRIVATE));
        let mut params = Vec::new();
        for (param, passing) in std::mem::take(&mut module.functions[id].params).into_iter().zip(&self.params) {
            match passing {
                Passing::Whole => {
                    let notes = without_attributes(module, param.notes, |_, text| text == "returned");
                    // LLVM allows `sret` on the first two parameters only.
                    params.push(Param { notes, returns: param.returns.filter(|_| params.len() < 2), ..param });
                }
                Passing::Parts => params.extend(shapes.part_types(module, param.ty)?.into_iter().map(Param::new)),
                Passing::Memory if module.functions[id].kernel.is_none() => params.push(pointer),
                Passing::Memory => {
                    let is_struct = matches!(module.types.kind(param.ty), TypeKind::Struct(_));
                    let ty = if is_struct { param.ty } else { module.types.literal_struct(&[param.ty], false) };
                    params.push(Param { by_value: Some(ty), align: Some(module.types.align(ty)), ..pointer });
                }
            }
        }
        let Function { result: old_result, notes, .. } = module.functions[id];
        let result = match self.result {
            Passing::Whole => old_result,
            Passing::Parts => match shapes.part_types(module, old_result)?[..] {
                [] => Type::VOID,
                [only] => only,
                ref parts => module.types.literal_struct(parts, false),
            },
            Passing::Memory => {
                params.push(pointer);
                Type::VOID
            }
        };
        let notes = self.without_stale_attributes(module, notes);
        let function = &mut module.functions[id];
        (function.params, function.result, function.notes) = (params, result, notes);
        if self.result != Passing::Whole {
            (function.declared_result, function.result_extension) = (None, None);
        }
        Ok(())
    }

    fn without_stale_attributes(&self, module: &mut Module, notes: Notes) -> Notes {
        without_attributes(module, notes, |slot, text| match slot {
            Slot::Result => self.result != Passing::Whole,
            Slot::Own | Slot::Prefix => STALE_ATTRIBUTES.iter().any(|stale| text.starts_with(stale)),
            Slot::Argument(_) => text == "returned",
            Slot::Suffix => false,
        })
    }

    fn is_whole(&self) -> bool {
        self.result == Passing::Whole && self.params.iter().all(|&passing| passing == Passing::Whole)
    }
}

fn without_attributes(module: &mut Module, notes: Notes, goes: impl Fn(Slot, &str) -> bool) -> Notes {
    let Module { notes: lists, strings, .. } = module;
    lists.filtered(notes, |note| !matches!(*note, Note::Attribute { slot, text } if goes(slot, &strings[text])))
}

impl Values<'_> {
    /// Gives the body the parameters of its new signature, and the old ones their parts.
    pub(super) fn receive_parameters(&mut self, build: &mut Builder) -> Result<()> {
        let Some(signature) = self.signatures.of(build.function) else { return Ok(()) };
        let place = build.module.functions[build.function].place;
        for (old, passing) in std::mem::take(&mut *build.body.params).into_iter().zip(&signature.params) {
            let (InstData { ty, name, .. }, first_new) = (build.body[old], build.body.insts.len());
            let parts = match passing {
                Passing::Whole => {
                    build.body.params.push(old);
                    self.take_apart(build, old.into())
                }
                Passing::Parts => Ok((0..self.shapes.count(ty)).map(|_| next_parameter(build, Name::NONE)).collect()),
                Passing::Memory => {
                    let pointer = next_parameter(build, name);
                    self.load(build, ty, pointer, natural_access(build, ty))
                }
            };
            self.define(build, old, &parts.map_err(|error| error.at(place))?, first_new)?;
        }
        if signature.result == Passing::Memory {
            let name = build.module.strings.name("result");
            self.result_pointer = Some(next_parameter(build, name));
        }
        Ok(())
    }

    pub(super) fn ret(&mut self, build: &mut Builder, value: Value) -> Result<()> {
        let (ty, result) = (build.ty(value), build.module.functions[build.function].result);
        let returned = if self.signatures.of(build.function).is_none_or(|own| own.result == Passing::Whole) {
            Some(self.whole(build, value)?)
        } else {
            match (self.result_pointer, &self.parts(build, value)?[..]) {
                (Some(pointer), parts) => {
                    self.store(build, ty, pointer, parts, natural_access(build, ty)).map(|()| None)?
                }
                (None, []) => None,
                (None, &[only]) => Some(only),
                (None, parts) => Some(build.construct(result, parts)),
            }
        };
        build.ret(returned);
        Ok(())
    }

    pub(super) fn call(&mut self, build: &mut Builder, id: InstId, callee: FunctionId, old: &[Value]) -> Result<Parts> {
        let Some(signature) = self.signatures.of(callee).filter(|signature| !signature.is_whole()) else {
            // Only a variadic function is given what its signature does not show.
            return self.lowering.lower(self, build, id, build.body[id].inst);
        };
        let ty = build.body[id].ty;
        let (mut args, mut positions) = (Parts::new(), SmallVec::<Option<u32>, 8>::new());
        for (index, &arg) in old.iter().enumerate() {
            let passing = signature.params.get(index).copied().unwrap_or(Passing::Whole);
            positions.push((passing == Passing::Whole).then_some(args.len() as u32));
            match passing {
                Passing::Whole if self.changes(build.ty(arg)) && !self.lowering.removes_aggregates() => {
                    return Err(super::cannot_lower(build, id, |ty| self.changes(ty)));
                }
                Passing::Whole => args.push(self.whole(build, arg)?),
                Passing::Parts => args.extend(self.parts(build, arg)?),
                Passing::Memory => args.push(self.spill(build, arg)?),
            }
        }
        let result_pointer = (signature.result == Passing::Memory).then(|| temporary(build, ty));
        if let Some(pointer) = result_pointer {
            let position = build.module.functions[callee].params.len() - 1;
            args.insert(position, pointer);
            positions.iter_mut().flatten().for_each(|moved| *moved += u32::from(*moved as usize >= position));
        }
        let call = build.call(callee, &args);
        let notes = signature.without_stale_attributes(build.module, build.body[id].notes);
        build.body[call.as_inst().expect("a call never folds")].notes =
            moved_notes(build.module, notes, &positions, signature.result == Passing::Whole);
        match (result_pointer, self.shapes.count(ty)) {
            (Some(pointer), _) => self.load(build, ty, pointer, natural_access(build, ty)),
            (None, 0) => Ok(Parts::new()),
            (None, 1) => Ok(Parts::from([call])),
            (None, _) => Ok(build.extract_all(call)),
        }
    }

    fn spill(&mut self, build: &mut Builder, value: Value) -> Result<Value> {
        let ty = build.ty(value);
        let (pointer, parts) = (temporary(build, ty), self.parts(build, value)?);
        self.store(build, ty, pointer, &parts, natural_access(build, ty))?;
        Ok(pointer)
    }

    /// `musttail` needs the caller's signature to match the callee's.
    #[inline]
    pub(super) fn keep_unconcerned(&self, build: &mut Builder, id: InstId) {
        if matches!(build.body[id].inst, Inst::Call { .. } | Inst::CallIndirect { .. })
            && self.signatures.of(build.function).is_some()
        {
            self.drop_tail_marker(build, id.into());
        }
    }

    pub(super) fn drop_tail_marker(&self, build: &mut Builder, call: Value) {
        let Some(id) = call.as_inst() else { return };
        build.body[id].notes = without_attributes(build.module, build.body[id].notes, |_, text| text == "musttail");
    }
}

/// A call's notes, with each argument's attributes at its new position, or gone if it has none.
fn moved_notes(module: &mut Module, notes: Notes, positions: &[Option<u32>], keeps_result: bool) -> Notes {
    let moved = |&note: &Note| match note {
        Note::Attribute { slot: Slot::Argument(index), text } => {
            Some(Note::Attribute { slot: Slot::Argument((*positions.get(index as usize)?)?), text })
        }
        Note::Metadata { kind, .. } if !keeps_result && &module.strings[kind] != "dbg" => None,
        _ => Some(note),
    };
    let notes: SmallVec<Note, 8> = module.notes[notes].iter().filter_map(moved).collect();
    module.notes.intern(&notes)
}

/// Adds to the body the next parameter of the function's signature.
fn next_parameter(build: &mut Builder, name: Name) -> Value {
    let function = &build.module.functions[build.function];
    let data = InstData::new(Inst::Param, function.params[build.body.params.len()].ty, function.place);
    let id = build.body.insts.push(InstData { name, ..data });
    build.body.params.push(id);
    id.into()
}

fn temporary(build: &mut Builder, ty: Type) -> Value {
    build.alloca(ty, build.module.types.align(ty), Name::NONE)
}

fn natural_access(build: &Builder, ty: Type) -> Access {
    Access::plain(build.module.types.align(ty))
}
