//! The command as users meet it: files, streams, messages and exit statuses.

mod diagnose;
mod inputs;
mod limits;
mod outputs;
mod reduce;
mod run;
mod translate;
mod usage;

use planish_testkit::{Driver, assert_has, feed, project_file};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};
use tempfile::TempDir;

const PLANISH: &str = env!("CARGO_BIN_EXE_planish");
const FOUND: &str = "findmin: argument 0 = [-1.5, 1.0, 2.0]\n";

/// A folder that holds the example as `k.ll` and `k.json`, in which shell commands run with planish on the path.
struct Folder(TempDir);

impl Folder {
    fn new() -> Folder {
        let folder = Folder(tempfile::tempdir().unwrap());
        folder.write("k.ll", project_file("examples/findmin.ll"));
        folder.write("k.json", project_file("examples/findmin.json"));
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents).unwrap();
    }

    fn text(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn file_count(&self) -> usize {
        fs::read_dir(&self.0).unwrap().count()
    }

    fn shell(&self, script: &str) -> Command {
        let (own, path) = (Path::new(PLANISH).parent().unwrap(), env::var_os("PATH").unwrap());
        let mut command = Command::new("sh");
        command.env("PATH", env::join_paths([own.into()].into_iter().chain(env::split_paths(&path))).unwrap());
        command.args(["-c", script]).current_dir(&self.0);
        command
    }

    /// `line` is the shell's text for planish's arguments.
    fn command(&self, line: &str) -> Command {
        self.shell(&format!("exec planish {line}"))
    }

    fn on_driver(&self, driver: Driver, line: &str) -> Option<Command> {
        let mut command = driver.command("sh")?;
        command.args(["-c", &format!("exec \"$0\" {line}"), PLANISH]).current_dir(&self.0);
        Some(command)
    }

    #[track_caller]
    fn succeed(&self, line: &str) -> String {
        let output = feed(&mut self.command(line), &[]);
        assert_eq!((output.status.code(), String::from_utf8_lossy(&output.stderr)), (Some(0), "".into()), "{line}");
        String::from_utf8(output.stdout).unwrap()
    }

    #[track_caller]
    fn fail(&self, line: &str, status: i32, words: &[&str]) {
        assert_ends(&mut self.command(line), status, words);
    }
}

/// Checks a command's exit status and the words that it printed, and gives all that it printed.
#[track_caller]
fn assert_ends(command: &mut Command, status: i32, words: &[&str]) -> String {
    let output = feed(command, &[]);
    let printed = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    assert_eq!(output.status.code(), Some(status), "{command:?}: {printed}");
    assert_has(&printed, words);
    printed
}
