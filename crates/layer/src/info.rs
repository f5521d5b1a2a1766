//! Both sides of OpenCL's convention for queries: a size, a place for the value, and a place for its size.

use opencl_sys::*;
use std::ffi::c_void;
use std::ptr;

/// Where the caller wants an answer.
pub struct Answer {
    pub size: usize,
    pub value: *mut c_void,
    pub size_out: *mut usize,
}

impl Answer {
    pub unsafe fn give<T: Copy>(self, items: &[T]) -> cl_int {
        let size = size_of_val(items);
        if !self.value.is_null() {
            if self.size < size {
                return CL_INVALID_VALUE;
            }
            unsafe { items.as_ptr().cast::<u8>().copy_to_nonoverlapping(self.value.cast(), size) };
        }
        if let Some(size_out) = unsafe { self.size_out.as_mut() } {
            *size_out = size;
        }
        CL_SUCCESS
    }

    pub unsafe fn give_text(self, text: &str) -> cl_int {
        unsafe { self.give(&[text.as_bytes(), &[0]].concat()) }
    }
}

/// The whole answer to a query, which is empty if the driver has none. Zero bytes must be a valid `T`.
pub unsafe fn ask<T: Copy>(query: impl Fn(usize, *mut c_void, *mut usize) -> cl_int) -> Vec<T> {
    let mut size = 0;
    if query(0, ptr::null_mut(), &mut size) != CL_SUCCESS {
        return Vec::new();
    }
    let mut items = vec![unsafe { std::mem::zeroed::<T>() }; size / size_of::<T>()];
    if query(size_of_val(&items[..]), items.as_mut_ptr().cast(), ptr::null_mut()) == CL_SUCCESS {
        items
    } else {
        Vec::new()
    }
}
