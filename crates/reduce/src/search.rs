//! Finds the cuts that the test allows: all of a step's at once, and where that fails, each half.
//!
//! No candidate is tested twice. That also makes it free to learn that the second half fails after the first has
//! passed. More jobs only test ahead, so they do not change the result.

use crate::{Choices, Step, Subject};
use rustc_hash::FxHashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io;
use std::ops::Range;

/// After the first round nearly every offer that is left fails, and up to this many are cheaper to try one by one.
const FEW_OFFERS: usize = 12;

pub struct Judge<'a> {
    /// Whether the fault shows. An error ends the reduction.
    pub test: &'a (dyn Fn(&[u8]) -> io::Result<bool> + Sync),
    /// A cheap check that a candidate must pass before it is tested.
    pub admits: &'a dyn Fn(&[u8]) -> bool,
    /// Is told of each test and each gain. An error ends the reduction.
    pub report: &'a mut dyn FnMut(Progress) -> io::Result<()>,
    /// How many tests may run side by side.
    pub jobs: usize,
}

#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Progress<'a> {
    /// The most reduced module for which the test holds.
    pub best: &'a [u8],
    /// Whether `best` is new since the last report.
    pub gained: bool,
    pub test_calls: usize,
    /// What is being cut.
    pub step: &'static str,
}

pub struct Reduction<'a> {
    judge: Judge<'a>,
    best: Vec<u8>,
    verdicts: FxHashMap<u64, bool>,
    test_calls: usize,
}

/// Spells a subject in the user's format, unless that has no form for it.
pub type Encode<'a, S> = &'a dyn Fn(&S) -> Option<Vec<u8>>;

