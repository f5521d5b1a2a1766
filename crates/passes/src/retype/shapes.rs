//! For each type, whether its values change, and into how many parts of which types.

use super::{Form, Lowering};
use planish_ir::*;
use smallvec::SmallVec;

enum Shape {
    Same,
    /// For a struct, `starts` has the position of each member's first part.
    Members {
        count: u64,
        starts: Box<[u64]>,
    },
    Parts(SmallVec<Type, 2>),
}

/// Covers the types that there were at the start. Those made later stay as they are.
pub struct Shapes(Vec<Shape>);

impl Shapes {
    /// `None` if no type changes.
    pub fn new(types: &mut Types, lowering: &dyn Lowering) -> Option<Shapes> {
        let mut shapes = Shapes(Vec::with_capacity(types.all().len()));
        for ty in types.all() {
            let shape = match lowering.form(types, ty) {
                Form::Parts(parts) => Shape::Parts(parts),
                Form::Same if !member_types(types, ty).any(|member| shapes.changes(member)) => Shape::Same,
                Form::Same | Form::Members => shapes.by_members(types, ty),
            };
            shapes.0.push(shape);
        }
        shapes.0.iter().any(|shape| !matches!(shape, Shape::Same)).then_some(shapes)
    }

    fn by_members(&self, types: &Types, ty: Type) -> Shape {
        let mut count = 0u64;
        let starts = match types.kind(ty) {
            TypeKind::Array { element, .. } | TypeKind::Vector { element, .. } => {
                count = self.count(element).saturating_mul(types.member_count(ty));
                Box::default()
            }
            _ => (member_types(types, ty))
                .map(|member| {
                    let next = count.saturating_add(self.count(member));
                    std::mem::replace(&mut count, next)
                })
                .collect(),
        };
        Shape::Members { count, starts }
    }

    #[inline]
    fn shape(&self, ty: Type) -> &Shape {
        self.0.get(ty.index()).unwrap_or(&Shape::Same)
    }

    #[inline]
    pub fn changes(&self, ty: Type) -> bool {
        !matches!(self.shape(ty), Shape::Same)
    }

    #[inline]
    pub fn is_by_members(&self, ty: Type) -> bool {
        matches!(self.shape(ty), Shape::Members { .. })
    }

    #[inline]
    pub fn count(&self, ty: Type) -> u64 {
        match self.shape(ty) {
            Shape::Same => 1,
            Shape::Members { count, .. } => *count,
            Shape::Parts(parts) => parts.len() as u64,
        }
    }

    /// The count of a type whose values are about to be taken apart.
    pub fn checked_count(&self, module: &Module, ty: Type) -> Result<usize> {
        match self.count(ty) {
            count @ ..=limits::VALUE_PARTS => Ok(count as usize),
            _ => Err(too_large!("a value of type {} has more than {} parts", module.describe(ty), limits::VALUE_PARTS)
                .help("keep it in memory, and copy it with `llvm.memcpy`")),
        }
    }

    /// The members to visit in a type that goes by members: none where there is no part to find, however many.
    pub fn members(&self, types: &Types, ty: Type) -> std::ops::Range<u64> {
        0..if self.count(ty) == 0 { 0 } else { types.member_count(ty) }
    }

    /// Follows `path` for as long as types go by members: the first part there, its type, and the path that is left.
    pub fn locate<'p>(&self, types: &Types, mut ty: Type, mut path: &'p [u32]) -> (usize, Type, &'p [u32]) {
        let mut first = 0;
        while let (Shape::Members { starts, .. }, [index, rest @ ..]) = (self.shape(ty), path) {
            (ty, path) = (member(types, ty, u64::from(*index)).0, rest);
            first += starts.get(*index as usize).copied().unwrap_or_else(|| u64::from(*index) * self.count(ty));
        }
        (first as usize, ty, path)
    }

    pub fn part_types(&self, module: &Module, ty: Type) -> Result<SmallVec<Type, 8>> {
        let mut parts = SmallVec::with_capacity(self.checked_count(module, ty)?);
        self.push_part_types(&module.types, ty, &mut parts);
        Ok(parts)
    }

    fn push_part_types(&self, types: &Types, ty: Type, parts: &mut SmallVec<Type, 8>) {
        match self.shape(ty) {
            Shape::Same => parts.push(ty),
            Shape::Parts(own) => parts.extend(own),
            Shape::Members { .. } => {
                self.members(types, ty).for_each(|index| self.push_part_types(types, member(types, ty, index).0, parts))
            }
        }
    }
}

/// The type and offset of a member that is known to exist.
pub fn member(types: &Types, ty: Type, index: u64) -> (Type, u64) {
    types.member(ty, index).expect("the index is in range")
}

/// Each member of a struct, or the one element type of an array or vector.
pub fn member_types(types: &Types, ty: Type) -> impl Iterator<Item = Type> {
    let (element, members) = match types.kind(ty) {
        TypeKind::Array { element, .. } | TypeKind::Vector { element, .. } => (Some(element), &[][..]),
        TypeKind::Struct(id) => (None, &types[id].members[..]),
        _ => (None, &[][..]),
    };
    element.into_iter().chain(members.iter().copied())
}
