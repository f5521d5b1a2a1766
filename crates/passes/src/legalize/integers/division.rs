//! Divides numbers of several limbs, in one helper function for each count of limbs.

use super::arithmetic::{Number, or_all};
use super::shifts::shift_by_rest;
use crate::retype::Parts;
use planish_ir::*;
use rustc_hash::FxHashMap;
use std::cell::RefCell;

/// The helpers made so far, by their count of limbs.
#[derive(Default)]
pub struct Dividers(RefCell<FxHashMap<usize, FunctionId>>);

impl Dividers {
    pub fn divide(&self, build: &mut Builder, op: BinaryOp, left: &Number, right: &Number) -> Number {
        let (signed, is_quotient) =
            (matches!(op, BinaryOp::SDiv | BinaryOp::SRem), matches!(op, BinaryOp::UDiv | BinaryOp::SDiv));
        match (left.limbs.len(), signed) {
            (1, false) => left.zip(right, |left, right| build.binary(op, left, right)),
            (1, true) => {
                let (left, right) = (left.sign_filled(build), right.sign_filled(build));
                left.zip(&right, |left, right| build.binary(op, left, right)).wrapped(build)
            }
            (_, false) => self.call(build, left, right, is_quotient),
            (_, true) => {
                let [(left, left_sign), (right, right_sign)] = [left, right].map(|side| side.magnitude_and_sign(build));
                let sign = if is_quotient { build.xor(left_sign, right_sign) } else { left_sign };
                self.call(build, &left, &right, is_quotient).negated_by(build, sign).wrapped(build)
            }
        }
    }

    fn call(&self, build: &mut Builder, left: &Number, right: &Number, is_quotient: bool) -> Number {
        let count = left.limbs.len();
        let helper =
            *self.0.borrow_mut().entry(count).or_insert_with(|| define_helper(build.module, count, build.place));
        let both = build.call(helper, &[&left.limbs[..], &right.limbs[..]].concat());
        let first = if is_quotient { 0 } else { count };
        Number { limbs: (first..first + count).map(|limb| build.extract(both, limb as u32)).collect(), bits: left.bits }
    }
}

/// Takes the limbs of the dividend and divisor, and returns those of the quotient and remainder.
fn define_helper(module: &mut Module, count: usize, place: Place) -> FunctionId {
    let limbs = vec![Type::I64; 2 * count];
    let (name, result) =
        (module.strings.name(&format!("planish.divide.u{}", 64 * count)), module.types.literal_struct(&limbs, false));
    let helper = module.functions.push(Function { place, ..Function::new(name, Linkage::Internal, limbs, result) });
    module.define(helper, |build| {
        let [dividend, divisor] = [(0, "dividend"), (count, "divisor")].map(|(first, name)| {
            for limb in 0..count {
                let param = build.body.params[first + limb];
                build.body[param].name = build.module.strings.name(&format!("{name}.{limb}"));
            }
            Number::full((first..first + count).map(|index| build.param(index)).collect())
        });
        let [short, long] = ["short", "long"].map(|name| build.new_block(name));
        let upper = or_all(build, &divisor.limbs[1..]);
        let is_short = build.compare_with(IntPredicate::Eq, upper, 0);
        build.branch(is_short, short, long);
        build.start_block(short);
        let both = divide_by_limb(build, &dividend, divisor.limbs[0]);
        give(build, result, both);
        build.start_block(long);
        let both = divide_bit_by_bit(build, &dividend, &divisor);
        give(build, result, both);
    });
    helper
}

fn give(build: &mut Builder, ty: Type, [quotient, remainder]: [Number; 2]) {
    let both = build.construct(ty, &[&quotient.limbs[..], &remainder.limbs[..]].concat());
    build.ret(Some(both));
}

