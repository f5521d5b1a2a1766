//! OpenCL C declares local memory only in kernels, and PoCL 7 expects the same of SPIR-V.
//! So each kernel gets its own copy of each local variable that it reaches, and passes the addresses down.
//! A kernel that is also called keeps only that duty, and calls its body.

use crate::signatures::*;
use crate::*;
use planish_ir::analysis::CallGraph;
use planish_ir::*;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

pub const PASS: Pass = Pass {
    name: "localize-variables",
    promise: "Only kernels name variables in local memory, no two the same one, and no kernel is called.",
    run: |module, settings| run(module, settings.language),
    find: Some(find),
};

/// A function that reaches more variables than this takes one table of addresses, so that calls stay short.
const SEPARATE: usize = 8;

/// The local variables that a function reaches. `None` if there are too many to list.
type Reached = Option<SmallVec<GlobalId, 2>>;

fn find(module: &Module) -> Vec<Finding> {
    let calls = CallGraph::new(module);
    let (called, mut owned, mut findings) = (called(&calls), EntitySet::new(), Vec::new());
    let names_any =
        |id: FunctionId| module.functions[id].body.iter().any(|body| !named_variables(module, body).is_empty());
    let obstacle = obstacle(module, &calls, &with_callers(&calls, names_any));
    for (id, body) in module.bodies() {
        let (Function { kernel, place, .. }, name) = (&module.functions[id], module.function_name(id));
        let is_misplaced = |&variable: &GlobalId| called.contains(id) || kernel.is_some() && !owned.insert(variable);
        findings.extend(named_variables(module, body).into_iter().filter(is_misplaced).map(|variable| Finding {
            place: *place,
            function: Some(name.to_owned()),
            construct: format!(
                "a use of @{} outside the one kernel that owns it",
                &module.strings[module.globals[variable].name]
            ),
            obstacle: obstacle.map(str::to_owned),
        }));
    }
    findings
}

/// Why the addresses cannot be passed down to the `users` of local variables. Only LLVM IR can have such calls.
fn obstacle(module: &Module, calls: &CallGraph, users: &EntitySet<FunctionId>) -> Option<&'static str> {
    if calls.recursive().is_some() {
        return Some("the module has a recursive call");
    }
    let would_change = |id: FunctionId| users.contains(id) && module.functions[id].kernel.is_none();
    let is_taken = users.iter().any(would_change) && retype::functions_pointed_to(module).iter().any(would_change);
    is_taken.then_some("a function that reaches a local variable may be called through a pointer")
}

fn run(module: &mut Module, language: Language) -> Result<()> {
    // Only in OpenCL C can an export not name the variables itself.
    let is_outermost = |function: &Function| {
        function.kernel.is_some() || language != Language::OpenclC && !function.linkage.is_local()
    };
    module.split_entries(&|_, function| function.kernel.is_some());
    let mut slots = SecondaryMap::<GlobalId, Option<u32>>::new();
    let locals = module.live_globals().filter(|(_, global)| is_local_variable(global));
    let count = locals.zip(0..).map(|((id, _), slot)| slots[id] = Some(slot)).count();
    if count == 0 {
        return Ok(());
    }
    expand_constants::run(module)?;
    let survey = |module: &Module| {
        let mut named = SecondaryMap::<FunctionId, Vec<GlobalId>>::new();
        module.bodies().for_each(|(id, body)| named[id] = named_variables(module, body));
        (named, CallGraph::new(module))
    };
    let (mut named, mut calls) = survey(module);
    let (users, function_count) = (with_callers(&calls, |id| !named[id].is_empty()), module.functions.len());
    if obstacle(module, &calls, &users).is_some() {
        return Ok(());
    }
    module.split_entries(&|id, function| users.contains(id) && function.kernel.is_none() && is_outermost(function));
    if module.functions.len() > function_count {
        (named, calls) = survey(module);
    }
    let mut plan = Plan { calls, named, reached: SecondaryMap::with_default(Some(SmallVec::new())), slots, count };
    plan.find_reached();
    let (mut owned, mut has_changed) = (EntitySet::new(), false);
    for function in plan.calls.callees_first().iter().copied() {
        if plan.reached[function].as_ref().is_none_or(|variables| !variables.is_empty()) {
            let sources = match is_outermost(&module.functions[function]) {
                true => plan.own_sources(module, function, &mut owned),
                false => plan.add_parameters(module, function),
            };
            if !plan.is_connected(module, function, &sources) {
                module.edit(function, |build| plan.connect(build, sources))?;
                has_changed = true;
            }
        }
    }
    if has_changed {
        prune::remove_unused_symbols(module);
    }
    Ok(())
}

/// An import cannot be copied.
fn is_local_variable(global: &Global) -> bool {
    global.space == Space::LOCAL && (global.initializer.is_some() || global.linkage.is_local())
}

#[inline]
fn local_variable(module: &Module, value: Value) -> Option<GlobalId> {
    let Constant::Global(id) = module.constants[value.as_const()?] else { return None };
    is_local_variable(&module.globals[id]).then_some(id)
}

pub(crate) fn named_variables(module: &Module, body: &Body) -> Vec<GlobalId> {
    let mut named = Vec::new();
    for id in body.placed() {
        body.for_each_operand(id, |operand| {
            if let Some(variable) = local_variable(module, operand) {
                named.push(variable);
            }
        });
    }
    named.sort_unstable();
    named.dedup();
    named
}

struct Plan {
    calls: CallGraph,
    named: SecondaryMap<FunctionId, Vec<GlobalId>>,
    reached: SecondaryMap<FunctionId, Reached>,
    /// Each variable's position in a table of `count` addresses.
    slots: SecondaryMap<GlobalId, Option<u32>>,
    count: usize,
}

