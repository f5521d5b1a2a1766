//! Turns reads of built-in variables, such as `GlobalInvocationId`, into work-item functions, and removes the
//! variables. Drivers crash on one that is reached through a derived pointer, and OpenCL C has none.

use crate::*;
use planish_ir::address::{Address, Offset};
use planish_ir::*;
use rustc_hash::FxHashMap;

pub const PASS: Pass = Pass {
    name: "read-builtin-variables",
    promise: "No built-in variable is left.",
    run: |module, _| run(module),
    find: None,
};

pub fn run(module: &mut Module) -> Result<()> {
    if module.live_globals().all(|(_, global)| global.work_item.is_none()) {
        return Ok(());
    }
    let variables = Variables::new(module)?;
    let mut escapes = false;
    for function in module.defined() {
        if module.functions[function].body.as_ref().is_some_and(|body| variables.are_used_in(body)) {
            let leftovers = module.edit(function, |build| variables.replace_loads(build))?;
            if module.edit(function, |build| variables.remove_unused(&mut build.body, &leftovers)) {
                module.edit(function, |build| variables.copy_the_rest(build))?;
                escapes = true;
            }
        }
    }
    if escapes {
        make_input_pointers_private(module)?;
    }
    module.globals.values_mut().for_each(|global| global.removed |= global.work_item.is_some());
    Ok(())
}

#[derive(Clone, Copy)]
struct Variable {
    item: WorkItem,
    ty: Type,
    /// The type of one dimension, or `ty` where there are no dimensions.
    lane: Type,
    name: Name,
    space: Space,
}

/// The built-in variables, by their addresses.
struct Variables(SecondaryMap<Const, Option<Variable>>);

impl Variables {
    /// Also leaves function bodies naming these variables only directly.
    fn new(module: &mut Module) -> Result<Variables> {
        let (mut variables, mut derived) = (SecondaryMap::<Const, Option<Variable>>::new(), EntitySet::new());
        for constant in module.constants.all().filter(|&constant| !module.constants.is_plain(constant)) {
            let names_variable = |&operand: &Const| variables[operand].is_some() || derived.contains(operand);
            if module.constants[constant].operands().iter().any(names_variable) {
                derived.insert(constant);
            } else if let Constant::Global(id) = module.constants[constant] {
                variables[constant] = Variable::new(module, &module.globals[id])?;
            }
        }
        let names_variable = |constant: Const| variables[constant].is_some() || derived.contains(constant);
        if let Some((_, holder)) =
            module.live_globals().find(|(_, global)| global.initializer.is_some_and(names_variable))
        {
            let name = &module.strings[holder.name];
            return Err(
                unsupported!("the initializer of @{name} holds the address of a built-in variable").at(holder.place)
            );
        }
        if !derived.is_empty() {
            expand_constants::run(module)?;
        }
        Ok(Variables(variables))
    }

    #[inline]
    fn get(&self, value: Value) -> Option<Variable> {
        self.0[value.as_const()?]
    }

    fn are_used_in(&self, body: &Body) -> bool {
        body.placed().any(|id| {
            let mut found = false;
            body.for_each_operand(id, |operand| found |= self.get(operand).is_some());
            found
        })
    }

