//! Turns each variable that is an array of arrays into one row-major array, and each address in it into one index.
//!
//! The bytes stay where they were, so a pointer that goes through a phi, a call or memory stays right. A GEP on
//! such a pointer becomes one step over the elements.

use super::derived::{Derivations, Derived};
use super::ranges::Ranges;
use super::variables::{Reshape, Reshaped, contents, peel_arrays};
use crate::Pass;
use planish_ir::address::{Address, Offset, Step, raise};
use planish_ir::*;
use smallvec::SmallVec;

pub const PASS: Pass = Pass {
    name: "flatten-arrays",
    promise: "No private, local or module variable is an array of arrays; each address is one flat index.",
    run: |module, _| run(module),
    find: Some(|module| FLATTEN.find(module)),
};

const FLATTEN: Reshape = Reshape {
    suffix: ".1dim",
    fault: "is an array of arrays",
    takes_local_declarations: false,
    applies: is_nested,
    obstacle: |_, _| None,
    retype: |types, ty| {
        let (element, count) = peel_arrays(types, ty);
        types.array(element, count)
    },
    convert: |module, constant, ty| {
        let mut leaves = Vec::new();
        list_leaves(module, constant, &mut leaves)?;
        Some(module.aggregate(ty, &leaves))
    },
};

fn is_nested(types: &Types, ty: Type) -> bool {
    matches!(types.kind(ty), TypeKind::Array { element, .. } if matches!(types.kind(element), TypeKind::Array { .. }))
}

fn list_leaves(module: &mut Module, constant: Const, leaves: &mut Vec<Const>) -> Option<()> {
    let ty = module.constants.ty(constant);
    match module.types.kind(ty) {
        TypeKind::Array { .. } if peel_arrays(&module.types, ty).1 == 0 => {}
        TypeKind::Array { len, .. } if len > limits::EXPANDED_SCALARS - leaves.len() as u64 => return None,
        TypeKind::Array { len, .. } => {
            for index in 0..len {
                let member = module.member_of(constant, index)?;
                list_leaves(module, member, leaves)?;
            }
        }
        _ => leaves.push(constant),
    }
    Some(())
}

fn run(module: &mut Module) -> Result<()> {
    if !FLATTEN.could_apply(module) {
        return Ok(());
    }
    let reshaped = FLATTEN.apply(module);
    if !reshaped.globals.is_empty() {
        module.map_constants(|module, constant| flatten_constant(module, constant, &reshaped).unwrap_or(constant));
    }
    module
        .defined()
        .into_iter()
        .try_for_each(|function| module.edit(function, |build| flatten_function(build, &reshaped)))
}

fn flatten_constant(module: &mut Module, constant: Const, reshaped: &Reshaped) -> Option<Const> {
    let Constant::Expression(expression) = &module.constants[constant] else { return None };
    let (ExpressionOp::Gep { .. }, hints) = (&expression.op, expression.hints & Hints::IN_BOUNDS) else { return None };
    let address = Address::decompose(module, &Body::default(), constant.into());
    let global = address
        .global(module)
        .filter(|&global| reshaped.globals.contains(global) && address.offset.terms.is_empty())?;
    let (flat, bytes) = (module.globals[global].ty, address.offset.constant);
    let size = module.types.size(peel_arrays(&module.types, flat).0) as i64;
    let (index, rest) = (bytes.checked_div_euclid(size)?, bytes.rem_euclid(size));
    let hints = if (0..=module.types.size(flat) as i64).contains(&bytes) { hints } else { Hints::empty() };
    let index_type = if i32::try_from(index).is_ok() { Type::I32 } else { Type::I64 };
    let operands = [address.base.as_const()?, module.zero(index_type), module.int(index_type, index)];
    let pointer = module.constants.ty(operands[0]);
    let mut result = module.expression(pointer, ExpressionOp::Gep { source: flat }, &operands, hints);
    if rest != 0 {
        let operands = [result, module.int(Type::I64, rest)];
        result = module.expression(pointer, ExpressionOp::Gep { source: Type::I8 }, &operands, hints);
    }
    Some(match module.constants.ty(constant) {
        same if same == pointer => result,
        other => module.expression(other, ExpressionOp::Cast(CastOp::AddrSpace), &[result], Hints::empty()),
    })
}

/// How a pointer is used, leaving aside the GEPs that will be computed from the variable instead.
#[derive(Clone, Copy, Default)]
struct Uses {
    is_link: bool,
    /// The least alignment of the loads and stores through it.
    access: Option<Align>,
    is_passed_on: bool,
    /// Its index ranges prove that it points to the start of an element.
    is_whole: bool,
}

fn flatten_function(build: &mut Builder, reshaped: &Reshaped) -> Result<()> {
    let (module, body) = (&*build.module, &build.body);
    let has_variables = !reshaped.globals.is_empty() || !reshaped.allocas[build.function].is_empty();
    let is_affected = |id: InstId| matches!(body[id].inst, Inst::Gep { source, .. } if has_variables || is_nested(&module.types, source));
    if !body.placed().any(is_affected) {
        return Ok(());
    }
    let derivations = Derivations::new(module, body, |variable| reshaped.contains(module, build.function, variable));
    let uses = survey(module, body, &derivations);
    build.sweep(|build, id, inst| {
        let Inst::Gep { source, base, indices } = inst else { return Ok(Rewrite::Keep) };
        let uses = uses[id.index()];
        let flat = match derivations.get(id.into()) {
            Some(_) if uses.is_link && uses.access.is_none() && !uses.is_passed_on => return Ok(Rewrite::Remove),
            Some(derived) => {
                let flat = index_variable(build, derived, uses);
                build.cast(CastOp::AddrSpace, flat, build.body[id].ty)
            }
            None if is_nested(&build.module.types, source) && !is_left_alone(build, id, base) => {
                let offset = Offset::of_gep(build.module, source, build.body[indices].iter().copied());
                let (element, in_bounds) =
                    (peel_arrays(&build.module.types, source).0, build.body[id].hints.contains(Hints::IN_BOUNDS));
                let Some(path) = raise(&build.module.types, element, &offset, None) else { return Ok(Rewrite::Keep) };
                path.emit(build, base, in_bounds)
            }
            None => return Ok(Rewrite::Keep),
        };
        Ok(Rewrite::Replace(flat))
    })
}

