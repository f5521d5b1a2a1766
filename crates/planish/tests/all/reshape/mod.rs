//! `flatten-arrays`, `scalarize-data`, `split-structs` and `scalarize-aggregates`.

mod examples;
mod program;
mod shape;

use crate::after_passes;
use planish::Input;
use planish_testkit::{succeed, tool};

const PIPELINES: [&str; 6] = [
    "flatten-composites",
    "flatten-arrays",
    "scalarize-data",
    "split-structs",
    "scalarize-aggregates",
    "scalarize-aggregates,split-structs,scalarize-data,flatten-arrays,flatten-composites,exit-endless-loops",
];
const PROGRAMS_PER_MODULE: u64 = 50;

/// `RESHAPE_PROGRAMS` sets how many programs are run.
#[test]
fn random_programs_print_the_same_under_lli_after_each_pass() {
    let run =
        |text: &str| tool("lli-22").map(|mut lli| succeed(lli.args(["-O0", "--jit-kind=mcjit"]), text.as_bytes()));
    let count: u64 = std::env::var("RESHAPE_PROGRAMS").map_or(300, |count| count.parse().unwrap());
    let (mut to_split, mut left_whole) = (0, 0);
    for first in (0..count).step_by(PROGRAMS_PER_MODULE as usize) {
        let source = program::module(first..first + PROGRAMS_PER_MODULE);
        let Some(expected) = run(&source) else { return };
        assert_eq!(expected.split(|&byte| byte == b'\n').count() as u64, PROGRAMS_PER_MODULE + 1);
        for passes in PIPELINES {
            let output = after_passes(&source, passes);
            let lines =
                |printed: Vec<u8>| String::from_utf8(printed).unwrap().lines().map(str::to_owned).collect::<Vec<_>>();
            for (seed, (actual, expected)) in
                (first..).zip(lines(run(&output).unwrap()).iter().zip(lines(expected.clone())))
            {
                assert_eq!(*actual, expected, "{passes} changes this program:\n{}", program::module(seed..seed + 1));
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
    println!("{count} programs; {left_whole} of {to_split} structs stayed whole");
    assert!(2 * left_whole < to_split, "{left_whole} of {to_split} structs stayed whole");
}

fn findings(text: &str, passes: &str) -> Vec<planish::Finding> {
    let passes: Vec<_> = passes.split(',').map(|name| name.parse().unwrap()).collect();
    planish::check(Input::new("test.ll", text), None, &passes).unwrap()
}
