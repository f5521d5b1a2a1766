//! `planish translate`, and what `check` finds before and after it.

use crate::Folder;

#[test]
fn check_finds_nothing_once_the_cure_has_run() {
    let folder = Folder::new();
    folder.fail(
        "check k.ll --target intel-gpu",
        1,
        &["k.ll:20: in `findmin`: `insertvalue` with 3 indices; cured by flatten-composites"],
    );
    folder.write("mine.toml", folder.succeed("targets intel-gpu"));
    folder.succeed("translate k.ll -o k.spv --target mine.toml");
    assert_eq!(folder.succeed("check k.spv --target intel-gpu"), "");
}

#[test]
fn verbatim_changes_no_word_of_a_long_module() {
    let folder = Folder::new();
    // planish would refuse the pipe, and drop the unused constants.
    let constants: String = (0..9000).map(|value| format!("%c{value} = OpConstant %int {value}\n")).collect();
    let text = format!("OpCapability Pipes\n%pipe = OpTypePipe ReadOnly\n%int = OpTypeInt 32 0\n{constants}");
    folder.write("a.spvasm", &text);
    folder.succeed("translate a.spvasm --verbatim -o a.spv");
    let back = folder.succeed("translate a.spv --verbatim --to spvasm");
    assert!(back.contains("%1 = OpTypePipe ReadOnly\n") && back.ends_with("%uint_8999 = OpConstant %uint 8999\n"));

    folder.write("a.spvasm", text + "OpBogus");
    folder.write("old.spv", "kept");
    folder.fail("translate a.spvasm --verbatim -o old.spv", 1, &["a.spvasm:9004", "OpBogus"]);
    assert_eq!(folder.text("old.spv"), "kept");
    folder.fail("translate k.ll --verbatim -o k.spv", 1, &["not SPIR-V"]);
    folder.fail("translate a.spv --verbatim --target none -o b.spv", 2, &["--target"]);
}
