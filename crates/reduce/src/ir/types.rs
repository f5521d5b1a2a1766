//! Simplifies types: drops the members that no path names, shortens arrays, and unwraps what has one member.

use super::symbols::without;
use crate::Choices;
use planish_ir::*;
use rustc_hash::{FxHashMap, FxHashSet};

pub fn simplify(module: &mut Module, choices: &mut Choices) {
    let usage = Usage::new(module);
    let mut retyping = Retyping::default();
    for ty in module.types.all() {
        let change = usage.offer(&module.types, ty, choices);
        retyping.add(&mut module.types, ty, change);
    }
    if !retyping.changes.is_empty() {
        retyping.apply(module);
    }
}

enum Change {
    Drop(Vec<bool>),
    Shorten(u64),
    Unwrap,
}

#[derive(Default)]
struct Usage {
    used: EntitySet<Type>,
    /// Those in the signature of an import, which may be an intrinsic.
    fixed: EntitySet<Type>,
    named_members: FxHashSet<(Type, u64)>,
}

impl Usage {
    fn new(module: &Module) -> Usage {
        let (mut usage, types) = (Usage::default(), &module.types);
        usage.used.extend(module.live_globals().map(|(_, global)| global.ty));
        for (_, function) in module.live_functions() {
            let params =
                function.params.iter().flat_map(|param| [Some(param.ty), param.by_value, param.returns]).flatten();
            (if function.body.is_some() { &mut usage.used } else { &mut usage.fixed })
                .extend(params.chain([function.result]));
        }
        module.bodies().for_each(|(_, body)| body.placed().for_each(|id| usage.add_instruction(module, body, id)));
        for ty in types.all().rev() {
            for set in [&mut usage.used, &mut usage.fixed] {
                match types.kind(ty) {
                    _ if !set.contains(ty) => {}
                    TypeKind::Array { element, .. } => set.extend([element]),
                    TypeKind::Struct(id) => set.extend(types[id].members.iter().copied()),
                    _ => {}
                }
            }
        }
        usage
    }

    fn add_instruction(&mut self, module: &Module, body: &Body, id: InstId) {
        self.used.insert(body[id].ty);
        body.for_each_operand(id, |operand| self.used.extend([module.type_of(body, operand)]));
        let (mut outer, path): (Type, Vec<u64>) = match body[id].inst {
            Inst::Alloca { allocated, .. } => (allocated, Vec::new()),
            Inst::Gep { source, indices, .. } => {
                (source, body[indices].iter().skip(1).map(|&index| step(module, index)).collect())
            }
            Inst::Extract { aggregate, path } | Inst::Insert { aggregate, path, .. } => {
                (module.type_of(body, aggregate), body[path].iter().map(|&index| index.into()).collect())
            }
            _ => return,
        };
        self.used.insert(outer);
        for index in path {
            self.named_members.insert((outer, index));
            outer = inner(&module.types, outer, index);
        }
    }

    fn offer(&self, types: &Types, ty: Type, choices: &mut Choices) -> Option<Change> {
        if !types.is_aggregate(ty) || !self.used.contains(ty) || self.fixed.contains(ty) {
            return None;
        }
        let last_named =
            self.named_members.iter().filter(|member| member.0 == ty).map(|member| member.1).max().unwrap_or(0);
        match (types.kind(ty), types.member_count(ty)) {
            (_, 1) => choices.take().then_some(Change::Unwrap),
            (TypeKind::Array { .. }, count) => {
                (last_named < count.saturating_sub(1) && choices.take()).then(|| Change::Shorten(last_named + 1))
            }
            (_, count) => {
                let is_offered = |index: u64| index != last_named && !self.named_members.contains(&(ty, index));
                let dropped: Vec<bool> = (0..count).map(|index| is_offered(index) && choices.take()).collect();
                dropped.contains(&true).then_some(Change::Drop(dropped))
            }
        }
    }
}

