//! `planish llc`.

use super::flags::Syntax;
use crate::Failure;
use crate::files::File;
use planish::{Format, Options, SpirvVersion};
use std::ffi::OsString;

const SYNTAX: Syntax = Syntax {
    tool: "llc",
    example: "-filetype=obj kernel.bc -o kernel.spv",
    switches: &[],
    valued: &["o", "filetype", "mtriple", "march", "spirv-ext"],
    ignored: &["O", "O0", "O1", "O2", "O3", "verify-machineinstrs", "asm-verbose", "opaque-pointers"],
};

pub fn run(args: &[OsString]) -> Result<(), Failure> {
    let Some(flags) = SYNTAX.parse(args)? else { return Ok(()) };
    let (format, extension) = match flags.last("filetype").as_deref() {
        None | Some("asm") => (Format::SpirvAssembly, "s"),
        Some("obj") => (Format::Spirv, "o"),
        Some(other) => return Err(Failure::Usage(format!("planish has no -filetype={other}; it has asm and obj"))),
    };
    let mut options = Options::new(format);
    for triple in flags.all("march").chain(flags.all("mtriple")) {
        options.pointer_bits = Some(match triple.get(..7) {
            Some("spirv64") => 64,
            Some("spirv32") => 32,
            _ => return Err(Failure::Usage(format!("planish writes code for spirv64 and spirv32, not for {triple}"))),
        });
        options.spirv_version = SpirvVersion::of_triple(&triple);
    }
    flags.forward("spirv-ext", &mut options, "spirv-ext")?;
    let output = flags.output(|input| match input.extension().is_some_and(|old| old == "bc" || old == "ll") {
        true => input.with_extension(extension),
        false => input.with_added_extension(extension),
    })?;
    super::translate(&File::read(flags.input())?, &options, &output)
}
