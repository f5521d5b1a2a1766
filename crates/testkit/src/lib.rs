//! What planish's tests share: the repository's files, the outside tools, and checks.

mod installed;

pub use installed::{Driver, tool};

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::{env, fs};

/// A file or folder of the repository.
pub fn project_path(relative: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(relative)
}

#[track_caller]
pub fn project_file(relative: &str) -> Vec<u8> {
    fs::read(project_path(relative)).expect(relative)
}

/// The files below a folder of the repository that end in one of `extensions`, sorted.
pub fn files(folder: &str, extensions: &[&str]) -> Vec<PathBuf> {
    let (mut found, mut folders) = (Vec::new(), vec![project_path(folder)]);
    while let Some(folder) = folders.pop() {
        for path in fs::read_dir(&folder).expect("the folder is in the repository").map(|entry| entry.unwrap().path()) {
            if path.is_dir() {
                folders.push(path);
            } else if extensions.iter().any(|wanted| path.extension() == Some(wanted.as_ref())) {
                found.push(path);
            }
        }
    }
    assert!(!found.is_empty(), "{folder} has no {extensions:?} file");
    found.sort();
    found
}

/// A count or a seed of a random test, which the environment variable `name` may change.
pub fn setting(name: &str, default: u64) -> u64 {
    env::var(name).map_or(default, |number| number.parse().expect(name))
}

/// Runs a command to its end with `input` as its standard input.
pub fn feed(command: &mut Command, input: &[u8]) -> Output {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input).unwrap();
    std::io::Seek::rewind(&mut file).unwrap();
    command.stdin(Stdio::from(file)).output().unwrap_or_else(|error| panic!("cannot run {command:?}: {error}"))
}

/// The standard output of a command that must succeed.
#[track_caller]
pub fn succeed(command: &mut Command, input: &[u8]) -> Vec<u8> {
    let Output { status, stdout, stderr } = feed(command, input);
    let printed = String::from_utf8_lossy(&stderr) + String::from_utf8_lossy(&stdout);
    assert!(status.success(), "{command:?}: {status}\n{printed:.4000}");
    stdout
}

#[track_caller]
pub fn assert_valid_spirv(binary: &[u8]) {
    if let Some(mut validator) = tool("spirv-val") {
        succeed(validator.arg("-"), binary);
    }
}

#[track_caller]
pub fn assert_has(text: &str, wanted: &[&str]) {
    for part in wanted {
        assert!(text.contains(part), "no `{part}` in:\n{text}");
    }
}

#[track_caller]
pub fn assert_lacks(text: &str, unwanted: &[&str]) {
    for part in unwanted {
        assert!(!text.contains(part), "`{part}` is in:\n{text}");
    }
}
