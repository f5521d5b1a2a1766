//! Runs launches on an OpenCL driver. OpenCL is loaded at run time, so planish works without it.

mod device;
mod program;

pub use device::Device;
pub use program::{Code, Program, build_options};

use opencl3::error_codes::ClError;
use std::fmt;

/// What a driver refused, in a sentence; a build log follows on further lines.
#[derive(Clone, Debug)]
pub struct Refusal(pub String);

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Refusal {}

/// Names the step at which a driver's error code came.
fn refused<E: Into<ClError>>(step: impl fmt::Display) -> impl FnOnce(E) -> Refusal {
    move |code| Refusal(format!("the driver refused to {step}: {}", code.into()))
}
