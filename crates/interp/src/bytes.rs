//! Values as memory holds them: little-endian, with the lanes of a vector packed bit after bit.

use crate::value::{Arg, Scalar, Sizes, Word};
use planish_ir::*;

/// Bytes, and which of their bits are undefined.
#[derive(Clone, Copy)]
pub struct Bytes<'a> {
    pub bits: &'a [u8],
    pub undefined: &'a [u8],
}

pub struct BytesMut<'a> {
    pub bits: &'a mut [u8],
    pub undefined: &'a mut [u8],
}

impl Bytes<'_> {
    pub fn read(&self, types: &Types, sizes: &Sizes, ty: Type, out: &mut Vec<Word>) {
        sizes.for_each_leaf(types, ty, 0, &mut |leaf, offset| {
            self.read_lanes(offset, Scalar::of(types, leaf), types.lanes(leaf).unwrap_or(1) as usize, out);
        });
    }

    pub fn read_lanes(&self, offset: u64, scalar: Scalar, lanes: usize, out: &mut Vec<Word>) {
        let mut position = 8 * offset as usize;
        for width in (0..lanes).flat_map(|_| scalar.word_widths()) {
            let (bits, undefined) = (read_bits(self.bits, position, width), read_bits(self.undefined, position, width));
            out.push(Word { bits, undefined });
            position += width as usize;
        }
    }
}

impl BytesMut<'_> {
    /// The padding between members stays as it was.
    pub fn write(&mut self, types: &Types, sizes: &Sizes, value: Arg) {
        let mut rest = value.words;
        sizes.for_each_leaf(types, value.ty, 0, &mut |leaf, offset| {
            let words = rest.split_off(..sizes.words(leaf)).expect("a value has the words of all its leaves");
            self.write_lanes(offset, Scalar::of(types, leaf), words);
        });
    }

    /// The spare bits of the last byte become zero.
    pub fn write_lanes(&mut self, offset: u64, scalar: Scalar, words: &[Word]) {
        let mut position = 8 * offset as usize;
        for (word, width) in words.chunks(scalar.words()).flat_map(|lane| lane.iter().zip(scalar.word_widths())) {
            append_bits(self.bits, position, width, word.bits);
            append_bits(self.undefined, position, width, word.undefined);
            position += width as usize;
        }
    }

    pub fn write_defined(&mut self, offset: u64, bytes: &[u8]) {
        self.bits[offset as usize..][..bytes.len()].copy_from_slice(bytes);
        self.undefined[offset as usize..][..bytes.len()].fill(0);
    }
}

fn read_bits(bytes: &[u8], position: usize, width: u32) -> u64 {
    let span = &bytes[position / 8..(position + width as usize).div_ceil(8)];
    let bits = span.iter().rev().fold(0u128, |bits, &byte| bits << 8 | u128::from(byte));
    (bits >> (position % 8)) as u64 & low_mask(width)
}

/// Keeps what lies below `position` in its byte.
fn append_bits(bytes: &mut [u8], position: usize, width: u32, bits: u64) {
    let span = &mut bytes[position / 8..(position + width as usize).div_ceil(8)];
    let merged = u128::from(bits) << (position % 8) | u128::from(span[0] & low_mask(position as u32 % 8) as u8);
    span.copy_from_slice(&merged.to_le_bytes()[..span.len()]);
}
