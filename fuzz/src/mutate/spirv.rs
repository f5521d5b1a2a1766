//! Mutates SPIR-V by instructions and operands.

use super::{change_operands, other_number, rearrange, text};
use fastrand::Rng;
use planish::{Format, Input};

const HEADER_WORDS: usize = 5;

pub fn spirv_binary(bytes: &[u8], rng: &mut Rng) -> Option<Vec<u8>> {
    let words: Vec<u64> = bytes.as_chunks().0.iter().map(|&word| u32::from_le_bytes(word).into()).collect();
    let (header, mut rest) = words.split_at_checked(HEADER_WORDS)?;
    // Each is an opcode and its operands.
    let mut instructions: Vec<(u64, Vec<u64>)> = Vec::new();
    while let Some(&first) = rest.first() {
        instructions.push((first & 0xFFFF, rest.split_off(..first as usize >> 16)?.get(1..)?.to_vec()));
    }
    let index = rng.choice(0..instructions.len())?;
    let other = instructions[rng.usize(..instructions.len())].clone();
    let mut alike: Vec<_> = instructions.iter().filter(|each| each.0 == instructions[index].0).cloned().collect();
    let (opcode, operands) = &mut instructions[index];
    match rng.u8(..12) {
        0 => rearrange(&mut instructions, rng),
        1..3 => *opcode = other_number(*opcode, rng) & 0xFFFF,
        3 => *opcode = rng.u64(..405),
        4..7 => change_operands(operands, rng),
        7..10 => {
            let position = rng.choice(0..operands.len())?;
            operands[position] = *alike.swap_remove(rng.usize(..alike.len())).1.get(position)?;
        }
        _ => {
            let position = rng.choice(0..operands.len())?;
            operands[position] = *other.1.get(rng.usize(..2))?;
        }
    }
    let mut words = header.to_vec();
    for (opcode, operands) in instructions {
        words.push((operands.len() as u64 + 1) << 16 | opcode);
        words.extend(operands);
    }
    Some(words.into_iter().flat_map(|word| (word as u32).to_le_bytes()).collect())
}

pub fn spirv_assembly(bytes: &[u8], rng: &mut Rng) -> Option<Vec<u8>> {
    spelled(Format::SpirvAssembly, bytes, rng)
}

pub fn spirv_numeric(bytes: &[u8], rng: &mut Rng) -> Option<Vec<u8>> {
    spelled(Format::SpirvNumeric, bytes, rng)
}

/// The text is mutated as it stands, or by way of its words, which brings in names that no seed has.
fn spelled(format: Format, bytes: &[u8], rng: &mut Rng) -> Option<Vec<u8>> {
    let respell = |bytes: &[u8], format| planish::respell(Input::new("input", bytes), format).ok();
    let by_words = |rng: &mut Rng| respell(&spirv_binary(&respell(bytes, Format::Spirv)?, rng)?, format);
    (rng.u8(..3) == 0).then(|| by_words(rng)).flatten().or_else(|| text::mutate(bytes, &[FAMILY], rng))
}

const FAMILY: &str = "Function CrossWorkgroup Workgroup UniformConstant Generic Input Private";
