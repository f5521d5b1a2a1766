//! Where a struct or array initializer holds the address of a writable variable, PoCL 7 stores one address at its start
//! and nothing else. So kernels start by testing a probe for that fault, and if it shows they write the tables anew.
//! Work-items that do so at once write the same bytes. If kernels may write a table too, one does it under a lock.

use crate::signatures::call_first;
use crate::*;
use planish_ir::*;

/// Each costs a store.
const MOST_SCALARS: u64 = 1 << 12;
const MENDER: &str = "mend_address_tables";

pub const PASS: Pass = Pass {
    name: "mend-address-tables",
    promise: "Where the driver has failed to fill a table that leads to a writable variable, \
              each kernel first fills it.",
    run,
    find: Some(|module| {
        let moving = moving_constants(module);
        let finding = |id: GlobalId| {
            let Global { name, place, .. } = module.globals[id];
            let construct = format!("@{}, a table that leads to a writable variable", &module.strings[name]);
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

fn has_lasting_contents(global: &Global) -> bool {
    global.space != Space::LOCAL && global.initializer.is_some()
}

fn is_writable(global: &Global) -> bool {
    has_lasting_contents(global) && !global.constant && global.space != Space::CONSTANT
}

/// The constants that hold the address of a writable variable, or of a table that has to become one.
fn moving_constants(module: &Module) -> EntitySet<Const> {
    let mut moving = EntitySet::new();
    if !module.live_globals().any(|(_, global)| is_writable(global))
        || module.live_functions().any(|(id, _)| module.function_name(id) == MENDER)
    {
        return moving;
    }
    let (mut users, mut pending) = (SecondaryMap::<Const, Vec<Const>>::new(), Vec::new());
    for constant in module.constants.all().filter(|&constant| !module.constants.is_plain(constant)) {
        match &module.constants[constant] {
            &Constant::Global(id) => match &module.globals[id] {
                global if is_writable(global) => pending.push(constant),
                global @ &Global { initializer: Some(value), .. } if has_lasting_contents(global) => {
                    users[value].push(constant)
                }
                _ => {}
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
        let is_lone_address = is_writable(global) && matches!(module.types.kind(global.ty), TypeKind::Pointer(_));
        has_lasting_contents(global)
            && !is_lone_address
            && global.initializer.is_some_and(|value| moving.contains(value))
    };
    module.live_globals().filter(move |(_, global)| is_broken(global)).map(|(id, _)| id)
}

fn entries(module: &Module, tables: &[GlobalId]) -> Vec<Entry> {
    let moving = moving_constants(module);
    let whole = |&table: &GlobalId| Some(Entry { table, offset: 0, value: module.globals[table].initializer? });
    let (mut pending, mut entries) = (Vec::from_iter(tables.iter().filter_map(whole)), Vec::new());
    while let Some(entry) = pending.pop() {
        let ty = module.constants.ty(entry.value);
        match &module.constants[entry.value] {
            Constant::Members(members) if module.types.is_aggregate(ty) && moving.contains(entry.value) => {
                for (index, &value) in members.iter().enumerate() {
                    let (_, offset) = module.types.member(ty, index as u64).expect("a constant has its type's members");
                    pending.push(Entry { offset: entry.offset + offset, value, ..entry });
                }
            }
            _ => entries.push(entry),
        }
    }
    entries
}

fn run(module: &mut Module, settings: &Settings) -> Result<()> {
    let tables = Vec::from_iter(broken_tables(module, &moving_constants(module)));
    let kernels = Vec::from_iter(module.defined().into_iter().filter(|&id| module.functions[id].kernel.is_some()));
    if tables.is_empty() || kernels.is_empty() || !keeps_writable_variables(module, settings)? {
        return Ok(());
    }
    check_size(module, &tables)?;
    let needs_lock = tables.iter().any(|&table| is_writable(&module.globals[table]));
    tables.iter().for_each(|&table| make_writable(&mut module.globals[table]));
    module.map_constants(follow_move);
    let entries = entries(module, &tables);
    let mender = define_mender(module, &entries, needs_lock);
    kernels.into_iter().for_each(|kernel| call_first(module, kernel, mender));
    if settings.language == Language::Llvm { Ok(()) } else { expand_constants::run(module) }
}

/// For OpenCL C, the variables move to constant space if none is written.
fn keeps_writable_variables(module: &Module, settings: &Settings) -> Result<bool> {
    if !settings.program_scope_variables || settings.language != Language::OpenclC {
        return Ok(settings.program_scope_variables);
    }
    let mut trial = module.clone();
    (resolve_spaces::PASS.run)(&mut trial, settings)?;
    Ok(trial.live_globals().any(|(_, global)| is_writable(global)))
}

fn check_size(module: &Module, tables: &[GlobalId]) -> Result<()> {
    let mut scalars = 0u64;
    for &table in tables {
        let Global { name, ty, place, .. } = module.globals[table];
        scalars = scalars.saturating_add(module.types.scalar_count(ty));
        if scalars > MOST_SCALARS {
            let name = &module.strings[name];
            return Err(too_large!(
                "with @{name}, tables that lead to writable variables have over {MOST_SCALARS} scalars"
            )
            .at(place)
            .help("PoCL 7 leaves them unfilled: make them smaller, or choose a target without `mend-address-tables`"));
        }
    }
    Ok(())
}

fn make_writable(table: &mut Global) {
    table.constant = false;
    if table.space == Space::CONSTANT {
        table.space = Space::GLOBAL;
    }
}

/// The address of a table that has left constant space becomes a cast, which `resolve-spaces` sees through.
fn follow_move(module: &mut Module, constant: Const) -> Const {
    let Constant::Global(id) = module.constants[constant] else { return constant };
    let (ty, address) = (module.constants.ty(constant), module.address_of(id));
    if address == constant {
        return constant;
    }
    module.expression(ty, ExpressionOp::Cast(CastOp::AddrSpace), &[address], Hints::empty())
}

/// Adds a writable variable, and gives its address.
fn add_variable(module: &mut Module, name: &str, value: Const, place: Place) -> Const {
    let (name, ty) = (module.strings.name(name), module.constants.ty(value));
    let align = Some(module.types.align(ty));
    let id = module.globals.push(Global { align, ..Global::new(name, ty, Space::GLOBAL, Some(value), place) });
    module.address_of(id)
}

fn define_mender(module: &mut Module, entries: &[Entry], needs_lock: bool) -> FunctionId {
    let (place, zero) = (module.globals[entries[0].table].place, module.zero(Type::I32));
    let anchor = add_variable(module, "anchor", zero, place);
    let pointer = module.constants.ty(anchor);
    let wrapper = module.types.literal_struct(&[pointer, pointer], false);
    let null = module.zero(pointer);
    let wrapped = module.aggregate(wrapper, &[null, anchor]);
    let probe = add_variable(module, "probe", wrapped, place).into();
    let lock = needs_lock.then(|| Value::from(add_variable(module, "lock", zero, place)));
    let function = Function::new(module.strings.name(MENDER), Linkage::Internal, [], Type::VOID);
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
        if let Some(lock) = lock {
            take_lock(build, lock, done);
        }
        for &Entry { table, offset, value } in entries {
            let Global { ty, align, .. } = build.module.globals[table];
            let access = volatile(align.unwrap_or(build.module.types.align(ty))).at_offset(offset);
            let start = build.module.address_of(table).into();
            let address = build.offset_by(start, offset as i64);
            build.store(address, value.into(), access);
        }
        build.store(probe, null.into(), probe_access);
        if let Some(pointer) = lock {
            let (value, access) = (build.int(Type::I32, MENDED), lock_access(build));
            build.push(Inst::AtomicUpdate { op: AtomicOp::Exchange, pointer, value, access }, Type::I32);
        }
        build.jump(done);
        build.start_block(done);
        build.ret(None);
    });
    function
}

/// The states of the lock.
const UNTOUCHED: i64 = 0;
const BUSY: i64 = 1;
const MENDED: i64 = 2;

fn lock_access(build: &Builder) -> Access {
    let atomic = Some(Atomic { order: Order::AcquireRelease, scope: Scope::Device });
    Access { align: build.module.types.align(Type::I32), volatile: true, atomic }
}

/// Lets the first work-item go on. The others go to `done` once it has finished. It waits for nothing meanwhile, so
/// this holds where a group's work-items run one after another.
fn take_lock(build: &mut Builder, lock: Value, done: Block) {
    let [wait, waited, first] = ["wait", "waited", "first"].map(|name| build.new_block(name));
    build.jump(wait);
    build.start_block(wait);
    let ([untouched, busy], access) = ([UNTOUCHED, BUSY].map(|state| build.int(Type::I32, state)), lock_access(build));
    let (state, _) = build.compare_exchange(lock, untouched, busy, access, Order::Acquire);
    let is_busy = build.compare(IntPredicate::Eq, state, busy);
    build.branch(is_busy, wait, waited);
    build.start_block(waited);
    let is_first = build.compare(IntPredicate::Eq, state, untouched);
    build.branch(is_first, first, done);
    build.start_block(first);
}
