//! Pointers: paths into objects, casts between pointees, and comparisons.

use super::Printer;
use super::form::{Form, Level, Object, Repr, Want};
use super::signature::{Passing, param_index, passing};
use crate::constants::Arrays;
use crate::number::{Kind, Number};
use planish_ir::address::{member_index, starts_with};
use planish_ir::*;

/// Whether a pointer is the address of something that C declares: a variable, or a parameter or result by value.
pub fn is_variable(module: &Module, function: &Function, body: &Body, pointer: Value) -> bool {
    match pointer.kind() {
        ValueKind::Const(constant) => matches!(module.constants[constant], Constant::Global(_)),
        ValueKind::Inst(id) => declared_object(module, function, body, id).is_some(),
    }
}

fn declared_object(module: &Module, function: &Function, body: &Body, id: InstId) -> Option<Object> {
    let (ty, arrays) = match body[id].inst {
        Inst::Alloca { allocated, .. } => (allocated, Arrays::Plain),
        _ => match passing(module, function, param_index(body, id)?) {
            Passing::Contents(ty) | Passing::Result(ty) => (ty, Arrays::Wrapped),
            Passing::Itself => return None,
        },
    };
    Some(Object { ty, arrays, is_trusted: true })
}

impl Printer<'_, '_> {
    /// The object that the name of a pointer value stands for, if it does not stand for the pointer.
    pub(super) fn own_object(&self, id: InstId) -> Option<Object> {
        declared_object(self.module, self.function, self.body, id)
    }

    /// If `pointer` is a private variable that is one pointer, what that is declared to point to.
    pub(super) fn held_pointee(&self, pointer: Value) -> Option<Type> {
        let (id, types) = (pointer.as_inst()?, &self.module.types);
        let Inst::Alloca { allocated, align, .. } = self.body[id].inst else { return None };
        let is_plain_pointer = types.space(allocated).is_some() && align <= types.align(allocated);
        is_plain_pointer
            .then(|| self.unit.pointees.wanted(self.id, id).map_or(Type::I8, |wanted| self.unit.pointee(wanted)))
    }

    pub fn space_of(&self, pointer: Value) -> Space {
        self.module.types.space(self.type_of(pointer)).unwrap_or_default()
    }

    /// Prints a pointer to just this type.
    pub fn pointer_to(&mut self, pointer: Value, pointee: Type) -> Form {
        if self.module.is_zero(pointer) {
            self.out.push('(');
            let space = self.space_of(pointer);
            self.unit.pointer_type(&mut self.out, space, pointee);
            self.out.push_str(")0");
            return Form::new(Level::Unary, Repr::Pointer(pointee));
        }
        let start = self.out.len();
        let form = self.address(pointer);
        self.point_to(start, form, self.space_of(pointer), pointee)
    }

    /// Prints a pointer, or the object that it points to.
    pub fn address(&mut self, pointer: Value) -> Form {
        let start = self.out.len();
        let form = self.as_it_comes(pointer);
        match self.held_pointee(pointer) {
            // Such a variable is not of the type that pointers in memory have.
            Some(_) => {
                self.prefix(start, &["(private void *)&"]);
                Form::new(Level::Unary, Repr::Pointer(Type::VOID))
            }
            None => form,
        }
    }

    /// Makes the address from `start` on a pointer to `pointee`. For `void`, any pointee will do.
    pub(super) fn point_to(&mut self, start: usize, mut form: Form, space: Space, pointee: Type) -> Form {
        if let Repr::Object(object) = form.repr
            && pointee != Type::VOID
            && starts_with(&self.module.types, object.ty, pointee)
        {
            form = self.descend(start, form, pointee);
        }
        let form = self.take_address(start, form);
        match form.repr {
            Repr::Pointer(own) if pointee == Type::VOID || self.unit.are_alike(own, pointee) => form,
            _ => {
                let name = self.unit.in_memory(pointee);
                Form::new(self.cast_pointer(start, form, space, &name).level, Repr::Pointer(pointee))
            }
        }
    }

