//! Barriers, and what the work-items of a group do together.

use super::*;
use crate::builtins::opencl::atomics::SCOPES;

/// What the calls for all lanes of a group operation share.
struct GroupCall {
    name: String,
    scope: Scope,
    signed: bool,
    /// The operands after the first.
    rest: Arguments,
}

impl Speller<'_, '_> {
    pub(super) fn barrier(&mut self, execution: Scope, reach: Scope, memories: Memories) -> Result<Value> {
        let flags = self.build.int(Type::I32, memories.bits().into());
        let flags = self.number(flags, false)?;
        let name = match execution {
            Scope::SubGroup => "sub_group_barrier",
            Scope::WorkGroup if reach <= execution => return self.mangled("barrier", &[flags], Type::VOID),
            Scope::WorkGroup => "work_group_barrier",
            _ => return Err(unsupported!("OpenCL C has barriers only for work-groups and sub-groups")),
        };
        let scope = SCOPES.iter().position(|&scope| scope == reach.max(execution)).unwrap_or_default();
        let scope = (
            self.build.int(Type::I32, scope as i64),
            Parameter { enumeration: Some("memory_scope"), ..Parameter::VOID },
        );
        self.mangled(name, &[flags, scope], Type::VOID)
    }

    pub(super) fn group(&mut self, scope: Scope, op: GroupOp, values: &[Value], ty: Type) -> Result<Value> {
        let Some(GroupFunction { name, .. }) = op.opencl_function(scope, values.len(), ty) else {
            return Err(unsupported!("OpenCL C has no `{}` over this set of work-items", op.name()));
        };
        if matches!(op, GroupOp::AsyncCopy | GroupOp::WaitEvents) {
            return self.async_copy(&name, values, ty);
        }
        let signed = matches!(op, GroupOp::Combine { combine: Combine::SMin | Combine::SMax, .. });
        let mut rest = Arguments::new();
        for &value in values.iter().skip(1) {
            rest.push(if scope == Scope::WorkGroup {
                self.size(value)?
            } else {
                let operand = self.build.resize(value, Type::I32, false);
                self.number(operand, op == GroupOp::Rotate && rest.is_empty())?
            });
        }
        let (call, element) = (GroupCall { name, scope, signed, rest }, self.build.module.types.scalar(ty));
        if element == ty || op == GroupOp::Ballot {
            return self.group_call(&call, values.first().copied(), ty);
        }
        // Most of these functions take only scalars.
        let mut lanes = self.build.extract_all(values[0]);
        for lane in &mut lanes {
            *lane = self.group_call(&call, Some(*lane), element)?;
        }
        Ok(self.build.construct(ty, &lanes))
    }

    /// Truth values go as `int`, and so do narrower integers in a work-group.
    fn group_call(&mut self, call: &GroupCall, first: Option<Value>, ty: Type) -> Result<Value> {
        let GroupCall { ref name, scope, signed, ref rest } = *call;
        let is_widened = |ty: Type| ty == Type::BOOL || scope == Scope::WorkGroup && matches!(ty, Type::I8 | Type::I16);
        let mut args = Arguments::new();
        if let Some(value) = first {
            let own = self.build.ty(value);
            let value = if is_widened(own) { self.build.resize(value, Type::I32, signed) } else { value };
            args.push(self.number(value, signed || own == Type::BOOL)?);
        }
        args.extend(rest.iter().copied());
        if !is_widened(ty) {
            return self.mangled(name, &args, ty);
        }
        let answer = self.mangled(name, &args, Type::I32)?;
        if ty == Type::BOOL {
            Ok(self.build.compare_with(IntPredicate::Ne, answer, 0))
        } else if signed {
            // Saturation keeps the identity of a signed `min` or `max`.
            self.convert(Conversion { from_signed: true, to_signed: true, saturate: true, rounding: None }, answer, ty)
        } else {
            Ok(self.build.resize(answer, ty, false))
        }
    }

    fn async_copy(&mut self, name: &str, values: &[Value], ty: Type) -> Result<Value> {
        let &[to, from, count, stride, event, element] = values else {
            let event = Parameter { base: Base::Handle(Handle::Event), ..Parameter::VOID };
            return self.mangled(name, &[self.number(values[0], true)?, self.pointer(values[1], event, false)], ty);
        };
        let element = self.number(element, false)?.1;
        let (to, from) = (self.pointer(to, element, false), self.pointer(from, element, true));
        let args = [to, from, self.size(count)?, self.size(stride)?, self.number(event, false)?];
        self.mangled(name, &args, ty)
    }
}
