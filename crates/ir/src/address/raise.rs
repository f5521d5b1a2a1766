//! Turns a distance in bytes back into a path through a type.

use super::{Offset, Term};
use crate::*;
use smallvec::SmallVec;

/// One index of a raised path.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    /// Counted in elements, not in bytes. It may lie outside its array.
    Element(Offset),
    Member(u32),
}

/// The indices of a GEP that adds exactly some [`Offset`] to a pointer to `source`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Path {
    pub source: Type,
    /// The first steps over whole `source`s. None leads into a vector.
    pub steps: SmallVec<Step, 4>,
    pub target: Type,
}

/// The shortest path from a pointer to `source` that covers `offset`, and then on to `wanted` if that starts there.
/// `None` if the offset leads into padding, or into the middle of a scalar or vector.
pub fn raise(types: &Types, source: Type, offset: &Offset, wanted: Option<Type>) -> Option<Path> {
    let mut rest = offset.clone();
    let mut path = Path { source, steps: SmallVec::new(), target: source };
    path.steps.push(take_elements(&mut rest, types.size(source))?);
    while rest != Offset::default() || wanted.is_some_and(|wanted| starts_with(types, path.target, wanted)) {
        let (step, inner) = match types.kind(path.target) {
            TypeKind::Array { element, .. } => (take_elements(&mut rest, types.size(element))?, element),
            TypeKind::Struct(_) => {
                let member = types.member_at(path.target, rest.constant as u64);
                let (inner, start) = types.member(path.target, member)?;
                rest.constant -= start as i64;
                ((rest.constant as u64) < types.size(inner)).then_some((Step::Member(member as u32), inner))?
            }
            _ => return None,
        };
        path.steps.push(step);
        path.target = inner;
    }
    Some(path)
}

/// Whether `inner` is the first member or element of `outer`, at any depth.
pub fn starts_with(types: &Types, mut outer: Type, inner: Type) -> bool {
    while outer > inner && types.is_aggregate(outer) {
        outer = types.member(outer, 0).map_or(Type::VOID, |(first, _)| first);
        if outer == inner {
            return true;
        }
    }
    false
}

/// Takes all whole elements out of `rest`, which leaves its constant within one element.
fn take_elements(rest: &mut Offset, size: u64) -> Option<Step> {
    let size = i64::try_from(size).ok().filter(|&size| size > 0)?;
    let whole = rest.terms.iter().filter(|term| term.stride % size == 0);
    let terms = whole.map(|term| Term { index: term.index, stride: term.stride / size }).collect();
    let constant = rest.constant.div_euclid(size);
    rest.terms.retain(|term| term.stride % size != 0);
    rest.constant = rest.constant.rem_euclid(size);
    Some(Step::Element(Offset { constant, terms }))
}

impl Path {
    /// Whether each step ends between the base and the result, so that the GEP is in bounds if those two are.
    pub fn is_monotonic(&self) -> bool {
        let (mut terms, mut forward, mut backward) = (0, 0, 0);
        for step in &self.steps {
            match step {
                Step::Member(index) => forward += usize::from(*index > 0),
                Step::Element(count) => {
                    terms += count.terms.len();
                    forward += usize::from(count.constant > 0);
                    backward += usize::from(count.constant < 0);
                }
            }
        }
        terms + backward + forward.min(1) <= 1
    }

    /// Emits the GEP. `in_bounds` says that `base` and the result lie in one object.
    pub fn emit(&self, build: &mut Builder, base: Value, in_bounds: bool) -> Value {
        let index_type = build.index_type(base);
        let mut index = |step: &Step| match step {
            Step::Member(index) => build.int(Type::I32, i64::from(*index)),
            Step::Element(count) => match count.terms[..] {
                [Term { index, stride: 1 }] if count.constant == 0 => index,
                _ => count.emit(build, index_type, 1),
            },
        };
        let indices: SmallVec<Value, 4> = self.steps.iter().map(&mut index).collect();
        let hints = if in_bounds && self.is_monotonic() { Hints::IN_BOUNDS } else { Hints::empty() };
        build.gep(self.source, base, &indices, hints)
    }
}

/// Whether a GEP over `source` only counts bytes, as those over `i8` and `[4 x i8]` do.
pub fn counts_bytes(types: &Types, source: Type) -> bool {
    matches!(types.kind(source), TypeKind::Int(8) | TypeKind::Array { element: Type::I8, .. })
}
