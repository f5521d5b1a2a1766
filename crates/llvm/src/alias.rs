//! Aliases. The IR has none, so each is read as a marked variable whose initializer is its aliasee.
//! That serves only for writing it back: before a pass runs, the uses must get their targets.

use crate::attribute::marker;
use crate::export::{fixed_arguments, noted};
use crate::import::{attribute_note, direct_callee};
use crate::spelling::type_text;
use planish_ir::*;

/// Comes between the result and the parameters of a function type.
const PARAMETERS: &str = "()";
pub const VARIADIC: &str = "...";

pub struct Alias<'m> {
    pub aliasee: Const,
    /// The type of the contents, or a function's result, as text.
    pub ty: &'m str,
    /// For a function. The last may be [`VARIADIC`].
    pub params: Option<Vec<&'m str>>,
}

impl<'m> Alias<'m> {
    pub fn of(module: &'m Module, global: &Global) -> Option<Alias<'m>> {
        let mut parts = noted(module, global.notes).filter_map(|(_, text)| text.strip_prefix(marker::ALIAS));
        let (ty, aliasee) = (parts.next()?, aliasee(module, global)?);
        Some(Alias { aliasee, ty, params: parts.next().map(|_| parts.collect()) })
    }
}

fn aliasee(module: &Module, global: &Global) -> Option<Const> {
    global.initializer.filter(|_| noted(module, global.notes).any(|(_, text)| text.starts_with(marker::ALIAS)))
}

/// Adds the notes that make a variable an alias of a `ty` or, with parameters, of a function that gives one.
pub fn mark(module: &mut Module, ty: Type, params: Option<(&[Type], bool)>, notes: &mut Vec<Note>) {
    let mut parts = vec![type_text(module, ty)];
    if let Some((params, variadic)) = params {
        parts.push(PARAMETERS.into());
        parts.extend(params.iter().map(|&param| type_text(module, param)));
        parts.extend(variadic.then(|| VARIADIC.into()));
    }
    notes.extend(parts.iter().map(|part| attribute_note(module, Slot::Suffix, &[marker::ALIAS, part].concat())));
}

/// Checks that each alias leads to a definition in few steps.
pub fn check_all(module: &Module) -> Result<()> {
    for (_, global) in module.live_globals() {
        let Some(first) = aliasee(module, global) else { continue };
        let name = &module.strings[global.name];
        let fault = |what: &str| Err(invalid!("the alias @{name} {what}").at(global.place));
        if module.constants.is_plain(first) || module.types.kind(global.ty) != TypeKind::Pointer(global.space) {
            return fault("does not name an address");
        }
        let (mut pending, mut steps) = (vec![first], 0..limits::NESTING);
        while let Some(constant) = pending.pop() {
            if steps.next().is_none() {
                return Err(too_large!("an alias is nested more than {} deep", limits::NESTING).at(global.place));
            }
            match module.constants[constant] {
                Constant::Global(id) if module.globals[id].initializer.is_none() => return fault("names an import"),
                Constant::Function(id) if module.functions[id].body.is_none() => return fault("names an import"),
                Constant::Global(id) => pending.extend(aliasee(module, &module.globals[id])),
                ref other => pending.extend(other.operands().iter().filter(|&&part| !module.constants.is_plain(part))),
            }
        }
    }
    Ok(())
}

/// For passes on the way to LLVM IR. Only exported aliases stay, and only those that a linker may replace are used.
pub fn see_through_aliases(module: &mut Module) {
    for id in replace_uses(module, |linkage| !matches!(linkage, Linkage::Weak | Linkage::LinkOnce)) {
        module.globals[id].removed = module.globals[id].linkage.is_local();
    }
}

/// For drivers and the interpreter. No alias stays, but the names that they export do, where a symbol can bear them.
pub fn dissolve_aliases(module: &mut Module) {
    for id in replace_uses(module, |_| true) {
        module.globals[id].removed = true;
        if let Global { name, linkage, initializer: Some(target), .. } = module.globals[id]
            && !linkage.is_local()
        {
            export(module, target, name, linkage);
        }
    }
}

/// Puts its target in each use of an alias whose linkage is `wanted`, and gives those aliases.
fn replace_uses(module: &mut Module, wanted: fn(Linkage) -> bool) -> Vec<GlobalId> {
    let is_alias = |entry: &(GlobalId, &Global)| wanted(entry.1.linkage) && aliasee(module, entry.1).is_some();
    let aliases: Vec<GlobalId> = module.live_globals().filter(is_alias).map(|entry| entry.0).collect();
    if aliases.is_empty() {
        return aliases;
    }
    let map = |module: &mut Module, constant: Const| match module.constants[constant] {
        Constant::Global(_) => target(module, constant, wanted),
        _ => constant,
    };
    let mut nodes = std::mem::take(&mut module.metadata.nodes);
    for (_, operand) in nodes.values_mut().flat_map(|node| &mut node.operands) {
        if let NodeOperand::Constant(constant) = operand {
            *constant = map(module, *constant);
        }
    }
    module.metadata.nodes = nodes;
    module.map_constants(map);
    module.defined().into_iter().for_each(|function| module.edit(function, make_calls_direct));
    aliases
}

fn target(module: &mut Module, constant: Const, wanted: fn(Linkage) -> bool) -> Const {
    match &module.constants[constant] {
        &Constant::Global(id) if wanted(module.globals[id].linkage) => {
            aliasee(module, &module.globals[id]).map_or(constant, |aliasee| target(module, aliasee, wanted))
        }
        Constant::Expression(expression) => {
            let mut expression = (**expression).clone();
            expression.operands.iter_mut().for_each(|operand| *operand = target(module, *operand, wanted));
            module.intern_expression(module.constants.ty(constant), expression)
        }
        _ => constant,
    }
}

fn make_calls_direct(build: &mut Builder) {
    for id in build.body.insts.keys() {
        let InstData { inst: Inst::CallIndirect { callee, args }, ty, notes, .. } = build.body[id] else { continue };
        let fixed = fixed_arguments(build.module, None, notes);
        let Some(callee) = direct_callee(build.module, &build.body, callee, &build.body[args], fixed, ty) else {
            continue;
        };
        // A direct call takes these from its callee.
        let Module { notes: lists, strings, .. } = &mut *build.module;
        let is_implied = |text: &str| ["byval(", "sret(", marker::VARIADIC].iter().any(|start| text.starts_with(start));
        build.body[id].inst = Inst::Call { callee, args };
        build.body[id].notes =
            lists.filtered(notes, |note| !matches!(*note, Note::Attribute { text, .. } if is_implied(&strings[text])));
    }
}

/// A private target takes its alias's name and linkage, as each of Zig's exports needs.
/// A function that has a public name already gets a second function that calls it.
fn export(module: &mut Module, target: Const, name: Name, linkage: Linkage) {
    match module.constants[target] {
        Constant::Global(id) if module.globals[id].linkage.is_local() => {
            (module.globals[id].name, module.globals[id].linkage) = (name, linkage);
        }
        Constant::Function(id) if module.functions[id].linkage.is_local() => {
            (module.functions[id].name, module.functions[id].linkage) = (name, linkage);
        }
        Constant::Function(id) if !module.functions[id].variadic => {
            let body = module.functions[id].body.take();
            let Module { notes, strings, functions, .. } = &mut *module;
            let is_shared = |note: &Note| match *note {
                Note::Attribute { slot, .. } => slot != Slot::Suffix,
                Note::Metadata { kind, .. } => &strings[kind] != "dbg",
                Note::Source { .. } => true,
            };
            let notes = notes.filtered(functions[id].notes, is_shared);
            let second = functions.push(Function { name, linkage, notes, ..functions[id].clone() });
            functions[id].body = body;
            module.forward(second, id);
        }
        _ => {}
    }
}