    /// Makes the address from `start` on a pointer to the C type `pointee`.
    pub fn cast_pointer(&mut self, start: usize, form: Form, space: Space, pointee: &str) -> Form {
        let form = self.take_address(start, form);
        self.wrap(start, form, Level::Unary);
        let qualifier = self.unit.qualifier(space);
        self.prefix(start, &["(", qualifier, pointee, " *)"]);
        Form::new(Level::Unary, Repr::Pointer(Type::VOID))
    }

    /// Turns an object into a pointer: to it, or to the first element of a plain array.
    fn take_address(&mut self, start: usize, form: Form) -> Form {
        let Repr::Object(mut object) = form.repr else { return form };
        let types = &self.module.types;
        let element = |object: Object| match types.kind(object.ty) {
            TypeKind::Array { element, .. } if object.arrays == Arrays::Plain => Some(Object { ty: element, ..object }),
            _ => None,
        };
        let Some(first) = element(object) else {
            // `&*p` and `&p[0]` are `p`.
            if form.level == Level::Unary {
                self.out.remove(start);
                return Form::new(Level::Unary, Repr::Pointer(object.ty));
            }
            self.out.insert(start, '&');
            return Form::new(Level::Unary, Repr::Pointer(object.ty));
        };
        object = first;
        while let Some(inner) = element(object) {
            self.out.push_str("[0]");
            object = inner;
        }
        Form::atom(Repr::Pointer(object.ty))
    }

    /// Goes from an object to its first member or element, again and again, until that is an `inner`.
    pub(super) fn descend(&mut self, start: usize, mut form: Form, inner: Type) -> Form {
        while let Repr::Object(object) = form.repr
            && object.ty != inner
            && self.module.types.is_aggregate(object.ty)
        {
            form = self.step_into(start, form, Index::Constant(0));
        }
        form
    }

    /// The object that a pointer of this form points to.
    pub(super) fn dereference(&mut self, start: usize, form: Form, is_trusted: bool) -> Form {
        let Repr::Pointer(ty) = form.repr else { return form };
        self.wrap(start, form, Level::Unary);
        self.out.insert(start, '*');
        Form::new(Level::Unary, Repr::Object(Object { ty, arrays: Arrays::Wrapped, is_trusted }))
    }

    pub(super) fn element_address(&mut self, source: Type, base: Value, indices: &[Value], hints: Hints) -> Form {
        let (module, start) = (self.module, self.out.len());
        let index = |value: Value| match module.as_signed(value) {
            Some(number) => Index::Constant(number),
            None => Index::Variable { value, is_unsigned: hints.contains(Hints::NO_UNSIGNED_WRAP) },
        };
        if indices.iter().chain([&base]).any(|&value| module.types.lanes(self.type_of(value)).is_some()) {
            return self.refuse("a vector of pointers");
        }
        let mut form = self.address(base);
        let Some((&first, rest)) = indices.split_first() else { return form };
        form = self.first_step(start, form, self.space_of(base), source, index(first));
        for &value in rest {
            let Repr::Object(object) = form.repr else { break };
            form = match module.types.kind(object.ty) {
                TypeKind::Vector { element, .. } => {
                    // A store to `v.s1` would write the other lanes too.
                    let lanes = self.point_to(start, form, self.space_of(base), element);
                    self.subscript(start, lanes, index(value))
                }
                TypeKind::Struct(_) => {
                    self.step_into(start, form, Index::Constant(member_index(module, value).unwrap_or(0) as i64))
                }
                _ => self.step_into(start, form, index(value)),
            };
        }
        form
    }

