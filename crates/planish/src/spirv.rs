//! SPIR-V as it stands, without a trip through the IR.

use crate::{Error, Format, Input};
use planish_ir::{PlaceUnit, invalid};
use planish_spirv::grammar::{decoration, op};
use planish_spirv::{Raw, Spelling};
use std::collections::HashMap;

/// Runs `read` on the words of a SPIR-V module in any spelling.
fn with_words<T>(input: Input, read: impl FnOnce(&Raw) -> planish_ir::Result<T>) -> Result<T, Error> {
    let bytes = input.content()?;
    let spelling = Spelling::detect(bytes).ok_or_else(|| input.error(invalid!("the file is not SPIR-V")))?;
    let unit = if spelling == Spelling::Binary { PlaceUnit::Word } else { PlaceUnit::Line };
    planish_spirv::decode(bytes, spelling)
        .and_then(|raw| read(&raw))
        .map_err(|error| Error::new(error, input.name, unit))
}

/// Writes SPIR-V in another of its three spellings, word for word. Nothing is repaired, and only its syntax is checked.
pub fn respell(input: Input, format: Format) -> Result<Vec<u8>, Error> {
    let spelling =
        format.spelling().ok_or_else(|| input.error(invalid!("`{}` is no spelling of SPIR-V", format.name())))?;
    with_words(input, |raw| planish_spirv::encode(&raw.words, spelling))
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
