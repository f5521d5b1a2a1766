"""Float intrinsics, conversions, directed rounding, and arithmetic on 16-bit floats."""

import math
import operator
import random
from collections.abc import Callable, Iterator
from fractions import Fraction

from .case import Case, Operation, Row
from .scalars import BFLOAT, DOUBLE, HALF, SINGLE, Exact, Float, Int

MODES = ("towardzero", "upward", "downward")


def exactly(compute: Callable[..., Exact], *values: float) -> Exact:
    """Python's floats already get infinities, NaN and the sign of an exact zero right."""
    is_finite = all(map(math.isfinite, values))
    if is_finite and (exact := compute(*map(Fraction, values))):
        return exact
    return float(compute(*(math.copysign(1, x) if x and math.isfinite(x) and not is_finite else x for x in values)))


def rounded(ty: Float, name: str, mode: str) -> Callable[[int, int, int], int]:
    def expect(a: int, b: int, _: int) -> int:
        x, y = ty.decode(a), ty.decode(b) * (-1 if name == "sub" else 1)
        if name == "mul":
            return ty.encode(exactly(operator.mul, x, y), mode)
        return ty.encode(-exactly(operator.add, -x, -y) if mode == "downward" else exactly(operator.add, x, y), mode)

    return expect


def extreme(ty: Float, name: str) -> Operation:
    def expect(a: int, b: int, _: int) -> int:
        numbers = [x for x in (ty.decode(a), ty.decode(b)) if not math.isnan(x)]
        if len(numbers) < (1 if name.endswith("num") else 2):
            return ty.encode(math.nan)
        return ty.encode((min if "min" in name else max)(numbers, key=lambda x: (x, math.copysign(1, x))))

    return Operation(name, f"%r = call T @llvm.{name}.S(T %a, T %b)", ty, expect)


def is_class(ty: Float, mask: int) -> Operation:
    def expect(a: int, *_: int) -> int:
        magnitude = a % ty.sign
        if magnitude > ty.infinity:
            return mask >> (a >> (ty.fraction - 1) & 1) & 1
        rank = sum(magnitude >= start for start in (1, 1 << ty.fraction, ty.infinity))
        return mask >> (5 - rank if a & ty.sign else 6 + rank) & 1

    return Operation(f"class.{mask}", f"%r = call B @llvm.is.fpclass.S(T %a, i32 {mask})", Int(1), expect)


def saturated(ty: Float, to: Int, sign: str) -> Operation:
    def expect(a: int, *_: int) -> int:
        value = ty.decode(a)
        return 0 if math.isnan(value) else to.clamp(int(max(min(value, 2.0**200), -(2.0**200))), sign == "s")

    return Operation(f"to.{sign}{to.bits}", f"%r = call R @llvm.fpto{sign}i.sat.U.S(T %a)", to, expect)


def split(ty: Float, name: str, second: str, compute: Callable[[float], float]) -> Operation:
    overloads = "S" if second == "T" else "S.i32"
    code = f"%p = call {{ T, {second} }} @llvm.{name}.{overloads}(T %a); %r = extractvalue {{ T, {second} }} %p, 0"
    return Operation(name, code, ty, lambda a, *_: ty.encode(compute(ty.decode(a))))


def intrinsics(ty: Float, lanes: int) -> Iterator[Operation]:
    yield from (extreme(ty, name) for name in ("minimum", "maximum", "minnum", "maximumnum"))
    yield from (is_class(ty, mask) for mask in (0b0101010101, 0b1010101010, 0b0100001011))
    yield from (saturated(ty, Int(bits), sign) for bits in (5, 8, 32, 64, 128) for sign in "su")
    yield split(ty, "modf", "T", lambda x: math.modf(x)[0])
    if not lanes:
        yield split(ty, "frexp", "i32", lambda x: math.frexp(x)[0])


def directed(ty: Float, name: str, mode: str) -> Operation:
    operands = f'T %a, T %b, metadata !"round.{mode}", metadata !"fpexcept.ignore"'
    code = f"%r = call T @llvm.experimental.constrained.f{name}.S({operands})"
    return Operation(f"{name}.{mode}", code, ty, rounded(ty, name, mode))


def narrowed(ty: Float, to: Float, mode: str) -> Operation:
    code = f'%r = call R @llvm.fptrunc.round.U.S(T %a, metadata !"round.{mode}")'
    return Operation(f"{to.name}.{mode}", code, to, lambda a, *_: to.encode(ty.decode(a), mode))


