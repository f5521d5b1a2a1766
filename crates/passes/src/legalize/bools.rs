//! Leaves `i1` a truth value only, as SPIR-V has it. LLVM also counts with it, takes it as the signed number −1,
//! and keeps it in memory: one to a byte, or eight in a vector.

use crate::retype::{Parts, bits};
use crate::*;
use planish_ir::*;

pub fn run(module: &mut Module) -> Result<()> {
    if module.types.any_holds(Holds::BOOL) && has_aggregate_in_memory(module) {
        scalarize_aggregates::split_where(module, |types, ty| types.holds(ty).contains(Holds::BOOL))?;
    }
    widen_kernel_parameters(module)?;
    super::rewrite_where_typed(module, misuses_bool, |build, id, inst| Ok(lower(build, id, inst)))
}

fn has_aggregate_in_memory(module: &Module) -> bool {
    let holds_bool = |ty: Type| module.types.is_aggregate(ty) && module.types.holds(ty).contains(Holds::BOOL);
    module.bodies().any(|(function, body)| {
        let is_taken =
            module.functions[function].kernel.is_some() && body.params.iter().any(|&id| holds_bool(body[id].ty));
        is_taken
            || body.placed().any(|id| match body[id].inst {
                Inst::Load { .. } => holds_bool(body[id].ty),
                Inst::Store { value, .. } => holds_bool(module.type_of(body, value)),
                _ => false,
            })
    })
}

/// A kernel takes the integer that has the bytes of its `i1`, or of its vector of them.
fn widen_kernel_parameters(module: &mut Module) -> Result<()> {
    let mut widened = EntitySet::new();
    for (id, function) in module.functions.iter_mut().filter(|(_, function)| function.kernel.is_some()) {
        for param in &mut function.params {
            if module.types.scalar(param.ty) == Type::BOOL {
                *param = Param::new(if module.types.bits(param.ty) > 8 { Type::I16 } else { Type::I8 });
                widened.insert(id);
            }
        }
    }
    for kernel in module.defined().into_iter().filter(|&id| widened.contains(id)) {
        module.edit(kernel, receive_widened);
    }
    let is_call = |data: &InstData| matches!(data.inst, Inst::Call { callee, .. } if widened.contains(callee));
    if widened.is_empty() { Ok(()) } else { module.rewrite_where(Kinds::CALL, is_call, pass_widened) }
}

fn receive_widened(build: &mut Builder) {
    let entry = build.body.entry();
    let rest = std::mem::take(&mut build.body.blocks[entry].insts);
    for index in 0..build.body.params.len() {
        let (old, ty) = (build.body.params[index], build.module.functions[build.function].params[index].ty);
        let old_type = build.body[old].ty;
        if old_type != ty {
            let new = build.body.copy_as(old, ty);
            build.body.params[index] = new;
            let value = unpack(build, new.into(), old_type);
            build.replace(old, value);
        }
    }
    build.body.blocks[entry].insts.extend(rest);
}

fn pass_widened(build: &mut Builder, _: InstId, call: Inst) -> Result<Rewrite> {
    let Inst::Call { callee, args } = call else { return Ok(Rewrite::Keep) };
    for index in 0..build.module.functions[callee].params.len() {
        let (arg, ty) = (build.body[args][index], build.module.functions[callee].params[index].ty);
        if build.ty(arg) != ty {
            let lanes = super::lanes(build, arg);
            build.body[args][index] = bits::repack(build, &lanes, [ty])[0];
        }
    }
    Ok(Rewrite::Keep)
}

/// The `i1`, or vector of them, in the low bits of `packed`.
fn unpack(build: &mut Builder, packed: Value, ty: Type) -> Value {
    let count = build.module.types.bits(ty);
    let test = |bit: u32| {
        let masked = build.binary_with(BinaryOp::And, packed, 1 << bit);
        build.compare_with(IntPredicate::Ne, masked, 0)
    };
    let lanes: Parts = (0..count).map(test).collect();
    if ty == Type::BOOL { lanes[0] } else { build.construct(ty, &lanes) }
}

