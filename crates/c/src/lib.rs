//! planish as a C library. Every function may be called from any thread, and none unwinds.
#![expect(unsafe_code, reason = "a C interface takes raw pointers")]

mod gpu_compiler;
mod native;

use std::ffi::{CStr, CString, c_char};
use std::panic::{AssertUnwindSafe, catch_unwind};

/// Runs `work`, turning a panic into its message.
fn guarded<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|panic| {
        let text = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
        format!("planish failed; please report it with the input: {}", text.unwrap_or("a panic"))
    })
}

/// # Safety
/// `data` is null, or points to `size` bytes that stay as they are during the call.
unsafe fn bytes<'a>(data: *const u8, size: usize) -> &'a [u8] {
    if data.is_null() { &[] } else { unsafe { std::slice::from_raw_parts(data, size) } }
}

/// # Safety
/// `text` is null or a C string.
unsafe fn text(text: *const c_char) -> Option<String> {
    (!text.is_null()).then(|| unsafe { CStr::from_ptr(text) }.to_string_lossy().into_owned())
}

/// A name in a message may hold a zero byte.
fn c_string(text: &str) -> CString {
    CString::new(text.replace('\0', "\\0")).expect("no zero byte is left")
}
