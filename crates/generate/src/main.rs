//! Runs a campaign: gives batches of generated kernels to commands that judge them, and keeps each kernel that fails.

use clap::Parser;
use planish_generate::{Batch, Features, Kernel, Settings, module_text};
use std::io::IsTerminal;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{fs, io};

/// Gives generated kernels to commands that judge them, and keeps each kernel that fails.
#[derive(Parser)]
struct Campaign {
    /// A shell command that fails on a wrong result. It finds the module in $MODULE and the launch file in $LAUNCH.
    /// With none, the batches are only written.
    judges: Vec<String>,
    /// The first kernel's seed.
    #[arg(long, default_value_t = 0)]
    seed: u64,
    #[arg(long, default_value_t = 100)]
    kernels: u64,
    /// Kernels in each module.
    #[arg(long, default_value_t = 50, value_parser = clap::value_parser!(u64).range(1..))]
    batch: u64,
    /// Statements in each kernel.
    #[arg(long, default_value_t = Settings::default().statements, value_parser = clap::value_parser!(u32).range(1..))]
    statements: u32,
    /// Features to leave out, such as `half,atomics`.
    #[arg(long, value_delimiter = ',', value_parser = feature)]
    without: Vec<Features>,
    /// Makes programs of one work-item, for `lli`.
    #[arg(long)]
    host: bool,
    /// Stops after this many kernels have failed.
    #[arg(long, default_value_t = 20)]
    failures: usize,
    /// Where the files go.
    #[arg(short, long, default_value = "target/generated")]
    output: PathBuf,
}

fn feature(name: &str) -> Result<Features, String> {
    Features::from_name(&name.to_uppercase().replace('-', "_")).ok_or_else(|| {
        let names: Vec<String> =
            Features::all().iter_names().map(|(name, _)| name.to_lowercase().replace('_', "-")).collect();
        format!("the features are: {}", names.join(", "))
    })
}

#[derive(Default)]
struct Tally {
    passed: usize,
    failed: usize,
}

fn main() -> io::Result<ExitCode> {
    let (campaign, mut tally) = (Campaign::parse(), Tally::default());
    let settings = Settings {
        statements: campaign.statements,
        without: campaign.without.iter().copied().collect(),
        host: campaign.host,
    };
    fs::create_dir_all(&campaign.output)?;
    let end = campaign.seed.saturating_add(campaign.kernels);
    for first in (campaign.seed..end).step_by(campaign.batch as usize) {
        if tally.failed >= campaign.failures {
            break;
        }
        let seeds = first..end.min(first.saturating_add(campaign.batch));
        campaign.settle(seeds.map(|seed| Kernel::new(seed, &settings)).collect(), &settings, &mut tally)?;
        if io::stderr().is_terminal() {
            eprint!("{} passed, {} failed\r", tally.passed, tally.failed);
        }
    }
    println!("{} kernels passed, {} failed", tally.passed, tally.failed);
    Ok(if tally.failed == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn report(stem: &Path, complaint: &str) -> io::Result<()> {
    println!("{}.ll: {}", stem.display(), complaint.lines().find(|line| !line.is_empty()).unwrap_or_default());
    fs::write(stem.with_extension("log"), complaint)
}

impl Campaign {
    /// Judges the kernels together and, if that fails, in ever smaller parts.
    fn settle(&self, mut kernels: Vec<Kernel>, settings: &Settings, tally: &mut Tally) -> io::Result<()> {
        if tally.failed >= self.failures {
            return Ok(());
        }
        let stem = self.output.join(&kernels[0].name);
        let (module, launch) = (stem.with_extension("ll"), stem.with_extension("json"));
        let complaint = self.judge(&kernels, settings, &module, &launch)?;
        if let (Some(complaint), [_]) = (&complaint, &kernels[..]) {
            tally.failed += 1;
            return report(&stem, complaint);
        }
        let files = [&module, &launch].map(|path| fs::read(path).ok());
        if !self.judges.is_empty() {
            [module, launch].into_iter().filter(|path| path.exists()).try_for_each(fs::remove_file)?;
        }
        let Some(complaint) = complaint else {
            tally.passed += kernels.len();
            return Ok(());
        };
        // The files are named after the first kernel, so that name proves nothing.
        let is_named = |kernel: &Kernel| {
            complaint.split(|c: char| !c.is_alphanumeric() && c != '/').any(|word| word == kernel.name)
        };
        let mut suspects: Vec<Kernel> = kernels.extract_if(.., |kernel| is_named(kernel)).collect();
        if suspects.is_empty() || kernels.is_empty() {
            kernels.append(&mut suspects);
            suspects = kernels.split_off(kernels.len() / 2);
        }
        let failed = tally.failed;
        self.settle(suspects, settings, tally)?;
        self.settle(kernels, settings, tally)?;
        if tally.failed == failed {
            // The fault needs kernels from both parts. One of them is counted for it.
            (tally.passed, tally.failed) = (tally.passed - 1, failed + 1);
            let stem = self.output.join(format!("together-{}", stem.file_name().unwrap_or_default().display()));
            fs::write(stem.with_extension("ll"), files[0].as_deref().unwrap_or_default())?;
            fs::write(stem.with_extension("json"), files[1].as_deref().unwrap_or_default())?;
            return report(&stem, &complaint);
        }
        Ok(())
    }

    /// What the first judge that fails has to say.
    fn judge(
        &self,
        kernels: &[Kernel],
        settings: &Settings,
        module: &Path,
        launch: &Path,
    ) -> io::Result<Option<String>> {
        let batch = match Batch::new(kernels, settings) {
            Ok(batch) => batch,
            Err(error) => {
                fs::write(module, module_text(kernels, settings))?;
                return Ok(Some(format!("line {}: {error}\n", error.0.place.0)));
            }
        };
        fs::write(module, batch.module)?;
        fs::write(launch, batch.launches)?;
        for judge in &self.judges {
            let output = Command::new("sh").args(["-c", judge]).env("MODULE", module).env("LAUNCH", launch).output()?;
            if !output.status.success() {
                let said = String::from_utf8_lossy_owned([output.stdout, output.stderr].concat());
                return Ok(Some(format!("{said}{} from: {judge}\n", output.status)));
            }
        }
        Ok(None)
    }
}
