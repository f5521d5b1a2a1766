//! Writes LLVM's text, with opaque pointers and in the spellings that LLVM 15 already read.

mod body;
mod calls;
mod constants;
mod locals;
mod metadata;
mod symbols;

use crate::export::{self, Version};
use crate::import::{Cast, InRange};
use crate::spelling::*;
use locals::Locals;
use planish_ir::*;
use rustc_hash::FxHashMap;
use std::ops::Range;

/// Writes a verified module that has no [`Inst::Builtin`], after rewriting what LLVM spells otherwise.
/// With `llvm_version`, what that version cannot read is dropped or respelled.
pub fn write(module: &mut Module, llvm_version: Option<u32>) -> Result<Vec<u8>> {
    let version = llvm_version.map_or(Version::ANY, Version);
    export::prepare(module, version)?;
    /// About how long an instruction's line is.
    const LINE_BYTES: usize = 56;
    let lines = module.instruction_count();
    let mut writer = Writer {
        module,
        version,
        out: String::with_capacity(LINE_BYTES * lines + 4096),
        spellings: String::new(),
        types: SecondaryMap::new(),
        constants: SecondaryMap::new(),
        symbols: symbols::SymbolNumbers::new(module),
        groups: Interner::default(),
        nodes: metadata::NodeNumbers::default(),
        calls: FxHashMap::default(),
        notes_name_structs: false,
        fault: None,
    };
    writer.target();
    let types_start = writer.out.len();
    writer.symbols();
    writer.attribute_groups();
    writer.metadata();
    let definitions = writer.type_definitions();
    writer.out.insert_str(types_start, &definitions);
    writer.fault.map_or(Ok(writer.out.into_bytes()), Err)
}

struct Writer<'m> {
    module: &'m Module,
    version: Version,
    out: String,
    /// The text of each type and short constant that has been written, where the two tables say.
    spellings: String,
    types: SecondaryMap<Type, Range<u32>>,
    constants: SecondaryMap<Const, Range<u32>>,
    symbols: symbols::SymbolNumbers,
    groups: Interner<String>,
    nodes: metadata::NodeNumbers,
    calls: FxHashMap<(Option<FunctionId>, Notes), std::rc::Rc<calls::CallText>>,
    /// Whether an attribute that is only carried along may name a struct, so that all must be defined.
    notes_name_structs: bool,
    /// The first thing that could not be written.
    fault: Option<Error>,
}

