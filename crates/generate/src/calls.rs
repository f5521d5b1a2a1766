//! Functions and their calls, with values, addresses, `byval` and `sret`.

use crate::Features;
use crate::memory::Place;
use crate::types::*;
use crate::writer::{Frame, Val, Writer};

impl Writer {
    pub fn call(&mut self) {
        let values: Vec<Ty> = (0..self.below(3)).map(|_| self.any_type()).collect();
        let passed = self.pick(&[Passing::Address, Passing::Address, Passing::Copy, Passing::Result]);
        let (mut place, result) = (self.argument_place(passed), self.any_type());
        let (result, name) = ((passed != Passing::Result).then_some(result), self.symbol("f"));
        let attribute = match passed {
            Passing::Address => String::new(),
            Passing::Copy => format!("byval({}) align {} ", place.ty, place.align),
            Passing::Result => format!("sret({}) align {} ", place.ty, place.align),
        };
        let is_lasting = passed == Passing::Address && place.is_lasting;
        let seen = Place { pointer: Val::new(&place.pointer.ty, "%place"), is_lasting, ..place.clone() };
        let callee = self.function(&name, (&seen, &attribute), &values, result.as_ref());
        for round in 0..=self.below(2) {
            // A generic parameter then sees two spaces.
            if round > 0 && place.space() == GENERIC && self.frame.is_kernel {
                place = self.object(GENERIC, &place.ty);
            }
            let mut args =
                vec![Val::new(&place.pointer.ty, format!("{attribute}{}", place.pointer.text)), self.noise()];
            values.iter().for_each(|ty| args.push(self.operand(ty)));
            callee.anchors.iter().for_each(|&(anchor, _)| args.push(self.anchor(anchor)));
            let outcome = result.clone().map_or("void".into(), |ty| ty.to_string());
            let hash = self.allocate(PRIVATE, &I64, 8);
            let call = format!("call spir_func {outcome} @{name}({}, {hash})", list(args));
            let value = result.as_ref().map(|ty| self.instruction(ty.clone(), &call));
            if value.is_none() {
                self.line(call);
            }
            self.frame.hash = self.instruction(I64, &format!("load i64, {hash}, align 8"));
            value.into_iter().for_each(|value| self.keep(value));
            self.read_part(&place);
        }
    }

    fn argument_place(&mut self, passed: Passing) -> Place {
        let mut place = self.place(|_, place| passed == Passing::Address || place.space() == PRIVATE);
        if passed == Passing::Result || place.align < self.layout.align(&place.ty) {
            place = self.object(PRIVATE, &place.ty);
        }
        place.align = self.layout.align(&place.ty);
        let may_be_generic = passed == Passing::Address && self.has(Features::GENERIC) && place.space() != CONSTANT;
        if may_be_generic { self.as_generic(place) } else { place }
    }

    /// Writes a function, which hands its hash back through its last parameter.
    fn function(
        &mut self,
        name: &str,
        (place, attribute): (&Place, &str),
        values: &[Ty],
        result: Option<&Ty>,
    ) -> Frame {
        let mut params = vec![Val::new(&place.pointer.ty, format!("{attribute}%place")), Val::new(&I64, "%hash")];
        let inner = Frame::new(params[1].clone(), false, self.frame.is_uniform);
        let outer = std::mem::replace(&mut self.frame, inner);
        self.frame.places.push(place.clone());
        for ty in values {
            let param = Val::new(ty, self.fresh("%a"));
            params.push(param.clone());
            self.keep(param);
        }
        self.depth += 1;
        (0..self.below(3)).for_each(|_| self.statement());
        self.depth -= 1;
        if place.space() != CONSTANT {
            let part = self.part(place, |writer, _| !writer.one_in(4));
            self.overwrite(&part);
        }
        self.read_part(place);
        let value = result.map_or("void".into(), |ty| self.variable(ty).to_string());
        self.line(format_args!("store {}, ptr %sum, align 8\n  ret {value}", self.frame.hash.clone()));
        let frame = std::mem::replace(&mut self.frame, outer);
        params.extend(frame.anchors.iter().map(|(_, param)| param.clone()));
        let (result, traits) = (result.map_or("void".into(), Ty::to_string), self.pick(&["", " noinline"]));
        self.definitions += &format!(
            "define internal spir_func {result} @{name}({}, ptr %sum) convergent{traits} {{\nentry:\n{}{}}}\n",
            list(params),
            frame.entry,
            frame.text
        );
        frame
    }
}

/// How a function gets its object.
#[derive(Clone, Copy, PartialEq)]
enum Passing {
    Address,
    Copy,
    Result,
}