    /// From an address to the `source` that lies `index` of them further on.
    fn first_step(&mut self, start: usize, form: Form, space: Space, source: Type, index: Index) -> Form {
        let types = &self.module.types;
        if let Repr::Object(object) = form.repr
            && (object.ty == source || starts_with(types, object.ty, source))
        {
            if index == Index::Constant(0) {
                return self.descend(start, form, source);
            }
            let firsts = std::iter::successors(Some(object.ty), |&outer| Some(types.member(outer, 0)?.0));
            let mut arrays =
                firsts.filter(|&ty| matches!(types.kind(ty), TypeKind::Array { element, .. } if element == source));
            if let Some(array) = arrays.next() {
                let array = self.descend(start, form, array);
                return self.step_into(start, array, index);
            }
        }
        let pointer = self.point_to(start, form, space, source);
        if index == Index::Constant(0) {
            self.dereference(start, pointer, false)
        } else {
            self.subscript(start, pointer, index)
        }
    }

    fn subscript(&mut self, start: usize, pointer: Form, index: Index) -> Form {
        let Repr::Pointer(ty) = pointer.repr else { return pointer };
        self.wrap(start, pointer, Level::Postfix);
        self.index(index);
        Form::atom(Repr::Object(Object { ty, arrays: Arrays::Wrapped, is_trusted: false }))
    }

    /// From a struct or array to a member or element.
    fn step_into(&mut self, start: usize, form: Form, index: Index) -> Form {
        let (Repr::Object(object), types) = (form.repr, &self.module.types) else { return form };
        let (ty, arrays) = match (types.kind(object.ty), index) {
            (TypeKind::Array { element, len }, _) => {
                if object.arrays == Arrays::Wrapped {
                    self.dot(start, form);
                    self.out.push('e');
                }
                if matches!(index, Index::Constant(number) if number as u64 >= len) {
                    self.unit.silence("array-bounds");
                }
                self.index(index);
                (element, object.arrays)
            }
            (_, Index::Constant(member)) => {
                self.dot(start, form);
                put!(self.out, 'm', member);
                (types.member(object.ty, member as u64).map_or(Type::I8, |(ty, _)| ty), Arrays::Wrapped)
            }
            _ => unreachable!("a member's index is constant"),
        };
        Form::atom(Repr::Object(Object { ty, arrays, is_trusted: true }))
    }

    /// Prints `.`, or turns `*p` into `p->`.
    fn dot(&mut self, start: usize, object: Form) {
        if object.level != Level::Unary {
            return self.out.push('.');
        }
        self.out.remove(start);
        if self.out[start..].starts_with(['(', '&', '*']) {
            self.wrap(start, object, Level::Postfix);
        }
        self.out.push_str("->");
    }

    fn index(&mut self, index: Index) {
        self.out.push('[');
        match index {
            Index::Constant(number) => Number::scalar(Kind::Signed, 64).literal(
                &mut self.out,
                number as u64,
                crate::number::Spelling::Converted,
            ),
            Index::Variable { value, is_unsigned } => self.variable_index(value, is_unsigned),
        }
        self.out.push(']');
    }

    /// An index is signed. From version 20 on, clang takes an unsigned one as a promise that it is not negative.
    fn variable_index(&mut self, value: Value, is_unsigned: bool) {
        let (value, signed) = match self.plan.inlined(value) {
            Some(Inst::Cast { op: op @ (CastOp::ZExt | CastOp::SExt), value }) if self.type_of(value) != Type::BOOL => {
                (value, op == CastOp::SExt)
            }
            _ => (value, !is_unsigned && !self.is_never_negative(value, None, 3)),
        };
        if signed && self.type_of(value) == Type::I8 {
            self.unit.silence("char-subscripts");
        }
        self.value(value, Want::Operand { signed });
    }

