//! Shows on a terminal how far a long run or reduction has come.

use crate::process::check_interrupt;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use planish::launch::Launch;
use planish::{Input, ReduceOptions, RunOptions};
use std::io;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

/// Shows a bar once `work` has taken a while.
pub fn interpret<T>(step_limit: Option<u64>, work: impl FnOnce(RunOptions) -> T) -> T {
    let style = ProgressStyle::with_template("{spinner} {msg} {wide_bar} {pos}/{len} work-groups, {elapsed}");
    let bar = ProgressBar::hidden().with_style(style.expect("the template is valid"));
    let report = |launch: &Launch, done, total| {
        if done <= 1 {
            bar.set_message(launch.name.clone());
            bar.set_length(total);
        }
        bar.set_position(done);
    };
    let mut running = RunOptions::default();
    running.step_limit = step_limit.unwrap_or(running.step_limit);
    if ProgressDrawTarget::stderr().is_hidden() {
        return work(running);
    }
    running.progress = Some(&report);
    std::thread::scope(|scope| {
        let ((_until_done, done), bar) = (mpsc::channel::<()>(), &bar);
        scope.spawn(move || {
            if done.recv_timeout(Duration::from_millis(500)) == Err(RecvTimeoutError::Timeout) {
                bar.set_draw_target(ProgressDrawTarget::stderr());
                bar.enable_steady_tick(Duration::from_millis(100));
                let _ = done.recv();
                bar.finish_and_clear();
            }
        });
        work(running)
    })
}

/// `save` gets each module that is the best so far.
pub fn reduce(
    input: Input,
    options: &ReduceOptions,
    test: &(dyn Fn(&[u8]) -> io::Result<bool> + Sync),
    save: &mut dyn FnMut(&[u8]) -> io::Result<()>,
) -> Result<Vec<u8>, planish::Error> {
    let bar = spinner();
    let result = planish::reduce(input, options, test, &mut |progress| {
        let (now, calls, step) = (progress.best.len(), progress.test_calls, progress.step);
        bar.set_message(format!("{now} of {} bytes after {calls} tests, cutting {step}", input.bytes.len()));
        if progress.gained { save(progress.best) } else { check_interrupt() }
    });
    bar.finish_and_clear();
    result
}

fn spinner() -> ProgressBar {
    let style = ProgressStyle::with_template("{spinner} {elapsed} {wide_msg}").expect("the template is valid");
    let bar = ProgressBar::new_spinner().with_style(style).with_message("testing the input");
    bar.enable_steady_tick(Duration::from_millis(200));
    bar
}
