"""compare.py ORIGINAL.cl TRANSLATION...: runs each on the first device, and fails unless all leave the same results.

The original, built by the driver itself, gives the expected values. Each kernel runs as 8 x 4 work-items in groups of
8 x 2, and gets arguments by their types: zeroed buffers, images of random texels, and a sampler that clamps.
"""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import pyopencl as cl

CONTEXT = cl.Context(cl.get_platforms()[0].get_devices())
QUEUE = cl.CommandQueue(CONTEXT)
SHAPES = {"image1d_t": (8,), "image2d_t": (8, 4), "image2d_array_t": (8, 4, 3), "image3d_t": (8, 4, 2)}
# By the start of the parameter's name.
TEXELS = {
    "float": ("f4", cl.channel_type.FLOAT),
    "uchar": ("u1", cl.channel_type.UNSIGNED_INT8),
    "char": ("i1", cl.channel_type.SIGNED_INT8),
}


def build(path: Path) -> Any:
    if path.suffix == ".spv":
        return cl.Program(CONTEXT, path.read_bytes()).build()
    # PoCL 7.1 refuses OpenCL C 2.0, and has no image functions in 1.2.
    return cl.Program(CONTEXT, path.read_text()).build("-cl-std=CL3.0 -cl-kernel-arg-info")


def argument(kind: str, name: str, random: Any) -> tuple[Any, Any]:
    """An argument, and an array with its contents."""
    if kind == "sampler_t":
        return cl.Sampler(CONTEXT, False, cl.addressing_mode.CLAMP, cl.filter_mode.NEAREST), None
    if kind not in SHAPES:
        words = np.zeros(2048, "u4")
        return cl.Buffer(CONTEXT, cl.mem_flags.COPY_HOST_PTR, hostbuf=words), words
    number, channel = TEXELS[name.partition("_")[0]]
    texels = random.integers(0, 256, (*reversed(SHAPES[kind]), 4)).astype(number)
    layout = cl.ImageFormat(cl.channel_order.RGBA, channel)
    image = cl.Image(CONTEXT, cl.mem_flags.COPY_HOST_PTR, layout, SHAPES[kind], None, texels, "array" in kind)
    return image, texels


def results(original: Any, program: Any) -> Iterator[tuple[str, Any]]:
    for kernel in sorted(original.all_kernels(), key=lambda kernel: kernel.function_name):
        random = np.random.default_rng(1)
        facts = (cl.kernel_arg_info.TYPE_NAME, cl.kernel_arg_info.NAME)
        params = [[kernel.get_arg_info(index, fact) for fact in facts] for index in range(kernel.num_args)]
        args = [argument(kind, name, random) for kind, name in params]
        cl.Kernel(program, kernel.function_name)(QUEUE, (8, 4), (8, 2), *(arg for arg, _ in args))
        for (kind, name), (arg, contents) in zip(params, args, strict=True):
            if kind == "image2d_t":
                cl.enqueue_copy(QUEUE, contents, arg, origin=(0, 0), region=SHAPES[kind])
            elif kind.endswith("*"):
                cl.enqueue_copy(QUEUE, contents, arg)
            yield f"{kernel.function_name}: {name}", np.ravel(contents)


def main(source: str, *translations: str) -> None:
    original = build(Path(source))
    expected = list(results(original, original))
    assert expected and translations, "there is nothing to compare"
    for path in translations:
        for (name, wanted), (_, got) in zip(expected, results(original, build(Path(path))), strict=True):
            for index in np.flatnonzero(wanted != got):
                sys.exit(f"{path}: {name}[{index}] is {got[index]}, not {wanted[index]}")


main(*sys.argv[1:])
