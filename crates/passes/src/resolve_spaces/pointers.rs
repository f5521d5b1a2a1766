//! The pointers of one function under rewrite: where each leads, and how to change its form.

use super::set::Spaces;
use super::storage::Storage;
use super::tags;
use planish_ir::*;

/// A pointer with a single space has that space's type. Any other has [`Storage::mixed_space`].
pub struct Pointers<'s> {
    pub storage: &'s mut Storage,
    /// Settled sets.
    pub sets: SecondaryMap<InstId, Spaces>,
}

impl Pointers<'_> {
    pub fn spaces(&self, build: &Builder, value: Value) -> Spaces {
        match value.kind() {
            ValueKind::Inst(id) => self.sets[id],
            ValueKind::Const(constant) => match build.module.constants[constant] {
                Constant::Global(id) => Spaces::of(build.module.globals[id].space),
                Constant::Undef | Constant::Poison => Spaces::NONE,
                _ if build.module.types.holds(build.ty(value)).contains(Holds::POINTER) => Spaces::NULL,
                _ => Spaces::NONE,
            },
        }
    }

    /// The new type of a value that had type `old`.
    pub fn ty(&self, types: &mut Types, old: Type, spaces: Spaces) -> Type {
        match types.kind(old) {
            TypeKind::Pointer(_) => types.pointer(self.storage.space_for(spaces)),
            _ => self.storage.ty(old),
        }
    }

    pub fn mark(&mut self, value: Value, spaces: Spaces) -> Value {
        if let Some(id) = value.as_inst() {
            self.sets[id] = spaces;
        }
        value
    }

    /// The pointer in the form that a pointer into `to` has. It leads nowhere else, or the program is undefined.
    pub fn convert(&mut self, build: &mut Builder, pointer: Value, to: Spaces) -> Result<Value> {
        let (from, ty) = (self.spaces(build, pointer), build.module.types.pointer(self.storage.space_for(to)));
        let pointer = self.relocate(build, pointer);
        let may_be_null = (from & to).meets(Spaces::NULL);
        let converted = match (from.single(), to.single()) {
            _ if build.module.is_undefined(pointer) => build.undef(ty),
            _ if from == Spaces::NONE || from == Spaces::NULL && pointer.as_const().is_some() => build.zero(ty),
            (old, new) if old == new => pointer,
            _ if from == Spaces::NULL || to == Spaces::NULL => same_number(build, pointer, ty),
            (Some(_), Some(_)) => build.zero(ty),
            _ if self.storage.mixed_space == Space::GENERIC => build.cast(CastOp::AddrSpace, pointer, ty),
            (Some(space), _) => tags::apply(build, BinaryOp::Add, pointer, space, self.storage, may_be_null)?,
            (_, space) => {
                tags::apply(build, BinaryOp::Sub, pointer, space.unwrap_or(Space::GLOBAL), self.storage, may_be_null)?
            }
        };
        Ok(if converted == pointer { pointer } else { self.mark(converted, to) })
    }

    /// The address of a variable, where that now lies.
    fn relocate(&mut self, build: &mut Builder, pointer: Value) -> Value {
        let Some(&Constant::Global(old)) = pointer.as_const().map(|constant| &build.module.constants[constant]) else {
            return pointer;
        };
        let (variable, offset) = self.storage.locate(old);
        let start = build.module.address_of(variable).into();
        let address = build.offset_by(start, offset);
        self.mark(address, Spaces::of(build.module.globals[variable].space))
    }

    /// Converts a pointer to `to`, and gives any other value its form in memory.
    pub fn adapt(&mut self, build: &mut Builder, value: Value, to: Spaces) -> Result<Value> {
        match (build.module.types.kind(build.ty(value)), value.as_const()) {
            (TypeKind::Pointer(_), _) => self.convert(build, value, to),
            (TypeKind::Array { .. } | TypeKind::Struct(_), Some(old)) => {
                Ok(self.storage.constant(build.module, old)?.into())
            }
            _ => Ok(value),
        }
    }

    /// Whether the pointer leads into one of `wanted`. For null, either answer may come.
    pub fn test(&self, build: &mut Builder, pointer: Value, wanted: Spaces) -> Result<Value> {
        let possible = self.spaces(build, pointer) & Spaces::NAMED;
        if !possible.meets(wanted) || possible.is_within(wanted) {
            return Ok(build.int(Type::BOOL, i64::from(possible.meets(wanted))));
        } else if self.storage.is_tagged(possible) {
            return tags::test(build, pointer, possible, wanted, self.storage.language);
        }
        let mut found = build.zero(Type::BOOL);
        for space in (possible & wanted).named() {
            let ty = build.module.types.pointer(space);
            let (cast, null) = (build.builtin(Builtin::CheckedCast, &[pointer], ty), build.zero(ty));
            let matches = build.compare(IntPredicate::Ne, cast, null);
            found = build.or(found, matches);
        }
        Ok(found)
    }

    /// Runs what `access` emits on the pointer as one of a named space, whichever of `allowed` it leads into.
    /// In any other space, or if `access` gives nothing, the program is undefined.
    pub fn dispatch(
        &mut self,
        build: &mut Builder,
        pointer: Value,
        allowed: Spaces,
        ty: Type,
        access: &mut dyn FnMut(&mut Self, &mut Builder, Value) -> Result<Value>,
    ) -> Result<Value> {
        let possible = self.spaces(build, pointer);
        // An access through null stays one.
        let arms = if possible.meets(Spaces::NAMED) { possible } else { Spaces::GLOBAL } & allowed;
        let is_generic = possible.single().is_none() && !self.storage.is_tagged(possible);
        if is_generic && Spaces::WRITABLE.is_within(allowed) {
            return access(self, build, pointer);
        } else if arms == Spaces::NONE {
            return Ok(build.undef(if ty == Type::VOID { Type::BOOL } else { ty }));
        } else if arms.single().is_some() {
            let named = self.convert(build, pointer, arms)?;
            return access(self, build, named);
        }
        let (done, mut results, mut left) = (build.new_block("accessed"), Vec::new(), arms);
        for space in arms.named() {
            left = left.without(Spaces::of(space));
            let otherwise = (left != Spaces::NONE).then(|| build.new_block("elsewhere"));
            if let Some(otherwise) = otherwise {
                let (is_here, here) = (self.test(build, pointer, Spaces::of(space))?, build.new_block("here"));
                build.branch(is_here, here, otherwise);
                build.start_block(here);
            }
            let named = self.convert(build, pointer, Spaces::of(space))?;
            let value = access(self, build, named)?;
            results.push(Incoming { from: build.block, value });
            build.jump(done);
            build.start_block(otherwise.unwrap_or(done));
        }
        if ty == Type::VOID {
            return Ok(results[0].value);
        }
        let phi = build.phi(ty);
        build.set_incoming(phi, &results);
        Ok(phi.into())
    }
}

/// A pointer that comes only from null leads into no object, but GEPs may have made it any number.
fn same_number(build: &mut Builder, pointer: Value, ty: Type) -> Value {
    if build.ty(pointer) == ty {
        return pointer;
    }
    let (old_null, new_null, bits) = (build.zero(build.ty(pointer)), build.zero(ty), build.index_type(pointer));
    let number = build.cast(CastOp::PtrToInt, pointer, bits);
    let (moved, is_null) =
        (build.cast(CastOp::IntToPtr, number, ty), build.compare(IntPredicate::Eq, pointer, old_null));
    build.select(is_null, new_null, moved)
}
