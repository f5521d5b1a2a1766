//! The interfaces of `libspirv` and `libllvm_spirv`, the two translators that GPUCompiler.jl loads.
//! Their names and layouts are fixed by those libraries' headers.

use crate::{bytes, c_string, guarded, text};
use planish::{Format, Input, Options, SpirvExtension};
use std::ffi::{CString, c_char, c_int, c_uint, c_void};
use std::sync::LazyLock;

#[repr(C)]
pub struct CompileOptions {
    is_64_bit: c_int,
    version: [c_uint; 2],
    extensions: *const c_char,
    _optimization_level: c_int,
}

#[repr(C)]
pub struct TranslateOptions {
    highest_version: [c_uint; 2],
    extensions: *const c_char,
    _debug_format: c_int,
}

type Buffer = Vec<u8>;
/// Takes a severity, a text and the caller's context.
type Handler = Option<unsafe extern "C" fn(c_int, *const c_char, *mut c_void)>;
const ERROR_SEVERITY: c_int = 0;

/// The newest LLVM whose bitcode planish reads.
const LLVM_VERSION: [c_uint; 3] = [23, 1, 0];

unsafe fn to_spirv(
    module: &[u8],
    [major, minor]: [c_uint; 2],
    extensions: *const c_char,
    pointer_bits: Option<u32>,
) -> Result<Buffer, String> {
    guarded(|| {
        let mut options = Options::new(Format::Spirv);
        if (major, minor) != (0, 0) {
            options.set("spirv-version", &format!("{major}.{minor}"))?;
        }
        options.set("spirv-ext", &unsafe { text(extensions) }.unwrap_or_default())?;
        options.pointer_bits = pointer_bits;
        planish::translate(Input::new("module", module), &options).map_err(|error| error.to_string())
    })
    .flatten()
}

/// Hands the buffer or the message over, where the caller has a place for it, and gives the status.
unsafe fn hand_over(result: Result<Buffer, String>, buffer: *mut *mut Buffer, message: *mut *mut c_char) -> c_int {
    if let Some(buffer) = unsafe { buffer.as_mut() } {
        *buffer = std::ptr::null_mut();
    }
    if let Some(message) = unsafe { message.as_mut() } {
        *message = result.as_ref().err().map_or(std::ptr::null_mut(), |text| c_string(text).into_raw());
    }
    let Ok(binary) = result else { return 1 };
    if let Some(buffer) = unsafe { buffer.as_mut() } {
        *buffer = Box::into_raw(Box::new(binary));
    }
    0
}

#[unsafe(export_name = "SPIRVCompile")]
pub unsafe extern "C" fn compile(
    module: *const u8,
    size: usize,
    options: *const CompileOptions,
    handler: Handler,
    context: *mut c_void,
    buffer: *mut *mut Buffer,
    message: *mut *mut c_char,
) -> c_int {
    unsafe {
        let result = options.as_ref().ok_or("the options are null".to_owned()).and_then(|options| {
            to_spirv(
                bytes(module, size),
                options.version,
                options.extensions,
                Some(if options.is_64_bit == 0 { 32 } else { 64 }),
            )
        });
        if let (Err(text), Some(handler)) = (&result, handler) {
            handler(ERROR_SEVERITY, c_string(text).as_ptr(), context);
        }
        hand_over(result, buffer, message)
    }
}

#[unsafe(export_name = "LLVMSPIRVTranslate")]
pub unsafe extern "C" fn translate(
    module: *const u8,
    size: usize,
    options: *const TranslateOptions,
    buffer: *mut *mut Buffer,
    message: *mut *mut c_char,
) -> c_int {
    unsafe {
        let (version, extensions) = options
            .as_ref()
            .map_or(([0, 0], std::ptr::null()), |options| (options.highest_version, options.extensions));
        hand_over(to_spirv(bytes(module, size), version, extensions, None), buffer, message)
    }
}

#[unsafe(export_name = "SPIRVGetDataLayout")]
pub extern "C" fn data_layout(is_64_bit: c_int) -> *const c_char {
    match is_64_bit {
        0 => {
            c"e-p:32:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
        }
        _ => c"e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1",
    }
    .as_ptr()
}

/// Each library has these under its own prefix.
macro_rules! companions {
    ($module:ident, $prefix:literal) => {
        mod $module {
            use super::*;

            #[unsafe(export_name = concat!($prefix, "GetBufferStart"))]
            pub extern "C" fn buffer_start(buffer: Option<&Buffer>) -> *const u8 {
                buffer.map_or(std::ptr::null(), Vec::as_ptr)
            }

            #[unsafe(export_name = concat!($prefix, "GetBufferSize"))]
            pub extern "C" fn buffer_size(buffer: Option<&Buffer>) -> usize {
                buffer.map_or(0, Vec::len)
            }

            #[unsafe(export_name = concat!($prefix, "DisposeMemoryBuffer"))]
            pub extern "C" fn dispose_buffer(_: Option<Box<Buffer>>) {}

            #[unsafe(export_name = concat!($prefix, "DisposeMessage"))]
            pub unsafe extern "C" fn dispose_message(message: *mut c_char) {
                if !message.is_null() {
                    drop(unsafe { CString::from_raw(message) });
                }
            }

            #[unsafe(export_name = concat!($prefix, "GetExtensions"))]
            pub extern "C" fn extensions(count: Option<&mut usize>) -> *const &'static c_char {
                count.into_iter().for_each(|count| *count = EXTENSIONS.len());
                EXTENSIONS.as_ptr()
            }

            #[unsafe(export_name = concat!($prefix, "GetLLVMVersion"))]
            pub extern "C" fn llvm_version(
                major: Option<&mut c_uint>,
                minor: Option<&mut c_uint>,
                patch: Option<&mut c_uint>,
            ) {
                for (place, number) in [major, minor, patch].into_iter().zip(LLVM_VERSION) {
                    place.into_iter().for_each(|place| *place = number);
                }
            }
        }
    };
}

/// References, since a static cannot hold raw pointers. A caller may also allow any other extension.
// SAFETY: each string is leaked, so it lives as long as the library.
static EXTENSIONS: LazyLock<Vec<&c_char>> = LazyLock::new(|| {
    SpirvExtension::ALL.iter().map(|extension| unsafe { &*c_string(extension.name()).into_raw() }).collect()
});

companions!(back_end, "SPIRV");
companions!(translator, "LLVMSPIRV");
