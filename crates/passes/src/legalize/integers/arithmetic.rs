//! Sums, products, comparisons and changes of width, limb by limb.

use super::limb_layout;
use crate::retype::{Parts, bits};
use planish_ir::*;

/// An integer as its limbs. Sums and products may set the bits above `bits`, which [`Number::wrapped`] clears.
#[derive(Clone)]
pub struct Number {
    pub limbs: Parts,
    pub bits: u32,
}

impl Number {
    /// A number that fills its 64-bit limbs.
    pub fn full(limbs: Parts) -> Number {
        Number { bits: 64 * limbs.len() as u32, limbs }
    }

    /// From integers that hold its bits, the lowest first. Zeros follow the last.
    pub fn from_pieces(build: &mut Builder, pieces: &[Value], bits: u32) -> Number {
        let (limb, count) = limb_layout(bits);
        Number { limbs: bits::repack(build, pieces, std::iter::repeat_n(limb, count)), bits }
    }

    pub fn map(&self, mut map: impl FnMut(Value) -> Value) -> Number {
        Number { limbs: self.limbs.iter().map(|&limb| map(limb)).collect(), bits: self.bits }
    }

    pub fn zip(&self, other: &Number, mut map: impl FnMut(Value, Value) -> Value) -> Number {
        let limbs = self.limbs.iter().zip(&other.limbs).map(|(&left, &right)| map(left, right)).collect();
        Number { limbs, bits: self.bits }
    }

    pub fn top(&self) -> Value {
        self.limbs[self.limbs.len() - 1]
    }

    fn with_top(mut self, top: Value) -> Number {
        self.limbs.pop();
        self.limbs.push(top);
        self
    }

    /// The width of a limb, and how many bits of the top one are not the number's.
    fn limb_and_spare_bits(&self, build: &Builder) -> (u32, u32) {
        let width = build.module.types.bits(build.ty(self.top()));
        (width, width * self.limbs.len() as u32 - self.bits)
    }

    pub fn wrapped(self, build: &mut Builder) -> Number {
        let (width, spare @ 1..) = self.limb_and_spare_bits(build) else { return self };
        let top = build.binary_with(BinaryOp::And, self.top(), low_mask(width - spare) as i64);
        self.with_top(top)
    }

    /// With copies of the sign in the spare bits.
    pub fn sign_filled(&self, build: &mut Builder) -> Number {
        let spare = i64::from(self.limb_and_spare_bits(build).1);
        let raised = build.binary_with(BinaryOp::Shl, self.top(), spare);
        self.clone().with_top(build.binary_with(BinaryOp::AShr, raised, spare))
    }

    pub fn resize(&self, build: &mut Builder, bits: u32, signed: bool) -> Number {
        if !signed || bits <= self.bits {
            let resized = Number::from_pieces(build, &self.limbs, bits);
            return if bits < self.bits { resized.wrapped(build) } else { resized };
        }
        let ((limb, count), filled) = (limb_layout(bits), self.sign_filled(build));
        let top = build.resize(filled.top(), limb, true);
        let mut limbs = filled.with_top(top).limbs;
        if limbs.len() < count {
            limbs.resize(count, build.binary_with(BinaryOp::AShr, top, 63));
        }
        Number { limbs, bits }.wrapped(build)
    }

    pub fn add(&self, build: &mut Builder, other: &Number) -> Number {
        self.ripple(build, BinaryOp::Add, other)
    }

    pub fn sub(&self, build: &mut Builder, other: &Number) -> Number {
        self.ripple(build, BinaryOp::Sub, other)
    }

    fn ripple(&self, build: &mut Builder, op: BinaryOp, other: &Number) -> Number {
        let (mut carry, mut left_to_do) = (build.zero(build.ty(self.top())), self.limbs.len());
        self.zip(other, |left, right| {
            left_to_do -= 1;
            let partial = build.binary(op, left, right);
            let limb = build.binary(op, partial, carry);
            if left_to_do > 0 {
                let (first, second) =
                    (carry_of(build, op, left, right, partial), carry_of(build, op, partial, carry, limb));
                carry = build.or(first, second);
            }
            limb
        })
    }

