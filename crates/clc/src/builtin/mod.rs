//! Calls of OpenCL C's built-in functions.

mod atomic;
mod group;
mod image;
mod library;

use crate::function::Printer;
use crate::function::form::{Form, Level, Repr, Want};
use crate::number::{Kind, Number};
use planish_ir::*;
use smallvec::SmallVec;

/// An argument, with the C type that picks the overload.
#[derive(Clone, Copy)]
pub enum Arg<'a> {
    /// A number, a truth value or a handle.
    Number(Value, Want),
    /// A scalar cast to this type.
    Cast(Value, Number),
    /// The bits of a scalar or pointer, as this type of the same width.
    Bits(Value, Number),
    /// One lane of a vector.
    Lane(Value, Want, u32),
    Pointer(Value, Type),
    /// A pointer to the C type of this name.
    PointerAs(Value, &'a str),
    /// A pointer to `void`.
    Untyped(Value),
    Text(&'a str),
}

pub type Args<'a> = SmallVec<Arg<'a>, 6>;

impl Arg<'_> {
    pub fn exact(value: Value) -> Self {
        Arg::Number(value, Want::EXACT)
    }
}

impl Printer<'_, '_> {
    pub fn builtin(&mut self, builtin: Builtin, args: &[Value], ty: Type) -> Form {
        match builtin {
            Builtin::Std(op) => self.library(op, args, ty),
            Builtin::Intrinsic(Intrinsic::MulAdd) => self.multiply_add(args, ty),
            Builtin::WorkItem(op) => self.work_item(op, args, ty),
            Builtin::FloatTest(op) => self.test(op.name(), &[Arg::exact(args[0])], args[0]),
            Builtin::Any | Builtin::All => {
                self.call(builtin.name(), &[Arg::exact(args[0])], Some(Number::INT));
                Form::atom(Repr::Exact)
            }
            Builtin::Dot => self.dot_product(args, ty),
            Builtin::Convert(conversion) => self.conversion(conversion, args[0], ty),
            Builtin::Barrier { execution, fence, memories } => self.barrier(execution, fence.scope, memories),
            Builtin::Group(scope, op) => self.group(scope, op, args, ty),
            Builtin::Image(op) => self.image(op, args, ty),
            Builtin::CheckedCast => {
                let name = match self.module.types.space(ty) {
                    Some(Space::GLOBAL) => "to_global",
                    Some(Space::LOCAL) => "to_local",
                    Some(Space::PRIVATE) => "to_private",
                    _ => return self.refuse("a checked cast to this address space"),
                };
                self.call_helper(name, &[Arg::Untyped(args[0])]);
                Form::atom(Repr::Pointer(Type::VOID))
            }
            Builtin::FenceFlags => self.call("get_fence", &[Arg::Untyped(args[0])], Some(Number::UINT)),
            Builtin::Clock(scope) => {
                self.unit.need_extension("cl_khr_kernel_clock");
                let name = ["clock_read_sub_group", "clock_read_work_group", "clock_read_device"]
                    [(scope as usize).clamp(1, 3) - 1];
                self.call(name, &[], Some(Number::scalar(Kind::Unsigned, 64)))
            }
            Builtin::Intrinsic(_) | Builtin::Trap => self.refuse(&format!("`{}`", builtin.name())),
        }
    }

    /// Calls a built-in that gives a `result`, or nothing.
    pub fn call(&mut self, name: &str, args: &[Arg], result: Option<Number>) -> Form {
        if self.unit.overrides(name) {
            self.call_overridden(name, args, result.map_or("void", Number::name));
        } else {
            self.call_helper(name, args);
        }
        Form::atom(result.map_or(Repr::Exact, Repr::of))
    }

    /// Calls a built-in that tells something of each lane of `subject`.
    pub fn test(&mut self, name: &str, args: &[Arg], subject: Value) -> Form {
        let number = self.unit.number(self.type_of(subject));
        self.call(name, args, Some(if number.is_vector() { number.with_kind(Kind::Signed) } else { Number::INT }));
        Form::atom(self.truth_of(subject))
    }

    /// Prints a call, whatever has the name.
    pub fn call_helper(&mut self, name: &str, args: &[Arg]) -> Form {
        put!(self.out, name, '(');
        for (index, &arg) in args.iter().enumerate() {
            self.out.push_str(if index == 0 { "" } else { ", " });
            self.argument(arg);
        }
        self.out.push(')');
        Form::atom(Repr::Exact)
    }

    /// A kernel has taken the built-in's name, so the call goes through a helper that is defined before that.
    fn call_overridden(&mut self, name: &str, args: &[Arg], result: &str) {
        let (mut params, mut passed) = (Vec::new(), Vec::new());
        for (index, &arg) in args.iter().enumerate() {
            passed.push(if let Arg::Text(text) = arg { text.to_owned() } else { format!("a{index}") });
            params.extend(self.argument_type(arg).map(|ty| format!("{ty}a{index}")));
        }
        let params = if params.is_empty() { "void".to_owned() } else { params.join(", ") };
        let gives = if result == "void" { "" } else { "return " };
        let helper =
            self.unit.helper(name, format!("static {result} $({params}) {{ {gives}{name}({}); }}", passed.join(", ")));
        let args: Args = args.iter().copied().filter(|arg| !matches!(arg, Arg::Text(_))).collect();
        self.call_helper(&helper, &args);
    }

