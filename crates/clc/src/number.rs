//! OpenCL C's scalar and vector types, and their literals.

use planish_ir::{FloatKind, Type, TypeKind, Types, low_mask, sign_extend};
use std::fmt::Write;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    Unsigned,
    Signed,
    Float,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Number {
    pub kind: Kind,
    /// Of one lane.
    pub bits: u32,
    /// 1 for a scalar.
    pub lanes: u32,
}

/// Where a literal stands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spelling {
    /// It must have just its own type.
    Typed,
    /// It will be converted to its type.
    Converted,
    /// It will be converted, and must be a constant expression.
    Initializer,
}

impl Number {
    pub const UINT: Number = Number::scalar(Kind::Unsigned, 32);
    pub const INT: Number = Number::scalar(Kind::Signed, 32);
    pub const HALF: Number = Number::scalar(Kind::Float, 16);

    pub const fn scalar(kind: Kind, bits: u32) -> Number {
        Number { kind, bits, lanes: 1 }
    }

    /// Integers are unsigned. A vector of `i1` is a mask: a vector of `int` whose lanes are 0 or -1.
    #[inline]
    pub fn of(types: &Types, ty: Type) -> Option<Number> {
        let lanes = match types.lanes(ty) {
            None => 1,
            Some(lanes @ (2 | 3 | 4 | 8 | 16)) => lanes,
            Some(_) => return None,
        };
        let (kind, bits) = match types.kind(types.scalar(ty)) {
            TypeKind::Int(1) if lanes > 1 => (Kind::Signed, 32),
            TypeKind::Int(bits @ (8 | 16 | 32 | 64)) => (Kind::Unsigned, bits),
            TypeKind::Float(float @ (FloatKind::Half | FloatKind::Single | FloatKind::Double)) => {
                (Kind::Float, float.bits())
            }
            _ => return None,
        };
        Some(Number { kind, bits, lanes })
    }

    pub fn with_kind(self, kind: Kind) -> Number {
        Number { kind, ..self }
    }

    /// The signed twin of an integer type, if `signed`.
    pub fn signed_if(self, signed: bool) -> Number {
        if signed && self.kind == Kind::Unsigned { self.with_kind(Kind::Signed) } else { self }
    }

    pub fn lane(self) -> Number {
        Number { lanes: 1, ..self }
    }

    pub fn is_vector(self) -> bool {
        self.lanes > 1
    }

    /// Whether C turns an operand of this type into an `int`.
    pub fn is_promoted(self) -> bool {
        self.bits < 32 && self.lanes == 1 && self.kind != Kind::Float
    }

    pub fn name(self) -> &'static str {
        macro_rules! names {
            ($($lane:literal)*) => {
                [$([$lane, concat!($lane, 2), concat!($lane, 3), concat!($lane, 4), concat!($lane, 8), concat!($lane, 16)]),*]
            };
        }
        static NAMES: [[&str; 6]; 11] =
            names!("uchar" "ushort" "uint" "ulong" "char" "short" "int" "long" "half" "float" "double");
        let row = [0, 4, 7][self.kind as usize] + self.bits.ilog2() - 3;
        let column = if self.lanes <= 4 { self.lanes - 1 } else { self.lanes.ilog2() + 1 };
        NAMES[row as usize][column as usize]
    }

    /// Prints one lane with these bits, exactly.
    pub fn literal(self, out: &mut String, bits: u64, spelling: Spelling) {
        if self.kind == Kind::Float {
            return self.float_literal(out, bits, spelling);
        }
        let is_typed = spelling == Spelling::Typed;
        if is_typed && self.bits < 32 {
            put!(*out, '(', self.lane().name(), ')');
        }
        let signed = sign_extend(bits, self.bits);
        match self.kind {
            Kind::Signed if signed == i64::MIN => return out.push_str("LONG_MIN"),
            Kind::Signed if self.bits == 32 && signed == i32::MIN.into() => return out.push_str("INT_MIN"),
            Kind::Signed => put!(*out, signed),
            _ if reads_best_in_hex(bits) => write!(out, "{bits:#x}").expect("a string takes any text"),
            _ => put!(*out, bits),
        }
        let is_int =
            if self.kind == Kind::Signed { i32::try_from(signed).is_ok() } else { i32::try_from(bits).is_ok() };
        out.push_str(match (self.kind, self.bits) {
            _ if is_int && !is_typed => "",
            (Kind::Unsigned, 32) => "u",
            (Kind::Unsigned, 64) => "UL",
            (Kind::Signed, 64) => "L",
            _ => "",
        });
    }

    fn float_literal(self, out: &mut String, bits: u64, spelling: Spelling) {
        let (fraction_bits, nan_suffix) = [(10, "f16"), (23, "f"), (52, "")][self.bits.ilog2() as usize - 4];
        let (magnitude, fraction) = (bits & low_mask(self.bits - 1), bits & low_mask(fraction_bits));
        let is_finite = magnitude >> fraction_bits != low_mask(self.bits - 1 - fraction_bits);
        if !is_finite && fraction != 0 && spelling != Spelling::Initializer {
            put!(*out, "as_", self.lane().name(), '(');
            Number::scalar(Kind::Unsigned, self.bits).literal(out, bits, Spelling::Typed);
            return out.push(')');
        }
        if self.bits == 16 && is_finite || self.bits != 32 && !is_finite && fraction == 0 {
            put!(*out, '(', self.lane().name(), ')');
        }
        out.push_str(if magnitude == bits { "" } else { "-" });
        // The shortest decimal that rounds to these bits.
        let written = match self.bits {
            16 if is_finite => write!(out, "{:?}f", half_value(magnitude)),
            32 if is_finite => write!(out, "{:?}f", f32::from_bits(magnitude as u32)),
            _ if is_finite => write!(out, "{:?}", f64::from_bits(magnitude)),
            _ if fraction == 0 => write!(out, "INFINITY"),
            // OpenCL C has no constant expression for a NaN with given bits.
            _ => {
                let signalling = if fraction >> (fraction_bits - 1) == 0 { "s" } else { "" };
                write!(out, "__builtin_nan{signalling}{nan_suffix}(\"{:#x}\")", fraction & low_mask(fraction_bits - 1))
            }
        };
        written.expect("a string takes any text");
    }
}

/// Masks and hash constants do; counts and round numbers do not.
fn reads_best_in_hex(bits: u64) -> bool {
    bits >= 0xffff && !bits.is_multiple_of(1000) && (bits >= 1 << 24 || (bits + 1).is_power_of_two())
}

/// The value of a finite half that is not negative.
fn half_value(bits: u64) -> f32 {
    f32::from_bits((bits as u32) << 13) * f32::from_bits((127 + 112) << 23)
}
