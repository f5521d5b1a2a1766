//! An input means the same however it was saved or named, and what is no input is named.

use crate::{FOUND, Folder};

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
            for line in ["translate @ --to cl", "check @ --target none", "llc @ -o -", "spirv2clc @"] {
                let [saved, clean] = ["模块", "clean"].map(|name| folder.succeed(&line.replace('@', name)));
                assert_eq!(saved, clean, "{line}");
            }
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
fn source_code_and_foreign_binaries_are_named() {
    let folder = Folder::new();
    folder.write("k.cl", "// Empty.\n__kernel void k(void) {}");
    folder.fail("check k.cl", 1, &["k.cl:1", "clang"]);
    folder.write("k.o", b"\x7FELF\x02\x01\x01\0\xFF");
    folder.fail("check k.o", 1, &["neither LLVM bitcode nor SPIR-V"]);
}

#[test]
fn an_empty_pipe_is_no_module() {
    for line in ["translate - --to spv", "check -", "llvm-spirv", "llvm-spirv -r", "spirv2clc -"] {
        Folder::new().fail(line, 1, &["<stdin> is empty"]);
    }
}

#[test]
fn utf_16_is_named_by_each_command() {
    let folder = Folder::new();
    let readers = [
        (folder.text("k.ll"), &["translate wide --to cl", "check wide", "run wide k.json", "diagnose wide k.json"][..]),
        (folder.text("k.ll"), &["reduce wide -o small.ll --test {}", "llvm-spirv wide", "llc wide", "spirv2clc wide"]),
        (
            folder.succeed("translate k.ll --to spvasm"),
            &["translate wide --verbatim --to spt", "llvm-spirv -to-binary wide"],
        ),
        (folder.text("k.json"), &["run k.ll wide", "translate k.ll --to cl --verify wide", "diagnose k.ll wide"]),
        (folder.succeed("targets pocl"), &["check k.ll --target wide", "translate k.ll --to cl --target wide"]),
    ];
    for (text, lines) in readers {
        for (mark, order) in [("\u{FEFF}", u16::to_le_bytes as fn(u16) -> [u8; 2]), ("", u16::to_be_bytes)] {
            folder.write("wide", format!("{mark}{text}").encode_utf16().flat_map(order).collect::<Vec<u8>>());
            lines.iter().for_each(|line| folder.fail(line, 1, &["wide:1", "UTF-16"]));
        }
    }
}
