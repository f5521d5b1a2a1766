//! Shipped and user-written target profiles.

use crate::{refusal, translate};
use planish::{Format, Input, Position, Target};
use planish_testkit::{files, project_file};

#[test]
fn each_shipped_workaround_has_its_evidence() {
    for (name, _) in Target::shipped() {
        for workaround in name.parse::<Target>().unwrap().workarounds {
            assert!(![&workaround.driver, &workaround.version, &workaround.fault].iter().any(|text| text.is_empty()));
            let bytes = project_file(&workaround.input);
            let findings = planish::check(Input::new("input", &bytes), None, &[workaround.pass]).unwrap();
            assert!(!findings.is_empty(), "{name}: {} has nothing for {}", workaround.input, workaround.pass.name());
        }
    }
}

#[test]
fn a_profile_reads_the_same_however_it_was_saved() {
    let clean = "description = \"ドライバ\"\n[[workaround]]\npass = \"flatten-arrays\"\n";
    for saved in [clean.to_owned(), clean.replace('\n', "\r\n"), format!("\u{FEFF}{}", clean.trim_end())] {
        let target = Target::from_profile(Input::new("mine.toml", &saved)).unwrap();
        assert_eq!((&*target.description, target.workarounds[0].pass.name()), ("ドライバ", "flatten-arrays"));
    }
}

#[test]
fn an_unknown_key_or_pass_gets_the_valid_ones() {
    let cases = [
        ("\ncolour = 1", "`description`, `spirv`, `opencl-c`, `workaround`"),
        ("[spirv]\nhalves = true", "`generic-pointers`"),
        ("[[workaround]]\npass = \"flatten-array\"", "did you mean `flatten-arrays`"),
    ];
    for (profile, wanted) in cases {
        let error = Target::from_profile(Input::new("mine.toml", profile)).unwrap_err();
        assert!(error.message.contains(wanted), "{error}");
        assert_eq!(error.location.position, Some(Position::Line(2)));
    }
}

#[test]
fn a_required_rewrite_that_cannot_be_made_is_an_error() {
    let source = "
@bits = global <4 x i1> zeroinitializer";
    let error = refusal(source, Format::Llvm, |options| options.target = "dxil".parse().ok());
    assert!(error.to_string().starts_with("test:2: target `dxil` does not take @bits"), "{error}");
}

#[test]
fn check_finds_nothing_in_what_was_translated_for_the_target() {
    for folder in ["core", "languages", "llvm23", "reports"] {
        for path in files(&format!("tests/cases/{folder}"), &["ll", "spvasm"]) {
            let output = translate(std::fs::read(&path).unwrap(), Format::Spirv);
            let findings = planish::check(Input::new("output", &output), None, &[]).unwrap();
            assert!(findings.is_empty(), "{}: {}", path.display(), findings[0]);
        }
    }
}
