//! Keeps the table in docs/support.md true.

use crate::{compile_opencl, try_translate};
use planish::{ErrorKind, Format};
use planish_testkit::project_path;

const FORMATS: [Format; 3] = [Format::Spirv, Format::OpenclC, Format::Llvm];

fn example(link: &str) -> Option<Vec<u8>> {
    let path = project_path("docs").join(link);
    if link.ends_with(".cl") { compile_opencl("clang-22", "-O2", &path) } else { Some(std::fs::read(path).unwrap()) }
}

#[test]
fn each_example_is_taken_or_refused_as_the_table_says() {
    let page = std::fs::read_to_string(project_path("docs/support.md")).unwrap();
    let rows: Vec<Vec<&str>> = page
        .lines()
        .filter(|line| line.contains("](../tests/"))
        .map(|line| line.split('|').map(str::trim).collect())
        .collect();
    assert!(rows.len() > 40);
    for row in rows {
        let link = row[2].split(['(', ')']).nth(1).unwrap();
        let Some(module) = example(link) else { continue };
        let outcomes = FORMATS.map(|format| match try_translate(&module, format, |_| {}) {
            Ok(_) => "yes",
            Err(error) if error.kind == ErrorKind::Unsupported => "no",
            Err(error) => panic!("{link}: {error}"),
        });
        assert_eq!(outcomes, row[3..6], "{}", row[1]);
    }
}
