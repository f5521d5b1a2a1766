//! Memory: objects with their bounds, rights and undefined bits.
//!
//! An address is a plain number, so it survives any trip through integers and memory. Its top bits choose an
//! area, and the next ones a page. No two objects share a page, and wide gaps lie between them.

use crate::Moved;
use crate::bytes::{Bytes, BytesMut};
use crate::value::Word;
use planish_ir::*;
use planish_launch::Position;
use std::ops::Range;

/// The most bytes in the variables of a module, of a work-group or of a work-item.
const VARIABLE_BYTES: u64 = 1 << 28;
/// An atomic on 8 or 16 bits is lowered to one on the word that holds them, which may reach past a buffer's end.
const ATOMIC_WORD: u64 = 4;

/// Each kind of object has its own addresses, so that a pass that adds a variable moves no buffer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum AreaKind {
    Buffers,
    Variables,
    Local,
    Private,
}

bitflags::bitflags! {
    /// What an object allows, or an access needs.
    #[derive(Clone, Copy, PartialEq, Eq)]
    pub struct Rights: u8 {
        const GLOBAL = 1;
        const LOCAL = 2;
        const WRITE = 4;
        /// Only an access has this.
        const ATOMIC = 8;
    }
}

impl Rights {
    /// Any other space reaches all objects, since many front ends use space 0 for generic pointers.
    pub fn through(space: Space) -> Rights {
        match space {
            Space::GLOBAL | Space::CONSTANT => Rights::GLOBAL,
            Space::LOCAL => Rights::LOCAL,
            _ => Rights::empty(),
        }
    }
}

/// What an object is, for messages.
#[derive(Clone, Copy)]
pub enum Label {
    Argument(Position),
    Variable(Name),
    Private(Name),
}

#[derive(Clone, Copy)]
struct Object {
    base: u64,
    size: u64,
    /// Where its bytes start in the area.
    start: usize,
    rights: Rights,
    label: Option<Label>,
}

/// Bits of [`Area::uses`].
const READ: u8 = 1;
const WRITTEN: u8 = 2;

#[derive(Clone, Default)]
pub struct Area {
    pages: Vec<Object>,
    bits: Vec<u8>,
    undefined: Vec<u8>,
    /// What was done to each byte since [`Area::track`]. Empty while nothing is tracked.
    uses: Vec<u8>,
}

/// How full an area was, to free all that came later.
#[derive(Clone, Copy)]
pub struct Level(usize, usize);

impl Area {
    pub fn level(&self) -> Level {
        Level(self.pages.len(), self.bits.len())
    }

    pub fn free_to(&mut self, Level(pages, bytes): Level) {
        self.pages.truncate(pages);
        self.bits.truncate(bytes);
        self.undefined.truncate(bytes);
    }

    /// Becomes a copy of `model` without allocating.
    pub fn reset_to(&mut self, model: &Area) {
        self.pages.clone_from(&model.pages);
        self.bits.clone_from(&model.bits);
        self.undefined.clone_from(&model.undefined);
    }

    pub fn size(&self) -> usize {
        self.bits.len()
    }

    pub fn track(&mut self) {
        self.uses = vec![0; self.bits.len()];
    }

    pub fn untrack(&mut self) {
        self.uses = Vec::new();
    }

    /// Whether `later`, a tracked copy, read a byte that has been written here.
    pub fn conflicts_with(&self, later: &Area) -> bool {
        self.uses.iter().zip(&later.uses).any(|(own, other)| own & WRITTEN != 0 && other & READ != 0)
    }

    pub fn take_writes_from(&mut self, later: &Area) {
        for index in (0..later.uses.len()).filter(|&index| later.uses[index] & WRITTEN != 0) {
            (self.bits[index], self.undefined[index]) = (later.bits[index], later.undefined[index]);
            self.uses[index] |= WRITTEN;
        }
    }

    #[inline(always)]
    fn note(&mut self, span: Range<usize>, usage: u8) {
        if let Some(uses) = self.uses.get_mut(span) {
            uses.iter_mut().for_each(|known| *known |= usage);
        }
    }
}

/// A checked place in memory.
#[derive(Clone)]
pub struct Span {
    area: usize,
    bytes: Range<usize>,
}

#[derive(Clone)]
pub struct Memory {
    areas: [Area; 4],
    area_shift: u32,
    page_shift: u32,
    moved: Moved,
}

/// The top bits of a pointer stay clear, for the tags that lowered generic pointers carry.
fn area_and_page_shifts(layout: &DataLayout) -> (u32, u32) {
    let is_wide = (0..=5).all(|space| layout.pointer(Space(space)).bits >= 48);
    if is_wide { (46, 26) } else { (28, 12) }
}

