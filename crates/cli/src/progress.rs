//! Shows on a terminal how far a long run or reduction has come. It is one plain line, since indicatif would load
//! the C math library, and that takes an eighth of a small translation's time.

use crate::process::check_interrupt;
use planish::launch::Launch;
use planish::{Input, ReduceOptions, RunOptions};
use std::io::{self, IsTerminal, Write};
use std::sync::Mutex;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

pub fn interpret<T>(step_limit: Option<u64>, work: impl FnOnce(RunOptions) -> T) -> T {
    with_line("starting", |show| {
        let report = |launch: &Launch, done, total| {
            show(format!("{}: {done} of {total} work-groups", launch.name.escape_debug()))
        };
        let mut running = RunOptions::default();
        running.step_limit = step_limit.unwrap_or(running.step_limit);
        if io::stderr().is_terminal() {
            running.progress = Some(&report);
        }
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
    with_line("testing the input", |show| {
        planish::reduce(input, options, test, &mut |progress| {
            let (now, calls, step) = (progress.best.len(), progress.test_calls, progress.step);
            show(format!("{now} of {} bytes after {calls} tests, cutting {step}", input.bytes.len()));
            if progress.gained { save(progress.best) } else { check_interrupt() }
        })
    })
}

/// Twice a second, draws the latest text that `work` has given.
fn with_line<T>(first: &str, work: impl FnOnce(&(dyn Fn(String) + Sync)) -> T) -> T {
    if !io::stderr().is_terminal() {
        return work(&drop);
    }
    // It erases the line, and keeps a long one from wrapping.
    let draw = |text: &str| _ = write!(io::stderr(), "\r\x1b[K\x1b[?7l{text}\x1b[?7h");
    let (latest, start) = (Mutex::new(first.to_owned()), Instant::now());
    let latest = || latest.lock().expect("no holder panics");
    std::thread::scope(|scope| {
        let (_until_done, done) = mpsc::channel::<()>();
        scope.spawn(move || {
            let mut has_drawn = false;
            while done.recv_timeout(Duration::from_millis(500)) == Err(RecvTimeoutError::Timeout) {
                let text = format!("{} s: {}", start.elapsed().as_secs(), latest());
                draw(&text);
                has_drawn = true;
            }
            if has_drawn {
                draw("");
            }
        });
        work(&|text| *latest() = text)
    })
}