/// Long division in digits of 32 bits (Knuth's algorithm D), once the divisor's top bit is set.
fn divide_by_limb(build: &mut Builder, dividend: &Number, divisor: Value) -> [Number; 2] {
    let mut quotient = dividend.clone();
    let top = quotient.limbs.len() - 1;
    quotient.limbs[top] = build.binary(BinaryOp::UDiv, dividend.top(), divisor);
    let rest = build.binary(BinaryOp::URem, dividend.top(), divisor);
    let zeros = build.builtin(Std::Clz, &[divisor], Type::I64);
    let (divisor, mut rest) = (build.shl(divisor, zeros), build.shl(rest, zeros));
    for limb in quotient.limbs[..top].iter_mut().rev() {
        let spilled = shift_by_rest(build, BinaryOp::LShr, *limb, zeros);
        rest = build.or(rest, spilled);
        let raised = build.shl(*limb, zeros);
        let digits =
            [build.binary_with(BinaryOp::LShr, raised, 32), build.binary_with(BinaryOp::And, raised, 0xffff_ffff)];
        let [high, low] = digits.map(|digit| next_digit(build, &mut rest, digit, divisor));
        let high = build.binary_with(BinaryOp::Shl, high, 32);
        *limb = build.or(high, low);
    }
    let rest = build.lshr(rest, zeros);
    [quotient, Number::from_pieces(build, &[rest], dividend.bits)]
}

/// Brings `digit` down to `rest`, which is below `divisor`, and gives the next digit of the quotient.
/// The guess from the divisor's upper half is at most two too high.
fn next_digit(build: &mut Builder, rest: &mut Value, digit: Value, divisor: Value) -> Value {
    let (upper, lower) =
        (build.binary_with(BinaryOp::LShr, divisor, 32), build.binary_with(BinaryOp::And, divisor, 0xffff_ffff));
    let (guess, spare) = (build.binary(BinaryOp::UDiv, *rest, upper), build.binary(BinaryOp::URem, *rest, upper));
    let spare = build.binary_with(BinaryOp::Shl, spare, 32);
    let (has, needs) = (build.or(spare, digit), build.mul(guess, lower));
    let (is_short, lack) = (build.compare(IntPredicate::Ugt, needs, has), build.sub(needs, has));
    let is_far = build.compare(IntPredicate::Ugt, lack, divisor);
    let [zero, one, two] = [0, 1, 2].map(|number| build.int(Type::I64, number));
    let excess = build.select(is_far, two, one);
    let excess = build.select(is_short, excess, zero);
    let returned = build.mul(excess, divisor);
    *rest = build.sub(returned, lack);
    build.sub(guess, excess)
}

/// Lines the divisor up with the dividend, then subtracts it where it fits on its way back down.
fn divide_bit_by_bit(build: &mut Builder, dividend: &Number, divisor: &Number) -> [Number; 2] {
    let zeros = [divisor, dividend].map(|number| number.leading_zeros(build));
    let distance = build.builtin(Std::USubSat, &zeros, Type::I64);
    let raised = divisor.shift(build, BinaryOp::Shl, distance);
    let (zero, one) = (build.zero(Type::I64), build.int(Type::I64, 1));
    let (before, [step, done]) = (build.block, ["step", "done"].map(|name| build.new_block(name)));
    build.jump(step);
    build.start_block(step);
    let first = [Number::full(Parts::from([distance])), dividend.map(|_| zero), dividend.clone(), raised];
    let state = first.each_ref().map(|number| number.map(|_| build.phi(Type::I64).into()));
    let [left, quotient, rest, divisor] = &state;
    let fits = rest.compare(build, IntPredicate::Uge, divisor);
    let rest = rest.sub(build, divisor).zip(rest, |less, same| build.select(fits, less, same));
    let (mut quotient, bit) = (quotient.shift(build, BinaryOp::Shl, one), build.cast(CastOp::ZExt, fits, Type::I64));
    quotient.limbs[0] = build.or(quotient.limbs[0], bit);
    let next = [left.map(|left| build.sub(left, one)), quotient, rest, divisor.shift(build, BinaryOp::LShr, one)];
    let [phis, firsts, nexts] =
        [&state, &first, &next].map(|all| all.iter().flat_map(|number| number.limbs.clone()).collect::<Parts>());
    for ((phi, first), next) in phis.into_iter().filter_map(Value::as_inst).zip(firsts).zip(nexts) {
        build.set_incoming(phi, &[Incoming { from: before, value: first }, Incoming { from: step, value: next }]);
    }
    let is_last = build.compare_with(IntPredicate::Eq, left.top(), 0);
    build.branch(is_last, done, step);
    build.start_block(done);
    let [_, quotient, rest, _] = next;
    [quotient, rest]
}
