//! Answers for a front program from the real one behind it.

use crate::info::Answer;
use crate::{next, programs};
use opencl_sys::*;
use std::ffi::{c_char, c_void};

pub unsafe extern "C" fn program_info(
    front: cl_program,
    name: cl_program_info,
    size: usize,
    value: *mut c_void,
    size_out: *mut usize,
) -> cl_int {
    let answer = Answer { size, value, size_out };
    unsafe {
        match (name, programs::with(front, |program| program.il.clone())) {
            (CL_PROGRAM_IL, Some(il)) => answer.give(&il),
            (CL_PROGRAM_SOURCE, Some(_)) => answer.give_text(""),
            (CL_PROGRAM_REFERENCE_COUNT, _) => next!(clGetProgramInfo(front, name, size, value, size_out)),
            _ => next!(clGetProgramInfo(programs::real(front), name, size, value, size_out)),
        }
    }
}

pub unsafe extern "C" fn build_info(
    front: cl_program,
    device: cl_device_id,
    name: cl_program_build_info,
    size: usize,
    value: *mut c_void,
    size_out: *mut usize,
) -> cl_int {
    let answer = Answer { size, value, size_out };
    unsafe {
        match (name, programs::with(front, |program| (program.options.clone(), program.refusal.clone()))) {
            (CL_PROGRAM_BUILD_OPTIONS, Some((options, _))) => answer.give_text(&options),
            (CL_PROGRAM_BUILD_LOG, Some((_, Some(refusal)))) => answer.give_text(&refusal),
            (CL_PROGRAM_BUILD_STATUS, Some((_, Some(_)))) => answer.give(&[CL_BUILD_ERROR]),
            _ => next!(clGetProgramBuildInfo(programs::real(front), device, name, size, value, size_out)),
        }
    }
}

pub unsafe extern "C" fn create_kernel(front: cl_program, name: *const c_char, status: *mut cl_int) -> cl_kernel {
    unsafe { next!(clCreateKernel(programs::real(front), name, status)) }
}

pub unsafe extern "C" fn create_kernels(
    front: cl_program,
    count: cl_uint,
    kernels: *mut cl_kernel,
    count_out: *mut cl_uint,
) -> cl_int {
    unsafe { next!(clCreateKernelsInProgram(programs::real(front), count, kernels, count_out)) }
}

pub unsafe extern "C" fn kernel_info(
    kernel: cl_kernel,
    name: cl_kernel_info,
    size: usize,
    value: *mut c_void,
    size_out: *mut usize,
) -> cl_int {
    unsafe {
        let status = next!(clGetKernelInfo(kernel, name, size, value, size_out));
        if name == CL_KERNEL_PROGRAM && status == CL_SUCCESS && !value.is_null() {
            let program = value.cast::<cl_program>();
            program.write_unaligned(programs::front(program.read_unaligned()));
        }
        status
    }
}
