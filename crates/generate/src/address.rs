//! The many spellings of one address: typed paths, dropped zeros, byte offsets, strides, and detours.

use crate::memory::Place;
use crate::types::*;
use crate::writer::{Val, Writer, emit};

/// One step into a struct, array or vector.
struct Step {
    outer: Ty,
    index: Val,
    /// The index, if it is constant.
    known: Option<u32>,
}

impl Writer {
    /// A part of `place`. It goes inwards for as long as `goes_on` says and the type allows.
    pub fn part(&mut self, place: &Place, goes_on: impl Fn(&mut Writer, &Ty) -> bool) -> Place {
        let (mut part, mut steps) = (place.clone(), Vec::new());
        while self.can_enter(&part.ty) && goes_on(self, &part.ty) {
            let (outer, is_struct) = (part.ty.clone(), matches!(part.ty, Ty::Struct(_)));
            let known = (is_struct || self.one_in(2)).then(|| self.below(outer.member_count()));
            let index = match known {
                Some(index) => Val::new(if is_struct { &I32 } else { &I64 }, index),
                None => self.index(outer.member_count()),
            };
            part.align = aligned_at(part.align, self.layout.offset(&outer, known.unwrap_or(1)));
            part.ty = outer.member(known.unwrap_or(0)).clone();
            steps.push(Step { outer, index, known });
        }
        let mut rest = &steps[..];
        while !rest.is_empty() {
            let now;
            (now, rest) = rest.split_at(1 + self.below(rest.len() as u32) as usize);
            part.pointer = self.spell(&part.pointer, now);
        }
        part
    }

    fn can_enter(&mut self, ty: &Ty) -> bool {
        let has_addressable_lanes = ty.lanes().is_some() && matches!(ty.width(), 8 | 16 | 32 | 64);
        ty.member_count() > 0 && (ty.is_aggregate() || has_addressable_lanes && self.one_in(3))
    }

    fn spell(&mut self, base: &Val, mut steps: &[Step]) -> Val {
        if self.one_in(2) {
            while let [Step { known: Some(0), .. }, rest @ ..] = steps {
                steps = rest;
            }
        }
        let Some(first) = steps.first() else { return base.clone() };
        let indices = || steps.iter().map(|step| step.index.clone());
        let is_indexed = !matches!(first.outer, Ty::Struct(_));
        match self.below(6) {
            0 => steps.iter().fold(base.clone(), |base, step| self.by_bytes(&base, step)),
            1 if is_indexed => self.gep(true, first.outer.member(0), base, indices().collect()),
            2 if is_indexed => {
                // Goes too far, and comes back.
                let (element, excess) = (first.outer.member(0), 1 + self.below(2) as i32);
                let far = self.binary("add", &first.index, &Val::new(&first.index.ty, excess));
                let beyond = self.gep(false, element, base, vec![far]);
                self.gep(
                    false,
                    element,
                    &beyond,
                    [Val::new(&I32, -excess)].into_iter().chain(indices().skip(1)).collect(),
                )
            }
            _ => self.gep(true, &first.outer, base, [Val::new(&I64, 0)].into_iter().chain(indices()).collect()),
        }
    }

    fn by_bytes(&mut self, base: &Val, step: &Step) -> Val {
        let offset = self.layout.offset(&step.outer, step.known.unwrap_or(1));
        match step.known {
            Some(_) => self.gep(true, &I8, base, vec![Val::new(&I64, offset)]),
            None if self.one_in(2) => self.gep(true, &Ty::array(offset, I8), base, vec![step.index.clone()]),
            None => {
                let scaled = self.binary("mul", &step.index, &Val::new(&step.index.ty, offset));
                self.gep(true, &I8, base, vec![scaled])
            }
        }
    }

    /// A constant expression where the operands allow it.
    pub fn gep(&mut self, in_bounds: bool, source: &Ty, base: &Val, indices: Vec<Val>) -> Val {
        let flag = if in_bounds && !self.one_in(4) { " inbounds" } else { "" };
        let is_constant = indices.iter().chain([base]).all(|operand| !operand.text.starts_with('%'));
        let operands = format!("{source}, {base}, {}", list(indices));
        match is_constant && !self.one_in(3) {
            true => Val::new(&base.ty, format!("getelementptr{flag} ({operands})")),
            false => emit!(self, base.ty, "getelementptr{flag} {operands}"),
        }
    }
}

/// What is left of an alignment `offset` bytes further on.
pub fn aligned_at(align: u32, offset: u32) -> u32 {
    1 << (align | offset).trailing_zeros()
}
