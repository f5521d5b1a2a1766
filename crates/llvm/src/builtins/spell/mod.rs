//! Turns each built-in and sampler into the calls that a driver built on LLVM expects: mangled OpenCL C functions,
//! and intrinsics. A module that did not come from LLVM IR also gets SPIR's triple, conventions and kernel metadata.

mod conventions;
mod groups;
mod library;

use super::demangle::Base;
use super::mangle::{Parameter, mangle};
use crate::import::attribute_note;
use planish_ir::*;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

pub fn spell(module: &mut Module) -> Result<()> {
    if !module.origin.is_llvm {
        conventions::avoid_reserved_names(module)?;
    }
    let mut declarations = Declarations::default();
    spell_samplers(module, &mut declarations)?;
    let mut callees = Callees::default();
    for function in module.defined() {
        module.edit(function, |build| match call_in_place(build, &mut declarations, &mut callees) {
            true => Ok(()),
            false => build.sweep(|build, id, inst| {
                let Inst::Builtin { builtin, args } = inst else { return Ok(Rewrite::Keep) };
                let value = emit(build, &mut declarations, id, builtin, args)?;
                Ok(if build.body[id].ty == Type::VOID { Rewrite::Remove } else { Rewrite::Replace(value) })
            }),
        })?;
    }
    if !module.origin.is_llvm {
        conventions::adopt(module);
    }
    Ok(())
}

fn emit(
    build: &mut Builder,
    declarations: &mut Declarations,
    id: InstId,
    builtin: Builtin,
    args: List<Value>,
) -> Result<Value> {
    let (args, InstData { ty, hints, .. }) = (build.body.copied(args), build.body[id]);
    Speller { build, declarations, hints, is_convergent: builtin.is_convergent() }.builtin(builtin, &args, ty)
}

/// For a built-in with the types of its result and operands, the function that takes those operands as they are.
type Callees = FxHashMap<(Builtin, SmallVec<Type, 6>), Option<FunctionId>>;

/// Most built-ins become one call, which needs no sweep. Says whether all did.
fn call_in_place(build: &mut Builder, declarations: &mut Declarations, callees: &mut Callees) -> bool {
    let mut builtins = Vec::new();
    build
        .body
        .placed()
        .for_each(|id| builtins.extend(matches!(build.body[id].inst, Inst::Builtin { .. }).then_some(id)));
    builtins.retain(|&id| {
        let InstData { inst: Inst::Builtin { builtin, args }, ty, notes: Notes::NONE, .. } = build.body[id] else {
            return true;
        };
        // The names of these depend only on types and on operands that the call lacks.
        if !matches!(builtin, Builtin::Std(_) | Builtin::WorkItem(_) | Builtin::Intrinsic(Intrinsic::MulAdd)) {
            return true;
        }
        let types = build.body[args].iter().map(|&arg| build.ty(arg)).chain([ty]).collect();
        let Some(callee) = *callees.entry((builtin, types)).or_insert_with(|| {
            let (block, length) = (build.block, build.body.blocks[build.block].insts.len());
            let value = emit(build, declarations, id, builtin, args).ok();
            let emitted = build.body.blocks[block].insts.split_off(length);
            match build.body.definition(value?)? {
                Inst::Call { callee, args: passed } if emitted.len() == 1 && build.body[passed] == build.body[args] => {
                    Some(callee)
                }
                _ => None,
            }
        }) else {
            return true;
        };
        build.body[id].inst = Inst::Call { callee, args };
        false
    });
    builtins.is_empty()
}

/// Each function makes its samplers at its start.
fn spell_samplers(module: &mut Module, declarations: &mut Declarations) -> Result<()> {
    let flags = |module: &Module, constant: Const| {
        if let Constant::Sampler(flags) = module.constants[constant] { Some(flags) } else { None }
    };
    if !module.constants.all().any(|constant| flags(module, constant).is_some()) {
        return Ok(());
    }
    module.defined().into_iter().try_for_each(|function| {
        module.edit(function, |build| {
            let mut samplers = Interner::default();
            for id in build.body.placed() {
                build.body.for_each_operand(id, |operand| {
                    samplers.extend(
                        operand.as_const().and_then(|constant| Some((operand, flags(build.module, constant)?))),
                    );
                });
            }
            let (entry, mut made) = (build.block, FxHashMap::default());
            let rest = std::mem::take(&mut build.body.blocks[entry].insts);
            for (sampler, flags) in samplers {
                let (ty, flags) = (build.ty(sampler), build.int(Type::I32, flags.into()));
                let mut speller = Speller { build, declarations, hints: Hints::empty(), is_convergent: false };
                made.insert(sampler, speller.unmangled("__translate_sampler_initializer", &[flags], ty)?);
            }
            build.body.blocks[entry].insts.extend(rest);
            build.body.map_all_operands(|operand| made.get(&operand).copied().unwrap_or(operand));
            Ok(())
        })
    })
}

#[derive(Default)]
struct Declarations {
    /// Filled with the module's own functions on first use.
    by_name: FxHashMap<Box<str>, FunctionId>,
    /// The name that is being called.
    name: String,
}

struct Speller<'a, 'm> {
    build: &'a mut Builder<'m>,
    declarations: &'a mut Declarations,
    hints: Hints,
    is_convergent: bool,
}

/// An operand, and its type in OpenCL C.
type Argument = (Value, Parameter);
type Arguments = SmallVec<Argument, 6>;

