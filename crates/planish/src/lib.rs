//! Translates and legalizes compute kernels: LLVM IR or SPIR-V in; SPIR-V, OpenCL C or LLVM IR out.
//!
//! Every interface to planish calls the functions here. They touch no file and may be called from many threads.
//!
//! ```
//! use planish::{Format, Input, Options};
//!
//! let module = "
//!     define spir_kernel void @answer(ptr addrspace(1) %out) {
//!       store i32 42, ptr addrspace(1) %out
//!       ret void
//!     }";
//! let mut options = Options::new(Format::OpenclC);
//! options.target = Some("nvidia".parse()?);
//! let source = planish::translate(Input::new("answer.ll", module), &options)?;
//! assert!(String::from_utf8(source)?.contains("kernel void answer("));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod check;
mod choice;
mod error;
mod formats;
mod input;
mod named_options;
mod options;
mod plan;
mod reduce;
mod reference;
mod run;
mod spirv;
mod target;
mod translate;
mod verify;

pub use check::{Finding, check};
pub use choice::UnknownChoice;
pub use error::{Error, ErrorKind, Location, Position};
pub use formats::Format;
pub use input::Input;
pub use named_options::parse_specialization;
pub use options::{Options, SpirvVersion};
pub use plan::Pass;
pub use planish_clc::Standard;
pub use planish_device::{Code, Device, Program, build_options};
pub use planish_ir::{Extensions, SpirvExtension};
pub use planish_launch as launch;
pub use reduce::{ReduceOptions, ReduceProgress, reduce};
pub use reference::Reference;
pub use run::{Launches, Progress, RunOptions, run, run_on_device};
pub use spirv::{SpecializationConstant, respell, respell_stream, specialization_constants};
pub use target::{Target, Workaround};
pub use translate::translate;
pub use verify::translate_verified;
