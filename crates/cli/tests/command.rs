//! The command as users meet it: files, streams, messages and exit statuses.

use planish_testkit::{Driver, feed, project_path, succeed};
use std::fs;
use std::path::PathBuf;
use std::process::Command;
use tempfile::TempDir;

const PLANISH: &str = env!("CARGO_BIN_EXE_planish");

/// A folder that holds the example as `k.ll` and `k.json`.
struct Folder(TempDir);

impl Folder {
    fn new() -> Folder {
        let folder = Folder(tempfile::tempdir().unwrap());
        for extension in ["ll", "json"] {
            fs::copy(project_path(&format!("examples/findmin.{extension}")), folder.path(&format!("k.{extension}")))
                .unwrap();
        }
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents).unwrap();
    }

    fn text(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn command(&self, line: &str) -> Command {
        let mut command = Command::new(PLANISH);
        command.args(line.split(' ')).current_dir(&self.0);
        command
    }

    #[track_caller]
    fn succeed(&self, line: &str) -> String {
        let output = feed(&mut self.command(line), &[]);
        assert_eq!((output.status.code(), String::from_utf8_lossy(&output.stderr)), (Some(0), "".into()));
        String::from_utf8(output.stdout).unwrap()
    }

    #[track_caller]
    fn fail(&self, line: &str, status: i32, words: &[&str]) {
        let output = feed(&mut self.command(line), &[]);
        let printed = String::from_utf8_lossy(&output.stdout) + String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.code() == Some(status) && words.iter().all(|words| printed.contains(words)),
            "{}: {printed}",
            output.status
        );
    }
}

const FOUND: &str = "findmin: argument 0 = [-1.5, 1.0, 2.0]\n";

#[test]
fn every_format_is_told_from_its_content_and_runs() {
    let folder = Folder::new();
    for format in ["ll", "bc", "spv", "spvasm", "spt"] {
        assert_eq!(folder.succeed(&format!("translate k.ll --to {format} -o misnamed.cl --verify k.json")), "");
        assert!(folder.succeed("run misnamed.cl k.json").starts_with(FOUND), "{format}");
    }
}

#[test]
fn text_gives_the_same_result_however_it_was_saved() {
    let folder = Folder::new();
    let ways: [fn(String) -> String; 5] = [
        |text| text.replace('\n', "\r\n"),
        |text| text.replace('\n', "\r"),
        |text| text.replace('\n', "\r") + "\n",
        |text| format!("\u{FEFF}{text}"),
        |text| text.trim_end().into(),
    ];
    for format in ["ll", "spvasm", "spt"] {
        let clean = format!("; A comment.\n{}", folder.succeed(&format!("translate k.ll --to {format}")));
        folder.write("clean", &clean);
        for saved in ways {
            folder.write("模块", saved(clean.clone()));
            folder.write("saved.json", saved(folder.text("k.json")));
            assert_eq!(folder.succeed("translate 模块 --to cl"), folder.succeed("translate clean --to cl"));
            assert!(folder.succeed("run 模块 saved.json").starts_with(FOUND));
            if format != "ll" {
                let respelled = |name: &str| folder.succeed(&format!("translate {name} --verbatim --to spt"));
                assert_eq!(respelled("模块"), respelled("clean"));
            }
        }
    }
}

#[test]
fn a_lone_carriage_return_ends_a_comment_as_in_llvm() {
    let folder = Folder::new();
    folder.write("mixed.ll", "\ndefine void @f(ptr %p) { ; }\r store i8 7, ptr %p ; note\r ret void\n}\n");
    assert!(folder.succeed("translate mixed.ll --to ll").contains("store i8 7"));
}

#[test]
fn a_profile_means_the_same_however_it_was_saved() {
    let folder = Folder::new();
    let profile = folder.succeed("targets intel-gpu");
    folder.write("目标.txt", format!("\u{FEFF}{}", profile.trim_end().replace('\n', "\r\n")));
    let translated = |target: &str| folder.succeed(&format!("translate k.ll --to ll --target {target}"));
    assert!(translated("目标.txt") == translated("intel-gpu") && translated("intel-gpu") != translated("none"));
}

