"""`translate` and `check`."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, TypedDict, Unpack, overload

from planish import _native
from planish._inputs import Module, Specializations, Target, load, named_options


class Options(TypedDict, total=False):
    """The options of `planish translate`."""

    passes: Sequence[str]
    spec: Specializations
    cl_std: str
    spirv_version: str
    spirv_ext: str
    llvm_version: int
    quiet_traps: bool
    source_lines: bool


@overload
def translate(
    module: Module, to: Literal["spv", "bc"] = "spv", *, target: Target | None = None, **options: Unpack[Options]
) -> bytes: ...
@overload
def translate(
    module: Module,
    to: Literal["cl", "ll", "spvasm", "spt"],
    *,
    target: Target | None = None,
    **options: Unpack[Options],
) -> str: ...
def translate(
    module: Module, to: str = "spv", *, target: Target | None = None, **options: Unpack[Options]
) -> bytes | str:
    """Translate LLVM IR or SPIR-V. A binary format comes back as bytes, and any other as text.

    Raises `planish.Error` for the module, and `ValueError` for an option.
    """
    output = _native.translate(*load(module), to, named_options(target, **options))
    return output if to in ("spv", "bc") else output.decode()


@dataclass(frozen=True)
class Finding:
    """A construct that a target mishandles, or that a pass would remove."""

    file: str
    line: int | None
    word: int | None
    function: str | None
    construct: str
    cure: str
    """The pass that removes such constructs."""
    obstacle: str | None
    """Why the pass has to leave this one, if it does."""


def check(module: Module, *, target: Target | None = None, passes: Sequence[str] = ()) -> list[Finding]:
    """Verify a module, and list what `target` mishandles and what `passes` would remove.

    With neither, the target is "portable".
    """
    found = _native.check(*load(module), named_options(target, passes))
    return [Finding(*place, construct, cure, obstacle) for place, construct, cure, obstacle in found]
