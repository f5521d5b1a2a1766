//! Rewrites one instance of a function for the spaces that its pointers have.

use super::infer::Inference;
use super::instances::{Instance, Instances};
use super::pointers::Pointers;
use super::roles::Role;
use super::set::Spaces;
use super::storage::Storage;
use crate::copying::{copy_bytes, copy_inst};
use planish_ir::*;
use smallvec::SmallVec;

pub struct Rewriter<'a, 'i> {
    inference: &'a Inference,
    instances: &'a mut Instances<'i>,
    /// The function as it was. Its instructions have the same handles as the instance's.
    old: &'a Body,
    pointers: Pointers<'a>,
    result: Spaces,
}

impl<'a, 'i> Rewriter<'a, 'i> {
    /// The instance has a copy of the `old` body, and its old signature.
    pub fn run(
        module: &mut Module,
        (inference, storage, instances): (&'a Inference, &'a mut Storage, &'a mut Instances<'i>),
        instance: &Instance,
        old: &'a Body,
    ) -> Result<()> {
        let (summary, mut sets) = (&inference.summaries[instance.original], SecondaryMap::new());
        for (index, &spaces) in summary.values.iter().enumerate().rev().filter(|(_, spaces)| **spaces != Spaces::NONE) {
            sets[InstId::new(index)] = inference.settle(spaces, &instance.params);
        }
        old.params.iter().zip(&instance.params).for_each(|(&id, &spaces)| sets[id] = spaces);
        let result = inference.settle(summary.result, &instance.params);
        let mut rewriter = Rewriter { inference, instances, old, pointers: Pointers { storage, sets }, result };
        module.edit(instance.id, |build| {
            rewriter.retype_signature(build);
            rewriter.prepare_phis(build);
            build.sweep(|build, id, inst| rewriter.visit(build, id, inst))
        })
    }

    fn retype_signature(&self, build: &mut Builder) {
        let Module { functions, types, .. } = &mut *build.module;
        let function = &mut functions[build.function];
        for (param, &id) in function.params.iter_mut().zip(&self.old.params) {
            param.ty = self.pointers.ty(types, param.ty, self.pointers.sets[id]);
            param.declared = respace_declared(types, param.declared, param.ty);
            param.by_value = param.by_value.map(|old| self.pointers.storage.ty(old));
            let is_plain = !self.pointers.storage.is_tagged(self.pointers.sets[id]);
            param.returns = param.returns.filter(|_| is_plain).map(|old| self.pointers.storage.ty(old));
            param.no_alias &= is_plain;
            build.body[id].ty = param.ty;
        }
        function.result = self.pointers.ty(types, function.result, self.result);
        function.declared_result = respace_declared(types, function.declared_result, function.result);
    }

    /// Puts a cast at the end of each predecessor whose value needs another form. The sweep then gives it that.
    fn prepare_phis(&mut self, build: &mut Builder) {
        for (phi, entries) in self.old.order.iter().flat_map(|&block| self.old.phis(block)) {
            if !build.module.types.holds(self.old[phi].ty).contains(Holds::POINTER) {
                continue;
            }
            let spaces = self.pointers.sets[phi];
            let ty = self.pointers.ty(&mut build.module.types, self.old[phi].ty, spaces);
            build.body[phi].ty = ty;
            for (index, &Incoming { from, value }) in self.old[entries].iter().enumerate() {
                if value.as_inst().is_none_or(|id| self.pointers.sets[id].single() != spaces.single()) {
                    let cast = Inst::Cast { op: CastOp::AddrSpace, value };
                    let cast = build.body.insts.push(InstData::new(cast, ty, self.old[phi].place));
                    let insts = &mut build.body.blocks[from].insts;
                    insts.insert(insts.len() - 1, cast);
                    build.body[entries][index].value = self.pointers.mark(cast.into(), spaces);
                }
            }
        }
    }

