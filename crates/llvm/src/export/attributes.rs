//! The attributes of functions and calls as LLVM lists them, from the IR's fields and notes.

use super::Version;
use crate::attribute::{TRAITS, is_convention, is_visibility, marker};
use crate::import::bundle_introduced;
use crate::spelling::type_attribute;
use planish_ir::*;
use std::borrow::Cow;

pub type Attributes<'m> = Vec<(Slot, Cow<'m, str>)>;

/// The notes that are attributes, markers included.
pub fn noted(module: &Module, notes: Notes) -> impl Iterator<Item = (Slot, &str)> {
    module.notes[notes].iter().filter_map(|note| match *note {
        Note::Attribute { slot, text } => Some((slot, &module.strings[text])),
        _ => None,
    })
}

/// The metadata among the notes, without markers.
pub fn attachments(module: &Module, notes: Notes) -> impl Iterator<Item = (Symbol, Node)> {
    module.notes[notes].iter().filter_map(|note| match *note {
        Note::Metadata { kind, node } if !module.strings[kind].starts_with('#') => Some((kind, node)),
        _ => None,
    })
}

pub fn attachment(module: &Module, notes: Notes, wanted: &str) -> Option<Node> {
    module.notes[notes].iter().find_map(|note| match *note {
        Note::Metadata { kind, node } if &module.strings[kind] == wanted => Some(node),
        _ => None,
    })
}

/// The alignment that a call states for one of its arguments.
pub fn argument_align(module: &Module, notes: Notes, index: usize) -> Option<Align> {
    let mut own = noted(module, notes).filter(|entry| entry.0 == Slot::Argument(index as u32));
    own.find_map(|(_, text)| Align::new(text.strip_prefix("align ")?.parse().ok()?))
}

/// The routine that a function names for exceptions, if it is still there.
pub fn personality(module: &Module, function: &Function) -> Option<Const> {
    let node = attachment(module, function.notes, marker::PERSONALITY).filter(|_| function.body.is_some())?;
    match module.metadata.nodes[node].operands[..] {
        [(_, NodeOperand::Constant(routine))] => Some(routine),
        _ => None,
    }
}

fn convention<'m>(module: &'m Module, function: &Function) -> Option<&'m str> {
    let mut prefixes = noted(module, function.notes).filter(|entry| entry.0 == Slot::Prefix).map(|entry| entry.1);
    if function.kernel.is_some() { Some("spir_kernel") } else { prefixes.find(|text| is_convention(text)) }
}

pub fn function_attributes<'m>(module: &'m Module, function: &Function) -> Attributes<'m> {
    let is_kept = |&(slot, text): &(Slot, &str)| match slot {
        Slot::Prefix if function.linkage.is_local() && function.body.is_some() => text == "dso_local",
        Slot::Prefix => !is_convention(text),
        _ => true,
    };
    let mut all: Attributes =
        noted(module, function.notes).filter(is_kept).map(|(at, text)| (at, text.into())).collect();
    all.extend(convention(module, function).map(|text| (Slot::Prefix, text.into())));
    let is_integer = |ty: Type| matches!(module.types.kind(ty), TypeKind::Int(_));
    all.extend(
        function
            .result_extension
            .filter(|_| is_integer(function.result))
            .map(|extension| (Slot::Result, extension.name().into())),
    );
    let mut traits = function.traits;
    if traits.contains(Traits::NO_INLINE) {
        traits -= Traits::ALWAYS_INLINE;
    }
    all.extend(TRAITS.iter().filter(|entry| traits.contains(entry.0)).map(|entry| (Slot::Own, entry.1.into())));
    for (index, param) in (0..).zip(&function.params) {
        let is_pointer = module.types.space(param.ty).is_some();
        let own = noted(module, param.notes).map(|(_, text)| Cow::from(text));
        let extension = param.extension.filter(|_| is_integer(param.ty)).map(|how| how.name().into());
        let no_alias = (param.no_alias && is_pointer).then(|| "noalias".into());
        let align = param.align.filter(|_| is_pointer).map(|align| format!("align {}", align.bytes()).into());
        let texts = own.chain(extension).chain(no_alias).chain(passing(module, function, index)).chain(align);
        all.extend(texts.map(|text| (Slot::Argument(index), text)));
    }
    all
}

