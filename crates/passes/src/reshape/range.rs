//! Sets of integers that are evenly spaced, and arithmetic on them.

use planish_ir::IntPredicate;

/// `low`, `low + step`, … `high`, as signed numbers. A single number has a step of 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Range {
    pub low: i128,
    pub high: i128,
    pub step: i128,
}

pub fn gcd(a: i128, b: i128) -> i128 {
    if b == 0 { a.abs() } else { gcd(b, a % b) }
}

impl Range {
    pub fn single(number: i128) -> Range {
        Range { low: number, high: number, step: 0 }
    }

    pub fn between(low: i128, high: i128) -> Range {
        Range { low, high, step: i128::from(low != high) }
    }

    /// Every integer of `width` bits, which is at most 64.
    pub fn full(width: u32) -> Range {
        Range::between(-1 << (width - 1), (1 << (width - 1)) - 1)
    }

    pub fn as_single(self) -> Option<i128> {
        (self.step == 0).then_some(self.low)
    }

    /// How many steps lead from the lowest number to the highest.
    pub fn steps(self) -> i128 {
        (self.high - self.low).checked_div(self.step).unwrap_or(0)
    }

    pub fn is_multiple_of(self, unit: i128) -> bool {
        self.low % unit == 0 && self.step % unit == 0
    }

    pub fn contains(self, other: Range) -> bool {
        self.union(other) == self
    }

    pub fn union(self, other: Range) -> Range {
        let step = gcd(gcd(self.step, other.step), self.low - other.low);
        Range { low: self.low.min(other.low), high: self.high.max(other.high), step }
    }

    /// The members from `low` to `high`. Where there is none, the code cannot run, so any answer will do.
    pub fn within(self, low: i128, high: i128) -> Range {
        let step = self.step.max(1);
        let low = low.max(self.low) + (self.low - low.max(self.low)).rem_euclid(step);
        let high = high.min(self.high) - (high.min(self.high) - self.low).rem_euclid(step);
        if low > high { self } else { Range { low, high, step: if low == high { 0 } else { step } } }
    }

    pub fn plus(self, other: Range) -> Range {
        Range { low: self.low + other.low, high: self.high + other.high, step: gcd(self.step, other.step) }
    }

    /// Both are within 64 bits, so the products fit.
    pub fn times(self, other: Range) -> Range {
        let corners = [self.low * other.low, self.low * other.high, self.high * other.low, self.high * other.high];
        let (low, high) =
            corners.into_iter().fold((i128::MAX, i128::MIN), |(low, high), corner| (low.min(corner), high.max(corner)));
        let cross = self.step.checked_mul(other.step).unwrap_or(1);
        let step = gcd(gcd(self.step * other.low, other.step * self.low), cross);
        Range { low, high, step: if low == high { 0 } else { step } }
    }

    /// What is left of the numbers in `width` bits. Wrapping keeps only their remainder by a power of two.
    pub fn wrapped(self, width: u32) -> Range {
        let full = Range::full(width);
        if full.low <= self.low && self.high <= full.high {
            return self;
        }
        let step = 1 << self.step.trailing_zeros().min(width);
        let low = full.low + (self.low.rem_euclid(step) - full.low).rem_euclid(step);
        Range { low, high: low + (1 << width), step }.within(full.low, full.high)
    }

    /// The same bits as unsigned numbers.
    pub fn unsigned(self, width: u32) -> Range {
        match self {
            Range { low: 0.., .. } => self,
            Range { high: ..0, .. } => self.plus(Range::single(1 << width)),
            _ => {
                let step = 1 << self.step.trailing_zeros().min(width);
                let low = self.low.rem_euclid(step);
                Range { low, high: low + (1 << width) - step, step }
            }
        }
    }

    /// The members for which `predicate` can hold against some member of `other`.
    pub fn given(self, predicate: IntPredicate, other: Range) -> Range {
        use IntPredicate::*;
        let Range { low, high, .. } = self;
        match predicate {
            Eq => self.within(other.low, other.high),
            Ne if other.as_single() == Some(low) => self.within(low + 1, high),
            Ne if other.as_single() == Some(high) => self.within(low, high - 1),
            Slt => self.within(low, other.high - 1),
            Sle => self.within(low, other.high),
            Sgt => self.within(other.low + 1, high),
            Sge => self.within(other.low, high),
            Ult | Ule if other.low >= 0 => self.within(0, other.high - i128::from(predicate == Ult)),
            Ugt | Uge if low >= 0 && other.low >= 0 => self.within(other.low + i128::from(predicate == Ugt), high),
            Ugt | Uge if other.high < 0 => self.within(other.low + i128::from(predicate == Ugt), -1),
            _ => self,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use planish_ir::sign_extend;

    /// Every range of 4-bit integers, with its members.
    fn all() -> impl Iterator<Item = (Range, Vec<i128>)> {
        let pairs = (-8..8).flat_map(|low| (low..8).map(move |high| (low, high)));
        let spaced = pairs.flat_map(|(low, high)| (0..16).map(move |step| Range { low, high, step }));
        let is_valid = |range: &Range| {
            if range.low == range.high {
                range.step == 0
            } else {
                range.step > 0 && (range.high - range.low) % range.step == 0
            }
        };
        spaced.filter(is_valid).map(|range| (range, (0..=range.steps()).map(|k| range.low + k * range.step).collect()))
    }

    #[test]
    fn every_result_lies_in_the_computed_range() {
        let wrap = |number: i128| Range::single(sign_extend(number as u64, 4).into());
        for ((a, a_members), (b, b_members)) in all().flat_map(|a| all().step_by(11).map(move |b| (a.clone(), b))) {
            for (&x, &y) in a_members.iter().flat_map(|x| b_members.iter().map(move |y| (x, y))) {
                assert!(a.plus(b).wrapped(4).contains(wrap(x + y)), "{a:?} + {b:?}");
                assert!(a.times(b).wrapped(4).contains(wrap(x * y)), "{a:?} * {b:?}");
                assert!(a.unsigned(4).contains(Range::single(x & 15)), "unsigned {a:?}");
                for &predicate in
                    IntPredicate::ALL.iter().filter(|predicate| predicate.evaluate(4, x as u64 & 15, y as u64 & 15))
                {
                    assert!(a.given(predicate, b).contains(Range::single(x)), "{a:?} {predicate:?} {b:?}");
                }
            }
        }
    }
}
