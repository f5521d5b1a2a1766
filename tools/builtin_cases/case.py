"""A module with its launches, and kernels that apply many operations to each row of a table."""

import json
import math
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from .scalars import BFLOAT, SINGLE, Float, Int, Scalar

Buffer = dict[str, object]
Row = tuple[int, int, int]
GLOBAL_ID = "%id = call spir_func i64 @_Z13get_global_idj(i32 0)"


@dataclass
class Operation:
    """`code` computes `%r` from `%a`, `%b` and `%c`. It calls the operands' type T and its suffix S, the result's
    R and U, and `i1` in as many lanes B. `expect` works on bit patterns, and gives None where anything will do."""

    name: str
    code: str
    result: Scalar
    expect: Callable[[int, int, int], int | None]


@dataclass
class Case:
    name: str
    about: str
    kernels: list[str] = field(default_factory=list)
    launches: list[str] = field(default_factory=list)

    def add(self, name: str, params: Sequence[str], lines: Sequence[str], items: int, args: Sequence[Buffer]) -> None:
        signature = ", ".join(f"ptr addrspace(1) %{param}" for param in params)
        body = "".join(f"  {line}\n" for line in [GLOBAL_ID, *lines, "ret void"])
        self.kernels.append(f"define spir_kernel void @{name}({signature}) {{\n{body}}}\n")
        listed = ",\n".join("  " + json.dumps(arg, separators=(",", ":")) for arg in args)
        self.launches.append(f'{{"kernel": "{name}", "global": [{items}], "args": [\n{listed}]}}')

    def table(self, scalar: Scalar, lanes: int, operations: Sequence[Operation], rows: Sequence[Row]) -> None:
        """With 0 lanes, the operands are scalars."""
        rows = [*rows, *rows[: -len(rows) % max(lanes, 1)]]
        lines = [f"%first = mul i64 %id, {max(lanes, 1)}"]
        for operand in "abc":
            lines += access(operand, f"{operand}.in", scalar, lanes, stores=False)
        args = [cells(scalar, [row[index] for row in rows], "buffer") for index in range(3)]
        for operation in operations:
            types = {
                "T": shaped(scalar.name, lanes),
                "R": shaped(operation.result.name, lanes),
                "B": shaped("i1", lanes),
            }
            types |= {"S": suffixed(scalar, lanes), "U": suffixed(operation.result, lanes)}
            lines += instantiate(operation, types)
            lines += access(f"{operation.name}.r", operation.name, operation.result, lanes, stores=True)
            args.append(expected(operation.result, [operation.expect(*row) for row in rows]))
        params = ["a.in", "b.in", "c.in", *(operation.name for operation in operations)]
        self.add(suffixed(scalar, lanes), params, lines, len(rows) // max(lanes, 1), args)

    def write(self, folder: Path) -> None:
        text = "\n".join(self.kernels)
        calls = {call[2]: call for call in re.finditer(r"call (.+?) (@[\w.]+)\((.*)\)", text)}
        declarations = "".join(f"declare {call[1]} {call[2]}({parameter_types(call[3])})\n" for call in calls.values())
        head = f'; {self.about}\n; Written by tools/builtin_cases.\ntarget triple = "spir64-unknown-unknown"\n'
        (folder / f"{self.name}.ll").write_text(f"{head}\n{text}\n{declarations}")
        (folder / f"{self.name}.json").write_text('{"launches": [\n' + ",\n".join(self.launches) + "]}\n")


def instantiate(operation: Operation, types: dict[str, str]) -> list[str]:
    code = re.sub(r"\b[TRBSU]\b", lambda letter: types[letter[0]], operation.code)
    return re.sub(r"%(?![abc]\b)", f"%{operation.name}.", code).split("; ")


def parameter_types(args: str) -> str:
    return ", ".join(re.findall(r"(?:^|, )(<[^>]*>|ptr addrspace\(\d\)|\w+)", args))


def shaped(name: str, lanes: int) -> str:
    return f"<{lanes} x {name}>" if lanes else name


def suffixed(scalar: Scalar, lanes: int) -> str:
    return f"v{lanes}{scalar.suffix}" if lanes else scalar.suffix


def cell_bits(scalar: Scalar) -> int:
    return max(8, 1 << (scalar.bits - 1).bit_length())


def access(value: str, buffer: str, scalar: Scalar, lanes: int, stores: bool) -> list[str]:
    """An integer lies in the next power of two of bits. A bfloat is stored as a float, so that NaNs match."""
    cell = scalar.name if isinstance(scalar, Float) else f"i{cell_bits(scalar)}"
    cell = SINGLE.name if stores and scalar == BFLOAT else cell
    own, held, align = shaped(scalar.name, lanes), shaped(cell, lanes), min(cell_bits(scalar) // 8, 8)
    name, place = f"%{value}" if own == held else f"%{value}.cell", f"ptr addrspace(1) %{value}.at, align {align}"
    lines = [f"%{value}.at = getelementptr {cell}, ptr addrspace(1) %{buffer}, i64 %first"]
    if stores:
        widen = "fpext" if scalar == BFLOAT else "zext"
        return (
            lines + [f"{name} = {widen} {own} %{value} to {held}"] * (own != held) + [f"store {held} {name}, {place}"]
        )
    return lines + [f"{name} = load {held}, {place}"] + [f"%{value} = trunc {held} {name} to {own}"] * (own != held)


def cells(scalar: Scalar, patterns: Sequence[int | None], key: str) -> Buffer:
    """Signed, since that makes the edge values short."""
    word = Int(min(cell_bits(scalar), 64))
    words = [
        None if pattern is None else word.signed((pattern % (1 << scalar.bits) >> shift) % (1 << word.bits))
        for pattern in patterns
        for shift in range(0, cell_bits(scalar), word.bits)
    ]
    return {"type": word.name, key: words} | ({"count": len(words)} if key == "expect" else {})


def expected(scalar: Scalar, patterns: Sequence[int | None]) -> Buffer:
    if isinstance(scalar, Int):
        return cells(scalar, patterns, "expect")
    values = [None if pattern is None else spell(scalar.decode(pattern)) for pattern in patterns]
    return {"type": (SINGLE if scalar == BFLOAT else scalar).suffix, "count": len(values), "expect": values}


def spell(value: float) -> str:
    return re.sub(r"\.?0*p", "p", value.hex()) if math.isfinite(value) else str(value)
