//! The bits of integer and float literals, in every spelling of LLVM 15 to 23.

use planish_ir::{FloatKind, parse_float};
use rustc_apfloat::ieee::{BFloat, Double, Half, Single};
use rustc_apfloat::{Float, FloatConvert};

/// An integer's words, low one first, for a type of `width` bits. As in LLVM, it wraps.
pub fn integer(text: &str, width: u32) -> Option<Vec<u64>> {
    let (digits, radix) = match text.as_bytes() {
        [b'u' | b's', b'0', b'x', ..] => (&text[3..], 16),
        _ => (text.strip_prefix('-').unwrap_or(text), 10),
    };
    let mut words = vec![0u64; width.div_ceil(64) as usize];
    for digit in digits.chars() {
        let mut carry = u64::from(digit.to_digit(radix)?);
        for word in &mut words {
            (*word, carry) = word.carrying_mul(radix.into(), carry);
        }
    }
    if text.starts_with('-') {
        let mut borrow = false;
        words.iter_mut().for_each(|word| (*word, borrow) = 0u64.borrowing_sub(*word, borrow));
    } else if text.starts_with('s')
        && let Some(top) = words.iter().rposition(|&word| word != 0)
    {
        // LLVM takes the highest set bit for the sign.
        words[top] |= u64::MAX << words[top].ilog2();
        words[top + 1..].fill(u64::MAX);
    }
    (!digits.is_empty()).then_some(words)
}

/// `payload` is what stands in the brackets after `nan` or `snan`.
pub fn float(text: &str, payload: Option<&str>, kind: FloatKind) -> Option<u128> {
    let hex = |digits: &str| u128::from_str_radix(digits, 16).ok().filter(|bits| bits.unbounded_shr(kind.bits()) == 0);
    match (text.as_bytes(), kind) {
        ([b'f', b'0', b'x', ..], _)
        | ([b'0', b'x', b'H', ..], FloatKind::Half)
        | ([b'0', b'x', b'R', ..], FloatKind::BFloat)
        | ([b'0', b'x', b'K', ..], FloatKind::X87) => hex(&text[3..]),
        ([b'0', b'x', b'L', ..], FloatKind::Quad) | ([b'0', b'x', b'M', ..], FloatKind::DoubleDouble) => {
            hex(&text[3..]).map(|bits| bits.rotate_left(64))
        }
        ([b'0', b'x', ..], _) if !text.contains(['p', 'P']) => {
            from_double(u64::from_str_radix(&text[2..], 16).ok()?, kind)
        }
        (_, FloatKind::Single) if is_decimal(text) => Some(text.parse::<f32>().ok()?.to_bits().into()),
        (_, FloatKind::Double) if is_decimal(text) => Some(text.parse::<f64>().ok()?.to_bits().into()),
        _ => spelled(text, payload, kind),
    }
}

fn is_decimal(text: &str) -> bool {
    text.contains('.') && text.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'.' | b'e' | b'E' | b'+' | b'-'))
}

fn spelled(text: &str, payload: Option<&str>, kind: FloatKind) -> Option<u128> {
    /// Exact rounding takes time that grows with the square of the digits.
    const LONGEST: usize = 1 << 14;
    let payload = match payload {
        Some(digits) => u128::from_str_radix(digits.strip_prefix("0x")?, 16).ok()?,
        None => 0,
    };
    let magnitude = match text.strip_prefix(['+', '-']).unwrap_or(text) {
        "inf" => parse_float(kind, "inf")?,
        name @ ("qnan" | "nan" | "snan") => {
            let (infinity, nan) = (parse_float(kind, "inf")?, parse_float(kind, "nan")?);
            let quiet = nan ^ infinity;
            match payload & (quiet - 1) {
                payload if name != "snan" => nan | payload,
                0 => infinity | quiet >> 1,
                payload => infinity | payload,
            }
        }
        digits if digits.len() < LONGEST && (is_decimal(digits) || digits.starts_with("0x")) => {
            parse_float(kind, digits)?
        }
        _ => return None,
    };
    let sign = if kind == FloatKind::DoubleDouble { 63 } else { kind.bits() - 1 };
    Some(u128::from(text.starts_with('-')) << sign | magnitude)
}

/// The older hexadecimal spelling gives a double's bits, whose value the type must hold exactly.
fn from_double(bits: u64, kind: FloatKind) -> Option<u128> {
    match kind {
        FloatKind::Double => Some(bits.into()),
        FloatKind::Half => narrowed::<Half>(bits),
        FloatKind::BFloat => narrowed::<BFloat>(bits),
        FloatKind::Single => narrowed::<Single>(bits),
        _ => None,
    }
}

fn narrowed<F: Float>(bits: u64) -> Option<u128>
where
    Double: FloatConvert<F>,
{
    let double = Double::from_bits(bits.into());
    if double.is_nan() {
        // A conversion would make a signaling NaN quiet.
        let (fraction, dropped) = (bits & ((1 << 52) - 1), Double::PRECISION - F::PRECISION);
        let infinity = if double.is_negative() { -F::INFINITY } else { F::INFINITY };
        return (fraction.trailing_zeros() as usize >= dropped)
            .then(|| infinity.to_bits() | u128::from(fraction >> dropped));
    }
    let mut loses_bits = false;
    let narrow: F = double.convert(&mut loses_bits).value;
    (!loses_bits).then(|| narrow.to_bits())
}
