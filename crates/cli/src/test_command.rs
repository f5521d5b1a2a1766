//! Runs the user's test on a candidate. Whatever the test starts ends with it, also at a time-out or Ctrl-C.

use planish::Format;
use rustix::process::{Pid, Signal, kill_process_group};
use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};
use std::{fs, io};

const SHOWN_LINES: usize = 10;

pub struct TestCommand {
    script: String,
    format: Format,
    /// Unless the user gave it, the first run sets it.
    time_limit: OnceLock<Duration>,
    /// After the first run, which is on the input: how it failed, if it did.
    first_failure: OnceLock<Option<String>>,
    interrupted: Arc<AtomicBool>,
}

impl TestCommand {
    pub fn new(command: &str, format: Format, time_limit: Option<Duration>) -> io::Result<TestCommand> {
        let interrupted = Arc::new(AtomicBool::new(false));
        for signal in [SIGINT, SIGTERM, SIGHUP] {
            // A second signal ends the process at once.
            signal_hook::flag::register_conditional_default(signal, interrupted.clone())?;
            signal_hook::flag::register(signal, interrupted.clone())?;
        }
        let time_limit = time_limit.map_or_else(OnceLock::new, OnceLock::from);
        Ok(TestCommand { script: script(command), format, time_limit, first_failure: OnceLock::new(), interrupted })
    }

    pub fn holds_for(&self, candidate: &[u8]) -> io::Result<bool> {
        let folder = tempfile::Builder::new().prefix("planish-").tempdir()?;
        let (path, log_path) =
            (folder.path().join("candidate").with_extension(self.format.name()), folder.path().join("log"));
        fs::write(&path, candidate)?;
        let log = fs::File::create(&log_path)?;
        let mut command = Command::new("sh");
        command.args(["-c", &self.script]).env("PLANISH_CANDIDATE", path).process_group(0);
        let (mut child, start) =
            (command.stdin(Stdio::null()).stdout(log.try_clone()?).stderr(log).spawn()?, Instant::now());
        let status = self.wait(&mut child, start);
        // This fails if nothing is left of the group.
        let _ = kill_process_group(Pid::from_child(&child), Signal::KILL);
        child.wait()?;
        let status = status?;
        let holds = status.is_some_and(|status| status.success());
        self.time_limit.get_or_init(|| 5 * start.elapsed() + Duration::from_secs(10));
        self.first_failure.get_or_init(|| (!holds).then(|| describe(status, &fs::read(log_path).unwrap_or_default())));
        Ok(holds)
    }

    /// `None` at the time limit.
    fn wait(&self, child: &mut Child, start: Instant) -> io::Result<Option<ExitStatus>> {
        loop {
            self.check_interrupt()?;
            let (status, waited) = (child.try_wait()?, start.elapsed());
            if status.is_some() || self.time_limit.get().is_some_and(|&limit| waited > limit) {
                return Ok(status);
            }
            std::thread::sleep((waited / 16).clamp(Duration::from_micros(500), Duration::from_millis(50)));
        }
    }

    pub fn check_interrupt(&self) -> io::Result<()> {
        if self.interrupted.load(Ordering::Relaxed) { Err(io::Error::other("it was interrupted")) } else { Ok(()) }
    }

    /// How the test failed on the input, if it did.
    pub fn first_failure(&self) -> Option<String> {
        self.first_failure.get().cloned().flatten()
    }
}

/// Puts a variable in the place of each `{}`, quoted to suit, so that no file name is ever read as shell code.
fn script(command: &str) -> String {
    let (mut script, mut quote, mut is_escaped) = (String::new(), None, false);
    for (index, part) in command.split("{}").enumerate() {
        script += match quote {
            _ if index == 0 => "",
            Some('\'') => "'\"$PLANISH_CANDIDATE\"'",
            Some(_) => "${PLANISH_CANDIDATE}",
            None => "\"$PLANISH_CANDIDATE\"",
        };
        for letter in part.chars() {
            match (letter, quote) {
                _ if std::mem::take(&mut is_escaped) => {}
                ('\\', None | Some('"')) => is_escaped = true,
                ('\'' | '"', None) => quote = Some(letter),
                _ if Some(letter) == quote => quote = None,
                _ => {}
            }
        }
        script += part;
    }
    script
}

fn describe(status: Option<ExitStatus>, printed: &[u8]) -> String {
    let ending = status.map_or_else(|| "ran past --timeout".to_owned(), |status| format!("ended with {status}"));
    let printed = String::from_utf8_lossy(printed);
    let lines: Vec<&str> = printed.lines().collect();
    let last = lines[lines.len().saturating_sub(SHOWN_LINES)..].join("\n");
    format!("the command must exit with 0 while the fault shows, but it {ending}\n{last}").trim_end().to_owned()
}
