//! Finds the outside tools and drivers, which `tools/install-test-tools` installs.
//! Where one is missing, the test says so and passes; with `CI` set, it fails.

use std::env;
use std::ffi::OsStr;
use std::io::Write;
use std::path::PathBuf;
use std::process::Command;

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
fn locate(name: &str) -> Option<PathBuf> {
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
