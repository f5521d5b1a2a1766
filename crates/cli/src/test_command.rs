//! Runs the user's test on a candidate.

use crate::process::run_within;
use planish::Format;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::OnceLock;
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
}

impl TestCommand {
    pub fn new(command: &str, format: Format, time_limit: Option<Duration>) -> TestCommand {
        let time_limit = time_limit.map_or_else(OnceLock::new, OnceLock::from);
        TestCommand { script: script(command), format, time_limit, first_failure: OnceLock::new() }
    }

    pub fn holds_for(&self, candidate: &[u8]) -> io::Result<bool> {
        let folder = tempfile::Builder::new().prefix("planish-").tempdir()?;
        let (path, log_path) =
            (folder.path().join("candidate").with_extension(self.format.name()), folder.path().join("log"));
        fs::write(&path, candidate)?;
        let log = fs::File::create(&log_path)?;
        let mut command = Command::new("sh");
        command.args(["-c", &self.script]).env("PLANISH_CANDIDATE", path);
        command.stdin(Stdio::null()).stdout(log.try_clone()?).stderr(log);
        let start = Instant::now();
        let status = run_within(&mut command, self.time_limit.get().copied().unwrap_or(Duration::MAX))?;
        let holds = status.is_some_and(|status| status.success());
        self.time_limit.get_or_init(|| 5 * start.elapsed() + Duration::from_secs(10));
        self.first_failure.get_or_init(|| (!holds).then(|| describe(status, &fs::read(log_path).unwrap_or_default())));
        Ok(holds)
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