impl Speller<'_, '_> {
    fn builtin(&mut self, builtin: Builtin, args: &[Value], ty: Type) -> Result<Value> {
        match builtin {
            Builtin::Std(op) => self.standard(op, args, ty),
            Builtin::Intrinsic(op) => self.intrinsic(op, args, ty),
            Builtin::WorkItem(item) => {
                let (args, given) = (self.numbers(args, false)?, item.opencl_type(&mut self.build.module.types));
                let value = self.mangled(item.name(), &args, given)?;
                Ok(self.build.resize(value, ty, false))
            }
            Builtin::FloatTest(test) => self.float_test(test, args[0]),
            Builtin::Any => self.intrinsic(Intrinsic::ReduceOr, args, ty),
            Builtin::All => self.intrinsic(Intrinsic::ReduceAnd, args, ty),
            Builtin::Dot => self.dot(args, ty),
            Builtin::Convert(conversion) => self.convert(conversion, args[0], ty),
            Builtin::Barrier { execution, fence, memories } => self.barrier(execution, fence.scope, memories),
            Builtin::Group(scope, op) => self.group(scope, op, args, ty),
            Builtin::Image(op) => self.image(op, args, ty),
            Builtin::CheckedCast => match self.build.module.types.space(ty) {
                Some(Space::GLOBAL) => self.unmangled("__to_global", args, ty),
                Some(Space::LOCAL) => self.unmangled("__to_local", args, ty),
                _ => self.unmangled("__to_private", args, ty),
            },
            Builtin::FenceFlags => self.mangled(builtin.name(), &[self.pointer(args[0], Parameter::VOID, false)], ty),
            Builtin::Clock(Scope::SubGroup | Scope::WorkItem) => self.mangled("clock_read_sub_group", &[], ty),
            Builtin::Clock(Scope::WorkGroup) => self.mangled("clock_read_work_group", &[], ty),
            Builtin::Clock(_) => self.mangled("clock_read_device", &[], ty),
            Builtin::Trap => self.unmangled("llvm.trap", args, ty),
        }
    }

    fn parameter(&self, ty: Type, signed: bool) -> Result<Parameter> {
        Parameter::of(self.build.module, ty, signed)
    }

    /// A number, a vector or a handle.
    fn number(&self, value: Value, signed: bool) -> Result<Argument> {
        Ok((value, self.parameter(self.build.ty(value), signed)?))
    }

    fn numbers(&self, values: &[Value], signed: bool) -> Result<Arguments> {
        values.iter().map(|&value| self.number(value, signed)).collect()
    }

    fn size(&mut self, value: Value) -> Result<Argument> {
        let ty = self.build.module.types.index_type(Space::GLOBAL);
        let value = self.build.resize(value, ty, false);
        self.number(value, false)
    }

    fn pointer(&self, value: Value, pointee: Parameter, constant: bool) -> Argument {
        let space = self.build.module.types.space(self.build.ty(value)).unwrap_or_default();
        (value, Parameter { pointer: true, qualifiers: (space, constant), ..pointee })
    }

    fn mangled(&mut self, name: &str, args: &[Argument], ty: Type) -> Result<Value> {
        self.declarations.name.clear();
        mangle(&mut self.declarations.name, name, args.iter().map(|arg| arg.1));
        let extension = |parameter: Parameter| match parameter.base {
            _ if parameter.pointer || parameter.lanes.is_some() => None,
            Base::Signed(..32) => Some(Extension::Sign),
            Base::Unsigned(..32) => Some(Extension::Zero),
            _ => None,
        };
        let values: SmallVec<Value, 6> = args.iter().map(|arg| arg.0).collect();
        self.call(&values, ty, |function| {
            function.params.iter_mut().zip(args).for_each(|(param, arg)| param.extension = extension(arg.1));
        })
    }

    fn unmangled(&mut self, name: &str, args: &[Value], ty: Type) -> Result<Value> {
        name.clone_into(&mut self.declarations.name);
        self.call(args, ty, |function| {
            if name == "printf" {
                function.params.truncate(1);
                function.variadic = true;
            }
        })
    }

    /// Calls the function named in `declarations`. If it is new, `adjust` completes its declaration.
    fn call(&mut self, args: &[Value], ty: Type, adjust: impl FnOnce(&mut Function)) -> Result<Value> {
        let (Declarations { by_name, name }, build) = (&mut *self.declarations, &mut *self.build);
        if by_name.is_empty() {
            by_name.extend(build.module.live_functions().map(|(id, _)| (build.module.function_name(id).into(), id)));
        }
        let callee = by_name.get(name.as_str()).copied().unwrap_or_else(|| {
            let symbol = build.module.strings.name(name);
            let mut function = Function::new(symbol, Linkage::External, args.iter().map(|&arg| build.ty(arg)), ty);
            if !name.starts_with("llvm.") {
                let notes = [(Slot::Prefix, "spir_func"), (Slot::Own, "nounwind")]
                    .map(|(slot, text)| attribute_note(build.module, slot, text));
                function.notes = build.module.notes.intern(&notes);
            }
            function.traits.set(Traits::CONVERGENT, self.is_convergent);
            adjust(&mut function);
            let id = build.module.functions.push(function);
            by_name.insert(name.as_str().into(), id);
            id
        });
        let args = build.body.list(args);
        let id = build.push(Inst::Call { callee, args }, ty);
        if build.module.functions[callee].body.is_some() || !is_well_typed(build.module, &build.body, id) {
            return Err(unsupported!(
                "the built-in @{name} is needed, but the module has another function of that name"
            ));
        }
        if build.module.types.is_float(ty) {
            build.body[id].hints = self.hints;
        }
        Ok(id.into())
    }
}
