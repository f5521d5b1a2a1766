//! Turns copies, fills and lifetime markers into calls, and declares the intrinsics that writers name.

use super::Version;
use crate::attribute::{Attribute, marker};
use crate::handle::foreign_type;
use planish_ir::*;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

/// An intrinsic's name without its types, and the types of its parameters.
type Key = (&'static str, SmallVec<Type, 4>);

const FAMILIES: [&str; 7] = [
    "llvm.memcpy.inline",
    "llvm.memcpy",
    "llvm.memmove",
    "llvm.memset.inline",
    "llvm.memset",
    "llvm.lifetime.start",
    "llvm.lifetime.end",
];

pub struct Intrinsics {
    pub version: Version,
    declared: FxHashMap<Key, FunctionId>,
    /// The names of the declared intrinsics that debug records stand for.
    records: Vec<Symbol>,
    /// LLVM 22 took the size out of lifetime markers.
    lifetime_has_size: bool,
}

impl Intrinsics {
    pub fn new(module: &mut Module, version: Version) -> Intrinsics {
        let (mut declared, mut records) = (FxHashMap::default(), Vec::new());
        let mut lifetime_has_size = version == Version::ANY || !version.has(22);
        for (id, function) in module.functions.iter_mut().filter(|(_, function)| !function.removed) {
            let name = &module.strings[function.name];
            let is_named = |family: &&str| name.strip_prefix(*family).is_some_and(|rest| rest.starts_with(".p"));
            if let Some(family) = FAMILIES.into_iter().find(is_named) {
                if family.starts_with("llvm.lifetime") && version == Version::ANY {
                    lifetime_has_size &= function.params.len() == 2;
                } else if family.starts_with("llvm.lifetime") && lifetime_has_size != (function.params.len() == 2) {
                    function.removed = true;
                    continue;
                }
                declared.insert((family, function.params.iter().map(|param| param.ty).collect()), id);
            } else if name.starts_with("llvm.dbg.") || name == "llvm.experimental.noalias.scope.decl" {
                let name = name.to_owned();
                records.push(module.strings.symbol(&name));
            }
        }
        Intrinsics { version, declared, records, lifetime_has_size }
    }

    /// Makes the instruction a call, in its place. A debug record stays, and only gets its declaration.
    pub fn call(&mut self, build: &mut Builder, id: InstId) -> Rewrite {
        let InstData { inst, notes, .. } = build.body[id];
        let is_inline = |size: Value| {
            build.module.as_bits(size).is_some()
                && super::noted(build.module, notes).any(|note| note.1 == marker::INLINE)
        };
        let (family, mut args, aligns, volatile): (_, SmallVec<Value, 4>, _, _) = match inst {
            Inst::Copy { to, from, size, to_align, from_align, volatile, may_overlap } => {
                let family = FAMILIES[if may_overlap { 2 } else { usize::from(!is_inline(size)) }];
                (family, [to, from, size].into(), [to_align, from_align], volatile)
            }
            Inst::Fill { to, byte, size, align, volatile } => {
                (FAMILIES[4 - usize::from(is_inline(size))], [to, byte, size].into(), [align, Align::ONE], volatile)
            }
            Inst::Lifetime { start, pointer } => return self.lifetime(build, id, start, pointer),
            Inst::Debug { record, .. } => return self.declare_record(build.module, record),
            _ => return Rewrite::Keep,
        };
        args.push(build.int(Type::BOOL, volatile.into()));
        let mut notes: SmallVec<Note, 8> = build.module.notes[notes].into();
        for (slot, align) in (0..).map(Slot::Argument).zip(aligns).filter(|entry| entry.1 > Align::ONE) {
            let unaligned = Attribute::Align(Align::ONE).note(build.module, slot);
            notes.retain(|note| *note != unaligned);
            notes.push(Attribute::Align(align).note(build.module, slot));
        }
        self.become_call(build, id, family, &args, &notes)
    }

    fn lifetime(&mut self, build: &mut Builder, id: InstId, start: bool, pointer: Value) -> Rewrite {
        let (family, variable) = (FAMILIES[6 - usize::from(start)], build.body.definition(pointer));
        let mut notes: SmallVec<Note, 8> = build.module.notes[build.body[id].notes].into();
        if !self.lifetime_has_size {
            let is_variable = matches!(variable, Some(Inst::Alloca { .. }));
            return if is_variable { self.become_call(build, id, family, &[pointer], &notes) } else { Rewrite::Remove };
        }
        let size = match variable {
            Some(Inst::Alloca { allocated, count: None, .. }) => build.module.types.size(allocated) as i64,
            _ => -1,
        };
        for note in &mut notes {
            if let Note::Attribute { slot: Slot::Argument(index), .. } = note {
                *index = 1;
            }
        }
        let size = build.int(Type::I64, size);
        self.become_call(build, id, family, &[size, pointer], &notes)
    }

    fn become_call(
        &mut self,
        build: &mut Builder,
        id: InstId,
        family: &'static str,
        args: &[Value],
        notes: &[Note],
    ) -> Rewrite {
        let key = (family, args.iter().map(|&arg| build.ty(arg)).collect());
        let callee = *self.declared.entry(key).or_insert_with_key(|key| declare(build.module, key));
        build.body[id].inst = Inst::Call { callee, args: build.body.list(args) };
        build.body[id].notes = build.module.notes.intern(notes);
        Rewrite::Keep
    }

    fn declare_record(&mut self, module: &mut Module, record: Node) -> Rewrite {
        let NodeData { kind: Some(kind), ref operands, .. } = module.metadata.nodes[record] else {
            return Rewrite::Remove;
        };
        if !self.records.contains(&kind) {
            self.records.push(kind);
            let params = std::iter::repeat_n((), operands.len());
            let (name, metadata) = (module.strings[kind].to_owned(), foreign_type(module, "metadata"));
            let name = module.strings.name(&name);
            module.functions.push(Function::new(name, Linkage::External, params.map(|()| metadata), Type::VOID));
        }
        Rewrite::Keep
    }
}

/// The name lists the types of the pointers and of the size.
fn declare(module: &mut Module, (family, params): &Key) -> FunctionId {
    let mut name = family.to_string();
    for (index, &ty) in params.iter().enumerate() {
        match module.types.space(ty) {
            Some(space) => name += &format!(".p{}", space.0),
            None if index == 2 => name += &format!(".i{}", module.types.bits(ty)),
            None => {}
        }
    }
    let name = module.strings.name(&name);
    module.functions.push(Function::new(name, Linkage::External, params.iter().copied(), Type::VOID))
}
