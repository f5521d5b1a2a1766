"""Integer intrinsics at ordinary and odd widths."""

import operator
import random
from collections.abc import Callable, Iterator

from .case import Case, Operation, Row
from .scalars import Int


def intrinsic(name: str, operands: str, result: Int, expect: Callable[[int, int, int], int | None]) -> Operation:
    return Operation(name, f"%r = call T @llvm.{name}.S({operands})", result, expect)


def with_sign(ty: Int, sign: str) -> Iterator[Operation]:
    signed, width, pair = sign == "s", ty.bits, "T %a, T %b"
    read = ty.signed if signed else int

    def binary(name: str, compute: Callable[[int, int], int | None], operands: str = pair) -> Operation:
        return intrinsic(sign + name, operands, ty, lambda a, b, _: compute(read(a), read(b)))

    def checked(name: str, compute: Callable[[int, int], int]) -> Operation:
        def overflows(a: int, b: int, _: int) -> bool:
            return ty.clamp(exact := compute(read(a), read(b)), signed) != exact

        code = f"%p = call {{ T, B }} @llvm.{sign}{name}.with.overflow.S({pair}); %r = extractvalue {{ T, B }} %p, 1"
        return Operation(f"{sign}{name}.overflows", code, Int(1), overflows)

    yield from (checked(name, getattr(operator, name)) for name in ("add", "sub", "mul"))
    yield binary("add.sat", lambda a, b: ty.clamp(a + b, signed))
    yield binary("sub.sat", lambda a, b: ty.clamp(a - b, signed))
    yield binary("min", min)
    yield binary("max", max)
    scale = width // 2
    yield binary("mul.fix.sat", lambda a, b: ty.clamp(a * b >> scale, signed), f"{pair}, i32 {scale}")
    compare = f"%r = call R @llvm.{sign}cmp.U.S({pair})"
    yield Operation(f"{sign}cmp", compare, Int(8), lambda a, b, _: (read(a) > read(b)) - (read(a) < read(b)))
    shift = f"%r = call T @llvm.{sign}shl.sat.S(T %a, T %c)"
    yield Operation(f"{sign}shl.sat", shift, ty, lambda a, _, c: ty.clamp(read(a) << c, signed))


def operations(ty: Int) -> Iterator[Operation]:
    width = ty.bits
    yield from with_sign(ty, "s")
    yield from with_sign(ty, "u")
    yield intrinsic("abs", "T %a, i1 false", ty, lambda a, *_: abs(ty.signed(a)))
    yield intrinsic("ctlz", "T %a, i1 false", ty, lambda a, *_: width - a.bit_length())
    yield intrinsic("cttz", "T %a, i1 false", ty, lambda a, *_: (a & -a).bit_length() - 1 if a else width)
    yield intrinsic("ctpop", "T %a", ty, lambda a, *_: a.bit_count())
    yield intrinsic("bitreverse", "T %a", ty, lambda a, *_: int(f"{a:0{width}b}"[::-1], 2))
    if width % 16 == 0:
        yield intrinsic("bswap", "T %a", ty, lambda a, *_: int.from_bytes(a.to_bytes(width // 8, "big"), "little"))
    yield intrinsic("fshl", "T %a, T %c, T %b", ty, lambda a, b, c: (a << width | c) << b % width >> width)
    yield intrinsic("fshr", "T %a, T %c, T %b", ty, lambda a, b, c: (a << width | c) >> b % width)
    rotate = "%r = call T @llvm.fshr.S(T %a, T %a, T %b)"
    yield Operation("rotate", rotate, ty, lambda a, b, _: (a << width | a) >> b % width)


def rows(ty: Int, extra: int) -> list[Row]:
    """The third operand is a valid shift count."""
    chance = random.Random(ty.bits)
    pairs = [(a, b) for a in ty.edges() for b in ty.edges()]

    def any_size() -> int:
        return (chance.getrandbits(chance.randint(1, ty.bits)) * chance.choice([1, -1])) % (1 << ty.bits)

    pairs += [(any_size(), any_size()) for _ in range(extra)]
    return [(a, b, chance.randrange(ty.bits)) for a, b in pairs]


def cases(extra: int) -> Iterator[Case]:
    for name, shapes in {
        "ordinary": [(8, 0), (32, 0), (64, 0), (16, 4)],
        "odd": [(1, 0), (5, 0), (48, 0), (128, 0), (7, 5)],
    }.items():
        case = Case(f"{name}-integer-intrinsics", f"Integer intrinsics at {name} widths, on the ends of their ranges.")
        for bits, lanes in shapes:
            case.table(Int(bits), lanes, list(operations(Int(bits))), rows(Int(bits), extra))
        yield case
