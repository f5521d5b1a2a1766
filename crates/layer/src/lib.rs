//! An OpenCL layer. A driver that takes only source gains `clCreateProgramWithIL`, and one that takes SPIR-V
//! gets it repaired. Every other call passes through.
#![expect(unsafe_code, reason = "OpenCL's interface takes raw pointers")]

mod build;
mod devices;
mod info;
mod programs;
mod queries;

use opencl_sys::cl_icd::cl_icd_dispatch;
use opencl_sys::cl_layer::{CL_LAYER_API_VERSION, CL_LAYER_API_VERSION_100, CL_LAYER_NAME};
use opencl_sys::*;
use std::ffi::c_void;
use std::sync::OnceLock;

const SLOTS: usize = size_of::<cl_icd_dispatch>() / size_of::<usize>();
/// `clSetProgramSpecializationConstant` is the last slot that the layer needs.
const SLOTS_NEEDED: usize = 146;

struct Table(cl_icd_dispatch);

// SAFETY: the table holds only function pointers, and nulls for those of other systems.
unsafe impl Send for Table {}
unsafe impl Sync for Table {}

/// The functions of the next layer, or of the driver.
static NEXT: OnceLock<Table> = OnceLock::new();
static OURS: OnceLock<Table> = OnceLock::new();

/// Calls the next layer's function of this name.
macro_rules! next {
    ($function:ident($($argument:expr),* $(,)?)) => {
        $crate::NEXT.get().and_then(|table| table.0.$function).expect("the loader fills every slot")($($argument),*)
    };
}
use next;

#[unsafe(export_name = "clGetLayerInfo")]
unsafe extern "C" fn layer_info(name: cl_uint, size: usize, value: *mut c_void, size_out: *mut usize) -> cl_int {
    let answer = info::Answer { size, value, size_out };
    match name {
        CL_LAYER_API_VERSION => unsafe { answer.give(&[CL_LAYER_API_VERSION_100]) },
        CL_LAYER_NAME => unsafe { answer.give_text("planish") },
        _ => CL_INVALID_VALUE,
    }
}

/// ocl-icd calls this.
#[unsafe(export_name = "clInitLayer")]
unsafe extern "C" fn init(
    slots: cl_uint,
    next: *const cl_icd_dispatch,
    slots_out: Option<&mut cl_uint>,
    table_out: Option<&mut *const cl_icd_dispatch>,
) -> cl_int {
    let (false, SLOTS_NEEDED.., Some(slots_out), Some(table_out)) =
        (next.is_null(), slots as usize, slots_out, table_out)
    else {
        return CL_INVALID_VALUE;
    };
    let slots = SLOTS.min(slots as usize);
    // SAFETY: zeros are empty slots, and the loader's table has at least `slots` of them.
    let mut table: cl_icd_dispatch = unsafe { std::mem::zeroed() };
    unsafe { next.cast::<usize>().copy_to_nonoverlapping((&raw mut table).cast(), slots) };
    if NEXT.set(Table(table)).is_err() {
        // Listed twice, the layer would call itself for ever.
        return CL_INVALID_OPERATION;
    }
    table.clGetDeviceInfo = Some(devices::info);
    table.clGetExtensionFunctionAddress = Some(devices::extension);
    table.clGetExtensionFunctionAddressForPlatform = Some(devices::extension_of_platform);
    table.clCreateProgramWithIL = Some(programs::create);
    table.clSetProgramSpecializationConstant = Some(programs::specialize);
    table.clRetainProgram = Some(programs::retain);
    table.clReleaseProgram = Some(programs::release);
    table.clBuildProgram = Some(build::build);
    table.clCompileProgram = Some(build::compile);
    table.clLinkProgram = Some(build::link);
    table.clGetProgramInfo = Some(queries::program_info);
    table.clGetProgramBuildInfo = Some(queries::build_info);
    table.clCreateKernel = Some(queries::create_kernel);
    table.clCreateKernelsInProgram = Some(queries::create_kernels);
    table.clGetKernelInfo = Some(queries::kernel_info);
    (*slots_out, *table_out) = (slots as cl_uint, &OURS.get_or_init(|| Table(table)).0);
    CL_SUCCESS
}

/// Khronos's loader calls this instead.
#[unsafe(export_name = "clInitLayerWithProperties")]
unsafe extern "C" fn init_with_properties(
    slots: cl_uint,
    next: *const cl_icd_dispatch,
    slots_out: Option<&mut cl_uint>,
    table_out: Option<&mut *const cl_icd_dispatch>,
    _properties: *const cl_properties,
) -> cl_int {
    unsafe { init(slots, next, slots_out, table_out) }
}