/// The member that a GEP's index names. One that is not constant counts as the first.
fn step(module: &Module, index: Value) -> u64 {
    address::member_index(module, index).unwrap_or(0)
}

/// As [`Types::member`], but an array's index may be out of range.
fn inner(types: &Types, outer: Type, index: u64) -> Type {
    match types.kind(outer) {
        TypeKind::Array { element, .. } | TypeKind::Vector { element, .. } => element,
        _ => types.member(outer, index).map_or(outer, |(member, _)| member),
    }
}

#[derive(Default)]
struct Retyping {
    changes: FxHashMap<Type, Change>,
    types: FxHashMap<Type, Type>,
    constants: FxHashMap<Const, Const>,
}

impl Retyping {
    fn ty(&self, old: Type) -> Type {
        self.types.get(&old).copied().unwrap_or(old)
    }

    /// The members of `old` have been added.
    fn add(&mut self, types: &mut Types, old: Type, change: Option<Change>) {
        self.changes.extend(change.map(|change| (old, change)));
        let new = match (types.kind(old), self.changes.get(&old)) {
            (_, Some(Change::Unwrap)) => self.ty(inner(types, old, 0)),
            (TypeKind::Array { element, .. }, Some(&Change::Shorten(len))) | (TypeKind::Array { element, len }, _) => {
                types.array(self.ty(element), len)
            }
            (TypeKind::Struct(id), _) => {
                let members: Vec<Type> =
                    self.kept(old, &types[id].members).into_iter().map(|member| self.ty(member)).collect();
                match types[id] {
                    ref same if *same.members == members => old,
                    StructType { name: Some(name), packed, .. } => types.named_struct(name, &members, packed),
                    StructType { name: None, packed, .. } => types.literal_struct(&members, packed),
                }
            }
            _ => old,
        };
        self.types.insert(old, new);
    }

    /// Those that are left of the members of a `whole`.
    fn kept<T: Copy>(&self, whole: Type, members: &[T]) -> Vec<T> {
        match self.changes.get(&whole) {
            Some(Change::Drop(dropped)) => without(members, dropped),
            Some(&Change::Shorten(len)) => members[..len as usize].to_vec(),
            _ => members.to_vec(),
        }
    }

    /// The new index for each step of a path into `outer`, or `None` where the step is gone.
    fn path(&self, types: &Types, mut outer: Type, path: impl Iterator<Item = u64>) -> Vec<Option<u64>> {
        let renumber = |index: u64| {
            let change = self.changes.get(&outer);
            outer = inner(types, outer, index);
            match change {
                Some(Change::Unwrap) => None,
                Some(Change::Drop(dropped)) => {
                    Some(dropped[..index as usize].iter().filter(|&&gone| !gone).count() as u64)
                }
                _ => Some(index),
            }
        };
        path.map(renumber).collect()
    }

    fn gep_indices(&self, module: &mut Module, source: Type, old: &[Value]) -> Vec<Value> {
        let steps = old.iter().skip(1).map(|&index| step(module, index));
        let path = self.path(&module.types, source, steps);
        let rest = old.iter().skip(1).zip(path).filter_map(|(&index, new)| {
            let new = new?;
            Some(if new == step(module, index) { index } else { module.bits(Type::I32, new).into() })
        });
        old.first().copied().into_iter().chain(rest).collect()
    }

    fn constant(&mut self, module: &mut Module, old: Const) -> Const {
        if let Some(&known) = self.constants.get(&old) {
            return known;
        }
        let (old_type, definition) = (module.constants.ty(old), module.constants[old].clone());
        let ty = self.ty(old_type);
        let operands: Vec<Const> =
            definition.operands().iter().map(|&operand| self.constant(module, operand)).collect();
        let new = match definition {
            Constant::Expression(expression) => self.expression(module, ty, *expression, operands),
            Constant::Members(_) | Constant::Bytes(_) if let Some(Change::Unwrap) = self.changes.get(&old_type) => {
                operands.first().copied().or_else(|| module.member_of(old, 0)).unwrap_or(old)
            }
            Constant::Members(_) => module.aggregate(ty, &self.kept(old_type, &operands)),
            Constant::Bytes(bytes) => module.byte_array(ty, &bytes[..module.types.size(ty) as usize]),
            Constant::Null => module.zero(ty),
            other => module.constants.intern(ty, other),
        };
        self.constants.insert(old, new);
        new
    }

