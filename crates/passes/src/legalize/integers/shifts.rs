//! Shifts across limbs, and finds the highest bit.

use super::arithmetic::Number;
use crate::retype::Parts;
use planish_ir::*;

impl Number {
    /// `amount` has the type of a limb. For `ashr`, the spare bits must hold the sign.
    pub fn shift(&self, build: &mut Builder, op: BinaryOp, amount: Value) -> Number {
        if self.limbs.len() == 1 {
            return self.map(|limb| build.binary(op, limb, amount));
        }
        let fill = match op {
            BinaryOp::AShr => build.binary_with(op, self.top(), 63),
            _ => build.zero(Type::I64),
        };
        // Seen from the end that bits fall off, both directions are one.
        let mut limbs = self.limbs.clone();
        if op == BinaryOp::Shl {
            limbs.reverse();
        }
        let within = build.binary_with(BinaryOp::And, amount, 63);
        let mut limbs = shift_within_limbs(build, op, &limbs, within);
        for step in (0..).map(|level| 1 << level).take_while(|&step| step < self.limbs.len()) {
            let bit = build.binary_with(BinaryOp::And, amount, 64 * step as i64);
            let moves = build.compare_with(IntPredicate::Ne, bit, 0);
            for position in 0..limbs.len() {
                let moved = limbs.get(position + step).copied().unwrap_or(fill);
                limbs[position] = build.select(moves, moved, limbs[position]);
            }
        }
        if op == BinaryOp::Shl {
            limbs.reverse();
        }
        Number { limbs, bits: self.bits }
    }

    /// How many of the bits of its 64-bit limbs are above the highest that is set.
    pub fn leading_zeros(&self, build: &mut Builder) -> Value {
        let mut count = build.zero(Type::I64);
        for &limb in &self.limbs {
            let own = build.builtin(Std::Clz, &[limb], Type::I64);
            let (is_empty, with_lower) = (build.compare_with(IntPredicate::Eq, limb, 0), build.add(own, count));
            count = build.select(is_empty, with_lower, own);
        }
        count
    }
}

/// Each limb takes the bits that fall off the next.
fn shift_within_limbs(build: &mut Builder, op: BinaryOp, limbs: &[Value], amount: Value) -> Parts {
    let (forth, back) = if op == BinaryOp::Shl { (op, BinaryOp::LShr) } else { (BinaryOp::LShr, BinaryOp::Shl) };
    let shift = |position: usize| {
        let Some(&next) = limbs.get(position + 1) else { return build.binary(op, limbs[position], amount) };
        let (kept, taken) = (build.binary(forth, limbs[position], amount), shift_by_rest(build, back, next, amount));
        build.or(kept, taken)
    };
    (0..limbs.len()).map(shift).collect()
}

/// Shifts by 64 − `amount`, for an amount below 64. One shift by all 64 bits would be undefined.
pub fn shift_by_rest(build: &mut Builder, op: BinaryOp, limb: Value, amount: Value) -> Value {
    match build.module.as_bits(amount) {
        Some(0) => build.zero(Type::I64),
        Some(amount) => build.binary_with(op, limb, 64 - amount as i64),
        None => {
            let (by_one, rest) = (build.binary_with(op, limb, 1), build.binary_with(BinaryOp::Xor, amount, 63));
            build.binary(op, by_one, rest)
        }
    }
}
