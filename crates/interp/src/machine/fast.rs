//! The inner loop. An op that meets anything unusual changes nothing and leaves it to the general path.

use crate::code::{Op, Opcode};
use crate::evaluate::compare_floats;
use crate::memory::{Memory, Rights};
use crate::value::Word;

/// Runs from `start` to the first op that it cannot do, or until `fuel` is spent, and gives that op's position.
#[inline(never)]
pub fn run(ops: &[Op], start: usize, registers: &mut [Word], memory: &mut Memory, fuel: &mut i64) -> usize {
    // Fuel is counted at jumps, for all the ops since the last one.
    let (mut pc, mut entered, mut left) = (start, start, *fuel);
    while let Some(next) = step(&ops[pc], registers, memory) {
        pc += 1;
        if let Next::Jump(target) = next {
            left -= (pc - entered) as i64;
            (pc, entered) = (target as usize, target as usize);
            if left < 0 {
                break;
            }
        }
    }
    *fuel = left - (pc - entered) as i64;
    pc
}

enum Next {
    Following,
    Jump(u32),
}

#[inline(always)]
fn step(op: &Op, registers: &mut [Word], memory: &mut Memory) -> Option<Next> {
    use Opcode::*;
    let at = Operands { op, registers };
    let word = match op.opcode {
        General => return None,
        Jump => return Some(Next::Jump(op.to)),
        Branch => return Some(Next::Jump(if at.defined(op.left)? != 0 { op.to } else { op.extra })),
        Move => at.word(op.left)?,
        Select => at.word(if at.defined(op.left)? != 0 { op.right } else { op.extra })?,

        Add => at.integers(|a, b| Some(a.wrapping_add(b)))?,
        Sub => at.integers(|a, b| Some(a.wrapping_sub(b)))?,
        Mul => at.integers(|a, b| Some(a.wrapping_mul(b)))?,
        CheckedAdd => at.checked(op.spare, u64::overflowing_add, i64::overflowing_add)?,
        CheckedSub => at.checked(op.spare, u64::overflowing_sub, i64::overflowing_sub)?,
        CheckedMul => at.checked(0, u64::overflowing_mul, i64::overflowing_mul)?,
        UDiv => at.integers(|a, b| a.checked_div(b).filter(|_| op.mode == 0 || a % b == 0))?,
        URem => at.integers(u64::checked_rem)?,
        SDiv => {
            at.integers(|a, b| at.divide(a, b).and_then(|(whole, rest)| (op.mode == 0 || rest == 0).then_some(whole)))?
        }
        SRem => at.integers(|a, b| Some(at.divide(a, b)?.1))?,
        Shl => at.integers(|a, b| at.shift_left(a, b))?,
        LShr => at.integers(|a, b| at.may_shift_right(a, b).then(|| a >> b))?,
        AShr => at.integers(|a, b| at.may_shift_right(a, b).then(|| (at.signed(a) >> b) as u64))?,
        And => at.integers(|a, b| Some(a & b))?,
        Or => at.integers(|a, b| (op.mode == 0 || a & b == 0).then_some(a | b))?,
        Xor => at.integers(|a, b| Some(a ^ b))?,
        Compare => at.ordered(|a, b| u64::from(op.mode >> (u8::from(a != b) + u8::from(a < b)) & 1))?,
        Max => at.ordered(|a, b| a.max(b) ^ op.mask)?,
        Min => at.ordered(|a, b| a.min(b) ^ op.mask)?,
        Truncate => at.resize(|bits| bits)?,
        SignExtend => at.resize(|bits| at.signed(bits) as u64)?,
        Index => {
            let stride = at.word(op.extra)?.bits;
            at.integers(|base, index| Some(base.wrapping_add((at.signed(index) as u64).wrapping_mul(stride))))?
        }

        Negate => at.floats(|a: u64, _| a ^ ((1 << 63) >> op.spare))?,
        Absolute => at.floats(|a: u64, _| a & (op.mask >> 1))?,
        Widen => at.floats(|a: f32, _| f64::from(a))?,
        Narrow => at.floats(|a: f64, _| a as f32)?,
        Fused32 => at.multiply_add(libm::fmaf)?,
        Add32 => at.floats(|a: f32, b| a + b)?,
        Sub32 => at.floats(|a: f32, b| a - b)?,
        Mul32 => at.floats(|a: f32, b| a * b)?,
        Div32 => at.floats(|a: f32, b| a / b)?,
        MulAdd32 => at.multiply_add(|a: f32, b, c| a * b + c)?,
        Sqrt32 => at.floats(|a: f32, _| a.sqrt())?,
        Compare32 => at.floats(|a: f32, b| compare_floats(op.mode, a, b))?,
        Signed32 => at.floats(|a: u64, _| at.signed(a) as f32)?,
        Unsigned32 => at.floats(|a: u64, _| a as f32)?,
        Add64 => at.floats(|a: f64, b| a + b)?,
        Sub64 => at.floats(|a: f64, b| a - b)?,
        Mul64 => at.floats(|a: f64, b| a * b)?,
        Div64 => at.floats(|a: f64, b| a / b)?,
        MulAdd64 => at.multiply_add(|a: f64, b, c| a * b + c)?,
        Sqrt64 => at.floats(|a: f64, _| a.sqrt())?,
        Compare64 => at.floats(|a: f64, b| compare_floats(op.mode, a, b))?,
        Signed64 => at.floats(|a: u64, _| at.signed(a) as f64)?,
        Unsigned64 => at.floats(|a: u64, _| a as f64)?,

        Load8 => memory.load::<1>(at.address()?, at.rights())?,
        Load16 => memory.load::<2>(at.address()?, at.rights())?,
        Load32 => memory.load::<4>(at.address()?, at.rights())?,
        Load64 => memory.load::<8>(at.address()?, at.rights())?,
        Store8 => return at.store::<1>(memory),
        Store16 => return at.store::<2>(memory),
        Store32 => return at.store::<4>(memory),
        Store64 => return at.store::<8>(memory),
        Lifetime => {
            // A large variable costs more than one step.
            memory.life(at.address()?).filter(|undefined| undefined.len() <= 256)?.fill(u8::MAX);
            return Some(Next::Following);
        }
        AtomicAdd32 => {
            let old = memory.load::<4>(at.address()?, at.rights()).filter(|old| old.undefined == 0)?;
            memory.store::<4>(at.address()?, at.rights(), Word::defined(old.bits + at.defined(op.right)?))?;
            old
        }
    };
    *registers.get_mut(op.to as usize)? = word;
    Some(Next::Following)
}

