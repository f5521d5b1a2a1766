//! Integer operations of any width: each is done exactly, and then wrapped.

use crate::value::{Lane, Number};
use num_bigint::BigInt;
use planish_ir::*;

/// The least and the greatest integer of a width.
pub fn bounds(width: u32, signed: bool) -> (BigInt, BigInt) {
    let span = BigInt::from(1) << (width - u32::from(signed));
    (if signed { -&span } else { BigInt::ZERO }, span - 1)
}

pub fn saturate(number: BigInt, width: u32, signed: bool) -> BigInt {
    let (least, greatest) = bounds(width, signed);
    number.clamp(least, greatest)
}

pub fn fits(number: &BigInt, width: u32, signed: bool) -> bool {
    let (least, greatest) = bounds(width, signed);
    least <= *number && *number <= greatest
}

pub fn check_division(op: BinaryOp, left: Lane, right: Lane) -> Result<()> {
    use BinaryOp::*;
    match op {
        UDiv | URem | SDiv | SRem if !right.is_defined() => Err(crate::value::undefined_bits("the divisor")),
        UDiv | URem | SDiv | SRem if right.count() == 0 => Err(invalid!("division by zero in `{}`", op.name())),
        SDiv | SRem if left.is_defined() && overflows(SDiv, true, &[left, right]) => {
            Err(invalid!("`{}` of the least i{} by -1 overflows", op.name(), left.scalar.width))
        }
        _ => Ok(()),
    }
}

/// The result before it is wrapped. A shift's count is taken modulo the width, as drivers do.
pub fn exact(op: BinaryOp, signed: bool, lanes: &[Lane]) -> BigInt {
    use BinaryOp::*;
    let (left, right) = (lanes[0].bits(signed), || lanes[1].bits(signed));
    let count = lanes[1].low() % u64::from(lanes[0].scalar.width);
    match op {
        Add => left + right(),
        Sub => left - right(),
        Mul => left * right(),
        UDiv | SDiv => left / right(),
        URem | SRem => left % right(),
        Shl => left << count,
        LShr | AShr => left >> count,
        And => left & right(),
        Or => left | right(),
        _ => left ^ right(),
    }
}

pub fn overflows(op: BinaryOp, signed: bool, lanes: &[Lane]) -> bool {
    !fits(&exact(op, signed, lanes), lanes[0].scalar.width, signed)
}

pub fn is_bad_count(count: Lane) -> bool {
    !count.is_defined() || count.count() >= u64::from(count.scalar.width)
}

/// A division has passed [`check_division`].
pub fn binary(op: BinaryOp, hints: Hints, lanes: &[Lane]) -> Number {
    let signed = matches!(op, BinaryOp::SDiv | BinaryOp::SRem | BinaryOp::AShr);
    let number = Number { bits: exact(op, signed, lanes), undefined: undefined_bits(op, lanes) };
    let is_shift = matches!(op, BinaryOp::Shl | BinaryOp::LShr | BinaryOp::AShr);
    number.poisoned_if(is_shift && is_bad_count(lanes[1]) || breaks_promise(op, signed, hints, lanes))
}

fn undefined_bits(op: BinaryOp, lanes: &[Lane]) -> BigInt {
    use BinaryOp::*;
    if lanes.iter().all(Lane::is_defined) {
        return BigInt::ZERO;
    }
    let (left, right) = (lanes[0].number(op == AShr), lanes[1].number(false));
    let (either, count) = (&left.undefined | &right.undefined, lanes[1].low() % u64::from(lanes[0].scalar.width));
    match op {
        // A carry only goes upwards.
        Add | Sub | Mul => -&either | either,
        Shl => left.undefined << count,
        LShr | AShr => left.undefined >> count,
        And => either & (left.bits | left.undefined) & (right.bits | right.undefined),
        Or => either & (!left.bits | left.undefined) & (!right.bits | right.undefined),
        Xor => either,
        _ => (-1).into(),
    }
}

fn breaks_promise(op: BinaryOp, signed: bool, hints: Hints, lanes: &[Lane]) -> bool {
    use BinaryOp::*;
    lanes.iter().all(Lane::is_defined)
        && match op {
            Add | Sub | Mul | Shl => {
                hints.contains(Hints::NO_UNSIGNED_WRAP) && overflows(op, false, lanes)
                    || hints.contains(Hints::NO_SIGNED_WRAP) && overflows(op, true, lanes)
            }
            UDiv | SDiv => hints.contains(Hints::EXACT) && exact(SRem, signed, lanes) != BigInt::ZERO,
            LShr | AShr => {
                let zeros = || lanes[0].bits(false).trailing_zeros().unwrap_or(u64::MAX);
                hints.contains(Hints::EXACT) && zeros() < lanes[1].count()
            }
            Or => hints.contains(Hints::DISJOINT) && exact(And, false, lanes) != BigInt::ZERO,
            _ => false,
        }
}

