//! `flatten-arrays`, `scalarize-data`, `split-structs` and `scalarize-aggregates`.

mod examples;
mod program;
mod shape;

use crate::{after_passes, findings};
use planish_testkit::{setting, succeed, tool};

const PIPELINES: [&str; 6] = [
    "flatten-composites",
    "flatten-arrays",
    "scalarize-data",
    "split-structs",
    "scalarize-aggregates",
    "scalarize-aggregates,split-structs,scalarize-data,flatten-arrays,flatten-composites,exit-endless-loops",
];
const PROGRAMS_PER_MODULE: u64 = 50;

/// The line that each program of a module prints.
fn printed(module: &str) -> Option<Vec<String>> {
    let output = succeed(tool("lli-22")?.args(["-O0", "--jit-kind=mcjit"]), module.as_bytes());
    let lines: Vec<String> = String::from_utf8(output).unwrap().lines().map(str::to_owned).collect();
    assert_eq!(lines.len() as u64, PROGRAMS_PER_MODULE);
    Some(lines)
}

#[test]
fn random_programs_print_the_same_under_lli_after_each_pass() {
    let (mut to_split, mut left_whole) = (0, 0);
    for first in (0..setting("PLANISH_PROGRAMS", 300)).step_by(PROGRAMS_PER_MODULE as usize) {
        let source = program::module(first..first + PROGRAMS_PER_MODULE);
        let Some(expected) = printed(&source) else { return };
        for passes in PIPELINES {
            let output = after_passes(&source, passes);
            for (seed, (actual, expected)) in (first..).zip(printed(&output).unwrap().iter().zip(&expected)) {
                assert_eq!(actual, expected, "{passes} changes this program:\n{}", program::module(seed..seed + 1));
            }
            let left = findings(&output, passes);
            if let Some(missed) = left.iter().find(|finding| finding.obstacle.is_none()) {
                panic!("{passes} leaves {missed}");
            }
            if passes == "split-structs" {
                (to_split, left_whole) = (to_split + findings(&source, passes).len(), left_whole + left.len());
            }
        }
    }
    assert!(2 * left_whole < to_split, "{left_whole} of {to_split} structs stayed whole");
}
