//! OpenCL gives local memory no first value. Where a variable there has one, each kernel that reaches it starts by
//! writing it, with all its work-items, and then waits for them.

use crate::localize_variables::named_variables;
use crate::signatures::{call_first, with_callers};
use crate::*;
use planish_ir::analysis::CallGraph;
use planish_ir::*;
use rustc_hash::FxHashSet;

pub const PASS: Pass = Pass {
    name: "initialize-locals",
    promise: "No variable in local memory that a kernel reaches has an initializer.",
    run: |module, _| run(module),
    find: None,
};

fn first_value(module: &Module, id: GlobalId) -> Option<Const> {
    let global = &module.globals[id];
    global.initializer.filter(|&value| global.space == Space::LOCAL && !global.removed && !module.is_undefined(value))
}

fn run(module: &mut Module) -> Result<()> {
    if !module.globals.keys().any(|id| first_value(module, id).is_some()) {
        return Ok(());
    }
    // A kernel that another one calls must not start afresh.
    module.split_entries(&|_, function| function.kernel.is_some());
    let mut named = SecondaryMap::<FunctionId, Vec<GlobalId>>::new();
    for (id, body) in module.bodies() {
        named[id] = named_variables(module, body);
        named[id].retain(|&variable| first_value(module, variable).is_some());
    }
    let calls = CallGraph::new(module);
    let users = with_callers(&calls, |id| !named[id].is_empty());
    let mut sources = std::collections::BTreeMap::new();
    for kernel in users.iter().filter(|&id| module.functions[id].kernel.is_some()).collect::<Vec<_>>() {
        let (mut variables, mut pending, mut seen) = (Vec::new(), vec![kernel], FxHashSet::default());
        while let Some(function) = pending.pop() {
            variables.extend_from_slice(&named[function]);
            pending.extend(
                calls.callees(function).iter().filter(|&&callee| users.contains(callee) && seen.insert(callee)),
            );
        }
        variables.sort_unstable();
        variables.dedup();
        let with_source =
            |variable| (variable, *sources.entry(variable).or_insert_with(|| constant_copy(module, variable)));
        let variables: Vec<_> = variables.into_iter().map(with_source).collect();
        let writer = define_writer(module, &variables);
        call_first(module, kernel, writer);
    }
    for variable in sources.into_keys() {
        module.globals[variable].initializer = Some(module.undef(module.globals[variable].ty));
    }
    Ok(())
}

/// The address of the first value in constant memory, unless it is all zeros.
fn constant_copy(module: &mut Module, variable: GlobalId) -> Option<Value> {
    let Global { name, ty, align, place, .. } = module.globals[variable];
    let value = first_value(module, variable).filter(|&value| !module.is_zero(value))?;
    let copy = Global::new(module.strings.suffixed(name, ".first"), ty, Space::CONSTANT, Some(value), place);
    let copy = module.globals.push(Global { constant: true, align, ..copy });
    Some(module.address_of(copy).into())
}

fn define_writer(module: &mut Module, variables: &[(GlobalId, Option<Value>)]) -> FunctionId {
    let function = Function::new(module.strings.name("initialize_local_memory"), Linkage::Internal, [], Type::VOID);
    let place = module.globals[variables[0].0].place;
    let function =
        module.functions.push(Function { traits: Traits::CONVERGENT | Traits::ALWAYS_INLINE, place, ..function });
    module.define(function, |build| {
        let size_type = build.module.types.index_type(Space::GLOBAL);
        let (mut own, mut count) = (build.zero(size_type), build.int(size_type, 1));
        for dimension in 0..3 {
            let dimension = build.int(Type::I32, dimension);
            let [id, size] =
                [WorkItem::LocalId, WorkItem::LocalSize].map(|item| build.builtin(item, &[dimension], size_type));
            let before = build.mul(id, count);
            (own, count) = (build.add(own, before), build.mul(count, size));
        }
        variables.iter().for_each(|&(variable, source)| write_share(build, variable, source, own, count));
        build.builtin(Builtin::LOCAL_BARRIER, &[], Type::VOID);
        build.ret(None);
    });
    function
}

/// Work-item `own` of `count` writes every `count`th word.
fn write_share(build: &mut Builder, variable: GlobalId, source: Option<Value>, own: Value, count: Value) {
    let Global { ty, align, .. } = build.module.globals[variable];
    let size = build.module.types.size(ty);
    let unit = align.unwrap_or(build.module.types.align(ty)).at_offset(size | 8);
    let (word, access) = (build.module.types.int(8 * unit.bytes() as u32), Access::plain(unit));
    let base = build.module.address_of(variable).into();
    let later = build.sub(count, own);
    let rounded_up = build.binary_with(BinaryOp::Add, later, (size / unit.bytes()) as i64 - 1);
    let rounds = build.binary(BinaryOp::UDiv, rounded_up, count);
    build.counted_loop(rounds, |build, round| {
        let passed = build.mul(round, count);
        let index = build.add(passed, own);
        let value = match source.map(|source| build.gep(word, source, &[index], Hints::IN_BOUNDS)) {
            Some(address) => build.load(word, address, access),
            None => build.zero(word),
        };
        let address = build.gep(word, base, &[index], Hints::IN_BOUNDS);
        build.store(address, value, access);
    });
}
