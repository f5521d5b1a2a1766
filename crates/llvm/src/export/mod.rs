//! What the writers of text and of bitcode share. After [`prepare`], each instruction, constant, name and note
//! is one that the chosen version of LLVM has, so that the writers only print.

mod attributes;
mod constants;
mod debug_info;
mod instructions;
mod intrinsics;
mod kernels;
mod leftovers;
mod malformed;
mod metadata;
mod names;
mod newer;
mod notes;
mod words;

pub use attributes::*;
pub use constants::{expression_form, in_range, sampler_constant};
pub use debug_info::strip_debug_info;
pub use instructions::{Edges, cast_form, legal_hints};
pub use names::LocalNames;
pub use newer::{needs_opencl_expansion, too_new};

use planish_ir::*;

/// A major version of LLVM.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Version(pub u32);

impl Version {
    /// Keeps whatever features the input had.
    pub const ANY: Version = Version(u32::MAX);

    pub fn has(self, introduced: u32) -> bool {
        self.0 >= introduced
    }

    pub fn has_target_types(self) -> bool {
        self.has(16)
    }
}

pub fn prepare(module: &mut Module, version: Version) -> Result<()> {
    // The operands of its bundles were held as variable arguments.
    let Module { functions, strings, .. } = &mut *module;
    functions.values_mut().for_each(|function| function.variadic &= &strings[function.name] != crate::import::ASSUME);
    kernels::prepare(module);
    leftovers::prepare(module);
    constants::prepare(module)?;
    let has_metadata = module.origin.is_llvm && !module.metadata.nodes.is_empty();
    if has_metadata {
        metadata::strip_unsound_debug_info(module);
    }
    if version != Version::ANY {
        // Nothing else brings debug info or newer attributes.
        if module.origin.is_llvm {
            debug_info::downgrade(module, version);
            notes::downgrade(module, version);
        }
        newer::downgrade(module, version)?;
    }
    instructions::prepare(module, version)?;
    if has_metadata {
        metadata::drop_unsound(module);
    }
    malformed::refuse(module, version)?;
    names::make_unique(module);
    Ok(())
}

/// The address space of the pointer that stands for a handle where LLVM has no target types.
pub fn handle_space(handle: Handle) -> Space {
    match handle {
        Handle::Image(_) => Space::GLOBAL,
        Handle::Sampler => Space::CONSTANT,
        Handle::Event => Space::PRIVATE,
    }
}

/// The linkage, made one that a declaration may have if this is one.
pub fn legal_linkage(linkage: Linkage, is_defined: bool) -> Linkage {
    match linkage {
        Linkage::ExternWeak if is_defined => Linkage::Weak,
        _ if is_defined || linkage == Linkage::ExternWeak => linkage,
        _ => Linkage::External,
    }
}

/// Changes each list of notes in the module, once for each distinct list.
fn map_notes(module: &mut Module, map: &dyn Fn(&mut Module, Note) -> smallvec::SmallVec<Note, 2>) {
    let mut known = rustc_hash::FxHashMap::default();
    let mut mapped = |module: &mut Module, notes: Notes| match notes {
        Notes::NONE => notes,
        _ => *known.entry(notes).or_insert_with(|| {
            let old = module.notes[notes].to_vec();
            let new: Vec<Note> = old.into_iter().flat_map(|note| map(module, note)).collect();
            module.notes.intern(&new)
        }),
    };
    for id in module.globals.keys() {
        module.globals[id].notes = mapped(module, module.globals[id].notes);
    }
    let mut functions = std::mem::take(&mut module.functions);
    for Function { notes, params, body, .. } in functions.values_mut() {
        let insts = body.iter_mut().flat_map(|body| body.insts.values_mut()).map(|data| &mut data.notes);
        for notes in insts.chain(params.iter_mut().map(|param| &mut param.notes)).chain([notes]) {
            *notes = mapped(module, *notes);
        }
    }
    module.functions = functions;
}

/// The constants that hold the address of a variable or function that is wanted.
fn constants_naming(
    module: &Module,
    globals: &dyn Fn(GlobalId) -> bool,
    functions: &dyn Fn(FunctionId) -> bool,
) -> EntitySet<Const> {
    let mut found = EntitySet::new();
    for constant in module.constants.all().filter(|&constant| !module.constants.is_plain(constant)) {
        let is_found = match module.constants[constant] {
            Constant::Global(id) => globals(id),
            Constant::Function(id) => functions(id),
            ref compound => compound.operands().iter().any(|&operand| found.contains(operand)),
        };
        found.extend(is_found.then_some(constant));
    }
    found
}

fn add_note(module: &mut Module, notes: Notes, note: Note) -> Notes {
    let mut all: smallvec::SmallVec<Note, 8> = module.notes[notes].into();
    all.push(note);
    module.notes.intern(&all)
}
