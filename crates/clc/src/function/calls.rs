//! Calls and results.

use super::Printer;
use super::form::{Form, Repr};
use super::signature::{Passing, passing, returned};
use planish_ir::*;

impl Printer<'_, '_> {
    pub(super) fn call_function(&mut self, id: FunctionId, args: &[Value]) -> Form {
        let (module, callee) = (self.module, &self.module.functions[id]);

        if let Some(ty) = returned(module, callee) {
            self.passed_object(callee, 0, args[0], ty);
            self.out.push_str(" = ");
        }
        put!(self.out, self.unit.function_names[id], '(');
        let start = self.out.len();
        for (index, &arg) in args.iter().enumerate().take(callee.params.len()) {
            self.out.push_str(if self.out.len() == start { "" } else { ", " });
            match passing(module, callee, index) {
                Passing::Itself => _ = self.assigned(arg, self.unit.param_pointee(id, index, None)),
                Passing::Contents(ty) => self.passed_object(callee, index, arg, ty),
                Passing::Result(_) => {}
            }
        }
        self.out.push(')');
        let pointee = module.types.space(callee.result).map(|_| self.unit.pointee(self.unit.pointees.of_result(id)));
        Form::atom(pointee.map_or(Repr::Exact, Repr::Pointer))
    }

    /// Prints the object behind a `byval` or `sret` parameter of `function`, as that takes or gives it.
    fn passed_object(&mut self, function: &Function, index: usize, pointer: Value, ty: Type) {
        let align = function.params[index].align.unwrap_or(self.module.types.align(ty));
        match self.unit.carrier(function, ty) {
            Some(bytes) => self.object_as(pointer, &bytes, false),
            None => _ = self.object(pointer, ty, Access::plain(align)),
        }
    }

    /// Prints a `ret`, or an `unreachable`, for which any result will do.
    pub(super) fn leave(&mut self, terminator: Inst) {
        let result = self.function.result;
        self.out.push_str("return");
        if let Inst::Return { value: Some(value) } = terminator {
            self.out.push(' ');
            self.assigned(value, self.unit.pointee(self.unit.pointees.of_result(self.id)));
        } else if let Some(ty) = returned(self.module, self.function) {
            self.out.push(' ');
            self.passed_object(self.function, 0, self.body.params[0].into(), ty);
        } else if self.module.types.is_aggregate(result) {
            put!(self.out, " (", self.unit.in_memory(result), "){0}");
        } else if result != Type::VOID {
            self.out.push_str(" 0");
        }
        self.out.push_str(";\n");
    }
}
