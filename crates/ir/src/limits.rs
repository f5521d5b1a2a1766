//! The largest inputs that planish takes. docs/support.md states them for users.

/// Levels of structs, arrays and vectors in one type, and of constants in one constant.
/// Code may recurse on these, and on nothing else in the input.
pub const NESTING: u32 = 256;
/// Bits in one integer.
pub const INTEGER_BITS: u32 = 4096;
/// Lanes in one vector.
pub const LANES: u32 = 4096;
/// Bytes in one type.
pub const TYPE_BYTES: u64 = 1 << 40;
/// Scalars in one value or initializer that a pass or a writer has to take apart.
pub const EXPANDED_SCALARS: u64 = 1 << 22;
/// Parts in one value that a pass takes apart.
pub const VALUE_PARTS: u64 = 1 << 16;
/// Instructions that taking values apart may add, beyond a fixed number for each one of the input.
pub const ADDED_INSTRUCTIONS: u64 = 1 << 20;
