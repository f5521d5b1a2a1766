//! Turns each vector that OpenCL lacks into its lanes: those of other lengths, of pointers and of odd integers.
//! A bitcast that involves one, or an odd integer, or truth values, becomes shifts.

use crate::retype::{self, Form, Lowering, Parts, Values, bits};
use crate::*;
use planish_ir::*;

pub const PASS: Pass = Pass {
    name: "legalize-vectors",
    promise: "Every vector has 2, 3, 4, 8 or 16 lanes of plain numbers or i1, and no bitcast involves i1.",
    run: |module, _| run(module),
    find: None,
};

pub fn run(module: &mut Module) -> Result<()> {
    retype::values(module, &Lanes(is_odd))?;
    if !module.types.any_holds(Holds::BOOL | Holds::ODD_INT) {
        return Ok(());
    }
    super::rewrite_where_typed(module, is_odd_bitcast, |build, id, inst| {
        let (Inst::Cast { value, .. }, to) = (inst, build.body[id].ty) else { return Ok(Rewrite::Keep) };
        let from = super::lanes(build, value);
        let lanes = bitcast(build, &from, to);
        Ok(Rewrite::Replace(if build.module.types.lanes(to).is_some() {
            build.construct(to, &lanes)
        } else {
            lanes[0]
        }))
    })
}

/// Splits only vectors of pointers, so it may run while intrinsics on other odd vectors are still there.
pub(crate) fn split_pointers(module: &mut Module) -> Result<()> {
    retype::values(module, &Lanes(|types, ty| types.lanes(ty).is_some() && types.space(ty).is_some()))
}

pub(super) fn is_odd(types: &Types, ty: Type) -> bool {
    types.lanes(ty).is_some() && types.holds(ty).intersects(Holds::ODD_VECTOR | Holds::ODD_INT)
}

fn is_odd_bitcast(module: &Module, body: &Body, id: InstId) -> bool {
    let Inst::Cast { op: CastOp::Bitcast, value } = body[id].inst else { return false };
    let holds = module.types.holds(body[id].ty) | module.types.holds(module.type_of(body, value));
    holds.intersects(Holds::ODD_INT | Holds::BOOL)
}

/// The lanes of the `to` that has the bits of `lanes`.
fn bitcast(build: &mut Builder, lanes: &[Value], to: Type) -> Parts {
    let (from_lane, types) = (build.ty(lanes[0]), &mut build.module.types);
    let (to_lane, count) = (types.scalar(to), types.lanes(to).unwrap_or(1) as usize);
    let [from_bits, to_bits] = [from_lane, to_lane].map(|lane| types.int(types.bits(lane)));
    let mut lanes = Parts::from(lanes);
    if from_bits != to_bits {
        lanes.iter_mut().for_each(|lane| *lane = build.cast(CastOp::Bitcast, *lane, from_bits));
        lanes = bits::repack(build, &lanes, std::iter::repeat_n(to_bits, count));
    }
    lanes.into_iter().map(|lane| build.cast(CastOp::Bitcast, lane, to_lane)).collect()
}

/// Splits the vectors for which the function holds.
struct Lanes(fn(&Types, Type) -> bool);

impl Lowering for Lanes {
    fn form(&self, types: &mut Types, ty: Type) -> Form {
        if self.0(types, ty) { Form::Members } else { Form::Same }
    }