    /// The schoolbook product, without the limbs that would be cut off.
    pub fn mul(&self, build: &mut Builder, other: &Number) -> Number {
        let (zero, count) = (build.zero(build.ty(self.top())), self.limbs.len());
        let mut sum: Parts = std::iter::repeat_n(zero, count).collect();
        for (row, &left) in self.limbs.iter().enumerate() {
            let mut carry = zero;
            for (position, &right) in (row..count).zip(&other.limbs) {
                let low = build.mul(left, right);
                let partial = build.add(sum[position], low);
                let limb = build.add(partial, carry);
                if position + 1 < count {
                    let high = match low == zero && (left == zero || right == zero) {
                        true => zero,
                        false => build.builtin(Std::UMulHi, &[left, right], Type::I64),
                    };
                    let first = carry_of(build, BinaryOp::Add, sum[position], low, partial);
                    let second = carry_of(build, BinaryOp::Add, partial, carry, limb);
                    carry = [first, second].into_iter().fold(high, |total, bit| build.add(total, bit));
                }
                sum[position] = limb;
            }
        }
        Number { limbs: sum, bits: self.bits }
    }

    /// Its negative where `sign` is all ones, and itself where that is zero.
    pub fn negated_by(&self, build: &mut Builder, sign: Value) -> Number {
        self.map(|limb| build.xor(limb, sign)).sub(build, &self.map(|_| sign))
    }

    /// Of a signed number with 64-bit limbs: its magnitude, and a limb full of its sign.
    pub fn magnitude_and_sign(&self, build: &mut Builder) -> (Number, Value) {
        let filled = self.sign_filled(build);
        let sign = build.binary_with(BinaryOp::AShr, filled.top(), 63);
        (filled.negated_by(build, sign), sign)
    }

    pub fn compare(&self, build: &mut Builder, predicate: IntPredicate, other: &Number) -> Value {
        use IntPredicate::*;
        if matches!(predicate, Eq | Ne) && self.limbs.len() > 1 {
            let differences = self.zip(other, |left, right| build.xor(left, right));
            let any = or_all(build, &differences.limbs);
            return build.compare_with(predicate, any, 0);
        }
        let [left, right] =
            [self, other].map(|side| if predicate.is_signed() { side.sign_filled(build) } else { side.clone() });
        let unsigned = match predicate {
            Sgt => Ugt,
            Sge => Uge,
            Slt => Ult,
            Sle => Ule,
            _ => predicate,
        };
        let (mut result, top) = (None, left.limbs.len() - 1);
        for (position, (&left, &right)) in left.limbs.iter().zip(&right.limbs).enumerate() {
            let here = build.compare(if position == top { predicate } else { unsigned }, left, right);
            result = Some(result.map_or(here, |below| {
                let is_tie = build.compare(Eq, left, right);
                build.select(is_tie, below, here)
            }));
        }
        result.expect("a number has a limb")
    }
}

pub fn or_all(build: &mut Builder, limbs: &[Value]) -> Value {
    let zero = build.zero(Type::I64);
    limbs.iter().fold(zero, |any, &limb| build.or(any, limb))
}

/// The carry or borrow, 0 or 1, of the sum or difference that gave `result`.
fn carry_of(build: &mut Builder, op: BinaryOp, left: Value, right: Value, result: Value) -> Value {
    if build.module.is_zero(right) || op == BinaryOp::Add && build.module.is_zero(left) {
        return build.zero(Type::I64);
    }
    let (low, high) = if op == BinaryOp::Add { (result, left) } else { (left, right) };
    let wraps = build.compare(IntPredicate::Ult, low, high);
    build.cast(CastOp::ZExt, wraps, Type::I64)
}
