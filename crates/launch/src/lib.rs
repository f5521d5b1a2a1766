//! Launch files: how to run a kernel, and what must come out. docs/launch-files.md has the format.

mod compare;
mod element;
mod fit;
mod parse;
mod write;

pub use compare::Difference;
pub use element::Element;
pub use parse::parse;
pub use write::write;

use planish_ir::Place;
use std::fmt;

/// The most bytes that the buffers of one launch may hold together.
pub const MEMORY_LIMIT: u64 = 1 << 30;
/// The same for all the launches of a file.
const FILE_MEMORY_LIMIT: u64 = 1 << 34;

#[derive(Clone, Debug)]
pub struct Launch {
    /// The label, or else the kernel's name, with control characters escaped.
    pub name: String,
    pub kernel: String,
    pub range: Range,
    pub args: Vec<Argument>,
    /// The launch's line in its file.
    pub place: Place,
}

/// The work-items of a launch. Unused dimensions have size 1 and offset 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Range {
    pub dimensions: usize,
    pub global: [u64; 3],
    /// `None` leaves the choice to whoever runs the launch.
    pub local: Option<[u64; 3]>,
    pub offset: [u64; 3],
}

#[derive(Clone, Debug)]
pub enum Argument {
    Buffer(Buffer),
    /// Passed by value. Each of `pointers` puts the address of a buffer at a byte offset.
    Value {
        bytes: Vec<u8>,
        pointers: Vec<(usize, Buffer)>,
    },
    /// This many bytes of local memory.
    Local(u64),
}

#[derive(Clone, Debug)]
pub struct Buffer {
    pub element: Element,
    /// The contents before the run.
    pub bytes: Vec<u8>,
    /// The bits of the first elements after the run. `None` among them matches anything.
    pub expect: Option<Vec<Option<u64>>>,
    /// How many units in the last place a float may be off.
    pub ulp: u64,
}

/// Where a launch has a buffer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub argument: usize,
    /// The byte offset of its address within a value.
    pub pointer: Option<usize>,
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "argument {}", self.argument)?;
        self.pointer.map_or(Ok(()), |offset| write!(f, ", pointer at {offset}"))
    }
}

/// What a run left behind.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    /// The contents of each of [`Launch::buffers`], in that order.
    pub buffers: Vec<Vec<u8>>,
    /// For each buffer, the bits that the kernel left undefined. Only the interpreter can tell; else this is empty.
    pub undefined: Vec<Vec<u8>>,
    /// What `printf` wrote. A driver writes it straight to standard output instead.
    pub printed: Vec<u8>,
    /// The positions, ascending, of the printed lines that depend on an address.
    pub unsteady_lines: Vec<usize>,
}

impl Launch {
    /// The buffers of [`Launch::buffers`], to change.
    pub fn buffers_mut(&mut self) -> impl Iterator<Item = &mut Buffer> {
        self.args.iter_mut().flat_map(|arg| match arg {
            Argument::Buffer(buffer) => vec![buffer],
            Argument::Value { pointers, .. } => pointers.iter_mut().map(|(_, buffer)| buffer).collect(),
            Argument::Local(_) => Vec::new(),
        })
    }

    /// Every buffer, also those inside values, in the order of the arguments.
    pub fn buffers(&self) -> impl Iterator<Item = (Position, &Buffer)> {
        self.args.iter().enumerate().flat_map(|(argument, arg)| {
            let (own, inside) = match arg {
                Argument::Buffer(buffer) => (Some((None, buffer)), &[][..]),
                Argument::Value { pointers, .. } => (None, &pointers[..]),
                Argument::Local(_) => (None, &[][..]),
            };
            let all = own.into_iter().chain(inside.iter().map(|(offset, buffer)| (Some(*offset), buffer)));
            all.map(move |(pointer, buffer)| (Position { argument, pointer }, buffer))
        })
    }
}

impl Range {
    /// From one to three global sizes, and as many local sizes and offsets if any.
    pub fn new(global: &[u64], local: Option<&[u64]>, offset: Option<&[u64]>) -> planish_ir::Result<Range> {
        use planish_ir::invalid;
        let dimensions = global.len();
        if !(1..=3).contains(&dimensions) {
            return Err(invalid!("`global` has {dimensions} sizes; expected 1, 2 or 3"));
        }
        let padded = |key: &str, given: &[u64], least: u64| match given.len() {
            count if count != dimensions => {
                Err(invalid!("`{key}` has {count} numbers; expected {dimensions}, as in `global`"))
            }
            _ if given.iter().any(|&size| size < least) => {
                Err(invalid!("`{key}` has a size of 0; expected at least 1"))
            }
            _ => Ok(std::array::from_fn(|index| given.get(index).copied().unwrap_or(least))),
        };
        let range = Range {
            dimensions,
            global: padded("global", global, 1)?,
            local: local.map(|sizes| padded("local", sizes, 1)).transpose()?,
            offset: offset.map_or(Ok([0; 3]), |offsets| padded("offset", offsets, 0))?,
        };
        let ends_fit = range.global.iter().zip(range.offset).all(|(size, offset)| size.checked_add(offset).is_some());
        match global.iter().try_fold(1u64, |count, &size| count.checked_mul(size)) {
            Some(_) if ends_fit => Ok(range),
            _ => Err(invalid!("`global` and `offset` give more work-items than 64 bits can count")),
        }
    }
}
