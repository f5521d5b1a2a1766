//! The parts of OpenCL that launch files or Debian's PoCL cannot run: images, groups, `printf`, program-scope
//! variables and the atomics of OpenCL 2.0. A driver's own build of the source in tests/opencl says what is right.

use planish::{Format, Input, Options};
use planish_testkit::{Driver, project_path, succeed, tool};
use std::path::{Path, PathBuf};

const COMPILERS: [(&str, &str); 2] = [("clang-22", "-O2"), ("clang-15", "-O0")];
const BOTH: [Driver; 2] = [Driver::IntelCpu, Driver::Pocl7];
const FORMATS: [Format; 2] = [Format::Spirv, Format::OpenclC];

/// Writes one program into `folder` for each compiler and format.
fn translations(source: &Path, folder: &Path) -> Option<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for (compiler, level) in COMPILERS {
        let flags = ["-cc1", "-triple", "spir64", "-cl-std=CL2.0", "-finclude-default-header", "-emit-llvm", "-o", "-"];
        let ir = succeed(tool(compiler)?.args(flags).arg(level).arg(source), &[]);
        for format in FORMATS {
            let program = planish::translate(Input::new(compiler, &ir), &Options::new(format));
            let path = folder.join(compiler).with_extension(format.name());
            std::fs::write(&path, program.unwrap_or_else(|error| panic!("{error}"))).unwrap();
            if format == Format::Spirv {
                succeed(tool("spirv-val")?.arg(&path), &[]);
            }
            paths.push(path);
        }
    }
    Some(paths)
}

/// Checks that every translation computes what the original does, and gives what all of them printed.
fn compare(name: &str, driver: Driver) -> Option<String> {
    let (folder, source) = (tempfile::tempdir().unwrap(), project_path(&format!("tests/opencl/{name}.cl")));
    let mut command = driver.python()?;
    command.env("PYOPENCL_NO_CACHE", "1").args(["-W", "ignore"]).arg(project_path("tests/opencl/compare.py"));
    let printed = succeed(command.arg(&source).args(translations(&source, folder.path())?), &[]);
    Some(String::from_utf8(printed).unwrap())
}

/// Each program must also print `line`.
#[track_caller]
fn assert_same(name: &str, drivers: &[Driver], line: &str) {
    for printed in drivers.iter().filter_map(|&driver| compare(name, driver)) {
        assert_eq!(printed, line.repeat(1 + COMPILERS.len() * FORMATS.len()));
    }
}

#[test]
fn images() {
    assert_same("images", &BOTH, "");
}

#[test]
fn groups() {
    assert_same("groups", &BOTH, "");
}

#[test]
fn non_uniform_groups() {
    assert_same("non-uniform", &[Driver::IntelCpu], "");
}

#[test]
fn program_scope_variables() {
    assert_same("program-scope", &BOTH, "");
}

#[test]
fn atomics() {
    assert_same("atomics", &BOTH, "");
}

#[test]
fn printing() {
    assert_same("printing", &BOTH, "3  4.50 text 3,1,2,3 x 1099511627776 100%\n");
}
