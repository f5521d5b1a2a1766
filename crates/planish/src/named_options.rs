//! Options by name and as text, for interfaces that have no Rust types.

use crate::choice::{check_extensions, choose};
use crate::{Input, Options, Target};

type Setter = fn(&mut Options, &str) -> Result<(), Box<dyn std::error::Error>>;

const SETTERS: [(&str, Setter); 10] = [
    ("target", |options, name| put(&mut options.target, name.parse()?)),
    ("profile", |options, text| put(&mut options.target, Target::from_profile(Input::new("profile", text))?)),
    ("pass", |options, names| {
        names.split(',').try_for_each(|name| Ok(name.parse().map(|pass| options.passes.push(pass))?))
    }),
    ("cl-std", |options, version| put(&mut options.cl_standard, version.parse()?)),
    ("spirv-version", |options, version| put(&mut options.spirv_version, version.parse()?)),
    ("spirv-ext", |options, list| {
        check_extensions(list)?;
        options.spirv_extensions.apply(list);
        Ok(())
    }),
    ("llvm-version", |options, version| {
        let version = version.parse().ok().filter(|version| (15..=23).contains(version));
        put(&mut options.llvm_version, version.ok_or("expected 15 to 23")?)
    }),
    ("spec", |options, pair| {
        options.specializations.push(parse_specialization(pair)?);
        Ok(())
    }),
    ("quiet-traps", |options, truth| Ok(truth.parse().map(|truth| options.quiet_traps = truth)?)),
    ("source-lines", |options, truth| Ok(truth.parse().map(|truth| options.source_lines = truth)?)),
];

fn put<T>(option: &mut Option<T>, value: T) -> Result<(), Box<dyn std::error::Error>> {
    *option = Some(value);
    Ok(())
}

/// Reads `ID=VALUE`.
pub fn parse_specialization(text: &str) -> Result<(u32, String), &'static str> {
    let pair = text.split_once('=').and_then(|(id, value)| Some((id.parse().ok()?, value.to_owned())));
    pair.ok_or("expected a number, `=` and a value, as in 7=42")
}

impl Options {
    /// Sets an option of `planish translate` by its name without the dashes. A switch takes `true` or `false`,
    /// and `profile` takes the text of a target profile. The error says what is valid.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), String> {
        let setter = choose("option", name, SETTERS.into_iter()).map_err(|unknown| unknown.to_string())?;
        setter(self, value).map_err(|error| format!("{name}: {error}"))
    }
}
