"""Integers and floats as bit patterns, and exact rounding."""

import math
from dataclasses import dataclass
from fractions import Fraction

Exact = Fraction | float
"""A rational number or, as a float, a signed zero, an infinity or NaN."""


@dataclass(frozen=True)
class Int:
    bits: int

    @property
    def name(self) -> str:
        return f"i{self.bits}"

    suffix = name

    def signed(self, pattern: int) -> int:
        return pattern - (pattern >> (self.bits - 1) << self.bits)

    def clamp(self, value: int, signed: bool) -> int:
        low = -(1 << (self.bits - 1)) if signed else 0
        return min(max(value, low), low + (1 << self.bits) - 1)

    def edges(self) -> list[int]:
        sign = 1 << (self.bits - 1)
        mixed = 0x0123456789ABCDEF_F0E1D2C3B4A59686
        return sorted({value % (2 * sign) for value in (0, 1, sign - 1, sign, -1, mixed)})


@dataclass(frozen=True)
class Float:
    name: str
    suffix: str
    bits: int
    fraction: int

    @property
    def sign(self) -> int:
        return 1 << (self.bits - 1)

    @property
    def infinity(self) -> int:
        return self.sign - (1 << self.fraction)

    @property
    def bias(self) -> int:
        return self.infinity >> (self.fraction + 1)

    def decode(self, pattern: int) -> float:
        magnitude = pattern % self.sign
        if magnitude >= self.infinity:
            value = math.inf if magnitude == self.infinity else math.nan
        else:
            exponent = max(magnitude >> self.fraction, 1)
            value = math.ldexp(magnitude - ((exponent - 1) << self.fraction), exponent - self.bias - self.fraction)
        return math.copysign(value, -1 if pattern & self.sign else 1)

    def encode(self, value: Exact, mode: str = "tonearest") -> int:
        if isinstance(value, float) and math.isnan(value):
            return self.infinity | 1 << (self.fraction - 1)
        negative = value < 0 or (isinstance(value, float) and math.copysign(1, value) < 0)
        sign = self.sign if negative else 0
        if value in (0, math.inf, -math.inf):
            return sign | (self.infinity if value else 0)
        magnitude = abs(Fraction(value))
        power = magnitude.numerator.bit_length() - magnitude.denominator.bit_length()
        power = max(power - (magnitude < Fraction(2) ** power), 1 - self.bias)
        steps = magnitude / Fraction(2) ** (power - self.fraction)
        grows = mode == ("downward" if negative else "upward")
        whole = round(steps) if mode == "tonearest" else math.ceil(steps) if grows else math.floor(steps)
        limit = self.infinity if grows or mode == "tonearest" else self.infinity - 1
        return sign | min(((power + self.bias - 1) << self.fraction) + whole, limit)


HALF = Float("half", "f16", 16, 10)
BFLOAT = Float("bfloat", "bf16", 16, 7)
SINGLE = Float("float", "f32", 32, 23)
DOUBLE = Float("double", "f64", 64, 52)

Scalar = Int | Float
