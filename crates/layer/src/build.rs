//! Translates a program's SPIR-V when it is built, and has the driver build the result.

use crate::info::ask;
use crate::programs::{self, MODULE_NAME};
use crate::{devices, next};
use opencl_sys::*;
use planish::{Format, Input, Options};
use std::ffi::{CStr, CString, c_char, c_void};
use std::ptr;

type Notify = Option<unsafe extern "C" fn(cl_program, *mut c_void)>;

pub unsafe extern "C" fn build(
    front: cl_program,
    count: cl_uint,
    devices: *const cl_device_id,
    options: *const c_char,
    notify: Notify,
    data: *mut c_void,
) -> cl_int {
    unsafe {
        through_planish(front, options, notify, data, CL_BUILD_PROGRAM_FAILURE, |program, options, notify, data| {
            next!(clBuildProgram(program, count, devices, options, notify, data))
        })
    }
}

pub unsafe extern "C" fn compile(
    front: cl_program,
    count: cl_uint,
    devices: *const cl_device_id,
    options: *const c_char,
    header_count: cl_uint,
    headers: *const cl_program,
    header_names: *mut *const c_char,
    notify: Notify,
    data: *mut c_void,
) -> cl_int {
    unsafe {
        through_planish(front, options, notify, data, CL_COMPILE_PROGRAM_FAILURE, |program, options, notify, data| {
            next!(clCompileProgram(program, count, devices, options, header_count, headers, header_names, notify, data))
        })
    }
}

pub unsafe extern "C" fn link(
    context: cl_context,
    count: cl_uint,
    devices: *const cl_device_id,
    options: *const c_char,
    input_count: cl_uint,
    inputs: *const cl_program,
    notify: Notify,
    data: *mut c_void,
    status: *mut cl_int,
) -> cl_program {
    unsafe {
        let real: Vec<cl_program> = (0..input_count as usize)
            .filter(|_| !inputs.is_null())
            .map(|index| programs::real(*inputs.add(index)))
            .collect();
        let inputs = if real.is_empty() { inputs } else { real.as_ptr() };
        next!(clLinkProgram(context, count, devices, options, input_count, inputs, notify, data, status))
    }
}

/// Runs the driver's `step` on the real program, which is made first if `front` came from SPIR-V.
unsafe fn through_planish(
    front: cl_program,
    options: *const c_char,
    notify: Notify,
    data: *mut c_void,
    failure: cl_int,
    step: impl Fn(cl_program, *const c_char, Notify, *mut c_void) -> cl_int,
) -> cl_int {
    let Some((il, specializations)) =
        programs::with(front, |program| (program.il.clone(), program.specializations.clone()))
    else {
        return step(front, options, notify, data);
    };
    unsafe {
        let options =
            if options.is_null() { String::new() } else { CStr::from_ptr(options).to_string_lossy().into_owned() };
        let made = make_real(front, &il, specializations, &options);
        let replaced = programs::with(front, |program| {
            (program.options, program.refusal) = (options, made.as_ref().err().cloned());
            std::mem::replace(&mut program.real, made.as_ref().ok().map(|(real, _)| *real as usize))
        });
        if let Some(old) = replaced.flatten() {
            next!(clReleaseProgram(old as cl_program));
        }
        // The driver would hand the callback the real program, so the build is waited for instead.
        let status = made.map_or(failure, |(real, options)| step(real, options.as_ptr(), None, ptr::null_mut()));
        notify.into_iter().for_each(|notify| notify(front, data));
        status
    }
}

/// The real program with the options to build it with, or the text for the build log.
unsafe fn make_real(
    front: cl_program,
    il: &[u8],
    specializations: Vec<(u32, String)>,
    given: &str,
) -> Result<(cl_program, CString), String> {
    unsafe {
        let info = |name| {
            ask::<*mut c_void>(|size, value, size_out| next!(clGetProgramInfo(front, name, size, value, size_out)))
        };
        let context = *info(CL_PROGRAM_CONTEXT).first().ok_or("the program has no context")?;
        let mut options = Options::for_driver(
            info(CL_PROGRAM_DEVICES).into_iter().map(|device| devices::spirv_version(device)).min().flatten(),
        );
        options.specializations = specializations;
        let translated = std::panic::catch_unwind(|| planish::translate(Input::new(MODULE_NAME, il), &options));
        let code = translated
            .map_err(|_| "planish failed; please report it with the module")?
            .map_err(|error| format!("planish: error: {error}"))?;
        let mut status = CL_SUCCESS;
        let (real, options) = match options.format {
            Format::Spirv => {
                (next!(clCreateProgramWithIL(context, code.as_ptr().cast(), code.len(), &mut status)), given.to_owned())
            }
            _ => {
                let real =
                    next!(clCreateProgramWithSource(context, 1, &mut code.as_ptr().cast(), &code.len(), &mut status));
                (real, source_options(&String::from_utf8_lossy(&code), given))
            }
        };
        match real.is_null() {
            true => Err(format!("planish: the driver refused the translated program with error {status}")),
            false => Ok((real, CString::new(options).expect("the options came from a C string"))),
        }
    }
}

/// A driver ignores macros, include paths and the language's options for SPIR-V, so they must not reach our source.
fn source_options(source: &str, given: &str) -> String {
    let is_for_source = |option: &str| option.starts_with("-cl-std") || option == "-cl-single-precision-constant";
    let kept = given
        .split_whitespace()
        .filter(|&option| option.starts_with("-cl-") && !is_for_source(option) || option == "-g");
    kept.chain([planish::build_options(source)]).collect::<Vec<_>>().join(" ")
}