def arithmetic(ty: Float) -> Iterator[Operation]:
    def fused(*patterns: int) -> int:
        return ty.encode(exactly(lambda x, y, z: x * y + z, *map(ty.decode, patterns)))

    def quotient(a: int, b: int, _: int) -> int | None:
        return ty.encode(exactly(operator.truediv, ty.decode(a), ty.decode(b))) if ty.decode(b) else None

    yield from (Operation(op, f"%r = f{op} T %a, %b", ty, rounded(ty, op, "tonearest")) for op in ("add", "sub", "mul"))
    yield Operation("negate", "%r = fneg T %a", ty, lambda a, *_: a ^ ty.sign)
    yield Operation("less", "%r = fcmp olt T %a, %b", Int(1), lambda a, b, _: ty.decode(a) < ty.decode(b))
    yield Operation("widen", "%r = fpext T %a to R", DOUBLE, lambda a, *_: DOUBLE.encode(ty.decode(a)))
    if ty == HALF:
        yield Operation("divide", "%r = fdiv T %a, %b", ty, quotient)
        yield Operation("fma", "%r = call T @llvm.fma.S(T %a, T %b, T %c)", ty, fused)


def from_integer(ty: Int, to: Float, sign: str) -> Operation:
    read = ty.signed if sign == "s" else int
    return Operation(f"{sign}.{to.name}", f"%r = {sign}itofp T %a to R", to, lambda a, *_: to.encode(Fraction(read(a))))


def random_rows(ty: Float, count: int) -> list[Row]:
    """Half of the values lie in the range of a half, and end in a run of zeros or ones, so that they round hard."""
    chance = random.Random(ty.name)

    def value() -> int:
        if chance.random() < 0.5:
            return chance.getrandbits(ty.bits)
        run = chance.randint(0, ty.fraction)
        return (
            (ty.encode(chance.uniform(-1, 1) * 2.0 ** chance.randint(-26, 17)) >> run << run) + chance.randint(-1, 1)
        ) % (2 * ty.sign)

    return [(value(), value(), value()) for _ in range(count)]


def edge_rows(ty: Float) -> list[Row]:
    corners = [0, ty.sign, ty.encode(1.0) + 1, ty.infinity - 1, ty.sign | ty.infinity, ty.encode(math.nan)]
    singles = [
        1,
        ty.sign | 1 << ty.fraction,
        ty.infinity + 1,
        *map(ty.encode, (-0.75, -2.5, 15.5, 128.0, -129.0, 2.0**31, -(2.0**63))),
    ]
    return [(a, b, a ^ ty.sign) for a in corners for b in corners] + [(a, 1, 1) for a in singles]


def ties(ty: Float) -> list[Row]:
    """Values on and beside those that lie halfway between two halves or two bfloats."""
    middles = [1 + 2.0**-11, -(1 + 3 * 2.0**-11), 65520.0, 2.0**-25, -3 * 2.0**-25, 1 + 2.0**-8, 1 + 3 * 2.0**-8]
    specials = [ty.sign, ty.infinity, ty.infinity + 1, ty.infinity - 1, ty.sign | 1]
    return [(a, 0, 0) for a in specials + [ty.encode(middle) + step for middle in middles for step in (-1, 0, 1)]]


def cases(extra: int) -> Iterator[Case]:
    case = Case(
        "float-intrinsics", "Float intrinsics on NaN, infinities, signed zeros and the ends of integers' ranges."
    )
    for ty, lanes in [(HALF, 0), (SINGLE, 0), (DOUBLE, 0), (SINGLE, 3)]:
        case.table(ty, lanes, list(intrinsics(ty, lanes)), edge_rows(ty) + random_rows(ty, extra))
    yield case

    case = Case("directed-rounding", "Constrained arithmetic in the rounding modes that OpenCL lacks.")
    for ty in (SINGLE, DOUBLE):
        operations = [directed(ty, name, mode) for name in ("add", "sub", "mul") for mode in MODES]
        case.table(ty, 0, operations, edge_rows(ty) + random_rows(ty, 8 + extra))
    yield case

    case = Case("short-floats", "Half and bfloat: each step is rounded once.")
    # Rounded to float first, this product and sum would land on a tie.
    double_rounding = [(HALF.encode(1 + 2.0**-5), HALF.encode(64.0 + 1), 1)]
    for ty, lanes in [(HALF, 0), (BFLOAT, 0), (HALF, 4), (BFLOAT, 5)]:
        case.table(ty, lanes, list(arithmetic(ty)), edge_rows(ty) + double_rounding + random_rows(ty, 8 + extra))
    for ty in (SINGLE, DOUBLE):
        operations = [narrowed(ty, to, mode) for to in (HALF, BFLOAT) for mode in ("tonearest", *MODES)]
        case.table(ty, 0, operations, ties(ty) + random_rows(ty, extra))
    whole = Int(64)
    values = [*whole.edges(), 2049, 65520, *((257 << 40) + step for step in (-1, 0, 1))]
    values += [row[0] >> row[1] % 64 for row in random_rows(DOUBLE, extra)]
    case.table(
        whole, 0, [from_integer(whole, to, sign) for to in (HALF, BFLOAT) for sign in "su"], [(a, 0, 0) for a in values]
    )
    yield case