    /// Gives the addresses and the lanes that may now be unused, each after its operands.
    fn replace_loads(&self, build: &mut Builder) -> Result<Vec<InstId>> {
        let mut leftovers = Vec::new();
        let mut derived: FxHashMap<Value, Address> = FxHashMap::default();
        let mut whole_loads: FxHashMap<Value, Variable> = FxHashMap::default();
        build.sweep(|build, id, inst| {
            let address = |pointer: Value| match self.get(pointer) {
                Some(_) => Some(Address { base: pointer, offset: Offset::default() }),
                None => derived.get(&pointer).cloned(),
            };
            let (ty, first_new, known) = (build.body[id].ty, build.body.insts.len(), derived.len());
            let replacement = match inst {
                Inst::Cast { op: CastOp::Bitcast | CastOp::AddrSpace, value } => {
                    derived.extend(address(value).map(|address| (id.into(), address)));
                    None
                }
                Inst::Gep { source, base, indices } if build.module.types.lanes(ty).is_none() => {
                    if let Some(mut address) = address(base) {
                        address.offset.add_gep(build.module, source, build.body[indices].iter().copied());
                        derived.insert(id.into(), address);
                    }
                    None
                }
                Inst::Load { pointer, .. } => address(pointer).and_then(|Address { base, offset }| {
                    let variable = self.get(base)?;
                    if offset != Offset::default() || ty != variable.ty {
                        return variable.read_lane(build, &offset, ty);
                    }
                    let whole = variable.read_whole(build);
                    whole_loads.extend(variable.item.has_dimension().then_some((whole, variable)));
                    Some(whole)
                }),
                Inst::Extract { aggregate, path } if whole_loads.contains_key(&aggregate) => {
                    Some(build.extract(aggregate, build.body[path][0]))
                }
                Inst::ExtractLane { vector, index } => whole_loads.get(&vector).map(|variable| {
                    let dimension = build.resize(index, Type::I32, false);
                    build.builtin(variable.item, &[dimension], ty)
                }),
                _ => None,
            };
            // A lane of a whole load was made at the load, so it has yet to get the name of its extract.
            if let Some(lane) = replacement.and_then(Value::as_inst).filter(|&lane| build.body[lane].name.is_none()) {
                build.body[lane].name = build.body[id].name;
            }
            if replacement.is_some() {
                leftovers.extend((first_new..build.body.insts.len()).map(InstId::new));
            } else if derived.len() > known {
                leftovers.push(id);
            }
            Ok(replacement.map_or(Rewrite::Keep, Rewrite::Replace))
        })?;
        Ok(leftovers)
    }

    /// Removes the unused among `leftovers`, and says whether a variable's address is still in use.
    fn remove_unused(&self, body: &mut Body, leftovers: &[InstId]) -> bool {
        let mut unused = vec![false; body.insts.len()];
        leftovers.iter().for_each(|id| unused[id.index()] = true);
        let mut escapes = false;
        for id in body.placed().chain(leftovers.iter().rev().copied()) {
            if !unused[id.index()] {
                body.for_each_operand(id, |operand| match operand.as_inst() {
                    Some(used) => unused[used.index()] = false,
                    None => escapes |= self.get(operand).is_some(),
                });
            }
        }
        body.blocks.values_mut().for_each(|block| block.insts.retain(|id| !unused[id.index()]));
        escapes
    }

    /// Gives each variable whose address is still in use a private copy.
    fn copy_the_rest(&self, build: &mut Builder) -> Result<()> {
        let placed: Vec<InstId> = build.body.placed().collect();
        let old_entry = std::mem::take(&mut build.body.blocks[build.block].insts);
        let mut copies = FxHashMap::default();
        for id in placed {
            let mut used = Vec::new();
            build
                .body
                .for_each_operand(id, |operand| used.extend(self.get(operand).map(|variable| (operand, variable))));
            for (address, variable) in used {
                variable.check_escape(build, id)?;
                copies.entry(address).or_insert_with(|| variable.private_copy(build));
            }
            build.body.map_operands(id, |operand| copies.get(&operand).copied().unwrap_or(operand));
        }
        build.body.blocks[build.block].insts.extend(old_entry);
        Ok(())
    }
}

impl Variable {
    fn new(module: &Module, global: &Global) -> Result<Option<Variable>> {
        let Some(item) = global.work_item.filter(|_| !global.removed) else { return Ok(None) };
        let (types, ty) = (&module.types, global.ty);
        let lane = match types.kind(ty) {
            TypeKind::Vector { element, lanes: ..=4 } | TypeKind::Array { element, len: 1..=4 }
                if item.has_dimension() =>
            {
                element
            }
            _ => ty,
        };
        let fits = match item >= WorkItem::SubGroupEqMask {
            true => types.kind(ty) == TypeKind::Vector { element: Type::I32, lanes: 4 },
            false => matches!(lane, Type::I32 | Type::I64) && item.has_dimension() == (lane != ty),
        };
        if !fits {
            let error = invalid!("the built-in variable {} cannot have type {}", item.spirv().0, module.describe(ty));
            return Err(error.at(global.place));
        }
        Ok(Some(Variable { item, ty, lane, name: global.name, space: global.space }))
    }

