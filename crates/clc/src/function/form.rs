//! Printing a value as its user needs it, with no more casts and parentheses than that takes.
//!
//! An expression is printed first and tells what [`Form`] it has. Its user then wraps the text if it must.

use super::Printer;
use crate::constants::Arrays;
use crate::number::{Kind, Number, Spelling};
use planish_ir::*;

/// C's precedence, loosest first, but with one level for all that readers expect in parentheses.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    Choice,
    Or,
    And,
    BitOr,
    BitXor,
    BitAnd,
    Comparison,
    Shift,
    Sum,
    Product,
    Unary,
    Postfix,
}

/// How an expression's C type stands to the type of the value.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Repr {
    /// The type that a variable for it has.
    Exact,
    /// The signed twin of that type.
    Signed,
    /// An `int` with the value of a narrower unsigned integer.
    Promoted,
    /// Some integer whose low bits are the value.
    Loose,
    /// A vector of truth values, as signed lanes of this many bits.
    Mask(u32),
    /// A pointer to this type, which may be `void`.
    Pointer(Type),
    /// Not the pointer, but the object that it points to.
    Object(Object),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Object {
    pub ty: Type,
    /// If it is an array, it is a plain C array.
    pub arrays: Arrays,
    /// A compiler takes it for no more aligned than it is, whatever its type.
    pub is_trusted: bool,
}

#[derive(Clone, Copy)]
pub struct Form {
    pub level: Level,
    pub repr: Repr,
}

impl Form {
    pub const fn new(level: Level, repr: Repr) -> Form {
        Form { level, repr }
    }

    /// A name or a call.
    pub const fn atom(repr: Repr) -> Form {
        Form::new(Level::Postfix, repr)
    }

    /// The width of the lanes of a vector of truth values.
    pub fn mask_bits(self) -> u32 {
        if let Repr::Mask(bits) = self.repr { bits } else { 32 }
    }
}

/// What a user needs of a number.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Want {
    /// Just this type, as an overloaded function does.
    Typed { signed: bool },
    /// The right value. It may be promoted, and a literal may be an `int`.
    Operand { signed: bool },
    /// Whatever an assignment converts to the right value.
    Assigned,
}

impl Want {
    pub const EXACT: Want = Want::Typed { signed: false };
    pub const OPERAND: Want = Want::Operand { signed: false };

    pub fn is_signed(self) -> bool {
        matches!(self, Want::Typed { signed: true } | Want::Operand { signed: true })
    }
}

impl Repr {
    pub fn of(number: Number) -> Repr {
        if number.kind == Kind::Signed { Repr::Signed } else { Repr::Exact }
    }
}

impl Printer<'_, '_> {
    /// Prints a value that is no pointer, so that it binds at least as tightly as `level`.
    #[inline]
    pub fn operand(&mut self, value: Value, want: Want, level: Level) {
        let start = self.out.len();
        let form = self.value(value, want);
        self.wrap(start, form, level);
    }

    /// Prints a value that is no pointer.
    pub fn value(&mut self, value: Value, want: Want) -> Form {
        if let Some(constant) = value.as_const() {
            return self.constant(constant, want);
        }
        let start = self.out.len();
        let form = self.as_it_comes(value);
        self.adapt(start, form, self.type_of(value), want)
    }

    /// Prints any value, for a variable or parameter that is declared with `pointee` if it is a pointer.
    pub fn assigned(&mut self, value: Value, pointee: Type) -> Form {
        let start = self.out.len();
        let form = self.address(value);
        self.adapt_for_assignment(start, form, self.type_of(value), pointee)
    }

    pub fn adapt_for_assignment(&mut self, start: usize, form: Form, ty: Type, pointee: Type) -> Form {
        match (self.module.types.space(ty), form.repr) {
            (Some(_), Repr::Pointer(Type::VOID)) => form,
            (Some(space), _) => self.point_to(start, form, space, pointee),
            (None, _) => self.adapt(start, form, ty, Want::Assigned),
        }
    }

    pub fn as_it_comes(&mut self, value: Value) -> Form {
        let id = match value.kind() {
            ValueKind::Const(constant) => return self.constant(constant, Want::Assigned),
            ValueKind::Inst(id) if self.plan.inlined(value).is_some() => return self.expression(id),
            ValueKind::Inst(id) => id,
        };
        self.variable(id);
        Form::atom(match self.module.types.space(self.body[id].ty) {
            None => Repr::Exact,
            Some(_) => self
                .own_object(id)
                .map_or_else(|| Repr::Pointer(self.pointee(self.variables.home(id).into())), Repr::Object),
        })
    }

