//! Help, completions, and what a misspelt name gets.

use crate::{Folder, assert_ends};
use planish_testkit::{assert_has, assert_lacks, project_file, project_path, succeed};

#[test]
fn wrong_usage_lists_the_valid_names() {
    let folder = Folder::new();
    folder.fail("translate k.ll -o k.txt", 2, &["--to", "spvasm"]);
    folder.fail("translate k.ll --to cl --pass split-struct", 2, &["did you mean `split-structs`", "scalarize-data"]);
    folder.fail("transalte k.ll", 2, &["'translate'"]);
    folder.fail("check k.ll --trget pocl", 2, &["'--target'"]);
    folder.fail("llc -filetyp=obj k.ll", 1, &["--filetype"]);
    folder.fail("diagnose k.ll k.json --timeout 0", 2, &["--timeout"]);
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
fn each_command_has_help_with_an_example() {
    let folder = Folder::new();
    let overview = folder.succeed("--help");
    let listed = overview.lines().skip_while(|line| *line != "Commands:").skip(1).take_while(|line| !line.is_empty());
    let commands: Vec<&str> =
        listed.filter_map(|line| line[2..].split(' ').next()).filter(|name| !["", "help"].contains(name)).collect();
    assert!(commands.contains(&"translate") && commands.contains(&"llc"), "{overview}");
    for command in commands {
        let help = folder.succeed(&format!("{command} --help"));
        assert_has(help.split_once("\nExample").expect(&help).1, &[&format!("planish {command} ")]);
        assert_eq!(folder.succeed(&format!("help {command}")), help);
    }
}

#[test]
fn each_pass_is_listed_and_documented() {
    let (overview, page) =
        (Folder::new().succeed("targets"), String::from_utf8(project_file("docs/passes.md")).unwrap());
    for name in planish::Pass::all().map(planish::Pass::name) {
        assert_has(&overview, &[&format!("\n  {name}  ")]);
        assert_has(&page, &[&format!("\n| `{name}` |")]);
    }
}

#[test]
fn completions_know_the_names() {
    for shell in ["bash", "zsh", "fish"] {
        let script = Folder::new().succeed(&format!("completions {shell}"));
        assert_has(&script, &["flatten-arrays", "intel-gpu"]);
        assert_lacks(&script, &["on-driver"]);
    }
}

#[test]
fn bash_completes_commands_and_values() {
    let folder = Folder::new();
    let complete =
        r#"COMP_WORDS=("$@") COMP_CWORD=$(($# - 1)); _planish planish "${@: -1}" "${@: -2:1}"; echo "${COMPREPLY[*]}""#;
    folder.write("complete", folder.succeed("completions bash") + complete);
    for (typed, offered) in
        [("tr", "translate\n"), ("translate --to spv", "spv spvasm\n"), ("targets i", "intel-gpu\n")]
    {
        assert_eq!(assert_ends(&mut folder.shell(&format!("bash complete planish {typed}")), 0, &[]), offered);
    }
}

#[test]
fn the_first_command_of_the_readme_prints_what_it_says() {
    let readme = String::from_utf8(project_file("README.md")).unwrap();
    let blocks: Vec<&str> =
        readme.split("```").skip(1).step_by(2).map(|block| block.split_once('\n').unwrap().1).collect();
    let folder = Folder::new();
    let mut command = folder.shell(&blocks[0].replace("cargo run -q --", "planish"));
    assert_eq!(String::from_utf8(succeed(command.current_dir(project_path("")), &[])).unwrap(), blocks[1]);
}

#[test]
fn a_misspelt_extension_gets_a_suggestion_and_one_that_is_not_used_passes() {
    let folder = Folder::new();
    let line = |list: &str| format!("translate k.ll -o k.spv --spirv-ext={list}");
    for slip in ["+SPV_KHR_linkonce_ord", "-all,spv_khr_linkonce_odr", "linkonce_odr", "+SPV_KHR_linkonce_odr+all"] {
        folder.fail(&line(slip), 2, &["did you mean"]);
    }
    folder.fail(&line("none"), 2, &["unknown extension `none`"]);
    folder.succeed(&line("-all,+SPV_KHR_float_controls2,+SPV_EXT_shader_atomic_float16_add,+SPV_INTEL_subgroups,khr"));
}
