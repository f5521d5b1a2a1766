//! Compares what a run left with what was expected, or with another run.

use crate::{Buffer, Element, Launch, Outcome, Position};
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Difference {
    pub position: Position,
    pub index: usize,
    pub element: Element,
    pub actual: u64,
    pub expected: u64,
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (actual, expected) = (self.element.show(self.actual), self.element.show(self.expected));
        write!(f, "{}[{}] is {actual}, expected {expected}", self.position, self.index)
    }
}

impl Launch {
    /// Each element that is not what the launch expects.
    pub fn differences<'a>(&'a self, outcome: &'a Outcome) -> impl Iterator<Item = Difference> {
        self.buffers().zip(&outcome.buffers).flat_map(|((position, buffer), bytes)| {
            differences(position, buffer, bytes, buffer.expect.iter().flatten().copied())
        })
    }

    /// Each element in which `outcome` is not `reference`. One that the launch expects as `null` may differ, and so
    /// may one that `reference` leaves undefined.
    pub fn differences_from<'a>(
        &'a self,
        reference: &'a Outcome,
        outcome: &'a Outcome,
    ) -> impl Iterator<Item = Difference> {
        let contents = reference.buffers.iter().zip(&outcome.buffers).enumerate();
        let undefined = &reference.undefined;
        self.buffers().zip(contents).flat_map(move |((position, buffer), (number, (reference, bytes)))| {
            let size = buffer.element.size();
            let matters = move |index: usize| {
                let is_defined = |bits: &Vec<u8>| bits[index * size..][..size].iter().all(|&byte| byte == 0);
                undefined.get(number).is_none_or(is_defined)
                    && buffer.expect.as_ref().is_none_or(|expect| expect.get(index) != Some(&None))
            };
            let expected =
                buffer.element.split(reference).enumerate().map(move |(index, bits)| matters(index).then_some(bits));
            differences(position, buffer, bytes, expected)
        })
    }
}

fn differences(
    position: Position,
    buffer: &Buffer,
    bytes: &[u8],
    expected: impl Iterator<Item = Option<u64>>,
) -> impl Iterator<Item = Difference> {
    let element = buffer.element;
    element.split(bytes).zip(expected).enumerate().filter_map(move |(index, (actual, expected))| {
        let expected = expected.filter(|&expected| !element.matches(actual, expected, buffer.ulp))?;
        Some(Difference { position, index, element, actual, expected })
    })
}