impl<'a> Reduction<'a> {
    /// `None` if the test does not hold for `input`.
    pub fn start(judge: Judge<'a>, input: &[u8]) -> io::Result<Option<Reduction<'a>>> {
        let mut reduction = Reduction { judge, best: Vec::new(), verdicts: FxHashMap::default(), test_calls: 0 };
        Ok(reduction.try_whole(input)?.then_some(reduction))
    }

    pub fn best(&self) -> &[u8] {
        &self.best
    }

    /// Goes on from `bytes` if the test holds for them.
    pub fn try_whole(&mut self, bytes: &[u8]) -> io::Result<bool> {
        if !self.verdicts.contains_key(&key(bytes)) {
            self.test_all(&[bytes])?;
        }
        self.conclude(bytes, "nothing yet")
    }

    /// Runs the steps in turn until none of them gains anything.
    pub fn shrink<S: Subject>(&mut self, mut subject: S, steps: &[Step<S>], encode: Encode<S>) -> io::Result<()> {
        let mut idle_steps = 0;
        for (turn, step) in steps.iter().cycle().enumerate() {
            let before = key(&self.best);
            subject = self.run_step(Cutter { base: subject, step, encode }, turn >= steps.len())?;
            idle_steps = if key(&self.best) == before { idle_steps + 1 } else { 0 };
            if idle_steps == steps.len() {
                break;
            }
        }
        Ok(())
    }

    fn run_step<S: Subject>(&mut self, cutter: Cutter<S>, is_repeat: bool) -> io::Result<S> {
        let offers = cutter.count_offers();
        let mut search = Search::new(offers, is_repeat && offers <= FEW_OFFERS);
        let mut result = None;
        while let Some(range) = search.pending.pop() {
            let Some((subject, bytes)) = cutter.candidate(&search.with(&range)) else {
                search.split(range);
                continue;
            };
            if self.needs_test(&bytes) {
                let ahead = self.look_ahead(&cutter, search.clone(), range.clone(), &bytes);
                self.test_all(&[&bytes].into_iter().chain(&ahead).map(Vec::as_slice).collect::<Vec<_>>())?;
            }
            if self.conclude(&bytes, cutter.step.name)? {
                search.taken[range].fill(true);
                result = Some(subject);
            } else {
                search.split(range);
            }
        }
        Ok(result.unwrap_or(cutter.base))
    }

    /// The untested candidates that come after `first`, the one for `range`, for as long as each test fails.
    fn look_ahead<S: Subject>(
        &mut self,
        cutter: &Cutter<S>,
        mut search: Search,
        range: Range<usize>,
        first: &[u8],
    ) -> Vec<Vec<u8>> {
        let mut ahead: Vec<Vec<u8>> = Vec::new();
        search.split(range);
        while ahead.len() + 1 < self.judge.jobs
            && let Some(range) = search.pending.pop()
        {
            let bytes = cutter.candidate(&search.with(&range)).map(|(_, bytes)| bytes);
            ahead.extend(bytes.filter(|bytes| bytes != first && !ahead.contains(bytes) && self.needs_test(bytes)));
            search.split(range);
        }
        ahead
    }

    fn needs_test(&mut self, bytes: &[u8]) -> bool {
        let key = key(bytes);
        if !self.verdicts.contains_key(&key) && !(self.judge.admits)(bytes) {
            self.verdicts.insert(key, false);
        }
        !self.verdicts.contains_key(&key)
    }

    fn test_all(&mut self, candidates: &[&[u8]]) -> io::Result<()> {
        let test = self.judge.test;
        self.test_calls += candidates.len();
        std::thread::scope(|scope| {
            let others: Vec<_> = candidates[1..].iter().map(|&bytes| scope.spawn(move || test(bytes))).collect();
            let joined =
                others.into_iter().map(|job| job.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
            for (verdict, bytes) in [test(candidates[0])].into_iter().chain(joined).zip(candidates) {
                self.verdicts.insert(key(bytes), verdict?);
            }
            Ok(())
        })
    }

    /// Acts on the verdict that `bytes` already have, and gives it.
    fn conclude(&mut self, bytes: &[u8], step: &'static str) -> io::Result<bool> {
        let holds = self.verdicts[&key(bytes)];
        let gained = holds && bytes != self.best;
        if gained {
            // No later step may lead back to it.
            self.verdicts.insert(key(&self.best), false);
            self.best = bytes.to_vec();
        }
        (self.judge.report)(Progress { best: &self.best, gained, test_calls: self.test_calls, step })?;
        Ok(holds)
    }
}

fn key(bytes: &[u8]) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(bytes)
}

/// Makes one step's candidates, all from the same subject, so that its offers keep their numbers.
struct Cutter<'a, S> {
    base: S,
    step: &'a Step<S>,
    encode: Encode<'a, S>,
}

impl<S: Subject> Cutter<'_, S> {
    fn count_offers(&self) -> usize {
        let mut choices = Choices { taken: &[], offers: 0 };
        (self.step.cut)(&mut self.base.clone(), &mut choices);
        choices.offers
    }

    fn candidate(&self, taken: &[bool]) -> Option<(S, Vec<u8>)> {
        let mut subject = self.base.clone();
        (self.step.cut)(&mut subject, &mut Choices { taken, offers: 0 });
        let bytes = subject.settle().then(|| (self.encode)(&subject))??;
        Some((subject, bytes))
    }
}

#[derive(Clone)]
struct Search {
    taken: Vec<bool>,
    /// The runs of offers still to try, from the last one back, so that uses go before what they use.
    pending: Vec<Range<usize>>,
}

impl Search {
    fn new(offers: usize, one_by_one: bool) -> Search {
        let run = if one_by_one { 1 } else { offers.max(1) };
        Search {
            taken: vec![false; offers],
            pending: (0..offers).step_by(run).map(|start| start..start + run).collect(),
        }
    }

    fn with(&self, range: &Range<usize>) -> Vec<bool> {
        let mut taken = self.taken.clone();
        taken[range.clone()].fill(true);
        taken
    }

    fn split(&mut self, failed: Range<usize>) {
        if failed.len() > 1 {
            let middle = failed.start.midpoint(failed.end);
            self.pending.extend([failed.start..middle, middle..failed.end]);
        }
    }
}
