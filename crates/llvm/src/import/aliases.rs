//! The IR has no aliases: readers put the target in each use. This keeps the names that aliases export.

use planish_ir::*;

pub struct Alias {
    pub name: Name,
    pub linkage: Linkage,
    pub target: Const,
}

/// A private target takes its alias's name and linkage, as each of Zig's exports needs.
/// A function that has a public name already gets a second function that calls it.
pub fn export_aliases(module: &mut Module, aliases: &[Alias]) {
    for &Alias { name, linkage, target } in aliases.iter().filter(|alias| !alias.linkage.is_local()) {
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
                forward(module, second, id);
            }
            _ => {}
        }
    }
}

/// Gives `function` a body that only calls `callee`, whose signature is the same.
pub fn forward(module: &mut Module, function: FunctionId, callee: FunctionId) {
    module.define(function, |build| {
        let args: Vec<Value> = build.body.params.iter().map(|&param| param.into()).collect();
        let result = build.call(callee, &args);
        build.ret((build.ty(result) != Type::VOID).then_some(result));
    });
}
