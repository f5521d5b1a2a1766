//! The small modules of tests/cases, with their launches.

use planish::{Input, Launches};
use std::fs;
use std::sync::LazyLock;

pub struct Case {
    pub module: Vec<u8>,
    pub launches: Launches,
}

pub fn all() -> &'static [Case] {
    static CASES: LazyLock<Vec<Case>> = LazyLock::new(|| {
        let paths = planish_testkit::files("tests/cases", &["ll", "spvasm"]);
        let read = |path: std::path::PathBuf| {
            let module = fs::read(&path).ok().filter(|module| module.len() < 12_000)?;
            let launches = Launches::parse(Input::new("case", &fs::read(path.with_extension("json")).ok()?)).ok()?;
            launches.all.iter().all(crate::is_small).then_some(Case { module, launches })
        };
        paths.into_iter().filter_map(read).collect()
    });
    &CASES
}

/// The cases whose first kernel's name is the longest that `bytes` hold.
pub fn named_in(bytes: &[u8]) -> Vec<&'static Case> {
    let name = |case: &'static Case| case.launches.all[0].kernel.as_bytes();
    let mut found: Vec<_> = all().iter().filter(|case| memchr::memmem::find(bytes, name(case)).is_some()).collect();
    let longest = found.iter().map(|case| name(case).len()).max();
    found.retain(|case| Some(name(case).len()) == longest);
    found
}