    fn expression(
        &self,
        module: &mut Module,
        ty: Type,
        Expression { op, hints, .. }: Expression,
        mut operands: Vec<Const>,
    ) -> Const {
        let ExpressionOp::Gep { source } = op else { return module.expression(ty, op, &operands, hints) };
        let indices: Vec<Value> = operands.drain(1..).map(Value::from).collect();
        operands.extend(self.gep_indices(module, source, &indices).into_iter().filter_map(Value::as_const));
        module.expression(ty, ExpressionOp::Gep { source: self.ty(source) }, &operands, hints)
    }

    fn apply(mut self, module: &mut Module) {
        for id in module.live_globals().map(|(id, _)| id).collect::<Vec<GlobalId>>() {
            let initializer = module.globals[id].initializer.map(|old| self.constant(module, old));
            let global = &mut module.globals[id];
            (global.ty, global.declared, global.initializer) = (self.ty(global.ty), None, initializer);
        }
        for id in module.defined() {
            module.edit(id, |build| self.reshape_instructions(build));
            module.edit(id, |Builder { module, body, .. }| {
                body.insts.values_mut().for_each(|data| data.ty = self.ty(data.ty));
                body.map_all_operands(|operand| {
                    operand.as_const().map_or(operand, |old| self.constant(module, old).into())
                });
            });
            let function = &mut module.functions[id];
            (function.result, function.declared_result) = (self.ty(function.result), None);
            for param in &mut function.params {
                let [by_value, returns] =
                    [param.by_value, param.returns].map(|pointee| pointee.map(|old| self.ty(old)));
                *param = Param { ty: self.ty(param.ty), declared: None, by_value, returns, ..*param };
            }
        }
    }

    /// Changes paths and lists of members, while values still have their old types.
    fn reshape_instructions(&self, build: &mut Builder) {
        let mut gone = EntitySet::new();
        for id in build.body.placed().collect::<Vec<InstId>>() {
            let InstData { mut inst, ty, .. } = build.body[id];
            let mut same_as = None;
            match &mut inst {
                Inst::Alloca { allocated, .. } => *allocated = self.ty(*allocated),
                Inst::Gep { source, indices, .. } => {
                    let new = self.gep_indices(build.module, *source, &build.body[*indices]);
                    (*source, *indices) = (self.ty(*source), build.body.list(&new));
                }
                Inst::Construct { members } => {
                    let new = self.kept(ty, &build.body[*members]);
                    same_as = matches!(self.changes.get(&ty), Some(Change::Unwrap)).then(|| new[0]);
                    *members = build.body.list(&new);
                }
                Inst::Extract { aggregate, path } => {
                    same_as = self.renumber(build, *aggregate, path).then_some(*aggregate)
                }
                Inst::Insert { aggregate, value, path } => {
                    same_as = self.renumber(build, *aggregate, path).then_some(*value)
                }
                _ => {}
            }
            build.body[id].inst = inst;
            if let Some(value) = same_as {
                build.replace(id, value);
                gone.insert(id);
            }
        }
        build.body.blocks.values_mut().for_each(|block| block.insts.retain(|&id| !gone.contains(id)));
    }

    /// Changes a path into `aggregate`, and says whether nothing is left of it.
    fn renumber(&self, build: &mut Builder, aggregate: Value, path: &mut List<u32>) -> bool {
        let steps =
            self.path(&build.module.types, build.ty(aggregate), build.body[*path].iter().map(|&index| index.into()));
        *path = build.body.list(&steps.into_iter().flatten().map(|index| index as u32).collect::<Vec<u32>>());
        path.is_empty()
    }
}
