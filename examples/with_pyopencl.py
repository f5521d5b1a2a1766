"""Runs examples/findmin.ll with PyOpenCL, as SPIR-V if the device takes that and else as OpenCL C."""

from pathlib import Path

import numpy as np
import planish
import pyopencl as cl

module = Path(__file__).with_name("findmin.ll")
context = cl.create_some_context(interactive=False)
takes_spirv = "cl_khr_il_program" in context.devices[0].extensions
code = planish.translate(module, "spv") if takes_spirv else planish.translate(module, "cl")
program = cl.Program(context, code).build()

matrix = np.array([[4, 9, 2.5], [7, 8, -1.5]], np.float32)
result = np.zeros(3, np.float32)
buffers = [cl.Buffer(context, cl.mem_flags.COPY_HOST_PTR, hostbuf=array) for array in (result, matrix)]
queue = cl.CommandQueue(context)
program.findmin(queue, (1,), None, *buffers, *np.int32(matrix.shape))
cl.enqueue_copy(queue, result, buffers[0])
print("as SPIR-V:" if takes_spirv else "as OpenCL C:", result.tolist())
