//! SPIR-V as it stands, without a trip through the IR.

use crate::input::ends_lines_in_returns;
use crate::{Error, Format, Input};
use planish_ir::{invalid, too_large};
use planish_spirv::grammar::{decoration, op};
use planish_spirv::{Assembler, Raw, Spelling};
use std::collections::HashMap;
use std::io::{self, Read, Write};

/// Runs `read` on the words of a SPIR-V module in any spelling.
fn with_words<T>(input: Input, read: impl FnOnce(&Raw) -> planish_ir::Result<T>) -> Result<T, Error> {
    let bytes = &*input.module()?;
    let spelling = Spelling::detect(bytes).ok_or_else(|| input.error(invalid!("the file is not SPIR-V")))?;
    planish_spirv::decode(bytes, spelling)
        .and_then(|raw| read(&raw))
        .map_err(|error| Error::new(error, input.name, spelling.place_unit()))
}

/// Writes SPIR-V in another of its three spellings, word for word. Nothing is repaired, and only its syntax is checked.
pub fn respell(input: Input, format: Format) -> Result<Vec<u8>, Error> {
    let spelling = spelling_of(input, format)?;
    with_words(input, |raw| planish_spirv::encode(&raw.words, spelling).map_err(|error| raw.locate(error)))
}

fn spelling_of(input: Input, format: Format) -> Result<Spelling, Error> {
    format.spelling().ok_or_else(|| input.error(invalid!("`{}` is no spelling of SPIR-V", format.name())))
}

/// As [`respell`], without ever holding a whole text of assembly. `name` is the input's.
/// The outer error is `output`'s. After either, a part may have been written.
pub fn respell_stream(
    name: &str,
    input: &mut dyn Read,
    format: Format,
    output: &mut dyn Write,
) -> io::Result<Result<(), Error>> {
    let (named, mut written) = (Input::new(name, &[]), Ok(()));
    let result = spelling_of(named, format).and_then(|spelling| {
        let source = Source { name: named, input: input.take(Input::SIZE_LIMIT as u64 + 1), bytes: Vec::new() };
        source.with_words(&mut |raw| {
            planish_spirv::encode_in_parts(&raw.words, spelling, &mut |part| {
                if written.is_ok() {
                    written = output.write_all(part);
                }
            })
            .map_err(|error| raw.locate(error))
        })
    });
    written.map(|()| result)
}

struct Source<'a, 'r> {
    name: Input<'a>,
    input: io::Take<&'r mut dyn Read>,
    /// What was read and is not yet used.
    bytes: Vec<u8>,
}

impl Source<'_, '_> {
    const PART: usize = 1 << 16;

    fn with_words(mut self, read: &mut dyn FnMut(&Raw) -> planish_ir::Result<()>) -> Result<(), Error> {
        self.read_more(Source::PART)?;
        if Spelling::detect(&self.bytes) != Some(Spelling::Assembly) || ends_lines_in_returns(&self.bytes) {
            self.read_more(usize::MAX)?;
            return with_words(Input { bytes: &self.bytes, ..self.name }, read);
        }
        let mut assembler = Assembler::new(&self.bytes);
        // Reading as much again keeps the time linear where one instruction fills many parts.
        while self.read_more(self.bytes.len().max(Source::PART))? {
            let used = assembler.take_part(&self.bytes).map_err(|error| self.name.error(error))?;
            self.bytes.drain(..used);
        }
        assembler.finish(&self.bytes).and_then(|raw| read(&raw)).map_err(|error| self.name.error(error))
    }

    /// Says whether there was more.
    fn read_more(&mut self, most: usize) -> Result<bool, Error> {
        let error = match self.input.by_ref().take(most as u64).read_to_end(&mut self.bytes) {
            Ok(count) if self.input.limit() > 0 => return Ok(count > 0),
            Ok(_) => too_large!("the file is larger than {} bytes", Input::SIZE_LIMIT),
            Err(error) => invalid!("the file cannot be read: {error}"),
        };
        Err(self.name.error(error))
    }
}

/// A scalar that the host may set before it builds a SPIR-V module.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SpecializationConstant {
    pub id: u32,
    /// 1 for a truth value.
    pub bits: u32,
    pub is_float: bool,
}

impl SpecializationConstant {
    /// The bytes in which OpenCL passes its value.
    pub fn size(self) -> usize {
        self.bits.div_ceil(8) as usize
    }

    /// The entry of [`crate::Options::specializations`] that gives it these bits.
    pub fn with_bits(self, bits: u64) -> (u32, String) {
        (self.id, if self.bits == 1 { (bits != 0).to_string() } else { format!("{bits:#x}") })
    }
}

/// The specialization constants of a SPIR-V module, in its order.
pub fn specialization_constants(input: Input) -> Result<Vec<SpecializationConstant>, Error> {
    with_words(input, |raw| {
        let (mut ids, mut types, mut constants) = (HashMap::new(), HashMap::new(), Vec::new());
        for instruction in raw.instructions()? {
            match (instruction.opcode, instruction.operands) {
                (op::Decorate, &[target, decoration::SpecId, id]) => _ = ids.insert(target, id),
                (op::TypeBool, &[ty]) => _ = types.insert(ty, (1, false)),
                (op::TypeInt | op::TypeFloat, &[ty, bits, ..]) => {
                    types.insert(ty, (bits, instruction.opcode == op::TypeFloat));
                }
                (op::SpecConstant | op::SpecConstantTrue | op::SpecConstantFalse, [ty, result, ..]) => {
                    let both = ids.get(result).zip(types.get(ty));
                    constants.extend(both.map(|(&id, &(bits, is_float))| SpecializationConstant {
                        id,
                        bits,
                        is_float,
                    }));
                }
                (op::Function, _) => break,
                _ => {}
            }
        }
        Ok(constants)
    })
}
