//! Pointers as values, and atomics.

use crate::Features;
use crate::memory::{Place, SLAB_BYTES};
use crate::types::*;
use crate::writer::{Anchor, Val, Writer, emit};

impl Writer {
    pub fn anchor(&mut self, anchor: Anchor) -> Val {
        if let Some((_, known)) = self.frame.anchors.iter().find(|(known, _)| *known == anchor) {
            return known.clone();
        }
        let value = match anchor {
            _ if self.frame.is_kernel => self.in_entry(|writer| writer.provide(anchor)),
            Anchor::Cells(space) => Val::new(&Ty::Pointer(space), self.fresh("%cells")),
            _ => Val::new(&Ty::Pointer(GLOBAL), self.fresh("%bytes")),
        };
        self.frame.anchors.push((anchor, value.clone()));
        value
    }

    fn provide(&mut self, anchor: Anchor) -> Val {
        let mut own = |stride: Ty, buffer: &str| {
            let id = self.work_item("get_global_id");
            self.gep(true, &stride, &Val::new(&Ty::Pointer(GLOBAL), buffer), vec![id])
        };
        match anchor {
            Anchor::Input => own(I64, "%in"),
            Anchor::Slab => own(Ty::array(SLAB_BYTES, I8), "%slab"),
            Anchor::Cells(GLOBAL) => {
                let slab = own(Ty::array(SLAB_BYTES, I8), "%slab");
                self.gep(true, &I8, &slab, vec![Val::new(&I64, SLAB_BYTES - 16)])
            }
            Anchor::Cells(CONSTANT) => self.table(&Ty::array(4, I32)),
            Anchor::Cells(space) => {
                let ty = Ty::array(4, I32);
                let (cells, contents) = (self.allocate(space, &ty, 8), self.constant(&ty));
                self.line(format_args!("store {contents}, {cells}, align 8"));
                cells
            }
        }
    }

    /// A pointer to an `i32` that lasts.
    pub fn cell(&mut self, space: u32) -> Val {
        if space == GENERIC {
            let spaces = [self.writable_space(), self.writable_space()];
            let [first, second] = spaces.map(|space| {
                let named = self.cell(space);
                self.cast("addrspacecast", &named, &Ty::Pointer(GENERIC))
            });
            let condition = self.condition();
            return self.select(&condition, &first, &second);
        }
        let holds_cell = |place: &&Place| place.is_lasting && place.space() == space && !place.ty.all(&|ty| *ty != I32);
        if let Some(place) = self.frame.places.iter().rfind(holds_cell).cloned() {
            let part = self.part(&place, |_, _| true);
            if part.ty == I32 && part.align >= 4 {
                return part.pointer;
            }
        }
        let pointer = self.anchor(Anchor::Cells(space));
        self.part(&Place { pointer, ty: Ty::array(4, I32), align: 4, is_lasting: true }, |_, _| true).pointer
    }

    /// The pointer as a generic one or, now and then, another whose space may differ.
    fn among_generic(&mut self, pointer: &Val) -> Val {
        let generic = self.cast("addrspacecast", pointer, &Ty::Pointer(GENERIC));
        let (other, condition) = (self.variable(&generic.ty), self.condition());
        self.select(&condition, &generic, &other)
    }

    pub fn pointer_statement(&mut self) {
        let space = self.pointer_space();
        let ty = Ty::Pointer(space);
        let (pointer, other) = (self.variable(&ty), self.variable(&ty));
        let result = match self.below(7) {
            // A compiler may merge equal constants.
            0 if space != CONSTANT => self.compare("icmp eq", &pointer, &other),
            1 => {
                let (condition, null) = (self.condition(), Val::new(&ty, "null"));
                let optional = self.select(&condition, &pointer, &null);
                let seen = if self.has(Features::GENERIC) && space != CONSTANT {
                    self.among_generic(&optional)
                } else {
                    optional
                };
                self.compare("icmp ne", &seen, &Val::new(&seen.ty, "null"))
            }
            2 => {
                let number = self.cast("ptrtoint", &pointer, &I64);
                let beyond = self.binary("add", &number, &Val::new(&I64, 4));
                let beyond = self.cast("inttoptr", &beyond, &ty);
                self.gep(false, &I32, &beyond, vec![Val::new(&I64, -1)])
            }
            3 if self.has(Features::ODD_VECTORS) => {
                let (pair, index) = (Ty::vector(2, ty.clone()), self.index(2));
                let half = emit!(self, pair, "insertelement {pair} poison, {pointer}, i32 0");
                let both = emit!(self, pair, "insertelement {half}, {other}, i32 1");
                emit!(self, ty, "extractelement {both}, {index}")
            }
            4 if space == GENERIC => {
                let named = Ty::Pointer(self.writable_space());
                let cell = self.variable(&named);
                let generic = self.cast("addrspacecast", &cell, &ty);
                self.frame.values.push(generic.clone());
                self.cast("addrspacecast", &generic, &named)
            }
            _ if space == CONSTANT => pointer,
            _ => {
                let value = self.variable(&I32);
                self.line(format_args!("store {value}, {pointer}, align 4"));
                self.keep(other);
                pointer
            }
        };
        self.keep(result);
    }

    pub fn atomic(&mut self) {
        let space = if self.has(Features::LOCAL) && self.one_in(2) { LOCAL } else { GLOBAL };
        let (cells, ty) = (self.anchor(Anchor::Cells(space)), Ty::Int(self.pick(&[8, 16, 32, 32, 64])));
        let (bytes, order) = (ty.width() / 8, self.pick(&["monotonic", "acq_rel", "seq_cst"]));
        let index = self.index(16 / bytes);
        let mut place =
            Place { pointer: self.gep(true, &ty, &cells, vec![index]), ty: ty.clone(), align: bytes, is_lasting: true };
        if self.has(Features::GENERIC) && self.one_in(3) {
            place = self.as_generic(place);
        }
        let (value, pointer) = (self.operand(&ty), &place.pointer);
        let old = if self.one_in(4) {
            let (current, condition) =
                (emit!(self, ty, "load atomic {ty}, {pointer} monotonic, align {bytes}"), self.condition());
            let (expected, pair) = (self.select(&condition, &current, &value), Ty::tuple(vec![ty, BOOL]));
            emit!(self, pair, "cmpxchg {pointer}, {expected}, {value} {order} monotonic, align {bytes}")
        } else {
            let op = self.pick(&[
                "xchg",
                "add",
                "sub",
                "and",
                "nand",
                "or",
                "xor",
                "max",
                "min",
                "umax",
                "umin",
                "uinc_wrap",
                "udec_wrap",
                "usub_cond",
                "usub_sat",
            ]);
            emit!(self, ty, "atomicrmw {op} {pointer}, {value} {order}, align {bytes}")
        };
        self.keep(old);
        self.load(&place);
        self.read_part(&Place { pointer: cells, ty: Ty::array(2, I64), align: 8, is_lasting: true });
    }
}
