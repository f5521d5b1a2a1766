//! An output is written whole or not at all, and a failed write is an error.

use crate::{Folder, assert_ends};

#[test]
fn bad_input_leaves_an_old_output_as_it_was() {
    let folder = Folder::new();
    folder.write("bad.ll", folder.text("k.ll").replace("udiv i32", "udiv float"));
    folder.write("out.spv", "old");
    folder.fail("translate bad.ll -o out.spv", 1, &["bad.ll:17"]);
    assert_eq!(folder.text("out.spv"), "old");
    assert_eq!(folder.file_count(), 4);
}

#[test]
fn the_output_may_be_the_input_or_a_link() {
    let folder = Folder::new();
    let expected = folder.succeed("translate k.ll --to ll --pass flatten-composites");
    std::os::unix::fs::symlink("k.ll", folder.path("link.ll")).unwrap();
    folder.succeed("translate k.ll -o link.ll --pass flatten-composites");
    assert!(folder.path("link.ll").is_symlink());
    assert_eq!(folder.text("k.ll"), expected);
    std::os::unix::fs::symlink("new.ll", folder.path("ahead.ll")).unwrap();
    folder.succeed("translate k.ll -o ahead.ll");
    assert_eq!(folder.text("new.ll"), expected);
}

#[test]
fn no_output_replaces_a_file_that_it_cannot_stand_for() {
    let folder = Folder::new();
    folder.write("k.toml", "description = ''");
    folder.write("misnamed.spv", folder.text("k.ll"));
    for (line, name) in [
        ("translate k.ll --to ll --verify k.json -o k.json", "k.json"),
        ("translate k.ll --to ll --target k.toml -o ./k.toml", "k.toml"),
        ("reduce k.ll --launch k.json -o k.json --test {}", "k.json"),
        ("llvm-spirv misnamed.spv", "misnamed.spv"),
    ] {
        let before = folder.text(name);
        folder.fail(line, 1, &["replace the input", name]);
        assert_eq!(folder.text(name), before);
    }
    folder.write("pocl", "an old output, not a profile");
    folder.succeed("translate k.ll --to cl --target pocl -o pocl");
}

/// Each takes `-o`, and writes more than 1,024 bytes.
const WRITERS: [&str; 5] = [
    "translate k.ll --to spvasm",
    "translate k.spv --verbatim --to spvasm",
    "reduce k.ll --test 'grep -q udiv {}'",
    "llvm-spirv k.ll",
    "llc k.ll",
];

fn with_spirv() -> Folder {
    let folder = Folder::new();
    folder.succeed("translate k.ll -o k.spv");
    folder
}

#[test]
fn a_full_disk_or_a_folder_that_takes_no_file_is_an_error() {
    let folder = with_spirv();
    for line in WRITERS {
        folder.fail(&format!("{line} -o /dev/full"), 1, &["cannot write /dev/full", "No space"]);
        // No mode protects a folder from root, but nobody can make a file in /proc.
        for place in ["nowhere", "/proc"] {
            folder.fail(
                &format!("{line} -o {place}/out"),
                1,
                &[&format!("cannot write {place}/out"), "no file can be made in"],
            );
        }
    }
    folder.fail("link /proc", 1, &["cannot make the link /proc/"]);
}

#[test]
fn a_write_that_fails_halfway_leaves_the_old_file_and_no_other() {
    let folder = with_spirv();
    folder.write("out", "old");
    for line in WRITERS {
        let script = format!("ulimit -f 1 && exec planish {line} -o out");
        assert_ends(&mut folder.shell(&script), 1, &["File too large"]);
        assert_eq!((&*folder.text("out"), folder.file_count()), ("old", 4), "{line}");
    }
}

#[test]
fn a_closed_pipe_or_a_full_standard_output_is_an_error() {
    let folder = with_spirv();
    let printers = ["check k.ll", "run k.ll k.json", "spirv2clc k.spv", "targets", "completions bash", "--help"];
    for line in WRITERS.map(|line| format!("{line} -o -")).into_iter().chain(printers.map(String::from)) {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        assert_ends(folder.command(&line).stdout(writer), 1, &["cannot write to standard output", "Broken pipe"]);
        folder.fail(&format!("{line} > /dev/full"), 1, &["cannot write to standard output", "No space"]);
    }
}

#[test]
fn a_module_may_be_respelled_onto_itself() {
    let folder = with_spirv();
    let expected = folder.succeed("translate k.spv --verbatim --to spt");
    folder.succeed("translate k.spv --verbatim --to spt -o k.spv");
    assert_eq!(folder.text("k.spv"), expected);
}

#[test]
fn a_drop_in_command_takes_a_name_that_is_not_utf8() {
    let folder = Folder::new();
    let script = r#"name=$(printf 'caf\351') && planish llc k.ll "-o=$name" && test -s "$name""#;
    assert_ends(&mut folder.shell(script), 0, &[]);
}

#[test]
fn closed_standard_streams_change_no_output() {
    let folder = Folder::new();
    assert_ends(&mut folder.shell("planish translate k.ll -o out.cl <&- >&- 2>&-"), 0, &[]);
    assert_eq!(folder.text("out.cl"), folder.succeed("translate k.ll --to cl"));
}
