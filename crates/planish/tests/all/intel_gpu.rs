//! The faults of Intel's GPU compiler, as seen in the code that it dumps. No GPU is needed.

use crate::translate;
use planish::Format;
use planish_testkit::{files, project_path, succeed, tool};
use std::fs;
use std::path::Path;

/// The dumped file that ends in `suffix`, after the module is built for Gen12LP.
fn dumped(module: &Path, suffix: &str) -> Option<String> {
    let (mut ocloc, folder) = (tool("ocloc")?, tempfile::tempdir().unwrap());
    fs::write(folder.path().join("k.spv"), translate(fs::read(module).unwrap(), Format::Spirv)).unwrap();
    ocloc.args(["compile", "-q", "-file", "k.spv", "-spirv_input", "-device", "tgllp"]).current_dir(&folder);
    succeed(ocloc.env("IGC_ShaderDumpEnable", "1").env("IGC_DumpToCustomDir", folder.path()), &[]);
    let mut paths = fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().path());
    let path = paths.find(|path| path.to_string_lossy().ends_with(suffix)).expect("the compiler dumps its code");
    Some(fs::read_to_string(path).unwrap())
}

/// The lines between each backward branch and its label.
fn loop_bodies(assembly: &str) -> Vec<Vec<&str>> {
    let lines: Vec<&str> = assembly.lines().map(|line| line.split("//").next().unwrap().trim()).collect();
    let body = |(end, line): (usize, &&str)| {
        let mut words = line.split_whitespace().skip_while(|word| !["while", "jmpi"].contains(word));
        let start = words.find_map(|word| lines[..end].iter().position(|line| line.strip_suffix(':') == Some(word)))?;
        Some(lines[start..end].to_vec())
    };
    lines.iter().enumerate().filter_map(body).collect()
}

#[test]
fn endless_loops_keep_their_bodies() {
    let mut modules = files("tests/hazards", &["ll", "spt"]);
    modules.retain(|path| path.file_name().unwrap().to_string_lossy().starts_with("endless"));
    assert!(modules.len() >= 6);
    for module in modules {
        let Some(assembly) = dumped(&module, "entry_0001.asm") else { return };
        let is_store =
            |line: &&str| line.contains("send.dc1") && line.contains(" null ") && line.find(" null ") < line.find(" r");
        let has_work = |body: &Vec<&str>| body.iter().any(|line| is_store(line) || line.contains("call "));
        let bodies = loop_bodies(&assembly);
        assert!(!bodies.is_empty() && bodies.iter().all(has_work), "{}:\n{assembly}", module.display());
    }
}

#[test]
fn a_nested_insert_keeps_both_stores() {
    for name in ["nested-insert-lost-store.ll", "nested-insert-lost-store.spt"] {
        let Some(code) = dumped(&project_path("tests/hazards").join(name), "_optimized.ll") else { return };
        let stores = code.lines().filter(|line| line.trim().starts_with("store ") && line.contains("addrspace(1)"));
        assert_eq!(stores.count(), 2, "{name}:\n{code}");
    }
}
