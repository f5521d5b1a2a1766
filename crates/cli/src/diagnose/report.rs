//! Writes the folder that shows a driver's fault.

use super::cure::Cure;
use super::driver::{Driver, Fault};
use crate::{Failure, files};
use planish::{Format, Input, Options, Reference, Target};
use std::path::Path;

pub struct Report<'a> {
    pub driver: &'a Driver<'a>,
    pub module: Input<'a>,
    pub reference: &'a Reference<'a>,
    pub fault: &'a Fault,
    pub cure: Option<&'a Cure>,
}

impl Report<'_> {
    pub fn write(&self, folder: &Path) -> Result<(), Failure> {
        let (driver, unplaced) = (self.driver, |error| Failure::Input(error, None));
        let plain = |input: Input, format: Format| {
            let mut options = Options::new(format);
            options.target = Some(Target::none().clone());
            planish::respell(input, format).or_else(|_| planish::translate(input, &options)).map_err(unplaced)
        };
        let code = driver.as_it_is(self.module).map_err(unplaced)?;
        let binary = if driver.format() == Format::Spirv { code.clone() } else { plain(self.module, Format::Spirv)? };
        let assembly = plain(Input::new("reproducer.spv", &binary), Format::SpirvAssembly)?;
        let mut contents = vec![
            ("report.md", self.markdown(if driver.format() == Format::Spirv { &assembly } else { &code }).into_bytes()),
            ("reproducer.ll", plain(self.module, Format::Llvm)?),
            ("reproducer.json", planish::launch::write(&self.reference.as_expectations()).into_bytes()),
            ("reproducer.spv", binary),
            ("reproducer.spvasm", assembly),
        ];
        contents.extend((driver.format() == Format::OpenclC).then_some(("reproducer.cl", code)));
        contents.extend(self.cure.map(|cure| {
            ("target.toml", cure.profile(driver, &format!("The driver {}.", self.fault.kind)).into_bytes())
        }));
        contents.iter().try_for_each(|(name, bytes)| files::write(&folder.join(name), bytes))
    }

    fn markdown(&self, listing: &[u8]) -> String {
        let (device, kind) = (&self.driver.device, self.fault.kind);
        let about = quoted(&format!(
            "Device:   {}\nPlatform: {}\nDriver:   {}",
            device.name, device.platform, device.driver_version
        ));
        let (expected, actual, listing) =
            (quoted(&self.expected()), quoted(&self.fault.evidence), quoted(&String::from_utf8_lossy(listing)));
        let cure = match self.cure {
            Some(cure) => format!("It is cured by {}: `planish translate --target target.toml`.", cure.describe()),
            None => "No pass of planish cures it.".to_owned(),
        };
        let file = format!("reproducer.{}", self.driver.format().name());
        format!(
            "# The driver {kind}\n\n{about}\n`{file}` is launched as `reproducer.json` says. planish's interpreter runs it without \
             finding undefined behaviour.\n\n## Expected\n\n{expected}\n## Actual\n\n{actual}\n## Workaround\n\n{cure}\n\n## {file}\n\n{listing}"
        )
    }

    /// The start of each buffer as the interpreter leaves it.
    fn expected(&self) -> String {
        let runs = self.driver.launches.all.iter().zip(&self.reference.outcomes);
        runs.map(|(launch, outcome)| crate::run::list_buffers(launch, outcome, |_| true, 16)).collect()
    }
}

/// An indented block, which no text within it can end.
fn quoted(text: &str) -> String {
    text.replace('\r', "").lines().map(|line| format!("    {line}\n")).collect()
}