    /// Looks through at most `depth` instructions. The value `assumed` is a phi that is being asked about.
    pub(super) fn is_never_negative(&self, value: Value, assumed: Option<Value>, depth: u32) -> bool {
        let Some(id) = value.as_inst() else { return self.module.as_signed(value) >= Some(0) };
        let holds = |operand: Value| self.is_never_negative(operand, assumed, depth - 1);
        match self.body[id].inst {
            Inst::Cast { op: CastOp::ZExt, .. } | Inst::Builtin { builtin: Builtin::WorkItem(_), .. } => true,
            _ if assumed == Some(value) => true,
            _ if depth == 0 => false,
            Inst::Phi { incoming } if incoming.len() <= 2 => {
                self.body[incoming].iter().all(|entry| self.is_never_negative(entry.value, Some(value), depth - 1))
            }
            Inst::Binary { op, left, right } => match op {
                BinaryOp::And | BinaryOp::URem => holds(right),
                BinaryOp::LShr => self.module.as_signed(right) > Some(0),
                BinaryOp::Or | BinaryOp::Xor | BinaryOp::UDiv => holds(right) && holds(left),
                BinaryOp::Add | BinaryOp::Mul | BinaryOp::Shl => {
                    self.body[id].hints.contains(Hints::NO_SIGNED_WRAP) && holds(right) && holds(left)
                }
                _ => false,
            },
            _ => false,
        }
    }

    pub(super) fn cast_to_pointer(&mut self, op: CastOp, value: Value, id: InstId) -> Form {
        let (start, pointee) = (self.out.len(), self.pointee(id.into()));
        let form = match op {
            CastOp::IntToPtr => {
                let form = self.value(value, Want::EXACT);
                self.integer_as_address(start, form, self.type_of(value))
            }
            CastOp::Bitcast => return self.address(value),
            _ if ![value, id.into()].iter().any(|&end| self.space_of(end) == Space::GENERIC) => {
                return self.refuse("a cast between two named address spaces");
            }
            _ => self.address(value),
        };
        let name = self.unit.in_memory(pointee);
        self.cast_pointer(start, form, self.space_of(id.into()), &name);
        Form::new(Level::Unary, Repr::Pointer(pointee))
    }

    /// Makes an integer as wide as a pointer.
    pub fn integer_as_address(&mut self, start: usize, form: Form, ty: Type) -> Form {
        self.unit.need_pointer_width();
        let size = Number::scalar(Kind::Unsigned, self.module.pointer_bits());
        if self.unit.number(ty) == size { form } else { self.cast(start, form, size) }
    }

    pub fn pointer_as_integer(&mut self, pointer: Value, number: Number) -> Form {
        self.unit.need_pointer_width();
        let (start, size) = (self.out.len(), Number::scalar(Kind::Unsigned, self.module.pointer_bits()));
        let form = self.pointer_to(pointer, Type::VOID);
        let form = self.cast(start, form, if number.bits == size.bits { number } else { size });
        if number.bits == size.bits { form } else { self.cast(start, form, number) }
    }

    pub(super) fn compare_pointers(
        &mut self,
        predicate: IntPredicate,
        left: Value,
        symbol: &str,
        right: Value,
    ) -> Form {
        let has_null = self.module.is_zero(left) || self.module.is_zero(right);
        if self.module.is_zero(right) && predicate <= IntPredicate::Ne {
            let start = self.out.len();
            let form = self.pointer_to(left, Type::VOID);
            if self.out[start..].starts_with('&') || is_variable(self.module, self.function, self.body, left) {
                self.unit.silence("tautological-pointer-compare");
            }
            self.wrap(start, form, Level::Unary);
            put!(self.out, symbol, '0');
            return Form::new(Level::Comparison, Repr::Exact);
        }
        let mut pointee = Type::VOID;
        for (pointer, symbol) in [(left, symbol), (right, "")] {
            let start = self.out.len();
            let form = if predicate.is_signed() || has_null {
                self.pointer_as_integer(
                    pointer,
                    Number::scalar(Kind::Unsigned, self.module.pointer_bits()).signed_if(predicate.is_signed()),
                )
            } else if symbol.is_empty() && pointee == Type::VOID {
                let form = self.address(pointer);
                self.cast_pointer(start, form, self.space_of(pointer), "void")
            } else {
                self.pointer_to(pointer, pointee)
            };

            if let Repr::Pointer(own) = form.repr {
                pointee = own;
            }
            self.wrap(start, form, Level::Unary);
            self.out.push_str(symbol);
        }
        Form::new(Level::Comparison, Repr::Exact)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Index {
    Constant(i64),
    Variable { value: Value, is_unsigned: bool },
}