/// A GEP that makes a vector of pointers, or that indexes a variable which keeps its type.
fn is_left_alone(build: &Builder, gep: InstId, base: Value) -> bool {
    let types = &build.module.types;
    let variable =
        if base.as_const().is_some() { Address::decompose(build.module, &build.body, base).base } else { base };
    types.lanes(build.body[gep].ty).is_some()
        || contents(build.module, &build.body, variable).is_some_and(|(ty, _)| is_nested(types, ty))
}

fn survey(module: &Module, body: &Body, derivations: &Derivations) -> Vec<Uses> {
    let mut all = vec![Uses::default(); body.insts.len()];
    let mut ranges = None;
    for (block, id) in body.order.iter().flat_map(|&block| body.blocks[block].insts.iter().map(move |&id| (block, id)))
    {
        let (inst, derived) = (body[id].inst, derivations.get(id.into()));
        let mut is_first = true;
        body.for_each_operand(id, |operand| {
            let is_address = std::mem::take(&mut is_first);
            let Some(uses) = operand.as_inst().map(|used| &mut all[used.index()]) else { return };
            match inst {
                Inst::Gep { .. } if derived.is_some() => uses.is_link = true,
                Inst::Load { access, .. } | Inst::Store { access, .. } | Inst::AtomicUpdate { access, .. }
                    if is_address =>
                {
                    uses.access = Some(uses.access.map_or(access.align, |least| least.min(access.align)));
                }
                _ => uses.is_passed_on = true,
            }
        });
        let Some(Derived { variable, offset, .. }) = derived else { continue };
        let size = contents(module, body, *variable)
            .map_or(0, |(ty, _)| module.types.size(peel_arrays(&module.types, ty).0)) as i64;
        all[id.index()].is_whole = size > 0
            && offset.constant % size == 0
            && offset.terms.iter().filter(|term| term.stride % size != 0).all(|term| {
                let range = ranges.get_or_insert_with(|| Ranges::new(module, body)).of(term.index, block);
                range.is_some_and(|range| {
                    range.is_multiple_of(i128::from(size) / super::range::gcd(size.into(), term.stride.into()))
                })
            });
    }
    all
}

/// `getelementptr [N x T], variable, 0, index`, and then whatever leads on into the element.
fn index_variable(build: &mut Builder, derived: &Derived, uses: Uses) -> Value {
    let &Derived { variable, ref offset, in_bounds } = derived;
    let (flat, align) = contents(build.module, &build.body, variable).expect("a derived pointer starts at a variable");
    let element = peel_arrays(&build.module.types, flat).0;
    let size = build.module.types.size(element) as i64;
    let stays_inside = in_bounds || uses.access.is_some() && !uses.is_passed_on;
    let index_type = narrowest_index(build, derived, stays_inside && build.module.types.size(flat) < 1 << 31);
    let hints = if in_bounds { Hints::IN_BOUNDS } else { Hints::empty() };
    let zero = build.zero(index_type);

    if let Some(path) = raise(&build.module.types, element, offset, None) {
        let mut indices = SmallVec::<Value, 4>::from([zero]);
        indices.extend(path.steps.iter().map(|step| match step {
            Step::Element(count) => count.emit(build, index_type, 1),
            Step::Member(index) => build.int(Type::I32, i64::from(*index)),
        }));
        let hints = if path.steps.len() == 1 || path.is_monotonic() { hints } else { Hints::empty() };
        return build.gep(flat, variable, &indices, hints);
    }
    let bytes = offset.emit(build, index_type, 1);
    // An access that is aligned to the element's size cannot start inside an element.
    let is_aligned = !uses.is_passed_on && uses.access.is_some_and(|least| least.min(align).bytes() >= size as u64);
    let index = match size.count_ones() {
        1 if is_aligned || uses.is_whole => build.binary_with(BinaryOp::AShr, bytes, size.trailing_zeros().into()),
        // An offset that has wrapped is a multiple only of powers of two.
        2.. if uses.is_whole && in_bounds => build.binary_with(BinaryOp::SDiv, bytes, size),
        _ => return build.gep(Type::I8, variable, &[bytes], hints),
    };
    build.gep(flat, variable, &[zero, index], hints)
}

/// `i32`, which DirectX needs, where the indices are no wider and the true result is known to fit.
fn narrowest_index(build: &mut Builder, derived: &Derived, fits: bool) -> Type {
    let Offset { constant, terms } = &derived.offset;
    let are_narrow = terms.iter().all(|term| build.module.types.bits(build.ty(term.index)) <= 32);
    let fits = if terms.is_empty() { i32::try_from(*constant).is_ok() } else { fits };
    if are_narrow && fits { Type::I32 } else { build.index_type(derived.variable) }
}
