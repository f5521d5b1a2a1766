//! Reads and writes OpenCL SPIR-V for planish.

pub mod grammar;

mod id_map;
mod raw;
mod read;
mod spelling;

pub use raw::{Instruction, Instructions, Raw};
pub use read::{ReadOptions, read};
pub use spelling::{OperandKinds, Spelling, decode, encode};

mod write;

pub use write::{WriteOptions, write};
