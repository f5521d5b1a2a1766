//! `planish diagnose`, on faults that the installed drivers really have.

use crate::{Folder, assert_ends};
use planish_testkit::{Driver, assert_has, feed, project_file};

const DIAGNOSE: &str = "diagnose k.ll k.json -o fault";

#[track_caller]
fn assert_cured(driver: Driver, case: &str, words: &[&str]) {
    let folder = Folder::new();
    folder.write("k.spvasm", project_file(&format!("tests/cases/{case}.spvasm")));
    // The report's launch file must keep this label as text.
    let launches = String::from_utf8(project_file(&format!("tests/cases/{case}.json"))).unwrap();
    folder.write("k.json", launches.replacen(r#""kernel""#, r#""name": "a\"\\\n```", "kernel""#, 1));
    let Some(mut diagnose) = folder.on_driver(driver, "diagnose k.spvasm k.json -o fault") else { return };
    assert_ends(&mut diagnose, 1, words);
    assert_has(&folder.text("fault/report.md"), words);

    let instructions = |name: &str| folder.text(name).lines().filter(|line| line.contains("Op")).count();
    assert!(instructions("fault/reproducer.spvasm") < instructions("k.spvasm"));
    for format in ["spv", "spvasm", "ll"] {
        let line = format!("run fault/reproducer.{format} fault/reproducer.json --target fault/target.toml --device");
        assert_ends(&mut folder.on_driver(driver, &line).unwrap(), 0, &[]);
    }
}

#[test]
fn a_crash_is_survived_and_its_cure_named() {
    assert_cured(Driver::IntelCpu, "core/composite-path", &["driver crashes", "cured by `flatten-composites`"]);
}

#[test]
fn a_silent_wrong_value_is_found() {
    assert_cured(Driver::Pocl7, "reports/builtin-through-access-chain", &["computes a wrong value", "with no pass"]);
}

#[test]
fn a_kernel_that_reads_out_of_bounds_is_blamed() {
    let folder = Folder::new();
    folder.write("k.json", folder.text("k.json").replace("[2]", "[3]"));
    folder.fail(DIAGNOSE, 1, &["The kernel itself is faulty", "k.ll:16"]);
}

#[test]
fn floats_within_the_error_limits_agree() {
    let folder = Folder::new();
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
    folder.write("k.ll", kernel);
    folder.write(
        "k.json",
        r#"{"launches": [{"kernel": "k", "global": [4096], "args": [{"type": "f32", "count": 4096}]}]}"#,
    );
    let Some(mut diagnose) = folder.on_driver(Driver::Pocl3, DIAGNOSE) else { return };
    assert_ends(&mut diagnose, 0, &["All agree"]);

    let on_device =
        planish_testkit::succeed(&mut folder.on_driver(Driver::Pocl3, "run k.ll k.json --device").unwrap(), &[]);
    assert!(
        folder.succeed("run k.ll k.json").as_bytes() != on_device,
        "the driver is exact here, so this shows nothing"
    );
}

#[test]
fn a_limit_of_the_interpreter_is_no_fault_of_the_kernel() {
    let folder = Folder::new();
    folder.write("k.json", folder.text("k.json").replace(r#""global": [1]"#, r#""global": [20000], "local": [20000]"#));
    let output = feed(&mut folder.command(DIAGNOSE), &[]);
    assert!(output.stdout.is_empty() && String::from_utf8_lossy(&output.stderr).contains("the interpreter's limit"));
}

#[test]
fn a_limit_on_the_size_of_files_is_no_fault_of_the_driver() {
    let folder = Folder::new();
    let Some(mut shell) = Driver::Pocl3.command("sh") else { return };
    shell.args(["-c", &format!("ulimit -f 8 && exec \"$0\" {DIAGNOSE}"), crate::PLANISH]).current_dir(&folder.0);
    let printed = assert_ends(shell.env("POCL_CACHE_DIR", folder.path("cache")), 1, &["could not work in", "SIGXFSZ"]);
    assert!(!printed.contains("The driver") && !folder.path("fault").exists(), "{printed}");
}

#[test]
fn a_child_that_cannot_use_its_files_does_not_end_as_a_driver_would() {
    Folder::new().fail("on-driver abacus no-code no-launches no-results", 78, &[]);
}