#[test]
fn tiny_files_past_the_limits_are_refused_in_little_memory() {
    let folder = Folder::new();
    let launch = r#"{"kernel": "k", "global": [1], "args": [{"type": "u8", "count": 1000000000}]}"#;
    let kernel = |body: &str| format!("define spir_kernel void @k(ptr addrspace(1) %p) {{\n{body}\nret void\n}}");
    let stored = |ty: &str| kernel(&format!("store {ty} zeroinitializer, ptr addrspace(1) %p"));
    let many_ids = [0x0723_0203, 0x0001_0000, 0, u32::MAX, 0].map(u32::to_le_bytes).concat();
    let texts = [
        ("run k.ll tiny", format!(r#"{{"launches": [{}]}}"#, [launch; 20].join(",")), "all launches"),
        ("translate tiny --to cl", stored("[1000000000 x i7]"), "65536"),
        ("translate tiny --to cl", stored("[1000000000000 x i32]"), "bytes"),
        ("translate tiny --to cl", stored("i8000000"), "4096"),
        ("translate tiny --to cl", stored("<1000000000 x i8>"), "4096"),
        ("translate tiny --to cl", stored(&format!("{}i8{}", "{".repeat(300), "}".repeat(300))), "256 deep"),
    ];
    let texts = texts.map(|(line, text, words)| (line, text.into_bytes(), words));
    for (line, bytes, words) in texts.into_iter().chain([("translate tiny --to cl", many_ids, "id bound")]) {
        folder.write("tiny", bytes);
        let mut capped = Command::new("sh");
        capped.args(["-c", &format!("ulimit -v 2000000 && exec \"$0\" {line}"), PLANISH]).current_dir(&folder.0);
        let output = feed(&mut capped, &[]);
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(1) && message.lines().next().unwrap().contains(words), "{message}");
    }
}

#[test]
fn an_empty_pipe_is_no_module() {
    Folder::new().fail("translate - --to spv", 1, &["<stdin> is empty"]);
}

#[test]
fn utf_16_is_named() {
    let folder = Folder::new();
    folder.write("k.toml", "description = ''");
    for (name, line) in
        [("k.toml", "check k.ll --target k.toml"), ("k.json", "run k.ll k.json"), ("k.ll", "check k.ll")]
    {
        let text = format!("\u{FEFF}{}", folder.text(name));
        folder.write(name, text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>());
        folder.fail(line, 1, &[name, "UTF-16"]);
    }
}

#[test]
fn bad_input_leaves_an_old_output_as_it_was() {
    let folder = Folder::new();
    folder.write("bad.ll", folder.text("k.ll").replace("udiv i32", "udiv float"));
    folder.write("out.spv", "old");
    folder.fail("translate bad.ll -o out.spv", 1, &["bad.ll:17"]);
    assert_eq!(folder.text("out.spv"), "old");
    assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 4);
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

#[test]
fn a_stream_gets_only_the_last_result_of_a_reduction() {
    let folder = Folder::new();
    let mut command = folder.command("reduce k.ll -o /dev/stdout --test");
    command.arg("grep -q udiv {}").stdout(fs::File::create(folder.path("small.ll")).unwrap());
    assert!(command.status().unwrap().success());
    assert_eq!(folder.text("small.ll").lines().filter(|line| line.starts_with("define")).count(), 1);
}

#[test]
fn a_failed_write_is_an_error() {
    let folder = Folder::new();
    folder.fail("translate k.ll --to cl -o /dev/full", 1, &["cannot write /dev/full", "No space"]);
    folder.fail("translate k.ll -o nowhere/k.cl", 1, &["cannot write nowhere/k.cl", "no file can be made in"]);
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = folder.command("translate k.ll --to cl").stdout(writer).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8(output.stderr).unwrap().contains("cannot write to standard output"));
}

#[test]
fn wrong_usage_lists_the_valid_names() {
    let folder = Folder::new();
    folder.fail("translate k.ll -o k.txt", 2, &["--to", "spvasm"]);
    folder.fail("translate k.ll --to cl --pass split-struct", 2, &["did you mean `split-structs`", "scalarize-data"]);
    folder.fail("check k.ll --target amd", 2, &["portable", "dxil"]);
    folder.fail("check k.ll --target intel", 2, &["did you mean `intel-gpu`"]);
    folder.fail("translate k.ll --to spirv", 2, &["did you mean `spv`"]);
}

