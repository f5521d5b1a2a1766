//! Numbers of any width, one after another.

use planish_ir::little_endian;

/// A position in the bits. Reading past the end gives zeros, which the stream then refuses.
#[derive(Clone, Copy)]
pub struct Bits<'b> {
    pub bytes: &'b [u8],
    pub position: usize,
}

/// How one number is encoded. All kinds have one form, so that the common ones are read without a choice.
#[derive(Clone, Copy, PartialEq)]
pub struct Field {
    literal: u64,
    /// The first chunk is the number itself if it is below this.
    plain_below: u64,
    mask: u32,
    width: u32,
}

impl Field {
    pub const CHARACTER: Field = Field { plain_below: 0, ..Field::fixed(6) };

    pub const fn literal(value: u64) -> Field {
        Field { literal: value, ..Field::fixed(0) }
    }

    /// `width` is at most 32.
    pub const fn fixed(width: u32) -> Field {
        Field { literal: 0, plain_below: u64::MAX, mask: u32::MAX.unbounded_shr(32 - width), width }
    }

    /// Chunks of `width` bits, the top one of which says that another follows.
    pub const fn variable(width: u32) -> Field {
        Field { plain_below: 1 << (width - 1), ..Field::fixed(width) }
    }

    pub fn is_literal(self) -> bool {
        self.width == 0
    }
}

impl<'b> Bits<'b> {
    pub fn new(bytes: &'b [u8], position: usize) -> Bits<'b> {
        Bits { bytes, position }
    }

    #[inline(always)]
    fn chunk(&mut self, field: Field) -> u64 {
        let (start, shift) = (self.position / 8, self.position % 8);
        let word = match self.bytes.get(start..start + 8).and_then(|bytes| bytes.first_chunk()) {
            Some(&word) => u64::from_le_bytes(word),
            None => last_word(self.bytes, start),
        };
        self.position += field.width as usize;
        word >> shift & u64::from(field.mask)
    }

    #[inline(always)]
    pub fn fixed(&mut self, width: u32) -> u64 {
        self.chunk(Field::fixed(width))
    }

    #[inline(always)]
    pub fn variable(&mut self, width: u32) -> u64 {
        self.field(Field::variable(width))
    }

    #[inline(always)]
    pub fn characters(&mut self) -> [u64; 10] {
        let halves = [self.fixed(30), self.fixed(30)];
        std::array::from_fn(|index| letter(halves[index / 5] >> (6 * (index % 5))))
    }

    #[inline(always)]
    pub fn field(&mut self, field: Field) -> u64 {
        let (mut chunk, more) = (self.chunk(field), field.plain_below);
        if chunk < more {
            return chunk | field.literal;
        } else if more == 0 {
            return letter(chunk);
        }
        let (mut value, mut shift) = (chunk - more, 0);
        while chunk >= more && shift < 64 {
            (chunk, shift) = (self.chunk(field), shift + field.width - 1);
            value |= (chunk & (more - 1)).unbounded_shl(shift);
        }
        value
    }

    pub fn align(&mut self) {
        self.position = self.position.next_multiple_of(32);
    }
}

#[inline(always)]
fn letter(code: u64) -> u64 {
    b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._"[code as usize % 64].into()
}

#[cold]
#[inline(never)]
fn last_word(bytes: &[u8], start: usize) -> u64 {
    little_endian(bytes.get(start..).unwrap_or(&[]))
}
