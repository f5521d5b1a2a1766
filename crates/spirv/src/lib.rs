//! Reads and writes OpenCL SPIR-V for planish.

pub mod grammar;

mod id_map;
mod id_names;
mod raw;
mod read;
mod spelling;
mod vector_hint;
mod write;

pub use raw::{Instruction, Instructions, Raw};
pub use read::{ReadOptions, read};
pub use spelling::{Assembler, OperandKinds, Spelling, decode, encode, encode_in_parts};
pub use write::{WriteOptions, write};