    fn visit(&mut self, build: &mut Builder, id: InstId, inst: Inst) -> Result<Rewrite> {
        let spaces = self.pointers.sets[id];
        let result = match inst {
            Inst::Phi { .. } => return Ok(Rewrite::Keep),
            Inst::Cast { op: CastOp::AddrSpace, value } if build.module.types.lanes(build.ty(value)).is_none() => {
                self.pointers.adapt(build, value, spaces)?
            }
            _ if !self.involves_pointers(build.module, id)? && !matches!(inst, Inst::Call { .. }) => {
                return Ok(Rewrite::Keep);
            }
            Inst::Cast { op: CastOp::Bitcast, value } => self.pointers.convert(build, value, spaces)?,
            Inst::Return { value: Some(value) } => {
                let value = self.pointers.adapt(build, value, self.result)?;
                build.ret(Some(value));
                value
            }
            Inst::Lifetime { pointer, .. } if self.pointers.spaces(build, pointer) == Spaces::PRIVATE => {
                return Ok(Rewrite::Keep);
            }
            Inst::Lifetime { .. } => return Ok(Rewrite::Remove),
            Inst::IntCompare { predicate, left, right } => self.compare(build, predicate, [left, right])?,
            Inst::Call { callee, args } => self.call(build, id, callee, args)?,
            Inst::Builtin { builtin: Builtin::CheckedCast, args } => {
                self.checked_cast(build, build.body[args][0], spaces)?
            }
            Inst::Builtin { builtin: Builtin::FenceFlags, args } => {
                let is_local = self.pointers.test(build, build.body[args][0], Spaces::LOCAL)?;
                let [local, global] =
                    [Memories::LOCAL, Memories::GLOBAL].map(|flag| build.int(Type::I32, flag.bits().into()));
                build.select(is_local, local, global)
            }
            Inst::Builtin { builtin: Builtin::Intrinsic(Intrinsic::PointerMask), args }
                if self.pointers.storage.is_tagged(spaces) && may_clear_tag(build.module, build.body[args][1]) =>
            {
                self.mask_tagged(build, build.body[args][0], build.body[args][1], spaces)?
            }
            _ => self.by_roles(build, id)?,
        };
        Ok(if build.body[id].ty == Type::VOID { Rewrite::Remove } else { Rewrite::Replace(result) })
    }

    fn involves_pointers(&self, module: &Module, id: InstId) -> Result<bool> {
        let (mut any, mut in_lanes) = (false, false);
        let mut note = |ty: Type| {
            let holds_pointer = module.types.holds(ty).contains(Holds::POINTER);
            (any, in_lanes) = (any || holds_pointer, in_lanes || holds_pointer && module.types.lanes(ty).is_some());
        };
        note(self.old[id].ty);
        self.old.for_each_operand(id, |operand| note(module.type_of(self.old, operand)));
        if in_lanes {
            Err(unsupported!("the address spaces of a vector of pointers are not resolved"))
        } else {
            Ok(any)
        }
    }

    /// Gives each operand the form that its role asks for.
    fn by_roles(&mut self, build: &mut Builder, id: InstId) -> Result<Value> {
        let (InstData { inst, ty: old_ty, .. }, spaces) = (self.old[id], self.pointers.sets[id]);
        let (mut operands, old_operands) = (build.body.operands(id), self.old.operands(id));
        let mut addresses = SmallVec::<(usize, Spaces), 2>::new();
        let mut form = match build.module.types.space(old_ty) {
            Some(declared) if !matches!(inst, Inst::Alloca { .. }) => self.pointers.storage.stored(declared),
            _ => spaces,
        };
        for (position, operand) in operands.iter_mut().enumerate() {
            let declared = build.module.types.space(build.module.type_of(self.old, old_operands[position]));
            let (role, own) = (Role::of(inst, position), self.pointers.spaces(build, *operand));
            let wanted = match (role, declared) {
                (_, None) => Spaces::NONE,
                (Role::Source, _) => {
                    form = spaces;
                    spaces
                }
                (Role::Data, Some(declared)) => self.pointers.storage.stored(declared),
                // Drivers print only the strings in constant space.
                (Role::Printed, _) if own.meets(Spaces::CONSTANT) => Spaces::CONSTANT | Spaces::NULL,
                _ => own,
            };
            *operand = self.pointers.adapt(build, *operand, wanted)?;
            addresses.extend(declared.and(role.allowed()).map(|allowed| (position, allowed)));
        }
        let ty = self.pointers.ty(&mut build.module.types, old_ty, form);
        let result =
            access(&mut self.pointers, build, Emitted { old: self.old, id, ty, form }, &mut operands, &addresses)?;
        self.finish(build, result, form, spaces)
    }

