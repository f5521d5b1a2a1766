//! The parts of OpenCL that launch files or Debian's PoCL cannot run: images, groups, `printf`, program-scope
//! variables and the atomics of OpenCL 2.0. A driver's own build of the source in tests/opencl says what is right.

use crate::{compile_opencl, translate};
use planish::Format;
use planish_testkit::{Driver, assert_valid_spirv, project_path, succeed};
use std::path::{Path, PathBuf};

const COMPILERS: [(&str, &str); 2] = [("clang-22", "-O2"), ("clang-15", "-O0")];
const BOTH: [Driver; 2] = [Driver::IntelCpu, Driver::Pocl7];
const DIRECT: &[Route] = &[&[Format::Spirv], &[Format::OpenclC]];

/// The formats that a module passes through.
type Route = &'static [Format];

/// Writes one program into `folder` for each compiler and route.
fn translations(source: &Path, routes: &[Route], folder: &Path) -> Option<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for (compiler, level) in COMPILERS {
        let ir = compile_opencl(compiler, level, source)?;
        for route in routes {
            let format = route[route.len() - 1];
            let program = route.iter().copied().fold(ir.clone(), translate);
            if format == Format::Spirv {
                assert_valid_spirv(&program);
            }
            let path = folder.join(compiler).with_extension(format.name());
            std::fs::write(&path, program).unwrap();
            paths.push(path);
        }
    }
    Some(paths)
}

/// Checks that every translation computes what the original does, and gives what all of them printed.
fn compare(name: &str, routes: &[Route], driver: Driver) -> Option<String> {
    let (folder, source) = (tempfile::tempdir().unwrap(), project_path(&format!("tests/opencl/{name}.cl")));
    let mut command = driver.python()?;
    command.env("PYOPENCL_NO_CACHE", "1").args(["-W", "ignore"]).arg(project_path("tests/opencl/compare.py"));
    let printed = succeed(command.arg(&source).args(translations(&source, routes, folder.path())?), &[]);
    Some(String::from_utf8(printed).unwrap())
}

/// Each program must also print `line`.
#[track_caller]
fn assert_same(name: &str, drivers: &[Driver], line: &str) {
    for printed in drivers.iter().filter_map(|&driver| compare(name, DIRECT, driver)) {
        assert_eq!(printed, line.repeat(1 + COMPILERS.len() * DIRECT.len()));
    }
}

#[test]
fn images() {
    assert_same("images", &BOTH, "");
}

/// Before 1.4, SPIR-V does not say whether a texel is signed.
#[test]
fn images_keep_their_signs_through_spirv() {
    for printed in BOTH.into_iter().filter_map(|driver| compare("images", &[&[Format::Spirv, Format::OpenclC]], driver))
    {
        assert_eq!(printed, "");
    }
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
