//! Keeps include/planish.h true. Set `BLESS` to write it anew.

use planish_testkit::project_path;

#[test]
fn the_header_is_what_the_source_gives() {
    let mut config = cbindgen::Config { language: cbindgen::Language::C, ..Default::default() };
    config.header =
        Some("/* planish's C interface: link with -lplanish_c. Generated from src/native.rs; do not edit. */".into());
    config.include_guard = Some("PLANISH_H".into());
    (config.no_includes, config.sys_includes) = (true, vec!["stddef.h".into(), "stdint.h".into()]);
    (config.cpp_compat, config.usize_is_size_t) = (true, true);
    config.enumeration.rename_variants = cbindgen::RenameRule::QualifiedScreamingSnakeCase;
    let source = cbindgen::Builder::new().with_config(config).with_src(project_path("crates/c/src/native.rs"));
    let mut header = Vec::new();
    source.generate().unwrap().write(&mut header);

    let path = project_path("crates/c/include/planish.h");
    if std::env::var_os("BLESS").is_some() {
        std::fs::write(&path, &header).unwrap();
    }
    assert_eq!(std::fs::read_to_string(path).unwrap(), String::from_utf8(header).unwrap());
}
