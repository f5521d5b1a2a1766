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

    /// Marks as undefined each word of `size` bytes in which `other` differs.
    pub fn forget_differences(&mut self, other: &Outcome, size: usize) {
        for ((own, other), undefined) in self.buffers.iter().zip(&other.buffers).zip(&mut self.undefined) {
            let words = own.chunks(size).zip(other.chunks(size)).zip(undefined.chunks_mut(size));
            words.filter(|((own, other), _)| own != other).for_each(|(_, undefined)| undefined.fill(u8::MAX));
        }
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