    /// Makes the expression from `start` on, which gives a `ty`, what is wanted.
    #[inline]
    pub fn adapt(&mut self, start: usize, form: Form, ty: Type, want: Want) -> Form {
        let signed = want.is_signed();
        match (form.repr, want) {
            (Repr::Exact, _) if !signed => return form,
            (Repr::Signed, _) if signed => return form,
            (Repr::Promoted, Want::Operand { signed: false }) => return form,
            (Repr::Mask(_), _) => return self.resize_mask(start, form, ty, 32),
            (Repr::Pointer(_) | Repr::Object(_), _) => {
                self.unit.refuse("a pointer as a number");
                return form;
            }
            _ => {}
        }
        let number = self.unit.number(ty).signed_if(signed);
        match want {
            _ if number.kind == Kind::Float => form,
            _ if number.is_vector() => self.apply(start, "as_", number),
            Want::Assigned => form,
            _ => self.cast(start, form, number),
        }
    }

    /// Prints a vector of truth values with lanes of `bits` bits.
    pub fn mask(&mut self, value: Value, bits: u32) -> Form {
        let (start, ty) = (self.out.len(), self.type_of(value));
        let form = match value.as_const() {
            Some(constant) => {
                let number = Number { bits, ..self.unit.number(ty) };
                self.unit.number_constant(&mut self.out, constant, number, Spelling::Typed);
                Form::new(Level::Unary, Repr::Mask(bits))
            }
            None => self.as_it_comes(value),
        };
        self.resize_mask(start, form, ty, bits)
    }

    fn resize_mask(&mut self, start: usize, mut form: Form, ty: Type, bits: u32) -> Form {
        if form.mask_bits() != bits {
            let number = Number { bits, ..self.unit.number(ty) };
            form = self.apply(start, "convert_", number);
        }
        Form::new(form.level, Repr::Mask(bits))
    }

    #[inline]
    pub fn wrap(&mut self, start: usize, form: Form, level: Level) {
        if form.level < level {
            self.out.insert(start, '(');
            self.out.push(')');
        }
    }

    /// Puts the pieces ahead of the text from `start` on.
    pub fn prefix(&mut self, start: usize, pieces: &[&str]) {
        pieces.iter().rev().for_each(|piece| self.out.insert_str(start, piece));
    }

    /// `(number)expression`.
    pub fn cast(&mut self, start: usize, form: Form, number: Number) -> Form {
        self.wrap(start, form, Level::Unary);
        self.prefix(start, &["(", number.name(), ")"]);
        Form::new(Level::Unary, Repr::of(number))
    }

    /// `as_number(expression)` or `convert_number(expression)`.
    pub fn apply(&mut self, start: usize, family: &str, number: Number) -> Form {
        self.prefix(start, &[family, number.name(), "("]);
        self.out.push(')');
        Form::atom(Repr::of(number))
    }

    fn constant(&mut self, constant: Const, want: Want) -> Form {
        let (module, ty, start) = (self.module, self.module.constants.ty(constant), self.out.len());
        match (module.types.kind(ty), &module.constants[constant]) {
            (TypeKind::Int(2..) | TypeKind::Float(_) | TypeKind::Vector { .. }, _) => {
                let number = self.unit.number(ty);
                // A small negative number reads better as one, and converts to the same bits.
                let is_small = want == Want::Assigned
                    && !number.is_vector()
                    && number.bits > 8
                    && matches!(module.as_signed(constant), Some(-4096..0));
                let spelling = if matches!(want, Want::Typed { .. }) { Spelling::Typed } else { Spelling::Converted };
                self.unit.number_constant(
                    &mut self.out,
                    constant,
                    number.signed_if(want.is_signed() || is_small),
                    spelling,
                );
                let level = if self.out[start..].starts_with(['(', '-']) { Level::Unary } else { Level::Postfix };
                return Form::new(level, if want.is_signed() { Repr::of(number.signed_if(true)) } else { Repr::Exact });
            }
            (_, &Constant::Global(id)) => {
                self.unit.used_globals.insert(id);
                put!(self.out, self.unit.global_names[id]);
                return Form::atom(Repr::Object(Object {
                    ty: module.globals[id].ty,
                    arrays: Arrays::Plain,
                    is_trusted: true,
                }));
            }
            (_, Constant::Sampler(flags)) => {
                put!(self.out, self.unit.helper("sampler", format!("constant sampler_t $ = {flags:#x};")))
            }
            (TypeKind::Handle(Handle::Event), _) => self.out.push('0'),
            (TypeKind::Pointer(space), Constant::Null | Constant::Undef | Constant::Poison) => {
                put!(self.out, '(', self.unit.qualifier(space), "void *)0");
                return Form::new(Level::Unary, Repr::Pointer(Type::VOID));
            }
            (TypeKind::Int(1), _) => self.unit.initializer(&mut self.out, constant, Arrays::Wrapped),
            (TypeKind::Array { .. } | TypeKind::Struct(_), _) => {
                put!(self.out, '(', self.unit.in_memory(ty), ')');
                self.unit.initializer(&mut self.out, constant, Arrays::Wrapped);
                return Form::new(Level::Unary, Repr::Exact);
            }
            (_, Constant::Function(id)) => {
                self.unit.refuse(&format!("the address of the function @{}", module.function_name(*id)))
            }
            _ => self.unit.refuse(&format!("this constant of type {}", module.describe(ty))),
        }
        Form::atom(Repr::Exact)
    }
}