impl Writer<'_> {
    #[inline(always)]
    fn push(&mut self, text: &str) {
        self.out.push_str(text);
    }

    #[inline]
    fn number(&mut self, number: impl itoa::Integer) {
        push_number(&mut self.out, number);
    }

    /// `text` after a space.
    #[inline]
    fn word(&mut self, text: &str) {
        self.out.push(' ');
        self.out.push_str(text);
    }

    /// The items, with commas between them.
    #[inline]
    fn list<T>(&mut self, items: impl IntoIterator<Item = T>, mut write: impl FnMut(&mut Self, T)) {
        for (index, item) in items.into_iter().enumerate() {
            if index > 0 {
                self.push(", ");
            }
            write(self, item);
        }
    }

    /// What `write` writes, kept out of the output.
    fn captured(&mut self, write: impl FnOnce(&mut Self)) -> String {
        let outer = std::mem::take(&mut self.out);
        write(self);
        std::mem::replace(&mut self.out, outer)
    }

    fn remember(&mut self, text: &str) -> Range<u32> {
        let start = self.spellings.len() as u32;
        self.spellings.push_str(text);
        start..self.spellings.len() as u32
    }

    #[inline(always)]
    fn recall(&mut self, range: Range<u32>) {
        self.out.push_str(&self.spellings[range.start as usize..range.end as usize]);
    }

    #[inline]
    fn ty(&mut self, ty: Type) {
        if self.types[ty].is_empty() {
            self.spell_type(ty);
        }
        self.recall(self.types[ty].clone());
    }

    fn spell_type(&mut self, ty: Type) {
        let mut text = String::new();
        push_type(&mut text, self.module, ty, self.version);
        if text.len() >= LONGEST_TYPE {
            text = "void".into();
            self.fault.get_or_insert(too_large!("a type takes more than {LONGEST_TYPE} bytes to spell"));
        } else if !self.version.has_target_types() && text.contains("target(") {
            self.fault.get_or_insert(export::too_new(&text, self.version));
        }
        self.types[ty] = self.remember(&text);
    }

    fn target(&mut self) {
        let Origin { source_filename, data_layout, triple, foreign_lines, .. } = &self.module.origin;
        let lines =
            [("source_filename", source_filename), ("target datalayout", data_layout), ("target triple", triple)];
        for (keyword, text) in lines {
            if let Some(text) = text {
                self.out.extend([keyword, " = "]);
                push_quoted(&mut self.out, text.as_bytes());
                self.push("\n");
            }
        }
        foreign_lines.iter().for_each(|line| self.out.extend([line, "\n"]));
    }

    /// Defines the named structs that the rest of the text mentions.
    fn type_definitions(&mut self) -> String {
        let module = self.module;
        let mut used: Vec<bool> = module.types.all().map(|ty| !self.types[ty].is_empty()).collect();
        let params = module.live_functions().flat_map(|(_, function)| &function.params);
        params.filter_map(|param| param.by_value.or(param.returns)).for_each(|ty| used[ty.index()] = true);
        let is_foreign =
            |ty: Type| matches!(module.types.kind(ty), TypeKind::Foreign(text) if module.strings[text].contains('%'));
        if self.notes_name_structs || module.types.all().any(is_foreign) {
            used.fill(true);
        }
        let mut definitions = Vec::new();
        for ty in module.types.all().rev() {
            match module.types.kind(ty) {
                _ if !used[ty.index()] => {}
                TypeKind::Array { element, .. } => used[element.index()] = true,
                TypeKind::Struct(id) => {
                    module.types[id].members.iter().for_each(|member| used[member.index()] = true);
                    definitions.extend(module.types[id].name.map(|_| (ty, id)));
                }
                _ => {}
            }
        }
        self.captured(|writer| {
            writer.push(if definitions.is_empty() { "" } else { "\n" });
            for &(ty, id) in definitions.iter().rev() {
                writer.ty(ty);
                let StructType { opaque, packed, ref members, .. } = module.types[id];
                let (open, close) = if opaque { ("opaque", "") } else { struct_brackets(packed, members.is_empty()) };
                writer.out.extend([" = type ", open]);
                writer.list(members, |writer, &member| writer.ty(member));
                writer.out.extend([close, "\n"]);
            }
        })
    }

    fn cast_keyword(&mut self, op: CastOp, types: [Type; 2], notes: Notes) {
        let cast = export::cast_form(self.module, op, types, notes, self.version);
        self.push(if let Cast::Plain(op) = cast { op.name() } else { "ptrtoaddr" });
    }

    fn look_for_structs(&mut self, notes: Notes) {
        self.notes_name_structs |= export::noted(self.module, notes).any(|note| note.1.contains('%'));
    }

    /// ` #N` for the attributes of a function or call itself, if it has any.
    fn group<'a>(&mut self, attributes: impl Iterator<Item = &'a str>) {
        let mut text = String::new();
        for attribute in attributes {
            match attribute.strip_prefix("alignstack(") {
                Some(rest) => text.extend(["alignstack=", rest.trim_end_matches(')'), " "]),
                None => text.extend([attribute, " "]),
            }
        }
        if !text.is_empty() {
            let number = self.groups.insert_full(text).0;
            self.push(" #");
            self.number(number);
        }
    }

    fn attribute_groups(&mut self) {
        for (number, text) in std::mem::take(&mut self.groups).iter().enumerate() {
            self.push(if number == 0 { "\nattributes #" } else { "attributes #" });
            self.number(number);
            self.out.extend([" = { ", text, "}\n"]);
        }
    }
}

/// The texts in one slot, without markers.
fn in_slot<'a>(attributes: &'a export::Attributes, wanted: Slot) -> impl Iterator<Item = &'a str> {
    attributes.iter().filter(move |(slot, text)| *slot == wanted && !text.starts_with('#')).map(|(_, text)| &**text)
}

/// The attributes of each argument, each after a space.
fn argument_texts(attributes: &export::Attributes) -> Vec<String> {
    let mut texts = Vec::new();
    for (slot, text) in attributes.iter().filter(|(_, text)| !text.starts_with('#')) {
        if let &Slot::Argument(index) = slot {
            texts.resize(texts.len().max(index as usize + 1), String::new());
            texts[index as usize].extend([" ", text]);
        }
    }
    texts
}
