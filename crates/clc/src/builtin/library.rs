//! The OpenCL.std set, conversions, and `printf`.

use super::{Arg, Args};
use crate::constants::c_string;
use crate::function::Printer;
use crate::function::form::{Form, Level, Repr, Want};
use crate::number::{Kind, Number};
use crate::text::Quoted;
use planish_ir::address::Address;
use planish_ir::*;
use std::borrow::Cow;

impl<'m> Printer<'_, 'm> {
    pub(super) fn library(&mut self, op: Std, values: &[Value], ty: Type) -> Form {
        match op {
            Std::Printf => return self.printf(values),
            // A hint, which only global memory takes.
            Std::Prefetch if self.space_of(values[0]) != Space::GLOBAL => return Form::atom(Repr::Exact),
            Std::Prefetch => {
                return self.call(
                    "prefetch",
                    &[Arg::Pointer(values[0], Type::I8), Arg::Number(values[1], Want::OPERAND)],
                    None,
                );
            }
            Std::Ctz => self.unit.need_opencl_2("`ctz`"),
            _ => {}
        }
        let subject = op.subject().map_or(ty, |position| self.type_of(values[position]));
        let number = self.unit.number(subject);
        let (mut name, mut args) = (Cow::Borrowed(op.opencl_name()), Args::new());
        if number.is_vector() && (Std::Vloadn..=Std::VstoreaHalfnR).contains(&op) {
            put!(*name.to_mut(), number.lanes);
        }
        for (class, &value) in op.operand_classes().zip(values) {
            args.push(match class {
                Class::Signed | Class::Int32 => Arg::Number(value, Want::Typed { signed: true }),
                Class::Size => Arg::Number(value, Want::OPERAND),
                Class::SubjectPointer => Arg::Pointer(value, subject),
                Class::ElementPointer => Arg::Pointer(value, self.module.types.scalar(subject)),
                Class::Int32Pointer => Arg::PointerAs(value, Number { lanes: number.lanes, ..Number::INT }.name()),
                Class::HalfPointer => Arg::PointerAs(value, Number::HALF.name()),
                Class::Rounding => {
                    put!(*name.to_mut(), '_', Rounding::ALL[self.module.as_bits(value).unwrap_or(0) as usize].name());
                    continue;
                }
                _ => Arg::exact(value),
            });
        }
        let signed = match op.result_class() {
            Class::Doubled => op == Std::SUpsample,
            class => matches!(class, Class::Signed | Class::Int32),
        };
        let result = (ty != Type::VOID).then(|| self.unit.number(ty).signed_if(signed));
        self.call(&name, &args, result)
    }

    /// `a * b + c`, which C may fuse only where `FP_CONTRACT` is on.
    pub(super) fn multiply_add(&mut self, args: &[Value], ty: Type) -> Form {
        if !self.fuses() {
            let ty = self.unit.number(ty).name();
            let text = format!(
                "static {ty} $({ty} a, {ty} b, {ty} c) {{\n    #pragma OPENCL FP_CONTRACT ON\n    return a * b + c;\n}}"
            );
            let name = self.unit.helper(&format!("muladd_{ty}"), text);
            return self.call_helper(&name, &[args[0], args[1], args[2]].map(Arg::exact));
        }
        for (&arg, (level, symbol)) in
            args.iter().zip([(Level::Product, " * "), (Level::Unary, " + "), (Level::Product, "")])
        {
            self.operand(arg, Want::EXACT, level);
            self.out.push_str(symbol);
        }
        Form::new(Level::Sum, Repr::Exact)
    }

    pub(super) fn dot_product(&mut self, args: &[Value], ty: Type) -> Form {
        let (vector, result) = (self.unit.number(self.type_of(args[0])), self.unit.number(ty));
        let args = [Arg::exact(args[0]), Arg::exact(args[1])];
        if vector.lanes <= 4 {
            return self.call("dot", &args, Some(result));
        }
        let quarters = ["0123", "4567", "89ab", "cdef"].iter().take(vector.lanes as usize / 4);
        let sum = quarters.map(|lanes| format!("dot(a.s{lanes}, b.s{lanes})")).collect::<Vec<_>>().join(" + ");
        let (vector, result) = (vector.name(), result.name());
        let name = self
            .unit
            .helper(&format!("dot_{vector}"), format!("static {result} $({vector} a, {vector} b) {{ return {sum}; }}"));
        self.call_helper(&name, &args)
    }

    pub(super) fn conversion(&mut self, conversion: Conversion, value: Value, ty: Type) -> Form {
        let (from, to) = (self.unit.number(self.type_of(value)), self.unit.number(ty).signed_if(conversion.to_signed));
        put!(self.out, "convert_", to.name());
        if conversion.saturate && to.kind != Kind::Float {
            self.out.push_str("_sat");
        }
        if let Some(rounding) = conversion.rounding.filter(|_| from.kind == Kind::Float || to.kind == Kind::Float) {
            put!(self.out, '_', rounding.name());
        }
        self.call_helper("", &[Arg::Number(value, Want::Typed { signed: conversion.from_signed })]);
        Form::atom(Repr::of(to))
    }

    /// Strings are literals wherever their text is known, since some drivers take no others.
    fn printf(&mut self, values: &[Value]) -> Form {
        let (module, format) = (self.module, self.text_at(values[0]));
        if self.unit.overrides("printf") {
            return self.refuse("`printf` in a module that has its own function of that name");
        }
        // A format may name the signed twin of an argument's type.
        self.unit.silence("format");
        let mut conversions = conversions(format.unwrap_or_default());
        self.out.push_str("printf(");
        for (index, &value) in values.iter().enumerate() {
            self.out.push_str(if index == 0 { "" } else { ", " });
            let conversion = if index == 0 { Some(b's') } else { conversions.next() };
            let is_pointer = module.types.space(self.type_of(value)).is_some();
            match (conversion, self.body.definition(value)) {
                (Some(b's'), _) if is_pointer => self.string(value),
                _ if is_pointer => self.argument(Arg::Untyped(value)),
                // C widens a `float` itself, and only on a device that has `double`.
                (_, Some(Inst::Cast { op: CastOp::FpExt, value: narrow }))
                    if self.is_inlined(value) && self.type_of(narrow) == Type::F32 =>
                {
                    self.argument(Arg::exact(narrow));
                }
                _ => self.argument(Arg::Number(
                    value,
                    Want::Typed {
                        signed: matches!(conversion, Some(b'd' | b'i')) && self.type_of(value) != Type::BOOL,
                    },
                )),
            }
        }
        self.out.push(')');
        Form::atom(Repr::Signed)
    }

    fn string(&mut self, pointer: Value) {
        match self.text_at(pointer) {
            Some(text) => put!(self.out, Quoted(text)),
            None if self.space_of(pointer) == Space::CONSTANT => self.argument(Arg::PointerAs(pointer, "char")),
            None => self.unit.refuse("a string for `printf` that is not in constant memory"),
        }
    }

    fn text_at(&self, pointer: Value) -> Option<&'m [u8]> {
        let module = self.module;
        module.types.space(self.type_of(pointer))?;
        let address = Address::decompose(module, self.body, pointer);
        let global = &module.globals[address.global(module).filter(|_| address.offset.terms.is_empty())?];
        let initializer = global.initializer.filter(|_| global.constant || global.space == Space::CONSTANT)?;
        c_string(module, initializer, address.offset.constant.try_into().ok()?)
    }
}

/// The letter that ends each conversion in a format.
fn conversions(format: &[u8]) -> impl Iterator<Item = u8> {
    let mut letters = format.iter().copied();
    let next = move || {
        letters.find(|&letter| letter == b'%')?;
        letters.find(|letter| b"%diouxXfFeEgGaAcsp".contains(letter))
    };
    std::iter::from_fn(next).filter(|&letter| letter != b'%')
}
