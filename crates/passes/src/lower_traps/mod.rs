//! Replaces each trap by a printed line and an early end of the work-item. docs/traps.md has the contract.
//!
//! A function that may trap gets a pointer to a private flag, which its callers test. That is all, unless the
//! kernel also waits for other work-items: then the work-item has to take them along ([`checkpoints`]).

mod checkpoints;

use crate::hoisting::{hoist_variables, lasting_variables};
use crate::inlining::inline_into_kernels;
use crate::signatures::*;
use crate::*;
use planish_ir::analysis::CallGraph;
use planish_ir::*;

pub const PASS: Pass = Pass {
    name: "lower-traps",
    promise: "A work-item that traps prints its place and stores nothing more, and no barrier waits for it in vain.",
    run,
    find: None,
};

fn trapping_functions(module: &Module) -> EntitySet<FunctionId> {
    with_callers(&CallGraph::new(module), |id| has(&module.functions[id], Kinds::TRAP))
}

fn run(module: &mut Module, settings: &Settings) -> Result<()> {
    if !module.bodies().any(|(_, body)| body.has(Kinds::TRAP)) {
        return Ok(());
    }
    if !settings.quiet_traps {
        announce_traps(module)?;
    }
    gather_waits(module, &trapping_functions(module))?;
    let trapping = trapping_functions(module);
    module.split_entries(&|id, function| function.has_fixed_signature() && trapping.contains(id));
    let trapping = trapping_functions(module);
    forget_promises(module, &trapping);
    let (flag_type, name) = (module.types.pointer(Space::PRIVATE), module.strings.name("trapped"));
    let mut flags = Vec::new();
    for function in trapping.iter() {
        let is_outermost = module.functions[function].has_fixed_signature();
        flags.push((function, (!is_outermost).then(|| add_parameter(module, function, flag_type, name))));
    }
    for (function, flag) in flags {
        let stop = module.edit(function, |build| stop_at_traps(build, &trapping, flag, name))?;
        if module.functions[function].kernel.is_some() {
            checkpoints::take_others_along(module, function, stop)?;
        }
    }
    prune::run(module);
    Ok(())
}

/// Brings every wait of a kernel that may trap into the kernel's own body, where all of them can be seen at once.
fn gather_waits(module: &mut Module, trapping: &EntitySet<FunctionId>) -> Result<()> {
    let calls = CallGraph::new(module);
    let waits =
        |id: FunctionId| contains(&module.functions[id], Kinds::WAIT, |inst| checkpoints::awaited(inst).is_some());
    let waiting = with_callers(&calls, waits);
    let Some(&kernel) = inline_into_kernels(module, &calls, &waiting, |id| trapping.contains(id)).first() else {
        return Ok(());
    };
    let name = module.function_name(kernel);
    Err(too_large!("@{name} may trap, and inlining its calls that reach a barrier makes too much code")
        .at(module.functions[kernel].place)
        .help("remove the checks that trap, or call the functions with barriers from fewer places"))
}

/// Prints a line ahead of each trap. The traps of a function share one format.
fn announce_traps(module: &mut Module) -> Result<()> {
    let mut last_format = None;
    module.rewrite_where(
        Kinds::TRAP,
        |_| true,
        |build, _, _| {
            last_format.take_if(|(function, _)| *function != build.function);
            let (_, format) = *last_format.get_or_insert_with(|| (build.function, add_format(build)));
            let place = build.int(Type::I32, build.place.0.into());
            build.builtin(Std::Printf, &[format, place], Type::I32);
            Ok(Rewrite::Keep)
        },
    )
}

fn add_format(build: &mut Builder) -> Value {
    let module = &mut *build.module;
    let as_text = |name: &str| name.replace('%', "%%").replace(char::is_control, "?");
    let (file, function) = (as_text(&module.origin.file), as_text(module.function_name(build.function)));
    let place = match module.origin.place_unit {
        _ if file.is_empty() => "line %u".into(),
        PlaceUnit::Line => format!("{file}:%u"),
        PlaceUnit::Word => format!("{file}, word %u,"),
    };
    let text = format!("trap at {place} in {function}\n\0");
    let (name, ty) = (module.strings.name("trap_message"), module.types.array(Type::I8, text.len() as u64));
    let message = Global::new(name, ty, Space::CONSTANT, Some(module.byte_array(ty, text.as_bytes())), build.place);
    let id = module.globals.push(Global { constant: true, ..message });
    module.address_of(id).into()
}

/// Leads each trap, and each call that trapped, to one new block that returns. Gives that block.
fn stop_at_traps(
    build: &mut Builder,
    trapping: &EntitySet<FunctionId>,
    callers_flag: Option<Value>,
    name: Name,
) -> Result<Block> {
    let (stop, access) = (build.new_block("stop"), Access::plain(build.module.types.align(Type::I32)));
    let (clear, set, mut flag) = (build.zero(Type::I32), build.int(Type::I32, 1), callers_flag);
    build.sweep(|build, id, inst| {
        let rest = match inst {
            Inst::Call { callee, .. } if trapping.contains(callee) => {
                let flag = *flag.get_or_insert_with(|| build.alloca(Type::I32, access.align, name));
                if callers_flag.is_none() {
                    build.store(flag, clear, access);
                }
                add_arguments(build, id, &[flag]);
                build.body.blocks[build.block].insts.push(id);
                let (state, rest) = (build.load(Type::I32, flag, access), build.new_block("passed"));
                let has_trapped = build.compare(IntPredicate::Ne, state, clear);
                build.branch(has_trapped, stop, rest);
                rest
            }
            Inst::Builtin { builtin: Builtin::Trap, .. } => {
                build.jump(stop);
                build.new_block("")
            }
            _ => return Ok(Rewrite::Keep),
        };
        build.start_block(rest);
        Ok(Rewrite::Remove)
    })?;
    build.start_block(stop);
    callers_flag.into_iter().for_each(|flag| build.store(flag, set, access));
    return_anything(build);
    // Checkpoints may put any block but the entry in a loop.
    let lasting = lasting_variables(&build.body);
    hoist_variables(&mut build.body, &|id| !lasting.contains(id));
    build.body.sort_blocks();
    Ok(stop)
}