    fn lower(&self, values: &mut Values, build: &mut Builder, id: InstId, inst: Inst) -> Result<Parts> {
        let ty = build.body[id].ty;
        let operands = build.body.operands(id);
        let lanes = |&value: &Value| match values.changes(build.ty(value)) {
            true => values.parts(build, value),
            false => Ok(super::lanes(build, value)),
        };
        let operands: Vec<Parts> = operands.iter().map(lanes).collect::<Result<_>>()?;
        let result = match inst {
            Inst::Shuffle { mask, .. } => {
                let (all, any) = (operands.concat(), build.undef(build.module.types.scalar(ty)));
                build.body[mask].iter().map(|&lane| all.get(lane as usize).copied().unwrap_or(any)).collect()
            }
            Inst::ExtractLane { index, .. } => {
                let mut chosen = operands[0][0];
                for (position, &lane) in operands[0].iter().enumerate().skip(1) {
                    chosen = select_at(build, index, position, lane, chosen);
                }
                Parts::from([chosen])
            }
            Inst::InsertLane { value, index, .. } => (operands[0].iter().enumerate())
                .map(|(position, &lane)| select_at(build, index, position, value, lane))
                .collect(),
            Inst::Cast { op: CastOp::Bitcast, .. } => bitcast(build, &operands[0], ty),
            Inst::Builtin { builtin: Builtin::Any, .. } => reduce(build, BinaryOp::Or, &operands[0]),
            Inst::Builtin { builtin: Builtin::All, .. } => reduce(build, BinaryOp::And, &operands[0]),
            Inst::Builtin { builtin: Builtin::Dot, .. } => {
                let pairs = operands[0].iter().zip(&operands[1]);
                let products: Parts = pairs.map(|(&left, &right)| build.binary(BinaryOp::FMul, left, right)).collect();
                reduce(build, BinaryOp::FAdd, &products)
            }
            _ if is_lane_wise(inst) => lane_by_lane(build, id, &operands),
            _ => return Err(retype::cannot_lower(build, id, |ty| values.changes(ty))),
        };
        let stays_vector = !values.changes(ty) && build.module.types.lanes(ty).is_some();
        Ok(if stays_vector { Parts::from([build.construct(ty, &result)]) } else { result })
    }
}

/// `there` if `index` is `position`, else `elsewhere`.
fn select_at(build: &mut Builder, index: Value, position: usize, there: Value, elsewhere: Value) -> Value {
    if position.unbounded_shr(build.module.types.bits(build.ty(index))) != 0 {
        return elsewhere;
    }
    let is_there = build.compare_with(IntPredicate::Eq, index, position as i64);
    build.select(is_there, there, elsewhere)
}

fn reduce(build: &mut Builder, op: BinaryOp, lanes: &[Value]) -> Parts {
    Parts::from([lanes[1..].iter().fold(lanes[0], |sum, &lane| build.binary(op, sum, lane))])
}

pub(crate) fn is_lane_wise(inst: Inst) -> bool {
    use Class::*;
    match inst {
        Inst::Binary { .. } | Inst::Negate { .. } | Inst::IntCompare { .. } | Inst::FloatCompare { .. } => true,
        Inst::Cast { .. } | Inst::Select { .. } | Inst::Gep { .. } => true,
        Inst::Builtin { builtin: Builtin::FloatTest(_) | Builtin::Convert(_), .. } => true,
        Inst::Builtin { builtin: Builtin::Intrinsic(Intrinsic::MulAdd), .. } => true,
        // `select` reads the top bit of a lane, but all of a scalar.
        Inst::Builtin { builtin: Builtin::Std(Std::Select | Std::Normalize | Std::FastNormalize), .. } => false,
        Inst::Builtin { builtin: Builtin::Std(op), .. } => (op.operand_classes().chain([op.result_class()]))
            .all(|class| matches!(class, Float | Signed | Unsigned | Number | Int32 | SameBits | Doubled)),
        _ => false,
    }
}

/// The instruction once for each lane. A scalar operand serves them all.
pub(crate) fn lane_by_lane(build: &mut Builder, id: InstId, operands: &[Parts]) -> Parts {
    let (ty, types) = (build.body[id].ty, &build.module.types);
    let (lane_type, count) = (types.scalar(ty), types.member_count(ty) as usize);
    let emit = |lane: usize| {
        let chosen: Parts = operands.iter().map(|lanes| lanes[lane.min(lanes.len() - 1)]).collect();
        retype::reemit(build, id, &chosen, lane_type)
    };
    (0..count).map(emit).collect()
}
