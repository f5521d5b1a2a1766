//! The programs that were made from SPIR-V.
//!
//! Specialization constants are set after a program is created, so nothing can be translated until it is built.
//! The application therefore holds an empty *front* program, and each build makes the *real* one behind it.

use crate::next;
use opencl_sys::*;
use planish::Input;
use std::collections::BTreeMap;
use std::ffi::c_void;
use std::ptr;
use std::sync::{Arc, Mutex, PoisonError};

/// What build logs call the module.
pub const MODULE_NAME: &str = "SPIR-V module";

pub struct Program {
    pub il: Arc<[u8]>,
    pub specializations: Vec<(u32, String)>,
    /// The address of the real program, once there is one.
    pub real: Option<usize>,
    /// Why the last build gave no real program.
    pub refusal: Option<String>,
    /// The options of the last build, as the application gave them.
    pub options: String,
    references: usize,
}

/// By the address of the front program. No driver is called while this is locked.
static PROGRAMS: Mutex<BTreeMap<usize, Program>> = Mutex::new(BTreeMap::new());

fn with_all<T>(work: impl FnOnce(&mut BTreeMap<usize, Program>) -> T) -> T {
    work(&mut PROGRAMS.lock().unwrap_or_else(PoisonError::into_inner))
}

/// `None` if the program was not made from SPIR-V.
pub fn with<T>(front: cl_program, work: impl FnOnce(&mut Program) -> T) -> Option<T> {
    with_all(|programs| programs.get_mut(&(front as usize)).map(work))
}

/// The program that the driver should see.
pub fn real(program: cl_program) -> cl_program {
    with(program, |program| program.real).flatten().map_or(program, |real| real as cl_program)
}

/// The program that the application should see.
pub fn front(real: cl_program) -> cl_program {
    let found = with_all(|programs| {
        programs.iter().find(|(_, program)| program.real == Some(real as usize)).map(|(&front, _)| front)
    });
    found.map_or(real, |front| front as cl_program)
}

pub unsafe extern "C" fn create(
    context: cl_context,
    il: *const c_void,
    size: usize,
    status: *mut cl_int,
) -> cl_program {
    const MAGIC: u32 = 0x0723_0203;
    unsafe {
        let il = if il.is_null() { &[] } else { std::slice::from_raw_parts(il.cast::<u8>(), size) };
        if ![MAGIC.to_le_bytes(), MAGIC.to_be_bytes()].iter().any(|magic| il.starts_with(magic)) {
            status.as_mut().into_iter().for_each(|status| *status = CL_INVALID_VALUE);
            return ptr::null_mut();
        }
        let front = next!(clCreateProgramWithSource(context, 1, &mut c" ".as_ptr(), ptr::null(), status));
        if !front.is_null() {
            let (specializations, options) = Default::default();
            let program = Program { il: il.into(), specializations, real: None, refusal: None, options, references: 1 };
            with_all(|programs| programs.insert(front as usize, program));
        }
        front
    }
}

pub unsafe extern "C" fn specialize(front: cl_program, id: cl_uint, size: usize, value: *const c_void) -> cl_int {
    let Some(il) = with(front, |program| program.il.clone()) else {
        return unsafe { next!(clSetProgramSpecializationConstant(front, id, size, value)) };
    };
    let constants = planish::specialization_constants(Input::new(MODULE_NAME, &il)).unwrap_or_default();
    let Some(constant) = constants.into_iter().find(|constant| constant.id == id) else { return CL_INVALID_SPEC_ID };
    let mut bits = [0; 8];
    if value.is_null() || size != constant.size() || size > bits.len() {
        return CL_INVALID_VALUE;
    }
    unsafe { value.cast::<u8>().copy_to_nonoverlapping(bits.as_mut_ptr(), size) };
    with(front, |program| program.specializations.push(constant.with_bits(u64::from_le_bytes(bits))));
    CL_SUCCESS
}

pub unsafe extern "C" fn retain(front: cl_program) -> cl_int {
    with(front, |program| program.references += 1);
    unsafe { next!(clRetainProgram(front)) }
}

pub unsafe extern "C" fn release(front: cl_program) -> cl_int {
    let gone = with_all(|programs| {
        let program = programs.get_mut(&(front as usize))?;
        program.references -= 1;
        if program.references == 0 { programs.remove(&(front as usize)) } else { None }
    });
    unsafe {
        // Its kernels keep the real program alive.
        if let Some(real) = gone.and_then(|program| program.real) {
            next!(clReleaseProgram(real as cl_program));
        }
        next!(clReleaseProgram(front))
    }
}