impl Moved {
    /// How many of the low bytes of an address stay the same when its object is moved.
    pub fn steady_bytes(layout: &DataLayout) -> usize {
        area_and_page_shifts(layout).1 as usize / 8
    }
}

impl Memory {
    pub fn new(layout: &DataLayout, moved: Moved) -> Memory {
        let (area_shift, page_shift) = area_and_page_shifts(layout);
        Memory { areas: Default::default(), area_shift, page_shift, moved }
    }

    pub fn area(&self, kind: AreaKind) -> &Area {
        &self.areas[kind as usize]
    }

    pub fn area_mut(&mut self, kind: AreaKind) -> &mut Area {
        &mut self.areas[kind as usize]
    }

    /// A new object of undefined bytes. It is aligned no better than asked, so that a wrong claim shows.
    pub fn allocate(&mut self, kind: AreaKind, size: u64, align: Align, rights: Rights, label: Label) -> Result<u64> {
        let (area, page) = (&mut self.areas[kind as usize], 1u64 << self.page_shift);
        let is_moved = self.moved >= if kind == AreaKind::Buffers { Moved::Everything } else { Moved::Variables };
        let first = (area.pages.len() as u64 + u64::from(is_moved)) * page;
        let offset = (first + page / 4).next_multiple_of(2 * align.bytes()) + align.bytes();
        let end = offset.saturating_add(size).saturating_add(page / 4);
        let is_full = kind != AreaKind::Buffers && size.saturating_add(area.bits.len() as u64) > VARIABLE_BYTES;
        if is_full || end > 1 << self.area_shift {
            return Err(too_large!("the interpreter has no room for one more object, of {size} bytes"));
        }
        let (base, start) = ((kind as u64) << self.area_shift | offset, area.bits.len());
        area.pages.resize(end.div_ceil(page) as usize, Object { base, size, start, rights, label: Some(label) });
        let end = start + size.next_multiple_of(ATOMIC_WORD) as usize;
        area.bits.resize(end, 0);
        area.undefined.resize(end, u8::MAX);
        Ok(base)
    }

    /// Keeps the addresses near null free.
    pub fn reserve_null_page(&mut self) {
        let nothing = Object { base: 0, size: 0, start: 0, rights: Rights::empty(), label: None };
        self.area_mut(AreaKind::Buffers).pages.push(nothing);
    }

    #[inline(always)]
    fn object(&self, address: u64) -> Option<(usize, &Object)> {
        let area = (address >> self.area_shift) as usize & 3;
        let page = (address ^ (area as u64) << self.area_shift) >> self.page_shift;
        Some((area, self.areas[area].pages.get(page as usize)?))
    }

    /// The space of the object at or near `address`.
    pub fn space_at(&self, address: u64) -> Option<Space> {
        let (_, object) = self.object(address).filter(|(_, object)| object.label.is_some())?;
        let named =
            [Space::GLOBAL, Space::LOCAL].into_iter().find(|&space| object.rights.contains(Rights::through(space)));
        Some(named.unwrap_or(Space::PRIVATE))
    }

    #[inline(always)]
    fn find(&self, address: u64, size: u64, needs: Rights) -> Option<Span> {
        let (area, object) = self.object(address)?;
        let offset = address.wrapping_sub(object.base);
        let start = object.start.wrapping_add(offset as usize);
        (offset <= object.size && size <= object.size - offset && object.rights.contains(needs))
            .then(|| Span { area, bytes: start..start + size as usize })
    }

    /// The word at `address`, of which at least the first byte is within its object.
    fn last_word(&self, address: u64, needs: Rights) -> Option<Span> {
        let (Span { area, bytes }, (_, object)) = (self.find(address, 1, needs)?, self.object(address)?);
        (area != AreaKind::Private as usize && object.base.is_multiple_of(ATOMIC_WORD))
            .then(|| Span { area, bytes: bytes.start..bytes.start + ATOMIC_WORD as usize })
    }

