//! Runs a child process that may hang. Whatever it starts ends with it, also at a time-out or Ctrl-C.

use rustix::process::{Pid, Signal, kill_process_group};
use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, ExitStatus};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

/// Whether a signal has asked planish to end. A second one ends it at once.
static INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| {
    let flag = Arc::new(AtomicBool::new(false));
    for signal in [SIGINT, SIGTERM, SIGHUP] {
        let registered = signal_hook::flag::register_conditional_default(signal, flag.clone());
        registered
            .and_then(|_| signal_hook::flag::register(signal, flag.clone()))
            .expect("these signals can be caught");
    }
    flag
});

/// How the command ended, or `None` if it was killed once `limit` had passed. After Ctrl-C this is an error.
pub fn run_within(command: &mut Command, limit: Duration) -> io::Result<Option<ExitStatus>> {
    check_interrupt()?;
    let mut child = command.process_group(0).spawn()?;
    let status = wait(&mut child, limit);
    // This fails where nothing is left of the group.
    let _ = kill_process_group(Pid::from_child(&child), Signal::KILL);
    child.wait()?;
    status
}

fn wait(child: &mut Child, limit: Duration) -> io::Result<Option<ExitStatus>> {
    let start = Instant::now();
    loop {
        check_interrupt()?;
        let (status, waited) = (child.try_wait()?, start.elapsed());
        if status.is_some() || waited > limit {
            return Ok(status);
        }
        std::thread::sleep((waited / 16).clamp(Duration::from_micros(500), Duration::from_millis(50)));
    }
}

pub fn check_interrupt() -> io::Result<()> {
    if INTERRUPTED.load(Ordering::Relaxed) { Err(io::Error::other("it was interrupted")) } else { Ok(()) }
}
