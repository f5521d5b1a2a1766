//! Cuts attributes, metadata and hints. Each kind goes everywhere at once, since LLVM needs a call to agree with its
//! callee, and an instruction's debug location with its function's.

use crate::Choices;
use planish_ir::*;
use rustc_hash::{FxHashMap, FxHashSet};

pub fn debug_information(module: &mut Module, choices: &mut Choices) {
    let units = module.metadata.named.iter().position(|&(name, _)| &module.strings[name] == "llvm.dbg.cu");
    let Some(units) = units.filter(|_| choices.take()) else { return };
    module.metadata.named.remove(units);
    let location = module.strings.symbol("dbg");
    retain_notes(module, |kind| kind != Some(location));
    for body in module.bodies_mut() {
        for &block in &body.order {
            body.blocks[block].insts.retain(|&id| !matches!(body.insts[id].inst, Inst::Debug { .. }));
        }
    }
}

pub fn others(module: &mut Module, choices: &mut Choices) {
    let (location, units) = (module.strings.symbol("dbg"), module.strings.symbol("llvm.dbg.cu"));
    let mut kept = FxHashMap::from_iter([(Some(location), true)]);
    retain_notes(module, |kind| *kept.entry(kind).or_insert_with(|| !choices.take()));
    module.metadata.named.retain(|&(name, _)| name == units || !choices.take());
    let kinds: FxHashSet<&str> = kept.keys().flatten().map(|&kind| &module.strings[kind]).collect();
    if !kinds.iter().any(|kind| kind.starts_with("comdat")) {
        module.origin.foreign_lines.retain(|_| !choices.take());
    }
    module.origin.source_filename.take_if(|_| choices.take());
    let mut hints = Hints::empty();
    module.bodies().for_each(|(_, body)| body.placed().for_each(|id| hints |= body[id].hints));
    let dropped: Hints = hints.iter().filter(|_| choices.take()).collect();
    module.bodies_mut().flat_map(|body| body.insts.values_mut()).for_each(|data| data.hints -= dropped);
    for function in module.functions.values_mut().filter(|function| !function.removed) {
        if let Some(kernel) = function.kernel.as_mut().filter(|kernel| **kernel != Kernel::default() && choices.take())
        {
            *kernel = Kernel::default();
        }
    }
}

/// `keep` is told an attribute's text, or the kind of a metadata attachment.
fn retain_notes(module: &mut Module, mut keep: impl FnMut(Option<Symbol>) -> bool) {
    let Module { functions, globals, notes: lists, .. } = module;
    let mut filter = |notes: &mut Notes| {
        let is_kept = |note: &Note| match *note {
            Note::Attribute { text: kind, .. } | Note::Metadata { kind, .. } => keep(Some(kind)),
            Note::Source { .. } => keep(None),
        };
        let kept: Vec<Note> = lists[*notes].iter().copied().filter(is_kept).collect();
        *notes = lists.intern(&kept);
    };
    globals.values_mut().filter(|global| !global.removed).for_each(|global| filter(&mut global.notes));
    for function in functions.values_mut().filter(|function| !function.removed) {
        filter(&mut function.notes);
        function.params.iter_mut().for_each(|param| filter(&mut param.notes));
        let Some(body) = &mut function.body else { continue };
        body.placed().collect::<Vec<InstId>>().into_iter().for_each(|id| filter(&mut body[id].notes));
    }
}
