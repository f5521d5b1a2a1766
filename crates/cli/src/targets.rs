//! `planish targets`, and the `--target` option.

use crate::files::{self, File};
use crate::{Failure, Status};
use planish::{Pass, Target};
use std::path::Path;

/// List the targets and the passes, or print one target's profile to start your own from
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  planish targets intel-gpu > mine.toml")]
pub struct Args {
    /// The target whose profile to print
    #[arg(value_name = "NAME")]
    target: Option<Target>,
}

pub fn run(args: Args) -> Result<Status, Failure> {
    let text = match args.target {
        Some(target) => {
            Target::shipped().filter(|(name, _)| *name == target.name).map(|(_, profile)| profile).collect()
        }
        None => overview(),
    };
    files::print(text.as_bytes()).map(|()| Status::DONE)
}

fn overview() -> String {
    let mut text = String::from("Targets:\n");
    for target in Target::shipped().flat_map(|(name, _)| name.parse::<Target>()) {
        text += &format!("  {:<11}{}\n", target.name, target.description);
        let listed = Pass::all().filter(|&pass| target.workarounds.iter().any(|workaround| workaround.pass == pass));
        let names: Vec<&str> = listed.map(Pass::name).collect();
        if !names.is_empty() {
            text += &format!("  {:<11}Runs {}.\n", "", names.join(", "));
        }
    }
    text += "\nPasses:\n";
    let width = Pass::all().map(|pass| pass.name().len()).max().unwrap_or(0);
    text.extend(Pass::all().map(|pass| format!("  {:<width$}  {}\n", pass.name(), pass.promise())));
    text
}

/// A shipped target by its name, or else the profile in that file.
pub fn resolve(target: &Path) -> Result<Target, Failure> {
    match target.to_string_lossy().parse() {
        Ok(shipped) => Ok(shipped),
        Err(_) if target.exists() => {
            let profile = File::read(target)?;
            Target::from_profile(profile.input()).map_err(|error| profile.blame(error))
        }
        Err(unknown) => Err(Failure::Usage(format!("{unknown}, or the path of a TOML profile"))),
    }
}