    /// Brings a result that has the form of `form` into that of `spaces`.
    fn finish(&mut self, build: &mut Builder, result: Value, form: Spaces, spaces: Spaces) -> Result<Value> {
        if build.module.types.space(build.ty(result)).is_none() || form.single() == spaces.single() {
            return Ok(self.pointers.mark(result, spaces));
        }
        self.pointers.mark(result, form);
        self.pointers.convert(build, result, spaces)
    }

    fn compare(&mut self, build: &mut Builder, predicate: IntPredicate, sides: [Value; 2]) -> Result<Value> {
        let both = self.pointers.spaces(build, sides[0]) | self.pointers.spaces(build, sides[1]);
        let has_no_form = both.meets(Spaces::CONSTANT) && self.pointers.storage.space_for(both) == Space::GENERIC;
        let [left, right] = sides.map(|side| {
            let own = self.pointers.spaces(build, side);
            let side = self.pointers.convert(build, side, if has_no_form { own } else { both })?;
            let bits = build.index_type(side);
            Ok(if has_no_form { build.cast(CastOp::PtrToInt, side, bits) } else { side })
        });
        Ok(build.compare(predicate, left?, right?))
    }

    /// Masks the address, and leaves the tag.
    fn mask_tagged(&mut self, build: &mut Builder, pointer: Value, mask: Value, spaces: Spaces) -> Result<Value> {
        let pointer = self.pointers.convert(build, pointer, spaces)?;
        let ty = build.ty(pointer);
        let masked = self.pointers.dispatch(build, pointer, Spaces::NAMED, ty, &mut |pointers, build, named| {
            let own = build.module.types.space(build.ty(named)).map_or(Spaces::NONE, Spaces::of);
            let masked = build.builtin(Intrinsic::PointerMask, &[named, mask], build.ty(named));
            pointers.mark(masked, own);
            pointers.convert(build, masked, spaces)
        })?;
        let null = build.zero(ty);
        let is_null = build.compare(IntPredicate::Eq, pointer, null);
        let result = build.select(is_null, null, masked);
        Ok(self.pointers.mark(result, spaces))
    }

    fn checked_cast(&mut self, build: &mut Builder, pointer: Value, to: Spaces) -> Result<Value> {
        let (fits, cast) = (self.pointers.test(build, pointer, to)?, self.pointers.convert(build, pointer, to)?);
        let null = build.zero(build.ty(cast));
        let result = build.select(fits, cast, null);
        Ok(if result == cast { cast } else { self.pointers.mark(result, to) })
    }

    fn call(&mut self, build: &mut Builder, id: InstId, callee: FunctionId, args: List<Value>) -> Result<Value> {
        let mut args = build.body.copied(args);
        let own: SmallVec<Spaces, 8> = args.iter().map(|&arg| self.pointers.spaces(build, arg)).collect();
        let (target, params, form) = if build.module.functions[callee].body.is_some() {
            let Instance { id, params, .. } = self.instances.serve(build.module, callee, &own);
            (*id, params.clone(), self.inference.settle(self.inference.summaries[callee].result, params))
        } else {
            (callee, self.import_params(build.module, callee, &own)?, self.pointers.sets[id])
        };
        for (position, arg) in args.iter_mut().enumerate() {
            let param = build.module.functions[callee].params.get(position).copied();
            *arg = match param.and_then(|param| Some((param.by_value?, param.align))) {
                Some((ty, align)) if own[position] != Spaces::PRIVATE => self.private_copy(build, *arg, ty, align)?,
                _ => self.pointers.adapt(build, *arg, *params.get(position).unwrap_or(&own[position]))?,
            };
        }
        let inst = Inst::Call { callee: target, args: build.body.list(&args) };
        let ty = self.pointers.ty(&mut build.module.types, self.old[id].ty, form);
        let call = build.push(inst, ty);
        build.body[call] = InstData { inst, ty, ..self.old[id] };
        self.finish(build, call.into(), form, self.pointers.sets[id])
    }

