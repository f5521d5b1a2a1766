//! Built-ins as LLVM IR spells them: calls of mangled OpenCL C functions, of `__spirv_*` functions and of intrinsics.
//!
//! The reader leaves these as calls, so that LLVM IR comes back as it was. [`recognize`] gives them their meaning,
//! and [`spell`] goes the other way.

mod call;
mod demangle;
mod handles;
mod intrinsics;
mod mangle;
mod opencl;
mod recognize;
mod spell;
mod spirv;

pub(crate) use intrinsics::without_types;
pub use recognize::recognize;
pub use spell::spell;
