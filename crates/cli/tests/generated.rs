//! A seeded slice of the generator's kernels, on every route. docs/generated-kernels.md says how to run more.

use planish_generate::{Batch, Kernel, Settings};
use planish_testkit::{Driver, assert_valid_spirv, succeed, tool};
use std::ops::Range;
use std::process::Command;

const PLANISH: &str = env!("CARGO_BIN_EXE_planish");

fn batch(seeds: Range<u64>, host: bool) -> Batch {
    let settings = Settings { host, ..Settings::default() };
    Batch::new(&seeds.map(|seed| Kernel::new(seed, &settings)).collect::<Vec<_>>(), &settings).unwrap()
}

/// Runs `planish ARGS… LAUNCH.json` on a batch, and gives its output.
fn judge(mut planish: Command, args: &[&str], seeds: Range<u64>) -> Vec<u8> {
    let (batch, launches) = (batch(seeds, false), tempfile::NamedTempFile::new().unwrap());
    std::fs::write(&launches, batch.launches).unwrap();
    succeed(planish.args(args).arg(launches.path()), batch.module.as_bytes())
}

fn verified(args: &[&str], seeds: Range<u64>) -> Vec<u8> {
    judge(Command::new(PLANISH), &[&["translate", "-", "-o", "-"], args, &["--verify"]].concat(), seeds)
}

fn on_driver(driver: Driver, format: &str, seeds: Range<u64>) {
    if let Some(planish) = driver.command(PLANISH) {
        judge(planish, &["run", "--device", "--to", format, "-"], seeds);
    }
}

#[test]
fn interpreter_agrees_with_lli() {
    if let Some(mut lli) = tool("lli-22") {
        succeed(lli.arg("-O0"), batch(0..400, true).module.as_bytes());
    }
}

#[test]
fn passes_keep_results_on_the_way_to_spirv() {
    assert_valid_spirv(&verified(&["--to", "spv"], 0..300));
}

#[test]
fn passes_keep_results_on_the_way_to_opencl_c() {
    verified(&["--to", "cl"], 300..600);
}

#[test]
fn reshaping_keeps_results() {
    verified(&["--to", "ll", "--pass", "split-structs,scalarize-data,flatten-arrays,scalarize-aggregates"], 600..900);
}

#[test]
fn spirv_on_intel_cpu() {
    on_driver(Driver::IntelCpu, "spv", 1000..1100);
}

#[test]
fn spirv_on_pocl() {
    on_driver(Driver::Pocl7, "spv", 1100..1140);
}

#[test]
fn opencl_c_on_pocl() {
    on_driver(Driver::Pocl3, "cl", 1200..1260);
}
