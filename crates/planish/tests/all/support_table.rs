//! Keeps the table in docs/support.md true.

use planish::{ErrorKind, Format, Input, Options};
use planish_testkit::{project_path, succeed, tool};

const FORMATS: [Format; 3] = [Format::Spirv, Format::OpenclC, Format::Llvm];

fn example(link: &str) -> Option<Vec<u8>> {
    let path = project_path("docs").join(link);
    if !link.ends_with(".cl") {
        return Some(std::fs::read(path).unwrap());
    }
    let flags = ["-cc1", "-triple", "spir64", "-cl-std=CL2.0", "-finclude-default-header", "-emit-llvm", "-o", "-"];
    Some(succeed(tool("clang-22")?.args(flags).arg(path), &[]))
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
        let outcomes =
            FORMATS.map(|format| match planish::translate(Input::new(link, &module), &Options::new(format)) {
                Ok(_) => "yes",
                Err(error) if error.kind == ErrorKind::Unsupported => "no",
                Err(error) => panic!("{error}"),
            });
        assert_eq!(outcomes, row[3..6], "{}", row[1]);
    }
}
