//! Loads, stores and copies that are not atomic.

use super::Printer;
use super::form::{Form, Level, Object, Repr};
use crate::builtin::Arg;
use crate::constants::Arrays;
use planish_ir::address::starts_with;
use planish_ir::*;

impl Printer<'_, '_> {
    /// Prints the `ty` that `pointer` points to, as an lvalue.
    pub(super) fn object(&mut self, pointer: Value, ty: Type, access: Access) -> Form {
        let (types, start) = (&self.module.types, self.out.len());
        if types.holds(ty).contains(Holds::BOOL) {
            return self.refuse("an `i1` in memory");
        }
        if let Some(pointee) = self.held_pointee(pointer)
            && self.unit.pointees.of(self.id, pointer) == ty
            && !access.volatile
        {
            self.as_it_comes(pointer);
            return Form::atom(Repr::Pointer(pointee));
        }
        if self.module.is_zero(pointer) || self.module.is_undefined(pointer) {
            self.unit.silence("null-dereference");
        }
        let mut form = self.address(pointer);
        let repr = if types.space(ty).is_some() { Repr::Pointer(Type::VOID) } else { Repr::Exact };
        let (own, is_trusted) = match form.repr {
            Repr::Object(object) => (object.ty, object.is_trusted),
            Repr::Pointer(pointee) => (pointee, false),
            _ => (Type::VOID, false),
        };
        let is_there = self.unit.are_alike(own, ty) || starts_with(types, own, ty);
        if is_there && !access.volatile && (is_trusted || types.align(own) <= access.align) {
            form = self.dereference(start, form, true);
            form = self.descend(start, form, ty);
            let is_plain_array = matches!(form.repr, Repr::Object(Object { arrays: Arrays::Plain, .. }))
                && matches!(types.kind(ty), TypeKind::Array { .. });
            if !is_plain_array {
                return Form::new(form.level, repr);
            }
        }
        let name = self.unit.aligned(ty, access.align);
        self.dereference_as(start, form, self.space_of(pointer), &name, access.volatile);
        Form::new(Level::Unary, repr)
    }

    fn dereference_as(&mut self, start: usize, form: Form, space: Space, ty: &str, volatile: bool) {
        self.cast_pointer(start, form, space, ty);
        if volatile {
            self.out.insert_str(start + 1, "volatile ");
        }
        self.out.insert(start, '*');
    }

    pub(super) fn load(&mut self, pointer: Value, ty: Type, access: Access) -> Form {
        if self.module.types.lanes(ty) != Some(3) {
            return self.object(pointer, ty, access);
        }
        let (vector, lanes) = self.three_lanes(pointer, ty, access);
        let name = self.unit.helper(
            &format!("load_{vector}"),
            format!("static {vector} $({lanes}) {{ return ({vector})(p[0], p[1], p[2]); }}"),
        );
        self.call_helper(&name, &[Arg::Untyped(pointer)])
    }

    pub(super) fn store(&mut self, pointer: Value, value: Value, access: Access) {
        let ty = self.type_of(value);
        if self.space_of(pointer) == Space::CONSTANT {
            return self.unit.refuse("a store to constant memory");
        }
        if self.module.types.lanes(ty) == Some(3) {
            let (vector, lanes) = self.three_lanes(pointer, ty, access);
            let text = format!("static void $({lanes}, {vector} v) {{ p[0] = v.s0; p[1] = v.s1; p[2] = v.s2; }}");
            let name = self.unit.helper(&format!("store_{vector}"), text);
            self.call_helper(&name, &[Arg::Untyped(pointer), Arg::exact(value)]);
            return;
        }
        let object = self.object(pointer, ty, access);
        self.out.push_str(" = ");
        self.assigned(value, if let Repr::Pointer(pointee) = object.repr { pointee } else { ty });
    }

    /// C would touch a fourth lane, so a helper moves three. Gives the vector's type, and a parameter `p` for its lanes.
    fn three_lanes(&mut self, pointer: Value, ty: Type, access: Access) -> (&'static str, String) {
        let lane = self.unit.aligned(self.module.types.scalar(ty), access.align);
        let (volatile, space) =
            (if access.volatile { "volatile " } else { "" }, self.unit.qualifier(self.space_of(pointer)));
        (self.unit.number(ty).name(), format!("{volatile}{space}{lane} *p"))
    }

    /// A `memcpy` is the assignment of a struct of bytes.
    pub(super) fn copy_bytes(&mut self, to: Value, from: Value, size: u64, align: Align, volatile: bool) {
        let bytes = self.unit.bytes_type(size, align.at_offset(size).bytes().min(128));
        for (pointer, symbol) in [(to, " = "), (from, "")] {
            self.object_as(pointer, &bytes, volatile);
            self.out.push_str(symbol);
        }
    }

    /// Prints what `pointer` points to, as an lvalue of the C type `ty`.
    pub(super) fn object_as(&mut self, pointer: Value, ty: &str, volatile: bool) {
        let start = self.out.len();
        let form = self.address(pointer);
        self.dereference_as(start, form, self.space_of(pointer), ty, volatile);
    }
}
