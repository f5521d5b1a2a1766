//! What each id stands for, with its name and decorations.

use super::decorations::Decorations;
use super::refusals;
use crate::Raw;
use crate::id_map::IdMap;
use crate::id_names::IdNames;
use planish_ir::*;

#[derive(Clone, Copy, Default)]
pub enum Meaning {
    #[default]
    Undefined,
    Type(TypeInfo),
    /// A pointer type that `OpTypeForwardPointer` has announced.
    ForwardPointer(Type),
    /// A position in `Reader::signatures`.
    Signature(u32),
    Value(Operand),
    Function(FunctionId),
    Label(FunctionId, Block),
    Set(InstructionSet),
    File(Symbol),
    /// Debug information and the like.
    Ignored,
}

#[derive(Clone, Copy)]
pub struct TypeInfo {
    pub ty: Type,
    /// `ty` with typed pointers.
    pub declared: Type,
    /// The id of the type that a typed pointer points to, or 0.
    pub pointee: u32,
}

impl TypeInfo {
    pub fn plain(ty: Type) -> TypeInfo {
        TypeInfo { ty, declared: ty, pointee: 0 }
    }

    /// For the IR's `declared` fields.
    pub fn hint(self) -> Option<Type> {
        (self.declared != self.ty).then_some(self.declared)
    }
}

#[derive(Clone, Copy)]
pub struct Operand {
    pub value: Value,
    pub type_id: u32,
    /// The function that alone may use it.
    pub owner: Owner,
    pub caveats: Caveats,
}

/// A function's index, or [`MODULE`].
pub type Owner = u32;
pub const MODULE: Owner = u32::MAX;

/// What holds for each access through a pointer, and through those derived from it, whatever the access says.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Caveats {
    pub volatile: bool,
    /// An access that states no alignment has none.
    pub unaligned: bool,
}

impl std::ops::BitOrAssign for Caveats {
    fn bitor_assign(&mut self, other: Caveats) {
        self.volatile |= other.volatile;
        self.unaligned |= other.unaligned;
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum InstructionSet {
    OpenCl,
    /// `NonSemantic.Shader.DebugInfo`, which has the source lines that the others leave to `OpLine`.
    Lines,
    Ignored,
}

impl InstructionSet {
    pub fn named(name: &str) -> Result<InstructionSet> {
        match name {
            "OpenCL.std" => Ok(InstructionSet::OpenCl),
            "DebugInfo" | "OpenCL.DebugInfo.100" | "SPIRV.debug" => Ok(InstructionSet::Ignored),
            "GLSL.std.450" => Err(refusals::shader("the instruction set GLSL.std.450")),
            _ if name.starts_with("NonSemantic.Shader.DebugInfo.") => Ok(InstructionSet::Lines),
            _ if name.starts_with("NonSemantic.") => Ok(InstructionSet::Ignored),
            _ => Err(unsupported!("the instruction set {name:?} is not supported")),
        }
    }
}

#[derive(Clone, Copy, Default)]
struct Slot {
    meaning: Meaning,
    name: Name,
    /// A position in `Ids::decorations`, whose first entry is empty.
    decorations: u32,
}

pub struct Ids<'r> {
    slots: IdMap<Slot>,
    decorations: Vec<Decorations<'r>>,
    bound: u32,
    spellings: &'r IdNames,
    name_bytes: Vec<u8>,
    /// Whether any value has a caveat.
    pub any_caveats: bool,
}

impl<'r> Ids<'r> {
    pub fn new(raw: &'r Raw) -> Ids<'r> {
        let mut slots = IdMap::new(raw.words.len());
        slots.reserve(raw.words[3]);
        Ids {
            slots,
            decorations: vec![Decorations::default()],
            // Numeric text is edited by hand, and llvm-spirv does not hold it to its header.
            bound: if raw.lines.is_empty() { raw.words[3] } else { u32::MAX },
            spellings: &raw.id_names,
            name_bytes: Vec::new(),
            any_caveats: false,
        }
    }

    #[inline]
    pub fn meaning(&self, id: u32) -> Meaning {
        self.slots.get(id).meaning
    }

    #[inline(always)]
    pub fn define(&mut self, id: u32, meaning: Meaning) -> Result<()> {
        match std::mem::replace(&mut self.slots.entry(id).meaning, meaning) {
            Meaning::Undefined if id != 0 && id < self.bound => Ok(()),
            earlier => self.check_redefinition(id, earlier),
        }
    }

    #[cold]
    fn check_redefinition(&self, id: u32, earlier: Meaning) -> Result<()> {
        match (earlier, self.meaning(id)) {
            (Meaning::Undefined, _) => {
                Err(invalid!("the id {id} is not between 1 and the header's bound of {}", self.bound))
            }
            (Meaning::ForwardPointer(announced), Meaning::Type(pointer)) if announced == pointer.ty => Ok(()),
            _ => Err(invalid!("{} is defined twice", self.show(id))),
        }
    }

    #[inline]
    pub fn define_value(&mut self, id: u32, operand: Operand) -> Result<()> {
        self.any_caveats |= operand.caveats != Caveats::default();
        self.define(id, Meaning::Value(operand))
    }

    #[inline]
    pub fn type_info(&self, id: u32) -> Result<TypeInfo> {
        match self.meaning(id) {
            Meaning::Type(info) => Ok(info),
            Meaning::ForwardPointer(ty) => Ok(TypeInfo::plain(ty)),
            _ => Err(self.misuse(id, "a type of data")),
        }
    }

    #[inline]
    pub fn ty(&self, id: u32) -> Result<Type> {
        Ok(self.type_info(id)?.ty)
    }

    /// What the type `id` points to, if it is a typed pointer.
    #[inline]
    pub fn pointee(&self, id: u32) -> Option<TypeInfo> {
        let Meaning::Type(pointer) = self.meaning(id) else { return None };
        if let Meaning::Type(pointee) = self.meaning(pointer.pointee) { Some(pointee) } else { None }
    }

    #[inline]
    pub fn constant(&self, id: u32) -> Result<Const> {
        match self.meaning(id) {
            Meaning::Value(operand) if let Some(constant) = operand.value.as_const() => Ok(constant),
            _ => Err(self.misuse(id, "a constant")),
        }
    }

    #[inline]
    pub fn decorations(&self, id: u32) -> &Decorations<'r> {
        &self.decorations[self.slots.get(id).decorations as usize]
    }

