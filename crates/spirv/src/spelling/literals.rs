//! Numbers as assembly spells them.
//!
//! Floats follow `spirv-as`: a hexadecimal exponent one past the largest gives an infinity or a NaN, and hexadecimal
//! digits that do not fit are cut off, as are those of a 16-bit float in decimal.

use super::lexer::show;
use super::push_decimal;
use crate::grammar::fp_encoding;
use planish_ir::{Result, invalid, low_mask};
use std::io::Write;

#[derive(Clone, Copy, Debug)]
pub enum NumberType {
    Integer { bits: u8, signed: bool },
    Float(FloatFormat),
}

#[derive(Clone, Copy, Debug)]
pub struct FloatFormat {
    bits: u8,
    fraction_bits: u8,
}

impl NumberType {
    pub const WORD: NumberType = NumberType::Integer { bits: 32, signed: false };
    pub const SINGLE: NumberType = NumberType::Float(FloatFormat { bits: 32, fraction_bits: 23 });

    pub fn integer(bits: u32, signed: bool) -> Option<NumberType> {
        (1..=128).contains(&bits).then_some(NumberType::Integer { bits: bits as u8, signed })
    }

    pub fn float(bits: u32, encoding: Option<u32>) -> Option<NumberType> {
        let fraction_bits = match (bits, encoding) {
            (16, None) => 10,
            (16, Some(fp_encoding::BFloat16KHR)) => 7,
            (32, None) => 23,
            (64, None) => 52,
            _ => return None,
        };
        Some(NumberType::Float(FloatFormat { bits: bits as u8, fraction_bits }))
    }

    pub fn words(self) -> usize {
        let (NumberType::Integer { bits, .. } | NumberType::Float(FloatFormat { bits, .. })) = self;
        bits.div_ceil(32).into()
    }

    /// Appends the words that `text` spells, the low one first.
    #[inline]
    pub fn parse(self, text: &[u8], words: &mut Vec<u32>) -> Result<()> {
        let value = match self {
            NumberType::Integer { bits, signed } => parse_integer(text, bits.into(), signed).ok_or_else(|| {
                invalid!(
                    "expected {} {bits}-bit integer, found {}",
                    if signed { "a" } else { "an unsigned" },
                    show(text)
                )
            })?,
            NumberType::Float(format) => u128::from(
                format
                    .parse(text)
                    .ok_or_else(|| invalid!("expected a {}-bit float, found {}", format.bits, show(text)))?,
            ),
        };
        words.push(value as u32);
        words.extend((1..self.words()).map(|index| (value >> (32 * index)) as u32));
        Ok(())
    }

    pub fn print(self, words: &[u32], text: &mut Vec<u8>) {
        if let (NumberType::Integer { bits: 32.., signed: false }, &[word]) = (self, words) {
            return push_decimal(text, word);
        }
        let value = words.iter().rev().fold(0, |value, &word| value << 32 | u128::from(word));
        match self {
            NumberType::Integer { bits, signed: true } => push_decimal(text, sign_extend(value, bits.into())),
            NumberType::Integer { bits, signed: false } => push_decimal(text, value & u128::MAX >> (128 - bits)),
            NumberType::Float(format) => format.print(value as u64, text).expect("writing to memory cannot fail"),
        }
    }
}

fn sign_extend(value: u128, bits: u32) -> i128 {
    (value << (128 - bits)) as i128 >> (128 - bits)
}

/// Whether the number is negative, and the rest of it.
fn split_sign(text: &[u8]) -> (bool, &[u8]) {
    match text {
        [sign @ (b'+' | b'-'), rest @ ..] => (*sign == b'-', rest),
        _ => (false, text),
    }
}

/// As C spells it. A signed number comes back sign-extended, and may be given as its bits in hexadecimal.
#[inline]
fn parse_integer(text: &[u8], bits: u32, signed: bool) -> Option<u128> {
    let (negative, text) = split_sign(text);
    let (radix, digits) = match text {
        [b'0', b'x' | b'X', digits @ ..] => (16, digits),
        [b'0', _, ..] => (8, text),
        _ => (10, text),
    };
    let digit = |digit: &u8| char::from(*digit).to_digit(radix);
    // Fifteen digits cannot overflow 64 bits, in which this is much quicker.
    let (high, low) = digits.split_at(digits.len().min(15));
    let start = high.iter().try_fold(0, |value, next| Some(value * u64::from(radix) + u64::from(digit(next)?)))?;
    let push = |value: u128, next: &u8| value.checked_mul(radix.into())?.checked_add(digit(next)?.into());
    let magnitude = low.iter().try_fold(start.into(), push).filter(|_| !digits.is_empty())?;
    let all_ones = u128::MAX >> (128 - bits);
    match (signed, negative) {
        (false, false) => (magnitude <= all_ones).then_some(magnitude),
        (false, true) => None,
        (true, true) => (magnitude <= all_ones / 2 + 1).then_some(magnitude.wrapping_neg()),
        (true, false) if radix == 16 => (magnitude <= all_ones).then_some(sign_extend(magnitude, bits) as u128),
        (true, false) => (magnitude <= all_ones / 2).then_some(magnitude),
    }
}

