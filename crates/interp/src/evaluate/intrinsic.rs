//! LLVM's intrinsics, and the operators of atomics.

use super::{Evaluation, combine_in_group, float, integer, math};
use crate::value::{Lane, Number, Scalar, Word};
use num_bigint::BigInt;
use planish_ir::*;

impl Evaluation<'_> {
    pub(super) fn intrinsic(&self, op: Intrinsic, out: &mut Vec<Word>) {
        use Intrinsic::*;
        let subject = self.args[0].scalar;
        let mut reduce = |op: Combine| self.reduce(out, |lanes| combine_in_group(op, lanes));
        match op {
            ReduceAdd | ReduceFAdd => reduce(Combine::Add),
            ReduceMul | ReduceFMul => reduce(Combine::Mul),
            ReduceAnd => reduce(Combine::And),
            ReduceOr => reduce(Combine::Or),
            ReduceXor => reduce(Combine::Xor),
            ReduceSMax => reduce(Combine::SMax),
            ReduceSMin => reduce(Combine::SMin),
            ReduceUMax => reduce(Combine::UMax),
            ReduceUMin => reduce(Combine::UMin),
            ReduceFMax => reduce(Combine::FMax),
            ReduceFMin => reduce(Combine::FMin),
            ReduceFMaximum => self.reduce(out, |lanes| combine(AtomicOp::FMaximum, lanes)),
            ReduceFMinimum => self.reduce(out, |lanes| combine(AtomicOp::FMinimum, lanes)),
            SAddOverflow | UAddOverflow => self.checked(BinaryOp::Add, op == SAddOverflow, out),
            SSubOverflow | USubOverflow => self.checked(BinaryOp::Sub, op == SSubOverflow, out),
            SMulOverflow | UMulOverflow => self.checked(BinaryOp::Mul, op == SMulOverflow, out),
            Frexp | Modf | SinCos => {
                let function = [Std::Frexp, Std::Modf, Std::Sincos][op as usize - Frexp as usize];
                let types = &self.module.types;
                let second = Scalar::of(types, types.at_path(self.data.ty, &[1]).expect("the result is a pair"));
                self.lanewise_as(subject, out, |lanes| math::first_result(function, lanes));
                self.lanewise_as(second, out, |lanes| math::second_result(function, lanes));
            }
            _ => self.lanewise(out, |lanes| one_lane(op, lanes)),
        }
    }

    fn checked(&self, op: BinaryOp, signed: bool, out: &mut Vec<Word>) {
        self.lanewise_as(self.args[0].scalar, out, |lanes| integer::binary(op, Hints::empty(), lanes));
        self.lanewise_as(Scalar::int(1), out, |lanes| Number::strict(lanes, integer::overflows(op, signed, lanes)));
    }
}

fn one_lane(op: Intrinsic, lanes: &[Lane]) -> Number {
    use Intrinsic::*;
    let signed = matches!(op, SShlSat | SCompare);
    match op {
        SShlSat | UShlSat => {
            let bits = integer::saturate(integer::exact(BinaryOp::Shl, signed, lanes), lanes[0].scalar.width, signed);
            Number::strict(lanes, bits).poisoned_if(integer::is_bad_count(lanes[1]))
        }
        FunnelLeft | FunnelRight => integer::funnel_shift(op == FunnelLeft, [lanes[0], lanes[1], lanes[2]]),
        ByteSwap => integer::reverse(lanes[0], 8),
        BitReverse => integer::reverse(lanes[0], 1),
        SCompare | UCompare => Number::strict(lanes, lanes[0].bits(signed).cmp(&lanes[1].bits(signed)) as i8),
        MulAdd => math::first_result(Std::Mad, lanes),
        Minimum => combine(AtomicOp::FMinimum, lanes),
        Maximum => combine(AtomicOp::FMaximum, lanes),
        MinimumNum => combine(AtomicOp::FMin, lanes),
        MaximumNum => combine(AtomicOp::FMax, lanes),
        Canonicalize => float::result(lanes, lanes[0].float()),
        IsFloatClass => Number::strict(lanes, float::class(lanes[0]) & lanes[1].low() != 0),
        PointerMask => {
            let kept_above = BigInt::from(-1) << lanes[1].scalar.width;
            Number::strict(lanes, lanes[0].bits(false) & (lanes[1].bits(false) | kept_above))
        }
        _ => unreachable!("`{}` does not go lane by lane", op.name()),
    }
}

/// What an atomic update leaves, from the old value and the operand.
pub fn combine(op: AtomicOp, lanes: &[Lane]) -> Number {
    use AtomicOp::*;
    let plain = |op: BinaryOp| integer::binary(op, Hints::empty(), lanes);
    let extreme = |greater: bool, keeps_nan: bool| {
        float::result(lanes, float::extreme(greater, keeps_nan, lanes[0].float(), lanes[1].float()))
    };
    let (old, operand) = (lanes[0].bits(false), lanes[1].bits(false));
    match op {
        Exchange => lanes[1].number(false),
        Add => plain(BinaryOp::Add),
        Sub => plain(BinaryOp::Sub),
        And => plain(BinaryOp::And),
        Nand => Number { bits: !(old & operand), ..plain(BinaryOp::And) },
        Or => plain(BinaryOp::Or),
        Xor => plain(BinaryOp::Xor),
        SMax => integer::opencl(Std::SMax, lanes),
        SMin => integer::opencl(Std::SMin, lanes),
        UMax => integer::opencl(Std::UMax, lanes),
        UMin => integer::opencl(Std::UMin, lanes),
        UIncWrap => Number::strict(lanes, if old >= operand { BigInt::ZERO } else { old + 1 }),
        UDecWrap => Number::strict(lanes, if old == BigInt::ZERO || old > operand { operand } else { old - 1 }),
        USubCond => Number::strict(lanes, if old >= operand { old - operand } else { old }),
        USubSat => integer::opencl(Std::USubSat, lanes),
        FAdd => float::binary(BinaryOp::FAdd, lanes),
        FSub => float::binary(BinaryOp::FSub, lanes),
        FMax | FMaximumNum => extreme(true, false),
        FMin | FMinimumNum => extreme(false, false),
        FMaximum => extreme(true, true),
        FMinimum => extreme(false, true),
    }
}
