//! Reads a float from text, exactly rounded. The reader is large, so it is compiled for one type alone.

use crate::FloatKind;
use rustc_apfloat::ieee::{BFloat, Double, Half, Quad, Single, X87DoubleExtended};
use rustc_apfloat::{Float, FloatConvert, Round, Status};

/// The bits of the nearest float to a decimal or hexadecimal number, `inf` or `nan`.
/// For a pair of doubles, the first must hold the number exactly.
pub fn parse_float(kind: FloatKind, text: &str) -> Option<u128> {
    let round = if kind == FloatKind::Quad { Round::NearestTiesToEven } else { Round::TowardZero };
    let parsed = Quad::from_str_r(text, round).ok()?;
    // A set last bit stands for what was cut off, so that rounding twice gives what rounding once would.
    let marked = Quad::from_bits(parsed.value.to_bits() | u128::from(parsed.status.contains(Status::INEXACT)));
    let (bits, is_exact) = match kind {
        FloatKind::Quad => (parsed.value.to_bits(), true),
        FloatKind::Half => narrowed::<Half>(marked),
        FloatKind::BFloat => narrowed::<BFloat>(marked),
        FloatKind::Single => narrowed::<Single>(marked),
        FloatKind::Double | FloatKind::DoubleDouble => narrowed::<Double>(marked),
        FloatKind::X87 => narrowed::<X87DoubleExtended>(marked),
    };
    (is_exact || kind != FloatKind::DoubleDouble).then_some(bits)
}

fn narrowed<F: Float>(number: Quad) -> (u128, bool)
where
    Quad: FloatConvert<F>,
{
    let mut loses_bits = false;
    (FloatConvert::<F>::convert(number, &mut loses_bits).value.to_bits(), !loses_bits)
}
