//! `planish run`.

use crate::{FOUND, Folder, assert_ends};
use planish_testkit::Driver;

#[test]
fn each_difference_is_reported() {
    let folder = Folder::new();
    folder.write("wrong.json", folder.text("k.json").replace(r#""count": 3"#, r#""count": 3, "expect": [0, null, 3]"#));
    folder.fail(
        "run k.ll wrong.json",
        1,
        &["argument 0[0] is -1.5, expected 0.0", "argument 0[2] is 2.0, expected 3.0"],
    );
}

#[test]
fn a_launch_that_does_not_fit_names_the_argument() {
    let folder = Folder::new();
    let changes = [
        (
            r#""u32", "value": [2]"#,
            r#""u64", "value": [2]"#,
            "argument 2 (`rows`) is a value of 8 bytes; expected a `value` of 4 bytes",
        ),
        (r#""count": 3"#, r#""value": [3]"#, "argument 0 (`result`) is a value of 4 bytes; expected a `buffer`"),
        (r#""count": 3"#, r#""cont": 3"#, "argument 0: unknown field `cont`"),
        (r#""count": 3"#, r#""count": 9999999999"#, "argument 0: the launch's buffers hold more than"),
        ("2.5", r#""2.5""#, r#"argument 1: "2.5" is no f32"#),
        (r#""u32", "value": [3]"#, r#""int", "value": [3]"#, "argument 3: `type` is int; expected one of i8"),
        (r#""findmin""#, r#""findmax""#, "did you mean `findmin`"),
        (r#""findmin""#, r#""other""#, "its kernels are: findmin"),
        ("[1]", "[1, 0]", "`global` has a size of 0"),
    ];
    for (old, new, words) in changes {
        folder.write("bad.json", folder.text("k.json").replace(old, new));
        folder.fail("run k.ll bad.json", 1, &["bad.json:", words]);
    }
}

#[test]
fn a_name_stays_text_on_one_line() {
    let folder = Folder::new();
    folder.write("k.ll", folder.text("k.ll").replace("@findmin", r#"@"求\22*/\5C\0A\1B""#));
    folder.write("k.json", folder.text("k.json").replace("findmin", r#"求\"*/\\\n\u001b"#));
    assert!(folder.succeed("run k.ll k.json").starts_with(&FOUND.replace("findmin", r#"求"*/\\n\u{1b}"#)));
    let findings = assert_ends(&mut folder.command("check k.ll"), 1, &["求"]);
    assert!(findings.lines().all(|line| line.starts_with("k.ll:")), "{findings}");
}

#[test]
fn an_unknown_device_gets_the_list_of_devices() {
    let folder = Folder::new();
    for (name, status, words) in [("", 0, &[FOUND][..]), ("abacus", 1, &["no OpenCL device matches `abacus`", "PoCL"])]
    {
        let Some(mut run) = folder.on_driver(Driver::Pocl3, &format!("run k.ll k.json --device {name}")) else {
            return;
        };
        assert_ends(&mut run, status, words);
    }
}
