"""Block moves and fills of every kind of size, alignment and overlap."""

from collections.abc import Iterator

from .case import Case

# Bytes that each work-item has to itself.
SPAN = 48


def add_kernel(case: Case, align: int, fixed_size: int | None) -> None:
    """Each work-item moves bytes within its span, fills another, and copies to a third."""
    rows = [(to, start, size) for to, start in [(0, align), (align, 0), (align, align)] for size in (0, 3, 16, 21)]
    rows = [(to, start, fixed_size) for to, start, _ in rows[::4]] if fixed_size else rows
    before = [byte % 251 for byte in range(SPAN * len(rows))]
    moved, filled, copied = before.copy(), [0] * len(before), [0] * len(before)
    for index, (to, start, size) in enumerate(rows):
        target, source = slice(SPAN * index + to, SPAN * index + to + size), before[SPAN * index + start :][:size]
        moved[target], filled[target], copied[target] = source, [200 + size] * size, source

    lines = []
    for field, name in enumerate(("to", "start", "size")):
        lines.append(f"%{name}.at = getelementptr [3 x i32], ptr addrspace(1) %rows, i64 %id, i64 {field}")
        lines.append(f"%{name} = load i32, ptr addrspace(1) %{name}.at")
    for name, buffer, offset in [
        ("from", "moved", "start"),
        *((f"{to}.to", to, "to") for to in ("moved", "filled", "copied")),
    ]:
        lines.append(f"%{name} = getelementptr [{SPAN} x i8], ptr addrspace(1) %{buffer}, i64 %id, i32 %{offset}")
    pointer, rest = f"ptr addrspace(1) align {align}", f"i32 {fixed_size or '%size'}, i1 false"
    lines += [
        "%low = trunc i32 %size to i8",
        "%byte = add i8 %low, 200",
        f"call void @llvm.memcpy.p1.p1.i32({pointer} %copied.to, {pointer} %from, {rest})",
        f"call void @llvm.memmove.p1.p1.i32({pointer} %moved.to, {pointer} %from, {rest})",
        f"call void @llvm.memset.p1.i32({pointer} %filled.to, i8 %byte, {rest})",
    ]
    args: list[dict[str, object]] = [
        {"type": "u32", "buffer": [field for row in rows for field in row]},
        {"type": "u8", "buffer": before, "expect": moved},
        *({"type": "u8", "count": len(after), "expect": after} for after in (filled, copied)),
    ]
    case.add(f"align{align}_size{fixed_size or ''}", ["rows", "moved", "filled", "copied"], lines, len(rows), args)


def cases(_extra: int) -> Iterator[Case]:
    case = Case("block-moves", "memcpy, memmove and memset: sizes that are no multiple of the alignment, and overlap.")
    for align, fixed_size in [(1, None), (8, None), (4, 15), (2, 37)]:
        add_kernel(case, align, fixed_size)
    yield case