#[inline]
fn misuses_bool(module: &Module, body: &Body, id: InstId) -> bool {
    let is_bool = |ty: Type| module.types.scalar(ty) == Type::BOOL;
    let takes_bool = |value: Value| is_bool(module.type_of(body, value));
    match body[id].inst {
        Inst::Binary { op: BinaryOp::And | BinaryOp::Or | BinaryOp::Xor, .. } => false,
        Inst::IntCompare { predicate: IntPredicate::Eq | IntPredicate::Ne, .. } => false,
        Inst::Cast { op: CastOp::ZExt, .. } => false,
        Inst::Binary { .. } | Inst::Load { .. } => is_bool(body[id].ty),
        Inst::Cast { value, .. } => is_bool(body[id].ty) || takes_bool(value),
        Inst::IntCompare { left: value, .. } | Inst::Store { value, .. } | Inst::Switch { value, .. } => {
            takes_bool(value)
        }
        Inst::ExtractLane { index, .. } | Inst::InsertLane { index, .. } => takes_bool(index),
        Inst::Gep { indices, .. } => body[indices].iter().any(|&index| takes_bool(index)),
        _ => false,
    }
}

fn lower(build: &mut Builder, id: InstId, inst: Inst) -> Rewrite {
    let ty = build.body[id].ty;
    match inst {
        Inst::Binary { op, left, right } => return Rewrite::Replace(arithmetic(build, op, left, right)),
        Inst::IntCompare { predicate, left, right } => return Rewrite::Replace(order(build, predicate, left, right)),
        Inst::Cast { op, value } => return Rewrite::Replace(cast(build, op, value, ty)),
        Inst::Load { pointer, access } => {
            let piece = bits::load_bits(build, ty, pointer, access)[0];
            return Rewrite::Replace(unpack(build, piece, ty));
        }
        Inst::Store { pointer, value, access } => {
            let lanes = super::lanes(build, value);
            bits::store_bits(build, build.ty(value), pointer, &lanes, access);
            return Rewrite::Remove;
        }
        Inst::Switch { value, default, cases } => {
            for index in 0..cases.len() {
                let is_set = !build.module.is_zero(build.body[cases][index].value);
                build.body[cases][index].value = build.module.int(Type::I32, is_set.into());
            }
            build.body[id].inst = Inst::Switch { value: build.resize(value, Type::I32, false), default, cases };
        }
        Inst::ExtractLane { vector, index } => {
            build.body[id].inst = Inst::ExtractLane { vector, index: build.resize(index, Type::I32, false) };
        }
        Inst::InsertLane { vector, value, index } => {
            build.body[id].inst = Inst::InsertLane { vector, value, index: build.resize(index, Type::I32, false) };
        }
        Inst::Gep { indices, .. } => {
            for position in 0..indices.len() {
                let index = build.body[indices][position];
                if build.ty(index) == Type::BOOL {
                    build.body[indices][position] = cast(build, CastOp::SExt, index, Type::I32);
                }
            }
        }
        _ => {}
    }
    Rewrite::Keep
}

/// A divisor can only be 1, and a shift only by 0.
fn arithmetic(build: &mut Builder, op: BinaryOp, left: Value, right: Value) -> Value {
    match op {
        BinaryOp::Add | BinaryOp::Sub => build.xor(left, right),
        BinaryOp::Mul => build.and(left, right),
        BinaryOp::URem | BinaryOp::SRem => build.zero(build.ty(left)),
        _ => left,
    }
}

/// True is above false, unless it is signed.
fn order(build: &mut Builder, predicate: IntPredicate, left: Value, right: Value) -> Value {
    use IntPredicate::*;
    let (low, high) = if matches!(predicate, Ult | Ule | Sgt | Sge) { (left, right) } else { (right, left) };
    let not_low = build.not(low);
    build.binary(if matches!(predicate, Ult | Ugt | Slt | Sgt) { BinaryOp::And } else { BinaryOp::Or }, not_low, high)
}

fn cast(build: &mut Builder, op: CastOp, value: Value, to: Type) -> Value {
    let word = build.module.types.shaped_like(to, Type::I32);
    match op {
        CastOp::Trunc => {
            let low = build.binary_with(BinaryOp::And, value, 1);
            build.compare_with(IntPredicate::Ne, low, 0)
        }
        CastOp::SExt => {
            let (ones, zero) = (build.int(to, -1), build.zero(to));
            build.select(value, ones, zero)
        }
        CastOp::FpToUi | CastOp::FpToSi | CastOp::PtrToInt => {
            let number = build.cast(op, value, word);
            cast(build, CastOp::Trunc, number, to)
        }
        CastOp::SiToFp => {
            let number = cast(build, CastOp::SExt, value, word);
            build.cast(op, number, to)
        }
        _ => {
            let number = build.cast(CastOp::ZExt, value, word);
            build.cast(op, number, to)
        }
    }
}
