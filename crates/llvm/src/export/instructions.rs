//! Rewrites the instructions that LLVM spells otherwise than the IR does.

use super::Version;
use super::intrinsics::Intrinsics;
use super::newer::has_atomic;
use crate::attribute::marker;
use crate::import::Cast;
use planish_ir::*;
use rustc_hash::FxHashMap;
use std::borrow::Cow;

pub fn prepare(module: &mut Module, version: Version) -> Result<()> {
    let mut intrinsics = Intrinsics::new(module, version);
    for function in module.defined() {
        let Some(body) = &module.functions[function].body else { continue };
        let needs_work = |id: InstId| match body[id].inst {
            Inst::Extract { aggregate, path } | Inst::Insert { aggregate, path, .. } => {
                ends_in_lane(&module.types, module.type_of(body, aggregate), &body[path])
            }
            Inst::Construct { .. } | Inst::Builtin { .. } | Inst::Debug { .. } => true,
            Inst::Copy { .. } | Inst::Fill { .. } | Inst::Lifetime { .. } => true,
            Inst::AtomicUpdate { op, .. } => !has_atomic(version, op),
            _ => false,
        };
        if body.of_kinds(!(Kinds::CALL | Kinds::ALLOCA | Kinds::REINTERPRET)).any(needs_work) {
            module.rewrite(function, |build, id, inst| rewrite(build, id, inst, &mut intrinsics))?;
        }
    }
    Ok(())
}

fn ends_in_lane(types: &Types, whole: Type, path: &[u32]) -> bool {
    types.holds(whole).contains(Holds::VECTOR)
        && types.at_path(whole, &path[..path.len() - 1]).is_some_and(|parent| types.lanes(parent).is_some())
}

fn rewrite(build: &mut Builder, id: InstId, inst: Inst, intrinsics: &mut Intrinsics) -> Result<Rewrite> {
    let ty = build.body[id].ty;
    Ok(match inst {
        Inst::Extract { aggregate, path }
            if ends_in_lane(&build.module.types, build.ty(aggregate), &build.body[path]) =>
        {
            let (vector, index, _) = lane_at(build, aggregate, path);
            Rewrite::Replace(build.push(Inst::ExtractLane { vector, index }, ty).into())
        }
        Inst::Insert { aggregate, value, path } if ends_in_lane(&build.module.types, ty, &build.body[path]) => {
            let (vector, index, path) = lane_at(build, aggregate, path);
            let value = build.push(Inst::InsertLane { vector, value, index }, build.ty(vector)).into();
            let whole =
                if path.is_empty() { value } else { build.push(Inst::Insert { aggregate, value, path }, ty).into() };
            Rewrite::Replace(whole)
        }
        Inst::Construct { members } => Rewrite::Replace(construct(build, ty, members)),
        Inst::Copy { .. } | Inst::Fill { .. } | Inst::Lifetime { .. } | Inst::Debug { .. } => {
            intrinsics.call(build, id)
        }
        Inst::Builtin { .. } => return Err(unsupported!("the built-in `{}` has no spelling in LLVM IR", inst.name())),
        Inst::AtomicUpdate { op, .. } if !has_atomic(intrinsics.version, op) => {
            return Err(super::too_new(&format!("atomicrmw {}", op.name()), intrinsics.version));
        }
        _ => Rewrite::Keep,
    })
}

/// The vector in which `path` ends, the lane, and the path to that vector.
fn lane_at(build: &mut Builder, aggregate: Value, path: List<u32>) -> (Value, Value, List<u32>) {
    let mut steps = build.body.copied(path);
    let (index, path) = (build.int(Type::I32, steps.pop().unwrap_or(0).into()), build.body.list(&steps));
    match build.module.types.at_path(build.ty(aggregate), &steps) {
        Some(ty) if !path.is_empty() => (build.push(Inst::Extract { aggregate, path }, ty).into(), index, path),
        _ => (aggregate, index, path),
    }
}

fn construct(build: &mut Builder, ty: Type, members: List<Value>) -> Value {
    let mut whole = build.module.constants.intern(ty, Constant::Poison).into();
    for (position, value) in (0..).zip(build.body.copied(members)) {
        whole = if build.module.types.lanes(ty).is_some() {
            let index = build.int(Type::I32, position.into());
            build.push(Inst::InsertLane { vector: whole, value, index }, ty).into()
        } else {
            build.insert(whole, value, position)
        };
    }
    whole
}

