//! The bitstream: blocks of records, with abbreviations.

use super::super::codes::{block, metadata, single};
use super::bits::{Bits, Field};
use planish_ir::*;
use rustc_hash::FxHashMap;
use std::rc::Rc;

/// A record's code, its fixed run of operands, and what follows them.
struct Abbreviation {
    code: Field,
    fields: Box<[Field]>,
    rest: Rest,
}

#[derive(Clone, Copy)]
enum Rest {
    Nothing,
    Array(Field),
    Blob,
}

/// The abbreviations that each kind of block starts with.
#[derive(Default)]
pub struct BlockInfo(FxHashMap<u32, Vec<Rc<Abbreviation>>>);

/// One block, not yet entered.
#[derive(Clone, Copy)]
pub struct Extent<'b> {
    pub id: u32,
    bits: Bits<'b>,
    end: usize,
    width: u32,
    /// How many of the [`BlockInfo`]'s abbreviations it starts with, at most.
    inherited: usize,
}

impl Extent<'_> {
    pub fn bits(&self) -> usize {
        self.end - self.bits.position
    }

    #[inline(always)]
    fn array(&mut self, element: Field, operands: &mut Vec<u64>) -> Result<()> {
        let mut bits = self.bits;
        let len = bits.variable(6);
        // Elements of no width could otherwise fill memory from a few bits.
        let most = if element.is_literal() { MOST_OPERANDS } else { self.end.saturating_sub(bits.position) as u64 };
        if len > most {
            return Err(damaged("a record is longer than its block"));
        }
        // Most names take one step, so that their lengths cost no mispredicted branch.
        if element == Field::CHARACTER {
            let (end, after) = (operands.len() + len as usize, bits.position + 6 * len as usize);
            while operands.len() < end {
                operands.extend(bits.characters());
            }
            operands.truncate(end);
            bits.position = after;
        } else {
            for _ in 0..len {
                operands.push(bits.field(element));
            }
        }
        self.bits = bits;
        Ok(())
    }
}

pub enum Entry<'b> {
    Block(Extent<'b>),
    /// Holds the record's code. Its operands are in the [`Record`].
    Record(u32),
}

#[derive(Default)]
pub struct Record<'b> {
    pub operands: Vec<u64>,
    pub blob: &'b [u8],
}

pub struct Stream<'b> {
    extent: Extent<'b>,
    abbreviations: Vec<Rc<Abbreviation>>,
}

#[cold]
pub fn damaged(what: &str) -> Error {
    invalid!("the bitcode is damaged: {what}")
}

/// The blocks at the top of a file.
pub fn top_level(bytes: &[u8]) -> Result<Vec<Extent<'_>>> {
    let file = Extent { id: u32::MAX, bits: Bits::new(bytes, 32), end: 8 * bytes.len(), width: 2, inherited: 0 };
    let (mut stream, mut blocks) = (Stream { extent: file, abbreviations: Vec::new() }, Vec::new());
    // Padding may follow the last block.
    while stream.remaining() >= 64 && stream.extent.bits.fixed(2) == 1 {
        blocks.push(stream.block().map_err(|error| error.at(stream.place()))?);
    }
    Ok(blocks)
}

impl BlockInfo {
    pub fn enter<'b>(&self, extent: Extent<'b>) -> Stream<'b> {
        let abbreviations = self.0.get(&extent.id).into_iter().flatten().take(extent.inherited).cloned().collect();
        Stream { extent, abbreviations }
    }

    /// The block, kept from abbreviations that come after it. Zig defines some between the module's metadata and
    /// the functions'.
    pub fn as_of_now<'b>(&self, extent: Extent<'b>) -> Extent<'b> {
        Extent { inherited: self.0.get(&extent.id).map_or(0, Vec::len), ..extent }
    }

    pub fn read(&mut self, extent: Extent) -> Result<()> {
        let (mut stream, mut record, mut target) = (Stream { extent, abbreviations: Vec::new() }, Record::default(), 0);
        loop {
            let entry = stream.next(&mut record)?;
            let known = self.0.entry(target).or_default();
            known.append(&mut stream.abbreviations);
            match (entry, &record.operands[..]) {
                _ if known.len() > MOST_ABBREVIATIONS => return Err(damaged("it has too many abbreviations")),
                (Some(Entry::Record(single::INFO_TARGET)), &[id]) if id != block::INFO.into() => target = id as u32,
                (Some(_), _) => {}
                (None, _) => return Ok(()),
            }
        }
    }
}

/// Limits far above any producer's needs, which keep the work in step with the file's size.
const MOST_ABBREVIATIONS: usize = 256;
const MOST_OPERANDS: u64 = 128;

impl<'b> Stream<'b> {
    /// The offset in 32-bit words.
    #[inline]
    pub fn place(&self) -> Place {
        Place((self.extent.bits.position / 32) as u32)
    }

    /// How many bits of the block are left.
    #[inline]
    pub fn remaining(&self) -> usize {
        self.extent.end.saturating_sub(self.extent.bits.position)
    }

