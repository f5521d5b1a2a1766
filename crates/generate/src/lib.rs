//! Seeded kernels that are valid, free of undefined behaviour, and rich in what breaks translators.
//! docs/generated-kernels.md says how to run them.

mod address;
mod arithmetic;
mod batch;
mod calls;
mod flow;
mod kernel;
mod memory;
mod pointers;
mod types;
mod values;
mod writer;

pub use batch::{Batch, module_text};
pub use kernel::Kernel;

bitflags::bitflags! {
    /// What kernels may hold. Each kernel draws about half of these.
    #[derive(Clone, Copy, Debug)]
    pub struct Features: u32 {
        const ODD_INTEGERS = 1;
        const WIDE_INTEGERS = 1 << 1;
        const FLOATS = 1 << 2;
        const HALF = 1 << 3;
        const VECTORS = 1 << 4;
        const ODD_VECTORS = 1 << 5;
        const INTRINSICS = 1 << 6;
        const AGGREGATES = 1 << 7;
        /// Packed structs and empty members.
        const ODD_LAYOUTS = 1 << 8;
        const MEMORY = 1 << 9;
        const PUNNING = 1 << 10;
        const COPIES = 1 << 11;
        const TABLES = 1 << 12;
        const POINTERS = 1 << 13;
        const GENERIC = 1 << 14;
        const LOCAL = 1 << 15;
        const BARRIERS = 1 << 16;
        const ATOMICS = 1 << 17;
        const FLOW = 1 << 18;
        const IRREDUCIBLE = 1 << 19;
        const CALLS = 1 << 20;
        /// A struct passed to the kernel by value, with a pointer inside.
        const ARGUMENTS = 1 << 21;
        /// Traps that are never reached.
        const TRAPS = 1 << 22;
    }
}

#[derive(Clone, Debug)]
pub struct Settings {
    /// Statements in each kernel, not counting those inside others.
    pub statements: u32,
    pub without: Features,
    /// Makes a program of one work-item for LLVM's `lli`, not a module for OpenCL.
    pub host: bool,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings { statements: 3, without: Features::empty(), host: false }
    }
}

impl Settings {
    fn features(&self) -> Features {
        !self.without - if self.host { Features::ARGUMENTS } else { Features::empty() }
    }

    fn group_size(&self) -> u32 {
        if self.host { 1 } else { 3 }
    }

    fn work_items(&self) -> u32 {
        if self.host { 1 } else { 2 * self.group_size() }
    }
}
