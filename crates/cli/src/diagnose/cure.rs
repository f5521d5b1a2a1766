//! Finds the smallest set of passes that makes a driver compute right.

use super::driver::Driver;
use crate::Failure;
use planish::{Input, Pass, Reference, Target};
use std::collections::HashMap;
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
        // A driver's build is the cost, so no code goes to it twice.
        let mut verdicts: HashMap<Vec<u8>, bool> =
            driver.as_it_is(module).into_iter().map(|code| (code, false)).collect();
        let found = smallest(&effective, |remedies| {
            let Some(code) = Cure(remedies.to_vec()).apply(driver, module) else { return Ok(false) };
            if let Some(&known) = verdicts.get(&code) {
                return Ok(known);
            }
            let cures = driver.try_code(&code, reference)?.is_none();
            verdicts.insert(code, cures);
            Ok(cures)
        });
        found.map(|remedies| remedies.map(Cure))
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

/// Tries each set of up to two of `all`. Larger sets are too many, so it then drops from the whole what it can.
fn smallest<T: Copy, E>(all: &[T], mut holds: impl FnMut(&[T]) -> Result<bool, E>) -> Result<Option<Vec<T>>, E> {
    let pairs = (0..all.len()).flat_map(|second| (0..second).map(move |first| vec![all[first], all[second]]));
    for few in [Vec::new()].into_iter().chain(all.iter().map(|&one| vec![one])).chain(pairs) {
        if holds(&few)? {
            return Ok(Some(few));
        }
    }
    if !holds(all)? {
        return Ok(None);
    }
    let mut kept = all.to_vec();
    for index in (0..all.len()).rev() {
        let dropped = kept.remove(index);
        if !holds(&kept)? {
            kept.insert(index, dropped);
        }
    }
    Ok(Some(kept))
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_search_finds_just_what_is_needed_in_few_tries() {
        let all = Vec::from_iter(0..20);
        for needed in [&[][..], &[7], &[3, 19], &[0, 5, 11], &[99]] {
            let mut tries = 0;
            let found = super::smallest(&all, |set| {
                tries += 1;
                Ok::<_, ()>(needed.iter().all(|one| set.contains(one)))
            });
            assert_eq!(found, Ok((!needed.contains(&99)).then(|| needed.to_vec())));
            assert!(tries < 250);
        }
    }
}
