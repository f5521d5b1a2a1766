//! What the readers of text and of bitcode share: how LLVM's constructs become the IR's.

mod calls;
mod expressions;
mod metadata;
mod types;

pub use calls::*;
pub use expressions::*;
pub use metadata::*;
pub use types::*;

use crate::attribute::{Attribute, TRAITS, marker};
use planish_ir::*;

#[derive(Clone, Copy, Debug, Default)]
pub struct ReadOptions {
    /// Debug locations also become [`Note::Source`].
    pub source_lines: bool,
    /// Keeps the bundles of `llvm.assume`, whose operands would look like escapes to a pass.
    pub bundles: bool,
    /// Keeps byte types apart from integers, which no pass allows.
    pub byte_types: bool,
}

/// The last step of reading.
pub fn finish(mut module: Module, options: ReadOptions) -> Result<Module> {
    read_metadata(&mut module, options.source_lines)?;
    crate::alias::check_all(&module)?;
    // The operands of bundles are held as further arguments.
    let Module { functions, strings, .. } = &mut module;
    functions
        .values_mut()
        .for_each(|function| function.variadic |= options.bundles && &strings[function.name] == ASSUME);
    Ok(module)
}

/// An empty module with the stated layout, else the triple's, else spir64's.
pub fn new_module(origin: Origin) -> Result<Module> {
    const NARROW: &[&str] =
        &["spir", "spirv32", "nvptx", "dxil", "i386", "i686", "wasm32", "riscv32", "armv", "thumb", "r600"];
    let architecture = origin.triple.as_deref().and_then(|triple| triple.split('-').next()).unwrap_or("");
    let is_narrow = |name: &&str| if *name == "spir" { architecture == "spir" } else { architecture.starts_with(name) };
    let layout = match origin.data_layout.as_deref() {
        // LLVM adds `G1` to the layout of a SPIR module, also to one that had none.
        Some(text) if !matches!(text, "" | "G1") => DataLayout::parse(text)?,
        _ => DataLayout::opencl(if NARROW.iter().any(is_narrow) { 32 } else { 64 }),
    };
    Ok(Module { origin: Origin { is_llvm: true, ..origin }, ..Module::new(layout) })
}

pub fn attribute_note(module: &mut Module, slot: Slot, text: &str) -> Note {
    Note::Attribute { slot, text: module.strings.symbol(text) }
}

pub fn alignment(bytes: u64) -> Result<Align> {
    Align::new(bytes).ok_or_else(|| invalid!("`align {bytes}` is not a power of two up to 2^32"))
}

/// Groups are copied to each of their users, so a small file could otherwise cause much work.
#[inline]
pub fn check_attribute_count<T>(attributes: &[T]) -> Result<()> {
    const MOST: usize = 1 << 16;
    if attributes.len() > MOST { Err(too_large!("a symbol or call has more than {MOST} attributes")) } else { Ok(()) }
}

/// Puts a function's attributes, those of its parameters included, into its fields and notes.
/// `notes` holds its other notes.
pub fn set_attributes(module: &mut Module, id: FunctionId, attributes: &[(Slot, Attribute)], notes: &mut Vec<Note>) {
    for run in attributes.chunk_by(|left, right| left.0 == right.0) {
        let Slot::Argument(index) = run[0].0 else {
            run.iter().for_each(|&(slot, attribute)| set_own_attribute(module, id, slot, attribute, notes));
            continue;
        };
        let Some(param) = module.functions[id].params.get_mut(index as usize) else { continue };
        let mut own: smallvec::SmallVec<Note, 8> = module.notes[param.notes].into();
        for &(_, attribute) in run {
            match attribute {
                Attribute::ByValue(ty) => param.by_value = Some(ty),
                Attribute::Returns(ty) => param.returns = Some(ty),
                Attribute::Align(align) => param.align = Some(align),
                Attribute::NoAlias => param.no_alias = true,
                Attribute::Extension(extension) => param.extension = Some(extension),
                Attribute::Other(text) => own.push(Note::Attribute { slot: Slot::Own, text }),
            }
        }
        param.notes = module.notes.intern(&own);
    }
    module.functions[id].notes = module.notes.intern(notes);
}

fn set_own_attribute(module: &mut Module, id: FunctionId, slot: Slot, attribute: Attribute, notes: &mut Vec<Note>) {
    let function = &mut module.functions[id];
    match (slot, attribute) {
        (Slot::Result, Attribute::Extension(extension)) => function.result_extension = Some(extension),
        (Slot::Own, Attribute::Align(_)) => notes.push(attribute.note(module, Slot::Suffix)),
        (Slot::Prefix, Attribute::Other(text)) if &module.strings[text] == "spir_kernel" => {
            function.kernel = Some(Kernel::default());
        }
        (Slot::Own, Attribute::Other(text))
            if let Some((found, _)) = TRAITS.iter().find(|entry| entry.1 == &module.strings[text]) =>
        {
            function.traits |= *found;
        }
        _ => notes.push(attribute.note(module, slot)),
    }
}

