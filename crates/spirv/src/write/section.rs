//! A run of encoded instructions.

/// Callers keep each instruction within [`super::limits`].
#[derive(Default)]
pub struct Section(pub Vec<u32>);

/// Whether `text` can be a literal string, with room for other operands.
#[inline]
pub fn is_string(text: &str) -> bool {
    text.len() <= 65_535 && !text.as_bytes().contains(&0)
}

impl Section {
    #[inline]
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    #[inline]
    pub fn push(&mut self, opcode: u16, operands: &[u32]) {
        self.push_joined(opcode, operands, &[]);
    }

    #[inline]
    pub fn push_joined(&mut self, opcode: u16, head: &[u32], tail: &[u32]) {
        self.open(opcode, head, tail.len());
        self.0.extend_from_slice(tail);
    }

    #[inline]
    pub fn push_with_string(&mut self, opcode: u16, head: &[u32], text: &str, tail: &[u32]) {
        let (words, rest) = text.as_bytes().as_chunks::<4>();
        self.open(opcode, head, words.len() + 1 + tail.len());
        self.0.extend(words.iter().map(|&word| u32::from_le_bytes(word)));
        self.0.push(planish_ir::little_endian(rest) as u32);
        self.0.extend_from_slice(tail);
    }

    /// Starts an instruction that has `more` words after `head`.
    #[inline]
    fn open(&mut self, opcode: u16, head: &[u32], more: usize) {
        let count = 1 + head.len() + more;
        self.0.reserve(count);
        self.0.push((count as u32) << 16 | u32::from(opcode));
        self.0.extend_from_slice(head);
    }
}
