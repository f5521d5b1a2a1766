//! `planish diagnose`, on faults that the installed drivers really have.

use planish_testkit::{Driver, feed, project_path, succeed};
use std::fs;
use std::path::Path;
use std::process::Command;

const PLANISH: &str = env!("CARGO_BIN_EXE_planish");

/// The exit status and what was printed.
fn diagnose(driver: Driver, module: &Path, launches: &Path, folder: &Path) -> Option<(i32, String)> {
    let output = feed(driver.command(PLANISH)?.arg("diagnose").args([module, launches]).arg("-o").arg(folder), &[]);
    Some((output.status.code().unwrap(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap()))
}

#[track_caller]
fn assert_cured(driver: Driver, case: &str, words: [&str; 2]) {
    let (module, scratch) = (project_path(case), tempfile::tempdir().unwrap());
    let folder = scratch.path().join("fault");
    let Some((status, printed)) = diagnose(driver, &module, &module.with_extension("json"), &folder) else { return };
    let report = fs::read_to_string(folder.join("report.md")).expect(&printed);
    assert!(status == 1 && words.iter().all(|words| printed.contains(words) && report.contains(words)), "{printed}");

    let instructions =
        |path: &Path| fs::read_to_string(path).unwrap().lines().filter(|line| !line.starts_with(';')).count();
    assert!(instructions(&folder.join("reproducer.spvasm")) < instructions(&module));
    for reproducer in ["reproducer.spv", "reproducer.spvasm", "reproducer.ll"] {
        let args = ["run", reproducer, "reproducer.json", "--target", "target.toml", "--device"];
        succeed(driver.command(PLANISH).unwrap().args(args).current_dir(&folder), &[]);
    }
}

#[test]
fn a_crash_is_survived_and_its_cure_named() {
    assert_cured(
        Driver::IntelCpu,
        "tests/cases/core/composite-path.spvasm",
        ["driver crashes", "cured by `flatten-composites`"],
    );
}

#[test]
fn a_silent_wrong_value_is_found() {
    assert_cured(
        Driver::Pocl7,
        "tests/cases/reports/builtin-through-access-chain.spvasm",
        ["computes a wrong value", "with no pass"],
    );
}

#[test]
fn a_kernel_that_reads_out_of_bounds_is_blamed() {
    let (scratch, module) = (tempfile::tempdir().unwrap(), project_path("examples/findmin.ll"));
    let launches = scratch.path().join("long.json");
    fs::write(&launches, fs::read_to_string(module.with_extension("json")).unwrap().replace("[2]", "[3]")).unwrap();
    let Some((status, printed)) = diagnose(Driver::Pocl3, &module, &launches, &scratch.path().join("fault")) else {
        return;
    };
    assert!(
        status == 1 && printed.starts_with("The kernel itself is faulty") && printed.contains("findmin.ll:16"),
        "{printed}"
    );
}

#[test]
fn floats_within_the_error_limits_agree() {
    let scratch = tempfile::tempdir().unwrap();
    let (module, launches) = (scratch.path().join("k.ll"), scratch.path().join("k.json"));
    // The subtraction turns the last bits of the sine into the leading ones of the result.
    let kernel = "declare float @_Z3sinf(float)\ndeclare float @_Z3tanf(float)\ndeclare i64 @_Z13get_global_idj(i32)
        define spir_kernel void @k(ptr addrspace(1) %out) {
          %id = call i64 @_Z13get_global_idj(i32 0)
          %count = uitofp i64 %id to float
          %x = fdiv float %count, 7000.0
          %sine = call float @_Z3sinf(float %x)
          %tangent = call float @_Z3tanf(float %x)
          %gap = fsub float %tangent, %sine
          %slot = getelementptr float, ptr addrspace(1) %out, i64 %id
          store float %gap, ptr addrspace(1) %slot
          ret void
        }";
    fs::write(&module, kernel).unwrap();
    fs::write(
        &launches,
        r#"{"launches": [{"kernel": "k", "global": [4096], "args": [{"type": "f32", "count": 4096}]}]}"#,
    )
    .unwrap();
    let Some((status, printed)) = diagnose(Driver::Pocl3, &module, &launches, &scratch.path().join("fault")) else {
        return;
    };
    assert!(status == 0 && printed.starts_with("All agree"), "{printed}");

    let run = |flags: &[&str]| {
        succeed(Driver::Pocl3.command(PLANISH).unwrap().arg("run").args([&module, &launches]).args(flags), &[])
    };
    assert_ne!(run(&[]), run(&["--device"]), "the driver is exact here, so this shows nothing");
}

#[test]
fn a_limit_of_the_interpreter_is_no_fault_of_the_kernel() {
    let (scratch, module) = (tempfile::tempdir().unwrap(), project_path("examples/findmin.ll"));
    let (launches, text) =
        (scratch.path().join("wide.json"), fs::read_to_string(module.with_extension("json")).unwrap());
    fs::write(&launches, text.replace(r#""global": [1]"#, r#""global": [20000], "local": [20000]"#)).unwrap();
    let output = feed(Command::new(PLANISH).arg("diagnose").args([&module, &launches]), &[]);
    assert!(output.stdout.is_empty() && String::from_utf8_lossy(&output.stderr).contains("the interpreter's limit"));
}

#[test]
fn a_child_that_cannot_use_its_files_does_not_end_as_a_driver_would() {
    let output = feed(Command::new(PLANISH).args(["on-driver", "abacus", "no-code", "no-launches", "no-results"]), &[]);
    assert_eq!(output.status.code(), Some(78));
}
