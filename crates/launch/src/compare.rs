//! Compares what a run left with what was expected, or with another run.

use crate::{Buffer, Element, Launch, Outcome, Position};
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Difference {
    pub position: Position,
    pub index: usize,
    pub element: Element,
    /// `None` if the kernel left any of its bits undefined.
    pub actual: Option<u64>,
    pub expected: u64,
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let actual = self.actual.map_or("undefined".into(), |bits| self.element.show(bits));
        write!(f, "{}[{}] is {actual}, expected {}", self.position, self.index, self.element.show(self.expected))
    }
}

impl Outcome {
    /// The bits of each element of one of the buffers; `None` where any is undefined.
    pub fn elements(&self, buffer: usize, element: Element) -> impl Iterator<Item = Option<u64>> {
        let undefined = self.undefined.get(buffer).into_iter().flat_map(move |bytes| element.split(bytes));
        let both = element.split(&self.buffers[buffer]).zip(undefined.chain(std::iter::repeat(0)));
        both.map(|(bits, undefined)| (undefined == 0).then_some(bits))
    }

    /// Marks what depends on an address, given a run with the objects `moved`. An address has `size` bytes, of which
    /// the first `steady` are the same in both runs.
    pub fn forget_addresses(&mut self, moved: &Outcome, size: usize, steady: usize) {
        for ((own, moved), undefined) in self.buffers.iter().zip(&moved.buffers).zip(&mut self.undefined) {
            let mut next = 0;
            while let Some(first) = (next..own.len()).find(|&index| own[index] != moved[index]) {
                // It is the word that holds this byte or, in a packed struct, one that starts `steady` bytes before it.
                let starts = [first - first % size, first.saturating_sub(steady)];
                starts.into_iter().for_each(|start| undefined[start..own.len().min(start + size)].fill(u8::MAX));
                next = starts[0] + size;
            }
        }
        let pairs = self.lines().zip(moved.lines()).enumerate();
        self.unsteady_lines = pairs.filter(|(_, (own, moved))| own != moved).map(|(index, _)| index).collect();
    }

    /// Whether `other` printed the same, but for the lines that depend on an address.
    pub fn prints_as(&self, other: &Outcome) -> bool {
        let mut pairs = self.lines().zip(other.lines()).enumerate();
        self.lines().count() == other.lines().count()
            && pairs.all(|(index, (own, other))| own == other || self.unsteady_lines.binary_search(&index).is_ok())
    }

    fn lines(&self) -> impl Iterator<Item = &[u8]> {
        self.printed.split(|&byte| byte == b'\n')
    }
}

impl Launch {
    /// Each element that is not what the launch expects.
    pub fn differences<'a>(&'a self, outcome: &'a Outcome) -> impl Iterator<Item = Difference> {
        self.compare(outcome, |_, buffer| buffer.expect.iter().flatten().copied())
    }

    /// Each element in which `outcome` is not `reference`. One that the launch expects as `null` may differ, and so
    /// may one that `reference` leaves undefined.
    pub fn differences_from<'a>(
        &'a self,
        reference: &'a Outcome,
        outcome: &'a Outcome,
    ) -> impl Iterator<Item = Difference> {
        self.compare(outcome, |number, buffer| {
            let matters = |index: usize| buffer.expect.as_ref().is_none_or(|expect| expect.get(index) != Some(&None));
            reference
                .elements(number, buffer.element)
                .enumerate()
                .map(move |(index, bits)| bits.filter(|_| matters(index)))
        })
    }

    fn compare<'a, I: Iterator<Item = Option<u64>>>(
        &'a self,
        outcome: &'a Outcome,
        expected: impl Fn(usize, &'a Buffer) -> I,
    ) -> impl Iterator<Item = Difference> {
        self.buffers().enumerate().flat_map(move |(number, (position, buffer))| {
            let &Buffer { element, ulp, .. } = buffer;
            let pairs = outcome.elements(number, element).zip(expected(number, buffer)).enumerate();
            pairs.filter_map(move |(index, (actual, expected))| {
                let expected = expected
                    .filter(|&expected| !actual.is_some_and(|actual| element.matches(actual, expected, ulp)))?;
                Some(Difference { position, index, element, actual, expected })
            })
        })
    }
}
