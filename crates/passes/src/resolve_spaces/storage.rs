//! Moves the module's variables, and gives pointers their form in memory, in aggregates and in initializers.

use super::infer::Inference;
use super::set::Spaces;
use super::survey::Survey;
use super::tags;
use planish_ir::address::Address;
use planish_ir::*;
use rustc_hash::FxHashMap;

pub struct Storage {
    /// The type of a pointer whose space only a run can tell: generic, or global with a tag.
    pub mixed_space: Space,
    pub language: crate::Language,
    /// By declared space: the settled set of the pointers in memory.
    stored: [Spaces; 5],
    /// By old type.
    types: Vec<Type>,
    /// No initializer can add a tag to an address. So the constants that tagged pointers in initializers lead to
    /// are gathered in this one variable, and each tagged pointer to constant space counts from its start.
    pub pool: Option<GlobalId>,
    pool_offsets: FxHashMap<GlobalId, u64>,
    constants: FxHashMap<Const, Const>,
}

impl Storage {
    pub fn new(module: &mut Module, inference: &Inference, language: crate::Language) -> Result<Storage> {
        let mut storage = Storage {
            mixed_space: if inference.keeps_generic { Space::GENERIC } else { Space::GLOBAL },
            stored: inference.stored.map(Spaces::settled),
            types: Vec::new(),
            language,
            pool: None,
            pool_offsets: FxHashMap::default(),
            constants: FxHashMap::default(),
        };
        for ty in module.types.all() {
            let new = storage.respace_type(&mut module.types, ty);
            storage.types.push(new);
        }
        let variables: Vec<GlobalId> = module.live_globals().map(|(id, _)| id).collect();
        for &id in &variables {
            let global = &mut module.globals[id];
            let home = Survey::home(global, inference.moving);
            (global.space, global.ty) = (storage.space_for(home.settled()), storage.ty(global.ty));
            global.constant |= home.meets(Spaces::MOVED);
            global.declared = global.declared.filter(|_| !module.types.holds(global.ty).contains(Holds::POINTER));
        }
        let pooled = storage.lay_out_pool(module, &variables)?;
        for id in variables {
            let Global { initializer, place, .. } = module.globals[id];
            let initializer = initializer.map(|old| storage.constant(module, old)).transpose();
            module.globals[id].initializer = initializer.map_err(|error| error.at(place))?;
        }
        storage.fill_pool(module, &pooled);
        Ok(storage)
    }

    pub fn stored(&self, declared: Space) -> Spaces {
        self.stored[declared.0 as usize]
    }

    /// The space in the type of a pointer with this settled set.
    pub fn space_for(&self, spaces: Spaces) -> Space {
        spaces.single().unwrap_or(self.mixed_space)
    }

    pub fn is_tagged(&self, spaces: Spaces) -> bool {
        spaces.single().is_none() && self.mixed_space != Space::GENERIC
    }

    /// What becomes of an old type in memory.
    pub fn ty(&self, old: Type) -> Type {
        self.types.get(old.index()).copied().unwrap_or(old)
    }

    fn respace_type(&self, types: &mut Types, ty: Type) -> Type {
        match types.kind(ty) {
            _ if !types.holds(ty).contains(Holds::POINTER) => ty,
            TypeKind::Pointer(space) if space <= Space::GENERIC => types.pointer(self.space_for(self.stored(space))),
            TypeKind::Vector { element, lanes } => types.vector(self.ty(element), lanes),
            TypeKind::Array { element, len } => types.array(self.ty(element), len),
            TypeKind::Struct(id) => {
                let members: Vec<Type> = types[id].members.iter().map(|&member| self.ty(member)).collect();
                let StructType { name, packed, ref declared, .. } = types[id];
                match name {
                    _ if *members == *types[id].members && declared.is_none() => ty,
                    Some(name) => types.named_struct(name, &members, packed),
                    None => types.literal_struct(&members, packed),
                }
            }
            _ => ty,
        }
    }

    /// What becomes of an old constant in memory.
    pub fn constant(&mut self, module: &mut Module, old: Const) -> Result<Const> {
        let (old_ty, ty) = (module.constants.ty(old), self.ty(module.constants.ty(old)));
        if module.constants.is_plain(old) && ty == old_ty {
            return Ok(old);
        } else if let Some(&known) = self.constants.get(&old) {
            return Ok(known);
        }
        let new = match module.types.kind(old_ty) {
            TypeKind::Pointer(declared) => self.pointer(module, old, declared)?,
            _ => self.rebuild(module, old, ty)?,
        };
        self.constants.insert(old, new);
        Ok(new)
    }

    fn rebuild(&mut self, module: &mut Module, old: Const, ty: Type) -> Result<Const> {
        let definition = module.constants[old].clone();
        let operands = definition.operands().iter().map(|&operand| self.constant(module, operand));
        let operands = operands.collect::<Result<Vec<Const>>>()?;
        Ok(match definition {
            Constant::Members(_) => module.aggregate(ty, &operands),
            Constant::Expression(expression) => module.expression(ty, expression.op, &operands, expression.hints),
            leaf => module.constants.intern(ty, leaf),
        })
    }

