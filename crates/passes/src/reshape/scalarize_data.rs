//! Turns the vectors in variables into arrays, through arrays but not through structs, and splits the vector loads
//! and stores that may reach them. A vector's padding becomes elements, so every byte stays where it was.

use super::variables::{Reshape, Reshaped, peel_arrays};
use crate::Pass;
use planish_ir::address::Address;
use planish_ir::*;
use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

pub const PASS: Pass = Pass {
    name: "scalarize-data",
    promise: "Private, local and module variables hold arrays of scalars where they held vectors.",
    run: |module, _| run(module),
    find: Some(|module| SCALARIZE.find(module)),
};

const SCALARIZE: Reshape = Reshape {
    suffix: ".scalarized",
    fault: "holds vectors",
    takes_local_declarations: true,
    applies: holds_vectors,
    obstacle: |types, ty| {
        (!has_addressable_lanes(types, ty)).then_some("its lanes do not lie as an array's elements do")
    },
    retype: scalarized,
    convert,
};

/// A load or store of more scalars than this stays whole.
const MOST_SPLIT: u64 = 4096;

fn holds_vectors(types: &Types, ty: Type) -> bool {
    types.holds(ty).contains(Holds::VECTOR) && types.lanes(peel_arrays(types, ty).0).is_some()
}

fn has_addressable_lanes(types: &Types, ty: Type) -> bool {
    let vector = peel_arrays(types, ty).0;
    let lane = types.scalar(vector);
    u64::from(types.bits(lane)) == 8 * types.size(lane) && types.size(vector).is_multiple_of(types.size(lane))
}

fn is_scalarizable(types: &Types, ty: Type) -> bool {
    holds_vectors(types, ty) && has_addressable_lanes(types, ty)
}

fn scalarized(types: &mut Types, ty: Type) -> Type {
    match types.kind(ty) {
        TypeKind::Vector { element, .. } => types.array(element, types.size(ty) / types.size(element)),
        TypeKind::Array { element, len } => {
            let element = scalarized(types, element);
            types.array(element, len)
        }
        _ => ty,
    }
}

fn convert(module: &mut Module, constant: Const, ty: Type) -> Option<Const> {
    let TypeKind::Array { element, len } = module.types.kind(ty) else { return Some(constant) };
    let given = module.types.member_count(module.constants.ty(constant));
    let members = (0..len).map(|index| match index < given {
        true => module.member_of(constant, index).and_then(|member| SCALARIZE.converted(module, member, element)),
        false => Some(module.zero(element)),
    });
    let members = members.collect::<Option<Vec<Const>>>()?;
    Some(module.aggregate(ty, &members))
}

fn run(module: &mut Module) -> Result<()> {
    if !SCALARIZE.could_apply(module) {
        return Ok(());
    }
    let reshaped = SCALARIZE.apply(module);
    if !reshaped.globals.is_empty() {
        module.map_constants(|module, constant| retype_constant_gep(module, constant, &reshaped).unwrap_or(constant));
    }
    let reached = pointers_into(module, &reshaped);
    module.rewrite_all(|build, id, inst| {
        let (pointer, ty) = match inst {
            Inst::Gep { source, base, .. } => (base, source),
            Inst::Load { pointer, access } if access.atomic.is_none() => (pointer, build.body[id].ty),
            Inst::Store { pointer, value, access } if access.atomic.is_none() => (pointer, build.ty(value)),
            _ => return Ok(Rewrite::Keep),
        };
        let is_reached = || match pointer.as_const() {
            Some(constant) => lies_in_reshaped(build.module, constant, &reshaped),
            None => reached.contains(&(build.function, pointer)),
        };
        if !is_scalarizable(&build.module.types, ty) || !is_reached() {
            return Ok(Rewrite::Keep);
        }
        Ok(match inst {
            Inst::Gep { base, indices, .. } => {
                build.body[id].inst = Inst::Gep { source: scalarized(&mut build.module.types, ty), base, indices };
                Rewrite::Keep
            }
            _ if !(1..=MOST_SPLIT).contains(&build.module.types.scalar_count(ty)) => Rewrite::Keep,
            Inst::Load { access, .. } => Rewrite::Replace(load_lanes(build, ty, pointer, 0, access)),
            Inst::Store { value, access, .. } => {
                store_lanes(build, value, pointer, 0, access);
                Rewrite::Remove
            }
            _ => Rewrite::Keep,
        })
    })
}

