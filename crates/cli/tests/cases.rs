//! Makes tests of the files in tests/: each case runs on every route, and each bad input is refused.

use libtest_mimic::{Arguments, Trial};
use planish_testkit::{Driver, assert_valid_spirv, feed, files, project_path, succeed, tool};
use std::path::{Path, PathBuf};
use std::process::Command;

const PLANISH: &str = env!("CARGO_BIN_EXE_planish");
const ALL_PASSES: &str =
    "scalarize-aggregates,split-structs,scalarize-data,flatten-arrays,flatten-composites,exit-endless-loops";

struct Case {
    module: PathBuf,
    launches: PathBuf,
    /// A trap fires, at which the interpreter stops.
    traps: bool,
}

type Route = fn(&Case);

const ROUTES: [(&str, Route); 7] = [
    ("interpreter", interpret),
    ("cl-pocl3", |case| case.run_on(Driver::Pocl3, "cl", &case.source())),
    ("spv-cl-pocl3", |case| case.run_on(Driver::Pocl3, "cl", &case.valid_spirv())),
    ("spv-intel-cpu", |case| case.run_on(Driver::IntelCpu, "spv", &case.source())),
    ("spv-pocl7", |case| case.run_on(Driver::Pocl7, "spv", &case.source())),
    ("ll", |case| case.through_llvm(&["--to", "ll", "--pass", ALL_PASSES])),
    ("bc", |case| case.through_llvm(&["--to", "bc"])),
];

fn main() {
    let name =
        |path: &Path| path.with_extension("").iter().skip_while(|part| *part != "..").skip(3).collect::<PathBuf>();
    let mut trials = Vec::new();
    for module in files("tests/cases", &["ll", "spvasm"]) {
        trials.extend(ROUTES.map(|(route, test)| {
            let traps = module.parent().is_some_and(|folder| folder.ends_with("traps"));
            let case = Case { launches: module.with_extension("json"), module: module.clone(), traps };
            trial(format!("{}::{route}", name(&module).display()), move || test(&case))
        }));
    }
    // PoCL 3 has no writable variables, so these cannot take every route.
    for name in ["address-tables", "written-address-tables"] {
        for format in ["spv", "cl"] {
            let module = project_path(&format!("tests/hazards/{name}.ll"));
            let case = Case { launches: module.with_extension("json"), module, traps: false };
            trials.push(trial(format!("{name}::{format}-pocl7"), move || {
                case.run_on(Driver::Pocl7, format, &case.source())
            }));
        }
    }
    // OpenCL C cannot spell these names.
    let module = project_path("tests/hazards/kernel-names.ll");
    let case = Case { launches: module.with_extension("json"), module, traps: false };
    trials.push(trial("kernel-names::spv-intel-cpu".into(), move || {
        case.run_on(Driver::IntelCpu, "spv", &case.source())
    }));
    for module in files("tests/errors", &["ll", "spvasm"]) {
        trials.push(trial(name(&module).display().to_string(), move || refuse(&module)));
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}

fn trial(name: String, test: impl FnOnce() + Send + 'static) -> Trial {
    Trial::test(name, || {
        test();
        Ok(())
    })
}

fn interpret(case: &Case) {
    let output = feed(Command::new(PLANISH).arg("run").args([&case.module, &case.launches]), &[]);
    let printed = String::from_utf8_lossy(&output.stderr) + String::from_utf8_lossy(&output.stdout);
    let is_trapped = printed.starts_with("error: a trap is reached");
    assert_eq!((output.status.code(), is_trapped), (Some(case.traps.into()), case.traps), "{printed}");
}

impl Case {
    fn source(&self) -> Vec<u8> {
        std::fs::read(&self.module).unwrap()
    }

    /// Translates, with the interpreter checking each step.
    fn translate(&self, args: &[&str]) -> Vec<u8> {
        let mut command = Command::new(PLANISH);
        command.arg("translate").arg(&self.module).args(args);
        if !self.traps {
            command.arg("--verify").arg(&self.launches);
        }
        succeed(&mut command, &[])
    }

    fn valid_spirv(&self) -> Vec<u8> {
        let binary = self.translate(&["--to", "spv"]);
        assert_valid_spirv(&binary);
        binary
    }

    fn through_llvm(&self, args: &[&str]) {
        let output = self.translate(args);
        // Only LLVM 23 reads all that it writes.
        let verify = ["-cc1", "-triple", "spir64", "-disable-llvm-passes", "-emit-llvm-only", "-w", "-x", "ir", "-"];
        if let Some(mut clang) = tool("clang-23") {
            succeed(clang.args(verify), &output);
        }
    }

    fn run_on(&self, driver: Driver, format: &str, module: &[u8]) {
        if let Some(mut planish) = driver.command(PLANISH) {
            succeed(planish.args(["run", "-"]).arg(&self.launches).args(["--to", format, "--device"]), module);
        }
    }
}

/// The first line is `; error: LINE: words of the message`.
fn refuse(module: &Path) {
    let text = std::fs::read_to_string(module).unwrap();
    let stated = text.lines().next().and_then(|first| first.strip_prefix("; error: ")?.split_once(": "));
    let (line, words) = stated.expect("the first line states the error");
    let folder = tempfile::tempdir().unwrap();
    let output =
        feed(Command::new(PLANISH).arg("translate").arg(module).arg("-o").arg(folder.path().join("out.spv")), &[]);
    let message = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(1), "{message}");
    assert!(message.contains(&format!("{}:{line}:", module.display())), "{message}");
    // The file's name and the quoted line may hold the same words.
    let mut said = message.lines().filter(|line| line.starts_with("error") || line.trim_start().starts_with('='));
    assert!(said.any(|line| line.contains(words)), "{message}");
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}
