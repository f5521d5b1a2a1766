//! What the work-items of a work-group or sub-group do together.

use super::{Arg, Args};
use crate::function::Printer;
use crate::function::form::{Form, Level, Repr, Want};
use crate::number::{Kind, Number};
use planish_ir::*;

impl Printer<'_, '_> {
    pub(super) fn need_sub_groups(&mut self) {
        self.unit.need_opencl_2("sub-group functions");
        self.unit.need_extension("cl_khr_subgroups");
    }

    pub(super) fn group(&mut self, scope: Scope, op: GroupOp, values: &[Value], ty: Type) -> Form {
        use GroupOp::*;
        let Some(function) = op.opencl_function(scope, values.len(), ty) else {
            return self.refuse(&format!("`{}` over this set of work-items", op.name()));
        };
        match scope {
            _ if matches!(op, AsyncCopy | WaitEvents) => return self.async_copy(op, values),
            Scope::SubGroup => self.need_sub_groups(),
            _ => self.unit.need_opencl_2("work-group functions"),
        }
        function.extension.into_iter().for_each(|extension| self.unit.need_extension(extension));
        let name = function.name;
        let signed = matches!(op, Combine { combine: planish_ir::Combine::SMin | planish_ir::Combine::SMax, .. });
        let coordinate = if scope == Scope::WorkGroup { Self::SIZE } else { Number::UINT };
        let mut args: Args = values.iter().map(|&value| Arg::Cast(value, coordinate)).collect();
        if let Some(&first) = values.first() {
            let is_truth = self.type_of(first) == Type::BOOL;
            args[0] = if is_truth { Arg::Cast(first, Number::INT) } else { Arg::Number(first, Want::Typed { signed }) };
        }
        if ty == Type::BOOL {
            self.call(&name, &args, Some(Number::INT));
            self.out.push_str(" != 0");
            return Form::new(Level::Comparison, Repr::Exact);
        }
        let result = self.unit.number(ty).signed_if(signed);
        // Work-group functions start at 32 bits, and so do those of sub-groups where a driver lacks an extension.
        let is_narrow = result.lane().is_promoted();
        let is_widened = is_narrow && (signed || scope == Scope::WorkGroup);
        if is_narrow && !is_widened {
            self.unit.need_extension("cl_khr_subgroup_extended_types");
        }
        let (start, given) = (self.out.len(), if is_widened { Number { bits: 32, ..result } } else { result });
        let form = if result.is_vector() && op != Ballot {
            self.by_lanes(&name, values[0], args, given)
        } else {
            if is_widened {
                args[0] = Arg::Cast(values[0], given);
            }
            self.call(&name, &args, Some(given))
        };
        if !is_widened {
            form
        } else if signed {
            // Saturation keeps the identity of a signed `min` or `max`.
            self.prefix(start, &["convert_", result.name(), "_sat("]);
            self.out.push(')');
            Form::atom(Repr::Signed)
        } else if result.is_vector() {
            self.apply(start, "convert_", result)
        } else {
            self.cast(start, form, result)
        }
    }

    /// Most group functions take only scalars.
    fn by_lanes(&mut self, name: &str, vector: Value, mut args: Args, result: Number) -> Form {
        put!(self.out, '(', result.name(), ")(");
        for lane in 0..result.lanes {
            self.out.push_str(if lane == 0 { "" } else { ", " });
            args[0] = Arg::Lane(vector, Want::Typed { signed: result.kind == Kind::Signed }, lane);
            self.call(name, &args, Some(result.lane()));
        }
        self.out.push(')');
        Form::new(Level::Unary, Repr::of(result))
    }

    fn async_copy(&mut self, op: GroupOp, values: &[Value]) -> Form {
        let count = |value: Value| Arg::Number(value, Want::OPERAND);
        let &[to, from, elements, stride, event, element] = values else {
            return self.call(op.name(), &[count(values[0]), Arg::PointerAs(values[1], "event_t")], None);
        };
        let element = self.type_of(element);
        let mut args: Args =
            [Arg::Pointer(to, element), Arg::Pointer(from, element), count(elements)].into_iter().collect();
        let is_dense = self.module.as_bits(stride) == Some(1);
        args.extend((!is_dense).then_some(count(stride)).into_iter().chain([Arg::exact(event)]));
        let name = if is_dense { "async_work_group_copy" } else { op.name() };
        if self.unit.overrides(name) {
            self.call_overridden(name, &args, "event_t");
            return Form::atom(Repr::Exact);
        }
        self.call_helper(name, &args)
    }
}
