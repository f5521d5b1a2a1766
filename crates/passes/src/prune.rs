//! Removes what no driver needs, so that nothing dead can stop a translation.

use crate::*;
use planish_ir::*;

pub const PASS: Pass = Pass {
    name: "prune",
    promise: "No debug record, unreachable block, dead instruction, unused private symbol or function's address \
              is left. Blocks follow their dominators.",
    run: |module, _| {
        // Lists such as `llvm.used` speak to LLVM alone.
        let lists = module.globals.values_mut().filter(|global| global.linkage == Linkage::Appending);
        lists.for_each(|list| list.linkage = Linkage::Internal);
        run(module);
        name_symbols(module);
        Ok(())
    },
    find: None,
};

pub fn run(module: &mut Module) {
    for body in module.bodies_mut() {
        body.sort_blocks();
        let is_debug = |data: &InstData| matches!(data.inst, Inst::Debug { .. });
        if body.has(Kinds::DEBUG) {
            body.blocks.values_mut().for_each(|block| block.insts.retain(|&id| !is_debug(&body.insts[id])));
        }
        body.remove_dead_code();
    }
    if remove_unused_symbols(module).iter().any(|used| matches!(module.constants[used], Constant::Function(_))) {
        replace_function_addresses(module);
    }
}

/// Drivers find kernels, exports and imports by name. One that has none gets `__unnamed_N`, as in LLVM's object files.
fn name_symbols(module: &mut Module) {
    let Module { functions, globals, strings, .. } = module;
    let functions = functions.values_mut().filter(|function| !function.removed);
    let functions = functions.map(|function| (function.has_fixed_signature(), &mut function.name));
    let globals = globals.values_mut().filter(|global| !global.removed);
    let (mut unnamed, mut last) = (Vec::new(), 0);
    for (is_public, name) in functions.chain(globals.map(|global| (!global.linkage.is_local(), &mut global.name))) {
        let taken = strings[*name].strip_prefix("__unnamed_").and_then(|number| number.parse::<u32>().ok());
        last = last.max(taken.map_or(0, u64::from));
        unnamed.extend((is_public && name.is_none()).then_some(name));
    }
    for (number, name) in (last + 1..).zip(unnamed) {
        *name = strings.name(&format!("__unnamed_{number}"));
    }
}

/// Nothing may call through a function's address, so any address of its own serves as well. Unoptimized Rust passes
/// formatting functions to panics that way.
fn replace_function_addresses(module: &mut Module) {
    module.map_constants(|module, constant| {
        let Constant::Function(id) = module.constants[constant] else { return constant };
        let Function { name, place, removed: false, .. } = module.functions[id] else { return constant };
        let space = module.types.space(module.constants.ty(constant)).expect("an address is a pointer");
        let (name, byte) = (module.strings.suffixed(name, ".address"), module.zero(Type::I8));
        let marker =
            module.globals.push(Global { constant: true, ..Global::new(name, Type::I8, space, Some(byte), place) });
        module.address_of(marker)
    });
    remove_unused_symbols(module);
}

enum Symbol {
    Function(FunctionId),
    Constant(Const),
}

/// Keeps the kernels, the exports, the lists that a linker appends to, and what they reach.
/// Gives the addresses in use, and the constants that hold them.
pub fn remove_unused_symbols(module: &mut Module) -> EntitySet<Const> {
    let (mut used_functions, mut used_globals, mut seen) = (EntitySet::new(), EntitySet::new(), EntitySet::new());
    let mut pending = Vec::new();
    for (id, function) in module.live_functions().filter(|(_, function)| function.body.is_some()) {
        pending.extend((function.kernel.is_some() || function.linkage.is_export()).then_some(Symbol::Function(id)));
    }
    let is_root = |global: &Global| global.linkage.is_export() || global.linkage == Linkage::Appending;
    for (id, global) in module.live_globals().filter(|(_, global)| is_root(global)) {
        if let Some(initializer) = global.initializer {
            used_globals.insert(id);
            pending.push(Symbol::Constant(initializer));
        }
    }
    while let Some(symbol) = pending.pop() {
        match symbol {
            Symbol::Function(id) if used_functions.insert(id) => {
                let Some(body) = &module.functions[id].body else { continue };
                for inst in body.placed() {
                    if let Inst::Call { callee, .. } = body[inst].inst {
                        pending.push(Symbol::Function(callee));
                    }
                    body.for_each_operand(inst, |operand| {
                        if let Some(constant) = operand.as_const().filter(|&used| !module.constants.is_plain(used)) {
                            pending.push(Symbol::Constant(constant));
                        }
                    });
                }
            }
            Symbol::Constant(constant) if !module.constants.is_plain(constant) && seen.insert(constant) => match module
                .constants[constant]
            {
                Constant::Function(id) => pending.push(Symbol::Function(id)),
                Constant::Global(id) => {
                    used_globals.insert(id);
                    pending.extend(module.globals[id].initializer.map(Symbol::Constant));
                }
                ref compound => pending.extend(compound.operands().iter().map(|&operand| Symbol::Constant(operand))),
            },
            _ => {}
        }
    }
    module.functions.iter_mut().for_each(|(id, function)| function.removed |= !used_functions.contains(id));
    module.globals.iter_mut().for_each(|(id, global)| global.removed |= !used_globals.contains(id));
    seen
}
