//! Shows on a terminal how far a long run or reduction has come. It is one plain line, since indicatif would load
//! the C math library, and that takes an eighth of a small translation's time.

use crate::process::check_interrupt;
use planish::launch::Launch;
use planish::{Input, ReduceOptions, RunOptions};
use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, MutexGuard};
use std::time::{Duration, Instant};

const BETWEEN_DRAWS: Duration = Duration::from_millis(500);

pub fn interpret<T>(step_limit: Option<u64>, work: impl FnOnce(RunOptions) -> T) -> T {
    // A work-group may take less time than formatting does, so it leaves only numbers.
    let latest = Mutex::new((String::new(), 0, 0));
    let report = |launch: &Launch, done, total| {
        let (name, counted, of) = &mut *lock(&latest);
        name.clone_from(&launch.name);
        (*counted, *of) = (done, total);
    };
    let text = || match &*lock(&latest) {
        (_, _, 0) => "starting".to_owned(),
        (name, done, total) => format!("{name}: {done} of {total} work-groups"),
    };
    let (screen, mut running) = (screen(), RunOptions::default());
    running.step_limit = step_limit.unwrap_or(running.step_limit);
    running.progress = screen.is_some().then_some(&report);
    with_line(screen, &text, || work(running))
}

/// `save` gets each module that is the best so far.
pub fn reduce(
    input: Input,
    options: &ReduceOptions,
    test: &(dyn Fn(&[u8]) -> io::Result<bool> + Sync),
    save: &mut dyn FnMut(&[u8]) -> io::Result<()>,
) -> Result<Vec<u8>, planish::Error> {
    let latest = Mutex::new("testing the input".to_owned());
    with_line(screen(), &|| lock(&latest).clone(), || {
        planish::reduce(input, options, test, &mut |progress| {
            let (now, calls, step) = (progress.best.len(), progress.test_calls, progress.step);
            *lock(&latest) = format!("{now} of {} bytes after {calls} tests, cutting {step}", input.bytes.len());
            if progress.gained { save(progress.best) } else { check_interrupt() }
        })
    })
}

fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().expect("no holder panics")
}

/// Standard error, if it is a terminal that can redraw a line.
fn screen() -> Option<io::Stderr> {
    Some(io::stderr())
        .filter(|stream| stream.is_terminal() && std::env::var_os("TERM").is_none_or(|name| name != "dumb"))
}

/// Keeps drawing `text` while `work` runs, and leaves the line empty.
fn with_line<T>(screen: Option<io::Stderr>, text: &(dyn Fn() -> String + Sync), work: impl FnOnce() -> T) -> T {
    let Some(mut screen) = screen else { return work() };
    // It erases the line, and keeps a long one from wrapping.
    let mut draw = move |text: &str| _ = write!(screen, "\r\x1b[K\x1b[?7l{text}\x1b[?7h");
    let start = Instant::now();
    std::thread::scope(|scope| {
        let (_until_done, done) = mpsc::channel::<()>();
        scope.spawn(move || {
            let mut has_drawn = false;
            while done.recv_timeout(BETWEEN_DRAWS) == Err(RecvTimeoutError::Timeout) {
                draw(&format!("{} s: {}", start.elapsed().as_secs(), text()));
                has_drawn = true;
            }
            if has_drawn {
                draw("");
            }
        });
        work()
    })
}
