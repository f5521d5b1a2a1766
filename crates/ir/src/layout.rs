//! The data layout: how large and how aligned each scalar and vector is.
//! [`crate::Types`] derives every size and offset from it.

use crate::{Result, Space, invalid, unsupported};

/// A power of two, in bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Align(u8);

impl Align {
    pub const ONE: Align = Align(0);

    /// `None` unless `bytes` is a power of two up to 2^32.
    pub fn new(bytes: u64) -> Option<Align> {
        (bytes.is_power_of_two() && bytes <= 1 << 32).then(|| Align(bytes.trailing_zeros() as u8))
    }

    /// The smallest alignment of at least `bytes`.
    pub fn covering(bytes: u64) -> Align {
        Align(bytes.min(1 << 32).next_power_of_two().trailing_zeros() as u8)
    }

    pub fn bytes(self) -> u64 {
        1 << self.0
    }

    /// What is left of this alignment `offset` bytes further on.
    pub fn at_offset(self, offset: u64) -> Align {
        Align(self.0.min(offset.trailing_zeros() as u8))
    }

    pub fn round_up(self, size: u64) -> u64 {
        size.checked_next_multiple_of(self.bytes()).unwrap_or(u64::MAX)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DataLayout {
    pub big_endian: bool,
    /// Sorted by width in bits, as are the next two.
    integers: Vec<(u32, Align)>,
    floats: Vec<(u32, Align)>,
    vectors: Vec<(u32, Align)>,
    /// The first entry is for address space 0, and serves any space that has none.
    pointers: Vec<PointerLayout>,
    aggregate: Align,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PointerLayout {
    space: Space,
    pub bits: u32,
    pub align: Align,
    /// The width in which GEPs compute.
    pub index_bits: u32,
}

impl DataLayout {
    /// OpenCL's layout, with pointers of 32 or 64 bits: every scalar and vector is aligned to its size.
    pub fn opencl(pointer_bits: u32) -> DataLayout {
        let natural = |widths: &[u32]| widths.iter().map(|&bits| (bits, natural_align(bits))).collect();
        let align = natural_align(pointer_bits);
        DataLayout {
            big_endian: false,
            integers: natural(&[8, 16, 32, 64]),
            floats: Vec::new(),
            vectors: Vec::new(),
            pointers: vec![PointerLayout {
                space: Space::PRIVATE,
                bits: pointer_bits,
                align,
                index_bits: pointer_bits,
            }],
            aggregate: Align::ONE,
        }
    }

    /// Reads LLVM's `target datalayout` string.
    pub fn parse(text: &str) -> Result<DataLayout> {
        let mut layout = DataLayout::opencl(64);
        // LLVM's default, which every OpenCL layout overrides.
        set(&mut layout.integers, 64, natural_align(32));
        for item in text.split('-') {
            layout.apply(item).ok_or_else(|| invalid!("`{item}` is not a valid part of a data layout"))?;
        }
        match layout.pointers.iter().find(|pointer| !(1..=64).contains(&pointer.index_bits)) {
            Some(pointer) => Err(unsupported!("pointers with a {}-bit index are not supported", pointer.index_bits)),
            None => Ok(layout),
        }
    }

    /// As strict as LLVM, which has to read the text again in the output.
    fn apply(&mut self, item: &str) -> Option<()> {
        let (letter, rest) = item.split_at_checked(1)?;
        let fields: Vec<&str> = rest.split(':').collect();
        match (letter, &fields[..]) {
            ("e" | "E", [""]) => self.big_endian = letter == "E",
            ("i", ["8", aligns @ ..]) if required_align(aligns)? != Align::ONE => return None,
            ("i", [bits, aligns @ ..]) => set(&mut self.integers, width(bits)?, required_align(aligns)?),
            ("f", [bits, aligns @ ..]) => set(&mut self.floats, width(bits)?, required_align(aligns)?),
            ("v", ["e"]) => {}
            ("v", [bits, aligns @ ..]) => set(&mut self.vectors, width(bits)?, required_align(aligns)?),
            ("a", ["" | "0", "0"]) => self.aggregate = Align::ONE,
            ("a", ["" | "0", "0", preferred]) => self.aggregate = required_align(&["8", preferred])?,
            ("a", ["" | "0", aligns @ ..]) => self.aggregate = required_align(aligns)?,
            ("p", [space, bits, rest @ ..]) => self.set_pointer(space, bits, rest)?,
            // Stack, mangling, native widths and default spaces move no byte of a type.
            ("S", ["0"]) | ("s", _) | ("m", ["", "e" | "l" | "o" | "m" | "x" | "w" | "a"]) => {}
            ("S", [bits]) => _ = align(bits)?,
            ("F", [bits]) => _ = align(bits.strip_prefix(['i', 'n'])?)?,
            ("A" | "P" | "G", [space]) => _ = number(space)?,
            ("n", ["i", list @ ..] | list) if !list.is_empty() && list.iter().all(|each| width(each).is_some()) => {}
            _ => return None,
        }
        Some(())
    }

    fn set_pointer(&mut self, space: &str, bits: &str, rest: &[&str]) -> Option<()> {
        let digits = space.trim_start_matches(['u', 'e']);
        let digits = digits.strip_suffix(')').map_or(Some(digits), |named| Some(named.split_once('(')?.0))?;
        let space = Space(if digits.is_empty() { 0 } else { number(digits)? });
        let bits = width(bits).filter(|&bits| bits <= crate::limits::INTEGER_BITS)?;
        let (aligns, index_bits) = match rest {
            [aligns @ .., index] if aligns.len() == 2 => (aligns, width(index).filter(|&index| index <= bits)?),
            aligns => (aligns, bits),
        };
        let pointer = PointerLayout { space, bits, align: required_align(aligns)?, index_bits };
        match self.pointers.iter_mut().find(|known| known.space == space) {
            Some(known) => *known = pointer,
            None => self.pointers.push(pointer),
        }
        Some(())
    }

    pub fn pointer(&self, space: Space) -> PointerLayout {
        *self.pointers.iter().find(|pointer| pointer.space == space).unwrap_or(&self.pointers[0])
    }

    /// A width with no entry takes that of the next wider integer, or else the widest.
    pub(crate) fn integer_align(&self, bits: u32) -> Align {
        let wider = self.integers.iter().find(|entry| entry.0 >= bits);
        wider.or(self.integers.last()).map_or(Align::ONE, |entry| entry.1)
    }

    pub(crate) fn float_align(&self, bits: u32) -> Align {
        exact_or_natural(&self.floats, bits)
    }

    pub(crate) fn vector_align(&self, bits: u32) -> Align {
        exact_or_natural(&self.vectors, bits)
    }

    pub(crate) fn aggregate_align(&self) -> Align {
        self.aggregate
    }
}

/// A width or an address space, which LLVM holds in 24 bits.
fn number(text: &str) -> Option<u32> {
    text.parse().ok().filter(|&number| number < 1 << 24 && !text.starts_with('+'))
}

fn width(text: &str) -> Option<u32> {
    number(text).filter(|&bits| bits > 0)
}

fn align(text: &str) -> Option<Align> {
    Align::new(u64::from(number(text).filter(|&bits| bits % 8 == 0 && bits < 1 << 16)? / 8))
}

/// The first of a required alignment and, if stated, a preferred one.
fn required_align(aligns: &[&str]) -> Option<Align> {
    match aligns {
        [required] => align(required),
        [required, preferred] => align(required).filter(|&required| align(preferred) >= Some(required)),
        _ => None,
    }
}

fn natural_align(bits: u32) -> Align {
    Align::covering(u64::from(bits.div_ceil(8)))
}

fn exact_or_natural(table: &[(u32, Align)], bits: u32) -> Align {
    table.iter().find(|entry| entry.0 == bits).map_or(natural_align(bits), |entry| entry.1)
}

fn set(table: &mut Vec<(u32, Align)>, bits: u32, align: Align) {
    match table.binary_search_by_key(&bits, |entry| entry.0) {
        Ok(index) => table[index].1 = align,
        Err(index) => table.insert(index, (bits, align)),
    }
}
