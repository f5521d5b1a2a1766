//! Writes blocks and records. Only texts and blobs get an abbreviation.

/// The width of the number that opens each entry, in every block.
const ENTRY_BITS: u32 = 3;
/// The one abbreviation that a block may define.
const ABBREVIATED: u64 = 4;

#[derive(Default)]
pub struct Stream {
    bytes: Vec<u8>,
    pending: u64,
    pending_bits: u32,
    /// Where the contents of each open block start.
    open: Vec<usize>,
    is_top_level: bool,
}

impl Stream {
    pub fn file() -> Stream {
        Stream { bytes: super::codes::MAGIC.to_vec(), is_top_level: true, ..Stream::default() }
    }

    /// `width` is at most 32.
    #[inline(always)]
    fn fixed(&mut self, value: u64, width: u32) {
        self.pending |= value << self.pending_bits;
        self.pending_bits += width;
        if self.pending_bits >= 32 {
            self.bytes.extend_from_slice(&(self.pending as u32).to_le_bytes());
            (self.pending, self.pending_bits) = (self.pending >> 32, self.pending_bits - 32);
        }
    }

    pub fn variable(&mut self, mut value: u64, width: u32) {
        let more = 1 << (width - 1);
        while value >= more {
            self.fixed(value & (more - 1) | more, width);
            value >>= width - 1;
        }
        self.fixed(value, width);
    }

    fn align(&mut self) {
        self.fixed(0, (32 - self.pending_bits) % 32);
    }

    pub fn enter(&mut self, block: u32) {
        self.fixed(1, if self.is_top_level && self.open.is_empty() { 2 } else { ENTRY_BITS });
        self.variable(block.into(), 8);
        self.variable(ENTRY_BITS.into(), 4);
        self.align();
        self.fixed(0, 32);
        self.open.push(self.bytes.len());
    }

    pub fn leave(&mut self) {
        self.fixed(0, ENTRY_BITS);
        self.align();
        let start = self.open.pop().expect("a block is open");
        let words = ((self.bytes.len() - start) / 4) as u32;
        self.bytes[start - 4..start].copy_from_slice(&words.to_le_bytes());
    }

    /// As [`Stream::variable`] with a width of 6, but four chunks at a time.
    #[inline(always)]
    fn operand(&mut self, mut value: u64) {
        /// The bit of each chunk which says that another follows.
        const MORE: u64 = 0x82_0820;
        let spread = |value: u64| (0..4).fold(0, |bits, chunk| bits | (value & 31 << (5 * chunk)) << chunk);
        if value < 32 {
            return self.fixed(value, 6);
        }
        while value >> 20 != 0 {
            self.fixed(spread(value) | MORE, 24);
            value >>= 20;
        }
        let last = value.ilog2() / 5 * 6;
        self.fixed(spread(value) | MORE & ((1 << last) - 1), last + 6);
    }

    pub fn record(&mut self, code: u32, operands: &[u64]) {
        self.fixed(3, ENTRY_BITS);
        self.operand(code.into());
        self.operand(operands.len() as u64);
        operands.iter().for_each(|&operand| self.operand(operand));
    }

    /// A record of these numbers and then these bytes.
    pub fn text(&mut self, code: u32, numbers: &[u64], bytes: &[u8]) {
        let operands: Vec<u64> = numbers.iter().copied().chain(bytes.iter().map(|&byte| byte.into())).collect();
        self.record(code, &operands);
    }

    /// A whole block, unless it would be empty.
    pub fn block<R: AsRef<[u64]>>(&mut self, block: u32, records: impl IntoIterator<Item = (u32, R)>) {
        let mut records = records.into_iter().peekable();
        if records.peek().is_some() {
            self.enter(block);
            records.for_each(|(code, operands)| self.record(code, operands.as_ref()));
            self.leave();
        }
    }

    /// Starts the block's abbreviation: a code, `numbers` numbers, and `more` operands that the caller defines.
    fn abbreviate(&mut self, numbers: usize, more: usize) {
        self.fixed(2, ENTRY_BITS);
        self.variable((1 + numbers + more) as u64, 5);
        for _ in 0..=numbers {
            self.fixed(2 << 1, 4);
            self.variable(6, 5);
        }
    }

    /// Prepares the block for [`Stream::name`].
    pub fn abbreviate_names(&mut self) {
        self.abbreviate(1, 2);
        self.fixed(3 << 1, 4);
        self.fixed(1 << 1, 4);
        self.variable(8, 5);
    }

    #[inline]
    pub fn name(&mut self, code: u32, id: u64, name: &[u8]) {
        self.fixed(ABBREVIATED, ENTRY_BITS);
        [code.into(), id, name.len() as u64].into_iter().for_each(|number| self.operand(number));
        name.chunks(4).for_each(|bytes| self.fixed(planish_ir::little_endian(bytes), 8 * bytes.len() as u32));
    }

    /// At most once in a block.
    pub fn blob(&mut self, code: u32, numbers: &[u64], blob: &[u8]) {
        self.abbreviate(numbers.len(), 1);
        self.fixed(5 << 1, 4);
        self.fixed(ABBREVIATED, ENTRY_BITS);
        [code.into()].iter().chain(numbers).chain([&(blob.len() as u64)]).for_each(|&number| self.variable(number, 6));
        self.align();
        self.bytes.extend_from_slice(blob);
        self.bytes.resize(self.bytes.len().next_multiple_of(4), 0);
    }

    /// Goes on with `rest`. This stream must stand at the end of a block, where it is aligned.
    pub fn append(&mut self, rest: Stream) {
        self.bytes.extend_from_slice(&rest.bytes);
        (self.pending, self.pending_bits) = (rest.pending, rest.pending_bits);
    }

    pub fn finish(mut self) -> Vec<u8> {
        self.align();
        self.bytes
    }
}
