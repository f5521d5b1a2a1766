//! Reads and writes the members of values that are held as parts.

use super::shapes::member;
use super::{Parts, Values, reemit};
use planish_ir::*;

impl Values<'_> {
    pub(super) fn extract(&mut self, build: &mut Builder, whole: Value, path: &[u32]) -> Result<Parts> {
        let run = self.run(build, whole)?;
        let (first, ty, rest) = self.shapes.locate(&build.module.types, build.ty(whole), path);
        let parts = &self.pool[run.start + first..][..self.shapes.count(ty) as usize];
        Ok(parts.iter().map(|&part| rest.iter().fold(part, |outer, &index| build.extract(outer, index))).collect())
    }

    /// The last user of a value takes its run over, so that filling an array member by member takes linear time.
    pub(super) fn insert(
        &mut self,
        build: &mut Builder,
        id: InstId,
        whole: Value,
        value: Value,
        path: &[u32],
    ) -> Result<()> {
        let (run, parts) = (self.run(build, whole)?, self.parts(build, value)?);
        let mut start = run.start;
        if whole.as_inst().is_none_or(|whole| self.uses_left[whole] != 1) {
            self.spend(run.len())?;
            start = self.pool.len();
            self.pool.extend_from_within(run);
        }
        self.starts[id] = start as u32;
        self.spend(parts.len())?;
        let (first, _, rest) = self.shapes.locate(&build.module.types, build.ty(whole), path);
        for (slot, value) in self.pool[start + first..].iter_mut().zip(parts) {
            *slot = if rest.is_empty() {
                value
            } else {
                let path = build.body.list(rest);
                build.push(Inst::Insert { aggregate: *slot, value, path }, build.ty(*slot)).into()
            };
        }
        Ok(())
    }

    /// Leaves an instruction with its structs and arrays, which are put together before it and taken apart after it.
    pub fn keep_whole(&mut self, build: &mut Builder, id: InstId) -> Result<Parts> {
        let mut operands = build.body.operands(id);
        for operand in &mut operands {
            *operand = self.whole(build, *operand)?;
        }
        let result = reemit(build, id, &operands, build.body[id].ty);
        self.drop_tail_marker(build, result);
        self.take_apart(build, result)
    }

    /// A value of a type that changes only by members, put together again.
    pub(super) fn whole(&mut self, build: &mut Builder, value: Value) -> Result<Value> {
        if value.as_const().is_some() {
            return Ok(value);
        }
        let parts = self.parts(build, value)?;
        Ok(self.put_together(build, build.ty(value), &mut parts.into_iter()))
    }

    fn put_together(&self, build: &mut Builder, ty: Type, parts: &mut impl Iterator<Item = Value>) -> Value {
        if !self.shapes.is_by_members(ty) {
            return parts.next().expect("each leaf has a part");
        }
        let members: Parts = (self.shapes.members(&build.module.types, ty))
            .map(|index| self.put_together(build, member(&build.module.types, ty, index).0, parts))
            .collect();
        if members.is_empty() { build.zero(ty) } else { build.construct(ty, &members) }
    }

    pub(super) fn take_apart(&self, build: &mut Builder, whole: Value) -> Result<Parts> {
        let mut parts = Parts::with_capacity(self.shapes.checked_count(build.module, build.ty(whole))?);
        self.push_leaves(build, whole, &mut parts);
        Ok(parts)
    }

    fn push_leaves(&self, build: &mut Builder, whole: Value, parts: &mut Parts) {
        let ty = build.ty(whole);
        if !self.shapes.is_by_members(ty) {
            return parts.push(whole);
        }
        for index in self.shapes.members(&build.module.types, ty) {
            let member = build.extract(whole, index as u32);
            self.push_leaves(build, member, parts);
        }
    }
}
