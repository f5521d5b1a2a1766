//! Gives memory other types with the same bytes: variables and their initializers, the types that GEPs count in,
//! `byval` and `sret`, and the types that the input declared for pointees.
//!
//! Structs lose their empty members, and gain padding or packing where their members would otherwise move.

use super::shapes::member_types;
use planish_ir::address::{Offset, member_index};
use planish_ir::*;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

/// One way to change what memory holds.
pub trait Storage {
    /// What takes the place of a scalar or vector, if anything does. It has the same size.
    fn stored_as(&self, types: &mut Types, ty: Type) -> Option<Type>;

    /// A constant of a type that changes, as one of the type `to` that takes its place.
    fn constant(&self, module: &mut Module, constant: Const, to: Type) -> Result<Const> {
        super::bits::reinterpret(module, constant, to)
    }
}

pub fn memory(module: &mut Module, storage: &dyn Storage) -> Result<()> {
    memory_from_layout(module, &module.types.clone(), storage)
}

/// As [`memory`], for a module whose data layout was just replaced. The bytes stay where the `old` types had them.
pub fn memory_from_layout(module: &mut Module, old: &Types, storage: &dyn Storage) -> Result<()> {
    let mut changes = Vec::with_capacity(old.all().len());
    for ty in old.all() {
        let changed = |inner: Type| changes[inner.index()];
        changes.push(match old.kind(ty) {
            TypeKind::TypedPointer { pointee, .. } => changed(pointee),
            TypeKind::Array { .. } | TypeKind::Struct(_) => {
                differs_in_layout(old, &module.types, ty) || member_types(old, ty).any(changed)
            }
            _ => storage.stored_as(&mut module.types, ty).is_some(),
        });
    }
    if !changes.contains(&true) {
        return Ok(());
    }
    let (types, members, constants) = <_>::default();
    let mut map = MemoryMap { old: old.clone(), storage, changes: &changes, types, members, constants };
    module.map_constants(|module, constant| map.constant_address(module, constant));
    map.globals(module)?;
    map.signatures(module);
    map.declared_members(&mut module.types);
    let has_changed = |ty: Type| changes.get(ty.index()) == Some(&true);
    let names_type = |inst: Inst| matches!(inst, Inst::Alloca { allocated: ty, .. } | Inst::Gep { source: ty, .. } if has_changed(ty));
    let changed = old.all().filter(|&ty| has_changed(ty)).collect();
    for function in module.defined_where(&|body| body.census().pointees.may_meet(changed)) {
        module.rewrite(function, |build, id, inst| {
            Ok(if names_type(inst) { map.instruction(build, id, inst) } else { Rewrite::Keep })
        })?;
    }
    Ok(())
}

/// Whether a struct or array is empty, or has another size or other offsets in the `new` layout.
pub fn differs_in_layout(old: &Types, new: &Types, ty: Type) -> bool {
    let moves = matches!(old.kind(ty), TypeKind::Struct(id) if old[id].offsets != new[id].offsets);
    moves || old.size(ty) != new.size(ty) || old.holds(ty).contains(Holds::EMPTY)
}

struct MemoryMap<'a> {
    old: Types,
    storage: &'a dyn Storage,
    changes: &'a [bool],
    types: FxHashMap<Type, Type>,
    /// For each old struct, the new position of each member that is not empty.
    members: FxHashMap<Type, Box<[Option<u32>]>>,
    constants: FxHashMap<Const, Const>,
}

