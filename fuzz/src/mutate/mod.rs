//! Mutations that keep a format's outer structure, so that many mutants get past the reader.

mod bitcode;
mod spirv;
mod text;

pub use bitcode::bitcode;
pub use spirv::{spirv_assembly, spirv_binary, spirv_numeric};
pub use text::{launch_file, llvm_text, profile};

use fastrand::Rng;

/// Gives `None` where the input lacks the structure that it works on.
type Mutation = fn(&[u8], &mut Rng) -> Option<Vec<u8>>;

/// Mutates the first `size` bytes of `buffer`, and gives the new size. One time in eight is libFuzzer's own.
pub fn apply(mutation: Mutation, buffer: &mut [u8], size: usize, limit: usize, seed: u32) -> usize {
    let mut rng = Rng::with_seed(seed.into());
    let mutant = if rng.u8(..8) == 0 { None } else { mutation(&buffer[..size], &mut rng) };
    match mutant.filter(|mutant| mutant.len() <= limit) {
        Some(mutant) => {
            buffer[..mutant.len()].copy_from_slice(&mutant);
            mutant.len()
        }
        None => libfuzzer_sys::fuzzer_mutate(buffer, size, limit),
    }
}

/// A number near `old`, a small one, or one at the edge of a width.
fn other_number(old: u64, rng: &mut Rng) -> u64 {
    match rng.u8(..8) {
        0..3 => old.wrapping_add_signed(rng.i64(-3..=3)),
        3..5 => rng.u64(..18),
        5 => old ^ 1 << rng.u32(..12),
        _ => 1u64.unbounded_shl(rng.u32(..=64)).wrapping_sub(rng.u64(..2)),
    }
}

/// Removes, repeats or moves one of `items`, of which there is at least one.
fn rearrange<T: Clone>(items: &mut Vec<T>, rng: &mut Rng) {
    let (from, to) = (rng.usize(..items.len()), rng.usize(..items.len()));
    let next = (from + 1).min(items.len() - 1);
    match rng.u8(..6) {
        0 | 1 => _ = items.remove(from),
        2 => items.insert(from, items[from].clone()),
        3 => items.insert(to, items[from].clone()),
        4 => items.swap(from, next),
        _ => items.swap(from, to),
    }
}

/// Changes, removes, repeats or adds a number.
fn change_operands(operands: &mut Vec<u64>, rng: &mut Rng) {
    match (rng.u8(..8), rng.choice(0..operands.len())) {
        (0, _) | (_, None) => operands.push(other_number(0, rng)),
        (1, _) => rearrange(operands, rng),
        (_, Some(index)) => operands[index] = other_number(operands[index], rng),
    }
}