    fn argument(&mut self, arg: Arg) {
        let start = self.out.len();
        match arg {
            Arg::Number(value, want) => _ = self.value(value, want),
            Arg::Cast(value, number) => {
                let (ty, signed) = (self.type_of(value), number.kind == Kind::Signed);
                let is_there = Number::of(&self.module.types, ty).is_some_and(|own| own.bits == number.bits);
                let form = self.value(value, Want::Typed { signed: signed && ty != Type::BOOL });
                if !is_there {
                    self.cast(start, form, number);
                }
            }
            Arg::Bits(value, number) if self.module.types.space(self.type_of(value)).is_some() => {
                self.pointer_as_integer(value, number);
            }
            Arg::Bits(value, number) => {
                let own = self.unit.number(self.type_of(value));
                self.value(value, Want::Typed { signed: number.kind == Kind::Signed });
                if (own.kind == Kind::Float) != (number.kind == Kind::Float) {
                    self.apply(start, "as_", number);
                }
            }
            Arg::Lane(value, want, lane) => {
                self.operand(value, want, Level::Postfix);
                put!(self.out, format!(".s{lane:x}"));
            }
            Arg::Pointer(pointer, pointee) => _ = self.pointer_to(pointer, pointee),
            Arg::PointerAs(pointer, pointee) => {
                let form = self.address(pointer);
                self.cast_pointer(start, form, self.space_of(pointer), pointee);
            }
            Arg::Untyped(pointer) => self.argument(Arg::PointerAs(pointer, "void")),
            Arg::Text(text) => self.out.push_str(text),
        }
    }

    /// The type of a parameter that takes the argument, ready for a name to follow.
    fn argument_type(&mut self, arg: Arg) -> Option<String> {
        let mut ty = String::new();
        match arg {
            Arg::Number(value, want) if want.is_signed() => {
                put!(ty, self.unit.number(self.type_of(value)).signed_if(true).name(), ' ')
            }
            Arg::Number(value, _) => self.unit.value_type(&mut ty, self.type_of(value), Type::VOID),
            Arg::Cast(_, number) | Arg::Bits(_, number) => put!(ty, number.name(), ' '),
            Arg::Lane(value, want, _) => {
                put!(ty, self.unit.number(self.type_of(value)).signed_if(want.is_signed()).lane().name(), ' ')
            }
            Arg::Pointer(pointer, pointee) => self.unit.pointer_type(&mut ty, self.space_of(pointer), pointee),
            Arg::PointerAs(pointer, pointee) => put!(ty, self.unit.qualifier(self.space_of(pointer)), pointee, " *"),
            Arg::Untyped(pointer) => return self.argument_type(Arg::PointerAs(pointer, "void")),
            Arg::Text(_) => return None,
        }
        Some(ty)
    }

    /// Calls a built-in whose integer `result` may be narrower or wider than the `ty` wanted.
    fn call_for_integer(&mut self, name: &str, args: &[Arg], result: Number, ty: Type) -> Form {
        let (start, wanted) = (self.out.len(), self.unit.number(ty));
        let form = self.call(name, args, Some(result));
        if wanted.bits == result.bits { form } else { self.cast(start, form, wanted) }
    }

    /// `size_t` is taken for 64 bits, so that a 32-bit module casts it, and builds on either kind of device.
    const SIZE: Number = Number::scalar(Kind::Unsigned, 64);

    fn work_item(&mut self, op: WorkItem, args: &[Value], ty: Type) -> Form {
        let args: Args = args.iter().map(|&dimension| Arg::Number(dimension, Want::OPERAND)).collect();
        if op >= WorkItem::SubGroupSize {
            self.need_sub_groups();
        }
        if op >= WorkItem::SubGroupEqMask {
            self.unit.need_extension("cl_khr_subgroup_ballot");
            return self.call(op.name(), &[], Some(Number { lanes: 4, ..Number::UINT }));
        }
        let result = if op <= WorkItem::LocalLinearId { Self::SIZE } else { Number::UINT };
        let in_version_1 = match op {
            _ if self.unit.has_opencl_2() => None,
            WorkItem::EnqueuedLocalSize => Some(
                "(uint d) {\n#if __OPENCL_C_VERSION__ >= 200\n    return get_enqueued_local_size(d);\n#else\n    \
                 return get_local_size(d);\n#endif\n}",
            ),
            WorkItem::LocalLinearId => Some(
                "(void) {\n    return (get_local_id(2) * get_local_size(1) + get_local_id(1)) * get_local_size(0) + get_local_id(0);\n}",
            ),
            WorkItem::GlobalLinearId => Some(
                "(void) {\n    size_t id = 0;\n    \
                 for (int d = 2; d >= 0; d--) id = id * get_global_size(d) + get_global_id(d) - get_global_offset(d);\n    return id;\n}",
            ),
            _ => None,
        };
        match in_version_1 {
            Some(definition) => {
                let name = self.unit.helper(op.name(), format!("static size_t ${definition}"));
                self.call_for_integer(&name, &args, result, ty)
            }
            None => self.call_for_integer(op.name(), &args, result, ty),
        }
    }
}