struct Operands<'a> {
    op: &'a Op,
    registers: &'a [Word],
}

impl Operands<'_> {
    #[inline(always)]
    fn word(&self, register: u32) -> Option<Word> {
        self.registers.get(register as usize).copied()
    }

    #[inline(always)]
    fn defined(&self, register: u32) -> Option<u64> {
        self.word(register).filter(|word| word.undefined == 0).map(|word| word.bits)
    }

    #[inline(always)]
    fn pair(&self) -> Option<(u64, u64)> {
        let (left, right) = (self.word(self.op.left)?, self.word(self.op.right)?);
        (left.undefined | right.undefined == 0).then_some((left.bits, right.bits))
    }

    #[inline(always)]
    fn signed(&self, bits: u64) -> i64 {
        (bits << self.op.spare) as i64 >> self.op.spare
    }

    #[inline(always)]
    fn integers(&self, compute: impl FnOnce(u64, u64) -> Option<u64>) -> Option<Word> {
        let (left, right) = self.pair()?;
        Some(Word::defined(compute(left, right)? & self.op.mask))
    }

    #[inline(always)]
    fn ordered(&self, compute: impl FnOnce(u64, u64) -> u64) -> Option<Word> {
        let (left, right) = self.pair()?;
        Some(Word::defined(compute(left ^ self.op.mask, right ^ self.op.mask)))
    }

    /// Works at the top of the word, where overflow is the machine's. The right operand moves up by `lift`.
    #[inline(always)]
    fn checked(
        &self,
        lift: u8,
        unsigned: impl FnOnce(u64, u64) -> (u64, bool),
        signed: impl FnOnce(i64, i64) -> (i64, bool),
    ) -> Option<Word> {
        let ((left, right), spare) = (self.pair()?, self.op.spare);
        let (bits, unsigned_wrap) = unsigned(left << spare, right << lift);
        let (_, signed_wrap) = signed((left << spare) as i64, self.signed(right) << lift);
        (self.op.mode & (u8::from(unsigned_wrap) | u8::from(signed_wrap) << 1) == 0)
            .then(|| Word::defined(bits >> spare))
    }

    #[inline(always)]
    fn divide(&self, left: u64, right: u64) -> Option<(u64, u64)> {
        let (left, right) = (self.signed(left), self.signed(right));
        (right != 0 && right != -1).then(|| ((left / right) as u64, (left % right) as u64))
    }

    #[inline(always)]
    fn shift_left(&self, bits: u64, count: u64) -> Option<u64> {
        let shifted = (count < u64::from(64 - self.op.spare)).then(|| bits << count & self.op.mask)?;
        let wraps =
            || u8::from(shifted >> count != bits) | u8::from(self.signed(shifted) >> count != self.signed(bits)) << 1;
        (self.op.mode == 0 || self.op.mode & wraps() == 0).then_some(shifted)
    }

    #[inline(always)]
    fn may_shift_right(&self, bits: u64, count: u64) -> bool {
        count < u64::from(64 - self.op.spare) && (self.op.mode == 0 || u64::from(bits.trailing_zeros()) >= count)
    }

    #[inline(always)]
    fn resize(&self, extend: impl Fn(u64) -> u64) -> Option<Word> {
        let word = self.word(self.op.left)?;
        Some(Word { bits: extend(word.bits) & self.op.mask, undefined: extend(word.undefined) & self.op.mask })
    }

    /// Vectors of floats often have an undefined lane, so that is no reason to leave the loop.
    #[inline(always)]
    fn floats<From: Held, To: Held>(&self, compute: impl FnOnce(From, From) -> To) -> Option<Word> {
        let (left, right) = (self.word(self.op.left)?, self.word(self.op.right)?);
        let bits = compute(From::from_word(left.bits), From::from_word(right.bits)).to_word();
        Some(Word { bits, undefined: if left.undefined | right.undefined == 0 { 0 } else { self.op.mask } })
    }

    #[inline(always)]
    fn multiply_add<F: Held>(&self, compute: impl FnOnce(F, F, F) -> F) -> Option<Word> {
        let addend = self.word(self.op.extra)?;
        let word = self.floats(|left, right| compute(left, right, F::from_word(addend.bits)))?;
        Some(if addend.undefined == 0 { word } else { Word { undefined: self.op.mask, ..word } })
    }

    #[inline(always)]
    fn address(&self) -> Option<u64> {
        let pointer = self.word(self.op.left)?;
        (pointer.undefined | pointer.bits & self.op.mask == 0).then(|| pointer.bits.wrapping_add(self.op.extra.into()))
    }

    #[inline(always)]
    fn rights(&self) -> Rights {
        Rights::from_bits_retain(self.op.mode)
    }

    #[inline(always)]
    fn store<const SIZE: usize>(&self, memory: &mut Memory) -> Option<Next> {
        memory.store::<SIZE>(self.address()?, self.rights(), self.word(self.op.right)?)?;
        Some(Next::Following)
    }
}

/// A Rust type that a word can hold.
trait Held {
    fn from_word(bits: u64) -> Self;
    fn to_word(self) -> u64;
}

macro_rules! held {
    ($($type:ty: $from:expr, $to:expr;)*) => {$(
        impl Held for $type {
            #[inline(always)]
            fn from_word(bits: u64) -> Self {
                $from(bits)
            }

            #[inline(always)]
            fn to_word(self) -> u64 {
                $to(self)
            }
        }
    )*};
}

held! {
    bool: |bits| bits != 0, u64::from;
    u64: u64::from, u64::from;
    f32: |bits| f32::from_bits(bits as u32), |number| u64::from(f32::to_bits(number));
    f64: f64::from_bits, f64::to_bits;
}
