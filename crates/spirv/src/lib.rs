//! Reads and writes OpenCL SPIR-V for planish.

pub mod grammar;

mod id_map;
mod id_names;
mod raw;
mod read;
mod spelling;

pub use raw::{Instruction, Instructions, Raw};
pub use read::{ReadOptions, read};
pub use spelling::{Assembler, OperandKinds, Spelling, decode, encode, encode_in_parts};

mod write;

pub use write::{WriteOptions, write};
