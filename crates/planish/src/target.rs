//! Targets: what a consumer accepts and which faults it has. docs/targets.md has the profile format.

use crate::choice::{choose, with_suggestion};
use crate::input::line_at;
use crate::{Error, Input, Pass, UnknownChoice};
use planish_ir::{Place, invalid};
use planish_passes::Language;
use serde::{Deserialize, Deserializer, de::Error as _};
use std::sync::LazyLock;

const SHIPPED: [(&str, &str); 6] = [
    ("portable", include_str!("../targets/portable.toml")),
    ("none", include_str!("../targets/none.toml")),
    ("intel-gpu", include_str!("../targets/intel-gpu.toml")),
    ("pocl", include_str!("../targets/pocl.toml")),
    ("nvidia", include_str!("../targets/nvidia.toml")),
    ("dxil", include_str!("../targets/dxil.toml")),
];

/// A shipped target, parsed from its name, or a user's own from [`Target::from_profile`].
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Target {
    #[serde(skip)]
    pub name: String,
    #[serde(default)]
    pub description: String,
    #[serde(default = "Accepts::everything")]
    spirv: Accepts,
    #[serde(default)]
    opencl_c: Accepts,
    #[serde(default, rename = "workaround")]
    pub workarounds: Vec<Workaround>,
}

/// The optional features that a consumer has. What is not listed, it lacks.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) struct Accepts {
    pub generic_pointers: bool,
    pub program_scope_variables: bool,
    pub half: bool,
}

impl Accepts {
    fn everything() -> Accepts {
        Accepts { generic_pointers: true, program_scope_variables: true, half: true }
    }
}

/// A pass that a target needs, with the evidence.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Workaround {
    #[serde(deserialize_with = "pass_by_name")]
    pub pass: Pass,
    /// `None`: for every output.
    outputs: Option<Vec<Output>>,
    /// The consumer cannot do without it, so what the pass has to leave is an error.
    #[serde(default)]
    pub required: bool,
    #[serde(default)]
    pub driver: String,
    #[serde(default)]
    pub version: String,
    /// The input that shows the fault.
    #[serde(default)]
    pub input: String,
    #[serde(default)]
    pub fault: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Output {
    Llvm,
    Spirv,
    OpenclC,
}

fn pass_by_name<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Pass, D::Error> {
    String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
}

impl Workaround {
    pub(crate) fn serves(&self, language: Language) -> bool {
        let output = match language {
            Language::Llvm => Output::Llvm,
            Language::Spirv => Output::Spirv,
            Language::OpenclC => Output::OpenclC,
        };
        self.outputs.as_ref().is_none_or(|outputs| outputs.contains(&output))
    }
}

impl Target {
    /// Reads a profile in TOML.
    pub fn from_profile(profile: Input) -> Result<Target, Error> {
        let text = profile.text()?;
        let target: Target = toml::from_str(text).map_err(|error| {
            let place = error.span().map_or(Place::UNKNOWN, |span| line_at(text.as_bytes(), span.start));
            profile.error(with_suggestion(invalid!("{}", error.message())).at(place))
        })?;
        Ok(Target { name: profile.name.to_owned(), ..target })
    }

    /// The name and the TOML text of each shipped target.
    pub fn shipped() -> impl Iterator<Item = (&'static str, &'static str)> + Clone {
        SHIPPED.into_iter()
    }

    /// Avoids every known driver fault.
    pub fn portable() -> &'static Target {
        static PORTABLE: LazyLock<Target> = LazyLock::new(|| {
            let target = serde_json::from_str(include_str!(concat!(env!("OUT_DIR"), "/portable.json")));
            Target { name: SHIPPED[0].0.to_owned(), ..target.expect("a test reads every shipped profile") }
        });
        &PORTABLE
    }

    /// Changes only what the output's format forces.
    pub fn none() -> &'static Target {
        static NONE: LazyLock<Target> = LazyLock::new(|| Target::from_shipped(SHIPPED[1]));
        &NONE
    }

    fn from_shipped((name, profile): (&str, &str)) -> Target {
        Target::from_profile(Input::new(name, profile)).expect("a test reads every shipped profile")
    }

    pub(crate) fn accepts(&self, language: Language) -> Accepts {
        match language {
            Language::Llvm => Accepts::everything(),
            Language::Spirv => self.spirv,
            Language::OpenclC => self.opencl_c,
        }
    }
}

impl std::str::FromStr for Target {
    type Err = UnknownChoice;

    fn from_str(name: &str) -> Result<Target, UnknownChoice> {
        choose("target", name, Target::shipped().map(|entry| (entry.0, entry))).map(Target::from_shipped)
    }
}