/// Those of `hints` that LLVM allows on this operation, whose result is a `ty`.
#[inline]
pub fn legal_hints(types: &Types, inst: &Inst, ty: Type, hints: Hints, version: Version) -> Hints {
    use {BinaryOp::*, CastOp::*};
    const NO_WRAP: Hints = Hints::NO_UNSIGNED_WRAP.union(Hints::NO_SIGNED_WRAP);
    let (allowed, since) = match *inst {
        _ if hints.is_empty() => return hints,
        Inst::Binary { op: Add | Sub | Mul | Shl, .. } => (NO_WRAP, 0),
        Inst::Binary { op: UDiv | SDiv | LShr | AShr, .. } => (Hints::EXACT, 0),
        Inst::Binary { op: Or, .. } => (Hints::DISJOINT, 18),
        Inst::Cast { op: ZExt, .. } => (Hints::NON_NEGATIVE, 18),
        Inst::Cast { op: UiToFp, .. } if version.has(23) => (Hints::NON_NEGATIVE | Hints::FAST, 0),
        Inst::Cast { op: UiToFp, .. } => (Hints::NON_NEGATIVE, 19),
        Inst::Cast { op: SiToFp, .. } => (Hints::FAST, 23),
        Inst::Cast { op: Trunc, .. } => (NO_WRAP, 19),
        Inst::Cast { op: FpTrunc | FpExt, .. } => (Hints::FAST, 20),
        Inst::IntCompare { .. } => (Hints::SAME_SIGN, 20),
        Inst::Gep { .. } if version.has(19) => (NO_WRAP | Hints::IN_BOUNDS, 0),
        Inst::Gep { .. } => (Hints::IN_BOUNDS, 0),
        Inst::FloatCompare { .. } | Inst::Negate { .. } => (Hints::FAST, 0),
        Inst::Binary { .. }
        | Inst::Select { .. }
        | Inst::Phi { .. }
        | Inst::Call { .. }
        | Inst::CallIndirect { .. }
            if let Some(since) = fast_math_since(types, ty) =>
        {
            (Hints::FAST, since)
        }
        _ => return Hints::empty(),
    };
    if version.has(since) { hints & allowed } else { Hints::empty() }
}

/// The version from which a result of this type may have fast-math flags.
fn fast_math_since(types: &Types, ty: Type) -> Option<u32> {
    match types.kind(ty) {
        TypeKind::Array { element, .. } => fast_math_since(types, element).filter(|&since| since == 0),
        TypeKind::Struct(id) => {
            let StructType { name: None, members, .. } = &types[id] else { return None };
            members.first().filter(|&&first| types.is_float(first) && members.iter().all(|&ty| ty == first)).map(|_| 20)
        }
        _ => types.is_float(ty).then_some(0),
    }
}

/// The cast that LLVM has for `op` between these types.
#[inline]
pub fn cast_form(module: &Module, op: CastOp, [from, to]: [Type; 2], notes: Notes, version: Version) -> Cast {
    let is_byte = |ty: Type| module.types.is_byte(module.types.scalar(ty));
    match op {
        CastOp::PtrToInt | CastOp::IntToPtr if is_byte(from) || is_byte(to) => Cast::Plain(CastOp::Bitcast),
        CastOp::PtrToInt if version.has(22) && super::noted(module, notes).any(|note| note.1 == marker::ADDRESS) => {
            Cast::Address
        }
        _ => Cast::Plain(op),
    }
}

/// LLVM's phis have an entry for each edge. This counts the edges that repeat an earlier one.
#[derive(Default)]
pub struct Edges(FxHashMap<(Block, Block), usize>);

impl Edges {
    pub fn new(body: &Body) -> Edges {
        let (mut repeats, mut last_source) = (FxHashMap::default(), vec![None; body.blocks.len()]);
        for &from in &body.order {
            for to in body.successors(from).filter(|to| last_source[to.index()].replace(from) == Some(from)) {
                *repeats.entry((from, to)).or_default() += 1;
            }
        }
        Edges(repeats)
    }

    /// The entries of a phi in `block`, once for each edge, and in the input's order while that still fits.
    pub fn entries<'b>(
        &self,
        module: &Module,
        block: Block,
        incoming: &'b [Incoming],
        notes: Notes,
    ) -> Cow<'b, [Incoming]> {
        if self.0.is_empty() {
            return incoming.into();
        }
        let edges = |entry: &Incoming| 1 + self.0.get(&(entry.from, block)).unwrap_or(&0);
        let mut order: Vec<usize> =
            (0..).zip(incoming).flat_map(|(at, entry)| std::iter::repeat_n(at, edges(entry))).collect();
        if let Some(text) = super::noted(module, notes).find_map(|note| note.1.strip_prefix(marker::EDGES)) {
            let noted: Vec<usize> = text.split(' ').filter_map(|position| position.parse().ok()).collect();
            let mut left: Vec<usize> = incoming.iter().map(edges).collect();
            let take =
                |&position: &usize| left.get_mut(position).filter(|left| **left > 0).map(|left| *left -= 1).is_some();
            if noted.len() == order.len() && noted.iter().all(take) {
                order = noted;
            }
        }
        order.into_iter().map(|position| incoming[position]).collect()
    }
}
