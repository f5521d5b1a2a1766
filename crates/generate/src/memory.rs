//! Objects in every address space, and statements that read and write them.
//!
//! An object belongs to one work-item and is written in full before it is read. Only where it has no padding and no
//! odd bits is it read as another type.

use crate::Features;
use crate::address::aligned_at;
use crate::types::*;
use crate::writer::{Anchor, Val, Writer, emit};

/// The bytes behind [`Anchor::Slab`], and their alignment.
pub const SLAB_BYTES: u32 = 384;
const SLAB_ALIGN: u32 = 128;

/// An object, or a part of one.
#[derive(Clone)]
pub struct Place {
    pub pointer: Val,
    pub ty: Ty,
    pub align: u32,
    /// Whether it outlives every function, so that its address may go anywhere.
    pub is_lasting: bool,
}

impl Place {
    pub fn space(&self) -> u32 {
        if let Ty::Pointer(space) = self.pointer.ty { space } else { PRIVATE }
    }
}

impl Writer {
    pub fn writable_space(&mut self) -> u32 {
        let local = if self.has(Features::LOCAL) { LOCAL } else { PRIVATE };
        self.pick(&[PRIVATE, GLOBAL, local])
    }

    pub fn pointer_space(&mut self) -> u32 {
        match self.below(5) {
            0 | 1 if self.has(Features::GENERIC) => GENERIC,
            2 if self.has(Features::TABLES) => CONSTANT,
            _ => self.writable_space(),
        }
    }

    /// A new constant variable.
    pub fn table(&mut self, ty: &Ty) -> Val {
        let (contents, name, align) = (self.constant(ty), self.symbol("table"), self.layout.align(ty));
        self.definitions += &format!("@{name} = internal addrspace(2) constant {contents}, align {align}\n");
        Val::new(&Ty::Pointer(CONSTANT), format!("@{name}"))
    }

    /// A new local variable, with one `ty` for each work-item.
    fn local_array(&mut self, ty: &Ty, align: u32) -> (Ty, Val) {
        let (array, name) = (Ty::array(self.group_size, ty.clone()), self.symbol("local"));
        self.definitions += &format!("@{name} = internal addrspace(3) global {array} undef, align {align}\n");
        (array, Val::new(&Ty::Pointer(LOCAL), format!("@{name}")))
    }

    /// Room for a `ty`. Only in global memory does it have contents yet: random bytes.
    pub fn allocate(&mut self, space: u32, ty: &Ty, align: u32) -> Val {
        match space {
            GLOBAL => {
                let (slab, offset) = (self.anchor(Anchor::Slab), self.slab_used.next_multiple_of(align));
                self.slab_used = offset + self.layout.size(ty);
                self.gep(true, &I8, &slab, vec![Val::new(&I64, offset)])
            }
            LOCAL => {
                let ((array, variable), id) = (self.local_array(ty, align), self.work_item("get_local_id"));
                self.gep(true, &array, &variable, vec![Val::new(&I64, 0), id])
            }
            _ => self.in_entry(|writer| emit!(writer, Ty::Pointer(PRIVATE), "alloca {ty}, align {align}")),
        }
    }

    /// A new object with contents. It is private if it cannot be in `space`.
    pub fn object(&mut self, space: u32, ty: &Ty) -> Place {
        let (size, align) = (self.layout.size(ty), self.layout.align(ty));
        let fits = align <= SLAB_ALIGN && self.slab_used.next_multiple_of(align) + size <= SLAB_BYTES - 16;
        let space = match space {
            GENERIC => {
                let named = self.writable_space();
                let place = self.object(named, ty);
                return self.as_generic(place);
            }
            CONSTANT if ty.has_constants() => {
                return Place { pointer: self.table(ty), ty: ty.clone(), align, is_lasting: true };
            }
            GLOBAL if fits => GLOBAL,
            LOCAL => LOCAL,
            _ => PRIVATE,
        };
        let (pointer, is_lasting) = (self.allocate(space, ty, align), space != PRIVATE || self.frame.is_kernel);
        let place = Place { pointer, ty: ty.clone(), align, is_lasting };
        if space != GLOBAL || !ty.is_plain() {
            self.overwrite(&place);
        }
        place
    }

    pub fn as_generic(&mut self, place: Place) -> Place {
        Place { pointer: self.cast("addrspacecast", &place.pointer, &Ty::Pointer(GENERIC)), ..place }
    }