#[test]
fn a_misspelt_key_gets_a_suggestion() {
    let folder = Folder::new();
    folder.write("k.toml", "[spirv]\ngeneric-pointer = true");
    folder.fail("check k.ll --target k.toml", 1, &["k.toml:2", "did you mean `generic-pointers`"]);
    folder.write("k.json", folder.text("k.json").replace("count", "cuont"));
    folder.fail("run k.ll k.json", 1, &["did you mean `count`"]);
}

#[test]
fn source_code_and_foreign_binaries_are_named() {
    let folder = Folder::new();
    folder.write("k.cl", "// Empty.\n__kernel void k(void) {}");
    folder.fail("check k.cl", 1, &["k.cl:1", "clang"]);
    folder.write("k.o", b"\x7FELF\x02\x01\x01\0\xFF");
    folder.fail("check k.o", 1, &["neither LLVM bitcode nor SPIR-V"]);
}

#[test]
fn help_and_completions_know_the_names() {
    let folder = Folder::new();
    let overview = folder.succeed("targets");
    assert!(planish::Pass::all().all(|pass| overview.contains(&format!("\n  {}  ", pass.name()))));
    assert_eq!(folder.succeed("help llc"), folder.succeed("llc --help"));
    for shell in ["bash", "zsh", "fish"] {
        let script = folder.succeed(&format!("completions {shell}"));
        assert!(["flatten-arrays", "intel-gpu"].iter().all(|name| script.contains(name)), "{shell}");
    }
}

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
fn run_reports_each_difference() {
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
        (r#""findmin""#, r#""findmax""#, "its kernels are: findmin"),
        ("[1]", "[1, 0]", "`global` has a size of 0"),
    ];
    for (old, new, words) in changes {
        folder.write("bad.json", folder.text("k.json").replace(old, new));
        folder.fail("run k.ll bad.json", 1, &["bad.json:", words]);
    }
}

#[test]
fn an_unknown_device_gets_the_list_of_devices() {
    let folder = Folder::new();
    let Some(mut command) = Driver::Pocl3.command(PLANISH) else { return };
    command.args(["run", "k.ll", "k.json", "--device"]).current_dir(&folder.0);
    assert!(succeed(&mut command, &[]).starts_with(FOUND.as_bytes()));
    let message = String::from_utf8(feed(command.arg("abacus"), &[]).stderr).unwrap();
    assert!(message.contains("no OpenCL device matches `abacus`") && message.contains("PoCL"), "{message}");
}

#[test]
fn reduce_takes_any_folder_name_and_gives_up_on_a_test_that_hangs() {
    let folder = Folder::new();
    let (scratch, before) = (folder.path("a b'\";$(touch oops)"), folder.text("k.ll"));
    fs::create_dir(&scratch).unwrap();
    let test = "test -f '{}' && test -f \"{}\" && (grep -q define {} || sleep 600) && grep -q fcmp {}";
    let mut command = folder.command("reduce k.ll -o small.ll --timeout 2 --test");
    succeed(command.arg(test).env("TMPDIR", &scratch), &[]);
    assert_eq!(folder.text("small.ll").lines().filter(|line| line.starts_with("  ")).count(), 2);
    assert!(folder.text("k.ll") == before && !folder.path("oops").exists() && scratch.read_dir().unwrap().count() == 0);
}

#[test]
fn reduce_says_why_it_cannot_start_and_keeps_its_best_when_interrupted() {
    let folder = Folder::new();
    folder.fail("reduce k.ll -o small.ll --test false", 2, &["{}"]);
    folder.fail("reduce k.ll -o ./k.ll --test {}", 1, &["replace the input"]);
    folder.fail("reduce k.ll -o small.ll --test {}", 1, &["does not hold for the input", "exit status: 126"]);
    assert!(!folder.path("small.ll").exists());
    let test = "grep -q define {} || { kill -INT $PPID; sleep 600; }";
    let output = feed(folder.command("reduce k.ll -o small.ll --test").arg(test), &[]);
    assert!(
        String::from_utf8_lossy(&output.stderr).contains("interrupted") && folder.text("small.ll").contains("define")
    );
}

#[test]
fn verbatim_changes_no_word_of_a_long_module() {
    let folder = Folder::new();
    // Planish would refuse the pipe, and drop the unused constants.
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
