//! Makes names unique, as LLVM needs them and the IR does not.

use planish_ir::*;
use rustc_hash::{FxHashMap, FxHashSet};
use std::borrow::Cow;

/// Hands out names within one scope.
#[derive(Default)]
pub struct LocalNames<'m> {
    taken: FxHashSet<Cow<'m, str>>,
    /// The last suffix that each repeated name got.
    suffixes: FxHashMap<&'m str, u32>,
}

impl<'m> LocalNames<'m> {
    pub fn with_capacity(names: usize) -> LocalNames<'m> {
        LocalNames { taken: FxHashSet::with_capacity_and_hasher(names, <_>::default()), ..<_>::default() }
    }

    /// `name` if it is still free, else `name.1` or the like.
    #[inline]
    pub fn claim(&mut self, name: &'m str) -> Cow<'m, str> {
        /// LLVM cuts longer names of values, and then cannot read its text.
        const LONGEST: usize = 1024;
        // It also refuses a zero byte in a name.
        if name.len() <= LONGEST && name.bytes().all(|byte| byte != 0) && self.taken.insert(name.into()) {
            return name.into();
        }
        let name = &name[..name.floor_char_boundary(LONGEST - ".4294967295".len())];
        let suffix = self.suffixes.entry(name).or_default();
        loop {
            *suffix += 1;
            let candidate = format!("{}.{suffix}", name.replace('\0', "_"));
            if self.taken.insert(candidate.clone().into()) {
                return candidate.into();
            }
        }
    }
}

/// Renames the symbols and structs whose names repeat. Those that others link to choose first.
pub fn make_unique(module: &mut Module) {
    let Module { functions, globals, strings, types, .. } = module;
    let functions = functions.values_mut().filter(|function| !function.removed);
    let functions = functions.map(|function| (!function.has_fixed_signature(), &mut function.name));
    let globals = globals.values_mut().filter(|global| !global.removed);
    let all = functions.chain(globals.map(|global| (global.linkage.is_local(), &mut global.name)));
    let (free, mut symbols): (Vec<_>, Vec<_>) = all.partition(|symbol| symbol.0);
    symbols.extend(free);
    for (index, name) in renamings(strings, &mut symbols.iter().map(|symbol| *symbol.1)) {
        *symbols[index].1 = strings.name(&name);
    }
    let struct_id =
        |ty: Type| if let TypeKind::Struct(id) = types.kind(ty) { Some((id, types[id].name?)) } else { None };
    let structs: Vec<_> = types.all().filter_map(struct_id).collect();
    for (index, name) in renamings(strings, &mut structs.iter().map(|entry| entry.1)) {
        types.rename_struct(structs[index].0, strings.name(&name));
    }
}

/// The position and new name of each name that repeats an earlier one.
fn renamings(strings: &Strings, names: &mut dyn Iterator<Item = Name>) -> Vec<(usize, String)> {
    let mut scope = LocalNames::default();
    let named = names.map(|name| &strings[name]).enumerate().filter(|(_, name)| !name.is_empty());
    let repeated: Vec<_> = named.filter(|&(_, name)| name.contains('\0') || !scope.taken.insert(name.into())).collect();
    repeated.into_iter().map(|(index, name)| (index, scope.claim(name).into_owned())).collect()
}