    /// The next record or inner block, which it steps over; `None` at the block's end.
    #[inline]
    pub fn next(&mut self, record: &mut Record<'b>) -> Result<Option<Entry<'b>>> {
        record.operands.clear();
        let entry = loop {
            break match self.extent.bits.fixed(self.extent.width) {
                0 => None,
                1 => Some(Entry::Block(self.block()?)),
                2 => {
                    self.define_abbreviation()?;
                    continue;
                }
                3 => {
                    let code = self.extent.bits.variable(6) as u32;
                    self.extent.array(Field::variable(6), &mut record.operands)?;
                    Some(Entry::Record(code))
                }
                id => Some(Entry::Record(self.abbreviated(id as usize - 4, record)?)),
            };
        };
        if self.extent.bits.position > self.extent.end { Err(damaged("a block has no end")) } else { Ok(entry) }
    }

    /// The next record's code, passing over inner blocks.
    #[inline]
    pub fn next_record(&mut self, record: &mut Record<'b>) -> Result<Option<u32>> {
        loop {
            match self.next(record)? {
                Some(Entry::Block(_)) => {}
                Some(Entry::Record(code)) => return Ok(Some(code)),
                None => return Ok(None),
            }
        }
    }

    #[inline(never)]
    fn block(&mut self) -> Result<Extent<'b>> {
        let bits = &mut self.extent.bits;
        let (id, width) = (bits.variable(8) as u32, bits.variable(4));
        bits.align();
        let end = 32 * bits.fixed(32) as usize + bits.position;
        if end > self.extent.end || !(2..=32).contains(&width) {
            return Err(damaged("a block is cut short"));
        }
        Ok(Extent {
            id,
            bits: std::mem::replace(bits, Bits::new(bits.bytes, end)),
            end,
            width: width as u32,
            inherited: usize::MAX,
        })
    }

    #[inline(never)]
    fn define_abbreviation(&mut self) -> Result<()> {
        let abbreviation = read_abbreviation(&mut self.extent.bits);
        self.abbreviations.push(Rc::new(abbreviation.ok_or_else(|| damaged("an abbreviation is not valid"))?));
        Ok(())
    }

    #[inline(always)]
    fn abbreviated(&mut self, index: usize, record: &mut Record<'b>) -> Result<u32> {
        let abbreviation = self.abbreviations.get(index).ok_or_else(|| damaged("an abbreviation is not defined"))?;
        // A copy of the position stays in registers.
        let mut bits = self.extent.bits;
        let code = bits.field(abbreviation.code) as u32;
        for &field in &abbreviation.fields {
            record.operands.push(bits.field(field));
        }
        self.extent.bits = bits;
        match abbreviation.rest {
            Rest::Nothing => {}
            Rest::Array(element) => self.extent.array(element, &mut record.operands)?,
            Rest::Blob => {
                record.blob = self.blob()?;
                // A blob may stand for an array of bytes. Only the two tables of strings are read as they lie.
                if !matches!((self.extent.id, code), (block::STRINGS, _) | (block::METADATA, metadata::STRINGS)) {
                    record.operands.extend(record.blob.iter().map(|&byte| u64::from(byte)));
                }
            }
        }
        Ok(code)
    }

    #[inline(never)]
    fn blob(&mut self) -> Result<&'b [u8]> {
        let bits = &mut self.extent.bits;
        let len = bits.variable(6) as usize;
        bits.align();
        let blob = bits.bytes.get(bits.position / 8..).and_then(|rest| rest.get(..len));
        let blob = blob.ok_or_else(|| damaged("a record is longer than the file"))?;
        *bits = Bits::new(bits.bytes, bits.position + 8 * len);
        bits.align();
        Ok(blob)
    }
}

fn read_abbreviation(bits: &mut Bits) -> Option<Abbreviation> {
    const ARRAY: u64 = 3;
    const BLOB: u64 = 5;
    let count = Some(bits.variable(5)).filter(|&count| count <= MOST_OPERANDS)?;
    let (mut fields, mut rest) = (Vec::new(), Rest::Nothing);
    for left in (0..count).rev() {
        match read_encoding(bits) {
            Ok(field) => fields.push(field),
            Err(ARRAY) if left == 1 => {
                rest = Rest::Array(read_encoding(bits).ok()?);
                break;
            }
            Err(BLOB) if left == 0 => rest = Rest::Blob,
            Err(_) => return None,
        }
    }
    let (&code, fields) = fields.split_first()?;
    Some(Abbreviation { code, fields: fields.into(), rest })
}

/// How one number is encoded, or else the number of the encoding that stands there.
fn read_encoding(bits: &mut Bits) -> Result<Field, u64> {
    if bits.fixed(1) == 1 {
        return Ok(Field::literal(bits.variable(8)));
    }
    match bits.fixed(3) {
        encoding @ (1 | 2) => match (encoding, bits.variable(5)) {
            (_, 0) => Ok(Field::literal(0)),
            (1, width @ ..=32) => Ok(Field::fixed(width as u32)),
            (_, width @ 2..=32) => Ok(Field::variable(width as u32)),
            _ => Err(encoding),
        },
        4 => Ok(Field::CHARACTER),
        other => Err(other),
    }
}