/// The scope that a `syncscope` name means. One that is not known may be any, so it counts as the widest.
pub fn scope_named(name: &str) -> Scope {
    match name.trim_end_matches("-one-as") {
        "singlethread" | "work_item" => Scope::WorkItem,
        "subgroup" | "sub_group" | "wavefront" => Scope::SubGroup,
        "workgroup" | "work_group" | "block" => Scope::WorkGroup,
        "device" | "agent" => Scope::Device,
        _ => Scope::System,
    }
}

/// As [`scope_named`], with a note of the name if it is not the scope's own.
pub fn scope(module: &mut Module, name: &str, notes: &mut Vec<Note>) -> Scope {
    let scope = scope_named(name);
    if scope.name() != name {
        let mut text = String::from("syncscope(");
        crate::spelling::push_quoted(&mut text, name.as_bytes());
        notes.push(attribute_note(module, Slot::Suffix, &(text + ")")));
    }
    scope
}

pub fn fence(atomic: Atomic) -> Result<Inst> {
    if atomic.order <= Order::Relaxed {
        return Err(invalid!("a `fence` cannot be `{}`", atomic.order.name()));
    }
    Ok(Inst::Fence { atomic, memories: Memories::LOCAL | Memories::GLOBAL })
}

/// A phi from LLVM's entries, of which there is one for each edge.
pub fn phi(module: &mut Module, body: &mut Body, entries: &[Incoming], notes: &mut Vec<Note>) -> Result<Inst> {
    let is_distinct = |(index, entry): (usize, &Incoming)| entries[..index].iter().all(|seen| seen.from != entry.from);
    if entries.len() <= 8 && entries.iter().enumerate().all(is_distinct) {
        return Ok(Inst::Phi { incoming: body.list(entries) });
    }
    let (mut sources, mut distinct, mut order) = (Interner::default(), Vec::new(), Vec::new());
    for &entry in entries {
        let (position, is_new) = sources.insert_full(entry.from);
        distinct.extend(is_new.then_some(entry));
        order.push(position);
        if distinct[position] != entry {
            return Err(invalid!("`phi` has two different values for one block"));
        }
    }
    if !order.is_sorted() {
        let text = order.iter().fold(marker::EDGES.to_owned(), |text, position| text + " " + &position.to_string());
        notes.push(attribute_note(module, Slot::Suffix, &text));
    }
    Ok(Inst::Phi { incoming: body.list(&distinct) })
}

/// A `shufflevector` and the type of its result.
pub fn shuffle(module: &mut Module, body: &mut Body, [left, right]: [Value; 2], mask: Const) -> Result<(Inst, Type)> {
    let (mask, element) = (shuffle_mask(module, mask)?, module.types.scalar(module.type_of(body, left)));
    Ok((Inst::Shuffle { left, right, mask: body.list(&mask) }, vector_type(module, element, mask.len() as u64)?))
}

/// The lanes that a `shufflevector`'s constant mask names.
pub fn shuffle_mask(module: &mut Module, mask: Const) -> Result<smallvec::SmallVec<u32, 16>> {
    let (ty, fault) = (module.constants.ty(mask), || invalid!("the mask of a `shufflevector` is no vector of i32"));
    let lanes = module.types.lanes(ty).filter(|_| module.types.scalar(ty) == Type::I32).ok_or_else(fault)?;
    let lane = |index: u32| match module.member_of(mask, index.into()) {
        Some(lane) if module.is_undefined(lane) => Ok(ANY_LANE),
        lane => lane.and_then(|lane| module.as_bits(lane)).map(|lane| lane as u32).ok_or_else(fault),
    };
    (0..lanes).map(lane).collect()
}

/// The error for a construct that no kernel language has, by its keyword.
pub fn refusal(keyword: &str) -> Option<Error> {
    let what = match keyword {
        "invoke" | "landingpad" | "catchswitch" | "catchpad" | "catchret" | "cleanuppad" | "cleanupret" => {
            let error = unsupported!("`{keyword}` is not supported: kernels have no exceptions");
            return Some(error.help("compile with -fno-exceptions, or with panic=abort"));
        }
        "asm" | "callbr" => "inline assembly",
        "va_arg" => "reading variable arguments",
        "indirectbr" | "blockaddress" => "a computed jump",
        "vscale" => "a scalable vector",
        "ifunc" | "dso_local_equivalent" | "no_cfi" | "ptrauth" => "an address that a dynamic linker works out",
        "prefix" | "prologue" => "data ahead of a function's code",
        _ => return None,
    };
    Some(unsupported!("{what} (`{keyword}`) is not supported"))
}
