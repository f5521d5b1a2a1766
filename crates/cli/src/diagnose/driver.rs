//! Runs code on a driver in a child process, so that a crash or a hang is a finding.

use super::child::{HINDERED, REFUSED};
use crate::{Failure, process};
use planish::launch::Outcome;
use planish::{Device, Format, Input, Launches, Options, Reference, Target};
use signal_hook::consts::SIGXFSZ;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{fmt, fs, io};

/// In the header of little-endian SPIR-V.
const MINOR_VERSION_BYTE: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FaultKind {
    Refuses,
    Crashes,
    Hangs,
    WrongValue,
}

impl fmt::Display for FaultKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            FaultKind::Refuses => "refuses the module",
            FaultKind::Crashes => "crashes",
            FaultKind::Hangs => "hangs",
            FaultKind::WrongValue => "computes a wrong value",
        })
    }
}

pub struct Fault {
    pub kind: FaultKind,
    /// What the driver printed, or the first wrong values.
    pub evidence: String,
}

pub struct Driver<'a> {
    pub device: Device,
    /// The text by which the child finds the device.
    pub device_name: &'a str,
    pub planish: &'a Path,
    pub launches: &'a Launches,
    pub time_limit: Duration,
}

impl Driver<'_> {
    pub fn options(&self, target: Target) -> Options {
        let mut options = Options::for_device(&self.device);
        options.target = Some(target);
        options
    }

    /// The module with no more changes than the driver's format forces: for SPIR-V, none.
    pub fn as_it_is(&self, module: Input) -> Result<Vec<u8>, planish::Error> {
        let options = self.options(Target::none().clone());
        let (Some(highest), Ok(mut binary)) = (options.spirv_version, planish::respell(module, Format::Spirv)) else {
            return planish::translate(module, &options);
        };
        // Assembly need not state a version, and is then given the newest.
        if module.format() == Format::SpirvAssembly {
            binary[MINOR_VERSION_BYTE] = binary[MINOR_VERSION_BYTE].min(highest.minor());
        }
        Ok(binary)
    }

    pub fn format(&self) -> Format {
        Options::for_device(&self.device).format
    }

    /// `None` if the driver computes what `reference` allows.
    pub fn try_code(&self, code: &[u8], reference: &Reference) -> Result<Option<Fault>, Failure> {
        self.run_child(code, reference)
            .map_err(|error| Failure::System(format!("the run on the driver stopped: {error}")))
    }

    fn run_child(&self, code: &[u8], reference: &Reference) -> io::Result<Option<Fault>> {
        let folder = tempfile::tempdir()?;
        let [code_path, launches, results, log] =
            ["code", "launches", "results", "log"].map(|name| folder.path().join(name));
        fs::write(&code_path, code)?;
        fs::write(&launches, planish::launch::write(&self.launches.all))?;
        let mut command = Command::new(self.planish);
        command.args(["on-driver", "--", self.device_name]).args([&code_path, &launches, &results]);
        // Drivers leave files behind when they crash.
        command.current_dir(&folder).stdin(Stdio::null()).stdout(Stdio::null()).stderr(fs::File::create(&log)?);
        let status = process::run_within(&mut command, self.time_limit)?;
        let printed: String =
            String::from_utf8_lossy(&fs::read(log)?).lines().take(20).map(|line| format!("{line}\n")).collect();
        let (kind, evidence) = match (status, fs::read(results)) {
            // The results count even if the driver then fails to shut down.
            (_, Ok(bytes)) => match self.wrong_values(&bytes, reference) {
                Some(lines) => (FaultKind::WrongValue, lines),
                None => return Ok(None),
            },
            (None, _) => {
                (FaultKind::Hangs, format!("no result after {} seconds\n{printed}", self.time_limit.as_secs()))
            }
            (Some(status), _) if status.code() == Some(REFUSED.0.into()) => (FaultKind::Refuses, printed),
            (Some(status), _) if status.code() == Some(HINDERED.0.into()) || status.signal() == Some(SIGXFSZ) => {
                return Err(io::Error::other(format!(
                    "planish could not work in {} ({status})\n{}",
                    std::env::temp_dir().display(),
                    printed.trim_end()
                )));
            }
            (Some(status), _) => (FaultKind::Crashes, format!("{status}\n{printed}")),
        };
        Ok(Some(Fault { kind, evidence }))
    }

    fn wrong_values(&self, mut bytes: &[u8], reference: &Reference) -> Option<String> {
        let outcomes = self.launches.all.iter().map(|launch| {
            let buffers =
                launch.buffers().flat_map(|(_, buffer)| bytes.split_off(..buffer.bytes.len())).map(<[u8]>::to_vec);
            Outcome { buffers: buffers.collect(), ..Outcome::default() }
        });
        let wrong = reference.wrong_values(&outcomes.collect::<Vec<_>>());
        (!wrong.is_empty()).then(|| {
            wrong.iter().take(10).map(|(launch, difference)| format!("{}: {difference}\n", launch.name)).collect()
        })
    }
}