    /// Gives all of `place` new contents.
    pub fn overwrite(&mut self, place: &Place) {
        let (ty, size) = (&place.ty, Val::new(&I64, self.layout.size(&place.ty)));
        match if self.has(Features::COPIES) && ty.is_aggregate() { self.below(4) } else { 3 } {
            0 | 1 if ty.is_plain() => {
                let source = Place { pointer: self.input(ty), align: 8, ..place.clone() };
                self.transfer("memcpy", place, &source, &size);
            }
            0..3 if ty.has_constants() && self.has(Features::TABLES) => {
                let source = self.object(CONSTANT, ty);
                self.transfer("memcpy", place, &source, &size);
            }
            2 if !ty.has_pointer() => self.fill(place, &Val::new(&I8, 0), &size),
            _ => {
                let value = self.operand(ty);
                self.store(place, &value);
            }
        }
    }

    fn access_align(&mut self, place: &Place) -> u32 {
        if self.one_in(8) { place.align } else { place.align.min(self.layout.align(&place.ty)) }
    }

    pub fn store(&mut self, place: &Place, value: &Val) {
        let (align, flag) = (self.access_align(place), if self.one_in(16) { " volatile" } else { "" });
        self.line(format_args!("store{flag} {value}, {}, align {align}", place.pointer));
    }

    pub fn load(&mut self, place: &Place) {
        let (align, flag) = (self.access_align(place), if self.one_in(16) { " volatile" } else { "" });
        let value = emit!(self, place.ty, "load{flag} {}, {}, align {align}", place.ty, place.pointer);
        self.keep(value);
    }

    fn transfer(&mut self, function: &str, to: &Place, from: &Place, size: &Val) {
        let name = format!("llvm.{function}.{}.{}.{}", to.pointer.ty.suffix(), from.pointer.ty.suffix(), size.ty);
        self.bulk(&name, &[to, from], &[size]);
    }

    fn fill(&mut self, to: &Place, byte: &Val, size: &Val) {
        self.bulk(&format!("llvm.memset.{}.{}", to.pointer.ty.suffix(), size.ty), &[to], &[byte, size]);
    }

    fn bulk(&mut self, name: &str, places: &[&Place], rest: &[&Val]) {
        let aligned =
            |place: &&Place| Val::new(&place.pointer.ty, format!("align {} {}", place.align, place.pointer.text));
        let (pointers, volatile) = (places.iter().map(aligned).collect::<Vec<_>>(), Val::new(&BOOL, false));
        let args: Vec<&Val> = pointers.iter().chain(rest.iter().copied()).chain([&volatile]).collect();
        let call = self.external(&"void", name, &args);
        self.line(call);
    }

    /// An object in scope for which `suits` holds, or else a new one.
    pub fn place(&mut self, suits: impl Fn(&Writer, &Place) -> bool) -> Place {
        let known: Vec<Place> = self.frame.places.iter().filter(|place| suits(self, place)).cloned().collect();
        if !known.is_empty() && !self.one_in(4) {
            return self.pick(&known);
        }
        loop {
            let space = self.pointer_space();
            let ty = if self.one_in(3) { self.any_type() } else { self.aggregate_type() };
            if suits(
                self,
                &Place { pointer: Val::new(&Ty::Pointer(space), ""), ty: ty.clone(), align: 1, is_lasting: false },
            ) {
                let place = self.object(space, &ty);
                self.frame.places.push(place.clone());
                return place;
            }
        }
    }

    /// Reads some part, most often a leaf.
    pub fn read_part(&mut self, place: &Place) {
        let part = self.part(place, |writer, _| !writer.one_in(10));
        self.load(&part);
    }

    pub fn memory_statement(&mut self) {
        let place = self.place(|_, _| true);
        match self.below(8) {
            0 => self.either(&place),
            1 if self.has(Features::FLOW) => self.walk(&place),
            2..6 if place.space() != CONSTANT => {
                let part = self.part(&place, |writer, _| !writer.one_in(6));
                self.overwrite(&part);
                self.read_part(&place);
            }
            _ => {}
        }
        self.read_part(&place);
    }

    /// Writes to one of two objects, chosen at run time.
    fn either(&mut self, place: &Place) {
        let is_mixed = self.has(Features::GENERIC) && place.space() != CONSTANT;
        let first = if is_mixed { self.as_generic(place.clone()) } else { place.clone() };
        let (second, condition) = (self.object(first.space(), &first.ty), self.condition());
        if second.space() == first.space() {
            let (pointer, align) =
                (self.select(&condition, &first.pointer, &second.pointer), first.align.min(second.align));
            let chosen = Place { pointer, align, is_lasting: first.is_lasting && second.is_lasting, ..first };
            if chosen.space() != CONSTANT {
                let part = self.part(&chosen, |_, _| true);
                self.overwrite(&part);
            }
            self.read_part(&chosen);
            self.frame.places.push(chosen);
        }
    }