/// The result is defined if it is the same whatever the undefined bits are.
pub fn compare(predicate: IntPredicate, lanes: &[Lane]) -> Number {
    use IntPredicate::*;
    let holds = |left: &BigInt, right: &BigInt| match predicate {
        Eq => left == right,
        Ne => left != right,
        Ugt | Sgt => left > right,
        Uge | Sge => left >= right,
        Ult | Slt => left < right,
        Ule | Sle => left <= right,
    };
    // With its sign bit flipped, a signed number sorts as an unsigned one.
    let flip = BigInt::from(predicate.is_signed()) << (lanes[0].scalar.width - 1);
    let (left, right) = (lanes[0].bits(false) ^ &flip, lanes[1].bits(false) ^ &flip);
    let (left_open, right_open) = (lanes[0].undefined(false), lanes[1].undefined(false));
    let is_open = match predicate {
        _ if lanes.iter().all(Lane::is_defined) => false,
        Eq | Ne => (&left ^ &right) & !(left_open | right_open) == BigInt::ZERO,
        _ => {
            holds(&(&left & !&left_open), &(&right | &right_open))
                != holds(&(&left | left_open), &(&right & !right_open))
        }
    };
    Number::new(holds(&left, &right)).poisoned_if(is_open)
}

/// For an operation that only moves bits about, and so moves the undefined ones alike.
pub fn permute(lanes: &[Lane], shuffle: impl Fn(&dyn Fn(usize) -> BigInt) -> BigInt) -> Number {
    Number {
        bits: shuffle(&|index| lanes[index].bits(false)),
        undefined: shuffle(&|index| lanes[index].undefined(false)),
    }
}

pub fn funnel_shift(left: bool, [high, low, count]: [Lane; 3]) -> Number {
    let width = count.scalar.width;
    let amount = u32::try_from(count.bits(false) % width).unwrap_or(0);
    let down = if left { width - amount } else { amount };
    permute(&[high, low], |bits| (bits(0) << width | bits(1)) >> down).poisoned_if(!count.is_defined())
}

/// Reverses the order of pieces of `piece` bits.
pub fn reverse(lane: Lane, piece: u32) -> Number {
    permute(&[lane], |bits| {
        let (bits, starts) = (bits(0), (0..lane.scalar.width).step_by(piece as usize));
        starts
            .fold(BigInt::ZERO, |reversed, start| reversed << piece | (&bits >> start) & BigInt::from(low_mask(piece)))
    })
}

/// The integer functions of OpenCL.std.
pub fn opencl(op: Std, lanes: &[Lane]) -> Number {
    use Std::*;
    let (width, signed) = (lanes[0].scalar.width, op.operand_classes().next() == Some(Class::Signed));
    let arg = |index: usize| lanes[index].bits(signed);
    let bits = match op {
        Rotate => return funnel_shift(true, [lanes[0], lanes[0], lanes[1]]),
        SUpsample | UUpsample => return permute(lanes, |bits| bits(0) << width | bits(1)),
        SAbs | UAbs => arg(0).into_parts().1.into(),
        SAbsDiff | UAbsDiff => (arg(0) - arg(1)).into_parts().1.into(),
        SAddSat | UAddSat => saturate(arg(0) + arg(1), width, signed),
        SSubSat | USubSat => saturate(arg(0) - arg(1), width, signed),
        SMadSat | UMadSat => saturate(arg(0) * arg(1) + arg(2), width, signed),
        SHadd | UHadd => (arg(0) + arg(1)) >> 1u32,
        SRhadd | URhadd => (arg(0) + arg(1) + 1) >> 1u32,
        SClamp | UClamp => arg(0).max(arg(1)).min(arg(2)),
        SMax | UMax => arg(0).max(arg(1)),
        SMin | UMin => arg(0).min(arg(1)),
        Clz => (u64::from(width) - arg(0).bits()).into(),
        Ctz => arg(0).trailing_zeros().unwrap_or(width.into()).into(),
        Popcount => lanes[0].words.iter().map(|word| word.bits.count_ones()).sum::<u32>().into(),
        SMulHi | UMulHi => (arg(0) * arg(1)) >> width,
        SMadHi | UMadHi => ((arg(0) * arg(1)) >> width) + arg(2),
        SMul24 | UMul24 => arg(0) * arg(1),
        SMad24 | UMad24 => arg(0) * arg(1) + arg(2),
        _ => unreachable!("`{}` is no integer function", op.spirv_name()),
    };
    Number::strict(lanes, bits)
}
