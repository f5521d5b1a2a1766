//! `planish llvm-spirv`.

use super::flags::{Flags, Syntax};
use crate::Failure;
use crate::files::{self, File};
use crate::translate::read_module;
use planish::launch::Element;
use planish::{Format, Options, SpecializationConstant};
use std::ffi::OsString;

const SYNTAX: Syntax = Syntax {
    tool: "llvm-spirv",
    example: "kernel.bc -o kernel.spv",
    switches: &["r", "to-text", "to-binary", "spirv-text", "spirv-tools-dis", "spec-const-info"],
    valued: &[
        "o",
        "spirv-ext",
        "spirv-max-version",
        "spec-const",
        "spirv-target-env",
        "spirv-debug-info-version",
        "spirv-fp-contract",
    ],
    ignored: &[
        "spirv-allow-unknown-intrinsics",
        "spirv-allow-extra-diexpressions",
        "spirv-lower-const-expr",
        "spirv-preserve-auxdata",
        "spirv-gen-kernel-arg-name-md",
        "spirv-mem2reg",
        "spirv-verify-regularize-passes",
        "opaque-pointers",
        "emit-opaque-pointers",
    ],
};

pub fn run(args: &[OsString]) -> Result<(), Failure> {
    let Some(flags) = SYNTAX.parse(args)? else { return Ok(()) };
    check_choices(&flags)?;
    let module = read_module(flags.input())?;
    if flags.has("spec-const-info") {
        return files::print(describe(&constants(&module)?).as_bytes());
    }
    let formats = [
        ("to-text", Format::SpirvNumeric),
        ("to-binary", Format::Spirv),
        ("r", Format::Bitcode),
        ("spirv-tools-dis", Format::SpirvAssembly),
        ("spirv-text", Format::SpirvNumeric),
    ];
    let format = formats.into_iter().find(|(flag, _)| flags.has(flag)).map_or(Format::Spirv, |(_, format)| format);
    let output = flags
        .output(|input| input.with_extension(if format == Format::SpirvAssembly { "spv" } else { format.name() }))?;
    if flags.has("to-text") || flags.has("to-binary") {
        return files::write(&output, &planish::respell(module.input(), format).map_err(|error| module.blame(error))?);
    }
    let mut options = Options::new(format);
    flags.forward("spirv-ext", &mut options, "spirv-ext")?;
    flags.forward("spirv-max-version", &mut options, "spirv-version")?;
    for list in flags.all("spec-const") {
        let constants = constants(&module)?;
        for entry in list.split_whitespace() {
            options.specializations.push(
                specialization(entry, &constants)
                    .map_err(|why| Failure::Usage(format!("--spec-const `{entry}`: {why}")))?,
            );
        }
    }
    super::translate(&module, &options, &output)
}

fn check_choices(flags: &Flags) -> Result<(), Failure> {
    if ["r", "to-text", "to-binary", "spec-const-info"].into_iter().filter(|flag| flags.has(flag)).count() > 1 {
        return Err(Failure::Usage("give only one of -r, -to-text, -to-binary and --spec-const-info".into()));
    }
    let choices: [(&str, &[&str]); 2] = [("spirv-target-env", &["CL1.2", "CL2.0"]), ("spirv-fp-contract", &["on"])];
    for (flag, supported) in choices {
        if let Some(value) = flags.all(flag).find(|value| !supported.contains(&value.as_str())) {
            return Err(Failure::Usage(format!("planish has no --{flag}={value}; it has {}", supported.join(" and "))));
        }
    }
    Ok(())
}

fn constants(module: &File) -> Result<Vec<SpecializationConstant>, Failure> {
    planish::specialization_constants(module.input()).map_err(|error| module.blame(error))
}

/// PoCL parses this, so it is llvm-spirv's text to the letter.
fn describe(constants: &[SpecializationConstant]) -> String {
    let mut text = format!("Number of scalar specialization constants in the module = {}\n", constants.len());
    for constant @ SpecializationConstant { id, bits, is_float } in constants {
        let letter = if *is_float { 'f' } else { 'i' };
        text += &format!("Spec const id = {id}, size in bytes = {}, type = {letter}{bits}\n", constant.size());
    }
    text
}

/// Reads `ID:TYPE:VALUE`. An integer type gives the bits, whatever the constant's own type is.
fn specialization(entry: &str, constants: &[SpecializationConstant]) -> Result<(u32, String), String> {
    let &[id, ty, value] = &entry.split(':').collect::<Vec<_>>()[..] else {
        return Err("expected ID:TYPE:VALUE".into());
    };
    let constant =
        constants.iter().find(|constant| id.parse() == Ok(constant.id)).ok_or("the module has no such id")?;
    let element = Element::from_name(if ty == "i1" { "i8" } else { ty })
        .ok_or("expected i1, i8, i16, i32, i64, f16, f32 or f64")?;
    if element.size() != constant.size() {
        return Err(format!("the constant has {} bytes", constant.size()));
    }
    let bits = element.parse(value).or_else(|| element.parse(&format!("\"{value}\"")));
    Ok(constant.with_bits(bits.ok_or(format!("`{value}` is no {ty}"))?))
}
