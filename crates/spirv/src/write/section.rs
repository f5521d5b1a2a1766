//! A run of encoded instructions.

/// Little-endian words. Callers keep each instruction within [`super::limits`].
#[derive(Default)]
pub struct Section(Vec<u8>);

/// Whether `text` can be a literal string, with room for other operands.
#[inline]
pub fn is_string(text: &str) -> bool {
    text.len() <= 65_535 && text.bytes().all(|byte| byte != 0)
}

impl Section {
    /// In words.
    #[inline]
    pub fn len(&self) -> usize {
        self.0.len() / 4
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn reserve(&mut self, words: usize) {
        self.0.reserve(4 * words);
    }

    /// The bytes of `earlier` and then these, which stay in their allocation if it has the room.
    pub fn after<const N: usize>(mut self, earlier: [Section; N]) -> Vec<u8> {
        let (own, room) = (self.0.len(), earlier.iter().map(|section| section.0.len()).sum::<usize>());
        self.0.reserve_exact(room);
        self.0.resize(own + room, 0);
        self.0.copy_within(..own, room);
        earlier.into_iter().fold(0, |start, section| {
            self.0[start..][..section.0.len()].copy_from_slice(&section.0);
            start + section.0.len()
        });
        self.0
    }

    /// Always inlined, since the few words are then copied without a call.
    #[inline(always)]
    pub fn extend(&mut self, words: &[u32]) {
        words.iter().for_each(|word| self.0.extend_from_slice(&word.to_le_bytes()));
    }

    /// Replaces the word at this position.
    #[inline]
    pub fn set(&mut self, position: usize, word: u32) {
        self.0.as_chunks_mut().0[position] = word.to_le_bytes();
    }

    #[inline(always)]
    pub fn push(&mut self, opcode: u16, operands: &[u32]) {
        self.open(opcode, operands, 0);
    }

    #[inline(always)]
    pub fn push_joined(&mut self, opcode: u16, head: &[u32], tail: &[u32]) {
        self.open(opcode, head, tail.len());
        self.extend(tail);
    }

    #[inline(always)]
    pub fn push_with_string(&mut self, opcode: u16, head: &[u32], text: &str, tail: &[u32]) {
        let words = text.len() / 4 + 1;
        self.open(opcode, head, words + tail.len());
        let end = self.0.len() + 4 * words;
        self.0.extend_from_slice(text.as_bytes());
        self.0.extend_from_slice(&[0; 4]);
        self.0.truncate(end);
        self.extend(tail);
    }

    /// Starts an instruction that has `more` words after `head`.
    #[inline(always)]
    pub fn open(&mut self, opcode: u16, head: &[u32], more: usize) {
        self.extend(&[((1 + head.len() + more) as u32) << 16 | u32::from(opcode)]);
        self.extend(head);
    }
}