    fn pointer(&mut self, module: &mut Module, old: Const, declared: Space) -> Result<Const> {
        let address = Address::decompose(module, &Body::default(), old.into());
        let (ty, offset) = (self.ty(module.constants.ty(old)), address.offset.constant);
        if !address.offset.terms.is_empty() {
            return Err(unsupported!("an address in an initializer has an index that is not a plain number"));
        }
        let Some(target) = address.global(module) else {
            let base = self.rebuild(module, address.base.as_const().unwrap_or(old), ty)?;
            return Ok(offset_constant(module, base, offset));
        };
        let space = module.globals[target].space;
        if self.is_tagged(self.stored(declared)) && space != Space::GLOBAL {
            tags::check_room(module)?;
            let start = self.pool_offsets[&target] as i64;
            let bits = module.int(Type::I64, tags::tag(space, self.language).wrapping_add(start).wrapping_add(offset));
            return Ok(module.expression(ty, ExpressionOp::Cast(CastOp::IntToPtr), &[bits], Hints::empty()));
        }
        let (variable, start) = self.locate(target);
        let base = module.address_of(variable);
        let pointer = offset_constant(module, base, start.wrapping_add(offset));
        Ok(match module.constants.ty(pointer) == ty {
            true => pointer,
            false => module.expression(ty, ExpressionOp::Cast(CastOp::AddrSpace), &[pointer], Hints::empty()),
        })
    }

    /// The variable that now holds `old`, and at what offset.
    pub fn locate(&self, old: GlobalId) -> (GlobalId, i64) {
        self.pool.zip(self.pool_offsets.get(&old)).map_or((old, 0), |(pool, &offset)| (pool, offset as i64))
    }

    /// Gives the variables of the pool, in order.
    fn lay_out_pool(&mut self, module: &mut Module, variables: &[GlobalId]) -> Result<Vec<GlobalId>> {
        let (mut pooled, mut end, mut seen) = (Vec::new(), 0, EntitySet::new());
        // Tagged pointers keep the low bits of their addresses, up to the alignment of the widest vector.
        let mut pool_align = Align::covering(128);
        let mut pending: Vec<Const> = variables.iter().rev().filter_map(|&id| module.globals[id].initializer).collect();
        while let Some(constant) = pending.pop() {
            if module.constants.is_plain(constant) || !seen.insert(constant) {
                continue;
            }
            let target = Address::decompose(module, &Body::default(), constant.into()).global(module);
            let Some((id, declared)) = target.zip(module.types.space(module.constants.ty(constant))) else {
                pending.extend(module.constants[constant].operands().iter().rev());
                continue;
            };
            let global = &module.globals[id];
            let needs_tag = self.is_tagged(self.stored(declared)) && global.space != Space::GLOBAL;
            if !needs_tag || self.pool_offsets.contains_key(&id) {
                continue;
            } else if global.space != Space::CONSTANT || global.initializer.is_none() {
                let name = &module.strings[global.name];
                return Err(unsupported!("an initializer holds a generic pointer to @{name}").at(global.place));
            }
            let align = module.types.align(global.ty).max(global.align.unwrap_or(Align::ONE));
            self.pool_offsets.insert(id, align.round_up(end));
            (end, pool_align) = (align.round_up(end) + module.types.size(global.ty), pool_align.max(align));
            pooled.push(id);
        }
        if let Some(&first) = pooled.first() {
            let (name, place) = (module.strings.name("tables"), module.globals[first].place);
            let pool = Global::new(name, Type::I8, Space::CONSTANT, None, place);
            self.pool = Some(module.globals.push(Global { constant: true, align: Some(pool_align), ..pool }));
        }
        Ok(pooled)
    }

    fn fill_pool(&self, module: &mut Module, pooled: &[GlobalId]) {
        let Some(pool) = self.pool else { return };
        let (mut members, mut end) = (Vec::new(), 0);
        for id in pooled {
            let (Global { ty, initializer, .. }, offset) = (module.globals[*id].clone(), self.pool_offsets[id]);
            if offset > end {
                let padding = module.types.array(Type::I8, offset - end);
                members.push(module.zero(padding));
            }
            members.extend(initializer);
            end = offset + module.types.size(ty);
            module.globals[*id].removed = true;
        }
        let types: Vec<Type> = members.iter().map(|&member| module.constants.ty(member)).collect();
        let ty = module.types.literal_struct(&types, true);
        let initializer = Some(module.aggregate(ty, &members));
        module.globals[pool] = Global { ty, initializer, ..module.globals[pool] };
    }
}

fn offset_constant(module: &mut Module, base: Const, offset: i64) -> Const {
    if offset == 0 {
        return base;
    }
    let index_type = module.types.index_type(Space::GLOBAL);
    let operands = [base, module.int(index_type, offset)];
    module.expression(module.constants.ty(base), ExpressionOp::Gep { source: Type::I8 }, &operands, Hints::empty())
}
