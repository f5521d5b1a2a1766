//! Runs all work-groups of a launch, with the result that running them in order gives.
//!
//! Threads each run a stretch of groups on a copy of global memory, and note which bytes they read and write. The
//! copies are merged in order. A stretch that read what an earlier one wrote is run again, with all that follow it.

use crate::Options;
use crate::machine::{Machine, Setting};
use crate::memory::{AreaKind, Memory};
use planish_ir::Result;
use std::ops::Range;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

const SHARED: [AreaKind; 2] = [AreaKind::Buffers, AreaKind::Variables];
/// A thread pays off from this many steps, and as many more for each byte that it has to copy.
const THREAD_STEPS: u64 = 1 << 22;
const STEPS_PER_BYTE: u64 = 8;
/// The most bytes of global memory that all threads may copy together.
const COPIED_BYTES: u64 = 1 << 29;

struct Schedule<'a> {
    setting: &'a Setting<'a>,
    options: &'a Options<'a>,
    finished: AtomicU64,
    abandoned: AtomicBool,
}

pub fn run<'a>(setting: &'a Setting<'a>, memory: Memory, options: &'a Options<'a>) -> Result<Machine<'a>> {
    let schedule = Schedule { setting, options, finished: 0.into(), abandoned: false.into() };
    let (mut machine, count) = (Machine::new(setting, memory), setting.grid.group_count());
    // The first groups show how much work there is.
    let mut next = 0;
    while next < count && machine.steps < THREAD_STEPS / 4 {
        schedule.run_in_order(&mut machine, next..next + 1)?;
        next += 1;
    }
    let threads = schedule.threads_for(&machine, next, count - next);
    if threads > 1 {
        next = schedule.run_side_by_side(&mut machine, next..count, threads)?;
        schedule.finished.store(next, Relaxed);
        schedule.abandoned.store(false, Relaxed);
    }
    schedule.run_in_order(&mut machine, next..count)?;
    Ok(machine)
}

impl<'a> Schedule<'a> {
    fn run_in_order(&self, machine: &mut Machine, groups: Range<u64>) -> Result<()> {
        for group in groups.take_while(|_| !self.abandoned.load(Relaxed)) {
            machine.run_group(group)?;
            if let Some(progress) = self.options.progress {
                progress(self.finished.fetch_add(1, Relaxed) + 1, self.setting.grid.group_count());
            }
        }
        Ok(())
    }

    fn threads_for(&self, machine: &Machine, done: u64, left: u64) -> u64 {
        if left < 2 || self.setting.code.may_signal {
            return 1;
        }
        let bytes = SHARED.map(|kind| machine.memory.area(kind).size() as u64).iter().sum::<u64>().max(1);
        let worthwhile = (machine.steps / done).saturating_mul(left) / (THREAD_STEPS + STEPS_PER_BYTE * bytes);
        let cores = std::thread::available_parallelism().map_or(1, |cores| cores.get() as u64);
        worthwhile.min(cores).min(left).min(COPIED_BYTES / bytes)
    }

    /// Gives the first group that is still to run.
    fn run_side_by_side(&self, machine: &mut Machine<'a>, groups: Range<u64>, threads: u64) -> Result<u64> {
        let length = (groups.end - groups.start).div_ceil(threads);
        let stretch = |start: u64| start..groups.end.min(start.saturating_add(length));
        SHARED.into_iter().for_each(|kind| machine.memory.area_mut(kind).track());
        let next = std::thread::scope(|scope| {
            let spawn = |start: u64| {
                let mut other = Machine::new(self.setting, machine.memory.clone());
                (start, scope.spawn(move || (self.run_in_order(&mut other, stretch(start)), other)))
            };
            let others: Vec<_> = groups.clone().step_by(length as usize).skip(1).map(spawn).collect();
            let next = self.run_in_order(machine, stretch(groups.start)).and_then(|()| {
                for (start, thread) in others {
                    let (result, other) = thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
                    if !merge(machine, &other) {
                        return Ok(start);
                    }
                    result?;
                }
                Ok(groups.end)
            });
            self.abandoned.store(true, Relaxed);
            next
        });
        SHARED.into_iter().for_each(|kind| machine.memory.area_mut(kind).untrack());
        next
    }
}

/// Takes over what `later` did, unless it read something out of date.
fn merge(machine: &mut Machine, later: &Machine) -> bool {
    if SHARED.into_iter().any(|kind| machine.memory.area(kind).conflicts_with(later.memory.area(kind))) {
        return false;
    }
    SHARED.into_iter().for_each(|kind| machine.memory.area_mut(kind).take_writes_from(later.memory.area(kind)));
    machine.printed.extend(&later.printed);
    true
}
