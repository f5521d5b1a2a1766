//! `planish reduce`.

use crate::{Folder, PLANISH, assert_ends};
use planish_testkit::{feed, tool};

#[test]
fn a_stream_gets_only_the_last_result() {
    let folder = Folder::new();
    assert_ends(&mut folder.command("reduce k.ll -o /dev/stdout --test 'grep -q udiv {}' > small.ll"), 0, &[]);
    assert_eq!(folder.text("small.ll").lines().filter(|line| line.starts_with("define")).count(), 1);
}

#[test]
fn the_temporary_folder_may_have_any_name_and_is_left_empty() {
    let folder = Folder::new();
    let (scratch, before) = (folder.path("a b'\";$(touch oops)"), folder.text("k.ll"));
    std::fs::create_dir(&scratch).unwrap();
    let test = r#"test -f '{}' && test -f "{}" && grep -q fcmp {}"#;
    let mut command = folder.command(r#"reduce k.ll -o small.ll --test "$TEST""#);
    assert_ends(command.env("TEST", test).env("TMPDIR", &scratch), 0, &[]);
    assert_eq!(folder.text("small.ll").lines().filter(|line| line.starts_with("  ")).count(), 2);
    assert!(folder.text("k.ll") == before && !folder.path("oops").exists() && scratch.read_dir().unwrap().count() == 0);
}

#[test]
fn a_test_that_hangs_counts_as_failed() {
    let line = "reduce k.ll -o small.ll --timeout 0.1 --test 'sleep 600 < {}'";
    Folder::new().fail(line, 1, &["does not hold for the input", "ran past --timeout"]);
}

#[test]
fn what_keeps_it_from_starting_is_named() {
    let folder = Folder::new();
    folder.fail("reduce k.ll -o small.ll --test false", 2, &["{}"]);
    folder.fail("reduce k.ll -o ./k.ll --test {}", 1, &["replace the input"]);
    folder.fail("reduce k.ll -o small.ll --test {}", 1, &["does not hold for the input", "exit status: 126"]);
    assert!(!folder.path("small.ll").exists());
}

#[test]
fn an_interruption_leaves_the_best_so_far() {
    let folder = Folder::new();
    let line = "reduce k.ll -o small.ll --test 'grep -q define {} || { kill -INT $PPID; sleep 600; }'";
    folder.fail(line, 1, &["interrupted"]);
    assert!(folder.text("small.ll").contains("define"));
}

#[test]
fn progress_is_drawn_only_on_a_terminal_that_can_erase_it() {
    let folder = Folder::new();
    let line = format!("'{PLANISH}' reduce k.ll -o small.ll --test 'sleep 2; false {{}}'");
    let shown = |terminal: &str, line: &str| {
        let mut script = tool("script")?;
        let output = feed(script.args(["-qc", line, "/dev/null"]).env("TERM", terminal).current_dir(&folder.0), &[]);
        Some(String::from_utf8(output.stdout).unwrap())
    };
    let Some(drawn) = shown("xterm", &line) else { return };
    let (progress, rest) = drawn.rsplit_once("\r\x1b[K").unwrap();
    assert!(progress.contains(" s: testing the input") && rest.contains("does not hold"), "{drawn:?}");
    for plain in [shown("dumb", &line), shown("xterm", &format!("{line} 2>&1 | cat"))].into_iter().flatten() {
        assert!(plain.contains("does not hold") && !plain.contains("testing the input"), "{plain:?}");
    }
}