    /// Checks an access, which `what` names.
    pub fn check(
        &self,
        module: &Module,
        what: &str,
        address: u64,
        size: u64,
        align: Align,
        needs: Rights,
    ) -> Result<Span> {
        let is_word = needs.contains(Rights::ATOMIC) && size == ATOMIC_WORD && align.bytes() >= ATOMIC_WORD;
        let needs = needs - Rights::ATOMIC;
        let span = self.find(address, size, needs).or_else(|| self.last_word(address, needs).filter(|_| is_word));
        if let Some(span) = span.filter(|_| address.is_multiple_of(align.bytes())) {
            return Ok(span);
        }
        let Some((_, object @ &Object { label: Some(label), .. })) = self.object(address) else {
            let target = if address == 0 { "null".into() } else { format!("{address:#x}, where no object is") };
            return Err(invalid!("{what} of {size} bytes is out of bounds: its address is {target}"));
        };
        let fault = if self.find(address, size, Rights::empty()).is_none() {
            "is out of bounds".into()
        } else if !object.rights.contains(needs - Rights::WRITE) {
            "goes through the wrong address space".into()
        } else if !object.rights.contains(needs) {
            "writes to a constant".into()
        } else {
            format!("is misaligned for an alignment of {}", align.bytes())
        };
        let (offset, name) = (address.wrapping_sub(object.base) as i64, label.describe(module));
        Err(invalid!("{what} of {size} bytes {fault}: it is at offset {offset} in {name}, of {} bytes", object.size))
    }

    /// All of the object that starts at `address`, whatever its rights.
    pub fn whole(&self, address: u64) -> Option<Span> {
        self.find(address, self.object(address)?.1.size, Rights::empty())
    }

    /// The contents of an object that [`Memory::allocate`] gave.
    pub fn contents(&mut self, address: u64) -> BytesMut<'_> {
        self.write(self.whole(address).expect("an allocated object is there"))
    }

    pub fn read(&mut self, Span { area, bytes }: Span) -> Bytes<'_> {
        let area = &mut self.areas[area];
        area.note(bytes.clone(), READ);
        Bytes { bits: &area.bits[bytes.clone()], undefined: &area.undefined[bytes] }
    }

    pub fn write(&mut self, Span { area, bytes }: Span) -> BytesMut<'_> {
        let area = &mut self.areas[area];
        // The caller may leave padding as it was, which amounts to reading it.
        area.note(bytes.clone(), READ | WRITTEN);
        BytesMut { bits: &mut area.bits[bytes.clone()], undefined: &mut area.undefined[bytes] }
    }

    /// The undefined bits of the private object that starts at `address`, to be set when its life starts or ends.
    #[inline]
    pub fn life(&mut self, address: u64) -> Option<&mut [u8]> {
        let span = self.whole(address).filter(|span| span.area == AreaKind::Private as usize)?;
        self.area_mut(AreaKind::Private).undefined.get_mut(span.bytes)
    }

    /// The spans have one size, and may overlap.
    pub fn copy(&mut self, to: Span, from: Span) {
        self.areas[from.area].note(from.bytes.clone(), READ);
        self.areas[to.area].note(to.bytes.clone(), WRITTEN);
        if let Ok([target, source]) = self.areas.get_disjoint_mut([to.area, from.area]) {
            target.bits[to.bytes.clone()].copy_from_slice(&source.bits[from.bytes.clone()]);
            target.undefined[to.bytes].copy_from_slice(&source.undefined[from.bytes]);
        } else {
            self.areas[to.area].bits.copy_within(from.bytes.clone(), to.bytes.start);
            self.areas[to.area].undefined.copy_within(from.bytes, to.bytes.start);
        }
    }

    /// `None` where [`Memory::check`] has an error.
    #[inline(always)]
    pub fn load<const SIZE: usize>(&mut self, address: u64, needs: Rights) -> Option<Word> {
        let Span { area, bytes } = self.find(address, SIZE as u64, needs)?;
        let area = &mut self.areas[area];
        area.note(bytes.clone(), READ);
        let widen = |part: &[u8]| {
            let mut word = [0; 8];
            word[..SIZE].copy_from_slice(part);
            u64::from_le_bytes(word)
        };
        Some(Word { bits: widen(area.bits.get(bytes.clone())?), undefined: widen(area.undefined.get(bytes)?) })
    }

    #[inline(always)]
    pub fn store<const SIZE: usize>(&mut self, address: u64, needs: Rights, word: Word) -> Option<()> {
        let Span { area, bytes } = self.find(address, SIZE as u64, needs)?;
        let area = &mut self.areas[area];
        area.note(bytes.clone(), WRITTEN);
        area.bits.get_mut(bytes.clone())?.copy_from_slice(&word.bits.to_le_bytes()[..SIZE]);
        area.undefined.get_mut(bytes)?.copy_from_slice(&word.undefined.to_le_bytes()[..SIZE]);
        Some(())
    }
}

impl Label {
    fn describe(self, module: &Module) -> String {
        match self {
            Label::Argument(position) => position.to_string(),
            Label::Variable(name) if name.is_none() => "a module variable".into(),
            Label::Variable(name) => format!("@{}", &module.strings[name]),
            Label::Private(name) if name.is_none() => "a private variable".into(),
            Label::Private(name) => format!("%{}", &module.strings[name]),
        }
    }
}
