//! A run of encoded instructions.

/// Callers keep each instruction within [`super::limits`].
#[derive(Default)]
pub struct Section(pub Vec<u32>);

/// Whether `text` can be a literal string, with room for other operands.
#[inline]
pub fn is_string(text: &str) -> bool {
    text.len() <= 65_535 && text.bytes().all(|byte| byte != 0)
}

impl Section {
    #[inline]
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The words of `earlier` and then these, which are the most and so stay in their allocation.
    pub fn after<const N: usize>(self, earlier: [Section; N]) -> Vec<u32> {
        let (mut words, room) = (self.0, earlier.iter().map(Section::len).sum::<usize>());
        let own = words.len();
        words.reserve_exact(room);
        words.resize(own + room, 0);
        words.copy_within(..own, room);
        earlier.into_iter().fold(0, |start, section| {
            words[start..][..section.len()].copy_from_slice(&section.0);
            start + section.len()
        });
        words
    }

    /// Always inlined, since the few words are then copied without a call.
    #[inline(always)]
    pub fn push(&mut self, opcode: u16, operands: &[u32]) {
        self.open(opcode, operands, 0);
    }

    #[inline(always)]
    pub fn push_joined(&mut self, opcode: u16, head: &[u32], tail: &[u32]) {
        self.open(opcode, head, tail.len());
        tail.iter().for_each(|&word| self.0.push(word));
    }

    #[inline(always)]
    pub fn push_with_string(&mut self, opcode: u16, head: &[u32], text: &str, tail: &[u32]) {
        let (words, rest) = text.as_bytes().as_chunks::<4>();
        self.open(opcode, head, words.len() + 1 + tail.len());
        words.iter().for_each(|&word| self.0.push(u32::from_le_bytes(word)));
        self.0.push(planish_ir::little_endian(rest) as u32);
        self.0.extend_from_slice(tail);
    }

    /// Starts an instruction that has `more` words after `head`.
    #[inline(always)]
    pub fn open(&mut self, opcode: u16, head: &[u32], more: usize) {
        self.0.push(((1 + head.len() + more) as u32) << 16 | u32::from(opcode));
        self.0.extend_from_slice(head);
    }
}
