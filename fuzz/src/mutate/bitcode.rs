//! Mutates bitcode by records. planish writes few abbreviations, and a block that has one is kept as it lies.

use super::{change_operands, other_number, rearrange};
use bitstream_io::{BitRead, BitReader, BitWrite, BitWriter, LittleEndian};
use fastrand::Rng;
use std::io::{Cursor, Read};

const END: u32 = 0;
const BLOCK: u32 = 1;
const RECORD: u32 = 3;
const TOP_WIDTH: u32 = 2;
const MOST_DEPTH: u32 = 4;

#[derive(Clone)]
enum Entry {
    Record { code: u64, operands: Vec<u64> },
    Block { id: u64, width: u32, contents: Result<Vec<Entry>, Vec<u8>> },
}

pub fn bitcode(bytes: &[u8], rng: &mut Rng) -> Option<Vec<u8>> {
    let (magic, rest) = bytes.split_at_checked(4)?;
    let mut entries = read(rest, TOP_WIDTH, 0)?;
    change(&mut entries, rng)?;
    Some([magic, &write(&entries, TOP_WIDTH).ok()?].concat())
}

/// How many records there are to choose from.
fn weight(entry: &Entry) -> usize {
    match entry {
        Entry::Record { .. } => 1,
        Entry::Block { contents, .. } => contents.iter().flatten().map(weight).sum(),
    }
}

fn change(entries: &mut Vec<Entry>, rng: &mut Rng) -> Option<()> {
    let mut left = rng.choice(0..entries.iter().map(weight).sum())?;
    let index = entries.iter().position(|entry| left.checked_sub(weight(entry)).map(|rest| left = rest).is_none())?;
    match (&mut entries[index], rng.u8(..16)) {
        (_, 0) => rearrange(entries, rng),
        (Entry::Block { contents, .. }, _) => change(contents.as_mut().ok()?, rng)?,
        (Entry::Record { code, .. }, 1..3) => *code = other_number(*code, rng) % 70,
        (Entry::Record { operands, .. }, _) => change_operands(operands, rng),
    }
    Some(())
}

fn read(bytes: &[u8], width: u32, depth: u32) -> Option<Vec<Entry>> {
    let (mut bits, mut entries) = (BitReader::endian(Cursor::new(bytes), LittleEndian), Vec::new());
    loop {
        entries.push(match bits.read_var(width).unwrap_or(END) {
            END => return Some(entries),
            BLOCK if depth < MOST_DEPTH => {
                let (id, width) = (bits.read_unsigned_vbr::<8, u64>().ok()?, bits.read_unsigned_vbr::<4, u32>().ok()?);
                let position = bits.position_in_bits().ok()?;
                bits.skip((position.next_multiple_of(32) - position) as u32).ok()?;
                let (length, mut inner) = (4 * bits.read::<32, u64>().ok()?, Vec::new());
                bits.reader()?.take(length).read_to_end(&mut inner).ok()?;
                Entry::Block { id, width, contents: read(&inner, width, depth + 1).ok_or(inner) }
            }
            RECORD => {
                let mut number = || bits.read_unsigned_vbr::<6, u64>().ok();
                let (code, count) = (number()?, number()?);
                Entry::Record { code, operands: (0..count).map(|_| number()).collect::<Option<_>>()? }
            }
            _ => return None,
        });
    }
}

fn write(entries: &[Entry], width: u32) -> std::io::Result<Vec<u8>> {
    let align = |mut bits: BitWriter<Vec<u8>, LittleEndian>| {
        bits.byte_align()?;
        let mut bytes = bits.into_writer();
        bytes.resize(bytes.len().next_multiple_of(4), 0);
        std::io::Result::Ok(bytes)
    };
    let mut bits = BitWriter::new(Vec::new());
    for entry in entries {
        match entry {
            Entry::Record { code, operands } => {
                bits.write_var(width, RECORD)?;
                let numbers = [*code, operands.len() as u64].into_iter().chain(operands.iter().copied());
                numbers.into_iter().try_for_each(|number| bits.write_unsigned_vbr::<6, u64>(number))?;
            }
            Entry::Block { id, width: inner_width, contents } => {
                bits.write_var(width, BLOCK)?;
                bits.write_unsigned_vbr::<8, u64>(*id)?;
                bits.write_unsigned_vbr::<4, u32>(*inner_width)?;
                let inner = contents.as_ref().map_or_else(|raw| Ok(raw.clone()), |inner| write(inner, *inner_width))?;
                let length = (inner.len() as u32 / 4).to_le_bytes();
                bits = BitWriter::new([&align(bits)?[..], &length, &inner].concat());
            }
        }
    }
    bits.write_var(width, END)?;
    align(bits)
}
