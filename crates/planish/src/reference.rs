//! What a right driver computes: the interpreter's results, and how far OpenCL's error limits let them stray.

use crate::launch::{Difference, Launch, Outcome};
use crate::run::{interpret, interpret_anywhere, runnable};
use crate::{Error, Format, Input, Launches, Options, RunOptions, formats};
use planish_interp::Moved;
use planish_passes::perturb_floats;

/// Runs with every inexact operation at one end of its limit. In run `n`, the bits of `n` choose the ends.
const PERTURBED_RUNS: u32 = 16;
/// Those runs are samples, and one operation may err both ways within a loop, so their spread is widened by this.
const MARGIN: u128 = 2;

pub struct Reference<'l> {
    launches: &'l Launches,
    pub outcomes: Vec<Outcome>,
    perturbed: Vec<Vec<Outcome>>,
}

impl<'l> Reference<'l> {
    /// Fails with [`crate::ErrorKind::Stopped`] where the kernel itself is faulty.
    pub fn new(input: Input, launches: &'l Launches, running: &RunOptions) -> Result<Reference<'l>, Error> {
        let module = runnable(formats::read(input, &Options::new(Format::Llvm))?, &[])?;
        launches.fit(&module)?;
        let outcomes = interpret_anywhere(Moved::Everything, &module, launches, running)?;
        let mut reference = Reference { launches, outcomes, perturbed: Vec::new() };
        let running = RunOptions { step_limit: running.step_limit.saturating_mul(8), ..*running };
        for run in 0..PERTURBED_RUNS {
            let (mut copy, mut turns) = (module.clone(), (0..PERTURBED_RUNS.ilog2()).cycle());
            let upward = || turns.next().is_some_and(|bit| run >> bit & 1 == 1);
            if !perturb_floats::run(&mut copy, upward).map_err(|error| Error::in_module(error, &module))? {
                break;
            }
            // A run that the errors send out of bounds says nothing about the results.
            reference.perturbed.extend(interpret(&copy, launches, &running));
        }
        Ok(reference)
    }

    /// How far an element may be from the interpreter's value, in steps between neighbouring values.
    fn leeway(&self, launch: usize, difference: &Difference) -> u128 {
        let &Difference { position, index, element, expected, .. } = difference;
        let buffer = self.launches.all[launch].buffers().position(|(other, _)| other == position).unwrap_or(0);
        let samples = self
            .perturbed
            .iter()
            .flat_map(|run| element.split(&run[launch].buffers[buffer][index * element.size()..]).next());
        MARGIN * samples.map(|bits| element.rank(bits).abs_diff(element.rank(expected))).max().unwrap_or(0)
    }

    /// The elements of a driver's outcomes that no error within OpenCL's limits explains.
    pub fn wrong_values(&self, outcomes: &[Outcome]) -> Vec<(&'l Launch, Difference)> {
        let mut wrong = Vec::new();
        for (number, (launch, outcome)) in self.launches.all.iter().zip(outcomes).enumerate() {
            let is_wrong = |difference: &Difference| {
                let (element, leeway) = (difference.element, self.leeway(number, difference));
                leeway == 0
                    || difference
                        .actual
                        .is_none_or(|actual| element.rank(actual).abs_diff(element.rank(difference.expected)) > leeway)
            };
            wrong.extend(
                launch
                    .differences_from(&self.outcomes[number], outcome)
                    .filter(is_wrong)
                    .map(|difference| (launch, difference)),
            );
        }
        wrong
    }

    /// The launches, expecting the interpreter's results wherever every right driver must give just those.
    pub fn as_expectations(&self) -> Vec<Launch> {
        let mut launches = self.launches.all.clone();
        for (number, launch) in launches.iter_mut().enumerate() {
            for (position, buffer) in launch.buffers_mut().enumerate() {
                let mut expect: Vec<Option<u64>> = self.outcomes[number].elements(position, buffer.element).collect();
                for run in &self.perturbed {
                    let samples = expect.iter_mut().zip(run[number].elements(position, buffer.element));
                    samples.for_each(|(bits, sample)| {
                        *bits = bits.filter(|&bits| {
                            sample.is_some_and(|sample| buffer.element.matches(sample, bits, buffer.ulp))
                        })
                    });
                }
                let ignored = expect.iter_mut().zip(buffer.expect.iter().flatten()).filter(|(_, old)| old.is_none());
                ignored.for_each(|(bits, _)| *bits = None);
                buffer.expect = Some(expect);
            }
        }
        launches
    }
}
