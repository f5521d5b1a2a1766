"""Shapes that tempt quadratic work, each at one size and at a tenth of it."""

from collections.abc import Callable, Iterable, Iterator

from bench.measure import PLANISH, Command, Setup, print_table, race
from bench.translation import PASSES

KERNEL = "define spir_kernel void @k(ptr addrspace(1) %out, i32 %x) {\nentry:"
END = "store i32 %result, ptr addrspace(1) %out\nret void\n}"


def switch(count: int) -> Iterator[str]:
    yield KERNEL
    yield f"switch i32 %x, label %join [ {' '.join(f'i32 {i}, label %case{i}' for i in range(count))} ]"
    yield from (f"case{i}:\n%v{i} = mul i32 %x, {i}\nbr label %join" for i in range(count))
    yield f"join:\n%result = phi i32 [ 0, %entry ], {', '.join(f'[ %v{i}, %case{i} ]' for i in range(count))}\n{END}"


def ladder(count: int) -> Iterator[str]:
    yield f"{KERNEL}\nbr label %rung0"
    for i in range(count):
        yield f"rung{i}:\n%hit{i} = icmp eq i32 %x, {3 * i}\nbr i1 %hit{i}, label %join, label %rung{i + 1}"
    yield f"rung{count}:\nbr label %join"
    yield f"join:\n%result = phi i32 {', '.join(f'[ {i}, %rung{i} ]' for i in range(count + 1))}\n{END}"


def sharing(count: int) -> Iterator[str]:
    yield "@shared = internal addrspace(3) global i32 undef"
    for i in range(count):
        yield f"define internal void @f{i}(ptr addrspace(4) %p) {{\n%v = load i32, ptr addrspace(3) @shared"
        yield "store i32 %v, ptr addrspace(4) %p\nret void\n}"
    yield f"{KERNEL}\n%own = alloca i32\n%a = addrspacecast ptr %own to ptr addrspace(4)"
    yield "%b = addrspacecast ptr addrspace(1) %out to ptr addrspace(4)"
    yield from (f"call void @f{i}(ptr addrspace(4) %{name})" for i in range(count) for name in "ab")
    yield f"%result = load i32, ptr %own\n{END}"


def wide_struct(count: int) -> Iterator[str]:
    yield f"%S = type {{ {', '.join(('i32', 'float')[i % 2] for i in range(count))} }}"
    yield f"{KERNEL}\n%s = alloca %S\n%v0 = load %S, ptr addrspace(1) %out"
    yield from (f"%v{i + 2} = insertvalue %S %v{i}, i32 %x, {i}" for i in range(0, count, 2))
    yield f"store %S %v{count}, ptr %s"
    yield from (f"%p{i} = getelementptr %S, ptr %s, i32 0, i32 {i}\nstore i32 1, ptr %p{i}" for i in range(2, count, 2))
    yield f"%result = load i32, ptr %s\n{END}"


def array_value(count: int) -> Iterator[str]:
    array = f"[{count} x i32]"
    yield f"{KERNEL}\n%v0 = load {array}, ptr addrspace(1) %out"
    yield from (f"%v{i + 1} = insertvalue {array} %v{i}, i32 %x, {7 * i % count}" for i in range(count))
    yield f"store {array} %v{count}, ptr addrspace(1) %out\n%result = extractvalue {array} %v{count // 2}, 1\n{END}"


def nested_loops(count: int) -> Iterator[str]:
    yield f"{KERNEL}\nbr label %head0"
    for i in range(count):
        before = f"head{i - 1}" if i else "entry"
        yield f"head{i}:\n%i{i} = phi i32 [ 0, %{before} ], [ %n{i}, %latch{i} ]\nbr label %head{i + 1}"
    yield f"head{count}:\nstore i32 %i0, ptr addrspace(1) %out\nbr label %latch{count - 1}"
    for i in reversed(range(count)):
        yield f"latch{i}:\n%n{i} = add i32 %i{i}, 1\n%more{i} = icmp ult i32 %n{i}, %x"
        yield f"br i1 %more{i}, label %head{i}, label %{f'latch{i - 1}' if i else 'done'}"
    yield "done:\nret void\n}"


def call_chain(count: int) -> Iterator[str]:
    yield "declare void @llvm.trap()\n@shared = internal addrspace(3) global i32 undef"
    yield "define internal i32 @f0(i32 %x, ptr addrspace(4) %p) {\n%bad = icmp eq i32 %x, 0"
    yield "br i1 %bad, label %fail, label %fine\nfail:\ncall void @llvm.trap()\nunreachable"
    yield "fine:\nstore i32 %x, ptr addrspace(3) @shared\n%v = load i32, ptr addrspace(4) %p\nret i32 %v\n}"
    for i in range(count):
        yield f"define internal i32 @f{i + 1}(i32 %x, ptr addrspace(4) %p) {{"
        yield f"%v = call i32 @f{i}(i32 %x, ptr addrspace(4) %p)\n%w = add i32 %v, 1\nret i32 %w\n}}"
    yield f"{KERNEL}\n%p = addrspacecast ptr addrspace(1) %out to ptr addrspace(4)"
    yield f"%result = call i32 @f{count}(i32 %x, ptr addrspace(4) %p)\n{END}"


SHAPES: dict[str, tuple[Callable[[int], Iterable[str]], int]] = {
    "cases of a switch": (switch, 10_000),
    "inputs of a phi": (ladder, 10_000),
    "functions sharing generic pointers and a local variable": (sharing, 10_000),
    "members of a struct": (wide_struct, 10_000),
    "elements of an array held as a value": (array_value, 10_000),
    "nested loops": (nested_loops, 1_000),
    "nested calls": (call_chain, 10_000),
}
ROUTES = {"spv": ["--to", "spv"], "cl": ["--to", "cl"], "all passes": ["--to", "ll", "--pass", PASSES]}


def growth(setup: Setup) -> None:
    def row(name: str, shape: Callable[[int], Iterable[str]], count: int) -> Iterator[str]:
        yield f"{count:,} {name}"
        sources = {"small": setup.scratch / "small.ll", "large": setup.scratch / "large.ll"}
        for path, size in zip(sources.values(), (count // 10, count), strict=True):
            path.write_text("\n".join(shape(size)))
        for flags in ROUTES.values():
            commands: dict[str, Command] = {
                size: [PLANISH, "translate", path, *flags, "-o", setup.scratch / "out"]
                for size, path in sources.items()
            }
            costs = race(commands, seconds=0.2)
            yield (
                f"{costs['large']}; {costs['large'].seconds / costs['small'].seconds:.0f}x"
                if len(costs) == 2
                else "refused"
            )

    rows = (list(row(name, *shape)) for name, shape in SHAPES.items())
    print_table("Time, memory, and time over that for a tenth of the size", ["Shape", *ROUTES], rows)