/// `byval` or `sret`. LLVM has the latter only on one of the first two parameters, and not in kernels.
fn passing(module: &Module, function: &Function, index: u32) -> Option<Cow<'static, str>> {
    let param = &function.params[index as usize];
    let is_first = index == 0 || index == 1 && function.params[0].returns.is_none();
    let returns = param.returns.filter(|_| is_first && function.kernel.is_none());
    let (keyword, ty) = param.by_value.map(|ty| ("byval", ty)).or(returns.map(|ty| ("sret", ty)))?;
    Some(type_attribute(module, keyword, ty).into())
}

/// A direct call takes its calling convention, `byval` and `sret` from its callee.
pub fn call_attributes(module: &Module, callee: Option<FunctionId>, notes: Notes) -> Attributes<'_> {
    let mut all: Attributes = noted(module, notes).map(|(slot, text)| (slot, text.into())).collect();
    let Some(function) = callee.map(|id| &module.functions[id]) else { return all };
    if !all.iter().any(|(slot, text)| *slot == Slot::Prefix && is_convention(text)) {
        all.extend(convention(module, function).map(|text| (Slot::Prefix, text.into())));
    }
    for index in 0..function.params.len() as u32 {
        all.extend(passing(module, function, index).map(|text| (Slot::Argument(index), text)));
    }
    all
}

pub fn is_tail_kind(text: &str) -> bool {
    matches!(text, "tail" | "musttail" | "notail")
}

/// The address space of a function's code.
pub fn function_space(module: &Module, function: &Function) -> Space {
    let space = |(_, text): (Slot, &str)| text.strip_prefix("addrspace(")?.strip_suffix(')')?.parse().ok();
    Space(noted(module, function.notes).find_map(space).unwrap_or(0))
}

/// The name of an atomic operation's scope: the input's own, while it still means that scope.
pub fn scope_name(module: &Module, scope: Scope, notes: Notes) -> &str {
    let mut names = noted(module, notes).filter_map(|(_, text)| text.strip_prefix("syncscope(\"")?.strip_suffix("\")"));
    names.find(|name| crate::import::scope_named(name) == scope).unwrap_or(scope.name())
}

/// For a call with variable arguments, how many are fixed.
pub fn fixed_arguments(module: &Module, callee: Option<FunctionId>, notes: Notes) -> Option<usize> {
    match callee.map(|id| &module.functions[id]) {
        Some(function) => function.variadic.then_some(function.params.len()),
        None => noted(module, notes).find_map(|note| match note {
            (Slot::Argument(index), marker::VARIADIC) => Some(index as usize),
            _ => None,
        }),
    }
}

/// Splits what a call holds into its arguments and the bundles that `version` has, each with its tag.
#[inline]
pub fn split_bundles<'m, 'a>(
    module: &'m Module,
    callee: Option<FunctionId>,
    mut args: &'a [Value],
    notes: Notes,
    version: Version,
) -> (&'a [Value], Vec<(&'m str, &'a [Value])>) {
    let Some(assume) = callee.filter(|&id| module.function_name(id) == crate::import::ASSUME) else {
        return (args, Vec::new());
    };
    let mut bundles = Vec::new();
    for note in module.notes[notes].iter().rev() {
        if let Note::Attribute { slot: Slot::Argument(start), text } = *note
            && let Some(tag) = module.strings[text].strip_prefix(marker::BUNDLE)
            && let Some(operands) = args.split_off(start as usize..)
        {
            bundles.extend(bundle_introduced(tag).filter(|&since| version.has(since)).map(|_| (tag, operands)));
        }
    }
    bundles.reverse();
    (&args[..module.functions[assume].params.len().min(args.len())], bundles)
}

pub fn variable_attributes<'m>(module: &'m Module, global: &Global) -> Attributes<'m> {
    let is_kept = |&(_, text): &(Slot, &str)| !global.linkage.is_local() || !is_visibility(text);
    noted(module, global.notes).filter(is_kept).map(|(slot, text)| (slot, text.into())).collect()
}