    fn read_whole(self, build: &mut Builder) -> Value {
        if !self.item.has_dimension() {
            return build.builtin(self.item, &[], self.ty);
        }
        let dimensions = build.module.types.member_count(self.ty);
        let read = |dimension: u64| {
            let dimension = build.int(Type::I32, dimension as i64);
            build.builtin(self.item, &[dimension], self.lane)
        };
        let lanes: smallvec::SmallVec<Value, 4> = (0..dimensions).map(read).collect();
        build.construct(self.ty, &lanes)
    }

    /// A load of one dimension or of its low bits. `None` for any other.
    fn read_lane(self, build: &mut Builder, offset: &Offset, ty: Type) -> Option<Value> {
        let types = &build.module.types;
        let stride = types.size(self.lane) as i64;
        let is_low_part = matches!(types.kind(ty), TypeKind::Int(bits) if bits <= types.bits(self.lane));
        (self.item.has_dimension() && is_low_part && offset.is_multiple_of(stride)).then(|| {
            let dimension = offset.emit(build, Type::I32, stride);
            let lane = build.builtin(self.item, &[dimension], self.lane);
            build.resize(lane, ty, false)
        })
    }

    /// Checks that `user` can take a private pointer instead.
    fn check_escape(self, build: &Builder, user: InstId) -> Result<()> {
        let InstData { inst, ty, place, .. } = build.body[user];
        let accepts_any = matches!(inst, Inst::Load { .. } | Inst::Copy { .. })
            || matches!(inst, Inst::Cast { .. }) && build.module.types.space(ty) == Some(Space::GENERIC);
        if accepts_any || matches!(self.space, Space::INPUT | Space::PRIVATE) {
            return Ok(());
        }
        let error =
            unsupported!("`{}` takes the address of the built-in variable {}", inst.name(), self.item.spirv().0);
        Err(error.at(place).in_function(build.module.function_name(build.function)).help("load its value instead"))
    }

    fn private_copy(self, build: &mut Builder) -> Value {
        let align = build.module.types.align(self.ty);
        let (copy, value) = (build.alloca(self.ty, align, self.name), self.read_whole(build));
        build.store(copy, value, Access::plain(align));
        copy
    }
}

/// Every pointer into the space of the built-in variables now points to a private copy.
fn make_input_pointers_private(module: &mut Module) -> Result<()> {
    let [input, private] = [Space::INPUT, Space::PRIVATE].map(|space| module.types.pointer(space));
    let blanks = [Constant::Null, Constant::Undef, Constant::Poison]
        .map(|blank| [input, private].map(|ty| Value::from(module.constants.intern(ty, blank.clone()))));
    for function in module.functions.values_mut().filter(|function| !function.removed) {
        let takes_one = function.params.iter().any(|param| param.ty == input);
        if function.result == input || takes_one && function.body.is_none() {
            let name = &module.strings[function.name];
            return Err(unsupported!("the address of a built-in variable leaves through @{name}").at(function.place));
        }
        for param in function.params.iter_mut().filter(|param| param.ty == input) {
            (param.ty, param.declared) = (private, None);
        }
        let Some(body) = &mut function.body else { continue };
        body.map_all_operands(|value| blanks.iter().find(|blank| blank[0] == value).map_or(value, |blank| blank[1]));
        for data in body.insts.values_mut() {
            match &mut data.inst {
                Inst::Alloca { allocated, .. } if *allocated == input => *allocated = private,
                _ if data.ty == input => data.ty = private,
                _ => {}
            }
        }
    }
    module.rewrite_where(
        Kinds::REINTERPRET,
        |data| data.ty == private && matches!(data.inst, Inst::Cast { op: CastOp::AddrSpace, .. }),
        |build, _, inst| match inst {
            Inst::Cast { value, .. } if build.ty(value) == private => Ok(Rewrite::Replace(value)),
            _ => Ok(Rewrite::Keep),
        },
    )?;
    // Such a pointer may also lead to another variable, or lie in a vector or struct, and those keep their types.
    for (function, body) in module.bodies() {
        if let Some(id) = body.placed().find(|&id| !body[id].inst.is_terminator() && !is_well_typed(module, body, id)) {
            let name = body[id].inst.name();
            let error = unsupported!(
                "the address of a built-in variable is mixed with other pointers into its space by `{name}`"
            );
            return Err(error.at(body[id].place).in_function(module.function_name(function)));
        }
    }
    Ok(())
}