/// Where one function finds the addresses.
#[derive(Default)]
struct Sources {
    addresses: FxHashMap<GlobalId, Value>,
    table: Option<Value>,
    /// What a kernel has to put in its table.
    tabled: Vec<GlobalId>,
}

impl Plan {
    fn find_reached(&mut self) {
        for &function in self.calls.callees_first() {
            let mut lists = self.calls.callees(function).iter().map(|&callee| self.reached[callee].as_ref());
            let all = lists.try_fold(self.named[function].clone(), |mut all, list| {
                all.extend_from_slice(list?);
                Some(all)
            });
            self.reached[function] = all.and_then(|mut all| {
                all.sort_unstable();
                all.dedup();
                (all.len() <= SEPARATE).then(|| all[..].into())
            });
        }
    }

    /// The variables that these functions reach, however many.
    fn all_reached(&self, mut pending: Vec<FunctionId>) -> Vec<GlobalId> {
        let (mut all, mut seen) = (Vec::new(), rustc_hash::FxHashSet::default());
        while let Some(function) = pending.pop() {
            all.extend_from_slice(self.reached[function].as_deref().unwrap_or(&self.named[function]));
            if self.reached[function].is_none() {
                pending.extend(self.calls.callees(function).iter().filter(|&&callee| seen.insert(callee)));
            }
        }
        all.sort_unstable();
        all.dedup();
        all
    }

    /// The first kernel that reaches a variable keeps it. Other exports share it, as they did.
    fn own_sources(&self, module: &mut Module, function: FunctionId, owned: &mut EntitySet<GlobalId>) -> Sources {
        let takes_table = self.calls.callees(function).iter().copied().filter(|&callee| self.reached[callee].is_none());
        let mut sources = Sources { tabled: self.all_reached(takes_table.collect()), ..Sources::default() };
        for variable in self.all_reached(vec![function]) {
            let own = match module.functions[function].kernel.is_none() || owned.insert(variable) {
                true => variable,
                false => {
                    let Global { name, .. } = module.globals[variable];
                    let name = module.strings.suffixed(name, &format!(".{}", function.index()));
                    module.globals.push(Global { name, linkage: Linkage::Internal, ..module.globals[variable] })
                }
            };
            sources.addresses.insert(variable, module.address_of(own).into());
        }
        sources
    }

    fn add_parameters(&self, module: &mut Module, function: FunctionId) -> Sources {
        let mut sources = Sources::default();
        module.functions[function].linkage = Linkage::Internal;
        let Some(variables) = &self.reached[function] else {
            let (ty, name) = (module.types.pointer(Space::PRIVATE), module.strings.name("local_variables"));
            return Sources { table: Some(add_parameter(module, function, ty, name)), ..sources };
        };
        for &variable in variables {
            let (ty, name) = (module.types.pointer(Space::LOCAL), module.globals[variable].name);
            sources.addresses.insert(variable, add_parameter(module, function, ty, name));
        }
        sources
    }

    /// Whether the function keeps every variable that it names, and has none to pass on.
    fn is_connected(&self, module: &Module, function: FunctionId, sources: &Sources) -> bool {
        let is_own = |variable: &GlobalId| {
            sources.addresses.get(variable).is_some_and(|&address| local_variable(module, address) == Some(*variable))
        };
        self.named[function].iter().all(is_own)
            && self.calls.callees(function).iter().all(|&callee| self.reached[callee].as_deref() == Some(&[]))
    }

    /// Loads or stores the table at the start of the function, and then replaces the variables and extends the calls.
    fn connect(&self, build: &mut Builder, mut sources: Sources) -> Result<()> {
        let (entry, pointer) = (build.body.entry(), build.module.types.pointer(Space::LOCAL));
        let code = std::mem::take(&mut build.body.blocks[entry].insts);
        let access = Access::plain(build.module.types.align(pointer));
        let slot = |build: &mut Builder, table: Value, variable: GlobalId| {
            let index = build.int(Type::I32, self.slots[variable].unwrap_or_default().into());
            build.gep(pointer, table, &[index], Hints::IN_BOUNDS)
        };
        if let Some(table) = sources.table {
            let passed = self.calls.callees(build.function).iter().filter_map(|&callee| self.reached[callee].as_ref());
            for &variable in self.named[build.function].iter().chain(passed.flatten()) {
                sources.addresses.entry(variable).or_insert_with(|| {
                    let slot = slot(build, table, variable);
                    build.load(pointer, slot, access)
                });
            }
        } else if !sources.tabled.is_empty() {
            let (ty, name) =
                (build.module.types.array(pointer, self.count as u64), build.module.strings.name("local_variables"));
            let table = *sources.table.insert(build.alloca(ty, access.align, name));
            for &variable in &sources.tabled {
                let slot = slot(build, table, variable);
                build.store(slot, sources.addresses[&variable], access);
            }
        }
        let prologue = std::mem::replace(&mut build.body.blocks[entry].insts, code);
        build.sweep(|build, id, inst| {
            let own = |operand| local_variable(build.module, operand).map_or(operand, |old| sources.addresses[&old]);
            build.body.map_operands(id, own);
            if let Inst::Call { callee, .. } = inst {
                let added: SmallVec<Value, 8> = match &self.reached[callee] {
                    Some(variables) => variables.iter().map(|variable| sources.addresses[variable]).collect(),
                    None => sources.table.into_iter().collect(),
                };
                add_arguments(build, id, &added);
            }
            Ok(Rewrite::Keep)
        })?;
        build.body.blocks[entry].insts.splice(..0, prologue);
        Ok(())
    }
}
