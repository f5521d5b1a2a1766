//! Rewrites GEPs that count bytes, or that skip leading zeros, into paths through the type that their base points
//! to, so that the writers print `a[i]` and `s->m1` and few casts. Each new GEP adds exactly what the old one did.

use crate::*;
use planish_ir::address::{Offset, Path, counts_bytes, gep_target, raise, starts_with};
use planish_ir::analysis::Pointees;
use planish_ir::*;

pub const PASS: Pass = Pass {
    name: "type-addresses",
    promise: "An address is a path through the type that its base points to, wherever that is exact.",
    run: |module, _| run(module),
    find: None,
};

pub fn run(module: &mut Module) -> Result<()> {
    let pointees = Pointees::new(module);
    for function in module.defined() {
        let typing = Typing { pointees: &pointees, function };
        let body = module.functions[function].body.as_ref().expect("the function is defined");
        if body.placed().any(|id| typing.may_improve(module, body, id)) {
            let first_new = body.insts.len();
            module.rewrite(function, |build, id, inst| Ok(typing.visit(build, first_new, id, inst)))?;
        }
    }
    Ok(())
}

struct Typing<'p> {
    pointees: &'p Pointees,
    function: FunctionId,
}

impl Typing<'_> {
    fn may_improve(&self, module: &Module, body: &Body, id: InstId) -> bool {
        if let Inst::Gep { source, base, .. } = body[id].inst {
            return counts_bytes(&module.types, source) || self.pointees.of(self.function, base) != source;
        }
        access(module, body, id)
            .is_some_and(|(pointer, ty)| starts_with(&module.types, self.pointees.of(self.function, pointer), ty))
    }

    fn visit(&self, build: &mut Builder, first_new: usize, id: InstId, inst: Inst) -> Rewrite {
        if let Inst::Gep { source, base, indices } = inst {
            let pointee = self.pointee(build, first_new, base);
            let Some(path) = self.better_path(build.module, id, pointee, source, &build.body[indices]) else {
                return Rewrite::Keep;
            };
            let in_bounds = build.body[id].hints.contains(Hints::IN_BOUNDS);
            return Rewrite::Replace(path.emit(build, base, in_bounds));
        }
        if let Some((pointer, ty)) = access(build.module, &build.body, id)
            && let pointee = self.pointee(build, first_new, pointer)
            && starts_with(&build.module.types, pointee, ty)
            && let Some(path) = raise(&build.module.types, pointee, &Offset::default(), Some(ty))
            && self.is_plain(build.module, pointee)
        {
            let first = path.emit(build, pointer, true);
            if let Inst::Load { pointer, .. } | Inst::Store { pointer, .. } = &mut build.body[id].inst {
                *pointer = first;
            }
        }
        Rewrite::Keep
    }

    /// As [`Pointees::of`], but also for the GEPs that this pass made.
    fn pointee(&self, build: &Builder, first_new: usize, pointer: Value) -> Type {
        match build.body.definition(pointer) {
            Some(Inst::Gep { source, indices, .. }) if pointer.as_inst().is_some_and(|id| id.index() >= first_new) => {
                gep_target(build.module, source, &build.body[indices]).unwrap_or(Type::I8)
            }
            _ => self.pointees.of(self.function, pointer),
        }
    }

    /// Whether `ty` may be the source of a GEP. Declared types that hold pointers may not.
    fn is_plain(&self, module: &Module, ty: Type) -> bool {
        let types = &module.types;
        let is_declared = |ty: Type| match types.kind(ty) {
            TypeKind::TypedPointer { .. } => true,
            TypeKind::Array { element, .. } => !self.is_plain(module, element),
            TypeKind::Struct(id) => types[id].name.is_none(),
            _ => false,
        };
        self.pointees.is_spellable(ty) && !(types.holds(ty).contains(Holds::POINTER) && is_declared(ty))
    }

    fn better_path(&self, module: &Module, id: InstId, pointee: Type, source: Type, indices: &[Value]) -> Option<Path> {
        let (types, in_bytes) = (&module.types, counts_bytes(&module.types, source));
        if !in_bytes && !starts_with(types, pointee, source) {
            return None;
        }
        let target = gep_target(module, source, indices)?;
        let wanted = if in_bytes { self.pointees.wanted(self.function, id) } else { Some(target) };
        if pointee == source && wanted.is_none_or(|wanted| wanted == target) {
            return None;
        }
        let offset = Offset::of_gep(module, source, indices.iter().copied());
        let from = |ty: Type| raise(types, ty, &offset, wanted).filter(|_| self.is_plain(module, ty));
        let through_base = from(pointee);
        if through_base.as_ref().is_some_and(|path| wanted.is_none_or(|wanted| wanted == path.target)) {
            return through_base;
        }
        // The base needs a cast either way, so let the result need none.
        wanted.filter(|_| in_bytes).and_then(from).filter(|path| Some(path.target) == wanted)
    }
}

/// The pointer of a load or store, and the type that it moves.
fn access(module: &Module, body: &Body, id: InstId) -> Option<(Value, Type)> {
    match body[id].inst {
        Inst::Load { pointer, .. } => Some((pointer, body[id].ty)),
        Inst::Store { pointer, value, .. } => Some((pointer, module.type_of(body, value))),
        _ => None,
    }
}
