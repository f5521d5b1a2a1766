"""`run`, with NumPy arrays in and out."""

from __future__ import annotations

import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from planish import _native
from planish._inputs import Module, Specializations, Target, load, named_options

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


@dataclass(frozen=True)
class Local:
    """An argument that is this many bytes of local memory."""

    size: int


@dataclass(frozen=True)
class Struct:
    """A struct or vector passed by value. `pointers` puts the address of an array at each byte offset that it names."""

    value: bytes | np.generic | NDArray[Any]
    pointers: Mapping[int, NDArray[Any]] = field(default_factory=dict)


def run(
    module: Module,
    kernel: str,
    global_size: int | Sequence[int],
    *args: NDArray[Any] | np.generic | Struct | Local,
    local_size: int | Sequence[int] | None = None,
    offset: int | Sequence[int] | None = None,
    device: str | None = None,
    target: Target | None = None,
    spec: Specializations | None = None,
    step_limit: int | None = None,
) -> list[NDArray[Any]]:
    """Run a kernel in the interpreter or, with `device`, on the first OpenCL device whose description holds that text.

    An array is a buffer, in C order, and a NumPy scalar is passed by value. Gives a new array for each array among
    the arguments, with its contents after the run. The arguments stay as they were.
    """
    # Imported here, so that the command and `translate` start without it.
    import numpy as np

    arrays: list[NDArray[Any]] = []

    def contents(array: NDArray[Any]) -> bytes:
        if array.dtype.hasobject or not array.dtype.isnative or array.size == 0:
            raise ValueError(f"an array must hold at least one number, in native byte order; this is {array!r}")
        arrays.append(array)
        return array.tobytes()

    def convert(index: int, argument: object) -> _native._Argument:
        match argument:
            case Local(size):
                return size
            case np.ndarray():
                return contents(argument)
            case np.generic():
                return argument.tobytes(), []
            case Struct(value, pointers):
                data = value if isinstance(value, bytes) else value.tobytes()
                return data, [(at, contents(pointers[at])) for at in sorted(pointers)]
        raise TypeError(
            f"argument {index} is a {type(argument).__name__}, whose size is unknown; use one such as np.int32"
        )

    def sizes(given: int | Sequence[int]) -> list[int]:
        return [int(size) for size in np.atleast_1d(given)]

    local, start = (None if given is None else sizes(given) for given in (local_size, offset))
    launch = kernel, sizes(global_size), local, start, [convert(*entry) for entry in enumerate(args)]
    buffers, printed = _native.run(*load(module), launch, device, step_limit, named_options(target, spec=spec))
    sys.stdout.write(printed.decode(errors="replace"))
    return [np.frombuffer(data, old.dtype).reshape(old.shape).copy() for data, old in zip(buffers, arrays, strict=True)]