fn lies_in_reshaped(module: &Module, constant: Const, reshaped: &Reshaped) -> bool {
    let global = || Address::decompose(module, &Body::default(), constant.into()).global(module);
    !module.constants.is_plain(constant) && global().is_some_and(|global| reshaped.globals.contains(global))
}

fn retype_constant_gep(module: &mut Module, constant: Const, reshaped: &Reshaped) -> Option<Const> {
    let Constant::Expression(expression) = &module.constants[constant] else { return None };
    let ExpressionOp::Gep { source } = expression.op else { return None };
    (is_scalarizable(&module.types, source) && lies_in_reshaped(module, constant, reshaped)).then_some(())?;
    let Expression { operands, hints, .. } = (**expression).clone();
    let source = scalarized(&mut module.types, source);
    Some(module.expression(module.constants.ty(constant), ExpressionOp::Gep { source }, &operands, hints))
}

/// The pointers that come from a reshaped variable through GEPs, casts, phis, selects and calls.
fn pointers_into(module: &Module, reshaped: &Reshaped) -> FxHashSet<(FunctionId, Value)> {
    let mut flows: FxHashMap<(FunctionId, Value), SmallVec<(FunctionId, Value), 2>> = FxHashMap::default();
    let mut pending = Vec::new();
    for (function, body) in module.bodies() {
        pending.extend(reshaped.allocas[function].iter().map(|&id| (function, id.into())));
        let mut flow = |from: Value, to: (FunctionId, Value)| match from.as_const() {
            _ if module.types.space(module.type_of(body, from)).is_none() => {}
            Some(constant) => pending.extend(lies_in_reshaped(module, constant, reshaped).then_some(to)),
            None => flows.entry((function, from)).or_default().push(to),
        };
        for id in body.placed() {
            match body[id].inst {
                Inst::Gep { .. } | Inst::Cast { .. } | Inst::Phi { .. } | Inst::Select { .. } => {
                    body.for_each_operand(id, |operand| flow(operand, (function, id.into())));
                }
                Inst::Call { callee, args } => {
                    let params = module.functions[callee].body.iter().flat_map(|callee| &callee.params);
                    body[args].iter().zip(params).for_each(|(&arg, &param)| flow(arg, (callee, param.into())));
                }
                _ => {}
            }
        }
    }
    let mut reached = FxHashSet::default();
    while let Some(pointer) = pending.pop() {
        if reached.insert(pointer) {
            pending.extend(flows.get(&pointer).into_iter().flatten());
        }
    }
    reached
}

fn lane_address(build: &mut Builder, pointer: Value, lane: Type, offset: u64) -> Value {
    let index = build.int(Type::I32, (offset / build.module.types.size(lane)) as i64);
    if offset == 0 { pointer } else { build.gep(lane, pointer, &[index], Hints::IN_BOUNDS) }
}

fn load_lanes(build: &mut Builder, ty: Type, pointer: Value, offset: u64, access: Access) -> Value {
    let mut members = SmallVec::<Value, 8>::new();
    while let Some((member, start)) = build.module.types.member(ty, members.len() as u64) {
        members.push(load_lanes(build, member, pointer, offset + start, access));
    }
    if members.is_empty() {
        let address = lane_address(build, pointer, ty, offset);
        return build.load(ty, address, access.at_offset(offset));
    }
    build.construct(ty, &members)
}

fn store_lanes(build: &mut Builder, value: Value, pointer: Value, offset: u64, access: Access) {
    let ty = build.ty(value);
    if build.module.types.member_count(ty) == 0 {
        let address = lane_address(build, pointer, ty, offset);
        return build.store(address, value, access.at_offset(offset));
    }
    for (member, index) in build.extract_all(value).into_iter().zip(0..) {
        let start = build.module.types.member(ty, index).map_or(0, |(_, start)| start);
        store_lanes(build, member, pointer, offset + start, access);
    }
}
