"""Every `atomicrmw`. Neighbouring work-items change neighbouring cells, which for narrow types share a word."""

from collections.abc import Callable, Iterator

from . import floats, integers
from .case import Case, Row, cells, expected
from .scalars import DOUBLE, HALF, SINGLE, Float, Int, Scalar

Update = Callable[[int, int, int], int | None]


def on_integers(ty: Int) -> dict[str, Update]:
    return {
        "xchg": lambda a, b, _: b,
        "add": lambda a, b, _: a + b,
        "sub": lambda a, b, _: a - b,
        "and": lambda a, b, _: a & b,
        "nand": lambda a, b, _: ~(a & b),
        "or": lambda a, b, _: a | b,
        "xor": lambda a, b, _: a ^ b,
        "max": lambda a, b, _: max(a, b, key=ty.signed),
        "min": lambda a, b, _: min(a, b, key=ty.signed),
        "umax": lambda a, b, _: max(a, b),
        "umin": lambda a, b, _: min(a, b),
        "uinc_wrap": lambda a, b, _: 0 if a >= b else a + 1,
        "udec_wrap": lambda a, b, _: b if a == 0 or a > b else a - 1,
        "usub_cond": lambda a, b, _: a - b if a >= b else a,
        "usub_sat": lambda a, b, _: max(a - b, 0),
    }


def on_floats(ty: Float) -> dict[str, Update]:
    return {
        "xchg": lambda a, b, _: b,
        "fadd": floats.rounded(ty, "add", "tonearest"),
        "fsub": floats.rounded(ty, "sub", "tonearest"),
        "fminimum": floats.extreme(ty, "minimum").expect,
        "fmaximum": floats.extreme(ty, "maximum").expect,
    }


def add_kernel(case: Case, ty: Scalar, updates: dict[str, Update], rows: list[Row]) -> None:
    """Each operation has a row of `cells`, set by an atomic store. The old value of the last one is kept."""
    name, order = ty.name, f"seq_cst, align {ty.bits // 8}"
    lines = []
    for operand in "ab":
        lines.append(f"%{operand}.at = getelementptr {name}, ptr addrspace(1) %{operand}.in, i64 %id")
        lines.append(f"%{operand} = load atomic {name}, ptr addrspace(1) %{operand}.at {order}")
    for op in [*updates, "old"]:
        lines.append(f"%{op}.at = getelementptr {name}, ptr addrspace(1) %{op}, i64 %id")
    for op in updates:
        lines.append(f"store atomic {name} %a, ptr addrspace(1) %{op}.at {order}")
        lines.append(f"%{op}.old = atomicrmw {op} ptr addrspace(1) %{op}.at, {name} %b {order}")
    lines.append(f"store atomic {name} %{list(updates)[-1]}.old, ptr addrspace(1) %old.at {order}")
    columns = [[update(*row) for row in rows] for update in updates.values()] + [[row[0] for row in rows]]
    if isinstance(ty, Int):
        lines.append(f"%pair = cmpxchg ptr addrspace(1) %old.at, {name} %b, {name} 90 seq_cst {order}")
        columns[-1] = [90 if a == b else a for a, b, _ in rows]
    args = [cells(ty, [row[index] for row in rows], "buffer") for index in (0, 1)]
    args += [expected(ty, column) for column in columns]
    case.add(ty.suffix, ["a.in", "b.in", *updates, "old"], lines, len(rows), args)


def cases(extra: int) -> Iterator[Case]:
    case = Case("atomic-updates", "Every atomicrmw, on words and on parts of words that other work-items change too.")
    for whole in map(Int, (8, 16, 32, 64)):
        add_kernel(case, whole, on_integers(whole), integers.rows(whole, extra // 4 * 4))
    for real in (HALF, SINGLE, DOUBLE):
        add_kernel(case, real, on_floats(real), floats.edge_rows(real) + floats.random_rows(real, extra // 4 * 4))
    yield case
