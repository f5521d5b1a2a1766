//! `planish translate`.

use crate::files::{self, File};
use crate::{Failure, Status, progress, run, targets};
use planish::{Format, Options, Pass, SpirvVersion, Standard, Target};
use std::io::IsTerminal;
use std::path::{Path, PathBuf};

/// Translate a module to another format, or to the same one with its faults avoided
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  planish translate kernel.ll -o kernel.spv
  planish translate kernel.spv --to cl --target nvidia
  planish translate kernel.ll -o flat.ll --pass scalarize-data,flatten-arrays
  planish translate kernel.bc -o kernel.cl --verify launch.json")]
pub struct Args {
    /// LLVM IR or SPIR-V, told from its content; `-` is standard input
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// Where to write [default: standard output]
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    /// ll, bc, spv, spvasm, spt or cl [default: OUT's extension]
    #[arg(long, value_name = "FORMAT")]
    to: Option<Format>,
    /// A name from `planish targets`, or a TOML profile [default: portable; for ll and bc, none]
    #[arg(long, value_name = "NAME")]
    target: Option<PathBuf>,
    /// Passes to run first, in this order; `planish targets` lists them
    #[arg(long = "pass", value_name = "P,P…", value_delimiter = ',')]
    passes: Vec<Pass>,
    /// Run these launches in the interpreter before and after each pass, and write nothing if a result changes
    #[arg(long, value_name = "LAUNCH.json")]
    verify: Option<PathBuf>,
    /// With --verify, the most steps that one work-group may take
    #[arg(long, value_name = "STEPS", requires = "verify")]
    step_limit: Option<u64>,
    /// CL1.2, CL2.0, CL3.0 or CL3.1 [default: CL1.2 where it can express the module, else CL3.0]
    #[arg(long = "cl-std", value_name = "VERSION")]
    cl_standard: Option<Standard>,
    /// The highest SPIR-V version allowed, 1.0 to 1.6
    #[arg(long, value_name = "VERSION")]
    spirv_version: Option<SpirvVersion>,
    /// SPIR-V extensions to allow (+NAME) or forbid (-NAME); `all` names every one
    #[arg(long = "spirv-ext", value_name = "+E,-E…", allow_hyphen_values = true)]
    spirv_extensions: Vec<String>,
    /// The oldest LLVM that must read the output, 15 to 23
    #[arg(long, value_name = "VERSION", value_parser = clap::value_parser!(u32).range(15..=23))]
    llvm_version: Option<u32>,
    /// Set a specialization constant; may be repeated
    #[arg(long = "spec", value_name = "ID=VALUE", value_parser = planish::parse_specialization)]
    specializations: Vec<(u32, String)>,
    /// Make a trap print nothing
    #[arg(long)]
    quiet_traps: bool,
    /// Carry the source program's lines into OpLine and #line
    #[arg(long)]
    source_lines: bool,
    /// Only change SPIR-V's spelling, word for word, as spirv-as and spirv-dis do; nothing is checked or repaired
    #[arg(long, conflicts_with_all = [
        "target", "passes", "verify", "cl_standard", "spirv_version", "spirv_extensions", "llvm_version",
        "specializations", "quiet_traps", "source_lines",
    ])]
    verbatim: bool,
}

pub fn run(args: Args) -> Result<Status, Failure> {
    let output = args.output.as_deref().unwrap_or(Path::new("-"));
    let mut options = Options::new(output_format(args.to, output)?);
    if args.verbatim {
        return respell(&args.input, options.format, output).map(|()| Status::DONE);
    }
    let profile = args.target.as_deref().filter(|&target| Target::shipped().all(|(name, _)| target != name));
    files::spare(args.verify.as_deref().into_iter().chain(profile), output)?;
    options.target = args.target.as_deref().map(targets::resolve).transpose()?;
    options.passes = args.passes;
    options.cl_standard = args.cl_standard;
    options.spirv_version = args.spirv_version;
    args.spirv_extensions.iter().try_for_each(|list| options.set("spirv-ext", list)).map_err(Failure::Usage)?;
    options.llvm_version = args.llvm_version;
    options.specializations = args.specializations;
    options.quiet_traps = args.quiet_traps;
    options.source_lines = args.source_lines;

    let module = read_module(&args.input)?;
    let translated = match &args.verify {
        None => planish::translate(module.input(), &options).map_err(|error| module.blame(error))?,
        Some(path) => {
            let (file, launches) = run::read_launches(path)?;
            let translated = progress::interpret(args.step_limit, |running| {
                planish::translate_verified(module.input(), &options, &launches, &running)
            });
            translated.map_err(|error| Failure::in_files(error, &[&module, &file]))?
        }
    };
    files::write(output, &translated).map(|()| Status::DONE)
}

/// LLVM takes an empty file for an empty module, but it nearly always comes from a compiler that failed earlier in a pipe.
pub fn read_module(path: &Path) -> Result<File, Failure> {
    let module = File::read(path)?;
    if module.bytes.is_empty() { Err(Failure::System(format!("{} is empty", module.name))) } else { Ok(module) }
}

fn respell(input: &Path, format: Format, output: &Path) -> Result<(), Failure> {
    let (name, mut source) = files::open(input)?;
    files::write_with(output, |sink| {
        let result = planish::respell_stream(&name, &mut source, format, sink)?;
        Ok(result.map_err(|error| Failure::in_files(error, &[])))
    })
}

fn output_format(asked: Option<Format>, output: &Path) -> Result<Format, Failure> {
    let by_extension = || Format::from_name(&output.extension()?.to_str()?.to_ascii_lowercase());
    let Some(format) = asked.or_else(by_extension) else {
        let names: Vec<&str> = Format::ALL.iter().map(|format| format.name()).collect();
        return Err(Failure::Usage(format!(
            "name the output's format with --to, or end OUT in it: {}",
            names.join(", ")
        )));
    };
    if files::is_standard(output) && !format.is_text() && std::io::stdout().is_terminal() {
        return Err(Failure::Usage(format!(
            "`{}` is binary, so it is not written to a terminal; give -o OUT",
            format.name()
        )));
    }
    Ok(format)
}