    fn dense_place(&mut self) -> Place {
        self.place(|writer, place| {
            place.space() != CONSTANT && writer.layout.is_dense(&place.ty) && writer.layout.size(&place.ty) > 0
        })
    }

    /// `size` bytes somewhere in a dense place, seen as a `ty`.
    fn window(&mut self, place: &Place, ty: &Ty, size: u32) -> Place {
        let stride = if self.one_in(3) { 1 } else { self.layout.align(ty) };
        let count = (self.layout.size(&place.ty) - size) / stride + 1;
        let (pointer, offset) = if self.one_in(3) {
            let index = self.index(count);
            (self.gep(true, &Ty::array(stride, I8), &place.pointer, vec![index]), stride)
        } else {
            let offset = self.below(count) * stride;
            (self.gep(true, &I8, &place.pointer, vec![Val::new(&I64, offset)]), offset)
        };
        Place { pointer, ty: ty.clone(), align: aligned_at(place.align, offset), ..*place }
    }

    pub fn punned_access(&mut self) {
        let (place, ty) = (self.dense_place(), self.any_type());
        let size = if ty.is_aggregate() { self.layout.size(&ty) } else { ty.bits() / 8 };
        let fits =
            size <= self.layout.size(&place.ty) && ty.is_plain() && (!ty.is_aggregate() || self.layout.is_dense(&ty));
        let window = if fits { self.window(&place, &ty, size) } else { self.window(&place, &I8, 1) };
        if self.one_in(2) {
            return self.load(&window);
        }
        let value = self.operand(&window.ty);
        self.store(&window, &value);
        if self.one_in(2) { self.read_bytes(&place) } else { self.read_part(&place) }
    }

    pub fn bulk_statement(&mut self) {
        if self.one_in(3) {
            let source = self.place(|_, _| true);
            let (source, space) = (self.part(&source, |writer, _| writer.one_in(3)), self.writable_space());
            let (target, size) = (self.object(space, &source.ty), Val::new(&I64, self.layout.size(&source.ty)));
            self.transfer("memcpy", &target, &source, &size);
            return self.read_part(&target);
        }
        // A long, aligned object leaves room for whole words that overlap, and for some bytes after them.
        let (space, words) = (self.writable_space(), Ty::array(4 + self.below(9), I32));
        let place = if self.one_in(2) { self.object(space, &words) } else { self.dense_place() };
        let most = 1 + self.below(self.layout.size(&place.ty));
        let size = if self.one_in(2) { Val::new(&I64, most) } else { self.index(most + 1) };
        let (size, unit) =
            (if size.ty == I32 { size } else { self.cast("zext", &size, &I64) }, self.pick(&[I8, I32, I32]));
        let target = self.window(&place, &unit, most);
        if self.one_in(3) {
            let byte = self.operand(&I8);
            self.fill(&target, &byte, &size);
        } else {
            let source = self.window(&place, &unit, most);
            self.transfer("memmove", &target, &source, &size);
        }
        self.read_bytes(&place);
    }

    fn read_bytes(&mut self, dense: &Place) {
        self.walk(&Place { ty: Ty::array(self.layout.size(&dense.ty), I8), ..dense.clone() });
    }

    /// Each work-item reads what its neighbour wrote.
    pub fn exchange(&mut self) {
        let ty = std::iter::repeat_with(|| self.any_type()).find(|ty| !ty.has_pointer()).unwrap_or(I32);
        let (align, id, value) = (self.layout.align(&ty), self.work_item("get_local_id"), self.variable(&ty));
        let (array, variable) = self.local_array(&ty, align);
        let next = self.binary("add", &id, &Val::new(&I64, 1));
        let next = self.binary("urem", &next, &Val::new(&I64, self.group_size));
        for (index, writes) in [(id, true), (next, false)] {
            let pointer = self.gep(true, &array, &variable, vec![Val::new(&I64, 0), index]);
            let place = Place { pointer, ty: ty.clone(), align, is_lasting: true };
            if writes {
                self.store(&place, &value)
            } else {
                self.read_part(&place)
            }
            let call = self.external(&"void", "_Z7barrierj", &[&Val::new(&I32, 1)]);
            self.line(call);
        }
    }
}
