"""An OpenCL program that knows nothing of planish: runs the SPIR-V on standard input, and prints what it finds."""

import sys

import numpy as np
import pyopencl as cl

context = cl.create_some_context(interactive=False)
device, binary = context.devices[0], sys.stdin.buffer.read()
assert "cl_khr_il_program" in device.extensions
assert "SPIR-V_1.2" in device.il_version


def run(*constants: tuple[int, int]) -> int:
    program = cl._cl._create_program_with_il(context, binary)
    for number, value in constants:
        program.set_specialization_constant(number, np.int32(value))
    program._build(b"-cl-std=CL3.0 -Dout=in")
    (kernel,) = program.all_kernels()
    assert kernel.get_info(cl.kernel_info.PROGRAM).int_ptr == program.int_ptr
    assert program.get_info(cl.program_info.KERNEL_NAMES).strip(";") == kernel.function_name
    del program

    queue, data = cl.CommandQueue(context), np.int32([2])
    out, given = (cl.Buffer(context, cl.mem_flags.COPY_HOST_PTR, hostbuf=data) for _ in range(2))
    kernel(queue, (1,), None, out, given)
    cl.enqueue_copy(queue, data, out)
    return int(data[0])


try:
    print(run(), run((1, 3), (2, 10)))
except cl.RuntimeError:
    refused = cl._cl._create_program_with_il(context, binary)
    try:
        refused._build(b"")
    finally:
        sys.exit(refused.get_build_info(device, cl.program_build_info.LOG))
