//! Loads and stores values as their parts, at the offsets of the data layout.

use super::shapes::member;
use super::{Parts, Values, bits};
use planish_ir::*;

impl Values<'_> {
    /// Loads a value of the old type `ty`.
    pub fn load(&self, build: &mut Builder, ty: Type, pointer: Value, access: Access) -> Result<Parts> {
        let mut parts = Parts::with_capacity(self.accessed_parts(build, ty, access)?);
        self.for_each_leaf(build, ty, 0, &mut |build, ty, offset| {
            let (pointer, access) = (build.offset_by(pointer, offset as i64), access.at_offset(offset));
            match (self.changes(ty), self.shapes.is_by_members(ty)) {
                (false, _) => parts.push(build.load(ty, pointer, access)),
                (true, false) => parts.extend(self.lowering.load(build, ty, pointer, access)?),
                (true, true) => parts.extend(bits::load_lanes(build, ty, pointer, access)),
            }
            Ok(())
        })?;
        Ok(parts)
    }

    /// Stores the parts of a value of the old type `ty`.
    pub fn store(&self, build: &mut Builder, ty: Type, pointer: Value, parts: &[Value], access: Access) -> Result<()> {
        self.accessed_parts(build, ty, access)?;
        let mut rest = parts;
        self.for_each_leaf(build, ty, 0, &mut |build, ty, offset| {
            let parts = rest.split_off(..self.shapes.count(ty) as usize).expect("each leaf has its parts");
            let (pointer, access) = (build.offset_by(pointer, offset as i64), access.at_offset(offset));
            match (self.changes(ty), self.shapes.is_by_members(ty)) {
                (false, _) => build.store(pointer, parts[0], access),
                (true, false) => self.lowering.store(build, ty, pointer, parts, access)?,
                (true, true) => bits::store_bits(build, ty, pointer, parts, access),
            }
            Ok(())
        })
    }

    fn accessed_parts(&self, build: &Builder, ty: Type, access: Access) -> Result<usize> {
        match self.shapes.checked_count(build.module, ty)? {
            _ if build.module.types.holds(ty).contains(Holds::UNSIZED) => {
                Err(unsupported!("planish does not know where the members of {} lie", build.module.describe(ty)))
            }
            2.. if access.atomic.is_some() => {
                Err(unsupported!("an atomic access to {} is not supported", build.module.describe(ty)))
            }
            count => Ok(count),
        }
    }

    /// A vector whose lanes share bytes counts as one leaf.
    fn for_each_leaf(
        &self,
        build: &mut Builder,
        ty: Type,
        offset: u64,
        visit: &mut impl FnMut(&mut Builder, Type, u64) -> Result<()>,
    ) -> Result<()> {
        let types = &build.module.types;
        if !self.shapes.is_by_members(ty) || !types.bits(types.scalar(ty)).is_multiple_of(8) {
            return visit(build, ty, offset);
        }
        self.shapes.members(types, ty).try_for_each(|index| {
            let (inner, start) = member(&build.module.types, ty, index);
            self.for_each_leaf(build, inner, offset + start, visit)
        })
    }
}