impl MemoryMap<'_> {
    fn changes(&self, ty: Type) -> bool {
        self.changes.get(ty.index()) == Some(&true)
    }

    /// A type of no bytes becomes one byte, since a variable needs an address.
    fn ty(&mut self, types: &mut Types, ty: Type) -> Type {
        if !self.changes(ty) {
            return ty;
        }
        if let Some(&known) = self.types.get(&ty) {
            return known;
        }
        let new = match self.old.kind(ty) {
            _ if self.old.size(ty) == 0 => types.literal_struct(&[Type::I8], false),
            TypeKind::TypedPointer { space, pointee } => {
                let pointee = self.ty(types, pointee);
                types.intern(TypeKind::TypedPointer { space, pointee })
            }
            TypeKind::Array { element, len } => {
                let element = self.ty(types, element);
                types.array(element, len)
            }
            TypeKind::Struct(id) => self.structure(types, ty, self.old[id].clone()),
            _ => self.storage.stored_as(types, ty).unwrap_or(ty),
        };
        self.types.insert(ty, new);
        new
    }

    fn structure(&mut self, types: &mut Types, ty: Type, old: StructType) -> Type {
        let stored: Vec<Option<Type>> =
            old.members.iter().map(|&member| (self.old.size(member) > 0).then(|| self.ty(types, member))).collect();
        let size = self.old.size(ty);
        let placed = || stored.iter().zip(&old.offsets).filter_map(|(member, &offset)| Some(((*member)?, offset)));
        let packed =
            old.packed || placed().any(|(member, offset)| !(offset | size).is_multiple_of(types.align(member).bytes()));
        let (mut members, mut end, mut widest) = (Vec::new(), 0, Align::ONE);
        let mut positions = Vec::with_capacity(stored.len());
        for (&member, &offset) in stored.iter().zip(&old.offsets) {
            positions.push(member.map(|member| {
                let align = if packed { Align::ONE } else { types.align(member) };
                members.extend((align.round_up(end) < offset).then(|| types.array(Type::I8, offset - end)));
                members.push(member);
                (end, widest) = (offset + types.size(member), widest.max(align));
                members.len() as u32 - 1
            }));
        }
        members.extend((widest.round_up(end) < size).then(|| types.array(Type::I8, size - end)));
        self.members.insert(ty, positions.into());
        match old.name {
            Some(name) => types.named_struct(name, &members, packed),
            None => types.literal_struct(&members, packed),
        }
    }

    fn declared_members(&mut self, types: &mut Types) {
        for ty in self.old.all() {
            let TypeKind::Struct(id) = self.old.kind(ty) else { continue };
            let Some(declared) = self.old[id].declared.clone().filter(|_| self.old.size(ty) > 0) else { continue };
            let new = self.ty(types, ty);
            let TypeKind::Struct(new_id) = types.kind(new) else { continue };
            let mut members = types[new_id].members.clone();
            for (index, member) in declared.into_iter().enumerate() {
                if let Some(position) = self.position(ty, index as u64) {
                    members[position as usize] = self.ty(types, member);
                }
            }
            types.declare_members(new_id, &members);
        }
    }

    /// Where a member of a struct, whose type has been mapped, now stands.
    fn position(&self, ty: Type, index: u64) -> Option<u32> {
        self.members.get(&ty).map_or(Some(index as u32), |positions| positions[index as usize])
    }

    fn globals(&mut self, module: &mut Module) -> Result<()> {
        for id in module.globals.keys() {
            let Global { ty, declared, initializer, place, removed: false, .. } = module.globals[id] else { continue };
            let initializer = initializer.map(|constant| self.constant(module, constant)).transpose();
            let global = &mut module.globals[id];
            global.initializer = initializer.map_err(|error| error.at(place))?;
            global.ty = self.ty(&mut module.types, ty);
            global.declared = declared.map(|declared| self.ty(&mut module.types, declared));
            if global.ty != ty {
                global.align.get_or_insert(self.old.align(ty));
            }
        }
        Ok(())
    }

    fn signatures(&mut self, module: &mut Module) {
        let Module { functions, types, .. } = module;
        for function in functions.values_mut().filter(|function| !function.removed) {
            function.declared_result = function.declared_result.map(|ty| self.ty(types, ty));
            for param in &mut function.params {
                if let Some(ty) = param.by_value.filter(|&ty| self.changes(ty)) {
                    param.align.get_or_insert(self.old.align(ty));
                    // The byte that stands for nothing may not be there to copy.
                    param.by_value.take_if(|_| self.old.size(ty) == 0 && function.kernel.is_none());
                }
                for ty in [&mut param.declared, &mut param.by_value, &mut param.returns].into_iter().flatten() {
                    *ty = self.ty(types, *ty);
                }
            }
        }
    }

    fn constant(&mut self, module: &mut Module, constant: Const) -> Result<Const> {
        let ty = module.constants.ty(constant);
        if !self.changes(ty) {
            return Ok(constant);
        }
        if let Some(&known) = self.constants.get(&constant) {
            return Ok(known);
        }
        let to = self.ty(&mut module.types, ty);
        let new = match module.constants[constant].clone() {
            Constant::Undef | Constant::Poison => module.undef(to),
            _ if self.old.size(ty) == 0 => module.zero(to),
            Constant::Null if self.old.is_aggregate(ty) => module.zero(to),
            Constant::Members(members) if self.old.is_aggregate(ty) => self.aggregate(module, ty, to, &members)?,
            Constant::Bytes(_) => {
                let elements = (0..self.old.member_count(ty)).filter_map(|index| module.member_of(constant, index));
                let elements: Vec<Const> = elements.collect();
                self.aggregate(module, ty, to, &elements)?
            }
            _ if self.old.is_aggregate(ty) => {
                return Err(unsupported!("an initializer that computes a {} is not supported", module.describe(ty)));
            }
            _ => self.storage.constant(module, constant, to)?,
        };
        self.constants.insert(constant, new);
        Ok(new)
    }

    fn aggregate(&mut self, module: &mut Module, ty: Type, to: Type, old: &[Const]) -> Result<Const> {
        let mut members = Vec::new();
        for index in 0..module.types.member_count(to) {
            members.push(module.zero(super::shapes::member(&module.types, to, index).0));
        }
        for (&member, index) in old.iter().zip(0..) {
            if let Some(position) = self.position(ty, index) {
                members[position as usize] = self.constant(module, member)?;
            }
        }
        Ok(module.aggregate(to, &members))
    }

    /// A constant GEP comes to count in bytes where its type changes.
    fn constant_address(&mut self, module: &mut Module, constant: Const) -> Const {
        let Constant::Expression(expression) = &module.constants[constant] else { return constant };
        let (ExpressionOp::Gep { source }, ty) = (expression.op.clone(), module.constants.ty(constant)) else {
            return constant;
        };
        if !self.changes(source) || module.types.lanes(ty).is_some() {
            return constant;
        }
        let operands = expression.operands.clone();
        let steps = self.byte_steps(module, source, operands[1..].iter().map(|&index| index.into()));
        steps.into_iter().fold(operands[0], |base, (source, index)| {
            let index = index.as_const().expect("the indices of a constant are constants");
            module.expression(ty, ExpressionOp::Gep { source }, &[base, index], Hints::empty())
        })
    }

    /// What a GEP added in the old layout, as a type and an index for each of some GEPs that count in bytes.
    fn byte_steps(
        &mut self,
        module: &mut Module,
        source: Type,
        indices: impl Iterator<Item = Value>,
    ) -> Vec<(Type, Value)> {
        std::mem::swap(&mut module.types, &mut self.old);
        let Offset { constant, terms } = Offset::of_gep(module, source, indices);
        std::mem::swap(&mut module.types, &mut self.old);
        let index_type = module.types.index_type(Space::GLOBAL);
        let first = (constant != 0).then(|| (Type::I8, module.int(index_type, constant).into()));
        let rest = terms.iter().map(|term| (module.types.array(Type::I8, term.stride as u64), term.index));
        first.into_iter().chain(rest).collect()
    }

    fn instruction(&mut self, build: &mut Builder, id: InstId, inst: Inst) -> Rewrite {
        match inst {
            Inst::Alloca { allocated, count, align } => {
                let allocated = self.ty(&mut build.module.types, allocated);
                build.body[id].inst = Inst::Alloca { allocated, count, align };
            }
            Inst::Gep { source, base, indices } => {
                let (old, new_source) = (build.body.copied(indices), self.ty(&mut build.module.types, source));
                let Some(new) = self.path(build, source, &old) else {
                    let steps = self.byte_steps(build.module, source, old.into_iter());
                    let step = |base, (source, index)| build.gep(source, base, &[index], Hints::empty());
                    return Rewrite::Replace(steps.into_iter().fold(base, step));
                };
                build.body[id].inst = Inst::Gep { source: new_source, base, indices: build.body.list(&new) };
            }
            _ => {}
        }
        Rewrite::Keep
    }

    /// The indices that reach the same place in the new type, unless they lead into something that is gone.
    fn path(&self, build: &mut Builder, mut ty: Type, indices: &[Value]) -> Option<SmallVec<Value, 8>> {
        let mut path: SmallVec<Value, 8> = indices.into();
        for index in path.iter_mut().skip(1) {
            ty = match self.old.kind(ty) {
                _ if !self.changes(ty) => break,
                TypeKind::Array { element, .. } if self.old.size(ty) > 0 => element,
                TypeKind::Struct(id) if self.old.size(ty) > 0 => {
                    let member = member_index(build.module, *index)?;
                    *index = build.int(Type::I32, i64::from(self.position(ty, member)?));
                    self.old[id].members[member as usize]
                }
                _ => return None,
            };
        }
        (!self.changes(ty) || self.old.size(ty) > 0).then_some(path)
    }
}
