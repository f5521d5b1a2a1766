//! Changes the types of values and of memory, for the passes that remove a kind of type.
//!
//! [`values`] turns each value of a type into parts, wherever it flows. [`memory`] gives variables other types
//! with the same bytes. Pointers are opaque, so neither needs the other to leave a valid module.

mod access;
pub mod bits;
mod members;
mod memory;
mod shapes;
mod signatures;
mod sweep;

pub use memory::{Storage, differs_in_layout, memory, memory_from_layout};
pub use shapes::member_types;
pub use signatures::functions_pointed_to;
pub use sweep::{Values, reemit, values};

use planish_ir::*;
use smallvec::SmallVec;

/// The values that stand for one value. A value whose type stays is its own only part.
pub type Parts = SmallVec<Value, 8>;

/// What becomes of the values of a type.
pub enum Form {
    /// They stay, unless a member or lane changes. Then this means [`Form::Members`].
    Same,
    /// A struct, array or vector becomes the parts of its members, in order.
    Members,
    /// One value of each of these types. A vector's parts must be vectors of its lane's parts.
    Parts(SmallVec<Type, 2>),
}

/// One way to change types. [`values`] sees to whatever only moves values about: phis, selects, members and lanes,
/// calls, parameters, results, and accesses through a pointer that stays.
///
/// `constant`, `load`, `store` and `keeps_bytes` are asked only about [`Form::Parts`]. Their defaults suit a single
/// part that has the value's own bytes.
pub trait Lowering {
    fn form(&self, types: &mut Types, ty: Type) -> Form;

    /// Emits any other instruction whose result or operand changes, and gives the parts of its result.
    /// The operands still have their old types, and [`Values::parts`] gives what stands for them.
    fn lower(&self, values: &mut Values, build: &mut Builder, id: InstId, inst: Inst) -> Result<Parts>;

    /// The parts, which are constants too.
    fn constant(&self, module: &mut Module, constant: Const) -> Result<Parts> {
        let part = only_part_type(self, &mut module.types, module.constants.ty(constant));
        Ok(Parts::from([bits::reinterpret(module, constant, part)?.into()]))
    }

    fn load(&self, build: &mut Builder, ty: Type, pointer: Value, access: Access) -> Result<Parts> {
        let part = only_part_type(self, &mut build.module.types, ty);
        Ok(Parts::from([build.load(part, pointer, access)]))
    }

    fn store(&self, build: &mut Builder, _ty: Type, pointer: Value, parts: &[Value], access: Access) -> Result<()> {
        build.store(pointer, parts[0], access);
        Ok(())
    }

    /// Whether a kernel can take the only part in place of the value. If not, it takes the value `byval`.
    fn keeps_bytes(&self, _ty: Type) -> bool {
        false
    }

    /// Whether the aim is to be rid of aggregates. Then the signatures that others rely on keep theirs, and no
    /// function returns its parts in a struct.
    fn removes_aggregates(&self) -> bool {
        false
    }
}

fn only_part_type(lowering: &(impl Lowering + ?Sized), types: &mut Types, ty: Type) -> Type {
    if let Form::Parts(parts) = lowering.form(types, ty) { parts[0] } else { ty }
}

/// The error for an instruction that a [`Lowering`] has no rule for.
pub fn cannot_lower(build: &Builder, id: InstId, is_culprit: impl Fn(Type) -> bool) -> Error {
    let mut culprit = build.body[id].ty;
    build.body.for_each_operand(id, |operand| {
        if !is_culprit(culprit) {
            culprit = build.ty(operand);
        }
    });
    unsupported!("`{}` on {} is not supported", build.body[id].inst.name(), build.module.describe(culprit))
}
