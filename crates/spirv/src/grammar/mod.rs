//! SPIR-V's opcodes and enumerants under Khronos's names, and the operands that each of them takes.
//!
//! The constants are plain numbers, such as `op::IAdd` and `capability::Float64`. The tables hold offsets
//! instead of pointers, so they cost nothing when the process starts.

macro_rules! constants {
    ($module:ident: $type:ty; $($name:ident = $value:literal,)*) => {
        #[allow(non_upper_case_globals)]
        pub mod $module {
            $(pub const $name: $type = $value;)*
        }
    };
}

#[rustfmt::skip]
mod generated;

use std::ops::Range;

pub use generated::*;

/// The first word of every module.
pub const MAGIC: u32 = 0x0723_0203;

/// The words before the first instruction: magic number, version, generator, id bound and schema.
pub const HEADER_WORDS: usize = 5;

/// How often an operand occurs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quantifier {
    One,
    Optional,
    Any,
}

/// An operand of an instruction, or a parameter of an enumerant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Operand {
    pub kind: Kind,
    pub quantifier: Quantifier,
}

/// An instruction or an enumerant.
#[derive(Debug)]
pub struct Entry {
    pub value: u32,
    name_start: u16,
    name_length: u8,
    operand_start: u16,
    operand_count: u8,
}

impl Entry {
    /// The name as assembly spells it, such as `OpIAdd`.
    #[inline]
    pub fn name(&self) -> &'static str {
        &NAMES[self.name_start.into()..][..self.name_length.into()]
    }

    /// The operands that follow, an instruction's result type and result among them.
    #[inline]
    pub fn operands(&self) -> &'static [Operand] {
        &OPERANDS[self.operand_start.into()..][..self.operand_count.into()]
    }

    /// Whether the instruction's first operands are a result type and a result.
    #[inline]
    pub fn gives_value(&self) -> bool {
        self.operands().first().is_some_and(|operand| operand.kind == Kind::IdResultType)
    }
}

/// Where each low opcode stands in `ENTRIES`, whose first entries are the instructions.
static CORE_OPCODES: [u16; 512] = {
    let (mut positions, mut position) = ([u16::MAX; 512], KIND_STARTS[1]);
    while position > 0 {
        position -= 1;
        if let opcode @ ..512 = ENTRIES[position as usize].value {
            positions[opcode as usize] = position;
        }
    }
    positions
};

impl Kind {
    /// The entry with this number, under its main name.
    #[inline]
    pub fn by_value(self, value: u32) -> Option<&'static Entry> {
        match CORE_OPCODES.get(value as usize) {
            Some(&position) if self == Kind::Op => ENTRIES.get(usize::from(position)),
            _ => self.aliases(value).next(),
        }
    }

    /// The entry with this number under each of its names, the main one first.
    pub fn aliases(self, value: u32) -> impl Iterator<Item = &'static Entry> {
        let entries = &ENTRIES[self.range()];
        let first = entries.partition_point(|entry| entry.value < value);
        entries[first..].iter().take_while(move |entry| entry.value == value)
    }

    /// The entry with this name or alias.
    pub fn by_name(self, name: &[u8]) -> Option<&'static Entry> {
        let order = &BY_NAME[self.range()];
        let found = order.binary_search_by(|&index| ENTRIES[usize::from(index)].name().as_bytes().cmp(name)).ok()?;
        Some(&ENTRIES[usize::from(order[found])])
    }

    /// The name of `value` for a message, or its number if it has none.
    pub fn describe(self, value: u32) -> String {
        self.by_value(value).map_or_else(|| value.to_string(), |entry| entry.name().to_owned())
    }

    #[inline]
    pub fn is_id(self) -> bool {
        matches!(self, Kind::IdResultType | Kind::IdResult | Kind::IdRef | Kind::IdScope | Kind::IdMemorySemantics)
    }

    /// Whether the entries are bits that combine.
    pub fn is_mask(self) -> bool {
        IS_MASK[self as usize]
    }

    fn range(self) -> Range<usize> {
        KIND_STARTS[self as usize].into()..KIND_STARTS[self as usize + 1].into()
    }
}

const fn entry(value: u32, name_start: u16, name_length: u8, operand_start: u16, operand_count: u8) -> Entry {
    Entry { value, name_start, name_length, operand_start, operand_count }
}

pub(crate) const fn one(kind: Kind) -> Operand {
    Operand { kind, quantifier: Quantifier::One }
}

const fn optional(kind: Kind) -> Operand {
    Operand { kind, quantifier: Quantifier::Optional }
}

const fn any(kind: Kind) -> Operand {
    Operand { kind, quantifier: Quantifier::Any }
}
