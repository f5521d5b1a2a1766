//! Finds the outside tools, drivers and files that planish's tests use. `tools/install-test-tools` installs them.
//!
//! Where one is missing, the test says so and passes; with `CI` set, it fails.

use std::ffi::OsStr;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::{env, fs};

/// A file or folder of the repository.
pub fn project_path(relative: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(relative)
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
    found.sort();
    found
}

/// Where the tools that Debian lacks are installed.
fn prefix() -> PathBuf {
    let default = || env::home_dir().unwrap_or_default().join(".cache/planish-peers");
    env::var_os("PLANISH_PEERS").map_or_else(default, PathBuf::from)
}

fn or_missing<T>(found: Option<T>, what: &str) -> Option<T> {
    if found.is_none() {
        let message = format!("{what} is missing, so what needs it is not tested; run tools/install-test-tools");
        assert!(env::var_os("CI").is_none(), "{message}");
        // Straight to the stream, which the test runner does not capture.
        std::io::stderr().write_all((message + "\n").as_bytes()).unwrap();
    }
    found
}

/// Where a program is, if it is installed.
pub fn locate(name: &str) -> Option<PathBuf> {
    let own = ["spvtools", "llvm23"].map(|environment| prefix().join(environment).join("bin"));
    let path = env::var_os("PATH").unwrap_or_default();
    let folders = own.into_iter().chain(env::split_paths(&path)).chain([prefix().join("pocl7/bin")]);
    folders.map(|folder| folder.join(name)).find(|program| program.is_file())
}

/// A program such as `spirv-val`, `lli-22`, `clang-23` or `ocloc`.
pub fn tool(name: &str) -> Option<Command> {
    or_missing(locate(name), name).map(Command::new)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Driver {
    /// Debian's PoCL, which takes only OpenCL C.
    Pocl3,
    Pocl7,
    IntelCpu,
}

impl Driver {
    /// The Python that has PyOpenCL, seeing this driver and no other.
    pub fn python(self) -> Option<Command> {
        let python = prefix().join("pocl7/bin/python");
        self.command(or_missing(python.exists().then_some(python), "PyOpenCL")?)
    }

    /// A command that sees this driver and no other.
    pub fn command(self, program: impl AsRef<OsStr>) -> Option<Command> {
        let vendors = match self {
            Driver::Pocl3 => PathBuf::from("/etc/OpenCL/vendors/pocl.icd"),
            Driver::Pocl7 => prefix().join("pocl7/etc/OpenCL/vendors"),
            Driver::IntelCpu => prefix().join("intelcpu/etc/OpenCL/vendors"),
        };
        let vendors = or_missing(vendors.exists().then_some(vendors), &format!("the {self:?} driver"))?;
        // PoCL 7 looks its linker and translator up on the path.
        let path = env::var_os("PATH").unwrap_or_default();
        let path = env::join_paths(env::split_paths(&path).chain([prefix().join("pocl7/bin")])).unwrap();
        let mut command = Command::new(program);
        command.env("OCL_ICD_VENDORS", vendors).env("PATH", path);
        Some(command)
    }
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
