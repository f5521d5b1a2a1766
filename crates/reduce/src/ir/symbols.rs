//! Cuts functions, variables, parameters and initializers.

use super::blank;
use crate::{Choices, roots};
use planish_ir::*;
use rustc_hash::FxHashSet;

/// What each function and then each variable names, by position in that same order.
pub fn uses(module: &Module) -> Vec<Vec<usize>> {
    let mut uses = vec![Vec::new(); module.functions.len() + module.globals.len()];
    for (function, body) in module.bodies() {
        let mut constants = Vec::new();
        for id in body.placed() {
            body.for_each_operand(id, |operand| constants.extend(operand.as_const()));
            if let Inst::Call { callee, .. } = body[id].inst {
                uses[function.index()].push(callee.index());
            }
        }
        add_named(module, constants, &mut uses[function.index()]);
    }
    for (id, global) in module.live_globals() {
        add_named(module, global.initializer.into_iter().collect(), &mut uses[module.functions.len() + id.index()]);
    }
    uses
}

fn add_named(module: &Module, mut pending: Vec<Const>, symbols: &mut Vec<usize>) {
    let mut seen = FxHashSet::default();
    while let Some(constant) = pending.pop() {
        match &module.constants[constant] {
            _ if module.constants.is_plain(constant) || !seen.insert(constant) => {}
            Constant::Function(id) => symbols.push(id.index()),
            Constant::Global(id) => symbols.push(module.functions.len() + id.index()),
            other => pending.extend(other.operands()),
        }
    }
}

/// Offers the unused functions that have a body or, without `definitions`, the other unused symbols.
pub fn unused(module: &mut Module, definitions: bool, choices: &mut Choices) {
    let functions =
        module.functions.values().map(|function| !function.removed && function.body.is_some() == definitions);
    let offered: Vec<bool> =
        functions.chain(module.globals.values().map(|global| !global.removed && !definitions)).collect();
    let gone = roots::cut(&uses(module), |symbol| offered[symbol], choices);
    let (gone_functions, gone_globals) = gone.split_at(module.functions.len());
    for (function, _) in module.functions.values_mut().zip(gone_functions).filter(|(_, gone)| **gone) {
        (function.removed, function.body) = (true, None);
    }
    module.globals.values_mut().zip(gone_globals).for_each(|(global, gone)| global.removed |= gone);
}

pub fn parameters(module: &mut Module, choices: &mut Choices) {
    let mut dropped = SecondaryMap::<FunctionId, Vec<bool>>::new();
    for function in module.defined() {
        dropped[function] = module.functions[function].params.iter().map(|_| choices.take()).collect();
        if !dropped[function].contains(&true) {
            continue;
        }
        module.edit(function, |build| {
            for (param, _) in
                Vec::clone(&build.body.params).into_iter().zip(&dropped[function]).filter(|(_, gone)| **gone)
            {
                let stand_in = blank(build.module, build.body[param].ty);
                build.replace(param, stand_in);
            }
            *build.body.params = without(&build.body.params, &dropped[function]);
        });
        module.functions[function].params = without(&module.functions[function].params, &dropped[function]);
    }
    for function in module.defined() {
        module.edit(function, |build| drop_arguments(build, &dropped));
    }
}

fn drop_arguments(build: &mut Builder, dropped: &SecondaryMap<FunctionId, Vec<bool>>) {
    for id in build.body.placed().collect::<Vec<InstId>>() {
        if let Inst::Call { callee, args } = build.body[id].inst
            && dropped[callee].contains(&true)
        {
            let args = without(&build.body[args], &dropped[callee]);
            build.body[id].inst = Inst::Call { callee, args: build.body.list(&args) };
            let is_positional = |note: &Note| matches!(note, Note::Attribute { slot: Slot::Argument(_), .. });
            build.body[id].notes = build.module.notes.filtered(build.body[id].notes, |note| !is_positional(note));
        }
    }
}

/// The items that `dropped`, which may be shorter, does not mark.
pub fn without<T: Copy>(items: &[T], dropped: &[bool]) -> Vec<T> {
    items.iter().enumerate().filter(|&(index, _)| dropped.get(index) != Some(&true)).map(|(_, &item)| item).collect()
}

pub fn initializers(module: &mut Module, choices: &mut Choices) {
    for id in module.globals.keys() {
        let Global { initializer: Some(old), ty, removed: false, linkage, .. } = module.globals[id] else { continue };
        // LLVM reads the lists that have this linkage, and takes no zero for one.
        if linkage != Linkage::Appending && !module.is_zero(old) && !module.is_undefined(old) && choices.take() {
            module.globals[id].initializer = blank(module, ty).as_const();
        }
    }
}
