//! Where a struct or array initializer holds the address of a writable variable, PoCL 7 stores one address at its start
//! and nothing else. So kernels start by testing a probe for that fault, and if it shows they write the constant tables
//! anew. Work-items that do so at once write the same bytes. A table that kernels write cannot be mended this way.

use crate::signatures::call_first;
use crate::*;
use planish_ir::*;

/// With more scalars than this, the tables are left as they are.
const MOST_SCALARS: u64 = 1 << 12;

pub const PASS: Pass = Pass {
    name: "mend-address-tables",
    promise: "Where the driver has failed to fill a constant table that leads to a writable variable, \
              each kernel first fills it.",
    run: |module, settings| {
        if settings.program_scope_variables {
            run(module);
        }
        Ok(())
    },
    find: Some(|module| {
        let moving = moving_constants(module);
        let finding = |id: GlobalId| {
            let Global { name, place, .. } = module.globals[id];
            let construct = format!("@{}, a constant that leads to a writable variable", &module.strings[name]);
            Finding { place, function: None, construct, obstacle: None }
        };
        broken_tables(module, &moving).map(finding).collect()
    }),
};

/// A place in a table, and what belongs there.
struct Entry {
    table: GlobalId,
    offset: u64,
    value: Const,
}

fn is_in_global_memory(global: &Global) -> bool {
    !matches!(global.space, Space::CONSTANT | Space::LOCAL) && global.initializer.is_some()
}

/// The constants that hold the address of a writable variable, or of a table that has to become one.
fn moving_constants(module: &Module) -> EntitySet<Const> {
    let mut moving = EntitySet::new();
    if !module.live_globals().any(|(_, global)| is_in_global_memory(global) && !global.constant) {
        return moving;
    }
    let (mut users, mut pending) = (SecondaryMap::<Const, Vec<Const>>::new(), Vec::new());
    for constant in module.constants.all().filter(|&constant| !module.constants.is_plain(constant)) {
        match &module.constants[constant] {
            &Constant::Global(id) => match &module.globals[id] {
                global if !is_in_global_memory(global) => {}
                &Global { constant: true, initializer: Some(value), .. } => users[value].push(constant),
                _ => pending.push(constant),
            },
            compound => compound.operands().iter().for_each(|&operand| users[operand].push(constant)),
        }
    }
    while let Some(constant) = pending.pop() {
        if moving.insert(constant) {
            pending.extend(&users[constant]);
        }
    }
    moving
}

fn broken_tables(module: &Module, moving: &EntitySet<Const>) -> impl Iterator<Item = GlobalId> {
    let is_broken = |global: &Global| {
        global.constant && is_in_global_memory(global) && global.initializer.is_some_and(|value| moving.contains(value))
    };
    module.live_globals().filter(move |(_, global)| is_broken(global)).map(|(id, _)| id)
}

fn broken_entries(module: &Module) -> Option<Vec<Entry>> {
    let moving = moving_constants(module);
    let scalars = |table: GlobalId| module.types.scalar_count(module.globals[table].ty);
    if broken_tables(module, &moving).map(scalars).fold(0, u64::saturating_add) > MOST_SCALARS {
        return None;
    }
    let whole = |table| Some(Entry { table, offset: 0, value: module.globals[table].initializer? });
    let (mut pending, mut entries) = (Vec::from_iter(broken_tables(module, &moving).filter_map(whole)), Vec::new());
    while let Some(entry) = pending.pop() {
        let ty = module.constants.ty(entry.value);
        match &module.constants[entry.value] {
            Constant::Members(members) if module.types.is_aggregate(ty) && moving.contains(entry.value) => {
                for (index, &value) in members.iter().enumerate() {
                    let (_, offset) = module.types.member(ty, index as u64)?;
                    pending.push(Entry { offset: entry.offset + offset, value, ..entry });
                }
            }
            _ => entries.push(entry),
        }
    }
    (!entries.is_empty()).then_some(entries)
}

fn run(module: &mut Module) {
    let kernels = Vec::from_iter(module.defined().into_iter().filter(|&id| module.functions[id].kernel.is_some()));
    let Some(entries) = broken_entries(module).filter(|_| !kernels.is_empty()) else { return };
    entries.iter().for_each(|entry| module.globals[entry.table].constant = false);
    let mender = define_mender(module, &entries);
    kernels.into_iter().for_each(|kernel| call_first(module, kernel, mender));
}

/// Adds a writable variable, and gives its address.
fn add_variable(module: &mut Module, name: &str, value: Const, place: Place) -> Const {
    let (name, ty) = (module.strings.name(name), module.constants.ty(value));
    let align = Some(module.types.align(ty));
    let id = module.globals.push(Global { align, ..Global::new(name, ty, Space::GLOBAL, Some(value), place) });
    module.address_of(id)
}

fn define_mender(module: &mut Module, entries: &[Entry]) -> FunctionId {
    let (place, zero) = (module.globals[entries[0].table].place, module.zero(Type::I32));
    let anchor = add_variable(module, "anchor", zero, place);
    let pointer = module.constants.ty(anchor);
    let wrapper = module.types.literal_struct(&[pointer, pointer], false);
    let null = module.zero(pointer);
    let wrapped = module.aggregate(wrapper, &[null, anchor]);
    let probe = add_variable(module, "probe", wrapped, place).into();
    let function = Function::new(module.strings.name("mend_address_tables"), Linkage::Internal, [], Type::VOID);
    let function = module.functions.push(Function { place, ..function });
    module.define(function, |build| {
        // Volatile accesses keep their order, so the probe is right only once the tables are.
        let volatile = |align| Access { volatile: true, ..Access::plain(align) };
        let probe_access = volatile(build.module.types.align(wrapper));
        let seen = build.load(pointer, probe, probe_access);
        let is_broken = build.compare(IntPredicate::Ne, seen, null.into());
        let [mend, done] = ["mend", "done"].map(|name| build.new_block(name));
        build.branch(is_broken, mend, done);
        build.start_block(mend);
        for &Entry { table, offset, value } in entries {
            let Global { ty, align, .. } = build.module.globals[table];
            let access = volatile(align.unwrap_or(build.module.types.align(ty))).at_offset(offset);
            let start = build.module.address_of(table).into();
            let address = build.offset_by(start, offset as i64);
            build.store(address, value.into(), access);
        }
        build.store(probe, null.into(), probe_access);
        build.jump(done);
        build.start_block(done);
        build.ret(None);
    });
    function
}
