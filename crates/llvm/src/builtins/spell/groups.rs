//! Barriers, and what the work-items of a group do together.

use super::*;
use crate::builtins::opencl::atomics::SCOPES;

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
        let mut args = Arguments::new();
        for &value in values {
            args.push(match self.build.ty(value) {
                Type::BOOL => {
                    let truth = self.build.resize(value, Type::I32, false);
                    self.number(truth, true)?
                }
                _ if args.is_empty() => self.number(value, signed)?,
                _ if scope == Scope::WorkGroup => self.size(value)?,
                _ => {
                    let operand = self.build.resize(value, Type::I32, false);
                    self.number(operand, op == GroupOp::Rotate && args.len() == 1)?
                }
            });
        }
        if ty == Type::BOOL {
            let answer = self.mangled(&name, &args, Type::I32)?;
            return Ok(self.build.compare_with(IntPredicate::Ne, answer, 0));
        }
        let element = self.build.module.types.scalar(ty);
        if element == ty || op == GroupOp::Ballot {
            return self.mangled(&name, &args, ty);
        }
        // Most of these functions take only scalars.
        let mut lanes = self.build.extract_all(values[0]);
        for lane in &mut lanes {
            args[0] = self.number(*lane, signed)?;
            *lane = self.mangled(&name, &args, element)?;
        }
        Ok(self.build.construct(ty, &lanes))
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
