//! One typed SSA form, shaped like LLVM's: opaque pointers with address spaces, signless integers of any
//! width, phis, and multi-index insert, extract and GEP.
//!
//! Everything is a `u32` handle into a table of the [`Module`] or of a function's [`Body`]. There are no use
//! lists: a pass sweeps a function with [`Module::rewrite`], which applies its replacements on the way.
//! Code after a reader may assume what [`verify`] checks.

pub mod address;
pub mod analysis;
mod builder;
mod builtin;
mod constant;
mod describe;
mod entries;
mod error;
mod evaluate;
mod expand;
mod extensions;
mod float_text;
mod fold;
mod function;
mod growth;
mod inst;
mod layout;
pub mod limits;
mod lookup;
mod module;
mod notes;
mod ops;
mod rewrite;
mod specialize;
mod strings;
mod types;
mod verify;

pub use analysis::{Kinds, RoughTypes};
pub use builder::*;
pub use builtin::*;
pub use constant::*;
pub use cranelift_entity::{EntityRef, EntitySet, PrimaryMap, SecondaryMap};
pub use error::*;
pub use extensions::*;
pub use float_text::parse_float;
pub use fold::*;
pub use function::*;
pub use growth::Growth;
pub use inst::*;
pub use layout::*;
pub use lookup::Lookup;
pub use module::*;
pub use notes::*;
pub use ops::*;
pub use rewrite::*;
pub use specialize::*;
pub use strings::*;
pub use types::*;
pub use verify::{is_well_typed, verify};

/// An interning table: an entry's position is its handle.
pub type Interner<T> = indexmap::IndexSet<T, rustc_hash::FxBuildHasher>;
