//! Finds the smallest set of passes that makes a driver compute right.

use super::driver::Driver;
use crate::Failure;
use planish::{Input, Pass, Reference, Target};
use std::collections::HashSet;
use toml_writer::ToTomlValue;

/// What a profile can say that a consumer lacks. Each is a lowering that may cure a fault, as a pass may.
const FEATURES: [&str; 3] = ["generic-pointers", "program-scope-variables", "half"];

#[derive(Clone, Copy, PartialEq)]
pub enum Remedy {
    Pass(Pass),
    Without(&'static str),
}

/// With no remedy, it is the translation itself: readers and writers avoid many constructs for every target.
#[derive(Clone, Default)]
pub struct Cure(Vec<Remedy>);

impl Cure {
    pub fn find(driver: &Driver, module: Input, reference: &Reference) -> Result<Option<Cure>, Failure> {
        let plain = Cure::default().apply(driver, module);
        // Of two cures of one size, the pass that is known to work round a driver changes less.
        let mut passes: Vec<Pass> = Pass::all().collect();
        passes.sort_by_key(|&pass| !Target::portable().workarounds.iter().any(|known| known.pass == pass));
        let remedies = passes.into_iter().map(Remedy::Pass).chain(FEATURES.map(Remedy::Without));
        let effective: Vec<Remedy> =
            remedies.filter(|&remedy| Cure(vec![remedy]).apply(driver, module) != plain).collect();
        let mut subsets: Vec<u32> = (0..1 << effective.len()).collect();
        subsets.sort_by_key(|subset| subset.count_ones());
        // A driver's build is the cost, so no code goes to it twice.
        let mut tried: HashSet<Vec<u8>> = driver.as_it_is(module).into_iter().collect();
        for subset in subsets {
            let cure = Cure(
                effective
                    .iter()
                    .zip(0..)
                    .filter(|(_, bit)| subset >> bit & 1 == 1)
                    .map(|(&remedy, _)| remedy)
                    .collect(),
            );
            if let Some(code) = cure.apply(driver, module)
                && tried.insert(code.clone())
                && driver.try_code(&code, reference)?.is_none()
            {
                return Ok(Some(cure));
            }
        }
        Ok(None)
    }

    /// The code for the driver, unless planish cannot translate the module so.
    pub fn apply(&self, driver: &Driver, module: Input) -> Option<Vec<u8>> {
        let target =
            Target::from_profile(Input::new("cure", &self.profile(driver, ""))).expect("the profile is well formed");
        planish::translate(module, &driver.options(target)).ok()
    }

    pub fn profile(&self, driver: &Driver, fault: &str) -> String {
        let features: String =
            FEATURES.iter().map(|&name| format!("{name} = {}\n", !self.0.contains(&Remedy::Without(name)))).collect();
        let [name, version, fault] =
            [&*driver.device.platform, &driver.device.driver_version, fault].map(|text| text.to_toml_value());
        let mut text = format!(
            "description = {}\n\n[spirv]\n{features}\n[opencl-c]\n{features}",
            driver.device.to_string().to_toml_value()
        );
        for remedy in &self.0 {
            if let Remedy::Pass(pass) = remedy {
                let evidence =
                    format!("driver = {name}\nversion = {version}\ninput = \"reproducer.spv\"\nfault = {fault}");
                text += &format!("\n[[workaround]]\npass = \"{}\"\n{evidence}\n", pass.name());
            }
        }
        text
    }

    pub fn describe(&self) -> String {
        let name = |remedy: &Remedy| match remedy {
            Remedy::Pass(pass) => format!("`{}`", pass.name()),
            Remedy::Without(feature) => format!("`{feature} = false`"),
        };
        match &self.0[..] {
            [] => "any translation by planish, with no pass".to_owned(),
            remedies => remedies.iter().map(name).collect::<Vec<_>>().join(" and "),
        }
    }
}
