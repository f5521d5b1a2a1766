//! Reads and writes OpenCL SPIR-V for planish.

pub mod grammar;
