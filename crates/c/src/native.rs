//! planish's own C interface. include/planish.h is generated from this file.

use crate::{bytes, c_string, guarded, text};
use planish::{ErrorKind, Format, Input, Location, Options, Position};
use std::ffi::{CString, c_char};

/// How a call ended.
#[repr(C)]
#[derive(Clone, Copy)]
pub enum PlanishStatus {
    Ok = 0,
    /// The input breaks its format's rules.
    Invalid = 1,
    /// The input is valid, but planish or the output format cannot express it.
    Unsupported = 2,
    /// The input is past a limit.
    TooLarge = 3,
    /// `planish_check` found something.
    Found = 4,
    /// The format or an option is not valid.
    BadOption = 5,
    /// A fault in planish.
    Internal = 6,
}

/// What a call gives. It is never null, and belongs to the caller until `planish_free`.
#[repr(C)]
pub struct PlanishResult {
    pub status: PlanishStatus,
    /// The translated module, or one line for each finding. A zero byte follows, which `size` does not count.
    pub data: *const u8,
    pub size: usize,
    /// The error, with its file and place; empty if there is none.
    pub message: *const c_char,
    /// The error's line in a text input, or 0.
    pub line: u32,
    /// The error's offset in a binary input, in 32-bit words, or 0.
    pub word: u32,
}

/// The result with what it points to. The result comes first, so that its address is this struct's.
///
/// cbindgen:ignore
#[repr(C)]
struct Owned {
    result: PlanishResult,
    data: Vec<u8>,
    message: CString,
}

struct Failure(PlanishStatus, String, Option<Box<Location>>);

impl From<planish::Error> for Failure {
    fn from(error: planish::Error) -> Failure {
        let status = match error.kind {
            ErrorKind::Invalid => PlanishStatus::Invalid,
            ErrorKind::Unsupported => PlanishStatus::Unsupported,
            ErrorKind::TooLarge => PlanishStatus::TooLarge,
            _ => PlanishStatus::Internal,
        };
        Failure(status, error.to_string(), Some(error.location))
    }
}

fn bad_option(message: impl ToString) -> Failure {
    Failure(PlanishStatus::BadOption, message.to_string(), None)
}

fn answer(work: impl FnOnce() -> Result<(PlanishStatus, Vec<u8>), Failure>) -> *mut PlanishResult {
    let (status, mut data, message, location) = match guarded(work) {
        Ok(Ok((status, data))) => (status, data, String::new(), None),
        Ok(Err(Failure(status, message, location))) => (status, Vec::new(), message, location),
        Err(panic) => (PlanishStatus::Internal, Vec::new(), panic, None),
    };
    let (line, word) = match location.and_then(|location| location.position) {
        Some(Position::Line(line)) => (line, 0),
        Some(Position::Word(word)) => (0, word),
        None => (0, 0),
    };
    let (size, message) = (data.len(), c_string(&message));
    data.push(0);
    let result = PlanishResult { status, data: data.as_ptr(), size, message: message.as_ptr(), line, word };
    Box::into_raw(Box::new(Owned { result, data, message })).cast()
}

/// # Safety
/// `list` is null, or C strings up to a null.
unsafe fn read_options(format: Format, list: *const *const c_char) -> Result<Options, Failure> {
    let mut options = Options::new(format);
    for entry in (0..).map_while(|index| if list.is_null() { None } else { unsafe { text(*list.add(index)) } }) {
        let (name, value) = entry.split_once('=').unwrap_or((&entry, "true"));
        options.set(name, value).map_err(bad_option)?;
    }
    Ok(options)
}

/// Translates the `size` bytes at `module`, LLVM IR or SPIR-V, to `format`: "ll", "bc", "spv", "spvasm", "spt" or "cl".
///
/// Messages call the module `name`, which may be null. `options` is null, or a list that ends in a null. Each entry is
/// an option of `planish translate` without its dashes, such as "target=nvidia", "spec=7=1.5" or "quiet-traps";
/// "profile=" takes the text of a target profile.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn planish_translate(
    name: *const c_char,
    module: *const u8,
    size: usize,
    format: *const c_char,
    options: *const *const c_char,
) -> *mut PlanishResult {
    answer(|| unsafe {
        let options = read_options(text(format).unwrap_or_default().parse().map_err(bad_option)?, options)?;
        let name = text(name).unwrap_or("module".into());
        Ok((PlanishStatus::Ok, planish::translate(Input::new(&name, bytes(module, size)), &options)?))
    })
}

/// Verifies a module, and lists what the options' target mishandles and what their passes would remove.
/// The arguments are those of `planish_translate`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn planish_check(
    name: *const c_char,
    module: *const u8,
    size: usize,
    options: *const *const c_char,
) -> *mut PlanishResult {
    answer(|| unsafe {
        let (options, name) = (read_options(Format::Llvm, options)?, text(name).unwrap_or("module".into()));
        let findings =
            planish::check(Input::new(&name, bytes(module, size)), options.target.as_ref(), &options.passes)?;
        let lines: String = findings.iter().map(|finding| format!("{finding}\n")).collect();
        Ok((if findings.is_empty() { PlanishStatus::Ok } else { PlanishStatus::Found }, lines.into()))
    })
}

/// Frees a result and all that it points to. Null is allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn planish_free(result: *mut PlanishResult) {
    if !result.is_null() {
        drop(unsafe { Box::from_raw(result.cast::<Owned>()) });
    }
}

/// The library's version, such as "0.1.0".
#[unsafe(no_mangle)]
pub extern "C" fn planish_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}
