//! The types of a buffer's elements, each held as its bits.

use planish_ir::{FloatKind, little_endian, low_mask, named_enum, parse_float, sign_extend};
use rustc_apfloat::ieee::{Double, Half};
use rustc_apfloat::{Float, FloatConvert};

named_enum! {
    pub enum Element {
        I8 = "i8", U8 = "u8", I16 = "i16", U16 = "u16", I32 = "i32", U32 = "u32", I64 = "i64", U64 = "u64",
        F16 = "f16", F32 = "f32", F64 = "f64",
    }
}

impl Element {
    pub fn size(self) -> usize {
        use Element::*;
        match self {
            I8 | U8 => 1,
            I16 | U16 | F16 => 2,
            I32 | U32 | F32 => 4,
            I64 | U64 | F64 => 8,
        }
    }

    pub fn is_float(self) -> bool {
        self >= Element::F16
    }

    fn width(self) -> u32 {
        8 * self.size() as u32
    }

    /// The bits of each element in `bytes`.
    pub fn split(self, bytes: &[u8]) -> impl Iterator<Item = u64> {
        bytes.chunks_exact(self.size()).map(little_endian)
    }

    /// Reads a JSON number, or a quoted hex float, `nan` or `inf`.
    pub fn parse(self, json: &str) -> Option<u64> {
        if !self.is_float() {
            return Some(json.parse::<i128>().ok()? as u64 & low_mask(self.width()));
        }
        let number = match json.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
            Some(hex) if hex.contains("0x") => f64::from_bits(parse_float(FloatKind::Double, hex)? as u64),
            // A quoted decimal would be read as hexadecimal by other readers of these files.
            Some(word) => word.parse().ok().filter(|number: &f64| !number.is_finite())?,
            None => json.parse().ok()?,
        };
        Some(match self {
            Element::F16 => {
                let half: Half = Double::from_bits(number.to_bits().into()).convert(&mut false).value;
                half.to_bits() as u64
            }
            Element::F32 => (number as f32).to_bits().into(),
            _ => number.to_bits(),
        })
    }

    fn float(self, bits: u64) -> f64 {
        match self {
            Element::F16 => {
                let double: Double = Half::from_bits(bits.into()).convert(&mut false).value;
                f64::from_bits(double.to_bits() as u64)
            }
            Element::F32 => f32::from_bits(bits as u32).into(),
            _ => f64::from_bits(bits),
        }
    }

    /// The shortest text that reads back as these bits, NaNs aside.
    pub fn show(self, bits: u64) -> String {
        use Element::*;
        match self {
            I8 | I16 | I32 | I64 => sign_extend(bits, self.width()).to_string(),
            U8 | U16 | U32 | U64 => bits.to_string(),
            F16 | F32 => format!("{:?}", self.float(bits) as f32).to_lowercase(),
            F64 => format!("{:?}", self.float(bits)).to_lowercase(),
        }
    }

    /// As [`Element::parse`] reads it.
    pub(crate) fn to_json(self, bits: u64) -> String {
        match self.is_float().then(|| self.float(bits)) {
            Some(number) if !number.is_finite() => format!("\"{}\"", self.show(bits)),
            // The shortest text for a narrower type could round differently on its way through a double.
            Some(number) => format!("{number:?}"),
            None => self.show(bits),
        }
    }

    /// The element's place among all values of its type, in which neighbours differ by one.
    pub fn rank(self, bits: u64) -> i128 {
        let sign = 1 << (self.width() - 1);
        match self {
            Element::U8 | Element::U16 | Element::U32 | Element::U64 => bits.into(),
            _ if self.is_float() && bits & sign != 0 => -i128::from(bits ^ sign),
            _ => sign_extend(bits, self.width()).into(),
        }
    }

    /// Any NaN matches any NaN. With an `ulp` of 0, the two zeros differ.
    pub fn matches(self, actual: u64, expected: u64, ulp: u64) -> bool {
        if actual == expected || !self.is_float() {
            return actual == expected;
        }
        let (actual_is_nan, expected_is_nan) = (self.float(actual).is_nan(), self.float(expected).is_nan());
        if actual_is_nan || expected_is_nan {
            return actual_is_nan && expected_is_nan;
        }
        ulp > 0 && self.rank(actual).abs_diff(self.rank(expected)) <= ulp.into()
    }
}