impl FloatFormat {
    fn bias(self) -> i64 {
        (1 << (self.bits - self.fraction_bits - 2)) - 1
    }

    fn infinity(self) -> u64 {
        (2 * self.bias() as u64 + 1) << self.fraction_bits
    }

    fn parse(self, text: &[u8]) -> Option<u64> {
        let (negative, text) = split_sign(text);
        let magnitude = match text {
            [b'0', b'x' | b'X', digits @ ..] => self.parse_hexadecimal(str::from_utf8(digits).ok()?)?,
            [b'0'..=b'9' | b'.', ..] => self.parse_decimal(str::from_utf8(text).ok()?)?,
            _ => return None,
        };
        Some(u64::from(negative) << (self.bits - 1) | magnitude)
    }

    fn parse_decimal(self, text: &str) -> Option<u64> {
        let bits = match self.bits {
            64 => text.parse::<f64>().ok()?.to_bits(),
            32 => text.parse::<f32>().ok()?.to_bits().into(),
            _ => match f64::from(text.parse::<f32>().ok()?).to_bits() {
                0 => 0,
                wide => self.pack(u128::from(wide & low_mask(52) | 1 << 52), (wide >> 52) as i64 - 1023 - 52),
            },
        };
        (bits < self.infinity()).then_some(bits)
    }

    fn parse_hexadecimal(self, text: &str) -> Option<u64> {
        let (digits, exponent) = text.split_once(['p', 'P'])?;
        let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
        let mut exponent = i64::from(exponent.parse::<i32>().ok()?) - 4 * fraction.len() as i64;
        let mut significand = 0u128;
        for digit in whole.chars().chain(fraction.chars()) {
            let digit = u128::from(digit.to_digit(16)?);
            if significand >> 120 == 0 { significand = significand << 4 | digit } else { exponent += 4 }
        }
        Some(self.pack(significand, exponent))
    }

    /// The bits of `significand` × 2^`exponent`, rounded toward zero.
    fn pack(self, significand: u128, exponent: i64) -> u64 {
        let Some(top) = significand.checked_ilog2() else { return 0 };
        let biased = exponent + i64::from(top) + self.bias();
        if biased > 2 * self.bias() + 1 {
            return self.infinity();
        }
        let normalized = ((significand << (127 - top)) >> (127 - self.fraction_bits)) as u64;
        match biased {
            ..=0 => normalized >> (1 - biased).min(63),
            _ => (biased as u64) << self.fraction_bits | normalized & low_mask(self.fraction_bits.into()),
        }
    }

    fn print(self, bits: u64, text: &mut Vec<u8>) -> std::io::Result<()> {
        let magnitude = bits & low_mask(u32::from(self.bits) - 1);
        text.extend((bits >> (self.bits - 1) & 1 == 1).then_some(b'-'));
        let is_normal = (1 << self.fraction_bits..self.infinity()).contains(&magnitude);
        match self.bits {
            _ if magnitude == 0 => write!(text, "0"),
            32 if is_normal => write!(text, "{:?}", f32::from_bits(magnitude as u32)),
            64 if is_normal => write!(text, "{:?}", f64::from_bits(magnitude)),
            _ => self.print_hexadecimal(magnitude, text),
        }
    }

    fn print_hexadecimal(self, magnitude: u64, text: &mut Vec<u8>) -> std::io::Result<()> {
        let fraction_bits = u32::from(self.fraction_bits);
        // A subnormal number's leading one lies within the fraction.
        let leading_one = magnitude.ilog2().min(fraction_bits);
        let biased = (magnitude >> fraction_bits).max(1) as i64 - i64::from(fraction_bits - leading_one);
        let digits = format!(".{:016x}", magnitude.unbounded_shl(64 - leading_one));
        write!(text, "0x1{}p{:+}", digits.trim_end_matches(['0', '.']), biased - self.bias())
    }
}
