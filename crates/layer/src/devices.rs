//! Makes a device that takes only source say that it takes SPIR-V.

use crate::info::{Answer, ask};
use crate::{next, programs};
use opencl_sys::*;
use planish::SpirvVersion;
use std::ffi::{CStr, c_char, c_void};

const EXTENSION: &str = "cl_khr_il_program";
const MINOR_VERSIONS: std::ops::RangeInclusive<u32> = 0..=6;

unsafe fn own_info<T: Copy>(device: cl_device_id, name: cl_device_info) -> Vec<T> {
    unsafe { ask(|size, value, size_out| next!(clGetDeviceInfo(device, name, size, value, size_out))) }
}

unsafe fn own_text(device: cl_device_id, name: cl_device_info) -> String {
    String::from_utf8_lossy(&unsafe { own_info(device, name) }).trim_end_matches(['\0', ' ']).to_owned()
}

/// The highest version that the driver itself takes.
pub unsafe fn spirv_version(device: cl_device_id) -> Option<SpirvVersion> {
    SpirvVersion::highest_in(&unsafe { own_text(device, CL_DEVICE_IL_VERSION) })
}

fn named_version(name: &str, minor: u32) -> cl_name_version {
    let name = std::array::from_fn(|index| name.as_bytes().get(index).copied().unwrap_or(0));
    cl_name_version { version: make_version(1, minor, 0), name }
}

pub unsafe extern "C" fn info(
    device: cl_device_id,
    name: cl_device_info,
    size: usize,
    value: *mut c_void,
    size_out: *mut usize,
) -> cl_int {
    unsafe {
        let answer = Answer { size, value, size_out };
        let is_about_il =
            [CL_DEVICE_IL_VERSION, CL_DEVICE_ILS_WITH_VERSION, CL_DEVICE_EXTENSIONS, CL_DEVICE_EXTENSIONS_WITH_VERSION];
        let is_device = || !own_info::<u8>(device, CL_DEVICE_TYPE).is_empty();
        if !is_about_il.contains(&name) || spirv_version(device).is_some() || !is_device() {
            return next!(clGetDeviceInfo(device, name, size, value, size_out));
        }
        match name {
            CL_DEVICE_IL_VERSION => {
                answer.give_text(&MINOR_VERSIONS.map(|minor| format!("SPIR-V_1.{minor}")).collect::<Vec<_>>().join(" "))
            }
            CL_DEVICE_ILS_WITH_VERSION => {
                answer.give(&MINOR_VERSIONS.map(|minor| named_version("SPIR-V", minor)).collect::<Vec<_>>())
            }
            CL_DEVICE_EXTENSIONS => answer.give_text(&format!("{} {EXTENSION}", own_text(device, name))),
            _ => answer.give(&[own_info(device, name), vec![named_version(EXTENSION, 0)]].concat()),
        }
    }
}

unsafe fn own_function(name: *const c_char) -> Option<*mut c_void> {
    (!name.is_null() && unsafe { CStr::from_ptr(name) } == c"clCreateProgramWithILKHR")
        .then_some(programs::create as *mut c_void)
}

pub unsafe extern "C" fn extension(name: *const c_char) -> *mut c_void {
    unsafe { own_function(name).unwrap_or_else(|| next!(clGetExtensionFunctionAddress(name))) }
}

pub unsafe extern "C" fn extension_of_platform(platform: cl_platform_id, name: *const c_char) -> *mut c_void {
    unsafe { own_function(name).unwrap_or_else(|| next!(clGetExtensionFunctionAddressForPlatform(platform, name))) }
}