    fn import_params(&self, module: &Module, import: FunctionId, args: &[Spaces]) -> Result<Vec<Spaces>> {
        let (function, name) = (&module.functions[import], module.function_name(import));
        if !self.inference.keeps_generic && super::has_generic_signature(&module.types, function) {
            return Err(unsupported!("@{name} has generic pointers in its signature, and no body to resolve them in")
                .help("link its definition into the module first"));
        }
        let form = |(param, &arg): (&Param, &Spaces)| {
            let form = module.types.space(param.ty).map_or(arg, |declared| self.inference.foreign(declared));
            match arg.is_within(form) || param.by_value.is_some() {
                true => Ok(form),
                false => Err(unsupported!("@{name} may get a pointer into another address space than it declares")),
            }
        };
        function.params.iter().zip(args).map(form).collect()
    }

    /// A `byval` argument has to start out in private memory.
    fn private_copy(&mut self, build: &mut Builder, from: Value, ty: Type, align: Option<Align>) -> Result<Value> {
        let align = align.unwrap_or(build.module.types.align(ty));
        let copy = build.alloca(self.pointers.storage.ty(ty), align, Name::NONE);
        let own = self.pointers.spaces(build, from);
        let from = self.pointers.convert(build, from, own)?;
        self.pointers.dispatch(build, from, Spaces::NAMED, Type::VOID, &mut |_, build, from| {
            copy_bytes(build, ty, (copy, align), (from, align));
            Ok(copy)
        })?;
        Ok(copy)
    }
}

fn may_clear_tag(module: &Module, mask: Value) -> bool {
    module.as_bits(mask).is_none_or(|bits| bits >> 32 != low_mask(32))
}

/// An old instruction, with the type and form of its new result.
#[derive(Clone, Copy)]
struct Emitted<'b> {
    old: &'b Body,
    id: InstId,
    ty: Type,
    form: Spaces,
}

/// Emits the instruction once for each mix of spaces that its `addresses`, by position, may have.
fn access(
    pointers: &mut Pointers,
    build: &mut Builder,
    emitted: Emitted,
    operands: &mut [Value],
    addresses: &[(usize, Spaces)],
) -> Result<Value> {
    let [(position, allowed), rest @ ..] = addresses else { return Ok(emit(pointers, build, emitted, operands)) };
    let pointer = operands[*position];
    let result = pointers.dispatch(build, pointer, *allowed, emitted.ty, &mut |pointers, build, named| {
        operands[*position] = named;
        access(pointers, build, emitted, operands, rest)
    });
    operands[*position] = pointer;
    result
}

fn emit(pointers: &Pointers, build: &mut Builder, emitted: Emitted, operands: &[Value]) -> Value {
    let id = copy_inst(emitted.old, emitted.id, &mut build.body);
    build.body.set_operands(id, operands);
    let [first, second] = [0, 1].map(|index| build.module.types.space(build.ty(*operands.get(index)?)));
    let data = &mut build.body[id];
    data.ty = emitted.ty;
    match &mut data.inst {
        Inst::Alloca { allocated: ty, .. } | Inst::Gep { source: ty, .. } => *ty = pointers.storage.ty(*ty),
        Inst::Load { access, .. } if first == Some(Space::CONSTANT) => access.atomic = None,
        Inst::Builtin { builtin: Builtin::Group(_, GroupOp::AsyncCopy), .. } if first == second => return operands[4],
        _ => {}
    }
    if pointers.storage.is_tagged(emitted.form) {
        data.hints = Hints::empty();
    }
    build.body.blocks[build.block].insts.push(id);
    id.into()
}

/// Keeps a declared pointee that holds no pointers, which might have changed.
fn respace_declared(types: &mut Types, declared: Option<Type>, ty: Type) -> Option<Type> {
    let TypeKind::TypedPointer { pointee, .. } = types.kind(declared?) else { return None };
    let space = types.space(ty).filter(|_| !types.holds(pointee).contains(Holds::POINTER))?;
    Some(types.intern(TypeKind::TypedPointer { space, pointee }))
}