    pub fn decorations_mut(&mut self, id: u32) -> &mut Decorations<'r> {
        let position = &mut self.slots.entry(id).decorations;
        if *position == 0 {
            *position = self.decorations.len() as u32;
            self.decorations.push(Decorations::default());
        }
        &mut self.decorations[*position as usize]
    }

    pub fn set_name(&mut self, strings: &mut Strings, id: u32, string: &[u32]) {
        self.name_bytes.clear();
        self.name_bytes.extend(string.iter().flat_map(|word| word.to_le_bytes()));
        let last_word = self.name_bytes.len().saturating_sub(4);
        let length = last_word + self.name_bytes[last_word..].iter().take_while(|&&byte| byte != 0).count();
        self.slots.entry(id).name = name_of(strings, &self.name_bytes[..length]);
    }

    /// The id's `OpName`, or else the word by which assembly called it.
    #[inline]
    pub fn name(&self, strings: &mut Strings, id: u32) -> Name {
        match (self.slots.get(id).name, self.spellings.word(id)) {
            (name, Some(word)) if name.is_none() && !word.iter().all(u8::is_ascii_digit) => name_of(strings, word),
            (name, _) => name,
        }
    }

    /// The id as the input spells it.
    pub fn show(&self, id: u32) -> String {
        format!("%{}", self.spellings.text(id).escape_ascii())
    }

    #[cold]
    pub fn misuse(&self, id: u32, wanted: &str) -> Error {
        match self.meaning(id) {
            Meaning::Undefined => invalid!("{} is not defined", self.show(id)),
            _ => invalid!("{} is not {wanted}", self.show(id)),
        }
    }
}

#[inline]
fn name_of(strings: &mut Strings, bytes: &[u8]) -> Name {
    match str::from_utf8(bytes) {
        Ok(text) => strings.name(text),
        Err(_) => strings.name(&String::from_utf8_lossy(bytes)),
    }
}
